"""The conversion of pages for the site, and the checks that fail its build."""

import pytest

pytest.importorskip("griffe")

from tools.manual.__main__ import find_navigation_errors
from tools.manual.api_reference import ApiReference
from tools.manual.pages import write_pages


def write_files(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("```yaml file=a/b.yaml\nx: 1\n```", '```yaml title="a/b.yaml"\nx: 1\n```'),
        ("```pycon\n>>> f[0](x)\n```", "```pycon\n>>> f[0](x)\n```"),
        (
            "```yaml cases fr\n- text: a\n  plan: a\n```",
            '```yaml title="Plans and their text, with the grammar fr" hl_lines="1"\n'
            "- text: a\n  plan: a\n```",
        ),
        (r"| `x\|noun` | y |", "| `x|noun` | y |"),
        (r"`x\|noun` and `[a](b)`", r"`x\|noun` and `[a](b)`"),
        ("[a](page.md#b) [c](#d) [e](https://f/g)", "[a](page.md#b) [c](#d) [e](https://f/g)"),
    ],
)
def test_markdown_is_converted(markdown, expected, tmp_path):
    write_files(tmp_path, {"docs/page.md": markdown})
    assert write_pages(tmp_path, tmp_path / "output") == []
    assert (tmp_path / "output/page.md").read_text() == expected


def test_linked_files_and_directories_become_pages(tmp_path):
    files = {
        "docs/page.md": "[`examples`](../examples)",
        "examples/plan.yaml": "verb: rain\n",
        "examples/README.md": "[back](../docs/page.md#top)",
    }
    write_files(tmp_path, files)
    output = tmp_path / "output"
    assert write_pages(tmp_path, output) == []
    assert (output / "page.md").read_text() == "[`examples`](source/examples.md)"
    assert "(examples/plan.yaml.md)" in (output / "source/examples.md").read_text()
    assert "````yaml\nverb: rain\n````" in (output / "source/examples/plan.yaml.md").read_text()
    assert "(../../page.md#top)" in (output / "source/examples/README.md").read_text()


def test_missing_link_target_is_an_error(tmp_path):
    write_files(tmp_path, {"docs/page.md": "[a](../missing.py)"})
    [error] = write_pages(tmp_path, tmp_path / "output")
    assert "../missing.py" in error


def test_navigation_must_list_exactly_the_pages():
    navigation = [{"Group": ["a.md", {"Title": "b.md"}]}]
    assert find_navigation_errors(navigation, {"a.md", "c.md"}) == [
        "zensical.toml: add c.md to nav.",
        "zensical.toml: nav lists b.md, which does not exist.",
    ]


PACKAGE_FILES = {
    "realizer/__init__.py": '"""Boxes."""\nlazy from realizer.api import Box\n__all__ = ["Box"]',
    "realizer/api.py": '''
class Box:
    """Has a `width`."""
    def __init__(self, width, height): ...
    def resize(self, factor, *, is_exact):
        """Multiply by `factor`."""
    @property
    def area(self): ...
    def _validate(self): ...
def load_box(): ...
def load_internal_box(): ...
''',
}


@pytest.mark.parametrize(
    "manual_text", ["from realizer.api import Box, load_box", "`realizer.api.load_box()`"]
)
def test_public_names_and_parameters_need_docstrings(manual_text, tmp_path):
    write_files(tmp_path, PACKAGE_FILES)
    reference = ApiReference(tmp_path, {"realizer": []}, f"{manual_text}\n`realizer.stages`")
    assert sorted(error.split(": ", 1)[1] for error in reference.find_errors()) == [
        "Box: the docstring does not name height.",
        "area has no docstring.",
        "load_box has no docstring.",
        "resize: the docstring does not name is_exact.",
    ]
    assert reference.write_pages(tmp_path, []) == ["api/realizer.md"]
    page_text = (tmp_path / "api/realizer.md").read_text()
    assert page_text.endswith("::: realizer.Box\n\n::: realizer.api.load_box")
