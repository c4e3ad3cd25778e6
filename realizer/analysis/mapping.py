"""Loads and validates a grammar's `analysis` resource."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary, proxy

from realizer.analysis.conditions import ConditionCompiler, Predicate
from realizer.analysis.words import Word
from realizer.api import Realizer
from realizer.common.documents import Data, Document
from realizer.errors import GrammarError, RealizerError, format_suggestion

RESOURCE_NAME = "analysis"
_INHERITED = "inherited"
_ACTIONS = ("merge", "promote", "lift", "lower", "copy", "relabel", "delete")
_RULE_KEYS = frozendict(
    rewrites=("if", "do", "as", "take", "set", "replace", "across"),
    heads=("if", "try", "category", "extract"),
    dependents=("in", "if", "try"),
    features=("in", "if", "try"),
    roles=("if", "try"),
)
_TABLE_KEYS = ("conditions", "categories", "tables")
_LIST_KEYS = ("optional", "role_order", "word_features", "capitalized_tags")
_STRING_KEYS = ("resource", "parser_model", "decimal_mark")
_KEY_TYPES: frozendict[str, type] = frozendict(
    dict.fromkeys((*_RULE_KEYS, *_LIST_KEYS), list)
    | dict.fromkeys(_TABLE_KEYS, dict)
    | dict.fromkeys(_STRING_KEYS, str)
)
_SPELLED_NUMBERS = (*range(30), *range(30, 101, 10))
_mappings: WeakKeyDictionary[Realizer, AnalysisMapping] = WeakKeyDictionary()


@dataclass(eq=False, frozen=True)
class Rule:
    """A rule with the `settings` of its YAML. `options` is its `try`, in order of preference."""

    matches: Predicate
    takes: Predicate
    categories: tuple[str, ...]
    options: list[Data]
    settings: dict[str, Data]


class AnalysisMapping:
    """The merged `analysis` resources of `realizer`. Raises `GrammarError` if one is invalid."""

    def __init__(self, realizer: Realizer) -> None:
        self._realizer = proxy(realizer)  # A strong reference would keep the cache's key alive.
        view = realizer.view
        documents = view.load_resource(RESOURCE_NAME)
        if not documents:
            raise GrammarError(f"this grammar has no resource '{RESOURCE_NAME}'.")
        self.settings: dict[str, Data] = {key: {} for key in _TABLE_KEYS}
        for document in documents:
            self._merge_settings(document)
        compiler = ConditionCompiler(view, self.settings["conditions"])
        self.rules: dict[str, list[Rule]] = {section: [] for section in _RULE_KEYS}
        for document in documents:
            for section, inherited in self.rules.items():
                self.rules[section] = list(_compile_rules(document, section, compiler, inherited))
        self.is_trailing = compiler.compile_condition("trailing")
        self.is_shared = compiler.compile_condition("shared")
        self.repeatable_features = view.get_repeatable_feature_names()
        self.role_order: list[str] = self.settings["role_order"]
        self._roles_by_marker: dict[str, list[str]] = {}
        for role in self.role_order:
            entry = view.get_entry("role", role) or {}
            for marker in {entry.get("preposition"), entry.get("conjunction")} - {None}:
                self._roles_by_marker.setdefault(str(marker), []).append(role)
        self.ordinals = {
            str(ordinal): value
            for value in _SPELLED_NUMBERS
            if (ordinal := view.get_word_feature("number", str(value), "ordinal"))
        }

    @cached_property
    def cardinals(self) -> dict[str, int]:
        """The values of the number words, as the grammar spells them."""
        cardinals = {}
        for value in _SPELLED_NUMBERS:
            try:
                cardinals[self._realizer.realize({"value": value, "digits": False})] = value
            except RealizerError:
                continue
        return cardinals

    def find_marked_roles(self, word: Word) -> list[str]:
        """Return the roles that the marker of `word` expresses, by the lexicon's `role` table."""
        return self._roles_by_marker.get(word.get_marker(), [])

    def find_rules(self, section: str, word: Word, category: str = "") -> Iterator[Rule]:
        """Yield the rules of `section` that match `word` in a phrase of `category`."""
        for rule in self.rules[section]:
            if (not rule.categories or category in rule.categories) and rule.matches(word):
                yield rule

    def _merge_settings(self, document: Document) -> None:
        for key, value in document.data.items():
            if key not in _KEY_TYPES:
                cause = f"unknown key.{format_suggestion(str(key), _KEY_TYPES)}"
                raise GrammarError(cause, (key,), document.locate_path((key,)))
            if not isinstance(document.data[key], _KEY_TYPES[key]):
                cause = f"expected a {_KEY_TYPES[key].__name__}."
                raise GrammarError(cause, (key,), document.locate_path((key,)))
            if key == "optional":
                self.settings[key] = self.settings.get(key, []) + value
                continue
            self.settings[key] = self.settings[key] | value if key in _TABLE_KEYS else value


