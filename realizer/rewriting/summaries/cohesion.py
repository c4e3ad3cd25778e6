"""Parser-free heuristics for whether a sentence is understandable out of context."""

import re

from realizer.dependencies.language import get_word_list
from realizer.dependencies.text import WORD_PATTERN

_TOKEN = re.compile(rf"{WORD_PATTERN.pattern}|[,;:]")
_MIN_WORD_COUNT = 3
_MAX_SCANNED_LENGTH = 1000  # characters of a sentence


def is_fragment(text: str) -> bool:
    """Return whether `text` is a heading, a stray word or an incomplete sentence."""
    ending = text.rstrip("\"'”’)] ")[-1:]
    return (
        ending not in ".!?"
        or text[0] in ",;:.)"
        or len(WORD_PATTERN.findall(text)) < _MIN_WORD_COUNT
    )


def has_dangling_reference(text: str) -> bool:
    """Return whether a discourse cue or pronoun in `text` refers to an earlier sentence."""
    tokens = _TOKEN.findall(text[:_MAX_SCANNED_LENGTH].replace("’", "'")) or [""]
    lower_tokens = [token.lower() for token in tokens]
    openings = {" ".join(lower_tokens[:size]) for size in range(1, 5)} | {
        lower_tokens[0].partition("'")[0]
    }
    cues = get_word_list("cues")
    trigrams = zip(lower_tokens, lower_tokens[1:], lower_tokens[2:], strict=False)
    return (
        bool(openings & cues or openings & get_word_list("pointing_words"))
        or any(before == "," == after and word in cues for before, word, after in trigrams)
        or any(_lacks_antecedent(tokens, lower_tokens, index) for index in range(len(tokens)))
    )


def _lacks_antecedent(tokens: list[str], lower_tokens: list[str], index: int) -> bool:
    pronoun = lower_tokens[index]
    is_personal = pronoun in get_word_list("personal_pronouns")
    if not is_personal and pronoun not in get_word_list("other_pronouns"):
        return False
    end = index
    if pronoun in get_word_list("object_pronouns") or _is_phrase_end(lower_tokens, index):
        # An object cannot refer to the subject of its clause: "Police arrested him."
        end = max(
            (i for i in range(index) if lower_tokens[i] in get_word_list("connectives")), default=0
        )
    nouns = [
        i
        for i in range(_find_subject_start(lower_tokens), end)
        if _is_possible_noun(lower_tokens, i)
    ]
    if is_personal:
        return not any(
            tokens[i][0].isupper() or lower_tokens[i] in get_word_list("person_nouns")
            for i in nouns
        )
    return not nouns


def _is_phrase_end(lower_tokens: list[str], index: int) -> bool:
    return index + 1 == len(lower_tokens) or lower_tokens[index + 1] in get_word_list(
        "prepositions"
    )


def _find_subject_start(lower_tokens: list[str]) -> int:
    """Return the token index after an introductory phrase such as "On Monday,"."""
    if lower_tokens[0] not in get_word_list("prepositions") and lower_tokens[1:2] != [","]:
        return 0
    if "," not in lower_tokens:
        return len(lower_tokens)
    # A name can also precede a comma, and then a second comma closes its apposition.
    return (
        0
        if lower_tokens[0] not in get_word_list("prepositions") and lower_tokens.count(",") > 1
        else lower_tokens.index(",")
    )


def _is_possible_noun(lower_tokens: list[str], index: int) -> bool:
    word = lower_tokens[index]
    after_speaker = index > 0 and lower_tokens[index - 1] in get_word_list(
        "speaker_pronouns"
    ) - get_word_list("possessives")
    return word[0].isalpha() and word not in get_word_list("function_words") and not after_speaker
