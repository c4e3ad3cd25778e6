"""Inverted indexes from the values of an attribute or a relation to a scene's entities."""

from collections import defaultdict
from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import NamedTuple

from realizer.common.documents import Data
from realizer.reference.scenes import values
from realizer.reference.scenes.properties import GENDER, HEAD_ATTRIBUTES

_VERBATIM_ATTRIBUTES = (*HEAD_ATTRIBUTES[:-1], "honorific")
_ALLOWED_VALUES: dict[str, tuple[object, ...]] = {
    GENDER: ("masculine", "feminine", "neuter"),
    "number": ("singular", "plural"),
    "human": (True, False),
    "known": (True, False),
}
_NUMERIC_ATTRIBUTES = ("salience", "confidence", "familiarity")
# These control how an entity is mentioned. No description includes them.
RESERVED_ATTRIBUTES = ("id", "honorific", "number", "human", "known", *_NUMERIC_ATTRIBUTES)


@lru_cache(maxsize=64)
def parse_gender(word: str) -> str | None:
    """Return the grammatical gender that `word` names, or None for any other gender."""
    synonyms: dict[str, list[str]] = values.load_scene_defaults()["genders"]
    return next((name for name in synonyms if word.casefold() in (name, *synonyms[name])), None)


def is_other_gender(raw: Data) -> bool:
    """Return whether `raw` states a gender that has no grammatical gender, such as nonbinary."""
    return isinstance(raw, str) and _is_other_gender_word(raw)


@lru_cache(maxsize=64)
def _is_other_gender_word(text: str) -> bool:
    word = values.parse_value(text, (GENDER,))
    return isinstance(word, str) and parse_gender(word) is None


class Column:
    """The index of the attribute `name`.

    Attributes:
        entities_by_value: The entities that have each case-folded value.
        spellings: The first spelling of each case-folded value.
        unknown_ids: The entities that state that their value is unknown.
        present_ids: The entities whose record has the attribute.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self.entities_by_value: dict[Data, set[str]] = {}
        self.spellings: dict[Data, Data] = {}
        self.unknown_ids: set[str] = set()
        self.present_ids: set[str] = set()
        self.is_flag = self.is_numeric = self.has_words = False
        self._has_lists = self._has_scalars = False

    @property
    def is_closed(self) -> bool:
        """Whether an entity that omits the attribute has no value, rather than an unknown one."""
        return (
            self.name in HEAD_ATTRIBUTES
            or self.is_flag
            or (self._has_lists and not self._has_scalars)
        )

    def add_value(self, raw: Data, entities: list[str]) -> None:
        """Index `entities` under `raw`, which is one value or a list."""
        self.present_ids.update(entities)
        is_list = isinstance(raw, list | tuple)
        self._has_lists |= is_list
        for value in self.parse_values(raw, entities[0]):
            self._has_scalars |= not is_list and value is not None
            if value is None:
                self.unknown_ids.update(entities)
            elif isinstance(value, bool):
                self.is_flag = True
            elif isinstance(value, values.NUMBER_TYPES):
                self.is_numeric = True
            else:
                self.has_words = True
            if value is not None and value is not False:
                self.entities_by_value.setdefault(key := values.fold_case(value), set()).update(
                    entities
                )
                self.spellings.setdefault(key, value)
        self.__dict__.pop("numeric_values", None)

    def parse_values(self, raw: Data, entity: str) -> list[Data]:
        """Return the values in `raw`. Raises `SceneError`, naming `entity`, if one is invalid."""
        path, verbatim = ("entities", entity, self.name), self.name in _VERBATIM_ATTRIBUTES
        parsed = [values.parse_value(item, path, verbatim) for item in values.ensure_list(raw)]
        if self.name in _ALLOWED_VALUES:
            parsed = list(map(values.fold_case, parsed))
        if self.name == GENDER:
            parsed = [parse_gender(value) if isinstance(value, str) else value for value in parsed]
        for value in parsed:
            if value is not None and (expected := self._find_violated_constraint(value)):
                raise values.build_value_error(expected, value, path)
        return parsed

    def _find_violated_constraint(self, value: Data) -> str:
        if value not in _ALLOWED_VALUES.get(self.name, (value,)):
            return " or ".join(str(choice).lower() for choice in _ALLOWED_VALUES[self.name])
        if self.name in _NUMERIC_ATTRIBUTES and not values.is_number(value):
            return "a number"
        if self.name in _NUMERIC_ATTRIBUTES[1:] and not 0 <= value <= 1:
            return "a number from 0 to 1"
        return "a word" if self.name in HEAD_ATTRIBUTES and not isinstance(value, str) else ""

    @cached_property
    def numeric_values(self) -> dict[str, float]:
        """The value of each entity that has a number."""
        return {
            entity: number
            for value, entities in self.entities_by_value.items()
            if values.is_number(value)
            for number in [float(Decimal(value))]
            for entity in entities
        }


class ValueGroup(NamedTuple):
    """The `entities` that have the same unparsed value for `attribute`."""

    attribute: str
    raw_value: Data
    entities: list[str]


def group_by_value(records: Mapping[str, Mapping[Data, Data]]) -> list[ValueGroup]:
    """Group the ids of `records` by attribute and value, so that each value is parsed once."""
    groups: dict[tuple[Data, Data], list[str]] = defaultdict(list)
    unhashable = []
    for entity, record in records.items():
        for item in record.items():
            try:
                groups[item].append(entity)
            except TypeError:
                unhashable.append((item, [entity]))
    return [
        ValueGroup(values.normalize_attribute(key), raw, entities)
        for (key, raw), entities in (*groups.items(), *unhashable)
    ]


class Relation:
    """The edges of one relation. It does not hold for an entity that omits it."""

    def __init__(self) -> None:
        self.landmarks: dict[str, list[str]] = {}
        self.sources: dict[str, set[str]] = {}
        self.unknown_ids: set[str] = set()

    def add_edge(self, entity: str, landmark: str) -> None:
        """Record that `entity` has the relation to `landmark`."""
        if entity not in (sources := self.sources.setdefault(landmark, set())):
            sources.add(entity)
            self.landmarks.setdefault(entity, []).append(landmark)
