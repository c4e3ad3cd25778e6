"""The mentions of a text so far, and whether a pronoun would be unambiguous."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from itertools import takewhile

from realizer.reference.discourse.form_model import MentionPosition
from realizer.reference.scenes import Agreement, Language, values

# An entity's id, or the ids of the members of a coordination.
type Referent = str | frozenset[str]
# A recent entity competes for a pronoun by its agreement, and by whether it is a subject.
type _AntecedentClass = tuple[Agreement, bool]
# A function postpones the lexicon look-ups, which most phrases never need.
type AgreementSource = Agreement | Callable[[], Agreement]

_MAX_SCANNED_ENTITY_COUNT = 8  # with more in a sentence, counting by class is faster


def validate_policy(policy: str) -> str:
    """Return the pronoun `policy`. Raises `SceneError` if it is unknown."""
    return values.validate_choice(
        policy, "pronoun policy", ("unambiguous", "subject", "never"), ("pronouns",)
    )


@dataclass(slots=True)
class Mention:
    """One recorded mention of an entity. The last four fields are those of `MentionPosition`."""

    form: str
    agreement_source: AgreementSource
    role: str
    sentence_index: int
    paragraph_index: int
    mention_index: int

    @property
    def agreement(self) -> Agreement:
        if not isinstance(self.agreement_source, Agreement):
            self.agreement_source = self.agreement_source()
        return self.agreement_source

    @property
    def position(self) -> MentionPosition:
        return MentionPosition(
            self.role, self.sentence_index, self.paragraph_index, self.mention_index
        )


class History:
    """The mentions of one text in `language`, under the pronoun `policy`.

    Attributes:
        last_mentions: The latest mention of each entity, the most recent last.
        current_roles: The first role of each entity in the current sentence.
        subject: The subject of the current clause, or None if it is unknown.
    """

    def __init__(self, language: Language, policy: str = "unambiguous") -> None:
        self.language, self._policy = language, validate_policy(policy)
        if not language.has_pronouns:
            self._policy = "never"
        self._sentence_index = self._paragraph_index = 0
        self.last_mentions: dict[str, Mention] = {}
        self.current_roles: dict[str, str] = {}
        self._previous_roles: dict[str, str] = {}
        # Of the entities in the current and the previous sentence. Many sentences have no pronoun,
        # so `_count_recent_classes` classifies the pending entities on demand.
        self._recent_classes: dict[str, _AntecedentClass] = {}
        self._recent_counts: dict[_AntecedentClass, int] = {}
        self._pending_entities: list[str] = []
        self._pending_non_subjects: list[str] = []
        self.subject: Referent | None = None

    def start_sentence(self, is_new_paragraph: bool = False) -> None:
        """End the current sentence and, with `is_new_paragraph`, the current paragraph."""
        self._sentence_index += 1
        self._paragraph_index += is_new_paragraph
        self._previous_roles = {} if is_new_paragraph else self.current_roles
        self.current_roles, self.subject = {}, None
        self._recent_classes, self._recent_counts = {}, {}
        self._pending_entities, self._pending_non_subjects = list(self._previous_roles), []

    def _is_recent(self, entity: str) -> bool:
        return entity in self.current_roles or entity in self._previous_roles

    def _is_subject(self, entity: str) -> bool:
        return (self.current_roles.get(entity) or self._previous_roles[entity]) == "subject"

    def _has_competitor(self, entity: str, subjects_only: bool) -> bool:
        """Return whether another recent entity can compete with `entity`, whatever it agrees as."""
        for roles in (self.current_roles, self._previous_roles):
            if len(roles) > _MAX_SCANNED_ENTITY_COUNT:
                return True
            for other, role in roles.items():
                if other != entity and (role == "subject" or not subjects_only):
                    return True
        return False

    def _count_recent_classes(self, subjects_only: bool) -> dict[_AntecedentClass, int]:
        """With `subjects_only`, the counts of the other classes can be too low."""
        classes, counts = self._recent_classes, self._recent_counts
        pending, self._pending_entities = self._pending_entities, []
        if not subjects_only:
            pending += self._pending_non_subjects
            self._pending_non_subjects = []
        for entity in pending:
            if entity in classes:
                counts[classes.pop(entity)] -= 1
            if (is_subject := self._is_subject(entity)) or not subjects_only:
                key = classes[entity] = (self.last_mentions[entity].agreement, is_subject)
                counts[key] = counts.get(key, 0) + 1
            else:
                self._pending_non_subjects.append(entity)
        return counts

    def get_next_position(self, entity: str, role: str) -> MentionPosition:
        """Return the position that a mention of `entity` in `role` would have now."""
        last = self.last_mentions.get(entity)
        mention_index = last.mention_index + 1 if last else 0
        return MentionPosition(role, self._sentence_index, self._paragraph_index, mention_index)

    def record_mention(self, entity: str, role: str, form: str, agreement: AgreementSource) -> None:
        """Record a mention of `entity` in `role`, with its `form` and `agreement`."""
        last = self.last_mentions.pop(entity, None)
        index = last.mention_index + 1 if last else 0
        self.last_mentions[entity] = Mention(
            form, agreement, role, self._sentence_index, self._paragraph_index, index
        )
        self.current_roles.setdefault(entity, role)
        self._pending_entities.append(entity)
        if role == "subject":
            self.subject = entity

    def find_latest(self, candidates: Container[str]) -> str | None:
        """Return the last of `candidates` in the latest sentence that has mentions, or None."""
        sentence = self.current_roles or self._previous_roles
        recent = takewhile(sentence.__contains__, reversed(self.last_mentions))
        return next((entity for entity in recent if entity in candidates), None)

    def is_bound(self, referent: Referent, role: str) -> bool:
        """Return whether `referent` is a possessor that is also the subject of its clause."""
        return role == "possessor" and referent == self.subject and self._policy != "never"

    def allows_pronoun(self, entity: str, role: str, allow_distant: bool = False) -> bool:
        """Return whether a pronoun for the previously mentioned `entity` in `role` is unambiguous.

        With `allow_distant`, its last mention may be older than the previous sentence, if no other
        entity has been mentioned since.
        """
        if self.is_bound(entity, role):
            return self.last_mentions[entity].agreement.has_possessive(self.language)
        is_recent = self._is_recent(entity)
        is_accessible = is_recent or (
            allow_distant
            and next(reversed(self.last_mentions)) == entity
            and not (self.current_roles or self._previous_roles)
        )
        if self._policy == "never" or not is_accessible:
            return False
        agreement = self.last_mentions[entity].agreement
        if agreement.gender is None and not (
            self.language.has_natural_gender and (agreement.human or agreement.number == "plural")
        ):
            return False
        if role == "object" and (
            entity == self.subject or self.current_roles.get(entity) == "subject"
        ):
            return False  # in "Ana hurt her", the object is another entity
        if not is_recent:
            return True
        subjects_only = self._policy == "subject" and self._is_subject(entity)
        if not self._has_competitor(entity, subjects_only):
            return True
        counts = self._count_recent_classes(subjects_only)
        own_class = self._recent_classes[entity]
        for other_class, count in counts.items():
            other, is_other_subject = other_class
            if (
                (is_other_subject or not subjects_only)
                and count > (other_class == own_class)
                and agreement.can_refer_to(other, role, self.language)
            ):
                return False
        return True

    def find_antecedents(self, pronouns: list[Agreement], role: str) -> list[str]:
        """Return the recent entities that one of `pronouns` in `role` can denote, latest first."""
        return [
            entity
            for entity, mention in reversed(self.last_mentions.items())
            if self._is_recent(entity)
            and any(p.can_refer_to(mention.agreement, role, self.language) for p in pronouns)
        ]
