"""The two text comparisons of the SURGE benchmark."""

import json

import pytest

from benchmarks import surge

SOURCE = """((cat clause) (process ((type material) (lex "bark")))
             (partic ((agent ((cat common) (lex "dog"))))))"""


@pytest.mark.parametrize(
    ("source", "expected_texts", "normalized_score", "verbatim_score"),
    [
        (SOURCE, ["A hound barks.", "The dog barks."], 1, 1),
        (SOURCE, ["The Dog barks."], 1, 0),
        (SOURCE, ["The dog barks ."], 1, 0),
        (SOURCE, ["The dogs bark."], 0, 0),
        (SOURCE, ["The dog barks?"], 0, 0),
        (SOURCE, [surge.FAILURE_MARKER], 0, 0),
        ("((cat clause) (tense never))", ["The dog barks."], 0, 0),
        ("((cat clause) (tense never))", [surge.FAILURE_MARKER], 1, 1),
    ],
)
def test_only_an_expected_text_scores(
    tmp_path, source, expected_texts, normalized_score, verbatim_score
):
    (tmp_path / "surge").mkdir()
    case = {"name": "t1", "input": source, "expected": expected_texts}
    (tmp_path / "surge" / "eval.jsonl").write_text(json.dumps(case), encoding="utf-8")
    metrics = surge.run(tmp_path)
    assert (metrics["exact"], metrics["verbatim"]) == (normalized_score, verbatim_score)
