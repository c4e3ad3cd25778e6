"""The entry point of fusion: merges sentences into a graph and realizes its best tree."""

from collections.abc import Sequence
from itertools import permutations

from realizer.api import Grammar
from realizer.dependencies.language import use_language
from realizer.dependencies.parser import parse_sentences
from realizer.dependencies.sentence import Sentence
from realizer.dependencies.text import normalize_whitespace, split_sentences
from realizer.errors import LimitError, RealizerError
from realizer.rewriting import options
from realizer.rewriting.fusion import objective
from realizer.rewriting.fusion.alignment import Alignment
from realizer.rewriting.fusion.clause_edges import generate_clause_edges
from realizer.rewriting.fusion.phrase_edges import generate_phrase_edges
from realizer.rewriting.fusion.semantics import SentenceSemantics
from realizer.rewriting.fusion.sentence_pair import SentencePair
from realizer.rewriting.integer_program import DEFAULT_TIMEOUT
from realizer.rewriting.summaries.cohesion import has_dangling_reference
from realizer.rewriting.syntax.graph import Graph, select_best_tree
from realizer.rewriting.syntax.linearization import Rewrite, realize_edges

MAX_SENTENCE_COUNT = 8


def fuse(
    sentences: str | Sequence[str | Sentence],
    *,
    words: int | None = None,
    complete: bool | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    grammar: Grammar | None = None,
) -> Rewrite:
    """Return one sentence with the content of several.

    Args:
        sentences: A text, or a list of texts or results of `parse`.
        words: The maximum word count.
        complete: Whether every content word is kept. If False, a near paraphrase can lose the
            words that cannot be attached. The default is True unless `words` is given.
        timeout: The solver's time limit in seconds.
        grammar: The grammar whose resources are used. The default has the bundled ones.

    Raises:
        LimitError: No fusion fits in `words`, or a size or time limit is exceeded.
        RealizerError: The input or an option is invalid.
    """
    options.validate_limits(timeout, words=words)
    with use_language(grammar):
        return _fuse_trees(parse_sentences(_collect_sentences(sentences)), words, complete, timeout)


def _fuse_trees(
    trees: list[Sentence], words: int | None, complete: bool | None, timeout: float
) -> Rewrite:
    # A sentence with a dangling reference follows the others, and a question comes last.
    graph = Graph(
        sorted(trees, key=lambda tree: (tree.is_question, has_dangling_reference(tree.text)))
    )
    analyses = [SentenceSemantics(sentence) for sentence in graph.sentences]
    pairs = [
        SentencePair(graph, target, source, Alignment(analyses[target], analyses[source]))
        for target, source in permutations(range(len(analyses)), 2)
    ]
    for pair in pairs:
        graph.edges += generate_phrase_edges(pair)
        graph.edges += generate_clause_edges(pair)
    is_complete = words is None if complete is None else complete
    objective.assign_weights(graph, analyses, pairs, words is not None, is_complete)
    edges = select_best_tree(graph, words, timeout)
    selected = {edge.dependent for edge in edges}
    omitted = {
        word_id
        for _, word_ids in graph.concepts
        if selected.isdisjoint(word_ids)
        for word_id in word_ids
    }
    return realize_edges(graph, edges, omitted)


def _collect_sentences(texts: object) -> list[str | Sentence]:
    sentences: list[str | Sentence] = []
    for text in texts if isinstance(texts, list | tuple) else [texts]:
        if isinstance(text, Sentence):
            sentences.append(text)
        elif normalize_whitespace(text):
            sentences += (sentence for _, sentence in split_sentences(str(text)))
    if not sentences:
        raise RealizerError("there are no sentences to fuse.")
    if len(sentences) > MAX_SENTENCE_COUNT:
        raise LimitError(
            f"{len(sentences)} sentences are too many. The limit is {MAX_SENTENCE_COUNT}."
        )
    return sentences
