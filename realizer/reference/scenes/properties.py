"""The content of a description, before lexicalization."""

from collections.abc import Iterator
from typing import NamedTuple

from realizer.common.documents import Data

TYPE, NAME, SHORT_NAME, TITLE, JARGON = "type", "name", "short_name", "title", "jargon"
GENDER, MEMBERS, WITHIN = "gender", "members", "within"
# The attributes that can be the head of a noun phrase, in order of precedence.
HEAD_ATTRIBUTES = (NAME, SHORT_NAME, TITLE, JARGON, TYPE)


class Property(NamedTuple):
    """An attribute and its value. The value of a flag is always True; False is `negated`."""

    attribute: str
    value: Data
    negated: bool = False

    def __str__(self) -> str:
        """Return the key of the property in cost tables, fitted models and dialogue state."""
        key = self.attribute if self.value is True else f"{self.attribute}={self.value}"
        return f"not {key}" if self.negated else key


class Superlative(NamedTuple):
    """The `rank`-th highest or lowest value. `has_clear_gap` allows the positive degree."""

    attribute: str
    is_highest: bool
    rank: int = 1
    has_clear_gap: bool = False


class Link(NamedTuple):
    """A `relation` to any entity that matches `landmark`. `entity` is the intended landmark."""

    relation: str
    landmark: PropertySet
    negated: bool = False
    entity: str = ""


class PropertySet(NamedTuple):
    """The content of one noun phrase.

    `superlative` compares the entities that match `properties` and `links`. `entity_count` is the
    number of referents, or 0 for a plural of unspecified size.
    """

    properties: tuple[Property, ...] = ()
    links: tuple[Link, ...] = ()
    superlative: Superlative | None = None
    entity_count: int = 1

    def with_properties(self, *properties: Property) -> PropertySet:
        """Return a copy that also has `properties`."""
        additions = [prop for prop in properties if prop not in self.properties]
        return self._replace(properties=(*self.properties, *additions))

    def iterate_parts(self) -> Iterator[Property | Link]:
        """Yield every property and link, including those of the landmarks."""
        yield from self.properties
        for link in self.links:
            yield link
            yield from link.landmark.iterate_parts()


# One noun phrase, or the members of a coordination.
type Description = tuple[PropertySet, ...]
