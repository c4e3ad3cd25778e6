"""Trees come from `parses.conllu`, so that these tests need no parser.

With the parser installed, `STORE_PARSES=1 pytest tests/rewriting` adds those that are missing.
"""

import os
from pathlib import Path

import pytest

from realizer.cli import main
from realizer.rewriting import inputs, parse

PARSES = Path(__file__).with_name("parses.conllu")


@pytest.fixture(scope="session")
def stored_trees():
    trees = (record.apply(lambda tree: tree) for record in inputs.read_sentences(str(PARSES), None))
    return {tree.text: tree for tree in trees}


@pytest.fixture(scope="session")
def tree(stored_trees):
    def get_tree(text):
        if text not in stored_trees and os.environ.get("STORE_PARSES"):
            stored_trees[text] = parse(text)
            with PARSES.open("a", encoding="utf-8") as file:
                file.write(stored_trees[text].to_conllu())
        return stored_trees[text]

    return get_tree


@pytest.fixture
def run_command(capfd, tmp_path, monkeypatch):
    """Return a function that runs a command in an empty directory: (status, stdout, stderr)."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(arguments), *capfd.readouterr())
