import pickle
import re

import pytest
from weather_builders import WINTER_RECORD, build_meteocode, build_precipitation

from realizer import RealizerError
from realizer.weather.tables import KINDS


def test_a_complete_record_gives_the_expected_bulletin(en_reporter, fr_reporter):
    assert en_reporter(WINTER_RECORD).splitlines() == [
        "North Shore.",
        "Today : Mainly sunny. Increasing cloudiness this morning then snow beginning this"
        " afternoon. Amount 2 to 4 cm. Wind becoming east 30 km/h gusting to 50 near noon. High"
        " minus 6. UV index 1 or low. Wind chill minus 12 this morning and minus 18 this"
        " afternoon.",
        "Tonight : Snow ending overnight then cloudy. Amount 5 cm. Wind east 30 km/h gusting to 50."
        " Low minus 20. Wind chill minus 17 this evening and minus 33 overnight."
        " Risk of frostbite.",
        "Thursday : Clearing in the morning. Wind east 30 km/h. High minus 12. UV index 2 or low."
        " Wind chill minus 33 in the morning and minus 22 in the afternoon. Risk of frostbite.",
    ]
    assert fr_reporter(WINTER_RECORD).splitlines()[::2] == [
        "Rive nord.",
        "Ce soir et cette nuit : Neige cessant au cours de la nuit. Nuageux par la suite."
        " Accumulation de 5 cm. Vents d'est de 30 km/h avec rafales à 50. Minimum moins 20."
        " Refroidissement éolien moins 17 ce soir et moins 33 au cours de la nuit."
        " Risque d'engelures.",
    ]


@pytest.mark.parametrize(
    ("fields", "english", "french"),
    [
        (
            {
                "sky_cover": [[0, 48, 7, 7]],
                **build_precipitation([0, 48, "showers"], probability=40),
            },
            "Mainly cloudy with 40 percent chance of showers.",
            "Généralement nuageux avec 40 pour cent de probabilité d'averses.",
        ),
        (
            build_precipitation([15, 18, "showers", [15, 18, "thunderstorm"]], probability=60),
            "60 percent chance of showers late this afternoon with risk of a thunderstorm.",
            "60 pour cent de probabilité d'averses tard cet après-midi avec risque d'un orage.",
        ),
        (
            build_precipitation([0, 12, "rain"], [12, 18, "snow", [15, 18, "freezing-rain"]]),
            "Rain changing to snow near noon. Risk of freezing rain late this afternoon.",
            "Pluie se changeant en neige en mi-journée. Risque de pluie verglaçante tard cet"
            " après-midi.",
        ),
        (
            build_precipitation([0, 18, "freezing-rain"], probability=80),
            "Periods of freezing rain.",
            "Pluie verglaçante intermittente.",
        ),
        (
            build_precipitation([0, 18, "showers", [0, 18, "flurries"]], probability=30),
            "30 percent chance of rain showers or flurries.",
            "30 pour cent de probabilité d'averses de pluie ou de neige.",
        ),
        (
            {"precipitation_probability": [[0, 48, 60]]},
            "60 percent chance of precipitation.",
            "60 pour cent de probabilité de précipitations.",
        ),
        (
            {"precipitation_accumulation": [[8, 14, "rain", 20, 30]]},
            "Rainfall amount 20 to 30 mm.",
            "Hauteur prévue de pluie de 20 à 30 mm.",
        ),
        (
            {"wind": [[0, 10, "sly", "speed", 40], [10, 48, "w", "speed", 10]]},
            "Wind south 40 km/h becoming light this morning.",
            "Vents du sud de 40 km/h devenant légers ce matin.",
        ),
        ({"temperatures": [[0, 6, -4], [6, 18, 0]]}, "High zero.", "Maximum zéro."),
        (
            {"temperatures": [[0, 6, 9], [6, 18, 2]]},
            "Temperature falling to plus 2 this afternoon.",
            "Températures à la baisse pour atteindre plus 2 cet après-midi.",
        ),
    ],
)
def test_a_period_reports_only_the_fields_of_the_record(
    en_reporter, fr_reporter, fields, english, french
):
    assert en_reporter(build_meteocode(**fields)).splitlines()[1] == f"Today : {english}"
    assert fr_reporter(build_meteocode(**fields)).splitlines()[1] == f"Aujourd'hui : {french}"


