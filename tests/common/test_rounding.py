"""Properties of rounding, checked on the text against exact rational arithmetic."""

import re
from decimal import Decimal
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from realizer.common.scalars import format_scalar

SCALES = {"": 1, "K": 10**3, "M": 10**6, "B": 10**9, "T": 10**12}
numbers = st.builds(
    lambda digits, places: Decimal(digits).scaleb(-places),
    st.integers(-(10**14) + 1, 10**14 - 1) | st.integers(999_000, 1_001_000),
    st.integers(0, 6),
)


def parse_number(text):
    return Fraction(re.sub(r"[^-\d.]", "", text))


@given(numbers, st.integers(1, 6))
def test_decimals_gives_the_nearest_number_and_ties_go_away_from_zero(en, number, places):
    text = en.realize({"value": number, "decimals": places})
    error, half = abs(parse_number(text)) - abs(Fraction(number)), Fraction(1, 2 * 10**places)
    assert len(text.partition(".")[2]) == places
    assert -half < error <= half
    assert text.startswith("-") == (number < 0 and parse_number(text) != 0)


@given(numbers)
def test_compact_number_is_near_its_value_and_has_a_mantissa_below_1000(en, number):
    text = en.realize({"value": number, "notation": "compact_short", "digits": True})
    mantissa, scale = parse_number(text), SCALES[text.lstrip("-0123456789.,")]
    assert abs(mantissa * scale - Fraction(number)) <= Fraction(scale, 20)
    assert abs(mantissa) < 1000
    assert scale == 1 or (abs(mantissa) >= 1 and ".0" not in text)


@given(numbers, st.sampled_from([("USD", 2), ("JPY", 0), ("KWD", 3)]))
def test_money_is_within_half_a_minor_unit_and_never_becomes_zero(en, number, currency):
    code, places = currency
    actual = parse_number(en.realize({"value": number, "currency": code}))
    assert abs(actual - Fraction(number)) <= Fraction(1, 2 * 10**places)
    assert bool(actual) == bool(number)


@given(st.decimals(0, 3, places=2), st.integers(0, 2))
def test_unit_is_singular_only_after_a_written_1(en, number, places):
    written, unit = en.realize({"value": number, "unit": "mile", "decimals": places}).split()
    assert (unit == "mile") == (written == "1")


@given(st.integers(-(10**6), 10**6), st.integers(-(10**6), 10**6))
def test_sum_of_floats_has_no_noise(first_cents, second_cents):
    _, text = format_scalar(first_cents / 100 + second_cents / 100)
    assert Fraction(text) == Fraction(first_cents + second_cents, 100)


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_noise_removal_changes_a_float_by_at_most_1e_8_of_its_value(number):
    _, text = format_scalar(number)
    assert abs(Fraction(text) - Fraction(repr(number))) <= abs(Fraction(number)) / 10**8
    assert format_scalar(Decimal(text))[1] == text


@given(numbers)
def test_number_of_up_to_14_digits_is_unchanged(number):
    assert Decimal(format_scalar(number)[1]).as_tuple() == number.as_tuple()
