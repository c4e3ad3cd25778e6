"""The types of output fragments. A template's output is joined last, so each type stays known.

A plain string is data, which is never rewritten.
"""

import re
from collections.abc import Sequence
from typing import Self

from markupsafe import Markup

from realizer.common import markdown
from realizer.common.plans import Plan
from realizer.runtime.phrases import OPAQUE_WORD, SENTENCE_START, JoinedPhrase
from realizer.templating.neighbours import NeighbourReader

type CallSite = tuple[str, int]  # a template's file name and line number

_FINAL_PUNCTUATION = re.compile(r"[\w.]{0,6}[^\w\s<>]*\Z")


class CannedText(str):
    """The template's own text."""

    __slots__ = ()


class MarkdownValue(str):
    """Data that is escaped as inline Markdown, and not yet for its position in the line."""

    __slots__ = ()


class MarkdownInteger(MarkdownValue):
    """An integer, which can be the number of a list item that the template writes."""

    __slots__ = ()


class InterpolatedText(str):
    """A plain format string filled with escaped values. `plain_text` has them unescaped."""

    plain_text: str


class PhraseText(str):
    """The text of `plan` without neighbours, or of its `part` if that is not empty.

    `source` is the plan as the template gave it, before its mentions were resolved.
    `call_site` locates errors in joining, which occur after the template has run.
    """

    __slots__ = ("call_site", "joined", "part", "plan", "reader", "source")
    call_site: CallSite | None
    plan: Plan
    source: Plan
    part: str
    reader: NeighbourReader
    joined: JoinedPhrase


class CapturedOutput(str):
    """The output of a macro or a `set` block. Its `fragments` are joined again when printed."""

    fragments: Sequence[str] = ()

    def __reduce__(self) -> tuple[object, ...]:
        """A web framework's cache stores only the text."""
        return Markup if isinstance(self, Markup) else str, (str.__str__(self),)

    @classmethod
    def from_fragments(cls, text: str, fragments: Sequence[str]) -> Self:
        """Return the output `text`, which consists of `fragments`."""
        output = cls(text)
        output.fragments = fragments
        return output

    def strip(self, chars: str | None = None, /) -> Self:
        """Strip `chars` and keep the fragments, for the `trim` filter."""
        fragments = list(self.fragments)
        for index, strip_edge in ((0, str.lstrip), (-1, str.rstrip)):
            while fragments and type(fragments[index]) is not PhraseText:
                fragments[index] = type(fragments[index])(strip_edge(fragments[index], chars))
                if fragments[index]:
                    break
                del fragments[index]
        return self.from_fragments(str.strip(self, chars), fragments)


class HtmlOutput(CapturedOutput, Markup):
    """Captured output that is escaped as HTML."""


class MarkdownOutput(CapturedOutput, Markup):
    """Captured output that is escaped as Markdown, as are the arguments of its string methods."""

    @classmethod
    def escape(cls, value: object, /) -> Self:
        if isinstance(value, Markup):
            return value if isinstance(value, cls) else cls(value)
        fragment = MarkdownValue(markdown.escape_inline(str(value)))
        return cls.from_fragments(fragment, [fragment] if fragment else [])

    def unescape(self) -> str:
        return markdown.unescape_text(str(self))


def mask_fragment(fragment: str) -> str:
    """Return `fragment` with data masked, except for a final abbreviation or punctuation."""
    if type(fragment) is CannedText:
        return fragment
    if type(fragment) is PhraseText:
        return OPAQUE_WORD + SENTENCE_START if fragment.joined.stop else OPAQUE_WORD
    ending = "" if fragment[-1].isalnum() else _FINAL_PUNCTUATION.findall(fragment[-20:])[0]
    return OPAQUE_WORD + ending


def mark_safe(text: object) -> Markup:
    """Return `Markup(text)`, with the fragments of `text` if it is captured output."""
    if isinstance(text, CapturedOutput):
        return HtmlOutput.from_fragments(text, text.fragments)
    return Markup(text)
