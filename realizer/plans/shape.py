"""Splitting a plan into its shape and its texts.

The shape is a flat tuple of feature names, closed values and sentinels. The texts are the words,
numbers and dates. The solver receives only these two, so nothing else in a plan can affect it.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
lazy from decimal import Decimal

from realizer.common.plans import MAX_DIGIT_COUNT, Plan
from realizer.errors import LimitError, PlanError, RealizerError, format_truncated_repr
from realizer.unification.opaque import QueryLog, Slot
from realizer.unification.structures import Value
lazy from realizer.common.scalars import format_scalar

MAX_DEPTH = 220
MAX_PART_COUNT = 2_000_000

# A shape's `repr` seeds random choices, so changing one of these changes texts.
MAPPING = sentinel("MAPPING", repr="mapping")
LIST = sentinel("LIST", repr="list")
END = sentinel("END", repr="end")
HOLE = sentinel("HOLE")
STRING = sentinel("STRING", repr="string")
NUMBER = sentinel("NUMBER", repr="number")
DECIMAL = sentinel("DECIMAL", repr="number")  # a number with a decimal point
DURATION = sentinel("DURATION", repr="duration")
DATE = sentinel("DATE", repr="date")
TIME = sentinel("TIME", repr="time")
DATETIME = sentinel("DATETIME", repr="datetime")
# Sentinels, because True and 1 are equal as dict keys.
TRUE = sentinel("TRUE", repr="true")
FALSE = sentinel("FALSE", repr="false")
NULL = sentinel("NULL", repr="null")

_SEQUENCE_TYPES, _MAPPING_TYPES = (list, tuple), (dict, Mapping)
_CONSTANTS: dict[Hashable, bool | None] = {TRUE: True, FALSE: False, NULL: None}
_KIND_BY_SENTINEL: dict[Hashable, str] = {
    part: repr(part) for part in (STRING, DECIMAL, NUMBER, DATE, TIME, DATETIME, DURATION)
}
SENTINEL_BY_KIND = {kind: part for part, kind in _KIND_BY_SENTINEL.items() if part is not DECIMAL}

EXPANDED = "\0expanded"  # the key under which a phrase has the updates from its expansions

type Shape = tuple[Hashable, ...]


def split_mapping(
    plan: Mapping[str, Plan],
    closed_features: frozenset[str],
    parts: list[Hashable],
    texts: list[str],
    depth: int,
) -> None:
    """Append the features of `plan` to `parts` and `texts`. This is the cache's hot loop.

    A string under a feature that is not in `closed_features` adds no sentinel to `parts`.
    """
    if depth > MAX_DEPTH or len(parts) > MAX_PART_COUNT:
        raise _build_limit_error(depth)
    try:
        for name, value in plan.items():
            parts.append(name)
            if type(value) is str:
                if name in closed_features:
                    parts.append(value)
                else:
                    texts.append(value)
            elif isinstance(value, dict):
                parts.append(MAPPING)
                split_mapping(value, closed_features, parts, texts, depth + 1)
            elif value is True:
                parts.append(TRUE)
            elif value is False:
                parts.append(FALSE)
            else:
                split_value(value, name in closed_features, closed_features, parts, texts, depth)
    except RealizerError as error:
        error.path = (str(name), *error.path)
        raise
    parts.append(END)


def split_value(
    value: Plan,
    is_closed: bool,
    closed_features: frozenset[str],
    parts: list[Hashable],
    texts: list[str],
    depth: int,
) -> None:
    """Append any `value` to `parts` and `texts`. If `is_closed`, its text belongs to the shape."""
    if type(value) is list or isinstance(value, _SEQUENCE_TYPES):
        if depth > MAX_DEPTH or len(parts) + len(value) > MAX_PART_COUNT:
            raise _build_limit_error(depth)
        parts.append(LIST)
        index = -1
        for member in value:
            index += 1  # noqa: SIM113, because `enumerate` takes a tenth of the time of a short list
            if type(member) is str and not is_closed:
                parts.append(STRING)
                texts.append(member)
                continue
            try:
                split_value(member, is_closed, closed_features, parts, texts, depth + 1)
            except RealizerError as error:
                error.path = (index, *error.path)
                raise
        parts.append(END)
    elif type(value) is int and not is_closed and value.bit_length() < MAX_DIGIT_COUNT:
        parts.append(NUMBER)
        texts.append(str(value))
    elif (type(value) is Decimal or type(value) is float) and not is_closed:
        texts.append(text := format_scalar(value)[1])
        parts.append(DECIMAL if "." in text else NUMBER)
    elif isinstance(value, _MAPPING_TYPES):
        parts.append(MAPPING)
        split_mapping(value, closed_features, parts, texts, depth + 1)
    elif value is None or isinstance(value, bool):
        parts.append(NULL if value is None else TRUE if value else FALSE)
    elif getattr(value, "ndim", 0) == 1 or type(value).__name__ in ("bool", "bool_"):
        # NumPy's arrays and booleans, which data frames return.
        converted = list(value) if value.ndim == 1 else bool(value)
        split_value(converted, is_closed, closed_features, parts, texts, depth)
    else:
        kind, text = format_scalar(value)
        if is_closed:
            parts.append(text)
        else:
            parts.append(DECIMAL if kind == "number" and "." in text else SENTINEL_BY_KIND[kind])
            texts.append(text)


def _build_limit_error(depth: int) -> LimitError:
    if depth > MAX_DEPTH:
        return LimitError(f"the plan contains itself, or is more than {MAX_DEPTH} levels deep.")
    return LimitError(f"the plan has more than {MAX_PART_COUNT:,} parts.")


def rebuild_plan(
    shape: Shape,
    texts: Sequence[str],
    closed_features: frozenset[str],
    log: QueryLog,
    index: int = 0,
    fillers: Iterable[Value] = (),
) -> Value:
    """Return the plan of `shape`, with slots that log to `log` for `texts`, starting at `index`.

    Each `HOLE` is replaced by the next of `fillers`.
    """
    fillers = iter(fillers)
    result: list[Value] = []
    container: Value = result
    stack: list[Value] = []
    name = None  # the feature whose value comes next
    for part in shape:
        value: Value = part
        if type(part) is not sentinel:
            if type(container) is dict and (name is None or name not in closed_features):
                if type(part) is not str and not isinstance(part, str):
                    actual = format_truncated_repr(part)
                    raise PlanError(f"the name of a feature must be a string, not {actual}.")
                if name is not None:
                    container[name] = Slot(texts[index], index, "string", log)
                    index += 1
                name = part
                continue
        elif part is END:
            if name is not None:
                container[name] = Slot(texts[index], index, "string", log)
                index += 1
            container, name = stack.pop(), None
            continue
        elif part is MAPPING or part is LIST:
            value = {} if part is MAPPING else []
        elif part is HOLE:
            value = next(fillers)
        elif part in _CONSTANTS:
            value = _CONSTANTS[part]
        else:
            value = Slot(texts[index], index, _KIND_BY_SENTINEL[part], log)
            index += 1
        if name is None:
            container.append(value)
        else:
            container[name], name = value, None
        if part is MAPPING or part is LIST:
            stack.append(container)
            container = value
    return result[0]