@pytest.mark.parametrize("kind", KINDS)
def test_each_precipitation_kind_has_wording(en_reporter, fr_reporter, kind):
    record = build_meteocode(**build_precipitation([0, 18, kind], probability=80))
    assert kind.split("-")[0][:5] in en_reporter(record).lower()
    assert re.search(r"Aujourd'hui : [A-ZÉ][\w' ]+\.$", fr_reporter(record), re.M)


def test_an_afternoon_issue_starts_with_the_night(en_reporter):
    lines = en_reporter(build_meteocode("15:45", sky_cover=[[0, 60, 0, 0]])).splitlines()
    assert lines[1:] == ["Tonight : Clear.", "Thursday : Sunny.", "Thursday night : Clear."]


def test_reference_texts_and_pickling_do_not_affect_the_output(en_reporter):
    assert en_reporter({**WINTER_RECORD, "en": "Sunny.", "id": "x"}) == pickle.loads(
        pickle.dumps(en_reporter)
    )(WINTER_RECORD)


@pytest.mark.parametrize(
    ("change", "expected_message"),
    [
        ({"temperatures": [[0, 6, 300]]}, "temperatures[0][2]: 300 is impossible"),
        ({"temperatures": [[-90, -80, None]]}, "temperatures[0][2]: null is not a number"),
        ({"temperatures": [[0, 6, float("nan")]]}, "temperatures[0][2]: nan is impossible"),
        ({"sky-cover": [[0, 6, 11, 11]]}, "sky-cover[0][2]"),
        ({"precipitation-probability": [[0, 6, 140]]}, "the range is 0 to 100"),
        ({"wind": [[0, 9, "w", "speed", -5]]}, "wind[0][4]"),
        ({"wind": [[0, 9, "up", "speed", 5]]}, "wind[0]: 'up' is not a direction"),
        ({"precipitation-type": [[0, 9, "snwo"]]}, "Did you mean 'snow'?"),
        ({"uv-index": [[9, 3, 1]]}, "ends before it starts"),
        ({"wind": "calm"}, "wind: expected a list of rows"),
        ({"temperature": []}, "Did you mean 'temperatures'?"),
        ({"header": ["regular", "soon"]}, "header:"),
    ],
)
def test_the_error_for_invalid_meteocode_names_the_field(en_reporter, change, expected_message):
    with pytest.raises(RealizerError, match=re.escape(expected_message)):
        en_reporter({**WINTER_RECORD, **change})


@pytest.mark.parametrize(
    ("fields", "day"),
    [
        (
            {"wind": [[6, 18, "w", "speed", 20, [14, 18, "nw", "speed", 70]]]},
            "Wind west 20 km/h becoming northwest 70 this afternoon.",
        ),
        (
            {"wind": [[6, 18, "w", "speed", 10, [14, 18, "speed", 70]]]},
            "Wind becoming west 70 km/h this afternoon.",
        ),
        (
            {"precipitation_probability": [[6, 18, 0, [15, 18, 60]]]},
            "60 percent chance of precipitation late this afternoon.",
        ),
        (
            {"sky_cover": [[6, 18, 1, 1, [12, 18, 10, 10]]]},
            "Sunny. Increasing cloudiness near noon.",
        ),
    ],
)
def test_a_nested_row_overrides_its_parent(en_reporter, fields, day):
    assert en_reporter(build_meteocode(**fields)).splitlines()[1] == f"Today : {day}"


def test_a_probability_is_reported_in_a_period_without_a_kind(en_reporter):
    lines = en_reporter(
        build_meteocode(**build_precipitation([30, 42, "rain"], probability=60))
    ).splitlines()
    assert lines[1] == "Today : 60 percent chance of precipitation."


def test_row_order_does_not_affect_the_output(en_reporter):
    assert en_reporter(
        {k: v[::-1] if k != "header" else v for k, v in WINTER_RECORD.items()}
    ) == en_reporter(WINTER_RECORD)


def test_a_temperature_is_interpolated_from_the_reading_before_the_issue(en_reporter):
    record = build_meteocode(
        "11:30", temperatures=[[7, 10, -30], [10, 18, -6]], wind=[[0, 18, "nil", "speed", 0]]
    )
    assert "Wind chill minus 24 this afternoon." in en_reporter(record)
