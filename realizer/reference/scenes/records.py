"""The ids of the records in a scene's `entities` section."""

from collections import Counter
from collections.abc import Mapping

from realizer.common.documents import Data
from realizer.errors import format_truncated_repr
from realizer.reference.errors import SceneError
from realizer.reference.scenes.values import normalize_text, validate_mapping

type Record = Mapping[Data, Data]


def format_numbered_id(label: str, number: int) -> str:
    """Return the id of the `number`-th entity that has the name or id `label`."""
    return f"{label} #{number}"


def parse_records(entities: Data, existing_ids: set[str]) -> dict[str, dict[Data, Data]]:
    """Return copies of the records in `entities` by id, so that the caller may change its own.

    Raises:
        SceneError: A record is not a mapping, has no id, or repeats an id or one of `existing_ids`.
    """
    if isinstance(entities, list | tuple):
        items = _assign_ids([validate_mapping(r, ("entities", i)) for i, r in enumerate(entities)])
    else:
        items = list(validate_mapping(entities, ("entities",)).items())
    records = {}
    for index, (entity, record) in enumerate(items):
        if entity is None:
            raise SceneError("an entity needs an 'id' or a 'name'.", ("entities", index))
        if not (type(entity) is str and entity.isascii() and entity.isalnum()):
            entity = normalize_text(entity)
        if entity in records or entity in existing_ids:
            raise SceneError(
                f"there are two entities {format_truncated_repr(entity)}.", ("entities", index)
            )
        records[entity] = dict(
            record if type(record) is dict else validate_mapping(record, ("entities", entity))
        )
    return records


def _assign_ids(records: list[Record]) -> list[tuple[Data, Record]]:
    """Pair each record with its `id`, or else its `name`, which is numbered if not unique."""
    ids = [record.get("id", record.get("name")) for record in records]
    names = {i: normalize_text(ids[i]) for i, r in enumerate(records) if "id" not in r and ids[i]}
    totals, counts = Counter(names.values()), Counter[str]()
    for index, name in names.items():
        if totals[name] > 1:
            counts[name] += 1
            ids[index] = format_numbered_id(name, counts[name])
    return list(zip(ids, records, strict=True))
