"""Jargon or a description, by a model of the user's knowledge (Janarthanam and Lemon 2010).

The policy has two levels. The upper level decides for a whole turn, or delegates to the lower
level, which decides for each entity from the user's responses to all other terms.
"""

from collections.abc import Sequence

from realizer.api import Grammar
from realizer.common.documents import Data
from realizer.common.model_storage import deserialize_model, serialize_model
from realizer.common.plans import PlanMapping
from realizer.errors import FormatError
from realizer.reference.algorithms import lexicalization, methods
from realizer.reference.dialogue.sarsa import Features, Policy
from realizer.reference.scenes import (
    JARGON,
    PropertySet,
    SceneInput,
    ensure_scene,
    find_distractors,
    values,
)

_FORMAT = "realizer.expertise"
# Saved policies store weights under these names.
_TURN_OPTIONS = ("each", "jargon", "descriptive")
_STATUS_NAMES = {True: "known", False: "unknown", None: "unsure"}


class Expertise:
    """Refers to the entities of `scene` by their jargon or by a description, as `policy` decides.

    Call `refer` for each turn, and `clarify` if the user asks about a term. A term that the user
    does not ask about counts as known. With no `policy`, each term is used until the user asks.

    `grammar` is a name, a path or a `Realizer`, by default that of `Realizer()`.

    Attributes:
        user_knowledge: Whether the user knows the term of each entity, where there is evidence.
        turn_action: The features of the last turn's upper-level action, for training.
        entity_actions: The features of its lower-level action for each entity.
    """

    def __init__(
        self, scene: SceneInput, policy: Policy | None = None, grammar: Grammar | None = None
    ) -> None:
        self.scene, self.policy, self.grammar = ensure_scene(scene), policy or Policy(), grammar
        self.user_knowledge: dict[str, bool] = {}
        self._pending_ids: list[str] = []
        self.turn_action: Features = ()
        self.entity_actions: dict[str, Features] = {}

    def choose_jargon(self, entities: Sequence[str]) -> list[bool]:
        """Start a turn, and return whether to use the jargon of each of `entities`."""
        for entity in self._pending_ids:
            self.user_knowledge.setdefault(entity, True)
        statuses = sorted({_STATUS_NAMES[self.user_knowledge.get(entity)] for entity in entities})
        actions = [[f"turn {option} {statuses}"] for option in _TURN_OPTIONS]
        index = self.policy.choose_action(actions)
        self.turn_action, self.entity_actions = actions[index], {}
        choices = [
            bool(self._find_term(entity))
            and (
                self._choose_for_entity(entity)
                if _TURN_OPTIONS[index] == "each"
                else _TURN_OPTIONS[index] == "jargon"
            )
            for entity in entities
        ]
        self._pending_ids = [
            e for e, use_jargon in zip(entities, choices, strict=True) if use_jargon
        ]
        return choices

    def _choose_for_entity(self, entity: str) -> bool:
        is_known = self.user_knowledge.get(entity)
        features = [_STATUS_NAMES[is_known]]
        if is_known is None:
            features += [
                entity,
                *(f"{entity} if {e} {_STATUS_NAMES[k]}" for e, k in self.user_knowledge.items()),
            ]
        options = ("descriptive", "jargon") if is_known is False else ("jargon", "descriptive")
        actions = [[f"{option} {name}" for name in features] for option in options]
        index = self.policy.choose_action(actions)
        self.entity_actions[entity] = actions[index]
        return options[index] == "jargon"

    def _find_term(self, entity: str) -> PropertySet | None:
        return methods.find_unique_label(
            self.scene, entity, find_distractors(self.scene, entity), [JARGON]
        )

    def _build_plan(self, entity: str, use_jargon: bool) -> PlanMapping:
        term = self._find_term(entity) if use_jargon else None
        description = (term,) if term else methods.select(self.scene, entity)
        return lexicalization.get_lexicalizer(self.scene, self.grammar).build_plan(description)

    def refer(self, entities: Data) -> list[PlanMapping]:
        """Return a noun phrase for each of `entities`, the ids of one turn."""
        ids = list(map(self.scene.get_entity_id, values.ensure_list(entities)))
        return list(map(self._build_plan, ids, self.choose_jargon(ids), strict=True))

    def clarify(self, entity: Data) -> PlanMapping:
        """Record that the user asked about the term for `entity`, and return a description."""
        self.user_knowledge[entity := self.scene.get_entity_id(entity)] = False
        return self._build_plan(entity, use_jargon=False)

    def to_json(self) -> dict[str, Data]:
        """Return the state as JSON data."""
        return serialize_model(
            _FORMAT, {"knows": dict(self.user_knowledge), "pending": list(self._pending_ids)}
        )

    @classmethod
    def from_json(
        cls,
        data: Data,
        scene: SceneInput,
        policy: Policy | None = None,
        grammar: Grammar | None = None,
    ) -> Expertise:
        """Return the speaker saved in `data`. Raises `FormatError` if it is invalid for `scene`.

        `policy` and `grammar` are not saved, and are as for the constructor.
        """
        knowledge, pending = deserialize_model(
            data, _FORMAT, {"knows": {str: bool}, "pending": [str]}
        ).values()
        speaker = cls(scene, policy, grammar)
        if not speaker.scene.ids.issuperset([*knowledge, *pending]):
            raise FormatError("this dialogue was saved for another scene.")
        speaker.user_knowledge, speaker._pending_ids = dict(knowledge), list(pending)
        return speaker
