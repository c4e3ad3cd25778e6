"""Making the address of a link safe to write into markup."""

import re
lazy from urllib.parse import quote

from realizer.errors import WordError, format_truncated_repr

_SAFE_SCHEMES = ("http", "https", "mailto", "tel")


def quote_address(link: str, is_start: bool = True) -> str:
    """Percent-encode every character of `link` that could end a tag.

    Raises `WordError` if `link` is the start of an address (`is_start`) with an unsafe scheme.
    """
    scheme = re.match(r"([^/?#]*):", link) if is_start else None
    if scheme and scheme[1].lower() not in _SAFE_SCHEMES:
        allowed = ", ".join(_SAFE_SCHEMES)
        raise WordError.from_text(
            link, f"the link {format_truncated_repr(link)} must be relative, or use {allowed}."
        )
    return quote(link, safe="/:?#@!$&*+,;=%")
