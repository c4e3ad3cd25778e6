"""Separates the text of a grammar's lexicon from that of its rules, without parsing YAML.

Each part keeps its line numbers. A file whose layout does not allow this is whole in both parts,
and each reader skips the other's sections, so the separation affects only the time to compile.
"""

import re
from itertools import compress

_UNINDENTED_LINE = re.compile(r"\n(?=[^\s#])(?!---\s)")
_TOP_LEVEL_KEY = re.compile(r"(\w+):\s")
_COMMENTS = re.compile(r"(?:[ \t]*+(?:#.*+|---)?\n)*+")
_LEXICON_KEY = re.compile(r"lexicon[\"']?\s*:")
_ANCHOR_OR_ALIAS = re.compile(r"[&*](?<!\w.)[\w-]")


def split_text(text: str) -> tuple[str, str]:
    """Return the rules in the grammar file `text`, and the part that can have entries."""
    if not _LEXICON_KEY.search(text):
        return text, ""
    starts = [match.end() - 1 for match in _UNINDENTED_LINE.finditer("\n" + text)]
    keys = [match[1] if (match := _TOP_LEVEL_KEY.match(text, start)) else "" for start in starts]
    if not keys or "" in keys or "resource" in keys or len(set(keys)) < len(keys):
        return text, text
    if not _COMMENTS.fullmatch(text, 0, starts[0]):
        return text, text
    blocks = [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    flags = list(map(_is_lexicon_block, blocks))
    if all(flags):
        return "", text
    if any(map(_ANCHOR_OR_ALIAS.search, compress(blocks, flags))) or "\n---" in text[starts[0] :]:
        return text, text
    rules = lexicon = ""
    for start, block, is_lexicon in zip(starts, blocks, flags, strict=True):
        line_count = text.count("\n", 0, start)
        if is_lexicon:
            lexicon = _pad_lines(lexicon, line_count) + block
        else:
            rules = _pad_lines(rules, line_count) + block
    return rules, text if _LEXICON_KEY.search(rules) else lexicon


def _pad_lines(text: str, line_count: int) -> str:
    """A comment precedes the blank lines, or a block scalar that ends `text` would keep them."""
    padding = "\n" * (line_count - text.count("\n"))
    return f"{text}#{padding}" if text and padding else text + padding


def _is_lexicon_block(block: str) -> bool:
    """Return whether `block` is the key `lexicon`, or the key `override` with only that key."""
    if not block.startswith("override:"):
        return block.startswith("lexicon:")
    header = re.match(rf"override:{_COMMENTS.pattern}( +)lexicon:", block)
    return bool(
        header and not re.search(rf"\n {{1,{len(header[1])}}}[^\s#]", block[header.end() :])
    )