def load_mapping(realizer: Realizer) -> AnalysisMapping:
    """Return the cached mapping of `realizer`. Raises `GrammarError` if it has no valid one."""
    if realizer not in _mappings:
        _mappings[realizer] = AnalysisMapping(realizer)
    return _mappings[realizer]


def _compile_rules(
    document: Document, section: str, compiler: ConditionCompiler, inherited: list[Rule]
) -> Iterator[Rule]:
    """Yield the rules of `section`, with the base grammar's `inherited` rules at their index."""
    entries = document.data.get(section, [])
    # By default a grammar's rules take precedence over those of its base, whose rewrites run first.
    is_implicit = _INHERITED not in entries
    if is_implicit and section == "rewrites":
        yield from inherited
    for index, settings in enumerate(entries):
        if settings == _INHERITED:
            yield from inherited
            continue
        try:
            _validate_rule(section, settings)
            yield Rule(
                compiler.compile_condition(settings.get("if", {})),
                compiler.compile_condition(settings.get("take", {})),
                tuple(_as_list(settings.get("in", []))),
                _as_list(settings.get("try", [])),
                settings,
            )
        except (ValueError, re.PatternError) as error:
            path = (section, index)
            raise GrammarError(str(error), path, document.locate_path(path)) from None
    if is_implicit and section != "rewrites":
        yield from inherited


def _validate_rule(section: str, settings: Data) -> None:
    if not isinstance(settings, dict):
        raise ValueError("a rule is a mapping.")
    for key in settings.keys() - _RULE_KEYS[section]:
        raise ValueError(f"unknown key '{key}'.{format_suggestion(str(key), _RULE_KEYS[section])}")
    if section == "rewrites":
        if settings.get("do", "relabel") not in _ACTIONS:
            raise ValueError(f"'do' must be one of {', '.join(_ACTIONS)}.")
        _validate_rewrite_values(settings)
        return
    option_type = str if section == "roles" else dict
    if not all(isinstance(option, option_type) for option in _as_list(settings.get("try"))):
        raise ValueError(f"'try' must be a {option_type.__name__}, or a list of them.")


def _validate_rewrite_values(settings: dict[str, Data]) -> None:
    if not isinstance(settings.get("as", ""), str):
        raise ValueError("'as' must be the name of a relation.")
    if not isinstance(settings.get("across", []), list):
        raise ValueError("'across' must be a list of tokens.")
    for key in ("set", "replace"):
        table = settings.get(key, {})
        if not isinstance(table, dict) or not all(
            isinstance(text, str) for item in table.items() for text in item
        ):
            raise ValueError(f"'{key}' must map strings to strings. Quote numbers and booleans.")
    for pattern, replacement in settings.get("replace", {}).items():
        re.sub(pattern, replacement, "")  # raises `re.PatternError` if either is invalid


def _as_list(value: Data) -> list[Data]:
    return value if isinstance(value, list) else [value]
