"""Numbers and tags in YAML, for plans, data and grammars."""

import json
import math
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from realizer import FormatError, Realizer, RealizerError, formats, realize
from realizer.cli import main
from realizer.common import documents


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{value: 1.0e-05}", "0.00001"),
        ("{value: 1e-05}", "0.00001"),
        ("{value: 2.5E+3}", "2,500"),
        ("{noun: cat, count: !!int 3}", "three cats"),
        ("!!seq [!!map {noun: cat}]", "the cat"),
        ("--- !!omap\n- noun: cat\n- count: 3\n", "three cats"),
    ],
)
def test_plan_is_realized(source, expected):
    assert [record.apply(realize) for record in formats.read_text(source)] == [expected]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("-.5e1", Decimal(-5)),
        ("+1.e2", Decimal(100)),
        ("-.inf", -math.inf),
        ("'1e5'", "1e5"),
        ("01e5", "01e5"),
        ("1e", "1e"),
        ("! 12", "12"),
        ("!!str 1e5", "1e5"),
        ("!!int '010'", 10),
        ("!!int 0x1F", 31),
        ("!!float 3", Decimal(3)),
        ("!!float .inf", math.inf),
        ("!!bool yes", True),
        ("!!null ''", None),
        ("!!timestamp 2024-3-5 10:30:00.000000001 -5", "2024-03-05T10:30:00.000000001-05:00"),
        ("2024-03-05T10:30:00.123456780Z", "2024-03-05T10:30:00.12345678+00:00"),
        ("2024-03-05T10:30:00.123456000", datetime(2024, 3, 5, 10, 30, 0, 123456)),
        ("!!timestamp 2024-03-05", date(2024, 3, 5)),
        ("!!timestamp 2024-03-05T10:30", datetime(2024, 3, 5, 10, 30)),
        ("!!timestamp 2024-03-05 10:30:00 -5", datetime(2024, 3, 5, 15, 30, tzinfo=UTC)),
        ("!!binary Y2Fmw6k=", "café"),
        ("!!set {b, a}", ["b", "a"]),
        ("!!pairs [a: 1, a: 2]", [["a", 1], ["a", 2]]),
        ("{!!str a: 1, !!merge <<: {b: 2}}", {"a": 1, "b": 2}),
        ("!<tag:yaml.org,2002:int> 4", 4),
    ],
)
def test_value_has_its_type(source, expected):
    actual = documents.load_document(source).data
    assert (actual, type(actual)) == (expected, type(expected))


def test_nan_is_not_a_word():
    assert math.isnan(documents.load_document(".nan").data)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("!money [4]", "!money is not supported"),
        ("--- !money\n- 4\n- 5\n", "!money is not supported"),
        ("!money", "!money is not supported"),
        ("{!money noun: cat}", "!money is not supported"),
        ("{noun: !int 4}", "!int is not supported"),
        ("{noun: !<int> 4}", "int is not supported"),
        ("!!python/tuple [1]", "!!python/tuple is not supported"),
        ("!!int 3.5", "!!int takes an integer"),
        ("!!float many", "!!float takes a number"),
        ("!!bool maybe", "!!bool takes"),
        ("!!null true", "!!null takes"),
        ("!!timestamp 2024-02-30", "!!timestamp takes"),
        ("!!binary /w==", "!!binary takes"),
        ("!!str [cat]", "!!str takes a scalar"),
        ("!!map [cat]", "!!map takes a mapping"),
        ("!!set {a: 1}", "!!set takes"),
        ("!!omap [a: 1, a: 2]", "!!omap takes"),
        ("1e" + "9" * 30, "out of range"),
    ],
)
def test_invalid_value_is_an_error(source, cause):
    [record] = formats.read_text(source)
    assert cause in record.error.cause
    assert record.error.position.line == 1
    with pytest.raises(FormatError, match=cause):
        documents.load_document(source)


def test_data_file_tags(tmp_path, capsys):
    (tmp_path / "t.j2").write_text("{{ n + 1 }}")
    (tmp_path / "d.yaml").write_text("- n: !!int '3'\n- n: !money 4\n")
    assert main(["render", str(tmp_path / "t.j2"), str(tmp_path / "d.yaml")]) == 1
    captured = capsys.readouterr()
    assert captured.out.strip() == "4"
    assert "d.yaml:2:6: the tag !money" in captured.err


def test_grammar_file_tags(tmp_path):
    path = tmp_path / "g.yaml"
    path.write_text("name: g\nextends: en\nabstract: !!bool no\n")
    assert Realizer(path).realize({"noun": "cat"}) == "the cat"
    path.write_text("name: g\nextends: !grammar en\n")
    with pytest.raises(RealizerError, match="!grammar"):
        Realizer(path)


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_floats_from_other_writers_are_numbers(number):
    for source in (json.dumps(number), yaml.safe_dump(number)):
        assert documents.load_document(source).data == Decimal(repr(number))


@pytest.mark.parametrize(
    "value", ["1e5", "1E-5", ".nan", "2024-03-05T10:30", Decimal("1e-7"), Decimal("1e999999999")]
)
def test_dump_round_trip(value):
    source = documents.dump_yaml([value])
    assert documents.load_document(source).data == [value]
    assert len(source) < 50
