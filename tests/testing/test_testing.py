import subprocess
import sys
from datetime import UTC
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import Realizer, RealizerError
from realizer.cli import main
from realizer.common import documents
from realizer.runtime.decision_trees import TreeEvaluator
from realizer.runtime.engine import Engine
from realizer.testing import (
    Coverage,
    Trial,
    check_properties,
    fuzz,
    plans,
    random_plans,
    run_suites,
)
from realizer.workbench import new


@pytest.fixture
def starter(tmp_path):
    new(tmp_path / "starter")
    return tmp_path / "starter"


def replace_in_file(path, old, replacement):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, replacement))


def test_coverage_excludes_undone_branches(starter):
    coverage = Coverage(starter)
    coverage.add_plan({"verb": "sleep", "agent": "cat"})
    assert [location.label for location in coverage.missed] == ["object: transitive"]
    assert coverage.ratio == 0.5


@pytest.mark.parametrize(
    ("expectation", "message"),
    [
        ("text: [x, ben sana evi verdim]", None),
        ("text: ben evi sana verdim", "ben{+ sana+} evi [-sana -]verdim"),
        ("paraphrases: [ben sana evi verdim, ben evi sana verdim]", None),
        ("paraphrases: [ben evi sana verdim, ben sana evi verdim]", "expected first"),
        ("paraphrases: ben sana evi verdim", "extra: ben evi sana verdim"),
        ("error: agent", "expected: an error with the words: agent"),
        ("property: spacing", None),
    ],
)
def test_case_expectations(tmp_path, expectation, message):
    suite = tmp_path / "suite.yaml"
    plan = "{verb: ver, agent: ben, patient: ev, recipient: sen}"
    suite.write_bytes(f"\ufeffa:\r\n- plan: {plan}\r\n  {expectation}\r\n".encode())
    result = run_suites("tutorial", [suite])
    assert message in result.failed[0].message if message else result.passed == 1


@pytest.mark.parametrize(
    ("suite", "cause"),
    [
        ("", "no cases"),
        ("a: [{plan: x}]", "suite.yaml:1:5: a case needs exactly one of"),
        ("a: [{plan: x, txet: y}]", "Did you mean 'text'"),
        ("a: [{plan: x, property: spaceing}]", "suite.yaml:1:15: .*Did you mean 'spacing'"),
    ],
)
def test_invalid_suite_is_rejected(tmp_path, suite, cause):
    (tmp_path / "suite.yaml").write_text(suite)
    with pytest.raises(RealizerError, match=cause):
        run_suites("tutorial", [tmp_path / "suite.yaml"])


def test_english_suite_coverage(en):
    assert run_suites(en).coverage.ratio >= 0.95


def test_english_has_no_violations(en):
    result = fuzz(en, 1_200)
    assert result.violations == []
    assert result.realized > 300 and result.coverage.ratio > 0.8


def test_a_seed_gives_the_same_plans_in_any_process():
    code = "import realizer.testing as t; p = t.random_plans('en');"
    code += "print([next(p) for _ in range(200)])"
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert output.stdout.strip() == repr(list(islice(random_plans("en"), 200)))
    assert next(random_plans("en", seed=1)) != next(random_plans("en"))


IGNORED_FUTURE = "{values: [present, past, future], preference: true}"


@pytest.mark.parametrize(
    ("file", "old", "replacement", "property_name"),
    [
        ("grammar.yaml", "[present, past]", IGNORED_FUTURE, "features_show"),
        ("grammar.yaml", '"the" noun', '"the" "," "," noun', "spacing"),
        ("grammar.yaml", "agent verb patient}", "agent verb}, {omit: patient}", "content_words"),
    ],
)
def test_fuzz_finds_and_shrinks_violations(starter, file, old, replacement, property_name):
    replace_in_file(starter / file, old, replacement)
    violations = fuzz(starter, 60, properties=[property_name]).violations
    assert violations and all(len(violation.plan) <= 3 for violation in violations)


def test_syncretic_forms_are_not_violations(en):
    for plan in ({"noun": "aircraft"}, {"verb": "cut", "agent": "we", "patient": "it"}):
        check_properties(en, plan)


