"""Compression as an integer program whose edge weights come from a fitted model."""

from realizer.rewriting.compression.model import CompressionModel
from realizer.rewriting.syntax.graph import Edge, Graph, select_best_tree


def select_edges(
    graph: Graph, model: CompressionModel, max_words: int | None, timeout: float
) -> list[Edge]:
    """Return the best compression of `graph` under `model` within `max_words`."""
    probabilities = _predict_word_probabilities(graph, model)
    # With a limit every weight is positive, so that the limit is used up.
    threshold = model.threshold if max_words is None else -0.01
    for edge in graph.edges:
        edge.weight = probabilities[edge.dependent.word_index] - threshold
    return select_best_tree(graph, max_words, timeout)


def _predict_word_probabilities(graph: Graph, model: CompressionModel) -> dict[int, float]:
    """Return the marginal probability that each word is kept."""
    sentence = graph.sentences[0]
    conditional = model.predict_probabilities(graph)
    as_root, previous_root = {sentence.root: 1.0}, sentence.root
    for edge in graph.edges:
        if edge.head is None and edge.dependent.word_index != sentence.root:
            index = edge.dependent.word_index
            as_root[index] = as_root[previous_root] * conditional[edge]
            as_root[previous_root] -= as_root[index]
            previous_root = index
    probabilities = {sentence.root: as_root[sentence.root]}
    edges = sorted(
        graph.original_edges.values(),
        key=lambda edge: -len(sentence.get_subtree(edge.dependent.word_index)),
    )
    for edge in edges:
        if edge.head is not None:
            index = edge.dependent.word_index
            head_probability = probabilities[edge.head.word_index]
            probabilities[index] = head_probability * conditional[edge] + as_root.get(index, 0.0)
    return probabilities
