"""Grammars that the release could load lose no content of plans in the current vocabulary."""

from pathlib import Path

import pytest

from realizer import PlanError, Realizer

SAMPLES = Path(__file__).parent / "data/samples"


def test_overridden_guesses_and_forms_keep_signs_and_cents():
    realizer = Realizer(SAMPLES / "shadowing/en-GB.yaml")
    assert realizer.realize({"value": 5, "signed": True}) == "+5"
    text = realizer.realize({"value": 3.5, "currency": "USD", "digits": False})
    assert text == "three US dollars and fifty cents"


def test_expansion_ignores_a_shadowing_feature():
    realizer = Realizer(SAMPLES / "shadowing/en.yaml")
    plan = {"value": 3.5, "currency": "USD", "decimals": "hidden"}
    assert realizer.realize(plan) == "$3.50~(approx.)"


@pytest.mark.parametrize(
    ("plan", "name"),
    [
        ({"value": 5, "signed": True}, "signed"),
        ({"noun": "cat", "negate_zero": True}, "negate_zero"),
    ],
)
def test_extension_of_common_rejects_a_feature_that_it_does_not_realize(plan, name):
    with pytest.raises(PlanError, match=name):
        Realizer(SAMPLES / "shadowing/common.yaml").realize(plan)


@pytest.mark.parametrize(
    ("rule", "plan", "name"),
    [
        ("edge_order: [{order: ... closing}]", {"noun": "cat", "parentheses": True}, "parentheses"),
        (
            "around_the_noun: {parameters: [describers], do: [{order: ... article noun ...}]}",
            {"noun": "cat", "quote_head": True},
            "quote_head",
        ),
        (
            "auxiliaries: [{operator: be}]",
            {"verb": "pay", "patient": "he", "get_passive": True},
            "get_passive",
        ),
    ],
)
def test_override_rejects_a_feature_that_it_does_not_realize(rule, plan, name, tmp_path):
    grammar_path = tmp_path / "grammar.yaml"
    grammar_path.write_text(f"extends: en\noverride:\n  rules:\n    {rule}\n")
    with pytest.raises(PlanError, match=name):
        Realizer(grammar_path).realize(plan)
