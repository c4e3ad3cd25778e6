"""The marks that show which features of the input no rule has read yet.

A mark is an annotation of the node that has the feature. Compiled rules remove it through the
unifier, so backtracking restores it and a cache can record it like any other change.
"""

from realizer.unification.structures import (
    ConstituentContext,
    Node,
    Value,
    follow_path,
    get_ancestor,
    get_root,
)
from realizer.unification.unifier import Unifier

UNIFIER = "#unifier"  # A form selector has no solver argument, so a marked node holds it.


def get_mark_key(feature: str) -> str:
    """Return the annotation that a node has while its `feature` is unread."""
    return f"#unread {feature}"


def add_mark(node: Node, feature: str, unifier: Unifier) -> None:
    """Mark `feature` of `node` as unread, before the search of `unifier` starts."""
    node[get_mark_key(feature)] = feature
    node[UNIFIER] = unifier
    unifier.marked_features.add(feature)


def remove_mark(node: Node, key: str) -> bool:
    """Remove the mark `key` from `node`. The result is false, so it can follow a test in `or`."""
    node[UNIFIER].set_value(node, key, False)
    del node[key]
    return False


def has_mark(start: Value, steps: tuple[str, ...]) -> bool:
    """Return whether there is a mark at `steps` from `start`. No cache records this look-up."""
    return follow_path(start, steps) is not None


def has_ancestor_mark(
    context: ConstituentContext, level_count: int, steps: tuple[str, ...]
) -> bool:
    """Return `has_mark` for the node `level_count` levels above `context`, or for 0 the root."""
    start = get_ancestor(context, level_count) if level_count else get_root(context)
    return follow_path(start, steps) is not None
