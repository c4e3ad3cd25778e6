"""Shrinking a failing plan to a minimal one that still fails."""

from collections.abc import Callable, Iterator
from itertools import islice

from realizer.common.plans import MISSING, Plan, iterate_parts, replace_by_path

MAX_SHRINK_COST = 200_000  # the total part count of the candidates that are evaluated


def iterate_removals(plan: Plan) -> Iterator[Plan]:
    """Yield each copy of `plan` that lacks one part, or one half of a long list."""
    for path, value in [((), plan), *iterate_parts(plan)]:
        if path:
            yield replace_by_path(plan, path, MISSING)
        if isinstance(value, list) and len(value) > 3:
            middle = len(value) // 2
            halves = (value[:middle], value[middle:])
            yield from (replace_by_path(plan, path, half) for half in halves)


def iterate_reductions(plan: Plan) -> Iterator[Plan]:
    """Yield the removals of `plan`, then each copy in which a part replaces an ancestor."""
    yield from iterate_removals(plan)
    for path, value in iterate_parts(plan):
        for length in range(len(path)):
            if isinstance(value, dict) or length:
                yield replace_by_path(plan, path[:length], value)


def shrink_plan(
    plan: Plan,
    is_failing: Callable[[Plan], object],
    iterate_candidates: Callable[[Plan], Iterator[Plan]] = iterate_reductions,
) -> Plan:
    """Return a reduction of `plan` for which `is_failing` is true.

    None of its own `iterate_candidates` fails, unless the search reached `MAX_SHRINK_COST`.
    """
    remaining_cost, start = MAX_SHRINK_COST, 0
    while remaining_cost > 0:
        cost = 50 + sum(1 for _ in iterate_parts(plan))
        stop = start + remaining_cost // cost
        for index, candidate in islice(enumerate(iterate_candidates(plan)), start, stop):
            remaining_cost -= cost
            if is_failing(candidate):
                # The candidates before `index` just passed, so only the next pass retries them.
                plan, start = candidate, index
                break
        else:
            if not start:
                break
            start = 0
    return plan
