"""Titles, headings and lists."""

import json
import pickle
from html.parser import HTMLParser

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from realizer import RealizerError
from realizer.cli import main
from realizer.planning import (
    Aggregate,
    Argument,
    Budget,
    Heading,
    Lexicalize,
    ListItem,
    Message,
    Pipeline,
    Schema,
    Section,
    show,
)
from realizer.planning.rewriting import rewrite_document
from realizer.reference.discourse.stage import Refer

ANA = {"name": "Ana", "id": "ana", "gender": "feminine"}
LEXICALIZE = Lexicalize(
    en={
        "messages": {
            "title": {"verb": "perform", "agent": ANA},
            "day": {"name": "$day"},
            "extras": {"noun": "extra", "number": "plural", "definite": False},
            "act": {"verb": "$verb", "agent": ANA},
            "encore": {"verb": "bow", "agent": ANA},
            "claim": {"carrier": ANA, "attribute": "good"},
            "silent": {"plan": []},
            "name": {"name": "$name"},
            "note": {"text": "$name"},
            "win": {"verb": "win", "agent": {"name": "$name", "emphasis": True}},
        }
    }
)
ACTS = [
    Message("act", {"verb": verb, "day": day})
    for verb, day in [("sing", "Monday"), ("dance", "Monday"), ("rest", "Friday")]
]
BY_DAY = Schema(
    [
        {"by": "day", "heading": "day", "messages": ["act"]},
        {"heading": "extras", "list": "numbered", "messages": ["encore", "silent"]},
    ],
    title="title",
)
MARKDOWN_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def build_pipeline(realizer, structurer, *later_stages, markup="markdown"):
    stages = [structurer, LEXICALIZE, Aggregate(), Refer("subject"), *later_stages]
    return Pipeline(stages, realizer.replace_options(markup=markup))


class ElementCollector(HTMLParser):
    """`elements` has each start tag with the text up to the next, in normalized white space."""

    def __init__(self, source):
        super().__init__()
        self.elements = []
        self.feed(source)
        self.close()
        self.elements = [(tag, " ".join(text.split())) for tag, text in self.elements]

    def handle_starttag(self, tag, attributes):
        self.elements.append([tag, ""])

    def handle_data(self, data):
        self.elements[-1][1] += data


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (
            "text",
            "Ana performs\n\nMonday\n\nAna sings and dances.\n\nFriday\n\nAna rests.\n\n"
            "Extras\n\n1. Ana bows.\n2. Ana bows.",
        ),
        (
            "markdown",
            "# Ana performs\n\n## Monday\n\nAna sings and dances.\n\n## Friday\n\nAna rests.\n\n"
            "## Extras\n\n1. Ana bows.\n2. Ana bows.",
        ),
        (
            "html",
            "<h1>Ana performs</h1>\n<h2>Monday</h2>\n<p>Ana sings and dances.</p>\n"
            "<h2>Friday</h2>\n<p>Ana rests.</p>\n<h2>Extras</h2>\n"
            "<ol>\n<li>Ana bows.</li>\n<li>Ana bows.</li>\n</ol>",
        ),
    ],
)
def test_document_in_each_markup(en, markup, expected):
    pipeline = pickle.loads(pickle.dumps(build_pipeline(en, BY_DAY, markup=markup)))
    assert pipeline([*ACTS, Message("encore"), Message("encore")]) == expected


def test_html_has_paragraph_tags_only_in_documents(en):
    sections = [{"by": "day", "paragraph": True, "messages": ["act"]}]
    assert build_pipeline(en, Schema(sections), markup="html")(ACTS[2:]) == "Ana rests."
    schema = Schema([*sections, {"list": "bulleted", "messages": ["encore"]}])
    assert build_pipeline(en, schema, markup="html")(ACTS[2:]) == "<p>Ana rests.</p>"


def test_empty_section_has_no_heading(en):
    assert build_pipeline(en, BY_DAY)([Message("silent")]) == ""
    assert "Extras" not in build_pipeline(en, BY_DAY)([*ACTS, Message("silent")])
    inner = {"heading": "extras", "messages": ["silent"]}
    schema = Schema([{"heading": "title", "sections": [inner]}, ["encore"]])
    assert build_pipeline(en, schema)([Message("silent"), Message("encore")]) == "Ana bows."


