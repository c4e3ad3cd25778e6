"""Runs an application on a TCP port."""

import socket
import sys
from collections.abc import Sequence
from ipaddress import ip_address

import uvicorn
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.types import ASGIApp

from realizer.errors import RealizerError

# A request acquires the GIL several times. At Python's default interval of 5 ms, one slow request
# would add tens of milliseconds to each fast one.
SWITCH_INTERVAL_SECONDS = 0.0005


def open_listener(host: str, port: int) -> socket.socket:
    """Return a socket that listens on `host`:`port`. Raises `RealizerError` if that fails."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (")[0].rstrip(".")
        raise RealizerError(f"cannot listen on {host}:{port}: {cause}.") from None
    # Connections inherit this. Without it, each response waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_loopback(listener: socket.socket) -> bool:
    """Return whether only this machine can connect to `listener`."""
    return ip_address(listener.getsockname()[0]).is_loopback


def run_server(app: ASGIApp, listener: socket.socket, allowed_hosts: Sequence[str]) -> None:
    """Serve `app` on `listener` until interrupted.

    On loopback, the Host header must be localhost, the address or one of `allowed_hosts`.
    """
    address, port = listener.getsockname()[:2]
    url_host = f"[{address}]" if ":" in address else address
    if is_loopback(listener):
        # This prevents DNS rebinding, by which a web page could read the responses.
        app = TrustedHostMiddleware(app, ["localhost", url_host, *allowed_hosts])
    sys.setswitchinterval(SWITCH_INTERVAL_SECONDS)
    print(f"Serving on http://{url_host}:{port}/ (Ctrl-C stops it)", flush=True)
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=15)
    uvicorn.Server(config).run([listener])
