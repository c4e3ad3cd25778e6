"""`$name` placeholders in strings, for grammar rules, phrase templates and wording patterns."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from realizer.common.documents import Data

# `$name`. A dot ends the name, so `$role.number` is the placeholder `role` and the text `.number`.
NAME_SYNTAX = re.compile(r"\$(?P<name>[a-z_]+)")
# `$dotted.path` or `$dotted.path|filter`. `$$` is a literal dollar sign.
PATH_SYNTAX = re.compile(r"\$(?:\$|(?P<name>[^\W\d]\w*(?:\.\w+)*)(?:\|(?P<filter>\w+))?)")


class Placeholder(NamedTuple):
    """One `$name` or `$name|filter_name` in a string."""

    name: str
    filter_name: str | None = None


def split_placeholders(text: str, syntax: re.Pattern[str] = NAME_SYNTAX) -> list[str | Placeholder]:
    """Return the placeholders of `syntax` in `text`, and the non-empty strings around them."""
    segments: list[str | Placeholder] = []
    end = 0
    for match in syntax.finditer(text):
        name, filter_name = match["name"], match.groupdict().get("filter")
        segments += text[end : match.start()], Placeholder(name, filter_name) if name else "$"
        end = match.end()
    return [segment for segment in (*segments, text[end:]) if segment]


def substitute_placeholders[T](
    text: str, get_value: Callable[[str], T], format_value: Callable[[T], str] = str
) -> T | str:
    """Replace each `$name` in `text` with `get_value(name)`.

    Returns:
        The value itself if `text` is exactly one placeholder. Otherwise a string, in which
        `format_value` has converted each value.
    """
    if "$" not in text:
        return text
    if match := NAME_SYNTAX.fullmatch(text):
        return get_value(match["name"])
    return NAME_SYNTAX.sub(lambda match: format_value(get_value(match["name"])), text)


def substitute_nested(template: Data, get_value: Callable[[str], Data]) -> Data:
    """Return a copy of `template` with `substitute_placeholders` applied to each string value."""
    if isinstance(template, Mapping):
        return {key: substitute_nested(value, get_value) for key, value in template.items()}
    if isinstance(template, list):
        return [substitute_nested(value, get_value) for value in template]
    return substitute_placeholders(template, get_value) if isinstance(template, str) else template
