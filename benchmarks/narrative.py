"""The CPU time of a report on ten million rows, against the engine's own group-by.

The baseline sums the measure by group and by month, or by group and year. `REALIZER_ROW_COUNT`
changes the number of rows. Dask runs on its threaded scheduler, so that this process has its time.
"""

import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import dask.dataframe as dd
import duckdb
import numpy as np
import polars as pl

from realizer import Realizer
from realizer.narrative import narrate_table

RUN_COUNT = 3


def build_frame(row_count: int) -> pl.DataFrame:
    """Return sales in 50 regions over five years, with their timestamps and years."""
    generator = np.random.default_rng(0)
    seconds = generator.integers(0, 1826 * 86400, row_count).astype("timedelta64[s]")
    names = pl.Series([f"Region {index}" for index in range(50)])
    return pl.DataFrame(
        {
            "region": names.gather(generator.integers(0, len(names), row_count)),
            "time": (np.datetime64("2020-01-01") + seconds).astype("datetime64[us]"),
            "sales": generator.gamma(2, 50, row_count).round(2),
        }
    ).with_columns(year=pl.col("time").dt.year())


def measure_seconds(function: Callable[[], object]) -> float:
    """Return the lowest CPU time of several calls of `function`."""
    times = []
    for _ in range(RUN_COUNT):
        start = time.process_time()
        function()
        times.append(time.process_time() - start)
    return min(times)


def group_polars(frame, period):
    key = pl.col("time").dt.truncate("1mo") if period == "time" else period
    return frame.lazy().group_by("region", key).agg(pl.col("sales").sum()).collect()


def group_pandas(frame, period):
    key = frame["time"].dt.to_period("M") if period == "time" else frame[period]
    return frame.groupby([frame["region"], key])["sales"].sum()


def group_dask(frame, period):
    if period == "time":
        frame = frame.assign(time=frame["time"].dt.to_period("M"))
    return frame.groupby(["region", period])["sales"].sum().compute()


def group_duckdb(relation, period):
    key = "date_trunc('month', time)" if period == "time" else period
    return relation.aggregate(f"region, {key}, sum(sales)").fetchall()


def build_relation(frame: pl.DataFrame) -> duckdb.DuckDBPyRelation:
    connection = duckdb.connect()
    connection.from_arrow(frame.to_arrow()).create("sales")
    return connection.table("sales")


ENGINES = {
    "pandas": (pl.DataFrame.to_pandas, group_pandas),
    "polars": (pl.DataFrame.clone, group_polars),
    "polars_lazy": (pl.DataFrame.lazy, group_polars),
    "duckdb": (build_relation, group_duckdb),
    "dask": (lambda frame: dd.from_pandas(frame.to_pandas(), npartitions=4).persist(), group_dask),
}


def run(data: Path) -> dict[str, object]:
    row_count = int(os.environ.get("REALIZER_ROW_COUNT", 10_000_000))
    frame, realizer = build_frame(row_count), Realizer()
    metrics: dict[str, object] = {"row_count": row_count}
    for name, (convert_frame, group_rows) in ENGINES.items():
        table = convert_frame(frame)
        for period, per in (("time", "month"), ("year", "year")):
            baseline = measure_seconds(partial(group_rows, table, period))
            report = measure_seconds(
                partial(narrate_table, table, "sales", "region", period, per, grammar=realizer)
            )
            metrics[f"{name}_per_{per}"] = {
                "group_by_seconds": round(baseline, 2),
                "report_seconds": round(report, 2),
                "ratio": round(report / baseline, 2),
            }
    return metrics
