"""Escaping for CommonMark and for GitHub's tables and strikethrough.

`escape_inline` needs no context. It encodes line breaks, so block syntax can only arise at the
edges of a value, which the other functions escape once its position is known.
"""

import re
lazy from html.entities import html5

_INLINE = re.compile(
    r"""(?=[\\`\[\]|*_~<>&\n\r]) (?:
        (?P<inert> (?<=[^\W_]) _++ (?=[^\W_]) | (?<=[ ]) [*_] (?=[ ]) | (?<!\S) ~ (?=\d) )
        | (?P<line_break> [\n\r] )
        | & (?= \#?\w++; | \#\w++\Z | (?P<entity>\w++)\Z )
        | \\ (?![^\W_])
        | < (?! =?[ ] | =?\d[\d.,]*+%? (?:[ ]|\Z) )
        | (?<=[^\W\d]) > (?![\d=])
        | [`\[\]|*_~]
    )""",
    re.VERBOSE,
)
_BLOCK_MARKER = re.compile(r">|(?:\#{1,6}|\+|-+|=+|(?P<number>[0-9]{1,9})[.)])(?=\s|\Z)")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])|&#(\d{1,5});")
_CLOSING_HASHES = re.compile(r"(?<![^ \t])#++\Z")
_ESCAPE_OR_TAG = r"(\\.| \*(?= ))|\]\([^()\s]*\)|[\[*]"


def escape_inline(text: str) -> str:
    """Return `text` with a backslash before each character that can be inline syntax."""
    return _INLINE.sub(_escape_match, text)


def _escape_match(match: re.Match[str]) -> str:
    if match["inert"] or (match["entity"] and f"{match['entity']};" not in html5):
        return match[0]
    return encode_character(match[0]) if match["line_break"] else "\\" + match[0]


def encode_character(character: str) -> str:
    """Return the numeric character reference for `character`."""
    return f"&#{ord(character)};"


def unescape_text(text: str) -> str:
    """Return the plain text that the functions of this module turned into `text`."""
    return _ESCAPE.sub(lambda match: match[1] or chr(int(match[2])), text)


def remove_inline_markup(text: str) -> str:
    """Return `unescape_text(text)` without the emphasis and the links that a realizer writes."""
    return unescape_text(re.sub(_ESCAPE_OR_TAG, r"\1", text))


def escape_closing_hashes(text: str) -> str:
    """Escape a final run of "#" in `text`, which a heading would drop."""
    return _CLOSING_HASHES.sub(r"\\\g<0>", text)


def escape_leading_space(text: str) -> str:
    """Encode white space at the start of `text`, which would indent it or disable emphasis."""
    return encode_character(text[0]) + text[1:] if _is_space(text[:1]) else text


def escape_trailing_space(text: str) -> str:
    """Encode white space at the end of `text`, which would break a line or disable emphasis."""
    return text[:-1] + encode_character(text[-1]) if _is_space(text[-1:]) else text


def _is_space(character: str) -> bool:
    # Parsers replace a reference to one of these control characters with U+FFFD.
    return character.isspace() and character not in "\v\x1c\x1d\x1e\x1f\x85"


def escape_image_marker(text: str) -> str:
    """Escape a final "!" in `text`, which would turn a following link into an image."""
    return text[:-1] + "\\!" if text.endswith("!") else text


def escape_line_start(text: str, following: str = "", preceding: str = "") -> str:
    """Escape `text` so that it starts no block at the start of a line.

    `following` is the output after `text`, and `preceding` the digits between the start of the
    line and `text`. Either can complete a list marker.
    """
    marker = _BLOCK_MARKER.match(preceding + text + following)
    if not marker:
        return text if preceding else escape_leading_space(text)
    index = (marker.end("number") if marker["number"] else 0) - len(preceding)
    if index > len(text):  # The number continues in `following`.
        return encode_character(text[0]) + text[1:]
    return f"{text[:index]}\\{text[index:]}" if index >= 0 else text
