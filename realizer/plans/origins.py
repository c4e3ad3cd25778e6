"""Finding the plan path that a node or a word came from."""

from realizer.errors import PlanPath
from realizer.unification.structures import ORIGIN, ConstituentContext, Origin, dereference


def get_plan_path(origin: Origin | None) -> PlanPath:
    """Return the keys that lead from the root of the plan to `origin`."""
    segments = []
    while origin:
        segments.append(origin.keys)
        origin = origin.parent
    return tuple([*keys for keys in reversed(segments)])


def find_nearest_origin(context: ConstituentContext | None) -> Origin | None:
    """Return the origin of `context` or, if a rule created it, that of its nearest ancestor."""
    while context and ORIGIN not in dereference(context.node):
        context = context.parent
    return dereference(context.node)[ORIGIN] if context else None
