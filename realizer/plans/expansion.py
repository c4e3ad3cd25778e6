"""Applying a grammar's expansions: the functions that read several values of a phrase at once.

A rule sees each value as an opaque slot, so this happens before a plan is split. An expanded phrase
keeps its features and gains the key `EXPANDED`, under which the plan reader finds their updates.
Whether an expansion applies depends only on the shape and on shorthand queries, so a cache entry
never matches a plan that is still to be expanded.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cache, partial
from typing import NamedTuple

from realizer.common.expansions import EXPANSION_FUNCTIONS
from realizer.common.plans import Plan, PlanMapping
from realizer.errors import PlanError, PlanPath
from realizer.grammar.compiled import PLAN, CompiledGrammar, Expansion, ExpansionTrigger
from realizer.plans.shape import DECIMAL, EXPANDED, MAPPING, NUMBER, SENTINEL_BY_KIND
from realizer.plans.vocabulary import CategorySchema, RoleSchema, Vocabulary
lazy from realizer.common.scalars import format_scalar

type ExpansionFunction = Callable[[Mapping[str, Plan]], PlanMapping]


class _SharedFeatures(NamedTuple):
    """The `values` beside the enclosing lists, and the `paths` of the lists that have them."""

    values: PlanMapping
    paths: dict[str, PlanPath]


_NOTHING_SHARED = _SharedFeatures({}, {})


class PlanExpander:
    """Expands plans for `grammar`.

    Attributes:
        trigger_parts: A plan whose shape has none of these parts needs no expansion.
    """

    def __init__(self, grammar: CompiledGrammar, vocabulary: Vocabulary) -> None:
        self._roles = vocabulary.roles
        self._expansions: dict[str, list[Expansion]] = {}
        for expansion in grammar.expansions:
            for category in expansion.categories:
                self._expansions.setdefault(category, []).append(expansion)
        self._phrase_features = {
            f.name: f for f in grammar.get_features() if f.public and f.kind == "phrase"
        }
        self.trigger_parts = frozenset(_iterate_trigger_parts(grammar))

    def expand_plan(self, plan: Plan) -> Plan:
        """Return a copy of `plan` with its phrases expanded, or `plan` itself if none is.

        `plan` must have been split without error. Raises `PlanError` with a path in `plan`.
        """
        return self._expand_value(plan, self._roles[PLAN], (), _NOTHING_SHARED)

    def _expand_value(
        self, value: Plan, role: RoleSchema, path: PlanPath, shared: _SharedFeatures
    ) -> Plan:
        if type(value) is str:
            kind, text = "string", value
        elif isinstance(value, (dict, Mapping)):
            return self._expand_mapping(value, role, path, shared)
        elif isinstance(value, (list, tuple)) or getattr(value, "ndim", 0) == 1:
            originals = list(value)
            members = [
                self._expand_value(member, role, (*path, index), shared)
                for index, member in enumerate(originals)
            ]
            is_unchanged = all(new is old for new, old in zip(members, originals, strict=True))
            return value if is_unchanged else members
        elif value is None or type(value).__name__ in ("bool", "bool_"):
            return value
        else:
            kind, text = format_scalar(value)
        query = role.shorthand_queries.get(kind)
        if not query or not (head := query(text)):
            return value
        features = {**shared.values, head: value}
        category = role.select_category(features) if shared.values else role.category_by_head[head]
        if category.name not in self._expansions:
            return value
        updates = self._compute_updates(features, category, {}, path, shared)
        return value if updates is None else {EXPANDED: {head: value, **updates}}

    def _expand_mapping(
        self, mapping: Mapping[str, Plan], role: RoleSchema, path: PlanPath, shared: _SharedFeatures
    ) -> Plan:
        if EXPANDED in mapping:
            raise PlanError(f"{EXPANDED!r} cannot be the name of a feature.", path)
        features = mapping
        if shared.values:
            features = shared.values | {n: v for n, v in mapping.items() if v is not None}
        category = role.select_category(features)
        updates = None
        if category.name in self._expansions:
            updates = self._compute_updates(features, category, mapping, path, shared)
        result = mapping
        for name, value in mapping.items():
            feature = category.features.get(name)
            if feature is None and category.has_members:
                feature = self._phrase_features.get(name)
            if feature is None or feature.kind not in ("phrase", "members"):
                continue
            if updates and name in updates:
                value = updates[name]
            if feature.kind == "phrase":
                child_role, child_shared = self._roles[feature.of], _NOTHING_SHARED
            else:
                child_role, child_shared = role, _share_features(features, category, path, shared)
            expanded = self._expand_value(value, child_role, (*path, name), child_shared)
            if updates and name in updates:
                updates[name] = expanded
            elif expanded is not value:
                result = {**result, name: expanded}
        if updates is None:
            return result
        # A replaced value is not part of the shape, unless the reader compares it to a shared one.
        replaced = {name: None for name in updates if name in mapping and name not in shared.values}
        used = {name: v for name, v in updates.items() if v is not None or name in features}
        return {**result, **replaced, EXPANDED: used}

    def _compute_updates(
        self,
        features: Mapping[str, Plan],
        category: CategorySchema,
        mapping: Mapping[str, Plan],
        path: PlanPath,
        shared: _SharedFeatures,
    ) -> PlanMapping | None:
        """Return the updates of `features`, or None if no expansion of `category` applies.

        `mapping` has those of `features` that the plan gives at `path`.
        """
        updates = None
        for expansion in self._expansions[category.name]:
            for trigger in expansion.triggers:
                if trigger[0][0] in features and _matches_trigger(features, trigger):
                    break
            else:
                continue
            try:
                result = _call_expansion(expansion, features)
            except PlanError as error:
                name = str(error.path[0]) if error.path else ""
                if name not in mapping and name not in shared.paths:
                    error.path = path
                else:
                    error.path = (*(path if name in mapping else shared.paths[name]), *error.path)
                raise
            features, updates = {**features, **result}, {**(updates or {}), **result}
        return updates


def _call_expansion(expansion: Expansion, features: Mapping[str, Plan]) -> PlanMapping:
    """Return the updates of `features`. The function does not see those that shadow its own."""
    function = _load_function(expansion.call, expansion.arguments)
    if not expansion.aliases:
        return function(features)
    aliases = dict(expansion.aliases)
    updates = function({name: value for name, value in features.items() if name not in aliases})
    return {aliases.get(name, name): value for name, value in updates.items()}


@cache
def _load_function(name: str, arguments: tuple[tuple[str, str], ...]) -> ExpansionFunction:
    return partial(EXPANSION_FUNCTIONS[name], **dict(arguments))


def _matches_trigger(features: Mapping[str, Plan], trigger: ExpansionTrigger) -> bool:
    for name, condition in trigger:
        value = features.get(name)
        if value is None or (condition == "decimal" and not _has_decimal_point(value)):
            return False
    return True


def _has_decimal_point(value: Plan) -> bool:
    if type(value) is int or isinstance(value, (str, bool, dict, list)):
        return False
    try:
        kind, text = format_scalar(value)
    except PlanError:  # another type of container
        return False
    return kind == "number" and "." in text


def _share_features(
    features: Mapping[str, Plan], category: CategorySchema, path: PlanPath, shared: _SharedFeatures
) -> _SharedFeatures:
    """Return those of `features`, of the list of `category` at `path`, that its members get."""
    values = {name: value for name, value in features.items() if name not in category.features}
    return _SharedFeatures(values, {name: shared.paths.get(name, path) for name in values})


def _iterate_trigger_parts(grammar: CompiledGrammar) -> Iterator[Hashable]:
    """Yield, for each way to meet a trigger, a part that the plan's shape then contains."""
    yield EXPANDED
    names = set()
    for trigger in [*expansion.triggers for expansion in grammar.expansions]:
        if any(condition == "decimal" for _, condition in trigger):
            yield DECIMAL
        else:
            names.add(trigger[0][0])
    yield from names
    for role, filler in grammar.fillers.items():
        for kind, cases in filler.shorthand.items():
            if names.isdisjoint(case.head for case in cases):
                continue
            if kind == "string":  # which has no sentinel, so the feature name stands for it
                features = grammar.get_features()
                yield from (f.name for f in features if (f.kind, f.of) == ("phrase", role))
                yield from (MAPPING,) if role == PLAN else ()
            elif kind == "number":
                yield from (NUMBER, DECIMAL)
            else:
                kinds = ("date", "time", "datetime") if kind == "date" else (kind,)
                yield from (SENTINEL_BY_KIND[name] for name in kinds)
