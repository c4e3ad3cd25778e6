"""The fact check and the BLEU score of the E2E benchmark."""

import random
from pathlib import Path

import pytest

from benchmarks import _restaurants as restaurants
from realizer.planning import Pipeline

FACTS = {
    "name": "The Otter",
    "eatType": "pub",
    "food": "Thai",
    "priceRange": "less than £20",
    "customer rating": "3 out of 5",
    "area": "riverside",
    "familyFriendly": "no",
    "near": "Mill Bridge",
}
TEXT = (
    "The Otter is a pub that serves Thai food. It has a price range of less than £20 and a "
    "customer rating of 3 out of 5. It is not family friendly. It is located in the riverside "
    "area near Mill Bridge."
)


def test_the_fact_check_accepts_a_correct_text():
    assert restaurants.count_fact_errors(FACTS, TEXT) == 0


@pytest.mark.parametrize(
    ("correct", "wrong"),
    [
        ("The Otter", "The Anglers"),
        ("The Otter", "the otter"),
        ("Mill Bridge", "mill bridge"),
        ("a pub", "a restaurant"),
        ("a pub", "not a pub"),
        ("a pub", "a cheap pub"),
        ("Thai", "Greek"),
        (" that serves Thai food", ""),
        ("less than", "more than"),
        ("£20", "£200"),
        ("3 out of 5", "5 out of 3"),
        ("3 out of 5", "3 out of 50"),
        ("not family", "family"),
        ("friendly.", "friendly and has parking."),
        ("friendly.", "friendly?"),
        ("friendly.", "friendly {}."),
        ("friendly.", "friendly. It serves Thai food."),
        ("riverside area", "city centre"),
        ("It is located", "Mill Bridge is located"),
    ],
)
def test_the_fact_check_rejects_a_changed_missing_or_added_fact(correct, wrong):
    assert restaurants.count_fact_errors(FACTS, TEXT.replace(correct, wrong)) > 0


def test_an_empty_text_misses_every_fact():
    assert restaurants.count_fact_errors(FACTS, "") == len(FACTS)


def test_the_example_pipeline_misses_and_adds_no_fact():
    pipeline = Pipeline.load(Path(__file__).parents[2] / "examples/restaurants/pipeline.yaml")
    rng = random.Random(7)
    records = [restaurants.generate_record(rng) for _ in range(500)]
    assert [
        facts for facts in records if restaurants.count_fact_errors(facts, pipeline(facts))
    ] == []


def test_bleu_compares_each_text_with_its_own_references():
    pytest.importorskip("sacrebleu")
    from benchmarks.e2e import compute_bleu

    texts = ["The Otter is a cheap pub", "Saffron House serves Thai food downtown"]
    references = [["You pay little at The Otter", texts[0]], [texts[1]]]
    assert compute_bleu(texts, references) == 100
    assert compute_bleu(texts[::-1], references) == 0
    assert compute_bleu(["", ""], references) == 0