def test_item_for_each_group_has_its_own_pronouns(en):
    schema = Schema(
        [{"by": "day", "list": "bulleted", "sections": [["act"], ["encore"]]}, ["claim"]]
    )
    messages = [*ACTS, Message("encore", {"day": "Monday"}), Message("claim")]
    expected = "- Ana sings and dances. She bows.\n- Ana rests.\n\nAna is good."
    assert build_pipeline(en, schema)(messages) == expected


def test_adjacent_lists_stay_separate(en):
    schema = Schema([{"list": "numbered", "messages": [name]} for name in ("act", "encore")])
    text = build_pipeline(en, schema)([*ACTS, Message("encore")])
    assert MARKDOWN_PARSER.render(text).count("<ol>") == 2


def test_heading_values_come_from_groups_shared_values_and_the_record(en):
    heading = {"message": "name", "name": "$day, $stage, $town"}
    schema = Schema([{"by": "day", "sections": [{"heading": heading, "messages": ["act"]}]}])
    messages = [Message("act", {"verb": "sing", "day": "Monday", "stage": "Tent"})]
    pipeline = build_pipeline(en, schema)
    assert pipeline({"messages": messages, "Town": "Ely"}) == "# Monday, Tent, Ely\n\nAna sings."
    with pytest.raises(RealizerError, match="for the heading 'name', there is no value for 'town'"):
        pipeline(messages)


@pytest.mark.parametrize("markup", ["text", "markdown", "html"])
def test_budget_counts_headings_but_not_markers(en, markup):
    stages = [Budget(words=7), BY_DAY, LEXICALIZE, Aggregate()]
    text = Pipeline(stages, en.replace_options(markup=markup))([*ACTS, Message("encore")])
    assert "Ana sings and dances." in text and "Friday" not in text and "Extras" not in text


def test_argument_with_title_and_list(en):
    merits = {"sing": 2, "dance": 1, "snore": -1}
    messages = [Message("act", {"verb": verb, "merit": merit}) for verb, merit in merits.items()]
    text = build_pipeline(en, Argument(title="title", list="bulleted"))(
        [Message("claim"), *messages]
    )
    assert text.startswith(
        "# Ana performs\n\nAna is good.\n\n- Ana sings.\n- Ana dances.\n\nAlthough"
    )


class Outline:
    def structure(self, messages, context):
        items = [Section([message], role=ListItem()) for message in messages[1:]]
        return [Section([Message("extras")], role=Heading(3)), *items, Section(messages[:1])]


def test_custom_structurer(en):
    pipeline = build_pipeline(en, Outline())
    assert pipeline(ACTS) == "### Extras\n\n- Ana dances.\n- Ana rests.\n\nAna sings."
    output = show(pipeline, ACTS, ["realize"])
    assert "- {heading: Extras, level: 3}\n- {item: Ana dances., list: bulleted}" in output


class DropFirstWord:
    def rewrite(self, texts, context):
        return [text.partition(" ")[2] if text.startswith("Drop") else text for text in texts]


def test_rewriter_keeps_the_structure_and_the_escapes(en):
    schema = Schema([{"list": "bulleted", "messages": ["win"]}, ["name"]], title="title")
    messages = [Message("win", {"name": name}) for name in ("A_ & *B", "Drop # <b>")]
    pipeline = build_pipeline(en, schema, DropFirstWord())
    assert pipeline([*messages, Message("name", {"name": "Drop 1. FC"})]) == (
        "# Ana performs\n\n- *A\\_ & \\*B* wins.\n- \\# \\<b\\> wins.\n\n1\\. FC"
    )
    assert pipeline([Message("name", {"name": "Drop"})]) == ""


