"""Builds one candidate plan for a rewritten tree, given a decision for each choice."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from realizer.analysis.mapping import AnalysisMapping, Rule
from realizer.analysis.variables import (
    MEMBERS,
    PHRASE,
    ROLE,
    UndefinedVariableError,
    substitute_variables,
)
from realizer.analysis.words import Word
from realizer.common.documents import Data
from realizer.errors import RealizerError, format_truncated_repr

type Features = dict[str, Data]
type Decisions = Mapping[Choice, int]

_ADJUNCT, _CLAUSE, _EXTENDS, _FRONT, _LEXICON = "adjunct", "clause", "extends", "front", "$lexicon"


class AnalysisError(RealizerError):
    """A sentence has no plan. `word` is the form, and `construction` its relation and tags."""

    word = construction = ""


def describe_construction(word: Word) -> str:
    """Return the tag and relation of `word` with the tag of its head: "ADV as advmod of NOUN"."""
    has_head = word.head and word.head.upos
    return f"{word.upos} as {word.relation}" + (
        f" of {word.head.upos}" if word.head and has_head else ""
    )


def build_analysis_error(word: Word, reason: str) -> AnalysisError:
    """Return the error that names `word`, its construction and `reason`."""
    construction = describe_construction(word)
    form = format_truncated_repr(word.form)
    error = AnalysisError(f"no plan for {form} ({construction}): {reason}")
    error.word, error.construction = word.form, construction
    return error


class Choice(NamedTuple):
    """The selection of one option of `rule` for `word`."""

    word: Word
    rule: Rule


@dataclass
class Candidate:
    """A `plan`, the option count of each of its `choices`, and its phrases' `words` by `id`."""

    plan: Features = field(default_factory=dict)
    choices: dict[Choice, int] = field(default_factory=dict)
    words: dict[int, Word] = field(default_factory=dict)


@dataclass
class _Phrase:
    features: Features
    category: str
    extraction: str = ""  # the feature of the enclosing clause that gets `extraction_path`
    extraction_path: tuple[str, ...] = ()
    last_role_index: int = -1  # in `role_order`, of the `trailing` circumstances


