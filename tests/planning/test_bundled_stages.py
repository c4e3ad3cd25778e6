"""The bundled stages other than aggregation."""

import re
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from realizer import RealizerError
from realizer.common import documents
from realizer.planning import (
    Aggregate,
    Argument,
    Budget,
    Lexicalize,
    Message,
    Pipeline,
    Schema,
    Select,
)

ROOM = {"noun": "room"}
QUALITY_LEXICALIZER = Lexicalize(
    en={
        "messages": {
            "claim": {"carrier": ROOM, "attribute": "$word"},
            "quality": {"carrier": ROOM, "attribute": "$word"},
        }
    }
)


def parse_yaml(text):
    return documents.load_document(text).data


def select_messages(rules, record, **options):
    return [
        message.to_mapping()
        for message in Select(parse_yaml(rules), **options).select(record, None)
    ]


def get_error_message(function, *arguments, **options):
    with pytest.raises(RealizerError) as caught:
        function(*arguments, **options)
    return str(caught.value)


@pytest.mark.parametrize(
    ("condition", "passing", "failing"),
    [
        ("x", [0, False, "a"], [None, "", "  ", float("nan")]),
        ("{x: none}", [None, ""], [0]),
        ("{x: yes}", [True, "Yes", " TRUE "], [False, "no", 1, None]),
        ("{x: 5}", [5, 5.0, "5", Decimal("5.00")], [6, "05", None]),
        ("{x: [Pub, café]}", ["pub", "CAFE\u0301"], ["bar"]),
        ("{x: {is: none}}", ["None"], [None]),
        ("{x: {not: pub}}", ["bar"], ["PUB", None]),
        ("{x: {above: 1, at_most: 2.5}}", [2, "2.5", 1.1], [1, 3, None]),
        ("{x: {below: 2030-01-02}}", [date(2030, 1, 1), "2030-01-01T23:00"], [date(2030, 1, 2)]),
        ("[{x: 1}, {x: {at_least: 9}}]", [1, 9], [5]),
        (r"{x: {match: '\d+ KM'}}", ["12  km"], ["12 km away"]),
    ],
)
def test_condition_operators(condition, passing, failing):
    for value in (*passing, *failing):
        passes = any(value is each for each in passing)
        assert (
            bool(select_messages(f"[{{message: m, if: {condition}}}]", {"x": value})) == passes
        ), value
        assert (
            bool(select_messages(f"[{{message: m, unless: {condition}}}]", {"x": value})) != passes
        ), value


def test_rule_reads_fields_list_items_and_captured_groups():
    rules = r"""
      - message: dish
        each: menu.dishes
        if: {item.size: {match: '(?P<grams>\d+) g'}}
        optional: note
        importance: $item.rank
        place: $place_name
        label: $$$item.cost for $grams
        grams: $grams
        note: $item.note
    """
    dishes = [{"size": "80 g", "rank": 2, "cost": 5}, {"size": "large"}]
    assert select_messages(rules, {"Place Name": " Otter ", "menu": {"dishes": dishes}}) == [
        {"message": "dish", "place": "Otter", "label": "$5 for 80", "grams": 80, "importance": 2}
    ]


def test_record_values_are_not_parsed_as_patterns():
    record = {"x": "$y", "y": "secret"}
    assert select_messages("[{message: m, x: $x}]", record) == [{"message": "m", "x": "$y"}]


@pytest.mark.parametrize(
    ("rules", "record", "expected"),
    [
        ("[{message: m, x: $x}]", {}, "for the message 'm', there is no value for 'x'"),
        ("[{message: m, each: xs, x: $item.x}]", {"xs": [{"x": 1}, {}]}, "xs[1]: for the"),
        ("[{message: m, if: {x: {above: 1}}}]", {"x": "n/a"}, "x: expected a number, not 'n/a'"),
        ("[{message: m, importance: $x}]", {"x": "high"}, "must be a number, not 'high'"),
        ("[{message: m, x: a $x}]", {"x": [1]}, "cannot be interpolated into a string"),
        ("[{message: m, x: $a_b}]", {"A B": 1, "aB": 2}, "could be 'A B' or 'aB'"),
        ("[{message: m}]", "words", "must have named fields"),
        ("[{if: x}]", {}, "rules[0]: 'message' is missing"),
        ("[{message: m, if: {x: {abov: 1}}}]", {}, "Did you mean 'above'?"),
        ("[{message: m, if: {x: {match: '('}}}]", {}, "not a regular expression"),
    ],
)
def test_invalid_rules_and_records_raise_errors(rules, record, expected):
    assert expected in get_error_message(select_messages, rules, record)


