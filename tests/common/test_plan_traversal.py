"""Traversal of plans as plain data."""

import copy

from hypothesis import given
from hypothesis import strategies as st

from realizer.common.plans import (
    MISSING,
    get_by_path,
    iterate_parts,
    iterate_phrases,
    replace_by_path,
)

PLANS = st.recursive(
    st.integers(),
    lambda children: st.lists(children) | st.dictionaries(st.sampled_from("abc"), children),
    max_leaves=8,
)


@given(PLANS)
def test_each_part_can_be_read_and_replaced_without_mutation(plan):
    original = copy.deepcopy(plan)
    for path, value in iterate_parts(plan):
        assert get_by_path(plan, path) is value
        assert get_by_path(replace_by_path(plan, path, "new"), path) == "new"
    assert plan == original


def test_missing_deletes_an_entry_and_marks_an_absent_path():
    plan = {"and": ["a", "b"], "noun": "c"}
    assert replace_by_path(plan, ("and", 0), MISSING) == {"and": ["b"], "noun": "c"}
    assert get_by_path(plan, ("and", 2)) is get_by_path(plan, ("noun", "x")) is MISSING


def test_iterate_phrases_yields_every_mapping():
    plan = {"and": [{"noun": "a"}, "b"]}
    assert list(iterate_phrases(plan)) == [plan, {"noun": "a"}]
