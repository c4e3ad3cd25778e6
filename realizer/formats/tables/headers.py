"""Detection of a table's header among titles, group names and units."""

import re
from collections import Counter
from typing import NamedTuple

from realizer.formats.tables import cells

MAX_HEADER_INDEX = 30


class SourceRow(NamedTuple):
    """A non-empty row of a file or a sheet, before its cells are parsed."""

    number: int
    cells: list[str]  # without the empty cells at the end
    width: int = 0  # with them
    follows_gap: bool = False  # an empty row precedes it
    is_prose: bool = False  # a space follows a separator
    error: str = ""
    warning: str = ""

    def get_cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


def find_header_index(sample: list[SourceRow]) -> int:
    """Return the index of the row in `sample` that names the columns.

    It is the first row of names that covers the most columns in use, unless that row resembles the
    data below it and an earlier row is a header with unnamed columns.
    """
    counts = Counter(index for row in sample for index, cell in enumerate(row.cells) if cell)
    used_indexes = [index for index, count in counts.items() if count * 2 > len(sample)]
    # A saved data frame has no name for its first column, which numbers the rows.
    if (
        len(used_indexes) > 1
        and not sample[0].get_cell(0)
        and cells.is_value(sample[-1].get_cell(0))
    ):
        used_indexes = [index for index in used_indexes if index]

    def count_covered(row: SourceRow) -> int:
        return sum(bool(row.get_cell(index)) for index in used_indexes)

    coverage = [
        0 if any(map(is_data_value, row.cells)) or _is_metadata(row) else count_covered(row)
        for row in sample[: min(MAX_HEADER_INDEX, len(sample) - 1)]
    ]
    best = max(coverage, default=0)
    if sample[0].error or not best:
        return 0
    candidate = coverage.index(best)
    if not candidate or _labels_values(sample[candidate], sample[candidate + 1 :]):
        return candidate
    if count_covered(sample[0]) >= best and not _is_metadata(sample[0]):
        return 0
    is_double_spaced = has_regular_gaps(sample)
    header_index = candidate
    for index in reversed(range(candidate)):
        if sample[index + 1].follows_gap and not is_double_spaced:
            break
        if coverage[index] and _is_partial_header(sample[index], sample[candidate]):
            header_index = index
    return header_index


def has_regular_gaps(rows: list[SourceRow]) -> bool:
    """Return whether most `rows` follow an empty row, so that a gap separates nothing."""
    return sum(row.follows_gap for row in rows) * 2 > len(rows)


def is_data_value(cell: str) -> bool:
    """Return whether `cell` cannot be a column name. A year can be one."""
    return cells.is_value(cell) and not re.fullmatch(r"[12]\d{3}", cell)


def starts_with_units(body: list[SourceRow]) -> bool:
    """Return whether `body[0]` has words above columns of numbers, and nothing above the others."""
    if len(body) < 2 or not body[0].cells or all(map(cells.is_missing, body[0].cells)):
        return False
    return all(
        not any(map(str.isdigit, cell.rstrip("²³"))) and cells.is_value(body[1].get_cell(index))
        for index, cell in enumerate(body[0].cells)
        if cell
    ) and not all(map(cells.is_value, body[1].cells))


def _is_metadata(row: SourceRow) -> bool:
    """Return whether `row` is a key with a colon, followed by its value."""
    return bool(row.cells) and row.cells[0].endswith(":") and not row.cells[-1].endswith(":")


def _labels_values(row: SourceRow, body: list[SourceRow]) -> bool:
    """Return whether `row` has a word above a column of numbers or dates in `body`."""
    return any(
        cells.matches_majority(
            cells.is_value,
            cells.drop_missing(below.get_cell(index) for below in body[:MAX_HEADER_INDEX]),
        )
        for index, cell in enumerate(row.cells)
        if not cells.is_missing(cell) and not any(map(str.isdigit, cell[:1] + cell[-1:]))
    )


def _is_partial_header(row: SourceRow, full_row: SourceRow) -> bool:
    """Return whether `row`, with fewer cells than `full_row`, is neither title nor group names."""
    names = list(filter(None, row.cells))
    column_count = len(full_row.cells)
    if len(names) == 1:
        return column_count == 2 <= row.width and (not row.cells[0] or " " not in names[0])
    if row.is_prose and not full_row.is_prose:
        return False
    return all(row.cells[1:]) or len(names) * 2 > column_count
