"""Builds the manual as a site: `python -m tools.manual`. It needs the extra `docs`."""