@pytest.mark.parametrize(
    ("record", "rejecting_policies"),
    [
        ({"name": "A", "color": "red"}, ["check", "refuse"]),
        ({"name": "A", "color": None}, []),
        ({"name": "A", "remarks": "none"}, ["refuse"]),
        ({"facts": {"name": "A"}}, ["check", "refuse"]),
    ],
)
def test_unknown_field_policies(record, rejecting_policies):
    rules = "[{message: m, if: [colour, name]}]"
    for policy in ("check", "refuse", "ignore"):
        if policy in rejecting_policies:
            assert "no rule names" in get_error_message(
                select_messages, rules, record, unknown_fields=policy
            )
        else:
            assert len(select_messages(rules, record, unknown_fields=policy)) == ("name" in record)


def build_qualities(**importances):
    return [Message("quality", {"word": word}, weight) for word, weight in importances.items()]


def test_budget_counts_words_of_the_final_text(en):
    messages = build_qualities(warm=1, dry=3, quiet=2)
    unaggregated, aggregated = (
        Pipeline([Budget(words=6), QUALITY_LEXICALIZER, *more], en) for more in ([], [Aggregate()])
    )
    assert unaggregated(messages) == "The room is dry."
    assert aggregated(messages) == "The room is dry and quiet."


def test_budget_adds_shorter_messages(en):
    pipeline = Pipeline([Budget(characters=34), QUALITY_LEXICALIZER], en)
    assert (
        pipeline(build_qualities(warm=3, comfortable=2, dry=1))
        == "The room is warm. The room is dry."
    )


def test_budget_never_drops_required_types(en):
    messages = [Message("claim", {"word": "comfortable"}, 0), *build_qualities(dry=5)]
    assert Pipeline([Budget(messages=1, keep="claim"), QUALITY_LEXICALIZER], en)(messages).endswith(
        "able."
    )
    too_small = Pipeline([Budget(characters=20, keep="claim"), QUALITY_LEXICALIZER], en)
    assert "the messages to keep do not fit in 20 characters" in get_error_message(
        too_small, messages
    )
    assert "no message fits in 2 words" in get_error_message(
        Pipeline([Budget(words=2), QUALITY_LEXICALIZER]), messages
    )


@given(st.lists(st.integers(0, 5), min_size=1, max_size=8), st.integers(4, 20))
def test_budget_respects_limit_and_importance(en, weights, limit):
    messages = build_qualities(**{f"w{index}": weight for index, weight in enumerate(weights)})
    text = Pipeline([Budget(words=limit), QUALITY_LEXICALIZER, Aggregate(max_words=8)], en)(
        messages
    )
    included = [int(index) for index in re.findall(r"w(\d)", text)]
    omitted_weights = [weight for index, weight in enumerate(weights) if index not in included]
    assert len(text.split()) <= limit and included == sorted(included)
    assert min(weights[index] for index in included) >= max(omitted_weights, default=0)


def format_sections(stage, messages):
    sections = stage.structure(messages, None)
    return [("¶" * s.new_paragraph) + " ".join(m.values["n"] for m in s.parts) for s in sections]


def test_schema_orders_groups_and_omits_empty_sections():
    rows = [("low", "mon", "1"), ("sky", "Mon", "2"), ("sky", "tue", "3"), ("uv", "mon", "4")]
    messages = [Message(kind, {"day": day, "n": n}) for kind, day, n in rows]
    schema = parse_yaml("[title, {by: day, paragraph: true, sections: [[sky, low], [...]]}]")
    assert format_sections(Schema(schema), messages) == ["¶2 1", "4", "¶3"]
    assert "lists the message type 'uv'" in get_error_message(
        format_sections, Schema([["sky", "low"]]), messages
    )
    assert "'sky' is listed twice" in get_error_message(Schema, ["sky", ["sky"]])


def render_argument(en, claim, **merits):
    messages = [Message("quality", {"word": word, "merit": n}) for word, n in merits.items()]
    return Pipeline([Argument(), QUALITY_LEXICALIZER, Aggregate()], en)(
        [*messages, Message("claim", claim)]
    )


