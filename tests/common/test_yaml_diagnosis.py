"""A YAML syntax error is reported on the line that causes it, with its correction."""

import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from realizer import RealizerError, formats
from realizer.cli import main
from realizer.common.documents import load_document
from realizer.errors import FormatError

CASES = [
    ("verb run\nagent: dog\n", 1, "colon is missing after 'verb'"),
    ("verb: run\nagent dog\ntense: past\n", 2, "colon is missing after 'agent'"),
    ("verb: run\nagent\n  noun: dog\n", 2, "colon is missing after 'agent'"),
    ("verb: run\nagent {noun: dog, count: 2}\n", 2, "colon is missing after 'agent'"),
    ("{verb: run,\n agent {noun: dog}}\n", 2, "colon is missing after 'agent'"),
    ("core cases\n  - {plan: dog}\nother: []\n", 1, "colon is missing after 'core cases'"),
    ("verb: run\nagent = dog\ntense: past\n", 2, "not '='"),
    ("verb:run\nagent: dog\n", 1, "space is missing after 'verb:'"),
    ("verb: run\nagent:dog\n\n# note\ntense: past\n", 2, "space is missing after 'agent:'"),
    ("verb: run\nagent:dog\ntense:past\n", 2, "space is missing after 'agent:'"),
    ("verb:run\nagent:dog\n", 1, "space is missing after 'verb:'"),
    ("verb: run\nagent:\n  noun:dog\n", 3, "space is missing after 'noun:'"),
    ("and:\n  -noun: dog\n    count: 2\n  - cat\n", 2, "space is missing after the dash"),
    ("verb: run\nagent: {noun: dog\ntense: past\n", 2, "Add the missing }"),
    ("agent: {and: [Ana, Ben}\nverb: run\n", 1, "Add the missing ]"),
    ("agent: {and: [Ana, Ben\nverb: run\n", 1, "Add the missing ]}"),
    ("agent: {noun: dog,\n  count: 2\nverb: run\n", 2, "Add the missing }"),
    ("a: {\n  b: [c,\n" + "  d: [e],\n" * 20 + "}\n", 2, "Add the missing ]"),
    ("agent: {noun: dog]\nverb: run\n", 1, "Write }"),
    ("agent: {noun: dog}}\nverb: run\n", 1, "closes nothing"),
    ("agent: noun: dog}\nverb: run\n", 1, "closes nothing"),
    ('verb: say\nagent: "Ana\ntense: past\n', 2, 'Add " after the text'),
    ("a: 'Ana\n" + "b: c\n" * 30 + "d: 'Ben'\n", 1, "Add ' after the text"),
    ('agent: {name: "Ana}\nverb: run\n', 1, 'Add " after the text'),
    ('agent: {name: "Ana, title: "Dr."}\nverb: run\n', 1, "quote"),
    ("agent:\n\tnoun: dog\n\tcount: 2\n", 2, "tab"),
    ("verb: run\n\ttense: past\n", 2, "tab"),
    ("verb: run\n  tense: past\n", 2, "Remove the indentation"),
    (" verb: run\ntense: past\n", 1, "Remove the indentation"),
    ("agent:\n   noun: dog\n  count: 2\n", 2, "Indent it by 2"),
    ("agent:\nnoun: dog\n  count: 2\n", 2, "Indent it by 2"),
    ("agent:\n    noun: dog\n   count: 2\n", 3, "Indent it by 4"),
    ("verb: run\ntext: Note: it rains\n", 2, 'Write "Note: it rains"'),
    ("verb: run\nagent: {text: Note: it rains}\n", 2, 'Write "Note: it rains"'),
    ("agent: {id: a, text: Note: it rains}\n", 1, 'Write "Note: it rains"'),
    ("doc: >\n  Text.\nwords:\n  the: {doc: Note: it rains}\n", 4, "needs quotes"),
    ("- {verb: run}\n  - {verb: rain}\n", 2, "Remove the indentation"),
    ("verb: run\nagent: noun: dog\n", 2, "enclose it in { and }"),
    ("agent: {name: Room #5}\nverb: run\n", 1, "starts a comment"),
    ("verb: run\nagent: @ana\n", 2, 'Write "@ana"'),
    ("verb: run\nagent: 'Ana's dog'\n", 2, "other kind of quotes"),
    ('verb: run\nagent: "C:\\dogs"\n', 2, "single quotes"),
    ("agent: {noun: dog count: 2}\n", 1, "comma is missing before 'count'"),
    ('{\n  "verb": "run"\n  "agent": "dog"\n}\n', 2, "comma is missing"),
    ("```yaml\nverb: run\n```\n", 1, "Delete this line"),
    ("verb:\xa0run\nagent: dog\n", 1, "U+00A0"),
    ("verb: run\nagent: d\x07og\n", 2, "U+0007"),
]


def get_plan_error(source):
    return next((record.error for record in formats.read_text(source) if record.error), None)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("source", "line", "advice"), CASES)
