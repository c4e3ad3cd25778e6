"""Replaces values of an example's plan with variables."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import permutations
from typing import NamedTuple

from realizer.analysis.builder import Features
from realizer.analysis.inference import Analysis, analyze_tree
from realizer.analysis.mapping import load_mapping
from realizer.analysis.simplification import has_text, iterate_locations
from realizer.analysis.variables import UndefinedVariableError, parse_number, substitute_variables
from realizer.analysis.words import Word, normalize_spelling
from realizer.api import Realizer
from realizer.common.documents import Data
from realizer.errors import RealizerError, format_truncated_repr

_WORD_VARIABLES = ("$form", "$name", "$lemma", "$number", "$ordinal", "$date")
_DATE_FEATURES = ("date", "name", "weekday", "day", "month", "year")
_PERSON_GENDERS = ("feminine", "masculine")


@dataclass(frozen=True)
class Variable:
    """The variable `name`. With `is_name_list`, its value is a list of names."""

    name: str
    is_name_list: bool = False


@dataclass(frozen=True)
class Concatenation:
    """A string made of the literal and variable `segments`."""

    segments: tuple[str | Variable, ...]


class _Occurrence(NamedTuple):
    """The `feature` of `phrase`, whose value is the words of a slot, or contains them at `span`."""

    phrase: Features
    feature: str
    span: tuple[int, int] | None = None


def bind_slots(analysis: Analysis, slots: Mapping[str, str], realizer: Realizer) -> Features:
    """Return the plan of `analysis` with a `Variable` for each of `slots`, from names to words.

    Raises `RealizerError` if the words of a slot are not a value of the plan.
    """
    names_by_spelling = defaultdict(list)
    for name, words in slots.items():
        names_by_spelling[normalize_spelling(words)].append(name)
    merged = analyze_tree(analysis.source, realizer, names_by_spelling)
    if not merged.exact and merged.text != analysis.text:
        merged = analyze_tree(analysis.source, realizer)
    binder = _SlotBinder(merged, realizer)
    bindings: list[tuple[str, _Occurrence]] = []
    for spelling, names in names_by_spelling.items():
        occurrences = binder.find_occurrences(spelling)
        if not occurrences:
            raise RealizerError(
                f"slot '{names[0]}': {format_truncated_repr(slots[names[0]])} is not one word, "
                "noun, name, list of names, number or date of the plan."
            )
        if len(names) not in (1, len(occurrences)):
            raise RealizerError(
                f"slot '{names[-1]}': {len(names)} slots have the words "
                f"{format_truncated_repr(slots[names[-1]])}, whose count in the plan is "
                f"{len(occurrences)}. Give one slot for all occurrences, or one for each."
            )
        bindings += zip(names * (len(occurrences) // len(names)), occurrences, strict=True)
    binder.bind_occurrences(bindings)
    plan: Features = _restore_shorthand(merged.explicit_plan, merged.plan)
    return plan


class _SlotBinder:
    """Modifies the `explicit_plan` of `analysis` in place."""

    def __init__(self, analysis: Analysis, realizer: Realizer) -> None:
        self._analysis = analysis
        self._realizer = realizer
        self._mapping = load_mapping(realizer)
        self._word_features = realizer.view.get_feature_names("word") | {"count", "ordinal"}
        values = (parent[key] for parent, key in iterate_locations([analysis.explicit_plan]))
        self._phrases: list[Features] = sorted(
            (value for value in values if isinstance(value, dict)),
            key=lambda phrase: self._get_word(phrase).start,
        )

    def find_occurrences(self, spelling: str) -> list[_Occurrence]:
        """Return the values that are `spelling`, or else the names that contain it, in order."""
        return (
            list(self._find_phrases(spelling))
            or list(self._find_values(spelling))
            or list(self._find_substrings(spelling))
        )

    def bind_occurrences(self, bindings: list[tuple[str, _Occurrence]]) -> None:
        """Replace each occurrence of `bindings` with its variable. Raises `RealizerError`."""
        _validate_bindings(bindings)
        # These steps realize the plan, so they precede the first replacement.
        references = {}
        for name, (phrase, feature, span) in bindings:
            if feature == "noun" and not span:
                self._make_indefinite(phrase)
            if feature == "name" and not span:
                bound = [occurrence.phrase for _, occurrence in bindings]
                references[name, id(phrase)] = self._link_pronouns(phrase, name, bound)
        # A later span of a string is replaced first, so that the earlier offsets stay valid.
        for name, occurrence in sorted(bindings, key=lambda b: b[1].span or (), reverse=True):
            self._replace_value(name, occurrence)
            for phrase in references.get((name, id(occurrence.phrase)), ()):
                phrase["id"] = Variable(name)

    def _get_word(self, phrase: Features) -> Word:
        return self._analysis.phrase_words.get(id(phrase), self._analysis.tree)

    def _find_phrases(self, spelling: str) -> Iterator[_Occurrence]:
        """Yield each list of names, date and pronoun that is spelled `spelling`."""
        for phrase in self._phrases:
            word, head = self._get_word(phrase), next(iter(phrase), "")
            if word.members:
                start, end = word.members[0].start, word.members[-1].end
                is_name_list = isinstance(phrase[head], list) and all(
                    member.keys() == {"name"} for member in phrase[head]
                )
                if (
                    is_name_list
                    and normalize_spelling(word.tokens.get_text(start, end)) == spelling
                ):
                    yield _Occurrence(phrase, head)
            elif word.upos == "DATE" and normalize_spelling(word.form) == spelling:
                yield _Occurrence(phrase, "date")
            elif head == "pronoun" and normalize_spelling(word.form) == spelling:
                yield _Occurrence(phrase, head)

    def _find_values(self, spelling: str) -> Iterator[_Occurrence]:
        values = []
        for word in self._analysis.tree.walk():
            if self._is_spelled(word, spelling):
                for variable in _WORD_VARIABLES:
                    with suppress(UndefinedVariableError):
                        values.append(substitute_variables(variable, word, self._mapping))
        for phrase in self._phrases:
            for feature, value in phrase.items():
                if feature in self._word_features and value in values:
                    yield _Occurrence(phrase, feature)

    def _is_spelled(self, word: Word, spelling: str) -> bool:
        spellings = [word.form, word.lemma]
        if word.upos == "NUM":
            number = parse_number(replace(word, form=spelling, lemma=spelling), self._mapping)
            if number is not None and number == parse_number(word, self._mapping):
                return True
            # The phrase includes the unit or currency.
            spellings.append(word.tokens.get_text(*word.get_span(with_marker=False)))
        return spelling in map(normalize_spelling, spellings)

    def _find_substrings(self, spelling: str) -> Iterator[_Occurrence]:
        pattern = re.compile(rf"(?<!\w){re.escape(spelling)}(?!\w)", re.IGNORECASE)
        for phrase in self._phrases:
            for feature in [key for key in ("name", "noun") if key in phrase]:
                for match in pattern.finditer(phrase[feature]):
                    yield _Occurrence(phrase, feature, match.span())

    def _try_updates(self, updates: list[tuple[Features, Features]]) -> bool:
        """Give each phrase of `updates` its new features, unless that changes the plan's text."""
        originals = [(phrase, dict(phrase)) for phrase, _ in updates]
        _replace_features(updates)
        if has_text(self._analysis.explicit_plan, self._analysis.text, self._realizer):
            return True
        _replace_features(originals)
        return False

    def _make_indefinite(self, phrase: Features) -> None:
        """Make a bare mass noun indefinite, so that a count noun in its slot gets an article."""
        if phrase.get("determiner") == "none":
            features = {key: value for key, value in phrase.items() if key != "determiner"}
            self._try_updates([(phrase, features | {"definite": False})])

    def _link_pronouns(self, person: Features, name: str, bound: list[Features]) -> list[Features]:
        """Make each pronoun whose only antecedent is `person` a reference to the `id` `name`.

        Returns `person` and the references, or [] if there are none. `bound` phrases are skipped.
        """
        antecedents, references = [], []
        for phrase in self._phrases:
            if "name" in phrase or self._is_human_noun(phrase):
                antecedents.append(phrase)
            is_unambiguous = len(antecedents) == 1 and antecedents[0] is person
            if is_unambiguous and "pronoun" in phrase and not any(phrase is b for b in bound):
                features = {key: value for key, value in phrase.items() if key != "pronoun"}
                reference = {"id": name, **features}
                for gender in [person["gender"]] if "gender" in person else _PERSON_GENDERS:
                    antecedent = person | {"id": name, "gender": gender}
                    if self._try_updates([(person, antecedent), (phrase, reference)]):
                        references.append(phrase)
                        break
        return [person, *references] if references else []

    def _is_human_noun(self, phrase: Features) -> bool:
        get_feature = self._realizer.view.get_word_feature
        return "noun" in phrase and bool(get_feature("noun", phrase["noun"], "human"))

    def _replace_value(self, name: str, occurrence: _Occurrence) -> None:
        phrase, feature, span = occurrence
        value = phrase.get(feature)
        if span:
            text, *segments = value.segments if isinstance(value, Concatenation) else (value,)
            parts = (str(text)[: span[0]], Variable(name), str(text)[span[1] :], *segments)
            phrase[feature] = Concatenation(tuple(filter(None, parts)))
            return
        if feature == "date":
            features = {key: child for key, child in phrase.items() if key not in _DATE_FEATURES}
            _replace_features([(phrase, {"date": None, **features})])
        phrase[feature] = Variable(name, is_name_list=isinstance(value, list))
        if feature in ("noun", "name"):
            for dependent in phrase.keys() & self._mapping.settings["word_features"]:
                phrase[dependent] = Variable(f"{name}_{dependent}")
        elif feature in ("count", "value"):
            phrase.pop("number", None)  # the variable's value determines it


