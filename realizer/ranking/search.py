"""A beam search over discrete choices. Its cost grows with the sum of their option counts."""

from collections.abc import Callable, Hashable, Sequence
from math import inf
from typing import NamedTuple

from realizer.common.choices import Assignment


class Evaluation(NamedTuple):
    """An assignment's `score`, `-inf` on failure. Equivalent assignments have the same `output`."""

    score: float
    output: Hashable


def run_beam_search(
    choice_count: int,
    count_options: Callable[[Assignment, int], int],
    evaluate_batch: Callable[[Sequence[Assignment]], Sequence[Evaluation]],
    beam_width: int,
    pass_count: int = 2,
) -> list[Assignment]:
    """Return up to `beam_width` assignments, best first.

    Args:
        choice_count: The length of an assignment.
        count_options: Returns the option count of a choice, given an assignment and its index.
        evaluate_batch: Returns the evaluation of each assignment.
        beam_width: The number of assignments retained after each choice.
        pass_count: The maximum number of passes. A pass varies each choice in turn in every
            assignment of the beam, so a second pass adapts early choices to later ones.
    """
    beam = [(0,) * choice_count]
    evaluations = dict(zip(beam, evaluate_batch(beam), strict=True))
    for _ in range(max(pass_count, choice_count)):
        previous_best = beam[0]
        for index in range(choice_count):
            neighbors = {
                (*assignment[:index], option, *assignment[index + 1 :]): None
                for assignment in beam
                for option in range(count_options(assignment, index))
            }
            if unvisited := [neighbor for neighbor in neighbors if neighbor not in evaluations]:
                evaluations.update(zip(unvisited, evaluate_batch(unvisited), strict=True))
                beam = _merge_beam(beam, unvisited, evaluations)[:beam_width]
        # A pass that finds only failures is not counted.
        pass_count -= evaluations[beam[0]].score > -inf
        if beam[0] == previous_best or not pass_count:
            break
    return beam


def _merge_beam(
    beam: list[Assignment], additions: list[Assignment], evaluations: dict[Assignment, Evaluation]
) -> list[Assignment]:
    """Sort `beam` and `additions` by score, with duplicate outputs last.

    Ties go to earlier options. Among failures, a new output comes first, as it indicates progress.
    """
    beam_outputs = {evaluations[assignment].output for assignment in beam}

    def get_sort_key(assignment: Assignment) -> tuple[float, bool | Assignment]:
        score, output = evaluations[assignment]
        return -score, output in beam_outputs if score == -inf else assignment

    best_by_output: dict[Hashable, Assignment] = {}
    duplicates = [
        assignment
        for assignment in sorted(beam + additions, key=get_sort_key)
        if best_by_output.setdefault(evaluations[assignment].output, assignment) != assignment
    ]
    return [*best_by_output.values(), *duplicates]
