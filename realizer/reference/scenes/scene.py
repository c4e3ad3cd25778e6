"""The entities that can be referred to, with their attributes and relations."""

import os
from collections.abc import Hashable, Iterable, Mapping

from realizer.common.documents import Data, load_document
from realizer.errors import (
    PlanPath,
    Position,
    RealizerError,
    format_suggestion,
    format_truncated_repr,
)
from realizer.formats import get_display_name, read_input_text
from realizer.reference.errors import SceneError
from realizer.reference.scenes import values, vocabulary
from realizer.reference.scenes.columns import (
    RESERVED_ATTRIBUTES,
    Column,
    Relation,
    ValueGroup,
    group_by_value,
    is_other_gender,
)
from realizer.reference.scenes.costs import Costs
from realizer.reference.scenes.properties import (
    GENDER,
    HEAD_ATTRIBUTES,
    MEMBERS,
    TYPE,
    WITHIN,
    Property,
)
from realizer.reference.scenes.records import parse_records
from realizer.reference.scenes.taxonomy import Taxonomy
lazy from realizer.formats import json

SCENE_SECTIONS = "entities language preference taxonomy basic relations scales costs words".split()
NO_ENTITIES: frozenset[str] = frozenset()
_MAX_SUGGESTION_CANDIDATES = 2000

type EntitySet = set[str] | frozenset[str]
type SceneInput = Scene | Mapping[str, Data]


