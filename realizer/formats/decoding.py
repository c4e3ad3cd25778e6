"""Text encodings of input files, and the error that names the encoding."""

import codecs
import io
from functools import cache, partial
from typing import NoReturn

from realizer.errors import FormatError, RealizerError, format_truncated_repr

DEFAULT_CODEC = "utf-8-sig"


class DecodingError(FormatError):
    """A file's bytes are not valid in the requested encoding."""


def resolve_codec(encoding: str | None) -> str:
    """Return the `encoding` argument for `open`. UTF-8, the default, skips a byte-order mark.

    Raises `RealizerError` if `encoding` is not a text encoding.
    """
    if encoding is None:
        return DEFAULT_CODEC
    try:
        io.TextIOWrapper(io.BytesIO(), encoding)  # Rejects binary codecs, such as base64.
        return DEFAULT_CODEC if codecs.lookup(encoding).name.startswith("utf-8") else encoding
    except LookupError, ValueError:
        raise RealizerError(
            f"unknown encoding {format_truncated_repr(encoding)}. Examples: utf-8, cp1252, utf-16."
        ) from None


def build_decoding_error(codec: str, error: UnicodeError) -> DecodingError:
    """Return the error for `error`, which decoding with `codec` raised."""
    detail = ""
    if isinstance(error, UnicodeDecodeError) and error.object[error.start :]:
        detail = f" (byte 0x{error.object[error.start]:02x})"
    return DecodingError(
        f"this is not {'UTF-8' if codec == DEFAULT_CODEC else codec} text{detail}."
        " Save it as UTF-8, or name its encoding with --encoding, such as cp1252 or utf-16."
    )


@cache
def register_error_handler(codec: str) -> str:
    """Return an `errors` argument for `open` that raises `DecodingError` inside any parser."""
    handler_name = f"realizer.{codec}"
    codecs.register_error(handler_name, partial(_raise_decoding_error, codec))
    return handler_name


def _raise_decoding_error(codec: str, error: UnicodeError) -> NoReturn:
    raise build_decoding_error(codec, error) from None
