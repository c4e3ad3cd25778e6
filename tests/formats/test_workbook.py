"""Reading .xlsx workbooks."""

import pickle
import subprocess
import sys
import zipfile
from datetime import date, datetime, time, timedelta
from decimal import Decimal

import openpyxl
import pytest

from realizer.common.documents import dump_yaml
from realizer.formats import data
from realizer.formats.tables import workbook
from realizer.templating import Template

ROWS = [["shop", "sold"], ["Oslo", 5], ["Rome", 7]]


@pytest.fixture(autouse=True)
def _use_temporary_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save_workbook(sheets, number_format=None, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
        if number_format:
            sheet["B2"].number_format = number_format
    book.save("d.xlsx")


def replace_xml(old, new):
    with zipfile.ZipFile("d.xlsx") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in content for content in members.values())
    with zipfile.ZipFile("d.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content.replace(old, new))


def read_column(name, **options):
    return [r.error.cause if r.error else r.plan[name] for r in data.read("d.xlsx", **options)]


@pytest.mark.parametrize(
    ("value", "number_format", "expected"),
    [
        (1.234, None, Decimal("1.234")),
        (0.1 + 0.2, None, Decimal("0.3")),
        (1e-7, None, Decimal("0.0000001")),
        (3, None, 3),
        (1234.5, "#,##0.00", Decimal("1234.50")),
        (3.14159, "0.00", Decimal("3.14159")),
        (0.125, "0.0%", "12.5%"),
        (0.07, "0%", "7%"),
        (1234, "00000\\-0000", "00000-1234"),
        (12345, "0000", 12345),
        (1234567, '#,##0,"K"', 1234567),
        (5, "#,##0_);[Red](#,##0)", 5),
        (150, "0000", "0150"),
        (True, None, True),
        (date(2024, 1, 2), "mm-dd-yy", date(2024, 1, 2)),
        (datetime(2024, 1, 2, 9, 30), "mm-dd-yy", datetime(2024, 1, 2, 9, 30)),
        (datetime(2024, 1, 2), "d/m/yy h:mm", datetime(2024, 1, 2)),
        (time(9, 5), "h:mm", "9:05"),
        (timedelta(hours=26, seconds=3), "[h]:mm:ss", "26:00:03"),
        ("#DIV/0!", None, None),
        ("1,5", None, Decimal("1.5")),
    ],
)
def test_cell_values_ignore_the_notation_of_text_cells(value, number_format, expected):
    save_workbook({"S": [["shop", "value"], ["Oslo", value]]}, number_format)
    assert repr(read_column("value", decimal="comma", dates="dmy")) == repr([expected])


def test_workbook_equals_its_csv(tmp_path):
    rows = [["Sales"], [], ["shop", "sold", "zip"], ["Oslo", 5.5, "0150"], ["Rome", 7, 118]]
    rows += [["Bonn", "N/A", "NA"], ["Total", 12.5], [], ["Source: ledger"]]
    save_workbook({"S": rows})
    (tmp_path / "d.csv").write_text("\n".join(",".join(map(str, row)) for row in rows))
    from_workbook, from_csv = data.read("d.xlsx"), data.read("d.csv")
    assert [record.plan for record in from_workbook] == [record.plan for record in from_csv]
    assert len(from_csv.notes) == 3
    assert from_workbook.notes == [note.replace("d.csv", "d.xlsx[S]") for note in from_csv.notes]


def test_all_visible_sheets_are_read_by_their_own_headers():
    sheets = {"Jan": ROWS, "Empty": [], "Feb": [["Sold", "Shop"], [1, "Bonn"]], "Old": ROWS}
    save_workbook(sheets, hidden=["Old"])
    reading = data.read("d.xlsx")
    assert [record.plan["shop"] for record in reading] == ["Oslo", "Rome", "Bonn"]
    assert reading.notes == ["d.xlsx[Old]: skipped this hidden sheet. Read it with --sheet."]
    assert read_column("sold", sheet="old") == [5, 7]
    assert "The sheets are 'Jan', 'Empty'" in read_column("sold", sheet="Mar")[0]


def test_unrelated_sheets_need_a_choice():
    save_workbook({"About": [["Read me"], ["Sales by shop"]], "Sales": ROWS})
    [message] = read_column("shop")
    assert "'About', 'Sales'" in message and "--sheet" in message


def test_formula_needs_a_calculated_value():
    save_workbook({"S": [*ROWS, ["Bonn", "=B2-5"], ["Graz", None, None], ["Linz", 0]]})
    values = read_column("sold")
    assert "formula in B4 has no calculated value" in values.pop(2)
    assert values == [5, 7, None, 0]
    replace_xml(b"<f>B2-5</f><v", b"<f>B2-5</f><v>0</v><v")
    assert "formula in B4" in read_column("sold")[2]
    replace_xml(b'fullCalcOnLoad="1"', b"")
    assert read_column("sold") == [5, 7, 0, None, 0]


def test_wrong_declared_range_loses_no_cells():
    save_workbook({"S": ROWS})
    replace_xml(b'ref="A1:B3"', b'ref="A1:A2"')
    assert read_column("sold") == [5, 7]


@pytest.mark.parametrize(
    ("limit", "value"),
    [("MAX_ARCHIVE_BYTES", 100_000), ("MAX_CELL_COUNT", 5), ("MAX_ROW_COUNT", 2)],
)
def test_oversized_workbook_is_refused(monkeypatch, limit, value):
    save_workbook({"S": ROWS})
    replace_xml(b"<sheetData>", b"<sheetData>" + b" " * 200_000)
    monkeypatch.setattr(workbook, limit, value)
    [message] = read_column("sold")
    assert f"{value:,}" in message


def test_invalid_workbook_is_an_error(tmp_path):
    save_workbook({"S": ROWS})
    replace_xml(b"</sheetData>", b"")
    assert "not a valid .xlsx" in read_column("sold")[-1]
    (tmp_path / "d.xlsx").write_text("shop,sold\n")
    assert "not a valid .xlsx" in read_column("sold")[-1]


def test_missing_library_names_the_extra():
    save_workbook({"S": ROWS})
    script = (
        "import sys; sys.modules['openpyxl'] = None; from realizer.formats import data;"
        "print(next(data.read('d.xlsx')).error)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "from the extra 'xlsx'. Run: pip install " in output


@pytest.mark.parametrize(
    ("value", "number_format", "expected"),
    [
        (9.5, '"$"#,##0.00', "$9.50 9.50 19.00 £9.50"),
        (9.5, r"#,##0.00\ [$€-407]", "9.50 € 9.50 19.00 £9.50"),
        (9.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_(@_)', "$9.50 9.50 19.00 £9.50"),
        (-30, "$#,##0_);[Red]($#,##0)", "-$30 -30 -60 -£30"),
        (40, r"[$CHF]\ 0", "CHF 40 40 80 £40"),
        (40, 'General" kg"', "40 kg 40 80 £40"),
        (12, '0"%"', "12% 12 24 £12"),
    ],
)
def test_number_prints_with_its_currency_or_unit(value, number_format, expected):
    save_workbook({"S": [["shop", "price"], ["Oslo", value]]}, number_format)
    [record] = data.read("d.xlsx")
    template = Template("{{ price }} {{ price|number }} {{ price * 2 }} {{ price|money('GBP') }}")
    assert template(record.plan) == template(pickle.loads(pickle.dumps(record.plan))) == expected


def test_labelled_number_is_a_number_in_totals_and_yaml():
    save_workbook({"S": [["shop", "price"], ["Oslo", 1.5], ["Rome", 2], ["Total", 3.5]]}, "$0.00")
    assert dump_yaml(read_column("price"), one_line=True).strip() == "[1.50, 2]"
