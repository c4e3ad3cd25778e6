"""MET Norway's Locationforecast, compact and complete."""

import re
from datetime import UTC, datetime

import pytest
from reply_builders import build_block, build_locationforecast, build_step, get_lines

from realizer import RealizerError
from realizer.weather import Reporter
from realizer.weather.tables import load_table


def build_rain(amount, symbol="rain"):
    return build_block(symbol, precipitation_amount=amount)


def build_day(instant=(), block=None, **meta):
    blocks = {"next_1_hours": block} if block else {}
    return build_locationforecast([build_step(h, instant, **blocks) for h in range(12)], **meta)


def test_overlapping_blocks_are_counted_once(en_reporter):
    blocks = {"next_6_hours": build_rain(6), "next_12_hours": build_block("rain")}
    steps = [build_step(hour, next_1_hours=build_rain(1), **blocks) for hour in range(12)]
    steps += [build_step(12, **blocks), build_step(18, next_6_hours=build_rain(2)), build_step(24)]
    assert get_lines(en_reporter(build_locationforecast(steps))) == {
        "Wednesday": "Rain. Amount 12 mm.",
        "Wednesday night": "Rain. Amount 8 mm.",
    }


def test_a_block_that_outlasts_the_hourly_steps_adds_its_remainder(en_reporter):
    steps = [
        build_step(0, next_1_hours=build_rain(1), next_6_hours=build_rain(10)),
        build_step(1, next_1_hours=build_rain(2)),
        build_step(6, next_6_hours=build_rain(5)),
    ]
    assert get_lines(en_reporter(build_locationforecast(steps))) == {
        "Wednesday": "Rain. Amount 15 mm."
    }


def test_a_block_covers_the_hours_after_its_time(en_reporter):
    steps = [
        build_step(hour, next_6_hours=build_rain(amount, "snow" if amount else "cloudy"))
        for hour, amount in ((0, 0), (6, 0), (12, 3), (18, 0))
    ]
    lines = get_lines(en_reporter(build_locationforecast(steps)))
    assert lines["Wednesday"] == "Cloudy."
    assert lines["Wednesday night"] == (
        "Snow ending near midnight then cloudy. Precipitation amount 3 mm."
    )


def test_units_are_those_of_the_reply_unless_a_system_is_given(en_reporter):
    reply = build_day({"air_temperature": 20, "wind_speed": 10, "wind_from_direction": 270})
    assert en_reporter(reply).endswith("Wind west 10 m/s. High 20.")
    assert Reporter(units="metric")(reply).endswith("Wind west 36 km/h. High 20.")
    assert Reporter(units="imperial")(reply).endswith("Wind west 22 mph. High 68°F.")
    stated = build_day({"air_temperature": 68}, units={"air_temperature": "fahrenheit"})
    assert Reporter(units="metric")(stated).endswith("High 20.")


def test_the_complete_variant_adds_gusts_fog_uv_and_probabilities(en_reporter):
    instant = {
        "wind_speed": 10,
        "wind_speed_of_gust": 20,
        "fog_area_fraction": 80,
        "ultraviolet_index_clear_sky": 10,
        "relative_humidity": None,
    }
    block = build_block(
        "rainshowers_day", probability_of_precipitation=40, probability_of_thunder=25
    )
    assert get_lines(en_reporter(build_day(instant, block)))["Wednesday"] == (
        "Mainly cloudy with 40 percent chance of showers and risk of a thunderstorm. Fog."
        " Wind 10 m/s gusting to 20. UV index 9 or very high."
    )


def test_six_hour_extremes_give_the_high_and_the_low(en_reporter):
    rows = [(0, 10, 15, 10), (6, 15, 19, 14), (12, 14, 14, 9), (18, 9, 10, 7)]
    steps = [
        build_step(
            hour,
            {"air_temperature": degrees},
            next_6_hours=build_block(air_temperature_max=high, air_temperature_min=low),
        )
        for hour, degrees, high, low in rows
    ]
    steps.append(build_step(24, {"air_temperature": 10}))
    assert get_lines(en_reporter(build_locationforecast(steps))) == {
        "Wednesday": "High 19.",
        "Wednesday night": "Low 7.",
    }


def test_thunder_in_only_a_longer_block_is_kept(en_reporter):
    reply = build_day(block=build_rain(1))
    reply["properties"]["timeseries"][6]["data"]["next_6_hours"] = build_rain(6, "rainandthunder")
    assert "Risk of a thunderstorm in the afternoon" in en_reporter(reply)


@pytest.mark.parametrize("symbol", load_table("codes/met-norway.yaml"))
def test_every_symbol_is_reported(en_reporter, symbol):
    text = en_reporter(build_day(block=build_block(f"{symbol}_polartwilight"))).lower()
    for term, word in (("thunder", "thunder"), ("heavy", "heavy"), ("sleet", "rain and snow")):
        assert (term in symbol) == (word in text)
    assert ("snow" in symbol or "sleet" in symbol) == bool(re.search("snow|flurries", text))


@pytest.mark.parametrize(
    ("month", "day", "start_hour", "total"), [(3, 30, 17, 11), (10, 26, 16, 13)]
)
def test_a_night_with_a_change_of_time_has_its_true_length(month, day, start_hour, total):
    start = datetime(2024, month, day, start_hour, tzinfo=UTC)
    steps = [
        build_step(hour, start=start, next_1_hours=build_rain(1)) for hour in range(total + 12)
    ]
    assert get_lines(Reporter(timezone="europe/oslo")(build_locationforecast(steps))) == {
        "Saturday night": f"Rain. Amount {total} mm.",
        "Sunday": "Rain. Amount 12 mm.",
    }


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (build_day(block=build_block("meteors")), "symbol_code: 'meteors' is not a known"),
        (build_day(units={"wind_speed": "beaufort"}), "meta.units.wind_speed: 'beaufort'"),
        (build_day({"air_temperature": "mild"}), "air_temperature: 'mild' is not a number"),
        (build_locationforecast([build_step(1), build_step(0)]), "[1].time: the times must"),
        (build_locationforecast([]), "timeseries: expected a list of time steps"),
    ],
)
def test_an_invalid_reply_is_an_error(en_reporter, reply, expected):
    with pytest.raises(RealizerError, match=re.escape(expected)):
        en_reporter(reply)
