import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from weather_builders import build_alert, build_info

from realizer import RealizerError

ALL_CLEAR = "<responseType>AllClear</responseType>"


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        (build_alert(), "Rainfall warning issued for A and B."),
        (build_alert(message_type="Update"), "Rainfall warning updated for A and B."),
        (build_alert(message_type="Cancel"), "Rainfall warning ended for A and B."),
        (build_alert(status="Exercise"), "Test only: Rainfall warning issued for A and B."),
        (
            build_alert(
                build_info(areas="A"),
                build_info(extra_xml=ALL_CLEAR, areas="B"),
                message_type="Update",
            ),
            "Rainfall warning updated for A.\nRainfall warning ended for B.",
        ),
        (
            build_alert(
                build_info("", "Tornado Watch", "Take cover", areas=["Cook, IL; Lake, IN"])
            ),
            "Tornado Watch issued for Cook, IL; Lake, IN.",
        ),
        (build_alert(build_info(event="flood", headline="")), "Flood alert issued for A and B."),
    ],
)
def test_an_alert_keeps_its_name_status_and_areas(en_reporter, xml, text):
    assert en_reporter(xml) == text


def test_the_french_status_agrees_in_gender(fr_reporter):
    watch = build_info("fr-CA", "orages", "veille d'orages violents en vigueur")
    warning = build_info("fr-CA", "vent", "avertissement de vent en vigueur", areas="C")
    assert fr_reporter.build_messages(build_alert(watch, warning, status="Test")) == [
        "Test seulement : Veille d'orages violents émise. Secteurs : A et B.",
        "Test seulement : Avertissement de vent émis. Secteur : C.",
    ]


@settings(max_examples=30)
@given(st.lists(st.integers(1, 70), min_size=1, max_size=40))
def test_a_long_area_list_is_split_into_messages(en_reporter, lengths):
    areas = [" ".join(f"p{i}w{w}" for w in range(length)) for i, length in enumerate(lengths)]
    messages = en_reporter.build_messages(build_alert(build_info(areas=areas), status="Test"))
    assert all(
        len(m) <= 280 and m.startswith("Test only: Rainfall warning issued") for m in messages
    )
    assert re.findall(r"p\d+w\d+", " ".join(messages)) == " ".join(areas).split()
    assert all(any(area in m for m in messages) for area in areas if len(area) < 200)


@pytest.mark.parametrize(
    ("xml", "expected_message"),
    [
        ('<!DOCTYPE a [<!ENTITY e "x">]>' + build_alert(build_info(areas=["&e;"])), "not expanded"),
        (build_alert()[:-3], "not valid XML"),
        ("<html/>", "not a CAP alert"),
        ("reply.json", "'reply.json' is neither the XML of an alert nor a forecast"),
        (b'{"latitude": 47.3}', "a mapping parsed from JSON or YAML"),
        (build_alert(status="Maybe"), "status: expected one of Actual"),
        (
            build_alert("<references>x,7,y</references>", message_type="Cancel"),
            "only refers to 'x,7,y'",
        ),
    ],
)
def test_an_invalid_alert_raises_an_error(en_reporter, xml, expected_message):
    with pytest.raises(RealizerError, match=re.escape(expected_message)):
        en_reporter(xml)


@pytest.mark.parametrize(
    ("event", "headline", "start"),
    [
        ("wind", "wind warning ended", "Wind warning ended"),
        ("Flood Warning", "The Flood Warning has been cancelled.", "Flood Warning ended"),
        ("Wind", "Gale warning for the coast is no longer in effect", "Gale warning (Wind) ended"),
        ("Flood", "End of flood watch", "Flood watch ended"),
        ("Flood Warning", "The Flood Warning will be cancelled at noon", "Flood Warning updated"),
        ("Flood Warning", "Flood Watch ended, warning in effect", "Flood Warning updated"),
        ("Flood Warning", "Flood warning: the rain has ended", "Flood Warning updated"),
        ("Flood Warning", "The rain has ended", "Flood Warning updated"),
        ("Wind", "Orange wind warning for Cork from Monday", "Orange wind warning updated"),
        ("Wind", "A wind warning has been issued for Cork", "Wind warning updated"),
        ("Rain", "Yellow warning for rain", "Yellow warning (Rain) updated"),
        ("snow", "yellow warning - snowfall - in effect", "Yellow warning - snowfall updated"),
        ("Wind", "Warning", "Warning (Wind) updated"),
        ("Bushfire", "Watch out: leave now", "Bushfire alert updated"),
        ("Earthquake", "Emergency crews on their way", "Earthquake alert updated"),
        ("Evacuation Order", "", "Evacuation Order updated"),
    ],
)
def test_only_an_unambiguous_headline_sets_the_name_and_status(en_reporter, event, headline, start):
    assert (
        en_reporter(build_alert(build_info("en", event, headline), message_type="Update"))
        == f"{start} for A and B."
    )


def test_a_french_headline_can_end_an_alert(fr_reporter):
    for headline in ("avertissement de vent terminé", "Fin de l'avertissement de vent"):
        xml = build_alert(build_info("fra", "vent", headline, areas="A"), message_type="Update")
        assert fr_reporter(xml) == "Avertissement de vent terminé. Secteur : A."


@pytest.mark.parametrize(("actions", "status"), [(["EXP"], "ended"), (["CAN", "NEW"], "issued")])
def test_a_vtec_action_overrides_the_message_type(en_reporter, actions, status):
    code = "<parameter><valueName>VTEC</valueName><value>/O.{}.KLOT.FL.W.0001/</value></parameter>"
    xml = build_alert(build_info(extra_xml="".join(map(code.format, actions))))
    assert en_reporter(xml) == f"Rainfall warning {status} for A and B."


def test_an_alert_in_another_language_keeps_its_own_name(en_reporter, fr_reporter):
    german = build_info("de-DE", "Sturmböen", "Amtliche Warnung", areas="C")
    assert en_reporter(build_alert(german)) == 'Alert "Amtliche Warnung (Sturmböen)" issued for C.'
    assert " ".join(
        fr_reporter(build_alert(german, build_info(headline="rainfall warning ended"))).split()
    ) == (
        "Alerte « rainfall warning » terminée. Secteurs : A et B."
        " Alerte « Amtliche Warnung (Sturmböen) » émise. Secteur : C."
    )


def test_areas_are_separated_by_semicolons_if_a_name_has_a_conjunction(en_reporter):
    xml = build_alert(build_info(areas=["Digby", "Halifax Metro and County West"]))
    assert en_reporter(xml) == "Rainfall warning issued for Digby; Halifax Metro and County West."
