"""Traversing constraints and tests, for the static analysis of a grammar."""

from collections.abc import Iterator

from realizer.unification import constraints as c
from realizer.unification.patterns import Pattern

type Guards = tuple[c.Branch, ...]


def iterate_constraints(body: c.Body, guards: Guards = ()) -> Iterator[tuple[c.Constraint, Guards]]:
    """Yield each constraint of `body` at any depth, with its branches, the outermost first."""
    for constraint in body:
        yield constraint, guards
        if isinstance(constraint, c.Cases | c.Choice):
            for branch in constraint.branches:
                yield from iterate_constraints(branch.body, (*guards, branch))
        elif isinstance(constraint, c.Each | c.Wait):
            yield from iterate_constraints(constraint.body, guards)


def iterate_branches(body: c.Body) -> Iterator[Guards]:
    """Yield each branch of `body`, as the last item after the branches that enclose it."""
    for constraint, guards in iterate_constraints(body):
        if isinstance(constraint, c.Cases | c.Choice):
            yield from ((*guards, branch) for branch in constraint.branches)


def iterate_atomic_tests(test: c.Test | None) -> Iterator[c.Is | c.Given | c.Same]:
    if isinstance(test, c.Not):
        yield from iterate_atomic_tests(test.test)
    elif isinstance(test, c.AllOf | c.AnyOf):
        for part in test.tests:
            yield from iterate_atomic_tests(part)
    elif test:
        yield test


def iterate_assignments(path: c.Path, value: c.Value) -> Iterator[tuple[c.Path, c.Value]]:
    """Yield `path` and `value`, and the same for each feature of a structure in `value`."""
    yield path, value
    if isinstance(value, c.Structure):
        for name, part in value.features:
            yield from iterate_assignments(c.Path((*path.steps, name), path.root, path.ups), part)


def iterate_paths(value: c.Value) -> Iterator[c.Path]:
    """Yield each path in `value`, at any depth."""
    if isinstance(value, c.Path):
        yield value
    elif isinstance(value, c.Structure):
        yield from (*iterate_paths(part) for _, part in value.features)
    elif isinstance(value, tuple):
        yield from (*iterate_paths(member) for member in value)


def iterate_constraint_paths(constraint: c.Constraint) -> Iterator[c.Path]:
    """Yield each path that `constraint` assigns, tests or orders, but not those of its bodies."""
    match constraint:
        case c.Unify(path, value) | c.Default(path, value) | c.Append(path, value):
            yield from iterate_paths((path, value))
        case c.Each(path) | c.Eventually(path) | c.Omit(path) | c.Wait(c.Path() as path):
            yield path
        case c.Require(test):
            yield from iterate_test_paths(test)
        case c.Cases(branches):
            yield from (*iterate_test_paths(branch.test) for branch in branches)
        case c.Arrange(Pattern(items=names)) | c.Constituents(added=names):
            yield from (c.Path((name,)) for name in names)


def iterate_test_paths(test: c.Test | None) -> Iterator[c.Path]:
    """Yield each path that `test` evaluates."""
    for atomic_test in iterate_atomic_tests(test):
        yield atomic_test.path
        if isinstance(atomic_test, c.Same):
            yield atomic_test.other
