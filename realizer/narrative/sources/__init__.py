"""The tables that a report can read, and their grouping into partial aggregates."""

import os
import sys
from collections.abc import Iterator, Mapping

from realizer.common.documents import Data
from realizer.common.extras import import_optional_dependency
from realizer.errors import RealizerError
from realizer.formats.data import read_table
from realizer.formats.records import report_notes
from realizer.narrative.sources.cells import Source
from realizer.narrative.sources.rows import RowSource
lazy from realizer.narrative.sources.frames import FrameSource


def open_source(table: Data, dates: str | None, decimal: str | None) -> Source:
    """Return the source for `table`: a data frame, a path, rows, or a mapping of columns.

    `dates` and `decimal` are the date order and the decimal mark of text cells.

    Raises:
        RealizerError: `table` has another type, or needs an extra that is not installed.
    """
    if isinstance(table, str | os.PathLike):
        table = read_table(table, dates=dates, decimal=decimal)
        if isinstance(table, Iterator):
            table = report_notes(table, lambda note: print(note, file=sys.stderr))
    if isinstance(table, Mapping):
        table = _transpose_columns(table)
    if isinstance(table, list | tuple | Iterator):
        return RowSource(table, decimal)
    for module in ("narwhals", "pyarrow"):
        import_optional_dependency(module, "tables")
    try:
        return FrameSource(table, decimal)
    except TypeError:
        raise RealizerError(
            f"expected a data frame, a list of rows or a path, not {type(table).__name__}."
        ) from None


def _transpose_columns(columns: Mapping[str, Data]) -> list[dict[str, Data]]:
    is_list = all(isinstance(column, list | tuple) for column in columns.values())
    if not is_list or len(set(map(len, columns.values()))) > 1:
        raise RealizerError("a table as a mapping needs a list of equal length for each column.")
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
