"""The options of structurers that declare headings and lists."""

from collections import ChainMap
from collections.abc import Mapping, Sequence

from realizer.common.config_nodes import ConfigNode
from realizer.common.documents import Data
from realizer.errors import RealizerError
from realizer.planning import fields, patterns
from realizer.planning.messages import MAX_HEADING_LEVEL, Heading, ListItem, Message, Section

_LIST_STYLES = ("bulleted", "numbered")


class HeadingSchema:
    """The heading of `level` that `node` declares: a message type, or `{message: TYPE, ...}`.

    Raises:
        GrammarError: `node` is invalid, or `level` exceeds `MAX_HEADING_LEVEL`.
    """

    def __init__(self, node: ConfigNode, level: int) -> None:
        if level > MAX_HEADING_LEVEL:
            raise node.build_error(f"headings can be {MAX_HEADING_LEVEL} levels deep.")
        is_mapping = isinstance(node.value, dict)
        entries = dict(
            node.read_mapping(required=("message",)) if is_mapping else {"message": node}
        )
        self.role, self.message_type = Heading(level), entries.pop("message").read_string()
        self.pattern = patterns.Container(
            {name: patterns.parse_pattern(child, {}) for name, child in entries.items()}
        )
        self.field_names = {path[0] for path in self.pattern.iterate_paths()}

    def build_section(
        self, messages: Sequence[Message], group_values: fields.Scope, record: Data
    ) -> Section[Message]:
        """Return the heading above `messages`, with the `group_values` and its own values.

        A placeholder is looked up in `group_values`, in the values on which `messages` agree, and
        in `record`.

        Raises:
            RealizerError: A placeholder has no value.
        """
        scope = ChainMap(dict(group_values), self._find_shared_values(messages))
        if isinstance(record, Mapping):
            scope.maps.append(
                {name: fields.get_value(record, (name,)) for name in self.field_names}
            )
        try:
            values = {**group_values, **self.pattern.evaluate_in(scope)}
        except RealizerError as error:
            raise RealizerError(f"for the heading '{self.message_type}', {error.cause}") from None
        return Section([Message(self.message_type, values)], role=self.role)

    def _find_shared_values(self, messages: Sequence[Message]) -> dict[str, Data]:
        shared_values = {}
        for name in self.field_names:
            values = [fields.get_value(message.values, (name,)) for message in messages]
            if values and values[0] is not None and all(value == values[0] for value in values):
                shared_values[name] = values[0]
        return shared_values


def read_list_item(node: ConfigNode) -> ListItem:
    """Return the role of the items for the option `list`. Raises `GrammarError` if invalid."""
    return ListItem(node.read_choice("list style", _LIST_STYLES) == "numbered")


def join_sections(runs: Sequence[Sequence[Section[Message]]]) -> list[Section[Message]]:
    """Concatenate `runs`, so that no run counts as the content of a heading in the one before."""
    sections: list[Section[Message]] = []
    open_role = None  # the outermost heading of the previous run
    for run in runs:
        if open_role and run[0].role != open_role:
            sections.append(Section([], role=open_role))
        sections += run
        roles = [section.role for section in run if isinstance(section.role, Heading)]
        open_role = min(roles, key=lambda role: role.level, default=None)
    return sections


def build_list(
    items: Sequence[Sequence[Sequence[Message]]], role: ListItem
) -> list[Section[Message]]:
    """Return one list of `role`. Each of the `items` has the messages of each of its sections."""
    continuation = ListItem(role.is_numbered, is_continuation=True)
    return [
        Section(list(parts), not (item_index or index), continuation if index else role)
        for item_index, item in enumerate(items)
        for index, parts in enumerate(item)
    ]
