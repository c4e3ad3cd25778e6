"""The `Realizer` facade: lexicons, markup, pickling and lazy imports."""

import pickle
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from realizer import PlanError, Realizer


@pytest.fixture(scope="module")
def html_realizer():
    return Realizer(markup="html")


def test_lexicon_applies_to_one_realizer_and_survives_pickling(en):
    plan = {"noun": "blorp", "count": 2}
    extended = Realizer(lexicon={"noun": {"blorp": {"plural": "blorpen"}}})
    assert extended.realize(plan) == "two blorpen"
    assert en.realize(plan) == "two blorps"
    assert pickle.loads(pickle.dumps(extended)).realize(plan) == "two blorpen"


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("text", "an old <b>*cat*"),
        ("markdown", r"an *old* [\<b\>\*cat\*](/a%20b)"),
        ("html", 'an <em>old</em> <a href="/a%20b">&lt;b&gt;*cat*</a>'),
    ],
)
def test_markup_renders_emphasis_and_links(markup, expected):
    plan = {
        "noun": "toy",
        "definite": False,
        "describer": {"adjective": "old", "emphasis": True},
        "classifier": {"text": "<b>*cat*", "link": "/a b"},
    }
    assert Realizer(markup=markup).realize(plan) == f"{expected} toy"


@given(st.text("<>&\"'/ab;#=", min_size=1))
def test_html_markup_escapes_plan_words(en, html_realizer, word):
    plan = {"verb": "see", "agent": {"name": word, "link": word}, "patient": {"noun": word}}
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, len(attributes)))
    parser.handle_data = texts.append
    parser.feed(html_realizer.realize(plan))
    parser.close()
    assert (tags, "".join(texts)) == ([("a", 1)], en.realize(plan))


def test_javascript_link_is_rejected(html_realizer):
    with pytest.raises(PlanError, match="link"):
        html_realizer.realize({"noun": "cat", "link": " JavaScript:alert(1)"})


@pytest.mark.usefixtures("en")  # Fills the grammar cache, so the subprocess compiles nothing.
def test_realize_imports_no_heavy_dependency():
    plan = {"verb": "hand", "agent": "she", "theme": "draft", "recipient": "editor"}
    script = f"import sys, realizer; realizer.realize({plan}); print(*sys.modules)"
    module_names = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"lark", "jinja2", "babel", "num2words", "numpy", "yaml"}.isdisjoint(module_names)


@pytest.mark.parametrize(
    "plan", ['{"verb":"rain"}', "{'verb': 'rain'}", '[{"verb": "rain"}]', "---\nverb: rain\n"]
)
def test_unparsed_plan_is_an_error(en, plan):
    for realize_plan in (en.realize, en.tree):
        with pytest.raises(PlanError, match="a string of JSON or YAML"):
            realize_plan(plan)


def test_name_with_a_colon_is_a_plan(en):
    assert en.realize("Alien: Covenant") == "Alien: Covenant"
