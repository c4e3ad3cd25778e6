"""A table's measure by period and by group: the input of every finder of facts."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import NamedTuple, NotRequired, TypedDict

from realizer.common.documents import Data
from realizer.common.plans import PlanMapping
from realizer.errors import RealizerError
from realizer.formats.tables.cells import is_missing
from realizer.narrative.columns import ColumnMeaning, ColumnVocabulary
from realizer.narrative.labels import (
    GroupName,
    are_descriptions,
    build_group_name,
    format_key,
    prefix_column,
    unify_spellings,
)
from realizer.narrative.measures import (
    TableOptions,
    build_measure,
    build_query,
    reject_partial_dates,
)
from realizer.narrative.periods import STEP, Period, PeriodColumn, parse_period_column
from realizer.narrative.rounding import round_amounts
from realizer.narrative.sources import open_source
from realizer.narrative.sources.cells import ADDITIVE_FUNCTIONS, Cell, Key, merge_cells
from realizer.narrative.sources.summary_rows import find_summary_groups, is_total_label
from realizer.narrative.timeline import Point, build_timeline

type RowFilter = dict[str, Data]  # for each column, a list of values or a mapping of operators


class Figure(TypedDict):
    """An unrounded `value`, its rounded `plan`, and the `filter` for its rows if it has rows."""

    value: Decimal
    plan: PlanMapping
    filter: NotRequired[RowFilter]


class PeriodName(TypedDict):
    """A period of `unit`. `label` is a plan's `date`, or a name if `unit` is "step".

    A step that is a bare number has it as its `code`, and the key of its noun as its `concept`.
    """

    unit: str
    label: str
    code: NotRequired[str]
    concept: NotRequired[str | None]


class Group(NamedTuple):
    """The rows of one point with the `keys` of the group `name`, and their `cell` and `value`."""

    name: str
    keys: list[Key]
    cell: Cell
    value: Decimal


class TableSummary:
    """The aggregates of `table` for `options`. `vocabulary` interprets the column names.

    Attributes:
        query: The columns and the aggregate function.
        measure: The measure.
        points: The periods that have a value, in order. It is empty without a period column.
        current: The last comparable point, which the report is about. If it is None, the report
            is about all rows.
        previous: The comparable point before `current`.
        cell: The partial aggregate of the rows that have a period, or of all without periods.
        all_rows: The partial aggregate of all rows that are not totals.
        undated_keys: The missing values of the period column.
        undated_row_count: The number of rows that have a value and no period.
        summary_row_count: The number of rows that repeat the total of others.
        summary_filter: The filter for those rows.
        is_stock: Whether the measure adds up over groups, but not over periods.
        group_concept: The key of the groups' noun in the wordings, if the column's name is known.

    Raises:
        RealizerError: A column is missing or has an invalid cell, or the measure has no value.
    """

    def __init__(self, table: Data, options: TableOptions, vocabulary: ColumnVocabulary) -> None:
        source = open_source(table, options.dates, options.decimal)
        self.query, meaning = build_query(options, source.columns, vocabulary)
        if options.per and self.query.period is None:
            raise RealizerError(f"per: '{options.per}' needs a period column.")
        self._table = source.group_rows(self.query)
        symbol = self._table.symbol
        if not (options.function or options.kind) and (
            symbol == "%" or self._is_proportion(meaning, options)
        ):
            self.query, meaning = (
                self.query._replace(function="mean"),
                meaning._replace(kind="level"),
            )
        self._summary_groups = find_summary_groups(self._table, self.query.function)
        cells = dict(self._table.aggregate_periods(self._summary_groups))
        summary_periods = list(filter(is_total_label, cells))
        self.summary_row_count = self._table.summary_row_count
        self.summary_row_count += sum(cells.pop(key).row_count for key in summary_periods)
        self.summary_filter: RowFilter = (
            {str(self.query.period): summary_periods} if summary_periods else {}
        )
        if label := self._table.summary_label:
            self.summary_filter = {label[0]: [label[1]]}
        if self._summary_groups:
            self.summary_filter = {str(self.query.by): self._summary_groups}
            groups = self._table.aggregate_groups(None)
            self.summary_row_count += sum(groups[key].row_count for key in self._summary_groups)
        self.all_rows = merge_cells(cells.values())
        self.undated_keys = [key for key in cells if self.query.period and _is_blank(key)]
        self.undated_row_count = sum(cells.pop(key).value_count for key in self.undated_keys)
        self.cell = merge_cells(cells.values())
        if not self.cell.value_count:
            column = self.query.period if self.undated_row_count else self.query.measure
            raise RealizerError(f"the column '{column}' has no values to report.")
        self.is_stock = meaning.kind == "stock" and self.query.function == "sum"
        self._period_keys = list(cells)
        self._dates_with_values = sorted(
            key for key, cell in cells.items() if isinstance(key, date) and cell.value_count
        )
        self.points: list[Point] = []
        self._column = PeriodColumn({}, STEP, {})
        if self.query.period is not None:
            self._column = parse_period_column(cells, self.query.period, options.dates)
            if self._column.resolution == STEP:
                reject_partial_dates(self.query, source.columns, vocabulary)
            unit = self._column.choose_unit(options.per, self.query.period)
            self.points = build_timeline(
                self._table, cells, self._column, unit, self.query, self.is_stock
            )
        comparable = [point for point in self.points if point.is_comparable]
        if self.is_stock and not comparable:
            comparable = self.points
        self.current = comparable[-1] if comparable else None
        self.previous = comparable[-2] if len(comparable) > 1 else None
        self._group_names = unify_spellings(self._table.list_group_keys())
        self.group_concept = vocabulary.find_concept(self.query.by or "", "groups")
        self._step_concept = vocabulary.find_concept(self.query.period or "", "steps")
        self._quotes_groups = are_descriptions(set(self._group_names.values()))
        self._groups: dict[Period | None, tuple[list[Group], Group | None]] = {}
        currency = vocabulary.find_currency(symbol)
        self.measure = build_measure(
            options, self.query, meaning, currency, "percent" if symbol == "%" else None
        )
        if meaning.unit == "percent" and not (symbol or options.unit) and self._has_fractions():
            self.measure["unit"] = None

    @property
    def is_additive(self) -> bool:
        """Whether the value of the whole is the sum of the values of its groups."""
        return self.query.function in ADDITIVE_FUNCTIONS

    @property
    def has_single_rows(self) -> bool:
        """Whether each value of the whole comes from one row, so that nothing is aggregated."""
        cells = [point.cell for point in self.points] if self.current else [self.cell]
        return all(cell.value_count == 1 for cell in cells)

    def get_value(self, point: Point | None) -> Decimal:
        """Return the measure's value in `point`, or in all periods if it is None."""
        return point.value if point else self.cell.compute_value(self.query.function)

    def list_groups(self, point: Point | None) -> list[Group]:
        """Return the groups that have a value in `point`, or in any if None, the highest first."""
        return self._aggregate_groups(point)[0]

    def get_unnamed_group(self, point: Point | None) -> Group | None:
        """Return the rows of `point` that have a value and no group, if there are any."""
        return self._aggregate_groups(point)[1]

    def build_filter(
        self, points: Iterable[Point | None], groups: Iterable[Group] = ()
    ) -> RowFilter:
        """Return the filter for the rows of `points`, where None is all, and of any `groups`."""
        label = self._table.summary_label
        row_filter: RowFilter = {label[0]: {"not": [label[1]]}} if label else {}
        if self.query.period is not None:
            keys = {key for point in points for key in (point.keys if point else self._period_keys)}
            row_filter[self.query.period] = self._build_period_condition(keys)
        if self.query.by is not None:
            if group_keys := [key for group in groups for key in group.keys]:
                row_filter[self.query.by] = group_keys
            elif self._summary_groups and self.query.by not in row_filter:
                row_filter[self.query.by] = {"not": self._summary_groups}
        return row_filter

    def build_figures(self, *subjects: tuple[Point | None, Group | None]) -> list[Figure]:
        """Return a figure for each of `subjects`, rounded so that all stay distinct.

        A subject is a point and one of its groups, or None for the whole point.
        """
        values = [group.value if group else self.get_value(point) for point, group in subjects]
        filters = [
            self.build_filter([point], [group] if group else []) for point, group in subjects
        ]
        return self.round_figures(values, filters)

    def round_figures(
        self, values: Sequence[Decimal], filters: Sequence[RowFilter]
    ) -> list[Figure]:
        """Return a figure in the measure's unit for each of `values` and `filters`."""
        plans = round_amounts(values, self.measure["currency"], self.measure["unit"])
        return [
            Figure(value=value, plan=plan, filter=row_filter)
            for value, plan, row_filter in zip(values, plans, filters, strict=True)
        ]

    def name_period(self, point: Point) -> PeriodName:
        """Return the name of `point`. A bare number follows its column's name: "Round 5"."""
        if point.period.unit != STEP:
            return self.name_boundary(point.period)
        label = format_key(point.keys[0])
        if not label.isdigit():
            return PeriodName(unit=STEP, label=label)
        name = prefix_column(str(self.query.period), label)
        return PeriodName(unit=STEP, label=name, code=label, concept=self._step_concept)

    def name_boundary(self, boundary: Period | datetime) -> PeriodName:
        """Return the name of `boundary`: a calendar period, or a time to the minute.

        A weekly table can start its weeks on any day, so its own dates name them.
        """
        if isinstance(boundary, datetime):
            return PeriodName(unit="minute", label=boundary.isoformat(timespec="minutes"))
        days = self._column.days.items() if boundary.unit == "week" else ()
        labels = (day.isoformat() for key, day in days if self._column.periods[key] == boundary)
        return PeriodName(unit=boundary.unit, label=next(labels, boundary.format_label()))

    def name_date_range(self) -> tuple[PeriodName, PeriodName]:
        """Return the first and the last period with a value, in the table's own resolution."""
        if self._column.resolution == STEP:
            return self.name_period(self.points[0]), self.name_period(self.points[-1])
        periods = [self._column.periods[key] for point in self.points for key in point.keys]
        return self.name_boundary(min(periods)), self.name_boundary(max(periods))

    def name_groups(self, groups: Iterable[Group]) -> list[GroupName]:
        """Return the names of `groups`. A code follows its column's name: "Branch A"."""
        column = str(self.query.by), self.group_concept, self._quotes_groups
        return [build_group_name(each.name, each.keys[0], *column) for each in groups]

    def count_days(self, point: Point) -> int | None:
        """Return the number of dates with a value in `point`, or None unless the table is daily."""
        if self._column.resolution != "day":
            return None
        return len({self._column.periods[key] for key in point.keys})

    def _aggregate_groups(self, point: Point | None) -> tuple[list[Group], Group | None]:
        period = point.period if point else None
        if self.query.by is None:
            return [], None
        if period not in self._groups:
            cells = self._table.aggregate_groups(point.keys if point else self._period_keys)
            keys_by_name = defaultdict(list)
            for key, cell in cells.items():
                if cell.value_count and key not in self._summary_groups:
                    keys_by_name[self._group_names[key]].append(key)
            groups = {}
            for name, keys in sorted(keys_by_name.items()):
                cell = (
                    cells[keys[0]] if len(keys) == 1 else merge_cells(map(cells.__getitem__, keys))
                )
                groups[name] = Group(name, keys, cell, cell.compute_value(self.query.function))
            unnamed = groups.pop("", None)
            self._groups[period] = sorted(groups.values(), key=lambda group: -group.value), unnamed
        return self._groups[period]

    def _build_period_condition(self, keys: set[Key]) -> Data:
        """Return a range if `keys` are dates and no other date lies between them, or a list."""
        if all(isinstance(key, date) for key in keys):
            first, last = min(keys), max(keys)
            dates = self._dates_with_values
            if bisect_right(dates, last) - bisect_left(dates, first) <= len(keys):
                return {"at_least": first, "below": last + timedelta(1)}
        return sorted(keys, key=lambda key: (self._column.periods[key], str(key)))

    def _is_proportion(self, meaning: ColumnMeaning, options: TableOptions) -> bool:
        """An unknown measure without a unit is a rate if it has fractions with means up to 1."""
        units = self._table.symbol, meaning.currency, meaning.unit, options.currency, options.unit
        if meaning.is_known or meaning.concept or any(units):
            return False
        cells = [*self._table.aggregate_periods(()).values()]
        cells += self._table.aggregate_groups(None).values()
        return any(cell.total % 1 for cell in cells) and all(
            0 <= cell.total <= cell.value_count for cell in cells
        )

    def _has_fractions(self) -> bool:
        """A column called "pct" with values up to 1 can hold percentages or fractions."""
        cells = [self.cell, *(group.cell for group in self.list_groups(self.current))]
        return all(
            abs(cell.compute_value("mean" if self.is_additive else self.query.function)) <= 1
            for cell in cells
        )


def _is_blank(key: Key) -> bool:
    return key is None or isinstance(key, str) and is_missing(key.strip())
