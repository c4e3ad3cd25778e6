"""Validated access to YAML configuration, with source positions in errors."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal

from realizer.common.documents import BOOLEAN_SPELLINGS, Data, Document
from realizer.common.substitution import substitute_placeholders
from realizer.errors import (
    GrammarError,
    Position,
    RealizerError,
    format_separator_hint,
    format_suggestion,
    format_truncated_repr,
)

type NodeMapping = dict[str, ConfigNode]


def format_atom(value: object) -> str:
    """Return `value` as an atom. Atoms are strings, so that 1, 1.0 and true are distinct."""
    return str(value).lower() if isinstance(value, bool) else str(value)


class ConfigNode:
    """A `value` at `position` in `document`. Each `read_` method raises `GrammarError` if invalid.

    If `arguments` is not None, it supplies the `$parameter` placeholders of descendant nodes.
    """

    def __init__(
        self,
        value: Data,
        position: Position,
        document: Document,
        arguments: Mapping[str, ConfigNode] | None = None,
    ) -> None:
        self.value = value
        self.position = position
        self.document = document
        self.arguments = arguments

    @classmethod
    def from_document(cls, document: Document) -> ConfigNode:
        """Return the root node of `document`."""
        return cls(document.data, document.position, document)

    def bind_arguments(self, arguments: Mapping[str, ConfigNode]) -> ConfigNode:
        """Return a copy of this node whose placeholders are replaced from `arguments`."""
        return ConfigNode(self.value, self.position, self.document, arguments)

    def build_error(self, cause: str) -> GrammarError:
        """Return an error with the message `cause` and this node's position."""
        return GrammarError(cause, position=self.position)

    def build_name_error(self, kind: str, name: str, known: Collection[str]) -> GrammarError:
        """Return an error for `name`, an undefined `kind`, with a suggestion from `known`."""
        return self.build_error(f"there is no {kind} '{name}'.{format_suggestion(name, known)}")

    def read_mapping(
        self, allowed: Collection[str] | None = None, required: Collection[str] = ()
    ) -> NodeMapping:
        """Return the child nodes by key: all `required` keys, and only `allowed` ones if given."""
        if not isinstance(self.value, dict):
            raise self.build_error(f"expected a mapping, not {format_truncated_repr(self.value)}.")
        children = {self._substitute_key(str(key)): self._get_child(key) for key in self.value}
        for key, child in children.items():
            if allowed is not None and key not in allowed:
                hint = format_separator_hint(key, allowed) or format_suggestion(key, allowed)
                raise child.build_error(f"'{key}' is not a valid key here.{hint}")
        for key in required:
            if key not in children:
                raise self.build_error(f"'{key}' is missing.")
        return children

    def read_list(self) -> list[ConfigNode]:
        """Return the item nodes. A value that is not a list counts as a list of one item."""
        if not isinstance(self.value, list):
            return [self]
        return [self._get_child(index) for index in range(len(self.value))]

    def read_string(self) -> str:
        """Return a string, number or boolean value as an atom."""
        if not isinstance(self.value, str | int | Decimal):
            raise self.build_error(f"expected a string, not {format_truncated_repr(self.value)}.")
        return format_atom(self.value)

    def read_strings(self) -> list[str]:
        """Return each item of `read_list` as an atom."""
        return [item.read_string() for item in self.read_list()]

    def read_boolean(self) -> bool:
        """Return the value of `true`, `false`, `yes` or `no`."""
        return BOOLEAN_SPELLINGS[self.read_choice("boolean", BOOLEAN_SPELLINGS)] == "true"

    def read_choice(self, kind: str, known: Collection[str]) -> str:
        """Return the value, which must be in `known`. `kind` describes it in the error."""
        if (name := self.read_string()) not in known:
            raise self.build_name_error(kind, name, known)
        return name

    def read_choices(self, kind: str, known: Collection[str]) -> list[str]:
        """Return `read_choice(kind, known)` for each item of `read_list`."""
        return [item.read_choice(kind, known) for item in self.read_list()]

    def __str__(self) -> str:
        if isinstance(self.value, dict):
            return f"{{{', '.join(f'{key}: {node}' for key, node in self.read_mapping().items())}}}"
        if isinstance(self.value, list):
            return f"[{', '.join(map(str, self.read_list()))}]"
        return format_atom(self.value)

    def _get_child(self, key: str | int) -> ConfigNode:
        position = self.document.get_key_position(self.value, key) or self.position
        child = ConfigNode(self.value[key], position, self.document, self.arguments)
        if isinstance(child.value, str):
            child.value = child._substitute_arguments(child.value)
        return child.value if isinstance(child.value, ConfigNode) else child

    def _substitute_key(self, key: str) -> str:
        result = self._substitute_arguments(key)
        return result if isinstance(result, str) else result.read_string()

    def _substitute_arguments(self, text: str) -> ConfigNode | str:
        if self.arguments is None:
            return text
        return substitute_placeholders(text, self._get_argument, ConfigNode.read_string)

    def _get_argument(self, name: str) -> ConfigNode:
        if not self.arguments or name not in self.arguments:
            raise self.build_name_error("parameter", name, self.arguments or ())
        return self.arguments[name]


class ErrorCollector:
    """Accumulates errors so that all are reported together. `errors` is keyed by message."""

    def __init__(self) -> None:
        self.errors: dict[str, RealizerError] = {}

    def add_error(self, error: RealizerError) -> None:
        """Record `error`, unless one with the same message is already recorded."""
        self.errors.setdefault(str(error), error)

    @contextmanager
    def catch_errors(self) -> Iterator[None]:
        """Record and suppress a `RealizerError` that the `with` block raises."""
        try:
            yield
        except RealizerError as error:
            self.add_error(error)

    def raise_errors(self) -> None:
        """Raise one `GrammarError` with the recorded errors in source order, if there are any."""
        if self.errors:
            errors = sorted(self.errors.values(), key=lambda error: error.position or ("", 0, 0))
            raise GrammarError.from_errors(errors)
