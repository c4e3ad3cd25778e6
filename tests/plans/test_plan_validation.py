"""Invalid plans, and the limits on a plan's size."""

import pytest

from realizer import LimitError, PlanError


@pytest.mark.parametrize(
    ("plan", "message_pattern"),
    [
        ({"verb": "go", "agent": {"noun": "dog", "nubmer": "plural"}}, "agent.nubmer: .*'number'"),
        ({"verb": "go", "agent": "I", "tense": "passt"}, "tense: .*'past'"),
        ({"verb": "go", "agent": None}, "agent: "),
        ({"noun": "dog", "count": None}, "count: "),
        ({"noun": "dog", "count": "many"}, "count.*number"),
        ({"noun": "dog", "count": float("nan")}, "count: "),
        ({"noun": " "}, "noun: .*empty"),
        ({"noun": ["dog"]}, "noun: "),
        ({"noun": b"dog"}, "noun: .*bytes"),
        ({"and": []}, "and: .*empty"),
        (
            {"tense": "past", "and": [{"verb": "go", "agent": "I", "tense": "future"}]},
            "contradicts",
        ),
        ({1: "dog"}, "string"),
    ],
)
def test_invalid_plan_reports_path_and_cause(en, plan, message_pattern):
    with pytest.raises(PlanError, match=message_pattern):
        en.realize(plan)


def build_nested_plan(depth):
    plan = {"noun": "dog"}
    for _ in range(depth):
        plan = {"noun": "dog", "qualifier": plan}
    return plan


def test_nesting_depth_is_limited(en):
    assert en.realize(build_nested_plan(200)).count("dog") == 201
    with pytest.raises(LimitError):
        en.realize(build_nested_plan(5000))


def test_cyclic_plan_is_rejected(en):
    plan = {"noun": "dog"}
    plan["qualifier"] = plan
    with pytest.raises(LimitError):
        en.realize(plan)


def test_exponentially_expanding_plan_is_rejected(en):
    plan = "dog"
    for _ in range(40):
        plan = {"and": [plan, plan]}
    with pytest.raises(LimitError):
        en.realize(plan)


def test_list_of_10_000_members_is_realized(en):
    assert en.realize({"and": [f"N{n}" for n in range(10_000)]}).endswith("N9998 and N9999")
