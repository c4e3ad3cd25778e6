"""Scope, status, hazards, areas and severities of CAP alerts, alone and in Atom feeds."""

import pickle

import pytest
from weather_builders import build_alert, build_info

from realizer import RealizerError
from realizer.cli import main
from realizer.weather import Reporter

PRIVATE_ALERT = build_alert("<scope>Private</scope>", build_info(areas=["North Valley"]))


def build_event_info(event, severity="Severe", areas=("Coast",), language="en", elements=""):
    return build_info(language, event, "", f"<severity>{severity}</severity>{elements}", areas)


def build_parameter(name, value):
    return f"<parameter><valueName>{name}</valueName><value>{value}</value></parameter>"


def build_feed(*contents):
    entries = "".join(f"\n<entry>{content}</entry>" for content in contents)
    return f'<feed xmlns="http://www.w3.org/2005/Atom">{entries}</feed>'


@pytest.mark.parametrize(
    "elements",
    [
        "<scope>Private</scope>",
        "<scope> restricted </scope>",
        "<scope>Internal</scope>",
        "<addresses>duty-officer</addresses>",
        "<restriction>Police only</restriction>",
    ],
)
def test_a_non_public_alert_is_refused_by_default(en_reporter, fr_reporter, elements):
    xml = build_alert(elements, build_info(areas=["North Valley"]))
    for reporter in (en_reporter, fr_reporter):
        for document in (xml, build_feed(f"<content>{xml}</content>")):
            with pytest.raises(RealizerError, match="scope") as error:
                reporter(document)
            assert "North Valley" not in str(error.value)


def test_allow_non_public_labels_the_message(tmp_path, capsys):
    expected = "Private: Rainfall warning issued for North Valley."
    assert pickle.loads(pickle.dumps(Reporter(allow_non_public=True)))(PRIVATE_ALERT) == expected
    assert Reporter("fr", allow_non_public=True)(PRIVATE_ALERT).startswith("Diffusion privée")
    (path := tmp_path / "alert.xml").write_text(PRIVATE_ALERT)
    assert main(["weather", str(path)]) == 1
    assert "North Valley" not in "".join(capsys.readouterr())
    assert main(["weather", str(path), "--allow-non-public"]) == 0
    assert capsys.readouterr().out == expected + "\n"


@pytest.mark.parametrize(
    ("event", "message_type", "elements", "english", "french"),
    [
        ("Earthquake", "Alert", "<urgency>Past</urgency>", "issued", "émise"),
        ("Flood Warning", "Update", "<urgency>Past</urgency>", "updated", "mise à jour"),
        ("Flood Warning", "Update", "<expires>2025-06-02T09:00:00Z</expires>", "ended", "terminée"),
        ("Flood Warning", "Alert", "<expires>2025-06-02T11:00:00+02:00</expires>", "ended", "term"),
        ("Flood Warning", "Alert", "<expires>2025-06-02T09:00:00-02:00</expires>", "issued", "émi"),
        *(
            (event, "Update", build_parameter("VTEC", codes), english, french)
            for event, codes, english, french in [
                ("Storm Watch", "/O.UPG.KXYZ.WS.A.1/", "upgraded", "niveau supérieur"),
                ("Blizzard Warning", "/O.CAN.KXYZ.WS.A.1/\n/O.NEW.KXYZ.BZ.W.2/", "issued", "émise"),
                ("Blizzard Warning", "/O.NEW.KXYZ.BZ.W.2/ /O.UPG.KXYZ.WS.A.1/", "issued", "émise"),
                ("Storm Watch", "/O.CAN.KXYZ.WS.A.1/ /O.NEW.KXYZ.BZ.W.2/", "replaced", "remplacée"),
                ("Storm Watch", "/O.CON.KXYZ.WS.A.1/", "updated", "mise à jour"),
            ]
        ),
    ],
)
def test_status_follows_expiry_and_vtec(
    en_reporter, fr_reporter, event, message_type, elements, english, french
):
    sent = "<sent>2025-06-02T10:00:00-00:00</sent>"
    xml = build_alert(sent, build_event_info(event, elements=elements), message_type=message_type)
    assert f" {english} " in en_reporter(xml)
    assert french in fr_reporter(xml)


