"""The graph from which compression and fusion select a tree, and their integer program.

It follows Filippova and Strube: a variable for each edge, at most one head for each word, every
word connected to the root, and a length limit.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from realizer.dependencies.sentence import ROOT, Sentence, Word
from realizer.dependencies.text import WORD_PATTERN
from realizer.errors import LimitError
from realizer.rewriting.integer_program import IntegerProgram
from realizer.rewriting.syntax.punctuation import Punctuation


class WordId(NamedTuple):
    """Identifies a word in one of the sentences of a graph."""

    sentence_index: int
    word_index: int


@dataclass(eq=False)
class Edge:
    """A candidate attachment of `dependent` to `head`. Without a `head`, it is a candidate root.

    Attributes:
        weight: The objective coefficient of the edge.
        position: The index of the phrase in the head's sentence, or None for an original edge.
        omitted: Dependents of the word that are removed, such as "that" in a new root clause.
        replaced: Dependents of the head that the phrase replaces.
        connective: New words that precede the phrase.
        has_commas: Whether commas enclose the phrase.
        retained: Words that are required while this edge is selected.
    """

    head: WordId | None
    dependent: WordId
    relation: str
    weight: float = 0.0
    position: float | None = None
    omitted: tuple[WordId, ...] = ()
    replaced: tuple[WordId, ...] = ()
    connective: tuple[Word, ...] = ()
    has_commas: bool = False
    retained: Sequence[WordId] = ()


class Concept(NamedTuple):
    """Equivalent words, which add `weight` to the objective once if any of them is selected."""

    weight: float
    word_ids: list[WordId]


@dataclass
class Graph:
    """The candidate `edges` between the words of `sentences`.

    A `required` word is selected whenever its head is.
    """

    sentences: Sequence[Sentence]
    edges: list[Edge] = field(default_factory=list)
    required: set[WordId] = field(default_factory=set)
    concepts: list[Concept] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.punctuation = [Punctuation(sentence) for sentence in self.sentences]
        self.original_edges: dict[WordId, Edge] = {}
        for number, sentence in enumerate(self.sentences):
            for index in sentence.word_indices:
                word, word_id = sentence[index], WordId(number, index)
                head = None if word.head == ROOT else WordId(number, word.head)
                self.original_edges[word_id] = Edge(head, word_id, word.relation)
        self.edges += self.original_edges.values()

    def get_word(self, word_id: WordId) -> Word:
        """Return the word that `word_id` identifies."""
        return self.sentences[word_id.sentence_index][word_id.word_index]

    def count_words(self, edge: Edge) -> int:
        """Return how many words `edge` adds to the text. "didn't" is one word but two nodes."""
        sentence, index = self.sentences[edge.dependent.sentence_index], edge.dependent.word_index
        before = sentence[index - 1]
        is_attached = index > 0 and not before.space_after and WORD_PATTERN.search(before.form)
        is_word = bool(WORD_PATTERN.search(sentence[index].form)) and not is_attached
        return is_word + len(edge.connective)


def select_best_tree(graph: Graph, max_words: int | None, timeout: float) -> list[Edge]:
    """Return the edges of the heaviest tree in `graph` with at most `max_words` words.

    Raises `LimitError` if there is none, or after `timeout` seconds.
    """
    program, variables = _build_program(graph)
    if max_words is not None:
        program.add_constraint(
            {variables[edge]: graph.count_words(edge) for edge in graph.edges},
            upper_bound=max_words,
        )
    solution = program.solve(timeout)
    if solution is None:
        raise build_length_error(max_words, _compute_min_length(graph, timeout))
    return [edge for edge in graph.edges if variables[edge] in solution]


def _compute_min_length(graph: Graph, timeout: float) -> int:
    program, variables = _build_program(graph)
    sizes = {variable: graph.count_words(edge) for edge, variable in variables.items()}
    program.coefficients = [
        -sizes.get(variable, 0) for variable in range(len(program.coefficients))
    ]
    solution = program.solve(timeout) or set()
    return sum(sizes.get(variable, 0) for variable in solution)


def build_length_error(max_words: int | None, min_length: int) -> LimitError:
    """Return the error for a limit of `max_words` that is less than `min_length`."""
    return LimitError(
        f"this cannot be said in {max_words} word{'s' * (max_words != 1)}. "
        f"The shortest that keeps its grammar and meaning has {min_length}."
    )


def _build_program(graph: Graph) -> tuple[IntegerProgram, dict[Edge, int]]:
    program = IntegerProgram()
    variables = {edge: program.add_variable(edge.weight) for edge in graph.edges}
    heads: defaultdict[WordId, list[int]] = defaultdict(list)
    substitutes: defaultdict[WordId, list[int]] = defaultdict(list)
    for edge, variable in variables.items():
        heads[edge.dependent].append(variable)
        for word_id in edge.omitted + edge.replaced:
            substitutes[word_id].append(variable)
    roots = [variables[edge] for edge in graph.edges if edge.head is None]
    program.add_constraint(dict.fromkeys(roots, 1), 1, 1)
    for edge, variable in variables.items():
        if edge.head is not None:
            program.add_implication(variable, heads[edge.head])
    retaining_edges = {
        word_id: variables[edge] for edge in graph.edges for word_id in edge.retained
    }
    for word_id, original in graph.original_edges.items():
        slot = [variables[original], *substitutes[word_id]]
        program.require_at_most_one(heads[word_id])
        program.require_at_most_one(slot)
        if original.head is not None and word_id in graph.required:
            for variable in heads[original.head]:
                program.add_implication(variable, slot)
        elif original.head is not None and word_id in retaining_edges:
            terms = dict.fromkeys([retaining_edges[word_id], *heads[original.head]], 1)
            terms[retaining_edges[word_id]] += retaining_edges[word_id] in heads[original.head]
            program.add_constraint(terms | dict.fromkeys(slot, -1), upper_bound=1)
    for weight, word_ids in graph.concepts:
        selectors = [variable for word_id in word_ids for variable in heads[word_id]]
        program.add_implication(program.add_variable(weight, is_integer=False), selectors)
    _forbid_cycles(program, variables)
    return program, variables


def _forbid_cycles(program: IntegerProgram, variables: dict[Edge, int]) -> None:
    """Require each word to be deeper than its head, so that a cycle does not count as connected."""
    arcs = {edge: (edge.head, edge.dependent) for edge in variables if edge.head is not None}
    cyclic = _find_cyclic_words(list(arcs.values()))
    depths = {
        word_id: program.add_variable(upper_bound=len(cyclic), is_integer=False)
        for word_id in sorted(cyclic)
    }
    for edge, (head, dependent) in arcs.items():
        if head in cyclic and dependent in cyclic:
            terms = {depths[head]: 1, depths[dependent]: -1, variables[edge]: len(cyclic) + 1}
            program.add_constraint(terms, upper_bound=len(cyclic))


def _find_cyclic_words(arcs: list[tuple[WordId, WordId]]) -> set[WordId]:
    """Return the words on or between cycles, by repeatedly removing sources and sinks."""
    while True:
        inner = {head for head, _ in arcs} & {dependent for _, dependent in arcs}
        remaining = [arc for arc in arcs if arc[0] in inner and arc[1] in inner]
        if len(remaining) == len(arcs):
            return inner
        arcs = remaining
