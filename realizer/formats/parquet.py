"""Parquet files, through PyArrow: row by row, or as one Arrow table."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, TextIO, cast

from realizer.common.documents import Data
from realizer.common.extras import import_optional_dependency
from realizer.errors import FormatError, Position
from realizer.formats.records import Record
from realizer.formats.tables.table import Row


def read(stream: IO[str], name: str) -> Iterator[Record]:
    """Yield a record for each row of the file under `stream`. Its line is its row number."""
    with _open_parquet(stream, name) as file:
        rows = (row for batch in file.iter_batches() for row in batch.to_pylist())
        for number, row in enumerate(rows, 1):
            yield Record(Row(row), lambda _, number=number: Position(name, number))  # type: ignore[misc]


def read_table(stream: IO[str], name: str) -> Data:
    """Return the file under `stream` as a `pyarrow.Table`. Raises `RealizerError`."""
    with _open_parquet(stream, name) as file:
        return file.read()


@contextmanager
def _open_parquet(stream: IO[str], name: str) -> Iterator[Data]:
    arrow = import_optional_dependency("pyarrow", "tables")
    parquet = import_optional_dependency("pyarrow.parquet", "tables")
    buffer = cast(TextIO, stream).buffer
    try:
        yield parquet.ParquetFile(
            buffer if buffer.seekable() else arrow.BufferReader(buffer.read())
        )
    except (arrow.ArrowException, OSError) as error:
        raise FormatError(
            f"this is not a valid Parquet file: {error}", position=Position(name)
        ) from None
    except (OverflowError, UnicodeError) as error:  # from the conversion to a Python value
        raise FormatError(f"a cell cannot be read: {error}.", position=Position(name)) from None
