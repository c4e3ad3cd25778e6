"""The YAML writer."""

from collections import OrderedDict
from datetime import UTC, datetime, time, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from realizer.common.documents import dump_yaml, load_document

TIMEZONES = st.sampled_from([None, UTC, timezone(-timedelta(hours=3, minutes=30))])
AMBIGUOUS_STRINGS = [
    "no",
    "Null",
    "1.5",
    "1e3",
    "2024-03-05",
    "a: b",
    "a #b",
    "~",
    "<<",
    "-",
    "010",
]
SCALARS = (
    st.text(max_size=8)
    | st.text(" \n\r\t\x85\u2028\ufeff'\",:a", max_size=4)
    | st.sampled_from([*AMBIGUOUS_STRINGS, "long text " * 40, None, True, False])
    | st.integers()
    | st.decimals(allow_nan=False, allow_infinity=False, places=2)
    | st.dates()
    | st.datetimes(timezones=TIMEZONES)
)
KEYS = st.sampled_from(["on", "noun", "1", "a b", ""])
PLANS = st.recursive(
    SCALARS, lambda children: st.lists(children) | st.dictionaries(KEYS, children), max_leaves=6
)


@settings(max_examples=300)
@given(PLANS)
def test_one_line_yaml_round_trips(plan):
    text = dump_yaml(plan, one_line=True)
    assert len(text.splitlines()) == 1
    assert load_document(text).data == plan


@settings(max_examples=300)
@given(PLANS)
def test_block_yaml_round_trips(plan):
    assert load_document(dump_yaml([plan])).data == [plan]


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ({"time": datetime(2024, 3, 5, 9, 30)}, "{time: 2024-03-05T09:30:00}"),
        (time(9, 30), '"09:30:00"'),
        (OrderedDict(noun=(Markup("ice cream"), "no")), '{noun: [ice cream, "no"]}'),
    ],
)
def test_one_line_yaml_has_no_tags(value, expected):
    assert dump_yaml(value, one_line=True) == expected
