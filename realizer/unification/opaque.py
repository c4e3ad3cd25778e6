"""Opaque values: rules cannot read a plan's words, only evaluate queries on them.

Every query is logged with its result. A solution therefore holds for any other words that give the
same results, so one solution serves a whole family of plans.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol, final
from weakref import WeakSet

from realizer.unification.structures import NONE, Origin, Value, dereference

MAX_CACHED_TEXT_LENGTH = 100


class SlotQuery(Protocol):
    """A pure function of the text in a slot, and possibly of the texts in other slots."""

    @property
    def results(self) -> Mapping[str, Value]:
        """The cached results, by text. None is never a result."""

    def evaluate_at(self, texts: Sequence[str], index: int) -> Value:
        """Return the result for the slot `index` of `texts`."""


# The result of each query, by slot index and query, in the order of evaluation.
type QueryLog = dict[tuple[int, SlotQuery], Value]


class QueryCache:
    """Limits the results that a set of queries stores to `capacity`, by clearing all when full."""

    def __init__(self, capacity: int = 250_000) -> None:
        self.capacity = self.remaining_capacity = capacity
        self.queries: WeakSet[Query] = WeakSet()

    def clear_entries(self) -> None:
        self.remaining_capacity = self.capacity
        for query in self.queries:
            query.results.clear()


@final
class Query:
    """A pure `function` of one text, memoized within the capacity of `cache`."""

    __slots__ = ("__weakref__", "cache", "function", "results")

    def __init__(self, function: Callable[[str], Value], cache: QueryCache) -> None:
        self.function = function
        self.cache = cache
        self.results: dict[str, Value] = {}
        cache.queries.add(self)

    def __call__(self, text: str) -> Value:
        result = self.results.get(text)
        return self.evaluate_at((text,), 0) if result is None else result

    def evaluate_at(self, texts: Sequence[str], index: int) -> Value:
        text, cache = texts[index], self.cache
        result = self.function(text)
        if len(text) <= MAX_CACHED_TEXT_LENGTH:
            cache.remaining_capacity -= 1
            if cache.remaining_capacity < 0:
                cache.clear_entries()
            self.results[text] = result
        return result


class EqualityQuery(NamedTuple):
    """Compares a slot with `operand`: a text, or the offset of another slot from this one."""

    operand: str | int

    @property
    def results(self) -> Mapping[str, Value]:
        return {}

    def evaluate_at(self, texts: Sequence[str], index: int) -> bool:
        operand = self.operand
        return texts[index] == (operand if isinstance(operand, str) else texts[index + operand])


@final
class Slot:
    """The text at `index` of the input. `kind` is its type, and its queries go to `log`."""

    __slots__ = ("index", "kind", "log", "origin", "text")

    def __init__(self, text: str, index: int, kind: str, log: QueryLog) -> None:
        self.text = text
        self.index = index
        self.kind = kind
        self.log = log
        self.origin: Origin | None = None

    def __eq__(self, other: object) -> bool:
        if type(other) is Slot:
            query, result = EqualityQuery(other.index - self.index), self.text == other.text
        elif type(other) is str:
            query, result = EqualityQuery(other), self.text == other
        else:
            return False
        self.log[self.index, query] = result
        return result

    def __repr__(self) -> str:
        return repr(self.text)


def evaluate_query(word: Value, query: Query) -> Value:
    """Return the result of `query` for `word`, a slot or an atom, and `NONE` for other values."""
    if type(word) is Slot:
        result = query.results.get(word.text)
        if result is None:
            result = query.evaluate_at((word.text,), 0)
        word.log[word.index, query] = result
        return result
    if type(word) is str:
        return query(word)
    bound_value = dereference(word)
    return NONE if bound_value is word else evaluate_query(bound_value, query)
