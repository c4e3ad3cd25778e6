"""Aggregation by embedding: a subordinate clause becomes part of a noun phrase in a matrix clause.

Each `embed_` function takes the clauses `first` and `second` in text order, and returns their
combination, or None if it does not apply. An adjective, a prepositional phrase, a participle or an
apposition has no tense or negation, so it only expresses a positive fact in the matrix's tense.
"""

from collections.abc import Collection
from itertools import repeat

from realizer.common.plans import Plan, PlanMapping, iterate_phrases
from realizer.planning.aggregation.clauses import (
    LIST_FEATURES,
    PARTICIPANT_ROLES,
    QUANTIFIER_FEATURES,
    Clause,
    GeneratedCoordination,
    is_clause,
    is_repeated_mention,
)
from realizer.planning.fields import ensure_list

_AUXILIARY_FEATURES = frozenset({"polarity", "perfect", "progressive", "modal"})
_MARKED_NOUN_FEATURES = QUANTIFIER_FEATURES | {"preposition", "count", "id", "apposition"}
_NOMINAL_ROLES = (
    *PARTICIPANT_ROLES,
    *("source", "destination", "location", "accompaniment", "beneficiary"),
)


def _get_complement(clause: Clause, role: str = "attribute") -> Plan:
    """Return `role` of a copular `clause` that has no other content, or None."""
    plan = clause.plan
    is_copular = clause.subject_role == "carrier" and len(plan) == 2 + ("tense" in plan)
    return plan.get(role) if is_copular else None


def _have_same_tense(matrix: Clause, subordinate: Clause) -> bool:
    return matrix.plan.get("tense") == subordinate.plan.get("tense")


def _get_predicate_noun(matrix: Clause, subordinate: Clause) -> PlanMapping | None:
    """Return the noun phrase of a `matrix` "X is a pub", if `subordinate` has the same tense."""
    noun: PlanMapping | None = _get_complement(matrix)
    if not noun or "noun" not in noun or noun.get("definite") is not False:
        return None
    is_unmarked = _MARKED_NOUN_FEATURES.isdisjoint(noun)
    return noun if is_unmarked and _have_same_tense(matrix, subordinate) else None


def _add_modifier(phrase: PlanMapping, role: str, modifier: Plan) -> PlanMapping | None:
    """Return `phrase` with `modifier` outermost in `role`, or None if it has it already."""
    if modifier in (existing := ensure_list(phrase.get(role))):
        return None
    return {**phrase, role: [modifier, *existing] if role == "describer" else [*existing, modifier]}


def _replace_predicate_noun(
    first: Clause, second: Clause, matrix: Clause, noun: PlanMapping | None
) -> Clause | None:
    """Return `matrix` with the attribute `noun`, and the subject of `first`."""
    if noun is None or not second.repeats_subject(first):
        return None
    plan = {**matrix.plan, "carrier": first.subject_phrase, "attribute": noun}
    return Clause(plan, matrix.subject_role, first.original_subject)


def _find_antecedent_role(matrix: Clause, subordinate: Clause) -> str | None:
    """Return the role in which `matrix` has a name or noun for the subject of `subordinate`."""
    for role in _NOMINAL_ROLES:
        phrase = matrix.plan.get(role)
        if isinstance(phrase, dict) and phrase.keys() & {"name", "noun"}:
            noun_phrase = {name: value for name, value in phrase.items() if name != "preposition"}
            if is_repeated_mention(subordinate.subject_phrase, noun_phrase):
                return role
    return None


def embed_adjective(
    first: Clause, second: Clause, predicative_words: Collection[str]
) -> Clause | None:
    """Combine "X is a pub" and "X is cheap" into "X is a cheap pub".

    `predicative_words` are not embedded: a dancer who is good need not be "a good dancer".
    """
    for matrix, subordinate in ((first, second), (second, first)):
        if not (adjective := _get_complement(subordinate)):
            continue
        if not all(_is_attributive(each, predicative_words) for each in _get_conjuncts(adjective)):
            continue
        if noun := _get_predicate_noun(matrix, subordinate):
            modified = _add_modifier(noun, "describer", adjective)
            return _replace_predicate_noun(first, second, matrix, modified)
        role = _find_antecedent_role(matrix, subordinate)
        # "The room is cold and dark" is preferred to "the dark room is cold".
        attributes = _get_conjuncts(matrix.plan.get("attribute", {}))
        if role == "carrier" and any("adjective" in attribute for attribute in attributes):
            continue
        if role and "noun" in matrix.plan[role] and _have_same_tense(matrix, subordinate):
            # In an indefinite phrase, it would not be asserted under negation or a condition.
            is_indefinite = matrix.plan[role].get("definite") is False
            if not (is_indefinite and (matrix.is_negative or subordinate is first)):
                modified = _add_modifier(matrix.plan[role], "describer", adjective)
                return matrix.replace_features(**{role: modified}) if modified else None
    return None


