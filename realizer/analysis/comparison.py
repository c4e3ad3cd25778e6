"""Compares a realized text with the example sentence."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from realizer.analysis.words import normalize_quotes

_TOKEN = re.compile(r"\w+|\S")
_TYPOGRAPHIC_SPACE = re.compile(r' (?=[?!:;%,."])|(?<=") ')


class Difference(NamedTuple):
    """The `expected` text from offset `start` to `end` of the sentence, and the `actual` text."""

    expected: str
    actual: str
    start: int
    end: int


def is_same_text(expected: str, actual: str) -> bool:
    """Return whether the texts differ only in quotation mark style and spaces at punctuation."""
    return _normalize_text(expected) == _normalize_text(actual)


def find_differences(expected: str, actual: str) -> list[Difference]:
    """Return the runs of tokens that differ, or the whole texts if only their spaces differ."""
    matches = [list(_TOKEN.finditer(normalize_quotes(text))) for text in (expected, actual)]
    expected_tokens, actual_tokens = ([match[0] for match in group] for group in matches)
    matcher = SequenceMatcher(None, expected_tokens, actual_tokens, autojunk=False)
    differences = []
    for operation, first, last, actual_first, actual_last in matcher.get_opcodes():
        if operation != "equal":
            start, end = _get_offsets(matches[0], first, last)
            actual_start, actual_end = _get_offsets(matches[1], actual_first, actual_last)
            differences.append(
                Difference(expected[start:end], actual[actual_start:actual_end], start, end)
            )
    return differences or [Difference(expected, actual, 0, len(expected))]


def count_edits(differences: list[Difference]) -> int:
    """Return the number of tokens that `differences` delete or insert."""
    pairs = ((_split_tokens(item.expected), _split_tokens(item.actual)) for item in differences)
    return sum(len(expected) + len(actual) for expected, actual in pairs if expected != actual)


def _split_tokens(text: str) -> list[str]:
    return _TOKEN.findall(normalize_quotes(text))


def _get_offsets(matches: list[re.Match[str]], first: int, last: int) -> tuple[int, int]:
    end = matches[last - 1].end() if last else 0
    return (matches[first].start() if first < last else end), end


def _normalize_text(text: str) -> str:
    return _TYPOGRAPHIC_SPACE.sub("", " ".join(normalize_quotes(text).split()))
