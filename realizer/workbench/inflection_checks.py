"""Finding forms that are never used, and function calls with invalid arguments."""

import inspect
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Literal, TypeAliasType, get_args, get_origin

from realizer.common.config_nodes import ErrorCollector
from realizer.common.functions import FUNCTIONS
from realizer.errors import GrammarError, WordError, format_suggestion
from realizer.grammar.compiled import COMPOUND, PARADIGM, REGULAR, Rewrite, WordTable
from realizer.grammar.lexicon_compiler import Listing, WordLocator, list_entries
from realizer.grammar.sources import split_sources
from realizer.surface.inflection import split_selection
from realizer.surface.rewriting import Rewriter
from realizer.testing.inspection import Inspection
from realizer.unification.structures import NONE
from realizer.workbench.form_selection import FormSelections
from realizer.workbench.satisfiability import SatisfiabilityChecker
from realizer.workbench.usage import FeatureUsage

# A valid text for each bundled function that has arguments. A failure on it is due to those.
_SAMPLE_TEXTS = frozendict(
    currency="EUR", date="2001-02", digits="3", number_words="3", scale="6", unit="meter"
)


def find_inflection_errors(inspection: Inspection) -> Iterator[GrammarError]:
    """Yield the unused forms of `inspection`, and the invalid calls of its rewrites."""
    checker = SatisfiabilityChecker(inspection.checked, FeatureUsage(inspection.checked))
    tables = inspection.compiled.words
    own_files = split_sources(inspection.realizer.sources)[1][-1:]
    listings, locator = list_entries(tables, own_files, ErrorCollector()), WordLocator(tables)
    for name, table in tables.items():
        yield from _find_unused_definitions(inspection, name)
        own_listings = [listing for listing in listings if listing.word_class == name]
        selections = FormSelections(inspection, name, checker)
        for listing, word, cause in _find_unused_entry_forms(
            inspection, name, selections, own_listings
        ):
            yield GrammarError(cause, position=locator.locate_word(listing, word))
        for rewrite in filter(None, (*table.list_rewrites(), table.normalization)):
            yield from _check_call(rewrite, _list_argument_values(inspection, name, rewrite))
    for rule in inspection.compiled.spelling:
        for rewrite in filter(None, (rule.left.rewrite, rule.right.rewrite)):
            yield from _check_call(rewrite, {})


def _find_unused_definitions(inspection: Inspection, word_class: str) -> Iterator[GrammarError]:
    """A paradigm can define any form name, so loading does not detect a misspelled one."""
    table = inspection.compiled.words[word_class]
    used = {form for stage in table.stages for form in stage}
    used |= {rewrite.base for rewrite in table.list_rewrites() if rewrite.base}
    fields = inspection.checked.definitions.sections["inflection"].get(word_class, {})
    for forms in fields.get("paradigms", {}).values():
        for name in forms.keys() - used - {"like"}:
            cause = f"nothing selects the form '{name}', and no form is derived from it."
            yield forms[name].build_error(cause + format_suggestion(name, used))


def _find_unused_entry_forms(
    inspection: Inspection, name: str, selections: FormSelections, listings: list[Listing]
) -> Iterator[tuple[Listing, str, str]]:
    """Yield the listing, the word and a message for each listed form that no text can have."""
    words = inspection.lexicon.classes[name]
    table = words.table
    feature_names = {*table.features, PARADIGM, COMPOUND}
    list_used_forms = cache(lambda paradigm, items: _list_used_forms(table, paradigm, items))
    # Through a compound or an inflected input, an entry also serves words with other features.
    is_shared = bool(table.compounds or table.lemmas)
    for listing in listings:
        for word, entry in listing.entries.items():
            if not (forms := [key for key in entry if key not in feature_names]):
                continue
            paradigm = REGULAR if (value := words.get_feature(PARADIGM, word)) is NONE else value
            reachable = selections.list_selections(None if is_shared else word)
            used = list_used_forms(paradigm, tuple(reachable))
            for form in (form for form in forms if form not in used):
                cause = (
                    f"the form '{form}' of the {name} '{word}' is never used: the stages cannot "
                    "select it, or a form derived from it."
                )
                reordered = [key for key in used if sorted(key.split()) == sorted(form.split())]
                yield listing, word, cause + "".join(f" Write '{key}'." for key in reordered[:1])


