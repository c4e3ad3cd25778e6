"""Fitted models and saved state as versioned JSON, in memory and in files."""

import gzip
import json
import os
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from realizer.common.documents import Data, Document, build_read_error
from realizer.common.resources import get_resource_directory
from realizer.errors import (
    FormatError,
    LimitError,
    PlanPath,
    Position,
    RealizerError,
    format_truncated_repr,
)

type FilePath = str | os.PathLike[str]
# A scalar type, `[schema]` for a list, or `{str: schema}` for a mapping. `float` accepts integers.
type Schema = type | list[Schema] | dict[type[str], Schema]

FORMAT_VERSION = 1
MAX_FILE_SIZE = 1 << 30  # in bytes, after decompression
MODELS_RESOURCE = "models"
_MAX_MAGNITUDE = 1e9  # of a `float`, so that sums of weights stay finite
_GZIP_SIGNATURE = b"\x1f\x8b"
_TYPE_NAMES: Mapping[type, str] = frozendict(
    {
        float: f"a number between -{_MAX_MAGNITUDE:,.0f} and {_MAX_MAGNITUDE:,.0f}",
        int: "an integer",
        str: "a string",
        bool: "true or false",
        list: "a list",
        dict: "a mapping",
    }
)


def serialize_model(format_name: str, fields: Mapping[str, Data]) -> dict[str, Data]:
    """Return `fields` as JSON data, with the keys `format`, set to `format_name`, and `version`."""
    return {"format": format_name, "version": FORMAT_VERSION, **fields}


def deserialize_model(
    data: Data, format_name: str, schemas: Mapping[str, Schema]
) -> dict[str, Data]:
    """Return the fields of `data` that `schemas` names, in the order of `schemas`.

    Raises:
        FormatError: `data` is not of the format `format_name`, has another version, or has a field
            that is missing or does not match its schema. The error's path names the field.
    """
    if not isinstance(data, Mapping) or data.get("format") != format_name:
        raise FormatError(f"expected data in the format '{format_name}'.")
    if (version := data.get("version")) != FORMAT_VERSION:
        cause = f"only version {FORMAT_VERSION} can be read, got {format_truncated_repr(version)}."
        raise FormatError(cause, ("version",))
    for name, schema in schemas.items():
        if name not in data:
            raise FormatError("the field is missing.", (name,))
        _validate_value(data[name], schema, (name,))
    return {name: data[name] for name in schemas}


def save_model(path: FilePath, format_name: str, fields: Mapping[str, Data]) -> None:
    """Write `serialize_model(format_name, fields)` to `path`, gzipped if it ends in `.gz`.

    Raises:
        RealizerError: The file cannot be written. An existing file is then unchanged.
    """
    document = serialize_model(format_name, fields)
    content = json.dumps(document, indent=0, separators=(",", ":")).encode()
    target_path = os.path.realpath(path)
    temporary_path = Path(f"{target_path}.{os.urandom(4).hex()}.tmp")
    try:
        temporary_path.write_bytes(
            gzip.compress(content, mtime=0) if has_gzip_suffix(path) else content
        )
        temporary_path.replace(target_path)
    except OSError as error:
        with suppress(OSError):
            temporary_path.unlink()
        cause = f"the model cannot be saved: {error.strerror}."
        raise RealizerError(cause, position=Position(os.fspath(path))) from None


def load_model(path: FilePath, format_name: str, schemas: Mapping[str, Schema]) -> dict[str, Data]:
    """Return `deserialize_model(data, format_name, schemas)` for the JSON data in the file `path`.

    Raises:
        FormatError: The file is unreadable or invalid. The error names the file and the field.
        LimitError: The content exceeds `MAX_FILE_SIZE`.
    """
    position = Position(os.fspath(path))
    try:
        with open(path, "rb") as file:
            # The suffix does not decide: version 0.1.0 saved some models uncompressed as `.gz`.
            stream = gzip.open(file) if file.peek().startswith(_GZIP_SIGNATURE) else file  # noqa: SIM115
            content = stream.read(MAX_FILE_SIZE + 1)
        if len(content) > MAX_FILE_SIZE:
            raise LimitError(f"a model can have at most {MAX_FILE_SIZE >> 20:,} MB.", (), position)
        return deserialize_model(json.loads(content), format_name, schemas)
    except FormatError as error:
        raise FormatError(error.cause, error.path, position) from None
    except ValueError, EOFError, RecursionError, gzip.BadGzipFile, zlib.error:
        cause = f"the file is not a model in the format '{format_name}', or is corrupt."
        raise FormatError(cause, (), position) from None
    except OSError as error:
        raise build_read_error(position.file, error) from None


def find_model_path(resources: Sequence[Document], key: str) -> str | None:
    """Return the path of the model file that a grammar declares under `key`, or None.

    `resources` is `view.load_resource(MODELS_RESOURCE)`. The last one that has `key` applies, and
    its value is relative to its file. Raises `FormatError` if the value is not a string or null.
    """
    document = next((item for item in reversed(resources) if key in item.data), None)
    if document is None or (name := document.data[key]) is None:
        return None
    if not isinstance(name, str):
        raise FormatError("expected the path of a model.", (key,), document.locate_path((key,)))
    directory = os.path.dirname(document.position.file)
    if not os.path.isdir(directory):
        # A realizer that was pickled on another machine has the paths of that installation.
        relative_directory = directory.rpartition(f"{os.sep}grammars{os.sep}")[2]
        directory = os.path.join(get_resource_directory("grammars"), relative_directory)
    return os.path.abspath(os.path.join(directory, name))


def has_gzip_suffix(path: FilePath) -> bool:
    """Return whether `path` ends in `.gz`, in any letter case."""
    return os.fspath(path).lower().endswith(".gz")


def _validate_value(value: Data, schema: Schema, path: PlanPath) -> None:
    expected_type = schema if isinstance(schema, type) else type(schema)
    if not _has_type(value, expected_type):
        cause = f"expected {_TYPE_NAMES[expected_type]}, got {format_truncated_repr(value)}."
        raise FormatError(cause, path)
    if not isinstance(schema, type):
        item_schema = schema[0] if isinstance(schema, list) else schema[str]
        is_scalar = isinstance(item_schema, type)
        for key, item in enumerate(value) if isinstance(schema, list) else value.items():
            # A table can have millions of entries, so no path is built for a valid scalar.
            if not (is_scalar and _has_type(item, item_schema)):
                _validate_value(item, item_schema, (*path, key))


def _has_type(value: Data, expected_type: Data) -> bool:
    if type(value) is bool:
        return expected_type is bool
    if expected_type is float:
        return isinstance(value, (float, int)) and abs(value) < _MAX_MAGNITUDE
    return isinstance(value, expected_type)
