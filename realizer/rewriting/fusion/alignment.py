"""Word alignment and coreference between two sentences."""

from realizer.dependencies.language import get_word_list
from realizer.rewriting.fusion.contrasts import are_clauses_contrasted, are_phrases_contrasted
from realizer.rewriting.fusion.referents import (
    get_animacy,
    is_definite,
    is_plural,
    is_possible_antecedent,
    is_vague,
)
from realizer.rewriting.fusion.semantics import SentenceSemantics
from realizer.rewriting.syntax import constraints

# Two clauses that share this many terms besides their subjects report the same event.
MIN_SHARED_TERM_COUNT = 3


class Alignment:
    """`pairs` maps each word of `first` to the word of `second` that has the same key.

    The `merged` pairs corefer and share their dependents. The `opposed` pairs have different
    referents or contradict each other.
    """

    def __init__(self, first: SentenceSemantics, second: SentenceSemantics) -> None:
        self.first, self.second = first, second
        self.pairs = self._align_words()
        self.opposed = {
            first_index: second_index
            for first_index, second_index in self.pairs.items()
            if self._are_opposed(first_index, second_index)
        }
        self.merged = {
            first_index: second_index
            for first_index, second_index in self.pairs.items()
            if first_index not in self.opposed and self._are_coreferent(first_index, second_index)
        }

    def _align_words(self) -> dict[int, int]:
        first, second = self.first, self.second

        def compute_similarity(pair: tuple[int, int]) -> tuple[bool, int, int, bool]:
            first_index, second_index = pair
            return (
                not self._have_different_dependents(first_index, second_index, "nummod"),
                len(first.get_context_terms(first_index) & second.get_context_terms(second_index)),
                len(first.get_phrase_terms(first_index) & second.get_phrase_terms(second_index)),
                first.sentence[first_index].base_relation
                == second.sentence[second_index].base_relation,
            )

        matches = [
            (first_index, second_index)
            for first_index, first_key in first.keys.items()
            for second_index, second_key in second.keys.items()
            if first_key == second_key
        ]
        pairs: dict[int, int] = {}
        for first_index, second_index in sorted(matches, key=compute_similarity, reverse=True):
            if second_index not in pairs.values():
                pairs.setdefault(first_index, second_index)
        return pairs

    def _are_opposed(self, first_index: int, second_index: int) -> bool:
        first, second = self.first, self.second
        if not (first.sentence.is_clause(first_index) and second.sentence.is_clause(second_index)):
            return self._have_different_referents(first_index, second_index)
        factualities = {first.get_factuality(first_index), second.get_factuality(second_index)}
        return (
            first.is_negated(first_index) != second.is_negated(second_index)
            or (len(factualities) > 1 and bool(factualities & {"denied", "supposed"}))
            or self._are_roles_reversed(first_index, second_index)
            or self._are_arguments_swapped(first_index, second_index)
            or are_clauses_contrasted(first.sentence, first_index, second.sentence, second_index)
        )

    def _have_different_referents(self, first_index: int, second_index: int) -> bool:
        return (
            self._have_different_dependents(first_index, second_index, "nummod")
            or self._have_different_names(first_index, second_index)
            or are_phrases_contrasted(self.first, first_index, self.second, second_index)
        )

    def _have_different_dependents(
        self, first_index: int, second_index: int, *relations: str
    ) -> bool:
        """Return whether each word has a term under `relations` that the other lacks."""
        first_terms, second_terms = (
            self.first.get_dependent_terms(first_index, *relations),
            self.second.get_dependent_terms(second_index, *relations),
        )
        return bool(first_terms - second_terms and second_terms - first_terms)

    def _have_different_names(self, first_index: int, second_index: int) -> bool:
        first_names, second_names = (
            _get_given_names(self.first, first_index),
            _get_given_names(self.second, second_index),
        )
        return bool(first_names and second_names and not first_names & second_names)

    def _are_roles_reversed(self, first_index: int, second_index: int) -> bool:
        """Return whether the agent of one verb is the patient of the other."""
        (agent, patient), (other_agent, other_patient) = (
            _get_role_terms(self.first, first_index),
            _get_role_terms(self.second, second_index),
        )
        crossed = agent & other_patient or patient & other_agent
        # Without an object, "Silva arrested" may be a headline's passive.
        return bool(
            crossed
            and patient
            and other_patient
            and not (agent & other_agent or patient & other_patient)
        )

    def _are_arguments_swapped(self, first_index: int, second_index: int) -> bool:
        """Match "Ana lied to Ben" against "Ben lied to Ana"."""
        first, second = self.first, self.second
        first_subject, second_subject = (
            first.get_dependent_terms(first_index, "nsubj"),
            second.get_dependent_terms(second_index, "nsubj"),
        )
        return (
            bool(first_subject and second_subject)
            and first_subject.isdisjoint(second_subject)
            and first_subject <= second.get_dependent_terms(second_index, "obl", "nmod", "iobj")
            and second_subject <= first.get_dependent_terms(first_index, "obl", "nmod", "iobj")
        )

    def _are_coreferent(self, first_index: int, second_index: int) -> bool:
        first, second = self.first.sentence, self.second.sentence
        if any(are_clauses := (first.is_clause(first_index), second.is_clause(second_index))):
            return all(are_clauses) and self._is_same_event(first_index, second_index)
        if (
            first[first_index].upos not in constraints.NOMINAL_TAGS
            or second[second_index].upos not in constraints.NOMINAL_TAGS
        ):
            return False
        if first[first_index].upos == "PROPN" == second[second_index].upos:
            return True
        if is_plural(first, first_index) != is_plural(
            second, second_index
        ) or self._have_different_dependents(first_index, second_index, "amod"):
            return False
        is_known = is_definite(first, first_index) or is_definite(second, second_index)
        return is_known or bool(
            self.first.get_context_terms(first_index) & self.second.get_context_terms(second_index)
        )

    def _is_same_event(self, first_index: int, second_index: int) -> bool:
        first, second = self.first.sentence, self.second.sentence
        is_report = first[first_index].lemma in get_word_list("reporting_verbs")
        first_subject, second_subject = (
            first.get_subject(first_index),
            second.get_subject(second_index),
        )
        if (
            first_subject is None
            or second_subject is None
            or first[first_subject].relation != second[second_subject].relation
        ):
            return not is_report and bool(
                self.first.get_phrase_terms(first_index)
                & self.second.get_phrase_terms(second_index) - self.first.get_terms([first_index])
            )
        if self.is_same_referent(first_subject, second_subject):
            return True
        predicate_terms = self.first.get_phrase_terms(first_index) - self.first.get_phrase_terms(
            first_subject
        )
        shared = predicate_terms & (
            self.second.get_phrase_terms(second_index)
            - self.second.get_phrase_terms(second_subject)
        )
        return (
            not is_report
            and len(shared) >= MIN_SHARED_TERM_COUNT
            and self._is_possible_description(first_subject, second_subject)
        )

    def _is_possible_description(self, first_index: int, second_index: int) -> bool:
        """Return whether one noun can describe the other, as "a man" can describe "Silva"."""
        first, second = self.first.sentence, self.second.sentence
        first_word, second_word = first[first_index], second[second_index]
        if is_plural(first, first_index) != is_plural(second, second_index) or "PRON" in (
            first_word.upos,
            second_word.upos,
        ):
            return False
        if is_vague(first_word) != is_vague(second_word):
            return "thing" not in (get_animacy(first_word), get_animacy(second_word))
        return {first_word.upos, second_word.upos} == {"NOUN", "PROPN"}

    def is_same_referent(self, first_index: int, second_index: int) -> bool:
        """Return whether two phrases with the same role can have the same referent."""
        first, second = self.first.sentence, self.second.sentence
        if self.pairs.get(first_index) == second_index:
            return not self._are_opposed(
                first_index, second_index
            ) and not self._have_different_dependents(first_index, second_index, "amod")
        if first[first_index].upos == "PRON" == second[second_index].upos:
            return first[first_index].lower_form == second[second_index].lower_form
        if is_possible_antecedent(
            first, first_index, second, second_index
        ) or is_possible_antecedent(second, second_index, first, first_index):
            return True
        names = ("compound", "flat", "appos")
        first_terms, second_terms = (
            self.first.get_terms([first_index]),
            self.second.get_terms([second_index]),
        )
        return bool(
            first_terms & self.second.get_dependent_terms(second_index, *names)
            or second_terms & self.first.get_dependent_terms(first_index, *names)
        )


def _get_given_names(semantics: SentenceSemantics, index: int) -> set[str]:
    sentence = semantics.sentence
    parts = sentence.get_dependents(index, "compound", "flat")
    return semantics.get_terms(
        i
        for i in parts
        if sentence[i].entity.endswith("PERSON")
        and sentence[i].lower_form.rstrip(".") not in get_word_list("titles")
    )


def _get_role_terms(semantics: SentenceSemantics, verb: int) -> tuple[set[str], set[str]]:
    """Return the terms of the agent and of the patient of `verb`."""
    sentence = semantics.sentence
    agent, patient = (
        semantics.get_terms(i for i in sentence.children[verb] if sentence[i].relation in relations)
        for relations in (("nsubj", "obl:agent"), ("obj", "iobj", "nsubj:pass"))
    )
    return agent, patient
