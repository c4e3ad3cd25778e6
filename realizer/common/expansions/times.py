"""Splitting durations into units, and measuring the distance between two dates."""

import re
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

from realizer.common.dates import CalendarPeriod, parse_moment
from realizer.common.plans import MAX_DIGIT_COUNT, Plan, PlanMapping
from realizer.common.scalars import format_scalar
from realizer.errors import PlanError, format_truncated_repr

_AMOUNT = rf"\d{{1,{MAX_DIGIT_COUNT // 2}}}(?:[.,]\d{{1,{MAX_DIGIT_COUNT // 2}}})?"
_DURATION = re.compile(
    rf"""P(?!$) (?:(?P<year>{_AMOUNT})Y)? (?:(?P<month>{_AMOUNT})M)? (?:(?P<week>{_AMOUNT})W)?
    (?:(?P<day>{_AMOUNT})D)?
    (?: T(?!$) (?:(?P<hour>{_AMOUNT})H)? (?:(?P<minute>{_AMOUNT})M)? (?:(?P<second>{_AMOUNT})S)? )?
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# By CLDR unit, largest first.
_MONTH_COUNTS = frozendict(year=12, quarter=3, month=1)
_CLOCK_UNITS = frozendict(
    day=timedelta(days=1),
    hour=timedelta(hours=1),
    minute=timedelta(minutes=1),
    second=timedelta(seconds=1),
)
_MAX_EXACT_COUNT = 200  # of hours, minutes or seconds; a larger count is rounded to a larger unit


def split_duration(features: Mapping[str, Plan]) -> PlanMapping:
    """Replace the ISO 8601 duration `time_span` with `year_count` to `second_count`.

    Zero counts are absent, except the last of a zero duration. Raises `PlanError` if the duration
    is malformed or negative.
    """
    text = _read_text(features, "time_span")
    if text.startswith("-"):
        raise PlanError("a duration cannot be negative. Give its absolute value.", ("time_span",))
    if not (match := _DURATION.fullmatch(text)):
        cause = f"{format_truncated_repr(text)} is not a duration. Write it as P3D or PT1H30M."
        raise PlanError(cause, ("time_span",))
    counts = {
        f"{unit}_count": Decimal(amount.replace(",", "."))
        for unit, amount in match.groupdict().items()
        if amount
    }
    nonzero_counts = {name: count for name, count in counts.items() if count}
    return {"time_span": None, **(nonzero_counts or {[*counts][-1]: 0})}


def subtract_dates(features: Mapping[str, Plan]) -> PlanMapping:
    """Replace `date` and `relative_to` with their distance: `offset` times `offset_unit`.

    `offset_direction` is past, future or zero. `offset_kind` is calendar if the unit is also the
    precision of `date`, approximate if the distance is rounded, and otherwise exact. Raises
    `PlanError` if a value is not a date, or if the two cannot be compared.
    """
    if "date" not in features:
        return {}
    target, reference = _read_moment(features, "date"), _read_moment(features, "relative_to")
    if isinstance(target, CalendarPeriod):
        count, unit, kind = _count_periods(target, reference), target.unit, "calendar"
    elif isinstance(reference, CalendarPeriod):
        raise PlanError("'relative_to' needs a day, because 'date' has one.", ("relative_to",))
    elif isinstance(target, datetime) and isinstance(reference, datetime):
        count, unit, kind = _measure_clock_offset(target, reference)
    else:
        count, unit, kind = _measure_day_offset(target, reference)
    return {
        "date": None,
        "relative_to": None,
        "offset": abs(count),
        "offset_unit": unit,
        "offset_direction": "past" if count < 0 else "future" if count else "zero",
        "offset_kind": kind,
    }


def _read_text(features: Mapping[str, Plan], name: str) -> str:
    try:
        return format_scalar(features[name])[1]
    except PlanError as error:
        raise PlanError(error.cause, (name,)) from None


def _read_moment(features: Mapping[str, Plan], name: str) -> date | CalendarPeriod:
    text = _read_text(features, name)
    try:
        return parse_moment(text)
    except ValueError as error:
        cause = f"{format_truncated_repr(text)} is not a date: {str(error).rstrip('.')}."
        raise PlanError(cause, (name,)) from None


def _count_periods(period: CalendarPeriod, reference: date | CalendarPeriod) -> int:
    length = _MONTH_COUNTS[period.unit]
    if isinstance(reference, CalendarPeriod):
        if _MONTH_COUNTS[reference.unit] > length:
            cause = f"'relative_to' needs a {period.unit}, because 'date' has one."
            raise PlanError(cause, ("relative_to",))
        reference = reference.start
    return _get_month_index(period.start) // length - _get_month_index(reference) // length


def _get_month_index(day: date) -> int:
    return day.year * 12 + day.month - 1


def _measure_day_offset(target: date, reference: date) -> tuple[int, str, str]:
    days = target.toordinal() - reference.toordinal()
    if days and target.day == reference.day:
        months = _get_month_index(target) - _get_month_index(reference)
        return (months, "month", "exact") if months % 12 else (months // 12, "year", "exact")
    return (days // 7, "week", "exact") if days and not days % 7 else (days, "day", "calendar")


def _measure_clock_offset(target: datetime, reference: datetime) -> tuple[int, str, str]:
    if bool(target.tzinfo) != bool(reference.tzinfo):
        cause = "give a time zone to both 'date' and 'relative_to', or to neither."
        raise PlanError(cause, ("relative_to",))
    if reference.tzinfo:
        try:
            target = target.astimezone(reference.tzinfo)
            # Subtraction within one zone would ignore a change of its offset.
            offset = target.astimezone(UTC) - reference.astimezone(UTC)
        except OverflowError:
            raise PlanError("the time is outside the years 1 to 9999 in UTC.", ("date",)) from None
    else:
        offset = target - reference
    if target.time() == reference.time() and target.date() != reference.date():
        return _measure_day_offset(target, reference)
    for unit, length in _CLOCK_UNITS.items():
        if offset and not offset % length and abs(offset // length) <= _MAX_EXACT_COUNT:
            return offset // length, unit, "exact"
    for unit, length in _CLOCK_UNITS.items():
        if abs(offset) >= length:
            return round(offset / length), unit, "approximate"
    return 0, "second", "exact"
