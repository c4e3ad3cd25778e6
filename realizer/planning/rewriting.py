"""The application of a rewriter to a document, whose structure it cannot change."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from itertools import groupby

from realizer.planning.blocks import escape_text, get_role, remove_markup, replace_text
from realizer.planning.messages import Heading


def rewrite_document(
    rewrite_texts: Callable[[list[str]], list[str]], blocks: Sequence[str], markup: str
) -> list[str]:
    """Return `blocks` with each item, and each run of paragraphs, passed to `rewrite_texts`.

    It receives plain text, so that it cannot split a tag or an escape sequence of `markup`. A text
    that it returns unchanged keeps its emphasis and links.
    """

    def rewrite_blocks(group: Sequence[str]) -> list[str]:
        texts = [remove_markup(block, markup) for block in group]
        if not any(texts):
            return []
        # Blocks with the same plain text can have different links, so each is used once, in order.
        originals = defaultdict[str, deque[str]](deque)
        for text, block in zip(texts, group, strict=True):
            originals[text].append(block)
        return [
            originals[text].popleft() if originals.get(text) else escape_text(text, markup)
            for text in rewrite_texts(texts)
        ]

    result: list[str] = []
    for role, group in groupby(blocks, get_role):
        if role is None:
            result += rewrite_blocks(list(group))
        elif isinstance(role, Heading):
            result += group
        else:
            result += [replace_text(item, " ".join(rewrite_blocks([item]))) for item in group]
    return result
