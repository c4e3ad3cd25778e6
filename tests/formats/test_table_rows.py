"""Which rows and cells of a CSV file become data, and how the others are reported."""

import csv
import io
import subprocess
import sys
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import RealizerError, formats, stream
from realizer.formats import data
from realizer.formats.tables import table

SHOPS = "shop,sold,returned\nOslo,5,1\nRome,7,2\n"


def parse_table(text, **options):
    return list(table.read(io.StringIO(text), "d.csv", **options))


def get_column(records, name):
    return [str(record.error) if record.error else record.plan[name] for record in records]


def get_reported_lines(records):
    return [int(note.split(":")[1]) for record in records for note in record.notes]


@pytest.mark.parametrize(
    "rows",
    [
        "Shell,50,0\nTotal,70,0\nBP,80,1",
        "Shell,50,0\nBP,80,0\nTotal,70,0",
        "Shell,50,1\nTotal,50,1",
        "Shell,5,1\nBP,-5,-1\nTotal,0,0",
        "Shell,50,1\nBP,80,2\nTotal,900,3",
        "Shell,50,1\nBP,80,2\nTotalEnergies,130,3",
        "Total,130,3\nShell,50,1\nBP,80,2",
        "Shell,50,TRUE\nBP,80,FALSE\nTotal,60,TRUE",
    ],
)
def test_unconfirmed_totals_label_is_data(rows):
    records = parse_table("company,staff,accidents\n" + rows)
    assert get_column(records, "company") == [row.split(",")[0] for row in rows.split("\n")]
    assert get_reported_lines(records) == []


@pytest.mark.parametrize(
    ("text", "row_count", "lines"),
    [
        (SHOPS + "Total,12,3", 2, [4]),
        (SHOPS + "\nGRAND TOTAL:,12,", 2, [5]),
        (SHOPS + "Total général,12,1.5", 2, [4]),
        (SHOPS + "Total,6,1\nTotal,18,4", 3, [5]),
        (SHOPS + "Subtotal,12,3\nBonn,1,1\nGraz,2,1\nAlps Total,3,2\nTotal,15,5", 4, [4, 7, 8]),
        ("shop,sold\nOslo,$5.50\nRome,$7\nTotal,$12.50", 2, [4]),
        ("shop,share\nOslo,33.3\nRome,33.3\nBonn,33.3\nTotal,100.0", 3, [5]),
        ("year,shop,sold\n2024,Oslo,5\n2024,Rome,7\n2024,Total,12", 2, [4]),
        ("Sales\nBy:,Accounts\n\n" + SHOPS, 2, [1, 2]),
        ("Pubs, by town\nname,kind,town\nOtter,pub,Ely\nElm,bar,Rye", 2, [1]),
        ("Pubs,,\nname,kind,town\nOtter,pub,Ely\nElm,bar,Rye", 2, [1]),
        (SHOPS.replace("\n", "\n,pieces,pieces\n", 1), 2, [2]),
        (SHOPS + "Total,12,3\n\nSource: ledger\nFigures are provisional", 2, [4, 6, 7]),
        (SHOPS + "Source: ledger, 2024", 2, [4]),
        (SHOPS + "\nAll figures are provisional,,", 2, [5]),
        (SHOPS + "\ufeff" + SHOPS, 4, [4]),
        ("```csv\n" + SHOPS + "```", 2, [1, 5]),
        (SHOPS + "Rio de Janeiro", 3, []),
        (SHOPS + "\nRio de Janeiro\nBonn,1,1", 4, []),
    ],
)
def test_every_skipped_row_is_reported(text, row_count, lines):
    records = parse_table(text)
    assert [record.error for record in records] == [None] * row_count
    assert get_reported_lines(records) == lines


CELLS = st.sampled_from(["", "Total", "Oslo", "Source: x", "a b c", "0", "1", "2", "3", "N/A"])


@settings(max_examples=300)
@given(st.lists(st.lists(CELLS, min_size=1, max_size=3), min_size=1, max_size=8))
def test_each_row_is_the_header_or_a_record_or_reported(rows):
    stream = io.StringIO()
    csv.writer(stream).writerows([["a", "b", "c"], *rows])
    try:
        records = parse_table(stream.getvalue())
    except RealizerError as error:
        assert str(error).startswith("d.csv:")
        return
    lines = [record.locate(()).line for record in records] + get_reported_lines(records)
    assert len(set(lines)) == len(lines) == sum(map(any, rows))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("name,kind,\nOtter,pub,good\nElm,bar,old", ["name", "kind", "column_3"]),
        ("name,,rating\nOtter,pub,good\nElm,bar,old", ["name", "column_2", "rating"]),
        (",kind,name\nx,pub,Otter\ny,bar,Elm", ["column_1", "kind", "name"]),
        ("name,\nOtter,pub\nElm,bar", ["name", "column_2"]),
        ("Pubs\nname,kind,\nOtter,pub,good\nElm,bar,old", ["name", "kind", "column_3"]),
        ("name,year,\nOtter,1999,good\nElm,2001,old", ["name", "year", "column_3"]),
        (",name\n17,Otter\n42,Elm", ["column_1", "name"]),
    ],
)
def test_unnamed_column_keeps_the_header_and_its_cells(text, expected):
    records = parse_table(text)
    assert get_column(records, "name") == ["Otter", "Elm"]
    assert list(records[0].plan) == expected


