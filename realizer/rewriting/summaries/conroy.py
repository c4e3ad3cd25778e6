"""The method of Conroy, Schlesinger and O'Leary: signatures, trimming, and a pivoted QR."""

from collections.abc import Mapping
from dataclasses import replace

from realizer.common.extras import import_optional_dependency
from realizer.errors import LimitError
from realizer.rewriting.summaries.candidates import Candidate, Selection
from realizer.rewriting.summaries.greedy import SummaryTask, compute_density
from realizer.rewriting.summaries.trimming import trim

# Only the best sentences are parsed: this many, or three for each requested sentence.
_MIN_POOL_SIZE = 30
_TYPICAL_SENTENCE_LENGTH = 15


def select_by_conroy(task: SummaryTask) -> list[Candidate]:
    """Return the trimmed sentences that the method selects for `task`."""
    signature = task.background().compute_signature(task.count_terms())
    sentence_count = task.budget.sentences or (task.budget.words or 0) // _TYPICAL_SENTENCE_LENGTH
    ranked = sorted(
        task.candidates,
        key=lambda candidate: (
            not candidate.is_fragment,
            compute_density(candidate.terms, signature, candidate),
        ),
        reverse=True,
    )
    pool = _trim_candidates(ranked[: max(_MIN_POOL_SIZE, 3 * sentence_count)])
    return _select_by_pivoted_qr(pool, signature, Selection(task.budget))


def _trim_candidates(candidates: list[Candidate]) -> list[Candidate]:
    trimmed = {
        candidate: replace(candidate, text=_trim_candidate(candidate)) for candidate in candidates
    }
    for candidate in trimmed.values():
        candidate.previous = candidate.previous and trimmed.get(candidate.previous)
    return list(trimmed.values())


def _trim_candidate(candidate: Candidate) -> str:
    try:
        return trim(candidate.tree or candidate.text)
    except LimitError:
        return candidate.text


def _select_by_pivoted_qr(
    pool: list[Candidate], signature: Mapping[str, float], selection: Selection
) -> list[Candidate]:
    """Repeatedly select the longest term vector and project it out of the others.

    The vector of a sentence has its signature terms, and its norm is the sentence's score.
    """
    numpy = import_optional_dependency("numpy")
    terms = sorted({term for candidate in pool for term in candidate.terms if term in signature})
    vectors = numpy.zeros((len(pool), len(terms)))
    for vector, candidate in zip(vectors, pool, strict=True):
        vector[:] = [term in candidate.terms for term in terms]
        vector *= compute_density(candidate.terms, signature, candidate) / (
            numpy.linalg.norm(vector) or 1
        )
    while True:
        norms = numpy.linalg.norm(vectors, axis=1)
        best = selection.add_first_admissible(
            pool[row] for row in numpy.argsort(-norms, kind="stable")
        )
        if best is None:
            return selection.selected
        row = pool.index(best)
        direction = vectors[row] / (norms[row] or 1)
        vectors -= numpy.outer(vectors @ direction, direction)
