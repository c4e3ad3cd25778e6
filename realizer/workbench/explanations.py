"""Explaining the derivation of a plan's text, or its failure."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from html import escape
from textwrap import indent

from realizer.api import Grammar
from realizer.common.documents import Data, dump_yaml
from realizer.common.plans import Plan
from realizer.errors import (
    LimitError,
    PlanPath,
    Position,
    RealizerError,
    format_path,
    format_suggestion,
)
from realizer.grammar.sources import DEFAULT_GRAMMAR
from realizer.runtime.engine import Solution
from realizer.runtime.trees import Tree
from realizer.testing.inspection import Inspection, format_position, inspect_grammar
from realizer.workbench.form_traces import FormTrace, trace_forms
from realizer.workbench.traces import SearchInterrupted, Step, StepRecorder, format_steps
lazy from realizer.workbench.causes import minimize_failure
lazy from realizer.workbench.clashes import (
    ClashAnalysis,
    ClashReport,
    build_unrealized_content_report,
)

type PathLocator = Callable[[PlanPath], Position]


@dataclass(repr=False)
class Explanation:
    """The result of `explain`.

    Attributes:
        text: The text, on success.
        tree: Its tree.
        error: The error, on failure.
        clash: The failed constraint and its values, if a rule caused the error.
        smallest: A minimal plan with the same error.
        causes: The features that cause the error, by their paths in the plan.
        choices: The alternatives that led to the text or to the clash.
        forms: The selection and the derivation of each word's form, on success.
        steps: Every step of the search, including those that were undone.
        rules: The names of the grammar's rules.
    """

    text: str | None = None
    tree: Tree | None = None
    error: RealizerError | None = None
    clash: ClashReport | None = None
    smallest: Plan = None
    causes: dict[PlanPath, Plan] = field(default_factory=dict)
    choices: list[Step] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    rules: frozenset[str] = frozenset()
    forms: list[FormTrace] = field(default_factory=list)

    def only(self, rule: str | None = None, constituent: str | None = None) -> Explanation:
        """Return a copy with only the steps of `rule`, within `constituent`.

        `constituent` is a role (`subject`) or a path in the plan (`agent.possessor`). Raises
        `RealizerError` if either name is unknown.
        """
        if rule is not None and rule not in self.rules:
            raise RealizerError(f"there is no rule '{rule}'.{format_suggestion(rule, self.rules)}")
        visited = {step.constituent for step in self.steps}
        if constituent and visited and not any(c.is_within(constituent) for c in visited):
            names = {name for c in visited for name in (c.name, c.path) if name}
            hint = format_suggestion(constituent, names)
            raise RealizerError(f"the search visited no constituent '{constituent}'.{hint}")

        def filter_steps(steps: list[Step]) -> list[Step]:
            steps = [step for step in steps if rule in (None, step.rule)]
            return [s for s in steps if not constituent or s.constituent.is_within(constituent)]

        forms = [
            item
            for item in (self.forms if rule is None else ())
            if not constituent or item.constituent.is_within(constituent)
        ]
        choices, steps = filter_steps(self.choices), filter_steps(self.steps)
        return replace(self, choices=choices, steps=steps, forms=forms)

    def as_dict(self, trace: bool = False) -> dict[str, Data]:
        """Return the explanation as JSON data, which includes `steps` if `trace` is true."""
        return {
            "text": self.text,
            "tree": self.tree and self.tree.as_dict(),
            "error": self.error and str(self.error),
            "clash": self.clash and self.clash.as_dict(),
            "smallest": json.loads(json.dumps(self.smallest, default=str, skipkeys=True)),
            "causes": [
                {"path": format_path(path), "value": dump_yaml(value, one_line=True)}
                for path, value in self.causes.items()
            ],
            "choices": [step.as_dict() for step in self.choices],
            "forms": [item.as_dict() for item in self.forms],
            **({"steps": [step.as_dict() for step in self.steps]} if trace else {}),
        }

    def format_report(self, trace: bool = False) -> str:
        """Return the explanation as text, with `steps` instead of `choices` if `trace` is true."""
        return "\n\n".join(self._iterate_paragraphs(trace, include_tree=True))

    __repr__ = format_report

    def _repr_html_(self) -> str:
        heading, *rest = map(escape, self._iterate_paragraphs(trace=False, include_tree=False))
        svg = self.tree.svg() if self.tree else ""
        return f"<p><b>{heading}</b></p>{svg}" + "".join(f"<pre>{part}</pre>" for part in rest)

    def _iterate_paragraphs(self, trace: bool, include_tree: bool) -> Iterator[str]:
        yield str(self.error) if self.text is None else self.text
        if self.tree and include_tree:
            yield str(self.tree)
        if self.clash:
            step = self.clash.step
            location = f"{step.rule}, {format_position(step.position)}"
            details = indent("\n".join(map(str, self.clash.values)) or step.text, "  ")
            yield f"The clash is in {step.constituent}, at {location}:\n{details}"
        if self.smallest is not None:
            causes = ", ".join(
                f"{format_path(path)}: {dump_yaml(value, one_line=True)}"
                for path, value in self.causes.items()
            )
            prefix = causes and f"Caused by: {causes}\n"
            plan = dump_yaml(self.smallest, one_line=True)
            yield f"{prefix}Smallest plan that fails this way: {plan}"
        if steps := self.steps if trace else self.choices:
            yield "\n".join(["Trace:" if trace else "Choices:", *format_steps(steps)])
        if self.forms:
            yield "\n".join(["Forms:", *map(str, self.forms)])


def explain(
    plan: Plan, grammar: Grammar = DEFAULT_GRAMMAR, locate: PathLocator | None = None
) -> Explanation:
    """Return the explanation of the text for `plan`, or of its error.

    Args:
        plan: The plan to realize.
        grammar: The grammar to realize it with.
        locate: Returns the source position of a path in `plan`, for the report.

    Raises:
        RealizerError: `grammar` is missing or invalid.
    """
    inspection = inspect_grammar(grammar)
    recorder = StepRecorder(inspection)
    outcome = _run_search(inspection, plan, recorder)
    result = Explanation(steps=recorder.steps, rules=inspection.traced_rules.rule_names)
    derivation = recorder.derivation
    try:
        result.tree, result.text = inspection.realizer.tree(plan), inspection.realizer.realize(plan)
    except RealizerError as error:
        result.error = error
        if derivation and error.cause.endswith("lost."):
            result.clash = build_unrealized_content_report(error.path, derivation)
        elif recorder.failure and not derivation and not isinstance(outcome, LimitError):
            rerun = StepRecorder(inspection, stop_at=recorder.reported_failure_number)
            with suppress(SearchInterrupted):
                _run_search(inspection, plan, rerun)
            result.clash = ClashAnalysis(inspection, rerun).build_report()
            derivation = rerun.list_active_steps()
        values = result.clash.values if result.clash else []
        if not isinstance(error, LimitError) and isinstance(plan, dict):
            cited_paths = [source.path for value in values for source in value.sources]
            result.smallest, result.causes = minimize_failure(inspection, plan, error, cited_paths)
        if locate:
            error.position = error.position or locate(error.path)
            for value in values:
                value.sources[:] = [
                    s._replace(position=locate(s.path)) if s.kind == "plan" else s
                    for s in value.sources
                ]
    if result.text is not None and isinstance(outcome, Solution):
        engine = inspection.traced_engine
        result.forms = list(trace_forms(engine, outcome.tokens, recorder.get_constituent))
    result.choices = [step for step in derivation if step.kind == "choice"]
    return result


def _run_search(
    inspection: Inspection, plan: Plan, recorder: StepRecorder
) -> Solution | RealizerError:
    try:
        return inspection.traced_engine.solve_plan(plan, inspection.realizer.seed, recorder)
    except RealizerError as error:
        return error
