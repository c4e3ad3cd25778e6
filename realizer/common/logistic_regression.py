"""Logistic regression over named features, fitted by stochastic gradient descent.

The weights are plain JSON data. A feature that has no weight contributes nothing.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import exp, sumprod
from random import Random
from typing import NamedTuple

from realizer.errors import FormatError

# The value of each feature, or the names of the features whose value is 1.
type Features = Mapping[str, float] | Sequence[str]
# By feature, the log odds of the label 1.
type BinaryWeights = dict[str, float]
# By feature, one weight for each class.
type MulticlassWeights = dict[str, list[float]]

_MIN_STEP_SIZE = 1e-4


class TrainingExample(NamedTuple):
    """`features` with their `label`, a class index or a bool. `weight` scales the loss."""

    features: Features
    label: int
    weight: float = 1.0


class TrainingOptions(NamedTuple):
    """The hyperparameters of a fit.

    Attributes:
        epoch_count: The number of passes over the examples, each in a seeded random order.
        learning_rate: The step size of the first pass. Pass n uses 1/n of it.
        weight_decay: The L2 penalty, applied to the features of each example.
        min_feature_count: A feature that occurs less often is not fitted.
    """

    epoch_count: int
    learning_rate: float = 0.08
    weight_decay: float = 0.0
    min_feature_count: int = 1


def fit_binary(
    examples: Iterable[TrainingExample],
    options: TrainingOptions,
    initial_weights: Mapping[str, float] = frozendict(),
) -> BinaryWeights:
    """Return weights fitted on `examples` with `options`, starting from `initial_weights`."""
    weights = dict(initial_weights)
    _run_gradient_descent(examples, options, [weights])
    return weights


def fit_multiclass(
    examples: Iterable[TrainingExample], class_count: int, options: TrainingOptions
) -> MulticlassWeights:
    """Return weights for `class_count` classes, two or more, fitted on `examples` with `options`.

    The weights are rounded to four decimal places.
    """
    columns: list[BinaryWeights] = [{} for _ in range(class_count)]
    _run_gradient_descent(examples, options, columns)
    return {name: [round(column[name], 4) for column in columns] for name in columns[0]}


def compute_log_odds(weights: Mapping[str, float], features: Features) -> float:
    """Return the log odds of the label 1 for `features`, under the binary `weights`."""
    terms = [weights.get(name, 0.0) for name in features]
    return sumprod(terms, features.values()) if isinstance(features, Mapping) else sum(terms)


def predict_probability(weights: Mapping[str, float], features: Features) -> float:
    """Return the probability of the label 1 for `features`, under the binary `weights`."""
    return 1 / (1 + exp(min(-compute_log_odds(weights, features), 50)))


def predict_probabilities(
    weights: MulticlassWeights, features: Features, class_count: int
) -> list[float]:
    """Return the probability of each of `class_count` classes for `features`, under `weights`."""
    rows = [weights[name] for name in features if name in weights]
    if isinstance(features, Mapping):
        values = [value for name, value in features.items() if name in weights]
        rows = [[weight * value for weight in row] for row, value in zip(rows, values, strict=True)]
    return _compute_softmax(list(map(sum, zip([0.0] * class_count, *rows, strict=True))))


def validate_class_count(weights: MulticlassWeights, class_count: int) -> MulticlassWeights:
    """Return a copy of `weights`. Raises `FormatError` if a row's length is not `class_count`."""
    for name, row in weights.items():
        if len(row) != class_count:
            cause = f"expected a list of {class_count} numbers, got {len(row)}."
            raise FormatError(cause, ("weights", name))
    return dict(weights)


def _compute_softmax(scores: Sequence[float]) -> list[float]:
    max_score = max(scores)
    odds = [exp(score - max_score) for score in scores]
    total = sum(odds)
    return [value / total for value in odds]


def _run_gradient_descent(
    examples: Iterable[TrainingExample], options: TrainingOptions, columns: list[BinaryWeights]
) -> None:
    """Update `columns`, the weights of each class. A single column is class 1 of a binary model."""
    examples = list(examples)
    counts = Counter(name for example in examples for name in example.features)
    frequent = {name: 0.0 for name, count in counts.items() if count >= options.min_feature_count}
    for column in columns:
        column.update(frequent | column)
    rows = []
    for features, label, weight in examples:
        names = [name for name in features if name in frequent]
        values = (
            [features[name] for name in names]
            if isinstance(features, Mapping)
            else [1.0] * len(names)
        )
        rows.append((names, values, label, weight))
    fixed_scores = [0.0] if len(columns) == 1 else []
    shuffle = Random(0).shuffle
    for epoch in range(options.epoch_count):
        shuffle(rows)
        rate = options.learning_rate / (1 + epoch)
        decay = rate * options.weight_decay
        for names, values, label, weight in rows:
            scores = [sumprod(map(column.__getitem__, names), values) for column in columns]
            probabilities = _compute_softmax(fixed_scores + scores)
            for index, column in enumerate(columns, len(fixed_scores)):
                step = rate * weight * ((index == label) - probabilities[index])
                if decay or abs(step) > _MIN_STEP_SIZE:
                    for name, value in zip(names, values, strict=True):
                        column[name] += step * value - decay * column[name]
