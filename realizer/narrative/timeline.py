"""The periods of a report in order, with their rows and how much of each the table covers."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from itertools import pairwise
from statistics import median_low

from realizer.narrative.periods import STEP, UNITS, Period, PeriodColumn
from realizer.narrative.sources.cells import Cell, GroupedTable, Key, Query, merge_cells

# An incomplete period with at least this share of its days is compared, with a note.
_MIN_COMPARABLE_COVERAGE = 0.9
_MIN_WORKING_DAY_COUNT = 10  # the dates from which a table without weekends has working days only
_MIN_MISSING_TIME = timedelta(hours=1)
_SATURDAY = 5


@dataclass(slots=True, eq=False)
class Point:
    """One period of the timeline.

    Attributes:
        period: The period.
        keys: The values of the period column that select its rows.
        cell: The partial aggregate of these rows.
        value: The measure's value.
        start: Where the data starts, if that is after the start of the period.
        end: Where the data ends, if that is before the end of the period.
        is_comparable: Whether the period is complete, or nearly so.
        is_snapshot: Whether `keys` has only the last of several dates.
    """

    period: Period
    keys: list[Key]
    cell: Cell
    value: Decimal
    start: Period | datetime | None = None
    end: Period | datetime | None = None
    is_comparable: bool = True
    is_snapshot: bool = False

    @property
    def is_complete(self) -> bool:
        return self.start is None and self.end is None


def build_timeline(
    table: GroupedTable,
    cells: Mapping[Key, Cell],
    column: PeriodColumn,
    unit: str,
    query: Query,
    is_stock: bool,
) -> list[Point]:
    """Return a point for each period of `unit` that has a value, in order.

    `cells` has the cell of each key of `column`. If `is_stock`, a period has its last date only.
    """
    keys_by_period = defaultdict(list)
    for key, period in column.periods.items():
        if cells[key].value_count:
            keys_by_period[_convert_period(period, column.days.get(key), unit)].append(key)
    points = []
    for period, keys in sorted(keys_by_period.items()):
        last_period = max(column.periods[key] for key in keys)
        selected = [key for key in keys if not is_stock or column.periods[key] == last_period]
        cell = merge_cells(cells[key] for key in selected)
        value = cell.compute_value(query.function)
        points.append(Point(period, selected, cell, value, is_snapshot=len(selected) < len(keys)))
    if unit == "day":
        if not is_stock:
            _mark_incomplete_days(points, table)
    elif unit != STEP and UNITS.index(unit) > UNITS.index(column.resolution):
        recorded = sorted({column.periods[key] for keys in keys_by_period.values() for key in keys})
        _mark_incomplete_periods(points, recorded, is_stock)
    return points


def _convert_period(period: Period, day: date | None, unit: str) -> Period:
    if period.unit == unit:
        return period
    # As in ISO 8601, a week belongs to the month and the year of its Thursday.
    return Period.from_date(day or period.first_day + timedelta(3 * (period.unit == "week")), unit)


def _mark_incomplete_periods(points: list[Point], recorded: list[Period], is_stock: bool) -> None:
    """Compare the first and last of `points` with `recorded`, the finer periods that have data."""
    first_day, last_day = recorded[0].first_day, recorded[-1].last_day
    skips_weekends = (
        recorded[0].unit == "day"
        and len(recorded) >= _MIN_WORKING_DAY_COUNT
        and all(day.first_day.weekday() < _SATURDAY for day in recorded)
    )
    gaps = [later.ordinal - earlier.ordinal for earlier, later in pairwise(recorded)]
    usual_gap = median_low(gaps or [0])
    for point in (points[0], points[-1]):
        start, end = point.period.first_day, point.period.last_day
        days = [start + timedelta(offset) for offset in range((end - start).days + 1)]
        days = [day for day in days if not skips_weekends or day.weekday() < _SATURDAY]
        # A stock's figure is that of the period's end, so a late start does not affect it.
        covered = [day for day in days if (is_stock or first_day <= day) and day <= last_day]
        point.start = recorded[0] if first_day > days[0] and not is_stock else None
        point.end = recorded[-1] if last_day < days[-1] else None
        # With sparse dates, a stretch that is shorter than the usual gap need not lack any.
        is_within_gap = (
            recorded[0].unit == "day"
            and max((first_day - start).days, (end - last_day).days) < usual_gap
        )
        point.is_comparable = len(covered) / len(days) >= _MIN_COMPARABLE_COVERAGE or is_within_gap


def _mark_incomplete_days(points: list[Point], table: GroupedTable) -> None:
    """Mark the first day if it starts later than all others, and the last if it ends earlier."""
    ranges = table.find_time_ranges()
    days = [point.period.first_day for point in points]
    if len(days) < 2 or not all(day in ranges for day in days):
        return
    starts, ends = (
        [ranges[day][index] - datetime.combine(day, datetime.min.time()) for day in days]
        for index in (0, 1)
    )
    # With few rows a day, the times of the first and last say little about the coverage.
    row_count = min(point.cell.row_count for point in points[1:-1] or points[:1])
    margin = max(_MIN_MISSING_TIME, (max(ends) - min(starts)) * 3 / row_count)
    if starts[0] > max(starts[1:]) + margin:
        points[0].start, points[0].is_comparable = ranges[days[0]][0], False
    if ends[-1] < min(ends[:-1]) - margin:
        points[-1].end, points[-1].is_comparable = ranges[days[-1]][1], False
