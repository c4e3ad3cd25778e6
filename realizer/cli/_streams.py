"""The standard streams of a command, any of which may be closed or broken."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import NoReturn


class _ClosedStream(io.TextIOBase):
    """Replaces a closed standard stream, so that only a command that uses it fails."""

    def __init__(self, description: str) -> None:
        self.description = description

    def _raise_error(self, *_: object) -> NoReturn:
        raise OSError(errno.EBADF, f"{self.description} is closed")

    read = readline = write = fileno = _raise_error


def prepare_streams() -> None:
    """Make the output UTF-8, and replace each stream that was closed when the process started."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream is None:
            # Occupy its descriptor, the lowest free one, or the next file or pipe would get it.
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)
    sys.stdin = sys.stdin or _ClosedStream("standard input")
    sys.stdout = sys.stdout or _ClosedStream("standard output")
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def print_error(error: Exception) -> None:
    """Print `error` to standard error. If that is broken, the exit status alone reports it."""
    with suppress(OSError):
        print(error, file=sys.stderr)


def flush_or_discard_output() -> None:
    """Python flushes once more as it exits, and would report a stream that has failed."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError, KeyboardInterrupt:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
