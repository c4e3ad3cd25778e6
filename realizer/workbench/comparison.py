"""Differential testing of two versions of a grammar."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from realizer.api import Grammar
from realizer.common.documents import dump_yaml
from realizer.common.plans import Plan
from realizer.runtime.engine import Seed
from realizer.testing.inspection import format_count, inspect_grammar
from realizer.testing.random_generation import random_plans
from realizer.testing.suites import format_word_diff, load_cases
from realizer.testing.trial import Trial


class Change(NamedTuple):
    """The outcomes for `plan`. `old` and `new` are texts, or start with "error: "."""

    plan: Plan
    old: str
    new: str
    has_both_texts: bool

    def __str__(self) -> str:
        plan = dump_yaml(self.plan, one_line=True)
        diff = f"\nchange: {format_word_diff(self.old, self.new)}" if self.has_both_texts else ""
        return f"  plan: {plan}\n   old: {self.old}\n   new: {self.new}{diff}"


class Comparison(NamedTuple):
    """`plans` is the number of distinct plans. `changes` is sorted by plan size."""

    plans: int
    changes: list[Change]

    def format_report(self, limit: int | None = None) -> str:
        """Return the first `limit` changes, or all, and a summary."""
        shown = self.changes[:limit]
        note = f" The {len(shown)} smallest are shown." if shown != self.changes else ""
        summary = f"{format_count(self.plans, 'plan')}, {len(self.changes):,} changed.{note}"
        return "\n\n".join([*map(str, shown), summary])

    def __str__(self) -> str:
        return self.format_report()


def compare(
    old: Grammar,
    new: Grammar,
    plans: Iterable[Plan] | None = None,
    *,
    random: int = 1000,
    seed: Seed = 0,
) -> Comparison:
    """Return the plans whose text differs between two grammars. Error messages are not compared.

    Args:
        old: The earlier grammar.
        new: The later grammar.
        plans: The plans to realize. The default is the cases of both grammars, and random plans.
        random: The number of random plans, if `plans` is None.
        seed: Determines the random plans.

    Raises:
        RealizerError: A grammar or one of its suites is invalid.
    """
    old, new = inspect_grammar(old).realizer, inspect_grammar(new).realizer
    if plans is None:
        plans = [case.plan for realizer in (old, new) for case in load_cases(realizer)]
        for realizer, count in ((old, random // 2), (new, random - random // 2)):
            plans += islice(random_plans(realizer, seed=f"{seed} {len(plans)}"), count)
    distinct, changes = {dump_yaml(plan, one_line=True): plan for plan in plans}, []
    for plan in (distinct[source] for source in sorted(distinct, key=len)):
        before, after = Trial(old, plan), Trial(new, plan)
        if before.text != after.text:
            has_both_texts = None not in (before.text, after.text)
            changes.append(Change(plan, before.outcome, after.outcome, has_both_texts))
    return Comparison(len(distinct), changes)
