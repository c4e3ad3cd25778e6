"""The grammar's word order for a dependency tree, and the reorderings that it permits."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import getitem
from typing import NamedTuple

from realizer.api import Realizer
from realizer.common.plans import Plan, PlanMapping
from realizer.dependencies import Node
from realizer.errors import LimitError
from realizer.runtime.grammar_view import Tree

MAX_WORD_COUNT = 300
# Values of the grammar's feature `moves`.
ANYWHERE, SAME_SIDE = "anywhere", "on_its_side"

# For each head that departs from the grammar's order, the order of it and its dependents.
type Reordering = Mapping[Node, Sequence[Node]]


class Placement(NamedTuple):
    """How the grammar realized the subtree of one node.

    Attributes:
        plan: The plan of the subtree.
        field_name: The topological field of the head that contains it.
        features: Its features after unification.
        word_count: The number of its nodes.
        sequence: The node and its dependents, in the grammar's order.
    """

    plan: PlanMapping
    field_name: str
    features: dict[str, str]
    word_count: int
    sequence: list[Node]


def is_dependency_plan(plan: Plan) -> bool:
    """Return whether `plan` is the plan of a dependency tree."""
    return isinstance(plan, Mapping) and "lemma" in plan


class Layout:
    """The tree that `realizer` generates for `plan`: its `root`, and its `placements` in pre-order.

    Raises:
        RealizerError: `plan` cannot be realized, or exceeds `MAX_WORD_COUNT`.
    """

    def __init__(self, plan: PlanMapping, realizer: Realizer) -> None:
        self.placements: dict[Node, Placement] = {}
        # `sentence: false` omits the initial capital, because another word may become the first.
        self.root = self._build_node(realizer.tree({**plan, "sentence": False}), plan)
        if len(self.placements) > MAX_WORD_COUNT:
            raise LimitError(f"a tree to rank can have {MAX_WORD_COUNT} words.")

    def _build_node(self, tree: Tree, root_plan: PlanMapping) -> Node:
        plan: Plan = reduce(getitem, tree.path, root_plan)  # type: ignore[arg-type]
        node = Node(str(plan["lemma"]), plan.get("upos", ""), plan.get("relation", ""), form="")
        start_index = len(self.placements)
        placement = self.placements[node] = Placement(plan, tree.role, tree.features, 1, [])
        for child in tree.children:
            if isinstance(child, Tree):
                node.dependents.append(self._build_node(child, root_plan))
                placement.sequence.append(node.dependents[-1])
            else:
                placement.sequence.extend([] if node in placement.sequence else [node])
                node.form = f"{node.form} {child.text}".strip()
        self.placements[node] = placement._replace(word_count=len(self.placements) - start_index)
        return node

    def can_swap(self, head: Node, first: Node, second: Node) -> bool:
        """Return whether `first` and `second`, of the sequence of `head`, can be reversed."""
        placements = [self.placements[node] for node in (first, second) if node is not head]
        movements = [placement.features.get("moves") for placement in placements]
        if head in (first, second):
            return movements == [ANYWHERE]
        left, right = placements
        return not ("stands" in left.plan and "stands" in right.plan) and (
            left.field_name == right.field_name
            or all(movements)
            or bool({ANYWHERE, SAME_SIDE} & {*movements})
        )

    def join_forms(self, reordering: Reordering) -> str:
        """Return the word forms in the order of `reordering`, without applying spelling rules."""
        forms = []

        def append_forms(head: Node, has_crossed: bool) -> None:
            for node, node_crossed in self._order_sequence(head, reordering, has_crossed).items():
                if node is head or not node.dependents:
                    forms.append(node.form or "")
                else:
                    append_forms(node, node_crossed)

        append_forms(self.root, False)
        return " ".join(forms)

    def build_plan(
        self, head: Node, reordering: Reordering, has_crossed: bool = False
    ) -> PlanMapping:
        """Return the plan of the subtree of `head`, with the order of `reordering` fixed.

        `has_crossed` is whether `head` has moved to the other side of its own head.
        """
        dependents, side = [], "before"
        for node, node_crossed in self._order_sequence(head, reordering, has_crossed).items():
            if node is head:
                side = "after"
            else:
                dependents.append(
                    self.build_plan(node, reordering, node_crossed) | {"stands": side}
                )
        return {**self.placements[head].plan, "dependents": dependents, "ordered": True}

    def _order_sequence(
        self, head: Node, reordering: Reordering, has_crossed: bool
    ) -> dict[Node, bool]:
        """Return `head` and its dependents in order, each with whether it has crossed `head`."""
        default = self.placements[head].sequence
        sequence = reordering.get(head, default)
        if sequence is default and not has_crossed:
            return dict.fromkeys(sequence, False)
        if has_crossed:
            sequence = self._move_separator(head, sequence)
        left, default_left = (set(nodes[: nodes.index(head)]) for nodes in (sequence, default))
        return {node: (node in left) != (node in default_left) for node in sequence}

    def _move_separator(self, head: Node, nodes: Sequence[Node]) -> Sequence[Node]:
        """Move punctuation that separates a phrase from its head to the phrase's other end."""
        is_first, is_last = (
            node is not head and "separates" in self.placements[node].features
            for node in (nodes[0], nodes[-1])
        )
        if is_first == is_last:
            return nodes
        return [*nodes[1:], nodes[0]] if is_first else [nodes[-1], *nodes[:-1]]
