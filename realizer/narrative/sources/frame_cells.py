"""Grouping in a data frame's own engine, through Narwhals. Only the cells are collected."""

from collections.abc import Collection, Sequence
from datetime import datetime, time
from decimal import Decimal
from functools import cached_property

import narwhals as nw
import pyarrow as pa
import pyarrow.compute as pc

from realizer.common.documents import Data
from realizer.common.values import normalize_scalar
from realizer.errors import RealizerError
from realizer.narrative.sources.cells import Cell, Key, Label, TimeRanges

type Frame = nw.DataFrame[Data] | nw.LazyFrame[Data]

KEYS = ("group", "period")
_COUNTS = ("row_count", "value_count", "infinite_count")
# The digits of a floating-point sum that do not depend on the order of its terms.
_FLOAT32_DIGITS, _FLOAT64_DIGITS = 7, 13
_MAX_INT64 = 2**62  # with a margin for bounds that are floats
_MAX_EXACT_FLOAT = 2**53
_MAX_FLOAT = 1e290  # a sum of smaller values cannot overflow


def collect_frame(frame: Frame) -> nw.DataFrame[Data]:
    return frame.collect() if isinstance(frame, nw.LazyFrame) else frame


def group_frame(frame: Frame, function: str) -> GroupedFrame | None:
    """Return the cells of `frame`, or None if the engine's arithmetic would overflow."""
    if not frame.collect_schema()["value"].is_numeric():
        return GroupedFrame(frame, function, True)
    lowest, highest, row_count, has_nulls = _find_bounds(frame)
    if max(-lowest, highest) == float("inf"):
        frame = _replace_non_finite(frame)
        lowest, highest, _, has_nulls = _find_bounds(frame)
    if table := _group_numbers(frame, function, (lowest, highest), row_count, has_nulls):
        table.bounds = lowest, highest
    return table


def _group_numbers(
    frame: Frame, function: str, bounds: tuple[Data, Data], row_count: int, has_nulls: bool
) -> GroupedFrame | None:
    dtype, value, (lowest, highest) = frame.collect_schema()["value"], nw.col("value"), bounds
    magnitude = max(-lowest, highest)
    if dtype.is_integer():
        if magnitude * row_count > _MAX_INT64:
            return None
        if dtype != nw.Int64 and has_nulls and frame.implementation.is_dask():
            # Dask casts to integers without nulls. These floats are exact below 2**53.
            if magnitude * row_count >= _MAX_EXACT_FLOAT:
                return None
            frame = frame.with_columns(value.cast(nw.Float64))
        elif dtype != nw.Int64:
            frame = frame.with_columns(value.cast(nw.Int64))
        return GroupedFrame(frame, function, has_nulls)
    if not dtype.is_float():
        return GroupedFrame(frame, function, has_nulls) if magnitude * row_count < 10**18 else None
    if magnitude > _MAX_FLOAT:
        return None
    if dtype != nw.Float64:
        frame = frame.with_columns(value.cast(nw.Float64))
    digit_count = _FLOAT64_DIGITS if dtype == nw.Float64 else _FLOAT32_DIGITS
    # Terms of both signs cancel, and leave the error of the largest in a smaller sum.
    precision = digit_count, Decimal(min(-lowest, highest) if lowest < 0 < highest else 0)
    table = GroupedFrame(frame, function, has_nulls, *precision)
    # Most engines distinguish NaN from null. Replacing it is slow, so it is done only on demand.
    return (
        GroupedFrame(_replace_non_finite(frame), function, True, *precision)
        if table.has_nan()
        else table
    )


def _find_bounds(frame: Frame) -> tuple[Data, Data, int, bool]:
    """Return the values' minimum and maximum, or zeros, the row count, and whether any is null."""
    # Dask cannot infer the type of the minimum of nullable integers.
    value = nw.col("value").cast(nw.Float64) if frame.implementation.is_dask() else nw.col("value")
    result = collect_frame(
        frame.select(
            lowest=value.min(), highest=value.max(), row_count=nw.len(), value_count=value.count()
        )
    )
    lowest, highest, row_count, value_count = (result[name].to_list()[0] for name in result.columns)
    if not row_count:
        raise RealizerError("the table has no rows.")
    # DuckDB orders NaN above infinity.
    if isinstance(highest, float) and highest != highest and normalize_scalar(lowest) is not None:
        highest = float("inf")
    return (
        normalize_scalar(lowest) or 0,
        normalize_scalar(highest) or 0,
        row_count,
        value_count < row_count,
    )


def _replace_non_finite(frame: Frame) -> Frame:
    value = nw.col("value")
    if "is_infinite" not in frame.collect_schema():
        is_infinite = (value == float("inf")) | (value == float("-inf"))
        frame = frame.with_columns(is_infinite=is_infinite.fill_null(False).cast(nw.Int64))
    return frame.with_columns(value=nw.when(value.is_finite()).then(value))


