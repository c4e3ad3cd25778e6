"""Reducing a failing plan to the features that cause its error."""

from collections.abc import Iterator
from typing import NamedTuple

from realizer.common.plans import MISSING, Plan, get_by_path, iterate_parts, replace_by_path
from realizer.errors import PlanPath, RealizerError
from realizer.testing.inspection import Inspection
from realizer.testing.shrinking import iterate_removals, shrink_plan


class MinimalFailure(NamedTuple):
    """A minimal `plan` with the same error, and its `causes` by their paths in the original."""

    plan: Plan
    causes: dict[PlanPath, Plan]


def minimize_failure(
    inspection: Inspection, plan: Plan, error: RealizerError, cited_paths: list[PlanPath]
) -> MinimalFailure:
    """Return the minimal failure of `plan`, which raises `error` with the grammar of `inspection`.

    A word can remain only because the phrase needs a head. It is a cause if `error` names it, if
    its path is in `cited_paths`, or if the plan is realizable without it.
    """

    def compute_signature(candidate: Plan) -> tuple[str, ...] | None:
        try:
            inspection.engine.solve_plan(candidate, inspection.realizer.seed)
        except RealizerError as candidate_error:
            return _get_error_signature(candidate_error)
        return None

    expected, causes = _get_error_signature(error), {}
    minimal = shrink_plan(plan, lambda p: compute_signature(p) == expected, iterate_removals)
    for path, value in iterate_parts(minimal):
        if isinstance(value, dict | list) and value:
            continue
        original_path = next(_iterate_original_paths(plan, path, value), path)
        name = next((key for key in reversed(path) if isinstance(key, str)), "")
        if (
            name in inspection.vocabulary.closed_features
            or original_path in (error.path, *cited_paths)
            or repr(value) in error.cause
            or compute_signature(replace_by_path(minimal, path, MISSING)) is None
            or compute_signature(replace_by_path(plan, original_path, MISSING)) is None
        ):
            causes[original_path] = value
    return MinimalFailure(minimal, causes)


def _get_error_signature(error: RealizerError) -> tuple[str, ...]:
    """List indexes are excluded, because removing a member changes those after it."""
    return error.cause, *(key for key in error.path if isinstance(key, str))


def _iterate_original_paths(
    plan: Plan, path: PlanPath, value: Plan, prefix: PlanPath = ()
) -> Iterator[PlanPath]:
    """Yield the paths of `value` in `plan` that differ from `path` only in list indexes."""
    current = get_by_path(plan, prefix)
    if not path:
        if isinstance(value, dict | list) or current == value:
            yield prefix
    elif isinstance(path[0], str) or isinstance(current, list):
        for key in range(len(current)) if isinstance(path[0], int) else path[:1]:
            yield from _iterate_original_paths(plan, path[1:], value, (*prefix, key))
