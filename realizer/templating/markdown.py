"""Escaping of values in a Markdown template, according to the syntax around each one."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from realizer.common import markdown
from realizer.common.links import quote_address
from realizer.errors import PlanError, format_truncated_repr
from realizer.runtime.phrases import OPAQUE_WORD
from realizer.templating.fragments import MarkdownInteger, MarkdownValue

_CONTEXT_LENGTH = 80
_REGION = re.compile(
    r"""^(?P<indent>[ ]*+) (?P<fence>`{3,}+|~{3,}+) [^`\n]*+ \n (?P<fenced>(?s:.*?))
        (?: ^[ ]*+(?P=fence) | \Z )
    | (?P<html> ^[ ]{0,3} </?(?i:div|p|table|t[dhr]|[ou]l|li|h[1-6]|details|summary|pre|section
        |blockquote|center|figure|dl)\b (?:.|\n(?![ \t]*\n))*+ | <[a-zA-Z][\w-]*+\s[^<>]*+> )
    | \\.
    | (?<!`) (?P<ticks>`++) (?P<code>.{1,1000}?) (?<!`)(?P=ticks)(?!`)
    | \]\( (?P<address>[^\s()]++) (?: [ ]+" (?P<title>[^"\n]*+) " )?""",
    re.VERBOSE | re.MULTILINE,
)
_LINE_PREFIX = re.compile(r"(?:[ \t>]|(?:[-+*]|[0-9]{1,9}[.)])[ \t])*+(?P<digits>[0-9]*)")
_HEADING = re.compile(_LINE_PREFIX.pattern + r"#{1,6}[ \t]")
_OPEN_MARKER = re.compile(_LINE_PREFIX.pattern + r"[-+#.)]+")
_OPEN_REFERENCE = re.compile(r"(?<!\\)&#?\w*\Z")
_REFERENCE_END = re.compile(r"#?\w*;")
_HTML_SPECIAL = re.compile(r"""[&<>"'\\`*_\[\]|~\n\r]""")


def escape_data(fragments: list[str]) -> list[str]:
    """Apply `escape_values` to the data in `fragments`, except the number in `{{ rank }}. item`."""
    indexes = {
        index
        for index, (fragment, following) in enumerate(pairwise([*fragments, ""]))
        if isinstance(fragment, MarkdownValue)
        and not (type(fragment) is MarkdownInteger and following.startswith((". ", ") ")))
    }
    return escape_values(fragments, indexes) if indexes else fragments


def escape_values(fragments: Sequence[str], value_indexes: Container[int]) -> list[str]:
    """Return `fragments` with those at `value_indexes` escaped for their position.

    Each of those is already escaped as inline text. Raises `PlanError` if one is in a code span
    or a fenced block that it would end.
    """
    output: list[str] = []
    regions = _find_regions(fragments, value_indexes)
    line = ""  # the start of the current line
    for index, fragment in enumerate(fragments):
        if index in value_indexes:
            region, offset = next(regions)
            if region:
                fragment = _escape_in_region(markdown.unescape_text(fragment), region, offset)
            elif fragment:
                following = "".join(p[:_CONTEXT_LENGTH] for p in fragments[index + 1 : index + 12])
                fragment = _escape_edges(
                    fragment, line, output[-1][-1:] if output else "", following
                )
        if "\n" in fragment:
            line = fragment.rpartition("\n")[2][:_CONTEXT_LENGTH]
        elif len(line) < _CONTEXT_LENGTH:
            line += fragment[:_CONTEXT_LENGTH]
        output.append(fragment)
    return output


def _find_regions(
    fragments: Sequence[str], value_indexes: Container[int]
) -> Iterator[tuple[re.Match[str] | None, int]]:
    """Yield each value's enclosing match of `_REGION`, or None, and its offset."""
    masked = [
        OPAQUE_WORD if index in value_indexes else fragment
        for index, fragment in enumerate(fragments)
    ]
    regions = (match for match in _REGION.finditer("".join(masked)) if match.lastgroup)
    region, offset = next(regions, None), 0
    for index, fragment in enumerate(masked):
        if index in value_indexes:
            while region and region.end() <= offset:
                region = next(regions, None)
            yield region if region and region.start() <= offset else None, offset
        offset += len(fragment)


def _escape_in_region(text: str, region: re.Match[str], offset: int) -> str:
    if region["address"] and offset < region.end("address"):
        return quote_address(text, is_start=offset == region.start("address")).replace("&", "&amp;")
    if region["html"] or region["title"]:
        return _HTML_SPECIAL.sub(lambda match: markdown.encode_character(match[0]), text)
    # Code has no escape sequences.
    delimiter = region["ticks"] or region["fence"]
    is_at_edge = region["ticks"] and "`" in text[:1] + text[-1:]
    if delimiter in text or is_at_edge:
        raise PlanError(
            f"{format_truncated_repr(text)} would end the Markdown code that {delimiter} delimits."
        )
    is_block = region["fence"] and offset >= region.start("fenced")
    return re.sub(r"\r\n?|\n", "\n" + region["indent"] if is_block else " ", text)


def _escape_edges(text: str, line: str, previous_character: str, following: str) -> str:
    if prefix := _LINE_PREFIX.fullmatch(line):
        text = markdown.escape_line_start(text, following, prefix["digits"])
    elif previous_character in ("*", "_", "~") or _OPEN_MARKER.fullmatch(line):
        text = markdown.escape_leading_space(text)
        if text[0] == previous_character:  # It would extend the template's marker.
            text = "\\" + text
    if following.lstrip(" \t")[:1] in ("", "\n"):
        text = markdown.escape_trailing_space(text)
        if _HEADING.match(line):
            text = markdown.escape_closing_hashes(text)
    elif following[0] in "*_~":
        text = markdown.escape_trailing_space(text)
    elif following[0] == "[":
        text = markdown.escape_image_marker(text)
    elif _REFERENCE_END.match(following):
        text = _OPEN_REFERENCE.sub(r"\\\g<0>", text)
    if previous_character == "]" and text[0] in "(:":
        text = "\\" + text
    return text
