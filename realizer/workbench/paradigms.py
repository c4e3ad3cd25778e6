"""Listing a word's inflected forms, and checking that its paradigm applies to it."""

import re
from contextlib import suppress

from realizer.api import Grammar
from realizer.errors import RealizerError, WordError, format_suggestion
from realizer.grammar.compiled import PARADIGM, REGULAR, Rewrite
from realizer.grammar.lexicon import get_form_names
from realizer.grammar.sources import DEFAULT_GRAMMAR
from realizer.surface.inflection import DerivationStep, InflectionContext, split_selection
from realizer.surface.words import WordClass
from realizer.testing.inspection import Inspection, inspect_grammar
from realizer.unification.structures import NONE
from realizer.workbench.form_selection import FormSelections, Selection
from realizer.workbench.satisfiability import SatisfiabilityChecker
from realizer.workbench.usage import FeatureUsage

UNINFLECTED_LABEL = "(plain)"
# A regular rule that is anchored at the start of a word is meant for only a few words.
_START_ANCHOR = re.compile(r"\A\^|\\b")


def forms(
    word: str, grammar: Grammar = DEFAULT_GRAMMAR, word_class: str | None = None
) -> dict[str, dict[str, str]]:
    """Return the forms of `word` in `grammar`, by word class and form name.

    The classes are `word_class`, or else those that list `word`, or else all that can inflect it.

    Raises:
        RealizerError: `word_class` is unknown, or no class can inflect `word`.
    """
    inspection = inspect_grammar(grammar)
    classes = inspection.lexicon.classes
    inflecting = {name: words for name, words in classes.items() if words.table.stages}
    if word_class is not None:
        if word_class not in classes:
            hint = format_suggestion(word_class, inflecting or classes)
            raise RealizerError(f"there is no word class '{word_class}'.{hint}")
        return {word_class: _generate_forms(inspection, classes[word_class], word)}
    listing = [words for words in inflecting.values() if words.is_listed(word)]
    forms_by_class = {}
    for words in listing or [w for w in inflecting.values() if w.table.paradigms[REGULAR]]:
        with suppress(WordError):
            if listing or "string" in words.table.accepts or re.fullmatch(r"-?[\d.]+", word):
                forms_by_class[words.name] = _generate_forms(inspection, words, word)
    if not forms_by_class:
        raise RealizerError(f"no word class of this grammar can inflect {word!r}.")
    return forms_by_class


def _generate_forms(inspection: Inspection, word_class: WordClass, word: str) -> dict[str, str]:
    """Only the selections that the stages can make for `word` are included."""
    checker = SatisfiabilityChecker(inspection.checked, FeatureUsage(inspection.checked))
    word_class.validate_word(word)
    texts: dict[Selection, str] = {}
    for names in FormSelections(inspection, word_class.name, checker).list_selections(word):
        form_names, path_values = split_selection(names)
        texts[names] = word_class.inflect_word(form_names, word, InflectionContext(path_values))
    # A later stage that does not change the text adds no form.
    return {
        " ".join(names) or UNINFLECTED_LABEL: text
        for names, text in texts.items()
        if all(
            texts.get(names[:index] + names[index + 1 :]) != text for index in range(1, len(names))
        )
    }


def _is_same_rewrite(rewrite: Rewrite, other: Rewrite | None) -> bool:
    """Return whether two rewrites are equal apart from their source positions."""
    return other is not None and rewrite == other._replace(
        position=rewrite.position, rule_positions=rewrite.rule_positions
    )


class ParadigmChecker:
    """Checks that the paradigms of `word_class` apply to its words."""

    def __init__(self, word_class: WordClass) -> None:
        self._word_class, table = word_class, word_class.table
        self._form_names = get_form_names(table)
        self._own_forms = {
            name: [
                form
                for form, rewrite in rewrites.items()
                if name == REGULAR
                or not _is_same_rewrite(rewrite, table.paradigms[REGULAR].get(form))
            ]
            for name, rewrites in table.paradigms.items()
        }

    def find_error(self, word: str) -> str | None:
        """Return a message if `word` cannot be inflected or no rule applies to it."""
        word_class = self._word_class
        name = REGULAR if (name := word_class.get_feature(PARADIGM, word)) is NONE else name
        rewrites = [word_class.table.paradigms[name][form] for form in self._own_forms[name]]
        try:
            for form, rewrite in zip(self._own_forms[name], rewrites, strict=True):
                steps: list[DerivationStep] = []
                word_class.inflect_word((form,), word, InflectionContext(steps=steps))
                if steps[-1].kind != "paradigm" or steps[-1].rule_indexes:
                    return None
                if rewrite.call or rewrite.tests:
                    return None
        except WordError as error:
            return f"the {word_class.name} '{word}' cannot be inflected: {error.cause}"
        analysis = word_class.analyze_word(word)
        is_irregular = any(key.split()[0] in self._form_names for key in analysis.entry)
        sources = [source for rewrite in rewrites for source, _ in rewrite.rules]
        is_optional = all(name == REGULAR and _START_ANCHOR.search(source) for source in sources)
        if analysis.parts or is_irregular or is_optional:
            return None
        return (
            f"the {word_class.name} '{word}' fits no paradigm: no rule of '{name}' applies to it. "
            "Give it another paradigm, or list its forms."
        )
