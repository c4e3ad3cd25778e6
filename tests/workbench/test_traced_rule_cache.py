"""`explain` compiles a grammar's traced rules once, and then loads them from the disk cache."""

import pytest

from realizer import Realizer
from realizer.grammar import cache
from realizer.workbench import explain


@pytest.mark.parametrize(
    "plan",
    [
        {"verb": "sleep", "agent": "cat"},
        {"verb": "sleep", "agent": {"noun": "cat", "count": 2, "number": "singular"}},
    ],
)
def test_cached_rules_give_the_same_explanation_without_compiling(monkeypatch, plan):
    expected = explain(plan, Realizer("en")).as_dict(trace=True)
    monkeypatch.setattr(cache, "load_checked_grammar", lambda _: pytest.fail("compiled again"))
    assert expected["steps"]
    assert explain(plan, Realizer("en")).as_dict(trace=True) == expected
