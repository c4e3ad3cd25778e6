"""Recording a search as a list of readable steps."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from textwrap import shorten
from typing import NamedTuple

from realizer.common.documents import Data
from realizer.errors import Position, format_path
from realizer.grammar.compiled import RuleLocation
from realizer.plans.origins import find_nearest_origin, get_plan_path
from realizer.runtime.failures import describe_failure
from realizer.runtime.trees import flatten_position
from realizer.testing.inspection import Inspection, format_position
from realizer.unification import constraints as c
from realizer.unification.structures import CATEGORY, ORDER, ConstituentContext, Node, dereference
from realizer.unification.tracer import BRANCH, CONTEXT, Tracer
from realizer.unification.traversal import iterate_branches
from realizer.unification.unifier import NO_LOCATION, Failure

_KEYWORDS = frozendict(pattern="order: ", refusal="refuse: ", choice="choose: ")


class Constituent(NamedTuple):
    """`name` is the path of features by which the search reached it, and `path` its plan path."""

    name: str
    path: str
    category: str
    depth: int

    def __str__(self) -> str:
        path = f", the plan's {self.path}" if self.path and self.path != self.name else ""
        return f"{self.name or 'the whole plan'} ({self.category}{path})"

    def is_within(self, name: str) -> bool:
        """Return whether this is the constituent with the name or path `name`, or a descendant."""
        prefixes = (f"{name}.", f"{name}[")
        return any(own == name or own.startswith(prefixes) for own in (self.name, self.path))


class Step(NamedTuple):
    """One event of a search. `kind` is "choice", "constraint", "order", "failure" or "retry".

    `text` quotes the grammar. For a choice, `then` summarizes the body of the alternative.
    """

    kind: str
    constituent: Constituent
    rule: str
    question: str
    text: str
    position: Position
    then: str = ""

    def __str__(self) -> str:
        prefix = {"failure": "FAILS:", "retry": "RETRY:"}.get(self.kind)
        text = " ".join(filter(None, (prefix, self.question, self.text)))
        location = f"{self.rule}, {format_position(self.position)}"
        return f"{text}{self.then and ' -> '}{self.then}  [{location}]"

    def as_dict(self) -> dict[str, Data]:
        """Return the fields as JSON data."""
        name, path, category, _ = self.constituent
        return flatten_position(
            {**self._asdict(), "constituent": name, "path": path, "category": category}
        )


class _LogEntry(NamedTuple):
    """The step, if any, for one trail entry, and the constituent that was being processed."""

    step: Step | None
    constituent: Constituent


def format_steps(steps: Iterable[Step]) -> Iterator[str]:
    """Yield a line for each of `steps`, and a heading wherever the constituent changes."""
    for constituent, group in groupby(steps, lambda step: step.constituent):
        indentation = "  " * min(constituent.depth, 20)
        yield f"{indentation}{constituent}"
        yield from (f"{indentation}  {step}" for step in group)


def format_constraint(location: RuleLocation) -> str:
    """Return the constraint at `location` on one line, in the grammar's notation."""
    return _KEYWORDS.get(location.kind, "") + " ".join(location.label.split())


@lru_cache(maxsize=8)
def _build_branch_summarizer(inspection: Inspection) -> Callable[[int], str]:
    """Return a function from a branch's location id to its constraints and the rules it uses."""
    locations = inspection.traced_engine.grammar.locations
    bodies = {
        branch.location_id: branch.body
        for body in inspection.traced_rules.bodies.values()
        for *_, branch in iterate_branches(body)
    }

    @cache
    def summarize_branch(location_id: int) -> str:
        rule = locations[location_id].rule
        child_ids = map(_get_location_id, bodies.get(location_id, ()))
        children = (locations[index] for index in child_ids if index != NO_LOCATION)
        labels = (
            child.rule if child.rule != rule else format_constraint(child)
            for child in children
            if child.rule != rule or child.kind != "branch"
        )
        text = ", ".join(filter(None, dict.fromkeys(labels)))
        return text and shorten(text, 60, placeholder=" ...")

    return summarize_branch


