"""The files of the disk cache. If one is missing, corrupt or unwritable, it is computed again."""

import os
import pickle
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from mmap import ACCESS_READ, mmap
from typing import cast
lazy from tempfile import NamedTemporaryFile

lazy from platformdirs import user_cache_dir

type Key = Iterable[str | bytes]

MAX_FILE_COUNT = 40  # for each suffix
_MISSING = sentinel("_MISSING")
_CHECKSUM_SIZE = sha256().digest_size
# The directories of the package whose modules determine the compiled result.
_COMPILER_DIRECTORIES = ("", "common", "grammar", "unification")


def load_cached_value[T](suffix: str, key: Key, compute_value: Callable[[], T]) -> T:
    """Return the value stored under `key` and `suffix`, or else store `compute_value()`."""
    return load_cache_file(build_file_name(suffix, key), compute_value)


def build_file_name(suffix: str, key: Key) -> str:
    """Return the name of the cache file with `suffix` for `key` and the installed compiler."""
    digest = sha256(_get_compiler_version().encode())
    for part in key:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        digest.update(b"%d " % len(data))
        digest.update(data)
    return digest.hexdigest()[:32] + suffix


def load_cache_file[T](name: str, compute_value: Callable[[], T]) -> T:
    """Return the value in the cache file `name`, or else store `compute_value()` there."""
    path = os.path.join(get_cache_directory(), name)
    if (stored := _read_value(path)) is not _MISSING:
        return cast(T, stored)
    value = compute_value()
    with suppress(OSError):
        _write_payload(path, pickle.dumps(value, pickle.HIGHEST_PROTOCOL))
    return value


def get_cache_directory() -> str:
    """Return `$REALIZER_CACHE`, or else the platform's cache directory for the user."""
    if directory := os.environ.get("REALIZER_CACHE"):
        return directory
    if sys.platform == "linux":  # Importing platformdirs would add 5% to the start-up time.
        parent = os.environ.get("XDG_CACHE_HOME", "")
        return os.path.join(
            parent if os.path.isabs(parent) else os.path.expanduser("~/.cache"), "realizer"
        )
    return user_cache_dir("realizer", appauthor=False)


@cache
def _get_compiler_version() -> str:
    """Return the metadata of the compiler's files, so that an upgrade invalidates the cache."""
    return f"{sys.version} {describe_modules(*_COMPILER_DIRECTORIES)}"


def describe_modules(*directories: str) -> str:
    """Return the time and size of each module in `directories`, relative to the package."""
    parts = []
    package_directory = os.path.dirname(os.path.dirname(__file__))
    for name in directories:
        entries = os.scandir(os.path.join(package_directory, name))
        for entry in sorted(entries, key=lambda entry: entry.name):
            if entry.name.endswith(".py"):
                parts.append(f"{entry.stat().st_mtime_ns} {entry.stat().st_size}")
    return " ".join(parts)


def _read_value(path: str) -> object:
    """Return the value in the file `path`, or `_MISSING`. Mapping the file saves a copy of it."""
    try:
        with open(path, "rb", buffering=0) as file:
            # A pickle can run code, so it is trusted only if the current user owns it.
            if hasattr(os, "getuid") and os.fstat(file.fileno()).st_uid != os.getuid():
                return _MISSING
            content = mmap(file.fileno(), 0, access=ACCESS_READ)
    except OSError, ValueError:  # `mmap` raises `ValueError` for an empty file.
        return _MISSING
    with content, memoryview(content)[_CHECKSUM_SIZE:] as payload:
        is_intact = sha256(payload).digest() == content[:_CHECKSUM_SIZE]
        return pickle.loads(payload) if is_intact else _MISSING


def _write_payload(path: str, payload: bytes) -> None:
    """Write `path` atomically, and evict the least recently used files with its suffix."""
    directory, suffix = os.path.dirname(path), os.path.splitext(path)[1]
    os.makedirs(directory, mode=0o700, exist_ok=True)
    with NamedTemporaryFile(dir=directory, suffix=suffix, delete=False) as file:
        file.write(sha256(payload).digest() + payload)
    os.replace(file.name, path)
    entries = [entry for entry in os.scandir(directory) if entry.name.endswith(suffix)]
    for entry in sorted(entries, key=lambda entry: entry.stat().st_atime)[:-MAX_FILE_COUNT]:
        os.remove(entry.path)
