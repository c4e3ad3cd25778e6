import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from jsonschema import Draft7Validator

from realizer import Realizer, RealizerError
from realizer.common import documents, packs
from realizer.grammar import sources
from realizer.testing import Trial, fuzz, plans, run_suites
from realizer.workbench import (
    check,
    compare,
    forms,
    grammar_schema,
    new,
    plan_schema,
    suite_schema,
)

BASE = """\
types: {marked: [dual, plural]}
categories:
  np:
    heads: [noun]
    features: {noun: {word: noun}, number: [singular, marked], big: boolean}
    internal: {case: [one, two], flag: boolean}
words: {noun: {}}
inflection:
  noun:
    forms: [plural: {number: plural, case: none, flag: none}]
    paradigms: {regular: {plural: {a$: ae}}, second: {plural: {us$: i}}}
"""


def check_rule(tmp_path, rule, extra_sections=""):
    path = tmp_path / "g.yaml"
    path.write_text(
        f"{BASE}{extra_sections}\nrules:\n  np: [{{order: ... noun ...}}, {rule}]\n  x: []\n"
    )
    return [problem.cause for problem in check(path) if "no rule uses 'x'" not in problem.cause]


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("{numbr: plural}", "Did you mean 'number'"),
        ("{number: plurl}", "Did you mean 'plural'"),
        ("nowhere", "no rule 'nowhere'"),
        ("{cases: [{else: []}, {if: {big: true}, then: []}]}", "an earlier case"),
        (
            "{cases: [{if: {number: marked}, then: []}, {if: {number: dual}, then: []}]}",
            "an earlier case",
        ),
        ("{if: {number: dual, not: {number: given}}, then: []}", "contradicts itself"),
        ("{case: one}, {if: {case: two}, then: []}", "nothing assigns"),
        ("{if: {big: true}, then: {if: {big: false}, then: []}}", "an earlier test"),
        ("{big: true}, {choose: c, from: {a: {big: false}, b: []}}", "can never hold"),
        ("{number: none}, {number: given}", "can never hold"),
        ("{order: noun ... big}, {order: ... big ... noun ...}", "contradicts the order"),
        ("{if: {big: true}, then: {order: big noun}}, {order: noun ...}", "contradicts the order"),
    ],
)
def test_check_reports_invalid_rules(tmp_path, rule, cause):
    [actual] = check_rule(tmp_path, rule)
    assert cause in actual


@pytest.mark.parametrize(
    "rule",
    [
        "{cases: [{if: {number: dual}, then: []}, {if: {number: marked}, then: []}, {else: []}]}",
        "{if: {big: none}, then: [{default: {big: true}}, {if: {big: true}, then: []}]}",
        "{number: marked}, {number: dual}",
        "{if: {big: true}, then: {order: noun big}, else: {order: big noun}}",
        "{flag: <big>}, {if: {flag: true}, then: []}",
        "{if: {big: none}, then: {wait: big, then: {if: {big: true}, then: []}}}",
    ],
)
def test_check_accepts_valid_rules(tmp_path, rule):
    assert check_rule(tmp_path, rule) == []


def test_check_finds_words_that_fit_no_paradigm(tmp_path):
    lexicon = "lexicon: {noun: {rosa: {}, rex: {}, vir: {plural: viri}, via: {paradigm: second}}}"
    assert [cause.split("'")[1] for cause in check_rule(tmp_path, "{}", lexicon)] == ["rex", "via"]


def test_check_finds_unused_parts(tmp_path):
    path = tmp_path / "g.yaml"
    unused = BASE.replace("big: boolean", "owner: {phrase: np}").replace(
        "second: {pl", "second: {p"
    )
    path.write_text(
        unused.replace(", flag: none", "") + "rules: {np: [flag: true, order: noun], x: []}"
    )
    assert [p.cause.split("'")[1] for p in check(path)] == ["owner", "flag", "pural", "x"]


@pytest.mark.parametrize("name", ["en", "tutorial"])
def test_bundled_grammars_pass_check(name):
    assert check(name) == []


@pytest.mark.parametrize("base", [None, "common", "tutorial", "first"])
def test_a_new_grammar_passes_every_tool(tmp_path, monkeypatch, base):
    monkeypatch.chdir(tmp_path)
    new("first")
    new("deep/no: 2", base)
    realizer = Realizer("deep/no: 2")
    run = run_suites(realizer)
    assert run.passed >= 4 and not run.failed
    assert check(realizer) == []
    result = fuzz(realizer, 100)
    assert result.realized > 30 and not result.failed


