"""The environment that `Template` and `realizer render` use."""

import marshal
import re
from collections.abc import Callable, Iterator, MutableMapping, Sized
from dataclasses import dataclass
from decimal import Decimal
from functools import partial

import jinja2
from jinja2 import BaseLoader, StrictUndefined, Template, runtime
from jinja2.sandbox import SandboxedEnvironment, SandboxedFormatter
from jinja2.utils import missing

from realizer.api import Realizer
from realizer.common.cache_files import describe_modules, load_cached_value
from realizer.common.documents import Data
from realizer.common.values import NEVER_MISSING_TYPES, PLAIN_TYPES, normalize_scalar
from realizer.formats.tables.table import Row
from realizer.templating import filters, limits
from realizer.templating.boundaries import capture_output, join_fragments
from realizer.templating.extension import RealizerExtension
from realizer.templating.runtime import Macro
from realizer.templating.state import RENDER_STATE, RenderState
from realizer.templating.values import (
    get_fields,
    normalize_data,
    require_printable,
)

_RECORD_VARIABLE = "record"
_ROW_VARIABLE = "record row"  # no template can name this variable
_SCOPE_KEYWORDS = frozenset(("_loop_vars", "_block_vars"))  # Jinja adds these to calls

_TAG = r"\{%(?!\s*(?:raw|include)\b)(?:[^%]|%(?!\}))*+(?<!-)%\}"
_COMMENT = r"\{#(?:[^#]|#(?!\}))*+(?<!-)#\}"
_LONE_TAG = re.compile(
    rf"\{{%[-+]?\s*raw\b.*?(?:endraw|\Z)|^[ \t]*(?P<tag>{_TAG}|{_COMMENT})[ \t]*\r?\n",
    re.MULTILINE | re.DOTALL,
)


class _RowContext(runtime.Context):
    def resolve_or_missing(self, key: str) -> Data:
        if key in self.vars:
            return self.vars[key]
        if _ROW_VARIABLE not in (parent := self.parent):
            return parent[key] if key in parent else missing  # noqa: SIM401 - `get` is slower
        value, cells = parent.get(key, missing), parent[_ROW_VARIABLE].cells
        # A column in another letter case takes precedence over a global and over `record`.
        if value is missing or value is cells or value is self.environment.globals.get(key):
            return cells.get(key, value)
        return value


@dataclass(slots=True)
class _RowReference:
    """Holds a table's row, and adds nothing to the seed of `vary`."""

    cells: Row


