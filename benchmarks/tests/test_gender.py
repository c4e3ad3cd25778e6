"""The scorer and the predictor of the gender benchmark."""

import pytest

pytest.importorskip("pyrealb")
pytest.importorskip("wordfreq")

from benchmarks import gender  # noqa: E402
from realizer import Realizer  # noqa: E402


def test_refusals_and_wrong_genders_are_counted_separately():
    expected = {"chat": "m", "table": "f", "mur": "m", "élève": "x", "porte": "f"}
    actual = {"chat": "m", "table": "m", "élève": "f"}
    assert gender.score_genders(expected, actual.get) == {
        "items": 5,
        "refused": 0.4,
        "wrong_gender": 0.2,
        "misses": {"refused": ["mur", "porte"], "wrong_gender": ["table"]},
    }


@pytest.mark.parametrize(
    ("noun", "expected"),
    [("arbre", "m"), ("eau", "f"), ("vacances", "f"), ("honoraires", "m"), ("zorglub", None)],
)
def test_predictor_reads_the_gender_from_agreement(noun, expected):
    assert gender.build_predictor(Realizer("fr"))(noun) == expected
