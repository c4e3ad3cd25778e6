"""Patterns: partial orders over constituents, merged by unification."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

GAP = "..."
_START, _END = "#start", "#end"


class Pattern(NamedTuple):
    """Feature names in order. Other features can be inserted only at a `GAP`."""

    items: tuple[str, ...]
    location_id: int = -1


class Order:
    """Consistent `patterns`, and the sequence of `names` that they give. Merges are memoized."""

    __slots__ = ("_get_index", "_name_set", "merges", "names", "patterns")

    def __init__(self, patterns: tuple[Pattern, ...] = (), names: tuple[str, ...] = ()) -> None:
        self.patterns = patterns
        self.names = names
        self.merges: dict[Order, Order | None] = {}
        self._name_set = frozenset(names)
        self._get_index = {name: index for index, name in enumerate(names)}.__getitem__

    @classmethod
    @lru_cache(maxsize=4096)
    def from_patterns(cls, *patterns: Pattern) -> Order | None:
        """Return the order of `patterns`, or None if they contradict each other."""
        names = linearize_patterns([pattern.items for pattern in patterns])
        return None if names is None else cls(patterns, names)

    def merge_with(self, other: Order) -> Order | None:
        """Return the order of these patterns and those of `other`, or None if they contradict."""
        if other not in self.merges:
            added = [pattern for pattern in other.patterns if pattern not in self.patterns]
            self.merges[other] = Order.from_patterns(*self.patterns, *added) if added else self
        return self.merges[other]

    def select_names(self, features: Iterable[str]) -> list[str]:
        """Return those of `features` that this order names, in its sequence."""
        return sorted(self._name_set.intersection(features), key=self._get_index)

    def find_location_id(self, name: str) -> int:
        """Return the location id of the first pattern that contains `name`."""
        return next(pattern.location_id for pattern in self.patterns if name in pattern.items)

    def __repr__(self) -> str:
        return " & ".join(f"({' '.join(pattern.items)})" for pattern in self.patterns)


def linearize_patterns(patterns: list[tuple[str, ...]]) -> tuple[str, ...] | None:
    """Return a sequence that satisfies all `patterns`, or None. Ties go to the first named."""
    delimited = [(_START, *items, _END) for items in patterns]
    predecessors: dict[str, set[str]] = {}
    for items in delimited:
        for before, after in pairwise(item for item in items if item != GAP):
            predecessors.setdefault(before, set())
            predecessors.setdefault(after, set()).add(before)
    runs = _build_adjacent_runs(delimited, list(predecessors))
    sequence: dict[str, None] = {}
    while runs:
        run = next((run for run in runs if _can_append_run(run, sequence, predecessors)), None)
        if run is None:
            return None
        runs.remove(run)
        sequence.update(dict.fromkeys(run))
    return tuple(sequence)[1:-1] if len(sequence) == len(predecessors) else None


def _build_adjacent_runs(patterns: list[tuple[str, ...]], names: list[str]) -> list[list[str]]:
    """Group the names that must be adjacent. Return no runs if the adjacencies conflict."""
    pairs = {pair for items in patterns for pair in pairwise(items) if GAP not in pair}
    successor_by_name = dict(pairs)
    successors = set(successor_by_name.values())
    if not len(pairs) == len(successor_by_name) == len(successors):
        return []
    runs = [[name] for name in names if name not in successors]
    for run in runs:
        while run[-1] in successor_by_name:
            run.append(successor_by_name[run[-1]])
    return runs


def _can_append_run(
    run: list[str], sequence: dict[str, None], predecessors: dict[str, set[str]]
) -> bool:
    preceding = set(sequence)
    for name in run:
        if not predecessors[name] <= preceding:
            return False
        preceding.add(name)
    return True
