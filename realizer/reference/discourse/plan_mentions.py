"""Noun phrases for entities that are not in a scene, built from the words that plans give them."""

from collections.abc import Mapping

from realizer.common.plans import Plan, PlanMapping
from realizer.common.values import PLAIN_TYPES
from realizer.reference.discourse.history import History
from realizer.reference.discourse.scene_mentions import MentionChoice, mark_as_another
from realizer.reference.scenes import Agreement, columns, values

# These features belong to one mention, not to the entity.
LOCAL_FEATURES = ("preposition", "link", "emphasis")

# The name of a feature, and the `repr` of one of its values.
type _Term = tuple[str, str]


class _TermIndex:
    """An inverted index from terms to the entities whose mentions have had them."""

    def __init__(self) -> None:
        self._terms: dict[str, frozenset[_Term]] = {}
        # For each term, an append-only list that gets an entity whenever its terms change.
        self._postings: dict[_Term, list[str]] = {}
        self._queries: dict[frozenset[_Term], tuple[list[str], int, dict[str, int]]] = {}

    def add_terms(self, entity: str, terms: frozenset[_Term]) -> dict[str, int]:
        """Record `terms` for `entity`, and return the entities that have all, numbered from 1."""
        if not terms <= (known := self._terms.get(entity, frozenset())):
            self._terms[entity] = known | terms
            for term in self._terms[entity]:
                self._postings.setdefault(term, []).append(entity)
        shortest = min((self._postings[term] for term in sorted(terms)), key=len)
        posting, cursor, ordinals = self._queries.get(terms) or (shortest, 0, {})
        for other in posting[cursor:]:
            if terms <= self._terms[other]:
                ordinals.setdefault(other, len(ordinals) + 1)
        self._queries[terms] = (posting, len(posting), ordinals)
        return ordinals


def _normalize_gender(node: PlanMapping) -> PlanMapping:
    """Return `node` with a `gender` that the grammar accepts, or as a person with none."""
    if not isinstance(gender := node.get("gender"), str):
        return node
    features = {name: value for name, value in node.items() if name != "gender"}
    if columns.is_other_gender(gender):
        return {"human": True} | features
    parsed = columns.parse_gender(values.normalize_text(gender))
    return features | {"gender": parsed} if parsed else features


class PlanMentionBuilder:
    """Adapts the noun phrases of plans to the mentions in `history`."""

    def __init__(self, history: History) -> None:
        self._history, self._language = history, history.language
        self._first_phrases: dict[str, PlanMapping] = {}
        self._index: _TermIndex | None = None
        # Until a second entity has a full mention, none is ambiguous, so indexing is postponed.
        self._unindexed_mentions: list[tuple[str, PlanMapping]] = []

    def has_new_content(self, entity: str, features: Mapping[str, Plan]) -> bool:
        """Return whether the first mention of `entity` lacks one of `features`."""
        first = self._first_phrases.get(entity, {})
        return any(first.get(name) != value for name, value in features.items())

    def build_mention(self, entity: str, phrase: PlanMapping) -> tuple[MentionChoice, Agreement]:
        """Return `phrase` as a full mention of `entity`, and its agreement."""
        plan, last = _normalize_gender(phrase), self._history.last_mentions.get(entity)
        first = self._first_phrases.setdefault(entity, plan)
        if not plan.keys() - LOCAL_FEATURES:
            plan = {k: v for k, v in first.items() if k not in ("preposition", "apposition")} | plan
        if last and "noun" in plan and (plan.get("definite") is False or "count" in plan):
            plan["definite"] = True
        if plan.keys() & {"noun", "name"} and "ordinal" not in plan:
            plan = self._disambiguate_phrase(entity, plan, is_introduced=last is not None)
        return MentionChoice("description", plan), last.agreement if last else Agreement.from_plan(
            self._language, plan, columns.is_other_gender(phrase.get("gender"))
        )

    def _disambiguate_phrase(
        self, entity: str, plan: PlanMapping, is_introduced: bool
    ) -> PlanMapping:
        """If `plan` matches several entities, return "another dog", and later "the second dog"."""
        if self._index is None:
            mentions = self._unindexed_mentions
            # The mentions in a nested phrase are replaced later, which would change its terms.
            is_flat = PLAIN_TYPES.issuperset(map(type, plan.values()))
            if is_flat and (not mentions or mentions[0][0] == entity):
                mentions.append((entity, plan))
                return plan
            self._index = _TermIndex()
            for first_entity, phrase in mentions:
                self._index.add_terms(first_entity, self._extract_terms(phrase))
        if len(ordinals := self._index.add_terms(entity, self._extract_terms(plan))) == 1:
            return plan
        is_name = "noun" not in plan
        if is_introduced or is_name and "title" in plan:
            return plan | {"ordinal": ordinals[entity]}
        if (is_name or plan.get("definite") is False) and not plan.keys() & {"count", "number"}:
            return mark_as_another(plan, self._language)
        return plan

    def _extract_terms(self, plan: PlanMapping) -> frozenset[_Term]:
        ignored = [*LOCAL_FEATURES, "definite", "human"]
        if "noun" not in plan or self._language.has_natural_gender:
            ignored.append("gender")  # the phrase does not express it
        return frozenset(
            (name, repr(item))
            for name, value in plan.items()
            if name not in ignored
            for item in values.ensure_list(value)
        )
