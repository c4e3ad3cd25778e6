"""The extension for any Jinja environment."""

from collections.abc import AsyncGenerator, Hashable, Iterator
from contextlib import aclosing
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.ext import Extension
from jinja2.parser import Parser

from realizer.templating.boundaries import OutputStream, capture_output, join_fragments
from realizer.templating.compiler import FragmentCodeGenerator
from realizer.templating.phrases import FILTERS, FUNCTIONS, TemplateFunction
from realizer.templating.state import RENDER_STATE, RenderState, get_render_state


class RealizerExtension(Extension):
    """Adds the grammar's functions and filters to `environment`.

    Set `environment.realizer` to a `Realizer` to replace the default grammar.
    """

    tags = {"vary"}

    def __init__(self, environment: jinja2.Environment) -> None:
        super().__init__(environment)
        environment.extend(realizer=None)
        for name, function in FUNCTIONS.items():
            environment.globals.setdefault(name, function)
        for name, function in FILTERS.items():
            environment.filters.setdefault(name, _disable_constant_folding(function))
        if not issubclass(generator := environment.code_generator_class, FragmentCodeGenerator):
            environment.concat = capture_output  # type: ignore[method-assign]
            environment.code_generator_class = _add_mixin(FragmentCodeGenerator, generator)
            environment.template_class = _add_mixin(_FragmentTemplate, environment.template_class)

    def parse(self, parser: Parser) -> list[nodes.Node]:
        """Return `{% vary %}...{% or %}...{% endvary %}` as an `if` on the chosen option index.

        Jinja calls it with `parser` at the start of the tag.
        """
        line = next(parser.stream).lineno
        bodies = [parser.parse_statements(("name:or", "name:endvary"))]
        while next(parser.stream).value == "or":
            bodies.append(parser.parse_statements(("name:or", "name:endvary")))
        variable = parser.free_identifier(line)
        choice = nodes.Const((parser.name, line, variable.name))
        call = self.call_method("_choose_option", [choice, nodes.Const(len(bodies))], lineno=line)
        first, *rest = (
            nodes.If(nodes.Compare(variable, [nodes.Operand("eq", nodes.Const(i))]), body, [], [])
            for i, body in enumerate(bodies)
        )
        first.elif_ = rest
        return [nodes.Assign(variable, call, lineno=line), first.set_lineno(line)]

    def _choose_option(self, choice: Hashable, count: int) -> int:
        return get_render_state(self.environment).option_chooser.choose_option_index(choice, count)


def _add_mixin(mixin: type, base: type) -> Any:
    """Return a subclass of both, to keep the changes that a framework made in `base`."""
    return mixin if issubclass(mixin, base) else type(mixin.__name__, (mixin, base), {})


def _disable_constant_folding(function: TemplateFunction) -> TemplateFunction:
    """Jinja would otherwise print a filter of constants at compile time, without its neighbours."""

    @jinja2.pass_context
    def call_filter(_: object, /, *arguments: object, **features: object) -> object:
        return function(*arguments, **features)

    call_filter.realizer_filter = True  # type: ignore[attr-defined]
    return call_filter


class _FragmentTemplate(jinja2.Template):
    """A template whose output is joined with the spelling rules."""

    def _create_state(self, variables: dict[str, object]) -> RenderState:
        return RenderState(self.environment.realizer, variables)  # type: ignore[attr-defined]

    def render(self, *arguments: Any, **keywords: Any) -> str:
        if self.environment.is_async:
            return super().render(*arguments, **keywords)
        with RENDER_STATE.set(self._create_state(variables := dict(*arguments, **keywords))):
            try:
                return join_fragments(self.root_render_func(self.new_context(variables)))
            except Exception:
                self.environment.handle_exception()

    async def render_async(self, *arguments: Any, **keywords: Any) -> str:
        return "".join([chunk async for chunk in self.generate_async(*arguments, **keywords)])

    async def generate_async(self, *arguments: Any, **keywords: Any) -> AsyncGenerator[str, object]:
        state, output = self._create_state(dict(*arguments, **keywords)), OutputStream()
        async with aclosing(super().generate_async(*arguments, **keywords)) as fragments:
            while True:
                with RENDER_STATE.set(state):
                    if (fragment := await anext(fragments, None)) is None:
                        break
                if chunk := output.add_fragment(fragment):
                    yield chunk
        yield output.flush_buffer()

    def generate(self, *arguments: Any, **keywords: Any) -> Iterator[str]:
        state, output = self._create_state(dict(*arguments, **keywords)), OutputStream()
        chunks = filter(None, map(output.add_fragment, super().generate(*arguments, **keywords)))
        while True:
            # The caller can render other templates between two chunks.
            with RENDER_STATE.set(state):
                if (chunk := next(chunks, None)) is None:
                    break
            yield chunk
        yield output.flush_buffer()
