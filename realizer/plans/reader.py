"""Reading a plan into a feature structure, validated against the grammar's declarations."""

from collections.abc import Container
from typing import NamedTuple

from realizer.errors import LimitError, PlanPath, format_path
from realizer.grammar.compiled import PLAN, Feature
from realizer.plans.origins import get_plan_path
from realizer.plans.shape import EXPANDED
from realizer.plans.validation_errors import (
    build_plan_error,
    build_value_error,
    describe_invalid_filler,
    describe_unknown_feature,
)
from realizer.plans.vocabulary import CategorySchema, RoleSchema, Vocabulary
from realizer.unification.opaque import Slot, evaluate_query
from realizer.unification.structures import CATEGORY, ORIGIN, Node, Origin, Value

MAX_PHRASE_COUNT = 500_000


class PlanReference(NamedTuple):
    """An identity, a path or an atom: `feature` has `value` in the phrase `origin`.

    `owner` is the phrase in which the plan gives it, which is a list's if the feature is shared.
    """

    origin: Origin
    feature: Feature
    value: Value
    owner: Origin


class SharedValue(NamedTuple):
    """The value of a feature beside the list `owner`, which applies to each member."""

    value: Value
    owner: Origin


type SharedValues = dict[str, SharedValue]
_NO_SHARED_VALUES: SharedValues = {}
_NO_NAMES: Container[str] = ()


