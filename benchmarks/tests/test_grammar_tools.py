"""The scorers of the fuzzing and mutation benchmarks."""

import pytest

from benchmarks import fuzzing, mutation
from realizer import Realizer


@pytest.mark.parametrize(("tense", "expected"), [("present", 1), ("past", 0)])
def test_rejected_plan_is_not_realizable(tense, expected):
    plan = {"verb": "go", "mood": "imperative", "tense": tense}
    assert fuzzing._measure_plans(Realizer(), [plan])["realizable"] == expected


def test_detector_flags_only_mutated_grammar(tmp_path, monkeypatch):
    monkeypatch.setattr(mutation, "PLAN_COUNT", 20)
    monkeypatch.setenv(
        "REALIZER_CACHE", str(tmp_path)
    )  # restores the value that `copy_grammars` sets
    detector = mutation.MutantDetector(Realizer("en"))
    grammar_directory = mutation.copy_grammars(str(tmp_path)) / "en"
    assert not any(detector.run_tools(grammar_directory).values())

    for path in grammar_directory.glob("*.yaml"):
        source = path.read_text(encoding="utf-8")
        path.write_text(source.replace("becomes: an}", "becomes: a}"), encoding="utf-8")
    assert detector.run_tools(grammar_directory)["test"]
