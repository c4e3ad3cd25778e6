"""Grouping in Python, with exact decimals, for files and for iterables of mappings."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime, time
from decimal import Decimal
from functools import lru_cache
from itertools import chain
from math import isinf
from numbers import Integral, Real

from realizer.common.documents import Data
from realizer.common.values import normalize_scalar
from realizer.errors import Position, RealizerError, format_truncated_repr
from realizer.formats import Record
from realizer.formats.tables import cells
from realizer.narrative.sources.cells import Cell, Key, Label, Query, TimeRanges, merge_cells
from realizer.narrative.sources.summary_rows import is_total_label, repeats_total

_LABELLED_NUMBER = re.compile(r"([-(]?)\s?([$€£¥₹%]?)\s?(.*?)\s?([$€£¥₹%]?)(\)?)", re.DOTALL)
# These signs stand before numbers that have a decimal point, so "$1,234" is not ambiguous.
_DECIMAL_POINT_SYMBOLS = frozenset("$£¥₹")
_MAX_EXPONENT = 308
_FLOAT_FORMAT = ".15g"  # A `float` preserves every decimal of up to 15 digits.
_LABEL_CACHE_SIZE = 4096


class RowSource:
    """A table of `rows`, which are mappings or `Record`s. `decimal` is the mark in text cells.

    Raises:
        RealizerError: There is no row, or the first is not a mapping.
    """

    def __init__(self, rows: Iterable[Data], decimal: str | None) -> None:
        self._rows: Iterator[Data] = iter(rows)
        self._decimal = decimal
        if (first_row := next(self._rows, None)) is None:
            raise RealizerError("the table has no rows.")
        self._rows = chain([first_row], self._rows)
        # Rows of JSON can omit keys, and only a list can be searched for all of them.
        sample = rows if isinstance(rows, list) else [first_row]
        self.columns = list(dict.fromkeys(name for row in sample for name in _get_mapping(row)))

    def group_rows(self, query: Query) -> GroupedRows:
        """Return the cells for `query`. Raises `RealizerError` for a bad row or measure cell."""
        columns: tuple[list[Data], ...] = ([], [], [])
        positions: list[Position] = []
        labels: dict[Label, list[int]] = defaultdict(list)
        is_label = lru_cache(_LABEL_CACHE_SIZE)(is_total_label)
        for index, row in enumerate(self._rows):
            values = _get_mapping(row)
            for key, cell in values.items():
                if isinstance(cell, str) and is_label(cell) and key not in query[:3]:
                    labels[key, cell].append(index)
            if isinstance(row, Record):
                positions.append(row.locate((query.measure,)))
            for column, name in zip(columns, query[:3], strict=True):
                column.append(None if name is None else values.get(name))
        return GroupedRows(query, columns, labels, self._decimal, positions)


def _get_mapping(row: Data) -> Mapping[str, Data]:
    if isinstance(row, Record):
        return row.apply(_get_mapping)
    if not isinstance(row, Mapping):
        raise RealizerError(f"a row must be a mapping, not {format_truncated_repr(row)}.")
    return row


class GroupedRows:
    """The `GroupedTable` for `columns`, which hold the measure, the groups and the periods.

    `labels` has the row indexes of each label such as Total in the other columns.
    `positions` has the source position of each row.

    Raises:
        RealizerError: A measure cell is not a number, or a key is a list or a mapping.
    """

    def __init__(
        self,
        query: Query,
        columns: Sequence[Sequence[Data]],
        labels: Mapping[Label, Collection[int]],
        decimal: str | None,
        positions: Sequence[Position] = (),
    ) -> None:
        parser = _MeasureParser(query, columns[0], decimal)
        numbers = parser.parse_column(positions)
        self.symbol = parser.symbol or ""
        whole = _sum_numbers(numbers)
        self.summary_label: Label | None = None
        excluded: set[int] = set()
        for label, indexes in labels.items():
            if repeats_total(_sum_numbers(numbers[index] for index in indexes), whole):
                self.summary_label, excluded = label, set(indexes)
        self.summary_row_count = len(excluded)
        self._cells: dict[Key, dict[Key, Cell]] = defaultdict(lambda: defaultdict(Cell))
        self._time_ranges: TimeRanges = {}
        keeps_samples = query.function in ("median", "min", "max")
        for index, (number, group, period) in enumerate(zip(numbers, *columns[1:], strict=True)):
            if index in excluded:
                continue
            period = _build_key(period, query.period)
            if isinstance(period, datetime):
                self._add_timestamp(period.replace(tzinfo=None))
                period = period.date()
            cell = self._cells[period][_build_key(group, query.by)]
            cell.row_count += 1
            if number is None:
                continue
            if _is_infinite(number):
                cell.infinite_count += 1
                continue
            cell.value_count += 1
            cell.total += number
            if keeps_samples:
                cell.samples.append(number)

    def list_group_keys(self) -> list[Key]:
        return list(dict.fromkeys(chain(*self._cells.values())))

    def aggregate_periods(self, excluded_groups: Collection[Key]) -> dict[Key, Cell]:
        return {
            period: merge_cells(cell for key, cell in groups.items() if key not in excluded_groups)
            for period, groups in self._cells.items()
        }

    def aggregate_groups(self, period_keys: Collection[Key] | None) -> dict[Key, Cell]:
        parts = defaultdict(list)
        for period in self._cells if period_keys is None else period_keys:
            for group, cell in self._cells[period].items():
                parts[group].append(cell)
        return {group: merge_cells(group_cells) for group, group_cells in parts.items()}

    def find_time_ranges(self) -> TimeRanges:
        has_times = any(last.time() != time.min for _, last in self._time_ranges.values())
        return self._time_ranges if has_times else {}

    def _add_timestamp(self, timestamp: datetime) -> None:
        first, last = self._time_ranges.get(timestamp.date(), (timestamp, timestamp))
        self._time_ranges[timestamp.date()] = min(first, timestamp), max(last, timestamp)


def _sum_numbers(numbers: Iterable[int | Decimal | None]) -> Cell:
    finite_numbers = [item for item in numbers if item is not None and not _is_infinite(item)]
    return Cell(value_count=len(finite_numbers), total=sum(finite_numbers))


def _is_infinite(number: int | Decimal) -> bool:
    return isinstance(number, Decimal) and number.is_infinite()


def _build_key(value: Data, column: str | None) -> Key:
    if isinstance(value, list | dict | set):
        raise RealizerError(
            f"the column '{column}' must hold single values, not {format_truncated_repr(value)}."
        )
    return normalize_scalar(value)


class _MeasureParser:
    """Converts the cells of `column` to numbers. `symbol` is the sign that they all share."""

    def __init__(self, query: Query, column: Sequence[Data], decimal: str | None) -> None:
        self.query, self.column = query, column
        self.symbol: str | None = None
        texts = dict.fromkeys(cell for cell in column if isinstance(cell, str))
        self._parts = {text: _split_symbol(text) for text in texts}
        symbols = {symbol for _, symbol in self._parts.values()}
        # The sample omits other text, which would make the parser treat the whole column as text.
        sample = [digits for digits, _ in self._parts.values() if cells.is_value(digits)][:1000]
        separator = "," if symbols & _DECIMAL_POINT_SYMBOLS else ";"
        [self._parse_text] = cells.build_parsers([[*sample, "0"]], separator, None, decimal)

    def parse_column(self, positions: Sequence[Position]) -> list[int | Decimal | None]:
        """Return each cell's number, or None. Raises `RealizerError` for the first bad cell."""
        numbers = []
        for index, cell in enumerate(self.column):
            try:
                numbers.append(self._parse_cell(normalize_scalar(cell)))
            except RealizerError as error:
                location = "" if positions else f", in row {index + 1}"
                raise RealizerError(
                    f"the column '{self.query.measure}' is not numeric{location}: {error.cause}",
                    position=positions[index] if positions else None,
                ) from None
        return numbers

    def _parse_cell(self, cell: Data) -> int | Decimal | None:
        if cell is None or isinstance(cell, str) and cells.is_missing(cell.strip()):
            return None
        if self.query.function == "count":
            return Decimal(cell) if isinstance(cell, float | Decimal) and isinf(cell) else 1
        value = cell
        if isinstance(cell, str):
            digits, symbol = self._parts[cell]
            if not isinstance(value := self._parse_text(digits), str):
                self._add_symbol(symbol, cell)
        elif isinstance(cell, cells.LabelledNumber):
            self._add_symbol(_split_symbol(cell.text)[1], cell.text)
        if isinstance(value, Integral) and not isinstance(value, bool):
            return int(value)
        if isinstance(value, Decimal | Real) and not isinstance(value, bool):
            number = Decimal(value) if isinstance(value, Decimal) else _convert_real(value)
            if abs(number.adjusted()) <= _MAX_EXPONENT or not number:
                return number
        raise RealizerError(f"expected a number, not {format_truncated_repr(cell)}.")

    def _add_symbol(self, symbol: str, cell: str) -> None:
        if symbol and symbol != (self.symbol or symbol):
            raise RealizerError(
                f"{format_truncated_repr(cell)} is in {symbol}, but earlier cells are in"
                f" {self.symbol}."
            )
        self.symbol = self.symbol or symbol


def _convert_real(value: Real) -> Decimal:
    """Return `value` without the digits that are only the error of floating-point arithmetic."""
    if isinstance(value, float) and not value.is_integer():
        return Decimal(format(value, _FLOAT_FORMAT))
    # A NumPy float prints its shortest digits, which converting a `float32` would lose.
    return Decimal(str(value if hasattr(value, "dtype") else float(value)))


def _split_symbol(text: str) -> tuple[str, str]:
    """Return `text` without its currency or percent sign, and that sign."""
    match = _LABELLED_NUMBER.fullmatch(text.strip())
    assert match
    sign, prefix, digits, suffix, parenthesis = match.groups()
    return (sign + digits + parenthesis, prefix + suffix) if digits else (text, "")
