"""Noun phrases for the entities of a scene, distinguished from those already mentioned."""

from collections.abc import Hashable
from copy import copy
from math import inf
from typing import NamedTuple

from realizer.common.plans import PlanMapping
from realizer.errors import format_truncated_repr
from realizer.reference.algorithms.candidates import CandidateIndex
from realizer.reference.algorithms.lexicalization import Lexicalizer, merge_plans
from realizer.reference.algorithms.methods import select
from realizer.reference.algorithms.selection import build_typed_phrase, get_basic_properties
from realizer.reference.discourse.history import History
from realizer.reference.errors import AmbiguityError, SceneError
from realizer.reference.scenes import (
    GENDER,
    HEAD_ATTRIBUTES,
    NAME,
    RESERVED_ATTRIBUTES,
    SHORT_NAME,
    TITLE,
    TYPE,
    Agreement,
    Language,
    find_matches,
    records,
    values,
)

IDENTIFYING = "identifying"  # the form that `describe` gives, regardless of earlier mentions
_MENTIONED_SALIENCE = 1e9  # higher than any salience in a scene


class MentionChoice(NamedTuple):
    """The `form` of a mention and its noun phrase `plan`, which is `{}` for the form "empty"."""

    form: str
    plan: PlanMapping


def mark_as_another(plan: PlanMapping, language: Language) -> PlanMapping:
    """Return `plan` marked as a further entity with the same words: "another dog"."""
    features = {name: value for name, value in plan.items() if name != "definite"}
    return merge_plans(language.build_phrase("another"), features)


