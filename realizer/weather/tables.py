"""The YAML tables in the directory of the weather templates, and their types."""

import os
from decimal import Decimal
from functools import lru_cache
from typing import Literal, TypedDict

from realizer.common import documents, resources

TABLE_DIRECTORY = os.path.join(resources.get_resource_directory("templates"), "weather")
_parse_document = lru_cache(maxsize=32)(documents.load_document)


class Condition(TypedDict, total=False):
    """The meaning of a source's weather code. `sky` is in tenths, and `risks` are kinds."""

    sky: int
    phenomenon: str
    kind: str
    intensity: str
    risks: list[str]


class HalfPeriod(TypedDict):
    """Half of a day or a night, with its times of day before and after `split_hour`."""

    name: str
    split_hour: int
    early: str
    late: str


class Conventions(TypedDict):
    """The content of `conventions.yaml`. See that file's comments."""

    times_of_day: dict[str, int]
    half_periods: dict[str, list[HalfPeriod]]
    sky: dict[str, int]
    uv: dict[str, int]
    uv_transmission: dict[str, Decimal | int]
    frostbite: dict[str, int]
    alert_colors: list[str]
    compass: list[str]
    kinds: dict[str, list[str]]


def load_table(path: str) -> documents.Data:
    """Return the content of the YAML file `path`, which is absolute or among the bundled tables."""
    path = os.path.join(TABLE_DIRECTORY, path)
    return _parse_document(documents.read_text(path), path).data


CONVENTIONS: Conventions = load_table("conventions.yaml")
KINDS = CONVENTIONS["kinds"]
HAZARDS = frozenset(kind for kind, traits in KINDS.items() if "hazard" in traits)


def classify_value(
    scale: Literal["times_of_day", "sky", "uv", "frostbite"], value: float
) -> str | None:
    """Return the class of `value` on `scale`, or None if it is below the first threshold."""
    for name, threshold in reversed(CONVENTIONS[scale].items()):
        if value >= threshold:
            return name
    return None
