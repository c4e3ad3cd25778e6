"""Merges the words of a multi-word noun or name, so that one slot can replace them."""

from collections.abc import Collection

from realizer.analysis.words import Word, normalize_spelling

# These are grammatical features of a noun phrase, and not part of the noun.
_FUNCTION_RELATIONS = ("det", "nummod", "case", "nmod:poss")


def merge_compounds(root: Word, spellings: Collection[str]) -> None:
    """Merge each noun or name below `root` with the dependents that make it one of `spellings`.

    `spellings` are results of `normalize_spelling`. A noun matches as written or as its lemma.
    """
    for word in list(root.walk()):
        if word.upos in ("NOUN", "PROPN") and not word.members:
            for dependent in _find_parts(word, spellings):
                for part in list(dependent.walk()):
                    word.merge_word(part)


def _find_parts(word: Word, spellings: Collection[str]) -> list[Word]:
    """Return the consecutive dependents around `word` that make it one of `spellings`, or []."""
    before = [other for other in word.dependents if other.start < word.start]
    after = word.dependents[len(before) :]
    for first in range(len(before) + 1):
        for last in range(len(after), -1, -1):
            parts = [*before[first:], *after[:last]]
            has_function_word = any(part.relation in _FUNCTION_RELATIONS for part in parts)
            if not parts or (has_function_word and word.upos == "NOUN"):
                continue
            start = min(word.start, parts[0].get_span()[0])
            end = max(word.end, parts[-1].get_span()[1])
            text = word.tokens.get_text(start, end)
            variants = (text, word.lemma.join(text.rsplit(word.form, 1)))
            if any(normalize_spelling(variant) in spellings for variant in variants):
                return parts
    return []