def _get_conjuncts(phrase: Plan) -> list[Plan]:
    return list(*phrase.values()) if isinstance(phrase, GeneratedCoordination) else [phrase]


def _is_attributive(phrase: Plan, predicative_words: Collection[str]) -> bool:
    if not phrase or "adjective" not in phrase or phrase.keys() - {"adjective", "modifier"}:
        return False
    return str(phrase["adjective"]).casefold() not in predicative_words


def embed_prepositional_phrase(first: Clause, second: Clause) -> Clause | None:
    """Combine "X is a pub" and "X is near the station" into "X is a pub near the station"."""
    phrase = _get_complement(second) or _get_complement(second, "location")
    noun = _get_predicate_noun(first, second)
    if not noun or not isinstance(phrase, dict) or "preposition" not in phrase:
        return None
    if any(map(is_clause, (phrase, *ensure_list(noun.get("qualifier"))))):
        return None
    return _replace_predicate_noun(first, second, first, _add_modifier(noun, "qualifier", phrase))


def embed_apposition(first: Clause, second: Clause) -> Clause | None:
    """Combine "X is a pub" and "X serves tea" into "X, a pub, serves tea"."""
    for matrix, subordinate in ((first, second), (second, first)):
        noun = _get_complement(subordinate)
        role = _find_antecedent_role(matrix, subordinate)
        if (
            not (noun and role and "noun" in noun and _have_same_tense(matrix, subordinate))
            or noun.keys() & {"preposition", "apposition", *QUANTIFIER_FEATURES}
            or _mentions_subject(noun, subordinate)
        ):
            continue
        antecedent = matrix.plan[role]
        is_modified = antecedent.get("apposition") or antecedent.get("qualifier")
        # "X, a hotel, is a pub" would subordinate one of two parallel facts.
        has_predicate_noun = role == "carrier" and "noun" in matrix.plan.get("attribute", ())
        if "name" in antecedent and not is_modified and not has_predicate_noun:
            return matrix.replace_features(**{role: {**antecedent, "apposition": noun}})
    return None


def _mentions_subject(plan: Plan, clause: Clause) -> bool:
    return any(map(is_repeated_mention, iterate_phrases(plan), repeat(clause.subject_phrase)))


def embed_participle(first: Clause, second: Clause) -> Clause | None:
    """Combine "X is a pub" and "X serves tea" into "X is a pub serving tea"."""
    features = second.plan.keys()
    if second.subject_role != "agent" or "verb" not in features or features & _AUXILIARY_FEATURES:
        return None
    participle = {**second.omit_features("agent", "tense"), "form": "gerund"}
    return _qualify_predicate_noun(first, second, participle)


def embed_restrictive_clause(first: Clause, second: Clause) -> Clause | None:
    """Combine "X is a pub" and "X serves tea" into "X is a pub that serves tea"."""
    if first.subject_role != "carrier":
        return None
    return _qualify_predicate_noun(first, second, _build_gapped_clause(second))


def _qualify_predicate_noun(first: Clause, second: Clause, qualifier: PlanMapping) -> Clause | None:
    noun = _get_predicate_noun(first, second)
    if not noun or noun.get("qualifier") or not _is_embeddable(second):
        return None
    return _replace_predicate_noun(
        first, second, first, _add_modifier(noun, "qualifier", qualifier)
    )


def embed_relative_clause(first: Clause, second: Clause, allow_on_subject: bool) -> Clause | None:
    """Combine "Ana met Ben" and "Ben sings" into "Ana met Ben, who sings".

    `allow_on_subject` also permits a relative clause on a shared subject: "Ana, who sings, dances".
    """
    if combined := embed_restrictive_clause(first, second):
        return combined
    # A relative clause on a shared subject precedes the main verb, so it takes the first fact.
    matrix, subordinate = (second, first) if second.repeats_subject(first) else (first, second)
    role = _find_antecedent_role(matrix, subordinate)
    if (
        not role
        or not _is_embeddable(subordinate)
        or matrix.omit_features(matrix.subject_role)
        == subordinate.omit_features(subordinate.subject_role)
        or (matrix is second and not allow_on_subject)
        or any(map(is_clause, iterate_phrases(list(subordinate.plan.values()))))
    ):
        return None
    antecedent = matrix.plan[role]
    if antecedent.keys() & {"qualifier", "apposition", *LIST_FEATURES} or (
        matrix.is_negative and antecedent.get("definite") is False
    ):
        return None
    qualifier = {**_build_gapped_clause(subordinate), "restrictive": False}
    return matrix.replace_features(**{role: {**antecedent, "qualifier": qualifier}})


def _is_embeddable(clause: Clause) -> bool:
    if not clause.subject_role or clause.plan.keys() & {"front", "connective", "focus"}:
        return False
    # A reflexive needs an overt subject.
    return not _mentions_subject(clause.omit_features(clause.subject_role), clause)


def _build_gapped_clause(clause: Clause) -> PlanMapping:
    return {**clause.omit_features(clause.subject_role), "gap": clause.subject_role}
