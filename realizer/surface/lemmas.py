"""Proposes the lemmas that a word may be an inflected form of, without scanning the lexicon."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile

from realizer.common.casing import CasePairs, get_casing
from realizer.grammar.compiled import WordTable
from realizer.grammar.regex_store import compile_regex, get_max_suffix_length
from realizer.surface.regexes import Matcher, compile_union


class LemmaCandidates:
    """The candidates from the `lemmas` declaration and the irregular forms of `table`."""

    def __init__(self, table: WordTable) -> None:
        assert table.lemmas
        self.declaration = table.lemmas
        self._irregular_lemmas = table.irregular_lemmas
        self._case_pairs = table.case_pairs
        self._to_lower = get_casing(table.case_pairs).to_lower

    @cached_property
    def _rules(self) -> list[tuple[Matcher, int, tuple[str, ...]]]:
        return [
            (compile_regex(source).search, get_max_suffix_length(source), replacements)
            for source, replacements in self.declaration.candidates
        ]

    @cached_property
    def _prefilter(self) -> tuple[Matcher, int]:
        """One search for all the rules, and how far from the end of a word it starts."""
        union = compile_union([source for source, _ in self.declaration.candidates])
        return union.search, max((length for _, length, _ in self._rules), default=0)

    def is_lowercased(self, word: str) -> bool:
        """Return whether the lemma of `word` is sought in lower case."""
        return self.declaration.uppercase and word[:1].isupper()

    def list_candidates(self, word: str) -> list[str]:
        """Return the unverified lemmas of `word`, those of listed irregular forms first."""
        candidates = []
        if self.is_lowercased(word):
            candidates.append(word := self._to_lower(word))
        if lemmas := self._irregular_lemmas.get(word):
            candidates += lemmas
        elif is_capitalized(word) and (lemmas := self._irregular_lemmas.get(self._to_lower(word))):
            candidates += (copy_capitals(lemma, word, self._case_pairs) for lemma in lemmas)
        length = len(word)
        search, max_suffix_length = self._prefilter
        if not search(word, length - max_suffix_length):
            return candidates
        for search, max_suffix_length, replacements in self._rules:
            if match := search(word, length - max_suffix_length):
                candidates += _expand_replacements(match, replacements)
        return candidates


def _expand_replacements(match: re.Match[str], replacements: tuple[str, ...]) -> Iterator[str]:
    prefix, suffix = match.string[: match.start()], match.string[match.end() :]
    for replacement in replacements:
        yield prefix + (match.expand(replacement) if "\\" in replacement else replacement) + suffix


def is_capitalized(word: str) -> bool:
    """Return whether `word` starts with a capital and is not an acronym in capitals."""
    return word[:1].isupper() and (len(word) == 1 or not word.isupper())


def count_common_prefix(first: str, second: str) -> int:
    """Return the length of the longest common prefix of `first` and `second`."""
    return sum(takewhile(bool, map(str.__eq__, first, second, strict=False)))


def copy_capitals(form: str, word: str, case_pairs: CasePairs = ()) -> str:
    """Return the lower-case `form` with the capitals of `word`."""
    casing = get_casing(case_pairs)
    length = count_common_prefix(form, casing.to_lower(word))
    return word[:length] + form[length:] if length else casing.capitalize_text(form)
