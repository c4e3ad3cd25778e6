import pytest

from benchmarks._weather_numbers import check_numbers

RECORD = {
    "header": ["regular", "2024-01-31T05:00:00"],
    "sky-cover": [[0, 48, 9, 9]],
    "precipitation-type": [[6, 30, "snow"]],
    "precipitation-probability": [[6, 12, 30], [12, 18, 60], [18, 30, 100]],
    "precipitation-accumulation": [[18, 30, "snow", 50, 100]],
    "temperatures": [[3, 6, -14], [6, 15, -6], [15, 18, -8], [18, 30, -20]],
    "wind": [[0, 12, "e", "speed", 20], [12, 30, "e", "speed", 40, [12, 30, "gust", 60]]],
    "uv-index": [[11, 13, 6]],
}
ENGLISH = """North Shore.
Today : Cloudy with 60 percent chance of snow. Wind east 20 km/h becoming east 40 gusting to 60 \
near noon. High minus 6. UV index 4 or moderate. Wind chill minus 23 this morning and minus 15 \
this afternoon.
Tonight : Snow. Amount 5 to 10 cm. Low minus 20."""
FRENCH = """Rive nord.
Aujourd'hui : Vents d'est de 40 km/h avec rafales à 60. Maximum moins 6.
Ce soir et cette nuit : Accumulation de 5 à 10 cm. Minimum moins 20."""


@pytest.mark.parametrize(("bulletin", "number_count"), [(ENGLISH, 11), (FRENCH, 6)])
def test_correct_numbers_are_accepted(bulletin, number_count):
    assert [check.is_correct for check in check_numbers(RECORD, bulletin)] == [True] * number_count


@pytest.mark.parametrize(
    ("correct", "incorrect"),
    [
        ("High minus 6", "High minus 14"),
        ("High minus 6", "High minus 8"),
        ("High minus 6", "High 6"),
        ("High minus 6", "Low minus 6"),
        ("High minus 6", "Temperature falling to minus 14"),
        ("Low minus 20", "Low minus 8"),
        ("60 percent", "30 percent"),
        ("east 40 gusting to 60", "east 60 gusting to 40"),
        ("east 40 gusting", "east 20 gusting"),
        ("gusting to 60", "gusting to 40"),
        ("UV index 4", "UV index 6"),
        ("minus 23 this morning and minus 15", "minus 15 this morning and minus 23"),
        ("minus 23 this morning", "minus 20 this morning"),
        ("5 to 10 cm", "7 cm"),
        ("5 to 10 cm", "5 to 10 mm"),
        ("Snow.", "Visibility 3 km."),
        ("Maximum moins 6", "Maximum moins 14"),
        ("Minimum moins 20", "Minimum moins 8"),
        ("rafales à 60", "rafales à 40"),
    ],
)
def test_an_incorrect_number_is_rejected(correct, incorrect):
    bulletin = (ENGLISH if correct in ENGLISH else FRENCH).replace(correct, incorrect)
    assert not all(check.is_correct for check in check_numbers(RECORD, bulletin))
