"""Validation of a stage's options with the methods of `ConfigNode`."""

from realizer.common.config_nodes import ConfigNode
from realizer.common.documents import Data, Document
from realizer.errors import GrammarError, PlanPath, Position, format_truncated_repr

_EMPTY_DOCUMENT = Document(Position(""))


class OptionNode(ConfigNode):
    """An option's `value`. Its errors have `path`, which the pipeline loader maps to a position."""

    def __init__(self, value: Data, *path: str | int) -> None:
        value = list(value) if isinstance(value, tuple) else value
        super().__init__(value, _EMPTY_DOCUMENT.position, _EMPTY_DOCUMENT)
        self.path: PlanPath = path

    def build_error(self, cause: str) -> GrammarError:
        """Return an error with the message `cause` and this node's path."""
        return GrammarError(cause, self.path)

    def read_positive_integer(self) -> int:
        """Return the value. Raises `GrammarError` unless it is an integer of at least 1."""
        if type(self.value) is not int or self.value < 1:
            raise self.build_error(
                f"expected a positive integer, not {format_truncated_repr(self.value)}."
            )
        return self.value

    def _get_child(self, key: str | int) -> ConfigNode:
        return OptionNode(self.value[key], *self.path, key)
