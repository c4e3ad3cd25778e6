"""The plan types, and traversal of plans as plain data."""

from collections.abc import Iterable, Iterator
from typing import Any

from realizer.errors import PlanPath

type Plan = Any
type PlanMapping = dict[str, Any]

MAX_DIGIT_COUNT = 400  # of a number in a plan
MISSING = sentinel("MISSING")


def iterate_parts(plan: Plan, path: PlanPath = ()) -> Iterator[tuple[PlanPath, Plan]]:
    """Yield the path and value of every part of `plan` in pre-order, with `path` as a prefix."""
    for key, value in _get_children(plan):
        yield (*path, key), value
        yield from iterate_parts(value, (*path, key))


def iterate_phrases(plan: Plan) -> Iterator[PlanMapping]:
    """Yield every mapping in `plan`, including `plan` itself, each before its descendants."""
    stack = [plan]
    while stack:
        value = stack.pop()
        if type(value) is str:
            continue
        if isinstance(value, dict):
            yield value
            stack.extend(value.values())
        elif isinstance(value, (list, tuple)):
            stack.extend(value)


def get_by_path(plan: Plan, path: PlanPath) -> Plan:
    """Return the value at `path` in `plan`, or `MISSING` if there is none."""
    for key in path:
        if isinstance(plan, list | tuple):
            plan = plan[key] if isinstance(key, int) and key < len(plan) else MISSING
        else:
            plan = plan.get(key, MISSING) if isinstance(plan, dict) else MISSING
    return plan


def replace_by_path(plan: Plan, path: PlanPath, value: Plan) -> Plan:
    """Return a copy of `plan` with `value` at `path`. A `value` of `MISSING` deletes the entry."""
    if not path:
        return value
    children = dict(_get_children(plan))
    children[path[0]] = replace_by_path(children.get(path[0]), path[1:], value)
    remaining = {key: child for key, child in children.items() if child is not MISSING}
    return remaining if isinstance(plan, dict) else list(remaining.values())


def _get_children(plan: Plan) -> Iterable[tuple[str | int, Plan]]:
    if isinstance(plan, dict):
        return list(plan.items())
    return list(enumerate(plan)) if isinstance(plan, list | tuple) else []
