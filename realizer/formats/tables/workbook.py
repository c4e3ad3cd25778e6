"""Excel workbooks (.xlsx): each sheet is a table, and its typed cells keep their values."""

import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import IO, Any

from realizer.common.extras import import_optional_dependency
from realizer.errors import FormatError, LimitError, Position, RealizerError, format_truncated_repr
from realizer.formats.records import LocatedNote, Record
from realizer.formats.tables import table
from realizer.formats.tables.cells import TypedCell
from realizer.formats.tables.headers import SourceRow
from realizer.formats.tables.number_formats import convert_number

MAX_ARCHIVE_BYTES = 2**28  # compressed or uncompressed
MAX_CELL_COUNT = 50_000_000  # with the empty cells before a row's last one
MAX_ROW_COUNT = 2**20  # the file format's limit for a sheet
_MAX_COLUMN_COUNT = 2**14


def read(
    stream: IO[str],
    name: str,
    dates: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
) -> Iterator[Record]:
    """Yield a record for each data row of the sheet named `sheet`, or of all visible sheets.

    Raises `FormatError` if the workbook is invalid or its sheets have unrelated columns,
    `LimitError` if it is too large, and `RealizerError` if openpyxl is not installed.
    """
    with ExitStack() as resources:
        workbook = _Workbook(getattr(stream, "buffer"), resources)  # noqa: B009
        notes: list[Record | LocatedNote] = []
        tables: dict[str, table.Table] = {}
        for worksheet in workbook.select_sheets(sheet):
            sheet_name = f"{name}[{worksheet.title}]"
            if sheet is None and worksheet.sheet_state != "visible":
                notes.append(
                    LocatedNote(f"{sheet_name}: skipped this hidden sheet. Read it with --sheet.")
                )
                continue
            try:
                sheet_table = table.Table(
                    workbook.read_rows(worksheet), sheet_name, "", dates, decimal
                )
            except FormatError as error:
                notes.append(Record.failed(error, Position(sheet_name)))
                continue
            if sheet_table.names:
                tables[worksheet.title] = sheet_table
        _check_shared_columns(tables)
        yield from table.attach_notes(name, notes, *map(table.Table.read_records, tables.values()))


def _check_shared_columns(tables: dict[str, table.Table]) -> None:
    columns = [
        set(map(table.normalize_column_name, filter(None, sheet_table.names)))
        for sheet_table in tables.values()
    ]
    if any(len(columns[0] & other) * 2 <= max(len(columns[0]), len(other)) for other in columns):
        titles = ", ".join(map(format_truncated_repr, tables))
        raise FormatError(f"the sheets {titles} have different columns. Choose one with --sheet.")


@contextmanager
def _translate_errors() -> Iterator[None]:
    """openpyxl has no common exception class for the errors of its ZIP and XML parsers."""
    try:
        yield
    except RealizerError:
        raise
    except Exception as error:
        raise FormatError(
            f"this is not a valid .xlsx workbook, or it has a password: {error}."
        ) from None


