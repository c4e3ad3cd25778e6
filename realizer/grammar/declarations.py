"""Parses the declarations of types, categories and features."""

import re

from realizer.common.config_nodes import ConfigNode, NodeMapping
from realizer.grammar import shadowing
from realizer.grammar.base_patterns import INHERITED
from realizer.grammar.compiled import (
    ATOMIC_KINDS,
    BOOLEAN,
    CLOSED_KINDS,
    NO_DEFAULT,
    Category,
    Feature,
)
from realizer.grammar.conditions import ConditionParser
from realizer.grammar.definitions import Definitions
from realizer.grammar.fillers import FillerParser
from realizer.unification.constraints import LIST_ROOTS, ROOT, SELF
from realizer.unification.hierarchy import Hierarchy
from realizer.unification.structures import CATEGORY, LIST_ENDS

KEYWORDS = (
    *("if", "unless", "cases", "choose", "optional", "default", "require", "use", "order"),
    *("each", "wait", "afterwards", "refuse", "omit", "append", "constituents", "example"),
)
_RESERVED_NAMES = {*KEYWORDS, "not", "either", SELF, ROOT, CATEGORY, *LIST_ROOTS, *LIST_ENDS}
_FEATURE_KINDS = ("values", "word", "phrase", "members", "path", "identity")
_FEATURE_FLAGS = ("many", "nullable", "local", "preference")


class Declarations:
    """The declarations in `definitions`. Errors are added to `definitions.errors`.

    Attributes:
        nodes: The unparsed definition of each category.
        aliases: The keys of the shadowed definitions, which plans cannot use.
        features: Every declaration of each feature name, across all categories.
    """

    def __init__(self, definitions: Definitions, conditions: ConditionParser) -> None:
        self.definitions = definitions
        self.conditions = conditions
        self.errors = definitions.errors
        self.names = definitions.names
        self.aliases = {item.alias for item in self.names.shadowings}
        self.nodes = definitions.sections["categories"]
        self.parents: dict[str, str] = {}
        self.hierarchy = self._build_hierarchy()
        self.features: dict[str, list[Feature]] = {}
        self._own_features: dict[str, dict[str, Feature]] = {}
        for name in self.nodes:
            for ancestor in reversed(self.get_ancestors(name)):
                if ancestor not in self._own_features:
                    self._own_features[ancestor] = self._parse_own_features(ancestor)
        self.categories = {name: self._parse_category(name) for name in self.nodes}
        parser = FillerParser(
            definitions, conditions, self.hierarchy, self.categories, self.features
        )
        self.fillers = parser.parse_fillers()

    def _build_hierarchy(self) -> Hierarchy:
        subtypes: dict[str, list[str]] = {}
        for name, node in self.definitions.sections["types"].items():
            with self.errors.catch_errors():
                nodes = reversed(self.definitions.list_combined_nodes(node))
                subtypes[name] = list(dict.fromkeys(s for n in nodes for s in n.read_strings()))
        for name, fields in self.nodes.items():
            with self.errors.catch_errors():
                if "is" in fields:
                    self.parents[name] = self.read_category(fields["is"])
                    subtypes.setdefault(self.parents[name], []).append(name)
        hierarchy, first_seen = Hierarchy(subtypes), self.definitions.first_seen
        for name, cause in hierarchy.find_errors():
            node = first_seen.get(("types", name)) or first_seen["categories", name]
            self.errors.add_error(node.build_error(cause))
        return hierarchy

    def read_category(self, node: ConfigNode) -> str:
        """Return the key in `nodes` of the category that `node` names."""
        return self.names.resolve_node(shadowing.CATEGORY, node).read_choice("category", self.nodes)

    def get_ancestors(self, category: str) -> list[str]:
        """Return `category` and its ancestors, nearest first."""
        names = [category]
        while names[-1] in self.parents and self.parents[names[-1]] not in names:
            names.append(self.parents[names[-1]])
        return names

    def _parse_own_features(self, category: str) -> dict[str, Feature]:
        features, ancestors = {}, self.get_ancestors(category)[:0:-1]
        inherited = {**self._own_features.get(ancestor, {}) for ancestor in ancestors}
        for group in ("internal", "features"):
            for name, node in self.nodes[category].get(group, {}).items():
                with self.errors.catch_errors():
                    public = group == "features" and name not in self.aliases
                    feature = self._parse_feature(name, node, public, inherited.get(name))
                    others = self.features.get(name, ())
                    if not all(_are_compatible(feature, other) for other in others):
                        cause = f"'{name}' is declared as another kind of feature elsewhere."
                        raise node.build_error(cause)
                    features[name] = feature
                    self.features.setdefault(name, []).append(feature)
        return features

    def _parse_feature(
        self, name: str, node: ConfigNode, public: bool, base: Feature | None
    ) -> Feature:
        """Parse the declaration `node`. `base` is that of the category's nearest ancestor."""
        if name in _RESERVED_NAMES or not re.fullmatch(r"\w[\w-]*", name):
            raise node.build_error(f"'{name}' cannot be the name of a feature.")
        allowed = (*_FEATURE_KINDS, *_FEATURE_FLAGS, "internal", "default", "doc")
        fields = node.read_mapping(allowed) if isinstance(node.value, dict) else {"values": node}
        kinds = [kind for kind in _FEATURE_KINDS if kind in fields]
        if len(kinds) != 1:
            raise node.build_error(f"a feature needs exactly one of: {', '.join(_FEATURE_KINDS)}.")
        if overridden_node := self.definitions.overridden.get(node):
            base = self._parse_feature(name, overridden_node, public, base)
        if kinds == ["values"] and INHERITED in fields["values"].read_strings():
            feature = self._extend_feature(name, fields["values"], base)._replace(public=public)
        else:
            kind, argument = self._parse_feature_type(kinds[0], fields[kinds[0]], public)
            feature = Feature(name, kind, argument, public)
            if base and base.kind in ATOMIC_KINDS and kind in ATOMIC_KINDS:
                default = base.default if base.default in (*feature.of, NO_DEFAULT) else None
                feature = feature._replace(default=default, preference=base.preference)
        return _apply_options(feature, fields)

    def _extend_feature(self, name: str, node: ConfigNode, base: Feature | None) -> Feature:
        """Return `base` with the values in `node`, where `inherited` stands for its own."""
        if not base or base.kind not in ATOMIC_KINDS:
            raise node.build_error(
                f"'{name}' has no values to inherit. Put it under 'override', in the category "
                "that declares it, or declare it in a subtype of that category."
            )
        values = tuple(
            dict.fromkeys(
                [
                    *(base.of if item == INHERITED else self.hierarchy.get_subtypes(item))
                    for item in node.read_strings()
                ]
            )
        )
        return base if values == base.of else base._replace(kind="values", of=values)

    def _parse_feature_type(self, key: str, node: ConfigNode, public: bool) -> tuple[str, object]:
        """Return the `kind` and `of` fields of the feature that is declared as `key: node`."""
        if key == "word":
            return key, self.conditions.read_word_class(node)
        if key == "phrase":
            known = {*self.definitions.sections["fillers"], *self.nodes}
            node = self.names.resolve_node(shadowing.FILLER, node)
            node = self.names.resolve_node(shadowing.CATEGORY, node)
            return key, node.read_choice("filler or category", known)
        if key == "path":
            return key, node.read_choice("kind of path", ("role", "route"))
        if key != "values":
            return key, self.names.resolve_node(shadowing.FEATURE, node).read_string()
        if node.value == "boolean":
            return "boolean", BOOLEAN
        if node.value == "any" and not public:
            return "any", None
        if not isinstance(node.value, list):
            name = node.read_choice("type", {*self.hierarchy.subtypes, "boolean"})
            return key, self.hierarchy.get_subtypes(name)[1:]
        names = node.read_strings()
        return key, tuple(atom for name in names for atom in self.hierarchy.get_subtypes(name))

    def _parse_category(self, name: str) -> Category:
        ancestors, fields = self.get_ancestors(name), self.nodes[name]
        features = {
            feature.name: feature
            for ancestor in reversed(ancestors)
            for feature in self._own_features[ancestor].values()
        }
        label, doc = f"'{name}'", ""
        heads: list[str] = []
        with self.errors.catch_errors():
            label_nodes = [self.nodes[ancestor].get("label") for ancestor in ancestors]
            label = next((node.read_string() for node in label_nodes if node), label)
            doc = fields["doc"].read_string() if "doc" in fields else ""
            public = [key for key, feature in features.items() if feature.public]
            if "heads" in fields:
                node = self.names.resolve_node(shadowing.FEATURE, fields["heads"])
                heads = node.read_choices("feature", [*public, *self.aliases])
                heads = [head for head in heads if head in public]
        return Category(name, label, tuple(heads), features, doc)


