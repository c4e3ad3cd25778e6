"""An incremental index of the entities that compete with a description."""

from collections.abc import Hashable, Iterable
from functools import partial

from realizer.reference.algorithms.methods import ContentSelector
from realizer.reference.algorithms.selection import get_basic_properties, select_properties
from realizer.reference.errors import AmbiguityError
from realizer.reference.scenes import (
    EntitySet,
    Property,
    PropertySet,
    Scene,
    filter_by_property,
    find_matches,
)

# Above this number of distractors of the same type, exact numbers are tried before scales and
# relations, which take time in proportion to that number.
MAX_SEARCH_DISTRACTORS = 32


class CandidateIndex:
    """A growing set of entities, with the cached subset that matches each list of properties.

    A query costs time in proportion to the entities added since the same query was last made.
    """

    def __init__(self, entities: Iterable[str] = ()) -> None:
        self.members = set(entities)
        self._additions: list[str] = []
        self._subsets: dict[Hashable, tuple[set[str], int]] = {}

    def add_entity(self, entity: str) -> None:
        """Add `entity` to the members, unless it is one."""
        if entity not in self.members:
            self.members.add(entity)
            self._additions.append(entity)

    def find_matches(self, scene: Scene, properties: tuple[Property, ...]) -> EntitySet:
        """Return the members that may have all `properties`. The caller must not modify them."""
        if not properties:
            return self.members
        # A new entity can close or open a column, which changes what an absent value matches.
        key = (properties, *(scene.columns[prop.attribute].is_closed for prop in properties))
        matches, cursor = self._subsets.get(key, (None, 0))
        last = properties[-1]
        if matches is None or len(self._additions) - cursor > len(
            scene.find_entities(last.attribute, last.value)
        ):
            matches = set(
                filter_by_property(scene, self.find_matches(scene, properties[:-1]), last)
            )
        elif additions := self._additions[cursor:]:
            matches |= find_matches(scene, PropertySet(properties), set(additions))
        self._subsets[key] = (matches, len(self._additions))
        return matches

    def select_phrase(self, scene: Scene, target: str) -> tuple[PropertySet, bool]:
        """Return a phrase for `target`, and whether it excludes all other members."""
        count_distractors = partial(self.count_distractors, scene, target)
        attributes, head = scene.nonnumeric_preference, get_basic_properties(scene, target)
        phrase = select_properties(scene, target, attributes, count_distractors)
        if (
            count_distractors(phrase.properties)
            and count_distractors(head) > MAX_SEARCH_DISTRACTORS
        ):
            attributes = list(dict.fromkeys(attributes + scene.preference))
            phrase = select_properties(scene, target, attributes, count_distractors)
            if count_distractors(phrase.properties) and not scene.relations:
                return phrase, False
        if not count_distractors(phrase.properties):
            return phrase, True
        distractors = self.find_matches(scene, head) - {target}
        try:
            return ContentSelector(scene).select_phrase(
                target, distractors, allow_label=False
            ), True
        except AmbiguityError:
            return select_properties(scene, target, scene.preference, count_distractors), False

    def count_distractors(self, scene: Scene, target: str, properties: tuple[Property, ...]) -> int:
        """Return the number of members other than `target` that may have all `properties`."""
        matches = self.find_matches(scene, properties)
        return len(matches) - (target in matches)
