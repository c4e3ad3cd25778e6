"""Errors suggest the feature or value that a plan means, from the grammar's synonyms."""

import pytest

from realizer import GrammarError, PlanError, Realizer


def get_cause(plan, grammar="en"):
    with pytest.raises(PlanError) as caught:
        Realizer(grammar).realize(plan)
    return caught.value.cause


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        ({"noun": "dog", "adjective": "big"}, "'describer'"),
        ({"adjective": "big", "noun": "dog"}, "'describer' instead of 'adjective'"),
        ({"and": ["dog", "cat"], "adjective": "big"}, "'describer' instead of 'adjective'"),
        ({"adverb": "fast", "verb": "run"}, "'modifier' instead of 'adverb'"),
        ({"verb": "run", "negative": True}, "'polarity: negative'"),
        ({"verb": "see", "object": "cat"}, "'patient'"),
        ({"verb": "give", "indirectObject": "cat"}, "'recipient'"),
        ({"verb": "run", "when": "today"}, "'time'"),
        ({"noun": "run", "when": "today"}, "'qualifier'"),
        ({"verb": "pay", "patient": {"amount": 5, "currency": "EUR"}}, "'value'"),
        ({"noun": "dog", "amount": 5}, "'count'"),
        ({"noun": "dog", "number": "pl"}, "'plural'"),
        ({"noun": "dog", "number": 30}, "'count'"),
        ({"verb": "run", "polarity": False}, "'negative'"),
        ({"verb": "run", "tense": "Past Perfect"}, "'tense: past' with 'perfect: true'"),
        ({"verb": "run", "tnese": "past"}, "'tense'"),
    ],
)
def test_error_suggests_synonym(plan, expected):
    assert get_cause(plan).endswith(f" Did you mean {expected}?")


def test_suggested_value_depends_on_grammar():
    plan = {"verb": "aller", "tense": "ps"}
    assert get_cause(plan, "fr").endswith("'simple_past'?")
    assert get_cause(plan, "en").endswith("'past'?")


def test_synonym_that_does_not_fit_category_is_not_suggested():
    assert "Did you mean 'patient'" not in get_cause({"noun": "dog", "object": "cat"})


@pytest.mark.parametrize("section", ["features: {doer_of: agnet}", "values: {agnet: {x: y}}"])
def test_undeclared_feature_is_a_grammar_error(tmp_path, section):
    path = tmp_path / "grammar.yaml"
    path.write_text(f"extends: en\nsynonyms:\n  {section}\n")
    with pytest.raises(GrammarError, match="Did you mean 'agent'"):
        Realizer(path)
