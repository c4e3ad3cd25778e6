"""Any content of a grammar file either loads or raises a `RealizerError`."""

import copy
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import Realizer, RealizerError
from realizer.common import documents
from realizer.common.plans import get_by_path, iterate_parts
from realizer.workbench import check

TUTORIAL = (Path(__file__).parents[2] / "grammars/tutorial/grammar.yaml").read_text("utf-8")
GRAMMAR = documents.load_document(TUTORIAL, "grammar.yaml").data
PLAN = {"verb": "ver", "agent": "ben", "patient": "kitap", "recipient": "sen"}
TOKENS = [*"^.<>$\"'()[]|?*\\ 0é", "...", " ", "self", "verb", "agent", "case", "first", "none"]
KEYS = """if unless then else cases use with do parameters order omit default append refuse either
not each wait afterwards optional random question examples extends override replace forms match
call left right becomes drop space class is any word list heads features paradigm entries entry
rules words types inflection spelling categories lexicon given none verb np clause"""

notation = st.lists(st.sampled_from(TOKENS), max_size=7).map("".join)
names = st.sampled_from(KEYS.split()) | notation
values = st.recursive(
    names | st.sampled_from([None, True, 0, -1, 1.5]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(names, inner, max_size=2),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def realize_with_grammar(tmp_path_factory):
    file = tmp_path_factory.mktemp("grammar") / "grammar.yaml"

    def load_check_and_realize(source):
        file.write_text(source if isinstance(source, str) else json.dumps(source), "utf-8")
        with suppress(RealizerError):
            check(file)
            return Realizer(file).realize(PLAN)

    return load_check_and_realize


def test_unmodified_grammar_realizes_plan(realize_with_grammar):
    assert (
        realize_with_grammar(GRAMMAR) == realize_with_grammar(TUTORIAL) == "ben sana kitabı verdim"
    )


@settings(max_examples=100)
@given(notation, st.sampled_from(["pattern", "path", "link"]))
def test_any_path_or_pattern_raises_only_realizer_error(realize_with_grammar, text, kind):
    constraint = {"pattern": {"order": text}, "path": {text: "any"}, "link": {"verb": f"<{text}>"}}
    grammar = copy.deepcopy(GRAMMAR)
    grammar["rules"]["clause"].append(constraint[kind])
    assert isinstance(realize_with_grammar(grammar), str | None)


@settings(max_examples=100)
@given(st.sampled_from([path for path, _ in iterate_parts(GRAMMAR)]), st.none() | names, values)
def test_any_value_at_any_path_raises_only_realizer_error(
    realize_with_grammar, path, new_key, value
):
    grammar = copy.deepcopy(GRAMMAR)
    container = get_by_path(grammar, path[:-1])
    container[new_key if new_key and isinstance(container, dict) else path[-1]] = value
    assert isinstance(realize_with_grammar(grammar), str | None)


@settings(max_examples=40)
@given(
    st.integers(0, len(TUTORIAL)), st.integers(0, 20), st.text(":-{}[],&*!#\t\n '\"a", max_size=3)
)
def test_any_typo_raises_only_realizer_error(realize_with_grammar, start, length, inserted):
    assert isinstance(
        realize_with_grammar(TUTORIAL[:start] + inserted + TUTORIAL[start + length :]), str | None
    )
