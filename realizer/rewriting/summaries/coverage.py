"""Concept coverage as an integer program, after Gillick and Favre.

A concept is a term or a bigram. Its weight is its number of repetitions, and it counts once
however many selected sentences contain it.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from statistics import fmean

from realizer.rewriting.integer_program import IntegerProgram
from realizer.rewriting.summaries.candidates import Budget, Candidate, Selection
from realizer.rewriting.summaries.greedy import SummaryTask

# Solving time grows much faster than the pool, so only the densest sentences are included.
_MIN_POOL_SIZE = 100
_SINGLETON_WEIGHT = 0.1


def select_by_coverage(task: SummaryTask) -> list[Candidate]:
    """Return the sentences of `task` that cover the most concept weight."""
    budget = task.budget
    weights = _compute_weights(task.candidates)
    mean_length = fmean(candidate.word_count for candidate in task.candidates)

    def compute_density(selected: list[Candidate]) -> float:
        """Return the weight per word. Adding `mean_length` penalizes very short selections."""
        concepts = dict.fromkeys(
            concept for candidate in selected for concept in _list_concepts(candidate)
        )
        return sum(weights[concept] for concept in concepts) / (
            mean_length + sum(candidate.word_count for candidate in selected)
        )

    pool = _build_pool(
        sorted(task.candidates, key=lambda candidate: -compute_density([candidate])),
        budget,
        mean_length,
    )
    if not pool:
        return []
    if budget.words is not None:
        return _solve_coverage(pool, weights, task, 0.0, 1)
    # A sentence budget alone would favour long sentences, so each word has a cost: the
    # weight per word of the greedy summary.
    selection = Selection(budget)
    while selection.add_first_admissible(
        sorted(pool, key=lambda candidate: -compute_density([*selection.selected, candidate]))
    ):
        pass
    return _solve_coverage(
        pool, weights, task, compute_density(selection.selected), len(selection.selected)
    )


def _list_concepts(candidate: Candidate) -> list[str]:
    return list(dict.fromkeys(candidate.terms + candidate.bigrams))


def _compute_weights(candidates: list[Candidate]) -> dict[str, float]:
    counts = Counter(concept for candidate in candidates for concept in _list_concepts(candidate))
    # Important content tends to come first, so the opening of a longer document counts twice.
    openings = (
        candidate.previous
        for candidate in candidates
        if candidate.number == 2 and candidate.previous
    )
    counts.update(concept for candidate in openings for concept in _list_concepts(candidate))
    return {concept: count - 1 + _SINGLETON_WEIGHT for concept, count in counts.items()}


def _build_pool(ranked: list[Candidate], budget: Budget, mean_length: float) -> list[Candidate]:
    """Return the best usable candidates of `ranked` with their contexts, without duplicates."""
    sentence_count = budget.sentences or (budget.words or 0) / mean_length
    pool: dict[tuple[str, ...], Candidate] = {}
    for candidate in ranked:
        if len(pool) >= max(_MIN_POOL_SIZE, 3 * sentence_count):
            break
        chain = _get_context_chain(candidate, budget)
        if all(pool.get(member.words, member) is member for member in chain) and len(
            {member.words for member in chain}
        ) == len(chain):
            pool.update((member.words, member) for member in chain)
    return list(pool.values())


def _get_context_chain(candidate: Candidate, budget: Budget) -> list[Candidate]:
    """Return the sentences that `candidate` depends on and itself, or [] if one is unusable."""
    chain = [candidate]
    while budget.needs_previous(chain[-1]):
        if chain[-1].previous is None or len(chain) >= min(
            budget.sentences or _MIN_POOL_SIZE, _MIN_POOL_SIZE
        ):
            return []
        chain.append(chain[-1].previous)
    return chain[::-1] if all(map(budget.is_eligible, chain)) else []


def _solve_coverage(
    pool: list[Candidate],
    weights: Mapping[str, float],
    task: SummaryTask,
    word_cost: float,
    min_count: int,
) -> list[Candidate]:
    program, budget = IntegerProgram(), task.budget
    # The small constant breaks ties in favour of the shorter summary.
    selectors = {
        candidate: program.add_variable(-(word_cost + 1e-4) * candidate.word_count)
        for candidate in pool
    }
    covering = defaultdict(list)
    for candidate, variable in selectors.items():
        for concept in _list_concepts(candidate):
            covering[concept].append(variable)
        if budget.needs_previous(candidate) and candidate.previous:
            program.add_implication(variable, [selectors[candidate.previous]])
    group_weights: defaultdict[tuple[int, ...], float] = defaultdict(float)
    for concept, variables in covering.items():
        group_weights[tuple(variables)] += weights[concept]
    for group, weight in group_weights.items():
        if len(group) == 1:
            program.coefficients[group[0]] += weight
        else:
            program.add_implication(program.add_variable(weight, is_integer=False), group)
    program.add_constraint(
        dict.fromkeys(selectors.values(), 1), min_count, budget.sentences or len(pool)
    )
    if budget.words is not None:
        program.add_constraint(
            {selectors[candidate]: candidate.word_count for candidate in pool},
            upper_bound=budget.words,
        )
    solution = program.solve(task.timeout) or set()
    return [candidate for candidate in pool if selectors[candidate] in solution]