class PlanReader:
    """Reads one plan with `part_count` parts, and lists its content and its references.

    `tracked_values` are the non-default values of closed features, which a rule must read.
    """

    def __init__(self, vocabulary: Vocabulary, part_count: int) -> None:
        self.vocabulary = vocabulary
        self.phrase_origins: list[Origin] = []
        self.word_origins: list[Origin] = []
        self.mentions: list[PlanReference] = []
        self.paths: list[PlanReference] = []
        self.tracked_values: list[PlanReference] = []
        # Shared features are read once for each member, so nested lists can multiply them.
        self.max_phrase_count = min(MAX_PHRASE_COUNT, 20_000 + 20 * part_count)

    def read_plan(self, plan: Value) -> Node:
        """Return the structure for `plan`, whose texts are slots. Raises `PlanError`."""
        return self._read_phrase(plan, self.vocabulary.roles[PLAN], None, (), _NO_SHARED_VALUES)

    def _read_phrase(
        self,
        source: Value,
        role: RoleSchema,
        parent: Origin | None,
        keys: PlanPath,
        shared: SharedValues,
    ) -> Node:
        node: Node = {}
        origin = node[ORIGIN] = Origin(parent, keys, node, source)
        self.phrase_origins.append(origin)
        mapping = source if type(source) is dict else _expand_shorthand(source, role, origin)
        if shared:
            mapping, shared = self._merge_shared_values(mapping, shared, role, origin)
        if EXPANDED in mapping:
            mapping, category, unnamed = self._apply_updates(mapping, role)
        else:
            category, unnamed = role.select_category(mapping), _NO_NAMES
        node[CATEGORY] = category.name
        if category.has_members:
            mapping = self._read_members(mapping, shared, category, role, origin)
        atoms, features, defaults = category.atoms, category.features, category.defaults
        for name, value in mapping.items():
            if name in atoms and type(value) in (str, bool) and value in atoms[name]:
                node[name] = atom = atoms[name][value]
                if name in defaults and atom != defaults[name]:
                    owner = shared[name].owner if name in shared else origin
                    self.tracked_values.append(PlanReference(origin, features[name], atom, owner))
                continue
            owner = shared[name].owner if name in shared else origin
            if name not in features:
                cause = describe_unknown_feature(name, mapping, role, self.vocabulary)
                raise build_plan_error(owner, (name,), cause)
            feature = features[name]
            kind = feature.kind
            if kind == "word" and type(value) is Slot:
                if value.kind not in self.vocabulary.accepted_kinds[feature.of]:
                    raise build_value_error(owner, feature, value, self.vocabulary)
                node[name] = value
                word_keys = () if value is source or name in unnamed else (name,)
                value.origin = Origin(owner, word_keys, node, value, name)
                self.word_origins.append(value.origin)
            elif value is None and feature.nullable:
                continue
            elif kind == "phrase":
                filler = self.vocabulary.roles[feature.of]
                if not feature.many:
                    node[name] = self._read_phrase(value, filler, owner, (name,), _NO_SHARED_VALUES)
                elif phrases := self._read_list(value, filler, owner, feature, _NO_SHARED_VALUES):
                    node[name] = phrases
            elif kind == "identity" and type(value) is Slot:
                self.mentions.append(PlanReference(origin, feature, value, owner))
            elif kind == "path":
                self.paths.append(PlanReference(origin, feature, value, owner))
                if name in defaults:
                    self.tracked_values.append(self.paths[-1])
            else:
                raise build_value_error(owner, feature, value, self.vocabulary)
        return node

    def _apply_updates(
        self, mapping: Node, role: RoleSchema
    ) -> tuple[Node, CategorySchema, Container[str]]:
        """Return the expanded `mapping` as updated, its schema, and the names that are new."""
        updates = mapping[EXPANDED]
        merged = mapping | updates
        del merged[EXPANDED]
        category = role.select_category(merged)
        schema = self.vocabulary.get_expanded_schema(category.name, tuple(updates))
        remaining = {n: v for n, v in merged.items() if v is not None or n not in updates}
        return remaining, schema, updates.keys() - mapping.keys()

    def _read_list(
        self, source: Value, role: RoleSchema, owner: Origin, feature: Feature, shared: SharedValues
    ) -> tuple[Node, ...]:
        if type(source) is not list:
            return (self._read_phrase(source, role, owner, (feature.name,), shared),)
        nodes = [
            self._read_phrase(member, role, owner, (feature.name, index), shared)
            for index, member in enumerate(source)
            if member is not None or not feature.nullable
        ]
        return tuple(nodes)

    def _read_members(
        self,
        mapping: Node,
        shared: SharedValues,
        category: CategorySchema,
        role: RoleSchema,
        origin: Origin,
    ) -> Node:
        """Read the members, each with the features that `category` lacks. Return the others."""
        own = {name: value for name, value in mapping.items() if name in category.features}
        inherited = {
            name: shared.get(name) or SharedValue(value, origin)
            for name, value in mapping.items()
            if name not in own
        }
        name, *others = [name for name in own if category.features[name].kind == "members"]
        if others:
            cause = f"'{name}' and '{others[0]}' cannot head one phrase. Put one list in the other."
            raise build_plan_error(origin, (others[0],), cause)
        feature, members = category.features[name], own.pop(name)
        if type(members) is not list:
            raise build_value_error(origin, feature, members, self.vocabulary)
        if not members:
            cause = "the list is empty, so there is nothing to say."
            raise build_plan_error(origin, (name,), cause)
        nodes = self._read_list(members, role, origin, feature, inherited)
        origin.node[name] = origin.node[feature.of] = nodes
        return own

    def _merge_shared_values(
        self, mapping: Node, shared: SharedValues, role: RoleSchema, origin: Origin
    ) -> tuple[Node, SharedValues]:
        """Return `mapping` with the `shared` values, and those that it does not give itself."""
        if len(self.phrase_origins) > (limit := self.max_phrase_count):
            cause = f"the features beside the lists multiply to over {limit:,} phrases."
            raise LimitError(cause, get_plan_path(origin))
        merged = {name: entry.value for name, entry in shared.items()} | mapping
        features = role.select_category(merged).features
        for name in [name for name in mapping if name in shared]:
            own_value, (shared_value, owner) = mapping[name], shared[name]
            if name in features and features[name].many:
                merged[name] = _ensure_list(shared_value) + _ensure_list(own_value)
            elif own_value is None and name in features and features[name].nullable:
                merged[name] = shared_value
            elif shared_value is not None and own_value != shared_value:
                path = format_path((*get_plan_path(owner), name))
                cause = f"this contradicts '{path}', which holds for each member of the list."
                raise build_plan_error(origin, (name,), cause)
        return merged, {name: entry for name, entry in shared.items() if name not in mapping}


def _expand_shorthand(value: Value, role: RoleSchema, origin: Origin) -> Node:
    query = role.shorthand_queries.get(value.kind) if type(value) is Slot else None
    if not query or not (head := evaluate_query(value, query)):
        raise build_plan_error(origin, (), describe_invalid_filler(value, role))
    return {head: value}


def _ensure_list(value: Value) -> list[Value]:
    return value if type(value) is list else [value]
