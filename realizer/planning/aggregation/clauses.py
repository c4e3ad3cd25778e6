"""The analysis of plans for aggregation. The grammar resolves whatever depends on words."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from realizer.api import Realizer
from realizer.common.plans import Plan, PlanMapping
from realizer.common.values import PLAIN_TYPES

PARTICIPANT_ROLES = tuple(
    "agent experiencer possessor carrier stimulus recipient patient theme".split()
)
SETTING_ROLES = ("condition", "time", "location")
LIST_FEATURES = frozenset({"and", "or", "but", "neither", "sequence"})
QUANTIFIER_FEATURES = frozenset({"determiner", "quantifier", "limiter"})
_CLAUSE_HEADS = frozenset({"verb", "carrier", "attribute", "existential"})
_IDENTIFYING_FEATURES = frozenset({"id", "name", "pronoun"})
_SUBJECT_SELECTION_FEATURES = ("verb", "voice", "focus", "existential")
_DEFAULT_VALUES = frozendict(tense="present", polarity="positive", mood="declarative")
# A plan with one of these is not a simple declarative clause, or has an explicitly chosen form.
_MARKED_FEATURES = LIST_FEATURES.union(
    "mood ask gap form tag cleft exclaim quote punctuation sentence link".split()
)


class GeneratedCoordination(dict[str, Plan]):
    """A coordination that aggregation built, and so can extend.

    One from the input cannot be extended: "Ana and Ben met" is a single fact.
    """


@dataclass(slots=True)
class Clause:
    """A declarative `plan`. `original_subject` is its subject before any embedding."""

    plan: PlanMapping
    subject_role: str | None
    original_subject: Plan

    @property
    def subject_phrase(self) -> Plan:
        return self.plan[self.subject_role] if self.subject_role else {}

    @property
    def is_negative(self) -> bool:
        return "polarity" in self.plan

    def replace_features(self, **features: Plan) -> Clause:
        """Return a copy whose plan has `features`."""
        return Clause({**self.plan, **features}, self.subject_role, self.original_subject)

    def omit_features(self, *names: str | None) -> PlanMapping:
        """Return a copy of the plan without the features `names`."""
        plan = self.plan.copy()
        for name in names:
            if name in plan:
                del plan[name]
        return plan

    def repeats_subject(self, other: Clause) -> bool:
        """Return whether the subject corefers with that of `other` and adds no information."""
        phrase = self.subject_phrase
        return is_repeated_mention(phrase, other.subject_phrase) or (
            phrase == other.original_subject and is_identifiable(phrase)
        )


def analyze_clause(plan: Plan, realizer: Realizer) -> Clause | None:
    """Return `plan` without defaults or shorthand, or None unless it is a simple declarative."""
    if not isinstance(plan, (dict, Mapping)) or _CLAUSE_HEADS.isdisjoint(plan):
        return None
    features = realizer.view.expand_shorthand("clause", plan)
    for name, default in _DEFAULT_VALUES.items():
        if features.get(name) == default:
            del features[name]
    if () in features.values():
        features = {name: value for name, value in features.items() if value != ()}
    if not _MARKED_FEATURES.isdisjoint(features):
        return None
    roles, selector_names = _classify_features(tuple(features))
    for role in roles:
        if not _is_scope_neutral(features[role], realizer):
            return None
    selectors = {}
    for name in selector_names:
        if not isinstance(features[name], (str, bool)):
            return None
        selectors[name] = features[name]
    if features.get("polarity", "negative") != "negative":
        return None
    subject_role = realizer.view.find_subject_role(roles, selectors)
    return Clause(features, subject_role, features.get(subject_role or ""))


@lru_cache(maxsize=1024)
def _classify_features(names: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return those of `names` that can be the subject, and those that select the subject."""
    roles = tuple(role for role in (*PARTICIPANT_ROLES, "attribute") if role in names)
    return roles, tuple(name for name in _SUBJECT_SELECTION_FEATURES if name in names)


def _is_scope_neutral(phrase: Plan, realizer: Realizer) -> bool:
    """A pronoun such as "nobody" would take scope over whatever is joined to its clause."""
    return isinstance(phrase, dict) and (
        "pronoun" not in phrase
        or realizer.view.get_word_feature("pronoun", str(phrase["pronoun"]), "personal") is True
    )


def is_identifiable(phrase: Plan) -> bool:
    """Return whether two occurrences of `phrase` corefer, as with "Ana" but not with "a dog"."""
    if not isinstance(phrase, dict):
        return False
    if quantifiers := QUANTIFIER_FEATURES.intersection(phrase):
        return "id" in phrase and quantifiers == {"determiner"} and phrase["determiner"] == "none"
    return not _IDENTIFYING_FEATURES.isdisjoint(phrase) or (
        "noun" in phrase and phrase.get("definite", "count" not in phrase) is True
    )


def is_repeated_mention(later: Plan, earlier: Plan) -> bool:
    """Return whether the phrase `later` corefers with `earlier` and adds no information."""
    if not is_identifiable(later):
        return False
    return later == earlier or (
        "id" in later and is_identifiable(earlier) and later.items() <= earlier.items()
    )


def is_clause(phrase: Plan) -> bool:
    """Return whether `phrase` has the head of a clause."""
    return isinstance(phrase, dict) and not _CLAUSE_HEADS.isdisjoint(phrase)


def finalize_plan(plan: Plan) -> Plan:
    """Return a copy of `plan` in built-in types, which the realizer's fast path requires."""
    if isinstance(plan, list):
        return [finalize_plan(item) for item in plan]
    if not isinstance(plan, dict):
        return plan
    result = {**plan}
    for name, value in plan.items():
        if type(value) not in PLAIN_TYPES and name in result:
            result[name] = finalize_plan(value)
            if type(value) is GeneratedCoordination and "neither" in value:
                result.pop("polarity", None)  # the coordination expresses the negation
    return result