def _apply_options(feature: Feature, fields: NodeMapping) -> Feature:
    """Return `feature` with the flags, `default` and `doc` that are in `fields`."""
    many, nullable, local, preference = (
        fields[flag].read_boolean() if flag in fields else getattr(feature, flag)
        for flag in _FEATURE_FLAGS
    )
    feature = feature._replace(many=many, nullable=nullable, local=local, preference=preference)
    if preference and feature.kind not in CLOSED_KINDS:
        raise fields["preference"].build_error(
            "only a feature with 'values' or a 'path' can be a preference. "
            "Use 'omit' in a rule to leave out a word or a phrase."
        )
    if "internal" in fields and fields["internal"].read_boolean():
        feature = feature._replace(public=False)
    if node := fields.get("default"):
        if feature.kind not in ATOMIC_KINDS:
            raise node.build_error("only a feature with 'values' can have a default.")
        default = node.read_choice("value", (*feature.of, "none"))
        feature = feature._replace(default=default if default in feature.of else NO_DEFAULT)
    return feature._replace(doc=fields["doc"].read_string()) if "doc" in fields else feature


def _are_compatible(first: Feature, second: Feature) -> bool:
    """Whether two declarations can share a name, which alone decides shapes and word classes."""
    if "word" in (first.kind, second.kind):
        return (first.kind, first.of) == (second.kind, second.of)
    return (first.kind in CLOSED_KINDS) == (second.kind in CLOSED_KINDS)