class _Workbook:
    def __init__(self, file: IO[bytes], resources: ExitStack) -> None:
        self.load_workbook = import_optional_dependency("openpyxl", "xlsx").load_workbook
        self.file = file if file.seekable() else io.BytesIO(file.read(MAX_ARCHIVE_BYTES + 1))
        self.resources = resources
        self.cell_count = 0
        _check_size(self.file.seek(0, io.SEEK_END))
        with _translate_errors(), zipfile.ZipFile(self.file) as archive:
            # `zipfile` reads no more of a member than its declared size.
            _check_size(sum(member.file_size for member in archive.infolist()))
            # A writer that cannot calculate stores 0 for each formula, and sets this flag.
            self.needs_calculation = "xl/workbook.xml" in archive.namelist() and bool(
                re.search(rb'fullCalcOnLoad="(?:1|true)"', archive.read("xl/workbook.xml"))
            )
        self.value_workbook = self._load_workbook(data_only=True)

    @cached_property
    def formula_workbook(self) -> Any:
        """The workbook with formulas instead of cached values. openpyxl gives one or the other."""
        return self._load_workbook(data_only=False)

    def _load_workbook(self, data_only: bool) -> Any:
        # The warnings concern features that saving would lose.
        with _translate_errors(), warnings.catch_warnings(action="ignore", category=UserWarning):
            book = self.load_workbook(self.file, True, data_only=data_only, keep_links=False)
        return self.resources.enter_context(closing(book))

    def select_sheets(self, title: str | None) -> list[Any]:
        sheets = self.value_workbook.worksheets
        selected = [
            sheet for sheet in sheets if title is None or sheet.title.casefold() == title.casefold()
        ]
        if not selected and title is not None:
            titles = ", ".join(format_truncated_repr(sheet.title) for sheet in sheets)
            raise FormatError(
                f"there is no sheet {format_truncated_repr(title)}. The sheets are {titles}."
            )
        return selected

    def _enumerate_rows(self, sheet: Any) -> Iterator[tuple[int, Any]]:
        sheet.reset_dimensions()  # openpyxl drops the cells outside a wrongly declared range.
        return enumerate(self.resources.enter_context(closing(sheet.iter_rows())), 1)

    def read_rows(self, sheet: Any) -> Iterator[SourceRow]:
        formula_rows = None
        follows_gap = False
        with _translate_errors():
            for number, row in self._enumerate_rows(sheet):
                self.cell_count += len(row)
                if number > MAX_ROW_COUNT or self.cell_count > MAX_CELL_COUNT:
                    raise LimitError(
                        f"a workbook has at most {MAX_CELL_COUNT:,} cells, and"
                        f" {MAX_ROW_COUNT:,} rows in a sheet."
                    )
                error = ""
                if indexes := [
                    index for index, cell in enumerate(row) if self._may_lack_value(cell)
                ]:
                    formula_rows = formula_rows or self._enumerate_rows(
                        self.formula_workbook[sheet.title]
                    )
                    formula_row = next(cells for index, cells in formula_rows if index == number)
                    if formulas := [
                        index for index in indexes if formula_row[index].data_type == "f"
                    ]:
                        error = (
                            f"the formula in {formula_row[formulas[0]].coordinate} has no"
                            " calculated value. Open the workbook in a spreadsheet application"
                            " and save it."
                        )
                cells = [_convert_cell(cell) for cell in row]
                while cells and not cells[-1]:
                    cells.pop()
                if cells or error:
                    yield SourceRow(number, cells, _MAX_COLUMN_COUNT, follows_gap, error=error)
                follows_gap = not cells

    def _may_lack_value(self, cell: Any) -> bool:
        # A cached empty string has the type "str", and a cell that the file omits has no row.
        is_empty = cell.value is None or (self.needs_calculation and cell.value == 0)
        return is_empty and cell.data_type == "n" and hasattr(cell, "row")


def _check_size(byte_count: int) -> None:
    if byte_count > MAX_ARCHIVE_BYTES:
        raise LimitError(
            f"this workbook holds {byte_count:,} bytes, and the limit is {MAX_ARCHIVE_BYTES:,}."
            " Save its sheets as CSV."
        )


def _convert_cell(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case str():
            return unicodedata.normalize("NFC", value).strip()
        case bool():
            return TypedCell.from_value(str(value).upper(), value)
        case int() | float():
            return convert_number(value, cell.number_format)
        case datetime() if value.time() == time() and "h" not in cell.number_format.lower():
            return TypedCell.from_value(value.date().isoformat(), value.date())
        case date():
            return TypedCell.from_value(value.isoformat(), value)
        case time():
            value = datetime.combine(date.min, value) - datetime.min
    return _format_duration(value, cell.number_format.lower())


def _format_duration(duration: timedelta, number_format: str) -> str:
    """Format a time of day or a duration as the text that a CSV file has for it."""
    minutes, seconds = divmod(abs(duration), timedelta(minutes=1))
    hours, minutes = divmod(minutes, 60)
    sign = "-" if duration < timedelta() else ""
    text = f"{sign}{hours:0{2 if 'hh' in number_format else 1}}:{minutes:02}"
    if seconds or "s" in number_format:
        text += f":{seconds.seconds:02}" + f".{seconds.microseconds:06}".rstrip("0").rstrip(".")
    return text
