"""JSON: a sequence of plans, or of lists of plans."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from typing import IO, Any

from realizer.common.documents import Data, load_document
from realizer.errors import FormatError, LimitError, PlanPath, Position, RealizerError
from realizer.formats.records import Record

BUFFER_SIZE = 2**16
_LOOKAHEAD = 16  # longer than any constant or escape sequence
_NON_WHITESPACE = re.compile(r"[^ \t\r\n]")
_DECODER_ERRORS = (ValueError, ArithmeticError, RecursionError)
_FATAL_SUFFIX = " Nothing after this was read."
_SYNTAX_HINTS = {
    **dict.fromkeys("#/", " JSON has no comments."),
    **dict.fromkeys("'“‘", ' Put strings in plain double quotes (").'),
    "`": " Remove the Markdown fence.",
}


def _build_object(pairs: list[tuple[str, Data]]) -> dict[str, Data]:
    if len(mapping := dict(pairs)) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise FormatError(f"the key '{key}' occurs twice in one object.")
    return mapping


# `Decimal` preserves the number of decimal places. The stubs do not declare `scan_once`.
_DECODER: Any = json.JSONDecoder(parse_float=Decimal, object_pairs_hook=_build_object)
_SYNTAX_ONLY_DECODER = json.JSONDecoder(parse_float=str, parse_int=str)


def parse_json(text: str, name: str, line: int = 1) -> Data:
    """Return the value of `text`, which starts at `line` of the file `name`.

    Raises:
        FormatError: `text` is not valid JSON, or repeats a key.
        LimitError: `text` is nested too deeply, or has a number that is too large.
    """
    try:
        # The scanner alone is 25% faster. `decode` handles outer whitespace and reports errors.
        try:
            data, end = _DECODER.scan_once(text, 0)
        except StopIteration:
            end = -1
        return data if end == len(text) else _DECODER.decode(text)
    except _DECODER_ERRORS as error:
        raise _translate_error(error, Position(name, line, 1)) from None


def locate_path(text: str, start: Position, path: PlanPath) -> Position:
    """Return the position of `path` in the JSON `text`, which begins at `start`.

    This uses the slower YAML reader, which records positions, so call it only after an error.
    """
    try:
        relative = load_document(text.replace("\t", " ")).locate_path(path)
    except RealizerError:
        return start
    return _offset_position(start, relative.line, relative.column)


def _offset_position(start: Position, line: int, column: int) -> Position:
    """Return the file position of `line` and `column` in a text that begins at `start`."""
    return Position(start.file, start.line + line - 1, column + (line == 1) * (start.column - 1))


def _translate_error(error: Exception, start: Position, suffix: str = "") -> RealizerError:
    if isinstance(error, json.JSONDecodeError):
        cause = f"this is not valid JSON: {error.msg.removesuffix(' at')}.{_get_hint(error)}"
        return FormatError(cause + suffix, (), _offset_position(start, error.lineno, error.colno))
    if isinstance(error, RecursionError):
        return LimitError("this is nested too deeply." + suffix, position=start)
    return LimitError("a number is too large." + suffix, position=start)


def _get_hint(error: json.JSONDecodeError) -> str:
    prefix, character = error.doc[: error.pos].strip(), error.doc[error.pos : error.pos + 1]
    if prefix[-1:] == "," and character in ("]", "}"):
        return " Remove the comma before the bracket."
    if prefix in ("[", "{") and not character:
        return " If a plan spans several lines, read the file with --from json."
    return _SYNTAX_HINTS.get(character, "")


def read(stream: IO[str], name: str) -> Iterator[Record]:
    """Yield a record for each top-level value of `stream`, or for each item if it is a list.

    `name` is the file name in errors. Raises `FormatError` at a syntax error, and `LimitError` if a
    value is nested too deeply.
    """
    scanner = _Scanner(stream, name)
    while character := scanner.skip_whitespace():
        yield from scanner.read_list() if character == "[" else [scanner.read_record()]


class _Scanner:
    """A sliding buffer over a stream, so that a long list needs little memory."""

    def __init__(self, stream: IO[str], name: str) -> None:
        self.stream = stream
        self.text = ""
        self.index = 0
        self.position = Position(name, 1, 1)  # of `index`

    def fill_buffer(self) -> bool:
        """Read more text, and return whether there was any."""
        chunk = self.stream.read(max(BUFFER_SIZE, len(self.text) - self.index))
        self.text, self.index = self.text[self.index :] + chunk, 0
        return bool(chunk)

    def consume_text(self, length: int) -> str:
        text = self.text[self.index : self.index + length]
        self.index += length
        line, column = text.count("\n") + 1, length - text.rfind("\n")
        self.position = _offset_position(self.position, line, column)
        return text

    def skip_whitespace(self) -> str:
        """Advance to the next other character and return it, or "" at the end of the stream."""
        while not (match := _NON_WHITESPACE.search(self.text, self.index)):
            self.consume_text(len(self.text) - self.index)
            if not self.fill_buffer():
                return ""
        if match.start() > self.index:
            self.consume_text(match.start() - self.index)
        return match[0]

    def read_list(self) -> Iterator[Record]:
        self.consume_text(1)
        while self.skip_whitespace() != "]":
            yield self.read_record()
            if (delimiter := self.skip_whitespace()) == ",":
                self.consume_text(1)
            elif delimiter != "]":
                cause = f"this is not valid JSON: Expecting , or ].{_FATAL_SUFFIX}"
                raise FormatError(cause, position=self.position)
        self.consume_text(1)

    def read_record(self) -> Record:
        start, record_error = self.position, None
        try:
            plan, length = self._decode_value(_DECODER)
        except RealizerError as error:
            # Unless it is a syntax error, the end of the record can still be found.
            plan, length, record_error = None, self._decode_value(_SYNTAX_ONLY_DECODER)[1], error
        return Record(plan, partial(locate_path, self.consume_text(length), start), record_error)

    def _decode_value(self, decoder: json.JSONDecoder) -> tuple[Data, int]:
        """Return the next value and its length. Retry if the buffer may have truncated it."""
        while True:
            limit = len(self.text) - _LOOKAHEAD
            try:
                data, end = decoder.raw_decode(self.text, self.index)
            except json.JSONDecodeError as error:
                is_truncated = error.msg.startswith("Unterminated") or error.pos > limit
                relative = json.JSONDecodeError(
                    error.msg, self.text[self.index :], error.pos - self.index
                )
                if not (is_truncated and self.fill_buffer()):
                    raise _translate_error(relative, self.position, _FATAL_SUFFIX) from None
            except _DECODER_ERRORS as error:
                raise _translate_error(error, self.position, _FATAL_SUFFIX) from None
            else:
                length = end - self.index
                if end <= limit or not self.fill_buffer():
                    return data, length
