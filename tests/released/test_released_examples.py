"""The released manual's examples run, and files that the release wrote give the same results."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
from example_runner import parse_blocks, run_page

ROOT = Path(__file__).parents[2]
DATA_DIRECTORY = Path(__file__).parent / "data"


class OutputChange(NamedTuple):
    """A deliberate change to the output that `page`, a path below `data`, expects."""

    page: str
    released_output: str
    current_output: str
    reason: str


UNCOVERED_POLARITY = "Not covered yet, so plans cannot use it:\n  clause: polarity\n\n"
OUTPUT_CHANGES = [
    *(
        OutputChange(
            page="manual/tutorial.md",
            released_output=released_output,
            current_output=current_output,
            reason="A feature that no rule reads is listed as uncovered, so fuzz saves no case.",
        )
        for released_output, current_output in [
            ("latin/words.yaml:8:5", UNCOVERED_POLARITY + "latin/words.yaml:8:5"),
            ("No problems.\n$", UNCOVERED_POLARITY + "No problems.\n$"),
            ("features_show: polarity does not show: with polarity positive or negative, ", ""),
            ("Saved 1 new case in latin/tests/fuzz.yaml.", "1,000 plans, ... 0 failed. ..."),
            ("7 passed, 0 failed. 3 of 4", "6 passed, 0 failed. 3 of 4"),
            ("8 passed, 0 failed. 4 of 4", "7 passed, 0 failed. 4 of 4"),
        ]
    ),
    OutputChange(
        page="results/plans.md",
        released_output=", the council which met",
        current_output="The council, which met",
        reason="The text of a dependency tree has the comma after the noun, not before it.",
    ),
]


def read_page(page):
    """Return the text of `page` with its entries of `OUTPUT_CHANGES` applied."""
    text = page.read_text(encoding="utf-8")
    for change in OUTPUT_CHANGES:
        if DATA_DIRECTORY / change.page == page:
            assert text.count(change.released_output) == 1, change
            text = text.replace(change.released_output, change.current_output)
    return text


def is_in_current_manual(page):
    """Return whether `test_docs.py` runs the same blocks, in order, on the same example files."""
    current_page = ROOT / ("" if page.name == "README.md" else "docs") / page.name
    if not current_page.exists():
        return False
    text = read_page(page)
    if not all(map(is_example_unchanged, re.findall(r"examples/([\w.]+)", text))):
        return False
    current_blocks = iter(parse_blocks(current_page.read_text(encoding="utf-8")))
    # `in` consumes the iterator, so this tests for a subsequence.
    return all(block in current_blocks for block in parse_blocks(text))


def is_example_unchanged(name):
    """Return whether the file or directory `examples/NAME` still has its released content."""
    released = DATA_DIRECTORY / "examples" / name
    return all(
        (current := ROOT / path.relative_to(DATA_DIRECTORY)).exists()
        and current.read_bytes() == path.read_bytes()
        for path in (released.rglob("*.*") if released.is_dir() else [released])
    )


@pytest.fixture(autouse=True)
def enter_working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("examples").symlink_to(DATA_DIRECTORY / "examples")


@pytest.mark.parametrize(
    "page", sorted(DATA_DIRECTORY.glob("manual/*.md")), ids=lambda page: page.name
)
def test_manual_examples_run(page):
    if is_in_current_manual(page):
        pytest.skip("test_docs.py runs the same examples")
    run_page(read_page(page))


@pytest.mark.parametrize(
    "page", sorted(DATA_DIRECTORY.glob("results/*.md")), ids=lambda page: page.name
)
def test_stored_samples_give_the_released_results(page, tmp_path):
    shutil.copytree(DATA_DIRECTORY / "samples", tmp_path, dirs_exist_ok=True)
    run_page(read_page(page))
