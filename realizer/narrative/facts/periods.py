"""Facts about the measure as a whole, and about its change over time."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import chain, pairwise
from statistics import correlation

from realizer.narrative.facts import types
from realizer.narrative.facts.comparisons import (
    compare_points,
    find_daily_change,
    find_matched_change,
    is_like_for_like,
)
from realizer.narrative.facts.statistics import (
    find_outlier,
    get_direction,
    is_improvement,
    weight_importance,
)
from realizer.narrative.facts.types import Direction, Fact
from realizer.narrative.summary import TableSummary
from realizer.narrative.timeline import Point

_MIN_STREAK_LENGTH = 3
_MIN_SERIES_LENGTH = 4
_MIN_TREND_CORRELATION = 0.8


def find_headline(summary: TableSummary) -> Iterator[Fact]:
    """Yield the measure's value, with its change on the previous period if there is one."""
    current, previous = summary.current, summary.previous
    if current and previous:
        fields = compare_points(summary, previous, current)
        streak = _find_streak(summary.points[: summary.points.index(current) + 1])
        is_good = is_improvement(summary.measure, fields["direction"])
        yield types.Change(
            **fields,
            is_adjacent=current.period.ordinal - previous.period.ordinal == 1,
            streak_length=len(streak) - 1 if streak else None,
            is_improvement=is_good if summary.measure["is_assessed"] else None,
            filter=summary.build_filter(streak or [previous, current]),
            importance=10,
            is_required=True,
        )
        return
    [value] = summary.build_figures((current, None))
    period = summary.name_period(current) if current else None
    first, last = summary.name_date_range() if summary.points and not current else (None, None)
    if first and first == last:
        period, first, last = first, None, None
    yield types.Total(
        value=value,
        row_count=(current or summary).cell.value_count,
        period=period,
        first=first,
        last=last,
        filter=value["filter"],
        importance=10,
        is_required=True,
    )


def find_year_change(summary: TableSummary) -> Iterator[Fact]:
    """Yield the change on the same period a year before, unless that is the previous period."""
    if not (current := summary.current):
        return
    base_period = current.period.subtract_year()
    for base in summary.points:
        if (
            base.period == base_period
            and base is not summary.previous
            and base.is_complete
            and is_like_for_like(summary, base, current)
        ):
            fields = compare_points(summary, base, current)
            previous = summary.previous or current
            is_opposite = (current.value - base.value) * (current.value - previous.value) < 0
            is_restated = any(chain(find_daily_change(summary), find_matched_change(summary)))
            yield types.YearChange(
                **fields,
                is_contrast=is_opposite and not is_restated,
                filter=summary.build_filter([base, current]),
                importance=8,
            )


def find_extremes(summary: TableSummary) -> Iterator[Fact]:
    """Yield a record in the current period, and an earlier outlier or peak."""
    current, points = summary.current, summary.points
    complete = [point for point in points if point.is_complete]
    if not current or len(complete) < _MIN_SERIES_LENGTH:
        return
    row_filter = summary.build_filter(points)
    ranked = sorted(points, key=lambda point: point.value)
    highest = ranked[-1] if ranked[-1].value > ranked[-2].value else None
    lowest = ranked[0] if ranked[0].value < ranked[1].value else None
    # A sum that lacks some of its terms is not known to be low.
    understated = [
        point
        for point in points
        if summary.is_additive and point.cell.value_count < point.cell.row_count
    ]
    lowest = None if lowest in understated else lowest
    # A series that has always moved one way sets a record in each period, which its streak says.
    is_monotonic = len(_find_streak(complete)) == len(complete)
    if current.is_complete and current in (highest, lowest) and not is_monotonic:
        direction: Direction = "up" if current is highest else "down"
        yield types.Record(
            period=summary.name_period(current),
            value=summary.build_figures((current, None))[0],
            direction=direction,
            filter=row_filter,
            importance=weight_importance(7, summary.measure, direction),
        )
    outlier = (
        None
        if _find_trend_direction(complete) != "flat"
        else find_outlier([point.value for point in complete])
    )
    if (
        outlier
        and (point := complete[outlier[0]]) is not current
        and not (point in understated and point.value < outlier[1])
    ):
        filters = [summary.build_filter([point]), summary.build_filter(complete)]
        value, median = summary.round_figures([point.value, outlier[1]], filters)
        direction = get_direction(point.value - outlier[1])
        yield types.PeriodOutlier(
            period=summary.name_period(point),
            value=value,
            direction=direction,
            median=median,
            filter=filters[1],
            importance=weight_importance(5, summary.measure, direction),
        )
        if point is highest:
            return
    if highest and highest is not current and highest.is_complete and highest is not points[0]:
        value, _ = summary.build_figures((highest, None), (current, None))
        yield types.Peak(
            period=summary.name_period(highest),
            value=value,
            direction="up",
            filter=row_filter,
            importance=4.5,
        )


def find_trend(summary: TableSummary) -> Iterator[Fact]:
    """Yield the change since the first complete period, if the series mostly moves that way."""
    current = summary.current
    points = [point for point in summary.points if point.is_complete or point is current]
    if (
        not current
        or len(points) < _MIN_SERIES_LENGTH
        or points[0].period == current.period.subtract_year()
    ):
        return
    fields = compare_points(summary, points[0], current)
    if fields["direction"] == _find_trend_direction(points) != "flat" and is_like_for_like(
        summary, points[0], current
    ):
        importance = weight_importance(6, summary.measure, fields["direction"])
        yield types.Trend(**fields, filter=summary.build_filter(points), importance=importance)


def find_overall_total(summary: TableSummary) -> Iterator[Fact]:
    """Yield the sum of all periods, for a flow."""
    if summary.current and len(summary.points) > 2 and summary.is_additive and not summary.is_stock:
        [value] = summary.build_figures((None, None))
        first, last = summary.name_date_range()
        # After a gap, the sum of the listed periods is not that of the whole range.
        if summary.points[-1].period.ordinal - summary.points[0].period.ordinal < len(
            summary.points
        ):
            yield types.Overall(
                value=value,
                row_count=summary.cell.value_count,
                first=first,
                last=last,
                filter=value["filter"],
                importance=3,
            )


def _find_streak(points: list[Point]) -> list[Point]:
    """Return the last of `points`, which change one way in equal steps, or none if they are few.

    A streak whose start is hidden by an irregular step or an incomplete period has no known length.
    """
    changes = [
        (get_direction(later.value - earlier.value), later.period.ordinal - earlier.period.ordinal)
        for earlier, later in pairwise(points)
    ]
    length = 0
    for (direction, step), earlier in zip(changes[::-1], points[-2::-1], strict=True):
        if direction != changes[-1][0] or direction == "flat":
            break
        if step != changes[-1][1] or not earlier.is_complete:
            return []
        length += 1
    return points[-length - 1 :] if length >= _MIN_STREAK_LENGTH else []


def _find_trend_direction(points: list[Point]) -> Direction:
    values = [point.value for point in points]
    if len(set(values)) == 1:
        return "flat"
    coefficient = correlation(range(len(values)), values, method="ranked")
    return (
        get_direction(Decimal(coefficient))
        if abs(coefficient) >= _MIN_TREND_CORRELATION
        else "flat"
    )
