"""Analysis of the canned text next to a phrase, using the grammar's word class `seam`."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from realizer.api import Realizer
from realizer.runtime.phrases import OPAQUE_WORD, SEAM, SENTENCE_START

MAX_NEIGHBOUR_DISTANCE = 300  # characters, including tags

_QUOTES = re.escape('"„“”‚‘«»()[]')
_DELIMITERS = rf"\s*`¿¡{_QUOTES}"
_TOKEN_FORMAT = (
    r"(?P<space>\s+{spaces})|(?P<quote>[{quotes}])|(?P<tag>[*_`¿¡]{tags})"
    r"|(?P<word>[^{delimiters}'’]*['’]|[^{delimiters}'’]*[^{delimiters}'’_]|\S)"
)
_TEXT_TOKEN = re.compile(
    _TOKEN_FORMAT.format(spaces="", tags="", quotes=_QUOTES, delimiters=_DELIMITERS)
)
_HTML_TOKEN = re.compile(
    _TOKEN_FORMAT.format(
        spaces="|&nbsp;", tags="|<[^<>]*>", quotes=_QUOTES, delimiters=_DELIMITERS + "<>"
    )
)
_BLOCK_TAG = re.compile(
    r"<(?:/?(?:p|div|h[1-6]|li|[ou]l|d[dlt]|t[dhr]|table|title|body|main|section|article|header"
    r"|footer|blockquote|(?:fig)?caption|option)\b[^<>]*)>",
    re.IGNORECASE,
)
_STEM = re.compile(r"-?(\w+[€$]?|.)")  # "million" in "-million-dollar", and "°" in "°C."
_LINE_BREAK = re.compile(r"\n|<br\b", re.IGNORECASE)
_BULLET = re.compile(r"(?:\A|\n)[ \t]*(?:[-+*•>]|#+)[ \t]+[*_]*\Z")


class Neighbour(NamedTuple):
    """The nearest word on one side of a phrase, and the gap of spaces, quotes and tags up to it."""

    word: str = ""  # as written, if the spelling rules can change it
    seam: str = ""  # the input of the spelling rules
    gap_length: int = 0
    has_space: bool = False
    is_boundary: bool = False  # whether a sentence ends on this side
    continues_sentence: bool = False
    needs_digits: bool = False  # whether a number next to this word is written in digits


class _Gap(NamedTuple):
    length: int
    word: str  # the word after the gap, or "" at a block tag or at the end of the text
    has_space: bool
    line_break_count: int
    has_adjacent_quote: bool  # whether a quote or a bracket touches the phrase
    has_distant_quote: bool


class NeighbourReader:
    """Finds the neighbours of phrases, in the grammar and the markup of `realizer`."""

    def __init__(self, realizer: Realizer) -> None:
        self.view = realizer.view
        self._token_pattern = _HTML_TOKEN if realizer.markup == "html" else _TEXT_TOKEN
        self._get_feature = partial(self.view.get_word_feature, SEAM)
        self._start_seam = SENTENCE_START if self._is_listed(SENTENCE_START) else ""
        self.has_governors = self._get_feature(SENTENCE_START, "has_governors") is True
        self.find_left_neighbour = lru_cache(4096)(self._find_left_neighbour)
        self.find_right_neighbour = lru_cache(4096)(self._find_right_neighbour)

    def classify_tokens(self, text: str) -> Iterator[Literal["word", "sentence", "paragraph"]]:
        """Yield the largest unit that each word or paragraph break in `text` ends."""
        for token in self._token_pattern.finditer(text):
            if token.lastgroup == "word":
                yield "sentence" if self._get_feature(token[0], "next") == "starts" else "word"
            elif token[0].count("\n") > 1 or _BLOCK_TAG.fullmatch(token[0]):
                yield "paragraph"

    def ends_sentence(self, word: str) -> bool:
        """Return whether what follows the canned `word` starts a sentence."""
        return self._get_feature(word, "next") == "starts"

    def list_preceding_words(self, text: str) -> list[str]:
        """Return the words of the last paragraph or list item of `text`, the last word first."""
        words: list[str] = []
        for token in self._token_pattern.finditer(text):
            if token.lastgroup == "word":
                words.append(token[0])
            elif token[0].count("\n") > 1 or _BLOCK_TAG.fullmatch(token[0]):
                words.clear()
        return words[::-1]

    def _is_listed(self, word: str) -> bool:
        # A feature look-up would also accept "A" for "a" in the middle of a sentence.
        return "class" in (self.view.get_entry(SEAM, word) or ())

    def _find_left_neighbour(self, text: str) -> Neighbour:
        gap = _measure_gap(reversed(list(self._token_pattern.finditer(text))))
        if gap.line_break_count > 1 or _BULLET.search(text) or not gap.word:
            return Neighbour("", self._start_seam, gap.length, True, is_boundary=True)
        if (next_position := self._get_feature(gap.word, "next")) == "starts":
            has_space = gap.has_space or gap.has_adjacent_quote
            return Neighbour("", self._start_seam, gap.length, has_space, is_boundary=True)
        seam, to_lower = gap.word.replace("’", "'"), self.view.casing.to_lower
        if seam[0].isupper() and self._is_listed(lower_case := to_lower(seam[0]) + seam[1:]):
            previous = self._find_left_neighbour(text[: len(text) - gap.length - len(gap.word)])
            seam = seam if previous.continues_sentence else lower_case
        if not self._is_listed(seam) or gap.has_distant_quote or not seam[0].isalpha():
            seam = ""
        continues = bool(seam) or (next_position == "continues" and not gap.line_break_count)
        return Neighbour(
            gap.word if seam else "",
            seam,
            gap.length,
            gap.has_space,
            continues_sentence=continues and not gap.has_adjacent_quote,
            needs_digits=not gap.has_space and self._get_feature(gap.word, "digits_after") is True,
        )

    def _find_right_neighbour(self, text: str) -> Neighbour:
        gap = _measure_gap(self._token_pattern.finditer(text))
        if gap.line_break_count > 1 or not (word := gap.word):
            return Neighbour(gap_length=gap.length, has_space=True, is_boundary=True)
        if self._is_listed(word) and not word[0].isalpha() and word != SENTENCE_START:
            if gap.has_adjacent_quote or gap.has_distant_quote or gap.line_break_count:
                return Neighbour(gap_length=gap.length, has_space=True)
            return Neighbour(word, word, gap.length, gap.has_space, continues_sentence=True)
        continues = self._get_feature(word, "goes_on") is True and not gap.has_adjacent_quote
        is_boundary = gap.line_break_count > 0 and not continues
        seam = word if self._get_feature(word, "ends_phrase") is True else OPAQUE_WORD
        is_symbol = not (word[0].isalnum() or word[0] == OPAQUE_WORD)
        needs_digits = self._get_feature(_STEM.findall(word)[0], "digits_before") is True
        return Neighbour(
            seam=seam if continues else "",
            gap_length=gap.length,
            has_space=gap.has_space or gap.has_adjacent_quote or is_symbol,
            is_boundary=is_boundary,
            continues_sentence=continues,
            needs_digits=needs_digits and not is_boundary,
        )


@lru_cache(maxsize=64)
def get_neighbour_reader(realizer: Realizer, markup: str | None) -> NeighbourReader:
    """Return the shared reader for `realizer` in `markup`, or in its own markup if that is None."""
    return NeighbourReader(realizer.replace_options(markup=markup))


def _measure_gap(tokens: Iterable[re.Match[str]]) -> _Gap:
    """Return the gap up to the first word in `tokens`, which lead away from the phrase."""
    length = line_break_count = 0
    word, has_space, has_adjacent_quote, has_distant_quote = "", False, False, False
    for token in tokens:
        if token.lastgroup == "word" or _BLOCK_TAG.fullmatch(token[0]):
            word = token["word"] or ""
            break
        length += len(token[0])
        line_break_count += len(_LINE_BREAK.findall(token[0]))
        has_space |= token.lastgroup == "space" or line_break_count > 0
        has_adjacent_quote |= token.lastgroup == "quote" and not has_space
        has_distant_quote |= token.lastgroup == "quote" and has_space
    return _Gap(length, word, has_space, line_break_count, has_adjacent_quote, has_distant_quote)
