"""The HTTP API and the playground, as an ASGI app. Needs the `server` extra."""

from realizer.common.extras import add_install_hint
from realizer.server.limits import Limits

with add_install_hint("server"):
    from realizer.server.app import create_app

__all__ = ["Limits", "create_app"]
