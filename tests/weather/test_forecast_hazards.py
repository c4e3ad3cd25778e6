"""Time steps and time zones of forecasts, and the rule that each hazard reaches the text."""

import re
from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from weather_builders import build_meteocode, build_precipitation, build_reply

HAZARD_WORDS = {
    45: ("fog", "brouillard"),
    57: ("freezing drizzle", "bruine verglaçante"),
    65: ("heavy", "fort"),
    66: ("freezing rain", "pluie verglaçante"),
    75: ("heavy", "fort"),
    95: ("thunderstorm", "orage"),
    99: ("hail", "grêle"),
}


def build_times(count, step_minutes=60, start="2024-01-31T06:00"):
    first_time, step = datetime.fromisoformat(start), timedelta(minutes=step_minutes)
    return [f"{first_time + index * step:%Y-%m-%dT%H:%M}" for index in range(count)]


@pytest.mark.parametrize("step_minutes", [15, 30, 60, 180, 360])
def test_amounts_are_summed_for_any_step(en_reporter, fr_reporter, step_minutes):
    count = 12 * 60 // step_minutes + 1
    record = build_reply(hours=count, precipitation=step_minutes / 15)
    record["hourly"]["time"] = build_times(count, step_minutes)
    assert en_reporter(record).splitlines()[0] == "Today : Precipitation. Amount 48 mm."
    assert "de 48 mm" in fr_reporter(record)


@pytest.mark.parametrize(("longitude", "offset"), [(151.2, 10), (-122.4, -8), (77.2, 5), (2.3, 0)])
def test_day_and_night_follow_the_longitude_in_a_gmt_reply(
    en_reporter, fr_reporter, longitude, offset
):
    temperatures = [30 if 6 <= (hour + offset) % 24 < 18 else 15 for hour in range(6, 54)]
    record = build_reply(hours=48, temperature_2m=temperatures)
    record |= {"latitude": 30, "longitude": longitude, "utc_offset_seconds": 0, "timezone": "GMT"}
    assert set(re.findall(r"(?:High|Low) \d+", en_reporter(record))) == {"High 30", "Low 15"}
    assert set(re.findall(r"M\w+mum \d+", fr_reporter(record))) == {"Maximum 30", "Minimum 15"}
    assert (f"UTC{offset:+d}" in en_reporter(record)) == bool(offset)


@pytest.mark.parametrize(("hour", "period_index"), [(18, 0), (19, 1), (30, 1)])
def test_a_gust_belongs_to_the_preceding_hour(en_reporter, hour, period_index):
    gusts = [95 if index == hour else 15 for index in range(6, 31)]
    lines = en_reporter(build_reply(wind_speed_10m=10, wind_gusts_10m=gusts)).splitlines()
    assert [index for index, line in enumerate(lines) if "Gusts to 95" in line] == [period_index]


def test_hours_before_current_are_not_forecast(en_reporter):
    record = build_reply(hours=18, temperature_2m=list(range(6, 24)))
    assert (
        en_reporter(record | {"current": {"time": "2024-01-31T23:15"}}) == "This evening : Low 23."
    )


@settings(max_examples=300, derandomize=True)
@given(
    st.data(),
    st.integers(1, 40),
    st.integers(0, 23),
    st.sampled_from([15, 60, 180]),
    st.sampled_from(list(HAZARD_WORDS)),
    st.sampled_from([None, 0, 10, 90]),
    st.sampled_from([None, 5, 35]),
)
def test_a_hazard_at_any_time_reaches_the_text(
    en_reporter, fr_reporter, data, count, first_hour, step_minutes, code, probability, speed
):
    def build_column(peak, default):
        peak_index = data.draw(st.integers(0, count - 1))
        return [peak if index == peak_index else default for index in range(count)]

    record = build_reply(
        hours=count,
        cloud_cover=0,
        weather_code=build_column(code, data.draw(st.sampled_from([None, 0, 61, 71]))),
        wind_speed_10m=build_column(83, speed),
        wind_gusts_10m=build_column(110, speed),
        precipitation_probability=probability,
    )
    record["hourly"]["time"] = build_times(count, step_minutes, f"2024-01-31T{first_hour:02}:00")
    del record["current"]
    for reporter, word in zip((en_reporter, fr_reporter), HAZARD_WORDS[code], strict=True):
        text = reporter(record).lower()
        assert word in text and "110" in text and " 83" in text


