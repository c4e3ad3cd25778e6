"""Branch coverage of a grammar's rules."""

from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from realizer.api import Grammar
from realizer.common.plans import Plan
from realizer.errors import Position, RealizerError
from realizer.grammar.compiled import RuleLocation
from realizer.testing.inspection import format_position, inspect_grammar
from realizer.unification.tracer import Tracer, get_taken_branches
from realizer.unification.traversal import iterate_branches

MAX_SOLUTION_COUNT = 200


class AlternativeKey(NamedTuple):
    """Identifies a branch across all uses of its rule. An `optional` has two at one position."""

    position: Position
    is_omission: bool

    @classmethod
    def from_location(cls, location: RuleLocation) -> AlternativeKey:
        return cls(location.position, location.label == "left out")


class Coverage:
    """The alternatives of `grammar` that the added plans take.

    An alternative is a branch of `if`, `unless`, `cases`, `choose` or `optional`. It is taken if it
    is in the derivation of a plan's text or error, and not if backtracking undid it.
    """

    def __init__(self, grammar: Grammar) -> None:
        self._inspection = inspection = inspect_grammar(grammar)
        self._locations = inspection.traced_engine.grammar.locations
        bodies = inspection.checked.bodies.values()
        ids = {guards[-1].location_id for body in bodies for guards in iterate_branches(body)}
        self.alternatives = {
            AlternativeKey.from_location(location): location
            for location in (self._locations[index] for index in sorted(ids, reverse=True))
            if location.position.file in inspection.own_files
        }
        self._taken_ids: set[int] = set()

    def add_plan(self, plan: Plan, texts: Collection[str] = ()) -> None:
        """Record the derivation of the result of `plan`, and of its paraphrases in `texts`."""
        engine, seed = self._inspection.traced_engine, self._inspection.realizer.seed
        tracer, remaining_texts = Tracer(engine.program), set(texts)
        try:
            solutions = engine.iterate_solutions(*engine.split_plan(plan), seed, tracer)
            for index, solution in enumerate(islice(solutions, MAX_SOLUTION_COUNT)):
                if not index or solution.text in remaining_texts:
                    self._taken_ids |= get_taken_branches(tracer.trail)
                remaining_texts.discard(solution.text)
                if not remaining_texts:
                    break
        except RealizerError:
            self._taken_ids |= get_taken_branches(tracer.failure_trail)

    @property
    def missed(self) -> list[RuleLocation]:
        """The locations of the alternatives that no plan took, in source order."""
        taken = {AlternativeKey.from_location(self._locations[index]) for index in self._taken_ids}
        return sorted(location for key, location in self.alternatives.items() if key not in taken)

    @property
    def ratio(self) -> float:
        """The fraction of the alternatives that were taken."""
        return 1 - len(self.missed) / len(self.alternatives) if self.alternatives else 1.0

    def format_missed(self) -> list[str]:
        """Return one line for each alternative in `missed`."""
        return [f"{format_position(m.position)}: {m.rule}: {m.label}" for m in self.missed]

    def __str__(self) -> str:
        total = len(self.alternatives)
        return f"{total - len(self.missed)} of {total} alternatives taken ({self.ratio:.1%})"
