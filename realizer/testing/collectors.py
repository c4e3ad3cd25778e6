"""The pytest nodes for a grammar's suites and cases."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from realizer.api import Realizer
from realizer.common.packs import MANIFEST
from realizer.errors import RealizerError
from realizer.grammar.definitions import TOP_KEYS
from realizer.grammar.sources import TESTS_DIRECTORY
from realizer.testing.inspection import is_suite_file
from realizer.testing.runs import CaseFailure
from realizer.testing.suites import Case, load_own_examples, read_suite

_REALIZERS = pytest.StashKey[dict[Path, Realizer]]()


def build_collector(path: Path, roots: list[Path], parent: pytest.Collector) -> SuiteFile | None:
    """Return a child of `parent` for `path`, if it has tests of the first grammar in `roots`."""
    root = next(filter(_is_concrete_grammar, roots), None)
    if root and (
        path == root / MANIFEST or root / TESTS_DIRECTORY in path.parents and is_suite_file(path)
    ):
        return SuiteFile.from_parent(parent, path=path, grammar=root)
    return None


def _is_concrete_grammar(directory: Path) -> bool:
    """Other tools also use the name grammar.yaml, and an abstract grammar cannot run."""
    text = (directory / MANIFEST).read_text(encoding="utf-8-sig", errors="replace")
    keys = re.findall(r"(?m)^(\w+):", text)
    return "abstract" not in keys and 2 * sum(key in TOP_KEYS for key in keys) > len(keys)


class SuiteFile(pytest.File):
    """A suite of `grammar`, or its manifest, which collects the examples of all its rules."""

    def __init__(self, *, grammar: Path, **options: Any) -> None:
        super().__init__(**options)
        self.grammar = grammar

    def collect(self) -> Iterator[pytest.Item]:
        realizers = self.config.stash.setdefault(_REALIZERS, {})
        try:
            if self.grammar not in realizers:
                realizers[self.grammar] = Realizer(self.grammar)
            realizer = realizers[self.grammar]
            is_manifest = self.path == self.grammar / MANIFEST
            cases = load_own_examples(realizer) if is_manifest else list(read_suite(self.path))
        except RealizerError as error:
            raise self.CollectError(str(error)) from None
        for case in cases:
            name = f"{case.section or 'case'}:{case.position.line}"
            yield CaseItem.from_parent(self, name=name, case=case, realizer=realizer)


class CaseItem(pytest.Item):
    """A test that runs `case` with `realizer`."""

    def __init__(self, *, case: Case, realizer: Realizer, **options: Any) -> None:
        super().__init__(**options)
        self.case, self.realizer = case, realizer

    def runtest(self) -> None:
        if message := self.case.find_failure(self.realizer):
            pytest.fail(str(CaseFailure(self.case, message)), pytrace=False)

    def reportinfo(self) -> tuple[str, int, str]:
        return self.case.position.file, self.case.position.line - 1, self.name
