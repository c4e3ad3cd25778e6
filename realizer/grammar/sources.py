"""Finds and reads the files of a grammar, of its base grammars and of their libraries."""

import os
from collections.abc import Collection
from typing import NamedTuple

from realizer.common import documents
from realizer.common.cache_files import load_cached_value
from realizer.common.packs import MANIFEST, find_grammar
from realizer.errors import FormatError, GrammarError, Position
from realizer.grammar.libraries import LIBRARY_MANIFEST, get_manifest_path, resolve_libraries
lazy from realizer.grammar.manifests import parse_manifest
lazy from realizer.grammar.sections import split_text

DEFAULT_GRAMMAR = "en"
TESTS_DIRECTORY = "tests"
LIBRARIES_DIRECTORY = "libraries"
_SUFFIXES = (".yaml", ".yml")


class SourceFile(NamedTuple):
    """The `path` and `text` of one YAML file. A library's file has its `arguments`, as JSON."""

    path: str
    text: str
    arguments: str = ""

    @property
    def is_library(self) -> bool:
        """Whether the file belongs to a library."""
        return bool(self.arguments)


class RawFile(NamedTuple):
    """A `SourceFile` with undecoded `content`, which suffices to find it in the cache."""

    path: str
    content: bytes
    arguments: str = ""

    def decode_source(self) -> SourceFile:
        """Return the file as text. Raises `FormatError` if it is not UTF-8."""
        return SourceFile(self.path, documents.decode_text(self.content, self.path), self.arguments)


# One layer for each grammar in the `extends` chain, base first, each after one layer for each
# library that it adds. A layer starts with its manifest.
type Sources = tuple[tuple[SourceFile, ...], ...]
type RawSources = tuple[tuple[RawFile, ...], ...]


def read_sources(grammar: str | os.PathLike[str]) -> Sources:
    """Return the files of `grammar`, a bundled name or a path, and of its bases and libraries.

    Raises:
        GrammarError: A grammar or a library is missing or unreadable, the `extends` chain has a
            cycle, or `libraries` is invalid.
    """
    return decode_sources(read_raw_sources(grammar))


def decode_sources(sources: RawSources) -> Sources:
    """Return `sources` as text. Raises `GrammarError` if a file is not UTF-8."""
    try:
        return tuple(tuple(file.decode_source() for file in layer) for layer in sources)
    except FormatError as error:
        raise GrammarError(error.cause, position=error.position) from None


def read_raw_sources(grammar: str | os.PathLike[str]) -> RawSources:
    """Return the files that `read_sources` does, undecoded. Raises `GrammarError` as it does."""
    layers: list[tuple[RawFile, ...]] = []
    try:
        chain = _read_extends_chain(find_grammar(grammar))
        libraries = resolve_libraries([(file.path, file.content) for _, file in chain])
        excluded = {os.path.abspath(library.path) for library in libraries}
        for index, (path, manifest) in enumerate(chain):
            for library in libraries:
                if library.grammar_index == index:
                    first = get_manifest_path(library.path)
                    paths = [first, *_list_other_files(library.path, first, excluded)]
                    layers.append(_read_files(paths, library.arguments))
            paths = _list_other_files(path, manifest.path, excluded)
            layers.append((manifest, *_read_files(paths)))
    except FormatError as error:
        raise GrammarError(error.cause, position=error.position) from None
    return tuple(layers)


def split_sources(sources: Sources) -> tuple[Sources, Sources]:
    """Return the rules of `sources`, and the files or parts of files that can have entries."""
    rule_layers, lexicon_layers = [], []
    for layer in sources:
        rule_files, lexicon_files = [], []
        for file in layer:
            rules, lexicon = split_text(file.text)
            if rules or file is layer[0]:
                rule_files.append(file._replace(text=rules))
            if lexicon:
                lexicon_files.append(file._replace(text=lexicon))
        rule_layers.append(tuple(rule_files))
        lexicon_layers.append(tuple(lexicon_files))
    return tuple(rule_layers), tuple(lexicon_layers)


def _read_files(paths: list[str], arguments: str = "") -> tuple[RawFile, ...]:
    return tuple(RawFile(path, documents.read_bytes(path), arguments) for path in paths)


def _read_extends_chain(grammar_path: str) -> list[tuple[str, RawFile]]:
    """Return the path and the manifest of each grammar up to `grammar_path`, base first."""
    chain: dict[str, tuple[str, RawFile]] = {}
    path: str | None = grammar_path
    while path:
        if (real_path := os.path.realpath(path)) in chain:
            raise GrammarError("this grammar extends itself.", position=Position(path))
        name = os.path.join(path, MANIFEST) if os.path.isdir(path) else path
        if name != path and not os.path.isfile(name):
            cause = f"a grammar's directory needs a {MANIFEST}."
            raise GrammarError(cause, position=Position(path))
        manifest = RawFile(name, documents.read_bytes(name))
        chain[real_path] = path, manifest
        path = _find_base_grammar(manifest)
    return list(reversed(chain.values()))


def _list_other_files(path: str, manifest_path: str, excluded: Collection[str]) -> list[str]:
    """Return the YAML files under `path`, except its manifest, libraries and `excluded` paths."""
    paths = []
    for directory, subdirectories, names in os.walk(path):
        prefix = os.path.join(os.path.abspath(directory), "")
        if os.path.basename(directory) == LIBRARIES_DIRECTORY:
            subdirectories[:] = [
                name
                for name in subdirectories
                if not os.path.isfile(os.path.join(directory, name, LIBRARY_MANIFEST))
            ]
        subdirectories[:] = sorted(
            name
            for name in subdirectories
            if name != TESTS_DIRECTORY and name[0] != "." and prefix + name not in excluded
        )
        paths += [
            os.path.join(directory, name)
            for name in sorted(names)
            if name.lower().endswith(_SUFFIXES) and name[0] != "." and prefix + name not in excluded
        ]
    return [name for name in paths if name != manifest_path]


def _find_base_grammar(manifest: RawFile) -> str | None:
    """The result of parsing is cached, so that loading a compiled grammar imports no PyYAML."""
    base = load_cached_value(
        ".extends", (manifest.content,), lambda: _read_extends_key(manifest.decode_source())
    )
    if base is None:
        return None
    name, (_, line, column) = base
    try:
        return find_grammar(name, os.path.dirname(manifest.path))
    except GrammarError as error:
        raise GrammarError(error.cause, position=Position(manifest.path, line, column)) from None


def _read_extends_key(manifest: SourceFile) -> tuple[str, Position] | None:
    base = parse_manifest(manifest.text, manifest.path, is_library=False).base
    return (base.name, base.position) if base else None
