"""Satisfiability of a conjunction of tests, over the finite domains of features."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from realizer.grammar.loader import CheckedGrammar
from realizer.unification import constraints as c
from realizer.unification.structures import CATEGORY, NONE
from realizer.workbench.usage import FeatureUsage

MAX_STEP_COUNT = 2_000

# The domain values for no value, and for any value that no rule names.
_ABSENT, _OTHER = "#absent", "#other"

type Domain = frozenset[str]
# A `Same` test is an independent boolean variable.
type Variable = c.Path | c.Same


class Goal(NamedTuple):
    """A linked list of tests, each with its expected result."""

    test: c.Test
    expected: bool
    next: Goal | None


class SearchState(NamedTuple):
    goal: Goal | None
    domains: dict[Variable, Domain]


class SatisfiabilityChecker:
    """Checks tests against the values that the declarations and `usage` of `grammar` allow."""

    def __init__(self, grammar: CheckedGrammar, usage: FeatureUsage) -> None:
        self._grammar, self._usage = grammar, usage
        self._hierarchy = grammar.declarations.hierarchy
        self._universe = self._expand_subtypes(tuple(usage.atoms)) | {_ABSENT, _OTHER}
        self._get_domain = cache(self._compute_domain)

    def is_satisfiable(self, tests: Sequence[c.Test]) -> bool:
        """Return False if `tests` cannot all pass, and True if they can or at the step limit."""
        stack = [SearchState(Goal(c.AllOf(tuple(tests)), True, None), {})]
        for _ in range(MAX_STEP_COUNT):
            if not stack:
                return False
            goal, domains = stack.pop()
            if goal is None:
                break
            stack += self._expand_goal(goal, domains)
        return True

    def build_unification_test(self, path: c.Path, value: c.Value) -> c.Test | None:
        """Return a test for whether `path` unifies with `value`, if that is an atom or `NONE`."""
        is_absent, hierarchy = c.Not(c.Given(path)), self._hierarchy
        if isinstance(value, str):
            related = [t for t in hierarchy.subtypes if hierarchy.get_common_subtype(t, value)]
            return c.AnyOf((is_absent, c.Is(path, (value, *related))))
        return is_absent if value is NONE else None

    def _expand_subtypes(self, atoms: tuple[str, ...]) -> Domain:
        return frozenset(name for atom in atoms for name in self._hierarchy.get_subtypes(atom))

    def _expand_goal(self, goal: Goal, domains: dict[Variable, Domain]) -> Iterator[SearchState]:
        test, expected, remaining = goal
        if isinstance(test, c.Not):
            yield SearchState(Goal(test.test, not expected, remaining), domains)
        elif not isinstance(test, c.AllOf | c.AnyOf):
            narrowed = dict(domains)
            for variable, domain in self._iterate_restrictions(test, expected):
                narrowed[variable] = domain & narrowed.get(variable, domain)
                if not narrowed[variable]:
                    return
            yield SearchState(remaining, narrowed)
        elif isinstance(test, c.AllOf) != expected:
            yield from (SearchState(Goal(t, expected, remaining), domains) for t in test.tests)
        else:
            for operand in test.tests:
                remaining = Goal(operand, expected, remaining)
            yield SearchState(remaining, domains)

    def _iterate_restrictions(
        self, test: c.Is | c.Given | c.Same, expected: bool
    ) -> Iterator[tuple[Variable, Domain]]:
        domain = self._get_domain(test.path)
        if isinstance(test, c.Same):
            yield test, frozenset({str(expected)})
        else:
            present = domain - {_ABSENT}
            passing = self._expand_subtypes(test.atoms) if isinstance(test, c.Is) else present
            yield test.path, domain & passing if expected else domain - passing
        # A test passes only if every prefix of its paths has a value.
        for path in (test.path, getattr(test, "other", test.path)) if expected else ():
            for length in range(1, len(path.steps) + 1):
                prefix = replace(path, steps=path.steps[:length], query=None)
                yield prefix, self._get_domain(prefix) - {_ABSENT}

    def _compute_domain(self, path: c.Path) -> Domain:
        """Return the values that `path` can have, which are all values if they are not known."""
        if path.query:
            word_class, name = path.query
            values = self._grammar.morphology.words[word_class].features.get(name)
            return frozenset({_ABSENT, *values}) if isinstance(values, tuple) else self._universe
        name = path.steps[-1] if path.steps else CATEGORY
        features = self._grammar.declarations.features.get(name, [])
        assigned = self._usage.assigned.get(name, set())
        is_open = any(f.public and f.kind not in ("values", "boolean") for f in features)
        if not features or None in assigned or is_open:
            return self._universe
        declared = (value for feature in features if feature.public for value in feature.of)
        return self._expand_subtypes((*declared, *filter(None, assigned))) | {_ABSENT}