def _get_location_id(constraint: c.Constraint) -> int:
    if isinstance(constraint, c.Cases) and constraint.branches:
        return constraint.branches[0].location_id
    owner = constraint.pattern if isinstance(constraint, c.Arrange) else constraint
    return getattr(owner, "location_id", NO_LOCATION)


class SearchInterrupted(Exception):
    """The search reached the failure numbered `stop_at`. Its structure has not been undone."""


class StepRecorder(Tracer):
    """A search with the grammar of `inspection`, interrupted at the failure numbered `stop_at`.

    `steps` has every step, and `derivation` those that led to the first solution.
    `reported_failure_number` is the number of `failure`, at which a second search can stop.
    """

    def __init__(self, inspection: Inspection, stop_at: int | None = None) -> None:
        super().__init__(inspection.traced_engine.program)
        self.locations = inspection.traced_engine.grammar.locations
        self.steps: list[Step] = []
        self.derivation: list[Step] = []
        self.reported_failure_number = self._failure_count = 0
        self._summarize_branch, self._stop_at = _build_branch_summarizer(inspection), stop_at
        self._log: list[_LogEntry] = []  # parallel to the trail
        self._undone_steps: list[Step] = []
        self.get_constituent = cache(self._build_constituent)

    def iterate_solutions(self, root: Node) -> Iterator[ConstituentContext]:
        for context in super().iterate_solutions(root):
            self.derivation = self.derivation or self.list_active_steps()
            yield context

    def list_active_steps(self) -> list[Step]:
        """Return the steps that have not been undone."""
        self._update_log()
        return [entry.step for entry in self._log if entry.step]

    def record_failure(self, failure: Failure) -> None:
        self._failure_count += 1
        super().record_failure(failure)
        if self.failure is failure:
            self.reported_failure_number = self._failure_count
        self._update_log()
        assert self.agenda
        (_, context, _), location = self.agenda, self.locations[failure.location_id]
        constituent, cause = self.get_constituent(context), describe_failure(failure, location)
        self.steps.append(Step("failure", constituent, location.rule, "", cause, location.position))
        if self._failure_count == self._stop_at:
            raise SearchInterrupted

    def undo_changes(self, trail_length: int) -> None:
        self._update_log()
        self._undone_steps = [e.step for e in reversed(self._log[trail_length:]) if e.step]
        del self._log[trail_length:]
        super().undo_changes(trail_length)

    def _update_log(self) -> None:
        constituent = self._log[-1].constituent if self._log else Constituent("", "", "", 0)
        previous = next((entry.step for entry in reversed(self._log) if entry.step), None)
        for event, key, _, location_id in self.trail[len(self._log) :]:
            constituent = self.get_constituent(event[CONTEXT]) if key == CONTEXT else constituent
            step = self._build_step(key, location_id, constituent)
            step = None if step == previous else step
            self._log.append(_LogEntry(step, constituent))
            if step:
                self._append_step(previous := step)

    def _append_step(self, step: Step) -> None:
        """After a failure a rule restarts. Its steps are skipped until the first that differs."""
        if not self._undone_steps:
            self.steps.append(step)
        elif self._undone_steps.pop() != step:
            self._undone_steps = []
            self.steps.append(step._replace(kind="retry") if step.kind == "choice" else step)

    def _build_step(self, key: str, location_id: int, constituent: Constituent) -> Step | None:
        if location_id == NO_LOCATION:
            return None
        location = self.locations[location_id]
        if (is_pattern := location.kind == "pattern") and key != ORDER:
            return None
        kind = "choice" if key == BRANCH else "order" if is_pattern else "constraint"
        text, then = format_constraint(location), self._summarize_branch(location_id)
        rule, question = location.rule, location.question
        return Step(kind, constituent, rule, question, text, location.position, then)

    def _build_constituent(self, context: ConstituentContext) -> Constituent:
        prefix = self.get_constituent(context.parent).name if context.parent else ""
        path = format_path(get_plan_path(find_nearest_origin(context)))
        category = str(dereference(dereference(context.node).get(CATEGORY)))
        return Constituent(f"{prefix}.{context.feature}".strip("."), path, category, context.depth)
