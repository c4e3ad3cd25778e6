"""Destructive unification with an undo trail."""

from realizer.unification.hierarchy import Hierarchy
from realizer.unification.patterns import Order
from realizer.unification.structures import (
    ADDED,
    EXCLUDED,
    FORWARD,
    LIST_ENDS,
    OMITTED_WORDS,
    ORDER,
    WAITS,
    Node,
    Value,
    Variable,
    dereference,
)

NO_LOCATION = -1
_CUMULATIVE_ANNOTATIONS = (ADDED, EXCLUDED, OMITTED_WORDS, WAITS)

# (node, key, previous value or None, location id). Compiled rules append one for each feature that
# they set, and a tuple is the only record that is cheap enough for that.
type TrailEntry = tuple[Node, str, Value, int]


class Failure(Exception):
    """The current branch of the search fails, at the constraint with `location_id`."""

    def __init__(self, location_id: int) -> None:
        self.location_id = location_id


class Clash(Failure):
    """`node[feature]` is `actual`, which does not unify with `expected`."""

    def __init__(
        self, location_id: int, node: Node, feature: str, actual: Value, expected: Value
    ) -> None:
        self.location_id = location_id
        self.node = node
        self.feature = feature
        self.actual = actual
        self.expected = expected


class Unifier:
    """Changes structures in place, and can undo any number of its latest changes.

    Each `location_id` identifies the constraint that causes a change or a `Clash`.
    """

    def __init__(self, hierarchy: Hierarchy) -> None:
        self.hierarchy = hierarchy
        self.trail: list[TrailEntry] = []
        # Compiled rules hold this node in a local variable, so a merge must not forward it.
        self.current_node: Node | None = None
        # The features that some node of the input marks as unread.
        self.marked_features: set[str] = set()

    def undo_changes(self, trail_length: int) -> None:
        """Restore the state in which the trail had `trail_length` entries."""
        trail = self.trail
        while len(trail) > trail_length:
            node, key, previous_value, _ = trail.pop()
            if previous_value is None:
                del node[key]
            else:
                node[key] = previous_value

    def set_value(self, node: Node, key: str, value: Value, location_id: int = NO_LOCATION) -> None:
        """Overwrite `node[key]` with `value`, and record the change on the trail."""
        self.trail.append((node, key, node.get(key), location_id))
        node[key] = value

    def unify_values(self, left: Value, right: Value, location_id: int = NO_LOCATION) -> None:
        """Unify `left` with `right`, or raise `Clash`."""
        self.unify_feature({"": left}, "", right, location_id)

    def unify_feature(
        self, node: Node, feature: str, value: Value, location_id: int = NO_LOCATION
    ) -> None:
        """Unify `node[feature]` with `value`, or raise `Clash`."""
        actual = node.get(feature)
        if actual is None:
            node[feature] = value
            self.trail.append((node, feature, None, location_id))
            return
        container, key = node, feature
        while type(actual) is Variable:
            container, key, actual = actual, FORWARD, actual.get(FORWARD)
        variable = None
        while type(value) is Variable:
            variable, value = value, value.get(FORWARD)
        if variable is container:
            return
        if actual is None:
            self.set_value(container, key, value if variable is None else variable, location_id)
        elif variable is not None and value is None:
            self.set_value(variable, FORWARD, self.share_feature(node, feature), location_id)
        elif (result := self._unify_bound_values(actual, value, location_id)) is None:
            raise Clash(location_id, node, feature, actual, value)
        elif variable is not None and type(result) is str:
            self.set_value(variable, FORWARD, result, location_id)
            self.set_value(container, key, variable, location_id)
        elif result is not actual:
            self.set_value(container, key, result, location_id)

    def can_unify(self, value: Value, atom: str) -> bool:
        """Return whether `value` would unify with `atom`."""
        value = dereference(value)
        if type(value) is str:
            return self.hierarchy.get_common_subtype(value, atom) is not None
        return value is None or bool(value == atom)

    def share_feature(self, node: Node, feature: str) -> Value:
        """Return `node[feature]`, as a variable if it can still be bound or refined."""
        value = node.get(feature)
        if value is None:
            value = node[feature] = Variable()
            self.trail.append((node, feature, None, NO_LOCATION))
        elif type(value) is str and value in self.hierarchy.descendants:
            value = Variable({FORWARD: value})
            self.set_value(node, feature, value)
        return value

    def ensure_path(self, value: Value, steps: tuple[str, ...], location_id: int) -> Node:
        """Return the node at the end of `steps` from `value`, creating the missing ones."""
        for step in steps:
            if type(value) is not dict or FORWARD in value:
                bound_value = dereference(value)
                if type(bound_value) is tuple and bound_value and step in LIST_ENDS:
                    value = bound_value[LIST_ENDS[step]]
                    continue
                value = self._ensure_node(value, location_id)
            value = value[step] if step in value else self.share_feature(value, step)
        if type(value) is dict and FORWARD not in value:
            return value
        return self._ensure_node(value, location_id)

    def merge_order(self, node: Node, order: Order, location_id: int) -> None:
        """Merge the patterns of `order` into those of `node`, or raise `Clash`."""
        actual = node.get(ORDER)
        merged = order if actual is None else actual.merges.get(order) or actual.merge_with(order)
        if merged is None:
            raise Clash(location_id, node, "order", actual, order)
        node[ORDER] = merged
        self.trail.append((node, ORDER, actual, location_id))

    def extend_annotation(self, node: Node, key: str, items: tuple[Value, ...]) -> None:
        """Append `items` to the tuple `node[key]`."""
        self.set_value(node, key, node.get(key, ()) + items)

    def _ensure_node(self, value: Value, location_id: int) -> Node:
        if type(dereference(value)) is not dict:
            self.unify_values(value, {}, location_id)
        node: Node = dereference(value)
        return node

    def _unify_bound_values(self, actual: Value, value: Value, location_id: int) -> Value:
        """Return the unified value, or None if the two clash at the top level."""
        if actual is value:
            return actual
        if type(actual) is str and type(value) is str:
            return self.hierarchy.get_common_subtype(actual, value)
        if type(actual) is dict and type(value) is dict:
            self._merge_nodes(dereference(actual), dereference(value), location_id)
            return actual
        if type(actual) is tuple and type(value) is tuple:
            if len(actual) != len(value):
                return None
            for left, right in zip(actual, value, strict=True):
                self.unify_values(left, right, location_id)
            return actual
        if actual == value:
            # A slot replaces an equal atom, so that the input's word counts as realized.
            return value if type(actual) is str else actual
        return None

    def _merge_nodes(self, target: Node, source: Node, location_id: int) -> None:
        if target is source:
            return
        if source is self.current_node:
            target, source = source, target
        items = list(source.items())
        self.set_value(source, FORWARD, target, location_id)
        for key, value in items:
            target = dereference(target)
            if not key.startswith("#"):
                self.unify_feature(target, key, value, location_id)
            elif key == ORDER:
                self.merge_order(target, value, location_id)
            elif key in _CUMULATIVE_ANNOTATIONS:
                self.extend_annotation(target, key, value)
            elif key not in target:
                self.set_value(target, key, value)
