"""The features of the word-order model. Saved models contain their names."""

from collections.abc import Iterator
from typing import NamedTuple

from realizer.dependencies import Node
from realizer.ranking.layouts import Layout

# Every pair has this feature. Its weight is the base cost of departing from the grammar's order.
BIAS_FEATURE = "bias"
# The number of siblings that a phrase can move past. Without it, a long list takes cubic time.
MAX_SWAP_DISTANCE = 12


class SwappablePair(NamedTuple):
    """Two nodes that can be reversed, in the grammar's order, with the names of their features."""

    first: Node
    second: Node
    features: list[str]


class _NodeAttributes(NamedTuple):
    tag: str
    lemma: str
    field: str = "head"
    role: str = "head"
    marker: str = ""
    size: int = 0
    punctuation: str = ""


def iterate_swappable_pairs(layout: Layout, head: Node) -> Iterator[SwappablePair]:
    """Yield each pair among `head` and its dependents that `layout` permits to be reversed."""
    sequence = layout.placements[head].sequence
    pairs = [
        (first, second)
        for start, first in enumerate(sequence, 1)
        for second in sequence[start : start + MAX_SWAP_DISTANCE]
        if layout.can_swap(head, first, second)
    ]
    attributes = {node: _get_attributes(layout, node, head) for node in sequence} if pairs else {}
    for first, second in pairs:
        left, right, head_attributes = attributes[first], attributes[second], attributes[head]
        fields, roles = f"{left.field} {right.field}", f"{left.role} {right.role}"
        features = [
            BIAS_FEATURE,
            f"fields {fields}",
            f"roles {fields} {roles}",
            f"tags {roles} {left.tag} {right.tag}",
            f"sizes {fields} {left.size} {right.size}",
            f"marks {fields} {left.punctuation} {right.punctuation}",
            f"markers {roles} {left.marker} {right.marker}",
            f"lemmas {left.lemma} {right.lemma}",
            f"head-tag {fields} {roles} {head_attributes.tag}",
            f"head-role {fields} {roles} {head.relation}",
            f"head-lemma {roles} {head_attributes.lemma}",
            *_build_node_features("first", left, right, head_attributes),
            *_build_node_features("second", right, left, head_attributes),
        ]
        yield SwappablePair(first, second, features)


def _build_node_features(
    prefix: str, node: _NodeAttributes, sibling: _NodeAttributes, head: _NodeAttributes
) -> list[str]:
    return [
        f"{prefix} lemma {node.field} {node.lemma}",
        f"{prefix} lemma-field {node.lemma} {sibling.field}",
        f"{prefix} marker {node.field} {node.marker}",
        f"{prefix} marker-field {node.marker} {node.field} {sibling.field}",
        f"{prefix} marker-head {node.marker} {head.lemma}",
        f"{prefix} shape {node.field} {node.role} {node.tag} {node.size} {node.punctuation}",
    ]


def _get_attributes(layout: Layout, node: Node, head: Node) -> _NodeAttributes:
    placement, lemma = layout.placements[node], _normalize_lemma(node)
    plan = placement.plan
    tag = f"{node.upos}{plan.get('VerbForm', '')}{plan.get('PronType', '')}"
    if node is head:
        return _NodeAttributes(tag, lemma)
    markers = [child for child in node.dependents if child.relation in ("case", "mark", "cc")]
    punctuation = {_normalize_lemma(child) for child in node.dependents if child.upos == "PUNCT"}
    return _NodeAttributes(
        tag,
        lemma,
        field=placement.field_name,
        role=f"{node.relation}{plan.get('subtype', '')}",
        marker="+".join(map(_normalize_lemma, markers)) or ("" if node.dependents else lemma),
        size=placement.word_count.bit_length(),
        punctuation="".join(sorted(punctuation)),
    )


def _normalize_lemma(node: Node) -> str:
    """Addresses and long numbers do not predict order, and must not be stored in a model."""
    lemma = node.lemma.lower()
    return lemma if lemma.isalpha() or len(lemma) <= 3 else ""
