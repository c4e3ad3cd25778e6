"""The shape cache gives the same texts and errors as the solver."""

import copy
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import Realizer, RealizerError
from realizer.testing.suites import read_suite

SUITE_DIRECTORY = Path(__file__).parents[2] / "grammars/en/tests"
PLANS = [
    case.plan
    for name in ("core", "clauses", "phrases")
    for case in read_suite(SUITE_DIRECTORY / f"{name}.yaml")
]
REPLACEMENT_VALUES = [
    *("hour", "unit", "she", "I", "Ana", "eBay", "sheep", "milk", "be", "pick up", "D.C.", "today"),
    *("good", "want", "on", "", " ", "¶", "a", "'s", 1, 1.0, True, 8, -1, Decimal("2.50"), None),
]


def get_text_or_error(realizer, plan):
    try:
        return realizer.realize(plan)
    except RealizerError as error:
        return type(error), str(error)


def mutate_leaves(plan, draw):
    if isinstance(plan, dict):
        return {name: mutate_leaves(value, draw) for name, value in plan.items()}
    if isinstance(plan, list):
        return [mutate_leaves(member, draw) for member in plan]
    return draw(st.sampled_from([plan] * 60 + REPLACEMENT_VALUES))


@pytest.fixture(scope="module")
def uncached_realizer():
    return Realizer(fast_path=False)


@settings(max_examples=150)
@given(st.sampled_from(PLANS), st.data())
def test_cache_matches_solver_and_does_not_modify_plans(en, uncached_realizer, base_plan, data):
    plans = [base_plan, base_plan, *(mutate_leaves(base_plan, data.draw) for _ in range(5))]
    original_plans = copy.deepcopy(plans)
    expected = [get_text_or_error(uncached_realizer, plan) for plan in plans]
    assert [get_text_or_error(en, plan) for plan in plans * 2] == expected * 2
    assert plans == original_plans