def _list_used_forms(
    table: WordTable, paradigm: str, selections: Collection[tuple[str, ...]]
) -> set[str]:
    """Return the entry keys that deriving `selections` in `paradigm` can read."""
    pending = [split_selection(selection)[0] for selection in selections]
    used: set[str] = set()
    while pending:
        if (forms := pending.pop()) and (key := " ".join(forms)) not in used:
            used.add(key)
            pending.append(forms[:-1])
            if form := table.paradigms[paradigm].get(forms[-1]):
                pending += [(*forms[:-1], r.base) for r in form.list_alternatives() if r.base]
    return used


def _list_argument_values(
    inspection: Inspection, word_class: str, rewrite: Rewrite
) -> dict[str, list[str]]:
    """Return the possible values of each feature argument. They are empty if they are open."""
    features = inspection.compiled.words[word_class].features
    stages = inspection.checked.selectors.get(word_class, ())
    path_values = [split_selection((name,))[1] for stage in stages for name, _ in stage]
    result = {}
    for name, source, translations in rewrite.feature_arguments:
        values = [item[source] for item in path_values if source in item]
        values += features.get(source) or ()
        result[name] = [dict(translations).get(value, value) for value in values]
    return result


def _check_call(rewrite: Rewrite, variable: Mapping[str, list[str]]) -> Iterator[GrammarError]:
    """Yield the errors in the arguments of `rewrite`, of which `variable` come from features."""
    values = {name: [value] for name, value in rewrite.arguments} | dict(variable)
    if not rewrite.call:
        causes = ["'with' has no effect without 'call'."] if values else []
    else:
        causes = [*_check_signature(rewrite.call, values)] or [*_try_call(rewrite.call, values)]
    for cause in causes:
        yield GrammarError(cause, position=rewrite.position)


def _check_signature(call: str, values: Mapping[str, list[str]]) -> Iterator[str]:
    try:
        _, *parameters = inspect.signature(FUNCTIONS[call]).parameters.values()
    except ValueError, NameError:  # a plug-in without a readable signature
        return
    named = {p.name: p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)}
    if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters):
        for name in (name for name in values if name not in named):
            hint = format_suggestion(name, named)
            yield f"the function '{call}' has no argument '{name}'.{hint}"
    for name, parameter in named.items():
        if name not in values and parameter.default is parameter.empty:
            yield f"the function '{call}' needs the argument '{name}' under 'with'."
        annotation = parameter.annotation
        annotation = annotation.__value__ if isinstance(annotation, TypeAliasType) else annotation
        allowed = get_args(annotation) if get_origin(annotation) is Literal else ()
        for value in values.get(name, ()) if allowed else ():
            if value not in allowed:
                expected = ", ".join(map(str, filter(None, allowed)))
                yield f"'{name}' of the function '{call}' is one of {expected}, not '{value}'."


def _try_call(call: str, values: Mapping[str, list[str]]) -> Iterator[str]:
    """Call a bundled function with each value of each argument, and yield the first failure."""
    if call not in _SAMPLE_TEXTS or not all(values.values()):
        return
    first = {name: items[0] for name, items in values.items()}
    for arguments in (first | {name: value} for name in values for value in values[name]):
        try:
            rewriter = Rewriter(Rewrite(call=call, arguments=tuple(arguments.items())))
            rewriter.rewrite_text(_SAMPLE_TEXTS[call])
        except WordError as error:
            listed = ", ".join(f"{name}: {value}" for name, value in arguments.items())
            reason = str(error.__cause__).rstrip(".") or "it is not implemented"
            if isinstance(error.__cause__, KeyError):
                reason = f"the value {reason} is unknown"
            yield f"the function '{call}' fails with {{{listed}}}: {reason}."
            return
