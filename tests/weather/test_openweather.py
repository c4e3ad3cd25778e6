"""OpenWeather's One Call."""

import json
from datetime import UTC, datetime

import pytest
from reply_builders import HOUR, START, build_one_call, get_lines

from realizer import Realizer, RealizerError
from realizer.cli import main
from realizer.weather import Reporter
from realizer.weather.tables import load_table


def compute_timestamp(hour):
    return int((START + hour * HOUR).timestamp())


@pytest.fixture(scope="module")
def metric_reporter():
    return Reporter(units="metric")


@pytest.mark.parametrize(
    ("degrees", "options", "expected"),
    [
        (293.15, {}, "Rain. Amount 25.4 mm. Wind 20 m/s. High 20."),
        (293.15, {"units": "imperial"}, "Rain. Amount 1 in. Wind 45 mph. High 68°F."),
        (86, {}, "Rain. Amount 1 in. Wind 20 mph. High 86°F."),
        (86, {"units": "metric"}, "Rain. Amount 25.4 mm. Wind 32 km/h. High 30."),
        (40, {"units": "metric"}, "Rain. Amount 25.4 mm. Wind 72 km/h. High 40."),
        (40, {"units": "imperial"}, "Rain. Amount 1 in. Wind 20 mph. High 40°F."),
        (
            40,
            {"units": "metric", "output_units": "imperial"},
            "Rain. Amount 1 in. Wind 45 mph. High 104°F.",
        ),
    ],
)
def test_units(degrees, options, expected):
    rain = {"1h": 25.4 / 12}
    reply = build_one_call(temp=degrees, wind_speed=20, rain=rain, weather=[{"id": 501}])
    assert get_lines(Reporter(**options)(reply)) == {"Wednesday": expected}


def test_the_command_needs_units_for_an_ambiguous_reply(tmp_path, capsys):
    path = tmp_path / "reply.json"
    path.write_text(json.dumps(build_one_call(temp=(40,) * 11 + (70,)), indent=1))
    assert main(["weather", str(path)]) == 1
    assert "--units metric or --units imperial" in capsys.readouterr().err
    assert main(["weather", str(path), "--units", "imperial", "--timezone", "UTC+12"]) == 0
    assert "Wednesday night : No precipitation. Low 40°F." in capsys.readouterr().out


def test_sections_that_overlap_are_counted_once(metric_reporter):
    sections = {
        "current": {"dt": compute_timestamp(0), "rain": {"1h": 3}},
        "minutely": [{"dt": compute_timestamp(0) + 60 * n, "precipitation": 3} for n in range(60)],
        "daily": [{"dt": compute_timestamp(6), "rain": 12}],
    }
    reply = build_one_call(sections=sections, rain={"1h": 1}, weather=[{"id": 500}], pop=0.6)
    reply["hourly"].append(reply["hourly"][0])
    assert get_lines(metric_reporter(reply)) == {
        "Today": "Cloudy with 60 percent chance of light rain. Amount 12 mm."
    }


def test_minutely_rates_are_used_without_hourly_data(metric_reporter):
    minutely = [{"dt": compute_timestamp(0) + 60 * n, "precipitation": 3} for n in range(60)]
    assert "Amount 3 mm." in metric_reporter(build_one_call(0, sections={"minutely": minutely}))


def test_snow_is_an_amount_of_water(metric_reporter):
    reply = build_one_call(snow={"1h": 0.5}, weather=[{"id": 601}])
    assert metric_reporter(reply).endswith("Snow. Precipitation amount 6 mm.")


def test_days_after_the_hourly_data_are_summarized(metric_reporter):
    day = {"temp": {"min": 8, "max": 14}, "rain": 7, "pop": 0.5, "wind_speed": 5, "wind_gust": 20}
    daily = [{"dt": compute_timestamp(h), "weather": [{"id": 511}], **day} for h in (6, 30)]
    lines = get_lines(metric_reporter(build_one_call(sections={"daily": daily}, temp=10)))
    assert lines["Wednesday (January 31, 2024), day or night"] == (
        "Risk of freezing rain. Gusts to 72 km/h."
    )
    assert lines["Thursday (February 1, 2024), day or night"] == (
        "Cloudy. 50 percent chance of freezing rain. Rainfall amount 7 mm. Wind up to 18 km/h."
        " Gusts to 72 km/h. High 14. Low 8."
    )


def test_a_daily_total_says_that_it_includes_earlier_hours(metric_reporter):
    daily = [{"dt": compute_timestamp(6), "rain": 9}]
    text = metric_reporter(build_one_call(3, sections={"daily": daily}, rain={"1h": 1}))
    assert "Amount 3 mm." in text and "Rainfall amount 9 mm, including the hours above." in text


@pytest.mark.parametrize("code", load_table("codes/openweather.yaml"))
def test_every_code_changes_the_text(metric_reporter, code):
    reply = build_one_call(temp=10, weather=[{"id": int(code)}])
    assert not metric_reporter(reply).endswith(": High 10.")


def test_a_hazard_of_a_second_code_or_of_the_observation_is_kept(metric_reporter):
    current = {"dt": compute_timestamp(0), "weather": [{"id": 781}], "wind_gust": 30}
    weather = [{"id": 500}, {"id": 711}]
    text = metric_reporter(build_one_call(sections={"current": current}, weather=weather))
    assert text.endswith(
        "Light rain. Risk of tornadoes early this morning. Smoke. Gusts to 108 km/h."
    )


def test_alerts_are_reported_and_escaped():
    alert = {"sender_name": "Met <Office>", "event": "Wind", "start": compute_timestamp(2)}
    reply = build_one_call(0, sections={"alerts": [alert, {"tags": ["Flood"]}]})
    assert Reporter(Realizer("fr", markup="html"))(reply).splitlines()[1:] == [
        "Alerte « Wind » (Met &lt;Office&gt;) en vigueur à partir du mercredi 31 janvier 2024"
        " à 8 h 00.",
        "Alerte « Flood ».",
    ]


def test_the_named_zone_follows_daylight_saving_time(metric_reporter):
    zone = {"timezone": "America/New_York", "timezone_offset": -14400}
    start = datetime(2024, 11, 2, 22, tzinfo=UTC)
    reply = build_one_call(13, start, zone, rain={"1h": 1}, weather=[{"id": 501}])
    assert get_lines(metric_reporter(reply)) == {"Saturday night": "Rain. Amount 13 mm."}


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (build_one_call(weather=[{"id": 999}]), r"hourly\[0\].weather\[0\].id: 999 is not a known"),
        (build_one_call(pop=60), r"hourly\[0\].pop: 60 is impossible: the range is 0 to 1"),
        ({"cod": 401, "message": "Invalid API key"}, "OpenWeather sent an error: 'Invalid API"),
    ],
)
def test_an_invalid_reply_is_an_error(metric_reporter, reply, expected):
    with pytest.raises(RealizerError, match=expected):
        metric_reporter(reply)
