"""The example pack, loaded by its path. `.ci/run` also tests it as an installed package."""

from pathlib import Path

import pytest

from realizer import Realizer
from realizer.testing import find_uncovered_vocabulary, fuzz, run_suites
from realizer.workbench import check

GRAMMAR_DIRECTORY = Path(__file__).parents[2] / "examples/italian/realizer_it/it"


@pytest.fixture(scope="module")
def italian():
    return Realizer(GRAMMAR_DIRECTORY)


def test_suite_passes(italian):
    run = run_suites(italian)
    assert run.passed > 100 and not run.failed


def test_check_and_fuzz_find_no_problem(italian):
    assert check(italian) == []
    result = fuzz(italian, 100)
    assert result.realized > 40 and not result.failed


def test_refused_categories_and_features_are_listed_as_uncovered(italian):
    uncovered = find_uncovered_vocabulary(italian)
    assert "moment" in uncovered.categories
    assert not uncovered.is_covered("common", "ordinal")
    assert uncovered.is_covered("common", "count")


def test_grammar_is_under_250_lines_of_100_columns():
    paths = [path for path in GRAMMAR_DIRECTORY.rglob("*.yaml") if path.parent.name != "tests"]
    lines = [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    assert len(lines) < 250
    assert max(map(len, lines)) <= 100
