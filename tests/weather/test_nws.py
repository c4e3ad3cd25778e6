"""The National Weather Service's grid point and hourly forecasts."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reply_builders import build_grid, build_hourly, build_layer, build_weather, get_lines

from realizer import RealizerError
from realizer.weather import Reporter
from realizer.weather.sources import parse_forecast
from realizer.weather.sources.options import SourceOptions
from realizer.weather.tables import load_table

CODES = load_table("codes/nws-grid.yaml")


def build_day(value, uom=None):
    return build_layer((0, "PT12H", value), uom=uom)


@pytest.mark.parametrize(
    ("layer", "uom", "value", "expected"),
    [
        ("temperature", "degC", 20, "High 20."),
        ("temperature", "degF", 68, "High 20."),
        ("temperature", "K", 293.15, "High 20."),
        ("windSpeed", "km_h-1", 36, "Wind 36 km/h."),
        ("windSpeed", "m_s-1", 10, "Wind 36 km/h."),
        ("windSpeed", "kt", 20, "Wind 37 km/h."),
        ("windGust", "km_h-1", 90, "Gusts to 90 km/h."),
        ("snowfallAmount", "mm", 127, "Snow. Amount 12.7 cm."),
        ("snowfallAmount", "cm", 5, "Snow. Amount 5 cm."),
        ("iceAccumulation", "mm", 2.54, "Freezing rain. Ice accumulation 2.5 mm."),
        ("visibility", "m", 400, "Visibility down to 400 m."),
        ("windChill", "degC", -20, "Feeling like minus 20."),
        ("maxTemperature", "degC", 20, "High 20."),
        ("probabilityOfThunder", None, 30, "Risk of a thunderstorm."),
        ("probabilityOfHurricaneWinds", "percent", 30, "Risk of hurricane winds."),
    ],
)
def test_a_layer_is_read_in_its_unit(en_reporter, layer, uom, value, expected):
    text = en_reporter(build_grid(**{layer: build_day(value, uom)}))
    assert get_lines(text) == {"Wednesday": expected}


def test_imperial_output():
    reply = build_grid(
        temperature=build_day(-5, "degC"),
        windSpeed=build_day(48.28, "km_h-1"),
        snowfallAmount=build_day(127, "mm"),
        quantitativePrecipitation=build_day(12.7, "mm"),
    )
    assert get_lines(Reporter(units="imperial")(reply))["Wednesday"] == (
        "Snow. Amount 5 in. Precipitation amount 0.5 in. Wind 30 mph. High 23°F."
        " Wind chill near 5°F."
    )


def test_a_total_is_divided_between_periods_and_null_is_not_zero(en_reporter):
    amounts = build_layer((0, "PT6H", 1), (6, "PT12H", 10), (18, "PT6H", None), uom="mm")
    sky = build_layer((0, "P1D", 100), uom="percent")
    lines = get_lines(en_reporter(build_grid(quantitativePrecipitation=amounts, skyCover=sky)))
    assert "Amount 6 mm." in lines["Wednesday"]
    assert "Amount at least 5 mm." in lines["Wednesday night"]


def test_a_total_belongs_to_the_hours_that_have_weather(en_reporter):
    reply = build_grid(
        quantitativePrecipitation=build_layer((0, "PT9H", 0), (9, "PT15H", 6), uom="mm"),
        weather=build_layer((12, "PT12H", [build_weather("rain")])),
    )
    assert get_lines(en_reporter(reply)) == {
        "Wednesday": "No precipitation.",
        "Wednesday night": "Rain. Amount 6 mm.",
    }


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(st.integers(0, 9), min_size=24, max_size=24),
    st.lists(st.tuples(st.integers(0, 23), st.integers(1, 24)), max_size=6),
    st.sampled_from([(3, 10), (11, 3), (7, 1)]),
)
def test_consistent_overlaps_keep_the_total_on_any_day(amounts, extra_spans, month_and_day):
    spans = [(hour, 1) for hour in range(24)] + [(s, min(n, 24 - s)) for s, n in extra_spans]
    rows = [(start, f"PT{n}H", sum(amounts[start : start + n])) for start, n in reversed(spans)]
    layer = build_layer(*rows, uom="mm", start=datetime(2024, *month_and_day, tzinfo=UTC))
    zone = ZoneInfo("America/New_York")
    forecast = parse_forecast(build_grid(quantitativePrecipitation=layer), SourceOptions(zone=zone))
    series = forecast.amounts["precipitation"]
    assert sum(amount.high for amount in series.values()) == pytest.approx(sum(amounts))
    assert sorted(series) == [hour for period in forecast.periods for hour in period.hours]


@pytest.mark.parametrize("code", CODES["weather"])
def test_every_kind_of_weather_is_reported_beside_rain(fr_reporter, code):
    def build_report(*items):
        return fr_reporter(build_grid(weather=build_day(list(items))))

    rain = build_weather("snow" if code == "rain" else "rain")
    assert build_report(rain, build_weather(code, "slight_chance")) != build_report(rain)


def test_the_most_probable_kind_is_first_and_attributes_are_risks(en_reporter):
    storm = build_weather("thunderstorms", "isolated", "heavy", ["large_hail", "tornadoes"])
    reply = build_grid(
        weather=build_day([storm, build_weather("rain_showers", "likely", visibility=0.4)]),
        probabilityOfPrecipitation=build_day(60, "percent"),
    )
    assert get_lines(en_reporter(reply))["Wednesday"] == (
        "60 percent chance of showers with risk of a thunderstorm. Risk of large hail."
        " Risk of tornadoes. Visibility down to 400 m."
    )


def test_a_chance_without_a_probability_is_not_certain(en_reporter):
    reply = build_grid(weather=build_day([build_weather("snow", "slight_chance")]))
    assert get_lines(en_reporter(reply))["Wednesday"] == "Risk of snow."


def test_hazards_are_merged_named_and_in_local_time():
    storm = {"phenomenon": "WS", "significance": "W", "event_number": 3}
    unknown = {"phenomenon": "QQ", "significance": "Y", "event_number": None}
    hazards = build_layer((6, "PT6H", [storm]), (12, "PT6H", [unknown, storm]), (18, "P1D", []))
    assert Reporter(timezone="America/Denver")(build_grid(hazards=hazards)).splitlines() == [
        "40.00°N 0.00°E.",
        'Alert "Winter Storm Warning" in effect from Wednesday, January 31, 2024 at 5:00'
        " until Wednesday, January 31, 2024 at 17:00.",
        'Alert "QQ Advisory" in effect from Wednesday, January 31, 2024 at 11:00'
        " until Wednesday, January 31, 2024 at 17:00.",
    ]


def test_the_zone_follows_the_longitude_and_the_text_starts_at_the_update(en_reporter):
    layer = build_layer((0, "PT12H", -9), (12, "PT6H", 10), uom="degC")
    reply = build_grid(-90, temperature=layer, updateTime="2024-01-31T18:10:00+00:00")
    expected = "40.00°N 90.00°W. Times are UTC-6, estimated from the longitude.\nToday : High 10."
    assert en_reporter(reply) == expected
    json_ld = {**reply["properties"], "geometry": "POLYGON((-91 39,-89 39,-89 41,-91 41,-91 39))"}
    assert en_reporter(json_ld) == expected


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"temperature": 71, "temperatureUnit": "F"}, "High 71°F."),
        ({"temperature": 21, "temperatureUnit": "C"}, "High 21."),
        ({"temperature": {"unitCode": "wmoUnit:degC", "value": 21.1}}, "High 21."),
        ({"windSpeed": "15 to 25 mph", "windDirection": "NW"}, "Wind northwest 25 mph."),
        ({"windSpeed": "30 km/h", "windDirection": ""}, "Wind 30 km/h."),
        ({"windSpeed": "20 mph", "windGust": "45 mph"}, "Wind 20 mph gusting to 45."),
        ({"windSpeed": {"unitCode": "wmoUnit:km_h-1", "maxValue": 30}}, "Wind 30 km/h."),
        ({"windSpeed": "0 mph", "temperature": None}, "Wind calm."),
        ({"shortForecast": "Mostly Cloudy"}, "Mainly cloudy."),
        ({"shortForecast": "Heavy Snow"}, "Snow at times heavy."),
        ({"shortForecast": "Rain And Snow"}, "Rain or snow."),
        ({"shortForecast": "Areas Of Freezing Fog"}, "Freezing fog."),
        ({"shortForecast": "Chance Freezing Rain"}, "Risk of freezing rain."),
        ({"shortForecast": "Showers And Thunderstorms"}, "Showers with risk of a thunderstorm."),
        ({"shortForecast": "Hurricane Conditions Possible"}, "Risk of hurricane winds."),
        ({"shortForecast": "Ball Lightning"}, 'The source says "Ball Lightning".'),
        (
            {"shortForecast": "Light Snow Likely", "probabilityOfPrecipitation": {"value": 70}},
            "70 percent chance of light snow.",
        ),
    ],
)
def test_an_hourly_field_is_read(en_reporter, fields, expected):
    assert en_reporter(build_hourly(**fields)) == f"Wednesday : {expected}"


def test_hourly_times_follow_their_own_offsets_or_the_given_zone(en_reporter):
    reply = build_hourly(13, "2024-11-02T18:00:00-05:00", temperature=[50] * 12 + [40])
    for period in reply["properties"]["periods"]:
        period["temperatureUnit"] = "F"
        for key in ("startTime", "endTime"):
            time = datetime.fromisoformat(period[key])
            period[key] = time.astimezone(ZoneInfo("America/Chicago")).isoformat()
    assert en_reporter(reply) == "Saturday night : Low 40°F."
    assert get_lines(Reporter(timezone="UTC+7")(reply)) == {
        "Sunday": "High 50°F.",
        "Sunday evening until 19:00": "Low 40°F.",
    }


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (build_grid(temperature=build_day(5, "degR")), "temperature.uom: 'wmoUnit:degR' is not"),
        (build_grid(temperature=build_day(5)), "temperature.uom: the unit is missing"),
        (build_grid(temperature=build_day(500, "degC")), "values[0].value: 500 is impossible"),
        (build_grid(skyCover=build_layer((0, "P1M", 5))), "validTime: expected a duration"),
        (build_grid(skyCover=build_layer((0, "P500D", 5))), "400 days"),
        (build_grid(skyCover=build_layer(*[(0, "P399D", 5)] * 300)), "2,000,000 hours"),
        (build_grid(weather=build_day([build_weather("snwo")])), "Did you mean 'snow'"),
        ({"properties": {"skyCover": build_day(5)}}, "Use --timezone"),
        (build_hourly(windSpeed="fast"), "periods[0].windSpeed: expected a speed"),
        (build_hourly(endTime="2024-01-31T18:00:00-06:00"), "/forecast/hourly"),
        ({"title": "Not Found", "status": 404, "detail": "No data"}, "sent an error: 'No data'"),
    ],
)
def test_an_invalid_reply_is_an_error(en_reporter, reply, expected):
    with pytest.raises(RealizerError, match=re.escape(expected)):
        en_reporter(reply)