def test_error_has_the_line_and_the_correction(source, line, advice, newline):
    source = source.replace("\n", newline)
    with pytest.raises(FormatError) as raised:
        load_document(source)
    for error in (raised.value, get_plan_error(source)):
        assert error.position.line == line and advice in error.cause, str(error)


@pytest.mark.parametrize(
    ("entry", "advice"),
    [
        ("agent: {noun: dog, count:2}", "A space is missing after 'count:'."),
        ("agent:{noun: dog}", "A space is missing after 'agent:'."),
        ("agent: {noun: dog, count 2}", "A colon is missing after 'count'."),
        ("agent: {noun dog}", "A colon is missing after 'noun'."),
        ("agent {noun: dog}", "A colon is missing after 'agent'."),
    ],
)
def test_entry_that_is_read_as_one_key(en, entry, advice):
    with pytest.raises(RealizerError, match=re.escape(advice)) as raised:
        next(formats.read_text(f"verb: run\n{entry}\ntense: past\n")).apply(en.realize)
    assert raised.value.position.line == 2


@pytest.mark.parametrize(
    "value", ["https://example.org", "mailto:ana@example.org", "12:30", "C:\\dogs", "'noun:dog'"]
)
def test_text_with_a_colon_is_valid_on_its_own_line(value):
    assert load_document(f"text:\n  {value}\n").data == {"text": value.strip("'")}


@pytest.mark.parametrize(
    ("name", "source", "command"),
    [
        ("plans.yaml", "- verb: rain\n- verb: run\n  agent {noun: dog, count: 2}\n", "say"),
        ("grammar.yaml", "extends: tutorial\nlexicon:\n  noun: {ev: {}\nrules: {}\n", "check"),
        ("suite.yaml", "core:\n  - plan: dog\n    text: 'the dog\nother: []\n", "test"),
        ("pipeline.yaml", "grammar: en\nstages:\n\t- aggregate\n", "run"),
    ],
)
def test_command_reports_the_line(tmp_path, capsys, name, source, command):
    (path := tmp_path / name).write_text(source)
    assert main([command, str(path)]) != 0
    assert re.search(rf"{name}:3:\d+: this is not valid YAML", "".join(capsys.readouterr()))


def test_error_in_a_large_file():
    lines = [f"  word{index}: {{plural: words{index}}}" for index in range(10_000)]
    lines[7_000] = lines[7_000].removesuffix("}")
    with pytest.raises(FormatError, match=r":7002:\d+: .*Add the missing }"):
        load_document("\n".join(["noun:", *lines]))


KEYS = st.sampled_from(["verb", "agent", "noun", "count", "tense", "describer", "time", "and"])
VALUES = st.sampled_from(
    ["dog", "ice cream", "2", "été", "12:30", '"Note: it rains"', "'Room #5'", "[old, gray]"]
    + ["{noun: dog, count: 2}", '{and: [Ana, {name: "Ben, Jr."}]}', "dog  # a comment"]
)
PLANS = st.recursive(
    st.dictionaries(KEYS, VALUES, min_size=2, max_size=4),
    lambda plans: st.dictionaries(
        KEYS, VALUES | plans | st.lists(plans, min_size=1, max_size=2), min_size=2, max_size=4
    ),
    max_leaves=4,
)
# A pattern in a line, its replacement, and a part of the expected message.
CORRUPTIONS = [
    (r"(?<=[a-z]):(?= |$)", "", "colon is missing"),
    (r"^([ -]*\w+): ", r"\1:", "space is missing"),
    (r"\}$", "", "Add the missing }"),
    (r"\](?=\}?$)", "", "Add the missing ]"),
    (r"""["']$""", "", "is not closed"),
    (r"^  ", "\t", "tab"),
    (r"^(?= *\w)", " ", "indent"),
    (r"^ (?= *\w)", "", "indent"),
    (r": (dog|ice cream)$", r": Note: \1", "needs quotes"),
    (r"noun: dog,", "noun: dog #1,", "starts a comment"),
    (r"dog, count", "dog count", "comma is missing"),
]


def format_lines(plan):
    for key, value in plan.items():
        yield f"{key}: {value}" if isinstance(value, str) else f"{key}:"
        if isinstance(value, dict):
            yield from (f"  {line}" for line in format_lines(value))
        for member in value if isinstance(value, list) else ():
            first, *others = format_lines(member)
            yield from (f"  - {first}", *(f"    {line}" for line in others))


@settings(max_examples=300)
@given(PLANS, st.sampled_from(CORRUPTIONS), st.data())
def test_corrupted_line_is_reported(plan, corruption, data):
    pattern, replacement, advice = corruption
    lines = list(format_lines(plan))
    indexes = [index for index, line in enumerate(lines) if re.search(pattern, line)]
    assume(indexes)
    index = data.draw(st.sampled_from(indexes))
    lines[index] = re.sub(pattern, replacement, lines[index], count=1)
    error = get_plan_error("\n".join(lines) + "\n")
    assume(error)  # Some edits give other valid YAML.
    assert error.position.line == index + 1 and advice in error.cause, (str(error), lines)
