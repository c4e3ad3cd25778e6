"""Imports of the packages that only an extra installs."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
lazy from importlib.metadata import distributions

from realizer.errors import RealizerError


def import_optional_dependency(module: str, extra: str = "rewriting") -> ModuleType:
    """Return `module`. Raises `RealizerError`, with the command for `extra`, if it is missing."""
    try:
        return import_module(module)
    except ImportError:
        raise RealizerError(_format_install_hint(module, extra)) from None


@contextmanager
def add_install_hint(extra: str) -> Iterator[None]:
    """Add the command that installs `extra` to a `ModuleNotFoundError` of the block, as a note."""
    try:
        yield
    except ModuleNotFoundError as error:
        error.add_note(_format_install_hint(error.name or "", extra))
        raise


def _format_install_hint(module: str, extra: str) -> str:
    """The command lists the requirements of `extra`, so it needs no clone and no index entry."""
    requirements = [
        requirement.partition(";")[0].strip()
        for distribution in distributions(name="realizer")
        for requirement in distribution.requires or ()
        if requirement.endswith(f"extra == '{extra}'")
    ]
    arguments = " ".join(f'"{name}"' for name in dict.fromkeys(requirements or [f".[{extra}]"]))
    return (
        f"this needs the package '{module.partition('.')[0]}', from the extra '{extra}'. "
        f"Run: pip install {arguments}"
    )
