"""Decision trees over the queries that the solver evaluated on a plan's words.

Rules evaluate many queries on one word, so a node evaluates them as one combined query.
"""

from collections.abc import Hashable, Sequence
from functools import partial
from random import Random
from typing import Any, final
from weakref import WeakValueDictionary

from realizer.errors import WordError
from realizer.surface.spelling import SpelledTokens, render_token
from realizer.unification.opaque import MAX_CACHED_TEXT_LENGTH, Query, QueryLog, SlotQuery

# Many stored results slow down every look-up, and many words never recur. So once a query has this
# many results, a word's is stored only after it has occurred twice in a sample of the calls.
MAX_UNSAMPLED_RESULT_COUNT = 3_000
MAX_INTERNED_RESULT_COUNT = 256
SAMPLE_RATE = 0.1
MAX_SAMPLE_SIZE = 50_000
_draw_random = Random(0).random  # no text depends on it

# Trees by key. A tree is a `DecisionNode` or a leaf, whose type depends on the cache.
type Trees = dict[Hashable, Any]


@final
class DecisionNode:
    """Selects one of `branches` by the result of `query`, which combines `parts`, on a slot."""

    __slots__ = ("branches", "function", "index", "parts", "query", "results")

    def __init__(self, index: int, query: SlotQuery, parts: Sequence[SlotQuery]) -> None:
        self.index = index
        self.parts = parts
        self.query = query
        self.results = query.results
        self.function = query.function if type(query) is Query else None
        self.branches: Trees = {}


class TextTemplate:
    """The text of `spelled`, as a constant `prefix` and `placeholders`.

    A placeholder is (slot index, cached forms, the form's query, the constant text after it). It is
    a tuple because unpacking one is the fastest way to read all four.
    """

    __slots__ = ("placeholders", "prefix")

    def __init__(self, spelled: SpelledTokens) -> None:
        self.placeholders: list[tuple[int, dict[str, str], Query, str]] = []
        constant = ""
        for token, space in reversed(spelled):
            if isinstance(token.word, str):
                constant = render_token(token) + space + constant
            else:
                query = token.form.text
                self.placeholders.append((token.word.index, query.results, query, space + constant))
                constant = ""
        self.placeholders.reverse()
        self.prefix = constant


def _evaluate_queries(
    queries: list[Query], interned: dict[Hashable, Hashable], text: str
) -> Hashable:
    """Most words have the same few results, and sharing one tuple for those saves memory."""
    results = []
    for query in queries:
        if (result := query.results.get(text)) is None:
            is_full = len(query.results) > MAX_UNSAMPLED_RESULT_COUNT
            result = query.function(text) if is_full else query.evaluate_at((text,), 0)
        results.append(result)
    key = tuple(results)
    return interned.setdefault(key, key) if len(interned) < MAX_INTERNED_RESULT_COUNT else key


class TreeEvaluator:
    """Evaluates trees and templates on texts, and decides which query results to store."""

    __slots__ = ("_combined_queries", "_frequent_words", "_sampled_words")

    def __init__(self) -> None:
        self._sampled_words: set[str] = set()
        self._frequent_words: set[str] = set()
        self._combined_queries: WeakValueDictionary[frozenset[Query], Query] = WeakValueDictionary()

    def insert_leaf(
        self, trees: Trees, key: Hashable, log: QueryLog, texts: Sequence[str], leaf: object
    ) -> int:
        """Store `leaf` in the tree `trees[key]`, for all texts that have the results in `log`.

        `texts` are the ones that were logged. Returns the number of new nodes.
        """
        pending = dict(log)
        node_count = 1
        try:
            while type(node := trees.get(key)) is DecisionNode:
                for query in node.parts:
                    pending.pop((node.index, query), None)
                trees, key = node.branches, node.query.evaluate_at(texts, node.index)
        except WordError:  # from a query that another solution needed, and this one did not
            return 0
        groups: dict[tuple[int, SlotQuery | None], list[Any]] = {}
        for index, query in pending:
            groups.setdefault((index, None if type(query) is Query else query), []).append(query)
        # Other threads see the new branch only when it is complete.
        for (index, _), queries in reversed(groups.items()):
            node = DecisionNode(index, self._combine_queries(queries), queries)
            node.branches[node.query.evaluate_at(texts, index)] = leaf
            leaf, node_count = node, node_count + 1
        trees[key] = leaf
        return node_count

    def _combine_queries(self, queries: list[Query]) -> SlotQuery:
        if len(queries) == 1:
            return queries[0]
        if (combined := self._combined_queries.get(key := frozenset(queries))) is None:
            function = partial(_evaluate_queries, queries, {})
            combined = self._combined_queries[key] = Query(function, queries[0].cache)
        return combined

    def get_sample_size(self) -> int:
        return len(self._sampled_words) + len(self._frequent_words)

    def clear_sample(self) -> None:
        self._sampled_words, self._frequent_words = set(), set()

    def sample_words(self, texts: Sequence[str]) -> None:
        """Count the words of `texts` as seen, in `SAMPLE_RATE` of the calls."""
        if _draw_random() < SAMPLE_RATE:
            if self.get_sample_size() > MAX_SAMPLE_SIZE:
                self.clear_sample()
            words = {text for text in texts if len(text) <= MAX_CACHED_TEXT_LENGTH}
            self._frequent_words |= words & self._sampled_words
            self._sampled_words |= words

    def find_leaf(self, node: Any, texts: Sequence[str]) -> Any:
        """Return the leaf of the tree `node` for `texts`, or None."""
        while type(node) is DecisionNode:
            text = texts[node.index]
            result = node.results.get(text)
            if result is None:
                is_full = len(node.results) > MAX_UNSAMPLED_RESULT_COUNT
                if is_full and node.function and text not in self._frequent_words:
                    result = node.function(text)
                else:
                    result = node.query.evaluate_at(texts, node.index)
            node = node.branches.get(result)
        return node

    def render_template(self, template: TextTemplate, texts: Sequence[str]) -> str:
        """Return the text of `template` for the words in `texts`."""
        output = template.prefix
        for index, forms, query, suffix in template.placeholders:
            form = forms.get(text := texts[index]) or (
                query.function(text)
                if len(forms) > MAX_UNSAMPLED_RESULT_COUNT and text not in self._frequent_words
                else query(text)
            )
            output = f"{output}{form}{suffix}"
        return output