class Scene:
    """Entities with attributes and relations, indexed for description.

    Args:
        data: The sections of a scene file.
        language: The language of the values, if `data` does not state one.

    Raises:
        SceneError: `data` is not a valid scene.
    """

    def __init__(self, data: Mapping[str, Data], language: str | None = None) -> None:
        if data is None or isinstance(data, Mapping) and "entities" not in data:
            raise SceneError("a scene needs 'entities'.")
        values.validate_mapping(data, (), SCENE_SECTIONS)
        defaults = values.load_scene_defaults()
        settings: dict[str, Data] = {
            "language": defaults["language"] if language is None else language
        } | {name: data[name] for name in SCENE_SECTIONS[1:] if data.get(name) is not None}
        self.settings = settings
        self.language = values.normalize_text(settings["language"])
        self.taxonomy = Taxonomy(settings.get("taxonomy", {}), settings.get("basic", []))
        self.words = {
            name: vocabulary.parse_word_tables(tables, ("words", name))
            for name, tables in values.validate_mapping(
                settings.get("words", {}), ("words",)
            ).items()
        }
        self.costs = Costs(settings.get("costs"))
        self.converses = vocabulary.build_converses(settings.get("relations", {}), self.words)
        self.known_attributes = vocabulary.get_known_attributes(self.words)
        self.scales = {
            *values.parse_attribute_names(settings.get("scales", []), ("scales",)),
            *defaults["scales"],
            *vocabulary.get_entry_names(self.words, "scales"),
        }
        self.entities: dict[str, dict[Data, Data]] = {}
        self.ids: set[str] = set()
        self.columns: dict[str, Column] = {}
        self.relations: dict[str, Relation] = {}
        # Derived data, which is cleared when entities are added.
        self.cache: dict[Hashable, Data] = {}
        self._undetermined_ids: dict[str, set[str]] = {}
        self.add_entities(data["entities"])

    @classmethod
    def read(cls, path: str | os.PathLike[str], *, encoding: str | None = None) -> Scene:
        """Return the scene in the YAML or JSON file `path`, in `encoding` (default: UTF-8).

        Raises `RealizerError` if it is unreadable or invalid.
        """
        path = os.fspath(path)
        return cls.parse_text(read_input_text(path, encoding), get_display_name(path))

    @classmethod
    def parse_text(cls, text: str, name: str = "<scene>") -> Scene:
        """Return the scene in `text`. The file `name` selects JSON or YAML, and is in errors."""
        document = None if name.lower().endswith(".json") else load_document(text, name)
        try:
            return cls(document.data if document else json.parse_json(text, name))
        except RealizerError as error:
            error.position = error.position or (
                document.locate_path(error.path)
                if document
                else json.locate_path(text, Position(name, 1, 1), error.path)
            )
            raise

    def __reduce__(self) -> tuple[object, ...]:
        return Scene, ({**self.settings, "entities": self.entities},)

    def add_entities(self, entities: Data) -> None:
        """Add `entities`: a mapping by id, or a list of records with an `id` or a `name`."""
        records = parse_records(entities, self.ids)
        self.entities.update(records)
        self.ids.update(records)
        groups = group_by_value(records)
        relation_names = self._find_relation_names(groups)
        for name, raw, ids in groups:
            if name == MEMBERS and isinstance(raw, list | tuple):
                self._add_group(ids[0], raw)
            elif name in relation_names:
                self._add_relation(name, raw, ids)
            else:
                self._ensure_column(name).add_value(raw, ids)
        self.cache.clear()
        for name, undetermined in self._undetermined_ids.items():
            column = self.columns[name]
            undetermined.update(
                e for e in records if e in column.unknown_ids or e not in column.present_ids
            )
        self.preference = self._build_preference()
        self.nonnumeric_preference = [a for a in self.preference if not self.columns[a].is_numeric]
        self.numeric_scales = [
            a for a in self.preference if a in self.scales and self.columns[a].is_numeric
        ]

    def _ensure_column(self, name: str) -> Column:
        return self.columns.get(name) or self.columns.setdefault(name, Column(name))

    def _find_relation_names(self, groups: list[ValueGroup]) -> set[str]:
        """Return the declared relations, and each unknown attribute whose values are all ids."""
        candidates = {group.attribute for group in groups if group.raw_value}
        candidates -= {
            *self.known_attributes,
            *RESERVED_ATTRIBUTES,
            *HEAD_ATTRIBUTES,
            *self.columns,
        }
        for name, raw, ids in groups:
            if (
                name in candidates
                and raw is not None
                and not all(
                    isinstance(v, str) and v in self.ids and [v] != ids
                    for v in values.ensure_list(raw)
                )
            ):
                candidates.remove(name)
        return {*candidates, *self.converses, *self.relations}

    def _add_relation(self, name: str, landmarks: Data, entities: list[str]) -> None:
        relation = self.relations.setdefault(name, Relation())
        for landmark in values.ensure_list(landmarks):
            if not (isinstance(landmark, str) and landmark in self.ids):
                if values.parse_value(landmark, path := ("entities", entities[0], name)) is None:
                    relation.unknown_ids.update(entities)
                    continue
                landmark = self.get_entity_id(landmark, path)
            for entity in entities:
                relation.add_edge(entity, landmark)
                if converse := self.converses.get(name):
                    self.relations.setdefault(converse, Relation()).add_edge(landmark, entity)

    def _add_group(self, group: str, members: Iterable[Data]) -> None:
        ids = {self.get_entity_id(member, ("entities", group, MEMBERS)) for member in members}
        self._add_relation(WITHIN, group, sorted(ids))
        self._ensure_column(MEMBERS).add_value([len(ids)], [group])
        if not self._get_raw_values(group, TYPE):
            self.entities[group][TYPE] = values.load_scene_defaults()["group_type"]
            self._ensure_column(TYPE).add_value(self.entities[group][TYPE], [group])

    def _build_preference(self) -> list[str]:
        """Return the attributes that descriptions may use, the most preferred first."""
        usable = [a for a in self.columns if a not in (*RESERVED_ATTRIBUTES, *HEAD_ATTRIBUTES[:-1])]
        for name in self.scales.intersection(usable):
            if (column := self.columns[name]).is_numeric and column.has_words:
                word = next(value for value in column.spellings if not values.is_number(value))
                raise SceneError(
                    f"{format_truncated_repr(column.spellings[word])} is not a number, "
                    "but other values are.",
                    ("entities", min(column.entities_by_value[word]), name),
                )
        if "preference" not in self.settings:
            order = values.load_scene_defaults()["preference"]
            ranks = {name: index for index, name in enumerate(order)} | {GENDER: len(order) + 1}
            return sorted(usable, key=lambda name: ranks.get(name, len(order)))
        order = values.parse_attribute_names(self.settings["preference"], ("preference",))
        choices = {*self.columns, *self.relations, *self.known_attributes, TYPE}
        for index, name in enumerate(order):
            values.validate_choice(name, "attribute", choices, ("preference", index))
        return [name for name in ([] if TYPE in order else [TYPE]) + order if name in usable]

    def get_entity_id(self, raw: Data, path: PlanPath = ()) -> str:
        """Return `raw` as a normalized id. Raises `SceneError` at `path` if no entity has it."""
        entity = raw if isinstance(raw, str) and raw in self.ids else values.normalize_text(raw)
        if entity not in self.ids:
            hint = format_suggestion(
                entity, self.ids if len(self.ids) <= _MAX_SUGGESTION_CANDIDATES else ()
            )
            raise SceneError(f"there is no entity {format_truncated_repr(raw)}.{hint}", path)
        return entity

    def _get_raw_values(self, entity: str, attribute: str) -> list[Data]:
        items = self.entities[entity].items()
        return [raw for key, raw in items if values.normalize_attribute(key) == attribute]

    def get_values(self, entity: str, attribute: str) -> list[Data]:
        """Return the known values of `attribute` for `entity`."""
        column = self.columns.get(attribute)
        if column is None or entity not in column.present_ids:
            return []
        if attribute == MEMBERS:
            return [size for size, groups in column.entities_by_value.items() if entity in groups]
        return [
            value and column.spellings[values.fold_case(value)]
            for raw in self._get_raw_values(entity, attribute)
            for value in column.parse_values(raw, entity)
            if value is not None
        ]

    def get_value(self, entity: str, attribute: str, default: Data = None) -> Data:
        """Return the first known value of `attribute` for `entity`, or `default`."""
        return next(iter(self.get_values(entity, attribute)), default)

    def get_numeric_values(self, attribute: str) -> Mapping[str, float]:
        """Return the value of `attribute` for each entity that has a number."""
        return self.columns[attribute].numeric_values if attribute in self.columns else {}

    def has_other_gender(self, entity: str) -> bool:
        """Return whether `entity` has a stated gender with no grammatical gender."""
        is_unknown = GENDER in self.columns and entity in self.columns[GENDER].unknown_ids
        return is_unknown and any(map(is_other_gender, self._get_raw_values(entity, GENDER)))

    def get_properties(self, entity: str, attribute: str) -> list[Property]:
        """Return the most specific properties of `entity` for `attribute`, or a negated flag."""
        known = [
            Property(attribute, v) for v in self.get_values(entity, attribute) if v is not False
        ]
        column = self.columns.get(attribute)
        if not known and column and column.is_flag and entity not in column.unknown_ids:
            return [Property(attribute, v, negated=True) for v in column.spellings.values()][:1]
        return known

    def find_entities(self, attribute: str, value: Data) -> EntitySet:
        """Return the entities whose `attribute` is known to be `value` or a subtype of it."""
        index = self.columns[attribute].entities_by_value if attribute in self.columns else {}
        entities = index.get(values.fold_case(value), NO_ENTITIES)
        if not (subtypes := self.taxonomy.has_levels and self.taxonomy.get_descendants(value)):
            return entities
        return self._get_cached_union(("subtypes", attribute, value), entities, attribute, subtypes)

    def find_uncertain_entities(self, attribute: str, value: Data) -> EntitySet:
        """Return the entities whose `attribute` is unknown or a supertype of `value`."""
        if (column := self.columns.get(attribute)) is None:
            return NO_ENTITIES
        if not column.is_closed and attribute not in self._undetermined_ids:
            self._undetermined_ids[attribute] = column.unknown_ids | (self.ids - column.present_ids)
        entities = column.unknown_ids if column.is_closed else self._undetermined_ids[attribute]
        if not (supertypes := self.taxonomy.has_levels and self.taxonomy.get_ancestors(value)):
            return entities
        return self._get_cached_union(
            ("supertypes", attribute, *supertypes), entities, attribute, supertypes
        )

    def _get_cached_union(
        self, key: Hashable, entities: EntitySet, attribute: str, words: list[str]
    ) -> EntitySet:
        """Return `entities` and those whose `attribute` is one of `words`, cached under `key`."""
        if key not in self.cache:
            index = self.columns[attribute].entities_by_value if attribute in self.columns else {}
            self.cache[key] = NO_ENTITIES.union(
                entities, *(index.get(w.casefold(), ()) for w in words)
            )
        return frozenset(self.cache[key])

    def get_links(self, entity: str) -> list[tuple[str, str]]:
        """Return the relation name and the landmark of each edge that starts at `entity`."""
        return [
            (name, landmark)
            for name, relation in self.relations.items()
            for landmark in relation.landmarks.get(entity, ())
        ]


def ensure_scene(scene: SceneInput) -> Scene:
    """Return `scene` if it is a `Scene`, and otherwise one built from its data."""
    return scene if isinstance(scene, Scene) else Scene(scene)
