"""Limiting the number of members that a list names."""

from collections.abc import Mapping

from realizer.common.expansions.numbers import read_integer
from realizer.common.plans import Plan, PlanMapping

_MAX_LIMIT = 1_000_000


def truncate_list(features: Mapping[str, Plan], names: str) -> PlanMapping:
    """Keep `max_members` members of the list under one of the space-separated `names`.

    `other_count` is the number of members removed. Raises `PlanError` if `max_members` is invalid.
    """
    limit = read_integer(features, "max_members", 1, _MAX_LIMIT)
    result: PlanMapping = {"max_members": None}
    for name in names.split():
        members = features.get(name, ())
        is_list = isinstance(members, list | tuple) or getattr(members, "ndim", 0) == 1
        if limit and is_list and len(members) > limit:
            result |= {name: list(members)[:limit], "other_count": len(members) - limit}
    return result
