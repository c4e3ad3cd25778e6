"""Greedy selection methods: TF-IDF, topic signatures and SumBasic."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from realizer.rewriting.summaries.background import Background
from realizer.rewriting.summaries.candidates import Budget, Candidate, Selection


class SummaryTask(NamedTuple):
    """The input of every selection method. `background` loads the model on demand."""

    candidates: list[Candidate]
    budget: Budget
    background: Callable[[], Background]
    timeout: float

    def count_terms(self) -> Counter[str]:
        """Return the frequency of each term in the candidates."""
        return Counter(term for candidate in self.candidates for term in candidate.terms)


def select_by_tfidf(task: SummaryTask) -> list[Candidate]:
    """Return the sentences of `task` with the most TF-IDF weight per word."""
    idf = task.background().compute_idf
    weights = {term: count * idf(term) for term, count in task.count_terms().items()}
    return _select_top(task, lambda candidate: compute_density(candidate.terms, weights, candidate))


def select_by_signatures(task: SummaryTask) -> list[Candidate]:
    """Return the sentences of `task` with the most topic signature weight per word."""
    pairs = Counter(pair for candidate in task.candidates for pair in candidate.term_pairs)
    background = task.background()
    weights = background.compute_signature(task.count_terms()) | background.compute_signature(pairs)
    return _select_top(
        task,
        lambda candidate: compute_density(
            candidate.terms + candidate.term_pairs, weights, candidate
        ),
    )


def select_by_sumbasic(task: SummaryTask) -> list[Candidate]:
    """Return the sentences of `task` with the highest mean term probability."""
    counts = task.count_terms()
    total = counts.total()
    probability = {term: count / total for term, count in counts.items()}

    def compute_mean_probability(candidate: Candidate) -> float:
        return sum(map(probability.__getitem__, candidate.terms)) / (len(candidate.terms) or 1)

    selection = Selection(task.budget)
    while best := selection.add_first_admissible(
        sorted(task.candidates, key=compute_mean_probability, reverse=True)
    ):
        for term in set(best.terms):
            probability[term] **= 2
    return selection.selected


def compute_density(
    terms: Iterable[str], weights: Mapping[str, float], candidate: Candidate
) -> float:
    """Return the sum of the `weights` of the distinct `terms`, per word of `candidate`."""
    return sum(weights.get(term, 0.0) for term in dict.fromkeys(terms)) / candidate.word_count


def _select_top(task: SummaryTask, score: Callable[[Candidate], float]) -> list[Candidate]:
    ranked = sorted(task.candidates, key=score, reverse=True)
    selection = Selection(task.budget)
    while selection.add_first_admissible(ranked):
        pass
    return selection.selected
