"""Realizes a selected tree with the grammar `ud`. Words keep their forms and their order."""

from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from realizer.dependencies import Node, plan_of, projective
from realizer.dependencies.language import get_word_list, load_tree_realizer
from realizer.dependencies.sentence import Word, create_word, join_words
from realizer.rewriting.syntax.graph import Edge, Graph, WordId

_NAME_ENTITY_TYPES = ("NORP", "GPE", "PERSON", "ORG", "LANGUAGE")


class Rewrite(NamedTuple):
    """The resulting `text`, the `tree` it was realized from, and the `omitted` input phrases."""

    text: str
    tree: Node
    omitted: list[str]

    def __str__(self) -> str:
        return self.text


class _Token(NamedTuple):
    """An output word. `word_id` is None if it is not from the input."""

    word: Word
    head: WordId | None
    word_id: WordId | None = None


def realize_edges(graph: Graph, edges: list[Edge], omitted: Set[WordId] = frozenset()) -> Rewrite:
    """Return the realization of the selected `edges` of `graph`, which lacks `omitted`."""
    linearizer = _Linearizer(graph, edges)
    tokens = linearizer.normalize_punctuation(list(linearizer.linearize_phrase(linearizer.root)))
    nodes = [linearizer.build_node(tokens, position) for position in range(len(tokens))]
    for (token, following), node in zip(pairwise(tokens), nodes, strict=False):
        node.space_after = linearizer.get_spacing(token, following)
    nodes_by_id = {token.word_id: node for token, node in zip(tokens, nodes, strict=True)}
    for position, node in enumerate(nodes):
        if head := linearizer.find_head(tokens, position):
            nodes_by_id[head].dependents.append(node)
    tree = nodes_by_id[linearizer.root.dependent]
    projective_tree = projective(tree)
    for node in projective_tree.walk():
        # The grammar chooses "a" or "an" only where the next word has changed.
        if node.upos == "DET" and _has_original_successor(tokens[int(node.position or 0) :]):
            node.upos = "X"
    return Rewrite(
        load_tree_realizer().realize(plan_of(projective_tree)),
        tree,
        _format_phrases(graph, omitted),
    )


def _has_original_successor(tokens: list[_Token]) -> bool:
    """Return whether the first of `tokens` precedes the same word as in the input."""
    first = tokens[0].word_id
    distance, successor = next(
        (
            (offset, token)
            for offset, token in enumerate(tokens)
            if offset and not token.word.is_punctuation
        ),
        (0, None),
    )
    return bool(
        first
        and successor
        and successor.word_id == (first.sentence_index, first.word_index + distance)
    )


def _format_phrases(graph: Graph, word_ids: Set[WordId]) -> list[str]:
    """Return the text of each contiguous span of `word_ids` in `graph`."""
    phrases = []
    for number, sentence in enumerate(graph.sentences):
        indices = {index for sentence_index, index in word_ids if sentence_index == number}
        for is_included, group in groupby(sentence.word_indices, indices.__contains__):
            if is_included and (span := list(group)):
                phrases.append(join_words(sentence.words[span[0] : span[-1] + 1]))
    return phrases


def _create_punctuation(form: str, head: WordId) -> _Token:
    return _Token(create_word(form, "PUNCT", "punct"), head)


