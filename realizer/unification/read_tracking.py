"""Compiling the code that removes a feature's mark when a constraint reads the feature.

A test reads a feature only if the feature contributes to its result: `{voice: passive, patient:
given}` does not read `voice` when it fails for lack of a patient. The code runs only on a node
that has the mark, and is not generated where the default value would give the same result.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from realizer.unification import constraints as c
from realizer.unification import traversal
from realizer.unification.expressions import ExpressionCompiler, get_local_key
from realizer.unification.read_marks import get_mark_key

type Conditions = tuple[c.Test, ...]


class TrackedFeature(NamedTuple):
    """A feature that the input can mark as unread.

    Attributes:
        kind: "boolean", "values" or, if its value is a phrase, "path".
        defaults: The default of each of its declarations. The empty string stands for no default.
        covered_values: The values that some rule distinguishes, or None if that is all of them.
    """

    kind: str
    defaults: frozenset[str]
    covered_values: tuple[str, ...] | None


class _Read(NamedTuple):
    """The feature at the end of `path` is read if `conditions` hold."""

    path: c.Path
    conditions: Conditions


class ReadCompiler:
    """Returns expressions that remove the marks of `features`. Each has a false value."""

    def __init__(
        self, expressions: ExpressionCompiler, features: Mapping[str, TrackedFeature]
    ) -> None:
        self.expressions = expressions
        self.features = features
        self.sources: dict[str, int] = {}  # the index of each function in the global `READS`
        self.has_solver = True  # whether the function being compiled has the argument `solver`

    def compile_test_reads(self, test: c.Test, result: bool) -> list[str]:
        """Compile the reads of `test`, to run after it has given `result`."""
        return self._compile_reads(self._find_test_reads(test, result, ()))

    def compile_constraint_reads(self, constraint: c.Constraint) -> list[str]:
        """Compile the reads of `constraint` without its bodies, to run after it has succeeded."""
        return self._compile_reads(self._find_constraint_reads(constraint))

    def compile_copy_reads(self, value: c.Value) -> list[str]:
        """Compile the reads of the paths in `value`, to run after it has been assigned."""
        return self._compile_reads(self._find_value_reads(value))

    def compile_rejection_reads(self, branches: Iterable[c.Branch]) -> list[str]:
        """Compile the reads that made `branches` fail, which backtracking has undone."""
        tests = [*_find_failure_tests(branch.body) for branch in branches]
        local_tests = [test for test in tests if not _list_member_roots(test)]
        reads = [*self._find_test_reads(test, True, (test,)) for test in local_tests]
        return self._compile_reads(reads)

    def _find_constraint_reads(self, constraint: c.Constraint) -> Iterator[_Read]:
        match constraint:
            case c.Unify(path, value):
                for target, part in traversal.iterate_assignments(path, value):
                    is_copy = isinstance(part, c.Path) and not part.query
                    yield from self._find_path_reads(target, (), is_copy)
                yield from self._find_value_reads(value)
            case c.Default(path, str(atom)):  # The input states what the rule would assume.
                yield from self._find_path_reads(path, (c.Is(path, (atom,)),), False)
            case c.Default(path, c.Path() as source):
                yield from self._find_path_reads(path, (c.Same(path, source),), False)
                yield from self._find_path_reads(source, (c.Same(path, source),), True)
            case c.Append(_, value):
                yield from self._find_value_reads(value)
            case c.Require(test):
                yield from self._find_test_reads(test, True, ())
            case c.Each(path) | c.Omit(path):
                yield from self._find_path_reads(path, (), False)
            case c.Arrange(pattern):
                yield from self._find_value_reads(tuple(c.Path((n,)) for n in pattern.items))
            case c.Constituents(added):
                yield from self._find_value_reads(tuple(c.Path((name,)) for name in added))

    def _find_value_reads(self, value: c.Value) -> Iterator[_Read]:
        for path in traversal.iterate_paths(value):
            yield from self._find_path_reads(path, (), True)

    def _find_path_reads(
        self, path: c.Path, conditions: Conditions, needs_coverage: bool
    ) -> Iterator[_Read]:
        """If `needs_coverage`, a value that no rule distinguishes from others is not read."""
        for length, step in enumerate(path.steps, 1):
            if feature := self.features.get(step):
                prefix = replace(path, steps=path.steps[:length], query=None)
                if not needs_coverage or feature.covered_values is None:
                    yield _Read(prefix, conditions)
                elif feature.covered_values:
                    yield _Read(prefix, (c.Is(prefix, feature.covered_values), *conditions))

    def _find_test_reads(
        self, test: c.Test, result: bool, conditions: Conditions
    ) -> Iterator[_Read]:
        match test:
            case c.Not():
                yield from self._find_test_reads(test.test, not result, conditions)
            case c.AllOf(parts) | c.AnyOf(parts):
                is_unanimous = isinstance(test, c.AllOf) == result or len(parts) == 1
                for part in parts:
                    agreement = () if is_unanimous else (part if result else c.Not(part),)
                    yield from self._find_test_reads(part, result, (*conditions, *agreement))
            case c.Same(path, other):
                if result or self._is_phrase(path) or self._is_phrase(other):
                    needs_coverage = not (path.query or other.query)
                    yield from self._find_path_reads(path, conditions, needs_coverage)
                    yield from self._find_path_reads(other, conditions, needs_coverage)
            case c.Is(path) | c.Given(path):
                if not self._depends_on_value(test, result):
                    path = replace(path, steps=path.steps[:-1])
                needs_coverage = not (isinstance(test, c.Is) and result)
                yield from self._find_path_reads(path, conditions, needs_coverage)

    def _is_phrase(self, path: c.Path) -> bool:
        return any(s in self.features and self.features[s].kind == "path" for s in path.steps)

    def _depends_on_value(self, test: c.Is | c.Given, result: bool) -> bool:
        """Return whether the feature that `test` ends in can give `result`, unlike its default."""
        if not test.path.steps or not (feature := self.features.get(test.path.steps[-1])):
            return True
        if isinstance(test, c.Given):
            return result and (feature.kind != "values" or "" in feature.defaults)
        atoms = {*self.expressions.hierarchy.get_subtypes(atom) for atom in test.atoms}
        return any(not default or (default in atoms) != result for default in feature.defaults)

    def _compile_reads(self, reads: Iterable[_Read]) -> list[str]:
        """Only a guard is inline. The rest is in functions that all uses of a rule share."""
        reads_by_guard: dict[str, list[_Read]] = {}
        for read in dict.fromkeys(reads):
            name = read.path.steps[-1]
            if get_local_key(read.path):
                guard = f"{get_mark_key(name)!r} in node"
            else:
                guard = f"{name!r} in solver.marked_features" if self.has_solver else "True"
            reads_by_guard.setdefault(guard, []).append(read)
        return [f"{guard} and {self._compile_call(own)}" for guard, own in reads_by_guard.items()]

    def _compile_call(self, reads: list[_Read]) -> str:
        if any(get_local_key(path) and not conditions for path, conditions in reads):
            return f"remove_mark(node, {get_mark_key(reads[0].path.steps[-1])!r})"
        tests = [*(c.Given(read.path), *read.conditions) for read in reads]
        parameters = ", ".join(["node", "context", *_list_member_roots(c.AllOf(tuple(tests)))])
        body = " or ".join(self._compile_read(*read) for read in reads)
        index = self.sources.setdefault(f"lambda {parameters}: {body}", len(self.sources))
        return f"READS[{index}]({parameters})"

    def _compile_read(self, path: c.Path, conditions: Conditions) -> str:
        *steps, name = path.steps
        expressions, key = self.expressions, get_mark_key(name)
        operands = [expressions.compile_test(test) for test in dict.fromkeys(conditions)]
        if get_local_key(path):
            guards, node = [f"{key!r} in node"], "node"
        else:
            start, mark_steps = expressions.compile_path_start(path), (*steps, key)
            guards = [f"has_mark({start}, {mark_steps!r})"]
            if path.ups or path.root == c.ROOT:
                guards = [f"has_ancestor_mark(context, {path.ups}, {mark_steps!r})"]
            if operands:  # The conditions can evaluate queries, so a cache must record the cause.
                guards.append(f"follow_path({start}, {mark_steps!r})")
            node = f"follow_path({start}, {tuple(steps)!r})"
        return " and ".join([*guards, *operands, f"remove_mark({node}, {key!r})"])


def _find_failure_tests(body: c.Body) -> Iterator[c.Test]:
    """Yield tests under which a constraint of `body` fails."""
    for constraint, guards in traversal.iterate_constraints(body):
        match constraint:
            case c.Unify(path, str(atom)):
                yield c.Not(c.Is(path, (atom,)))
            case c.Require(test):
                yield c.Not(test)
            case c.Refuse() if tests := tuple(branch.test for branch in guards if branch.test):
                yield c.AllOf(tests)


def _list_member_roots(test: c.Test) -> list[str]:
    """Return the variables of `each` at which the paths of `test` start."""
    roots = {path.root for path in traversal.iterate_test_paths(test)}
    return [root for root in c.LIST_ROOTS if root in roots]
