"""Recording all information that crosses the boundaries of a plan's holes.

The units of a plan are its frame and its holes, numbered from 1. The actor is the unit whose rule
is running. A unit can reach another's nodes only through an operation that is recorded here, so a
node that has no owner yet belongs to the actor.
"""

from collections.abc import Hashable

from realizer.unification import structures
from realizer.unification.opaque import EqualityQuery, Slot, SlotQuery
from realizer.unification.structures import (
    FORWARD,
    LIST_ENDS,
    VISITED,
    ConstituentContext,
    Node,
    Value,
    Variable,
    dereference,
)

FRAME = 0
_NEW_OBJECT = sentinel("_NEW_OBJECT")


class Transcript:
    """The `events` at the boundary of one hole, with objects numbered as they first cross it."""

    __slots__ = ("events", "object_numbers")

    def __init__(self) -> None:
        self.events: list[object] = []
        self.object_numbers: dict[int, int] = {}  # by id or, for a slot, by inverted index


class BoundaryRecorder:
    """Records one search at a time. Compiled rules call it instead of the functions that read.

    `is_separable` becomes false if the units depend on each other in a way that no event records.
    """

    def start_search(self, slot_units: list[int], hole_count: int) -> None:
        """Discard the previous search. `slot_units` has the unit of each slot."""
        self.actor = FRAME
        self.is_separable = True
        self.slot_units = slot_units
        self.hole_by_root_id: dict[int, int] = {}
        self.owners: dict[int, int] = {}
        self.transcripts = {hole: Transcript() for hole in range(1, hole_count + 1)}
        self._exposed_objects: list[object] = []  # keeps their ids unique

    def add_hole(self, hole: int, root: Node, role: Hashable) -> None:
        """Register `root`, which was read as a filler of `role`, as the phrase of `hole`."""
        self.hole_by_root_id[id(root)] = self.owners[id(root)] = hole
        self.transcripts[hole].object_numbers[id(root)] = 0
        self.transcripts[hole].events.append(role)

    def get_owner(self, node: Node) -> int:
        return self.owners.get(id(node), self.actor)

    def find_unit(self, context: ConstituentContext | None) -> int:
        """Return the unit to whose constituents `context` belongs."""
        while context is not None and id(context.node) not in self.hole_by_root_id:
            context = context.parent
        return FRAME if context is None else self.hole_by_root_id[id(context.node)]

    def enter_node(self, context: ConstituentContext, operation: str) -> None:
        """Make the unit of `context` the actor, and record `operation` on its node."""
        node = context.node
        self.actor = self.find_unit(context)
        if id(node) in self.owners:
            is_in_other_hole = id(node) in self.hole_by_root_id and self.find_unit(context.parent)
            if is_in_other_hole or self.owners[id(node)] != self.actor:
                self.is_separable = False
            self.record_change(node, operation, None)

    def record_access(
        self, operation: str, node: Node, key: str, value: Value, source: int
    ) -> None:
        """Record an `operation` of the actor on another unit's `node`.

        `value` comes from the unit `source`.
        """
        for hole in (self.actor, self.owners[id(node)]):
            if hole != FRAME:
                transcript = self.transcripts[hole]
                target = self._encode_value(node, hole, source)
                if type(value) is not str and value is not None:
                    encoded = self._encode_value(value, hole, source)
                else:
                    encoded = value
                transcript.events.append((operation, target, key, encoded))

    def record_change(self, target: Node, operation: str, value: Value) -> bool:
        """Record `operation` on `target` at each boundary that it has crossed, if there is any."""
        is_shared = False
        for hole, transcript in self.transcripts.items():
            if (number := transcript.object_numbers.get(id(target))) is not None:
                encoded = self._encode_value(value, hole, self.actor)
                transcript.events.append((operation, number, hole == self.actor, encoded))
                is_shared = True
        return is_shared

    def record_query(self, index: int, query: SlotQuery, result: Value) -> None:
        """Record that the actor evaluated `query` on the slot `index`."""
        owner = self.slot_units[index]
        if type(query) is EqualityQuery and type(query.operand) is int:
            if not owner == self.actor == self.slot_units[index + query.operand]:
                self.is_separable = False
        elif owner != self.actor:
            for hole in {owner, self.actor} - {FRAME}:
                transcript = self.transcripts[hole]
                # The reader and the content check query slots that no rule has passed on.
                if (number := transcript.object_numbers.get(~index)) is not None:
                    transcript.events.append((number, query, result))

    # The replacements for the functions of `structures` that compiled rules call.

    def follow_path(self, value: Value, steps: tuple[str, ...]) -> Value:
        owners, actor = self.owners, self.actor
        value = dereference(value)
        for step in steps:
            if type(value) is dict:
                node, value = value, value.get(step)
                if value is not None and type(value) is not str:
                    value = dereference(value)
                if (owner := owners.get(id(node), actor)) != actor:
                    self.record_access("read", node, step, value, owner)
            elif type(value) is tuple and value and step in LIST_ENDS:
                value = dereference(value[LIST_ENDS[step]])
            else:
                return None
        return value

    def follow_step(self, value: Value, step: str) -> Value:
        return self.follow_path(value, (step,))

    def is_same_value(self, left: Value, right: Value) -> bool:
        left, right = dereference(left), dereference(right)
        if type(left) is tuple and type(right) is tuple and left is not right:
            return len(left) == len(right) and all(
                map(self.is_same_value, left, right, strict=True)
            )
        result = structures.is_same_value(left, right)
        # Two nodes can be copies of one part of the plan only if they are in one unit.
        if type(left) is dict and type(right) is dict and left is not right:
            owner = self.get_owner(left)
            if owner == self.get_owner(right) != self.actor:
                self.record_access("compare", left, str(result), right, owner)
        return result

    def get_ancestor(self, context: ConstituentContext, level_count: int) -> Value:
        ancestor = structures.get_ancestor(context, level_count)
        if self.actor != FRAME:
            while id(context.node) not in self.hole_by_root_id and context.parent:
                context, level_count = context.parent, level_count - 1
            if level_count > 0:
                self._record_ancestor(level_count, ancestor)
        return ancestor

    def get_root(self, context: ConstituentContext) -> Value:
        root = structures.get_root(context)
        if self.actor != FRAME:
            self._record_ancestor(0, root)
        return root

    def _record_ancestor(self, level_count: int, node: Value) -> None:
        encoded = self._encode_value(node, self.actor, FRAME)
        self.transcripts[self.actor].events.append(("ancestor", level_count, encoded))

    def _encode_value(self, value: Value, hole: int, source: int) -> Hashable:
        """Return `value`, which the unit `source` provides, as seen at the boundary of `hole`."""
        if type(value) is dict and FORWARD in value:
            value = dereference(value)
        if type(value) is tuple:
            return tuple([self._encode_value(member, hole, source) for member in value])
        if type(value) not in (dict, Variable, Slot):
            return value  # type: ignore[no-any-return]
        numbers = self.transcripts[hole].object_numbers
        key = ~value.index if type(value) is Slot else id(value)
        if key in numbers:
            return numbers[key]
        numbers[key] = len(numbers)
        self._exposed_objects.append(value)
        if type(value) is Slot:
            return _NEW_OBJECT, "slot", self.slot_units[value.index] == hole
        if type(value) is Variable:
            return _NEW_OBJECT, "variable", self._encode_value(value.get(FORWARD), hole, source)
        return _NEW_OBJECT, "node", self.owners.setdefault(key, source) == hole, VISITED in value
