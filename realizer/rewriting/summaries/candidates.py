"""Candidate sentences, and the budget that a selection must fit."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from realizer.dependencies.language import get_word_list
from realizer.dependencies.sentence import Sentence
from realizer.dependencies.text import WORD_PATTERN, count_words, load_stemmer
from realizer.rewriting.summaries import cohesion


@dataclass(eq=False)
class Candidate:
    """A sentence of the document `source`, in which `number` is its 1-based index."""

    text: str
    source: str
    number: int
    line: int = 0
    previous: Candidate | None = None
    tree: Sentence | None = None

    def __post_init__(self) -> None:
        self.words = tuple(WORD_PATTERN.findall(self.text.lower().replace("’", "'")))
        function_words, stem_word = get_word_list("function_words"), load_stemmer()
        self.terms = [stem_word(word) for word in self.words if word not in function_words]

    @cached_property
    def word_count(self) -> int:
        return count_words(self.text)

    @cached_property
    def bigrams(self) -> list[str]:
        """The pairs of adjacent stems, unless both are function words."""
        function_words, stem_word = get_word_list("function_words"), load_stemmer()
        return [
            f"{stem_word(first)} {stem_word(second)}"
            for first, second in pairwise(self.words)
            if first not in function_words or second not in function_words
        ]

    @cached_property
    def term_pairs(self) -> list[str]:
        return [" ".join(pair) for pair in pairwise(self.terms)]

    @cached_property
    def is_dangling(self) -> bool:
        """Whether the sentence depends on the previous one."""
        return cohesion.has_dangling_reference(self.text)

    @cached_property
    def is_fragment(self) -> bool:
        return cohesion.is_fragment(self.text)


class Budget(NamedTuple):
    """The maximum `words` and `sentences`. `strict` excludes fragments and dangling sentences."""

    words: int | None
    sentences: int | None
    strict: bool = True

    def has_capacity(self, candidate: Candidate, used_word_count: int = 0) -> bool:
        return self.words is None or used_word_count + candidate.word_count <= self.words

    def is_eligible(self, candidate: Candidate) -> bool:
        return self.has_capacity(candidate) and not (self.strict and candidate.is_fragment)

    def needs_previous(self, candidate: Candidate) -> bool:
        return self.strict and candidate.is_dangling


class Selection:
    """The sentences that a greedy method has selected."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.selected: list[Candidate] = []
        self._word_tuples: set[tuple[str, ...]] = set()
        self._word_count = 0

    def _is_admissible(self, candidate: Candidate) -> bool:
        budget = self.budget
        return (
            candidate.words not in self._word_tuples
            and budget.has_capacity(candidate, self._word_count)
            and budget.is_eligible(candidate)
            and (not budget.needs_previous(candidate) or candidate.previous in self.selected)
        )

    def add_first_admissible(self, ranked: Iterable[Candidate]) -> Candidate | None:
        """Add and return the first admissible candidate of `ranked`, or return None."""
        if len(self.selected) == self.budget.sentences:
            return None
        if best := next(filter(self._is_admissible, ranked), None):
            self.selected.append(best)
            self._word_tuples.add(best.words)
            self._word_count += best.word_count
        return best
