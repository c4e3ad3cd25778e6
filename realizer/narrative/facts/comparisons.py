"""The comparison of two periods, and the facts that restate it if their days or groups differ."""

from collections.abc import Iterator
from decimal import Decimal
from typing import TypedDict

from realizer.narrative.facts import types
from realizer.narrative.facts.statistics import (
    get_direction,
)
from realizer.narrative.facts.types import Direction, Fact
from realizer.narrative.rounding import round_percentages
from realizer.narrative.sources.cells import merge_cells
from realizer.narrative.summary import Figure, PeriodName, TableSummary
from realizer.narrative.timeline import Point

_MIN_COVERAGE = 0.6  # the share of a period's days with data, in a table that is daily
_MIN_DAY_COUNT_DIFFERENCE = Decimal("0.02")
_MIN_MATERIAL_EFFECT = Decimal("0.25")  # of unequal days or groups, relative to the whole change
# Outside this range, the two values say more than their percentage change.
_MIN_PERCENTAGE, _MAX_PERCENTAGE = Decimal("0.05"), Decimal(1000)


class ComparisonFields(TypedDict):
    period: PeriodName
    value: Figure
    base_period: PeriodName
    base_value: Figure
    direction: Direction
    percentage: Figure | None


def find_daily_change(summary: TableSummary) -> Iterator[Fact]:
    """Yield the change per day, if the compared sums have different numbers of days."""
    current, previous = summary.current, summary.previous
    if not (
        current and previous and (day_counts := _count_unequal_days(summary, previous, current))
    ):
        return
    points = previous, current
    values = [point.value / count for point, count in zip(points, day_counts, strict=True)]
    figures = summary.round_figures(values, [summary.build_filter([each]) for each in points])
    yield types.DailyChange(
        **compare_points(summary, previous, current, figures),
        base_day_count=day_counts[0],
        day_count=day_counts[1],
        filter=summary.build_filter(points),
        importance=9.5,
        is_required=True,
    )


def find_matched_change(summary: TableSummary) -> Iterator[Fact]:
    """Yield the change of the groups that both periods have, if the others distort the whole's."""
    current, previous = summary.current, summary.previous
    if not (current and previous):
        return
    points = previous, current
    # In a flow, a group without rows had no activity. One with an empty cell is unknown.
    has_missing_values = any(point.cell.value_count < point.cell.row_count for point in points)
    if summary.is_additive and not summary.is_stock and not has_missing_values:
        return
    before, after = ({group.name for group in summary.list_groups(point)} for point in points)
    if before == after or not (names := before & after):
        return
    values, filters = [], []
    for point in points:
        groups = [group for group in summary.list_groups(point) if group.name in names]
        cell = merge_cells(group.cell for group in groups)
        values.append(cell.compute_value(summary.query.function))
        filters.append(summary.build_filter([point], groups))
    change = current.value - previous.value
    if abs(values[1] - values[0] - change) > abs(change) * _MIN_MATERIAL_EFFECT:
        yield types.MatchedChange(
            **compare_points(summary, previous, current, summary.round_figures(values, filters)),
            group_count=len(names),
            filter=summary.build_filter(points),
            importance=9.5,
            is_required=True,
        )


def _count_unequal_days(summary: TableSummary, base: Point, point: Point) -> list[int] | None:
    """Return the days with data in `base` and `point`, if those explain much of a sum's change."""
    if not summary.is_additive or summary.is_stock:
        return None
    day_counts = []
    for each in (base, point):
        count, period = summary.count_days(each), each.period
        if not count or count / ((period.last_day - period.first_day).days + 1) < _MIN_COVERAGE:
            return None
        day_counts.append(count)
    difference = abs(Decimal(day_counts[1]) / day_counts[0] - 1)
    effect, change = abs(base.value) * difference, abs(point.value - base.value)
    is_material = difference >= _MIN_DAY_COUNT_DIFFERENCE and effect > change * _MIN_MATERIAL_EFFECT
    return day_counts if is_material else None


def is_like_for_like(summary: TableSummary, base: Point, point: Point) -> bool:
    """Return whether neither the groups nor the days of `base` and `point` distort a change."""
    return _has_same_groups(summary, base, point) and not _count_unequal_days(summary, base, point)


def _has_same_groups(summary: TableSummary, base: Point, point: Point) -> bool:
    """A flow's total includes new groups by nature. Any other value would change its meaning."""
    if summary.is_additive and not summary.is_stock:
        return True
    base_names, names = (
        {group.name for group in summary.list_groups(each)} for each in (base, point)
    )
    return base_names == names


def compare_points(
    summary: TableSummary, base: Point, point: Point, figures: list[Figure] | None = None
) -> ComparisonFields:
    """Return the fields of a `Comparison` of `point` with `base`. `figures` replaces the values."""
    base_value, value = figures or summary.build_figures((base, None), (point, None))
    old, new, percentage = base_value["value"], value["value"], None
    if summary.measure["has_ratios"] and old > 0 and new > 0:
        size = abs(new - old) / old * 100
        if _MIN_PERCENTAGE <= size < _MAX_PERCENTAGE and new * 1000 >= old:
            # Only a decrease must not look like 100%.
            [plan] = round_percentages([size], (0, 100) if new < old else (0,))
            percentage = Figure(value=size, plan=plan)
    return ComparisonFields(
        period=summary.name_period(point),
        value=value,
        base_period=summary.name_period(base),
        base_value=base_value,
        direction=get_direction(new - old),
        percentage=percentage,
    )
