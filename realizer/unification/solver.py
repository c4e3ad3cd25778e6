"""The search: rules are applied to constituents depth first, with chronological backtracking."""

from collections.abc import Callable, Iterator
lazy from random import Random

from realizer.unification.opaque import Slot
from realizer.unification.program import Program, RuleRejection, Suspension
from realizer.unification.structures import (
    ADDED,
    CATEGORY,
    EXCLUDED,
    FORWARD,
    OMITTED,
    OMITTED_WORDS,
    ORDER,
    VISITED,
    WAITS,
    ConstituentContext,
    Node,
    Value,
    dereference,
    get_members,
    has_value,
)
from realizer.unification.unifier import NO_LOCATION, Failure, Unifier

MAX_CONSTITUENT_DEPTH = 600
_WORD_TYPES = frozenset({str, Slot})

type Step = Callable[[Solver, Node, ConstituentContext, Agenda], Agenda]
# The remaining work, as an immutable linked list: (step, its constituent, the rest), or None.
type Agenda = tuple[Step, ConstituentContext, Agenda] | None


class ChoicePoint:
    """A choice with `branch_count` branches, and the state to restore for the next `branch`."""

    __slots__ = ("agenda", "branch", "branch_count", "permutation", "progress", "trail_length")

    def __init__(self, branch_count: int, agenda: Agenda, trail_length: int, progress: int) -> None:
        self.branch = 0
        self.branch_count = branch_count
        self.agenda = agenda
        self.trail_length = trail_length
        self.progress = progress
        self.permutation: list[int] | None = None


class ExhaustedChoiceFailure(Failure):
    """All branches of a choice have been tried."""


class MissingValueFailure(Failure):
    """A feature that must have a value by the end of the search has none."""


class StepLimitExceeded(Exception):
    """The search exceeded its step limit or `MAX_CONSTITUENT_DEPTH`."""


