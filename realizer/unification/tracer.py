"""A solver that records its derivation, for rules that were compiled with `traced`.

Its events are on the trail, so backtracking removes them with the changes that they describe.
"""

from collections.abc import Iterable

from realizer.unification.program import Program
from realizer.unification.solver import Solver
from realizer.unification.structures import ConstituentContext, Node, Value
from realizer.unification.unifier import Failure, TrailEntry

# The kinds of event. An event is the trail entry ({kind: detail}, kind, None, location id).
CONTEXT, BRANCH, READ = "#context", "#branch", "#read"


class Tracer(Solver):
    """A search with `program`. `failure_trail` is the trail at the time of `failure`."""

    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.failure_trail: list[TrailEntry] = []
        self._common_prefix_length = 0  # of the two trails

    def record_context(self, context: ConstituentContext) -> None:
        self.set_value({}, CONTEXT, context)

    def record_branch(self, location_id: int) -> None:
        self.set_value({}, BRANCH, True, location_id)

    def share_feature(self, node: Node, feature: str) -> Value:
        value = super().share_feature(node, feature)
        self.set_value({}, READ, (node, feature))
        return value

    def record_failure(self, failure: Failure) -> None:
        super().record_failure(failure)
        if self.failure is failure:
            start = self._common_prefix_length
            self.failure_trail[start:] = self.trail[start:]
            self._common_prefix_length = len(self.trail)

    def undo_changes(self, trail_length: int) -> None:
        super().undo_changes(trail_length)
        self._common_prefix_length = min(self._common_prefix_length, trail_length)


def get_taken_branches(trail: Iterable[TrailEntry]) -> set[int]:
    """Return the location id of each branch that `trail` records."""
    return {location_id for _, key, _, location_id in trail if key == BRANCH}
