"""Tables as spreadsheets save them: one record for each data row below the header."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice, repeat
from typing import IO

from realizer.common.documents import Data
from realizer.errors import FormatError, Position, RealizerError, format_truncated_repr
from realizer.formats.records import LocatedNote, Record
from realizer.formats.tables import cells, headers
from realizer.formats.tables.headers import SourceRow
lazy from realizer.formats.tables.delimited import split_rows
lazy from realizer.formats.tables.summary_rows import (
    FooterDetector,
    TotalsDetector,
    is_serial_column,
)

SAMPLE_ROW_COUNT = 1000  # the rows that decide each column's type
MAX_FOOTER_ROW_COUNT = 100


@lru_cache(4096)
def normalize_column_name(name: object) -> str:
    """Return `name` without letter case, spaces, hyphens and underscores."""
    return re.sub(r"[\s_-]+", "", str(name)).casefold()


class Row(dict[str, Data]):
    """Cell values by column name. Lookups ignore letter case, spaces, hyphens and underscores."""

    def __missing__(self, name: str) -> Data:
        key = normalize_column_name(name)
        for column, value in self.items():
            if normalize_column_name(column) == key:
                return value
        raise KeyError(name)

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or normalize_column_name(name) in map(
            normalize_column_name, self
        )

    def get(self, name: str, default: Data = None, /) -> Data:
        return self[name] if name in self else default  # noqa: SIM401


def read(
    stream: IO[str], name: str, dates: str | None = None, decimal: str | None = None
) -> Iterator[Record]:
    """Yield a record for each data row of the CSV text in `stream`.

    `name` is the file name in messages. `dates` and `decimal` fix the date order and the decimal
    mark. Raises `FormatError` if the header is invalid.
    """
    separator, rows = split_rows(stream)
    yield from attach_notes(name, Table(rows, name, separator, dates, decimal).read_records())


def attach_notes(name: str, *sources: Iterable[Record | LocatedNote]) -> Iterator[Record]:
    """Yield the records of `sources`, each with the notes up to the next record.

    Raises `FormatError` if there are notes but no record to carry them.
    """
    previous: Record | None = None
    notes: list[str] = []
    error = None
    try:
        for item in chain(*sources):
            if isinstance(item, LocatedNote):
                notes.append(item)
                continue
            if previous:
                yield previous._replace(notes=tuple(notes)) if notes else previous
                notes.clear()
            previous = item
    except RealizerError as reading_error:
        error = reading_error
    if previous:
        yield previous._replace(notes=tuple(notes))
    elif notes and not error:
        error = FormatError("\n".join(["there are no data rows.", *notes]), (), Position(name))
    if error:
        raise error


class Table:
    """The header and the column types of `rows`. Raises `FormatError` if the header is invalid."""

    def __init__(
        self,
        rows: Iterator[SourceRow],
        file: str,
        separator: str,
        dates: str | None,
        decimal: str | None,
    ) -> None:
        self.file = file
        self.rows = rows
        self.names: list[str] = []
        if not (sample := list(islice(rows, SAMPLE_ROW_COUNT))):
            return
        header_index = headers.find_header_index(sample)
        self.header, self.body = sample[header_index], sample[header_index + 1 :]
        self.titles = sample[:header_index]
        self.units = [self.body.pop(0)] if headers.starts_with_units(self.body) else []
        gaps_separate = not headers.has_regular_gaps(self.body[:-1])
        self.footers = FooterDetector(self.body, len(self.header.cells), gaps_separate)
        data_rows = [
            row
            for row in self.body
            if row.cells and not (self.footers.is_footer(row, False) or self._get_skip_reason(row))
        ]
        self.names = self._build_column_names(data_rows)
        columns = [[row.get_cell(index) for row in data_rows] for index in range(len(self.names))]
        self.parsers = cells.build_parsers(columns, separator, dates, decimal)
        self.serial_names = [
            name
            for index, name in enumerate(self.names)
            if is_serial_column(columns[index], index == 0)
        ]

    def read_records(self) -> Iterator[Record | LocatedNote]:
        """Yield a record for each data row, and a note for each other row."""
        if not self.names:
            return
        for row in self.titles:
            yield (
                self._build_record(row)
                if row.error
                else self._build_note(row, "a title above the header")
            )
        yield from (self._build_note(row, "a row of units") for row in self.units)
        totals = TotalsDetector(self.serial_names)
        pending: list[SourceRow] = []  # footers, unless a data row follows
        for row in chain(self.body, self.rows):
            if reason := self._get_skip_reason(row):
                yield self._build_note(row, reason)
                continue
            pending.append(row)
            may_be_footer = self.footers.is_footer(row, len(pending) > 1)
            if may_be_footer and len(pending) <= MAX_FOOTER_ROW_COUNT:
                continue
            for data_row in pending:
                record = self._build_record(data_row)
                if not record.error and totals.consume_row(record.plan):
                    yield self._build_note(data_row, "a totals row")
                else:
                    yield record
                if data_row.warning:
                    yield LocatedNote(f"{self.file}:{data_row.number}: {data_row.warning}")
            pending.clear()
        yield from (self._build_note(row, "a footer") for row in pending)

    def _get_skip_reason(self, row: SourceRow) -> str | None:
        if len(row.cells) == 1:
            return "a Markdown fence" if row.cells[0].startswith("```") else None
        # Concatenated files each start with their own byte-order mark.
        is_header = (
            row.cells[1:] == self.header.cells[1:]
            and row.cells
            and row.cells[0].lstrip("\ufeff") == self.header.cells[0]
        )
        return "a repeated header" if is_header else None

    def _build_note(self, row: SourceRow, reason: str) -> LocatedNote:
        text = format_truncated_repr(", ".join(filter(None, row.cells)))
        return LocatedNote(f"{self.file}:{row.number}: skipped {reason}: {text}.")

    def _build_column_names(self, data_rows: list[SourceRow]) -> list[str]:
        """Return the column names. An unnamed column with data is `column_N`, counted from 1."""
        header = self.header
        position = Position(self.file, header.number)
        if header.error:
            raise FormatError(header.error, position=position)
        if data_value := next(filter(headers.is_data_value, header.cells), None):
            raise FormatError(
                "the first row must name the columns, but it holds"
                f" {format_truncated_repr(data_value)}.",
                position=position,
            )
        width = min(header.width, max(len(row.cells) for row in (header, *data_rows)))
        names = [str(header.get_cell(index)) for index in range(width)]
        row_numbers = [row.get_cell(0) for row in data_rows]
        self.has_row_numbers = not names[0] and any(
            row_numbers == [str(start + index) for index in range(len(data_rows))]
            for start in (0, 1)
        )
        for index in range(self.has_row_numbers, width):
            if not names[index] and any(row.get_cell(index) for row in data_rows):
                names[index] = f"column_{index + 1}"
        counts = Counter(map(normalize_column_name, filter(None, names)))
        if duplicates := [
            name for name in names if name and counts[normalize_column_name(name)] > 1
        ]:
            cause = f"two columns have the name {format_truncated_repr(duplicates[0])}."
            raise FormatError(cause, position=position)
        return names

    def _build_record(self, row: SourceRow) -> Record:
        position = Position(self.file, row.number)
        try:
            return Record(self._parse_row(row), lambda _: position)
        except RealizerError as error:
            return Record.failed(error, position)

    def _parse_row(self, row: SourceRow) -> Row:
        if row.error:
            raise FormatError(row.error)
        if len(row.cells) > len(self.names):
            raise FormatError(
                f"this row has {len(row.cells)} cells, but the header names {len(self.names)}."
                " Name each column, and put quotes around a cell that contains the separator."
            )
        values = Row()
        columns = zip(self.names, self.parsers, chain(row.cells, repeat("")), strict=False)
        for index, (name, parse, cell) in enumerate(columns):
            if name:
                try:
                    values[name] = parse(cell)
                except RealizerError as error:
                    error.path = (name,)
                    raise
            elif cell and (index or not self.has_row_numbers):
                values[f"column_{index + 1}"] = str(cell)
        return values
