"""Distinguishing acronyms from ordinary words that are written in upper case."""

from functools import cached_property

from realizer.common.casing import get_casing
from realizer.grammar.compiled import PARADIGM, WordTable
from realizer.grammar.regex_store import compile_regex
from realizer.surface.compounds import CompoundSplitter
from realizer.surface.regexes import Matcher, contains_capital

MAX_DEFAULT_ACRONYM_LENGTH = 3


class UppercaseWords:
    """The upper-case words of the class `table`, whose compounds `splitter` finds."""

    def __init__(self, table: WordTable, splitter: CompoundSplitter) -> None:
        self._table, self._splitter = table, splitter

    @cached_property
    def _case_sensitive_matchers(self) -> list[Matcher]:
        """The paradigm guesses and rewrite rules that are written for words with capitals."""
        guesses = [source for source, entry in self._table.guesses if PARADIGM in entry]
        rules = [source for item in self._table.list_rewrites() for source, _ in item.rules]
        return [
            *(compile_regex(source).fullmatch for source in filter(contains_capital, guesses)),
            *(compile_regex(source).search for source in filter(contains_capital, rules)),
        ]

    def find_ordinary_spelling(self, word: str) -> str | None:
        """Return the spelling of `word` in ordinary case, or None if it is an acronym."""
        table, casing = self._table, get_casing(self._table.case_pairs)
        if word in table.entries or len(word) < 2 or not word.isupper():
            return None
        if table.acronyms is not None:
            if compile_regex(table.acronyms).fullmatch(word):
                return None
        elif len(word) <= MAX_DEFAULT_ACRONYM_LENGTH or any(
            matcher(word) for matcher in self._case_sensitive_matchers
        ):
            return None
        lower = casing.to_lower(word)
        if lower in table.entries:
            return lower
        capitalized = casing.capitalize_text(lower)
        if table.acronyms is not None or capitalized in table.entries:
            return capitalized
        parts = self._splitter.split_word(capitalized, None) if self._splitter.has_search else None
        return capitalized if parts and parts.head_index else None