def test_short_header_is_an_error_for_each_longer_row():
    records = parse_table("name,kind\nOtter,pub,good\nElm,bar,old\nOak,bar,new")
    assert ["has 3 cells" in str(record.error) for record in records] == [True] * 3


def test_unclosed_quote_reports_the_consumed_lines():
    first, last = parse_table('name,food\nOtter,"Thai\nBeans,Greek\nOlive,"Indian"\nElm,Thai')
    assert "unclosed quote consumed lines 2 to 4" in str(first.error)
    assert last.plan["name"] == "Elm"
    [record] = parse_table('name,food\nOtter,"Thai\nBeans,Greek\nOlive,12"')
    assert "lines 2 to 4 were read as one row" in record.notes[0]


@pytest.mark.parametrize(
    ("cell", "year"),
    [("14/03/29", 2029), ("14/03/30", 1930), ("14-Mar-55", 1955), ("14.03.68", 1968)],
)
def test_two_digit_years_pivot_at_30(cell, year):
    assert get_column(parse_table(f"born\n{cell}"), "born") == [date(year, 3, 14)]


@pytest.mark.parametrize(
    ("valid", "expected", "invalid", "options"),
    [
        ("03/04/2024", date(2024, 4, 3), "04/13/2024", {"dates": "dmy"}),
        ("03/04/2024", date(2024, 3, 4), "13/04/2024 10:00", {"dates": "mdy"}),
        ("1.234", 1234, "1.5", {"decimal": "comma"}),
        ("1,234", 1234, "1.234,5", {"decimal": "point"}),
    ],
)
def test_explicit_notation_is_never_overridden(valid, expected, invalid, options):
    first, second = get_column(parse_table(f"a;b\nx;{valid}\ny;{invalid}", **options), "b")
    assert first == expected
    assert f"'{invalid}' contradicts --{next(iter(options))}" in second


def test_cell_after_the_sample_cannot_contradict_the_inferred_notation():
    records = parse_table("day\n" + "13/04/2024\n" * table.SAMPLE_ROW_COUNT + "04/13/2024")
    assert "contradicts --dates dmy" in str(records[-1].error)


def test_mixed_decimal_marks_leave_ambiguous_cells_unread():
    values = get_column(parse_table('a,n\nx,"1,5"\ny,2.5\nz,"1,234"'), "n")
    assert values[:2] == [Decimal("1.5"), Decimal("2.5")] and "could be" in values[2]


def test_missing_markers_in_a_text_column():
    markers, texts = ["N/A", "n/a", "#N/A", "NULL", "NaN"], ["NA", "Null", "Nan", "None", "#WOW!"]
    records = parse_table("\n".join(["name", *texts, *markers]))
    assert get_column(records, "name") == [*texts, *[None] * len(markers)]
    assert get_column(parse_table("city,country\nWindhoek,NA\nRundu,NA"), "country") == ["NA"] * 2


def test_accounting_negatives_need_a_numeric_column():
    records = parse_table("n,year\n1,(1999)\n2.5,(2001)\n(0.75),(2002)\n3-,(2003)")
    assert get_column(records, "n") == [1, Decimal("2.5"), Decimal("-0.75"), -3]
    assert records[0].plan["year"] == "(1999)"


def test_infinity_is_not_a_missing_value():
    assert get_column(parse_table("n\n1\n2\n-inf"), "n")[2] == Decimal("-Infinity")


@pytest.mark.parametrize(
    ("cell", "offset_hours"),
    [
        ("2024-03-05T23:30:00Z", 0),
        ("2024-03-05 23:30:00 UTC", 0),
        ("2024-03-05 23:30:00.000000000+00", 0),
        ("2024-03-05 23:30:00 -0500", -5),
        ("5 March 2024 11:30 PM GMT+01:00", 1),
    ],
)
def test_time_zone_is_kept(cell, offset_hours):
    [value] = get_column(parse_table(f"at\n{cell}"), "at")
    assert value.utcoffset() == timedelta(hours=offset_hours)
    assert value.replace(tzinfo=UTC) == datetime(2024, 3, 5, 23, 30, tzinfo=UTC)


@pytest.mark.parametrize("cell", ["2024-03-05 23:30 CST", "2024-03-05T23:30:00.123456789Z"])
def test_time_that_datetime_cannot_hold_stays_text(cell):
    assert get_column(parse_table(f"at\n{cell}"), "at") == [cell]


