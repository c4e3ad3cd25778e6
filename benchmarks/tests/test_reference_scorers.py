"""The GREC and TUNA scorers reject known wrong outputs."""

import pytest

from benchmarks import grec, tuna
from realizer import Realizer
from realizer.reference.scenes import Property, PropertySet

TRIAL = {
    "entities": {
        "a": {"type": "chair", "colour": "red", "size": "large"},
        "b": {"type": "chair", "colour": "blue", "size": "large"},
    },
    "target": "a",
    "location_allowed": False,
    "properties": {"type": "chair", "colour": "red"},
}


def test_grec_rejects_wrong_forms():
    expected = ["name", "pronoun", "common", "empty"]
    assert grec.compute_accuracy(["short_name", "pronoun", "description", "empty"], expected) == 1
    assert grec.compute_accuracy(["pronoun", "name", "name", "pronoun"], expected) == 0


def test_grec_rejects_a_missing_mention():
    with pytest.raises(ValueError, match="longer"):
        grec.compute_accuracy(["name"], ["name", "pronoun"])


def test_grec_does_not_show_the_answers_to_generation():
    mention = {"role": "np-subj", "kind": "city", "form": "common", "text": "The city"}
    article = {"title": "Oslo", "paragraphs": [[mention, "is old.", mention, "is big."]]}
    assert grec.choose_forms(article, None, Realizer()) == ["name", "pronoun"]


@pytest.mark.parametrize(
    ("properties", "expected"),
    [
        ({"type": "chair", "colour": "red"}, 1),
        ({"type": "chair", "size": "large"}, 0.5),
        ({"type": "chair", "colour": "blue"}, 0.5),
        ({"size": "large"}, 0),
    ],
)
def test_tuna_rejects_wrong_attributes_and_values(properties, expected):
    description = (PropertySet(tuple(Property(*pair) for pair in properties.items())),)
    assert tuna.compute_dice(TRIAL, description) == expected
