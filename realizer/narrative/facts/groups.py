"""Facts about the ranking of the groups, and about their changes."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from realizer.narrative.facts import types
from realizer.narrative.facts.statistics import find_outlier, get_direction, weight_importance
from realizer.narrative.facts.types import Direction, Fact
from realizer.narrative.rounding import round_percentages
from realizer.narrative.summary import Figure, Group, PeriodName, TableSummary

_TOP_COUNT = 3
_MIN_CONCENTRATION_GROUP_COUNT = 6
_MIN_CONCENTRATION_SHARE = Decimal("0.3")
_MIN_CONCENTRATION_RATIO = Decimal("1.4")  # to the share that equal groups would have
_MIN_PERCENTAGE = Decimal("0.001")  # a share nearer to 0% or 100% is clearer as a value
_MAX_PASSED_COUNT = 3
_MAX_TRAILER_COUNT = 3


def find_ranking(summary: TableSummary) -> Iterator[Fact]:
    """Yield the groups with the highest and the lowest value."""
    point, groups = summary.current, summary.list_groups(summary.current)
    if not groups:
        return
    period, row_filter = _name_current_period(summary), summary.build_filter([point])
    if len(groups) == 1:
        yield types.SingleGroup(
            groups=summary.name_groups(groups), period=period, filter=row_filter, importance=9
        )
        return
    has_single_rows = all(group.cell.value_count == 1 for group in groups)
    function = (
        None if has_single_rows and summary.query.function != "count" else summary.query.function
    )
    leaders, trailers = (
        _select_ties(groups, groups[0].value),
        _select_ties(groups, groups[-1].value),
    )
    if len(leaders) == len(groups):
        [value] = summary.build_figures((point, groups[0]))
        yield types.EqualGroups(
            period=period,
            group_count=len(groups),
            value=value,
            function=function,
            filter=row_filter,
            importance=9,
        )
        return
    followers = _select_ties(groups, groups[len(leaders)].value)
    subjects = [leaders[0], followers[0], trailers[0]]
    value, next_value, lowest_value = summary.build_figures(*((point, group) for group in subjects))
    # A tie, or a tiny share, is clearer as a value.
    has_lowest_share = len(trailers) == 1 and lowest_value["value"] * 100 >= summary.get_value(
        point
    )
    parts = [[group] for group in subjects[: 2 + has_lowest_share]]
    shares = _compute_shares(summary, parts) if len(leaders) == 1 else None
    passed = _find_passed_groups(summary, groups[0]) if len(leaders) == 1 else []
    names_next = len(leaders) == len(followers) == 1 and not passed
    yield types.Leader(
        groups=summary.name_groups(leaders),
        period=period,
        value=value,
        function=function,
        share=shares[0] if shares else None,
        next_group=summary.name_groups(followers)[0] if names_next else None,
        next_value=next_value if names_next else None,
        next_share=shares[1] if shares and names_next else None,
        passed_groups=summary.name_groups(passed) or None,
        values=_build_overtake_figures(summary, [groups[0], *passed]) if passed else None,
        filter=summary.build_filter([summary.previous, point]) if passed else row_filter,
        importance=9,
    )
    if (trailers != followers or not names_next) and len(trailers) <= _MAX_TRAILER_COUNT:
        # If a low value is good, the lowest group is the best.
        importance = 8 if summary.measure["up_is_good"] is False else 3.5 if shares else 6.5
        yield types.Trailer(
            groups=summary.name_groups(trailers),
            period=period,
            value=lowest_value,
            share=shares[2] if shares and has_lowest_share else None,
            function=function,
            filter=row_filter,
            importance=importance,
        )


def find_concentration(summary: TableSummary) -> Iterator[Fact]:
    """Yield the share of the top three groups, or else of the top tenth, if it is large."""
    groups = summary.list_groups(summary.current)
    for count in (_TOP_COUNT, len(groups) // 10):
        if len(groups) < _MIN_CONCENTRATION_GROUP_COUNT or count < _TOP_COUNT:
            return
        if not (shares := _compute_shares(summary, [groups[:count]])):
            return
        if shares[0]["value"] / 100 >= max(
            _MIN_CONCENTRATION_SHARE, _MIN_CONCENTRATION_RATIO * count / len(groups)
        ):
            row_filter = summary.build_filter([summary.current])
            yield types.Concentration(
                top_count=count,
                group_count=len(groups),
                share=shares[0],
                filter=row_filter,
                importance=5.5,
            )
            return


def find_overtake(summary: TableSummary) -> Iterator[Fact]:
    """Yield the second or third group if it passed others, unless it is tied or the leader did."""
    groups = summary.list_groups(summary.current)
    for rank, group in enumerate(groups[:_TOP_COUNT], 1):
        is_tied = len(_select_ties(groups, group.value)) > 1
        if is_tied or not (passed := _find_passed_groups(summary, group)):
            continue
        if rank > 1:
            yield types.Overtake(
                groups=summary.name_groups([group]),
                period=_name_current_period(summary),
                passed_groups=summary.name_groups(passed),
                rank=rank,
                values=_build_overtake_figures(summary, [group, *passed]),
                filter=summary.build_filter([summary.previous, summary.current]),
                importance=4,
            )
        return


def find_drivers(summary: TableSummary) -> Iterator[Fact]:
    """Yield the groups that changed most with the whole, and those that changed most against it."""
    current, previous = summary.current, summary.previous
    if not (current and previous):
        return
    before = {group.name: group for group in summary.list_groups(previous)}
    after = {group.name: group for group in summary.list_groups(current)}
    changes = {
        name: group.value - before[name].value for name, group in after.items() if name in before
    }
    if len(changes) < 2:
        return
    # A group that appears or vanishes has no change, but it does move a sum.
    effects = [after[name].value for name in after.keys() - before.keys()]
    effects += [-before[name].value for name in before.keys() - after.keys()]
    total_change = current.value - previous.value
    is_matched = not effects and not any(map(summary.get_unnamed_group, (previous, current)))
    is_matched &= not _lack_terms(summary, [*before.values(), *after.values()])
    main_sign = -1 if total_change < 0 else 1
    for sign in (main_sign, -main_sign):
        largest = max(change * sign for change in changes.values())
        if (
            largest <= 0
            or summary.is_additive
            and any(effect * sign >= largest for effect in effects)
        ):
            continue
        movers = [after[name] for name in sorted(changes) if changes[name] * sign == largest]
        if _lack_terms(summary, [*movers, *(before[group.name] for group in movers)]):
            continue
        base_value, value = summary.build_figures(
            (previous, before[movers[0].name]), (current, movers[0])
        )
        mover_count = sum(change * sign > 0 for change in changes.values())
        contribution = None
        is_one_way = all(change * sign >= 0 for change in changes.values())
        if summary.is_additive and is_matched and is_one_way and len(movers) == 1 < mover_count:
            share = largest / abs(total_change) * 100
            contribution = Figure(value=share, plan=round_percentages([share])[0])
        direction: Direction = get_direction(Decimal(sign))
        if len(movers) == len(changes):
            continue
        yield (types.Driver if sign == main_sign else types.CounterMove)(
            groups=summary.name_groups(movers),
            period=summary.name_period(current),
            direction=direction,
            base_period=summary.name_period(previous),
            base_value=base_value,
            value=value,
            contribution=contribution,
            is_only=mover_count == 1 and is_matched,
            filter=summary.build_filter([previous, current]),
            importance=weight_importance(
                7.5 if sign == main_sign else 4.8, summary.measure, direction
            ),
        )


def find_group_outlier(summary: TableSummary) -> Iterator[Fact]:
    """Yield a group that is far from the median. Large parts of a sum are left to the shares."""
    point, groups = summary.current, summary.list_groups(summary.current)
    if _has_shares(summary) or not (outlier := find_outlier([group.value for group in groups])):
        return
    group, center = groups[outlier[0]], outlier[1]
    filters = [summary.build_filter([point], [group]), summary.build_filter([point])]
    value, median = summary.round_figures([group.value, center], filters)
    direction = get_direction(group.value - center)
    yield types.GroupOutlier(
        groups=summary.name_groups([group]),
        period=_name_current_period(summary),
        value=value,
        median=median,
        direction=direction,
        filter=filters[1],
        importance=weight_importance(4, summary.measure, direction),
    )


def _name_current_period(summary: TableSummary) -> PeriodName | None:
    return summary.name_period(summary.current) if summary.current else None


def _select_ties(groups: list[Group], value: Decimal) -> list[Group]:
    return [group for group in groups if group.value == value]


def _has_shares(summary: TableSummary) -> bool:
    groups, unnamed = (
        summary.list_groups(summary.current),
        summary.get_unnamed_group(summary.current),
    )
    is_positive = bool(groups) and groups[-1].value >= 0 and not (unnamed and unnamed.value < 0)
    return (
        summary.is_additive
        and summary.measure["has_ratios"]
        and is_positive
        and groups[0].value > 0
    )


def _compute_shares(summary: TableSummary, parts: Sequence[list[Group]]) -> list[Figure] | None:
    """Return the share of each of `parts` in the total, or None if that says nothing."""
    if not _has_shares(summary):
        return None
    total = summary.get_value(summary.current)
    # The rounded sums of floats can exceed their rounded total in the last digit.
    values = [min(sum(group.value for group in part) / total, Decimal(1)) * 100 for part in parts]
    if any(0 < min(value, 100 - value) < _MIN_PERCENTAGE for value in values):
        return None
    plans = round_percentages(values, (0, 50, 100))
    return [
        Figure(value=value, plan=plan, filter=summary.build_filter([summary.current], part))
        for value, plan, part in zip(values, plans, parts, strict=True)
    ]


def _find_passed_groups(summary: TableSummary, group: Group) -> list[Group]:
    """Return the groups that were above `group` and are now below it, unless they are many."""
    if not summary.previous:
        return []
    before = {each.name: each for each in summary.list_groups(summary.previous)}
    if (base := before.get(group.name)) is None:
        return []
    groups = summary.list_groups(summary.current)
    passed = [
        each
        for each in groups
        if each.value < group.value and before.get(each.name, base).value > base.value
    ]
    is_known = not _lack_terms(summary, [base, *passed])
    return passed if is_known and len(passed) <= _MAX_PASSED_COUNT else []


def _lack_terms(summary: TableSummary, groups: list[Group]) -> bool:
    """Return whether a sum of `groups` has a missing value, which can explain its movement."""
    return summary.is_additive and any(
        group.cell.value_count < group.cell.row_count for group in groups
    )


def _build_overtake_figures(summary: TableSummary, groups: list[Group]) -> list[Figure]:
    """Return the figures of `groups` in the previous period, and then in the current one."""
    previous = {each.name: each for each in summary.list_groups(summary.previous)}
    subjects = [(summary.previous, previous[each.name]) for each in groups]
    return summary.build_figures(*subjects, *((summary.current, each) for each in groups))
