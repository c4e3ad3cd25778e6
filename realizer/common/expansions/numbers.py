"""Rounding and scaling the numbers of a phrase, so that rules see them as they will be written."""

from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache
from typing import NamedTuple

lazy from babel import Locale, numbers

from realizer.common.plans import MAX_DIGIT_COUNT, Plan, PlanMapping
from realizer.common.scalars import format_scalar
from realizer.errors import PlanError, format_truncated_repr

MAX_DECIMAL_PLACES = 50
_CONTEXT = Context(3 * MAX_DIGIT_COUNT, ROUND_HALF_UP)
# The smallest power of ten that each compact notation abbreviates.
_MIN_EXPONENTS = frozendict(compact=6, compact_short=3)
_COMPACT_PLACES = 1
_MIN_COMPACT_ROUNDED_NUMBER = 100  # below it, one decimal place would lose too much


class _RoundedNumber(NamedTuple):
    """A number that is written as `mantissa` times ten to the power `exponent`."""

    mantissa: Decimal
    exponent: int = 0

    @property
    def value(self) -> Decimal:
        return _CONTEXT.scaleb(self.mantissa, self.exponent) if self.exponent else self.mantissa


def round_half_up(number: Decimal, places: int) -> Decimal:
    """Return `number` with exactly `places` decimal places. A tie is rounded away from zero."""
    return _CONTEXT.quantize(number, Decimal((0, (1,), -places)))


def read_number(value: Plan) -> Decimal | None:
    """Return the plan value `value` as it would be written, or None if it is not a number."""
    if value is None or isinstance(value, (bool, str, dict, list)):
        return None
    try:
        kind, text = format_scalar(value)
    except PlanError:
        return None
    return Decimal(text) if kind == "number" else None


def read_integer(features: Mapping[str, Plan], name: str, minimum: int, maximum: int) -> int | None:
    """Return the feature `name` of `features`, or None if it is absent or null.

    Raises `PlanError` unless it is an integer from `minimum` to `maximum`.
    """
    value = features.get(name)
    if value is None:
        return None
    number = value if type(value) is int else read_number(value)
    if number is None or not minimum <= number <= maximum or number != int(number):
        expected, actual = f"an integer from {minimum} to {maximum:,}", format_truncated_repr(value)
        raise PlanError(f"'{name}' takes {expected}, not {actual}.", (name,))
    return int(number)


def convert_integers(features: Mapping[str, Plan], names: str) -> PlanMapping:
    """Return each of the space-separated `names` that is a number such as 3.0 as an integer."""
    given = {name: read_number(features.get(name)) for name in names.split()}
    return {name: int(n) for name, n in given.items() if n is not None and str(n).endswith(".0")}


def round_number(features: Mapping[str, Plan], locale: str = "root") -> PlanMapping:
    """Apply `decimals`, `notation` and the minor unit of `currency` to `value` and `to`.

    In the result, `value` is the last number, which words agree with. If it has a `scale`, a power
    of ten that `locale` names, it is written as `mantissa`. The first number of a range is written
    as `range_start` with `start_scale`. Raises `PlanError` if `decimals` is invalid.
    """
    places = read_integer(features, "decimals", -MAX_DECIMAL_PLACES, MAX_DECIMAL_PLACES)
    names = ("value",) if features.get("to") is None else ("value", "to")
    notation, currency = features.get("notation"), features.get("currency")
    exponents = _list_exponents(locale, notation) if isinstance(notation, str) else ()
    minor_places = _get_minor_places(currency) if isinstance(currency, str) else None
    rounded = []
    for name in names:
        if (number := read_number(features.get(name))) is None:
            return {}
        rounded.append(_round_with_scale(number, places, minor_places, exponents))
    first, last = rounded[0], rounded[-1]
    result: PlanMapping = {"value": last.value, "decimals": None, "to": None}
    if last.exponent:
        result |= {"mantissa": last.mantissa, "scale": last.exponent}
    if first != last:
        result |= {"range_start": first.mantissa, "start_scale": first.exponent or None}
    return result


def _round_with_scale(
    number: Decimal, places: int | None, minor_places: int | None, exponents: tuple[int, ...]
) -> _RoundedNumber:
    if not exponents:
        return _RoundedNumber(_round_unscaled(number, places, minor_places))
    # The scale is that of the rounded number: 999,999.9 is a million.
    magnitude, result = round_half_up(number, min(0, places or 0)).copy_abs(), None
    for exponent in exponents:
        if magnitude < 10**exponent:
            break
        mantissa = _CONTEXT.scaleb(number, -exponent)
        mantissa = _round_compact(mantissa) if places is None else round_half_up(mantissa, places)
        result = _RoundedNumber(mantissa, exponent)
        magnitude = result.value.copy_abs()
    if result:
        return result
    if _is_integer(number) and (places or 0) >= 0:
        return _RoundedNumber(number)
    if places is None and minor_places is None and magnitude >= _MIN_COMPACT_ROUNDED_NUMBER:
        return _RoundedNumber(_round_compact(number))
    return _RoundedNumber(_round_unscaled(number, places, minor_places))


def _round_compact(number: Decimal) -> Decimal:
    return _CONTEXT.normalize(round_half_up(number, _COMPACT_PLACES))


def _round_unscaled(number: Decimal, places: int | None, minor_places: int | None) -> Decimal:
    if places is not None:
        return round_half_up(number, places)
    if minor_places is None or _is_integer(number):
        return number
    rounded = round_half_up(number, minor_places)
    return rounded if rounded or not number else number


def _is_integer(number: Decimal) -> bool:
    """Return whether `number` is written without a decimal point."""
    return number.same_quantum(1)


def _get_minor_places(currency: str) -> int:
    return numbers.get_currency_precision(currency.upper())


def _list_exponents(locale: str, notation: str) -> tuple[int, ...]:
    return _load_exponents(locale, _MIN_EXPONENTS[notation]) if notation in _MIN_EXPONENTS else ()


@cache
def _load_exponents(locale: str, minimum: int) -> tuple[int, ...]:
    """Return the powers of ten from `minimum` up that `locale` abbreviates, in ascending order."""
    patterns = Locale.parse(locale).compact_decimal_formats["short"]["other"]
    exponents = {
        len(magnitude) - pattern.pattern.count("0")
        for magnitude, pattern in patterns.items()
        if pattern.pattern != "0"
    }
    return tuple(sorted(exponent for exponent in exponents if exponent >= minimum))
