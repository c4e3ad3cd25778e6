"""The features and the inflected forms of the words of one class, listed or not."""

import re
from collections.abc import Callable
from functools import cache, cached_property, partial

from realizer.common.casing import get_casing
from realizer.common.plural_rules import get_plural_category
from realizer.errors import WordError, format_suggestion, format_truncated_repr
from realizer.grammar.compiled import (
    GIVEN_FORM,
    LEMMA,
    LISTED,
    ORDINAL_CATEGORY,
    PARADIGM,
    PLURAL_CATEGORY,
    WordTable,
)
from realizer.surface.acronyms import UppercaseWords
from realizer.surface.compounds import CompoundSplitter, ConditionCompiler
from realizer.surface.inflection import (
    EMPTY_CONTEXT,
    DerivationStep,
    InflectionContext,
    Inflector,
    WordAnalysis,
)
from realizer.surface.regexes import AlphanumericPrefilter, LazyRegex
from realizer.surface.rewriting import FeatureValues
from realizer.surface.word_analysis import MAX_WORD_LENGTH, NO_ENTRY, WordAnalyzer
from realizer.unification.opaque import Query, QueryCache
from realizer.unification.structures import NONE, Value

MAX_RECENT_WORD_COUNT = 1_000
_CONTROL_CHARACTER = r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]"

type FeatureGetter = Callable[[str], Value]
type TextTransform = Callable[[str], str]


