"""Converting a plan's scalar values to the texts that a grammar receives."""

import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from math import ulp
from numbers import Integral, Real

from realizer.common.plans import MAX_DIGIT_COUNT
from realizer.errors import LimitError, PlanError
lazy from realizer.common.time_values import format_duration, format_library_time

_LIBRARY_TIME_TYPES = frozenset(
    ("Timestamp", "Timedelta", "Period", "NaTType", "datetime64", "timedelta64")
)
_FLOAT_DIGIT_COUNT = 15  # the significant decimal digits that a float always preserves
_MIN_NOISY_FRACTION_LENGTH = 6
# The error of a subtraction can be many units in the last place, but it follows a long run.
_DIGIT_RUN = r"0{8,}|9{8,}"


def format_scalar(value: object) -> tuple[str, str]:
    """Return the kind of `value` and its text: digits for a number, ISO 8601 for a time value.

    Raises `PlanError` for a value of another type, a missing time or a number that is not finite.
    """
    if type(value) is float or type(value) is Decimal or type(value) is int:
        return "number", _format_number(value)
    if isinstance(value, Enum):
        value = value.value
    if isinstance(value, str):
        return "string", str.__str__(value)
    if type(value).__name__ in _LIBRARY_TIME_TYPES:
        return format_library_time(value)
    if isinstance(value, date):
        return "datetime" if isinstance(value, datetime) else "date", value.isoformat()
    if isinstance(value, time):
        # Without a date, a named zone has no offset, and `isoformat` omits it.
        zone = f"[{value.tzinfo}]" if value.tzinfo and value.utcoffset() is None else ""
        return "time", value.isoformat() + zone
    if isinstance(value, timedelta):
        return "duration", format_duration(value // timedelta(microseconds=1) * 1000)
    if isinstance(value, float | Decimal | Real):
        return "number", _format_number(value)
    raise PlanError(f"a plan cannot hold a value of the type {type(value).__name__}.")


def _format_number(value: float | Decimal | Real) -> str:
    if type(value) is float and 1e-4 <= abs(value) < 1e15:  # `repr` has no exponent in this range
        text = repr(value)
    else:
        number = _convert_to_decimal(value)
        if not number.is_finite():
            raise PlanError(f"{number} is not a number that can be said.")
        if abs(number.adjusted()) > MAX_DIGIT_COUNT:
            raise LimitError(f"a number can have {MAX_DIGIT_COUNT} digits at most.")
        text = f"{number if number else number.copy_abs():f}"
    return _remove_float_noise(text) if len(text) > _FLOAT_DIGIT_COUNT else text


def _convert_to_decimal(value: float | Decimal | Real) -> Decimal:
    if isinstance(value, Decimal):
        return value
    if isinstance(value, Integral):
        return Decimal(int(value))
    # NumPy's narrow floats would gain spurious digits as Python floats.
    return Decimal(str(value) if hasattr(value, "dtype") else repr(float(value)))


def _remove_float_noise(text: str) -> str:
    """Return the number `text` without the digits that binary arithmetic added to it.

    The test is on the text and not on the type, because floats also arrive through files.
    """
    number, fraction = Decimal(text), text.partition(".")[2]
    digit_count = len(number.as_tuple().digits)
    is_float = Decimal(repr(value := float(number))) == number and not text.endswith("0")
    if not is_float or digit_count < _FLOAT_DIGIT_COUNT:
        return text
    if len(fraction) < _MIN_NOISY_FRACTION_LENGTH:
        return text
    first_significant_index = max(0, len(fraction) - digit_count)
    if run := re.compile(_DIGIT_RUN).search(fraction, first_significant_index):
        cleaned = round(value, run.start() + 1)
    else:
        cleaned = float(f"{value:.{_FLOAT_DIGIT_COUNT - 1}g}")
        if abs(cleaned - value) > 2 * ulp(value):
            return text
    return f"{Decimal(repr(cleaned)):f}".removesuffix(".0")
