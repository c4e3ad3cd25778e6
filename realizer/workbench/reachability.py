"""Finding unreachable alternatives, unsatisfiable constraints and contradictory patterns.

A rule is analyzed at each of its uses, and is reported only if it has an error in all of them.
"""

from realizer.errors import GrammarError
from realizer.grammar.loader import CheckedGrammar
from realizer.testing.coverage import AlternativeKey
from realizer.testing.inspection import format_position
from realizer.unification import constraints as c
from realizer.unification.patterns import Order, Pattern
from realizer.unification.program import START
from realizer.unification.structures import CATEGORY, NONE
from realizer.unification.traversal import iterate_atomic_tests, iterate_constraints
from realizer.workbench.satisfiability import SatisfiabilityChecker

type Facts = list[c.Test]


class ReachabilityAnalysis:
    """Analyzes the rules of `grammar` with `checker`. The result is in `errors`."""

    def __init__(self, grammar: CheckedGrammar, checker: SatisfiabilityChecker) -> None:
        self._checker, self._locations = checker, list(grammar.rules.locations)
        # The error for each source location and kind, or None if any use of it is valid.
        self._results: dict[tuple[AlternativeKey, str], GrammarError | None] = {}
        for name, body in grammar.bodies.items():
            # An inherited rule is analyzed only for the category that defines it.
            if name in grammar.rules.nodes:
                facts: Facts = [] if name == START else [c.Is(c.Path((CATEGORY,)), (name,))]
                self._check_body(body, facts, [])
                self._check_patterns(body)
        self.errors = list(filter(None, self._results.values()))

    def _record_result(self, location_id: int, cause: str | None) -> bool:
        """Record the error `cause` at `location_id`, and return whether it is None."""
        location = self._locations[location_id]
        key = (AlternativeKey.from_location(location), location.kind)
        if cause is None:
            self._results[key] = None
        else:
            self._results.setdefault(key, GrammarError(cause, position=location.position))
        return cause is None

    def _check_body(self, body: c.Body, invariants: Facts, transient: Facts) -> None:
        """`invariants` hold throughout `body`, and `transient` facts until its first assignment."""
        invariants = list(invariants)
        for constraint in body:
            match constraint:
                case c.Cases(branches):
                    self._check_cases(branches, invariants, transient)
                case c.Choice(branches):
                    for branch in branches:
                        self._check_body(branch.body, invariants, transient)
                case c.Each(_, inner):
                    self._check_body(inner, [f for f in invariants if not _tests_members(f)], [])
                case c.Wait(_, inner):
                    self._check_body(inner, invariants, [])
                case c.Require(test, location_id):
                    if self._check_test(test, location_id, invariants + transient):
                        invariants += _extract_invariants(test)
                case c.Unify(path, value, location_id) if not path.query:
                    unifies = self._checker.build_unification_test(path, value)
                    if unifies and self._check_test(unifies, location_id, invariants + transient):
                        has_value = _extract_invariants(c.Is(path, (str(value),)))
                        invariants += [unifies] if value is NONE else has_value
            transient = transient if isinstance(constraint, c.Require | c.Arrange) else []

    def _check_test(self, test: c.Test, location_id: int, facts: Facts) -> bool:
        location = self._locations[location_id]
        cause = f"'{location.label}' can never hold here, so this branch always fails."
        return location.kind == "pattern" or self._record_result(
            location_id, None if self._checker.is_satisfiable([*facts, test]) else cause
        )

    def _check_cases(
        self, branches: tuple[c.Branch, ...], invariants: Facts, transient: Facts
    ) -> None:
        negations: Facts = []
        for branch in branches:
            test = branch.test or c.AllOf(())
            reason = self._find_unreachable_reason(test, invariants + transient, negations)
            cause = f"'{self._locations[branch.location_id].label}' is never taken: {reason}."
            if self._record_result(branch.location_id, reason and cause):
                branch_invariants = invariants + _extract_invariants(test)
                self._check_body(branch.body, branch_invariants, [*transient, *negations, test])
            negations.append(c.Not(test))

    def _find_unreachable_reason(self, test: c.Test, facts: Facts, negations: Facts) -> str | None:
        if self._checker.is_satisfiable([*negations, *facts, test]):
            return None
        if not self._checker.is_satisfiable([test]):
            return "its test contradicts itself, or requires a value that nothing assigns"
        if not self._checker.is_satisfiable([*facts, test]):
            return "its test contradicts an earlier test or assignment of the rule"
        return "an earlier case always comes first"

    def _check_patterns(self, body: c.Body) -> None:
        """A pattern must merge with each pattern whose guards are a prefix of its own."""
        patterns = [
            (constraint.pattern, list(map(id, guards)))
            for constraint, guards in iterate_constraints(body)
            if isinstance(constraint, c.Arrange)
        ]
        for index, (pattern, guards) in enumerate(patterns):
            implied = [
                other
                for other_index, (other, prefix) in enumerate(patterns)
                if prefix == guards[: len(prefix)] and (other_index < index or prefix != guards)
            ]
            self._record_result(pattern.location_id, self._find_contradiction(pattern, implied))

    def _find_contradiction(self, pattern: Pattern, others: list[Pattern]) -> str | None:
        if Order.from_patterns(*others, pattern) or others and not Order.from_patterns(*others):
            return None
        conflicts = [other for other in others if not Order.from_patterns(other, pattern)]
        locations = (self._locations[other.location_id] for other in conflicts[:1] or others)
        positions = " and ".join(format_position(location.position) for location in locations)
        return f"this pattern contradicts the order at {positions}. Is a '...' missing?"


def _extract_invariants(test: c.Test) -> Facts:
    """Return the parts of `test` that stay true, because unification only adds values."""
    if isinstance(test, c.AllOf):
        return [fact for operand in test.tests for fact in _extract_invariants(operand)]
    if isinstance(test, c.AnyOf):
        return [c.AnyOf(tuple(c.AllOf(tuple(_extract_invariants(t))) for t in test.tests))]
    # The last member of a list changes when a rule appends to it.
    return [test] if isinstance(test, c.Is | c.Given) and "last" not in test.path.steps else []


def _tests_members(test: c.Test) -> bool:
    return any(leaf.path.root in c.LIST_ROOTS for leaf in iterate_atomic_tests(test))
