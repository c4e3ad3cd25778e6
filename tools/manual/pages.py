"""Converts the repository's Markdown to the site's, and adds a page for each linked file."""

import os
import re
import shutil
from pathlib import Path

from pygments.lexers import find_lexer_class_for_filename

FENCE_PATTERN = re.compile(
    r"^```(?P<language>\w*) ?(?P<options>[^\n]*)\n(?P<source>.*?)^```$", re.MULTILINE | re.DOTALL
)
# Fences and code spans are matched too, so that a link inside one is not converted.
ELEMENT_PATTERN = re.compile(
    FENCE_PATTERN.pattern
    + r"|(?P<code_span>(?P<ticks>`+)[^\n]+?(?P=ticks))"
    + r"|\]\((?!\w+:)(?P<target>[^)#\s]+)(?P<anchor>[^)]*)\)",
    FENCE_PATTERN.flags,
)
IMAGE_SUFFIXES = (".png", ".svg")
SEARCH_EXCLUSION_HEADER = "---\nsearch:\n  exclude: true\n---\n\n"
# Pygments has no lexer for these languages.
LEXER_NAMES = frozendict({"csv": "text", "jsonl": "json"})


def convert_fence(language: str, options: str, source: str) -> str:
    """Return a fenced block, with the `options` of `tests/example_runner.py` as its title."""
    attributes = ""
    match options.split():
        case [option] if option.startswith("file="):
            attributes = f' title="{option.removeprefix("file=")}"'
        case ["grammar"]:
            attributes = ' title="A grammar"'
        case ["cases", *grammar_names]:
            title = ", with the grammar ".join(["Plans and their text", *grammar_names])
            attributes = f' title="{title}"'
            lines = enumerate(source.splitlines(), 1)
            if numbers := [str(number) for number, line in lines if line.startswith("- text:")]:
                attributes += f' hl_lines="{" ".join(numbers)}"'
    return f"```{LEXER_NAMES.get(language, language)}{attributes}\n{source}```"


class PageWriter:
    """Writes files of the repository at `root` as pages in `output_directory`."""

    def __init__(self, root: Path, output_directory: Path) -> None:
        self.root = root
        self.output_directory = output_directory
        self.output_paths: dict[Path, Path] = {}
        self.errors: list[str] = []

    def write_page(self, path: Path) -> Path:
        """Write the page for `path` and those that it links to, once, and return its path."""
        if path in self.output_paths:
            return self.output_paths[path]
        is_manual = path.is_relative_to(self.root / "docs")
        name = path.relative_to(self.root / "docs" if is_manual else self.root)
        output_path = self.output_directory / ("" if is_manual else "source") / name
        if path.suffix not in (".md", *IMAGE_SUFFIXES):
            output_path = output_path.with_name(f"{path.name}.md")
        self.output_paths[path] = output_path
        output_path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix in IMAGE_SUFFIXES:
            shutil.copy(path, output_path)
        else:
            header = "" if is_manual else SEARCH_EXCLUSION_HEADER
            output_path.write_text(header + self._build_markdown(path), encoding="utf-8")
        return output_path

    def _build_markdown(self, path: Path) -> str:
        title = f"# `{path.relative_to(self.root).as_posix()}`\n\n"
        if path.is_dir():
            children = sorted(child for child in path.iterdir() if child.name != "__pycache__")
            return title + "".join(
                f"- [`{child.name}`]({self._build_link(path, child)})\n" for child in children
            )
        try:
            text = path.read_text(encoding="utf-8")
        except UnicodeDecodeError:
            return f"{title}This is a binary file.\n"
        if path.suffix == ".md":
            return ELEMENT_PATTERN.sub(lambda match: self._convert_element(path, match), text)
        lexer = find_lexer_class_for_filename(path.name.replace(".j2", ".txt"))
        language = lexer.aliases[0] if lexer else "text"
        return f"{title}````{language}\n{text.rstrip()}\n````\n"

    def _build_link(self, path: Path, target: Path) -> str:
        link = os.path.relpath(self.write_page(target), self.output_paths[path].parent)
        return Path(link).as_posix()

    def _convert_element(self, path: Path, match: re.Match[str]) -> str:
        if match["source"] is not None:
            return convert_fence(match["language"], match["options"], match["source"])
        if code_span := match["code_span"]:
            # In a table, GitHub needs a backslash before `|`, and Python-Markdown would show it.
            line_start = match.string.rfind("\n", 0, match.start()) + 1
            is_table_row = match.string.startswith("|", line_start)
            return code_span.replace(r"\|", "|") if is_table_row else code_span
        target = (path.parent / match["target"]).resolve()
        if not target.exists() or not target.is_relative_to(self.root):
            self.errors.append(
                f"{path.relative_to(self.root)}: the link target {match['target']} "
                "is not in the repository."
            )
            return match[0]
        return f"]({self._build_link(path, target)}{match['anchor']})"


def write_pages(root: Path, output_directory: Path) -> list[str]:
    """Write the pages of `root / "docs"` to `output_directory`, and return the link errors."""
    writer = PageWriter(root, output_directory)
    for path in sorted((root / "docs").rglob("*.md")):
        writer.write_page(path)
    return writer.errors
