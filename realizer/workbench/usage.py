"""Def-use analysis of features: which ones a grammar's rules assign, read and order."""

from realizer.grammar.loader import CheckedGrammar
from realizer.unification import constraints as c
from realizer.unification import traversal
from realizer.unification.structures import NONE


class FeatureUsage:
    """The feature names in the rules of `grammar`, by use.

    `assigned` maps each name to the atoms that it receives, with None for any other value.
    """

    def __init__(self, grammar: CheckedGrammar) -> None:
        self.assigned: dict[str, set[str | None]] = {}
        self.read: set[str] = set()
        self.ordered: set[str] = set()
        self.atoms: set[str] = set(grammar.declarations.categories)
        for features in grammar.declarations.features.values():
            for feature in features:
                if feature.kind in ("values", "boolean"):
                    self.atoms.update(feature.of)
                elif feature.kind in ("members", "identity"):
                    self.assigned[feature.of] = {None}
        for expansion in grammar.expansions:
            self.assigned |= {name: {None} for name in expansion.outputs}
            self.read.update(name for trigger in expansion.triggers for name, _ in trigger)
        for body in grammar.bodies.values():
            for constraint, _ in traversal.iterate_constraints(body):
                self._record_constraint(constraint)
        for stages in grammar.selectors.values():
            for _, test in (form for stage in stages for form in stage):
                self._record_test(test)

    def _record_constraint(self, constraint: c.Constraint) -> None:
        match constraint:
            case c.Unify(path, value) | c.Default(path, value):
                for target, part in traversal.iterate_assignments(path, value):
                    self._record_assignment(target, part, isinstance(constraint, c.Unify))
            case c.Append(path, value):
                self._record_assignment(path, (value,), is_unified=False)
            case c.Require(test):
                self._record_test(test)
            case c.Cases(branches):
                for branch in branches:
                    self._record_test(branch.test)
            case c.Arrange(pattern):
                self.read.update(pattern.items)
                self.ordered.update(pattern.items)
            case c.Constituents(added):
                self.read.update(added)
            case c.Each(path) | c.Eventually(path) | c.Omit(path) | c.Wait(c.Path() as path):
                self.read.update(path.steps)
            case c.Refuse(message, at):
                paths = [part for part in (*message, at) if isinstance(part, c.Path)]
                self.read.update(step for path in paths for step in path.steps)

    def _record_assignment(self, path: c.Path, value: c.Value, is_unified: bool) -> None:
        for step in path.steps[:-1]:
            self.assigned.setdefault(step, set()).add(None)
        if path.steps and value is not NONE:
            atom = value if isinstance(value, str) else None
            self.assigned.setdefault(path.steps[-1], set()).add(atom)
        if isinstance(value, str):
            self.atoms.add(value)
        elif isinstance(value, c.Path):
            self.read.update(value.steps)
            # Unification is symmetric: a later assignment to either path reaches the other.
            if is_unified and not value.query:
                self.read.update(path.steps[-1:])
                for step in value.steps:
                    self.assigned.setdefault(step, set()).add(None)
        elif isinstance(value, tuple):
            for member in value:
                for target, part in traversal.iterate_assignments(c.Path(()), member):
                    self._record_assignment(target, part, is_unified)

    def _record_test(self, test: c.Test | None) -> None:
        for leaf in traversal.iterate_atomic_tests(test):
            self.read.update(leaf.path.steps, leaf.other.steps if isinstance(leaf, c.Same) else ())
            self.atoms.update(leaf.atoms if isinstance(leaf, c.Is) else ())
