"""Creating a grammar and its suite, or a language pack, from a starter."""

import json
import os
import re
from itertools import islice
from pathlib import Path
from string import Template

from realizer.api import Realizer
from realizer.common.documents import dump_yaml, read_text
from realizer.common.packs import PACKS, find_grammar, is_grammar_name, list_bundled_grammars
from realizer.errors import Position, RealizerError
from realizer.grammar.sources import TESTS_DIRECTORY
from realizer.testing.inspection import write_file
from realizer.testing.random_generation import random_plans
from realizer.testing.suites import load_cases
from realizer.testing.trial import Trial
from realizer.workbench.schemas import grammar_schema

_STARTERS = Path(__file__).with_name("starters")
_INHERITED_CASE_COUNT = 4
_DEFAULT_PACKAGE_BASE = "common"
_PACK_NAME = re.compile(r"[A-Za-z0-9]+(?:[-_][A-Za-z0-9]+)*")
_PATH_VARIABLE = re.compile(r"\b(?:MODULE|NAME)\b")


def new(
    folder: str | os.PathLike[str], extends: str | None = None, *, package: bool = False
) -> list[Path]:
    """Write a grammar that `extends` a base, if given, to `folder`. Return the paths of its files.

    With `package`, `folder` becomes an installable language pack, and the default base is `common`.

    Raises:
        RealizerError: `folder` is not empty or cannot be written, `extends` is not a grammar, or a
            package would have an invalid name or a base that is a path.
    """
    directory = Path(folder)
    if directory.exists() and (not directory.is_dir() or any(directory.glob("[!.]*"))):
        cause = "this is not an empty directory. Choose another name."
        raise RealizerError(cause, position=Position(str(directory)))
    if package:
        files = _build_package_files(directory, extends or _DEFAULT_PACKAGE_BASE)
    else:
        files = _build_grammar_files(directory, extends)
    for path, text in files.items():
        write_file(path, text)
    return list(files)


def get_pack_name(directory: str | os.PathLike[str]) -> str:
    """Return the grammar's name for a pack in `directory`: "it" for `it` or `realizer-it`."""
    return re.sub(r"^realizer[-_]", "", Path(directory).resolve().name)


def _build_grammar_files(directory: Path, extends: str | None) -> dict[Path, str]:
    variables = {
        "name": dump_yaml(directory.resolve().name, one_line=True),
        "base": dump_yaml(_get_base_reference(extends, directory), one_line=True),
    }
    starter = "scratch" if extends is None else _choose_starter(extends)
    files = _instantiate_starter(starter, directory, variables)
    if extends and starter == "extension":
        files[directory / TESTS_DIRECTORY / "suite.yaml"] = _build_base_suite(Realizer(extends))
    files[directory / "grammar.schema.json"] = json.dumps(grammar_schema(), indent=1) + "\n"
    return files


def _build_package_files(directory: Path, extends: str) -> dict[Path, str]:
    name = get_pack_name(directory)
    if not _PACK_NAME.fullmatch(name):
        cause = "a pack's name is ASCII letters and digits, joined by '-' or '_', as in pt-BR."
        raise RealizerError(cause, position=Position(str(directory)))
    if name in list_bundled_grammars() or name == extends:
        cause = f"there is already a grammar '{name}'. Choose another name."
        raise RealizerError(cause, position=Position(str(directory)))
    find_grammar(extends)
    if not is_grammar_name(extends):
        raise RealizerError(
            f"a pack cannot extend the path '{extends}', which would not be installed with it."
            " Extend a bundled grammar or an installed pack."
        )
    base_packages = [] if extends in list_bundled_grammars() else PACKS.list_providers(extends)
    module = "realizer_" + name.lower().replace("-", "_")
    variables = {
        "name": name,
        "module": module,
        "distribution": module.replace("_", "-"),
        "dependencies": json.dumps(["realizer", *base_packages]),
    }
    grammar_files = _build_grammar_files(directory / module / name, extends)
    return _instantiate_starter("package", directory, variables) | grammar_files


def _instantiate_starter(name: str, directory: Path, variables: dict[str, str]) -> dict[Path, str]:
    """Return the files of the starter `name` in `directory`, with `variables` substituted.

    A variable is `$name` in a file's text, and `NAME` in its path.
    """
    files = {}
    for path in sorted((_STARTERS / name).rglob("*.in")):
        relative_path = path.relative_to(_STARTERS / name).with_suffix("").as_posix()
        target = _PATH_VARIABLE.sub(lambda match: variables[match[0].lower()], relative_path)
        files[directory / target] = Template(read_text(path)).safe_substitute(variables)
    return files


def _choose_starter(base: str) -> str:
    """An abstract bundled `base` has its own starter."""
    return base if base in list_bundled_grammars() and (_STARTERS / base).is_dir() else "extension"


def _get_base_reference(extends: str | None, directory: Path) -> str:
    if extends is None or is_grammar_name(extends):
        return extends or ""
    base_path = os.path.realpath(find_grammar(extends))
    return Path(os.path.relpath(base_path, directory.resolve())).as_posix()


def _build_base_suite(base: Realizer) -> str:
    """Return a suite of a few plans with the texts that `base` gives them."""
    plans = [case.plan for case in load_cases(base) if case.texts]
    trials = (Trial(base, plan) for plan in [*plans, *islice(random_plans(base), 50)])
    cases = (
        f"  - plan: {dump_yaml(trial.plan, one_line=True)}\n"
        f"    text: {dump_yaml(trial.text, one_line=True)}\n"
        for trial in trials
        if trial.text
    )
    return "".join(["as in the base grammar:\n", *islice(cases, _INHERITED_CASE_COUNT)])
