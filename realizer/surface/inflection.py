"""Deriving the forms of an analyzed word from its entry, its head and its paradigm."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from realizer.grammar.compiled import (
    PARADIGM,
    PATH_VALUE_SEPARATOR,
    REGULAR,
    Entry,
    Rewrite,
    WordTable,
)
from realizer.surface.compounds import CompoundParts, CompoundSplitter
from realizer.surface.lemmas import copy_capitals
from realizer.surface.rewriting import FeatureValues, Rewriter
from realizer.unification.structures import NONE, Value

type Paradigm = dict[str, Rewriter]


class WordAnalysis(NamedTuple):
    """`word` is normalized, or the lemma of an inflected form. Only a compound has `parts`."""

    word: str
    entry: Entry
    parts: CompoundParts | None


class DerivationStep(NamedTuple):
    """The derivation of `result`, the form `form`, from `source`.

    `kind` is "entry", "head", "capitals" or "paradigm". For "paradigm", `rewrite` is None if no
    definition applies, `rule_indexes` are its rules that were used, and `values` what it read.
    """

    kind: str
    form: str
    source: str
    result: str
    paradigm: str = ""
    rewrite: Rewrite | None = None
    rule_indexes: tuple[int, ...] = ()
    values: FeatureValues = frozendict()


class InflectionContext(NamedTuple):
    """`path_values` are from the word's constituent, and `outer_entry` from the whole compound.

    Each step is appended to `steps`, unless that is None.
    """

    path_values: FeatureValues = frozendict()
    steps: list[DerivationStep] | None = None
    outer_entry: Entry = {}


EMPTY_CONTEXT = InflectionContext()


class WordSource(Protocol):
    """The analyses and the features of the words of one class."""

    @property
    def analyze_word(self) -> Callable[[str], WordAnalysis]: ...

    def get_analyzed_feature(self, name: str, analysis: WordAnalysis) -> Value: ...


class Inflector:
    """Inflects the `words` of the class `table`. `splitter` has split its compounds."""

    def __init__(self, table: WordTable, words: WordSource, splitter: CompoundSplitter) -> None:
        self._table, self._words, self._splitter = table, words, splitter
        self._paradigms = {
            paradigm: {form: Rewriter(rewrite) for form, rewrite in forms.items()}
            for paradigm, forms in table.paradigms.items()
        }

    def list_rewrites(
        self, forms: tuple[str, ...], paradigm_name: Value
    ) -> list[Callable[[str], str]]:
        """Return the functions that derive `forms`, in a paradigm that reads no feature."""
        if not forms:
            return []
        paradigm = self._paradigms[REGULAR if paradigm_name is NONE else paradigm_name]
        rewriter = paradigm.get(forms[-1])
        rewrites = self.list_rewrites(_get_base_forms(rewriter, forms), paradigm_name)
        return [*rewrites, rewriter.rewrite_word] if rewriter else rewrites

    def inflect_analysis(
        self,
        forms: tuple[str, ...],
        analysis: WordAnalysis,
        context: InflectionContext = EMPTY_CONTEXT,
    ) -> str:
        """Return the word of `analysis` with `forms` applied in order. Raises `WordError`."""
        word, entry, parts = analysis
        if not forms:
            return parts.before + parts.head + parts.after if parts else word
        if entry and (form := entry.get(" ".join(forms))):
            if word not in self._table.entries:
                form = copy_capitals(form, word, self._table.case_pairs)
            if context.steps is not None:
                context.steps.append(DerivationStep("entry", " ".join(forms), word, form))
            return str(form)
        name = entry.get(PARADIGM) or self._words.get_analyzed_feature(PARADIGM, analysis)
        paradigm = self._paradigms[name := REGULAR if name is NONE else name]
        if parts and not self._is_inflected_whole(forms[0], analysis, paradigm, context):
            return self._inflect_head(forms, analysis, parts, context)
        rewriter, values = self._select_rewriter(paradigm.get(forms[-1]), analysis, context)
        if (base_forms := _get_base_forms(rewriter, forms)) or parts:
            word = self.inflect_analysis(base_forms, analysis, context)
        if context.steps is None:
            return rewriter.rewrite_word(word, values) if rewriter else word
        indexes: list[int] = []
        form = rewriter.rewrite_word(word, values, indexes) if rewriter else word
        rewrite = rewriter.rewrite if rewriter else None
        context.steps.append(
            DerivationStep("paradigm", forms[-1], word, form, name, rewrite, (*indexes,), values)
        )
        return form

    def _inflect_head(
        self,
        forms: tuple[str, ...],
        analysis: WordAnalysis,
        parts: CompoundParts,
        context: InflectionContext,
    ) -> str:
        if context.steps is not None:
            context.steps.append(DerivationStep("head", "", analysis.word, parts.head_word))
        context = context._replace(outer_entry=parts.entry | analysis.entry | context.outer_entry)
        head = self.inflect_analysis(forms, self._words.analyze_word(parts.head_word), context)
        head = self._splitter.adapt_initial(head, parts.head, parts.head_word)
        return parts.before + head + parts.after

    def _select_rewriter(
        self, rewriter: Rewriter | None, analysis: WordAnalysis, context: InflectionContext
    ) -> tuple[Rewriter | None, FeatureValues]:
        """Return the first alternative, from `rewriter` on, that applies, and what it reads."""
        while rewriter and rewriter.reads_features:
            values = dict(context.path_values)
            for name in rewriter.rewrite.features:
                value = context.outer_entry.get(name)
                if (value := value or self._words.get_analyzed_feature(name, analysis)) is not NONE:
                    values[name] = value
            if rewriter.accepts_values(values):
                return rewriter, values
            rewriter = rewriter.otherwise
        return rewriter, context.path_values

    def _is_inflected_whole(
        self, form: str, analysis: WordAnalysis, paradigm: Paradigm, context: InflectionContext
    ) -> bool:
        """Return whether a compound has its own paradigm, or lists a base form of `form`."""
        _, entry, parts = analysis
        if PARADIGM in entry or (parts and PARADIGM in parts.entry):
            return True
        while entry and form and form not in entry:
            rewriter, _ = self._select_rewriter(paradigm.get(form), analysis, context)
            form = rewriter.base if rewriter else ""
        return form in entry


def split_selection(names: tuple[str, ...]) -> tuple[tuple[str, ...], dict[str, str]]:
    """Return the form names and the values of paths in `names`, the result of a selector."""
    items = [name.partition(PATH_VALUE_SEPARATOR) for name in names]
    path_values = {f"{path}>": value for path, separator, value in items if separator}
    return tuple(name for name, separator, _ in items if not separator), path_values


def _get_base_forms(rewriter: Rewriter | None, forms: tuple[str, ...]) -> tuple[str, ...]:
    """Return the forms of the input of `rewriter`, which derives the last of `forms`."""
    return (*forms[:-1], rewriter.base) if rewriter and rewriter.base else forms[:-1]