def test_rewriter_keeps_the_links_of_paragraphs_with_equal_text():
    blocks = ['<a href="/a">More</a>', '<a href="/b">More</a>']
    assert rewrite_document(list, blocks, "html") == blocks


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ({"list": "bullets", "messages": ["act"]}, "Did you mean 'bulleted'"),
        ({"heading": {"day": "$day"}, "messages": ["act"]}, "message"),
        (
            {"list": "bulleted", "sections": [{"heading": "day", "messages": ["act"]}]},
            "a list item",
        ),
    ],
)
def test_invalid_section(section, cause):
    with pytest.raises(RealizerError, match=cause):
        Schema([section])


def test_heading_depth_is_limited():
    section = ["act"]
    for _ in range(6):
        section = {"heading": "day", "sections": [section]}
    assert Schema([section]).writes_documents
    with pytest.raises(RealizerError, match="6 levels deep"):
        Schema([section], title="title")


FRAGMENTS = [
    *"#-+*_=>`~|[]()!&\\.:<\n\r\t x1",
    "1.",
    "2)",
    "<b>",
    "&amp;",
    "---",
    "```",
    "    ",
    "ö",
]
NAMES = st.lists(st.sampled_from(FRAGMENTS), min_size=1, max_size=6).map("".join).filter(str.strip)
NAME_HEADING = {"message": "name", "name": "$name"}
NAME_SCHEMA = Schema(
    [{"heading": NAME_HEADING, "list": "numbered", "messages": ["name"]}, ["day"]], NAME_HEADING
)


class AppendWord:
    def rewrite(self, texts, context):
        return [f"{text} too" for text in texts]


@settings(max_examples=80, derandomize=True, deadline=None)
@given(NAMES, st.booleans())
@example("1. FC Köln", False)
@example("# x #", False)
@example("- y\n\n- z", True)
def test_values_stay_text(en, name, is_rewritten):
    messages = [Message("name", {"name": name})] * 2 + [Message("day", {"name": name, "day": name})]
    rewriters = [AppendWord()] if is_rewritten else []
    text, markdown, html = (
        build_pipeline(en, NAME_SCHEMA, *rewriters, markup=markup)(messages)
        for markup in ("text", "markdown", "html")
    )
    title = " ".join(en.realize({"name": name.strip(), "heading": True}).split())
    body = " ".join(en.realize({"name": name.strip()}).split()) + " too" * is_rewritten
    expected = [("h1", title), ("h2", title), ("ol", ""), ("li", body), ("li", body), ("p", body)]
    assert ElementCollector(html).elements == expected
    assert ElementCollector(MARKDOWN_PARSER.render(markdown)).elements == expected
    assert len(text.splitlines()) == 8


@pytest.mark.parametrize("text", ["a\n\n# b", "a\n===", "- <b> #", "1) a\r\n2) b"])
def test_canned_text_stays_in_its_block(en, text):
    title = {"message": "note", "name": "$name"}
    schema = Schema([{"list": "bulleted", "messages": ["note"]}], title)
    output = build_pipeline(en, schema)([Message("note", {"name": text})])
    words = " ".join(text.split())
    expected = [("h1", words), ("ul", ""), ("li", words)]
    assert ElementCollector(MARKDOWN_PARSER.render(output)).elements == expected


def test_run_separates_documents(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "p.yaml").write_text(
        "stages:\n- select: {rules: [{message: act, verb: $verb}]}\n"
        "- schema: {sections: [{list: bulleted, messages: [act]}]}\n"
        "- lexicalize: {en: {messages: {act: {verb: $verb, agent: Ana}}}}"
    )
    (tmp_path / "d.csv").write_text("verb\nsing\nrest\n")
    for options in ([], ["-p", "2"]):
        main(["run", "p.yaml", "d.csv", *options])
        assert capsys.readouterr().out == "- Ana sings.\n\n- Ana rests.\n"
    main(["run", "p.yaml", "d.csv", "--json", "--markup", "html"])
    first, _ = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == {"text": "<ul>\n<li>Ana sings.</li>\n</ul>"}


def test_title_is_worded_in_each_language():
    wording = {"title": {"noun": "résultat", "number": "plural"}, "act": {"verb": "pleuvoir"}}
    stages = [Schema([["act"]], title="title"), Lexicalize(fr={"messages": wording})]
    assert Pipeline(stages, "fr")(Message("act")) == "Les résultats\n\nIl pleut."