class Sandbox(SandboxedEnvironment):
    """A strict environment with limits, for the templates of `loader` and for `realizer`."""

    context_class = _RowContext
    intercepted_binops = frozenset(("*", "**", "+", "-", "/", "//", "%"))
    always_strict = True
    is_limited = True
    # If it is set, compiled code is cached on disk. It has the options that the code depends on.
    cache_key: str | None = None

    def __init__(self, realizer: Realizer, loader: BaseLoader) -> None:
        super().__init__(
            extensions=[RealizerExtension, "jinja2.ext.loopcontrols"],
            undefined=StrictUndefined,
            autoescape=realizer.markup == "html",
            loader=loader,
            auto_reload=False,
        )
        self.realizer = realizer
        self.escapes_markdown = realizer.markup == "markdown"
        self.policies["json.dumps_kwargs"] = {
            "default": lambda value: float(value) if isinstance(value, Decimal) else str(value)
        }
        del self.globals["lipsum"], self.filters["random"]  # they would ignore the seed
        self.filters |= {"join": filters.join_members, "format": filters.format_printf}
        if self.escapes_markdown:
            self.concat = partial(capture_output, is_markdown=True)  # type: ignore[method-assign]
            self.filters["tojson"] = filters.dump_json_text
            self.filters["replace"] = filters.replace_markdown
            self.filters |= dict.fromkeys(("e", "escape", "forceescape"), filters.escape_markdown)
        for name, function in self.filters.items():
            if not hasattr(function, "realizer_filter"):
                self.filters[name] = filters.guard_filter(name, function)

    def compile(self, source: Data, *arguments: Data, **keywords: Data) -> Data:
        compile_source = partial(super().compile, source, *arguments, **keywords)
        if self.cache_key is None:
            return compile_source()
        versions = (jinja2.__version__, describe_modules("templating"))
        key = (*versions, self.cache_key, source, repr((arguments, keywords)))
        return marshal.loads(
            load_cached_value(".template", key, lambda: marshal.dumps(compile_source()))
        )

    def _expand_record(self, variables: dict[str, Data]) -> None:
        """Add the fields of the variable `record` to `variables`, with NaN as None."""
        record = variables[_RECORD_VARIABLE]
        if type(record) is dict and PLAIN_TYPES.issuperset(map(type, record.values())):
            variables.update(record)
            return
        fields = get_fields(record)
        normalized = normalize_data(fields if isinstance(fields, dict) else dict(fields), {})
        is_replaced = isinstance(record, dict) or (fields and hasattr(record, "ndim"))
        variables[_RECORD_VARIABLE] = normalized if is_replaced else normalize_data(record, {})
        variables.update(normalized)
        if type(normalized) is Row:
            variables[_ROW_VARIABLE] = _RowReference(normalized)

    def render_record(self, template: Template, record: Data) -> str:
        """Return the output of `template` for `record`, with fewer copies than Jinja's `render`."""
        variables = {_RECORD_VARIABLE: record}
        with RENDER_STATE.set(RenderState(self.realizer, variables)):
            try:
                self._expand_record(variables)
                parent = {**self.globals, **variables}
                context = _RowContext(self, parent, template.name, template.blocks)
                return join_fragments(template.root_render_func(context), "", self.escapes_markdown)
            except Exception:
                self.handle_exception()

    def concatenate_operands(self, *operands: Data) -> str:
        """Return the result of the operator `~` for `operands`."""
        return limits.count_value(filters.join_values(self, operands, "", "an operand of '~'"))

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """Move the line break of each tag-only line into a comment, which keeps the line numbers.

        Jinja's `trim_blocks` would also join the next line to one that only ends with a tag.
        """
        source = _LONE_TAG.sub(lambda m: m["tag"] + "{#\n#}" if m["tag"] else m[0], source)
        return super().preprocess(source, name, filename)

    def getitem(self, obj: Data, argument: Data) -> Data:
        value = super().getitem(obj, argument)
        return value if type(value) in NEVER_MISSING_TYPES else normalize_scalar(value)

    def wrap_str_format(self, value: Data) -> Callable[..., str] | None:
        if (format_string := super().wrap_str_format(value)) is None:
            return None

        def format_within_limits(*arguments: Data, **keywords: Data) -> str:
            pattern, fields = value.__self__, keywords
            if value.__name__ == "format_map" and arguments:
                fields = arguments[0]
            limits.check_format(
                pattern, [*(arguments if fields is keywords else ()), *fields.values()]
            )
            formatter = SandboxedFormatter(self)
            for _, field, _, _ in formatter.parse(pattern):
                if field and field[0] not in ".[":
                    require_printable(repr(field), formatter.get_field(field, arguments, fields)[0])
            return filters.interpolate_values(format_string, *arguments, **keywords)

        return format_within_limits

    def call(
        self, context: runtime.Context, function: Data, /, *arguments: Data, **keywords: Data
    ) -> Data:
        if (
            type(function) is Macro
            and len(arguments) <= function.max_positional_count
            and _SCOPE_KEYWORDS.issuperset(keywords)
        ):
            return function.call_positional(arguments, context.eval_ctx.autoescape)
        owner = getattr(function, "__self__", None)
        if owner is None:  # A macro or a global function.
            return super().call(context, function, *arguments, **keywords)
        if isinstance(owner, str | bytes | int):
            limits.count_value(owner)
            if estimate_size := limits.METHOD_ESTIMATORS.get(function.__name__):
                arguments = tuple(list(a) if isinstance(a, Iterator) else a for a in arguments)
                options = {name: value for name, value in keywords.items() if name[0] != "_"}
                limits.check_size(estimate_size(owner, *arguments, **options))
        elif isinstance(owner, list | tuple | dict | set):
            if function.__name__ in ("extend", "update", "fromkeys", "union"):
                limits.count_steps(sum(len(a) for a in arguments if isinstance(a, Sized)))
            elif function.__name__ not in ("append", "pop", "get", "add", "setdefault"):
                limits.count_steps(len(owner) // 8)
        result = super().call(context, function, *arguments, **keywords)
        is_computed = isinstance(result, str | bytes | int) or isinstance(owner, str)
        return limits.count_result(result) if is_computed else result

    def make_globals(self, d: MutableMapping[str, Data] | None) -> MutableMapping[str, Data]:
        return {**self.globals, **(d or {})}  # Jinja's ChainMap is slow to copy.

    @staticmethod
    def convert_float(value: Data) -> Data:
        """Return a float `value` as the `Decimal` of its literal, and another `value` unchanged."""
        return Decimal(repr(value)) if type(value) is float else value

    def call_binop(self, context: runtime.Context, operator: str, left: Data, right: Data) -> Data:
        is_integer = type(left) is int and type(right) is int
        if is_integer and operator != "**" and (left.bit_length() + right.bit_length()) < 1024:
            return self.binop_table[operator](left, right)
        limits.check_operation(operator, left, right)
        if operator == "%" and isinstance(left, str):
            return limits.count_result(filters.apply_percent_format(left, right))
        # Data files produce decimals and templates produce floats, which Python cannot combine.
        if {type(left), type(right)} == {Decimal, float}:
            left, right = self.convert_float(left), self.convert_float(right)
        return limits.count_result(super().call_binop(context, operator, left, right))
