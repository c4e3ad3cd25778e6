"""Limits on the steps and the output size of one sandboxed rendering."""

import re
from collections.abc import Callable, ItemsView, Iterable, KeysView, Mapping, Sized, ValuesView
from contextvars import ContextVar

from jinja2.exceptions import SecurityError
from jinja2.utils import Namespace

from realizer.common.documents import Data

MAX_STEPS = 5_000_000
MAX_OUTPUT_SIZE = 10_000_000
MAX_INTEGER_BITS = 100_000
CHARACTERS_PER_STEP = 64
PHRASE_STEPS = 20

_COLLECTIONS = (list, tuple, set, frozenset, range, dict, ItemsView, KeysView, ValuesView)
_PRINTF_FIELD = re.compile(r"%(?:\([^)]*\))?[-+ #0]*+(\d*+|\*)(?:\.(\d++|\*))?[a-zA-Z%]")


class Budget:
    """The limits of a rendering, and how much of each it has used."""

    __slots__ = ("max_output_size", "max_steps", "output_size", "step_count")

    def __init__(self, max_steps: int, max_output_size: int) -> None:
        self.max_steps, self.max_output_size = max_steps, max_output_size
        self.step_count = self.output_size = 0


BUDGET: ContextVar[Budget | None] = ContextVar("budget", default=None)


def count_steps(step_count: int) -> bool:
    """Count `step_count` steps and return True. Raises `SecurityError` past `max_steps`."""
    if budget := BUDGET.get():
        budget.step_count += step_count
        if budget.step_count > budget.max_steps:
            raise SecurityError(
                f"the template takes more than {budget.max_steps:,} steps."
                " The limit is max_steps (--max-steps)."
            )
    return True


def check_size(size: int) -> None:
    """Raise `SecurityError` if `size`, in characters or members, is past `max_output_size`."""
    if (budget := BUDGET.get()) and size > budget.max_output_size:
        raise SecurityError(
            f"the result would be too large: more than {budget.max_output_size:,} characters or"
            " members. The limit is max_output_size (--max-output-size)."
        )


def count_output_characters(size: int) -> None:
    """Count `size` printed characters. Raises `SecurityError` past `max_output_size`."""
    if budget := BUDGET.get():
        budget.output_size += size
        check_size(budget.output_size)


