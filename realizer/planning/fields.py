"""Look-up and comparison of the values of a record or a message, tolerant of their spelling."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from functools import lru_cache
from numbers import Integral, Real

from realizer.common.documents import BOOLEAN_SPELLINGS, Data
from realizer.common.values import normalize_scalar
from realizer.errors import RealizerError
from realizer.formats.tables.table import normalize_column_name

type FieldPath = tuple[str, ...]
type Scope = Mapping[str, Data]  # the values that conditions and placeholders can refer to
type ComparisonKey = str | int | Decimal

_NUMBER_PATTERN = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,99})(?:\.[0-9]{1,99})?")
_MAX_CACHED_LENGTH = 100


def parse_path(text: str) -> FieldPath:
    """Return the keys of the dotted path `text`."""
    return tuple(text.split("."))


def get_value(value: Data, path: FieldPath) -> Data:
    """Return the part of `value` at `path`, or None if it is absent, blank, NaN, NaT or NA.

    Raises:
        RealizerError: A key of `path` has no exact match, and several normalized matches.
    """
    for key in path:
        if type(value) is dict or isinstance(value, Mapping):
            value = value[key] if key in value else _get_by_normalized_name(value, key)
        elif isinstance(value, list | tuple) and key.isdecimal() and int(key) < len(value):
            value = value[int(key)]
        else:
            return None
    if isinstance(value, str):
        return value.strip() or None
    return None if value is None else normalize_scalar(value)


def add_aliases(record: dict[str, Data], names: frozenset[str]) -> Scope:
    """Return a copy of `record` in which `get_value` finds each of `names` without a search."""
    scope = dict(record)
    for name, key in _find_aliases(tuple(record), names):
        scope[name] = record[key]
    return scope


@lru_cache(maxsize=256)
def _find_aliases(keys: tuple[str, ...], names: frozenset[str]) -> list[tuple[str, str]]:
    matches = {name: _find_equivalent_keys(keys, name) for name in names.difference(keys)}
    return [(name, matched[0]) for name, matched in matches.items() if len(matched) == 1]


def _get_by_normalized_name(mapping: Scope, name: str) -> Data:
    keys = _find_equivalent_keys(tuple(mapping), name)
    if len(keys) > 1:
        raise RealizerError(f"'{name}' could be '{keys[0]}' or '{keys[1]}'. Rename one of them.")
    return mapping[keys[0]] if keys else None


@lru_cache(maxsize=256)
def _find_equivalent_keys(keys: tuple[str, ...], name: str) -> list[str]:
    normalized_name = normalize_column_name(name)
    return [key for key in keys if normalize_column_name(key) == normalized_name]


def ensure_list(value: Data) -> list[Data]:
    """Return the items of a list or tuple, no items for None, and otherwise `[value]`."""
    return list(value) if isinstance(value, (list, tuple)) else [] if value is None else [value]


def parse_number(value: object) -> int | Decimal | None:
    """Return the finite number that `value` is or spells, or None."""
    if isinstance(value, str):
        if not _NUMBER_PATTERN.fullmatch(value):
            return None
        return Decimal(value) if "." in value else int(value)
    if isinstance(value, bool) or not isinstance(value, int | Decimal | Real):
        return None
    number = (
        int(value)
        if isinstance(value, Integral)
        else Decimal(format(value) if isinstance(value, Decimal) else str(value))
    )
    return number if isinstance(number, int) or number.is_finite() else None


def build_comparison_key(value: object) -> ComparisonKey:
    """Return a key that is equal for each spelling of `value`: `Yes` and true, 5 and "5.0"."""
    if type(value) is str and len(value) <= _MAX_CACHED_LENGTH:
        return _get_cached_comparison_key(value)
    return _compute_comparison_key(value)


def _compute_comparison_key(value: object) -> ComparisonKey:
    if (number := parse_number(value)) is not None:
        return number
    text = value.isoformat() if isinstance(value, date) else str(value)
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().split()).removesuffix(".")
    return BOOLEAN_SPELLINGS.get(text, text)


_get_cached_comparison_key = lru_cache(maxsize=4096)(_compute_comparison_key)