class PlanBuilder:
    """Builds the candidates for the tree `root` with the rules of `mapping`."""

    def __init__(self, root: Word, mapping: AnalysisMapping) -> None:
        self._root = root
        self._mapping = mapping
        self._find_options = cache(self._match_rules)
        self._decisions: Decisions = {}
        self._candidate = Candidate()

    def build_candidate(self, decisions: Decisions) -> Candidate:
        """Return the candidate for `decisions`, which default to each choice's first option.

        Raises `AnalysisError` if no rule maps a word.
        """
        self._decisions, self._candidate = decisions, Candidate()
        self._candidate.plan = self._build_phrase(self._root).features
        return self._candidate

    def _match_rules(
        self, section: str, word: Word, category: str
    ) -> list[tuple[Rule, list[Features]]]:
        """Return every matching rule of `features`, or another section's first, with options."""
        matches = []
        for rule in self._mapping.find_rules(section, word, category):
            if options := list(self._expand_options(rule, word)):
                matches.append((rule, options))
                if section != "features":
                    break
        return matches

    def _expand_options(self, rule: Rule, word: Word) -> Iterator[Features]:
        seen = []
        for template in rule.options:
            with suppress(UndefinedVariableError):
                option = substitute_variables(template, word, self._mapping)
                if option in seen:
                    continue
                seen.append(option)
                if ROLE not in option:
                    yield option
                    continue
                for role in self._find_roles(word):
                    yield {
                        role if name == ROLE else name: role if value == ROLE else value
                        for name, value in option.items()
                    }

    def _find_roles(self, word: Word) -> list[str]:
        marked_roles = self._mapping.find_marked_roles(word)
        options = [
            role for rule in self._mapping.find_rules("roles", word) for role in rule.options
        ]
        groups = (marked_roles if role == _LEXICON else [role] for role in options)
        return list(dict.fromkeys(role for group in groups for role in group))

    def _choose_option(self, word: Word, rule: Rule, options: list[Features]) -> Features:
        if len(options) == 1:
            return options[0]
        choice = Choice(word, rule)
        self._candidate.choices[choice] = len(options)
        return options[min(self._decisions.get(choice, 0), len(options) - 1)]

    def _build_phrase(self, word: Word) -> _Phrase:
        phrase = self._build_head(word)
        self._candidate.words[id(phrase.features)] = word
        for dependent in word.dependents:
            self._add_dependent(phrase, dependent)
        for rule, options in self._find_options("features", word, phrase.category):
            if options := [option for option in options if self._is_compatible(phrase, option)]:
                for name, value in self._choose_option(word, rule, options).items():
                    self._set_feature(phrase, name, value)
        if phrase.category == _CLAUSE and phrase.extraction_path:
            phrase.features[phrase.extraction] = ".".join(phrase.extraction_path)
            phrase.extraction = ""
        return phrase

    def _build_head(self, word: Word) -> _Phrase:
        if not (matches := self._find_options("heads", word, "")):
            raise build_analysis_error(word, "no rule maps it to a phrase.")
        rule, options = matches[0]
        features = dict(self._choose_option(word, rule, options))
        categories = self._mapping.settings["categories"]
        category = next((categories[name] for name in features if name in categories), "np")
        category = rule.settings.get("category", category)
        for name, value in features.items():
            if value == MEMBERS:
                members = [self._build_phrase(member) for member in word.members]
                features[name] = [member.features for member in members]
                category = members[0].category
        return _Phrase(features, category, rule.settings.get("extract", ""))

    def _add_dependent(self, phrase: _Phrase, word: Word) -> None:
        if not (matches := self._find_options("dependents", word, phrase.category)):
            raise build_analysis_error(word, "no rule maps it to a feature.")
        rule, options = matches[0]
        ordered = (self._preserve_order(phrase, option, word) for option in options)
        if not (options := [option for option in ordered if self._is_compatible(phrase, option)]):
            raise build_analysis_error(word, "another word has its feature.")
        option = self._choose_option(word, rule, options)
        for name, value in option.items():
            if _is_phrase(value):
                self._attach_phrase(phrase, name, word, value)
                if _FRONT not in option and self._is_trailing(name, word):
                    order = self._mapping.role_order
                    phrase.last_role_index = order.index(name) if name in order else len(order)
            else:
                self._set_feature(phrase, name, value)

    def _is_trailing(self, role: str, word: Word) -> bool:
        is_circumstance = role == _ADJUNCT or role in self._mapping.role_order
        return is_circumstance and self._mapping.is_trailing(word)

    def _preserve_order(self, phrase: _Phrase, option: Features, word: Word) -> Features:
        """Return `option` as an adjunct if its role is taken, or would be realized too early."""
        order = self._mapping.role_order
        role = next(iter(option), "")
        if role == _ADJUNCT or role not in order or option != {role: PHRASE}:
            return option
        is_late = order.index(role) < phrase.last_role_index and self._mapping.is_trailing(word)
        if role in phrase.features or is_late:
            return {_ADJUNCT: {_EXTENDS: PHRASE, "as": role}}
        return option

    def _attach_phrase(self, parent: _Phrase, role: str, word: Word, template: Data) -> None:
        child = self._build_phrase(word)
        if isinstance(template, dict):
            child.features |= {name: value for name, value in template.items() if name != _EXTENDS}
        if child.extraction:
            parent.extraction = child.extraction
            parent.extraction_path = (role, *child.extraction_path)
        if child.features:
            self._set_feature(parent, role, child.features)

    def _is_compatible(self, phrase: _Phrase, option: Features) -> bool:
        return all(
            name in self._mapping.repeatable_features or phrase.features.get(name, value) == value
            for name, value in option.items()
        )

    def _set_feature(self, phrase: _Phrase, name: str, value: Data) -> None:
        value = (
            dict(value)
            if isinstance(value, dict) and id(value) not in self._candidate.words
            else value
        )
        if name in self._mapping.repeatable_features and name in phrase.features:
            previous = phrase.features[name]
            value = [*previous, value] if isinstance(previous, list) else [previous, value]
        phrase.features[name] = value


def _is_phrase(value: Data) -> bool:
    return bool(value == PHRASE or (isinstance(value, dict) and _EXTENDS in value))
