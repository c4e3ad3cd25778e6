"""Data as templates see it: missing values, data frame rows, and keys that shadow methods."""

from collections.abc import Iterator, Mapping
from copy import copy
from decimal import Decimal
from math import inf, isfinite
from numbers import Real
from types import BuiltinMethodType, MethodType

from jinja2 import Environment, Undefined
from jinja2.runtime import LoopContext

from realizer.common.documents import Data
from realizer.common.values import (
    NEVER_MISSING_TYPES,
    PLAIN_TYPES,
    convert_midnight,
    normalize_scalar,
)
from realizer.errors import PlanError
from realizer.templating.fragments import InterpolatedText

_ABSENT = sentinel("_ABSENT")
_LOOP_COUNTERS = frozenset(("first", "last", "index", "index0"))  # these need no sandbox check


def normalize_data(value: Data, visited: dict[int, Data]) -> Data:
    """Apply `normalize_scalar` throughout `value`, copying only the containers that change.

    `visited` maps the id of each container already seen to its result.
    """
    if not isinstance(value, (dict, list, tuple)):
        return normalize_scalar(value)
    members = value.values() if isinstance(value, dict) else value
    if PLAIN_TYPES.issuperset(map(type, members)):
        return value
    if id(value) not in visited:
        visited[id(value)] = value
        normalized, is_changed = [], False
        for member in members:
            if type(member) not in PLAIN_TYPES:
                original, member = member, normalize_data(member, visited)
                is_changed |= member is not original
            normalized.append(member)
        if is_changed and isinstance(value, dict):
            visited[id(value)] = copy(value)
            visited[id(value)].update(zip(value, normalized, strict=True))
        elif is_changed:
            visited[id(value)] = getattr(value, "_make", type(value))(normalized)
    return visited[id(value)]


def get_fields(record: Data) -> Mapping[str, Data]:
    """Return the fields of a mapping, a dataclass, a named tuple or a pandas row, or else none."""
    if isinstance(record, (dict, Mapping)):
        return record
    if isinstance(record, tuple) and hasattr(record, "_fields"):
        return dict(zip(record._fields, record, strict=True))
    if names := getattr(type(record), "__dataclass_fields__", None):
        return {name: getattr(record, name) for name in names if hasattr(record, name)}
    return record.to_dict() if _is_series(record) else {}


def _is_series(value: object) -> bool:
    return getattr(type(value), "to_dict", None) is not None and getattr(value, "ndim", 0) == 1


def get_field(environment: Environment, owner: Data, name: str) -> Data:
    """Evaluate `owner.name` where it is not called: a key takes precedence over an attribute."""
    if type(owner) is dict or type(owner) is frozendict:
        if type(value := owner.get(name, _ABSENT)) in NEVER_MISSING_TYPES:
            return value
    elif type(owner) is LoopContext and name in _LOOP_COUNTERS:
        return getattr(owner, name)
    has_keys = isinstance(owner, (dict, Mapping)) or _is_series(owner)
    if has_keys and name in owner:
        return normalize_scalar(owner[name])
    value = environment.getattr(owner, name)
    if has_keys and isinstance(value, BuiltinMethodType | MethodType):
        return environment.undefined(obj=owner, name=name)
    return normalize_scalar(value)


def require_defined(value: Data) -> Data:
    """Return `value`. Raises `UndefinedError` if it is undefined."""
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()  # noqa: SLF001 - Jinja documents this method
    return value


def require_present(label: str, value: Data) -> Data:
    """Return `value`. Raises `PlanError`, which names it by `label`, if it is None."""
    if value is None:
        raise PlanError(f"{label} has no value. Test for that with {{% if %}}.")
    return value


def require_printable(label: str, value: Data) -> Data:
    """Return `value` ready for `str`. `label` names its expression in errors.

    Raises `PlanError` if it is missing, infinite, callable or without a text of its own, and
    `UndefinedError` if it is undefined.
    """
    if type(value) is str or type(value) is int or (type(value) is float and isfinite(value)):
        return value
    if isinstance(value, str):
        return value.plain_text if type(value) is InterpolatedText else value
    require_present(label, normalize_scalar(require_defined(value)))
    if isinstance(value, list | tuple | dict):
        for member in filter(callable, value.values() if isinstance(value, dict) else value):
            require_printable(f"a member of {label}", member)
    if callable(value) and not hasattr(value, "__html__"):
        raise PlanError(f"{label} is a function or a method. Call it, or add it to the data.")
    if _has_default_text(value):
        advice = "Pass it to join or listing" if isinstance(value, Iterator) else "Print a field"
        raise PlanError(f"{label} is an object that has no text. {advice}.")
    if isinstance(value, (float, Decimal, Real)) and value in (inf, -inf):
        raise PlanError(f"{label} is infinite, so it cannot be printed.")
    return convert_midnight(value)


def _has_default_text(value: object) -> bool:
    """Return whether `str(value)` is only a type and a memory address."""
    kind: Data = type(value)
    if kind.__str__ is not object.__str__ or hasattr(value, "__html__"):
        return False
    return kind.__repr__ is object.__repr__ or isinstance(value, Iterator)
