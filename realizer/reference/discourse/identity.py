"""The entity that a record denotes, when ids or names repeat."""

from collections.abc import Container

from realizer.reference.errors import SceneError
from realizer.reference.scenes import GENDER, HEAD_ATTRIBUTES, NAME, TYPE, Column, Scene, values
from realizer.reference.scenes.records import Record, format_numbered_id

# The attributes that distinguish two records with one id, or with one name and no id. Others, such
# as a price, may change between two records of one entity.
_ID_COLUMNS = [Column(NAME), Column(TYPE)]
_NAME_COLUMNS = [Column(name) for name in (*HEAD_ATTRIBUTES, GENDER, "human", "number")]


class RecordRegistry:
    """The records of one text, grouped by their `id` or, without one, their `name`."""

    def __init__(self) -> None:
        self._records: dict[str, dict[str, Record]] = {}

    def assign_id(self, scene: Scene, record: Record, sentence_ids: Container[str] = ()) -> str:
        """Return the entity id of `record`, which is not in `scene` if the entity is new.

        `sentence_ids` are the entities already identified in the same plan. A record without an
        `id` differs from one of those if any value conflicts.

        Raises:
            SceneError: `record` has neither an `id` nor a `name`.
        """
        record = _normalize_keys(record)
        explicit_id = _get_label(record, "id")
        if (label := explicit_id or _get_label(record, NAME)) is None:
            raise SceneError("an entity needs an 'id' or a 'name'.")
        if (known := self._records.get(label)) is None:
            known = self._records[label] = _find_scene_records(scene, label)
        for entity, other in known.items():
            if record.keys() == other.keys() and not _has_different_scalar(record, other):
                return entity
        columns = _ID_COLUMNS if explicit_id else _NAME_COLUMNS
        for entity, other in known.items():
            is_distinct = (
                not explicit_id and entity in sentence_ids and _has_different_scalar(record, other)
            )
            if not is_distinct and not any(
                _has_conflict(record, other, entity, c) for c in columns
            ):
                known[entity] = {**other, **record}
                return entity
        entity = format_numbered_id(label, len(known) + 1) if known else label
        known[entity] = record
        return entity


def _normalize_keys(record: Record) -> Record:
    return {values.normalize_attribute(key): value for key, value in record.items()}


def _get_label(record: Record, key: str) -> str | None:
    value = record.get(key)
    is_missing = value is None or isinstance(value, float) and value != value
    return None if is_missing else values.normalize_text(value) or None


def _find_scene_records(scene: Scene, label: str) -> dict[str, Record]:
    entities = [label] if label in scene.ids else []
    while (entity := format_numbered_id(label, len(entities) + 1)) in scene.ids:
        entities.append(entity)
    return {entity: _normalize_keys(scene.entities[entity]) for entity in entities}


def _has_different_scalar(record: Record, other: Record) -> bool:
    """Compare scalars only, because other values may be cyclic or have no truth value."""
    scalars = (str, *values.NUMBER_TYPES)
    pairs = ((value, other.get(key)) for key, value in record.items())
    return any(isinstance(a, scalars) and isinstance(b, scalars) and a == a != b for a, b in pairs)


def _has_conflict(record: Record, other: Record, entity: str, column: Column) -> bool:
    first, second = (
        set(map(values.fold_case, column.parse_values(item.get(column.name), entity))) - {None}
        for item in (record, other)
    )
    return bool(first and second) and first.isdisjoint(second)
