"""Document structuring by a schema: a fixed order of message types, in sections."""

from collections.abc import Iterable, Sequence

from realizer.common.config_nodes import ConfigNode
from realizer.common.documents import Data
from realizer.errors import RealizerError
from realizer.planning import fields
from realizer.planning.messages import Message, Section
from realizer.planning.options import OptionNode
from realizer.planning.stages import Context
lazy from realizer.planning import headings

WILDCARD = "..."


class SectionSchema:
    """The section that `node` declares, below a heading of `parent_level`, or 0 for none.

    Its message types are added to `seen_types`.
    """

    def __init__(self, node: ConfigNode, seen_types: set[str], parent_level: int) -> None:
        entries = {"messages": node}
        if isinstance(node.value, dict):
            entries = node.read_mapping(
                ("messages", "sections", "by", "paragraph", "heading", "list")
            )
        if ("messages" in entries) == ("sections" in entries):
            raise node.build_error("a section has either 'messages' or 'sections'.")
        self.group_by = entries["by"].read_string() if "by" in entries else None
        self.starts_paragraph = "paragraph" in entries and entries["paragraph"].read_boolean()
        level = parent_level + ("heading" in entries)
        self.heading = (
            headings.HeadingSchema(entries["heading"], level) if "heading" in entries else None
        )
        self.item_role = headings.read_list_item(entries["list"]) if "list" in entries else None
        child_nodes = entries["sections"].read_list() if "sections" in entries else []
        self.children = [SectionSchema(child, seen_types, level) for child in child_nodes]
        has_nested_blocks = any(child.has_blocks for child in self.children)
        if self.item_role and has_nested_blocks:
            raise entries["list"].build_error("a list item cannot contain a heading or a list.")
        self.has_blocks: bool = bool(self.heading or self.item_role or has_nested_blocks)
        # For each message type, the index of its child section or, without children, its own.
        self.type_indexes: dict[str, int] = {
            message_type: index
            for index, child in enumerate(self.children)
            for message_type in child.type_indexes
        }
        for item in entries["messages"].read_list() if "messages" in entries else ():
            if (message_type := item.read_string()) in seen_types:
                raise item.build_error(f"the message type '{message_type}' is listed twice.")
            seen_types.add(message_type)
            self.type_indexes[message_type] = len(self.type_indexes)

    def build_sections(
        self, messages: Sequence[Message], group_values: fields.Scope, record: Data
    ) -> list[Section[Message]]:
        """Return the sections for `messages`, which are all of this section's types.

        Headings read `group_values`, the `by` values of the enclosing sections, and `record`.

        Raises:
            RealizerError: A message lacks the value that its section groups by, or a heading one
                of its own.
        """
        groups = self._group_messages(messages) if self.group_by is not None else (messages,)
        if self.item_role and self.group_by is not None and not self.heading:
            items = [[s.parts for s in self._order_messages(g, {}, record)] for g in groups]
            return headings.build_list(items, self.item_role)
        runs = []
        for group in groups:
            values = group_values
            if self.has_blocks and self.group_by is not None:
                name = fields.parse_path(self.group_by)[0]
                values = {**values, name: fields.get_value(group[0].values, (name,))}
            body = self._order_messages(group, values, record)
            if self.item_role:
                parts = [s.parts for s in body] if self.children else [[m] for m in body[0].parts]
                body = headings.build_list([[messages] for messages in parts], self.item_role)
            elif self.starts_paragraph:
                body[0] = Section(body[0].parts, True, body[0].role)
            if self.heading:
                body.insert(0, self.heading.build_section(group, values, record))
            runs.append(body)
        return self._join_runs(runs)

    def _order_messages(
        self, messages: Sequence[Message], group_values: fields.Scope, record: Data
    ) -> list[Section[Message]]:
        buckets: dict[int, list[Message]] = {}
        for message in messages:
            key = message.type if message.type in self.type_indexes else WILDCARD
            buckets.setdefault(self.type_indexes[key], []).append(message)
        if not self.children:
            return [Section([each for index in sorted(buckets) for each in buckets[index]])]
        runs = [
            self.children[index].build_sections(buckets[index], group_values, record)
            for index in sorted(buckets)
        ]
        return self._join_runs(runs)

    def _join_runs(self, runs: list[list[Section[Message]]]) -> list[Section[Message]]:
        if self.has_blocks:
            return headings.join_sections(runs)
        return runs[0] if len(runs) == 1 else [*run for run in runs]

    def _group_messages(self, messages: Sequence[Message]) -> Iterable[list[Message]]:
        groups: dict[fields.ComparisonKey, list[Message]] = {}
        for message in messages:
            value = fields.get_value(message.values, fields.parse_path(str(self.group_by)))
            if value is None:
                raise RealizerError(
                    f"the message '{message.type}' has no '{self.group_by}' to group it by."
                )
            groups.setdefault(fields.build_comparison_key(value), []).append(message)
        return groups.values()


class Schema:
    """The stage that orders messages by type.

    Args:
        sections: The section declarations, as in a pipeline file.
        title: The message type of the title, or a mapping with `message` and its values.

    Raises:
        GrammarError: A section is invalid, or a message type is listed twice.
    """

    def __init__(self, sections: Sequence[Data], title: Data = None) -> None:
        self.title = (
            None if title is None else headings.HeadingSchema(OptionNode(title, "title"), 1)
        )
        self.root = SectionSchema(OptionNode({"sections": sections}), set(), int(bool(self.title)))
        self.writes_documents = bool(self.title) or self.root.has_blocks

    def structure(self, messages: Sequence[Message], context: Context) -> list[Section[Message]]:
        """Return `messages` in sections. Raises `RealizerError` if no section accepts one.

        `context` is not used.
        """
        for message in messages if WILDCARD not in self.root.type_indexes else ():
            if message.type not in self.root.type_indexes:
                raise RealizerError(
                    f"no section lists the message type '{message.type}'. "
                    f"Add it to a section, or add '{WILDCARD}' for all unlisted types."
                )
        if not messages:
            return []
        record = context.data if self.writes_documents else None
        sections = self.root.build_sections(messages, {}, record)
        if self.title:
            sections.insert(0, self.title.build_section(messages, {}, record))
        return sections
