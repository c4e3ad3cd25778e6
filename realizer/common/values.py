"""Scalars from pandas and NumPy, recognized without importing either."""

from decimal import Decimal
from numbers import Real

from realizer.common.documents import Data

PLAIN_TYPES = frozenset((str, int, bool, type(None)))
NEVER_MISSING_TYPES = PLAIN_TYPES | {dict, frozendict, list}


def normalize_scalar(value: Data) -> Data:
    """Return None if `value` is NaN, `pandas.NA` or NaT, and otherwise `value`."""
    kind = type(value)
    if kind in NEVER_MISSING_TYPES:
        return value
    if issubclass(kind, Decimal):
        return None if value.is_nan() else value
    if issubclass(kind, (float, Real)) or kind.__name__ in ("datetime64", "timedelta64"):
        return None if value != value else value
    return None if kind.__name__ in ("NAType", "NaTType") else value


def convert_midnight(value: Data) -> Data:
    """Return the date of a pandas `Timestamp` at midnight that has no time zone, or `value`."""
    if type(value).__name__ != "Timestamp" or value.tzinfo:
        return value
    return value.date() if value == value.normalize() else value
