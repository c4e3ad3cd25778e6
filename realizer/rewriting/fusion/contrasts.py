"""Function words that give the same noun or verb different meanings in two sentences."""

from itertools import product, starmap

from realizer.dependencies.language import get_setting, get_word_list
from realizer.dependencies.sentence import Sentence
from realizer.rewriting.fusion.semantics import SentenceSemantics, are_opposites


def are_phrases_contrasted(
    first_semantics: SentenceSemantics,
    first_index: int,
    second_semantics: SentenceSemantics,
    second_index: int,
) -> bool:
    """Return whether function words distinguish two phrases: "all" and "some", "his" and "her"."""
    first, second = first_semantics.sentence, second_semantics.sentence
    first_quantifiers, second_quantifiers = (
        set(sentence.get_dependent_forms(index, "det", "amod")) & get_word_list("quantifiers")
        for sentence, index in ((first, first_index), (second, second_index))
    )
    same_head = first_semantics.keys.get(first[first_index].head) == second_semantics.keys.get(
        second[second_index].head
    )
    return (
        bool(first_quantifiers and second_quantifiers and first_quantifiers != second_quantifiers)
        or _is_narrower(first_semantics, first_index, second_semantics, second_index)
        or _is_narrower(second_semantics, second_index, first_semantics, first_index)
        or _have_different_currencies(first, first_index, second, second_index)
        or any(
            starmap(
                _are_forms_incompatible,
                product(
                    _get_possessives(first, first_index), _get_possessives(second, second_index)
                ),
            )
        )
        or (
            same_head
            and _are_markers_contrasted(
                first.get_marker(first_index), second.get_marker(second_index)
            )
        )
        or (same_head and _is_object_alternation(first, first_index, second, second_index))
    )


def are_clauses_contrasted(
    first: Sentence, first_index: int, second: Sentence, second_index: int
) -> bool:
    """Return whether function words distinguish two clauses: "can" and "must", "he" and "she"."""
    if (
        _are_markers_contrasted(first.get_marker(first_index), second.get_marker(second_index))
        or _is_only_intended(first, first_index, second, second_index)
        or _is_only_intended(second, second_index, first, first_index)
        or _is_state_change(first, first_index, second, second_index)
        or any(
            _are_forms_incompatible(first_form, second_form)
            for relations in (("compound", "advmod"), ("nsubj",), ("obj",))
            for first_form in first.get_dependent_forms(first_index, *relations)
            for second_form in second.get_dependent_forms(second_index, *relations)
        )
    ):
        return True
    first_modals, second_modals = (
        _get_modals(first, first_index),
        _get_modals(second, second_index),
    )
    if first_modals ^ second_modals == {get_setting("future")} and not (
        _is_past(first, first_index) or _is_past(second, second_index)
    ):
        return False
    is_hedged = not (first_modals | second_modals).isdisjoint(get_word_list("hedges"))
    return (
        first.is_finite(first_index)
        and second.is_finite(second_index)
        and first_modals != second_modals
        and not is_hedged
    )


def _get_modals(sentence: Sentence, verb: int) -> set[str]:
    auxiliaries = sentence.get_dependents(verb, "aux")
    return {sentence[index].lemma.lower() for index in auxiliaries} & get_word_list("modals")


def _is_past(sentence: Sentence, verb: int) -> bool:
    is_perfect = any(word.lemma == get_setting("perfect") for word in sentence.get_verb_group(verb))
    return is_perfect or sentence.is_past(verb)


def _is_only_intended(
    first: Sentence, first_index: int, second: Sentence, second_index: int
) -> bool:
    """Match "tried to sell" against "sold"."""
    is_intended = first[first[first_index].head].lemma.lower() in get_word_list("intending_verbs")
    return (
        is_intended
        and first[first_index].base_relation == "xcomp"
        and _is_past(second, second_index)
    )


def _is_state_change(
    first: Sentence, first_index: int, second: Sentence, second_index: int
) -> bool:
    """Match "was a teacher" against "is a teacher", in main clauses: reports shift the tense."""
    are_states = all(
        sentence.get_dependents(i, "cop") and i == sentence.root
        for sentence, i in ((first, first_index), (second, second_index))
    )
    return are_states and _is_past(first, first_index) != _is_past(second, second_index)


def _have_different_currencies(
    first: Sentence, first_index: int, second: Sentence, second_index: int
) -> bool:
    first_symbols, second_symbols = (
        {
            sentence[i].form
            for i in (index, sentence[index].head, *sentence.children[index])
            if sentence[i].upos == "SYM"
        }
        for sentence, index in ((first, first_index), (second, second_index))
    )
    return bool(first_symbols and second_symbols) and first_symbols.isdisjoint(second_symbols)


def _is_object_alternation(
    first: Sentence, first_index: int, second: Sentence, second_index: int
) -> bool:
    """Match "shot the man" against "shot at the man", or "rose 5%" against "rose to 5%"."""
    markers = {first.get_marker(first_index), second.get_marker(second_index)}
    is_same_verb = first[first[first_index].head].lemma == second[second[second_index].head].lemma
    are_arguments = {first[first_index].base_relation, second[second_index].base_relation} <= {
        "obj",
        "obl",
    }
    is_alternation = "" in markers and not markers.isdisjoint(get_word_list("aiming_markers"))
    return is_same_verb and are_arguments and is_alternation and not first[first_index].is_time


def _are_markers_contrasted(first_form: str, second_form: str) -> bool:
    is_distinct = not get_word_list("distinct_markers").isdisjoint((first_form, second_form))
    return are_opposites(first_form, second_form) or (
        is_distinct and first_form != second_form and bool(first_form and second_form)
    )


def _is_narrower(
    first: SentenceSemantics, first_index: int, second: SentenceSemantics, second_index: int
) -> bool:
    """Match "few voters" or "most of the voters" against "voters"."""
    sentence, head = first.sentence, first.sentence[first_index].head
    if (
        sentence[first_index].base_relation in ("nmod", "obl")
        and first.is_bound(head)
        and second.is_unqualified(second_index)
    ):
        return sentence[head].lower_form not in get_word_list("wholes")
    exclusives = set(
        sentence.get_dependent_forms(first_index, "det", "amod", "advmod")
    ) & get_word_list("exclusives")
    return bool(exclusives - second.terms)


def _get_possessives(sentence: Sentence, noun: int) -> set[str]:
    return set(sentence.get_dependent_forms(noun, "nmod")) & get_word_list("possessives")


def _are_forms_incompatible(first_form: str, second_form: str) -> bool:
    pronouns = get_word_list("personal_pronouns") | get_word_list("speaker_pronouns")
    return are_opposites(first_form, second_form) or (
        first_form != second_form and {first_form, second_form} <= pronouns
    )
