"""Fits a compression model on pairs of sentences and their compressions."""

from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from statistics import fmean
from typing import NamedTuple

from realizer.api import Grammar
from realizer.common.logistic_regression import TrainingExample, TrainingOptions, fit_binary
from realizer.dependencies.language import use_language
from realizer.dependencies.parser import parse_sentences
from realizer.dependencies.sentence import Sentence
from realizer.dependencies.text import WORD_PATTERN, normalize_whitespace
from realizer.errors import RealizerError
from realizer.rewriting.compression import candidate_graph, noisy_channel
from realizer.rewriting.compression.features import extract_features
from realizer.rewriting.compression.model import CompressionModel
from realizer.rewriting.syntax.graph import Graph

# The optimal threshold is about half of the best F1.
_THRESHOLD = 0.35
_TRAINING_OPTIONS = TrainingOptions(epoch_count=10, learning_rate=0.03)
_BONUSES = [step / 4 for step in range(-16, 9)]


class _Example(NamedTuple):
    graph: Graph
    kept: set[int]

    def compute_f1(self, words: Iterable[int]) -> float:
        """Return the F1 score of `words` against the reference compression."""
        words = set(words)
        return 2 * len(words & self.kept) / (len(words) + len(self.kept))


def fit_compression(
    pairs: Iterable[tuple[str | Sentence, str]], *, grammar: Grammar | None = None
) -> CompressionModel:
    """Return a model fitted on `pairs` of a sentence and its compressed text.

    `grammar` supplies the resources. Raises `RealizerError` unless the pairs contain both kept
    and deleted phrases.
    """
    pairs = list(pairs)
    with use_language(grammar):
        sentences = parse_sentences(sentence for sentence, _ in pairs)
        examples = [
            _Example(candidate_graph.build_graph(sentence), kept)
            for sentence, (_, compression) in zip(sentences, pairs, strict=True)
            if (kept := _align_kept_words(sentence, normalize_whitespace(compression)))
        ]
        model = CompressionModel(_fit_weights(examples), _THRESHOLD, _count_rules(examples), 0.0)
        return model._replace(bonus=_fit_length_bonus(model, examples))


def _align_kept_words(sentence: Sentence, short: str) -> set[int]:
    """Return the indices of the words of `sentence` that occur in `short`."""

    def split_pieces(text: str) -> list[str]:
        return [piece for word in WORD_PATTERN.findall(text.lower()) for piece in word.split("'")]

    indexed_pieces = [
        (piece, i) for i in sentence.word_indices for piece in split_pieces(sentence[i].form)
    ]
    matcher = SequenceMatcher(
        None, [piece for piece, _ in indexed_pieces], split_pieces(short), autojunk=False
    )
    blocks = matcher.get_matching_blocks()
    return {index for start, _, size in blocks for _, index in indexed_pieces[start : start + size]}


def _iterate_decisions(example: _Example) -> Iterator[TrainingExample]:
    graph, kept = example
    for edge, features in extract_features(graph).items():
        is_kept = edge.dependent.word_index in kept
        if edge.head is None:
            yield TrainingExample(
                features, is_kept and graph.get_word(edge.dependent).head not in kept
            )
        elif edge.head.word_index in kept:
            yield TrainingExample(features, is_kept)


def _fit_weights(examples: list[_Example]) -> dict[str, float]:
    decisions = [decision for example in examples for decision in _iterate_decisions(example)]
    if len({decision.label for decision in decisions}) < 2:
        raise RealizerError("the pairs must contain both kept and deleted phrases.")
    options = _TRAINING_OPTIONS._replace(min_feature_count=3 if len(decisions) > 100 else 1)
    weights = fit_binary(decisions, options)
    return {name: round(weight, 3) for name, weight in weights.items() if abs(weight) > 0.01}


def _count_rules(examples: list[_Example]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for graph, kept in examples:
        sentence = graph.sentences[0]
        for index in kept:
            rules = {i: noisy_channel.get_rule_key(sentence, i) for i in sentence.children[index]}
            counts.update({head for head, _ in rules.values()})
            for child, (head, dependent) in rules.items():
                counts[f"{head} {'kept' if child in kept else 'dropped'} {dependent}"] += 1
    return dict(counts)


def _fit_length_bonus(model: CompressionModel, examples: list[_Example]) -> float:
    """Return the length bonus that maximizes the noisy channel's F1 on `examples`."""
    beams = [
        [hypothesis for hypothesis, _ in noisy_channel.generate_hypotheses(example.graph, model)]
        for example in examples
    ]

    def compute_mean_f1(bonus: float) -> float:
        best = (max(beam, key=lambda item: item.score + bonus * item.size) for beam in beams)
        return fmean(map(_Example.compute_f1, examples, (item.words for item in best), strict=True))

    return max(_BONUSES, key=compute_mean_f1)
