"""CSV syntax: separator detection, and the split of text into rows of cells."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import IO

from realizer.errors import FormatError
from realizer.formats.tables import cells
from realizer.formats.tables.headers import MAX_HEADER_INDEX, SourceRow

_SEPARATORS = ",;\t|"


def split_rows(stream: IO[str]) -> tuple[str, Iterator[SourceRow]]:
    """Return the separator of `stream`, and its non-empty rows.

    Raises `FormatError` if the first line has a NUL character, as UTF-16 does when read as UTF-8.
    """
    first_lines = list(islice(stream, MAX_HEADER_INDEX))
    if first_lines:
        # A codec with a fixed byte order, such as utf-16-le, keeps the byte-order mark.
        first_lines[0] = first_lines[0].removeprefix("\ufeff")
        if "\0" in first_lines[0]:
            raise FormatError(
                "the first line has NUL characters. Save the file as UTF-8, or name its encoding"
                " with --encoding, such as utf-16-le."
            )
    if declared := re.fullmatch(r'"?sep=(.)"?\s*', first_lines[0] if first_lines else ""):
        first_lines[0] = "\n"
        separator = declared[1]
    else:
        separator = max(_SEPARATORS, key=partial(_score_separator, first_lines))
    return separator, _parse_rows(chain(first_lines, stream), separator)


def _parse_rows(lines: Iterable[str], separator: str) -> Iterator[SourceRow]:
    row_lines: list[str] = []

    def record_lines() -> Iterator[str]:
        for line in lines:
            row_lines.append(unicodedata.normalize("NFC", line))
            yield row_lines[-1]

    reader = csv.reader(record_lines(), delimiter=separator, skipinitialspace=True, strict=True)
    follows_gap = False
    while True:
        number = reader.line_num + 1
        row_lines.clear()
        try:
            row = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error as error:
            yield SourceRow(number, [], error=_describe_error(error, number, reader.line_num))
            continue
        width = len(row)
        while row and not row[-1]:
            row.pop()
        if row:
            warning = ""
            if len(row_lines) > 1 and {text.count(separator) + 1 for text in row_lines} == {width}:
                warning = (
                    f"lines {number} to {reader.line_num} were read as one row, because a quoted"
                    " cell spans them. Check for an unclosed quote."
                )
            is_prose = separator + " " in row_lines[0]
            yield SourceRow(number, row, width, follows_gap, is_prose, warning=warning)
        follows_gap = not row


def _describe_error(error: csv.Error, first_line: int, last_line: int) -> str:
    cause = f"this is not valid CSV: {error}."
    if last_line == first_line:
        return f"{cause} Check for an unclosed quote, and double each quote inside a quoted cell."
    return (
        f"{cause} An unclosed quote consumed lines {first_line} to {last_line},"
        " and none of them was read."
    )


def _score_separator(lines: list[str], separator: str) -> tuple[int, int]:
    """Return how many rows `separator` splits like a header, and into how many cells."""
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return 0, 0
    # A header has no numbers, which distinguishes it from a row that is split at a decimal comma.
    headers = {len(row) for row in rows[:1] + [r for r in rows if not any(map(cells.is_value, r))]}
    widths = Counter(len(row) for row in rows if len(row) > 1 and len(row) in headers)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))
