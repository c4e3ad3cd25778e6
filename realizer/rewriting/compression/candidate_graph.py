"""The graph of all compressions of a sentence."""

from collections.abc import Iterator

from realizer.dependencies.language import get_word_list
from realizer.dependencies.sentence import NEXT_SENTENCE_RELATION, Sentence
from realizer.rewriting.syntax import constraints
from realizer.rewriting.syntax.graph import Edge, Graph, WordId
from realizer.rewriting.syntax.guards import find_guards


def build_graph(sentence: Sentence, guarded: bool = True) -> Graph:
    """Return the edges of `sentence`, plus a root edge for each reported statement."""
    graph = Graph([sentence])
    required = constraints.find_required_words(sentence, graph.punctuation[0], guarded)
    graph.required.update(WordId(0, index) for index in required)
    for index in find_reported_statements(sentence):
        omitted = tuple(WordId(0, mark) for mark in sentence.get_dependents(index, "mark"))
        graph.edges.append(Edge(None, WordId(0, index), "root", omitted=omitted))
    return graph


def find_reported_statements(sentence: Sentence) -> Iterator[int]:
    """Yield the clause that the main verb of `sentence` reports, and so on recursively."""
    verb = sentence.root
    while (clause := _find_reported_clause(sentence, verb)) is not None:
        yield (verb := clause)


def _find_reported_clause(sentence: Sentence, verb: int) -> int | None:
    """Return the complement of a neutral reporting `verb`, if it means the same on its own."""
    clauses = sentence.get_dependents(verb, "ccomp")
    if sentence[verb].lemma.lower() not in get_word_list("reporting_verbs") or len(clauses) != 1:
        return None
    clause = clauses[0]
    # In "it was not, he said, released", a parser may end the statement at its auxiliary.
    if sentence[clause].upos == "AUX" and clause < verb and sentence.get_dependents(verb, "xcomp"):
        return None
    subject, inside = sentence.get_subject(clause), sentence.get_subtree(clause)
    is_statement = (
        subject is not None
        and sentence.get_subject(verb) is not None
        and sentence.is_finite(clause)
        and sentence.get_marker(clause) in get_word_list("complementizers") | {""}
        and "PronType=Int" not in sentence[inside[0]].feature_pairs
        and not any(
            word.form == "?" or word.relation == NEXT_SENTENCE_RELATION for word in sentence
        )
    )
    return clause if is_statement and _is_entailed(sentence, verb, clause) else None


def _is_entailed(sentence: Sentence, verb: int, clause: int) -> bool:
    """Return whether no guard, modal or pronoun ties `clause` to its reporting `verb`."""
    modals = get_word_list("modals")
    return (
        all(span[0] in sentence.get_subtree(clause) for _, span in find_guards(sentence))
        and not any(
            sentence[i].lemma.lower() in modals for i in sentence.get_dependents(verb, "aux")
        )
        and not _needs_speaker(sentence, verb, clause)
    )


def _needs_speaker(sentence: Sentence, verb: int, clause: int) -> bool:
    """Return whether a pronoun would lose its antecedent, as in "Silva said she would go"."""
    speaker = sentence[sentence.get_subject(verb) or 0]
    if speaker.upos == "PRON":
        subject = sentence.get_subtree(sentence.get_subject(clause) or 0)
        return any(sentence[i].lower_form in get_word_list("speaker_pronouns") for i in subject)
    has_noun = False
    for word in (sentence[i] for i in sentence.get_subtree(clause)):
        is_speaker = word.upos == "PRON" and word.lower_form in get_word_list("speaker_pronouns")
        if is_speaker or (
            not has_noun
            and word.lower_form
            in get_word_list("personal_pronouns") | get_word_list("other_pronouns")
        ):
            return True
        has_noun = has_noun or word.upos in ("NOUN", "PROPN")
    return False
