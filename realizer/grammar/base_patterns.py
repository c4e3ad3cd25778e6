"""Keeps an extending grammar's patterns consistent with a base that has added items at a gap.

`... note closing ...` inserts `note` into the gap of the base's `... closing`. If the base changes
that to `... postposition closing`, the pattern is read as `... note postposition closing ...`.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, takewhile

from realizer.common.documents import Data
from realizer.grammar.definitions import Definitions
from realizer.grammar.shadowing import FEATURE, iterate_names
from realizer.unification.patterns import GAP

INHERITED = "inherited"


class BasePatterns:
    """The patterns of the rules of `definitions` in the layers before `layer_index`.

    Only the features in `internal_names` are inserted into a pattern.
    """

    def __init__(
        self, definitions: Definitions, layer_index: int, internal_names: Collection[str]
    ) -> None:
        self.internal_names = internal_names
        self.patterns: list[list[str]] = []
        names = definitions.names
        for rule in definitions.sections["rules"].values():
            while rule:
                if names.get_layer_index(rule) < layer_index:
                    self.patterns += (
                        [names.resolve_name(FEATURE, item, rule) for item in text.split()]
                        for text in _iterate_pattern_texts(rule.value)
                    )
                base_rule = definitions.overridden.get(rule)
                rule = base_rule if base_rule and INHERITED in iterate_names(rule.value) else None
        self.items = {item for pattern in self.patterns for item in pattern}

    def complete_pattern(self, items: Sequence[str]) -> list[str]:
        """Return `items` with the base's features between each new item and its base neighbor."""
        result = list(items[:1])
        for left, right in pairwise(items):
            run = []
            if GAP not in (left, right) and left not in self.items:
                run = self._find_run_to_gap(right, -1)[::-1]
            elif GAP not in (left, right) and right not in self.items:
                run = self._find_run_to_gap(left, 1)
            if all(name in self.internal_names and name not in (*items, *result) for name in run):
                result += run
            result.append(right)
        return result

    def _find_run_to_gap(self, name: str, step: int) -> list[str]:
        """Return the fewest items between `name` and a gap, in the direction `step` (1 or -1)."""
        tails = [p[p.index(name) :: step][1:] for p in self.patterns if name in p]
        runs = [list(takewhile(lambda item: item != GAP, tail)) for tail in tails if GAP in tail]
        return min(runs, key=len, default=[])


def _iterate_pattern_texts(data: Data) -> Iterator[str]:
    if isinstance(data, dict):
        if isinstance(text := data.get("order"), str):
            yield text
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from _iterate_pattern_texts(item)
