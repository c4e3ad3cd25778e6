"""A bounded greedy search for the candidate whose text is closest to the sentence."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from realizer.analysis.builder import (
    AnalysisError,
    Candidate,
    Choice,
    Decisions,
    PlanBuilder,
    build_analysis_error,
)
from realizer.analysis.comparison import Difference, count_edits, find_differences, is_same_text
from realizer.analysis.mapping import AnalysisMapping
from realizer.analysis.words import Word
from realizer.api import Realizer
from realizer.common.documents import Data
from realizer.errors import PlanPath, RealizerError

MAX_CANDIDATE_COUNT = 150
_MAX_GAP = 3  # characters between a difference and a phrase that may cause it


class Outcome(NamedTuple):
    """The `text` of `candidate` and its edit `distance`, or the grammar's `error`."""

    decisions: Decisions
    candidate: Candidate
    distance: float
    text: str = ""
    differences: tuple[Difference, ...] = ()
    error: RealizerError | None = None


class PlanSearch:
    """Changes one decision at a time, nearest to a difference first, and keeps each improvement."""

    def __init__(self, root: Word, mapping: AnalysisMapping, realizer: Realizer) -> None:
        self._root = root
        self._realizer = realizer
        self._builder = PlanBuilder(root, mapping)
        self._failed_words: set[Word] = set()

    def find_best_outcome(self) -> Outcome:
        """Return the closest outcome. Raises `AnalysisError` if no candidate can be realized."""
        best = self._evaluate_decisions({})
        tried: set[tuple[Choice, int]] = set()
        has_improved = False
        moves = self._list_moves(best)
        for _ in range(MAX_CANDIDATE_COUNT - 1):
            move = next((move for move in moves if move not in tried), None)
            if not best.distance or not (move or has_improved):
                break
            if not move:
                # A move that failed before an improvement may succeed after it.
                tried, has_improved, moves = set(), False, self._list_moves(best)
                continue
            tried.add(move)
            try:
                outcome = self._evaluate_decisions({**best.decisions, move[0]: move[1]})
            except AnalysisError:
                continue
            if outcome.distance < best.distance or self._passes_error(best, outcome, move[0]):
                best, has_improved, moves = outcome, True, self._list_moves(outcome)
        if best.error:
            raise build_analysis_error(self._find_failed_word(best), best.error.cause)
        return best

    def _evaluate_decisions(self, decisions: Decisions) -> Outcome:
        candidate = self._builder.build_candidate(decisions)
        try:
            text = self._realizer.realize(candidate.plan)
        except RealizerError as error:
            return Outcome(decisions, candidate, inf, error=error)
        if is_same_text(self._root.tokens.text, text):
            return Outcome(decisions, candidate, 0, text)
        differences = find_differences(self._root.tokens.text, text)
        return Outcome(decisions, candidate, 1 + count_edits(differences), text, tuple(differences))

    def _passes_error(self, best: Outcome, outcome: Outcome, choice: Choice) -> bool:
        """Return whether both fail, and `outcome` at a new word other than that of `choice`."""
        if not (best.error and outcome.error):
            return False
        self._failed_words.add(self._find_failed_word(best))
        is_new = self._find_failed_word(outcome) not in {*self._failed_words, choice.word}
        return is_new and outcome.error.cause != best.error.cause

    def _find_failed_word(self, outcome: Outcome) -> Word:
        word = self._root
        path: PlanPath = outcome.error.path if outcome.error else ()
        value: Data = outcome.candidate.plan
        for step in path:
            try:
                value = value[step]
            except LookupError, TypeError:
                break
            word = outcome.candidate.words.get(id(value), word)
        return word

    def _list_moves(self, outcome: Outcome) -> Iterator[tuple[Choice, int]]:
        """Yield the alternative decisions for the phrases at the error or at a difference."""
        if outcome.error:
            regions = [_get_offsets(self._find_failed_word(outcome))]
        else:
            regions = [(difference.start, difference.end) for difference in outcome.differences]
        ranks = {choice: _rank_word(choice.word, regions) for choice in outcome.candidate.choices}
        for choice in sorted((choice for choice in ranks if ranks[choice]), key=ranks.__getitem__):
            option_count = outcome.candidate.choices[choice]
            current_index = outcome.decisions.get(choice, 0)
            yield from ((choice, index) for index in range(option_count) if index != current_index)


def _rank_word(word: Word, regions: list[tuple[int, int]]) -> tuple[int, ...]:
    """Return the sort key of the choices for `word`, or () if they cannot affect `regions`."""
    start, end = _get_offsets(word)
    is_near = _is_near(word, regions)
    # A subject decides the agreement of words outside its phrase.
    if not is_near and not (word.head and word.head.head and _is_near(word.head, regions)):
        return ()
    anchors = (start, end, word.tokens.offsets[word.start])
    gap = min(abs(anchor - edge) for anchor in anchors for region in regions for edge in region)
    return not is_near, max(gap, _MAX_GAP), end - start


def _is_near(word: Word, regions: list[tuple[int, int]]) -> bool:
    start, end = _get_offsets(word)
    return any(first - _MAX_GAP <= end and start <= last + _MAX_GAP for first, last in regions)


def _get_offsets(word: Word) -> tuple[int, int]:
    start, end = word.get_span()
    return word.tokens.offsets[start], word.tokens.offsets[end + 1]
