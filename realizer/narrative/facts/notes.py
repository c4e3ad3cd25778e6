"""Facts about the data itself, without which the figures could mislead."""

from collections.abc import Iterator
from decimal import Decimal

from realizer.narrative.facts import types
from realizer.narrative.facts.types import Fact
from realizer.narrative.summary import TableSummary

_MAX_NAMED_GROUP_COUNT = 3
_MIN_MATERIAL_SHARE = Decimal("0.02")


def find_incomplete_periods(summary: TableSummary) -> Iterator[Fact]:
    """Yield the incomplete last period, and the first if it is the current one or precedes it."""
    if not summary.current:
        return
    current_index = summary.points.index(summary.current)
    for index, point in enumerate(summary.points):
        if point.is_complete or index < current_index - 1:
            continue
        is_reported = point is summary.current or point is summary.previous
        [value] = summary.build_figures((point, None))
        for edge, boundary in (("start", point.start), ("end", point.end)):
            if boundary:
                yield types.IncompletePeriod(
                    period=summary.name_period(point),
                    edge="start" if edge == "start" else "end",
                    boundary=summary.name_boundary(boundary),
                    value=None if is_reported else value,
                    filter=value["filter"],
                    is_required=True,
                )


def find_unmatched_groups(summary: TableSummary) -> Iterator[Fact]:
    """Yield the groups that have a value in only one of the two periods that are compared."""
    current, previous = summary.current, summary.previous
    if not (current and previous):
        return
    for point, other in ((current, previous), (previous, current)):
        groups, other_names = (
            summary.list_groups(point),
            {each.name for each in summary.list_groups(other)},
        )
        if unmatched := [group for group in groups if group.name not in other_names]:
            size, total = (sum(abs(group.value) for group in each) for each in (unmatched, groups))
            change = abs(current.value - previous.value)
            is_few = len(unmatched) <= _MAX_NAMED_GROUP_COUNT
            yield types.UnmatchedGroups(
                groups=summary.name_groups(unmatched) if is_few else None,
                group_count=len(unmatched),
                period=summary.name_period(point),
                other_period=summary.name_period(other),
                filter=summary.build_filter([point], unmatched),
                importance=3,
                is_required=not summary.is_additive
                or size >= min(total * _MIN_MATERIAL_SHARE, change / 2),
            )


def find_excluded_rows(summary: TableSummary) -> Iterator[Fact]:
    """Yield the number of rows that are left out, for each reason."""
    query, cell = summary.query, summary.all_rows
    unnamed = summary.get_unnamed_group(summary.current)
    measure, by, period = query.measure, query.by or "", query.period or ""
    missing_count = cell.row_count - cell.value_count - cell.infinite_count
    facts = (
        types.ExcludedRows(
            reason="missing",
            column=measure,
            row_count=missing_count,
            filter={measure: [None]},
            is_required=True,
        ),
        types.ExcludedRows(
            reason="missing",
            column=period,
            row_count=summary.undated_row_count,
            filter={period: summary.undated_keys},
            is_required=True,
        ),
        types.ExcludedRows(
            reason="infinite",
            column=measure,
            row_count=cell.infinite_count,
            filter={measure: ["inf", "-inf"]},
            is_required=True,
        ),
        types.ExcludedRows(
            reason="summary",
            column=measure,
            row_count=summary.summary_row_count,
            filter=summary.summary_filter,
            is_required=True,
        ),
        types.ExcludedRows(
            reason="unnamed",
            column=by,
            row_count=unnamed.cell.value_count if unnamed else 0,
            filter=summary.build_filter([summary.current], [unnamed] if unnamed else []),
            is_required=True,
        ),
    )
    yield from (fact for fact in facts if fact.row_count)


def find_methods(summary: TableSummary) -> Iterator[Fact]:
    """Yield how the figures are computed, where a reader could assume another method."""
    row_filter = summary.build_filter([None])
    if summary.query.function == "mean" and not summary.has_single_rows:
        points = {summary.current, summary.previous or summary.current, *summary.points[:1]}
        has_row_per_group = all(
            len(summary.list_groups(point)) == (point or summary).cell.value_count
            for point in points
        )
        yield types.Method(
            method="unweighted",
            has_row_per_group=has_row_per_group,
            filter=row_filter,
            is_required=True,
        )
    if any(point.is_snapshot for point in summary.points):
        yield types.Method(method="snapshot", filter=row_filter, is_required=True)
