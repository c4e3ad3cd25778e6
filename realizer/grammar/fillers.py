"""Parses the section `fillers`: the categories of a role, and the heads of its bare values."""

from collections.abc import Mapping

from realizer.common.config_nodes import ConfigNode, NodeMapping
from realizer.grammar import shadowing
from realizer.grammar.compiled import PLAN, Category, Feature, Filler, ShorthandHead
from realizer.grammar.conditions import ConditionParser
from realizer.grammar.definitions import Definitions
from realizer.unification.hierarchy import Hierarchy


class FillerParser:
    """Parses the fillers in `definitions`, and adds errors to `definitions.errors`.

    `features` has every declaration of each feature name in `categories`.
    """

    def __init__(
        self,
        definitions: Definitions,
        conditions: ConditionParser,
        hierarchy: Hierarchy,
        categories: Mapping[str, Category],
        features: Mapping[str, list[Feature]],
    ) -> None:
        self.definitions, self.names = definitions, definitions.names
        self.conditions, self.hierarchy = conditions, hierarchy
        self.categories, self.features = categories, features

    def parse_fillers(self) -> dict[str, Filler]:
        """Return the declared fillers, and one for each category and for the plan."""
        fillers = {name: self._build_default_filler([name]) for name in self.categories}
        fillers[PLAN] = self._build_default_filler(list(self.categories))
        for name, fields in self.definitions.sections["fillers"].items():
            with self.definitions.errors.catch_errors():
                if "categories" not in fields:
                    node = self.definitions.first_seen["fillers", name]
                    raise node.build_error(f"the filler '{name}' needs the key 'categories'.")
                fillers[name] = self._parse_filler(name, fields)
        return fillers

    def _build_default_filler(self, categories: list[str]) -> Filler:
        """Allow `categories` and their subtypes. A bare string expands to the first word head."""
        names = dict.fromkeys(
            subtype for name in categories for subtype in self.hierarchy.get_subtypes(name)
        )
        filler = Filler(tuple(name for name in names if name in self.categories), {})
        if heads := self._get_word_heads(filler):
            filler.shorthand["string"] = (ShorthandHead(heads[0], None),)
        for head in heads:
            if "duration" in self.conditions.words[self.features[head][0].of].accepts:
                filler.shorthand.setdefault("duration", (ShorthandHead(head, None),))
        return filler

    def _get_word_heads(self, filler: Filler) -> list[str]:
        return [
            head
            for name in filler.categories
            for head in self.categories[name].heads
            if self.categories[name].features[head].kind == "word"
        ]

    def _parse_filler(self, name: str, fields: NodeMapping) -> Filler:
        node = self.names.resolve_node(shadowing.CATEGORY, fields["categories"])
        categories = node.read_choices("category", self.categories)
        filler = self._build_default_filler(categories)
        heads = self._get_word_heads(filler)
        for value_type in ("string", "number", "date"):
            if value_type in fields:
                items = self._parse_shorthands((name,), value_type, heads)
                filler.shorthand[value_type] = tuple(item for item in items if item.head in heads)
        return filler

    def _parse_shorthands(
        self, names: tuple[str, ...], value_type: str, heads: list[str]
    ) -> list[ShorthandHead]:
        """Return the list for `value_type` in the last of `names`, which the others use."""
        items = []
        for node in self.definitions.sections["fillers"][names[-1]][value_type].read_list():
            if not (isinstance(node.value, dict) and "use" in node.value):
                items.append(self._parse_shorthand(node, heads))
                continue
            fields = node.read_mapping(("use", "if"))
            known = [n for n, f in self.definitions.sections["fillers"].items() if value_type in f]
            name_node = self.names.resolve_node(shadowing.FILLER, fields["use"])
            if (name := name_node.read_choice(f"filler with '{value_type}'", known)) in names:
                raise name_node.build_error(f"the filler '{name}' uses itself.")
            condition = self.conditions.parse_condition(fields["if"]) if "if" in fields else None
            # The used filler validates its own heads, and the caller skips those that it lacks.
            for item in self._parse_shorthands((*names, name), value_type, [*self.features]):
                operands = filter(None, (item.condition, condition))
                items.append(item._replace(condition=("all", *operands)) if condition else item)
        return items

    def _parse_shorthand(self, node: ConfigNode, heads: list[str]) -> ShorthandHead:
        fields = {"head": node}
        if isinstance(node.value, dict):
            fields = node.read_mapping(("head", "if"), required=("head",))
        condition = self.conditions.parse_condition(fields["if"]) if "if" in fields else None
        head = self.names.resolve_node(shadowing.FEATURE, fields["head"])
        # An extending grammar can remove a head that its base's filler names. The caller skips it.
        is_inherited = self.names.get_layer_index(node) < max(self.names.layer_indexes.values())
        known = [*heads, *self.features] if is_inherited else heads
        return ShorthandHead(head.read_choice("head", known), condition)
