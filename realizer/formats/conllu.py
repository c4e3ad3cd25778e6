"""CoNLL-U: one Universal Dependencies tree for each block of lines."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby, islice
from typing import IO, Any, NamedTuple

lazy from conllu import exceptions, parser

from realizer.dependencies import GRAMMAR, MAX_WORD_COUNT, Node, build_node_plans, plan_of
from realizer.errors import (
    FormatError,
    LimitError,
    PlanPath,
    Position,
    RealizerError,
    format_truncated_repr,
)
from realizer.formats.records import Record

__all__ = ["GRAMMAR", "read", "read_sentences", "read_trees", "tree_of"]

_REQUIRED_COLUMNS = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL".split()
_EMPTY = "_"
_MAX_LINE_COUNT = 2 * MAX_WORD_COUNT  # words, multiword ranges and empty nodes
_MAX_CYCLE_LENGTH = 20  # in an error message


class Token(NamedTuple):
    """The `columns` of one line, as the `conllu` package parses them, and its `position`."""

    columns: dict[str, Any]
    position: Position

    def build_error(self, cause: str) -> FormatError:
        return FormatError(cause, position=self.position)


def read(stream: IO[str], name: str) -> Iterator[Record]:
    """Yield a record with a plan for each tree of `stream`. `name` is the file name in errors."""
    for record in read_trees(stream, name):
        yield record if record.error else record._replace(plan=plan_of(record.plan))


def read_trees(stream: IO[str], name: str) -> Iterator[Record]:
    """Yield a `Node` record for each tree of `stream`, without its forms, order and spacing.

    `name` is the file name in the records' positions.
    """
    return _read_records(stream, name, as_written=False)


def read_sentences(stream: IO[str], name: str) -> Iterator[Record]:
    """Yield a `Node` record for each tree of `stream`, with forms, spacing and IDs as positions.

    `name` is the file name in the records' positions.
    """
    return _read_records(stream, name, as_written=True)


def tree_of(tokens: Iterable[dict[str, Any]], as_written: bool = False) -> Node:
    """Return the tree of `tokens`, a `conllu.TokenList`.

    `as_written` keeps its forms, order and spacing. Raises `FormatError` if `tokens` are not a
    tree, and `LimitError` if the tree is too large.
    """
    return _build_tree([Token(columns, Position("")) for columns in tokens], as_written)[0]


def _read_records(stream: IO[str], name: str, as_written: bool) -> Iterator[Record]:
    # Concatenated files each start with their own byte-order mark.
    lines = enumerate((line.lstrip("\ufeff").strip() for line in stream), 1)
    for _, block in groupby(lines, lambda line: bool(line[1])):
        content = ((text, Position(name, number)) for number, text in block if text[:1] not in "#")
        if token_lines := list(islice(content, _MAX_LINE_COUNT + 1)):
            try:
                if len(token_lines) > _MAX_LINE_COUNT:
                    raise LimitError(
                        f"a tree can have {MAX_WORD_COUNT:,} words on {_MAX_LINE_COUNT:,} lines. "
                        "Is an empty line missing?"
                    )
                tokens = [parse_token(text, position) for text, position in token_lines]
                tree, positions = _build_tree(tokens, as_written)
                yield Record(tree, partial(_locate_word, tree, positions))
            except RealizerError as error:
                yield Record.failed(error, token_lines[0][1])


def parse_token(line: str, position: Position) -> Token:
    """Return the token on `line`, which is at `position`. Raises `FormatError`."""
    # Editors and web pages convert tabs to spaces.
    line = "\t".join(map(str.strip, line.split("\t" if "\t" in line else None)))
    try:
        columns = parser.parse_line(line, parser.DEFAULT_FIELDS, parser.DEFAULT_FIELD_PARSERS)
    except (exceptions.ParseException, ValueError) as error:
        raise FormatError(f"this is not CoNLL-U. {str(error)[:200]}", (), position) from None
    if len(columns) < len(_REQUIRED_COLUMNS):
        cause = f"a word needs the columns {', '.join(_REQUIRED_COLUMNS)}, with tabs between them."
        raise FormatError(cause, (), position)
    if not isinstance(columns["id"], tuple) and (not columns["id"] or columns["head"] is None):
        raise FormatError("a word needs an ID from 1 up, and a HEAD.", (), position)
    return Token(columns, position)


def _build_tree(tokens: list[Token], as_written: bool) -> tuple[Node, dict[Node, Position]]:
    """Return the root, and the source position of each node."""
    # The ID of a multiword range or an empty node is a tuple.
    words = [token for token in tokens if not isinstance(token.columns["id"], tuple)]
    if not words:
        raise FormatError("the tree has no words.")
    if len(words) > MAX_WORD_COUNT:
        raise LimitError(f"a tree can have {MAX_WORD_COUNT:,} words. Is an empty line missing?")
    nodes = {0: Node("", "")}
    for word in words:
        if (word_id := word.columns["id"]) in nodes:
            raise word.build_error(
                f"the ID {word_id} is used twice. Put an empty line between two trees."
            )
        nodes[word_id] = _build_node(word, as_written)
    for word in words:
        if (head_id := word.columns["head"]) not in nodes:
            raise word.build_error(f"the HEAD {head_id} is the ID of no word.")
        nodes[head_id].dependents.append(nodes[word.columns["id"]])
    positions = {nodes[word.columns["id"]]: word.position for word in words}
    if len(roots := nodes[0].dependents) > 1:
        raise FormatError("this is a second word with the HEAD 0.", (), positions[roots[1]])
    reachable = {node for root in roots for node in root.walk()}
    if detached := [word for word in words if nodes[word.columns["id"]] not in reachable]:
        raise _build_cycle_error({word.columns["id"]: word for word in detached})
    if as_written:
        _join_multiword_ranges(tokens, nodes)
    else:
        _remove_word_fragments(words, nodes)
    return roots[0], positions


def _remove_word_fragments(words: list[Token], nodes: dict[int, Node]) -> None:
    """Remove `goeswith` leaves without a lemma, whose head has the lemma of the whole word."""
    lemmaless_ids = {columns["id"] for columns, _ in words if columns["lemma"] == _EMPTY}
    for columns, _ in words:
        node, head_id = nodes[columns["id"]], columns["head"]
        is_fragment = node.relation == "goeswith" and not node.dependents
        if (
            is_fragment
            and head_id
            and columns["id"] in lemmaless_ids
            and head_id not in lemmaless_ids
        ):
            nodes[head_id].dependents.remove(node)


def _join_multiword_ranges(tokens: list[Token], nodes: dict[int, Node]) -> None:
    """Record the spelling of each range, and remove the spaces between its words."""
    for token in tokens:
        match token.columns["id"]:
            case (first, "-", last):
                for word_id in nodes.keys() & range(first, min(last, first + MAX_WORD_COUNT) + 1):
                    nodes[word_id].space_after = word_id == last and _has_space_after(token)
                    nodes[word_id].multiword_form = token.columns["form"] * (word_id == first)


def _has_space_after(token: Token) -> bool:
    return (token.columns.get("misc") or {}).get("SpaceAfter") != "No"


def _build_node(word: Token, as_written: bool) -> Node:
    columns = word.columns
    misc, features = columns.get("misc") or {}, columns.get("feats") or {}
    for name, value in features.items():
        if not value:
            raise word.build_error(
                f"the feature {format_truncated_repr(name)} has no value after a '='."
            )
    # The surface realization shared tasks put the lemma in the column FORM.
    lemma = columns["form" if columns["lemma"] == _EMPTY else "lemma"]
    node = Node(lemma, columns["upos"], columns["deprel"], features, form=misc.get("Form"))
    if as_written:
        node.form, node.position = columns["form"], columns["id"]
        node.space_after, node.entity = _has_space_after(word), misc.get("NER") or ""
    elif "Position" in misc:
        if not re.fullmatch(r"-?[0-9]{1,9}", text := misc["Position"] or ""):
            raise word.build_error(
                f"a Position is a whole number, not {format_truncated_repr(text)}."
            )
        node.position = int(text)
    return node


def _build_cycle_error(words: dict[int, Token]) -> FormatError:
    """Return the error for `words`, keyed by ID, whose heads do not lead to the root."""
    word_ids = [min(words)]
    while (head_id := words[word_ids[-1]].columns["head"]) not in word_ids:
        word_ids.append(head_id)
    cycle = [*word_ids[word_ids.index(head_id) :][:_MAX_CYCLE_LENGTH], head_id]
    return words[head_id].build_error(f"the heads form a cycle: {' -> '.join(map(str, cycle))}.")


def _locate_word(tree: Node, positions: dict[Node, Position], path: PlanPath) -> Position:
    """Return the position of the word at `path` in the plan of `tree`."""
    plans = build_node_plans(tree)
    plan = plans[tree]
    for index in (step for step in path if isinstance(step, int)):
        plan = plan["dependents"][index]
    return next(positions[node] for node in plans if plans[node] is plan)
