"""Reads a sequence of text files, each of which may be compressed with gzip."""

import gzip
import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import IO

from realizer import formats
from realizer.common.documents import build_read_error
from realizer.common.model_storage import FilePath, has_gzip_suffix
from realizer.errors import Position
from realizer.formats import decoding


def read_corpus[Item](
    paths: Iterable[FilePath],
    read_items: Callable[[IO[str], str], Iterable[Item]],
    encoding: str | None,
) -> Iterator[Item]:
    """Yield `read_items(stream, name)` for each of `paths` in `encoding`. Raises `FormatError`."""
    for path in (os.fspath(item) for item in paths):
        name = formats.get_display_name(path)
        try:
            with (
                gzip.open(path, "rt", encoding=decoding.resolve_codec(encoding))
                if has_gzip_suffix(path)
                else formats.open_input(path, encoding)
            ) as stream:
                yield from read_items(stream, name)
        except UnicodeError as error:
            decoding_error = decoding.build_decoding_error(decoding.resolve_codec(encoding), error)
            decoding_error.position = Position(name)
            raise decoding_error from None
        except (OSError, EOFError, zlib.error) as error:
            raise build_read_error(name, error) from None