def test_concessions_follow_supporting_evidence(en):
    assert render_argument(en, {"word": "ideal"}, dark=-1, warm=1, square=0, quiet=2, damp=-3) == (
        "The room is ideal. The room is square. The room is quiet and warm. "
        "Although the room is damp and dark, the room is ideal."
    )


def test_negative_evidence_supports_a_negative_claim(en):
    assert render_argument(en, {"word": "awful", "merit": -1}, dark=-1, warm=1) == (
        "The room is awful. The room is dark. Although the room is warm, the room is awful."
    )


@given(st.lists(st.integers(-3, 3), max_size=10))
def test_argument_uses_each_message_once(en, merits):
    text = render_argument(
        en, {"word": "ideal"}, **{f"w{i}": merit for i, merit in enumerate(merits)}
    )
    conceded = re.findall(r"w(\d)", " ".join(re.findall(r"Although (.*?), the room is", text)))
    assert sorted(map(int, re.findall(r"w(\d)", text))) == list(range(len(merits)))
    assert sorted(map(int, conceded)) == [i for i, merit in enumerate(merits) if merit < 0]


def test_argument_requires_one_claim(en):
    assert "there are 0" in get_error_message(
        Pipeline([Argument(), QUALITY_LEXICALIZER], en), build_qualities(dry=1)
    )


WORDING = """
tables:
  colours: {r: red, g: {adjective: green, modifier: very}}
messages:
  colour: {carrier: room, attribute: $code|colours}
  size:
    - {if: {area: {above: 50}}, plan: [{carrier: room, attribute: big}, {verb: echo, agent: room}]}
    - {if: {area: {above: 10}}, plan: []}
  owner: {verb: own, agent: {name: $name|upper}, theme: room, tense: $tense}
"""


@pytest.fixture
def wording_pipeline(tmp_path, en):
    (tmp_path / "en.yaml").write_text(WORDING)
    return Pipeline([Lexicalize(en=tmp_path / "en.yaml"), Aggregate(kinds=[])], en)


def test_wording_supports_tables_functions_and_cases(wording_pipeline):
    messages = """[{message: colour, code: G}, {message: size, area: 60}, {message: size, area: 20},
      {message: owner, name: ibm, tense: past}]"""
    assert wording_pipeline(parse_yaml(messages)) == (
        "The room is very green. The room is big. The room echoes. IBM owned the room."
    )


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (
            "{message: colour, code: b}",
            "en.yaml:5:3: for the message 'colour', the table 'colours'",
        ),
        (
            "{message: size, area: 5}",
            "en.yaml:7:7: for the message 'size', no case matches area 5.",
        ),
        ("{message: owner, name: x, tense: passed}", "en.yaml:9:3: in the plan for 'owner', tense"),
        ("{message: owner, name: x}", "there is no value for 'tense'"),
        ("{message: color}", "no message 'color'. Did you mean 'colour'?"),
        ("{code: b}", "whose 'message' names its type"),
    ],
)
def test_lexicalization_errors(wording_pipeline, message, expected):
    assert expected in get_error_message(wording_pipeline, parse_yaml(message))


def test_derived_grammar_inherits_the_base_wording():
    british = {"messages": {"claim": {"carrier": "flat", "attribute": "$word"}}}
    stage = Lexicalize(en=parse_yaml(WORDING), **{"en-GB": british})
    messages = parse_yaml("[{message: claim, word: cosy}, {message: colour, code: r}]")
    assert Pipeline([stage], "en-GB")(messages) == "The flat is cosy. The room is red."
    assert "no wording for the grammar 'tutorial'" in get_error_message(
        Pipeline([stage], "tutorial"), messages
    )


def test_missing_values_of_pandas_and_numpy_count_as_missing():
    pandas, numpy = pytest.importorskip("pandas"), pytest.importorskip("numpy")
    rules = [{"message": "quality", "if": "word", "word": "$word"}]
    pipeline = Pipeline([Select(rules), QUALITY_LEXICALIZER])
    assert pipeline({"word": "quiet"}) == "The room is quiet."
    values = [
        pandas.NA,
        pandas.NaT,
        numpy.float32("nan"),
        numpy.datetime64("NaT", "s"),
        Decimal("NaN"),
    ]
    assert [pipeline({"word": value}) for value in values] == [""] * len(values)
