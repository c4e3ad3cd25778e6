"""Selects the punctuation to keep. Parsers attach it poorly, so only its position is used."""

from bisect import bisect
from collections.abc import Iterator, Set
from typing import NamedTuple

from realizer.dependencies.language import get_setting, get_word_list
from realizer.dependencies.sentence import NEXT_SENTENCE_RELATION, Sentence

_CORE_RELATIONS = ("nsubj", "csubj", "expl", "aux", "cop", "cc", "mark", "det", "case")


class DelimiterPair(NamedTuple):
    """The indices of matching quotation marks or brackets."""

    opening: int
    closing: int
    is_quotation: bool

    @property
    def inside(self) -> range:
        return range(self.opening + 1, self.closing)


class Punctuation:
    """The delimiter `pairs`, final `stops` and separators of `sentence`."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.pairs = list(_find_delimiter_pairs(sentence))
        paired = {index for pair in self.pairs for index in pair[:2]}
        marks = [i for i, word in enumerate(sentence) if word.is_punctuation and i not in paired]
        self.stops = [
            i
            for i in marks
            if i > sentence.word_indices[-1] and sentence[i].form in get_word_list("stops")
        ]
        # The other punctuation by gap, which is the number of preceding words.
        self._separators: dict[int, list[int]] = {}
        self._rank = {index: rank for rank, index in enumerate(sentence.word_indices)}
        for mark in marks:
            if mark not in self.stops:
                self._separators.setdefault(bisect(sentence.word_indices, mark), []).append(mark)
        following_indices = (
            i for i in sentence.word_indices if sentence[i].relation == NEXT_SENTENCE_RELATION
        )
        self._sentence_breaks = {self._get_gaps(index)[0] for index in following_indices}
        self._bracketed = {pair.opening + 1 for pair in self.pairs if not pair.is_quotation}

    def is_set_off(self, index: int) -> bool:
        """Return whether punctuation separates the phrase at `index` from its head."""
        start, end = self._get_gaps(index)
        gap = end if index < self.sentence[index].head else start
        return gap in self._separators or self.sentence.get_subtree(index)[0] in self._bracketed

    def select_marks(self, words: Set[int]) -> set[int]:
        """Return the punctuation that the selected `words` need, without the final stop."""
        marks = {i for pair in self.pairs if not words.isdisjoint(pair.inside) for i in pair[:2]}
        ranks = {self._rank[index] for index in words}
        owned = {gap for index in words for gap in self._find_owned_gaps(index, words)}
        used = set()
        for gap, separators in self._separators.items():
            before = max((rank for rank in ranks if rank < gap), default=None)
            is_inner = before is not None and max(ranks) >= gap
            is_needed = before not in used and (gap in owned or {gap - 1, gap} <= ranks)
            if is_inner and (is_needed or gap in self._sentence_breaks):
                marks.update(separators)
                used.add(before)
        return marks

    def _get_gaps(self, index: int) -> tuple[int, int]:
        """Return the gaps before and after the phrase at `index`."""
        phrase = self.sentence.get_subtree(index)
        return self._rank[phrase[0]], self._rank[phrase[-1]] + 1

    def _find_owned_gaps(self, index: int, words: Set[int]) -> tuple[int, ...]:
        """Return the gaps whose separators delimit the phrase at `index`."""
        word = self.sentence[index]
        if word.head not in words or word.base_relation in _CORE_RELATIONS:
            return ()
        start, end = self._get_gaps(index)
        if word.base_relation == "conj":
            return (
                (start,)
                if start in self._separators and not self._is_orphaned_separator(start, words)
                else ()
            )
        if not self.is_set_off(index):
            return ()
        if index < word.head:
            if word.base_relation == "advmod" and start not in (0, *self._separators):
                return ()
            return (end,) if word.base_relation in ("amod", "compound") else (start, end)
        is_parenthetical = word.base_relation in ("appos", "acl", "parataxis")
        return (
            ()
            if not is_parenthetical and self._is_orphaned_separator(start, words)
            else (start, end)
        )

    def _is_orphaned_separator(self, gap: int, words: Set[int]) -> bool:
        """Return whether the separator in `gap` closes a parenthetical that is not in `words`."""
        before = self.sentence.word_indices[gap - 1]
        is_report = self.sentence[before].lemma in get_word_list("reporting_verbs")
        return (before not in words and is_report) or any(
            index not in words
            and self.sentence[index].base_relation in ("appos", "acl", "nmod", "parataxis")
            and self._get_gaps(index)[1] == gap
            and self.is_set_off(index)
            for index in self.sentence.word_indices
        )


def _find_delimiter_pairs(sentence: Sentence) -> Iterator[DelimiterPair]:
    quotes = get_setting("quotes")
    closers = quotes | get_setting("brackets")
    opened: list[int] = []
    for index, word in enumerate(sentence):
        if not word.is_punctuation:
            continue
        match = next((i for i in reversed(opened) if word.form in closers[sentence[i].form]), None)
        if match is not None:
            del opened[opened.index(match) :]
            yield DelimiterPair(match, index, sentence[match].form in quotes)
        elif word.form in closers:
            opened.append(index)
