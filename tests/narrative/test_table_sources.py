"""Every engine and file format gives the same report."""

import json
import subprocess
import sys
from decimal import Decimal
from functools import cache

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pytest

from realizer import Realizer, RealizerError
from realizer.cli import main
from realizer.narrative import narrate_table

get_realizer = cache(Realizer)
TIMES = [
    "2024-01-01 10:00",
    "2024-01-31 23:30",
    "2024-02-03 00:00",
    "2024-02-29 23:30",
    "2024-02-10 00:00",
    None,
]
FRAME = pd.DataFrame(
    {
        "city": ["Oslo", "Rome", None, "Rome", "Oslo", "Rome"],
        "time": pd.to_datetime(TIMES),
        "sales": [1.1, 2.2, 3.3, np.nan, 9, 4],
    }
)
VARIANTS = {
    "floats": FRAME,
    "categories": FRAME.astype({"city": "category"}),
    "infinities": FRAME.assign(sales=[1, np.inf, -np.inf, 2, np.nan, 4]),
    "small integers": FRAME.assign(sales=pd.array([100, 100, None, 120, 120, 6], "Int8")),
    "overflow": FRAME.assign(sales=[2**62] * 6),
    "decimals": FRAME.assign(sales=[Decimal("1.10")] * 6),
    "years": FRAME.assign(time=[2020, 2020, 2021, 2021, 2021, None]),
    "cancellation": FRAME.assign(sales=[0.1, -0.1, 0.1, 0.2, -0.3, 1]),
}


def convert_to_polars(frame):
    """Polars and DuckDB distinguish NaN from null."""
    return pl.from_pandas(frame, nan_to_null=False)


ENGINES = {
    "pandas": pd.DataFrame.copy,
    "polars": convert_to_polars,
    "lazy polars": lambda frame: pl.from_pandas(frame).lazy(),
    "duckdb": lambda frame: duckdb.from_arrow(convert_to_polars(frame).to_arrow()),
}


def narrate_frame(frame, **options):
    return narrate_table(frame, "sales", "city", "time", grammar=get_realizer(), **options)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("variant", VARIANTS)
def test_engine_matches_rows(engine, variant):
    frame = VARIANTS[variant]
    assert narrate_frame(ENGINES[engine](frame)) == narrate_frame(frame.to_dict("records"))


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("function", ["mean", "median", "min", "max", "count"])
def test_function_matches_rows(engine, function):
    expected = narrate_frame(FRAME.to_dict("records"), function=function)
    assert narrate_frame(ENGINES[engine](FRAME), function=function) == expected


@pytest.mark.parametrize("engine", ENGINES)
def test_text_cell_is_named(engine):
    frame = ENGINES[engine](FRAME.assign(sales=["1", "2", "x", "3", "y", "5"]))
    with pytest.raises(RealizerError, match="in row 3: expected a number, not 'x'"):
        narrate_frame(frame)


@pytest.mark.parametrize("engine", ["pandas", "polars"])
def test_time_zone_of_column_decides_the_date(engine):
    frame = FRAME.assign(time=FRAME["time"].dt.tz_localize("America/New_York"))
    assert narrate_frame(ENGINES[engine](frame)) == narrate_frame(FRAME)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("items", "sales", "expected"),
    [
        ("Tea Jam Total", [1, 2, 3], "Sales came to 3. The figures exclude one row of totals."),
        ("Total Tea Jam", [3, 8, -5], "Sales came to 3. The figures exclude one row of totals."),
        (
            "Tea Jam Total Tea Jam Total",
            [1, 2, 3, 4, 5, 9],
            "Sales came to 12. The figures exclude two rows of totals.",
        ),
        ("Shell Esso Total", [1, 2, 4], "Sales came to 7."),
    ],
)
def test_totals_with_a_label_in_another_column_are_excluded(engine, items, sales, expected):
    frame = pd.DataFrame({"item": items.split(), "sales": sales})
    for table in (ENGINES[engine](frame), frame.to_dict("records")):
        assert narrate_table(table, "sales").replace("\n\n", " ") == expected


@pytest.mark.parametrize("engine", ENGINES)
def test_incomplete_day_matches_rows(engine):
    times = pd.date_range("2024-03-01", periods=58, freq="h")
    frame = pd.DataFrame({"city": "Oslo", "time": times, "sales": 1})
    text = narrate_frame(ENGINES[engine](frame))
    assert "March 3, 2024 (10) is incomplete" in text
    assert text == narrate_frame(frame.to_dict("records"))


def test_dask_cluster():
    dataframe, distributed = map(pytest.importorskip, ("dask.dataframe", "distributed"))
    with distributed.Client(processes=False, n_workers=2, dashboard_address=None):
        for frame in (FRAME, VARIANTS["small integers"]):
            assert narrate_frame(dataframe.from_pandas(frame, npartitions=2)) == narrate_frame(
                frame
            )


@pytest.mark.parametrize("extension", ["csv", "xlsx", "parquet"])
def test_command_reads_file(extension, tmp_path, capsys):
    path = tmp_path / f"table.{extension}"
    {"csv": FRAME.to_csv, "xlsx": FRAME.to_excel, "parquet": FRAME.to_parquet}[extension](
        path, index=False
    )
    assert (
        main(
            [
                "narrate",
                str(path),
                "--measure",
                "Sales",
                "--by",
                "city",
                "--period",
                "time",
                "--json",
            ]
        )
        == 0
    )
    report = json.loads(capsys.readouterr().out)
    assert report["text"] == narrate_frame(FRAME)
    assert report["sentences"][0]["facts"][0]["values"]["value"] == {
        "value": 3.3,
        "filter": {"time": {"at_least": "2024-01-01", "below": "2024-02-01"}},
    }


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "table.csv",
            "city,sales\nOslo,1\nRome,2\nBern,lots\n",
            "table.csv:4: the column 'sales' is not numeric",
        ),
        ("table.csv", "city,sales\n", "table.csv: the table has no rows"),
        ("table.parquet", "city,sales\n", "table.parquet: this is not a valid Parquet file"),
    ],
)
def test_command_locates_error(name, content, message, tmp_path, capsys):
    (tmp_path / name).write_text(content)
    assert main(["narrate", str(tmp_path / name), "--measure", "sales"]) == 2
    assert message in capsys.readouterr().err


def test_render_reads_parquet_rows(tmp_path, capsys):
    FRAME.head(2).to_parquet(tmp_path / "table.parquet")
    (tmp_path / "city.j2").write_text("{{ city }}")
    assert main(["render", str(tmp_path / "city.j2"), str(tmp_path / "table.parquet")]) == 0
    assert capsys.readouterr().out == "Oslo\nRome\n"


def test_base_install_reads_csv_and_names_the_extra_for_parquet(tmp_path):
    (tmp_path / "table.csv").write_text("city,sales\nOslo,1\nRome,2\n")
    FRAME.to_parquet(tmp_path / "table.parquet")
    script = (
        "import sys; sys.modules.update(narwhals=None, pyarrow=None, pandas=None, numpy=None)\n"
        "from realizer.cli import main\n"
        "for name in ('table.csv', 'table.parquet'):\n"
        "    main(['narrate', sys.argv[1] + name, '--measure', 'sales'])"
    )
    result = subprocess.run(
        [sys.executable, "-c", script, f"{tmp_path}/"], capture_output=True, text=True
    )
    assert result.stdout == "Sales came to 3.\n"
    assert "from the extra 'tables'. Run: pip install " in result.stderr