def _validate_bindings(bindings: list[tuple[str, _Occurrence]]) -> None:
    """Raise `RealizerError` if two of `bindings` replace the same words."""
    for (name, occurrence), (other_name, other) in permutations(bindings, 2):
        if _contains_words(occurrence, other):
            raise RealizerError(f"slot '{other_name}': another slot has its words, '{name}'.")


def _contains_words(outer: _Occurrence, inner: _Occurrence) -> bool:
    if outer.phrase is not inner.phrase:
        members = outer.phrase.get(outer.feature)
        return isinstance(members, list) and any(member is inner.phrase for member in members)
    if outer.feature != inner.feature:
        return outer.feature == "date" and inner.feature in _DATE_FEATURES
    return not outer.span or bool(inner.span and outer.span[0] <= inner.span[0] < outer.span[1])


def _replace_features(updates: list[tuple[Features, Features]]) -> None:
    for phrase, features in updates:
        phrase.clear()
        phrase.update(features)


def _restore_shorthand(bound: Data, abbreviated: Data) -> Data:
    """Return `bound` with the bare values of `abbreviated`, except for phrases with a variable."""
    values = (parent[key] for parent, key in iterate_locations([bound]))
    if not any(isinstance(value, Variable | Concatenation) for value in values):
        return deepcopy(abbreviated)
    if isinstance(bound, dict) and isinstance(abbreviated, dict):
        return {
            key: _restore_shorthand(value, abbreviated.get(key, value))
            for key, value in bound.items()
        }
    if isinstance(bound, list):
        return list(map(_restore_shorthand, bound, abbreviated, strict=True))
    return bound
