"""Case mapping: Unicode's default, with the exceptions that a grammar lists."""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial

type CasePairs = tuple[tuple[str, str], ...]  # (lower case, upper case)

_LETTERS = re.compile(r"[^\W\d_]{2,}")


class Casing:
    """Case mapping in which each of `pairs` replaces Unicode's default.

    Attributes:
        to_lower: Returns a text in lower case.
        to_upper: Returns a text in upper case.
    """

    def __init__(self, pairs: CasePairs) -> None:
        self._pairs = sorted(pairs, key=lambda pair: -len(pair[0]))
        # An upper case of several letters, such as "SS", has no unique lower case.
        lower_by_upper = {upper: lower for lower, upper in pairs if len(upper) == 1}
        self.to_lower = _build_converter(lower_by_upper, str.lower)
        self.to_upper = _build_converter(dict(self._pairs), str.upper)

    def capitalize_text(self, text: str) -> str:
        """Return `text` with its first letter in title case."""
        for lower, upper in self._pairs:
            if text.startswith(lower):
                return upper + text[len(lower) :]
        return text[:1].title() + text[1:]

    def capitalize_word(self, text: str) -> str:
        """Return `text` capitalized, unless its first word contains a capital, as "iPhone" does."""
        return self.capitalize_text(text) if text.partition(" ")[0].islower() else text

    def lower_initials(self, text: str) -> str:
        """Return `text`, at the same length, with each capitalized word in lower case."""
        if not self._pairs and text.isascii() and text.isalpha():
            return text.lower() if text.istitle() and len(text) > 1 else text
        return _LETTERS.sub(self._lower_capitalized_word, text)

    def _lower_capitalized_word(self, match: re.Match[str]) -> str:
        word = match[0]
        lower = self.to_lower(word)
        return lower if len(lower) == len(word) and self.capitalize_text(lower) == word else word


@cache
def get_casing(pairs: CasePairs = ()) -> Casing:
    """Return the shared `Casing` for `pairs`."""
    return Casing(pairs)


def _build_converter(
    exceptions: Mapping[str, str], convert: Callable[[str], str]
) -> Callable[[str], str]:
    if not exceptions:
        return convert
    regex = re.compile("|".join(map(re.escape, exceptions)))
    replace_exceptions = partial(regex.sub, lambda match: exceptions[match[0]])
    return lambda text: convert(replace_exceptions(text))
