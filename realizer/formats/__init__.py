"""Readers of plan files. Each format's module has `read(stream, name)`, which yields records."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import IO

from realizer.common.documents import build_read_error
from realizer.common.registry import Registry
from realizer.errors import Position, RealizerError
from realizer.formats import decoding
from realizer.formats.records import Block, BlockStream, LocatedNote, Record, flatten_blocks
from realizer.grammar.sources import DEFAULT_GRAMMAR

FORMATS = Registry(
    "format",
    "realizer.formats",
    {name: f"{__name__}.{name}" for name in ("yaml", "json", "jsonl", "fuf", "surge", "conllu")},
)
"""The format modules by name. `list_names()` lists the bundled and installed ones."""
STANDARD_INPUT = "-"
_EXTENSIONS = frozendict(yml="yaml", ndjson="jsonl", l="fuf", lisp="fuf")

type Reader = Callable[[IO[str], str], Iterable[Record]]

__all__ = ["FORMATS", "Reading", "Record", "read", "read_text"]


def detect_format(path: str) -> str:
    """Return the name of the format for the extension of `path`. The default is "yaml"."""
    extension = os.path.splitext(path)[1][1:].lower()
    return extension if extension in FORMATS.bundled else _EXTENSIONS.get(extension, "yaml")


def get_default_grammar(path: str, format: str | None = None) -> str:
    """Return the grammar that `format`, or the format of `path`, names, or the default grammar."""
    return getattr(FORMATS[format or detect_format(path)], "GRAMMAR", DEFAULT_GRAMMAR)


def read(
    path: str | os.PathLike[str], format: str | None = None, *, encoding: str | None = None
) -> Reading:
    """Return the records of the file `path`, or of standard input for `-`.

    `format` overrides the extension, and `encoding` defaults to UTF-8. Raises `RealizerError` if
    either is unknown.
    """
    return Reading(path, FORMATS[format or detect_format(os.fspath(path))].read, encoding)


def read_text(text: str, format: str = "yaml", name: str = "<text>") -> Iterator[Record]:
    """Return the records of `text`. `name` is its file name in errors.

    Raises `RealizerError` if `format` is unknown.
    """
    buffer = io.BytesIO(text.encode(errors="surrogatepass"))
    stream = io.TextIOWrapper(buffer, decoding.DEFAULT_CODEC)
    return flatten_blocks(_run_reader(stream, name, FORMATS[format].read))


class Reading(Iterator[Record]):
    """A lazy iterator over the records that `reader` yields for the file `path` in `encoding`.

    `notes` lists the rows and sheets of a table that have been skipped so far. `size` is the size
    of the file in bytes once reading has started, and 0 for a pipe. Iteration raises `FormatError`
    if the file cannot be opened.
    """

    def __init__(
        self, path: str | os.PathLike[str], reader: Reader, encoding: str | None = None
    ) -> None:
        self._parts = self._read_parts(os.fspath(path), reader, decoding.resolve_codec(encoding))
        self._records = flatten_blocks(self._parts)
        self._stream: IO[str] | None = None
        self.notes: list[str] = []
        self.size = 0

    def __next__(self) -> Record:
        return next(self._records)

    def iterate_parts(self) -> Iterator[Record | Block]:
        """Return the remaining input: in blocks if the format has them and nothing was read yet."""
        return self._records if self._stream else self._parts

    def get_byte_offset(self) -> int:
        """Return the number of bytes that have been read from the file, or 0 for a pipe."""
        if self._stream and self.size and not self._stream.closed:
            return os.lseek(self._stream.fileno(), 0, os.SEEK_CUR)
        return self.size

    def _read_parts(self, path: str, reader: Reader, codec: str) -> Iterator[Record | Block]:
        with open_input(path, codec) as self._stream:
            if self._stream.seekable():
                self.size = os.fstat(self._stream.fileno()).st_size
            for part in _run_reader(self._stream, get_display_name(path), reader):
                if isinstance(part, Record) and part.notes:
                    self.notes += (note for note in part.notes if isinstance(note, LocatedNote))
                yield part


def get_display_name(path: str) -> str:
    """Return the name of `path` in messages."""
    return "<stdin>" if path == STANDARD_INPUT else path


@contextmanager
def open_input(path: str, encoding: str | None = None) -> Iterator[IO[str]]:
    """Open `path`, or standard input for `-`, as text in `encoding` (default: UTF-8).

    Raises `FormatError` if it cannot be opened or decoded.
    """
    source = sys.stdin.fileno() if path == STANDARD_INPUT else path
    codec = decoding.resolve_codec(encoding)
    errors = decoding.register_error_handler(codec)
    try:
        stream = open(source, encoding=codec, errors=errors, closefd=source == path)  # noqa: SIM115
    except OSError as error:
        raise build_read_error(path, error) from None
    try:
        with stream:
            yield stream
    except decoding.DecodingError as error:
        error.position = error.position or Position(get_display_name(path))
        raise


def read_input_text(path: str, encoding: str | None) -> str:
    """Return the text of `path`, or of standard input for `-`. Raises `FormatError`."""
    try:
        with open_input(path, encoding) as stream:
            return stream.read()
    except UnicodeError as error:
        raise build_read_error(get_display_name(path), error) from None


def _run_reader(stream: IO[str], name: str, reader: Reader) -> Iterator[Record | Block]:
    """Yield the output of `reader`. A fatal error is the last record, so earlier ones are kept."""
    try:
        records = reader(stream, name)
        yield from records.blocks if isinstance(records, BlockStream) else records
    except RealizerError as error:
        yield Record.failed(error, Position(name))
    except UnicodeError as error:
        codec = getattr(stream, "encoding", decoding.DEFAULT_CODEC)
        yield Record.failed(decoding.build_decoding_error(codec, error), Position(name))
