"""Sentence segmentation, word counting and stemming of raw text, without a parser."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain, pairwise

from realizer.common.extras import import_optional_dependency
from realizer.dependencies.language import cache_by_language, get_setting, get_word_list
from realizer.errors import RealizerError, format_truncated_repr

MAX_CHARACTER_COUNT = 20_000_000
WORD_PATTERN = re.compile(r"\w+(?:['’]\w+)*")
_SPACED_WORD = re.compile(r"\w\S*")
_ITEM = r"[ \t]*(?:[-*•]|\d{1,3}[.)]|#{1,6})[ \t]+"
# An empty line, a list item and a Markdown heading each start a block.
_BLOCK = re.compile(rf"^#.*|^(?:{_ITEM})?[^\S\n]*\S.*(?:\n(?!{_ITEM})[^\S\n]*\S.*)*", re.MULTILINE)
_UNIT_AND_STOP = re.compile(r"\d ?(?P<unit>(?:[^\W\d_]|/)++)\. +(?=(?P<initial>\w))")
_SPECIAL_SPACE = re.compile(r"[^\S ]")
_MASKED_STOP = "_"
_MIN_WRAP_WIDTH = 50


def count_words(text: str) -> int:
    """Return the number of space-separated words in `text`."""
    return len(_SPACED_WORD.findall(text))


def normalize_whitespace(text: object) -> str:
    """Return `text` on one line with single spaces. Raises `RealizerError` unless it is text."""
    if not isinstance(text, str):
        raise RealizerError(f"expected text, not {format_truncated_repr(text)}.")
    try:
        text.encode()
    except UnicodeError:
        raise RealizerError("the text holds a broken Unicode character.") from None
    return " ".join(text.split())


def split_sentences(text: str) -> Iterator[tuple[int, str]]:
    """Yield the starting line number and the text of each sentence in `text`."""
    segment = import_optional_dependency("sentencex").segment
    text = "\n".join(text.removeprefix("\ufeff").splitlines())
    masked_text = compile_name_pattern().sub(lambda name: name[0].replace(".", _MASKED_STOP), text)
    line, line_offset = 1, 0
    for start, passage in _split_passages(masked_text):
        normalize_whitespace(passage)  # The segmenter cannot take invalid Unicode.
        # It can panic at a space of several bytes, such as a no-break space.
        segments = segment(get_setting("language"), _SPECIAL_SPACE.sub(" ", passage))
        for length in map(len, chain.from_iterable(map(_split_after_units, segments))):
            sentence = text[start : start + length]
            offset = start + len(sentence) - len(sentence.lstrip())
            line, line_offset = line + text.count("\n", line_offset, offset), offset
            start += length
            if WORD_PATTERN.search(sentence):
                yield line, " ".join(sentence.split())


@cache_by_language
def load_stemmer() -> Callable[[str], str]:
    """Return a cached function from a lower-case word to its stem."""
    stemmer = import_optional_dependency("Stemmer").Stemmer(get_setting("language"), 0)
    return lru_cache(maxsize=100_000)(lambda word: stemmer.stemWord(word.replace("’", "'")))


@cache_by_language
def compile_name_pattern() -> re.Pattern[str]:
    """Return a pattern for the names whose stop ends neither a sentence nor a list marker."""
    names = "|".join(re.escape(name) for name in sorted(get_word_list("numbered_names")))
    names = names.replace(re.escape(" "), r"\s") or "(?!)"
    return re.compile(rf"(?<![^\s(\[\"'“‘«])(?:{names})(?!\w)")


def _split_after_units(text: str) -> Iterator[str]:
    """Split `text` in "5 m. The", where the segmenter takes the unit for an initial."""
    ends = (
        match.end()
        for match in _UNIT_AND_STOP.finditer(text)
        if match["initial"].isupper() and match["unit"] in get_word_list("short_units")
    )
    return (text[start:end] for start, end in pairwise([0, *ends, len(text)]))


def _split_passages(text: str) -> Iterator[tuple[int, str]]:
    """Yield the offset and text of each span of `text` that no sentence crosses."""
    for block in _BLOCK.finditer(text):
        marker = re.match(_ITEM, block[0])
        start = end = block.start() + (marker.end() if marker else 0)
        lines = text[start : block.end()].split("\n")
        width = max(_MIN_WRAP_WIDTH, *map(len, lines))
        for line, next_line in pairwise([*lines, ""]):
            end += len(line) + 1
            if not next_line or _is_hard_break(line, next_line.split()[0], width):
                yield start, text[start : end - 1]
                start = end


def _is_hard_break(line: str, next_word: str, width: int) -> bool:
    """Return whether `line` ends well before the wrap `width`, as a title does."""
    return next_word[0].isupper() and len(line) + len(next_word) < width * 0.75
