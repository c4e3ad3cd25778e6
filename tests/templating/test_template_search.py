"""A grammar's own `templates` directory takes precedence over the bundled one."""

import pytest

from realizer import Realizer, RealizerError
from realizer.cli import main
from realizer.templating import Template


def create_grammar(directory, base, templates):
    files = {f"templates/{name}": text for name, text in templates.items()}
    files["grammar.yaml"] = f"name: {directory.name}\nextends: {base}\n"
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text, encoding="utf-8")
    return directory


@pytest.mark.parametrize(
    ("own_languages", "base_languages", "expected"),
    [
        (["en", "own"], ["base"], "own own"),
        (["en"], ["base"], "own en"),
        (["fr"], ["base", "en"], "base base"),
        ([], ["en"], "base en"),
    ],
)
def test_search_order(tmp_path, own_languages, base_languages, expected):
    for name, base, languages in (
        ("base", "en", base_languages),
        ("own", "../base", own_languages),
    ):
        templates = {f"outlook.{language}.j2": f"{name} {language}" for language in languages}
        create_grammar(tmp_path / name, base, templates)
    assert Template.bundled("outlook", Realizer(tmp_path / "own"))({}) == expected


def test_render_command_uses_grammar_template(tmp_path, capsys):
    grammar = create_grammar(tmp_path / "own", "en", {"outlook.en.j2": 'a {{ "elk"|noun }}'})
    assert main(["render", "outlook", "-g", str(grammar)]) == 0
    assert capsys.readouterr().out == "an elk\n"


def test_missing_language_error_names_the_file_to_add():
    with pytest.raises(RealizerError, match="Add templates/outlook.LANGUAGE.j2"):
        Template.bundled("outlook", "tutorial")
