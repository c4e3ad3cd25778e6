"""Detection of guards: the negations, conditions and hedges of a sentence."""

from collections.abc import Iterator

from realizer.dependencies.language import get_word_list
from realizer.dependencies.sentence import Sentence


def find_guards(sentence: Sentence) -> Iterator[tuple[str, range]]:
    """Yield the kind and word indices of each guard in `sentence`."""
    for kind in ("negations", "conditions", "hedges"):
        for span in sentence.find_phrases(get_word_list(kind)):
            # "May" can be a month or a name.
            if not any(sentence[i].upos == "PROPN" for i in span):
                is_hyphenated = any(sentence[i].is_punctuation for i in span)
                yield kind, span[-1:] if is_hyphenated else span
    for index in sentence.word_indices:
        if "Polarity=Neg" in sentence[index].feature_pairs:
            yield "negations", range(index, index + 1)
        elif _is_conditional_clause(sentence, index) or _is_conditional_phrase(sentence, index):
            yield "conditions", range(index, index + 1)
        elif _is_hedging_phrase(sentence, index) or _is_allegation(sentence, index):
            yield "hedges", range(index, index + 1)


def _is_conditional_clause(sentence: Sentence, index: int) -> bool:
    """Match "had it rained", "were she to go" or "once it stops"."""
    word = sentence[index]
    if (
        word.base_relation not in ("advcl", "parataxis", "ccomp")
        or sentence.get_subject(index) is None
    ):
        return False
    first = sentence[sentence.get_subtree(index)[0]].lower_form
    if word.base_relation == "advcl" and first in get_word_list("open_conditions"):
        return not any(map(sentence.is_past, (index, *sentence.iterate_ancestors(index))))
    return first in get_word_list("inverted_conditions")


def _is_conditional_phrase(sentence: Sentence, index: int) -> bool:
    """Match "absent a deal" or "with her consent", unless the main clause is in the past."""
    word = sentence[index]
    if index == sentence.word_indices[0] != sentence.root and word.lower_form in get_word_list(
        "fronted_conditions"
    ):
        return word.base_relation not in ("amod", "compound") and not _is_past_event(
            sentence, sentence.root
        )
    return (
        word.lemma.lower() in get_word_list("condition_nouns")
        and sentence.get_marker(index) in get_word_list("condition_markers")
        and not _is_past_event(sentence, sentence.root)
    )


def _is_past_event(sentence: Sentence, clause: int) -> bool:
    auxiliary = next(iter(sentence.get_dependent_forms(clause, "aux")), "")
    return sentence.is_past(clause) or auxiliary in get_word_list("present_perfect")


def _is_hedging_phrase(sentence: Sentence, index: int) -> bool:
    """Match "I think", "according to rumours" or "the accused killer"."""
    word = sentence[index]
    if word.base_relation in ("parataxis", "advcl") and word.lemma.lower() in get_word_list(
        "hedging_verbs"
    ):
        return not sentence.get_dependents(index, "obj", "ccomp", "xcomp")
    if word.lower_form in get_word_list("hedging_modifiers"):
        return word.base_relation == "amod" or (
            word.base_relation == "advmod" and index == sentence.word_indices[0]
        )
    return word.lemma.lower() in get_word_list("hedging_nouns") and word.base_relation == "obl"


def _is_allegation(sentence: Sentence, index: int) -> bool:
    """Match "according to the lawsuit", or the verb of "prosecutors say"."""
    word = sentence[index]
    if word.lemma.lower() in get_word_list("reporting_verbs") and not sentence.get_dependents(
        index, "obj"
    ):
        sources = sentence.get_dependents(index, "nsubj")
    else:
        sources = [index] if sentence.get_marker(index) in get_word_list("attributions") else []
    return any(sentence[i].lemma.lower() in get_word_list("accusers") for i in sources)