def test_properties_detect_engine_bugs(starter, monkeypatch):
    plan, split, counter = {"verb": "sleep", "agent": "cat"}, Engine.split_plan, iter(range(99))

    def assert_violated(name, *patch):
        with monkeypatch.context() as context, pytest.raises(AssertionError, match=name):
            context.setattr(*patch)
            check_properties(starter, dict(plan), [name])

    assert_violated("fast_path", TreeEvaluator, "render_template", lambda *_: "stale")
    assert_violated("no_crash", Engine, "split_plan", lambda *_: 1 / 0)
    assert_violated("plan_unchanged", Realizer, "realize", lambda _, plan: plan.clear())
    assert_violated(
        "deterministic", Engine, "split_plan", lambda e, _: split(e, {"noun": f"n{next(counter)}"})
    )


def test_property_config_adds_patterns_and_exemptions(starter):
    replace_in_file(starter / "grammar.yaml", "[present, past]", IGNORED_FUTURE)
    (starter / "tests" / "properties.yaml").write_text(
        "shows: {tense: {unless: {verb: given}}}\nnever: {rodents: mice}"
    )
    assert {violation.property for violation in fuzz(starter, 200).violations} == {"never"}


def test_saved_failures_fail_until_they_are_fixed(starter, capsys):
    replace_in_file(starter / "grammar.yaml", "[present, past]", IGNORED_FUTURE)
    assert [main(["fuzz", str(starter), "-n", "30"]) for _ in range(2)] == [1, 1]
    assert "Saved 0 new cases" in capsys.readouterr().out
    assert {failure.case.property for failure in run_suites(starter).failed} == {"features_show"}
    replace_in_file(starter / "grammar.yaml", ", future]", "]")
    assert main(["test", str(starter)]) == 0


@settings(max_examples=50)
@given(plans("en", tense="past", voice="passive", modal=None, patient={"number": "plural"}))
def test_pins_fix_feature_values(plan):
    assert (plan["tense"], plan["voice"], plan["patient"]["number"]) == (
        "past",
        "passive",
        "plural",
    )
    assert "modal" not in plan


@settings(max_examples=30)
@given(plan=plans("en", noun=st.sampled_from(["ox", "axis"]), realizable=True))
def test_pins_may_be_strategies(en, plan):
    assert plan["noun"] in ("ox", "axis") and en.realize(plan)


def test_invalid_pins_raise_eagerly():
    with pytest.raises(RealizerError, match="Did you mean 'tense'"):
        plans("en", tnese="past")
    with pytest.raises(RealizerError, match="Did you mean 'past'"):
        random_plans("en", {"tense": "passt"})


def test_a_failing_plan_is_shrunk_and_printed_as_yaml(en):
    @settings(max_examples=500)
    @given(plans(en, category="clause"))
    def check_never_negative(plan):
        assert plan.get("polarity") != "negative" or Trial(en, plan).error

    with pytest.raises(AssertionError) as caught:
        check_never_negative()
    [note] = [line for line in caught.value.__notes__ if line.startswith("plan: ")]
    plan = documents.load_document(note).data["plan"]
    assert plan["polarity"] == "negative" and len(plan) <= 3


SCALARS = (
    st.text(max_size=8)
    | st.sampled_from(["no", "Null", "1.5", "2024-03-05", "a: b", "a #b", "~", "<<", "-", "010"])
    | st.integers()
    | st.booleans()
    | st.decimals(allow_nan=False, allow_infinity=False, places=2)
    | st.dates()
    | st.datetimes(timezones=st.just(UTC) | st.none())
)


@given(st.dictionaries(st.sampled_from(["on", "noun"]), SCALARS | st.lists(SCALARS, max_size=2)))
def test_yaml_round_trip(plan):
    assert documents.load_document(documents.dump_yaml(plan, one_line=True)).data == plan


def test_pytest_plugin_collects_cases(starter):
    replace_in_file(starter / "tests" / "suite.yaml", "the cat slept", "the cat sleeped")
    (starter.parent / "grammar.yaml").write_text("another: tool")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest"]
    output = subprocess.run(command, cwd=starter.parent, capture_output=True, text=True).stdout
    assert "the cat [-sleeped-]{+slept+}" in output
    assert "1 failed, 5 passed" in output


def test_pytest_plugin_imports_no_tools_without_a_grammar(tmp_path):
    (tmp_path / "other.yaml").write_text("a: b")
    (tmp_path / "test_imports.py").write_text(
        "import sys\n"
        "def test_imports():\n"
        "    assert 'realizer.testing.plugin' in sys.modules\n"
        "    assert 'realizer.testing.inspection' not in sys.modules\n"
    )
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "1 passed" in output
