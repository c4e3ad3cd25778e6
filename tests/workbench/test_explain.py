import json
from xml.dom import minidom

import pytest
from hypothesis import given, settings

from realizer import RealizerError
from realizer.cli import main
from realizer.testing import Trial, plans
from realizer.workbench import explain

VOICES = """\
categories:
  clause:
    heads: [verb]
    features:
      verb: {word: verb}
      agent, patient, extra: {phrase: np}
      voice: [active, passive]
      number: [singular, plural]
    internal: {subject: any}
  np:
    heads: [noun]
    features: {noun: {word: noun}, number: [singular, plural]}
words:
  noun: {entry: {number: [plural]}}
  verb: {}
lexicon: {noun: {jeans: {number: plural}}}
rules:
  clause:
    - choose: voice
      question: Who is the subject?
      from:
        active:
          - {voice: active, subject: <agent>}
          - order: subject verb patient
          - number: <subject.number>
        passive:
          - {voice: passive, subject: <patient>}
          - order: subject verb "by" agent
  np:
    - {if: {noun.number: given}, then: {number: <noun.number>}}
    - order: noun
"""
CLASHING = {
    "verb": "see",
    "voice": "active",
    "number": "singular",
    "agent": {"noun": "cat", "number": "plural"},
    "patient": "dog",
}


@pytest.fixture
def voice_grammar(grammar):
    return grammar(VOICES)


def list_sources(value):
    return [(source.kind, source.text) for source in value.sources]


def test_choices_exclude_undone_steps(voice_grammar):
    result = explain(
        {"verb": "see", "agent": "a", "patient": "b", "voice": "passive"}, voice_grammar
    )
    assert result.text == result.tree.text == "b see by a"
    [choice] = result.choices
    assert (choice.question, choice.text) == ("Who is the subject?", "voice: passive")
    assert (choice.rule, choice.position.line) == ("clause", 26)
    assert [step.kind for step in result.steps[:3]] == ["choice", "failure", "retry"]


def test_clash_is_the_furthest_failure(voice_grammar):
    result = explain(CLASHING, voice_grammar)
    assert "'voice' is active" in result.steps[-1].text
    assert "'number' is singular" in str(result.error)
    assert result.clash.step.position.line == 25
    actual, expected = result.clash.values
    assert (actual.value, list_sources(actual)) == ("singular", [("plan", "number")])
    assert expected.value == "plural"
    assert list_sources(expected) == [
        ("rule", "number: <subject.number>"),
        ("plan", "agent.number"),
    ]
    assert list(result.causes) == [("voice",), ("number",), ("agent", "number")]
    assert "patient" not in result.smallest


def test_provenance_crosses_agreement_and_lexicon(voice_grammar):
    result = explain({**CLASHING, "agent": "jeans"}, voice_grammar)
    actual, expected = result.clash.values
    assert list_sources(actual) == [("rule", "number: <subject.number>"), ("plan", "number")]
    assert [kind for kind, _ in list_sources(expected)] == ["rule", "lexicon"]
    assert result.causes[("agent",)] == "jeans"


def test_lost_content_shows_the_patterns(voice_grammar):
    result = explain({"verb": "see", "agent": "a", "patient": "b", "extra": "c"}, voice_grammar)
    assert list_sources(result.clash.values[1]) == [("rule", "order: subject verb patient")]
    assert result.causes == {("extra",): "c"}


def test_causes_keep_their_list_index(en):
    members = ["cat"] * 300
    members[200] = {"noun": "dog", "count": 3, "number": "singular", "describer": "big"}
    result = explain({"verb": "see", "agent": "I", "patient": {"and": members}}, en)
    assert list(result.causes) == [("patient", "and", 200, name) for name in ("count", "number")]


@pytest.mark.parametrize("plan", [None, [], {"verb": object()}, {1: 2}, {"verb": "a", "tnese": 1}])
def test_invalid_plan_has_no_clash(en, plan):
    result = explain(plan, en)
    assert result.error and not result.clash
    assert json.loads(json.dumps(result.as_dict()))["error"] == str(result.error)


def test_cyclic_plan_is_reported(en):
    plan = {"noun": "cat"}
    plan["possessor"] = plan
    assert "contains itself" in explain(plan, en).format_report()


def test_filter_by_rule_and_constituent(en):
    result = explain({"verb": "see", "agent": {"noun": "cat", "possessor": "Ana"}}, en)
    assert {step.rule for step in result.only(rule="possessor").steps} == {"possessor"}
    by_role, by_path = (result.only(constituent=name).steps for name in ("subject", "agent"))
    assert by_role == by_path
    assert {step.constituent.path for step in by_role} == {"agent", "agent.possessor"}
    with pytest.raises(RealizerError, match="Did you mean 'possessor'"):
        result.only(rule="posessor")
    with pytest.raises(RealizerError, match="Did you mean 'subject'"):
        result.only(constituent="subjet")


def test_svg_and_html_escape_words(en):
    word = '<script>alert("&")</script>'
    result = explain({"verb": "see", "agent": {"text": word}}, en)
    svg = minidom.parseString(result.tree._repr_svg_())
    assert word in [n.firstChild.data for n in svg.getElementsByTagName("text") if n.firstChild]
    assert "<script>" not in result._repr_html_()


@settings(max_examples=150)
@given(plan=plans("en"))
def test_any_plan_is_explained_as_it_is_realized(en, plan):
    result, trial = explain(plan, en), Trial(en, plan)
    assert result.text == trial.text
    assert json.dumps(result.as_dict(trace=True)) and result.format_report(trace=True)
    if result.error:
        assert Trial(en, result.smallest).error.cause == trial.error.cause


def test_command_continues_after_an_invalid_plan(tmp_path, capsys):
    file = tmp_path / "plans.yaml"
    file.write_text("- {noun: a, noun: b}\n- {verb: gel}\n- {verb: gel, agent: ev}\n")
    arguments = ["explain", str(file), "-g", "tutorial", "--json", "--svg", f"{tmp_path}/t.svg"]
    assert main(arguments) == 1
    unreadable, rejected, realized = map(json.loads, capsys.readouterr().out.splitlines())
    assert "already on line" in unreadable["error"]
    assert rejected["clash"]["values"][0]["feature"] == "agent"
    assert realized["tree"]["children"][-1]["text"] == "geldi"
    assert (tmp_path / "t-3.svg").exists()
