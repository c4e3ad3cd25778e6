"""The cost of each property. The graph search minimizes the total for a description."""

from collections.abc import Mapping

from realizer.common.documents import Data
from realizer.reference.scenes import values
from realizer.reference.scenes.properties import HEAD_ATTRIBUTES, Link, Property, PropertySet

PROPERTY_COST, HEAD_COST, RELATION_COST = 1.0, 0.1, 1.25
NEGATION_PENALTY, NUMBER_PENALTY = 1.5, 2.0


class Costs:
    """Costs by `attribute`, `attribute=value`, `not attribute` or relation, given as `table`.

    A property that costs 0 is always included, which models overspecification.

    Raises:
        SceneError: A cost in `table` is negative or not a finite number.
    """

    def __init__(self, table: Mapping[str, Data] | None = None) -> None:
        self.table: dict[str, float] = {}
        for key, cost in values.validate_mapping(table or {}, ("costs",)).items():
            if not values.is_number(cost) or not 0 <= float(cost) < float("inf"):
                raise values.build_value_error("a non-negative number", cost, ("costs", str(key)))
            name, separator, value = str(key).partition("=")
            prefix = "not " if name.startswith("not ") else ""
            name = prefix + values.normalize_attribute(name.removeprefix(prefix))
            self.table[name + separator + values.normalize_text(value).casefold()] = float(cost)

    def get_cost(self, part: Property | Link) -> float:
        """Return the cost of `part`, without that of its landmark."""
        name = part.relation if isinstance(part, Link) else part.attribute
        if self.table:
            exact_key = str(part).casefold() if isinstance(part, Property) else ""
            general_key = f"not {name}" if part.negated else name
            if (cost := self.table.get(exact_key, self.table.get(general_key))) is not None:
                return cost
        if isinstance(part, Link):
            default = RELATION_COST
        elif name in HEAD_ATTRIBUTES and not part.negated:
            default = HEAD_COST
        else:
            default = PROPERTY_COST + NUMBER_PENALTY * values.is_number(part.value)
        return self.table.get(name, default) + NEGATION_PENALTY * part.negated

    def compute_total(self, phrase: PropertySet) -> float:
        """Return the sum of the costs of all parts of `phrase`."""
        return sum(map(self.get_cost, phrase.iterate_parts()))
