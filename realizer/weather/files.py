"""Reading of weather files: JSON, JSON Lines or YAML records, or alerts in XML."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import partial
from io import BufferedReader
from typing import IO

from realizer.errors import PlanPath, Position
from realizer.formats import FORMATS, Reading, Record
lazy from realizer.weather.cap import MAX_DOCUMENT_BYTES, parse_entries

_FORMATS_BY_EXTENSION = {".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "json", ".yaml": "yaml"}
# An object with a key on its first line is JSON Lines, unless the second line starts with a key.
_PREFIX_PATTERNS = {
    "xml": rb"<|\xff\xfe<|\xfe\xff\0<",
    "jsonl": rb'\{ *"(?!.*\n\s*")',
    "json": rb"[\[{]",
}


def read(path: str | os.PathLike[str], encoding: str | None = None) -> Reading:
    """Return the records of the file at `path`, or of standard input if `path` is `-`.

    `encoding` is UTF-8 by default. XML declares its own.

    Raises:
        FormatError: The file cannot be opened. This is raised when iteration starts.
    """
    return Reading(path, _read_records, encoding)


def _read_records(stream: IO[str], name: str) -> Iterable[Record]:
    buffer: BufferedReader = getattr(stream, "buffer")  # noqa: B009
    prefix = buffer.peek(100).removeprefix(b"\xef\xbb\xbf").lstrip()
    detected_format = next(
        (key for key, regex in _PREFIX_PATTERNS.items() if re.match(regex, prefix)), "yaml"
    )
    if detected_format == "xml":
        # XML declares its own encoding, so it is read as bytes.
        return _read_alerts(buffer.read(MAX_DOCUMENT_BYTES + 1), name)
    format_name = _FORMATS_BY_EXTENSION.get(os.path.splitext(name)[1].lower(), detected_format)
    records: Iterable[Record] = FORMATS[format_name].read(stream, name)
    return records


def _read_alerts(xml: bytes, name: str) -> Iterator[Record]:
    """Yield one record for each alert, so that an error in one entry does not affect the others."""
    for entry in parse_entries(xml):
        alert_xml = xml if entry.feed_index is None else entry.serialize_xml()
        yield Record(alert_xml, partial(_get_position, Position(name, entry.line)))


def _get_position(position: Position, path: PlanPath) -> Position:
    return position