@pytest.mark.parametrize(
    ("second_info", "expected"),
    [
        (
            build_event_info("Hochwasserwarnung", "Extreme", ["Oberes Tal"], "de"),
            'Alert "Hochwasserwarnung" issued for Oberes Tal. Severity: extreme.',
        ),
        (
            build_event_info("Hochwasser", language="de"),
            'Alert "Hochwasser" issued for Coast. Severity: severe.',
        ),
        (
            build_event_info("Sturm", areas=["Coast", "Tal"], language="de"),
            'Alert "Sturm" issued for Tal. Severity: severe.',
        ),
        (
            build_event_info("Wind Warning", "Moderate", ["Hills"]),
            "Wind Warning issued for Hills. Severity: moderate.",
        ),
        (
            build_event_info("Wind Warning", elements=build_parameter("awareness_level", "4; red")),
            "Wind Warning issued for Coast. Severity: severe. Level: red.",
        ),
        (
            build_event_info("Flood Warning", areas=[]),
            "Flood Warning issued. No area specified. Severity: severe.",
        ),
    ],
)
def test_distinct_hazards_areas_and_severities_stay_separate(
    en_reporter, fr_reporter, second_info, expected
):
    xml = build_alert(build_event_info("Wind Warning"), second_info)
    assert en_reporter.build_messages(xml) == [
        "Wind Warning issued for Coast. Severity: severe.",
        expected,
    ]
    assert len(fr_reporter.build_messages(xml)) == 2


def test_a_translation_is_not_repeated(en_reporter, fr_reporter):
    geocode = "</areaDesc><geocode><valueName>id</valueName><value>7</value></geocode><areaDesc>"
    xml = build_alert(
        build_event_info("Wind Warning", areas=["Coast" + geocode]),
        build_event_info("Avertissement de vent", areas=["Côte" + geocode], language="fr"),
    )
    assert en_reporter(xml) == "Wind Warning issued for Coast. Severity: severe."
    assert " ".join(fr_reporter(xml).split()) == (
        "Avertissement de vent émis. Secteur : Côte. Gravité : élevée."
    )


def test_a_feed_gives_embedded_alerts_and_entries_with_cap_fields(en_reporter):
    fields = (
        "<event>Heat Advisory</event><status>Actual</status><msgType>Alert</msgType>"
        "<areaDesc>Plains; Desert</areaDesc>"
    )
    assert en_reporter.build_messages(
        build_feed(f"<content>{build_alert()}</content>", fields)
    ) == [
        "Rainfall warning issued for A and B.",
        "Heat Advisory issued for Plains and Desert.",
    ]
    assert en_reporter.build_messages(build_feed()) == []


def test_a_refused_feed_entry_does_not_affect_the_others(tmp_path, capsys):
    feed = build_feed(PRIVATE_ALERT, "<link href='alert.xml'/>", build_alert())
    (path := tmp_path / "feed.atom").write_text(feed, encoding="utf-8-sig")
    assert main(["weather", str(path)]) == 1
    output, errors = capsys.readouterr()
    assert output.strip() == "Rainfall warning issued for A and B."
    assert "feed.atom:2" in errors and "feed.atom:3" in errors and "North Valley" not in errors


def test_alert_with_conflicting_scopes_is_refused():
    xml = (
        "<alert><status>Actual</status><msgType>Alert</msgType><scope>Public</scope>"
        "<scope>Private</scope><info><event>Flood Warning</event></info></alert>"
    )
    with pytest.raises(RealizerError, match="scope: the element is repeated"):
        Reporter("en")(xml)
