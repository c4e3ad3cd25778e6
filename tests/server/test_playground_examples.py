"""The examples, the vocabulary and the error positions that the playground receives."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from realizer import Realizer, formats
from realizer.common import packs
from realizer.common.documents import load_document
from realizer.errors import GrammarError
from realizer.templating import Template

examples = pytest.importorskip("realizer.server.playground.examples")

NAMES_WITH_EXAMPLES = [
    name
    for name in packs.list_bundled_grammars()
    if Path(packs.find_grammar(name), "resources", "playground.yaml").exists()
]
SCALARS = st.text("ab :#-\n'", max_size=30) | st.integers() | st.booleans() | st.none()
KEYS = st.sampled_from(["noun", "on", "a: b", ""])


@pytest.mark.parametrize("name", NAMES_WITH_EXAMPLES)
def test_bundled_examples_give_their_texts(name):
    realizer = Realizer(name)
    loaded, own = examples.load_examples(realizer), realizer.view.load_resource("playground")[-1]
    texts = {
        item["name"]: realizer.realize(load_document(item["plan"]).data) for item in loaded["plans"]
    }
    for item in loaded["templates"]:
        template = Template(item["template"], realizer)
        records = formats.read_text(item["data"])
        texts[item["name"]] = "\n".join(record.apply(template) for record in records)
    expected = own.data["plans"] | own.data.get("templates", {})
    assert {key: texts[key] for key in expected} == {key: expected[key]["text"] for key in expected}
    assert loaded["language"] == name
    assert loaded["plans"][0]["name"] == next(iter(expected))


def test_own_resource_precedes_the_suites_of_the_base(tmp_path):
    (tmp_path / "grammar.yaml").write_text("extends: tutorial")
    assert examples.load_examples(Realizer(tmp_path))["language"] == ""
    resource = tmp_path / "examples.yaml"
    resource.write_text("resource: playground\nlanguage: tr\nplans: {Mine: {plan: {verb: gel}}}")
    loaded = examples.load_examples(Realizer(tmp_path))
    assert [item["name"] for item in loaded["plans"]] == ["Mine", "cases and agreement"]
    assert loaded["language"] == "tr"
    resource.write_text("resource: playground\nplans:\n  Mine: {verb: gel}")
    with pytest.raises(GrammarError, match="examples.yaml:3:.*'verb' is not a valid key"):
        examples.load_examples(Realizer(tmp_path))


@given(
    st.recursive(
        SCALARS, lambda parts: st.lists(parts) | st.dictionaries(KEYS, parts), max_leaves=8
    ).filter(lambda plan: plan is not None),
    st.integers(0, 60),
)
def test_formatted_plan_round_trips(plan, width):
    assert load_document(examples.format_plan(plan, width)).data == plan


@pytest.mark.parametrize(
    ("source", "features", "line", "menus"),
    [
        ("verb: run\ntense: pst", {"tense": "past"}, 2, []),
        ("tnese: past\nverb: run\ntense: pst", {"tense": "past"}, 1, []),
        ("verb: run\nagent: cat", {"tense": "conditional"}, None, ["tense"]),
        ("verb: run\nagent: cat\ntense: past", {"tense": "conditional"}, None, ["tense"]),
        ("verb: close\npatient: door\nmodal: can", {"mood": "imperative"}, 3, ["mood"]),
    ],
)
def test_error_is_in_a_line_or_in_a_menu(client, source, features, line, menus):
    body = client.post("/playground/draft", json={"source": source, "features": features}).json()
    assert (body["line"], body["invalid_menus"]) == (line, menus)


def test_menu_resolves_a_clash_of_the_typed_plan(client):
    request = {
        "source": "{verb: arrive, agent: cat, voice: passive}",
        "features": {"voice": "active"},
    }
    assert client.post("/playground/draft", json=request).json()["text"] == "The cat arrives."
