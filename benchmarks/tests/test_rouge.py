"""ROUGE, with the settings of the opinosis, compression and fusion benchmarks."""

import pytest

from benchmarks._rewriting import compute_rouge

pytest.importorskip("rouge_score")

TEXTS = ["Tugs freed the ferry.", "Battery life is long."]
REFERENCES = [[text] for text in TEXTS]


@pytest.mark.parametrize(
    ("kind", "stemmed"),
    [("rouge2", True), ("rouge1", False), ("rouge2", False)],
    ids=["opinosis", "compression", "fusion"],
)
def test_only_the_reference_text_gets_the_full_score(kind, stemmed):
    assert compute_rouge(kind, TEXTS, REFERENCES, stemmed) == 1
    assert compute_rouge(kind, TEXTS[::-1], REFERENCES, stemmed) == 0
    assert compute_rouge(kind, ["", ""], REFERENCES, stemmed) == 0
    assert compute_rouge(kind, [text * 2 for text in TEXTS], REFERENCES, stemmed) < 0.7
    assert compute_rouge(kind, ["Tugs freed.", "Battery life."], REFERENCES, stemmed) < 0.7


def test_rouge2_rejects_the_correct_words_in_a_wrong_order():
    assert compute_rouge("rouge2", ["ferry the freed Tugs"], REFERENCES[:1]) == 0


def test_the_score_is_the_mean_over_the_references():
    assert compute_rouge("rouge2", TEXTS[:1], [TEXTS]) == 0.5


def test_a_missing_text_is_an_error():
    with pytest.raises(ValueError, match="longer"):
        compute_rouge("rouge1", TEXTS[:1], REFERENCES)