def count_value[T](value: T) -> T:
    """Count the steps to copy or scan `value`, and return it."""
    if isinstance(value, (str, bytes, list, tuple, range)) and len(value) > 8:
        count_steps(len(value) // (CHARACTERS_PER_STEP if isinstance(value, str | bytes) else 8))
    return value


def count_result[T](value: T) -> T:
    """Check the size of a computed `value`, count its steps, and return it."""
    if isinstance(value, int):
        _check_bits(value.bit_length())
        return value
    if isinstance(value, (str, bytes, list, tuple)):
        check_size(len(value))
    return count_value(value)


def measure_text(value: Data) -> int:
    """Return a lower bound of `len(str(value))`, and stop early at either limit."""
    if isinstance(value, str):
        check_size(len(value))
        return len(value)
    size, pending = 0, [value]
    while pending:
        member = pending.pop()
        if isinstance(member, Namespace):
            member = member._Namespace__attrs  # noqa: SLF001 - Jinja has no public accessor
        if isinstance(member, str | bytes):
            size += len(member)
        elif isinstance(member, int):
            size += member.bit_length() // 4
        elif isinstance(member, _COLLECTIONS):
            count_steps(len(member) + 1)
            size += len(member)
            pending += [*member, *member.values()] if isinstance(member, dict) else member
    check_size(size)
    return size


def _check_bits(bit_count: int) -> None:
    if bit_count > MAX_INTEGER_BITS:
        raise SecurityError(f"the integer would be too large: more than {MAX_INTEGER_BITS:,} bits.")


def check_operation(operator: str, left: Data, right: Data) -> None:
    """Raise `SecurityError` before `left operator right` computes a result past a limit."""
    if isinstance(left, int) and isinstance(right, int):
        bit_count = left.bit_length() + right.bit_length()
        if operator == "**":
            bit_count = (left.bit_length() - 1) * right
        if bit_count > 1024:
            _check_bits(bit_count)
            count_steps((bit_count // 1024) ** 2)
    elif operator == "*":
        for sequence, count in ((left, right), (right, left)):
            if isinstance(sequence, Sized) and isinstance(count, int):
                check_size(len(sequence) * count)
    elif operator == "%" and isinstance(left, str | bytes):
        check_size(_estimate_printf(left, right))


def _estimate_printf(pattern: str | bytes, values: Data) -> int:
    fields = _PRINTF_FIELD.findall(str(pattern))
    count_steps(len(fields))
    size = measure_text(values) * (len(fields) if isinstance(values, Mapping) else 1)
    widths = [width for field in fields for width in field if width]
    if "*" in widths and isinstance(values, tuple):
        size += sum(abs(value) for value in values if isinstance(value, int))
    return size + sum(int(width) for width in widths if width != "*")


def check_format(pattern: str, values: Iterable[Data]) -> None:
    """Raise `SecurityError` before `pattern.format` pads or repeats `values` past a limit."""
    values = list(values)
    specifications = re.findall(r":((?:[^{}]|\{[^{}]*+\})*+)\}", pattern)
    widths = " ".join(specifications)
    if "{" in widths:  # A nested field takes its width from an argument.
        widths += " ".join(f" {value}" for value in values if isinstance(value, int | str))
    size = pattern.count("{") * max(map(measure_text, values), default=0)
    check_size(size + sum(map(int, re.findall(r"\d+", widths))))


def _get_width(width: object) -> int:
    return width if isinstance(width, int) else measure_text(width)


def _estimate_padding(value: object, width: object = 0, *_: object, **__: object) -> int:
    return _get_width(width)


def _estimate_replace(s: Data, old: Data, new: Data, count: Data = None) -> int:
    if not isinstance(s, bytes):
        s, old = str(s), str(old)
    matches = s.count(old) if count is None or count < 0 else min(count, s.count(old))
    return int(matches * measure_text(new))


def _estimate_join(value: Data, d: Data = "", attribute: Data = None) -> int:
    return len(value) * measure_text(d) + (measure_text(value) if attribute is None else 0)


def _estimate_wordwrap(
    s: Data, width: int = 79, break_long_words: bool = True, wrapstring: Data = None, **_: object
) -> int:
    line_count = len(s) // max(width, 1)
    count_steps(line_count * (1 + max(map(len, s.split()), default=0) // 1024))
    return line_count * 2 * measure_text(wrapstring)


def _estimate_slices(value: object, slices: int, fill_with: object = None) -> int:
    count_steps(slices)
    return slices


def _estimate_sum(iterable: Data, attribute: Data = None, start: Data = 0) -> int:
    if isinstance(start, list | tuple):  # Each addition copies the result so far.
        count_steps(len(iterable) * measure_text(iterable) // 1024)
    return 0


def _estimate_round(value: Data, precision: int = 0, method: str = "common") -> int:
    _check_bits(abs(precision) * 4)
    return 0


type Estimators = frozendict[str, Callable[..., int]]
# The size of a result that can be far larger than the arguments. Parameter names are Jinja's.
FILTER_ESTIMATORS: Estimators = frozendict(
    batch=lambda value, linecount, fill_with=None: 0 if fill_with is None else linecount,
    center=_estimate_padding,
    format=lambda value, *values, **named: _estimate_printf(str(value), named or values),
    indent=lambda s, width=4, *_, **__: len(str(s).splitlines()) * _get_width(width),
    join=_estimate_join,
    replace=_estimate_replace,
    round=_estimate_round,
    slice=_estimate_slices,
    sum=_estimate_sum,
    tojson=lambda value, indent=None: measure_text(value) * max(_get_width(indent), 1),
    urlize=lambda value, *options, **named: (
        len(str(value).split()) * measure_text([options, named])
    ),
    wordwrap=lambda s, *options, **named: _estimate_wordwrap(s, *options[:3], **named),
)
METHOD_ESTIMATORS: Estimators = frozendict(
    dict.fromkeys(("center", "ljust", "rjust", "zfill"), _estimate_padding),
    expandtabs=lambda text, tabsize=8: repr(text).count("\\t") * tabsize,
    join=lambda separator, members: _estimate_join(members, separator),
    replace=_estimate_replace,
    to_bytes=lambda number, length=1, *_, **__: length,
    translate=lambda text, table, *_: (
        len(text)
        * max(map(measure_text, table.values() if isinstance(table, dict) else table), default=1)
    ),
)
