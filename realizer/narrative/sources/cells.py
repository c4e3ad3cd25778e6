"""Partial aggregates of a measure, and the interface of a table that is grouped into them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple, Protocol
lazy import statistics

from realizer.common.documents import Data

FUNCTIONS = ("sum", "mean", "median", "min", "max", "count")
ADDITIVE_FUNCTIONS = ("sum", "count")
# A cell of a table has up to 199 digits, so sums are exact at this precision.
DECIMAL_PRECISION = 250

type Key = Data  # a value of the grouping or period column, or None if it is missing
type Label = tuple[str, str]  # a column's name and a text in it
type TimeRanges = dict[date, tuple[datetime, datetime]]


@dataclass(slots=True)
class Cell:
    """The partial aggregate of some rows.

    Attributes:
        row_count: The number of rows.
        value_count: The number of rows with a finite value.
        infinite_count: The number of rows with an infinite value.
        total: The sum of the finite values.
        samples: Values that include the result of `min`, `max` or `median`, if that is needed.
    """

    row_count: int = 0
    value_count: int = 0
    infinite_count: int = 0
    total: int | Decimal = 0
    samples: list[int | Decimal] = field(default_factory=list)

    def compute_value(self, function: str) -> Decimal:
        """Return the result of `function`. The cell must have at least one value."""
        match function:
            case "sum":
                return Decimal(self.total)
            case "mean":
                return Decimal(self.total) / self.value_count
            case "count":
                return Decimal(self.value_count)
            case "median":
                return statistics.median(map(Decimal, self.samples))
        return Decimal(min(self.samples) if function == "min" else max(self.samples))


def merge_cells(cells: Iterable[Cell]) -> Cell:
    """Return the partial aggregate of all rows of `cells`."""
    result = Cell()
    for cell in cells:
        result.row_count += cell.row_count
        result.value_count += cell.value_count
        result.infinite_count += cell.infinite_count
        result.total += cell.total
        result.samples += cell.samples
    return result


class Query(NamedTuple):
    """The `function` of the column `measure`, grouped by the columns `by` and `period`."""

    measure: str
    by: str | None
    period: str | None
    function: str


class GroupedTable(Protocol):
    """The cells of a table by group and period key. A timestamp's key is its local date.

    Attributes:
        symbol: The currency or percent sign in the measure's cells, or an empty string.
        summary_row_count: The number of rows that are excluded because of `summary_label`.
        summary_label: The label of totals in a column that the query does not have, if any.
    """

    symbol: str
    summary_row_count: int
    summary_label: Label | None

    def list_group_keys(self) -> Sequence[Key]:
        """Return the distinct values of the grouping column."""

    def aggregate_periods(self, excluded_groups: Collection[Key]) -> Mapping[Key, Cell]:
        """Return the cell of each period key, without the rows of `excluded_groups`."""

    def aggregate_groups(self, period_keys: Collection[Key] | None) -> Mapping[Key, Cell]:
        """Return the cell of each group key, for the rows of `period_keys` or, if None, all."""

    def find_time_ranges(self) -> TimeRanges:
        """Return the first and last timestamp of each day, if the period column has times."""


class Source(Protocol):
    """A table whose `columns` are known, and whose rows have not been read."""

    columns: list[str]

    def group_rows(self, query: Query) -> GroupedTable:
        """Return the cells for `query`. Raises `RealizerError` for a bad row or measure cell."""
