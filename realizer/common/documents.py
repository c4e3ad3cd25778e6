"""The YAML reader and writer. Words stay strings, keys are unique, and positions are recorded.

The reader builds values from PyYAML's events, because PyYAML's own loaders read `on` as True and
`010` as 8, and recurse without limit.
"""

import os
import sys
from collections.abc import Callable, Iterator
from io import BytesIO, TextIOWrapper
from typing import IO, Any, NamedTuple, Protocol

lazy import yaml

from realizer.errors import FormatError, LimitError, PlanPath, Position, RealizerError
lazy from realizer.common import yaml_types
lazy from realizer.common.yaml_diagnosis import diagnose_error
lazy from realizer.common.yaml_dumper import Dumper

type Data = Any  # A parsed YAML or JSON value.
type _Event = Any  # A PyYAML event. Its stubs declare every attribute as optional.

MAX_DEPTH = 250
MAX_ALIASED_VALUE_COUNT = 100_000
# YAML 1.1's booleans. The reader keeps `yes` and `no` as strings, for use where a word is expected.
BOOLEAN_SPELLINGS = frozendict(true="true", false="false", yes="true", no="false")

_MERGE_KEY = "<<"


class _Mark(Protocol):
    """A PyYAML source position. `line` and `column` are 0-based."""

    line: int
    column: int


class Anchor(NamedTuple):
    """The `value` of a YAML anchor, and the `size` in values that each alias of it adds."""

    value: Data
    size: int


class Document:
    """Parsed `data` that starts at `position`, with the source position of each key and item.

    `line_offset` is added to line numbers. `error` is the first recoverable error, or None.
    """

    def __init__(self, position: Position, line_offset: int = 0) -> None:
        self.position = position
        self.line_offset = line_offset
        self.data: Data = None
        self.error: RealizerError | None = None
        # Keyed by the `id` of a list or mapping. `_containers` prevents the reuse of those ids.
        self._marks: dict[int, dict[str | int, _Mark]] = {}
        self._containers: list[Data] = []

    def record_marks(self, container: Data, marks: dict[str | int, _Mark]) -> None:
        """Store `marks`, the source position of each key or index of `container`."""
        self._marks[id(container)] = marks
        self._containers.append(container)

    def get_key_position(self, container: Data, key: str | int) -> Position | None:
        """Return the position of `key` in the list or mapping `container`, or None if unknown."""
        mark = self._marks.get(id(container), {}).get(key)
        return _convert_mark(self.position.file, mark, self.line_offset) if mark else None

    def locate_path(self, path: PlanPath) -> Position:
        """Return the position of the longest prefix of `path` that is in the document."""
        position, value = self.position, self.data
        for key in path:
            if not (key_position := self.get_key_position(value, key)):
                break
            position, value = key_position, value[key]
        return position


def read_text(path: str | os.PathLike[str]) -> str:
    """Return the UTF-8 text of the file at `path`. Raises `FormatError` if it is unreadable."""
    return decode_text(read_bytes(path), os.fspath(path))


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """Return the content of the file at `path`. Raises `FormatError` if it is unreadable."""
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError as error:
        raise build_read_error(os.fspath(path), error) from None


