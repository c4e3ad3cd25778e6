"""The stages `weather` and `bulletin` in a pipeline, and their options."""

import pickle
from datetime import datetime, timedelta

import pytest
from weather_builders import WINTER_RECORD, build_alert, build_reply

from realizer import Realizer, RealizerError
from realizer.planning import Budget, Pipeline, show
from realizer.weather import Bulletin, Reporter, Weather, facts


def load_pipeline(directory, stages):
    (directory / "pipeline.yaml").write_text(f"stages: {stages}", encoding="utf-8")
    return Pipeline.load(directory / "pipeline.yaml")


@pytest.mark.parametrize("record", [WINTER_RECORD, build_alert()], ids=["forecast", "alert"])
def test_a_pipeline_file_gives_the_text_of_the_reporter(tmp_path, record):
    pipeline = load_pipeline(tmp_path, "[{weather: {units: imperial}}, bulletin]")
    reporter = pickle.loads(pickle.dumps(Reporter(units="imperial", timezone="Asia/Tokyo")))
    assert pipeline(record) == reporter(record) != ""


@pytest.mark.parametrize(
    ("markup", "expected"), [("markdown", "\\# \\<b\\>.\n"), ("html", "# &lt;b&gt;.\n")]
)
def test_a_region_name_stays_text(markup, expected):
    record = WINTER_RECORD | {"names-en": ["# <b>"]}
    assert Reporter(Realizer("en", markup=markup))(record).startswith(expected)


def test_a_budget_keeps_the_hazards():
    text = Pipeline([Weather(), Budget(words=12), Bulletin()])(WINTER_RECORD)
    assert len(text.split()) <= 12
    assert text.startswith("North Shore.") and "Risk of frostbite." in text


def test_messages_have_typed_facts_and_plain_values():
    pipeline = Pipeline([Weather(messages=["temperature"]), Bulletin()])
    _, messages = next(pipeline.trace(WINTER_RECORD))
    assert messages[0].values.fact == facts.Temperature("high", -6, "°C")
    assert messages[0].values["period"] == "2024-01-31 day"
    assert "direction: e" in show(Reporter(), WINTER_RECORD, ["weather"])


@pytest.mark.parametrize(
    ("stages", "expected"),
    [
        ("[{weather: {units: imperail}}, bulletin]", r":1:\d+: .*Did you mean 'imperial'"),
        ("[{weather: {timezone: Chicago}}, bulletin]", "Did you mean 'America/Chicago'"),
        ("[{weather: {timezone: UTC+15}}, bulletin]", "is not a time zone"),
        ("[{weather: {messages: [gusts]}}, bulletin]", "Did you mean 'gust'"),
        ("[{select: {rules: [{message: a}], unknown_fields: ignore}}, bulletin]", "not from"),
    ],
)
def test_invalid_options_are_errors(tmp_path, stages, expected):
    with pytest.raises(RealizerError, match=expected):
        load_pipeline(tmp_path, stages)(WINTER_RECORD)


def test_a_zone_replaces_open_meteos_default_of_gmt():
    reply = build_reply(hours=12, temperature_2m=20)
    reply |= {"utc_offset_seconds": 0, "timezone": "GMT", "latitude": -33.87, "longitude": 151.2}
    assert Reporter(timezone="UTC+12")(reply) == "33.87°S 151.20°E.\nTonight : Low 20."
    del reply["utc_offset_seconds"], reply["timezone"]
    with pytest.raises(RealizerError, match="utc_offset_seconds: the value is missing"):
        Reporter(timezone="UTC+12")(reply)


def test_open_meteos_fixed_offset_is_converted_to_daylight_saving_time(en_reporter):
    start = datetime(2024, 3, 30, 18)
    times = [(start + timedelta(hours=hour)).isoformat() for hour in range(12)]
    reply = {
        "timezone": "Europe/Berlin",
        "utc_offset_seconds": 3600,
        "hourly_units": {"rain": "mm"},
        "hourly": {"time": times, "rain": [0] + [1] * 11},
    }
    assert en_reporter(reply) == "Saturday night : Rain. Amount 11 mm."
