"""A Jinja code generator whose templates yield typed fragments, check values and count steps."""

from collections.abc import Iterable, Mapping, Sequence
from keyword import iskeyword
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame

from realizer.templating import runtime
from realizer.templating.limits import PHRASE_STEPS
from realizer.templating.phrases import FUNCTIONS

_GETTEXT_NAMES = frozenset(("_", "gettext", "ngettext", "pgettext", "npgettext"))
_ORDERING_OPERATORS = frozenset(("lt", "lteq", "gt", "gteq"))
_NUMERIC_FILTERS = frozenset(("abs", "filesizeformat", "round"))
_CONVERSION_FILTERS = frozenset(("float", "int"))  # These return 0 for None, or a given default.
_REPEATABLE_NODES = (nodes.For, nodes.Macro, nodes.CallBlock, nodes.Block)


class FragmentCodeGenerator(CodeGenerator):
    """Overrides the same hooks as Jinja's own `NativeCodeGenerator`."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self._prefixes: dict[int, tuple[nodes.Node, str]] = {}
        self._canned_names: dict[str, str] = {}  # the module constant for each literal

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        calls = list(filter(self._calls_grammar, node.find_all((nodes.Call, nodes.Filter))))
        self._is_strict = getattr(self.environment, "always_strict", False) or bool(calls)
        self._output_hook = (
            "record_output" if {"mention", "describe"} & set(map(_get_callee_name, calls)) else ""
        )
        self._is_limited = getattr(self.environment, "is_limited", False)
        self._callees = {id(call.node): call.node for call in node.find_all(nodes.Call)}
        self._step_counts: dict[int, int] = {}  # by the id of a list of statements
        self._loop_variables: dict[int, list[str]] = {}  # by the same ids
        if self._is_strict:
            self._complete_conditions(node)
            self._wrap_names(node)
            self._wrap_messages(node)
            self._wrap_operands(node)
        if self._is_limited:
            self._count_steps(node)
        super().visit_Template(node, frame)
        self.writeline(f"from {runtime.__name__} import {', '.join(runtime.__all__)}")
        for literal, name in self._canned_names.items():
            self.writeline(f"{name} = CannedText({literal})")

    def visit(self, node: nodes.Node, *arguments: Any, **keywords: Any) -> None:
        if prefix := self._prefixes.get(id(node), (node, ""))[1]:
            self.write(prefix)
        super().visit(node, *arguments, **keywords)
        if prefix:
            self.write(")" * (prefix.count("(") - prefix.count(")")))

    def _wrap_node(self, node: nodes.Node, prefix: str) -> None:
        """Make `node` the last argument of the call that `prefix` opens."""
        # The entry keeps `node` alive, so that no other node gets its id.
        self._prefixes[id(node)] = node, prefix + self._prefixes.get(id(node), (node, ""))[1]

    def _wrap_names(self, template: nodes.Template) -> None:
        # The sandbox normalizes its record in advance, which leaves the variables of loops.
        # `blockvisit` normalizes those at the start of a loop's body, which is after its test.
        tested_names: set[int] = set()
        for loop in template.find_all(nodes.For) if self._is_limited else ():
            self._loop_variables[id(loop.body)] = [name.name for name in _list_names(loop.target)]
            tested_names.update(map(id, _list_names(loop.test) if loop.test else ()))
        for name in template.find_all(nodes.Name):
            if id(name) in self._callees:
                if name.name in self.environment.globals:
                    self._wrap_node(name, f"get_callee(environment, {name.name!r}, ")
            elif name.ctx == "load" and (id(name) in tested_names or not self._is_limited):
                self._wrap_node(name, "normalize_scalar(")

    def _wrap_operands(self, template: nodes.Template) -> None:
        """Check the operands of arithmetic and of format strings, so that errors can name them."""
        for node in template.find_all(nodes.Expr):
            for check, operands in _find_checked_operands(node).items():
                for operand in operands:
                    if operand and not isinstance(operand, nodes.Literal):
                        self._wrap_node(operand, f"{check}({_format_label(operand)!r}, ")

    def _wrap_messages(self, template: nodes.Template) -> None:
        """Keep the variables of `{% trans %}` and `gettext` apart from the translated text."""
        for output in template.find_all(nodes.Output):
            for message in output.nodes:
                if variables := _find_message_variables(message):
                    values = self.temporary_identifier()
                    arguments = f"context.eval_ctx.autoescape, {bool(self._output_hook)}"
                    self._wrap_node(
                        message, f"fill_message(environment, {arguments}, {values} := [], "
                    )
                    for variable in variables:
                        self._wrap_node(variable, f"defer_value({values}, ")

    def _count_steps(self, template: nodes.Template) -> None:
        """Count steps for each body that can repeat, and each operation that scans a sequence."""
        for node in (template, *template.find_all(_REPEATABLE_NODES)):
            body = node.body  # type: ignore[attr-defined]
            self._step_counts[id(body)] = 1 + sum(map(self._get_step_count, body))
            if isinstance(node, nodes.For) and node.test:
                self._wrap_node(
                    node.test, f"(count_steps({self._get_step_count(node.test) + 1}) and "
                )
        for operand in template.find_all(nodes.Operand):
            self._wrap_node(operand.expr, "count_value(")
        for item in template.find_all(nodes.Getitem):
            if isinstance(item.arg, nodes.Slice):
                self._wrap_node(item, "count_value(")

    def _get_step_count(self, node: nodes.Node) -> int:
        children = node.iter_child_nodes(
            exclude=("body",) if isinstance(node, _REPEATABLE_NODES) else ()
        )
        step_count = sum(map(self._get_step_count, children))
        if isinstance(node, nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends):
            return step_count + PHRASE_STEPS
        if isinstance(node, nodes.Call | nodes.Filter):
            return step_count + (PHRASE_STEPS if self._calls_grammar(node) else 4)
        return step_count + isinstance(node, nodes.Expr)

    def blockvisit(self, statements: Iterable[nodes.Node], frame: Frame) -> None:
        if step_count := self._step_counts.get(id(statements)):
            self.writeline(f"count_steps({step_count})", next(iter(statements), None))
        for variable in map(frame.symbols.ref, self._loop_variables.get(id(statements), ())):
            self.writeline(f"{variable} = normalize_scalar({variable})")
        super().blockvisit(statements, frame)

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        if not self._is_strict or id(node) in self._callees:
            super().visit_Getattr(node, frame)
            return
        if self._is_limited and isinstance(node.node, nodes.Name):
            # The commonest case of `get_field` is inlined. `missing` is not a plain value.
            owner = frame.symbols.ref(node.node.name)
            self.write(
                f"(field if type({owner}) is dict and type(field := {owner}.get({node.attr!r},"
                " missing)) in NEVER_MISSING_TYPES else ("
            )
        else:
            self.write(self.choose_async("(await auto_await(", "(("))
        self.write("get_field(environment, ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r})))")

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        if not self._is_limited:
            super().visit_Concat(node, frame)
            return
        self.write("environment.concatenate_operands(")
        self._write_arguments(node.nodes, frame)

    def _write_arguments(self, arguments: Iterable[nodes.Node], frame: Frame) -> None:
        for argument in arguments:
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")

    def _calls_grammar(self, node: nodes.Node) -> bool:
        if isinstance(node, nodes.Filter):
            return hasattr(self.environment.filters.get(node.name), "realizer_filter")
        name = _get_callee_name(node)
        return name in FUNCTIONS and self.environment.globals.get(name) is FUNCTIONS[name]

    def _complete_conditions(self, template: nodes.Template) -> None:
        """Give `x if y` an explicit `else`: None in a plan, and an empty string in the text."""
        for node in template.find_all((nodes.Output, nodes.Concat, nodes.Call, nodes.Filter)):
            is_printed = isinstance(node, nodes.Output | nodes.Concat)
            if is_printed or self._calls_grammar(node):
                for child in node.iter_child_nodes(exclude=("node",)):
                    child = child.value if isinstance(child, nodes.Keyword) else child
                    while isinstance(child, nodes.CondExpr):
                        child.expr2 = child.expr2 or nodes.Const("" if is_printed else None)
                        child = child.expr2

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Call the grammar's functions directly, unless a variable shadows the name."""
        is_simple = not (
            node.dyn_args or node.dyn_kwargs or any(iskeyword(k.key) for k in node.kwargs)
        )
        if (
            forward_caller
            or self.environment.is_async
            or not (is_simple and self._calls_grammar(node))
        ):
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        name = _get_callee_name(node)
        variable = frame.symbols.ref(name)
        self.write(f"({variable} if {variable} is FUNCTIONS[{name!r}] else bind_context(context, ")
        self.visit(node.node, frame)
        self.write("))(")
        self._write_arguments((*node.args, *node.kwargs), frame)

    def visit_Compare(self, node: nodes.Compare, frame: Frame) -> None:
        """In the sandbox, compare floats as decimals, so that a file's 0.1 equals the literal."""
        if hasattr(self.environment, "convert_float") and any(
            isinstance(constant.value, float) for constant in node.find_all(nodes.Const)
        ):
            for operand in (node, *node.ops):
                convert = nodes.EnvironmentAttribute("convert_float")
                operand.expr = nodes.Call(convert, [operand.expr], [], None, None)  # type: ignore[attr-defined]
            node.set_environment(self.environment)
        super().visit_Compare(node, frame)

    def _output_const_repr(self, group: Iterable[Any]) -> str:
        literal = super()._output_const_repr(group)
        name = self._canned_names.setdefault(literal, f"canned_{len(self._canned_names)}")
        return f"{self._output_hook}({name})"

    def _output_child_to_const(self, node: nodes.Expr, frame: Frame, finalize: Any) -> str:
        if self._is_strict and not isinstance(node.as_const(frame.eval_ctx), str | int):
            raise nodes.Impossible  # `render_strict_value` checks it at run time.
        return super()._output_child_to_const(node, frame, finalize)

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        context = frame.eval_ctx
        is_html = "context.eval_ctx.autoescape" if context.volatile else bool(context.autoescape)
        self.write(f"{self._output_hook}(")
        if self._is_literal(node) and finalize.src is None:
            self.write(f"render_literal({is_html}, ")
        elif self._is_strict:
            self.write(f"render_strict_value(environment, {is_html}, {_format_label(node)!r}, ")
        else:
            self.write(f"render_value(environment, {is_html}, ")
        if finalize.src:
            function = f"lambda value: {finalize.src}value)"
            self.write(
                f"apply_finalize(environment, {is_html}, {function}, {self._is_literal(node)}, "
            )

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        if finalize.src:
            self.write(")")
        if self._is_strict and not (self._is_literal(node) and finalize.src is None):
            self.write(f", {(self.filename or '<template>', node.lineno)!r}")
        self.write("))")

    def _is_literal(self, node: nodes.Node | None) -> bool:
        """Return whether `node` only chooses between string literals."""
        if isinstance(node, nodes.CondExpr):
            return self._is_literal(node.expr1) and self._is_literal(node.expr2)
        if isinstance(node, nodes.Call) and self._calls_grammar(node):
            return (
                _get_callee_name(node) == "vary"
                and bool(node.args)
                and all(map(self._is_literal, node.args))
            )
        return isinstance(node, nodes.Const) and isinstance(node.value, str)


