"""SARSA with linear function approximation: an action's value is the sum of its feature weights."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from realizer.common.documents import Data
from realizer.common.model_storage import FilePath, deserialize_model, load_model, serialize_model

_FORMAT = "realizer.policy"

type Features = Sequence[str]


class Transition(NamedTuple):
    """The `features` of an action that was taken, and its `reward`."""

    features: Features
    reward: float


class Policy:
    """An epsilon-greedy policy with feature `weights`. It explores only during training."""

    def __init__(self, weights: Mapping[str, float] | None = None) -> None:
        self.weights = dict(weights or {})
        self.exploration_rate, self.random = 0.0, Random(0)

    def compute_value(self, features: Features) -> float:
        """Return the estimated value of the action with `features`."""
        return sum([self.weights.get(name, 0.0) for name in features])

    def choose_action(self, actions: Sequence[Features]) -> int:
        """Return the index of the first of `actions` with the highest value, unless exploring."""
        if self.exploration_rate and self.random.random() < self.exploration_rate:
            return self.random.randrange(len(actions))
        return max(range(len(actions)), key=lambda index: self.compute_value(actions[index]))

    def update_weights(
        self, trajectory: Sequence[Transition], rate: float, discount: float
    ) -> None:
        """Apply the SARSA update to `trajectory`, with the learning `rate` and `discount`."""
        next_features: Features = ()
        for features, reward in reversed(trajectory):
            error = (
                reward + discount * self.compute_value(next_features) - self.compute_value(features)
            )
            for name in features:
                self.weights[name] = self.weights.get(name, 0.0) + rate * error / len(features)
            next_features = features

    def to_json(self) -> dict[str, Data]:
        """Return the policy as JSON data."""
        weights = {name: round(weight, 4) for name, weight in sorted(self.weights.items())}
        return serialize_model(_FORMAT, {"weights": weights})

    @classmethod
    def from_json(cls, data: Data) -> Policy:
        """Return the policy in `data`, a result of `to_json`. Raises `FormatError` if invalid."""
        return cls(**deserialize_model(data, _FORMAT, {"weights": {str: float}}))

    @classmethod
    def load_file(cls, path: FilePath) -> Policy:
        """Return the policy in the JSON file `path`. Raises `FormatError` if it is invalid."""
        return cls(**load_model(path, _FORMAT, {"weights": {str: float}}))