def decode_text(content: bytes, name: str) -> str:
    """Return the UTF-8 `content` of the file `name` with LF newlines. Raises `FormatError`."""
    try:
        return TextIOWrapper(BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeError as error:
        raise build_read_error(name, error) from None


def build_read_error(name: str, error: Exception) -> FormatError:
    """Return a `FormatError` for `error`, an I/O or decoding error in the file `name`."""
    if isinstance(error, UnicodeError):
        return FormatError("this is not UTF-8 text. Save it as UTF-8.", position=Position(name))
    return FormatError(f"{getattr(error, 'strerror', None) or error}.", position=Position(name))


def load_document(source: str | IO[str], name: str = "<yaml>") -> Document:
    """Return the only document of the YAML text `source`. `name` is its file name in errors.

    Raises:
        FormatError: `source` is not valid YAML, or has several documents.
        LimitError: `source` exceeds `MAX_DEPTH` or `MAX_ALIASED_VALUE_COUNT`.
    """
    documents = stream_documents(source, name)
    document = next(documents, Document(Position(name)))
    if document.error:
        raise document.error
    if second := next(documents, None):
        raise FormatError("the file holds more than one document.", position=second.position)
    return document


def stream_documents(
    source: str | IO[str],
    name: str,
    split_lists: bool = False,
    line_offset: int = 0,
    anchors: dict[str, Anchor] | None = None,
    read_source: Callable[[], str | None] | None = None,
) -> Iterator[Document]:
    """Yield each non-empty document of `source`. A recoverable error is the document's `error`.

    Args:
        source: YAML text, or a stream of it.
        name: The file name in positions.
        split_lists: Whether to yield each item of a top-level list as a document.
        line_offset: The number of lines before `source`, if it is a chunk of a file.
        anchors: The anchors of earlier chunks. Those of `source` are added to it.
        read_source: Returns the whole text of the stream `source`, to diagnose a syntax error.

    Raises:
        FormatError: `source` is not valid YAML.
        LimitError: `source` exceeds `MAX_DEPTH`.
    """
    try:
        builder = _DocumentBuilder(source, name, line_offset, {} if anchors is None else anchors)
        while not isinstance(event := builder.get_event(), yaml.StreamEndEvent):
            if split_lists and _is_list_start(event):
                while not isinstance(event := builder.get_event(), yaml.SequenceEndEvent):
                    yield builder.build_document(event)
            elif isinstance(event, yaml.NodeEvent) and not _is_empty_scalar(event):
                yield builder.build_document(event)
    except yaml.YAMLError as error:
        text = source if isinstance(source, str) else read_source and read_source()
        line, column, message = diagnose_error(error, text)
        position = (
            Position(name, line_offset + line + 1, column + 1) if line >= 0 else Position(name)
        )
        raise FormatError(f"this is not valid YAML: {message}", position=position) from None
    except UnicodeError as error:
        raise build_read_error(name, error) from None


def _is_list_start(event: yaml.Event) -> bool:
    return isinstance(event, yaml.SequenceStartEvent) and event.tag in yaml_types.LIST_TAGS


def _is_empty_scalar(event: yaml.Event) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not (event.value or event.tag or event.style)


def _convert_mark(name: str, mark: _Mark, line_offset: int) -> Position:
    return Position(name, line_offset + mark.line + 1, mark.column + 1)


class _DocumentBuilder:
    def __init__(
        self, source: str | IO[str], name: str, line_offset: int, anchors: dict[str, Anchor]
    ) -> None:
        loader_class = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        self.get_event: Callable[[], _Event] = loader_class(source).get_event
        self.name = name
        self.line_offset = line_offset
        self.anchors = anchors
        self.value_count = self.aliased_value_count = 0

    def build_document(self, event: _Event) -> Document:
        self.document = Document(self.get_position(event), self.line_offset)
        self.aliased_value_count = 0
        self.document.data = data = self.build_value(event, 0)
        if type(data) is str:
            self.check_unspaced_entry(event)
        return self.document

    def get_position(self, event: _Event) -> Position:
        return _convert_mark(self.name, event.start_mark, self.line_offset)

    def record_error(
        self, event: _Event, cause: str, error_class: type[RealizerError] = FormatError
    ) -> None:
        if not self.document.error:
            self.document.error = error_class(cause, position=self.get_position(event))

    def check_unspaced_entry(self, event: _Event) -> None:
        """Where a mapping can start, YAML would read `noun:dog` as one string."""
        is_plain = isinstance(event, yaml.ScalarEvent) and not (event.style or event.tag)
        if is_plain and (match := yaml_types.UNSPACED_ENTRY.match(event.value)):
            cause = f"a space is missing after '{match[0]}'. Add it, or put the text in quotes."
            self.record_error(event, cause)

    def build_value(self, event: _Event, depth: int) -> Data:
        if isinstance(event, yaml.AliasEvent):
            return self.resolve_alias(event)
        if depth > MAX_DEPTH:
            cause = f"this is nested more than {MAX_DEPTH} levels deep."
            raise LimitError(cause, position=self.get_position(event))
        initial_count = self.value_count
        self.value_count += 1
        if isinstance(event, yaml.ScalarEvent):
            value = self.build_scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.build_list(depth + 1)
        else:
            value = self.build_mapping(depth + 1)
        if event.tag:
            value = self.apply_tag(event, value)
        if event.anchor:
            self.anchors[event.anchor] = Anchor(value, self.value_count - initial_count)
        return value

    def resolve_alias(self, event: _Event) -> Data:
        if not (anchor := self.anchors.get(event.anchor)):
            cause = f"the alias *{event.anchor} is undefined, or is inside its own anchor."
            self.record_error(event, cause)
            return None
        self.value_count += anchor.size
        self.aliased_value_count += anchor.size
        if self.aliased_value_count > MAX_ALIASED_VALUE_COUNT:
            cause = f"aliases expand to more than {MAX_ALIASED_VALUE_COUNT:,} values."
            self.record_error(event, cause, LimitError)
            return None
        return anchor.value

    def build_scalar(self, event: _Event) -> Data:
        text = event.value
        try:
            return text if event.style or event.tag else yaml_types.parse_plain_scalar(text)
        except ValueError as error:
            self.record_error(event, str(error))
            return text

    def apply_tag(self, event: _Event, value: Data) -> Data:
        try:
            return yaml_types.convert_tagged_value(event.tag, value)
        except ValueError as error:
            self.record_error(event, str(error))
            return value

    def build_list(self, depth: int) -> list[Data]:
        items: list[Data] = []
        marks: dict[str | int, _Mark] = {}
        while not isinstance(event := self.get_event(), yaml.SequenceEndEvent):
            marks[len(items)] = event.start_mark
            items.append(self.build_value(event, depth))
        self.document.record_marks(items, marks)
        return items

    def build_mapping(self, depth: int) -> dict[str, Data]:
        mapping: dict[str, Data] = {}
        marks: dict[str | int, _Mark] = {}
        while not isinstance(event := self.get_event(), yaml.MappingEndEvent):
            if isinstance(event, yaml.ScalarEvent):
                key = event.value
                if event.tag:
                    self.apply_tag(event, key)  # Validates the tag. A key is always a string.
            else:
                self.record_error(event, "a key must be a scalar. Is there a stray bracket?")
                self.build_value(event, depth)
                key = ""
            if key in marks:
                line = self.line_offset + marks[key].line + 1
                self.record_error(event, f"the key '{key}' is already on line {line}.")
            marks[key] = event.start_mark
            value = self.build_value(value_event := self.get_event(), depth)
            if (
                type(value) is str
                and ":" in value
                and value_event.start_mark.line > marks[key].line
            ):
                self.check_unspaced_entry(value_event)
            if key == _MERGE_KEY:
                self.merge_mappings(mapping, value, event)
            else:
                mapping[key] = value
        marks.pop(_MERGE_KEY, None)
        self.document.record_marks(mapping, marks)
        return mapping

    def merge_mappings(self, target: dict[str, Data], sources: Data, event: _Event) -> None:
        for source in sources if isinstance(sources, list) else [sources]:
            if isinstance(source, dict):
                target.update({key: value for key, value in source.items() if key not in target})
            else:
                self.record_error(event, f"{_MERGE_KEY} takes a mapping or a list of mappings.")


def dump_yaml(data: Data, *, one_line: bool = False) -> str:
    """Return YAML that `load_document` reads back as `data`.

    With `one_line` the result is in flow style, with no line break. Otherwise only the innermost
    collections are. A value that has no YAML type, such as a time of day, is written as a string.
    """
    text: str = yaml.dump(
        [data] if one_line else data,  # In a list, a scalar gets no document end marker.
        Dumper=Dumper,
        default_flow_style=one_line or None,
        width=sys.maxsize if one_line else 100,
        sort_keys=False,
        allow_unicode=True,
    )
    return text.strip()[1:-1] if one_line else text
