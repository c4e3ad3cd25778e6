"""A model of the order of a head and its dependents: logistic regression over their pairs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf
from sys import intern
from typing import NamedTuple

from realizer.api import Realizer
from realizer.common import logistic_regression
from realizer.common.logistic_regression import BinaryWeights, TrainingExample, TrainingOptions
from realizer.common.model_storage import FilePath, load_model, save_model
from realizer.dependencies import GRAMMAR, Node, build_node_plans
from realizer.errors import RealizerError
from realizer.ranking.layouts import Layout
from realizer.ranking.pair_features import BIAS_FEATURE, iterate_swappable_pairs

_FORMAT_NAME = "realizer-word-order"
_PRIOR_WEIGHTS = frozendict({BIAS_FEATURE: 1.6})
_TRAINING_OPTIONS = TrainingOptions(epoch_count=4, min_feature_count=3)
_MIN_WEIGHT = 0.1
_MAX_ORDER_COUNT, _MAX_COST_DIFFERENCE = 8, 4.0


class ScoredOrder(NamedTuple):
    """An order of `nodes`. Its `cost` is the sum of the log odds of the pairs that it reverses."""

    cost: float
    nodes: list[Node]


@dataclass(frozen=True)
class OrderModel:
    """The `weights` of a pair's features sum to the log odds that it keeps the grammar's order.

    With the default weights, every reversed pair has the same cost.
    """

    weights: BinaryWeights = field(default_factory=lambda: dict(_PRIOR_WEIGHTS), repr=False)

    def predict_orders(self, layout: Layout, head: Node) -> list[ScoredOrder]:
        """Return the best orders that `layout` permits for `head` and its dependents, by cost."""
        sequence = layout.placements[head].sequence
        swap_costs = {
            (first, second): logistic_regression.compute_log_odds(self.weights, features)
            for first, second, features in iterate_swappable_pairs(layout, head)
        }
        if not swap_costs:
            return [ScoredOrder(0.0, sequence)]
        orders = [ScoredOrder(0.0, [])]
        for node in sequence:
            extended = [*_iterate_insertions(node, order, swap_costs) for order in orders]
            orders = sorted(extended, key=lambda order: order.cost)[: 2 * _MAX_ORDER_COUNT]
        max_cost = orders[0].cost + _MAX_COST_DIFFERENCE
        return [order for order in orders[:_MAX_ORDER_COUNT] if order.cost < max_cost]

    @classmethod
    def fit(cls, sentences: Iterable[Node], realizer: Realizer | None = None) -> OrderModel:
        """Return a model of the trees `sentences`, for `realizer`, by default the grammar `ud`.

        Raises:
            RealizerError: A word has no position, or no tree has a pair that can be reversed.
        """
        realizer = realizer or Realizer(GRAMMAR)
        return cls.fit_examples(*extract_examples(tree, realizer) for tree in sentences)

    @classmethod
    def fit_examples(cls, examples: Iterable[TrainingExample]) -> OrderModel:
        """Return a model of `examples`. Raises `RealizerError` if there are none."""
        if not (examples := list(examples)):
            raise RealizerError("the trees have no words that can be reordered, so nothing to fit.")
        weights = logistic_regression.fit_binary(examples, _TRAINING_OPTIONS, _PRIOR_WEIGHTS)
        rounded = ((name, round(weight, 2)) for name, weight in weights.items())
        return cls({name: weight for name, weight in rounded if abs(weight) >= _MIN_WEIGHT})

    def save(self, path: FilePath) -> None:
        """Write the model to the file `path`. Raises `RealizerError` if that fails."""
        save_model(path, _FORMAT_NAME, vars(self))

    @classmethod
    def load(cls, path: FilePath) -> OrderModel:
        """Return the model in the file `path`. Raises `FormatError` if the file is invalid."""
        return cls(**load_model(path, _FORMAT_NAME, {"weights": {str: float}}))


def extract_examples(sentence: Node, realizer: Realizer) -> list[TrainingExample]:
    """Return the swappable pairs of `sentence`, labelled 1 if they are in the order of `realizer`.

    Raises:
        RealizerError: A word has no position, or the tree cannot be realized.
    """
    unordered = sentence.copy(form=None, position=None, space_after=None)
    plans = build_node_plans(unordered)
    positions = {}
    for node, copy in zip(sentence.walk(), unordered.walk(), strict=True):
        if node.position is None:
            raise RealizerError("to fit word order, each word needs a position.")
        positions[id(plans[copy])] = node.position
    layout = Layout(plans[unordered], realizer)
    plans = {node: placement.plan for node, placement in layout.placements.items()}
    return [
        # Interning keeps one copy of each feature name in memory.
        TrainingExample(
            list(map(intern, features)), positions[id(plans[first])] < positions[id(plans[second])]
        )
        for head in plans
        for first, second, features in iterate_swappable_pairs(layout, head)
        if plans[first] != plans[second]
    ]


def _iterate_insertions(
    node: Node, order: ScoredOrder, swap_costs: dict[tuple[Node, Node], float]
) -> Iterator[ScoredOrder]:
    cost, nodes = order
    yield ScoredOrder(cost, [*nodes, node])
    for index in reversed(range(len(nodes))):
        cost += swap_costs.get((nodes[index], node), inf)
        if cost == inf:
            return
        yield ScoredOrder(cost, [*nodes[:index], node, *nodes[index:]])
