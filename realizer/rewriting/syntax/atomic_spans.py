"""Spans of a sentence that are kept or deleted as a whole."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from realizer.dependencies.language import get_word_list
from realizer.dependencies.sentence import Sentence


def find_atomic_spans(sentence: Sentence) -> Iterator[Iterable[int]]:
    """Yield the indices of each name, number with its unit, and unspaced word in `sentence`."""
    start = 0
    for index, word in enumerate(sentence):
        if not word.entity.startswith("I-"):
            start = index
        elif index > start:
            yield (start, index)
        neighbours = sentence.words[index : index + 2]
        if len(neighbours) < 2:
            break
        if not word.space_after and not any(neighbour.is_punctuation for neighbour in neighbours):
            yield (index, index + 1)
        if re.fullmatch("[-/]", word.form) and not word.space_after and index:
            yield (index - 1, index + 1)
        if (word.upos == "NUM" and neighbours[1].upos in ("NOUN", "NUM", "SYM", "PROPN")) or (
            word.upos in ("NOUN", "PROPN", "SYM", "VERB") and neighbours[1].upos == "NUM"
        ):
            yield (index, index + 1)
        if _is_rate(sentence, index):
            yield (index, word.head)
        if word.lower_form in get_word_list("rate_adverbs") and (
            amount := _find_preceding_numbers(sentence, index)
        ):
            yield (amount[-1], index)
        is_between = index > 0 and sentence[index - 1].upos == "NUM" == neighbours[1].upos
        if is_between and word.lower_form in get_word_list("number_links"):
            yield (index - 1, index + 1)
        if word.upos == "ADV" and (graded := _find_misattached_adjective(sentence, index)):
            yield (index, graded)
        if _is_title_start(sentence, index):
            yield range(index, index + 4)
    for is_name, group in groupby(range(len(sentence)), lambda i: _is_proper_name(sentence, i)):
        if is_name:
            yield from _split_title_from_name(sentence, list(group))


def _is_rate(sentence: Sentence, index: int) -> bool:
    """Match "per hour" or "a day"."""
    is_modifier = (
        sentence[index].base_relation in ("obl", "nmod", "appos") and sentence[index].upos == "NOUN"
    )
    phrase = sentence.get_subtree(index)
    return (
        is_modifier
        and len(phrase) <= 3
        and sentence[phrase[0]].lower_form in get_word_list("rate_markers")
        and (sentence[index].base_relation != "appos" or sentence[index].is_time)
    )


def _find_preceding_numbers(sentence: Sentence, adverb: int) -> list[int]:
    """Return the numbers that precede `adverb` in its clause."""
    clause = sentence.find_enclosing_clause(adverb)
    return [i for i in sentence.get_subtree(clause) if i < adverb and sentence[i].upos == "NUM"]


def _find_misattached_adjective(sentence: Sentence, adverb: int) -> int | None:
    """Return the adjective of "a very bad offer" if `adverb` is attached to the noun."""
    noun = sentence[adverb].head
    following_indices = (
        i for i in sentence.get_dependents(max(noun, 0), "amod") if adverb < i < noun
    )
    return next(following_indices, None) if sentence[adverb].base_relation == "amod" else None


def _is_title_start(sentence: Sentence, index: int) -> bool:
    """Match "Gone with the Wind" where the parser found no named entity."""
    words = sentence.words[index : index + 4]
    return (
        index > sentence.word_indices[0]
        and not words[0].entity
        and [word.form[0].isupper() for word in words] == [True, False, False, True]
        and [word.upos for word in words[1:3]] == ["ADP", "DET"]
    )


def _is_proper_name(sentence: Sentence, index: int) -> bool:
    word = sentence[index]
    return word.upos == "PROPN" and word.form[0].isupper()


def _split_title_from_name(sentence: Sentence, indices: list[int]) -> Iterator[list[int]]:
    """Split `indices` before a person's name, as in "Prime Minister / Ana Silva"."""
    starts = [
        offset
        for offset, i in enumerate(indices[:-1])
        if offset and sentence[i].entity == "B-PERSON"
    ]
    # In "Minister of Health Ana Silva", a parser attaches the name under "of".
    before = sentence[indices[0] - 1]
    is_title_complete = indices[0] == 0 or not (
        before.base_relation == "cc" or before.lower_form in get_word_list("complement_markers")
    )
    boundary = starts[0] if starts and is_title_complete else 0
    yield from (indices[:boundary], indices[boundary:])
