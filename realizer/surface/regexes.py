"""A grammar's regular expressions, and their static analysis.

They are compiled on first use, to keep start-up short.
"""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from re import _parser  # `re` has no public syntax tree
from typing import Any

from realizer.grammar.regex_store import compile_regex

type Matcher = Callable[..., re.Match[str] | None]
type Replacement = str | Callable[[re.Match[str]], str]

_GROUP_NAME = re.compile(r"\(\?P<\w+>")
# Back references and global flags would change their meaning inside a larger expression.
_CONTEXT_DEPENDENT_SYNTAX = re.compile(r"\\\d|\(\?(?:P=|\(|[a-zA-Z]+\))")
_GROUP_NUMBER = re.compile(r"\\([1-9])(?!\d)")
_ESCAPE_OR_GROUP_NAME = re.compile(r"\\(?:N\{.*?\}|x\w\w|u\w{4}|U\w{8}|.)|\(\?P[<=]\w+", re.DOTALL)


class LazyRegex:
    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def fullmatch(self) -> Matcher:
        return compile_regex(self.source).fullmatch

    @cached_property
    def is_case_sensitive(self) -> bool:
        return contains_capital(self.source)


def contains_capital(source: str) -> bool:
    """Return whether the regex `source` has a capital letter outside escapes and group names."""
    return any(map(str.isupper, _ESCAPE_OR_GROUP_NAME.sub("", source)))


def parse_template(template: str, source: str) -> list[str | int]:
    """Return the literal texts and the group numbers of `template`, for the regex `source`."""
    return list(_parser.parse_template(template, compile_regex(source)))


class AlphanumericPrefilter:
    """The union of `regexes`, for texts that consist of letters and digits only."""

    def __init__(self, regexes: Iterable[LazyRegex]) -> None:
        self.sources = [regex.source for regex in regexes]

    @cached_property
    def matcher(self) -> Matcher | None:
        """Accepts at least the texts that a regex fully matches. None if no regex can match."""
        sources = [s for s in self.sources if not _requires_punctuation(_parser.parse(s))]
        return compile_union(sources).fullmatch if sources else None


def compile_union(sources: list[str]) -> re.Pattern[str]:
    """Return a regex that matches at least wherever one of `sources` does."""
    if any(map(_CONTEXT_DEPENDENT_SYNTAX.search, sources)):
        return re.compile("(?s).*")
    return re.compile("|".join(f"(?:{_GROUP_NAME.sub('(?:', source)})" for source in sources))


def _requires_punctuation(items: Iterable[tuple[object, object]]) -> bool:
    """Return whether every match contains an ASCII character that is not alphanumeric."""
    return any(_is_punctuation(str(operator), argument) for operator, argument in items)


def _is_punctuation(operator: str, argument: Any) -> bool:
    match operator:
        case "LITERAL":
            return argument < 128 and not chr(argument).isalnum()
        case "IN":
            return all(_requires_punctuation([member]) for member in argument)
        case "BRANCH":
            return all(map(_requires_punctuation, argument[1]))
        case "SUBPATTERN" | "ASSERT":
            return _requires_punctuation(argument[-1])
    return False


def compile_replacement(template: str) -> Replacement:
    """Return a fast equivalent of `Match.expand`, which parses `template` on every call."""
    if "\\" not in template:
        return template
    format_string = _GROUP_NUMBER.sub(r"{\1}", template.replace("{", "{{").replace("}", "}}"))
    if "\\" in format_string:
        return lambda match: match.expand(template)
    return lambda match: format_string.format("", *match.groups(""))
