"""Jinja's own filters in the sandbox: within the limits, strict, and escaping only once."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from functools import partial, wraps

from jinja2 import Environment, Undefined, pass_environment, pass_eval_context
from jinja2.filters import do_format, do_tojson, make_attrgetter
from jinja2.nodes import EvalContext
from markupsafe import Markup

from realizer.common.documents import Data
from realizer.templating import limits
from realizer.templating.fragments import CapturedOutput, InterpolatedText, MarkdownOutput
from realizer.templating.phrases import DeferredText, TemplateFunction
from realizer.templating.values import require_printable

_PRINTF_KEY = re.compile(r"%(?:%|\(([^()]*+)\))")
_CONSTANT_TIME_FILTERS = frozenset(("attr", "count", "d", "default", "first", "last", "length"))
# These convert their input with `str`.
_TEXT_FILTERS = frozenset(
    ("capitalize", "center", "e", "escape", "forceescape", "format", "indent", "lower", "replace")
    + ("safe", "string", "striptags", "title", "trim", "truncate", "upper", "urlencode", "urlize")
    + ("wordcount", "wordwrap")
)
# These return a plain string for escaped input, which would then be escaped again.
_UNSAFE_RESULT_FILTERS = frozenset(("title", "wordwrap"))


def guard_filter(name: str, function: TemplateFunction) -> TemplateFunction:
    """Return the filter `function`, registered as `name`, with the sandbox's checks around it."""
    if name in _CONSTANT_TIME_FILTERS:
        return function
    input_index = int(hasattr(function, "jinja_pass_arg"))
    estimate_size = limits.FILTER_ESTIMATORS.get(name)
    label = f"the input of '{name}'"

    @wraps(function)
    def call_filter(*arguments: Data, **keywords: Data) -> Data:
        value = arguments[input_index]
        if type(value) is str and len(value) < limits.CHARACTERS_PER_STEP and not estimate_size:
            return function(*arguments, **keywords)
        if function is abs and type(value) is int:
            limits.count_steps(1)
            return limits.count_result(function(*arguments, **keywords))
        options = arguments[input_index + 1 :]
        # An `InterpolatedText` keeps its escapes, in case `safe` follows.
        if name in _TEXT_FILTERS and type(value) is not InterpolatedText:
            value = require_printable(label, value)
        if name in _TEXT_FILTERS or name == "pprint":
            limits.count_steps(limits.measure_text(value) // limits.CHARACTERS_PER_STEP)
        else:
            if estimate_size and isinstance(value, Iterator):
                value = list(value)
            limits.count_steps(len(value) + 1 if isinstance(value, Sized) else 1)
        if estimate_size:
            limits.check_size(estimate_size(value, *options, **keywords))
        result = function(*arguments[:input_index], value, *options, **keywords)
        if (
            name in _UNSAFE_RESULT_FILTERS
            and isinstance(value, Markup)
            and not (options[2:] or keywords)
        ):
            result = type(value)(result)
        return (_count_members if isinstance(result, Iterator) else limits.count_result)(result)

    return call_filter


def _count_members(members: Iterator[Data]) -> Iterator[Data]:
    for member in members:
        limits.count_steps(1)
        yield limits.count_value(member)


def join_values(
    environment: Environment, values: Iterable[Data], separator: Data, label: str
) -> str:
    """Join `values`, and escape the plain ones if any is already escaped."""
    members = [v if type(v) is InterpolatedText else require_printable(label, v) for v in values]
    is_plain = {type(separator), *map(type, members)} == {str}
    size = sum(map(len, members)) if is_plain else limits.measure_text(members)
    limits.check_size(size + len(members) * len(str(separator)))
    if is_plain:
        return str(separator.join(members))
    if any(isinstance(member, MarkdownOutput) for member in (separator, *members)):
        return MarkdownOutput.escape(separator).join(members)
    if environment.autoescape and any(hasattr(part, "__html__") for part in (separator, *members)):
        return Markup.escape(separator).join(members)
    return str(separator).join(map(str, members))


@pass_environment
def join_members(
    environment: Environment, value: Data, d: Data = "", attribute: Data = None
) -> str:
    """The `join` filter. The parameter names are Jinja's."""
    members = value if attribute is None else map(make_attrgetter(environment, attribute), value)
    return join_values(environment, members, d, "a member of the input of 'join'")


def interpolate_values(format_string: Callable[..., str], /, *values: Data, **named: Data) -> str:
    """Call `format_string`, so that the escaped ones among its arguments are escaped only once."""
    for value in (arguments := (*values, *named.values())):
        require_printable("an argument of the format string", value)
    text = format_string(*values, **named)
    if type(text) is not str or not any(isinstance(v, Markup) for v in arguments):
        return text
    result = InterpolatedText(text)
    plain_named = {name: _unescape_value(value) for name, value in named.items()}
    result.plain_text = format_string(*map(_unescape_value, values), **plain_named)
    return result


def _unescape_value(value: Data) -> Data:
    return value.unescape() if isinstance(value, Markup) else value


def format_printf(value: Data, /, *values: Data, **named: Data) -> str:
    """The `format` filter."""
    return interpolate_values(partial(do_format, value), *values, **named)


def apply_percent_format(pattern: str, operand: Data) -> str:
    """Return `pattern % operand`, with the checks of `interpolate_values`."""
    if isinstance(operand, tuple):
        return interpolate_values(lambda *values: pattern % values, *operand)
    for key in filter(None, _PRINTF_KEY.findall(pattern)) if isinstance(operand, Mapping) else ():
        require_printable(repr(key), operand[key])
    return interpolate_values(lambda value: pattern % value, operand)


def escape_markdown(value: Data) -> Data:
    """The `escape` filter of a Markdown template."""
    return value if isinstance(value, DeferredText | Undefined) else MarkdownOutput.escape(value)


@pass_eval_context
def dump_json_text(context: EvalContext, value: Data, indent: int | None = None) -> str:
    """The `tojson` filter of a Markdown template. Jinja's marks its result as safe."""
    return str(do_tojson(context, value, indent))


def replace_markdown(s: Data, old: Data, new: Data, count: int | None = None) -> str:
    """The `replace` filter of a Markdown template. The parameter names are Jinja's."""
    count = -1 if count is None else count
    if isinstance(s, CapturedOutput) or isinstance(new, CapturedOutput):
        return MarkdownOutput.escape(s).replace(MarkdownOutput.escape(old), new, count)
    return str(s).replace(str(old), str(new), count)
