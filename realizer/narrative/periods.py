"""Calendar periods, and the parsing of a period column's values."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime, timedelta
from decimal import Decimal
from itertools import pairwise
from numbers import Real
from typing import NamedTuple

from realizer.errors import RealizerError, format_truncated_repr
from realizer.formats.tables import cells
from realizer.narrative.sources.cells import Key

UNITS = ("day", "week", "month", "quarter", "year")
STEP = "step"  # the unit of numbered periods that are not in a calendar, such as rounds

_MONTH_COUNTS = frozendict(month=1, quarter=3, year=12)
_YEARS = range(1000, 3000)
_NOTATIONS = tuple(
    (unit, re.compile(pattern, re.IGNORECASE))
    for unit, pattern in (
        ("year", r"(?P<year>[12]\d{3})"),
        ("month", r"(?P<year>[12]\d{3})(?:[-/.]|[- ]?M)(?P<number>0?[1-9]|1[0-2])"),
        ("month", r"(?P<year>(?:19|20)\d\d)(?P<number>0[1-9]|1[0-2])"),
        ("month", r"(?P<number>0?[1-9]|1[0-2])[-/.](?P<year>[12]\d{3})"),
        ("quarter", r"(?P<year>[12]\d{3})[-/ ]?[QT](?P<number>[1-4])"),
        ("quarter", r"[QT](?P<number>[1-4])[-/ ]?(?P<year>[12]\d{3})"),
        ("week", r"(?P<year>[12]\d{3})[- ]?W(?P<number>\d\d?)"),
    )
)
_NAMED_MONTH = re.compile(r"([^\W\d]{3,9})\.?[-/ ](\d{4}|\d\d)")
_COMPACT_DATE = re.compile(r"(?:19|20)\d{6}")
_SEASON = re.compile(r"([12]\d{3})[-/–](\d\d|\d{4})")
_NUMBERED_LABEL = re.compile(r"([^\W\d]{0,20}[-_ ]?)(\d{1,9})")
# With daily data, the default unit is the first whose number of days the dates span.
_DEFAULT_UNIT_SPANS = frozendict(year=1000, month=56, week=21, day=0)


class Period(NamedTuple):
    """The period `ordinal` of `unit`. Consecutive periods have consecutive ordinals."""

    unit: str
    ordinal: int

    @classmethod
    def from_date(cls, day: date, unit: str) -> Period:
        """Return the period of `unit` that contains `day`. Weeks start on Monday."""
        if unit in _MONTH_COUNTS:
            return cls(unit, (day.year * 12 + day.month - 1) // _MONTH_COUNTS[unit])
        return cls(unit, (day.toordinal() - 1) // (7 if unit == "week" else 1))

    @property
    def first_day(self) -> date:
        if self.unit in _MONTH_COUNTS:
            year, month_index = divmod(self.ordinal * _MONTH_COUNTS[self.unit], 12)
            return date(year, month_index + 1, 1)
        return date.fromordinal(self.ordinal * (7 if self.unit == "week" else 1) + 1)

    @property
    def last_day(self) -> date:
        return Period(self.unit, self.ordinal + 1).first_day - timedelta(1)

    def format_label(self) -> str:
        """Return the period as a plan's `date`. That of a week is its Monday."""
        day = self.first_day
        if self.unit == "quarter":
            return f"{day.year:04}-Q{self.ordinal % 4 + 1}"
        return day.isoformat()[: {"year": 4, "month": 7}.get(self.unit)]

    def subtract_year(self) -> Period | None:
        """Return the same period a year before, or None if there is none."""
        if self.unit in _MONTH_COUNTS:
            return Period(self.unit, self.ordinal - 12 // _MONTH_COUNTS[self.unit])
        if self.unit == "week":
            return Period("week", self.ordinal - 52)
        with suppress(ValueError):
            if self.unit == "day":
                day = self.first_day
                return Period.from_date(day.replace(year=day.year - 1), "day")
        return None


class PeriodColumn(NamedTuple):
    """The distinct values of a period column.

    Attributes:
        periods: The period that each value stands for. All have the unit `resolution`.
        resolution: The unit in which the table records its data.
        days: The date of each value, if the values are dates.
    """

    periods: dict[Key, Period]
    resolution: str
    days: dict[Key, date]

    def choose_unit(self, per: str | None, column: str) -> str:
        """Return `per`, or the default unit. Raises `RealizerError` if `per` is too fine."""
        if per is None:
            if self.resolution != "day":
                return self.resolution
            day_count = (max(self.days.values()) - min(self.days.values())).days
            return next(unit for unit, span in _DEFAULT_UNIT_SPANS.items() if day_count >= span)
        if self.resolution == STEP:
            raise RealizerError(f"the column '{column}' has no dates, so it has no {per}s.")
        if not self.days and UNITS.index(per) < UNITS.index(self.resolution):
            raise RealizerError(f"the column '{column}' has {self.resolution}s, and no {per}s.")
        return per


def parse_period_column(keys: Collection[Key], column: str, dates: str | None) -> PeriodColumn:
    """Return the periods of `keys`, the values of `column`. `dates` is the order of text dates.

    Raises:
        RealizerError: A value is not a period, is ambiguous, or has another unit than the rest.
    """
    texts = {key: _format_key(key) for key in keys if not isinstance(key, date)}
    if len(texts) == len(keys) and (steps := _parse_steps(texts)):
        return PeriodColumn(steps, STEP, {})
    sample = [text for text in texts.values() if cells.is_value(text) and not text.isdigit()]
    [parse_date] = cells.build_parsers([sample], ",", dates, None)
    parsed: dict[Key, date | Period] = {}
    for key in keys:
        try:
            value = key if key not in texts else _parse_period(texts[key]) or parse_date(texts[key])
        except RealizerError as error:
            raise RealizerError(f"in the column '{column}', {error.cause}") from None
        if (
            not isinstance(value, date | Period)
            or isinstance(value, date)
            and not 2 < value.year < 9998
        ):
            raise RealizerError(
                f"the column '{column}' has {format_truncated_repr(key)}, which is not a date or a"
                " period such as 2024, 2024-03 or 2024-Q1."
            )
        parsed[key] = value.date() if isinstance(value, datetime) else value
    examples = {getattr(value, "unit", "day"): key for key, value in parsed.items()}
    if len(examples) > 1:
        mixture = " and ".join(f"{unit}s ('{key}')" for unit, key in examples.items())
        raise RealizerError(f"the column '{column}' mixes {mixture}.")
    if days := {key: value for key, value in parsed.items() if isinstance(value, date)}:
        unit = _infer_resolution(sorted(set(days.values())))
        return PeriodColumn(
            {key: Period.from_date(day, unit) for key, day in days.items()}, unit, days
        )
    periods = {key: value for key, value in parsed.items() if isinstance(value, Period)}
    return PeriodColumn(periods, next(iter(examples)), {})


def _format_key(key: Key) -> str:
    """A column of years that has a missing value is stored as floats."""
    is_number = isinstance(key, Real | Decimal) and not isinstance(key, bool)
    return str(int(key)) if is_number and abs(key) < 1e15 and key == int(key) else str(key).strip()


def _parse_period(text: str) -> date | Period | None:
    for unit, pattern in _NOTATIONS:
        if match := pattern.fullmatch(text):
            year, number = int(match["year"]), int(match.groupdict().get("number", 1))
            if unit != "week":
                return Period(unit, year * 12 // _MONTH_COUNTS[unit] + number - 1)
            with suppress(ValueError):
                return Period.from_date(date.fromisocalendar(year, number, 1), unit)
    if match := _NAMED_MONTH.fullmatch(text):
        # In "Mar 24", 24 can be a day, but spreadsheets write a month as "Mar-24".
        first_day = f"1 {match[1]} {match[2]}" if len(match[2]) == 4 or "-" in text else ""
        [parse_date] = cells.build_parsers([[first_day]], ",", None, None)
        if isinstance(day := parse_date(first_day), date):
            return Period.from_date(day, "month")
    with suppress(ValueError):
        return date.fromisoformat(text) if _COMPACT_DATE.fullmatch(text) else None
    return None


def _parse_steps(texts: dict[Key, str]) -> dict[Key, Period] | None:
    """Return the periods of seasons ("2023/24") or of numbered labels ("FY2024", "Round 3", 3)."""
    are_periods = all(map(_parse_period, texts.values()))
    if are_periods and len(texts) == 1:  # "2011-12" alone is a month
        return None
    seasons = {key: _SEASON.fullmatch(text) for key, text in texts.items()}
    if all(match and str(int(match[1]) + 1).endswith(match[2]) for match in seasons.values()):
        return {key: Period(STEP, int(match[1])) for key, match in seasons.items() if match}
    if are_periods:
        return None
    labels = {key: _NUMBERED_LABEL.fullmatch(text) for key, text in texts.items()}
    if (
        not all(labels.values())
        or len({match[1].casefold() for match in labels.values() if match}) > 1
    ):
        return None
    steps = {key: Period(STEP, int(match[2])) for key, match in labels.items() if match}
    # A larger bare number is a mistyped year, a serial date or a timestamp.
    is_bare = any(text.isdigit() for text in texts.values())
    return None if is_bare and max(steps.values()).ordinal >= _YEARS.start else steps


def _infer_resolution(days: list[date]) -> str:
    """Return the largest unit of which the sorted `days` are all the same day, or the last day."""
    if len(days) == 1:
        return "day"
    is_month_end = all((day + timedelta(4)).month != day.month for day in days)
    if is_month_end or len({day.day for day in days}) == 1:
        months = [Period.from_date(day, "month").ordinal for day in days]
        gaps = [later - earlier for earlier, later in pairwise(months)]
        for unit, month_count in reversed(_MONTH_COUNTS.items()):
            if all(gap and gap % month_count == 0 for gap in gaps):
                return unit
    return "week" if len(days) > 2 and len({day.weekday() for day in days}) == 1 else "day"
