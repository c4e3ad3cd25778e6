"""Mutation operators for grammars. Each mutant changes one value in one file."""

import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from realizer.common.documents import Data, Document, dump_yaml, load_document
from realizer.common.plans import MISSING, get_by_path, replace_by_path
from realizer.errors import PlanPath
from realizer.grammar.declarations import KEYWORDS
from realizer.testing.inspection import Inspection, format_position

_BODY_KEYS = ("then", "else", "do", "optional", "afterwards")
_RESERVED_ATOMS = ("none", "given", "any")


class Edit(NamedTuple):
    """Sets `path` in a file to `value`. `kind` names the mutation operator."""

    kind: str
    path: PlanPath
    value: Data


class Mutant(NamedTuple):
    kind: str
    file: str
    document: Document
    path: PlanPath
    value: Data

    def dump_source(self) -> str:
        return dump_yaml(replace_by_path(self.document.data, self.path, self.value), one_line=True)

    def __str__(self) -> str:
        old, new = get_by_path(self.document.data, self.path), self.value
        if self.kind == "swap an order":
            change = " ".join(a for a, b in zip(old.split(), new.split(), strict=True) if a != b)
        elif self.kind == "negate a test":
            change = ""
        else:
            change = f"{self.path[-1]}: {dump_yaml(old, one_line=True)[:50]}"
            change += "" if new is MISSING else f" to {dump_yaml(new, one_line=True)[:50]}"
        position = format_position(self.document.locate_path(self.path))
        return f"{position}: {self.kind}: {change}".rstrip(": ")


def generate_mutants(inspection: Inspection, random: Random) -> Iterator[Mutant]:
    mutator = _Mutator(inspection, random)
    for layer in inspection.realizer.sources:
        # A mutated copy of the grammar would still load the bundled libraries.
        for file in () if layer[0].is_library else layer:
            document = load_document(file.text, file.path)
            for kind, path, value in mutator.generate_edits(document.data or {}):
                yield Mutant(kind, file.path, document, path, value)


class _Mutator:
    def __init__(self, inspection: Inspection, random: Random) -> None:
        self.random = random
        self.unused_rules = inspection.checked.unused_rules
        self.values: dict[str, list[str]] = {}
        for feature in inspection.compiled.get_features():
            if feature.kind in ("values", "boolean"):
                self.values[feature.name] = list(feature.of)

    def generate_edits(self, data: dict[str, Data]) -> Iterator[Edit]:
        for name, rule in data.get("rules", {}).items():
            if name not in self.unused_rules:
                has_parameters = isinstance(rule, dict) and "parameters" in rule
                yield from self._mutate_body(
                    rule["do"] if has_parameters else rule,
                    ("rules", name, "do")[: 2 + has_parameters],
                )
        for name in data.get("spelling", {}):
            yield Edit("drop a spelling rule", ("spelling", name), MISSING)
        for word_class, parts in data.get("inflection", {}).items():
            for index, stage in enumerate(parts.get("forms", ())):
                for form, test in stage.items():
                    yield from self._mutate_test(
                        test, ("inflection", word_class, "forms", index, form)
                    )

    def _mutate_body(self, body: Data, path: PlanPath) -> Iterator[Edit]:
        if isinstance(body, list):
            for index, constraint in enumerate(body):
                yield from self._mutate_body(constraint, (*path, index))
        elif isinstance(body, str):
            yield Edit("drop a rule's use", path, {})
        elif not any(key in body for key in (*KEYWORDS, "else")):
            yield from self._mutate_unifications(body, path)
        else:
            yield from self._mutate_keywords(body, path)

    def _mutate_keywords(self, parts: dict[str, Data], path: PlanPath) -> Iterator[Edit]:
        for key, part in parts.items():
            child_path = (*path, key)
            if key in _BODY_KEYS or key == "cases":
                yield from self._mutate_body(part, child_path)
            elif key == "from":
                for name, body in part.items():
                    yield from self._mutate_body(body, (*child_path, name))
            elif key in ("default", "append"):
                yield from self._mutate_unifications(part, child_path)
            elif key in ("if", "unless", "require"):
                yield Edit("negate a test", child_path, {"not": part})
                yield from self._mutate_test(part, child_path)
            elif key == "order":
                yield from _swap_adjacent_items(part, child_path)

    def _mutate_unifications(self, parts: dict[str, Data], path: PlanPath) -> Iterator[Edit]:
        for key, value in parts.items():
            if isinstance(value, dict):
                yield from self._mutate_unifications(value, (*path, key))
                continue
            is_link = isinstance(value, str) and value.startswith("<")
            yield Edit("drop a link" if is_link else "drop a value", (*path, key), MISSING)
            yield from self._replace_atom("change a value", key, value, (*path, key))

    def _mutate_test(self, test: Data, path: PlanPath) -> Iterator[Edit]:
        parts = (
            enumerate(test)
            if isinstance(test, list)
            else test.items()
            if isinstance(test, dict)
            else ()
        )
        for key, part in parts:
            if isinstance(key, int) or key in ("not", "either"):
                yield from self._mutate_test(part, (*path, key))
            else:
                yield from self._replace_atom("change a tested value", key, part, (*path, key))

    def _replace_atom(self, kind: str, key: str, value: Data, path: PlanPath) -> Iterator[Edit]:
        """The replacement is a declared value, because loading rejects any other."""
        declared = self.values.get(key.rpartition(".")[2], [])
        atom = dump_yaml(value, one_line=True).strip('"')
        if atom in declared and atom not in _RESERVED_ATOMS and len(declared) > 1:
            yield Edit(
                kind, path, self.random.choice([other for other in declared if other != atom])
            )


def _swap_adjacent_items(pattern: str, path: PlanPath) -> Iterator[Edit]:
    items = re.findall(r"\"[^\"]*\"|'[^']*'|\S+", pattern)
    for n in range(len(items) - 1):
        if "..." not in items[n : n + 2]:
            swapped = [*items[:n], items[n + 1], items[n], *items[n + 2 :]]
            yield Edit("swap an order", path, " ".join(swapped))
