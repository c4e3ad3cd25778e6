"""The whole-sentence cache: each shape is solved once, and replayed for other words.

A shape maps to a decision tree over the queries that the solver evaluated on the plan's words. A
leaf is the text, with placeholders for those words. Only the solver fills the cache.
"""

from collections.abc import Hashable

from realizer.runtime.decision_trees import TextTemplate, TreeEvaluator, Trees
from realizer.surface.spelling import SpelledTokens
from realizer.unification.opaque import QueryLog

CAPACITY = 300_000  # in parts of shapes, queries and words: about 40 MB
MAX_SHAPE_LENGTH = 500


class ShapeCache:
    """`trees` are by shape. All are discarded when their size exceeds `capacity`."""

    def __init__(self, capacity: int = CAPACITY) -> None:
        self.capacity = self.remaining_capacity = capacity
        self.trees: Trees = {}
        self._miss_counts: dict[int, int] = {}
        self.evaluator = TreeEvaluator()

    def clear_entries(self) -> None:
        self.remaining_capacity, self.trees, self._miss_counts = self.capacity, {}, {}

    def count_miss(self, key: Hashable) -> int:
        """Return how often `key` has missed, this time included.

        Many shapes never recur, so only their hashes are stored. The count affects only speed.
        """
        if self.remaining_capacity < 0:
            self.clear_entries()
        shape_hash = hash(key)
        count = self._miss_counts[shape_hash] = self._miss_counts.get(shape_hash, 0) + 1
        self.remaining_capacity -= count == 1
        return count

    def store_text(
        self, key: Hashable, size: int, log: QueryLog, texts: list[str], spelled: SpelledTokens
    ) -> None:
        """Store `spelled` for the shape `key` of `size` parts, whose `texts` gave `log`."""
        node_count = self.evaluator.insert_leaf(self.trees, key, log, texts, TextTemplate(spelled))
        self.remaining_capacity -= 2 * node_count + size // 8 + len(spelled)
