"""Conroy's trimming: gerund clauses, relative appositives, attributions and lead adverbs."""

from realizer.api import Grammar
from realizer.dependencies.language import use_language
from realizer.dependencies.parser import parse
from realizer.dependencies.sentence import Sentence
from realizer.rewriting.compression.candidate_graph import build_graph
from realizer.rewriting.syntax import constraints, linearization
from realizer.rewriting.syntax.graph import Graph, WordId


def trim(sentence: str | Sentence, *, grammar: Grammar | None = None) -> str:
    """Return `sentence` without those four kinds of phrase, unless its meaning needs them.

    `grammar` supplies the resources. Raises `RealizerError` if `sentence` cannot be parsed.
    """
    with use_language(grammar):
        tree = parse(sentence)
        graph = build_graph(tree)
        # The last root edge leads to the innermost reported statement.
        root = [edge for edge in graph.edges if edge.head is None][-1]
        edges = [root]
        for edge in edges:
            word_ids = (WordId(0, index) for index in tree.children[edge.dependent.word_index])
            edges += (
                graph.original_edges[child]
                for child in word_ids
                if child not in edge.omitted and not _is_trimmable(graph, child)
            )
        return (
            tree.text
            if len(edges) == len(tree.word_indices)
            else linearization.realize_edges(graph, edges).text
        )


def _is_trimmable(graph: Graph, word_id: WordId) -> bool:
    sentence, index, word = graph.sentences[0], word_id.word_index, graph.get_word(word_id)
    if word_id in graph.required:
        return False
    if constraints.is_attribution(sentence, index) or constraints.is_discourse_cue(sentence, index):
        return True
    is_gerund = not sentence.get_marker(index) and (
        "VerbForm=Ger" in word.feature_pairs
        or (
            word.base_relation in ("advcl", "acl")
            and {"Tense=Pres", "VerbForm=Part"} <= word.feature_pairs
        )
    )
    is_lead_adverb = (
        word.base_relation == "advmod"
        and sentence.get_subtree(index)[0] == sentence.word_indices[0]
    )
    is_parenthetical = is_gerund or is_lead_adverb or word.relation == "acl:relcl"
    return is_parenthetical and graph.punctuation[0].is_set_off(index)
