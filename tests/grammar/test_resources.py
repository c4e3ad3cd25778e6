"""Language resources in a grammar's directory."""

import pytest

from realizer import GrammarError
from realizer.grammar.cache import load_compiled_grammar
from realizer.grammar.sources import read_raw_sources


def compile_files(directory, files):
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text, encoding="utf-8")
    return load_compiled_grammar(read_raw_sources(directory / "derived"))


def test_resources_are_recorded_base_first_and_not_parsed_as_grammar(tmp_path):
    files = {
        "base/grammar.yaml": "extends: tutorial",
        "base/z.yaml": "resource: colours\nrules: [red]",
        "derived/grammar.yaml": "extends: ../base",
        "derived/lists/a.yaml": "names: [blue]\nresource: colours",
        "derived/b.yaml": "resource: units",
    }
    expected = {
        "colours": [str(tmp_path / "base/z.yaml"), str(tmp_path / "derived/lists/a.yaml")],
        "units": [str(tmp_path / "derived/b.yaml")],
    }
    compiled, cached = compile_files(tmp_path, files), compile_files(tmp_path, files)
    assert compiled.resource_paths == cached.resource_paths == expected


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("grammar.yaml", "resource: units", "'resource' is not a valid key"),
        ("a.yaml", "resource: [units]", "a.yaml:1:1: expected a string"),
        ("a.yaml", "resorce: units", "Did you mean 'resource'"),
    ],
)
def test_invalid_resource_raises_grammar_error(tmp_path, name, text, cause):
    files = {"derived/grammar.yaml": "extends: tutorial", f"derived/{name}": text}
    with pytest.raises(GrammarError, match=cause):
        compile_files(tmp_path, files)
