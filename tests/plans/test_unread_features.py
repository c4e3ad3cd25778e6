"""A non-default feature of a plan that no rule reads is an error."""

from itertools import product
from pathlib import Path

import pytest

from realizer import Realizer
from realizer.errors import PlanError, RealizerError
from realizer.testing import find_uncovered_vocabulary, fuzz
from realizer.testing.trial import compute_outcome

DECLARATIONS = """
categories:
  clause:
    heads: [verb]
    features:
      verb: {word: verb}
      agent, patient: {phrase: item}
      voice: {values: [active, passive], default: active}
      tense: [present, past, future]
      urgent: boolean
      front: {path: role}
      style: {values: [plain, fancy], preference: true}
    internal: {subject: any, copy: [present, past, future]}
  np:
    heads: [noun]
    features: {noun: {word: noun}, number: [singular, plural], id: {identity: entity, local: true}}
  list:
    heads: [and]
    features: {and: {members: members}}
    internal: {members: any}
fillers: {item: {categories: [np, list]}}
words: {noun: {}, verb: {entry: {transitive: boolean}}}
lexicon: {verb: {see: {transitive: true}}, noun: {cat: {}}}
"""
PLURAL_FORM = """
inflection:
  noun: {forms: [plural: {number: plural}], paradigms: {regular: {plural: {$: s}}}}
"""
PLAN = {"verb": "see", "agent": "cat"}


@pytest.fixture
def load_grammar(tmp_path):
    def load_rules(clause="[]", np="[]", extra=""):
        rules = f"""
rules:
  clause: [own_clause, order: ... agent verb patient ...]
  np: [own_np, order: ... noun]
  list: {{order: members}}
  own_clause: {clause}
  own_np: {np}
"""
        path = tmp_path / "base.yaml"
        path.write_text(DECLARATIONS + rules + extra, encoding="utf-8")
        return Realizer(path)

    return load_rules


def assert_unread(realizer, plan, path, value):
    with pytest.raises(PlanError, match=f"reads '{path[-1]}: {value}'.*preference: true") as info:
        realizer.realize(plan)
    assert info.value.path == path


def test_only_defaults_and_preferences_can_be_ignored(load_grammar):
    realizer = load_grammar()
    ignored = {"voice": "active", "tense": "present", "urgent": False, "style": "fancy"}
    assert realizer.realize(PLAN | ignored) == "cat see"
    assert_unread(realizer, PLAN | {"urgent": True}, ("urgent",), "true")
    assert_unread(realizer, PLAN | {"front": "agent"}, ("front",), "agent")
    plural = {"noun": "cat", "number": "plural"}
    assert_unread(realizer, PLAN | {"agent": plural}, ("agent", "number"), "plural")


@pytest.mark.parametrize(
    "rule",
    [
        "{if: {voice: passive, verb.transitive: true}, then: {order: '... \"by\"'}}",
        "{if: {verb.transitive: true}, then: {if: {voice: passive}, then: {order: '... \"by\"'}}}",
        "{unless: [{voice: active}, {verb.transitive: none}], then: {order: '... \"by\"'}}",
        "{cases: [{if: {verb.transitive: none}, then: []}, "
        "{if: {voice: passive}, then: {order: '... \"by\"'}}]}",
        "{choose: v, from: {a: [{require: {verb.transitive: true}}, {voice: passive}, "
        "{order: '... \"by\"'}], b: []}}",
    ],
)
def test_feature_that_is_read_only_for_some_verbs(load_grammar, rule):
    realizer = load_grammar(rule)
    assert realizer.realize(PLAN | {"voice": "passive"}) == "cat see by"
    assert_unread(realizer, PLAN | {"verb": "sleep", "voice": "passive"}, ("voice",), "passive")


@pytest.mark.parametrize(
    "rule",
    [
        "{if: {tense: past}, then: {order: '... \"then\"'}}",
        "[{default: {tense: present}}, {copy: <tense>}, "
        "{if: {copy: past}, then: {order: '... \"then\"'}}]",
    ],
)
def test_value_that_no_rule_distinguishes(load_grammar, rule):
    realizer = load_grammar(rule)
    assert realizer.realize(PLAN | {"tense": "past"}) == "cat see then"
    assert realizer.realize(PLAN | {"tense": "present"}) == "cat see"
    assert_unread(realizer, PLAN | {"tense": "future"}, ("tense",), "future")
    assert find_uncovered_vocabulary(realizer).features["clause"]["tense"] == ["future"]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("{omit: voice}", "cat see"),
        ("{order: ... voice}", "cat see passive"),
        ("{choose: v, from: {a: {voice: active}, b: {order: '... \"by\"'}}}", "cat see by"),
        ("{if: {verb.transitive: true}, then: {default: {voice: passive}}}", "cat see"),
    ],
)
def test_other_ways_to_read_a_feature(load_grammar, rule, expected):
    assert load_grammar(rule).realize(PLAN | {"voice": "passive"}) == expected