class WordClass:
    """The words of the class `name`, as `table` describes them.

    `compile_condition` compiles the conditions of its compound rules, on words of any class.
    """

    def __init__(
        self,
        name: str,
        table: WordTable,
        query_cache: QueryCache,
        compile_condition: ConditionCompiler,
    ) -> None:
        self.name = name
        self.table = table
        self.entries = table.entries
        self._casing = get_casing(table.case_pairs)
        self._splitter = CompoundSplitter(table, compile_condition)
        self._inflector = Inflector(table, self, self._splitter)
        self._uppercase_words = UppercaseWords(table, self._splitter)
        self._plural_features = (PLURAL_CATEGORY, ORDINAL_CATEGORY) if table.plural_locale else ()
        self._recent_simple_words: set[str] = set()
        self.guesses: dict[str, list[tuple[LazyRegex, Value]]] = {}
        for source, entry in table.guesses:
            for feature, value in entry.items():
                self.guesses.setdefault(feature, []).append((LazyRegex(source), value))
        analyzer = WordAnalyzer(table, self._splitter, self._inflector, self._uppercase_words)
        self._normalizer, self._lemma_candidates = analyzer.normalizer, analyzer.lemma_candidates
        self._normalize_word = analyzer.normalize_word
        self._compute_analysis = analyzer.compute_analysis
        # Whether a word can be analyzed as a different text.
        self.rewrites_input = bool(
            table.normalization or table.lemmas or table.acronyms is not None
        )
        self.analyze_word = Query(self._compute_analysis, query_cache)
        get_base_form = self.build_inflector(())
        # Raises `WordError` if a text is not a valid word.
        self.validate_word = Query(lambda text: bool(get_base_form(text)), query_cache)

    @cached_property
    def _inflection_features(self) -> set[str]:
        """The entry features that determine a word's forms. Their guesses ignore its capital."""
        return {PARADIGM, *(name for item in self.table.list_rewrites() for name in item.features)}

    @cached_property
    def _reads_features(self) -> bool:
        return any(item.features or item.feature_arguments for item in self.table.list_rewrites())

    def requires_entry(self, feature: str) -> bool:
        """Return whether only a word with its own entry is listed or has a value for `feature`."""
        sources = (self.guesses, self.table.defaults, self._plural_features)
        is_derived = self.table.compounds or self.rewrites_input
        return not (is_derived or any(feature in source for source in sources))

    def get_feature(self, name: str, text: str) -> Value:
        """Return the value of the feature `name` for the word `text`, or `NONE`."""
        return self.get_analyzed_feature(name, self.analyze_word(text))

    def get_analyzed_feature(self, name: str, analysis: WordAnalysis) -> Value:
        """Return the value of the feature `name` for the word of `analysis`, or `NONE`."""
        word, entry, parts = analysis
        if name in entry:
            return entry[name]
        if parts:
            if name in parts.entry:
                return parts.entry[name]
            inherits = parts.inherits and not (self.table.lemmas and name in (LEMMA, GIVEN_FORM))
            if inherits and (value := self.get_feature(name, parts.head_word)) is not NONE:
                return value
        return self._guess_feature(name, word)

    def is_listed(self, text: str) -> bool:
        """Return whether `text` has an entry, its own or that of its lemma or head."""
        _, entry, parts = self.analyze_word(text)
        return entry is not NO_ENTRY or bool(
            parts and parts.inherits and self.is_listed(parts.head_word)
        )

    def inflect_word(
        self, forms: tuple[str, ...], text: str, context: InflectionContext = EMPTY_CONTEXT
    ) -> str:
        """Return `text` with `forms` applied in order. Raises `WordError` if it is not a word."""
        word, entry, parts = analysis = self.analyze_word(text)
        if not word.isprintable() or not word.strip() or len(word) > MAX_WORD_LENGTH:
            self._validate_characters(word, text)
        if self.table.closed and entry is NO_ENTRY:
            cause = f"there is no {self.name} {format_truncated_repr(word)}."
            raise WordError.from_text(text, cause + format_suggestion(word, self.entries))
        if text.isupper() and (form := self._inflect_uppercase(forms, text, analysis, context)):
            return form
        return (
            self._inflector.inflect_analysis(forms, analysis, context) if forms or parts else word
        )

    def _inflect_uppercase(
        self, forms: tuple[str, ...], text: str, analysis: WordAnalysis, context: InflectionContext
    ) -> str | None:
        """Return the form of the upper-case `text`, or None if `analysis` applies as it is."""
        if self.table.acronyms is None and (not forms or analysis.entry is not NO_ENTRY):
            return None
        word = self._normalize_word(text)
        if not (spelling := self._uppercase_words.find_ordinary_spelling(word)):
            return None
        if context.steps is not None:
            context.steps.append(DerivationStep("capitals", "", word, spelling))
        form = self._inflector.inflect_analysis(forms, self.analyze_word(spelling), context)
        return word if form == spelling else self._casing.to_upper(form)

    def is_simple_word(self, text: str) -> bool:
        """Return whether `text` is one unlisted word, neither a compound nor an inflected form.

        Several queries on one word are evaluated together, so a true result is cached briefly.
        """
        entries, recent_words = self.entries, self._recent_simple_words
        if text in entries or not text.isalnum() or len(text) > MAX_WORD_LENGTH:
            return False
        splitter = self._splitter
        if splitter.has_search:
            return False
        if not text.islower() and (text.isupper() or self._casing.to_lower(text) in entries):
            return False
        may_be_compound = splitter.prefilter.matcher
        if may_be_compound and splitter.passes_prefilter(text) and splitter.split_word(text, None):
            return False
        if self._normalizer and self._normalizer.replace_all_matches(text) != text:
            return False
        if lemmas := self._lemma_candidates:
            for candidate in lemmas.list_candidates(text):
                if splitter.find_entry(candidate) is not None:
                    return False
        if may_be_compound or self.rewrites_input:
            if len(recent_words) > MAX_RECENT_WORD_COUNT:
                recent_words.clear()
            recent_words.add(text)
        return True

    def build_feature_getter(self, name: str) -> FeatureGetter:
        """Return `get_feature` for the feature `name`, with a fast path for simple words."""
        if name == LISTED and name not in self.table.features:
            return lambda text: "true" if self.is_listed(text) else "false"
        if name in self._plural_features:
            return partial(self.get_feature, name)
        recent_words, is_simple_word = self._recent_simple_words, self.is_simple_word
        default = self.table.defaults.get(name, NONE)
        prefilter = AlphanumericPrefilter(regex for regex, _ in self.guesses.get(name, ()))

        is_folded = name in self.guesses and name in self._inflection_features
        analyses = self.analyze_word.results

        def get_value(text: str) -> Value:
            if text not in recent_words:
                if analysis := analyses.get(text):
                    if name in analysis.entry:
                        return analysis.entry[name]
                    if analysis.parts or analysis.word != text or not text.isalnum():
                        return self.get_feature(name, text)
                elif not is_simple_word(text):
                    return self.get_feature(name, text)
            matcher = prefilter.matcher
            may_match = matcher and (matcher(text) or is_folded and not text.islower())
            return self._guess_feature(name, text) if may_match else default

        return get_value

    def build_inflector(
        self, forms: tuple[str, ...], path_values: FeatureValues = frozendict()
    ) -> TextTransform:
        """Return `inflect_word` for `forms` and `path_values`, faster for simple words."""
        if self.table.closed or self._splitter.has_search or (forms and self._reads_features):
            return partial(self.inflect_word, forms, context=InflectionContext(path_values))
        recent_words, is_simple_word = self._recent_simple_words, self.is_simple_word
        get_paradigm_name = self.build_feature_getter(PARADIGM)
        get_rewrites = cache(partial(self._inflector.list_rewrites, forms))
        prefilter, is_paradigm_guessed = self._splitter.prefilter, PARADIGM in self.guesses
        default = self.table.defaults.get(PARADIGM, NONE)
        may_change = bool(forms) or self.rewrites_input
        last_result = "", ""  # spelling rules test a form just before it is rendered

        def inflect_text(text: str) -> str:
            if text not in recent_words:
                is_unchanged = not (may_change or prefilter.matcher)
                if is_unchanged and text.isalnum() and len(text) <= MAX_WORD_LENGTH:
                    return text
                if not is_simple_word(text):
                    return self.inflect_word(forms, text)
            if not forms:
                return text
            nonlocal last_result
            last_text, form = last_result
            if last_text is not text:
                form = text
                paradigm_name = get_paradigm_name(text) if is_paradigm_guessed else default
                for rewrite in get_rewrites(paradigm_name):
                    form = rewrite(form)
                last_result = text, form
            return form

        return inflect_text

    def _guess_feature(self, name: str, word: str) -> Value:
        if name in self._plural_features and len(word) <= MAX_WORD_LENGTH:
            locale = self.table.plural_locale
            if category := get_plural_category(word, locale, name == ORDINAL_CATEGORY):
                return category
        is_folded = name in self._inflection_features and not word.islower()
        lower = self._casing.lower_initials(word) if is_folded else word
        for regex, value in self.guesses.get(name, ()):
            if regex.fullmatch(word if lower is word or regex.is_case_sensitive else lower):
                return value
        return self.table.defaults.get(name, NONE)

    def _validate_characters(self, word: str, text: str) -> None:
        if not word.strip():
            raise WordError.from_text(text, "a word cannot be empty.")
        if len(word) > MAX_WORD_LENGTH and not self.table.verbatim:
            cause = f"a word can have {MAX_WORD_LENGTH} characters at most."
            raise WordError.from_text(text, cause)
        if control := re.search(_CONTROL_CHARACTER, word):
            raise WordError.from_text(text, f"a word cannot hold the character {control[0]!r}.")