def _list_names(node: nodes.Node) -> list[nodes.Name]:
    return [node] if isinstance(node, nodes.Name) else list(node.find_all(nodes.Name))


def _get_callee_name(node: nodes.Node) -> str:
    is_named = isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name)
    return str(node.node.name) if is_named else ""  # type: ignore[attr-defined]


def _find_message_variables(node: nodes.Node) -> list[nodes.Expr]:
    """Return the expressions that a new-style or an old-style `gettext` call interpolates."""
    if isinstance(node, nodes.Call) and _get_callee_name(node) in _GETTEXT_NAMES:
        return [keyword.value for keyword in node.kwargs]
    if isinstance(node, nodes.Mod) and isinstance(node.right, nodes.Dict):
        call = node.left.expr if isinstance(node.left, nodes.MarkSafeIfAutoescape) else node.left
        if _get_callee_name(call) in _GETTEXT_NAMES:
            return [pair.value for pair in node.right.items]
    return []


def _find_checked_operands(node: nodes.Expr) -> Mapping[str, Sequence[nodes.Expr | None]]:
    """Return the operands of `node` that need a check, keyed by the name of the check function."""
    match node:
        case nodes.Mod(left=nodes.Const(value=str()), right=right):
            return {"require_printable": right.items if isinstance(right, nodes.Tuple) else [right]}
        case nodes.Filter(name="format"):
            return {"require_printable": [*node.args, *(keyword.value for keyword in node.kwargs)]}
        case nodes.BinExpr() if not isinstance(node, nodes.And | nodes.Or):
            return {"require_present": [node.left, node.right]}
        case nodes.Compare() if all(operand.op in _ORDERING_OPERATORS for operand in node.ops):
            return {"require_present": [node.expr, *(operand.expr for operand in node.ops)]}
        case nodes.Neg() | nodes.Pos():
            return {"require_present": [node.node]}
        case nodes.Filter() if node.name in _NUMERIC_FILTERS or (
            node.name in _CONVERSION_FILTERS and not (node.args or node.kwargs)
        ):
            return {"require_present": [node.node]}
    return {}


def _format_label(node: nodes.Node) -> str:
    """Return the name of the expression `node` for error messages."""
    path = ""
    while isinstance(node, nodes.Getattr | nodes.Getitem):
        key = (
            f".{node.attr}"
            if isinstance(node, nodes.Getattr)
            else f"[{getattr(node.arg, 'value', '...')}]"
        )
        path, node = key + path, node.node
    return repr(node.name + path) if isinstance(node, nodes.Name) else "this expression"
