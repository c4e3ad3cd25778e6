"""Knight and Marcu's noisy channel, over dependency trees.

The long sentence t is modelled as a short sentence s with added phrases. The best s maximizes
P(s) P(t | s). P(s) is a bigram model times the probability of each head's dependents. P(t | s)
is the probability of each addition, times that of the added words.
"""

from collections.abc import Iterable
from math import log
from typing import NamedTuple

from realizer.dependencies.language import get_language
from realizer.dependencies.sentence import Sentence
from realizer.rewriting.compression.model import CompressionModel
from realizer.rewriting.syntax.graph import Edge, Graph, WordId, build_length_error

_BEAM_WIDTH = 2


class _Hypothesis(NamedTuple):
    """One compression of a phrase: its log probability, word count and word indices."""

    score: float
    size: int
    words: tuple[int, ...]


def get_rule_key(sentence: Sentence, index: int) -> tuple[str, str]:
    """Return the head class and the dependent class of the word at `index`."""
    word = sentence[index]
    side = "before" if index < word.head else "after"
    head = sentence[word.head]
    return (
        f"{head.upos} {'root' if head.base_relation == 'root' else 'inner'}",
        f"{word.relation} {side}",
    )


def select_edges(
    graph: Graph, model: CompressionModel, max_words: int | None, timeout: float
) -> list[Edge]:
    """Return the most probable compression of `graph` under `model` within `max_words`."""
    options = generate_hypotheses(graph, model)
    feasible = [option for option in options if max_words is None or option[0].size <= max_words]
    if not feasible:
        raise build_length_error(max_words, min(hypothesis.size for hypothesis, _ in options))
    if max_words is not None:
        longest = max(hypothesis.size for hypothesis, _ in feasible)
        feasible = [option for option in feasible if option[0].size >= 0.85 * longest]
    best, root = max(feasible, key=lambda option: option[0].score + model.bonus * option[0].size)
    return [
        root if i == root.dependent.word_index else graph.original_edges[WordId(0, i)]
        for i in best.words
    ]


def generate_hypotheses(graph: Graph, model: CompressionModel) -> list[tuple[_Hypothesis, Edge]]:
    """Return the most probable compressions of each length, each with its root edge."""
    search = _BeamSearch(graph, model)
    return [
        (hypothesis, edge)
        for edge in graph.edges
        if edge.head is None
        for hypothesis in search.search_sentence(edge)
    ]


class _BeamSearch:
    def __init__(self, graph: Graph, model: CompressionModel) -> None:
        self.graph, self.rules = graph, model.rules
        self.sentence = sentence = graph.sentences[0]
        self.language_model = get_language().ngram_model
        self._bigrams: dict[tuple[int, int], float] = {}
        self.hypotheses: dict[int, list[_Hypothesis]] = {}
        # An added phrase is drawn from the same models as a short sentence.
        self.addition_scores: dict[int, float] = {}
        for index in sorted(sentence.word_indices, key=lambda i: len(sentence.get_subtree(i))):
            below = sum(
                self.addition_scores[i] + self._score_rule("kept", i)
                for i in sentence.children[index]
            )
            self.addition_scores[index] = below + self.language_model.log_probability(
                sentence[index].form, ()
            )
            self.hypotheses[index] = self._search_phrase(index, ())

    def search_sentence(self, root: Edge) -> Iterable[_Hypothesis]:
        index = root.dependent.word_index
        frame = self.addition_scores[self.sentence.root] - self.addition_scores[index]
        for hypothesis in (
            self._search_phrase(index, root.omitted) if root.omitted else self.hypotheses[index]
        ):
            ends = self._score_bigram(-1, hypothesis.words[0]) + self._score_bigram(
                hypothesis.words[-1], -1
            )
            yield hypothesis._replace(score=hypothesis.score + frame + ends)

    def _search_phrase(self, head: int, omitted: tuple[WordId, ...]) -> list[_Hypothesis]:
        hypotheses = [_Hypothesis(0.0, 0, ())]
        for index in sorted([head, *self.sentence.children[head]]):
            alternatives = (
                self._list_alternatives(index, omitted)
                if index != head
                else [self._build_word_hypothesis(head)]
            )
            hypotheses = _prune_hypotheses(
                self._concatenate_hypotheses(left, right)
                for left in hypotheses
                for right in alternatives
            )
        return hypotheses

    def _build_word_hypothesis(self, index: int) -> _Hypothesis:
        return _Hypothesis(
            0.0, self.graph.count_words(self.graph.original_edges[WordId(0, index)]), (index,)
        )

    def _list_alternatives(self, index: int, omitted: tuple[WordId, ...]) -> list[_Hypothesis]:
        dropped = _Hypothesis(
            self._score_rule("dropped", index) + self.addition_scores[index], 0, ()
        )
        if WordId(0, index) in omitted:
            return [dropped]
        source = self._score_rule("kept", index)
        kept = [
            hypothesis._replace(score=hypothesis.score + source)
            for hypothesis in self.hypotheses[index]
        ]
        return kept if WordId(0, index) in self.graph.required else [*kept, dropped]

    def _concatenate_hypotheses(self, left: _Hypothesis, right: _Hypothesis) -> _Hypothesis:
        boundary_score = (
            self._score_bigram(left.words[-1], right.words[0])
            if left.words and right.words
            else 0.0
        )
        return _Hypothesis(
            left.score + right.score + boundary_score,
            left.size + right.size,
            left.words + right.words,
        )

    def _score_rule(self, outcome: str, index: int) -> float:
        """Return the log probability that the dependent at `index` has `outcome`."""
        head, dependent = get_rule_key(self.sentence, index)
        count = self.rules.get(f"{head} {outcome} {dependent}", 0)
        return log((count + 0.5) / (self.rules.get(head, 0) + 1))

    def _score_bigram(self, first: int, second: int) -> float:
        """Return the log probability of two adjacent words. -1 is a sentence boundary."""
        if (first, second) not in self._bigrams:
            before = "<s>" if first < 0 else self.sentence[first].form
            word = "." if second < 0 else self.sentence[second].form
            self._bigrams[first, second] = self.language_model.log_probability(word, (before,))
        return self._bigrams[first, second]


def _prune_hypotheses(hypotheses: Iterable[_Hypothesis]) -> list[_Hypothesis]:
    beams_by_size: dict[int, list[_Hypothesis]] = {}
    for hypothesis in sorted(hypotheses, reverse=True):
        if len(beam := beams_by_size.setdefault(hypothesis.size, [])) < _BEAM_WIDTH:
            beam.append(hypothesis)
    return [hypothesis for beam in beams_by_size.values() for hypothesis in beam]