FILES = {
    "d.csv": "name\nZoë\n",
    "d.json": '{"name": "Zoë"}',
    "d.jsonl": '{"name": "Zoë"}\r\n',
    "d.yaml": "name: Zoë\n",
}


@pytest.mark.parametrize("name", FILES)
def test_encoding_is_used_and_named_in_errors(tmp_path, name):
    path = tmp_path / name
    for saved, declared in (("cp1252", "cp1252"), ("utf-16", "utf-16"), ("utf-8-sig", "UTF8")):
        path.write_bytes(FILES[name].encode(saved))
        assert get_column(data.read(path, encoding=declared), "name") == ["Zoë"]
    path.write_bytes(FILES[name].encode("cp1252"))
    for declared, label in ((None, "UTF-8"), ("ascii", "ascii")):
        [record] = data.read(path, encoding=declared)
        assert f"not {label} text (byte 0xeb)" in record.error.cause
        assert "--encoding" in record.error.cause


@pytest.mark.parametrize("encoding", ["klingon", "base64", ""])
def test_unknown_encoding_is_rejected(encoding):
    with pytest.raises(RealizerError, match="unknown encoding"):
        formats.read("plans.yaml", encoding=encoding)


def test_command_reports_skipped_rows_at_their_lines(tmp_path):
    (tmp_path / "t.j2").write_text("{{ shop }}")
    (tmp_path / "d.csv").write_text(f"Été\n{SHOPS}Total,12,3\n", encoding="cp1252")
    command = [sys.executable, "-m", "realizer", "render", "t.j2", "d.csv", "--encoding", "cp1252"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert result.stdout.split() == ["Oslo", "Rome"]
    assert result.stderr.splitlines() == [
        "d.csv:1: skipped a title above the header: 'Été'.",
        "d.csv:5: skipped a totals row: 'Total, 12, 3'.",
    ]


@pytest.mark.parametrize("time", ["10:00:00.1234567", "10:00:00.000000001Z", "10:00:00.1234567 PM"])
def test_digits_past_microseconds_are_kept_in_a_date_column(time):
    text = f"at\n2024-03-05T10:00:00.123456000\n2024-03-05 {time}"
    expected = [datetime(2024, 3, 5, 10, 0, 0, 123456), f"2024-03-05 {time}"]
    assert get_column(parse_table(text), "at") == expected


@pytest.mark.parametrize("label", ["Subtotal", "Ensemble", "Gesamt", "Suma"])
def test_totals_labels_are_loaded_from_every_bundled_resource(label):
    assert get_column(parse_table(f"{SHOPS}{label},12,3"), "shop") == ["Oslo", "Rome"]


def test_table_records_can_be_processed_by_workers(tmp_path):
    (path := tmp_path / "shops.csv").write_text("shop,sold\n" + "Oslo,5\n" * 5000)
    assert list(stream(len, data.read(path), processes=2)) == [(2, None)] * 5000


@pytest.mark.parametrize(
    ("text", "skipped_lines"),
    [
        ("id,name,city\n1,Shell,London\n2,BP,London\n3,Total,Paris", []),
        ("name,rank\nAlien,1\nBrazil,2\nTotal Recall,3\nUp,4", []),
        ("id,name\n0,Up\n1,Alien\n2,Brazil\n3,All Is Lost", []),
        ("id,name,staff\n1,Shell,50\n2,BP,80\n3,Total,70\n,Total,200", [5]),
        ("id,name,sold\n1,Oslo,5\n2,Rome,7\n3,Bonn,1\n4,Total,13", [5]),
        ("name,sold\nOslo,1\nRome,2\nTotal,3", [4]),
    ],
)
def test_row_numbers_neither_confirm_nor_contradict_a_total(text, skipped_lines):
    records = parse_table(text)
    assert get_reported_lines(records) == skipped_lines
    assert len(records) == text.count("\n") - len(skipped_lines)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_wide_encoding_with_a_fixed_byte_order(tmp_path, encoding):
    path = tmp_path / "d.csv"
    path.write_text(SHOPS, encoding)
    [record] = data.read(path)
    assert "NUL" in record.error.cause and "--encoding" in record.error.cause
    path.write_text("\ufeff" + SHOPS, encoding)
    assert get_column(data.read(path, encoding=encoding), "shop") == ["Oslo", "Rome"]


@pytest.mark.parametrize("processes", [1, 2])
def test_stream_logs_skipped_rows(caplog, processes):
    records = parse_table("Sales\n" + SHOPS + "Total,12,3\n")
    assert [text for text, _ in stream(len, records, processes)] == [3, 3]
    assert caplog.messages == [
        "d.csv:1: skipped a title above the header: 'Sales'.",
        "d.csv:5: skipped a totals row: 'Total, 12, 3'.",
    ]
