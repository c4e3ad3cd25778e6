"""The user's options for reading a forecast."""

import re
from collections.abc import Sequence
from datetime import timedelta, timezone, tzinfo
from functools import cache
from typing import NamedTuple
lazy from difflib import get_close_matches
lazy from zoneinfo import ZoneInfo, available_timezones

from realizer.errors import RealizerError, format_truncated_repr

_OFFSET = re.compile(r"(?:UTC|GMT)? ?([-+−])(\d\d?)(?::?([0-5]\d))?", re.IGNORECASE)
_MAX_OFFSET = timedelta(hours=14)


class SourceOptions(NamedTuple):
    """The grammar's `languages`, the `units` of a reply that states none, and the text's `zone`."""

    languages: Sequence[str] = ()
    units: str | None = None
    zone: tzinfo | None = None


def find_named_zone(name: object) -> tzinfo | None:
    """Return the IANA time zone `name`, or None if there is none."""
    try:
        return ZoneInfo(name) if isinstance(name, str) else None
    except KeyError, ValueError, OSError:
        return None


@cache
def _index_zone_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}


def parse_zone(text: object) -> tzinfo:
    """Return the zone for `text`: an IANA name in any letter case, or an offset such as `UTC-6`.

    Raises:
        RealizerError: `text` is neither.
    """
    name = text.strip() if isinstance(text, str) else ""
    if match := _OFFSET.fullmatch(name):
        offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        if offset <= _MAX_OFFSET:
            return timezone(offset if match[1] == "+" else -offset)
    if zone := find_named_zone(name):
        return zone
    names = _index_zone_names()
    key = name[:100].lower().replace(" ", "_")
    if zone := find_named_zone(names.get(key)):
        return zone
    matches = [k for k in sorted(names) if k.endswith(f"/{key}")] or get_close_matches(
        key, names, 1
    )
    advice = (
        f"Did you mean '{names[matches[0]]}'?"
        if matches
        else "Give a name such as America/Chicago, or an offset such as UTC-6."
    )
    raise RealizerError(
        f"{format_truncated_repr(text)} is not a time zone. {advice}", ("timezone",)
    )