class Solver(Unifier):
    """One search with the rules of `program`, of at most `step_limit` steps.

    Afterwards, `failure` is the most informative failure, and `failure_context` its constituent.
    """

    def __init__(self, program: Program, step_limit: int = 10_000) -> None:
        super().__init__(program.hierarchy)
        self.program = program
        self.step_limit = self.remaining_steps = step_limit
        self.get_seed: Callable[[], str] = str
        self.random: Random | None = None
        self.choice_points: list[ChoicePoint] = []
        self.replayed_choice_count = 0
        # The current step, its constituent, and the length of the trail when it started.
        self.agenda: Agenda = None
        self.context: ConstituentContext | None = None
        self.step_trail_length = 0
        self.progress = 0
        # Linked lists of the work postponed to the end. They are in a node so that undo applies.
        self.postponed: Node = {"waits": (), "values": ()}
        self.failure: Failure | None = None
        self.failure_context: ConstituentContext | None = None
        self._failure_rank: tuple[int, ...] = ()

    def iterate_solutions(self, root: Node) -> Iterator[ConstituentContext]:
        """Yield the context of `root` at each solution, which holds until the next is requested."""
        root_context = ConstituentContext(root)
        agenda: Agenda = None
        step: Step
        for step in (Solver._finish_search, Solver._enter_constituent, Solver._start_search):
            agenda = (step, root_context, agenda)
        while agenda is not None:
            try:
                while agenda is not None:
                    self.agenda, self.step_trail_length = agenda, len(self.trail)
                    step, context, rest = agenda
                    self.context, node = context, context.node
                    self.current_node = node = dereference(node) if FORWARD in node else node
                    agenda = step(self, node, context, rest)
            except Failure as failure:
                self.record_failure(failure)
            else:
                yield root_context
            agenda = self._take_next_branch()

    def record_failure(self, failure: Failure) -> None:
        """Keep the failure with the most progress, and of those the first `RuleRejection`."""
        is_rejection = isinstance(failure, RuleRejection)
        rank = (self.progress, is_rejection, 0 if is_rejection else len(self.trail))
        is_repeated = self.failure and isinstance(failure, ExhaustedChoiceFailure)
        if rank > self._failure_rank and not is_repeated:
            self.failure, self.failure_context, self._failure_rank = failure, self.context, rank

    def consume_steps(self, step_count: int) -> None:
        """Subtract `step_count` from the remaining steps, or raise `StepLimitExceeded`."""
        self.remaining_steps -= step_count
        if self.remaining_steps < 0:
            raise StepLimitExceeded

    # The methods that compiled rules call.

    def get_choice_point(self, branch_count: int) -> ChoicePoint:
        """Return the next choice point: an existing one while a rule runs again, or a new one."""
        if self.replayed_choice_count == len(self.choice_points):
            self.choice_points.append(
                ChoicePoint(branch_count, self.agenda, self.step_trail_length, self.progress)
            )
        self.replayed_choice_count += 1
        return self.choice_points[self.replayed_choice_count - 1]

    def choose_random_branch(self, branch_count: int) -> int:
        """Return the index of the branch to try in a random choice."""
        choice = self.get_choice_point(branch_count)
        if choice.permutation is None:
            self.random = self.random or Random(self.get_seed())
            choice.permutation = self.random.sample(range(branch_count), branch_count)
        return choice.permutation[choice.branch]

    def close_choice(self, choice: ChoicePoint, location_id: int) -> Failure:
        """Mark `choice` as having no branch left, and return the failure to raise."""
        failure_type = ExhaustedChoiceFailure if choice.branch else Failure
        choice.branch = choice.branch_count
        return failure_type(location_id)

    def require_final_value(self, value: Value, location_id: int) -> None:
        """Make the search fail if `value` is still unknown at its end."""
        entry = (value, location_id, self.context)
        self.set_value(self.postponed, "values", (entry, self.postponed["values"]))

    def append_member(self, node: Node, feature: str, value: Value, location_id: int) -> None:
        """Append `value` to the list `node[feature]`."""
        self.set_value(node, feature, (*get_members(node.get(feature)), value), location_id)

    def omit_feature(self, node: Node, feature: str) -> None:
        """Exclude the phrases or words of `node[feature]` from the text."""
        for value in get_members(node.get(feature)):
            if type(phrase := dereference(value)) is dict:
                self.set_value(phrase, OMITTED, True)
            else:
                self.extend_annotation(node, OMITTED_WORDS, (feature,))

    # The steps of the agenda. Each returns the agenda to continue with.

    def _start_search(self, node: Node, context: ConstituentContext, rest: Agenda) -> Agenda:
        if self.program.start_rule:
            self.program.start_rule(self, node, context)
        return rest

    def _enter_constituent(self, node: Node, context: ConstituentContext, rest: Agenda) -> Agenda:
        if VISITED in node:
            return rest
        node[VISITED] = True
        self.trail.append((node, VISITED, None, NO_LOCATION))
        self.progress += 1
        self.remaining_steps -= 1
        if self.remaining_steps < 0 or context.depth > MAX_CONSTITUENT_DEPTH:
            raise StepLimitExceeded
        category = node.get(CATEGORY)
        if type(category) is not str:
            category = str(dereference(category))
        if rule := self.program.rules.get(category):
            rule(self, node, context)
        return self._schedule_children(node, context, rest)

    def _schedule_children(self, node: Node, context: ConstituentContext, rest: Agenda) -> Agenda:
        names = node[ORDER].select_names(node) if ORDER in node else []
        if ADDED in node or EXCLUDED in node:
            excluded = node.get(EXCLUDED, ())
            names = [name for name in (*names, *node.get(ADDED, ())) if name not in excluded]
        has_waits = WAITS in node and node[WAITS]
        if has_waits:
            rest = (Solver._leave_constituent, context, rest)
        for name in reversed(names):
            if type(value := node.get(name)) not in _WORD_TYPES:
                for child in (
                    (value,) if type(value) is dict else map(dereference, get_members(value)[::-1])
                ):
                    if type(child) is dict and VISITED not in child:
                        child_context = ConstituentContext(child, context, name, context.depth + 1)
                        rest = (Solver._enter_constituent, child_context, rest)
                        rest = (Solver._resume_ready_waits, context, rest) if has_waits else rest
        return rest

    def _resume_ready_waits(self, node: Node, context: ConstituentContext, rest: Agenda) -> Agenda:
        waits = _find_ready_waits(node, context)
        return self._resume_waits(waits, node, context, rest) if waits else rest

    def _leave_constituent(self, node: Node, context: ConstituentContext, rest: Agenda) -> Agenda:
        waits = _find_ready_waits(node, context) or [w for w in node[WAITS] if not w.is_ready]
        if waits:
            return self._resume_waits(waits, node, context, rest)
        if node[WAITS]:
            self.set_value(self.postponed, "waits", (context, self.postponed["waits"]))
        return rest

    def _force_first_wait(self, node: Node, context: ConstituentContext, rest: Agenda) -> Agenda:
        return self._resume_waits([node[WAITS][0]], node, context, rest) if node[WAITS] else rest

    def _resume_waits(
        self, waits: list[Suspension], node: Node, context: ConstituentContext, rest: Agenda
    ) -> Agenda:
        self.consume_steps(len(waits))
        resumed = set(waits)
        self.set_value(node, WAITS, tuple(wait for wait in node[WAITS] if wait not in resumed))
        for wait in waits:
            wait.rule(self, node, context)
        return self._schedule_children(node, context, rest)

    def _finish_search(self, node: Node, context: ConstituentContext, rest: Agenda) -> Agenda:
        if self.postponed["waits"]:
            return self._schedule_postponed_waits((Solver._finish_search, context, rest))
        for value, location_id, value_context in _iterate_linked_list(self.postponed["values"]):
            if not has_value(value):
                self.context = value_context
                raise MissingValueFailure(location_id)
        return rest

    def _schedule_postponed_waits(self, rest: Agenda) -> Agenda:
        """Resume the waits that are ready. If none is, no value can arrive, so force them."""
        contexts = list(_iterate_linked_list(self.postponed["waits"]))
        self.set_value(self.postponed, "waits", ())
        is_any_ready = any(_find_ready_waits(dereference(c.node), c) for c in contexts)
        step = Solver._leave_constituent if is_any_ready else Solver._force_first_wait
        for context in contexts:
            rest = (step, context, rest)
        return rest

    def _take_next_branch(self) -> Agenda:
        """Backtrack to the latest open choice point, and return the agenda that created it."""
        choices = self.choice_points
        while choices and choices[-1].branch + 1 >= choices[-1].branch_count:
            choices.pop()
        if not choices or (agenda := choices[-1].agenda) is None:
            return None
        choice = choices[-1]
        choice.branch += 1
        step, _, _ = agenda
        # Entering the same constituent again is no progress, or the last failure would always win.
        self.progress = choice.progress - (step is Solver._enter_constituent)
        self.consume_steps(1 + (len(self.trail) - choice.trail_length) // 16)
        self.undo_changes(choice.trail_length)
        count = len(choices) - 1
        while count and choices[count - 1].agenda is agenda:
            count -= 1
        self.replayed_choice_count = count
        return agenda


def _find_ready_waits(node: Node, context: ConstituentContext) -> list[Suspension]:
    return [wait for wait in node[WAITS] if wait.is_ready and wait.is_ready(node, context)]


def _iterate_linked_list(linked_list: tuple[Value, ...]) -> Iterator[Value]:
    while linked_list:
        item, linked_list = linked_list
        yield item
