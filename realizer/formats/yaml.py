"""YAML: each document is a plan, or a list of plans.

Each document and list item is parsed as a separate chunk, so a syntax error affects only one.
"""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby, islice
from operator import itemgetter
from typing import IO, cast

from realizer.common.documents import Anchor, stream_documents
from realizer.errors import Position, RealizerError
from realizer.formats.records import Record
lazy from realizer.common.yaml_diagnosis import SECOND_VALUE_MESSAGE

_MAX_READ_LENGTH = 2**16
_LINES_PER_READ = 16
_MAX_RETAINED_LENGTH = 1_000_000  # of one chunk, for the diagnosis of a syntax error
_DOCUMENT_START = re.compile(r"---(?:\s+(?P<content>[^#\s])|\s|$)")
_ITEM_START = re.compile(r" *-(?=\s|$)")
_CONTENT_START = re.compile(r"(?:---(?=\s))?+\s*([^#%\s])")


def read(stream: IO[str], name: str) -> Iterator[Record]:
    """Yield a record for each document or list item of `stream`, the file `name`."""
    anchors: dict[str, Anchor] = {}
    for line_offset, lines in groupby(_label_lines(stream), itemgetter(0)):
        yield from _Chunk(map(itemgetter(1), lines)).parse_records(name, line_offset, anchors)


class _Chunk:
    """A stream of the `lines` of one record, or of a flow-style list of records."""

    def __init__(self, lines: Iterator[str]) -> None:
        self.lines = lines
        self.first_character = ""
        self.retained_lines: list[str] = []
        self.length = 0

    def read(self, size: int) -> str:
        """Return the next lines. This is the only stream method that PyYAML calls."""
        text = next(self.lines, "")
        if not self.first_character and (match := _CONTENT_START.match(text)):
            self.first_character = match[1]
        # The records of a flow-style list are yielded as their lines arrive.
        if self.first_character not in ("", "["):
            text += "".join(islice(self.lines, _LINES_PER_READ))
        self.length += len(text)
        if self.length <= _MAX_RETAINED_LENGTH:
            self.retained_lines.append(text)
        return text

    def read_source(self) -> str | None:
        """Return the text of the whole chunk, or None if it is too long."""
        while self.length <= _MAX_RETAINED_LENGTH:
            if not self.read(_MAX_READ_LENGTH):
                return "".join(self.retained_lines)
        return None

    def parse_records(
        self, name: str, line_offset: int, anchors: dict[str, Anchor]
    ) -> Iterator[Record]:
        """Yield the records. A single one is buffered, as a later error may have truncated it."""
        buffered: list[Record] = []
        try:
            stream = cast(IO[str], self)
            for document in stream_documents(
                stream, name, True, line_offset, anchors, self.read_source
            ):
                record = Record(document.data, document.locate_path, document.error)
                if self.first_character == "[":
                    yield record
                else:
                    yield from buffered
                    buffered = [record]
        except RealizerError as error:
            if error.cause.endswith(SECOND_VALUE_MESSAGE):
                error.cause += " Put --- between plans, or read them with --from jsonl."
            buffered = [Record.failed(error, Position(name))]
        yield from buffered


def _label_lines(stream: IO[str]) -> Iterator[tuple[int, str]]:
    """Yield each line, or each part of a long line, with the number of lines before its chunk."""
    line_count = chunk_offset = 0
    item_prefix: str | None = None  # empty if the document is not a list, None if not yet known
    is_line_start, in_directives = True, False
    for line in iter(partial(stream.readline, _MAX_READ_LENGTH), ""):
        if not is_line_start:
            pass
        elif (document := _DOCUMENT_START.match(line)) or (line[0] == "%" and not item_prefix):
            chunk_offset = chunk_offset if in_directives else line_count
            in_directives = not document
            item_prefix = "" if document and document["content"] else None
        elif item_prefix is None and _CONTENT_START.match(line):
            item_prefix = match[0] if (match := _ITEM_START.match(line)) else ""
        elif item_prefix and line.startswith(item_prefix) and _ITEM_START.match(line):
            chunk_offset = line_count
        yield chunk_offset, line
        is_line_start = line[-1] == "\n"
        line_count += is_line_start
