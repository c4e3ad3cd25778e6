"""Replaces the `$parameter` placeholders of a library's files with its arguments."""

import json
from collections.abc import Mapping

from realizer.common.config_nodes import format_atom
from realizer.common.documents import Data, Document, load_document
from realizer.common.substitution import substitute_placeholders
from realizer.errors import GrammarError, Position, format_suggestion
from realizer.grammar.sources import SourceFile


def load_source_document(file: SourceFile) -> Document:
    """Return the parsed `file`, with the arguments of its library, if any, substituted.

    Raises:
        FormatError: `file` is not valid YAML.
        GrammarError: A placeholder names a parameter of neither the library nor its rule.
    """
    document = load_document(file.text, file.path)
    if file.is_library and isinstance(document.data, dict):
        _Substitution(document).substitute_container(document.data, json.loads(file.arguments))
    return document


class _Substitution:
    """Changes the containers of `document` in place, since positions are keyed by their ids."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.visited_ids: set[int] = set()  # A YAML alias repeats a container.

    def substitute_container(self, container: Data, arguments: Mapping[str, Data]) -> None:
        self.visited_ids.add(id(container))
        is_mapping = isinstance(container, dict)
        if is_mapping and "do" in container:  # A rule's parameters are replaced when it is used.
            names = container.get("parameters") or ()
            names = names if isinstance(names, (dict, list)) else [names]
            arguments = {**arguments, **{str(name): f"${name}" for name in names}}
        items = list(container.items() if is_mapping else enumerate(container))
        positions = [self.document.get_key_position(container, key) for key, _ in items]
        if is_mapping:
            container.clear()
        for (key, value), position in zip(items, positions, strict=True):
            if isinstance(value, dict | list):
                if id(value) not in self.visited_ids:
                    self.substitute_container(value, arguments)
            elif isinstance(value, str) and key != "doc":
                value = _substitute_text(value, arguments, position)
            if isinstance(key, str):
                key = _format_argument(_substitute_text(key, arguments, position))
            if is_mapping and key in container:
                cause = f"with this library's arguments, the key '{key}' occurs twice."
                raise GrammarError(cause, position=position)
            container[key] = value


def _substitute_text(text: str, arguments: Mapping[str, Data], position: Position | None) -> Data:
    def get_argument(name: str) -> Data:
        if name not in arguments:
            cause = f"there is no parameter '{name}'.{format_suggestion(name, arguments)}"
            raise GrammarError(cause, position=position)
        return arguments[name]

    return substitute_placeholders(text, get_argument, _format_argument)


def _format_argument(value: Data) -> str:
    """Inside a string, such as a pattern, the items of a list are separated by spaces."""
    return " ".join(map(format_atom, value)) if isinstance(value, list) else format_atom(value)
