"""The functions that compiled templates call. `Macro` and `Markup` replace Jinja's own there."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from numbers import Number

from jinja2 import Environment, runtime
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import missing
from markupsafe import escape

from realizer.common.documents import Data
from realizer.common.markdown import escape_inline
from realizer.common.values import NEVER_MISSING_TYPES, normalize_scalar
from realizer.templating.boundaries import capture_output
from realizer.templating.fragments import (
    CallSite,
    CannedText,
    CapturedOutput,
    HtmlOutput,
    MarkdownInteger,
    MarkdownValue,
    PhraseText,
    mark_safe,
)
from realizer.templating.limits import (
    BUDGET,
    CHARACTERS_PER_STEP,
    count_output_characters,
    count_steps,
    count_value,
    measure_text,
)
from realizer.templating.phrases import (
    FUNCTIONS,
    DeferredPlan,
    DeferredText,
    TemplateFunction,
    render_phrase,
)
from realizer.templating.state import RENDER_STATE, get_render_state
from realizer.templating.values import (
    get_field,
    require_present,
    require_printable,
)

Markup = mark_safe
_PLACEHOLDER = re.compile("\0([0-9]+)\0")

__all__ = [
    "FUNCTIONS",
    "NEVER_MISSING_TYPES",
    "CannedText",
    "Macro",
    "Markup",
    "apply_finalize",
    "bind_context",
    "count_steps",
    "count_value",
    "defer_value",
    "fill_message",
    "get_callee",
    "get_field",
    "normalize_scalar",
    "record_output",
    "render_literal",
    "render_strict_value",
    "render_value",
    "require_present",
    "require_printable",
]


def bind_context(context: runtime.Context, function: TemplateFunction) -> TemplateFunction:
    """Return a function that calls `function` as Jinja would, through the sandbox if any."""
    if isinstance(context.environment, SandboxedEnvironment):
        return partial(context.environment.call, context, function)
    return partial(context.call, function)


def get_callee(environment: Environment, name: str, value: Data) -> Data:
    """Return what `name(...)` calls: the global function, if the variable's `value` is data."""
    return value if callable(value) else environment.globals[name]


def defer_value(values: list[Data], value: Data) -> Data:
    """Append a message's variable to `values` and return its placeholder. Numbers stay for `%d`."""
    if isinstance(normalize_scalar(value), Number):
        return value
    values.append(value)
    return f"\0{len(values) - 1}\0"


def fill_message(
    environment: Environment, is_html: bool, is_recorded: bool, values: list[Data], message: Data
) -> Data:
    """Return the translated `message` as canned text, with `values` at their placeholders."""
    if not isinstance(message, str):
        return message
    fragments = [
        render_strict_value(environment, is_html, "a message's variable", values[int(part)])
        if index % 2
        else CannedText(part)
        for index, part in enumerate(
            _PLACEHOLDER.split(str(escape(message) if is_html else message))
        )
    ]
    output = capture_output(map(record_output, fragments) if is_recorded else fragments)
    return mark_safe(output) if is_html else output


def apply_finalize(
    environment: Environment,
    is_html: bool,
    finalize: Callable[[Data], Data],
    is_literal: bool,
    value: Data,
) -> Data:
    """Call `finalize` with the text of `value`, and keep its fragments if the text is unchanged."""
    if isinstance(value, DeferredText) or is_literal:
        text = (
            render_literal(is_html, value)
            if is_literal
            else render_value(environment, is_html, value)
        )
        value = (HtmlOutput if is_html else CapturedOutput).from_fragments(text, [text])
    result = finalize(value)
    if not (isinstance(value, CapturedOutput) and isinstance(result, str) and result):
        return result
    if result == value:
        return value
    if list(map(type, value.fragments)) == [PhraseText] and not (is_html and "<" in result):
        return DeferredPlan(text=HtmlOutput(result).unescape() if is_html else str(result))
    return result


def record_output(fragment: str) -> str:
    """Return `fragment`, and record it for the mention tracker unless its parts are recorded."""
    if fragment and not (isinstance(fragment, CapturedOutput) and fragment.fragments):
        get_render_state().pending_output.append(fragment)
    return fragment


def render_value(environment: Environment, is_html: bool, value: Data) -> str:
    """Return the output fragment for `value`, in a template that does not call the grammar."""
    if isinstance(value, DeferredText):
        return render_phrase(value, get_render_state(environment), "html" if is_html else None)
    if isinstance(value, HtmlOutput if is_html else CapturedOutput):
        return value
    # The exact type `str` marks the fragment as data.
    return str.__str__(escape(value) if is_html else str(value))


def render_strict_value(
    environment: Environment,
    is_html: bool,
    label: str,
    value: Data,
    call_site: CallSite | None = None,
) -> str:
    """Return the output fragment for `value`, which must pass `require_printable(label, value)`."""
    if type(value) is CapturedOutput and not is_html:
        return value
    if isinstance(value, DeferredText):
        state = RENDER_STATE.get() or get_render_state(environment)
        text: str = render_phrase(value, state, "html" if is_html else None, call_site)
    else:
        if type(value) is not str and type(value) is not int:
            if isinstance(value, HtmlOutput if is_html else CapturedOutput):
                return value
            value = require_printable(label, value)
            if BUDGET.get():
                measure_text(value)
        if getattr(environment, "escapes_markdown", False) and not (
            is_html or hasattr(value, "__html__")
        ):
            kind = MarkdownInteger if type(value) is int else MarkdownValue
            text = kind(escape_inline(str(value)))
        else:
            text = str.__str__(escape(value) if is_html else str(value))
    if len(text) > CHARACTERS_PER_STEP:  # The step limit bounds the shorter fragments.
        count_output_characters(len(text))
    return text


def render_literal(is_html: bool, value: str) -> str:
    """Return the string literal `value` as canned text."""
    return CannedText(escape(value) if is_html else value) if value else ""


class Macro(runtime.Macro):
    """A macro whose escaped output keeps its fragments."""

    @cached_property
    def max_positional_count(self) -> int:
        """The number of parameters, or -1 if every call needs Jinja's argument binding."""
        is_variadic = self.caller or self.catch_kwargs or self.catch_varargs
        return -1 if is_variadic else len(self.arguments)

    def call_positional(self, arguments: Sequence[Data], autoescape: bool) -> str:
        """Return the output for the leading `arguments`, in a synchronous environment."""
        output = self._func(*arguments, *(missing,) * (self._argument_count - len(arguments)))
        return mark_safe(output) if autoescape else output

    def _invoke(self, arguments: list[Data], autoescape: bool) -> str:
        if self._environment.is_async:
            return super()._invoke(arguments, autoescape)
        return self.call_positional(arguments, autoescape)