@pytest.mark.parametrize(
    ("features", "expected"),
    [
        ({"voice": "passive"}, "The cat is chased by Ana."),
        ({"perfect": True}, "Ana has chased the cat."),
        ({"polarity": "negative", "tense": "past"}, "Ana did not chase the cat."),
    ],
)
def test_common_starter_gets_its_syntax_from_the_libraries(tmp_path, features, expected):
    new(tmp_path / "toy", "common")
    plan = {"verb": "chase", "agent": "Ana", "patient": "cat"} | features
    assert Realizer(tmp_path / "toy").realize(plan) == expected


def test_form_named_like_an_entry_feature_of_a_base_is_reported_in_its_own_file(tmp_path):
    new(tmp_path / "toy", "common")
    words = tmp_path / "toy" / "words.yaml"
    words.write_text(words.read_text().replace("present: {", "infinitive: {"))
    assert any(
        re.search(r"toy/words.yaml:\d+:\d+: 'infinitive' is also an entry feature", str(problem))
        for problem in check(tmp_path / "toy")
    )


def test_new_overwrites_nothing(tmp_path):
    (tmp_path / "words.yaml").write_text("mine")
    with pytest.raises(RealizerError, match="not an empty directory"):
        new(tmp_path)
    with pytest.raises(RealizerError, match="not a bundled grammar"):
        new(tmp_path / "a", "nowhere")
    assert [path.name for path in tmp_path.iterdir()] == ["words.yaml"]


def test_compare_finds_a_change_that_suites_miss(tmp_path):
    for name in ("old", "new"):
        new(tmp_path / name)
    assert compare(tmp_path / "old", tmp_path / "new", random=50).changes == []
    words = tmp_path / "new" / "words.yaml"
    words.write_text(words.read_text().replace("{$: s}", "{$: z}", 1))
    assert not run_suites(tmp_path / "new").failed
    change = compare(tmp_path / "old", tmp_path / "new", random=50).changes[0]
    assert "plural" in str(change.plan) and change.old != change.new


def test_forms_combine_stages():
    assert forms("ev", "tutorial", "noun")["noun"]["plural dative"] == "evlere"
    assert set(forms("git", "tutorial")["verb"].values()) == {
        f"git{ending}{person}" for ending in ("ti", "medi") for person in ("", "m", "n")
    }


def convert_to_json(data):
    return json.loads(json.dumps(data, default=lambda v: float(v) if hasattr(v, "ln") else str(v)))


def build_validator(schema):
    Draft7Validator.check_schema(schema := json.loads(json.dumps(schema)))
    return Draft7Validator(schema)


def test_grammar_schema_accepts_bundled_grammars():
    schema = build_validator(grammar_schema())
    files = [
        file
        for name in ("en", "tutorial")
        for layer in sources.read_sources(name)
        for file in layer
    ]
    for file in files:
        schema.validate(convert_to_json(documents.load_document(file.text).data))
    for invalid in (
        {"rule": {}},
        {"rules": {"a": [{"if": {}, "than": []}]}},
        {"rules": {"a": [{"choose": "b"}]}},
        {"categories": {"a": {"features": {"b": {"wrod": "c"}}}}},
    ):
        assert not schema.is_valid(invalid)


@pytest.fixture(scope="module")
def plan_validator(en):
    return build_validator(plan_schema(en))


@settings(max_examples=100)
@given(plan=plans("en"))
def test_the_plan_schema_allows_what_the_grammar_declares(en, plan_validator, plan):
    assert Trial(en, plan).validation_error or plan_validator.is_valid(convert_to_json(plan))


@pytest.mark.parametrize(
    "plan",
    [
        {"verb": "go", "tnese": "past"},
        {"verb": "go", "tense": "passt"},
        {"verb": "go", "agent": {"noun": "cat", "tense": "past"}},
        {"verb": "go", "agent": None},
        [{"and": ["cat", {"noun": ["dog"]}]}],
    ],
)
def test_plan_schema_rejects_invalid_plans(plan_validator, plan):
    assert not plan_validator.is_valid(plan)


def test_suite_schema_validates_plans():
    schema = build_validator(suite_schema("tutorial"))
    suite = Path(packs.find_grammar("tutorial"), "tests", "suite.yaml")
    schema.validate(documents.load_document(documents.read_text(suite)).data)
    assert not schema.is_valid({"a": [{"plan": {"vreb": "gel"}, "text": "geldi"}]})


def test_resource_file_passes_schema_and_check(tmp_path):
    resource = {"resource": "glossary", "rules": 3, "terms": {"cat": ["feline"]}}
    validator = build_validator(grammar_schema())
    assert validator.is_valid(resource)
    assert not validator.is_valid({**resource, "resource": ["glossary"]})
    new(tmp_path / "starter")
    (tmp_path / "starter" / "glossary.yaml").write_text(documents.dump_yaml(resource))
    assert check(tmp_path / "starter") == []
