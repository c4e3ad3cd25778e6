"""Splitting a compound word, by a regular expression or by a search of the lexicon."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from realizer.common.casing import get_casing
from realizer.grammar.compiled import COMPOUND, Compound, Condition, Entry, HeadSearch, WordTable
from realizer.surface.lemmas import LemmaCandidates, is_capitalized
from realizer.surface.regexes import AlphanumericPrefilter, LazyRegex
from realizer.unification.opaque import MAX_CACHED_TEXT_LENGTH

# A condition on the first part can analyze it in turn, which is fast only if it is memoized.
MAX_SEARCHED_WORD_LENGTH = MAX_CACHED_TEXT_LENGTH
MAX_HEAD_LENGTH = 30  # With this, the number of look-ups for a word is bounded.
# Compiling the prefilter pays off only after this many words. It affects only speed.
MAX_UNFILTERED_WORD_COUNT = 100
_COMPOUND_GROUPS = ("before", "head", "after")

type ConditionCompiler = Callable[[Condition], Callable[[str], object]]


class CompoundParts(NamedTuple):
    """`head_word` is the spelling of `head` as a word of its own.

    `head_index` is the start of a head that a search found, and otherwise 0.
    """

    before: str
    head: str
    after: str
    entry: Entry
    inherits: bool
    head_word: str
    head_index: int = 0


class CompoundSplitter:
    """Applies the compound rules of `table`.

    `prefilter` covers the rules with a regular expression, and `has_search` tells of the others.
    """

    def __init__(self, table: WordTable, compile_condition: ConditionCompiler) -> None:
        self._entries = table.entries
        self._casing = get_casing(table.case_pairs)
        self._get_predicate = cache(compile_condition)
        self._rules = [(LazyRegex(compound.match), compound) for compound in table.compounds]
        self._regexes = [regex for regex, compound in self._rules if not compound.search]
        self.prefilter = AlphanumericPrefilter(self._regexes)
        self._search_rules = [rule for rule in self._rules if rule[1].search]
        self.has_search = bool(self._search_rules)
        self._unfiltered_word_count = 0

    def find_entry(self, word: str) -> Entry | None:
        """Return the entry of `word` or, if it is capitalized, that of its lower-case spelling."""
        entry = self._entries.get(word)
        if entry is None and is_capitalized(word):
            return self._entries.get(self._casing.to_lower(word))
        return entry

    def split_word(
        self, word: str, entry: Entry | None, end_index: int = MAX_SEARCHED_WORD_LENGTH
    ) -> CompoundParts | None:
        """Return the parts of `word`, which has `entry`, by the first rule that applies.

        A search considers only the heads that start before `end_index`.
        """
        if entry and entry.get(COMPOUND) == "false":
            return None
        may_search = entry is None or COMPOUND in entry
        for regex, compound in self._rules if self._may_match(word) else self._search_rules:
            if search := compound.search:
                is_searched = may_search or search.includes_listed
                parts = self._search_head(word, compound, search, end_index if is_searched else 0)
            else:
                parts = self._match_regex(word, compound, regex)
            if parts:
                return parts
        return None

    def iterate_matched_lemmas(self, word: str, lemmas: LemmaCandidates) -> Iterator[str]:
        """Yield `word` with each candidate of `lemmas` for a head that an expression matches."""
        for regex in self._regexes:
            match = regex.fullmatch(word)
            if match and 0 < len(head := match["head"] or "") < len(word):
                prefix, suffix = word[: match.start("head")], word[match.end("head") :]
                yield from (prefix + lemma + suffix for lemma in lemmas.list_candidates(head))

    def iterate_searched_lemmas(
        self, word: str, end_index: int, lemmas: LemmaCandidates
    ) -> Iterator[str]:
        """Yield `word` with each listed lemma of a last member that starts before `end_index`."""
        for index in _list_head_indexes(word, end_index):
            member = word[index:]
            for spelling in dict.fromkeys((member, self._casing.capitalize_text(member))):
                for lemma in lemmas.list_candidates(spelling):
                    if self.find_entry(lemma) is not None:
                        head = self.adapt_initial(lemma, member, spelling)
                        if head != member:
                            yield word[:index] + head

    def adapt_initial(self, form: str, head: str, head_word: str) -> str:
        """Return `form`, a form of `head_word`, in lower case if `head` is."""
        if head == head_word:
            return form
        first, separator, rest = form.partition("-")
        return self._casing.to_lower(first) + separator + rest

    def passes_prefilter(self, word: str) -> bool:
        """Return whether a regular expression can match `word`, which is alphanumeric."""
        if not (matcher := self.prefilter.matcher):
            return False
        return bool(
            matcher(word) or word[0].isupper() and matcher(self._casing.lower_initials(word))
        )

    def _may_match(self, word: str) -> bool:
        if self._unfiltered_word_count < MAX_UNFILTERED_WORD_COUNT:
            self._unfiltered_word_count += 1
            return True
        return not word.isalnum() or self.passes_prefilter(word)

    def _match_regex(self, word: str, compound: Compound, regex: LazyRegex) -> CompoundParts | None:
        match = regex.fullmatch(word)
        # Only a listed head is evidence enough that a capitalized word is no name.
        if not match and compound.listed and word[:1].isupper() and word.isalnum():
            is_folded = not regex.is_case_sensitive
            match = regex.fullmatch(self._casing.lower_initials(word)) if is_folded else None
        if not match or not 0 < len(match["head"] or "") < len(word):
            return None
        if compound.listed and self.find_entry(match["head"]) is None:
            return None
        spans = {name: match.span(name) for name, text in match.groupdict().items() if text}
        groups = {name: word[start:end] for name, (start, end) in spans.items()}
        before, head, after = (groups.pop(name, "") for name in _COMPOUND_GROUPS)
        return CompoundParts(before, head, after, compound.entry | groups, compound.inherit, head)

    def _search_head(
        self, word: str, compound: Compound, search: HeadSearch, end_index: int
    ) -> CompoundParts | None:
        for index in _list_head_indexes(word, min(end_index, len(word) - search.min_length + 1)):
            head_word = head = word[index:]
            if (entry := self.find_entry(head)) is None:
                head_word = self._casing.capitalize_text(head)
                if (entry := self._entries.get(head_word)) is None:
                    continue
            before = word[:index]
            if self._accepts_parts(before, head_word, search) and self._is_whole(head_word, entry):
                features = compound.entry
                if search.feature:
                    before, features = "", features | {search.feature: before}
                return CompoundParts(before, head, "", features, compound.inherit, head_word, index)
        return None

    def _accepts_parts(self, before: str, head_word: str, search: HeadSearch) -> bool:
        if search.head and not self._get_predicate(search.head)(head_word):
            return False
        if not search.before:
            return True
        stems = [before.removesuffix(link) for link in ("", *search.links)]
        spellings = dict.fromkeys([*stems, *map(self._casing.to_lower, stems)])
        return any(map(self._get_predicate(search.before), filter(None, spellings)))

    def _is_whole(self, word: str, entry: Entry | None) -> bool:
        """Return whether the forms of `word` have all its parts, with none as a feature."""
        parts = self.split_word(word, entry)
        return not parts or parts.before + parts.head + parts.after == word


def _list_head_indexes(word: str, end_index: int) -> range:
    """Return the indexes before `end_index` at which a search seeks the head of `word`."""
    is_searched = len(word) <= MAX_SEARCHED_WORD_LENGTH
    return range(max(1, len(word) - MAX_HEAD_LENGTH), end_index if is_searched else 0)
