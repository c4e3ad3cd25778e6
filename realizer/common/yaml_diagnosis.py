"""Finding the line that causes a YAML syntax error, and its correction.

A parser reports where it could not continue, which is often after the mistake. This module edits
the preceding lines one at a time, and reports the edit with which the parser gets furthest.
"""

import math
import re
from collections import deque
from collections.abc import Iterator
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

import yaml

from realizer.common.yaml_repairs import (
    REPAIR_GENERATORS,
    Line,
    Repair,
    measure_indentation,
    measure_prefix,
)

MAX_SOURCE_LENGTH = 2_000_000
MAX_PARSED_LENGTH = 40_000_000  # the sum over all the edits
MAX_LINE_LENGTH = 2_000
MAX_BRACKET_DEPTH = 500  # The time to parse is quadratic in it.
MAX_REPAIR_COUNT = 400
PRECEDING_LINE_COUNT = 8

SECOND_VALUE_MESSAGE = "a second value starts here, after the end of the first."
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# For the errors that no edit removes, by a part of the parser's message.
_FALLBACK_MESSAGES = frozendict(
    {
        "<document start>": SECOND_VALUE_MESSAGE,
        "cannot start any token": "a value cannot start with a tab, @, % or `. Put it in quotes.",
        "escape": "a backslash between double quotes starts an escape. Use single quotes.",
        "quoted scalar": "a quote is not closed. Add the closing quote after the text.",
        "flow": "check the commas here, and that each { and [ up to here is closed.",
        "values are not allowed": "check the indentation, and put text with a colon in quotes.",
        "expected ':'": "a colon is missing. Write each entry as 'name: value'.",
        "block": "check that this line is indented like the other entries of its level.",
    }
)


class Diagnosis(NamedTuple):
    """The `message` for an error at the 0-based `line` and `column`. -1 means unknown."""

    line: int
    column: int
    message: str


def diagnose_error(error: yaml.YAMLError, source: str | None) -> Diagnosis:
    """Return the position and the correction for `error`, which parsing `source` raised.

    If `source` is None or too large, the position is the parser's.
    """
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return _locate_control_character(source or "", str(error).splitlines()[0])
    if source and _is_within_limits(source) and (diagnosis := _search_repairs(error, source)):
        return diagnosis
    cause = " ".join(filter(None, (error.problem, error.context)))
    message = next(
        (text for part, text in _FALLBACK_MESSAGES.items() if part in cause), cause + "."
    )
    starts_earlier = "quoted scalar" in cause or "simple key" in cause
    mark = (starts_earlier and error.context_mark) or error.problem_mark
    return Diagnosis(mark.line, mark.column, message)


def _locate_control_character(source: str, cause: str) -> Diagnosis:
    if not (match := _CONTROL_CHARACTER.search(source)):
        return Diagnosis(-1, -1, f"{cause}.")
    index = match.start()
    message = f"this is a control character (U+{ord(match[0]):04X}). Delete it."
    return Diagnosis(
        source.count("\n", 0, index), index - source.rfind("\n", 0, index) - 1, message
    )


def _is_within_limits(source: str) -> bool:
    if len(source) > MAX_SOURCE_LENGTH:
        return False
    steps = (1 if bracket in "[{" else -1 for bracket in re.findall(r"[\[\]{}]", source))
    depths = accumulate(steps, lambda depth, step: max(depth + step, 0))
    return max(depths, default=0) <= MAX_BRACKET_DEPTH


