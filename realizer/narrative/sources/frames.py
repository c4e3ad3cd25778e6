"""A data frame as a source: its columns, and the rows in it that are totals."""

from collections.abc import Sequence

import narwhals as nw

from realizer.common.documents import Data
from realizer.errors import RealizerError
from realizer.narrative.sources.cells import GroupedTable, Label, Query
from realizer.narrative.sources.frame_cells import (
    KEYS,
    Frame,
    GroupedFrame,
    collect_frame,
    group_frame,
)
from realizer.narrative.sources.rows import GroupedRows
from realizer.narrative.sources.summary_rows import find_totals_range, is_total_label, repeats_total

_TEXT_TYPES = (nw.String, nw.Categorical, nw.Enum, nw.Object)
_SAMPLE_SIZE = 1000


class FrameSource:
    """The table of `native_frame`. `decimal` is the decimal mark in text cells.

    Raises:
        TypeError: Narwhals does not support `native_frame`.
        RealizerError: Two columns have the same name.
    """

    def __init__(self, native_frame: Data, decimal: str | None) -> None:
        try:
            self._frame: Frame = nw.from_native(native_frame)
        except nw.exceptions.DuplicateError as error:
            raise RealizerError(f"the table has duplicate column names. {error}") from None
        self._decimal = decimal
        names = self._frame.collect_schema().names()
        if renamed := {name: str(name) for name in names if not isinstance(name, str)}:
            self._frame = self._frame.rename(renamed)
        self.columns = list(map(str, names))

    def group_rows(self, query: Query) -> GroupedTable:
        """Return the cells for `query`. Raises `RealizerError` for a bad measure cell."""
        frame = _select_columns(self._frame, query)
        schema = frame.collect_schema()
        is_supported = (
            query.function != "median"
            and (schema["value"].is_numeric() or query.function == "count")
            and not any(
                dtype.is_nested() or dtype in (nw.Object, nw.Unknown) for dtype in schema.values()
            )
        )
        if is_supported and (table := group_frame(frame, query.function)):
            return table if query.function == "count" else self._exclude_totals(query, table)
        # Text, Python objects, medians and sums that overflow need the values themselves.
        label_columns = self._list_label_columns(query)
        names = dict.fromkeys([*filter(None, query[:3]), *label_columns])
        rows = collect_frame(self._frame.select(*names))
        if not len(rows):
            raise RealizerError("the table has no rows.")
        columns = [rows[name].to_list() if name else [None] * len(rows) for name in query[:3]]
        labels = {
            (name, text): [index for index, cell in enumerate(rows[name].to_list()) if cell == text]
            for name, text in _find_total_labels(rows, label_columns)
        }
        return GroupedRows(query, columns, labels, self._decimal)

    def _list_label_columns(self, query: Query) -> list[str]:
        schema = self._frame.collect_schema()
        return [name for name in schema if schema[name] in _TEXT_TYPES and name not in query[:3]]

    def _exclude_totals(self, query: Query, table: GroupedFrame) -> GroupedFrame:
        """Return `table` without the rows that another column labels as totals, if they are."""
        if not (columns := self._list_label_columns(query)):
            return table
        sum_query = Query(query.measure, None, None, "sum")
        is_sum = query.function in ("sum", "mean")
        if not (sums := table if is_sum else _group_rows(self._frame, sum_query)):
            return table
        whole = sums.aggregate_all()
        # A search of all text is slower than the grouping. Subtotals are frequent enough to be in
        # a sample, and a grand total is found by its value.
        samples = [self._frame.head(_SAMPLE_SIZE)]
        if isinstance(self._frame, nw.DataFrame):
            samples.append(self._frame[:: len(self._frame) // _SAMPLE_SIZE + 1])
        low, high = map(float, find_totals_range(whole.total))
        if low <= sums.bounds[1] and sums.bounds[0] <= high:
            is_near = nw.col(query.measure).cast(nw.Float64).is_between(low, high)
            samples.append(self._frame.filter(is_near.fill_null(False)))
        frames = (collect_frame(sample.select(*columns)) for sample in samples)
        for name, text in sorted(
            {key for rows in frames for key in _find_total_labels(rows, columns)}
        ):
            has_label = (nw.col(name).cast(nw.String) == text).fill_null(False)
            part = _group_rows(self._frame.filter(has_label), sum_query)
            if not (part and repeats_total(cell := part.aggregate_all(), whole)):
                continue
            if rest := _group_rows(self._frame.filter(~has_label), query):
                rest.summary_label, rest.summary_row_count = (name, text), cell.row_count
                return rest
        return table


def _find_total_labels(rows: nw.DataFrame[Data], columns: Sequence[str]) -> list[Label]:
    texts = ((name, cell) for name in columns for cell in rows[name].to_list())
    distinct = {(name, cell) for name, cell in texts if isinstance(cell, str)}
    return sorted(label for label in distinct if is_total_label(label[1]))


def _group_rows(frame: Frame, query: Query) -> GroupedFrame | None:
    return group_frame(_select_columns(frame, query), query.function)


def _select_columns(frame: Frame, query: Query) -> Frame:
    """Return the columns of `query` in `frame`, as `value`, `group` and `period`."""
    names = dict(zip(("value", *KEYS), query[:3], strict=True))
    columns_by_alias = {alias: name for alias, name in names.items() if name is not None}
    aliases = {name: alias for alias, name in columns_by_alias.items()}
    # To select several expressions, Dask hashes the data of a persisted frame.
    frame = (
        frame.select(*aliases).rename(aliases)
        if len(aliases) == len(columns_by_alias)
        else frame.select(**{key: nw.col(name) for key, name in columns_by_alias.items()})
    )
    # The streaming engine of Polars groups several times as fast.
    return frame.lazy() if frame.implementation.is_polars() else frame
