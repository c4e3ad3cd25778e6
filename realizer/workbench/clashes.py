"""The conflicting values of a failure, and the provenance of each."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from realizer.common.documents import Data
from realizer.errors import PlanPath, Position, format_path
from realizer.plans.origins import get_plan_path
from realizer.runtime.failures import describe_value
from realizer.runtime.trees import flatten_position
from realizer.testing.inspection import Inspection, format_position
from realizer.unification import constraints as c
from realizer.unification import unifier
from realizer.unification.opaque import Slot, evaluate_query
from realizer.unification.patterns import Order
from realizer.unification.structures import (
    FORWARD,
    NONE,
    ORIGIN,
    Node,
    Origin,
    Value,
    Variable,
    dereference,
    follow_path,
    get_ancestor,
    get_root,
)
from realizer.unification.tracer import READ, get_taken_branches
from realizer.unification.traversal import Guards, iterate_atomic_tests, iterate_constraints
from realizer.unification.unifier import NO_LOCATION
from realizer.workbench.traces import Step, StepRecorder, format_constraint


class Source(NamedTuple):
    """By `kind`: the constraint of a "rule", a "lexicon" entry, or the "plan" feature at `path`."""

    kind: str
    text: str
    rule: str = ""
    position: Position | None = None
    path: PlanPath = ()

    def as_dict(self) -> dict[str, Data]:
        """Return the fields as JSON data."""
        return flatten_position({**self._asdict(), "path": format_path(self.path)})

    def __str__(self) -> str:
        position = self.position and format_position(self.position)
        location = ", ".join(filter(None, (self.rule, position)))
        prefix = {"plan": "the plan's ", "lexicon": "the entry of "}.get(self.kind, "")
        return prefix + self.text + (f"  [{location}]" if location else "")


class TracedValue(NamedTuple):
    """The `value` of `feature`. `sources` lists its provenance, the latest constraint first."""

    feature: str
    verb: str
    value: str
    sources: list[Source]

    def __str__(self) -> str:
        sources = "".join(f"\n  from {source}" for source in self.sources)
        return f"{self.feature} {self.verb} {self.value}{sources}"


class ClashReport(NamedTuple):
    """The constraint that failed (`step`), and the `values` that made it fail."""

    step: Step
    values: list[TracedValue]

    def as_dict(self) -> dict[str, Data]:
        """Return the fields as JSON data."""
        values = [
            {**value._asdict(), "sources": [source.as_dict() for source in value.sources]}
            for value in self.values
        ]
        return {**self.step.as_dict(), "values": values}


def build_unrealized_content_report(path: PlanPath, derivation: list[Step]) -> ClashReport | None:
    """Return the patterns in `derivation` that do not place the content at `path`, if any."""
    keys = path[:-1] if path and isinstance(path[-1], int) else path
    steps = [step for step in derivation if step.constituent.path == format_path(keys[:-1])]
    patterns = [s for s in steps if s.kind == "order" and s.constituent == steps[0].constituent]
    if not keys or not patterns:
        return None
    sources = [Source("rule", step.text, step.rule, step.position) for step in patterns]
    values = [
        TracedValue(str(keys[-1]), "is", "given", [Source("plan", format_path(path), path=path)]),
        TracedValue("the order", "has", "no position for it", sources),
    ]
    step = patterns[-1]._replace(kind="failure", question="", text="content is lost")
    return ClashReport(step, values)


class ClashAnalysis:
    """Analyzes `recorder`, a search with `inspection` that is interrupted at its failure."""

    def __init__(self, inspection: Inspection, recorder: StepRecorder) -> None:
        assert recorder.failure and recorder.failure_context
        self._inspection, self._recorder, self._trail = inspection, recorder, recorder.trail
        self._failure, self._context = recorder.failure, recorder.failure_context

    def build_report(self) -> ClashReport:
        """Return the failed constraint with the values that it read."""
        location = self._recorder.locations[self._failure.location_id]
        step = self._recorder.steps[-1]._replace(text=format_constraint(location))
        if isinstance(self._failure, unifier.Clash):
            return ClashReport(step, self._trace_clash(self._failure))
        constraint, guards = self._find_constraint(self._failure.location_id)
        if isinstance(constraint, c.Require):
            return ClashReport(step, self._trace_paths(_iterate_paths(constraint.test)))
        if isinstance(constraint, c.Eventually):
            return ClashReport(step, self._trace_paths([constraint.path]))
        # The causes of a rejection are its innermost guard, and the plan features in the others.
        *outer, inner = [guard.test for guard in guards if guard.test] or [c.AllOf(())]
        tested = self._trace_paths([getattr(constraint, "at", c.Path(())), *_iterate_paths(inner)])
        earlier = self._trace_paths(_iterate_paths(c.AllOf(tuple(outer))))
        values = [value for value in tested if value.sources] or tested
        values += [v for v in earlier if v not in values and v.sources and v.sources[0].path]
        return ClashReport(step, values)

    def _trace_paths(self, paths: Iterable[c.Path]) -> list[TracedValue]:
        resolvable = (path for path in dict.fromkeys(paths) if path.root in (c.SELF, c.ROOT))
        return [self._trace_path(path) for path in resolvable if path.steps]

    def _trace_clash(self, clash: unifier.Clash) -> list[TracedValue]:
        feature, end = clash.feature or "the value", len(self._trail)
        expected_sources = [self._get_rule_source(clash.location_id)]
        if isinstance(clash.actual, Order):
            sources = [self._get_rule_source(p.location_id) for p in clash.actual.patterns]
            actual, expected = _format_order(clash.actual), _format_order(clash.expected)
            feature = "the order"
        else:
            sources = self._find_sources(clash.node, clash.feature, end)
            actual, expected = describe_value(clash.actual), describe_value(clash.expected)
            expected_sources += self._follow_link(
                clash.location_id, clash.feature, clash.expected, end
            )
        return [
            TracedValue(feature, "is", actual, sources),
            TracedValue(feature, "must be", expected, expected_sources),
        ]

    def _find_constraint(self, location_id: int) -> tuple[c.Constraint | None, Guards]:
        """A rule can be inlined several times, so prefer the use whose guards the search took."""
        taken = get_taken_branches(self._trail)
        uses = (
            (constraint, guards)
            for body in self._inspection.traced_rules.bodies.values()
            for constraint, guards in iterate_constraints(body)
            if getattr(constraint, "location_id", None) == location_id
        )
        return max(
            uses, key=lambda use: all(g.location_id in taken for g in use[1]), default=(None, ())
        )

    def _trace_path(self, path: c.Path) -> TracedValue:
        context = self._context
        start = get_root(context) if path.root == c.ROOT else get_ancestor(context, path.ups)
        owner, value = follow_path(start, path.steps[:-1]), follow_path(start, path.steps)
        name = ".".join(("^",) * path.ups + path.steps + (path.query or ())[1:])
        sources = self._find_sources(owner, path.steps[-1], len(self._trail))
        if path.query:
            sources = [Source("lexicon", f"the {path.query[0]} {value!r}"), *sources]
            value = evaluate_query(value, self._inspection.lexicon.get_entry_query(*path.query))
        if value is None or value is NONE:
            is_explicit = value is NONE and not path.query
            return TracedValue(name, "has", "no value", sources if is_explicit else [])
        return TracedValue(name, "is", describe_value(value), sources)

    def _get_rule_source(self, location_id: int) -> Source:
        location = self._recorder.locations[location_id]
        return Source("rule", format_constraint(location), location.rule, location.position)

    def _find_sources(self, node: Value, feature: str, end: int) -> list[Source]:
        """Return the provenance of `node[feature]`, from the trail before the index `end`."""
        if type(node) is not dict or (value := dereference(node.get(feature))) is None:
            return []
        bindings, link = {(id(node), feature)}, node[feature]
        while type(link) is Variable:
            bindings.add((id(link), FORWARD))
            link = link.get(FORWARD)
        for index in reversed(range(end)):
            target, key, _, location_id = self._trail[index]
            if location_id != NO_LOCATION and (id(target), key) in bindings:
                earlier = self._follow_link(location_id, feature, value, index)
                return [self._get_rule_source(location_id), *earlier]
        return self._find_initial_source(node, feature, value, end)

    def _follow_link(self, location_id: int, feature: str, value: Value, end: int) -> list[Source]:
        """If the constraint at `location_id` read `value` from a path, return its provenance."""
        constraint, _ = self._find_constraint(location_id)
        link = getattr(constraint, "value", None)
        if isinstance(link, c.Path) and link.query:
            return [Source("lexicon", f"the word under '{'.'.join(link.steps)}'")]
        for index in reversed(range(end)) if isinstance(link, c.Path | c.Structure) else ():
            event, key, _, event_location_id = self._trail[index]
            if event_location_id not in (NO_LOCATION, location_id):
                break
            if key == READ:
                node, name = event[READ]
                read_value = dereference(node.get(name))
                if read_value is value or type(read_value) is str and read_value == value:
                    return self._find_sources(node, name, index)
                if type(read_value) is dict and feature in read_value:
                    return self._find_sources(read_value, feature, index)
        return []

    def _find_initial_source(
        self, node: Node, feature: str, value: Value, end: int
    ) -> list[Source]:
        """A value that no rule assigned is from the plan, or from a structure that a rule built."""
        origin = value.origin if type(value) is Slot else None
        origin = origin or (value.get(ORIGIN) if type(value) is dict else None)
        if origin or ORIGIN in node:
            path = get_plan_path(origin) if origin else _find_feature_path(node[ORIGIN], feature)
            return [Source("plan", format_path(path) or "category", path=path)]
        return [
            self._get_rule_source(location_id)
            for target, key, _, location_id in self._trail[:end]
            if location_id != NO_LOCATION and dereference(target.get(key)) is node
        ][:1]


def _iterate_paths(test: c.Test) -> Iterator[c.Path]:
    for leaf in iterate_atomic_tests(test):
        yield from (leaf.path, leaf.other) if isinstance(leaf, c.Same) else (leaf.path,)


def _find_feature_path(origin: Origin, feature: str) -> PlanPath:
    """A list member can inherit `feature` from the mapping that contains the list."""
    owner: Origin | None = origin
    while owner and not (type(owner.source) is dict and feature in owner.source):
        owner = owner.parent if owner.keys and isinstance(owner.keys[-1], int) else None
    return (*get_plan_path(owner), feature) if owner else get_plan_path(origin)


def _format_order(order: Order) -> str:
    return " ".join(name.rpartition("@")[0] or name for name in order.names)
