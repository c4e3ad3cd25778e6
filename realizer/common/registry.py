"""Registries of named plug-ins, which other packages extend through entry points."""

from collections.abc import Mapping
from importlib import import_module
from operator import attrgetter
from typing import Any
lazy from importlib import metadata

from realizer.errors import RealizerError, format_suggestion


class Registry:
    """Plug-ins by name, imported on first use.

    Args:
        kind: What error messages call a plug-in, such as "format".
        group: The entry point group of installed plug-ins.
        bundled: The `module:attribute` target of each bundled name.
    """

    def __init__(self, kind: str, group: str, bundled: Mapping[str, str]) -> None:
        self.kind = kind
        self.group = group
        self.bundled = bundled

    def list_names(self) -> list[str]:
        """Return the bundled and installed names, sorted."""
        return sorted({*self.bundled, *metadata.entry_points(group=self.group).names})

    def list_providers(self, name: str) -> list[str]:
        """Return the names of the installed packages that register `name`, sorted."""
        points = metadata.entry_points(group=self.group, name=name)
        return sorted({point.dist.name for point in points if point.dist})

    def format_providers(self, name: str) -> str:
        """Return the packages that register `name`, for a message: "the package 'notices'"."""
        providers = self.list_providers(name)
        noun = "packages" if len(providers) > 1 else "package"
        return f"the {noun} {' and '.join(map(repr, providers))}"

    def __getitem__(self, name: str) -> Any:
        """Return the plug-in `name`.

        Raises:
            RealizerError: It is unknown or not importable, or two packages register it.
        """
        # Reading entry points takes longer than the rest of start-up, so bundled names skip it.
        target = self.bundled.get(name) or self._find_installed_target(name)
        module, _, attribute = target.partition(":")
        try:
            return (
                attrgetter(attribute)(import_module(module)) if attribute else import_module(module)
            )
        except Exception as error:  # Importing another package's module can raise any exception.
            origin = "" if name in self.bundled else f", in {self.format_providers(name)}"
            raise RealizerError(
                f"the {self.kind} '{name}' cannot be loaded from {target}{origin}:"
                f" {type(error).__name__}: {error}."
            ) from error

    def _find_installed_target(self, name: str) -> str:
        targets = {point.value for point in metadata.entry_points(group=self.group, name=name)}
        if not targets:
            raise RealizerError(
                f"there is no {self.kind} '{name}'.{format_suggestion(name, self.list_names())}"
            )
        if len(targets) > 1:
            raise RealizerError(
                f"the {self.kind} '{name}' is registered by {self.format_providers(name)}."
                " Uninstall all but one."
            )
        return targets.pop()
