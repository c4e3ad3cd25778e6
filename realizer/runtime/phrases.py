"""Spelling a phrase together with the canned words on either side of it."""

from functools import cache
from typing import NamedTuple

from realizer.grammar.compiled import LITERAL
from realizer.plans.origins import find_nearest_origin, get_plan_path
from realizer.surface.spelling import Form, SpelledTokens, Speller, Token, remove_final_space
from realizer.unification.structures import NONE

SEAM = "seam"  # the grammar's word class for canned words
SENTENCE_START = "¶"
OPAQUE_WORD = "\ufffc"  # represents a word of data, which spelling rules neither read nor change
FIELD_SEPARATOR = "\0"  # no word can contain it
_CAPITAL, _STOP = "capital", "stop"  # the features that hold the boundaries of a sentence
_LEFT, _PHRASE, _RIGHT, _REST = "#left", "#phrase", "#right", "#rest"


class PhraseContext(NamedTuple):
    """The position of a phrase in canned text.

    `left` and `right` are the adjacent words, of the class `seam`. An `embedded` phrase does not
    start its sentence. With `part`, only the words under that feature are realized or, if it starts
    with "-", all but those. `governor` is a word of the plan that the canned text already has.
    """

    left: str = ""
    right: str = ""
    embedded: bool = False
    part: str = ""
    governor: str = ""


class JoinedPhrase(NamedTuple):
    """The `text` of a phrase, its two neighbours as respelled, and the spaces between them.

    A neighbour that a rule dropped is empty. `stop` is not empty if the text ends a sentence.
    """

    left: str
    left_space: str
    text: str
    right_space: str
    right: str
    stop: str


def _remove_governor(tokens: list[Token], governor: str) -> tuple[list[Token], bool]:
    """Return `tokens` without the leading word `governor`, and whether it stays in another form.

    Reading a slot's text is safe for the caches, since `governor` is a part of their key.
    """
    for index, token in enumerate(tokens):
        if token.form.is_tag or token.feature == _CAPITAL:
            continue
        if (token.word if isinstance(token.word, str) else token.word.text) != governor:
            break
        if token.form.text(governor) != governor:
            return tokens, True
        return tokens[:index] + tokens[index + 1 :], False
    return tokens, False


def _remove_sentence_start(token: Token) -> Token:
    """Return `token`, without its `SENTENCE_START` if it is a mark that also starts a sentence."""
    word, is_mark = token.word, token.form.word_class == "mark"
    if is_mark and type(word) is str and word[1:] and word[0] == SENTENCE_START:
        return Token(token.form, word[1:], token.context, token.feature)
    return token


class PhraseSpeller:
    def __init__(self, speller: Speller) -> None:
        self._speller = speller
        self._canned_words = speller.lexicon.classes.get(SEAM)
        # Canned words are already inflected.
        self._get_canned_form = cache(lambda word_class: Form(speller, word_class, (), str))

    def spell_phrase(self, tokens: list[Token], context: PhraseContext) -> SpelledTokens:
        """Return `tokens` in `context`, as the fields of a `JoinedPhrase` with separators."""
        left_word = context.left
        if context.governor:
            tokens, is_absorbed = _remove_governor(tokens, context.governor)
            left_word = "" if is_absorbed and left_word == context.governor else left_word
        tokens = [token for token in tokens if self._is_included(token, context)]
        if context.embedded:
            tokens = list(map(_remove_sentence_start, tokens))
        sequence = [*self._build_canned_tokens(left_word, _LEFT), *tokens]
        if right_tokens := self._build_canned_tokens(context.right, _RIGHT):
            # The text continues, so the rules for the end of a text must not apply.
            sequence += [*right_tokens, *self._build_canned_tokens(OPAQUE_WORD, _REST)]
        groups: dict[str, SpelledTokens] = {_LEFT: [], _PHRASE: [], _RIGHT: [], _REST: []}
        for token, space in self._speller.spell_tokens(sequence, is_whole_line=False):
            groups[token.feature if token.feature in groups else _PHRASE].append((token, space))
        left, phrase, right, _ = groups.values()
        left_space, right_space, _ = map(remove_final_space, (left, phrase, right))
        stop = _STOP if any(token.feature == _STOP for token in tokens) else ""
        empty = self._speller.edge
        return [
            *left,
            (empty, f"{FIELD_SEPARATOR}{left_space}{FIELD_SEPARATOR}"),
            *phrase,
            (empty, f"{FIELD_SEPARATOR}{right_space if right else ''}{FIELD_SEPARATOR}"),
            *right,
            (empty, FIELD_SEPARATOR + stop),
        ]

    def _is_included(self, token: Token, context: PhraseContext) -> bool:
        word = token.word
        if token.feature == _CAPITAL:
            return not (context.embedded or context.part)
        if token.feature == _STOP:
            is_replaceable = type(word) is str and (
                word == context.right or self._get_canned_feature("yields", word) == "true"
            )
            return not (context.part or (context.right and is_replaceable))
        if not context.part:
            return True
        origin = find_nearest_origin(token.context) if isinstance(word, str) else word.origin
        is_in_part = get_plan_path(origin)[:1] == (context.part.lstrip("-"),)
        return is_in_part != context.part.startswith("-")

    def _build_canned_tokens(self, word: str, side: str) -> list[Token]:
        """Return the words that `word` is a contraction of, with `side` as their feature."""
        words = (self._get_canned_feature("plain", word) or word).split()
        classes = [self._get_canned_feature("class", plain) or LITERAL for plain in words]
        return [
            Token(self._get_canned_form(word_class), plain, None, side)
            for word_class, plain in zip(classes, words, strict=True)
        ]

    def _get_canned_feature(self, name: str, word: str) -> str:
        value = self._canned_words.get_feature(name, word) if self._canned_words and word else NONE
        return "" if value is NONE else value
