"""The Universal Dependencies tree type."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from realizer.errors import LimitError, PlanError, format_truncated_repr

MAX_WORD_COUNT = 2_000
"""The maximum number of words in a tree."""
MAX_DEPTH = 100


@dataclass(eq=False)
class Node:
    """A word and its `dependents`. The grammar decides each attribute that is None.

    Attributes:
        lemma: The word's dictionary form.
        upos: Its Universal Dependencies tag, such as "NOUN".
        relation: Its relation to its head, such as "nsubj".
        features: Its morphological features, such as `{"Number": "Plur"}`.
        form: The exact spelling of the word.
        position: The sort key of the word among its head and siblings.
        space_after: Whether a space follows the word.
        entity: A named entity tag such as "B-PERSON". The grammar does not use it.
        multiword_form: The spelling of a token of several words ("du" for "de le") on its first
            word, and an empty string on the others. The grammar does not use it.
    """

    lemma: str
    upos: str
    relation: str = "root"
    features: dict[str, str] = field(default_factory=dict)
    dependents: list[Node] = field(default_factory=list)
    form: str | None = None
    position: float | None = None
    space_after: bool | None = None
    entity: str = ""
    multiword_form: str | None = None

    def walk(self) -> Iterator[Node]:
        """Yield the nodes of this tree in pre-order.

        Raises:
            PlanError: A node is in a cycle or has two heads.
            LimitError: The tree exceeds `MAX_WORD_COUNT` or `MAX_DEPTH`.
        """
        pending = [(self, 1)]
        seen: set[Node] = set()
        while pending:
            node, depth = pending.pop()
            if node in seen:
                raise PlanError(
                    f"{format_truncated_repr(node.lemma)} is in a cycle, or has two heads."
                )
            if depth > MAX_DEPTH or len(seen) == MAX_WORD_COUNT:
                raise LimitError(
                    f"a tree can have {MAX_WORD_COUNT:,} words, {MAX_DEPTH} levels deep."
                )
            seen.add(node)
            yield node
            pending += [(dependent, depth + 1) for dependent in reversed(node.dependents)]

    def copy(self, **changes: Any) -> Node:
        """Return a copy of this tree, with the attributes in `changes` set on every node."""
        copies: dict[Node, Node] = {}
        for node in reversed(list(self.walk())):
            copies[node] = replace(node, dependents=[copies[d] for d in node.dependents], **changes)
        return copies[self]


def projective(tree: Node) -> Node:
    """Return a copy of `tree` in which no arcs cross. Its positions must be from one sentence.

    A phrase that other words separate from its head is lifted, so that the plan keeps the order.
    """
    tree = tree.copy()
    nodes = list(tree.walk())
    if any(node.position is None for node in nodes):
        return tree
    index = {node: i for i, node in enumerate(sorted(nodes, key=lambda node: node.position or 0))}
    heads = {dependent: node for node in nodes for dependent in node.dependents}
    spans: dict[Node, set[int]] = {}
    for node in reversed(nodes[1:]):
        spans[node] = {index[node]}.union(*(spans[dependent] for dependent in node.dependents))
        # Only the contiguous span around the head stays attached to it.
        start = end = index[node]
        while start - 1 in spans[node]:
            start -= 1
        while end + 1 in spans[node]:
            end += 1
        heads[node].dependents += [d for d in node.dependents if not start <= index[d] <= end]
        node.dependents = [d for d in node.dependents if start <= index[d] <= end]
        spans[node] = set(range(start, end + 1))
    return tree
