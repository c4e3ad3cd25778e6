"""Runs `realizer serve` on a free loopback port, and sends requests to it."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import Any


@contextmanager
def run_server(*options: str) -> Iterator[tuple[str, subprocess.Popen[str]]]:
    """Start a server with `options`, and yield its URL, without a final slash, and its process."""
    command = [sys.executable, "-m", "realizer", "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"(http\S+)/", process.stdout.readline())[1], process
        finally:
            process.terminate()


class Connection:
    """A minimal HTTP client, which leaves most of the processor time to the server."""

    def __init__(self, url: str) -> None:
        self.connection = HTTPConnection(url.removeprefix("http://"), timeout=300)

    def post_json(self, path: str, body: bytes) -> tuple[int, Any]:
        """Post `body` to `path`, and return the status and the parsed response."""
        self.connection.request("POST", path, body, {"Content-Type": "application/json"})
        response = self.connection.getresponse()
        text = response.read()
        return response.status, json.loads(text) if response.status < 500 else text
