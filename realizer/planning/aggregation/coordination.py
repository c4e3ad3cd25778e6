"""Aggregation by coordination: the constituents that clauses share are realized once."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from realizer.common.plans import Plan, PlanMapping, iterate_phrases
from realizer.planning.aggregation.clauses import (
    LIST_FEATURES,
    PARTICIPANT_ROLES,
    QUANTIFIER_FEATURES,
    SETTING_ROLES,
    Clause,
    GeneratedCoordination,
    is_clause,
    is_identifiable,
)
from realizer.planning.fields import ensure_list

_COMPLEMENT_ROLES = (*PARTICIPANT_ROLES, "attribute", "time", "location")
_ARGUMENT_ROLES = frozenset({*PARTICIPANT_ROLES, "attribute", "content"})
_GRAMMATICAL_FEATURES = frozenset(
    "verb tense perfect progressive modal polarity voice existential focus front contract "
    "dative_shift particle particle_shift agent_first emphatic connective".split()
)
# These take scope over a coordination: "never sings and dances" would negate both verbs.
_PREVERBAL_ROLES = frozenset({"frequency", "modifier"})
_NON_ADJUNCT_FEATURES = _GRAMMATICAL_FEATURES | _PREVERBAL_ROLES | _ARGUMENT_ROLES
_PREMODIFIER_ROLES = frozenset({"describer", "classifier", "modifier", "degree"})
_POSTMODIFIER_ROLES = ("qualifier", "than", "apposition")
_AMOUNT_FEATURES = frozenset({"count", "value", "fraction", "ordinal"})
_NOUN_MODIFIER_ROLES = _PREMODIFIER_ROLES | _AMOUNT_FEATURES | {"possessor", "title"}
_SCOPE_FEATURES = ("tense", "perfect", "progressive", "modal", "polarity", "voice", "emphatic")
_NON_NOMINAL_HEADS = ("adjective", "adverb", "value", "date")


@dataclass(slots=True)
class SharedConstituents:
    """Whether coordinated clauses share their subject, and the setting roles that they share."""

    has_subject: bool
    setting_roles: list[str]


def coordinate_subjects(
    first: Clause, second: Clause, reciprocal_words: Collection[str], allow_asymmetry: bool
) -> Clause | None:
    """Return "Ana and Ben sing" for `first` "Ana sings" and `second` "Ben sings", or None.

    A predicate in `reciprocal_words` is not shared. Without `allow_asymmetry`, the subjects must
    have the same kinds of modifier.
    """
    role = first.subject_role
    if role is None or role != second.subject_role or _is_reciprocal(second, reciprocal_words):
        return None
    if first.omit_features(role, "attribute") != second.omit_features(role, "attribute"):
        return None
    is_coordinated = isinstance(first.subject_phrase, GeneratedCoordination)
    earlier = first.subject_phrase["and"] if is_coordinated else [first.subject_phrase]
    added = second.subject_phrase
    if not (is_identifiable(earlier[0]) and is_identifiable(added)):
        return None
    identities = [_get_identity(subject) for subject in (*earlier, added)]
    if (
        not _are_parallel(earlier[-1], added, allow_asymmetry)
        or identities[-1] in identities[:-1]
        or _mentions_any(first.omit_features(role), identities)
    ):
        return None
    attribute = _pluralize_attribute(second.plan.get("attribute"))
    first_attribute = first.plan.get("attribute")
    expected = first_attribute if is_coordinated else _pluralize_attribute(first_attribute)
    if attribute != expected or attribute is False or not _is_distributive(first, role):
        return None
    subject = GeneratedCoordination({"and": [*earlier, added]})
    attribute_entry = {"attribute": attribute} if attribute else {}
    return Clause({**first.plan, role: subject, **attribute_entry}, role, subject)


def _is_reciprocal(clause: Clause, reciprocal_words: Collection[str]) -> bool:
    """Return whether `clause` would mean "each other" with a coordinated subject."""
    attribute = clause.plan.get("attribute", {})
    words = (clause.plan.get("verb"), attribute.get("adjective"), attribute.get("noun"))
    is_intransitive = clause.omit_features(clause.subject_role).keys().isdisjoint(PARTICIPANT_ROLES)
    return is_intransitive and any(str(word).casefold() in reciprocal_words for word in words)


def _get_identity(phrase: PlanMapping) -> object:
    return phrase.get("id", phrase.get("name", phrase))


def _mentions_any(plan: Plan, identities: list[object]) -> bool:
    return any(_get_identity(phrase) in identities for phrase in iterate_phrases(plan))


def _pluralize_attribute(attribute: PlanMapping | None) -> PlanMapping | Literal[False] | None:
    """Return `attribute` for a plural subject ("are pubs"), or False if unique ("is the mayor")."""
    if attribute is None or "preposition" in attribute:
        return attribute
    if attribute.keys() & LIST_FEATURES:
        has_noun = any(phrase.keys() & {"noun", "name"} for phrase in iterate_phrases(attribute))
        return False if has_noun else attribute
    if "noun" not in attribute:
        return attribute if attribute.keys() & _NON_NOMINAL_HEADS else False
    if attribute.get("definite") is not False or attribute.keys() & (_AMOUNT_FEATURES | {"id"}):
        return False
    return attribute if attribute.get("countable") is False else {**attribute, "number": "plural"}


def _is_distributive(clause: Clause, role: str) -> bool:
    """Return whether `clause` would hold of each conjunct in `role`.

    "Ana and Ben ate two figs" has a collective reading too.
    """
    for name, value in clause.omit_features(role).items():
        is_subject = name == clause.subject_role
        for phrase in iterate_phrases(value):
            if phrase.keys() & QUANTIFIER_FEATURES or "pronoun" in phrase and not is_subject:
                return False
            if name in ("attribute", "time") or is_subject and "id" in phrase:
                continue
            is_indefinite = phrase.get("definite") is False and (
                is_subject or _is_singular_count_noun(phrase)
            )
            if is_indefinite or phrase.keys() & _AMOUNT_FEATURES or "or" in phrase:
                return False
    return True


def _is_singular_count_noun(phrase: PlanMapping) -> bool:
    return phrase.get("number") != "plural" and phrase.get("countable") is not False


def coordinate_complements(first: Clause, second: Clause, allow_asymmetry: bool) -> Clause | None:
    """Return "Ana sees Cy and Di" for `first` "Ana sees Cy" and `second` "Ana sees Di", or None.

    Without `allow_asymmetry`, the complements must have the same kinds of modifier.
    """
    subject_role = first.subject_role
    if subject_role != second.subject_role or first.plan.keys() != second.plan.keys():
        return None
    if subject_role and not second.repeats_subject(first):
        return None
    left, right = first.omit_features(subject_role), second.omit_features(subject_role)
    differing_roles = [name for name in left if left[name] != right.get(name)]
    if len(differing_roles) != 1 or left.keys() & _PREVERBAL_ROLES:
        return None
    [role] = differing_roles
    # "Does not like tea and figs" would negate only the conjunction.
    if role not in _COMPLEMENT_ROLES or (
        first.is_negative and (role in SETTING_ROLES or "modal" in left)
    ):
        return None
    conjunction = "neither" if first.is_negative else "and"
    is_coordinated = isinstance(left[role], GeneratedCoordination)
    earlier, added = left[role][conjunction] if is_coordinated else [left[role]], right[role]
    # Whatever was embedded in the subject is realized once in any case, so it is not tested.
    original_entry = {subject_role: first.original_subject} if subject_role else {}
    if (
        added in earlier
        or not _are_parallel(earlier[-1], added, allow_asymmetry)
        or _mentions_any([earlier[-1], added], [_get_identity(first.subject_phrase)])
        or not _is_distributive(first.replace_features(**original_entry), role)
    ):
        return None
    return first.replace_features(**{role: GeneratedCoordination({conjunction: [*earlier, added]})})


def _are_parallel(left: Plan, right: Plan, allow_asymmetry: bool) -> bool:
    """Return whether two conjuncts have one category, and no modifier has an ambiguous scope.

    In "cheap beer and wine", "cheap" can also modify "wine".
    """
    left, right = conjuncts = [side if isinstance(side, dict) else {} for side in (left, right)]
    if any(
        side.keys() & (LIST_FEATURES | QUANTIFIER_FEATURES) or is_clause(side) or "pronoun" in side
        for side in conjuncts
    ) or any((head in left) != (head in right) for head in (*_NON_NOMINAL_HEADS, "preposition")):
        return False
    if not allow_asymmetry and (left.keys() ^ right.keys()) & _NOUN_MODIFIER_ROLES:
        return False
    lacks_article = "adjective" in right or (
        right.get("definite") is False and not _is_singular_count_noun(right)
    )
    if lacks_article and left.keys() & _PREMODIFIER_ROLES and not right.keys() & _PREMODIFIER_ROLES:
        return False
    return not any(side.get(role) for side in conjuncts for role in _POSTMODIFIER_ROLES)


def find_shared_settings(first: Clause, other: Clause) -> list[str]:
    """Return the setting roles in which `first` and `other` have the same specific value."""
    return [
        role
        for role in SETTING_ROLES
        if role in first.plan
        and other.plan.get(role) == first.plan[role]
        and not (role == "location" and (_is_locative(first) or _is_locative(other)))
        and all(map(_is_specific, iterate_phrases(first.plan[role])))
    ]


def _is_specific(phrase: PlanMapping) -> bool:
    """Two events "in a park" need not be in the same park."""
    return not (
        phrase.get("definite") is False or phrase.keys() & QUANTIFIER_FEATURES or "or" in phrase
    )


def _is_locative(clause: Clause) -> bool:
    """Return whether the location of `clause` is a complement ("is in Paris"), not an adjunct."""
    return clause.subject_role in ("carrier", "patient", "theme") and "attribute" not in clause.plan


def can_coordinate(previous: Clause, clause: Clause, shared: SharedConstituents) -> bool:
    """Return whether `clause` can follow `previous`, with `shared`, and no ambiguous scope."""
    for plan in (previous.plan, clause.plan):
        if "front" in plan and ensure_list(plan["front"]) not in ([], shared.setting_roles):
            return False
    if (
        "connective" in clause.plan
        or not _PREVERBAL_ROLES.isdisjoint(previous.plan)
        or _has_trailing_clause(previous, shared.setting_roles)
        or (shared.has_subject and _is_in_auxiliary_scope(previous, clause))
    ):
        return False
    # In "Ana sang and danced on Monday", the time can also modify "sang".
    adjuncts = clause.plan.keys() - _NON_ADJUNCT_FEATURES
    if _is_locative(clause):
        adjuncts.discard("location")
    return adjuncts <= previous.plan.keys()


def are_symmetric(previous: Clause, clause: Clause) -> bool:
    """Return whether two clauses have the same subject role, operators and kinds of adjunct.

    In any word order, neither then has an operator or an adjunct that could extend to the other.
    """
    return (
        previous.subject_role == clause.subject_role
        and all(previous.plan.get(name) == clause.plan.get(name) for name in _SCOPE_FEATURES)
        and previous.plan.keys() ^ clause.plan.keys() <= _ARGUMENT_ROLES | {"verb"}
    )


def _is_in_auxiliary_scope(previous: Clause, clause: Clause) -> bool:
    """Return whether an auxiliary of `previous` could govern `clause`: "will sing and dance"."""
    if _takes_infinitive(clause) or "verb" not in clause.plan:
        return False
    is_past = clause.plan.get("tense") == "past"
    return _takes_infinitive(previous) or is_past and _takes_participle(previous)


def may_share_auxiliary(previous: Clause, clause: Clause) -> bool:
    """Return whether the only verb of `clause` could be read as a participle of `previous`."""
    has_auxiliary = _takes_participle(clause) or "modal" in clause.plan
    return "verb" in clause.plan and not has_auxiliary and _takes_participle(previous)


def may_share_negation(previous: Clause, clause: Clause) -> bool:
    """Return whether a negation at the end of `clause` could also apply to `previous`."""
    has_complement = not _ARGUMENT_ROLES.isdisjoint(previous.omit_features(previous.subject_role))
    is_contrast = clause.is_negative and not previous.is_negative
    return is_contrast and "verb" in clause.plan and not has_complement


def _takes_infinitive(clause: Clause) -> bool:
    has_do_support = clause.is_negative and "verb" in clause.plan or clause.plan.get("emphatic")
    return bool(has_do_support or "modal" in clause.plan or clause.plan.get("tense") == "future")


def _takes_participle(clause: Clause) -> bool:
    """A clause whose subject is an undergoer is assumed to be passive."""
    is_passive = clause.subject_role in ("patient", "theme", "recipient") or "voice" in clause.plan
    return is_passive or bool(clause.plan.get("perfect"))


def _has_trailing_clause(clause: Clause, shared_roles: Sequence[str]) -> bool:
    """Return whether a conjunct could attach to a nested clause: "said that Ben left and cried"."""
    predicate = clause.omit_features(clause.subject_role, *shared_roles)
    if "preposition" not in predicate.get("attribute", {}):
        # A relative clause on a predicate noun describes the subject in either reading.
        predicate.pop("attribute", None)
    return any(map(is_clause, iterate_phrases(list(predicate.values()))))


def coordinate_clauses(
    clauses: Sequence[Clause], shared: SharedConstituents, use_gapping: bool = False
) -> PlanMapping:
    """Return one plan for `clauses`, in which the `shared` constituents occur once.

    With `use_gapping`, a clause that has its own subject omits a repeated verb.
    """
    first = clauses[0]
    outer_features = {role: first.plan[role] for role in shared.setting_roles}
    if shared.setting_roles:
        outer_features["front"] = shared.setting_roles
    has_same_role = all(clause.subject_role == first.subject_role for clause in clauses)
    if shared.has_subject and has_same_role:
        outer_features[str(first.subject_role)] = first.subject_phrase
    conjuncts = [clause.omit_features(*outer_features) for clause in clauses]
    if use_gapping and not shared.has_subject:
        for clause, conjunct in zip(clauses[1:], conjuncts[1:], strict=True):
            # Without a verb between them, two names would read as one.
            phrases = iterate_phrases(clause.omit_features(clause.subject_role))
            if not any("name" in phrase for phrase in phrases):
                conjunct["gapping"] = True
    if shared.has_subject and not has_same_role:
        # Only an `id` tells the grammar that subjects in different roles corefer.
        entity_id = first.subject_phrase.get("id") or " ".join(
            value for value in first.original_subject.values() if type(value) is str
        )
        for clause, conjunct in zip(clauses, conjuncts, strict=True):
            conjunct[str(clause.subject_role)] = {"id": entity_id}
        conjuncts[0][str(first.subject_role)] = {**first.subject_phrase, "id": entity_id}
    return {**outer_features, "and": conjuncts}
