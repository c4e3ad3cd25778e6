"""Term frequencies in unrelated text, against which topic terms are weighted."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import log
from typing import NamedTuple

from realizer.api import Grammar
from realizer.common.model_storage import FilePath, Schema, load_model, save_model
from realizer.dependencies.language import cache_by_language, get_language, use_language
from realizer.dependencies.text import split_sentences
from realizer.errors import RealizerError
from realizer.rewriting.summaries.candidates import Candidate

_FORMAT_NAME = "realizer background"
_SCHEMAS: dict[str, Schema] = {
    "documents": int,
    "terms": int,
    "counts": {str: float},
    "holders": {str: float},
}
# The chi-square critical value for one degree of freedom and p = 0.001.
_CRITICAL_VALUE = 10.83


class Background(NamedTuple):
    """The numbers of `documents` and `terms` in a corpus, and two frequency tables.

    `counts` has the frequency of stems and stem pairs, and `holders` their document frequency.
    """

    documents: int
    terms: int
    counts: dict[str, int]
    holders: dict[str, int]

    @classmethod
    def fit(cls, documents: Iterable[str], *, grammar: Grammar | None = None) -> Background:
        """Return the counts of `documents`, tokenized with the resources of `grammar`.

        Raises `RealizerError` if they have no words.
        """
        counts: Counter[str] = Counter()
        document_counts: Counter[str] = Counter()
        document_count = terms = 0
        with use_language(grammar):
            for document_count, document in enumerate(documents, 1):  # noqa: B007
                sentences = [Candidate(text, "", 0) for _, text in split_sentences(document)]
                stems = [term for sentence in sentences for term in sentence.terms]
                terms += len(stems)
                counts.update(
                    stems + [pair for sentence in sentences for pair in sentence.term_pairs]
                )
                document_counts.update(set(stems))
        if not terms:
            raise RealizerError("there are no words in the background documents.")
        return cls(
            document_count, terms, _drop_singletons(counts), _drop_singletons(document_counts)
        )

    @classmethod
    def read(cls, path: FilePath) -> Background:
        """Return the background in the file `path`. Raises `FormatError` if it is invalid."""
        return cls(**load_model(path, _FORMAT_NAME, _SCHEMAS))

    def write(self, path: FilePath) -> None:
        """Save the background as JSON at `path`."""
        save_model(path, _FORMAT_NAME, self._asdict())

    def compute_idf(self, term: str) -> float:
        """Return the smoothed inverse document frequency of `term`."""
        return log((self.documents + 1) / (self.holders.get(term, 0) + 1))

    def compute_signature(self, counts: Mapping[str, int]) -> dict[str, float]:
        """Return Lin and Hovy's topic signature: the significantly frequent terms of `counts`."""
        total = sum(counts.values())
        ratios = {
            term: compute_likelihood_ratio(count, total, self.counts.get(term, 0), self.terms)
            for term, count in counts.items()
            if count * self.terms > self.counts.get(term, 0) * total
        }
        return {term: ratio for term, ratio in ratios.items() if ratio > _CRITICAL_VALUE} or ratios


@cache_by_language
def load_default_background() -> Background:
    """Return the background of the active grammar."""
    return Background.read(get_language().get_model_path("background"))


def compute_likelihood_ratio(
    related: int, related_total: int, other: int, other_total: int
) -> float:
    """Return -2 log λ for one rate in both document sets against a rate for each."""
    separate = _compute_log_likelihood(related, related_total) + _compute_log_likelihood(
        other, other_total
    )
    return 2 * (separate - _compute_log_likelihood(related + other, related_total + other_total))


def _compute_log_likelihood(success_count: int, total: int) -> float:
    return sum(
        count * log(count / total) for count in (success_count, total - success_count) if count > 0
    )


def _drop_singletons(counts: Mapping[str, int]) -> dict[str, int]:
    return {term: count for term, count in counts.items() if count > 1}
