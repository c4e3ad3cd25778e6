"""An n-gram language model with interpolated Kneser-Ney smoothing."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import exp, log
from typing import NamedTuple

from realizer.common.documents import Document
from realizer.common.model_storage import FilePath, Schema, find_model_path, load_model, save_model
from realizer.errors import FormatError, Position, RealizerError

START_TOKEN, END_TOKEN, UNKNOWN_TOKEN = "<s>", "</s>", "<unk>"
MAX_ORDER = 6
_FORMAT_NAME = "realizer-ngrams"
_DISCOUNT = 0.8
_TOKEN_PATTERN = re.compile(r"'?\w+|\S")
_NUMBER_PATTERN = re.compile(r"\d+(?:[.,]\d+)*")
_POSSIBLE_BOUNDARY = re.compile(r"(?<=(?P<ending>[^\W\d]{3})[.?!])\s+(?=(?P<initial>\w))")

type Ngram = tuple[str, ...]


class _NgramCounts(NamedTuple):
    """For the n-grams of one length: their occurrences, and their distinct preceding tokens."""

    occurrences: Counter[Ngram]
    continuations: Counter[Ngram]


def tokenize_text(text: str) -> list[str]:
    """Return the words and punctuation of `text` in lower case, with each number as "0"."""
    return _TOKEN_PATTERN.findall(_normalize_text(text))


def _normalize_text(text: str) -> str:
    return _NUMBER_PATTERN.sub("0", text.lower().replace("’", "'"))


@dataclass(frozen=True)
class NgramModel:
    """A language model over n-grams of up to `order` tokens, usable as a scorer.

    `probabilities` and `backoffs` map space-separated n-grams to natural logarithms.
    """

    order: int
    probabilities: dict[str, float] = field(repr=False)
    backoffs: dict[str, float] = field(repr=False)

    def __call__(self, texts: Sequence[str]) -> list[float]:
        """Return the log probability of each of `texts`."""
        ngram_scores: dict[Ngram, float] = {}  # Candidate texts share most of their n-grams.
        scores = []
        for text in texts:
            score = 0.0
            for ngram in _iterate_ngrams(text, self.order):
                if ngram not in ngram_scores:
                    ngram_scores[ngram] = self._score_ngram(ngram)
                score += ngram_scores[ngram]
            scores.append(score)
        return scores

    def log_probability(self, word: str, previous: Sequence[str] = ()) -> float:
        """Return the log probability of the token `word` after the tokens `previous`.

        `START_TOKEN` and `END_TOKEN` represent the sentence boundaries.
        """
        return self._score_ngram(list(map(_normalize_text, (*previous, word)[-self.order :])))

    def _score_ngram(self, ngram: Sequence[str]) -> float:
        backoff = 0.0
        for start in range(len(ngram)):
            if (score := self.probabilities.get(" ".join(ngram[start:]))) is not None:
                return backoff + score
            backoff += self.backoffs.get(" ".join(ngram[start:-1]), 0.0)
        return backoff + self.probabilities[UNKNOWN_TOKEN]

    @classmethod
    def fit(cls, texts: Iterable[str] | str, order: int = 3, min_count: int = 1) -> NgramModel:
        """Return a model of `order` for `texts`, without n-grams rarer than `min_count`.

        Raises:
            RealizerError: `order` is not from 1 to `MAX_ORDER`, or `texts` has no tokens.
        """
        if not 1 <= order <= MAX_ORDER:
            raise RealizerError(f"n-grams can have 1 to {MAX_ORDER} words, not {order}.")
        texts = [texts] if isinstance(texts, str) else texts
        counts = Counter(ngram for text in texts for ngram in _iterate_ngrams(text, order))
        if not counts:
            raise RealizerError("there is no text to fit a model on.")
        model = cls(order, {}, {})
        for occurrences, continuations in reversed(_count_by_length(counts, order)):
            retained = [ngram for ngram, count in occurrences.items() if count >= min_count]
            model._add_ngrams(continuations, retained)
        return model

    def _add_ngrams(self, counts: Counter[Ngram], retained: list[Ngram]) -> None:
        """Add `retained`, of one length. Discounted and pruned mass goes to shorter n-grams."""
        totals: dict[Ngram, int] = defaultdict(int)
        for ngram, count in counts.items():
            totals[ngram[:-1]] += count
        discounted = {ngram: (counts[ngram] - _DISCOUNT) / totals[ngram[:-1]] for ngram in retained}
        backoff_mass: dict[Ngram, float] = defaultdict(lambda: 1.0)
        for ngram, probability in discounted.items():
            backoff_mass[ngram[:-1]] -= probability
        if () in totals:
            # The unknown token counts as one more word of the vocabulary.
            uniform_probability = backoff_mass[()] / (len(retained) + 1)
            self.probabilities[UNKNOWN_TOKEN] = round(log(uniform_probability), 3)
        for ngram, probability in discounted.items():
            weight = backoff_mass[ngram[:-1]] if ngram[1:] else 1.0
            interpolated = probability + weight * exp(self._score_ngram(ngram[1:]))
            self.probabilities[" ".join(ngram)] = round(log(interpolated), 3)
        self.backoffs.update(
            (" ".join(context), round(log(mass), 3))
            for context, mass in backoff_mass.items()
            if context
        )

    def save(self, path: FilePath) -> None:
        """Write the model to the file `path`. Raises `RealizerError` if that fails."""
        save_model(path, _FORMAT_NAME, vars(self))

    @classmethod
    def load(cls, path: FilePath) -> NgramModel:
        """Return the model in the file `path`. Raises `FormatError` if the file is invalid."""
        schemas: dict[str, Schema] = {"probabilities": {str: float}, "backoffs": {str: float}}
        model = cls(**load_model(path, _FORMAT_NAME, {**schemas, "order": int}))
        if not 1 <= model.order <= MAX_ORDER or UNKNOWN_TOKEN not in model.probabilities:
            cause = f"the model needs an order from 1 to {MAX_ORDER} and the token {UNKNOWN_TOKEN}."
            raise FormatError(cause, (), Position(os.fspath(path)))
        return model


load_cached_ngram_model = lru_cache(maxsize=8)(NgramModel.load)


def load_default_ngram_model(resources: Sequence[Document]) -> NgramModel:
    """Return the shared n-gram model of a grammar, given `view.load_resource(MODELS_RESOURCE)`.

    Raises:
        RealizerError: `resources` declare no model, or its file is invalid.
    """
    return load_cached_ngram_model(find_ngram_model_path(resources))


def find_ngram_model_path(resources: Sequence[Document]) -> str:
    """Return the path of the n-gram model in `resources`. Raises `RealizerError` if it has none."""
    if path := find_model_path(resources, "ngrams"):
        return path
    raise RealizerError("the grammar has no default n-gram model. Make one with 'realizer fit'.")


def _iterate_ngrams(text: str, order: int) -> Iterator[Ngram]:
    """Yield the n-gram that ends at each token. It is shorter at the start of a sentence."""
    for sentence in _POSSIBLE_BOUNDARY.sub(_mark_boundary, text).split("\n"):
        if words := tokenize_text(sentence):
            tokens = (START_TOKEN, *words, END_TOKEN)
            yield from (tokens[:end] for end in range(2, min(order, len(tokens) + 1)))
            offset = order == 1  # `START_TOKEN` is not a unigram.
            yield from zip(*(tokens[start + offset :] for start in range(order)), strict=False)


def _mark_boundary(match: re.Match[str]) -> str:
    """Return a line break if `match` precedes a capital, and follows no short abbreviation."""
    is_boundary = match["initial"].isupper() and not any(map(str.isupper, match["ending"]))
    return "\n" if is_boundary else match[0]


def _count_by_length(counts: Counter[Ngram], order: int) -> list[_NgramCounts]:
    """Return the counts for each length from `order` down to 1."""
    levels: list[_NgramCounts] = []
    for length in range(order, 0, -1):
        occurrences = Counter({ngram: n for ngram, n in counts.items() if len(ngram) == length})
        continuations = occurrences.copy()
        for ngram, count in levels[-1].occurrences.items() if levels else ():
            occurrences[ngram[1:]] += count
            continuations[ngram[1:]] += 1
        levels.append(_NgramCounts(occurrences, continuations))
    return levels
