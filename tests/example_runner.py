"""Run the fenced code blocks of a Markdown page, in order, in the current directory.

A block's info string selects what is done with it:

    pycon               runs as a doctest; its variables are visible to the page's later blocks
    python              runs in the same namespace
    console             each `$ command` must print the lines below it; `...` matches any text
    LANGUAGE file=NAME  is written to the file NAME
    yaml grammar        is the grammar for the page's later cases
    yaml cases [NAME]   suite cases, for the grammar NAME, the page's grammar, or English

A page declares an optional dependency in a comment: <!-- needs: spacy -->
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from realizer import Realizer
from realizer.common import documents
from realizer.common.config_nodes import ConfigNode
from realizer.testing.suites import Case

BLOCK_PATTERN = re.compile(r"^```(\w+) ?([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


class CodeBlock(NamedTuple):
    language: str
    options: str
    source: str


def parse_blocks(page_text):
    return [CodeBlock(*groups) for groups in BLOCK_PATTERN.findall(page_text)]


def run_console_block(source):
    search_path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for step in re.split(r"^\$ ", source, flags=re.MULTILINE)[1:]:
        command, _, expected = step.partition("\n")
        actual = subprocess.run(
            command,
            shell=True,
            env={**os.environ, "PATH": search_path},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ).stdout
        if not doctest.OutputChecker().check_output(expected, actual, doctest.ELLIPSIS):
            assert actual == expected, command


def run_doctest_block(source, namespace):
    test = doctest.DocTestParser().get_doctest(source, namespace, "block", None, 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    assert runner.run(test, clear_globs=False).failed == 0
    namespace.update(test.globs)


def run_cases_block(source, grammar):
    realizer = Realizer(grammar)
    nodes = ConfigNode.from_document(documents.load_document(source)).read_list()
    cases = [Case.from_node("", node) for node in nodes]
    assert [failure for case in cases if (failure := case.find_failure(realizer))] == []


def run_page(page_text):
    """Run every block of `page_text`. Skip the test if a declared dependency is missing."""
    for module_name in re.findall(r"<!-- needs: (\S+) -->", page_text):
        pytest.importorskip(module_name)
    namespace, grammar = {}, "en"
    for language, options, source in parse_blocks(page_text):
        if options == "grammar":
            options, grammar = "file=page.yaml", "page.yaml"
        if options.startswith("file="):
            path = Path(options.removeprefix("file="))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(source, encoding="utf-8")
        elif options.startswith("cases"):
            run_cases_block(source, options.removeprefix("cases").strip() or grammar)
        elif language == "console":
            run_console_block(source)
        elif language == "pycon":
            run_doctest_block(source, namespace)
        elif language == "python":
            exec(source, namespace)
