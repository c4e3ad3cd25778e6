"""Analyzing a text as a word: its normalized spelling, its lemma, its entry and its parts."""

import re
from collections.abc import Iterator
from functools import partial

from realizer.common.casing import get_casing
from realizer.grammar.compiled import GIVEN_FORM, LEMMA, Entry, WordTable
from realizer.surface.acronyms import UppercaseWords
from realizer.surface.compounds import CompoundSplitter
from realizer.surface.inflection import Inflector, WordAnalysis
from realizer.surface.lemmas import LemmaCandidates, copy_capitals, is_capitalized
from realizer.surface.rewriting import Rewriter

MAX_WORD_LENGTH = 500
NO_ENTRY: Entry = {}  # It is compared by identity, since a listed word's entry can be empty.
_WHITESPACE = re.compile(r"[ \t\r\n\f\v]+")


class WordAnalyzer:
    """Analyzes the words of the class `table`. `inflector` verifies a candidate lemma."""

    def __init__(
        self,
        table: WordTable,
        splitter: CompoundSplitter,
        inflector: Inflector,
        uppercase_words: UppercaseWords,
    ) -> None:
        self._table, self._splitter = table, splitter
        self._inflector, self._uppercase_words = inflector, uppercase_words
        self._casing = get_casing(table.case_pairs)
        self.normalizer = Rewriter(table.normalization) if table.normalization else None
        self.lemma_candidates = LemmaCandidates(table) if table.lemmas else None

    def normalize_word(self, word: str) -> str:
        """Return `word` with single spaces, after the normalization rules of its class."""
        if not word.isalnum() and not self._table.verbatim:
            word = _WHITESPACE.sub(" ", word).strip(" ")
        if self.normalizer and word not in self._table.entries:
            word = self.normalizer.replace_all_matches(word)
        return word

    def compute_analysis(self, text: str) -> WordAnalysis:
        """Return the analysis of `text`, whose entry is `NO_ENTRY` if it has none."""
        word = self.normalize_word(text)
        if self._table.acronyms is not None and text.isupper():
            word = self._uppercase_words.find_ordinary_spelling(word) or word
        analysis = self._analyze_lemma(word)
        lemmas = self.lemma_candidates
        if not lemmas or len(word) > MAX_WORD_LENGTH:
            return analysis
        if analysis.entry is NO_ENTRY or (
            lemmas.is_lowercased(word) and word not in self._table.entries
        ):
            return self._analyze_form(analysis, lemmas) or analysis
        return analysis

    def _analyze_form(self, given: WordAnalysis, lemmas: LemmaCandidates) -> WordAnalysis | None:
        """Return the analysis of the first candidate lemma that inflects to `given`, or None."""
        inflect_analysis = self._inflector.inflect_analysis
        text = given.word if given.parts and given.parts.head_index else inflect_analysis((), given)
        spellings = {text, self._casing.to_lower(text)} if lemmas.is_lowercased(text) else {text}
        for lemma in self._iterate_listed_lemmas(given, lemmas):
            parts = lemma.parts
            # The first part that a search made a feature is in the given word, but in no form.
            prefix = lemma.word[: parts.head_index] if parts and not parts.before else ""
            for form, overrides in lemmas.declaration.forms.items():
                if prefix + inflect_analysis(tuple(form.split()), lemma) in spellings:
                    entry = lemma.entry | overrides | {LEMMA: lemma.word, GIVEN_FORM: form}
                    if is_capitalized(given.word) and lemma.word.islower():
                        word = copy_capitals(lemma.word, given.word, self._table.case_pairs)
                        lemma = self._analyze_lemma(word, len(given.word))
                    return lemma._replace(entry=entry)
        return None

    def _iterate_listed_lemmas(
        self, given: WordAnalysis, lemmas: LemmaCandidates
    ) -> Iterator[WordAnalysis]:
        """Yield each candidate that is listed, or that has several words and a listed head."""
        word = given.word
        splitter = self._splitter
        candidates = [*lemmas.list_candidates(word), *splitter.iterate_matched_lemmas(word, lemmas)]
        # A first part is shorter than `word`, so no condition on it analyzes `word` again.
        analyze_lemma = partial(self._analyze_lemma, end_index=len(word))
        is_head_listed = given.parts and self._has_listed_head(given)
        for candidate in dict.fromkeys(candidates):
            if splitter.find_entry(candidate) is not None:
                yield analyze_lemma(candidate)
            elif not (word.isalnum() or is_head_listed):
                analysis = analyze_lemma(candidate)
                if self._has_listed_head(analysis):
                    yield analysis
        if splitter.has_search:
            # A form of a listed word is the head only if it is longer than any listed word.
            end_index = given.parts.head_index if given.parts else len(word)
            for candidate in splitter.iterate_searched_lemmas(word, end_index, lemmas):
                analysis = analyze_lemma(candidate)
                if analysis.entry is not NO_ENTRY or (analysis.parts and analysis.parts.head_index):
                    yield analysis

    def _has_listed_head(self, analysis: WordAnalysis) -> bool:
        """Return whether `analysis` is a compound whose innermost head has its own entry."""
        if not analysis.parts:
            return False
        head = self._analyze_lemma(analysis.parts.head_word)
        return head.entry is not NO_ENTRY or (
            not head.word.isalnum() and self._has_listed_head(head)
        )

    def _analyze_lemma(self, word: str, end_index: int = MAX_WORD_LENGTH) -> WordAnalysis:
        """Analyze `word` as a lemma. A searched head must start before `end_index`."""
        entry = self._splitter.find_entry(word)
        is_split = len(word) <= MAX_WORD_LENGTH
        parts = self._splitter.split_word(word, entry, end_index) if is_split else None
        return WordAnalysis(word, NO_ENTRY if entry is None else entry, parts)
