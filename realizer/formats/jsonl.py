"""JSON Lines: one plan on each non-empty line."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from functools import partial
from typing import IO, Any

from realizer.errors import PlanPath, Position, RealizerError
from realizer.formats.decoding import DEFAULT_CODEC, build_decoding_error
from realizer.formats.json import locate_path, parse_json
from realizer.formats.records import Block, BlockStream, Record, SourceLine

BLOCK_BYTES = 2**17


def read(stream: IO[str], name: str) -> Iterator[Record]:
    """Return a record for each non-empty line of `stream`. `name` is the file name in errors."""
    return BlockStream(
        Block(partial(_parse_lines, lines, name, line_number), partial(_locate_in_line, name))
        for line_number, lines in _read_complete_lines(stream)
    )


def _read_complete_lines(stream: Any) -> Iterator[tuple[int, bytes]]:
    """Yield lines in UTF-8 with the first one's number, without waiting for a full block."""
    line_number = 1
    pending: list[bytes] = []
    is_utf8 = stream.encoding == DEFAULT_CODEC
    while data := stream.buffer.read1(BLOCK_BYTES) if is_utf8 else stream.readline().encode():
        # A final carriage return may be the first half of CRLF.
        if end := max(data.rfind(b"\n"), data.rfind(b"\r", 0, -1)) + 1:
            lines, pending = b"".join([*pending, data[:end]]), []
            yield line_number, lines
            line_number += len(lines.splitlines()) if b"\r" in lines else lines.count(b"\n")
        pending.append(data[end:])
    yield line_number, b"".join(pending)


def _parse_lines(lines: bytes, name: str, start: int) -> Iterator[tuple[object, SourceLine]]:
    for number, data in enumerate(lines.splitlines(), start):
        try:
            # Concatenated files each start with their own byte-order mark.
            if line := data.removeprefix(BOM_UTF8).decode().rstrip():
                yield parse_json(line, name, number), (number, line)
        except UnicodeError as error:
            yield build_decoding_error(DEFAULT_CODEC, error), (number, "")
        except RealizerError as error:
            yield error, (number, "")


def _locate_in_line(name: str, line: SourceLine, path: PlanPath) -> Position:
    number, text = line
    return locate_path(text, Position(name, number, 1), path) if text else Position(name, number)