def _search_repairs(error: yaml.MarkedYAMLError, source: str) -> Diagnosis | None:
    assert error.problem_mark
    lines, error_line = re.split(r"\r\n?|[\n\x85\u2028\u2029]", source), error.problem_mark.line
    indexes = _list_suspect_lines(lines, error)
    max_count = min(MAX_REPAIR_COUNT, MAX_PARSED_LENGTH // len(source))
    best: tuple[tuple[float, ...], Diagnosis] | None = None
    for precedence, index, repair in islice(_iterate_repairs(lines, indexes), max_count):
        if best and best[0][0] == -math.inf and precedence > best[0][1]:
            break
        edited = [*lines[:index], repair.text, *lines[index + 1 :]]
        if (reached_line := _find_error_line("\n".join(edited))) > error_line:
            nearby = edited[max(error_line - 4 * PRECEDING_LINE_COUNT, 0) : error_line + 8]
            is_indented = next(filter(_has_content, edited), "").startswith(" ")
            rank = (-reached_line, precedence, _score_irregularity(nearby) + 3 * is_indented)
            if not best or rank < best[0]:
                best = rank, Diagnosis(index, repair.column, repair.message)
    return best[1] if best else None


def _has_content(line: str) -> bool:
    return line.strip(" ")[:1] not in ("", "#") and line.rstrip() not in ("---", "...")


def _list_suspect_lines(lines: list[str], error: yaml.MarkedYAMLError) -> list[int]:
    """Return the indexes of the lines to edit, the nearest to `error` first."""
    assert error.problem_mark
    start = min(error.problem_mark.line, len(lines) - 1)
    preceding = [index for index in range(start, -1, -1) if _has_content(lines[index])]
    indexes = preceding[: PRECEDING_LINE_COUNT + 1]
    if error.context_mark and error.context_mark.line < start:
        indexes += (error.context_mark.line, error.context_mark.line + 1)
    # A misplaced first entry of a mapping is noticed only at the second.
    indexes += (
        preceding[1 + index] for index in _find_ancestors([lines[i] for i in preceding[1:]])
    )
    # An open bracket or quote extends to the next closing one, at any distance.
    unbalanced = (index for index in preceding if _measure_open_brackets(lines[index]) > 0)
    indexes += islice(unbalanced, PRECEDING_LINE_COUNT)
    for quote in "\"'":
        indexes += islice((index for index in preceding[1:] if quote in lines[index]), 1)
    return [index for index in dict.fromkeys(indexes) if len(lines[index]) <= MAX_LINE_LENGTH]


def _measure_open_brackets(line: str) -> int:
    return sum(map(line.count, "[{")) - sum(map(line.count, "]}"))


def _find_ancestors(reversed_lines: list[str]) -> Iterator[int]:
    """Yield the index of each of `reversed_lines` that is indented less than all before it."""
    limit = math.inf
    for index, line in enumerate(reversed_lines):
        if (width := measure_indentation(line)) < limit:
            limit = width
            yield index


def _iterate_repairs(lines: list[str], indexes: list[int]) -> Iterator[tuple[int, int, Repair]]:
    """Yield each repair for the `indexes` of `lines`, after its precedence and its line's index."""
    suspects = {}
    for index in indexes:
        before = list(filter(_has_content, reversed(lines[:index])))
        next_line = next(filter(_has_content, lines[index + 1 :]), "")
        widths = {0, measure_indentation(next_line)}
        widths.update(measure_prefix(line) + 2 for line in before[:1])
        ancestors = [before[ancestor_index] for ancestor_index in _find_ancestors(before)]
        widths.update(map(measure_indentation, ancestors), map(measure_prefix, ancestors))
        is_in_list = any(line.lstrip().startswith("- ") for line in (*ancestors, next_line))
        suspects[index] = Line(lines[index], next_line, widths, is_in_list)
    for precedence, generate_repairs in enumerate(REPAIR_GENERATORS):
        for index, suspect in suspects.items():
            for repair in generate_repairs(suspect):
                yield precedence, index, repair


def _find_error_line(source: str) -> float:
    """Return the 0-based line of the first syntax error in `source`, or infinity."""
    try:
        if yaml.__with_libyaml__:
            yaml.CSafeLoader(source).raw_parse()  # It builds no Python object for an event.
        else:
            deque(yaml.parse(source), maxlen=0)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        return mark.line if mark else -1
    return math.inf


def _score_irregularity(lines: list[str]) -> int:
    """Return a penalty for the unusual indentation steps and the keys without a value."""
    penalty = 0
    for line, next_line in pairwise(filter(_has_content, lines)):
        step = measure_indentation(next_line) - measure_prefix(line)
        if step > 0:
            penalty += {2: 0, 4: 1}.get(step, 3)
        elif line.endswith(":") and not (step == 0 and next_line.lstrip().startswith("- ")):
            penalty += 2
    return penalty
