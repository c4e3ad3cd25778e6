"""The command's output for saved alerts and Open-Meteo replies, in English and French."""

from pathlib import Path

import pytest

from realizer.cli import main

DATA_DIRECTORY = Path(__file__).parent / "data"
CASES = [
    ("alert-past-urgency.xml", "Earthquake alert issued for", "» émise."),
    ("alert-upgraded.xml", "Winter Storm Watch upgraded for", "alerte de niveau supérieur."),
    ("alert-two-vtec-lines.xml", "Blizzard Warning issued for", "» émise."),
    ("alert-other-language.xml", 'Coast. Severity: minor. Alert "Hochwasser', "Oberes Tal."),
    ("alert-two-severities.xml", "for Hills. Severity: moderate.", "Coast. Gravité : extrême."),
    ("alert-expired.xml", "Flood Warning ended for", "» terminée."),
    ("alert-without-area.xml", "Valley. Severity: severe. Wind Warning", "Aucun secteur précisé."),
    ("forecast-15-minutes.json", "Amount 48 mm.", "de 48 mm."),
    ("forecast-gmt-sydney.json", "Monday night : Clear. Low 18.", "Dégagé. Minimum 18."),
    ("forecast-gust.json", "Monday : Wind up to 10 km/h. Gusts to 95", "95 km/h. Lundi soir"),
    ("forecast-late-current.json", "E. This evening : Low 23.", "E. Ce soir : Minimum 23."),
]


@pytest.mark.parametrize(("file_name", "english", "french"), CASES)
def test_a_saved_file_gives_the_expected_text(capsys, file_name, english, french):
    for grammar, expected in (("en", english), ("fr", french)):
        assert main(["weather", str(DATA_DIRECTORY / file_name), "-g", grammar]) == 0
        assert expected in " ".join(capsys.readouterr().out.split())


def test_a_private_alert_gives_an_error_and_no_text(capsys):
    assert main(["weather", str(DATA_DIRECTORY / "alert-private.xml")]) == 1
    output, errors = capsys.readouterr()
    assert not output.strip() and "scope" in errors