def test_alternative_that_ignores_a_feature_is_skipped(load_grammar):
    realizer = load_grammar("{choose: v, from: {a: [], b: {order: ... voice}}}")
    assert realizer.realize(PLAN | {"voice": "passive"}) == "cat see passive"


def test_omitted_phrase_needs_no_rule(load_grammar):
    plan = PLAN | {"agent": {"noun": "cat", "number": "plural"}}
    assert load_grammar("{omit: agent}").realize(plan) == "see"


def test_form_reads_a_feature(load_grammar):
    assert load_grammar(extra=PLURAL_FORM).realize({"noun": "cat", "number": "plural"}) == "cats"


def test_shared_feature_is_read_in_any_member_or_mention(load_grammar):
    realizer = load_grammar(
        "{if: {patient.number: plural}, then: {order: '... \"all\"'}}",
        "{if: {number: plural, noun.listed: true}, then: {order: '\"many\" noun'}}",
    )
    plan = PLAN | {"agent": {"and": ["dog", "cat"], "number": "plural"}}
    assert realizer.realize(plan) == "dog many cat see"
    plan = PLAN | {"agent": {"and": ["dog", "fox"], "number": "plural"}}
    assert_unread(realizer, plan, ("agent", "number"), "plural")
    mention = {"noun": "dog", "number": "plural", "id": "a"}
    assert realizer.realize(PLAN | {"agent": mention, "patient": {"id": "a"}}) == "dog see dog all"
    assert_unread(realizer, PLAN | {"agent": mention}, ("agent", "number"), "plural")


def test_caches_agree_with_the_solver_on_reads_across_phrases(load_grammar):
    realizer = load_grammar(
        "{if: {agent.number: plural, verb.transitive: true}, then: {order: '... \"all\"'}}",
        "[{if: {^.tense: past, noun.listed: true}, then: {order: '... \"former\" ... noun'}}, "
        "{if: {number: plural, ^.voice: passive}, then: {order: '... \"many\" ... noun'}}]",
    )
    solver = realizer.replace_options(fast_path=False)
    phrases = [{"noun": n, "number": v} for n in ("cat", "dog") for v in ("singular", "plural")]
    values = product(("see", "nap"), phrases, phrases, ("present", "past"), ("active", "passive"))
    names = ("verb", "agent", "patient", "tense", "voice")
    plans = [dict(zip(names, row, strict=True)) for row in values]
    expected = [compute_outcome(solver, plan) for plan in plans]
    assert 20 < sum(outcome.startswith("error") for outcome in expected) < len(plans) - 20
    for _ in range(25):
        assert [compute_outcome(realizer, plan) for plan in plans] == expected
    assert realizer._runtime.constituent_cache.get_size() > 100


@pytest.fixture(scope="module")
def starter():
    """The released starter, which extends `common` with a few rules and no libraries."""
    return Path(__file__).parents[1] / "released/data/samples/starters/common"


@pytest.mark.parametrize(
    ("name", "value"), [("voice", "passive"), ("perfect", True), ("mood", "interrogative")]
)
def test_starter_rejects_what_it_does_not_cover(starter, name, value):
    plan = {"verb": "chase", "agent": "Ana", "patient": "cat", name: value}
    with pytest.raises(RealizerError, match=name):
        Realizer(starter).realize(plan)
    assert name in find_uncovered_vocabulary(starter).features["clause"]


def test_fuzzing_a_partial_grammar_reports_the_uncovered_vocabulary(starter):
    result = fuzz(starter, 60)
    assert result.realized > 40
    assert not result.failed
    assert "perfect" in str(result)


def test_extension_declares_inherited_features_as_preferences(load_grammar, tmp_path):
    load_grammar()
    (path := tmp_path / "extension.yaml").write_text(
        "extends: base.yaml\n"
        "override: {categories: {clause: {features: "
        "{'voice, urgent': {values: inherited, preference: true}}}}}",
        encoding="utf-8",
    )
    assert Realizer(path).realize(PLAN | {"voice": "passive", "urgent": True}) == "cat see"
