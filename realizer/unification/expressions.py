"""Compiling paths, values and tests to Python expressions.

The generated code has the constituent in `node`, its `ConstituentContext` in `context`, and the
`solver`. Text from a grammar enters it only through `repr`, so a grammar cannot run code.
"""

from dataclasses import replace
from typing import assert_never

from realizer.unification import constraints as c
from realizer.unification.hierarchy import Hierarchy
from realizer.unification.structures import LIST_ENDS
from realizer.unification.traversal import iterate_test_paths


def get_local_key(path: c.Path) -> str | None:
    """Return the quoted feature if `path` is one step from the constituent, and else None."""
    if path.root == c.SELF and not path.ups and len(path.steps) == 1 and not path.query:
        return repr(path.steps[0])
    return None


def ends_in_feature(path: c.Path) -> bool:
    """Return whether the last step of `path` is a feature of a node."""
    return bool(path.steps) and path.steps[-1] not in LIST_ENDS and not path.query


class ExpressionCompiler:
    """Each method returns source code. `constants` maps an expression to its global's name."""

    def __init__(self, hierarchy: Hierarchy) -> None:
        self.hierarchy = hierarchy
        self.constants: dict[str, str] = {}

    def define_constant(self, expression: str) -> str:
        """Return the name of a global that holds `expression`, evaluated when the program loads."""
        return self.constants.setdefault(expression, f"CONSTANT_{len(self.constants)}")

    def compile_path_start(self, path: c.Path) -> str:
        if path.ups:
            return f"get_ancestor(context, {path.ups})"
        return {c.SELF: "node", c.ROOT: "get_root(context)"}.get(path.root, path.root)

    def compile_read(self, path: c.Path) -> str:
        """Compile the current value of `path`, which can be a variable. It has no side effect."""
        if path.query:
            query = self.define_constant(f"get_entry_query{path.query!r}")
            return f"evaluate_query({self.compile_read(replace(path, query=None))}, {query})"
        if key := get_local_key(path):
            return f"node.get({key})"
        if not path.steps:
            return self.compile_path_start(path)
        start, steps = self.compile_path_start(path), path.steps
        if start == "node" and len(steps) > 1:
            start, steps = f"node.get({steps[0]!r})", steps[1:]
        if len(steps) == 1:
            return f"follow_step({start}, {steps[0]!r})"
        return f"follow_path({start}, {steps!r})"

    def compile_target(self, path: c.Path, location_id: int) -> str:
        """Compile two arguments: the node that holds the last step of `path`, and that step."""
        if key := get_local_key(path):
            return f"node, {key}"
        arguments = f"{self.compile_path_start(path)}, {path.steps[:-1]!r}, {location_id}"
        return f"solver.ensure_path({arguments}), {path.steps[-1]!r}"

    def compile_value(self, value: c.Value, location_id: int) -> str:
        match value:
            case str():
                return repr(value)
            case c.Path() if value.query:
                return f"build_feature_structure({self.compile_read(value)})"
            case c.Path() if ends_in_feature(value):
                return f"solver.share_feature({self.compile_target(value, location_id)})"
            case c.Path() if value.steps:
                return f"(NONE if (end := {self.compile_read(value)}) in (None, ()) else end)"
            case c.Path():
                return self.compile_read(value)
            case c.Structure():
                items = (f"{k!r}: {self.compile_value(v, location_id)}" for k, v in value.features)
                return f"{{{', '.join(items)}}}"
            case tuple():
                return f"({''.join(f'{self._compile_member(m, location_id)}, ' for m in value)})"
            case _:
                return "NONE"

    def compile_test(self, test: c.Test) -> str:
        match test:
            case c.Is():
                return _guard_test(test.path, self._compile_type_test(test))
            case c.Given() if key := get_local_key(test.path):
                value = f"node[{key}]"
                return f"({key} in node and (type({value}) in VALUE_TYPES or has_value({value})))"
            case c.Given() if test.path.steps or test.path.query:  # these reads dereference
                value = f"(end := {self.compile_read(test.path)})"
                return _guard_test(test.path, f"{value} is not None and end is not NONE")
            case c.Given():
                return _guard_test(test.path, f"has_value({self.compile_read(test.path)})")
            case c.Same():
                operands = f"{self.compile_read(test.path)}, {self.compile_read(test.other)}"
                return _guard_test(test.path, _guard_test(test.other, f"is_same_value({operands})"))
            case c.Not():
                return f"(not {self.compile_test(test.test)})"
            case c.AllOf():
                return f"({' and '.join(self._compile_operands(test.tests)) or True})"
            case c.AnyOf():
                return f"({' or '.join(self._compile_operands(test.tests)) or False})"
            case _:
                assert_never(test)

    def _compile_operands(self, tests: tuple[c.Test, ...]) -> list[str]:
        """Tests have no side effects, so the cheapest go first. That also avoids some queries."""
        return [self.compile_test(test) for test in sorted(tests, key=_estimate_cost)]

    def _compile_type_test(self, test: c.Is) -> str:
        atoms = tuple(dict.fromkeys([*self.hierarchy.get_subtypes(atom) for atom in test.atoms]))
        key = get_local_key(test.path)
        value = f"node[{key}]" if key else self.compile_read(test.path)
        return f"{value} == {atoms[0]!r}" if len(atoms) == 1 else f"{value} in {atoms!r}"

    def _compile_member(self, value: c.Value, location_id: int) -> str:
        """A tuple is immutable, so a member that can be refined is wrapped in a variable."""
        if isinstance(value, str) and value in self.hierarchy.descendants:
            return f"Variable({{FORWARD: {value!r}}})"
        return self.compile_value(value, location_id)


def _estimate_cost(test: c.Test) -> int:
    """Return 0 for a test of local features, 1 if it follows a path, and 2 if it queries a word."""
    paths = iterate_test_paths(test)
    return max((2 if path.query else 0 if get_local_key(path) else 1 for path in paths), default=0)


def _guard_test(path: c.Path, test: str) -> str:
    """Most features are absent, and `in` is the fastest check for that."""
    if path.root == c.SELF and not path.ups and path.steps:
        return f"({path.steps[0]!r} in node and {test})"
    return f"({test})"
