"""Candidate corrections for one line of invalid YAML. `yaml_diagnosis` verifies them."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from realizer.errors import format_truncated_repr

_CLOSERS = frozendict({"{": "}", "[": "]"})
_QUOTE_START = r"(?:^|(?<=[\s\[{,])|(?<=\":))"
_QUOTED = re.compile(_QUOTE_START + r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')(?!\w)""")
_COMMENT = re.compile(r"(?:^|\s+)#.*")
_PREFIX = re.compile(r" *(?:- +)*")
_KEY = r"[\w.$^'-]+"
_BLOCK_VALUE = re.compile(r" *(?:- +)*(?:[^\s{\[][^:]*: +)?+(?P<value>\S.*)")
_FLOW_VALUE = re.compile(
    r"(?:: |(?:\[|, )(?! *\S+: ))\s*(?P<value>[^\s\"',\[\]{}][^,\[\]{}]*)(?=[,\]}])"
)
_ENTRY_GAP = re.compile(rf"(?<=[^\s:,-]) +(?=({_KEY}): )|(?<=[\]}}>]) +(?=[^\s,\]}}])")
_NEEDS_QUOTES = re.compile(r"""^[@`%*&!|>"'\[\]{},]|^[-?](?: |$)|:(?: |$)| #|\?""")


class Repair(NamedTuple):
    """The corrected `text` of a line, and the `message` for its error at the 0-based `column`."""

    text: str
    column: int
    message: str


class Line:
    """The `text` of a line. `indentations` are the widths that it could have."""

    def __init__(self, text: str, next_text: str, indentations: set[int], is_in_list: bool) -> None:
        self.text = text
        self.next_text = next_text
        self.indentations = indentations
        self.is_in_list = is_in_list
        self.indentation = measure_indentation(text)
        self.content_start = measure_prefix(text)

    @cached_property
    def code(self) -> str:
        """The line without its comment, and with `_` for each character between quotes."""
        masked = _QUOTED.sub(lambda match: f"<{'_' * (len(match[0]) - 2)}>", self.text)
        return _COMMENT.sub("", masked).rstrip()

    def replace_span(self, start: int, end: int, replacement: str) -> str:
        """Return the line with `replacement` instead of the columns from `start` to `end`."""
        return self.text[:start] + replacement + self.text[end:]

    def insert_text(self, column: int, insertion: str) -> str:
        """Return the line with `insertion` at `column`."""
        return self.replace_span(column, column, insertion)


def measure_indentation(text: str) -> int:
    """Return the number of spaces at the start of `text`."""
    return len(text) - len(text.lstrip(" "))


def measure_prefix(text: str) -> int:
    """Return the width of the indentation and the list dashes at the start of `text`."""
    return len(text) - len(_PREFIX.sub("", text, count=1))


def _replace_characters(line: Line) -> Iterator[Repair]:
    if line.text.lstrip().startswith("```"):
        yield Repair("", 0, "a Markdown fence is not part of YAML. Delete this line.")
    if match := re.match(r"[ -]*\t[ \t]*", line.text):
        message = "this line is indented with a tab. Use spaces instead."
        prefixes = [match[0].replace("\t", " "), *(" " * width for width in line.indentations)]
        for prefix in prefixes:
            yield Repair(line.replace_span(0, match.end(), prefix), match[0].index("\t"), message)
    if match := re.search(r"[^\S \t]", line.code):
        message = f"this is a special space (U+{ord(match[0]):04X}). Type a plain space instead."
        yield Repair(re.sub(r"[^\S \t]", " ", line.text), match.start(), message)
    if match := re.match(rf" *(?:- +)*({_KEY}) *([=;\uff1a]) *", line.code):
        message = f"write a colon and a space after '{match[1]}', not '{match[2]}'."
        yield Repair(line.replace_span(match.end(1), match.end(), ": "), match.start(2), message)


def _insert_space(line: Line) -> Iterator[Repair]:
    for match in re.finditer(rf"(?:^ *(?:- +)*|[{{,] *)({_KEY}):(?=\S)", line.code):
        message = f"a space is missing after '{match[1]}:'. Write each entry as 'name: value'."
        yield Repair(line.insert_text(match.end(), " "), match.end() - 1, message)
    if dash := re.match(r" *-(?=[^\s\d-])", line.code):
        message = "a space is missing after the dash. Start a list item with '- '."
        yield Repair(line.insert_text(dash.end(), " "), dash.end() - 1, message)


def _insert_colon(line: Line) -> Iterator[Repair]:
    content = line.code[line.content_start :]
    spans = [match.span(1) for match in re.finditer(rf"[{{,] *({_KEY}) +[{{\[<]", line.code)]
    has_children = measure_prefix(line.next_text) > line.content_start
    if has_children and re.fullmatch(r"[^:{\[]+", content):
        spans.append((line.content_start, len(line.code)))
    if match := re.match(rf"({_KEY}|<_*>)(?= |$)", content):
        spans.append((line.content_start, line.content_start + match.end()))
    for start, end in spans:
        key = format_truncated_repr(line.text[start:end])
        message = f"a colon is missing after {key}. Write each entry as 'name: value'."
        yield Repair(line.insert_text(end, ":"), end, message)


def _close_quote(line: Line) -> Iterator[Repair]:
    # A quote without its partner can pair with the next one, so the masked line is not used.
    for match in re.finditer(r"""(?:^ *(?:- +)*|: +|[\[{,] *)(["'])""", line.text):
        quote, start = match[1], match.start(1)
        if line.code[start : start + 1] != quote:
            continue
        ends = [start + end.start() for end in re.finditer(r"[,\]}]|: ", line.text[start:])]
        message = f"the quote {quote} that opens here is not closed. Add {quote} after the text."
        for end in (len(line.text), *ends[:8]):
            yield Repair(line.insert_text(end, quote), start, message)


