"""Lists the public names, checks their docstrings, and writes their pages for mkdocstrings."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import griffe

from tools.manual.pages import SEARCH_EXCLUSION_HEADER

IMPORT_PATTERN = re.compile(r"from (realizer[\w.]*) import ([\w, ]+)")
DOTTED_NAME_PATTERN = re.compile(r"`(realizer(?:\.\w+)+)")


def find_manual_names(manual_text: str) -> set[str]:
    """Return the dotted names that `manual_text` imports or has at the start of a code span."""
    return set(DOTTED_NAME_PATTERN.findall(manual_text)) | {
        f"{module_name}.{name.split()[0]}"
        for module_name, names in IMPORT_PATTERN.findall(manual_text)
        for name in names.split(",")
    }


def get_docstring_text(definition: griffe.Object) -> str:
    return definition.docstring.value if definition.docstring else ""


def find_docstring_errors(definition: griffe.Object) -> Iterator[str]:
    """Yield an error for each missing docstring or parameter of `definition` and its methods."""
    location = f"{definition.relative_package_filepath}:{definition.lineno}: {definition.name}"
    text = get_docstring_text(definition)
    if not text:
        yield f"{location} has no docstring."
        return
    function = definition
    if isinstance(definition, griffe.Class):
        function = definition.members.get("__init__", definition)
        text += f"\n{get_docstring_text(function)}"
        for name, member in definition.members.items():
            if name.startswith("_") and name != "__call__":
                continue
            if member.is_function or "property" in member.labels:
                yield from find_docstring_errors(member)
            elif member.docstring:
                text += f"\n{name}"
    if isinstance(function, griffe.Function):
        names = [parameter.name for parameter in function.parameters]
        known_words = {"self", "cls", *re.findall(r"\w+", text)}
        if missing_names := [name for name in names if name not in known_words]:
            yield f"{location}: the docstring does not name {', '.join(missing_names)}."


class ApiReference:
    """The public names of the package in `root`, by page.

    Args:
        root: The repository's directory.
        extra_names: For each module that gets a page, the names to add to its `__all__`,
            relative to the module.
        manual_text: Each name that it shows is added to the page of the nearest module.
    """

    def __init__(
        self, root: Path, extra_names: Mapping[str, Sequence[str]], manual_text: str
    ) -> None:
        package = griffe.load(
            "realizer", search_paths=[root], allow_inspection=False, try_relative_path=False
        )
        self.modules = package.modules_collection
        self.page_paths: dict[str, list[str]] = {}
        for module_name, names in extra_names.items():
            exports = self.modules[module_name].exports or []
            self.page_paths[module_name] = [f"{module_name}.{name}" for name in [*exports, *names]]
        for path in sorted(find_manual_names(manual_text)):
            self._add_manual_name(path)

    def _get_definition(self, path: str) -> griffe.Object:
        member = self.modules[path]
        return member.final_target if member.is_alias else member

    def _list_definitions(self) -> list[griffe.Object]:
        return [self._get_definition(path) for paths in self.page_paths.values() for path in paths]

    def _add_manual_name(self, path: str) -> None:
        try:
            definition = self._get_definition(path)
        except KeyError:  # An entry point group or a file format, such as `realizer.stages`.
            return
        if definition.is_module or definition.parent.is_class:
            return
        if definition not in self._list_definitions():
            module_names = [name for name in self.page_paths if path.startswith(f"{name}.")]
            self.page_paths[max(module_names, key=len)].append(path)

    def find_errors(self) -> list[str]:
        """Return an error for each missing docstring, and each parameter that none names."""
        definitions = [*map(self._get_definition, self.page_paths), *self._list_definitions()]
        errors = (error for item in definitions for error in find_docstring_errors(item))
        return list(dict.fromkeys(errors))

    def write_pages(
        self, output_directory: Path, search_excluded_modules: Sequence[str]
    ) -> list[str]:
        """Write each module's page below `output_directory`, and return their relative paths.

        The pages of `search_excluded_modules` are omitted from the search index.
        """
        (output_directory / "api").mkdir()
        page_names = []
        for module_name, paths in self.page_paths.items():
            blocks = [f"# {module_name}", get_docstring_text(self.modules[module_name])]
            blocks += [f"::: {path}" for path in paths]
            if module_name in search_excluded_modules:
                blocks.insert(0, SEARCH_EXCLUSION_HEADER)
            page_names.append(f"api/{module_name}.md")
            (output_directory / page_names[-1]).write_text("\n\n".join(blocks), encoding="utf-8")
        return page_names
