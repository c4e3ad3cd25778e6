"""Values in Markdown stay text, according to a CommonMark parser."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from realizer import Realizer
from realizer.templating import Template, TemplateError

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
FRAGMENTS = [*"\\`*_[]()<>&#|~!-+=.:;\"' \t\n\r\xa0aé1@", "12", "    ", "1. ", "amp", "&#35;"]
FRAGMENTS += ["---", "```", "<b>", "http://a.b", "\n\n", "- ", "# "]
VALUES = st.lists(st.sampled_from(FRAGMENTS), min_size=1, max_size=6).map("".join)
PLACEHOLDER = "Qq"
LAYOUTS = [
    "@",
    "@.",
    "@) a",
    "@ a",
    "@@",
    "1@",
    "#@",
    "@. a",
    "a @; b",
    "a\n@\nb",
    "a\n\n  @ b",
    "- @\n- b",
    "1. @",
    "> @",
    "# @",
    "## a @\nb",
    "a *@* b",
    "**@**",
    "[@](/a)",
    "@[a](/a)",
    "[a]@",
    "| a | b |\n|---|---|\n| @ | c |",
]


def parse_markdown(source):
    """Return the token types and the text of `source`."""
    tokens = [child for token in PARSER.parse(source) for child in token.children or [token]]
    return [t.type for t in tokens if t.type not in ("text", "inline")], "".join(
        t.content for t in tokens
    )


@cache
def compile_markdown(source):
    return Template(source, name="t.md")


@cache
def get_realizer(markup):
    return Realizer(markup=markup)


@pytest.mark.parametrize("expression", ["v", "v|e", "say(text=v)", "echo(v)"])
@settings(max_examples=300, deadline=None)
@given(layout=st.sampled_from(LAYOUTS), value=VALUES)
def test_template_value_stays_text(expression, layout, value):
    if expression.startswith("say") and not any(map(str.isalnum, value)):
        value += "a"
    body = layout.replace("@", "{{ " + expression + " }}")
    source = "{% macro echo(x) %}{{ x }}{% endmacro %}" + body
    output = compile_markdown(source)({"v": value})
    expected_types, _ = parse_markdown(layout.replace("@", PLACEHOLDER))
    types, text = parse_markdown(output)
    assert types == expected_types, output
    # Padding in a heading or a table cell is layout.
    is_trimmed = expression.startswith("say") or layout[0] in "#|"
    assert (value.strip() if is_trimmed else value).rstrip(".") in text, output


PLANS = [
    lambda value: {"text": value},
    lambda value: {"name": value, "sentence": True},
    lambda value: {"name": value, "emphasis": True},
    lambda value: {"name": value, "link": "/a"},
    lambda value: {"verb": "see", "agent": {"name": value}, "patient": {"name": value}},
    lambda value: {"and": [{"text": value}, {"text": value, "emphasis": "strong"}]},
]


@settings(max_examples=600, deadline=None)
@given(build_plan=st.sampled_from(PLANS), value=VALUES.filter(str.strip))
def test_plan_value_stays_text(build_plan, value):
    output = get_realizer("markdown").realize(build_plan(value))
    expected_types, _ = parse_markdown(get_realizer("markdown").realize(build_plan(PLACEHOLDER)))
    expected_text = get_realizer("text").realize(build_plan(value))
    assert parse_markdown(output) == (expected_types, expected_text), output


@pytest.mark.parametrize(
    "value",
    ["AT&T", "Ben & Jerry", "snake_case", "C#", "#1", "3-1", "-5", "1.5", "Yahoo!", "2 * 3"]
    + ["a < b > c", "p<0.05", "~5 km", r"C:\Users", "1+1=2", "(a)"],
)
def test_ordinary_text_has_no_backslash(value):
    assert compile_markdown("{{ v }}, {{ v|name }}")({"v": value}) == f"{value}, {value}"
    assert get_realizer("markdown").realize({"text": value}) == value


@pytest.mark.parametrize(
    ("source", "value", "expected"),
    [
        ("They won {{ say(won=3, lost=1) }}.", "", "They won 3-1."),
        ("{{ clause('rain') }}!", "", "It rains!"),
        ("We have {{ v|number }}. Or {{ v }}.", 12, "We have 12. Or 12."),
        ("{{ v|number }}.\n\n{{ v }}.", 12, "12\\.\n\n12\\."),
        ("{% for x in v %}{{ loop.index }}. {{ x }}\n{% endfor %}", "ab", "1. a\n2. b"),
        ("{{ v|tojson }}", "*a*", r'"\*a\*"'),
        ("{{ v|e }}", "[click](http://example.org)", r"\[click\](http://example.org)"),
        ("`{{ v }}` `{{ v|name }}`", "a*b", "`a*b` `a*b`"),
        ("```\n{{ v }}\n```\n{{ v }}", "*\n#", "```\n*\n#\n```\n\\*&#10;#"),
        ("[a]({{ v }})", "/a b)_", "[a](/a%20b%29_)"),
        ("<div>{{ v }}</div>", "<b>", "<div>&#60;b&#62;</div>"),
        ("{% filter upper %}{{ v }}{% endfilter %}", "*a", r"\*A"),
    ],
)
def test_escaping_depends_on_position(source, value, expected):
    assert compile_markdown(source)({"v": value}) == expected


@pytest.mark.parametrize(("source", "value"), [("`{{ v }}`", "a`b"), ("[a]({{ v }})", "data:a")])
def test_value_that_cannot_be_escaped_is_an_error(source, value):
    with pytest.raises(TemplateError, match=value):
        compile_markdown(source)({"v": value})
