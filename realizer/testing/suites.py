"""Test suites: plans with their expected texts or errors."""

import os
import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from realizer.api import Grammar, Realizer
from realizer.common.config_nodes import ConfigNode
from realizer.common.plans import Plan
from realizer.errors import FormatError, Position, RealizerError
from realizer.surface.markup import MARKUP_NAMES as MARKUP_NAMES
from realizer.testing.inspection import (
    find_suite_files,
    inspect_grammar,
    list_suite_files,
    read_test_file,
)
from realizer.testing.properties import PROPERTIES
from realizer.testing.trial import Trial

MAX_PARAPHRASE_COUNT = 200
_EXPECTATION_KEYS = ("text", "paraphrases", "error", "property")

type SuitePaths = Iterable[str | os.PathLike[str]]


class Case(NamedTuple):
    """A plan and its expected result.

    `texts` are the accepted outputs, and all the paraphrases if the case `is_exhaustive`. With no
    texts, `property` must hold or else the plan must raise an error that contains `error_words`.
    """

    section: str
    plan: Plan
    texts: list[str]
    error_words: list[str]
    position: Position
    is_exhaustive: bool = False
    property: str = ""
    markup: str = ""

    @classmethod
    def from_node(cls, section: str, node: ConfigNode) -> Case:
        """Return the case that `node` defines in `section`. Raises `GrammarError`."""
        fields = node.read_mapping(("plan", "markup", *_EXPECTATION_KEYS), required=("plan",))
        plan, markup_node = fields.pop("plan").value, fields.pop("markup", None)
        markup = markup_node.read_choice("markup", MARKUP_NAMES) if markup_node else ""
        if len(fields) != 1:
            raise node.build_error(f"a case needs exactly one of: {', '.join(_EXPECTATION_KEYS)}.")
        [(key, expected)] = fields.items()
        case = cls(section, plan, [], [], node.position, key == "paraphrases", markup=markup)
        if key == "property":
            return case._replace(property=expected.read_choice("property", PROPERTIES.list_names()))
        if key == "error":
            return case._replace(error_words=expected.read_strings())
        if not (texts := [_read_expected_text(member) for member in expected.read_list()]):
            raise expected.build_error(f"'{key}' needs at least one text.")
        return case._replace(texts=texts)

    def find_failure(self, realizer: Realizer) -> str | None:
        """Run the case with `realizer`. Return the failure message, or None if it passes."""
        realizer = realizer.replace_options(markup=self.markup)
        if self.property:
            return Trial(realizer, self.plan).find_violation(PROPERTIES[self.property])
        try:
            actual = realizer.realize(self.plan)
        except RealizerError as error:
            if not self.texts and all(word in str(error) for word in self.error_words):
                return None
            return f"expected: {self._format_expected()}\n   error: {error}"
        if self.is_exhaustive:
            return self._compare_paraphrases(realizer)
        if actual in self.texts:
            return None
        lines = [f"expected: {self._format_expected()}", f"     got: {actual}"]
        if self.texts:
            nearest = max(self.texts, key=lambda text: SequenceMatcher(None, text, actual).ratio())
            lines.append(f"  change: {format_word_diff(nearest, actual)}")
        return "\n".join(lines)

    def _format_expected(self) -> str:
        suffix = f" with the words: {', '.join(self.error_words)}" if self.error_words else ""
        return "\n      or: ".join(self.texts) or f"an error{suffix}"

    def _compare_paraphrases(self, realizer: Realizer) -> str | None:
        actual = list(islice(realizer.paraphrases(self.plan), MAX_PARAPHRASE_COUNT))
        lines = [f" missing: {text}" for text in self.texts if text not in actual]
        lines += [f"   extra: {text}" for text in actual if text not in self.texts]
        if not lines and actual[0] != self.texts[0]:
            lines = [f"expected first: {self.texts[0]}", f"     got first: {actual[0]}"]
        return "\n".join(lines) or None


def _read_expected_text(node: ConfigNode) -> str:
    """YAML reads 2024-03-05 as a date, but an expected text is always a string."""
    return str(node.value) if hasattr(node.value, "isoformat") else node.read_string()


def format_word_diff(old: str, new: str) -> str:
    """Return the diff from `old` to `new`, with `[-deletions-]` and `{+insertions+}`."""
    old_tokens, new_tokens = (re.findall(r"\w+|\W", text) for text in (old, new))
    opcodes, fragments = SequenceMatcher(None, old_tokens, new_tokens).get_opcodes(), []
    for tag, old_start, old_end, new_start, new_end in opcodes:
        deleted = "".join(old_tokens[old_start:old_end])
        inserted = "".join(new_tokens[new_start:new_end])
        change = (deleted and f"[-{deleted}-]") + (inserted and f"{{+{inserted}+}}")
        fragments.append(inserted if tag == "equal" else change)
    return "".join(fragments)


def read_suite(path: str | os.PathLike[str]) -> Iterator[Case]:
    """Yield the cases of the file at `path`, which has named sections or one list.

    Raises `RealizerError` if the file is unreadable or invalid.
    """
    root = read_test_file(path)
    is_sectioned = not isinstance(root.value, list | None) and not (
        isinstance(root.value, dict) and "plan" in root.value
    )
    for section, cases in (root.read_mapping() if is_sectioned else {"": root}).items():
        if cases.value is not None:
            yield from (Case.from_node(section, node) for node in cases.read_list())


def load_examples(grammar: Grammar) -> list[Case]:
    """Return the examples in the rules of `grammar` and of its bases."""
    examples = inspect_grammar(grammar).checked.rules.examples
    ordered = (examples[key] for key in sorted(examples))
    return [Case.from_node(f"rule {rule}", node) for rule, node in ordered]


def load_own_examples(grammar: Grammar) -> list[Case]:
    """Return the examples of `grammar` except those of a tested base, whose texts it can change."""
    own_files = inspect_grammar(grammar).own_files
    return [case for case in load_examples(grammar) if case.position.file in own_files]


def load_cases(grammar: Grammar, suites: SuitePaths = ()) -> list[Case]:
    """Return the cases in the files and directories `suites`, or else those of `grammar`.

    Raises `RealizerError` if a suite is invalid or a directory contains none.
    """
    realizer = inspect_grammar(grammar).realizer
    files = [file for path in map(Path, suites) for file in _expand_suite_path(path)]
    examples = [] if files else load_own_examples(realizer)
    files = files or list_suite_files(realizer.sources[-1])
    return examples + [case for file in files for case in read_suite(file)]


def _expand_suite_path(path: Path) -> list[Path]:
    if not (files := find_suite_files(path) if path.is_dir() else [path]):
        raise FormatError("this directory contains no suite.", position=Position(str(path)))
    return files
