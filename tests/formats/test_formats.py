"""Files of plans: every valid record is read, and an invalid one is reported with its line."""

import json
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from realizer import RealizerError, formats, realize, stream
from realizer.common import documents
from realizer.formats import json as json_format
from realizer.formats import jsonl

CAT, DOG = '{"verb": "run", "agent": "cat"}', '{"verb": "run", "agent": "dog"}'
TEXTS = ["The cat runs.", "The dog runs."]


@pytest.fixture
def realize_file(tmp_path):
    """Return a function that gives the text of each record, or its error's line and column."""

    def realize_content(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        results = stream(realize, formats.read(path))
        return [error.position[1:] if error else text for text, error in results]

    return realize_content


@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", f"{CAT}\n{DOG}\n"),
        ("a.NDJSON", f"\n  {CAT}\t\n \n{DOG}"),
        ("a.json", f"[\n\t{CAT},\n\t{DOG}\n]\n"),
        ("a.json", f"{CAT}\n{DOG}\n"),
        ("a.yaml", f"# Plans\n- {CAT}\n\n- {DOG}\n"),
        ("a.yaml", f"  - {CAT}\n  - verb: run\n    agent:\n      and:\n      - dog\n"),
        ("a.yaml", f"%YAML 1.1\n---\n{CAT}\n...\n%YAML 1.1\n--- {DOG}\n---\n"),
        ("a.yaml", f"[{CAT},\n{DOG}]"),
        ("a.yaml", f"- &first {CAT}\n- {{<<: *first, agent: dog}}\n"),
        ("a.yaml", f"verb: run\nagent: cat\nmodifier:\n- null\n- null\n---\n{DOG}"),
    ],
)
def test_equivalent_files_give_the_same_plans(realize_file, name, content, newline, bom):
    assert realize_file(name, bom + content.replace("\n", newline)) == TEXTS


@pytest.mark.parametrize(
    ("name", "content", "position"),
    [
        ("a.jsonl", f'{CAT}\n{{"verb": "run", "agnt": "x"}}\n{DOG}', (2, 17)),
        ("a.jsonl", f'{CAT}\n\n{{"verb": run}}\n{DOG}', (3, 10)),
        ("a.jsonl", f'{CAT}\n{{"verb": "a", "verb": "b"}}\n{DOG}', (2, 0)),
        ("a.jsonl", f'{CAT}\n{{"verb": "é"}}\n{DOG}'.encode("latin-1"), (2, 0)),
        ("a.jsonl", f"{CAT}\n{'[' * 100_000}\n{DOG}", (2, 1)),
        ("a.json", f'[{CAT},\n  {{"verb": "run", "agnt": "x"}}, {DOG}]', (2, 19)),
        ("a.json", f'[{CAT},\n  {{"verb": "run",\n "agnt": "x"}}, {DOG}]', (3, 2)),
        ("a.json", f'[{CAT},\n  {{"verb": "a", "verb": "b"}}, {DOG}]', (2, 3)),
        ("a.json", f"[{CAT},\n  {'9' * 5000}, {DOG}]", (2, 3)),
        ("a.yaml", f"- {CAT}\n- verb: run\n  agnt: x\n- {DOG}", (3, 3)),
        ("a.yaml", f"- {CAT}\n- verb: a: b\n- {DOG}", (2, 10)),
        ("a.yaml", f"- {CAT}\n- {{verb: run\n- {DOG}", (2, 3)),
        ("a.yaml", f"- {CAT}\n- verb: run\n  agent: cat\n tense: past\n- {DOG}", (4, 2)),
        ("a.yaml", f"{CAT}\n---\n  verb: run\n  agent: cat\ntense: past\n---\n{DOG}", (5, 1)),
        ("a.yaml", f"{CAT}\n---\nverb: @\n---\n{DOG}", (3, 7)),
        ("a.yaml", f"- {CAT}\n- {'[' * 300}\n- {DOG}", (2, 254)),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_invalid_record_does_not_affect_other_records(realize_file, name, content, position):
    assert realize_file(name, content) == [TEXTS[0], position, TEXTS[1]]


@pytest.mark.parametrize("rest", [f"\n{DOG}]", ",\n{oops}]", ',\n"open', ",\n"])
def test_json_syntax_error_keeps_earlier_records(rest):
    first, last = formats.read_text(f"[{CAT}{rest}", "json")
    assert first.plan == json.loads(CAT)
    assert last.error.position.line == 2
    assert "Nothing after this was read" in last.error.cause


@pytest.mark.parametrize(
    ("format", "text", "hint"),
    [
        ("yaml", f"{CAT}\n{DOG}\n", "--from jsonl"),
        ("yaml", "agent:\n\tnoun: cat", "tab"),
        ("yaml", "verb:\xa0run\nagent: cat", "plain space"),
        ("jsonl", f"[\n{CAT}\n]", "--from json."),
        ("jsonl", '{"verb": "run", }', "comma"),
        ("json", f"// Plans\n{CAT}", "no comments"),
        ("json", f"```json\n{CAT}\n```", "fence"),
        ("json", "{'verb': 'run'}", "double quotes"),
    ],
)
def test_common_syntax_errors_have_hints(format, text, hint):
    assert hint in next(formats.read_text(text, format)).error.cause


def test_a_repeated_key_names_its_first_line():
    _, second = formats.read_text("- cat\n- verb: a\n  verb: b\n")
    assert str(second.error) == "<text>:3:3: the key 'verb' is already on line 2."


SCALARS = st.none() | st.booleans() | st.integers() | st.text('a"\\\n-%é😀 ') | st.just(1.5e-30)
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text("ab"), inner), max_leaves=6
)


@given(st.lists(VALUES, max_size=6), st.integers(1, 40), st.sampled_from(["\n", "\r\n", "\r"]))
def test_buffer_size_does_not_affect_records(values, size, newline):
    lines, document = newline.join([*map(json.dumps, values), "{"]), json.dumps(values, indent=1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_format, "BUFFER_SIZE", size)
        patch.setattr(jsonl, "BLOCK_BYTES", size)
        members = [record.plan for record in formats.read_text(document, "json")]
        *records, last = formats.read_text(lines, "jsonl")
    assert members == [r.plan for r in records] == json.loads(document, parse_float=Decimal)
    assert last.error.position.line == len(values) + 1


@given(st.lists(VALUES, max_size=4))
def test_chunked_yaml_equals_unchunked_yaml(values):
    text = documents.dump_yaml(values)
    assert [record.plan for record in formats.read_text(text)] == documents.load_document(text).data


@given(
    st.text("[]{},:\"'\\ \n-%&*#a1.e\0\ud800", max_size=25),
    st.sampled_from(["yaml", "json", "jsonl"]),
)
def test_random_text_gives_output_or_located_errors(text, format):
    for output, error in stream(realize, formats.read_text(text, format)):
        assert isinstance(output, str) or (isinstance(error, RealizerError) and error.position)
