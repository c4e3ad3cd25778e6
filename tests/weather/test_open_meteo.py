import re
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from weather_builders import build_reply

from realizer import RealizerError
from realizer.weather.tables import load_table


def build_column(hours, value, default=0):
    return [value if hour in hours else default for hour in range(6, 31)]


@pytest.mark.parametrize(
    ("record", "day"),
    [
        (build_reply(temperature_2m=build_column([14], 12.5, 8)), "High 13."),
        (
            build_reply({"temperature_2m": "°F"}, temperature_2m=build_column([14], 3.2, -1)),
            "High 3°F.",
        ),
        (build_reply({"wind_speed_10m": "mp/h"}, wind_speed_10m=15), "Wind 15 mph."),
        (build_reply({"wind_speed_10m": "m/s"}, wind_speed_10m=4.4), "Wind up to 4 m/s."),
        (
            build_reply(wind_speed_10m=build_column(range(12), 5, 35)),
            "Wind increasing to 35 km/h near noon.",
        ),
        (
            build_reply(wind_speed_10m=30, wind_direction_10m=350, wind_gusts_10m=62),
            "Wind north 30 km/h gusting to 62.",
        ),
        (build_reply(wind_gusts_10m=62), "Gusts to 62 km/h."),
        (build_reply(cloud_cover=95), "Cloudy."),
        (build_reply(weather_code=build_column([7], 45)), "Sunny. Fog early this morning."),
        (build_reply(weather_code=96), "Thunderstorms with risk of hail."),
        (build_reply(weather_code=75, snowfall=0.7), "Snow at times heavy. Amount 8.4 cm."),
        (build_reply(weather_code=73, precipitation=1), "Snow. Precipitation amount 12 mm."),
        (
            build_reply({"rain": "inch"}, rain=build_column([16], 0.25)),
            "Rain late this afternoon. Amount 0.25 in.",
        ),
        (build_reply(precipitation=0), "No precipitation."),
        (build_reply(snowfall=0), "No snow."),
        (build_reply({"showers": "mm"}, showers=0), "No showers."),
        (build_reply(precipitation_probability=10), "10 percent chance of precipitation."),
        (
            build_reply(weather_code=63, precipitation_probability=55),
            "Cloudy with 55 percent chance of rain.",
        ),
        (build_reply(relative_humidity_2m=build_column([9], 80, 45)), "Humidity 45 to 80 percent."),
        (build_reply(uv_index=build_column([13], 8.4)), "UV index 8 or very high."),
        (build_reply(apparent_temperature=0), "Feeling like zero."),
        (
            build_reply(
                cloud_cover=0, temperature_2m=None, wind_speed_10m=build_column([7], 9, None)
            ),
            "Sunny.",
        ),
        (
            build_reply(
                {"temperature_2m": "°F", "wind_speed_10m": "kn"},
                temperature_2m=14,
                wind_speed_10m=20,
            ),
            "Wind 20 knots. High 14°F. Wind chill near minus 5°F.",
        ),
    ],
)
def test_each_available_variable_is_reported(en_reporter, fr_reporter, record, day):
    assert en_reporter(record).splitlines()[0] == f"Today : {day}"
    french_text = fr_reporter(record).splitlines()[0].replace(",", ".")
    assert re.findall(r"\d[\d.]*\d|\d", french_text) == re.findall(r"\d[\d.]*\d|\d", day)


def test_former_names_and_unix_times_give_the_same_text(en_reporter):
    new = build_reply(weather_code=build_column([15, 16], 61), cloud_cover=90, wind_speed_10m=30)
    old = build_reply(
        {"windspeed_10m": "km/h"},
        weathercode=build_column([15, 16], 61),
        cloudcover=90,
        windspeed_10m=30,
    )

    def convert_to_unix_time(time):
        return int(datetime.fromisoformat(time).replace(tzinfo=UTC).timestamp()) - 32400

    old["hourly"]["time"] = list(map(convert_to_unix_time, old["hourly"]["time"]))
    old["current_weather"] = {"time": convert_to_unix_time(old.pop("current")["time"])}
    assert en_reporter(old) == en_reporter(new)


