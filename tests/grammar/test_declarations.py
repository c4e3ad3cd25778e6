"""Inherited feature declarations, and fillers that use other fillers."""

import pytest

from realizer import Realizer
from realizer.errors import GrammarError, PlanError

BASE = """
extends: common
words:
  noun: {entry: {time_preposition: word}}
  verb: {entry: {subject: [stimulus, recipient], resultative: boolean}}
  pronoun: {entry: {personal: boolean, bare: boolean}}
  adverb: {entry: {kind: [place, time]}}
  name, adjective, determiner, modal, preposition, conjunction, role, mark: {}
  number, denominator, roman: {accepts: [number]}
  date: {accepts: [date, time, datetime]}
  text: {verbatim: true}
lexicon: {noun: {Hund: {}}}
rules:
  clause: [order: agent verb attribute location time]
  proper: [order: name]
  common: [{if: {case: dative}, then: {order: '"dem" noun'}, else: {order: '"der" noun'}}]
"""


@pytest.fixture
def load_grammar(tmp_path):
    def load_text(text):
        (path := tmp_path / "grammar.yaml").write_text(BASE + text, encoding="utf-8")
        return Realizer(path)

    return load_text


@pytest.mark.parametrize("role", ["agent", "attribute", "location", "time"])
def test_one_override_classifies_bare_nouns_in_every_role(load_grammar, role):
    realizer = load_grammar(
        "override: {fillers: {noun_string: {string: {head: noun, if: {listed: noun}}}}}"
    )
    assert "der Hund" in realizer.realize({"verb": "v", role: "Hund"})
    assert "der" not in realizer.realize({"verb": "v", role: "Anna"})


def test_every_noun_phrase_has_a_dative(load_grammar):
    assert load_grammar("").realize({"noun": "Hund", "case": "dative"}) == "dem Hund"


def test_added_value_reaches_subtypes(load_grammar):
    realizer = load_grammar(
        "  pronoun: [{if: {case: ablative}, then: {order: '\"ab\" pronoun'}}]\n"
        "override: {categories: {nominal: {features: {case: {values: [inherited, ablative]}}}}}"
    )
    assert realizer.realize({"pronoun": "eo", "case": "ablative"}) == "ab eo"


def test_internal_flag_removes_an_inherited_feature_from_plans(load_grammar):
    realizer = load_grammar(
        "categories: {common: {features: {case: {values: inherited, internal: true}}}}"
    )
    with pytest.raises(PlanError, match="no feature 'case'"):
        realizer.realize({"noun": "Hund", "case": "dative"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("categories: {clause: {features: {x: inherited}}}", "no values to inherit"),
        ("categories: {clause: {features: {x: {values: [a], default: b}}}}", "'b'"),
        ("categories: {clause: {features: {x: {word: noun, default: b}}}}", "have a default"),
        ("categories: {clause: {features: {x: {word: noun, preference: true}}}}", "'omit'"),
        ("override: {fillers: {noun_string: {string: {use: entity}}}}", "uses itself"),
        ("override: {fillers: {entity: {string: {use: noun_strings}}}}", "noun_string'"),
    ],
)
def test_invalid_declaration_is_reported(load_grammar, text, message):
    with pytest.raises(GrammarError, match=message):
        load_grammar(text)
