"""Finds a grammar by its name or path: bundled, in a local file, or in an installed pack."""

import os
import sys
from functools import lru_cache

from realizer.common.registry import Registry
from realizer.common.resources import get_resource_directory
from realizer.errors import GrammarError, RealizerError, format_suggestion

MANIFEST = "grammar.yaml"
PACKS = Registry("grammar", "realizer.grammars", {})


def list_bundled_grammars() -> list[str]:
    """Return the names of the bundled grammars, sorted."""
    return sorted(os.listdir(get_resource_directory("grammars")))


def list_grammars() -> list[str]:
    """Return the names of the bundled and the installed grammars, sorted. No pack is imported."""
    return sorted({*list_bundled_grammars(), *PACKS.list_names()})


def is_grammar_name(grammar: str | os.PathLike[str], base_directory: str = "") -> bool:
    """Return whether `find_grammar` reads `grammar` as a name, not a path from `base_directory`.

    A bundled name takes precedence over a path. A grammar at the path takes precedence over a
    pack, so that installing a pack cannot change the base of an existing grammar.
    """
    if not isinstance(grammar, str):
        return False
    if grammar in list_bundled_grammars():
        return True
    path = os.path.join(base_directory, grammar)
    is_local = os.path.isfile(path) or os.path.isfile(os.path.join(path, MANIFEST))
    return not is_local and grammar in PACKS.list_names()


def find_grammar(grammar: str | os.PathLike[str], base_directory: str = "") -> str:
    """Return the directory or file of `grammar`: a name, or a path from `base_directory`.

    Raises:
        GrammarError: The grammar does not exist, or its pack is invalid.
    """
    name = os.fspath(grammar)
    if is_grammar_name(grammar, base_directory):
        is_bundled = name in list_bundled_grammars()
        root = get_resource_directory("grammars")
        return os.path.join(root, name) if is_bundled else find_pack_directory(name)
    path = os.path.normpath(os.path.join(base_directory, name))
    if not name or not os.path.exists(path):
        raise GrammarError(
            f"'{name}' is not a bundled grammar, an installed pack, a directory or a file."
            + format_suggestion(name, list_grammars())
        )
    return os.path.dirname(path) or "." if os.path.basename(path) == MANIFEST else path


def find_pack_directory(name: str) -> str:
    """Return the directory of the grammar that an installed package registers as `name`.

    Raises:
        GrammarError: The entry point is missing, cannot be loaded or is not a grammar's directory,
            or `name` is also that of a bundled grammar or of another package's.
    """
    return _load_pack_directory(name, tuple(sys.path))


@lru_cache(maxsize=64)
def _load_pack_directory(name: str, search_path: tuple[str, ...]) -> str:
    """`search_path` is only a cache key. A server that watches files calls this on every poll."""
    if name in list_bundled_grammars():
        raise GrammarError(
            f"the grammar '{name}' of {PACKS.format_providers(name)} is never used, because a"
            " bundled grammar has that name. Rename its entry point, or uninstall the package."
        )
    try:
        target = PACKS[name]
    except RealizerError as error:
        raise GrammarError(error.cause) from error
    if not isinstance(target, str | os.PathLike):
        problem = f"its value has the type {type(target).__name__}"
    elif not os.path.isfile(os.path.join(target, MANIFEST)):
        problem = f"{os.path.join(target, MANIFEST)} does not exist"
    else:
        return os.path.abspath(target)
    raise GrammarError(
        f"the entry point '{name}' of {PACKS.format_providers(name)} must point at the Path of a"
        f" grammar's directory, but {problem}."
    )


def find_pack_directories() -> dict[str, str | GrammarError]:
    """Return, for the name of each installed pack, its directory or the error in loading it."""
    results: dict[str, str | GrammarError] = {}
    for name in PACKS.list_names():
        try:
            results[name] = find_pack_directory(name)
        except GrammarError as error:
            results[name] = error
    return results
