"""Compiling rules to Python source: one function for each category.

A failure raises an exception. The solver then undoes the constituent's changes and calls its
function again with the next branch, so an open choice costs almost nothing until it is needed.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import assert_never

from realizer.unification import constraints as c
from realizer.unification.expressions import ExpressionCompiler, ends_in_feature, get_local_key
from realizer.unification.hierarchy import Hierarchy
from realizer.unification.read_tracking import ReadCompiler, TrackedFeature

type Lines = Iterator[str]
type Stage = Sequence[tuple[str, c.Test]]


def generate_source(
    rules: Mapping[str, c.Body],
    selectors: Mapping[str, Sequence[Stage]],
    hierarchy: Hierarchy,
    traced: bool = False,
    tracked_features: Mapping[str, TrackedFeature] = frozendict(),
) -> str:
    """Return a module that defines `RULES` and `SELECTORS`, for `Program` to run.

    `rules` are by category and `selectors` by word class. A selector returns, for each of its
    stages, the name of the first test that a node passes. Code that is `traced` needs a `Tracer`,
    and also tries the branches that an index would skip. Rules and selectors remove the mark of
    each of `tracked_features` that they read.
    """
    compiler = _RuleCompiler(hierarchy, traced, tracked_features)
    lines = ["RULES = {}", "SELECTORS = {}"]
    first_category_by_body: dict[int, str] = {}  # categories that inherit a rule share its function
    for name, body in rules.items():
        if (first_category := first_category_by_body.setdefault(id(body), name)) == name:
            lines += compiler.compile_function("apply_rule(solver, node, context)", body)
            lines.append(f"RULES[{name!r}] = apply_rule")
        else:
            lines.append(f"RULES[{name!r}] = RULES[{first_category!r}]")
    compiler.reads.has_solver = False
    for name, stages in selectors.items():
        lines += [*compiler.compile_selector(stages), f"SELECTORS[{name!r}] = select_forms"]
    lines += [f"{name} = {expression}" for expression, name in compiler.constants.items()]
    lines.append(f"READS = LazyFunctions({tuple(compiler.reads.sources)!r}, globals())")
    return "\n".join(lines)


def _format_block(header: str, lines: Iterable[str]) -> Lines:
    yield header
    yield from [f" {line}" for line in lines] or [" pass"]


def _format_case(index: int, condition: str, lines: Iterable[str]) -> Lines:
    return _format_block(f"{'elif' if index else 'if'} {condition}:", lines)


class _RuleCompiler(ExpressionCompiler):
    def __init__(
        self, hierarchy: Hierarchy, traced: bool, tracked_features: Mapping[str, TrackedFeature]
    ) -> None:
        super().__init__(hierarchy)
        self.reads = ReadCompiler(self, tracked_features)
        self.traced = traced

    def compile_function(self, signature: str, body: c.Body) -> Lines:
        tracing = ["solver.record_context(context)"] if self.traced else []
        lines = ["trail = solver.trail", *tracing, *self._compile_body(body)]
        return _format_block(f"def {signature}:", lines)

    def compile_selector(self, stages: Sequence[Stage]) -> Lines:
        lines = ["names = ()"]
        for stage in stages:
            for index, (name, test) in enumerate(stage):
                lines += self._compile_case(index, test, [f"names += {(name,)!r}"])
        return _format_block("def select_forms(node, context):", [*lines, "return names"])

    def _compile_body(self, body: c.Body) -> list[str]:
        lines: list[str] = []
        for constraint in body:
            lines += self._compile_constraint(constraint)
            lines += self.reads.compile_constraint_reads(constraint)
        return lines

    def _compile_case(self, index: int, test: c.Test, lines: list[str]) -> Lines:
        condition = [self.compile_test(test), *self.reads.compile_test_reads(test, False)]
        lines = [*self.reads.compile_test_reads(test, True), *lines]
        return _format_case(index, " or ".join(condition), lines)

    def _compile_constraint(self, constraint: c.Constraint) -> Iterable[str]:
        match constraint:
            case c.Unify(path, value, location_id):
                return self._compile_unification(path, value, location_id)
            case c.Default():
                return self._compile_default(constraint)
            case c.Append(path, value, location_id):
                target = self.compile_target(path, location_id)
                member = self.compile_value(value, location_id)
                return [f"solver.append_member({target}, {member}, {location_id})"]
            case c.Require(test, location_id):
                return [f"if not {self.compile_test(test)}: raise Failure({location_id})"]
            case c.Eventually(path, location_id):
                arguments = f"{self.compile_value(path, location_id)}, {location_id}"
                return [f"solver.require_final_value({arguments})"]
            case c.Cases():
                return self._compile_cases(constraint)
            case c.Choice(random=True):
                return self._compile_random_choice(constraint)
            case c.Choice():
                return self._compile_choice(constraint)
            case c.Arrange(pattern):
                order = self.define_constant(f"Order.from_patterns({pattern!r})")
                return [f"solver.merge_order(node, {order}, {pattern.location_id})"]
            case c.Each():
                return self._compile_each(constraint)
            case c.Wait():
                return self._compile_wait(constraint)
            case c.Refuse(message, path, location_id):
                parts = (repr(p) if isinstance(p, str) else self.compile_read(p) for p in message)
                arguments = f"[{', '.join(parts)}], {self.compile_path_start(path)}, {path.steps}"
                return [f"raise RuleRejection({location_id}, {arguments})"]
            case c.Omit(path) if key := get_local_key(path):
                return [f"if {key} in node: solver.omit_feature(node, {key})"]
            case c.Omit(path, location_id) if ends_in_feature(path):
                return [f"solver.omit_feature({self.compile_target(path, location_id)})"]
            case c.Omit(path):
                return [f"solver.omit_feature({{'': {self.compile_read(path)}}}, '')"]
            case c.Constituents(added, excluded):
                return [
                    f"solver.extend_annotation(node, {key}, {names!r})"
                    for key, names in (("ADDED", added), ("EXCLUDED", excluded))
                    if names
                ]
            case _:
                assert_never(constraint)

    def _compile_unification(self, path: c.Path, value: c.Value, location_id: int) -> list[str]:
        expression = self.compile_value(value, location_id)
        if key := get_local_key(path):
            return [
                f"value = {expression}",
                f"if {key} in node: solver.unify_feature(node, {key}, value, {location_id})",
                f"else: node[{key}] = value; trail.append((node, {key}, None, {location_id}))",
            ]
        if ends_in_feature(path):
            target = self.compile_target(path, location_id)
            return [f"solver.unify_feature({target}, {expression}, {location_id})"]
        left = self.compile_value(path, location_id)
        return [f"solver.unify_values({left}, {expression}, {location_id})"]

    def _compile_default(self, default: c.Default) -> Lines:
        value = self.compile_read(default.path)
        test = f"{value} is None" if default.path.steps else f"dereference({value}) is None"
        if key := get_local_key(default.path):
            is_unbound = f"type(node[{key}]) is Variable and dereference({value}) is None"
            test = f"({key} not in node or {is_unbound})"
        if isinstance(default.value, c.Path):
            test += f" and {self.compile_test(c.Given(default.value))}"
        lines = self._compile_unification(default.path, default.value, default.location_id)
        if not isinstance(default.value, c.Path):
            lines += self.reads.compile_copy_reads(default.value)
        return _format_block(f"if {test}:", lines)

    def _compile_branch(self, branch: c.Branch) -> list[str]:
        tracing = [f"solver.record_branch({branch.location_id})"] if self.traced else []
        return tracing + self._compile_body(branch.body)

    def _compile_cases(self, cases: c.Cases) -> Lines:
        for index, branch in enumerate(cases.branches):
            test = branch.test or c.AllOf(())
            yield from self._compile_case(index, test, self._compile_branch(branch))

    def _compile_choice(self, choice: c.Choice) -> Lines:
        yield f"choice = solver.get_choice_point({len(choice.branches)})"
        for index, branch in enumerate(choice.branches):
            test = " and ".join([f"choice.branch <= {index}", *self._compile_index(branch.body)])
            reads = self.reads.compile_rejection_reads(choice.branches[:index])
            lines = [f"choice.branch = {index}", *reads, *self._compile_branch(branch)]
            yield from _format_case(index, test, lines)
        yield f"else: raise solver.close_choice(choice, {choice.location_id})"

    def _compile_index(self, body: c.Body) -> Lines:
        """Yield tests that exclude a branch without running it, from its first constraints."""
        has_side_effect = self.traced
        for constraint in body:
            match constraint:
                case c.Require(test) if not has_side_effect:
                    yield self.compile_test(test)
                case c.Unify(path, str(atom)) if not self.traced:
                    has_side_effect = True
                    check = f"solver.can_unify({self.compile_read(path)}, {atom!r})"
                    key = get_local_key(path)
                    yield f"({key} not in node or {check})" if key else check
                case _:
                    return

    def _compile_random_choice(self, choice: c.Choice) -> Lines:
        yield f"branch = solver.choose_random_branch({len(choice.branches)})"
        for index, branch in enumerate(choice.branches):
            reads = self.reads.compile_rejection_reads(
                other for other in choice.branches if other is not branch
            )
            lines = [*reads, *self._compile_branch(branch)]
            yield from _format_case(index, f"branch == {index}", lines)

    def _compile_each(self, each: c.Each) -> Lines:
        # The body is a function, so that a wait in it captures its own member.
        yield from self.compile_function(f"visit_member({', '.join(c.LIST_ROOTS)})", each.body)
        yield f"members = get_members({self.compile_read(each.path)})"
        yield "for value in zip(members, (NONE, *members), (*members[1:], NONE)):"
        yield " visit_member(*value)"

    def _compile_wait(self, wait: c.Wait) -> Lines:
        yield from self.compile_function("resume_rule(solver, node, context)", wait.body)
        is_ready = wait.path and f"lambda node, context: {self.compile_test(c.Given(wait.path))}"
        yield f"solver.extend_annotation(node, WAITS, (Suspension({is_ready}, resume_rule),))"
