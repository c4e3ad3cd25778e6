"""Descriptions, mentions and dialogue in German and Spanish. The texts are model-labelled."""

from pathlib import Path

import pytest

from realizer import Realizer
from realizer.reference import Discourse, Scene, describe, resolve
from realizer.reference.dialogue import episode

EXAMPLES = Path(__file__).parents[2] / "examples" / "reference"
ROOM = Scene.read(EXAMPLES / "room.yaml")
GRAMMARS = {name: Realizer(name) for name in ("de", "es")}


@pytest.mark.parametrize(
    ("target", "texts"),
    [
        ("chair3", ["der blaue Stuhl", "la silla azul"]),
        ("man3", ["der Mann ohne Bart", "el hombre sin barba"]),
        ("fan1", ["der Ventilator auf dem Schreibtisch", "el ventilador sobre el escritorio"]),
        ("woman1", ["die Frau, die das Kleid trägt", "la mujer que lleva el vestido"]),
        ("woman2", ["die Frau, die kein Kleid trägt", "la mujer que no lleva un vestido"]),
    ],
)
def test_description_resolves_to_its_target(target, texts):
    for grammar, text in zip(GRAMMARS.values(), texts, strict=True):
        assert grammar.realize(describe(ROOM, target, grammar)) == text
        assert resolve(ROOM, text, grammar) == [target]


def test_declined_landmark_resolves():
    entities = {
        "a": {"type": "cup", "next_to": "red"},
        "b": {"type": "cup", "next_to": "blue"},
        "red": {"type": "boy", "size": "small"},
        "blue": {"type": "boy", "size": "large"},
    }
    assert resolve({"entities": entities}, "die Tasse neben dem kleinen Jungen", "de") == ["a"]


@pytest.mark.parametrize(
    ("language", "other", "role", "is_pronoun"),
    [
        ("de", "Lampe", "object", True),
        ("de", "Buch", "subject", True),
        ("de", "Buch", "object", False),  # "ihm"
        ("de", "Buch", "possessor", False),  # "sein"
        ("es", "lámpara", "subject", False),  # the verb shows no gender
    ],
)
def test_pronoun_is_used_only_if_its_form_is_distinct(language, other, role, is_pronoun):
    target = {"de": "Hund", "es": "perro"}[language]
    scene = Scene({"language": language, "entities": {"a": {"type": target}, "b": {"type": other}}})
    discourse = Discourse(scene, GRAMMARS[language])
    discourse.mention("a")
    discourse.mention("b", "object")
    discourse.next_sentence()
    assert ("pronoun" in discourse.mention("a", role)) == is_pronoun


def test_german_name_keeps_its_own_gender():
    german = GRAMMARS["de"]
    scene = Scene({"language": "de", "entities": {"b": {"name": "Berlin", "type": "Stadt"}}})
    discourse, plan = Discourse(scene, german), {"verb": "wachsen", "agent": {"entity": "b"}}
    texts = [german.realize(discourse.refer(plan)) for _ in range(2)]
    assert texts == ["Berlin wächst.", "Es wächst."]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("de", "Neben dem Apfel befindet sich die Glühbirne."),
        ("es", "Junto a la manzana, tienes la bombilla."),
    ],
)
def test_last_step_of_an_episode(language, expected):
    plans = episode(Scene.read(EXAMPLES / "table.yaml"), "bulb1", GRAMMARS[language])
    assert list(map(GRAMMARS[language].realize, plans))[-1] == expected
