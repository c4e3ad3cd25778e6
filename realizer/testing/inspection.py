"""Access to a grammar's engine, syntax trees and test files, for the authoring tools."""

import os
from functools import cached_property, lru_cache
from itertools import takewhile
from pathlib import Path

from realizer.api import Grammar, Realizer
from realizer.common.config_nodes import ConfigNode
from realizer.common.documents import build_read_error, load_document, read_text
from realizer.common.packs import MANIFEST
from realizer.errors import Position
from realizer.grammar.cache import TracedRules, load_traced_rules
from realizer.grammar.sources import TESTS_DIRECTORY, SourceFile, read_sources
from realizer.runtime.engine import Engine
lazy from realizer.grammar.loader import CheckedGrammar, load_checked_grammar

PROPERTIES_FILE = "properties.yaml"
MAX_TRACED_QUERY_RESULT_COUNT = 10_000  # A server keeps a traced engine for each grammar.

# The files of one grammar without those of its bases. The manifest is first.
type Layer = tuple[SourceFile, ...]


class Inspection:
    """The internals of `realizer`. No other code outside the core reads its engine."""

    def __init__(self, realizer: Realizer) -> None:
        self.realizer = realizer
        self.engine = engine = realizer._runtime.engine
        self.compiled, self.vocabulary = engine.grammar, engine.vocabulary
        self.lexicon = engine.lexicon

    @cached_property
    def checked(self) -> CheckedGrammar:
        """The grammar's declarations and the syntax trees of its rules."""
        return load_checked_grammar(self.realizer.sources)

    @cached_property
    def traced_rules(self) -> TracedRules:
        """The rules of `traced_engine`. Unlike `checked`, they are cached on disk."""
        return load_traced_rules(self.realizer.sources)

    @cached_property
    def traced_engine(self) -> Engine:
        """An engine whose rules report their branches to a `Tracer`."""
        compiled = self.traced_rules.grammar._replace(words=self.compiled.words)
        engine = Engine(compiled, self.realizer.markup)
        query_cache = engine.lexicon.query_cache
        query_cache.capacity = query_cache.remaining_capacity = MAX_TRACED_QUERY_RESULT_COUNT
        return engine

    @cached_property
    def own_files(self) -> set[str]:
        """The paths of the grammar's files, and of those of its nearest bases without a suite."""
        *bases, own = self.realizer.sources
        untested = takewhile(lambda layer: not list_suite_files(layer), reversed(bases))
        return {file.path for layer in (own, *untested) for file in layer}


def inspect_grammar(grammar: Grammar) -> Inspection:
    """Return the cached inspection of `grammar`, reloading it if its files or tests changed.

    Raises `RealizerError` if `grammar` is missing or invalid.
    """
    if not isinstance(grammar, Realizer):
        layers = read_sources(grammar)
        key = grammar if isinstance(grammar, str) else Path(grammar)
        directories = filter(None, map(get_tests_directory, layers))
        tests = (path for root in directories for path in root.rglob("*") if path.is_file())
        grammar = _load_realizer(key, layers, tuple(path.read_bytes() for path in tests))
    return _get_inspection(grammar)


@lru_cache(maxsize=8)
def _load_realizer(grammar: str | Path, *cache_key: object) -> Realizer:
    return Realizer(grammar)


_get_inspection = lru_cache(maxsize=8)(Inspection)


def get_tests_directory(layer: Layer) -> Path | None:
    """Return the directory for the tests of `layer`, or None for a single-file grammar."""
    manifest = Path(layer[0].path)
    return manifest.with_name(TESTS_DIRECTORY) if manifest.name == MANIFEST else None


def list_suite_files(layer: Layer) -> list[Path]:
    """Return the paths of the suites of `layer`."""
    directory = get_tests_directory(layer)
    return find_suite_files(directory) if directory else []


def find_suite_files(directory: Path) -> list[Path]:
    """Return the sorted paths of the suites in `directory` and its subdirectories."""
    return sorted(filter(is_suite_file, directory.rglob("*")))


def is_suite_file(path: Path) -> bool:
    """Return whether `path` is the name of a suite."""
    is_excluded = path.name == PROPERTIES_FILE or path.name.startswith(".")
    return path.suffix.lower() in (".yaml", ".yml") and not is_excluded


def read_test_file(path: str | os.PathLike[str]) -> ConfigNode:
    """Return the root node of the YAML file at `path`. Raises `FormatError`."""
    return ConfigNode.from_document(load_document(read_text(path), os.fspath(path)))


def write_file(path: Path, text: str, mode: str = "w") -> None:
    """Write `text` to `path` in `mode`, creating its directory. Raises `FormatError`."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open(mode, encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise build_read_error(str(path), error) from None


def format_position(position: Position) -> str:
    """Return `position` as `file:line`, relative to the working directory if it is below it."""
    return str(Position(position.file.removeprefix(os.getcwd() + os.sep), position.line))


def format_count(count: int, noun: str) -> str:
    """Return `count` and `noun` for a report, such as "1 plan" or "1,000 plans"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
