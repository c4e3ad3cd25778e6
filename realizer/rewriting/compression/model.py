"""The fitted parameters of both compression methods."""

from typing import NamedTuple

from realizer.common.logistic_regression import predict_probability
from realizer.common.model_storage import FilePath, Schema, load_model, save_model
from realizer.rewriting.compression.features import extract_features
from realizer.rewriting.syntax.graph import Edge, Graph

# The key of each style in the grammar's `models` resource.
STYLES = frozendict(brief="compression-brief", light="compression-light")
_FORMAT_NAME = "realizer compression model"
_SCHEMAS: dict[str, Schema] = {
    "weights": {str: float},
    "threshold": float,
    "rules": {str: float},
    "bonus": float,
}


class CompressionModel(NamedTuple):
    """A fitted compression model.

    Attributes:
        weights: The logistic regression coefficients, for the integer program.
        threshold: The probability above which keeping a word increases the objective.
        rules: The counts of kept and dropped dependents, for the noisy channel.
        bonus: The log probability that the noisy channel adds for each output word.
    """

    weights: dict[str, float]
    threshold: float
    rules: dict[str, int]
    bonus: float

    @classmethod
    def read(cls, path: FilePath) -> CompressionModel:
        """Return the model in the file `path`. Raises `FormatError` if it is invalid."""
        return cls(**load_model(path, _FORMAT_NAME, _SCHEMAS))

    def write(self, path: FilePath) -> None:
        """Save the model as JSON at `path`."""
        save_model(path, _FORMAT_NAME, self._asdict())

    def predict_probabilities(self, graph: Graph) -> dict[Edge, float]:
        """Return for each edge the probability that it is kept, given that its head is.

        For a root edge, it is the probability that it replaces the previous root.
        """
        return {
            edge: predict_probability(self.weights, features)
            for edge, features in extract_features(graph).items()
        }
