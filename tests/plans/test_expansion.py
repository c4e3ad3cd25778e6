from copy import deepcopy
from decimal import Decimal

import pytest

from realizer import Realizer
from realizer.errors import GrammarError, PlanError
from realizer.plans.shape import EXPANDED

GRAMMAR = """
categories:
  np: {heads: [value], features: {value: {word: number}}, internal: {mantissa: {word: number}}}
rules: {np: [{order: value}]}
words: {number: {accepts: [number]}}
expansions:
  test: {%s}
"""


def build_clause(**features):
    return {"verb": "pay", "agent": "we", **features}


def test_every_entry_point_expands_and_the_plan_is_unchanged(en):
    plan = build_clause(patient={"value": 1234567, "notation": "compact"}, duration="PT1H")
    original, expected = deepcopy(plan), "We pay 1.2 million for one hour."
    assert en.realize(plan) == en.tree(plan).text == next(en.paraphrases(plan)) == expected
    assert en.replace_options(fast_path=False).realize(plan) == expected
    assert plan == original


@pytest.mark.parametrize(
    ("plan", "expected_path"),
    [
        (build_clause(duration="-PT1H"), ("duration",)),
        (build_clause(patient={"value": 1, "decimals": "x"}), ("patient", "decimals")),
        (build_clause(patient={"and": [1, 2], "decimals": 99}), ("patient", "decimals")),
        (build_clause(patient={"value": 1.5, "currency": "ZZZ"}), ("patient", "currency")),
        (build_clause(patient={"value": 1, "to": "x"}), ("patient", "to")),
        (build_clause(patient={"value": 1, "decimals": 1, "scale": 3}), ("patient", "scale")),
        (build_clause(time={"date": "2024", "relative_to": "x"}), ("time", "relative_to")),
        ({"noun": "box", "count": 1.0, "number": "plural"}, ("count",)),
        ({"and": [{"nuon": "a"}, "b", "c"], "max_members": 2}, ("and", 0, "nuon")),
        ({"and": [{"value": 1, "decimals": 2}], "decimals": 1}, ("and", 0, "decimals")),
        ({"value": 1, EXPANDED: 1}, ()),
    ],
)
def test_error_path_is_in_the_given_plan(en, plan, expected_path):
    for _ in range(3):
        with pytest.raises(PlanError) as error:
            en.realize(plan)
        assert error.value.path == expected_path


@pytest.mark.parametrize("language", ["en", "fr", "de"])
def test_cached_plans_never_match_a_plan_that_needs_expansion(language):
    cached, uncached = Realizer(language), Realizer(language, fast_path=False)
    verb, noun = {"en": ("pay", "box"), "fr": ("payer", "boîte"), "de": ("zahlen", "Kiste")}[
        language
    ]
    plans = [
        {
            "verb": verb,
            "agent": "Ana",
            "patient": {"value": amount, "currency": currency},
            "beneficiary": {"noun": noun, "count": count},
            "duration": duration,
        }
        for amount in (12, Decimal(12), 12.5, 12.345)
        for currency in ("EUR", "JPY")
        for count in (3, 3.0, 1.5)
        for duration in ("Easter", "PT1H", "PT2H5M")
    ]
    expected = [uncached.realize(plan) for plan in plans]
    for _ in range(6):
        assert [cached.realize(plan) for plan in plans] == expected


def test_recurring_plan_needs_no_search(monkeypatch):
    realizer = Realizer("en")
    for _ in range(60):
        realizer.realize({"and": ["Ana", "Ben", "Cy", "Di"], "max_members": 2})
    monkeypatch.delattr("realizer.runtime.engine.Engine.search_plan")
    actual = realizer.realize({"and": ["Ana", "Ben", *"CDEFG"], "max_members": 2})
    assert actual == "Ana, Ben and five others"


@pytest.mark.parametrize(
    ("declaration", "expected"),
    [
        ("category: np, when: value", "needs the key 'call'"),
        ("category: np, when: valeu, call: round_number", "Did you mean 'value'"),
        ("category: np, when: {value: big}, call: round_number", "condition"),
        ("category: np, when: {}, call: round_number", "at least one feature"),
        ("category: np, when: value, call: round_numbre", "Did you mean 'round_number'"),
        ("category: np, when: value, call: round_number, with: {lcale: x}", "lcale"),
        ("category: np, when: value, call: round_number, sets: mantisa", "Did you mean 'mantissa'"),
    ],
)
def test_invalid_declaration(grammar, declaration, expected):
    with pytest.raises(GrammarError, match=expected):
        grammar(GRAMMAR % declaration)


def test_grammar_can_override_a_filler_without_the_category_of_durations(grammar):
    categories = "[np, numeral, moment]"
    realizer = grammar(
        f"extends: en\noverride: {{fillers: {{entity: {{categories: {categories}}}}}}}"
    )
    assert realizer.realize(build_clause(patient="Ana")) == "We pay Ana."
