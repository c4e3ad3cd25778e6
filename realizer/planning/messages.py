"""The data that stages exchange: messages, and sections of messages or plans."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from realizer.common.documents import Data
from realizer.errors import RealizerError, format_truncated_repr

CONCESSION = "concession"  # the message type of that discourse relation
MAX_HEADING_LEVEL = 6


def parse_finite_float(value: Data, name: str) -> float:
    """Return `value` as a finite float, or raise a `RealizerError` that calls it `name`."""
    try:
        if not isinstance(value, bool) and math.isfinite(result := float(value)):
            return result
    except TypeError, ValueError, OverflowError:
        pass
    raise RealizerError(f"the {name} must be a number, not {format_truncated_repr(value)}.")


@dataclass(frozen=True)
class Message:
    """A language-independent unit of content.

    Attributes:
        type: The name by which schemas and wordings refer to the message.
        values: Its data. The values of a discourse relation are messages, or lists of them.
        importance: Its priority in a budget, and its weight in an argument.
    """

    type: str
    values: Mapping[str, Data] = field(default_factory=dict)
    importance: float = 1

    @classmethod
    def from_mapping(cls, data: Mapping[str, Data]) -> Message:
        """Return the message for `data`: the key `message`, an optional `importance`, and values.

        Raises:
            RealizerError: `importance` is not a finite number.
        """
        values = dict(data)
        message_type, importance = values.pop("message"), 1.0
        if "importance" in values:
            importance = parse_finite_float(values.pop("importance"), "importance")
        return cls(message_type, values, importance)

    def to_mapping(self) -> dict[str, Data]:
        """Return the inverse of `from_mapping`, without the default importance."""
        importance = int(self.importance) if self.importance % 1 == 0 else self.importance
        optional_entries = {} if importance == 1 else {"importance": importance}
        return {"message": self.type, **self.values, **optional_entries}


@dataclass(frozen=True)
class Heading:
    """The role of a section that is a heading, of `level` 1 (a title) to 6.

    A heading without parts only ends the previous section of its level.

    Raises:
        RealizerError: `level` is out of range.
    """

    level: int = 1

    def __post_init__(self) -> None:
        if type(self.level) is not int or not 1 <= self.level <= MAX_HEADING_LEVEL:
            raise RealizerError(
                f"a heading's level is an integer from 1 to {MAX_HEADING_LEVEL}, "
                f"not {format_truncated_repr(self.level)}."
            )


@dataclass(frozen=True)
class ListItem:
    """The role of a section that is a list item. Adjacent items of one style form a list.

    Attributes:
        is_numbered: Whether the list has numbers instead of bullets.
        is_continuation: Whether the section adds its sentences to the item before it.
    """

    is_numbered: bool = False
    is_continuation: bool = False


type SectionRole = Heading | ListItem


@dataclass(frozen=True)
class Section[Part]:
    """A unit of the document structure. No sentence spans two sections.

    Attributes:
        parts: Its messages or plans, in text order.
        new_paragraph: Whether it starts a paragraph or, for a list item, another list.
        role: A `Heading`, a `ListItem`, or None for the sentences of a paragraph.
    """

    parts: list[Part]
    new_paragraph: bool = False
    role: SectionRole | None = None
