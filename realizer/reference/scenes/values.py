"""Normalization and validation of the names and values in a scene."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from datetime import date
from decimal import Decimal
from functools import cache, lru_cache

from realizer.common.documents import Data, load_document, read_text
from realizer.common.resources import get_resource_directory
from realizer.errors import PlanPath, format_suggestion, format_truncated_repr
from realizer.reference.errors import SceneError

NUMBER_TYPES = (int, float, Decimal)
_NUMBER_PATTERN = re.compile(r"-?(?:0|[1-9]\d{0,99})(?:\.\d+)?")
_WORD_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])|[\s-]+")


@cache
def load_scene_defaults() -> Data:
    """Return the defaults of every scene. A scene is parsed before any grammar is chosen."""
    path = f"{get_resource_directory('grammars')}/common/resources/scenes.yaml"
    return load_document(read_text(path), path).data


@lru_cache(maxsize=4096)
def normalize_attribute(key: object) -> str:
    """Return `key` in snake case: `hairColour` and `Hair colour` become `hair_colour`."""
    return _WORD_BOUNDARY.sub("_", normalize_text(key)).lower()


def normalize_text(value: object) -> str:
    """Return `value` as a string in NFC, with whitespace collapsed."""
    return unicodedata.normalize("NFC", " ".join(str(value).split()))


def parse_value(raw: Data, path: PlanPath, verbatim: bool = False) -> Data:
    """Return `raw` as a string, a number, a date or a boolean, or None if it is unknown.

    With `verbatim`, a known value is a string. Raises `SceneError` at `path` for other types.
    """
    if isinstance(raw, str):
        word = normalize_text(raw)
        if verbatim:
            return word or None
        if not word.isascii():
            word = unicodedata.normalize("NFKC", word)
        if word.endswith(".") and word[:-1].isalpha() and word.islower():
            word = word[:-1]
        if _NUMBER_PATTERN.fullmatch(word):
            return Decimal(word) if "." in word else int(word)
        return load_scene_defaults()["constants"].get(word.lower(), word)
    if isinstance(raw, float | Decimal) and not Decimal(raw).is_finite():
        return None
    if raw is None or isinstance(raw, (*NUMBER_TYPES, date)):
        return str(raw) if verbatim and raw is not None else raw
    raise build_value_error("a word, a number, true, false or null", raw, path)


def build_value_error(expected: str, actual: object, path: PlanPath) -> SceneError:
    """Return the error for the value `actual` at `path`, where `expected` describes a valid one."""
    return SceneError(f"expected {expected}, not {format_truncated_repr(actual)}.", path)


def fold_case(value: Data) -> Data:
    """Return the index key of `value`, which ignores letter case."""
    return value.casefold() if isinstance(value, str) else value


def is_number(value: object) -> bool:
    """Return whether `value` is a number and not a boolean."""
    return isinstance(value, NUMBER_TYPES) and not isinstance(value, bool)


def ensure_list(value: Data) -> list[Data]:
    """Return the items of `value` if it is a list or a tuple, and otherwise `[value]`."""
    return list(value) if isinstance(value, (list, tuple)) else [value]


def validate_mapping(
    value: Data, path: PlanPath, allowed_keys: Collection[str] = ()
) -> Mapping[Data, Data]:
    """Return `value`. Raises `SceneError` for a non-mapping, or a key not in `allowed_keys`."""
    if not isinstance(value, Mapping):
        raise build_value_error("a mapping", value, path)
    for key in value if allowed_keys else ():
        validate_choice(key, "section", allowed_keys, (*path, str(key)))
    return value


def parse_attribute_names(value: Data, path: PlanPath) -> list[str]:
    """Return the normalized names in `value`. Raises `SceneError` if one is not a string."""
    for name in ensure_list(value):
        if not isinstance(name, str):
            raise build_value_error("a name", name, path)
    return list(map(normalize_attribute, ensure_list(value)))


def validate_choice(value: Data, kind: str, choices: Collection[str], path: PlanPath = ()) -> str:
    """Return `value`. Raises `SceneError`, naming `kind`, if it is not one of `choices`."""
    if not isinstance(value, str) or value not in choices:
        hint = format_suggestion(str(value), choices)
        raise SceneError(f"there is no {kind} {format_truncated_repr(value)}.{hint}", path)
    return value