def test_period_headings_depend_on_the_time_range(en_reporter):
    record = build_reply(hours=66, cloud_cover=0)

    def get_headings():
        return [line.partition(" :")[0] for line in en_reporter(record).splitlines()]

    record["current"]["time"] = "2024-02-01T02:15"
    assert get_headings() == ["Overnight", "Today", "Tonight", "Friday", "Friday evening"]
    del record["current"]
    assert get_headings()[:2] == ["Wednesday", "Wednesday night"]
    record = {**build_reply(hours=3, cloud_cover=0), "latitude": -33.868, "longitude": 151.2}
    assert en_reporter(record) == "33.87°S 151.20°E.\nToday until 9:00 : Sunny."


@pytest.mark.parametrize(
    ("record", "expected_message"),
    [
        (
            build_reply({"temperature_2m": "K"}, temperature_2m=270),
            "hourly_units.temperature_2m: 'K'",
        ),
        (build_reply({"wind_speed_10m": None}, wind_speed_10m=3), "the unit is missing"),
        (
            build_reply(temperature_2m=build_column([8], 99)),
            "hourly.temperature_2m[2]: 99 is impossible",
        ),
        (build_reply(precipitation=-1), "hourly.precipitation[0]"),
        (build_reply(weather_code=build_column([7], 42)), "hourly.weather_code[1]: 42 is not"),
        (build_reply(cloud_cover=[1, 2]), "hourly.cloud_cover: expected one value for each"),
        (build_reply(pressure_msl=1000), "no known variable has values"),
        (build_reply(temperature_2m_icon_seamless=3), "one of several models"),
        ({"latitude": 1, "daily": {}}, "hourly:"),
        ({"error": True, "reason": "Bad latitude"}, "Bad latitude"),
        ([1], "neither"),
    ],
)
def test_the_error_for_an_invalid_reply_names_the_field(en_reporter, record, expected_message):
    with pytest.raises(RealizerError, match=re.escape(expected_message)):
        en_reporter(record)


def generate_columns(values):
    return st.lists(values | st.none(), min_size=25, max_size=25) | values


@settings(max_examples=60)
@given(
    st.fixed_dictionaries(
        {"temperature_2m": st.lists(st.integers(-40, 40), min_size=25, max_size=25)},
        optional={
            "weather_code": generate_columns(
                st.sampled_from(list(map(int, load_table("codes/open-meteo.yaml"))))
            ),
            "precipitation": generate_columns(st.integers(0, 9)),
            "precipitation_probability": generate_columns(st.integers(0, 100)),
            "cloud_cover": generate_columns(st.integers(0, 100)),
            "wind_speed_10m": generate_columns(st.integers(0, 90)),
            "wind_direction_10m": generate_columns(st.integers(0, 360)),
        },
    )
)
def test_any_reply_gives_its_high_and_low_in_well_formed_sentences(
    en_reporter, fr_reporter, variables
):
    day, night = en_reporter(build_reply(**variables)).splitlines()

    def parse_degrees(word, line):
        sign, digits = re.search(word + r" (minus |plus )?(\d+|zero)\.", line).groups()
        return (-1 if sign == "minus " else 1) * int(digits.replace("zero", "0"))

    assert parse_degrees("High", day) == max(variables["temperature_2m"][:12])
    assert parse_degrees("Low", night) == min(variables["temperature_2m"][12:24])
    assert ("Wind" in day + night) <= bool({"wind_speed_10m", "wind_direction_10m"} & {*variables})
    for text in (day, night, fr_reporter(build_reply(**variables))):
        assert not re.search(r"None|  | \.|\.\.|\. [a-z]|\bde [aeiou]", text)


@pytest.mark.parametrize(
    ("hours", "english", "french"),
    [
        (42, "Thursday evening", "Jeudi soir"),
        (40, "Thursday evening until 22:00", "Jeudi soir jusqu'à 22 h"),
        (45, "Thursday night until 3:00", "Jeudi soir et nuit jusqu'à 3 h"),
        (52, "Friday until 10:00", "Vendredi jusqu'à 10 h"),
        (181, "Wednesday (February 7, 2024)", "Mercredi (7 février 2024)"),
    ],
)
def test_the_heading_of_an_incomplete_period_gives_its_end(
    en_reporter, fr_reporter, hours, english, french
):
    record = build_reply(hours=hours, weather_code=[0] * (hours - 1) + [95])
    heading, _, text = en_reporter(record).splitlines()[-1].partition(" : ")
    assert (heading, "Thunderstorms" in text) == (english, True)
    assert " ".join(fr_reporter(record).splitlines()[-1].split()).startswith(french + " :")
