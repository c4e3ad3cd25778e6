"""A copy of a sentence's plan and its noun phrases, whose positions are memoized by structure."""

from collections.abc import Hashable, Mapping

from realizer.common.plans import Plan
from realizer.common.values import PLAIN_TYPES
from realizer.errors import LimitError, PlanPath
from realizer.reference.discourse.sites import NounPhraseSite, depends_on_values, find_sites

MAX_DEPTH = 100
MAX_LAYOUT_COUNT = 2_000
MAX_CACHED_CONTAINER_COUNT = 50
MAX_CACHED_STRUCTURE_SIZE = 2_000  # in characters

# The fields of each `NounPhraseSite`, with an index of a container in place of each node.
type _Layout = list[tuple[int, str, int, PlanPath, int]]

_layouts: dict[Hashable, _Layout] = {}


def copy_with_sites(plan: Plan, role: str, key: str) -> tuple[Plan, list[NounPhraseSite]]:
    """Return a copy of `plan` in built-in containers, and `find_sites(copy, role, key)`.

    Raises:
        LimitError: `plan` is nested more than `MAX_DEPTH` levels deep.
    """
    containers: list[Plan] = [None]  # the first stands for an absent subject or binder
    parts: list[Hashable] = [role, key]
    plan = _copy_plan(plan, 0, containers, parts)
    if (layout := _layouts.get(structure := tuple(parts))) is not None:
        return plan, [
            NounPhraseSite(
                containers[node], site_role, containers[subject], path, containers[binder]
            )
            for node, site_role, subject, path, binder in layout
        ]
    sites = find_sites(plan, role, key)
    if (
        len(containers) <= MAX_CACHED_CONTAINER_COUNT
        and not any(map(depends_on_values, containers))
        and len(repr(structure)) <= MAX_CACHED_STRUCTURE_SIZE
    ):
        if len(_layouts) >= MAX_LAYOUT_COUNT:
            _layouts.clear()
        indexes = {id(container): index for index, container in enumerate(containers)}
        _layouts[structure] = [
            (indexes[id(s.node)], s.role, indexes[id(s.subject)], s.path, indexes[id(s.binder)])
            for s in sites
        ]
    return plan, sites


def _copy_plan(plan: Plan, depth: int, containers: list[Plan], parts: list[Hashable]) -> Plan:
    """Append each copied container to `containers`, and its keys and nesting to `parts`."""
    copy: Plan
    if type(plan) is dict or isinstance(plan, Mapping):
        copy = {**plan}
        parts.append(tuple(copy))
        items = copy.items()
    elif isinstance(plan, (list, tuple)):
        copy = list(plan)
        parts.append(len(copy))
        items = enumerate(copy)
    else:
        parts.append(None)
        return plan
    if depth >= MAX_DEPTH and copy:
        raise LimitError(f"this plan is nested more than {MAX_DEPTH} levels deep.")
    containers.append(copy)
    for name, child in items:
        if type(child) not in PLAIN_TYPES:
            parts.append((depth, name))
            copy[name] = _copy_plan(child, depth + 1, containers, parts)
    return copy
