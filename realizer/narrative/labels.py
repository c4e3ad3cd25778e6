"""The text of the values in a grouping column or a period column."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable
from decimal import Decimal
from typing import TypedDict

from realizer.narrative.columns import split_words
from realizer.narrative.sources.cells import Key

_MAX_LABEL_LENGTH = 100
_CONTROL_SEQUENCE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f-\x9f]")
_MIN_DESCRIPTION_SHARE = 0.25
_DIGIT = re.compile(r"\d")


class GroupName(TypedDict):
    """A group's `name` in the table, and its `label` in the text.

    `needs_quotes` says that the label would read as part of the sentence. A number or a letter is
    also the `code`, and `concept` is the key of the groups' noun, if their column's name is known.
    """

    name: str
    label: str
    needs_quotes: bool
    code: str | None
    concept: str | None


def format_key(key: Key) -> str:
    """Return `key` on one line, without control characters or the `.0` of a whole number."""
    if isinstance(key, float | Decimal) and abs(float(key)) < 1e15 and key == int(key):
        key = int(key)
    return " ".join(_CONTROL_SEQUENCE.sub("", str(key)).split())


def unify_spellings(keys: Iterable[Key]) -> dict[Key, str]:
    """Return the name of each of `keys`, which is empty for a missing value.

    Words that differ only in letter case, width or a final period have one name. Codes, which have
    a digit or one letter, stay distinct.
    """
    names = {key: "" if key is None else format_key(key) for key in keys}
    spellings = defaultdict(list)
    for name in names.values():
        if len(name) > 1 and not _DIGIT.search(name):
            spellings[unicodedata.normalize("NFKC", name).casefold().removesuffix(".")].append(name)
    preferred: dict[str, str] = {}
    for variants in spellings.values():
        if len(variants) > 1:
            preferred |= dict.fromkeys(variants, min(variants, key=_rank_spelling))
    return {key: preferred.get(name, name) for key, name in names.items()} if preferred else names


def _rank_spelling(name: str) -> tuple[bool, bool, bool, int, str]:
    is_normalized = unicodedata.is_normalized("NFKC", name)
    return not is_normalized, name.islower(), name.isupper(), len(name), name


def are_descriptions(names: Collection[str]) -> bool:
    """Return whether many of `names` are phrases that end in lower case: "Food and beverages"."""
    count = sum(len(words) > 2 and words[-1].islower() for words in map(str.split, names))
    return count > len(names) * _MIN_DESCRIPTION_SHARE


def build_group_name(
    name: str, key: Key, column: str, concept: str | None, needs_quotes: bool
) -> GroupName:
    """Return the `GroupName` for the group `name`, of which `key` is a value in `column`.

    `concept` and `needs_quotes` apply to the whole column.
    """
    label = name if len(name) <= _MAX_LABEL_LENGTH else name[:_MAX_LABEL_LENGTH] + "…"
    is_word = isinstance(key, str) and any(map(str.isalpha, label))
    code = label if not is_word or len(label) == 1 and label.isascii() else None
    label = prefix_column(column, label) if code else label
    needs_quotes = needs_quotes or label[0].islower() and label.islower()
    return GroupName(name=name, label=label, needs_quotes=needs_quotes, code=code, concept=concept)


def prefix_column(column: str, label: str) -> str:
    """Return the code `label` after the words of `column`: "Branch A", "Round 5"."""
    name = " ".join(split_words(column))
    return f"{name[:1].upper()}{name[1:]} {label}".strip()
