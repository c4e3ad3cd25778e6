"""Finds the smallest entry with which a grammar gives a word its features and forms."""

import re
from collections.abc import Mapping
from functools import cache, partial
from typing import override

from realizer.errors import WordError
from realizer.grammar.compiled import (
    BOOLEAN,
    COMPOUND,
    GIVEN_FORM,
    LISTED,
    PARADIGM,
    REGULAR,
    Entry,
    WordTable,
)
from realizer.grammar.lexicon import index_irregular_forms
from realizer.surface.lexicon import Lexicon
from realizer.surface.words import FeatureGetter, WordClass
from realizer.unification.opaque import QueryCache
from realizer.unification.structures import NONE
from realizer.workbench.paradigms import ParadigmChecker

_TOKEN = re.compile(r"[^ '’]+[ '’]?")  # a word with its space, or an elided word
_SCREENED_FORM_COUNT = 4  # A paradigm is tried only if it predicts one of this many wrong forms.


class Predictor(WordClass):
    """The class `name` of `tables`, with `additions`: the entries that an import has chosen."""

    def __init__(self, name: str, tables: Mapping[str, WordTable]) -> None:
        table, lexicon = tables[name], Lexicon(tables)
        lexicon.classes[name] = self  # The conditions of compound rules see the additions.
        self.original, self.additions = dict(table.entries.items()), dict[str, Entry]()
        self._entries, self._index = dict(self.original), dict(table.irregular_lemmas.items())
        table = table._replace(entries=self._entries, irregular_lemmas=self._index)
        super().__init__(name, table, QueryCache(), lexicon.compile_condition)
        # Entries change, so the analyses need a cache that `_set_entry` can clear.
        self._analyses = cache(self._compute_analysis)
        self.analyze_word = self._analyses  # type: ignore[assignment]
        self.feature_names = frozenset({*table.features, PARADIGM, COMPOUND})
        self._checker = ParadigmChecker(self)

    @override
    def build_feature_getter(self, name: str) -> FeatureGetter:
        """Return a getter without the fast path, whose caches assume that entries never change."""
        if name == LISTED and name not in self.table.features:
            return super().build_feature_getter(name)
        return partial(self.get_feature, name)

    def predict_field(self, word: str, name: str) -> object:
        """Return the feature or form `name` of `word`, or None if it has none."""
        try:
            if name not in self.feature_names:
                return self.inflect_word(tuple(name.split()), word)
            value = self.get_feature(name, word)
        except WordError:
            return None
        return value if value is not NONE else REGULAR if name == PARADIGM else None

    def remove_separable_words(self, lemma: str, form: str) -> str:
        """Return `form` without the words of `lemma` that the grammar's rules realize separately.

        A particle after the head is invariable. A clitic before it varies with the form, so it is
        removed by its token count. A separable prefix is joined to the form, or follows it.
        """
        if not (parts := self.analyze_word(lemma).parts):
            return form
        prefix, base, suffix = lemma.partition(parts.before + parts.head + parts.after)
        if not base:
            return form
        if prefix[-1:].isalpha():
            separated = form.removesuffix(f" {prefix}")
            return separated if separated != form else form.removeprefix(prefix)
        tokens = _TOKEN.findall(form := form.removesuffix(suffix))
        clitic_count = min(len(_TOKEN.findall(prefix)), len(tokens) - len(_TOKEN.findall(base)))
        return "".join(tokens[clitic_count:]) if clitic_count > 0 else form

    def has_searched_head(self, word: str) -> bool:
        """Return whether a lexicon search finds the head of `word`, and makes `word` listed."""
        parts = self.analyze_word(word).parts
        return bool(parts and parts.head_index and parts.inherits)

    def is_predicted(self, word: str, fields: Entry) -> bool:
        """Return whether `word` is read as a lemma, and has all of `fields`."""
        if GIVEN_FORM in self.analyze_word(word).entry:
            return False
        is_known = word in self._entries or not self.table.closed
        return is_known and not self._list_mismatches(word, fields)

    def add_word(self, word: str, fields: Entry) -> None:
        """List `word` with the fewest fields that make the grammar predict `fields`."""
        features = {name: value for name, value in fields.items() if name in self.feature_names}
        forms = {name: text for name, text in fields.items() if name not in features}
        # `compound` changes what a word inherits, so it is decided first.
        keeps_head = COMPOUND not in fields and self._agrees_with_head(word, features, forms)
        entry: Entry = {COMPOUND: "true"} if keeps_head else {}
        self._set_entry(word, entry)
        if features.pop(COMPOUND, None) == "false" and self.analyze_word(word).parts:
            self._set_entry(word, entry := {COMPOUND: "false"})
        self._set_entry(word, entry := entry | self._list_mismatches(word, features))
        if mismatches := self._list_mismatches(word, forms):
            paradigm = {} if PARADIGM in fields else self._choose_paradigm(word, forms, mismatches)
            self._set_entry(word, entry := self._add_forms(word, entry | paradigm, forms))
            self._index |= index_irregular_forms(self.table, {word: entry}, self._index)

    def _agrees_with_head(self, word: str, features: Entry, forms: Entry) -> bool:
        """Return whether a searched head predicts most `forms` and all non-boolean `features`."""
        if not self.has_searched_head(word) or GIVEN_FORM in self.analyze_word(word).entry:
            return False
        mismatches = self._list_mismatches(word, features)
        has_same_class = all(self.table.features.get(name) == BOOLEAN for name in mismatches)
        return has_same_class and 2 * len(self._list_mismatches(word, forms)) <= len(forms)

    def _set_entry(self, word: str, entry: Entry) -> None:
        self.additions[word] = entry
        self._entries[word] = self.original.get(word, {}) | entry
        self._analyses.cache_clear()

    def _list_mismatches(self, word: str, fields: Entry) -> Entry:
        return {
            name: value for name, value in fields.items() if self.predict_field(word, name) != value
        }

    def _add_forms(self, word: str, entry: Entry, forms: Entry) -> Entry:
        """Return `entry` with the unpredicted `forms`. A base form can correct derived ones."""
        self._set_entry(word, entry)
        paradigm = self.table.paradigms[str(self.predict_field(word, PARADIGM))]
        bases = {form: rewrite.base for form, rewrite in paradigm.items()}
        for name in sorted(forms, key=lambda name: _get_derivation_order(name, bases)):
            if self.predict_field(word, name) != forms[name]:
                self._set_entry(word, entry := entry | {name: forms[name]})
        while mismatches := self._list_mismatches(word, forms).items() - entry.items():
            self._set_entry(word, entry := entry | dict(sorted(mismatches)))
        return entry

    def _choose_paradigm(self, word: str, forms: Entry, mismatches: Entry) -> Entry:
        """Return the `paradigm` field that leaves the fewest forms to list, if one reduces them.

        Among equals, it is the one that changes the fewest forms that the input does not give.
        """
        entry, screened = self.additions[word], list(mismatches)[:_SCREENED_FORM_COUNT]
        others = [name for stage in self.table.stages for name in stage if name not in forms]
        unattested = {name: self.predict_field(word, name) for name in others}
        best, best_cost = {}, (len(self._add_forms(word, entry, forms)) - len(entry), -1)
        for name in self.table.paradigms:
            self._set_entry(word, candidate := entry | {PARADIGM: name})
            is_useful = any(self.predict_field(word, form) == forms[form] for form in screened)
            if is_useful and not self._checker.find_error(word):
                form_count = len(self._add_forms(word, candidate, forms)) - len(candidate)
                cost = form_count, len(self._list_mismatches(word, unattested))
                if cost < best_cost:
                    best, best_cost = {PARADIGM: name}, cost
        return best


def _get_derivation_order(name: str, bases: Mapping[str, str]) -> tuple[int, int, str]:
    """Return a sort key that puts the forms `name` after those it is derived from."""
    *earlier, form = name.split()
    depth = 0
    while form := bases.get(form, ""):
        depth += 1
    return len(earlier), depth, name