def _quote_hash(line: Line) -> Iterator[Repair]:
    if match := re.match(r" +(#[^,\[\]{}]*)[,\]}]", line.text[len(line.code) :]):
        start, end = (len(line.code) + column for column in match.span(1))
        message = "a # after a space starts a comment. Put the text that contains it in quotes."
        yield Repair(line.replace_span(start, end, "x"), start, message)


def _balance_brackets(line: Line) -> Iterator[Repair]:
    code, open_columns = line.code, list[int]()

    def insert_closers(column: int, opener_columns: list[int]) -> Repair:
        closers = "".join(_CLOSERS[code[index]] for index in reversed(opener_columns))
        opener = code[opener_columns[0]]
        message = f"the {opener} that opens here is not closed. Add the missing {closers}."
        return Repair(line.insert_text(column, closers), opener_columns[0], message)

    for match in re.finditer(r"[\[\]{}]", code):
        bracket, column = match[0], match.start()
        if bracket in _CLOSERS:
            open_columns.append(column)
        elif not open_columns:
            message = f"this {bracket} closes nothing. Delete it, or add the opening bracket."
            yield Repair(line.replace_span(column, column + 1, ""), column, message)
            if value := _BLOCK_VALUE.match(code):
                opener = "{" if bracket == "}" else "["
                yield Repair(line.insert_text(value.start("value"), opener), column, message)
        elif bracket != (expected := _CLOSERS[code[opener_column := open_columns.pop()]]):
            yield insert_closers(column, [opener_column])
            message = f"this {bracket} does not match the {code[opener_column]}. Write {expected}."
            yield Repair(line.replace_span(column, column + 1, expected), column, message)
    for index in range(len(open_columns))[-4:]:
        yield insert_closers(len(code.removesuffix(",")), open_columns[index:])


def _close_earlier_bracket(line: Line) -> Iterator[Repair]:
    code = line.code
    for opener, closer in _CLOSERS.items():
        message = f"a {opener} on an earlier line is not closed. Add the missing {closer}."
        yield Repair(line.insert_text(len(code), closer), len(code), message)
        # The inner collection lost its closer, and the closer of the outer one follows.
        if code.endswith(("}", "]")):
            yield Repair(line.insert_text(len(code) - 1, closer), len(code) - 1, message)


def _insert_comma(line: Line) -> Iterator[Repair]:
    for match in _ENTRY_GAP.finditer(line.code):
        message = "a comma is missing here. Separate the entries with commas."
        if match[1]:
            message = (
                f"a comma is missing before '{match[1]}'. "
                "If the colon after it is part of the text, put the text in quotes."
            )
        yield Repair(line.insert_text(match.start(), ","), match.start(), message)
    if not line.code.endswith((",", ":", "{", "[")):
        message = "a comma is missing at the end of this line. Separate the entries with commas."
        yield Repair(line.insert_text(len(line.code), ","), len(line.code), message)
    if comma := re.search(r"[,\[{] *(,)", line.code):
        message = "there is no entry before this comma. Delete it."
        yield Repair(line.replace_span(*comma.span(1), ""), comma.start(1), message)


def _quote_value(line: Line) -> Iterator[Repair]:
    block_value = _BLOCK_VALUE.match(line.code)
    for match in filter(None, (*_FLOW_VALUE.finditer(line.code), block_value)):
        start, end = match.span("value")
        if not (special := _NEEDS_QUOTES.search(value := line.text[start:end])):
            continue
        if value[0] == value[-1] == '"' and "\\" in value:
            message = "a backslash between double quotes starts an escape. Use single quotes."
        elif value[0] in "\"'":
            message = (
                f"the text continues after its closing quote {value[0]}. "
                "Enclose all of it in the other kind of quotes."
            )
        else:
            message = f"text with '{special[0].strip()}' in this position needs quotes."
            message += f' Write "{value}".' if len(value) < 60 and '"' not in value else ""
            if re.match(r"[a-z_]+: ", value):
                message += " If it is a nested mapping, enclose it in { and } instead."
        yield Repair(line.replace_span(start, end, "''"), start + special.start(), message)


def _change_indentation(line: Line) -> Iterator[Repair]:
    actual = line.indentation
    for width in sorted(line.indentations - {actual}, key=lambda width: abs(width - actual)):
        message = (
            f"this line is indented by {actual} space{'s' * (actual != 1)}, which does not fit the "
            f"lines around it. {f'Indent it by {width}' if width else 'Remove the indentation'}."
        )
        yield Repair(line.replace_span(0, actual, " " * width), actual, message)


def _insert_dash(line: Line) -> Iterator[Repair]:
    if line.is_in_list and line.content_start == line.indentation:
        message = "a dash is missing. Start each item of a list with '- '."
        for start in {line.indentation, max(line.indentation - 2, 0)}:
            yield Repair(line.replace_span(start, line.indentation, "- "), start, message)


# In order of precedence, for the errors that several repairs remove.
REPAIR_GENERATORS: tuple[Callable[[Line], Iterator[Repair]], ...] = (
    _replace_characters,
    _insert_space,
    _close_quote,
    _insert_colon,
    _quote_hash,
    _balance_brackets,
    _close_earlier_bracket,
    _insert_comma,
    _quote_value,
    _change_indentation,
    _insert_dash,
)
