"""The blocks of a document (headings, paragraphs and list items), and their markup."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Self
lazy import html

from realizer.planning.messages import Heading, ListItem, SectionRole
lazy from realizer.common import markdown

BLOCK_SEPARATOR = "\n\n"


class Block(str):
    """The text of a heading or a list item, in the realizer's markup. A paragraph is a `str`.

    Args:
        text: The text, without the marker or the tags of the block.
        role: A `Heading` or a `ListItem`.
        starts_list: Whether an item starts another list than that of the item before it.
    """

    role: SectionRole
    starts_list: bool

    def __new__(cls, text: str, role: SectionRole, starts_list: bool = False) -> Self:
        block = super().__new__(cls, text)
        block.role, block.starts_list = role, starts_list
        return block

    def __reduce__(self) -> tuple[object, ...]:
        return Block, (str(self), self.role, self.starts_list)


class DocumentText(str):
    """A formatted document. Its `word_count` excludes the markers and the tags of its blocks."""

    word_count: int


def count_words(text: str) -> int:
    """Return the number of words in `text`, a result of `Context.preview`."""
    return text.word_count if isinstance(text, DocumentText) else len(text.split())


def get_role(text: str) -> SectionRole | None:
    """Return the role of the block `text`, or None for a paragraph."""
    return text.role if isinstance(text, Block) else None


def replace_text(block: str, text: str) -> str:
    """Return `text` with the role of `block`."""
    return Block(text, block.role, block.starts_list) if isinstance(block, Block) else text


def remove_empty_headings[Item](
    items: Sequence[Item],
    get_item_role: Callable[[Item], SectionRole | None],
    has_content: Callable[[Item], object],
) -> list[Item]:
    """Return `items` with only the headings that have content before their section ends."""
    result: list[Item] = []
    empty_level = 1  # A heading of this level or deeper has no content after the current item.
    for item in reversed(items):
        if isinstance(role := get_item_role(item), Heading):
            is_empty, empty_level = 0 < empty_level <= role.level, min(empty_level or 9, role.level)
            if is_empty:
                continue
        elif has_content(item):
            empty_level = 0
        result.append(item)
    return result[::-1]


def format_document(blocks: Sequence[str], markup: str) -> DocumentText:
    """Return `blocks` as one text in `markup`, without empty blocks and their headings."""
    blocks = remove_empty_headings(blocks, get_role, str.strip)
    parts: list[str] = []
    previous_role, is_alternate = None, False
    for group in _group_blocks(blocks):
        texts = [_normalize_lines(block, markup) for block in group]
        role = get_role(group[0])
        if isinstance(role, ListItem):
            # Markdown merges adjacent lists unless their markers differ.
            is_alternate = markup == "markdown" and role == previous_role and not is_alternate
            parts.append(_format_list(texts, role.is_numbered, markup, is_alternate))
        elif role:
            parts.append(_format_heading(texts[0], role.level, markup))
        else:
            parts.append(f"<p>{texts[0]}</p>" if markup == "html" else texts[0])
        previous_role = role
    document = DocumentText(("\n" if markup == "html" else BLOCK_SEPARATOR).join(parts))
    document.word_count = sum(len(block.split()) for block in blocks)
    return document


def _group_blocks(blocks: Iterable[str]) -> Iterator[list[str]]:
    """Yield the items of each list together, and each other block alone. None is empty."""
    group: list[str] = []
    for block in blocks:
        is_next_item = (
            isinstance(block, Block) and isinstance(block.role, ListItem) and not block.starts_list
        )
        if group and not (is_next_item and get_role(block) == get_role(group[0])):
            yield group
            group = []
        if block.strip():
            group.append(block)
    if group:
        yield group


def _normalize_lines(block: str, markup: str) -> str:
    """A line break would end a heading or an item, in text and in Markdown."""
    if markup == "markdown":
        return re.sub(r"\r\n?|\n", " ", block) if get_role(block) else block
    return " ".join(block.splitlines()) if markup == "text" and get_role(block) else block


def _format_heading(text: str, level: int, markup: str) -> str:
    if markup == "markdown":
        return f"{'#' * level} {markdown.escape_closing_hashes(text)}"
    return f"<h{level}>{text}</h{level}>" if markup == "html" else text


def _format_list(items: Sequence[str], is_numbered: bool, markup: str, is_alternate: bool) -> str:
    if markup == "html":
        tag = "ol" if is_numbered else "ul"
        return "\n".join([f"<{tag}>", *(f"<li>{item}</li>" for item in items), f"</{tag}>"])
    bullet, delimiter = "+)" if is_alternate else "-."
    return "\n".join(
        f"{number}{delimiter} {item}" if is_numbered else f"{bullet} {item}"
        for number, item in enumerate(items, 1)
    )


def escape_text(text: str, markup: str) -> str:
    """Return the plain `text` as the content of a block in `markup`."""
    if markup == "markdown":
        return markdown.escape_line_start(markdown.escape_inline(text.strip()))
    return html.escape(text) if markup == "html" else text


def remove_markup(text: str, markup: str) -> str:
    """Return the plain text of `text`, which a realizer wrote in `markup`."""
    if markup == "markdown":
        return markdown.remove_inline_markup(text)
    return html.unescape(re.sub("<[^<>]*>", "", text)) if markup == "html" else str(text)