class SceneMentionBuilder:
    """Builds each form of mention with `lexicalizer`, given the mentions in `history`."""

    def __init__(self, lexicalizer: Lexicalizer, history: History) -> None:
        self.lexicalizer, self.scene = lexicalizer, lexicalizer.scene
        self._history, self._language = history, lexicalizer.language
        self._owns_scene = False
        self.salience = dict(self.scene.get_numeric_values("salience"))
        self._titled_ids: set[str] = set()
        self._mentioned = CandidateIndex()
        # By minimum salience, the entities that compete with a mention.
        self._competitors = {_MENTIONED_SALIENCE: self._mentioned}
        # For each name, title and type, the mentioned entities that have it, numbered from 1.
        self._ordinals: dict[Hashable, dict[str, int]] = {}

    def add_entity(self, entity: str, record: records.Record) -> None:
        """Add `entity` with the known attributes of `record` to a private copy of the scene."""
        if not self._owns_scene:
            self.scene, self._owns_scene = copy(self.scene), True
            self.lexicalizer = Lexicalizer(self.scene, self._language)
        names = {*HEAD_ATTRIBUTES, *RESERVED_ATTRIBUTES, GENDER, *self.scene.known_attributes}
        self.scene.add_entities(
            {entity: {k: v for k, v in record.items() if values.normalize_attribute(k) in names}}
        )
        for min_salience, index in self._competitors.items():
            if min_salience <= 0:
                index.add_entity(entity)

    def register_mention(self, entity: str, choice: MentionChoice) -> None:
        """Update the salience and the ordinals of `entity` after the mention `choice`."""
        if (
            choice.form == TITLE
            or "apposition" in choice.plan
            and self.scene.get_value(entity, TITLE)
        ):
            self._titled_ids.add(entity)
        if entity not in self._mentioned.members:
            self.salience[entity] = _MENTIONED_SALIENCE
            for index in self._competitors.values():
                index.add_entity(entity)
            for attribute in (NAME, SHORT_NAME, TITLE, TYPE):
                ordinals = self._get_ordinals(entity, attribute)
                ordinals.setdefault(entity, len(ordinals) + 1)

    def get_agreement(self, entity: str, plan: PlanMapping) -> Agreement:
        """Return the agreement of a pronoun for `entity` after the mention `plan`."""
        last = self._history.last_mentions.get(entity)
        return (
            last.agreement
            if last and "noun" not in plan
            else self.lexicalizer.compute_agreement(entity, plan)
        )

    def list_later_forms(self, entity: str, last_form: str) -> list[str]:
        """Return the full forms to try for `entity` after `last_form`, in order of preference."""
        if entity not in self._titled_ids:
            return [SHORT_NAME, NAME, "description"]
        labels = [TITLE, SHORT_NAME, NAME] if last_form == SHORT_NAME else [SHORT_NAME, NAME, TITLE]
        return [*labels, "description"]

    def build_if_unambiguous(self, entity: str, form: str) -> PlanMapping | None:
        """Return the mention of `entity` in one of its later forms, or None if it is ambiguous."""
        if form == SHORT_NAME and not self._can_express_honorific(entity):
            return None
        if form != "description":
            return self._build_unique_label(entity, form)
        # A named entity with no type is not described as "the one".
        is_describable = self.scene.get_value(entity, TYPE) or not self.scene.get_value(
            entity, NAME
        )
        return self._build_unique_description(entity) if is_describable else None

    def _can_express_honorific(self, entity: str) -> bool:
        honorific = self.scene.get_value(entity, "honorific")
        return not honorific or (
            self._language.has_phrase("honorific") and self._language.is_translated(str(honorific))
        )

    def build_default_mention(self, entity: str, role: str) -> MentionChoice:
        """Return the first mention of `entity`, or a later one if no other form is unambiguous."""
        if entity not in self._history.last_mentions:
            return self._build_introduction(entity, role)
        if self.scene.get_value(entity, NAME):
            ordinal = self._get_ordinals(entity, NAME)[entity]
            return MentionChoice(NAME, self.build_form(entity, NAME) | {"ordinal": ordinal})
        phrase = build_typed_phrase(self.scene, entity)
        is_latest = self._history.find_latest(find_matches(self.scene, phrase)) == entity
        if is_latest and self._language.has_phrase("demonstrative"):
            return MentionChoice("demonstrative", self.build_form(entity, "demonstrative"))
        plan = self.lexicalizer.build_noun_phrase(phrase) | {
            "ordinal": self._get_ordinals(entity, TYPE)[entity]
        }
        return MentionChoice("description", self.lexicalizer.add_agreement_features(entity, plan))

    def _get_ordinals(self, entity: str, attribute: str) -> dict[str, int]:
        """Return the mentioned entities that share the value of `attribute` with `entity`."""
        for prop in get_basic_properties(self.scene, entity, attribute):
            # A short name also competes with another entity's full name.
            key = (NAME if attribute == SHORT_NAME else attribute, values.fold_case(prop.value))
            return self._ordinals.setdefault(key, {})
        return self._ordinals.setdefault(TYPE, {}) if attribute == TYPE else {}

    def _get_competitors(self, min_salience: float) -> CandidateIndex:
        if min_salience not in self._competitors:
            self._competitors[min_salience] = CandidateIndex(
                entity for entity in self.scene.ids if self.salience.get(entity, 0) >= min_salience
            )
        return self._competitors[min_salience]

    def _build_introduction(self, entity: str, role: str) -> MentionChoice:
        scene = self.scene
        if not (name := scene.get_value(entity, NAME)):
            if title := self._build_unique_label(entity, TITLE):
                return MentionChoice(TITLE, title)
            form = "description" if scene.get_value(entity, "known") else "indefinite"
            return MentionChoice(form, self.build_form(entity, form))
        plan, namesakes = self.build_form(entity, NAME), self._get_ordinals(entity, NAME)
        if scene.get_value(entity, TITLE) and role != "possessor":
            plan["apposition"] = self.build_form(entity, TITLE)
            if not namesakes or self._build_unique_label(entity, TITLE):
                return MentionChoice(NAME, plan)
        elif (
            scene.get_value(entity, TYPE)
            and not self._build_unique_label(entity, NAME)
            and (description := self._build_unique_description(entity))
        ):
            return MentionChoice(NAME, plan | {"apposition": description})
        is_repeated = any(scene.get_value(other, NAME) == name for other in namesakes)
        return MentionChoice(NAME, mark_as_another(plan, self._language) if is_repeated else plan)

    def _build_unique_label(self, entity: str, form: str) -> PlanMapping | None:
        """Return the name or title `form` of `entity`, unless an equally salient entity has it."""
        if (value := self.scene.get_value(entity, form)) is None:
            return None
        salience, mentioned = self.salience.get(entity, 0), self._get_ordinals(entity, form)
        is_ambiguous = any(
            other != entity
            and self.salience.get(other, 0) >= salience
            # A full name does not compete with another entity's short name.
            and (form != NAME or other in self.scene.find_entities(NAME, value))
            for other in (
                mentioned
                if salience == _MENTIONED_SALIENCE
                else self.scene.find_entities(form, value)
            )
        )
        return None if is_ambiguous else self.build_form(entity, form)

    def _build_unique_description(self, entity: str, is_required: bool = False) -> PlanMapping:
        """Return a definite description that excludes all equally salient entities.

        If there is none, return `{}` or, with `is_required`, raise `AmbiguityError`.
        """
        index = self._get_competitors(self.salience.get(entity, 0))
        phrase, is_distinguishing = index.select_phrase(self.scene, entity)
        if is_distinguishing:
            return self.lexicalizer.add_agreement_features(
                entity, self.lexicalizer.build_noun_phrase(phrase)
            )
        if is_required:
            raise AmbiguityError.from_distractors(
                entity, index.find_matches(self.scene, phrase.properties) - {entity}
            )
        return {}

    def build_form(self, entity: str, form: str) -> PlanMapping:
        """Return the mention of `entity` in `form`. Raises `SceneError` if it has no such label."""
        scene, language, lexicalizer = self.scene, self._language, self.lexicalizer
        if form == IDENTIFYING:
            return lexicalizer.build_plan(select(scene, entity))
        if form == "description":
            return self._build_unique_description(entity, is_required=True)
        if form == "pronoun":
            return self.get_agreement(entity, {}).build_pronoun(language)
        if form == "indefinite":
            # Include the properties that will distinguish the entity in later mentions.
            phrase, _ = self._get_competitors(-inf).select_phrase(scene, entity)
            plan = lexicalizer.build_noun_phrase(phrase, definite=phrase.superlative is not None)
            if not (phrase.links or phrase.superlative) and self._mentioned.count_distractors(
                scene, entity, phrase.properties
            ):
                plan = mark_as_another(plan, language)
        elif form == "demonstrative":
            phrase = build_typed_phrase(scene, entity)
            # "That one" needs a recent antecedent for its noun, and a "one" that has no gender.
            can_omit_noun = (
                language.has_natural_gender
                and language.has_phrase("one")
                and self._history.find_latest(scene.ids) in find_matches(scene, phrase)
            )
            plan = (
                language.build_phrase("one")
                if can_omit_noun
                else lexicalizer.build_noun_phrase(phrase)
            )
            plan |= language.build_phrase("demonstrative")
        elif not (labels := scene.get_properties(entity, form)):
            raise SceneError(f"{format_truncated_repr(entity)} has no {form}.")
        else:
            plan = lexicalizer.build_head(labels[0])
            if form == SHORT_NAME and (honorific := scene.get_value(entity, "honorific")):
                honorific = language.get_synonyms(honorific, keep_case=True)[0]
                plan = language.build_phrase(
                    "honorific", honorific=honorific, name=plan.get("name")
                )
        return lexicalizer.add_agreement_features(entity, plan)
