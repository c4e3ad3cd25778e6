"""Data for templates and pipelines: one record for each text."""

import os
from functools import partial

from realizer.common.documents import Data
from realizer.errors import Position, RealizerError, format_suggestion
from realizer.formats import FORMATS, STANDARD_INPUT, Reading, get_display_name, open_input
lazy from realizer.formats import parquet
lazy from realizer.formats.tables import table, workbook

FORMAT_NAMES = ("yaml", "json", "jsonl", "csv", "xlsx", "parquet")
DATE_ORDERS = ("dmy", "mdy")
DECIMAL_MARKS = ("point", "comma")
_EXTENSIONS = {"ndjson": "jsonl", "tsv": "csv", "tab": "csv", "xlsm": "xlsx", "pq": "parquet"}
_UNSUPPORTED_WORKBOOKS = ("xls", "xlsb", "ods")


def detect_format(path: str) -> str:
    """Return the format for the extension of `path`. Raises `RealizerError` if unsupported."""
    extension = os.path.splitext(path)[1][1:].lower()
    if extension in _UNSUPPORTED_WORKBOOKS:
        cause = f".{extension} is not supported. Save it as .xlsx or CSV."
        raise RealizerError(cause, position=Position(path))
    return extension if extension in FORMAT_NAMES else _EXTENSIONS.get(extension, "yaml")


def read(
    path: str | os.PathLike[str],
    format: str | None = None,
    *,
    dates: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Reading:
    """Return the records of the file `path`, or of standard input for `-`, with data as `plan`.

    `format` overrides the extension. `dates` and `decimal` fix a table's date order and decimal
    mark. `encoding` is that of a text file (default: UTF-8). `sheet` selects one sheet of a
    workbook. Raises `RealizerError` if an argument is invalid.
    """
    format = format or detect_format(os.fspath(path))
    plugin_names = (
        () if format in FORMAT_NAMES else set(FORMATS.list_names()) - set(FORMATS.bundled)
    )
    names = (*FORMAT_NAMES, *plugin_names)
    for value, choices in ((format, names), (dates, DATE_ORDERS), (decimal, DECIMAL_MARKS)):
        if value is not None and value not in choices:
            raise RealizerError(
                f"data cannot be read as '{value}'.{format_suggestion(value, choices)}"
            )
    if format == "xlsx":
        return Reading(path, partial(workbook.read, dates=dates, decimal=decimal, sheet=sheet))
    if sheet is not None:
        raise RealizerError(f"--sheet applies to xlsx, but {os.fspath(path)} is read as {format}.")
    if format == "parquet":
        return Reading(path, parquet.read)
    if format == "csv":
        return Reading(path, partial(table.read, dates=dates, decimal=decimal), encoding)
    return Reading(path, FORMATS[format].read, encoding)


def read_table(path: str | os.PathLike[str], format: str | None = None, **options: Data) -> Data:
    """Return the file `path` as one table: a `pyarrow.Table` for Parquet, or else its `Reading`.

    `format` and `options` are as for `read`, but standard input and `.txt` default to CSV.
    """
    path = os.fspath(path)
    is_text = path == STANDARD_INPUT or path.lower().endswith(".txt")
    format = format or ("csv" if is_text else detect_format(path))
    reading = read(path, format, **options)
    if format != "parquet":
        return reading
    with open_input(path) as stream:
        return parquet.read_table(stream, get_display_name(path))
