"""Emphasis and links, as plain text, Markdown or HTML.

A grammar places tags as words of the classes in `TAGS`. Spelling rules do not see them.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple
lazy import html

from realizer.errors import RealizerError, format_suggestion
lazy from realizer.common import markdown
lazy from realizer.common.links import quote_address


class Markup(NamedTuple):
    """`tags` has the text for each class of tag, with {} for a link's address."""

    escape: Callable[[str], str] | None
    tags: dict[str, str]
    has_edge_syntax: bool = False  # whether `get_edge_escapes` applies

    def render_tag(self, word_class: str, word: str) -> str:
        """Return the tag of `word_class`. For a link, `word` is its address."""
        address = quote_address(word) if word_class.startswith("link") else ""
        return self.tags.get(word_class, "").format(address.replace("&", "&amp;"))


def _escape_markdown(text: str) -> str:
    return markdown.escape_inline(text)


def _escape_html(text: str) -> str:
    return html.escape(text)


@cache
def get_edge_escapes(
    previous_class: str | None, next_class: str | None, following: str
) -> list[Callable[[str], str]]:
    """Return the Markdown escapes that a word needs for its position, after `Markup.escape`.

    `previous_class` and `next_class` are the classes of the adjacent tokens: None at the start or
    the end of a line, and empty across a space. `following` is the next character of the output.
    """
    escapes: list[Callable[[str], str]] = []
    if previous_class is None:
        escapes.append(partial(markdown.escape_line_start, following=following))
    elif previous_class.endswith("_start"):
        escapes.append(markdown.escape_leading_space)
    if next_class is None or next_class.endswith("_end"):
        escapes.append(markdown.escape_trailing_space)
    elif next_class == "link_start":
        escapes.append(markdown.escape_image_marker)
    return escapes


def _build_tags(emphasis: str, strong: str, link: str) -> dict[str, str]:
    kinds = {"emphasis": emphasis, "strong": strong, "link": link}
    return {
        f"{kind}_{end}": part
        for kind, pair in kinds.items()
        for end, part in zip(("start", "end"), pair.split("|"), strict=True)
    }


_MARKUPS = {
    "text": Markup(None, {}),
    "markdown": Markup(_escape_markdown, _build_tags("*|*", "**|**", "[|]({})"), True),
    "html": Markup(
        _escape_html, _build_tags("<em>|</em>", "<strong>|</strong>", '<a href="{}">|</a>')
    ),
}
MARKUP_NAMES = tuple(_MARKUPS)


def get_markup(name: str) -> Markup:
    if name not in _MARKUPS:
        raise RealizerError(f"there is no markup '{name}'.{format_suggestion(name, _MARKUPS)}")
    return _MARKUPS[name]
