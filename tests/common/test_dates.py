"""No part of a time is omitted: its zone, its seconds or their fraction."""

from datetime import UTC, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import Realizer, RealizerError
from realizer.cli import main
from realizer.common.dates import format_datetime


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (datetime(2024, 3, 5, 23, 30, tzinfo=UTC), "5 March 2024, 23:30 UTC"),
        (datetime(2024, 7, 5, tzinfo=ZoneInfo("America/New_York")), "5 July 2024, 00:00 GMT-04:00"),
        (time(9, 30, tzinfo=timezone(timedelta(hours=5, minutes=45))), "09:30 GMT+05:45"),
        (time(9, tzinfo=ZoneInfo("Europe/Paris")), "09:00 (Central European Time)"),
        (time(9, 0, 0, 500), "09:00:00.0005"),
        ("2024-03-05T23:30Z[UTC]", "5 March 2024, 23:30 UTC"),
        ("2024-03-05T23:30[Etc/GMT+5]", "5 March 2024, 23:30 (GMT-05:00)"),
        ("2024-03-05 21:59:43.123456789 -5", "5 March 2024, 21:59:43.123456789 GMT-05:00"),
        ("20240305T2330+0100", "5 March 2024, 23:30 GMT+01:00"),
        ("2024-03-05T23", "5 March 2024, 23:00"),
        ("2024-03-05T24:00", "6 March 2024, 00:00"),
    ],
)
def test_every_field_is_realized(value, expected):
    assert Realizer("en-GB").realize({"date": value}) == expected


@pytest.mark.parametrize(
    "text", ["2024-03-05+01:00", "2024-W10", "09:30.5", "09:30+25:00", "09:30[Mars/Olympus]"]
)
def test_unrepresentable_value_raises_error(en, text):
    with pytest.raises(RealizerError, match="date"):
        en.realize({"date": text})


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.times(), st.integers(-1439, 1439), st.integers(-1439, 1439))
def test_texts_differ_exactly_when_offsets_differ(clock, first_offset, second_offset):
    first_text, second_text = (
        format_datetime(clock.replace(tzinfo=timezone(timedelta(minutes=offset))).isoformat(), "fr")
        for offset in (first_offset, second_offset)
    )
    assert (first_text == second_text) == (first_offset == second_offset)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("data.csv", "who,at\nAna,2024-03-05T23:30:00Z\n"),
        ("data.json", '{"at": "2024-03-05T23:30:00+00:00"}'),
        ("data.yaml", "at: 2024-03-05 23:30:00Z"),
        ("data.yaml", "at: !!timestamp 2024-03-05 23:30:00 Z"),
    ],
)
def test_template_preserves_time_zone(tmp_path, capsys, name, content):
    (tmp_path / "time.j2").write_text("{{ at|date }}")
    (tmp_path / name).write_text(content)
    assert main(["render", str(tmp_path / "time.j2"), str(tmp_path / name)]) == 0
    assert capsys.readouterr().out == "March 5, 2024, 11:30\u202fPM UTC\n"
