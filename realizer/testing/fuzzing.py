"""Checking properties on random plans, and saving the violations as suite cases."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from realizer.api import Grammar
from realizer.common.documents import dump_yaml
from realizer.common.plans import Plan, iterate_parts
from realizer.errors import FormatError, Position
from realizer.runtime.engine import Seed
from realizer.testing.coverage import Coverage
from realizer.testing.inspection import format_count, inspect_grammar, write_file
from realizer.testing.properties import Properties, resolve_properties
from realizer.testing.random_generation import Pins, random_plans
from realizer.testing.shrinking import shrink_plan
from realizer.testing.suites import read_suite
from realizer.testing.trial import Property, Trial
from realizer.testing.uncovered import UncoveredVocabulary, find_uncovered_vocabulary

# The number of plans that are shrunk for each kind of violation. Shrunk plans with the same
# features, apart from their heads, are reported once.
MAX_SHRINKS_PER_KIND = 20


class Violation(NamedTuple):
    """`property` returned `message` for `plan`, whose text or error is `outcome`."""

    property: str
    plan: Plan
    message: str
    outcome: str

    def __str__(self) -> str:
        plan = dump_yaml(self.plan, one_line=True)
        return f"{self.property}: {self.message}\n  plan: {plan}\n  text: {self.outcome}"


@dataclass
class FuzzResult:
    """`plans`, `realized` and `failed` are plan counts. `violations` has the shrunk failures.

    `uncovered` is the vocabulary that the grammar does not realize, which is not drawn.
    """

    coverage: Coverage
    plans: int = 0
    realized: int = 0
    failed: int = 0
    violations: list[Violation] = field(default_factory=list)
    uncovered: UncoveredVocabulary = field(default_factory=UncoveredVocabulary)

    def __str__(self) -> str:
        total = format_count(self.plans, "plan")
        summary = f"{total}, {self.realized:,} realized, {self.failed:,} failed. {self.coverage}."
        sections = [*self.violations, *filter(None, [self.uncovered]), summary]
        return "\n\n".join(map(str, sections))

    def save_violations(self, path: str | os.PathLike[str]) -> int:
        """Append the violations that the suite at `path` lacks, and return their number.

        Raises `RealizerError` if the suite is invalid, has sections or cannot be written.
        """
        path = Path(path)
        cases = list(read_suite(path)) if path.exists() else []
        if any(case.section for case in cases):
            cause = "this suite has sections. Save to a separate file."
            raise FormatError(cause, position=Position(str(path)))
        saved = {dump_yaml(case.plan, one_line=True) for case in cases}
        violations = {dump_yaml(v.plan, one_line=True): v for v in self.violations}
        entries = [
            f"\n# {' '.join(v.message.split())}\n- plan: {plan}\n  property: {v.property}\n"
            for plan, v in violations.items()
            if plan not in saved
        ]
        if entries:
            write_file(path, "".join(entries), "a")
        return len(entries)


def fuzz(
    grammar: Grammar,
    plans: int | Iterable[Plan] = 1000,
    *,
    seed: Seed = 0,
    pins: Pins | None = None,
    category: str | None = None,
    properties: Properties | None = None,
) -> FuzzResult:
    """Check properties on many plans, and return the counts, the coverage and the violations.

    Args:
        grammar: The grammar to test.
        plans: The number of random plans, or the plans themselves.
        seed: Determines the random plans.
        pins: Features that every random plan has.
        category: The category of every random plan.
        properties: Names or functions. The default is all registered properties.

    Raises:
        RealizerError: The grammar, `pins`, `category` or a property name is invalid.
    """
    inspection = inspect_grammar(grammar)
    realizer = inspection.realizer
    if isinstance(plans, int):
        plans = islice(random_plans(realizer, pins, category=category, seed=seed), plans)
    checks, result = resolve_properties(properties), FuzzResult(Coverage(realizer))
    result.uncovered = find_uncovered_vocabulary(realizer)
    kind_counts: Counter[tuple[str, str]] = Counter()
    violations: dict[tuple[str, ...], Violation] = {}
    heads = {head for schema in inspection.vocabulary.categories.values() for head in schema.heads}
    for plan in plans:
        trial = Trial(realizer, plan)
        result.plans += 1
        result.realized += trial.text is not None
        if not trial.has_crashed:
            result.coverage.add_plan(plan)
        messages = {name: text for name in checks if (text := trial.find_violation(checks[name]))}
        result.failed += bool(messages)
        for name, message in messages.items():
            kind = name, _get_message_kind(message)
            kind_counts[kind] += 1
            if kind_counts[kind] <= MAX_SHRINKS_PER_KIND:
                violation = _shrink_violation(trial, name, checks[name], message)
                features = {path[-1] for path, _ in iterate_parts(violation.plan)} - heads
                violations.setdefault((*kind, *sorted(map(str, features))), violation)
    result.violations = [violations[key] for key in sorted(violations)]
    return result


def _get_message_kind(message: str) -> str:
    return message.partition(":")[0] if ":" in message else ""


def _shrink_violation(trial: Trial, name: str, check: Property, message: str) -> Violation:
    def has_same_violation(plan: Plan) -> bool:
        actual = trial.again(plan).find_violation(check)
        return actual is not None and _get_message_kind(actual) == _get_message_kind(message)

    minimal = trial.again(shrink_plan(trial.plan, has_same_violation))
    return Violation(name, minimal.plan, minimal.find_violation(check) or message, minimal.outcome)
