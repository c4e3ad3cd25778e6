"""Finds the libraries that a grammar and its bases list, and resolves their order and arguments."""

import os
from collections.abc import Sequence
from typing import NamedTuple
lazy import json

from realizer.common import documents
from realizer.common.cache_files import load_cached_value
from realizer.common.documents import Data
from realizer.common.resources import get_resource_directory
from realizer.errors import FormatError, GrammarError, Position, format_suggestion
lazy from realizer.common.substitution import substitute_nested
lazy from realizer.grammar.manifests import Manifest, Reference, parse_manifest

LIBRARY_MANIFEST = "library.yaml"

type _Manifest = Manifest  # aliases, so that annotations do not trigger the lazy import
type _Reference = Reference


class Library(NamedTuple):
    """The library at `path`, with its `arguments` as JSON, loaded before a grammar of a chain.

    `grammar_index` is the index of that grammar in the `extends` chain, base first.
    """

    path: str
    grammar_index: int
    arguments: str


def get_library_directory() -> str:
    """Return the directory of the bundled libraries."""
    return os.path.join(get_resource_directory("grammars"), "common", "libraries")


def list_bundled_libraries() -> list[str]:
    """Return the names of the bundled libraries, sorted."""
    return sorted(name for name in os.listdir(get_library_directory()) if name[0] != ".")


def get_manifest_path(library_path: str) -> str:
    """Return the manifest of the library at `library_path`, a directory or a single file."""
    is_directory = os.path.isdir(library_path)
    return os.path.join(library_path, LIBRARY_MANIFEST) if is_directory else library_path


def resolve_libraries(manifests: Sequence[tuple[str, bytes]]) -> list[Library]:
    """Return the libraries of a chain of grammars, each after those that it requires.

    Args:
        manifests: The path and content of each grammar's manifest, base first.

    Raises:
        FormatError: A manifest is unreadable.
        GrammarError: A library or a parameter is unknown, an argument is missing, or libraries
            require each other.
    """
    if not any(b"libraries" in content for _, content in manifests):
        return []

    def compute_libraries() -> tuple[list[Library], dict[str, bytes]]:
        resolver = _LibraryResolver(manifests)
        return resolver.bind_arguments(), resolver.contents

    # An entry records the library manifests that it was computed from. If one has changed, the
    # key is extended by their current contents, which selects the entry for those.
    key = [os.getcwd(), get_library_directory(), *(part for item in manifests for part in item)]
    while True:
        libraries, contents = load_cached_value(".libraries", key, compute_libraries)
        try:
            current = {path: documents.read_bytes(path) for path in contents}
        except FormatError:
            return compute_libraries()[0]
        if current == contents:
            return libraries
        key += current.values()


class _Use(NamedTuple):
    """A `reference` to a library, from the library at `owner_path` or, if None, from a grammar."""

    reference: _Reference
    owner_path: str | None


class _LibraryResolver:
    """Reads the libraries that `manifests` list. `contents` has each library manifest by path."""

    def __init__(self, manifests: Sequence[tuple[str, bytes]]) -> None:
        self.contents: dict[str, bytes] = {}
        self._paths: dict[str, str] = {}  # by real path
        self._manifests: dict[str, _Manifest] = {}
        self._grammar_indexes: dict[str, int] = {}  # in load order
        self._uses: dict[str, list[_Use]] = {}
        for index, (path, content) in enumerate(manifests):
            manifest = parse_manifest(documents.decode_text(content, path), path, is_library=False)
            for reference in manifest.libraries:
                self._add_library(reference, index, ())

    def _add_library(self, reference: _Reference, index: int, ancestors: tuple[str, ...]) -> None:
        path = _find_library(reference)
        path = self._paths.setdefault(os.path.realpath(path), path)
        if path in ancestors:
            cycle = " -> ".join(map(os.path.basename, (*ancestors[ancestors.index(path) :], path)))
            cause = f"the library '{reference.name}' requires itself: {cycle}."
            raise GrammarError(cause, position=reference.position)
        self._uses.setdefault(path, []).append(
            _Use(reference, ancestors[-1] if ancestors else None)
        )
        if path not in self._manifests:
            file = get_manifest_path(path)
            self.contents[file] = documents.read_bytes(file)
            text = documents.decode_text(self.contents[file], file)
            self._manifests[path] = parse_manifest(text, file, is_library=True)
            for required in self._manifests[path].libraries:
                self._add_library(required, index, (*ancestors, path))
            self._grammar_indexes[path] = index
        parameters = self._manifests[path].parameters
        for name, (value, position) in reference.arguments.items():
            if name not in parameters:
                cause = f"the library '{reference.name}' has no parameter '{name}'."
                raise GrammarError(cause + format_suggestion(name, parameters), position=position)
            if value is None:
                raise GrammarError(f"the argument '{name}' has no value.", position=position)

    def bind_arguments(self) -> list[Library]:
        """A grammar's arguments replace a base's, a requiring library's, and the defaults."""
        bound: dict[str, dict[str, Data]] = {}
        for path in reversed(self._grammar_indexes):
            manifest, uses = self._manifests[path], self._uses[path]
            arguments = bound[path] = dict(manifest.defaults)
            for reference, owner_path in sorted(uses, key=lambda use: use.owner_path is None):
                for name, (value, position) in reference.arguments.items():
                    if owner_path is not None:
                        value = _forward_arguments(value, bound[owner_path], position)
                    arguments[name] = value
            if missing := [name for name in manifest.parameters if name not in arguments]:
                # The position is in the grammar, where the argument can be added.
                use = min(uses, key=lambda use: use.owner_path is not None)
                name = use.reference.name
                while use.owner_path is not None:
                    use = min(self._uses[use.owner_path], key=lambda u: u.owner_path is not None)
                example = ", ".join(f"{parameter}: ..." for parameter in missing)
                raise GrammarError(
                    f"the library '{name}' needs a value for {', '.join(map(repr, missing))}. "
                    f"Under 'libraries', write '- {name}: {{{example}}}'.",
                    position=use.reference.position,
                )
        return [
            Library(path, index, json.dumps(bound[path], default=str))
            for path, index in self._grammar_indexes.items()
        ]


def _forward_arguments(value: Data, arguments: dict[str, Data], position: Position) -> Data:
    """Return `value`, an argument in a library's manifest, with that library's `arguments`."""
    try:
        return substitute_nested(value, arguments.__getitem__)
    except KeyError as error:
        cause = f"there is no parameter {error}.{format_suggestion(error.args[0], arguments)}"
        raise GrammarError(cause, position=position) from None


def _find_library(reference: _Reference) -> str:
    """A bundled name takes precedence over a path, which starts at the manifest's directory."""
    name, bundled_names = reference.name, list_bundled_libraries()
    if name in bundled_names:
        return os.path.join(get_library_directory(), name)
    path = os.path.normpath(os.path.join(os.path.dirname(reference.position.file), name))
    if os.path.basename(path) == LIBRARY_MANIFEST and os.path.dirname(path):
        path = os.path.dirname(path)
    if not name or not os.path.isfile(get_manifest_path(path)):
        raise GrammarError(
            f"'{name}' is not a bundled library, a file, or a directory with a {LIBRARY_MANIFEST}."
            + format_suggestion(name, bundled_names),
            position=reference.position,
        )
    return path