class GroupedFrame:
    """The `GroupedTable` for `frame`, which has the column `value`, and `group` or `period`.

    Floats are rounded to `digit_count` digits of themselves or of `magnitude`, if that is larger.
    """

    symbol = ""
    summary_row_count = 0
    summary_label: Label | None = None
    bounds: tuple[Data, Data] = 0, 0  # the lowest and the highest finite value

    def __init__(
        self,
        frame: Frame,
        function: str,
        has_nulls: bool,
        digit_count: int = 0,
        magnitude: Decimal = Decimal(),
    ) -> None:
        self._digit_count, self._magnitude = digit_count, magnitude
        self._function = function if function in ("min", "max") else "sum"
        schema, value = frame.collect_schema(), nw.col("value")
        self._timestamps = None
        if isinstance(dtype := schema.get("period"), nw.Datetime):
            period = nw.col("period")
            local_time = period.dt.replace_time_zone(None) if dtype.time_zone else period
            self._timestamps = frame, local_time
            frame = frame.with_columns(period=local_time.dt.truncate("1d"))
        aggregates = {"row_count": nw.len()}
        if has_nulls:
            aggregates["value_count"] = value.count()
        if schema["value"].is_numeric():
            aggregates["result"] = getattr(value, self._function)()
        if "is_infinite" in schema:
            aggregates["infinite_count"] = nw.col("is_infinite").sum()
        keys = [key for key in KEYS if key in schema]
        grouped = frame.group_by(keys).agg(**aggregates) if keys else frame.select(**aggregates)
        cells = collect_frame(grouped).to_arrow()
        self._keys: dict[str, list[Key]] = {}
        columns = {"value_count": cells["row_count"]} | {name: cells[name] for name in aggregates}
        for key in KEYS:
            column = (
                cells[key] if key in keys else pa.chunked_array([pa.nulls(len(cells), pa.int8())])
            )
            columns[key], self._keys[key] = _encode_keys(column, key == "period")
        self._cells = pa.table(columns)

    def has_nan(self) -> bool:
        """Return whether a NaN may have been counted as a value."""
        # `min` and `max` skip NaN in some engines, so it cannot be seen in their results.
        return self._function != "sum" or bool(pc.any(pc.is_nan(self._cells["result"])).as_py())

    def list_group_keys(self) -> Sequence[Key]:
        return self._keys["group"]

    def aggregate_all(self) -> Cell:
        """Return the cell of all rows."""
        return self._build_cells(self._cells, None)[None]

    def aggregate_periods(self, excluded_groups: Collection[Key]) -> dict[Key, Cell]:
        cells = self._cells
        if excluded_groups:
            cells = cells.filter(pc.invert(self._match_keys("group", excluded_groups)))
        return self._build_cells(cells, "period")

    def aggregate_groups(self, period_keys: Collection[Key] | None) -> dict[Key, Cell]:
        cells = self._cells
        if period_keys is not None:
            cells = cells.filter(self._match_keys("period", period_keys))
        return self._build_cells(cells, "group")

    def find_time_ranges(self) -> TimeRanges:
        return self._time_ranges

    @cached_property
    def _time_ranges(self) -> TimeRanges:
        if self._timestamps is None:
            return {}
        (frame, local_time), timestamp = self._timestamps, nw.col("timestamp")
        frame = frame.with_columns(timestamp=local_time, period=local_time.dt.truncate("1d"))
        days = frame.group_by("period").agg(first=timestamp.min(), last=timestamp.max())
        ranges = list(collect_frame(days).drop_nulls().select("first", "last").iter_rows())
        has_times = any(last.time() != time.min for _, last in ranges)
        return {first.date(): (first, last) for first, last in ranges} if has_times else {}

    def _match_keys(self, column: str, keys: Collection[Key]) -> pa.ChunkedArray:
        selected = set(keys)
        codes = [code for code, key in enumerate(self._keys[column]) if key in selected]
        return pc.is_in(self._cells[column], pa.array(codes, self._cells[column].type))

    def _build_cells(self, cells: pa.Table, column: str | None) -> dict[Key, Cell]:
        functions = {**dict.fromkeys(_COUNTS, "sum"), "result": self._function}
        aggregates = [item for item in functions.items() if item[0] in cells.column_names]
        values = cells.group_by([column] if column else [], use_threads=False).aggregate(aggregates)
        columns = [
            values[f"{name}_{function}"].to_pylist()
            if name in cells.column_names
            else [0] * len(values)
            for name, function in functions.items()
        ]
        keys = (
            [self._keys[column][code] for code in values[column].to_pylist()] if column else [None]
        )
        result = {}
        for key, row_count, value_count, infinite_count, number in zip(keys, *columns, strict=True):
            cell = result[key] = Cell(int(row_count), int(value_count), int(infinite_count))
            if value_count:
                cell.total = self._round_float(number) if isinstance(number, float) else number
                if self._function != "sum":
                    cell.samples.append(cell.total)
        return result

    def _round_float(self, number: float) -> Decimal:
        if number.is_integer() and abs(number) < _MAX_EXACT_FLOAT:
            return Decimal(number)
        value = Decimal(repr(number))
        exponent = (
            max(abs(value), self._magnitude).adjusted() + 1 - (self._digit_count or _FLOAT64_DIGITS)
        )
        return round(value, -exponent).normalize()


def _encode_keys(column: pa.ChunkedArray, is_period: bool) -> tuple[pa.Array, list[Key]]:
    """Return the index of each value of `column` in the list of distinct values, and that list."""
    array = column.combine_chunks()
    if pa.types.is_dictionary(array.type):
        is_view = pa.types.is_string_view(array.type.value_type)
        array = array.cast(pa.dictionary(pa.int64(), pa.large_string())) if is_view else array
        array = array.dictionary_decode()
    if pa.types.is_floating(array.type):
        array = pc.if_else(pc.is_nan(array), None, array)
    if pa.types.is_null(array.type):
        array = array.cast(pa.int8())
    encoded = array.dictionary_encode(null_encoding="encode")
    keys = encoded.dictionary.to_pylist()
    if is_period:
        keys = [key.date() if isinstance(key, datetime) else key for key in keys]
    return encoded.indices, keys
