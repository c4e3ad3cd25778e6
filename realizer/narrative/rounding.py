"""Rounding for display, with as many digits as a sentence needs to be visibly true."""

from collections.abc import Collection, Sequence
from decimal import ROUND_HALF_UP, Decimal

from realizer.common.plans import PlanMapping

_SIGNIFICANT_DIGITS = 3
_COMPACT_EXPONENTS = range(6, 15)  # from a million to hundreds of trillions
_MAX_COMPACT_DECIMALS = 3
_MAX_PLAN_DECIMALS = 50
_MONEY_DECIMALS = 2


def round_amounts(
    values: Sequence[Decimal], currency: str | None = None, unit: str | None = None
) -> list[PlanMapping]:
    """Return a number's plan for each of `values`. Different values are displayed differently."""
    extra_digits, distinct_count = 0, len(set(values))
    while True:
        rounded = [_round_amount(value, extra_digits, currency is not None) for value in values]
        pairs = sorted(
            {(value, number) for value, (number, _) in zip(values, rounded, strict=True)}
        )
        numbers = [number for _, number in pairs]
        if len(set(numbers)) == distinct_count and numbers == sorted(numbers):
            break
        extra_digits += 1
    suffix = (
        {"currency": currency} if currency else {"unit": unit, "style": "short"} if unit else {}
    )
    return [{"value": number, "digits": True, **style, **suffix} for number, style in rounded]


def _round_amount(value: Decimal, extra_digits: int, is_money: bool) -> tuple[Decimal, PlanMapping]:
    decimals = _SIGNIFICANT_DIGITS - 1 - value.adjusted() + extra_digits - (abs(value) < 1)
    if value.adjusted() in _COMPACT_EXPONENTS:
        number = _round_decimal(value, decimals)
        scale = number.adjusted() // 3 * 3
        scaled_decimals = max(0, -int(number.scaleb(-scale).normalize().as_tuple().exponent))
        if decimals + scale <= _MAX_COMPACT_DECIMALS and number.adjusted() in _COMPACT_EXPONENTS:
            return number, {"notation": "compact", "decimals": scaled_decimals}
        decimals = extra_digits - (_MAX_COMPACT_DECIMALS + 1)
    decimals = max(decimals, 0 if abs(value) >= 1e6 else extra_digits)
    if is_money and abs(value) < 1000:
        decimals = max(decimals, _MONEY_DECIMALS + extra_digits)
    exact_decimals = max(0, -int(value.normalize().as_tuple().exponent))
    if exact_decimals < decimals:
        decimals = (
            max(exact_decimals, _MONEY_DECIMALS) if is_money and exact_decimals else exact_decimals
        )
    return _round_decimal(value, decimals), {
        "decimals": decimals
    } if decimals <= _MAX_PLAN_DECIMALS else {}


def round_percentages(
    values: Sequence[Decimal], landmarks: Collection[int] = (0, 100)
) -> list[PlanMapping]:
    """Return a plan for each percentage of `values`, with at least two significant digits.

    Different values are displayed differently, and none is rounded to one of `landmarks`.
    """
    extra_digits, exact_values = 0, {*values, *map(Decimal, landmarks)}
    while True:
        numbers = {
            value: _round_decimal(value, extra_digits + max(0, 1 - value.adjusted()))
            for value in exact_values
        }
        if len(set(numbers.values())) == len(numbers):
            break
        extra_digits += 1
    return [
        {
            "value": _round_decimal(value, 0) if value == int(value) else numbers[value],
            "unit": "percent",
            "digits": True,
        }
        for value in values
    ]


def _round_decimal(value: Decimal, decimals: int) -> Decimal:
    """Round half away from zero, as the grammars do. The result has no exponent or minus zero."""
    number = value.quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP)
    return Decimal(f"{number or abs(number):f}")
