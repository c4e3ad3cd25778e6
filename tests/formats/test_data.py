import csv
import io
import pickle
from datetime import date, datetime
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import RealizerError
from realizer.formats import data
from realizer.formats.tables import table

CLEAN = "name,units,price,sold\nZoë,1200,1234.50,2024-03-04\nBen,1,3.25,2024-11-25\n"
ROWS = [
    {"name": "Zoë", "units": 1200, "price": Decimal("1234.50"), "sold": date(2024, 3, 4)},
    {"name": "Ben", "units": 1, "price": Decimal("3.25"), "sold": date(2024, 11, 25)},
]


def iterate_outcomes(records):
    for record in records:
        try:
            yield record.apply(lambda row: row)
        except RealizerError as error:
            yield str(error)


@pytest.fixture
def read_rows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read_rows(text, name="t.csv", **options):
        (tmp_path / name).write_bytes(text.encode())
        return list(iterate_outcomes(data.read(name, **options)))

    return read_rows


def replace_dates(first, second):
    return CLEAN.replace("2024-03-04", first).replace("2024-11-25", second)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", ",,\n") + ",,,,\n \n",
        CLEAN.replace("ë", "e\u0308"),
        "sep=|\n" + CLEAN.replace(",", "|"),
        "Sales, first half\n\n" + CLEAN,
        "Exported:,2024-12-01\nBy:,Accounts\n\n" + CLEAN,
        "Who,What,,When\n" + CLEAN,
        CLEAN.replace("sold\n", "sold\n,pieces,EUR,\n"),
        CLEAN + "Total,1201,1237.75,\n",
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", ";").replace(".", ",").replace("12", "1.2"),
        CLEAN.replace(",", ";").replace(".", ",").replace("12", "1\u202f2"),
        CLEAN.replace("1200", '"1,200"').replace("1234.50", '"1,234.50"'),
        CLEAN.replace("1200", "1.2E+03"),
        CLEAN.replace("1200", "1200.0").replace(",1,", ",1.0,"),
        replace_dates("04/03/2024", "25/11/2024"),
        replace_dates("3/4/24", "11/25/24"),
        replace_dates("04.03.2024", "25.11.2024"),
        replace_dates("2024/03/04", "25-Nov-24"),
        replace_dates('"March 4, 2024"', "25 novembre 2024"),
    ],
)
def test_table_variants_give_the_same_rows(read_rows, text):
    assert read_rows(text) == ROWS


def test_each_format_gives_records(read_rows):
    assert read_rows("- {a: 1}\n- {a: 2}\n", "t.yml") == read_rows('[{"a": 1}, {"a": 2}]', "t.JSON")
    assert read_rows('{"a": 1}\n\n{"a": 2}', "t.ndjson") == [{"a": 1}, {"a": 2}]
    assert read_rows("a\n1\n2", "t.txt", format="csv") == [{"a": 1}, {"a": 2}]


def test_labels_stay_text(read_rows):
    text = "zip,phone,title,version\n02134,555 123 456,1984,1.2.10\n10001,+1555,Emma,2.0.1\n,,Ada,"
    assert read_rows(text)[0] == {
        "zip": "02134",
        "phone": "555 123 456",
        "title": "1984",
        "version": "1.2.10",
    }
    assert read_rows(text)[1]["zip"] == "10001"


def test_cells_without_a_value_are_null(read_rows):
    rows = read_rows("country,n\nNA,1\nFR,n/a\nDE,#DIV/0!\nUS,\nIT")
    assert [row["n"] for row in rows] == [1, None, None, None, None]
    assert rows[0]["country"] == "NA"


def test_booleans_and_times_are_parsed(read_rows):
    rows = read_rows("paid,at\nTRUE,1/31/2024 2:30 PM\nFalse,2/1/2024 12:05 AM")
    assert rows[0] == {"paid": True, "at": datetime(2024, 1, 31, 14, 30)}
    assert rows[1] == {"paid": False, "at": datetime(2024, 2, 1, 0, 5)}


def test_integral_float_keeps_its_decimal_place(read_rows):
    assert str(read_rows("version\n2.0")[0]["version"]) == "2.0"


def test_ambiguous_cell_needs_an_option(read_rows):
    [message] = read_rows("a,sold\nx,01/02/2024")
    assert message.startswith("t.csv:2: sold: '01/02/2024' could be") and "--dates" in message
    assert read_rows("a,sold\nx,01/02/2024", dates="dmy")[0]["sold"] == date(2024, 2, 1)
    assert "--decimal" in read_rows("a;n\nx;1.234")[0]
    assert read_rows("a;n\nx;1.234", decimal="comma")[0]["n"] == 1234


def test_names_ignore_case_and_spaces(read_rows):
    [row] = pickle.loads(pickle.dumps(read_rows("Unit Price ,NAME\n3,Ana")))
    assert (row["unit_price"], row.get("Name"), row.get("other")) == (3, "Ana", None)
    assert list(row) == ["Unit Price", "NAME"]


def test_a_row_that_only_starts_like_a_total_is_kept(read_rows):
    assert len(read_rows("firm,staff\nShell,3\nBP,4\nTotal,9")) == 3


def test_a_saved_data_frame_keeps_its_first_row(read_rows):
    assert read_rows(",name,city\n0,Ana,Oslo\n1,Ben,Rome")[0] == {"name": "Ana", "city": "Oslo"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a,b\n1,2\n3,4,5\n6,7", "t.csv:3: this row has 3 cells"),
        ('a,b\n1,2\n"3,4\n', "t.csv:3: this is not valid CSV"),
        ("a,A\n1,2", "t.csv:1: two columns"),
        ("Ana,3\nBen,4", "t.csv:1: the first row must name the columns"),
    ],
)
def test_errors_report_their_line(read_rows, text, expected):
    assert [expected in outcome for outcome in read_rows(text) if isinstance(outcome, str)] == [
        True
    ]


def test_rows_are_read_lazily():
    stream = io.StringIO("a,b\n" + "x,1\n" * 10_000)
    assert next(table.read(stream, "t")).plan == {"a": "x", "b": 1}
    assert stream.tell() < 5_000


WORDS = st.text('xyzé ,;\t"\n', min_size=1, max_size=6).map(lambda text: f"q{text}q")


@settings(max_examples=60)
@given(st.lists(st.tuples(WORDS, st.integers(), st.dates()), min_size=1), st.sampled_from(",;\t"))
def test_csv_module_output_round_trips(rows, separator):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows([("a", "b", "c"), *rows])
    stream.seek(0)
    assert [tuple(record.plan.values()) for record in table.read(stream, "t")] == rows
