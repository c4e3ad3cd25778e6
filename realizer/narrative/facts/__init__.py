"""The kinds of facts, and the functions that find them in a table's summary."""

from collections.abc import Callable, Iterable

from realizer.common.registry import Registry
from realizer.narrative.facts import comparisons, groups, notes, periods
from realizer.narrative.facts.types import Fact
from realizer.narrative.summary import TableSummary

type Finder = Callable[[TableSummary], Iterable[Fact]]

BUNDLED_FINDERS: tuple[Finder, ...] = (
    periods.find_headline,
    comparisons.find_daily_change,
    comparisons.find_matched_change,
    periods.find_year_change,
    periods.find_extremes,
    periods.find_trend,
    periods.find_overall_total,
    groups.find_ranking,
    groups.find_overtake,
    groups.find_concentration,
    groups.find_drivers,
    groups.find_group_outlier,
    notes.find_incomplete_periods,
    notes.find_unmatched_groups,
    notes.find_excluded_rows,
    notes.find_methods,
)
FINDERS = Registry("finder of facts", "realizer.facts", {})