class _Linearizer:
    """Orders the words of a tree and inserts the punctuation that they need."""

    def __init__(self, graph: Graph, edges: list[Edge]) -> None:
        self.graph = graph
        self.child_edges: defaultdict[WordId | None, list[Edge]] = defaultdict(list)
        for edge in edges:
            self.child_edges[edge.head].append(edge)
        self.root = self.child_edges[None][0]
        self.openings, self.closings = (
            {
                WordId(number, pair[end])
                for number, marks in enumerate(graph.punctuation)
                for pair in marks.pairs
            }
            for end in (0, 1)
        )

    def linearize_phrase(self, root_edge: Edge) -> Iterator[_Token]:
        """Yield the tokens under `root_edge`: a span of one sentence, with inserted phrases."""
        number = root_edge.dependent.sentence_index
        original = [root_edge]
        inserted: list[Edge] = []
        for edge in original:
            for child in self.child_edges[edge.dependent]:
                (original if child.position is None else inserted).append(child)
        segments: list[tuple[tuple[float, ...], list[_Token]]] = []
        for edge in original:
            word = self.graph.get_word(edge.dependent)
            word = word if word.relation == edge.relation else replace(word, relation=edge.relation)
            segments.append(
                ((edge.dependent.word_index,), [_Token(word, edge.head, edge.dependent)])
            )
        for edge in inserted:
            segments.append(
                ((edge.position or 0, *edge.dependent), list(self.linearize_phrase(edge)))
            )
        selected = {edge.dependent.word_index for edge in original}
        selected.update(word_id.word_index for edge in inserted for word_id in edge.replaced[:1])
        for index in self.graph.punctuation[number].select_marks(selected):
            word_id = WordId(number, index)
            segments.append(
                ((index,), [_Token(self.graph.get_word(word_id), root_edge.dependent, word_id)])
            )
        commas = [_create_punctuation(",", root_edge.dependent)] * root_edge.has_commas
        yield from commas
        yield from (_Token(word, root_edge.dependent) for word in root_edge.connective)
        yield from (
            token
            for _, tokens in sorted(segments, key=lambda segment: segment[0])
            for token in tokens
        )
        yield from commas

    def find_head(self, tokens: list[_Token], position: int) -> WordId | None:
        """Return the head of a token. Punctuation attaches to its neighbour, for spacing."""
        token = tokens[position]
        if token.word_id is None or not token.word.is_punctuation:
            return token.head
        side = tokens[position:] if token.word_id in self.openings else tokens[position::-1]
        return next(
            (other.word_id for other in side if other.word_id and not other.word.is_punctuation),
            token.head,
        )

    def normalize_punctuation(self, tokens: list[_Token]) -> list[_Token]:
        """Return `tokens` without leading, trailing or doubled separators, with a final stop."""
        root = self.root.dependent
        kept: list[_Token] = []
        for token in tokens:
            if self._is_separator(token) and (not kept or self._is_separator(kept[-1])):
                if token.word.form == "," or not kept:
                    continue
                if kept[-1].word.form == ",":
                    kept.pop()
            kept.append(token)
        while self._is_separator(kept[-1]):
            kept.pop()
        last = max([self.root, *self.child_edges[root]], key=lambda edge: edge.position or 0)
        number = (last.dependent if last.relation == "parataxis" else root).sentence_index
        stops = [self.graph.sentences[number][i] for i in self.graph.punctuation[number].stops]
        end = len(kept) - self._ends_inside_quote(kept[-1])
        kept[end:end] = [
            _create_punctuation(form, root) for form in [word.form for word in stops] or ["."]
        ]
        return kept

    def _is_separator(self, token: _Token) -> bool:
        return token.word.form in (",", ";", ":", "-", "--", "---", "–", "—") and (
            token.word.is_punctuation
        )

    def _ends_inside_quote(self, last: _Token) -> bool:
        if last.word_id not in self.closings or last.word_id is None:
            return False
        return self._get_previous_word(last.word_id).form in (".", ",", "?", "!")

    def _get_previous_word(self, word_id: WordId) -> Word:
        return self.graph.sentences[word_id.sentence_index][word_id.word_index - 1]

    def build_node(self, tokens: list[_Token], position: int) -> Node:
        word, _, word_id = tokens[position]
        form = word.form
        if (
            word_id
            and word_id.word_index == self.graph.sentences[word_id.sentence_index].word_indices[0]
        ):
            is_first = position == 0 or tokens[position - 1].word_id in self.openings
            if not is_first and self._is_common_word(word):
                form = form[0].lower() + form[1:]
        before = tokens[position - 1].word
        if position and word_id and before.form in (".", "?", "!") and before.space_after:
            is_unmoved = self._get_previous_word(word_id) is before
            form = form if is_unmoved else form[0].upper() + form[1:]
        return Node(word.lemma, word.upos, word.relation, form=form, position=position)

    def _is_common_word(self, word: Word) -> bool:
        """Return whether `word` is capitalized only because it started a sentence."""
        if word.form[1:] != word.form[1:].lower() or word.lower_form in get_word_list(
            "capitalized"
        ):
            return False
        if word.upos in ("DET", "PRON", "ADP") or word.lower_form in get_word_list(
            "common_openers"
        ):
            return True
        following_indices = {
            other.form
            for sentence in self.graph.sentences
            for other in sentence.words[sentence.word_indices[0] + 1 :]
        }
        if word.form in following_indices or word.lower_form in following_indices:
            return word.form not in following_indices
        return word.upos != "PROPN" and word.entity[2:] not in _NAME_ENTITY_TYPES

    def get_spacing(self, token: _Token, following: _Token) -> bool | None:
        """Return whether a space follows `token`, or None if the grammar decides."""
        if token.word_id in self.openings or following.word_id in self.closings:
            return False
        if token.word_id in self.closings and not following.word.is_punctuation:
            return True
        if token.word_id and following.word_id == (
            token.word_id.sentence_index,
            token.word_id.word_index + 1,
        ):
            if not token.word.space_after:
                return False
            if following.word.form not in (
                ",",
                ";",
                ":",
            ) and following.word.lower_form not in get_word_list("clitics"):
                return True
        return True if following.word_id in self.openings else None
