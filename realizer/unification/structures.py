"""Feature structures, and the functions that read them.

A structure is a plain dict, because nothing in Python is faster to build and read.
"""

from typing import Any, final

# An atom (a string), a `Node`, a tuple of values, a `Slot`, a `Variable`, `NONE`, or None if it is
# unknown. The hot loops dispatch on `type(value)`, which a type checker does not narrow.
type Value = Any
type Node = dict[str, Value]

CATEGORY = "cat"
LIST_ENDS = frozendict(first=0, last=-1)

# Keys that start with "#" are the engine's annotations on a node, and are not features.
FORWARD = "#forward"  # the value that replaces this node or variable
ORIGIN = "#origin"  # an `Origin`
ORDER = "#order"  # an `Order`
VISITED = "#visited"  # the node's rule has been applied
OMITTED = "#omitted"
OMITTED_WORDS = "#omitted words"  # the features whose words are omitted
ADDED = "#added"  # features that are constituents, although no pattern names them
EXCLUDED = "#excluded"  # features that are not constituents, although a pattern names them
WAITS = "#waits"  # a tuple of `Suspension`s

# The value of a feature that can never have one.
NONE = sentinel("NONE", repr="none")


@final
class ConstituentContext:
    """A constituent as it was reached: `node` is the value of `feature` in `parent`."""

    __slots__ = ("depth", "feature", "node", "parent")

    def __init__(
        self,
        node: Node,
        parent: ConstituentContext | None = None,
        feature: str = "",
        depth: int = 0,
    ) -> None:
        self.node = node
        self.parent = parent
        self.feature = feature
        self.depth = depth


@final
class Origin:
    """The part of the input that a phrase or a word comes from.

    `source` is that part, and `keys` lead to it from `parent`. For a phrase, `node` is its own
    structure. For a word, `source` is its slot, which is the value of `feature` in `node`.
    """

    __slots__ = ("feature", "keys", "node", "parent", "source")

    def __init__(
        self,
        parent: Origin | None,
        keys: tuple[str | int, ...],
        node: Node,
        source: Value,
        feature: str = "",
    ) -> None:
        self.parent = parent
        self.keys = keys
        self.node = node
        self.source = source
        self.feature = feature


@final
class Variable(dict[str, Value]):
    """A value that several features share before it is known, or while it can still be refined."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return bool(dereference(self) == other)

    def __ne__(self, other: object) -> bool:
        return not self == other


def dereference(value: Value) -> Value:
    """Return the value that `value` is bound to, or None if it is an unbound variable."""
    while type(value) is Variable:
        value = value.get(FORWARD)
    if type(value) is dict:
        while FORWARD in value:
            value = value[FORWARD]
    return value


def follow_path(value: Value, steps: tuple[str, ...]) -> Value:
    """Return the dereferenced value at the end of `steps` from `value`, or None."""
    for step in steps:
        if type(value) is not dict or FORWARD in value:
            value = dereference(value)
            if type(value) is tuple and value and step in LIST_ENDS:
                value = value[LIST_ENDS[step]]
                continue
            if type(value) is not dict:
                return None
        value = value.get(step)
    if value is None or type(value) is str or type(value) is dict and FORWARD not in value:
        return value
    return dereference(value)


def follow_step(value: Value, step: str) -> Value:
    """Return `follow_path(value, (step,))`. Most paths are this short, and a loop is slower."""
    if type(value) is dict and FORWARD not in value:
        if step not in value:
            return None
        if type(result := value[step]) is str:
            return result
        return dereference(result)
    return None if value is None else follow_path(value, (step,))


def has_value(value: Value) -> bool:
    """Return whether `value` is neither unknown nor `NONE`."""
    while type(value) is Variable:
        value = value.get(FORWARD)
    return value is not None and value is not NONE


def is_same_value(left: Value, right: Value) -> bool:
    """Return whether both are one node, equal atoms, or nodes read from one part of the input."""
    left, right = dereference(left), dereference(right)
    if left is None or left is NONE or right is None:
        return False
    if left is right:
        return True
    if type(left) is dict and type(right) is dict:
        return ORIGIN in left and ORIGIN in right and left[ORIGIN].source is right[ORIGIN].source
    if type(left) is tuple and type(right) is tuple:
        return len(left) == len(right) and all(map(is_same_value, left, right, strict=True))
    return bool(left == right)


def get_members(value: Value) -> tuple[Value, ...]:
    """Return the members of the list `value`. Any other known value is a list of one."""
    if type(value) is tuple or type(value := dereference(value)) is tuple:
        return value
    return () if value is None or value is NONE else (value,)


def get_ancestor(context: ConstituentContext, level_count: int) -> Value:
    """Return the node `level_count` levels above `context`, or `NONE` if that is past the root."""
    for _ in range(level_count):
        if context.parent is None:
            return NONE
        context = context.parent
    return dereference(context.node) if FORWARD in context.node else context.node


def get_root(context: ConstituentContext) -> Value:
    """Return the node from which `context` was ultimately reached."""
    while context.parent is not None:
        context = context.parent
    return dereference(context.node)


def get_feature_names(node: Node) -> list[str]:
    """Return the keys of `node`, without the engine's annotations."""
    return [name for name in node if not name.startswith("#")]