@pytest.mark.parametrize(
    "section",
    [
        {"current": {"time": "2024-01-31T06:00", "weather_code": 95, "wind_gusts_10m": 110}},
        {"daily": {"time": ["2024-01-31"], "weather_code": [95], "wind_gusts_10m_max": [110]}},
        {
            "minutely_15": {
                "time": build_times(3, 15),
                "weather_code": [0, 95, 0],
                "wind_gusts_10m": [10, 110, 10],
            }
        },
    ],
)
def test_a_storm_outside_the_hourly_section_reaches_the_text(en_reporter, fr_reporter, section):
    record = build_reply(cloud_cover=0) | section
    assert "thunderstorm" in en_reporter(record).lower() and "Gusts to 110 km/h" in en_reporter(
        record
    )
    assert "orage" in fr_reporter(record).lower() and "Rafales à 110 km/h" in fr_reporter(record)


@pytest.mark.parametrize(
    ("fields", "english", "french"),
    [
        ({"wind": [[14, 15, "w", "gust", 110]]}, "Gusts to 110", "Rafales à 110"),
        ({"wind": [[14, 16, "w", "speed", 90, [14, 16, "gust", 110]]]}, "times 90", "parfois 90"),
        ({"wind": [[2, 5, "w", "speed", 90]], "issued": "02:00"}, "90 km/h", "90 km/h"),
        (
            build_precipitation([9, 12, "freezing-rain"], probability=20),
            "freezing rain",
            "pluie verglaçante",
        ),
        (build_precipitation([6, 18, "hail"], [6, 18, "rain"]), "hail", "grêle"),
        ({"precipitation_accumulation": [[6, 18, "freezing-rain", 5]]}, "freezing", "verglaçante"),
        ({"precipitation_accumulation": [[6, 18, "rain", 10, 90]]}, "10 to 90 mm", "10 à 90 mm"),
        ({"precipitation_accumulation": [[6, 18, "rain", 5, [9, 12, 60]]]}, "64 mm", "64 mm"),
        ({"temperatures": [[0, 6, 20], [6, 18, 25, [13, 15, 41]]]}, "High 41", "Maximum 41"),
    ],
)
def test_a_meteocode_hazard_reaches_the_text(en_reporter, fr_reporter, fields, english, french):
    record = build_meteocode(sky_cover=[[0, 48, 0, 0]], **fields)
    assert english in en_reporter(record)
    assert french in fr_reporter(record)


def test_low_visibility_and_incomplete_data_are_reported(en_reporter):
    record = build_reply(
        {"visibility": "m"},
        visibility=[9000] * 3 + [50] + [9000] * 21,
        temperature_2m=[38, 44] + [None] * 23,
        rain=[0, 70] + [None] * 23,
    )
    assert en_reporter(record).splitlines()[0] == (
        "Today : Rain. Visibility down to 50 m. Amount at least 70 mm."
        " Temperature 38 to 44 in the hours with data."
    )


@pytest.mark.parametrize(
    "section",
    [
        {"current": {"time": "2024-01-31T06:00", "weather_code": 65}},
        {"daily": {"time": ["2024-01-31"], "weather_code": [65]}},
    ],
)
@pytest.mark.parametrize("hourly_code", [0, 61])
def test_heavy_rain_outside_the_hourly_section_is_reported(
    en_reporter, fr_reporter, section, hourly_code
):
    record = build_reply(weather_code=hourly_code) | section
    assert "rain at times heavy" in en_reporter(record).lower()
    assert re.search("pluie (parfois|de) forte", fr_reporter(record).lower())
