"""Priming by the partner's recent descriptions, after Gatt, Goudbeek and Krahmer (2011).

Two processes select content. One retrieves each attribute with a probability equal to its
activation. The other is the Incremental Algorithm, which adds what is still required. Each
attribute that the partner uses is activated, so overspecification is primed too.
"""

from random import Random

from realizer.api import Grammar
from realizer.common.documents import Data
from realizer.common.model_storage import deserialize_model, serialize_model
from realizer.common.plans import Plan, PlanMapping
from realizer.reference.algorithms import lexicalization, methods, resolver, selection
from realizer.reference.scenes import (
    TYPE,
    Description,
    Property,
    PropertySet,
    Scene,
    SceneInput,
    ensure_scene,
    find_distractors,
    find_matches,
)

BASE_ACTIVATION, PRIMED_ACTIVATION, RETENTION_PER_TURN = 0.1, 0.9, 0.9
_FORMAT = "realizer.alignment"


class Alignment:
    """One speaker of a conversation in `grammar`. `seed` determines its random choices."""

    def __init__(self, grammar: Grammar | None = None, seed: int = 0) -> None:
        self.grammar, self.seed, self.turn = grammar, seed, 0
        self._primed_turns: dict[str, int] = {}  # by attribute
        self._word_choices: dict[str, str] = {}

    def hear(self, scene: SceneInput, description: Plan) -> list[str]:
        """Record the partner's `description`, a text or a plan, and return its referents.

        Raises:
            SceneError: `description` has no parse in `scene`.
        """
        scene = ensure_scene(scene)
        segments = next(iter(resolver.parse_description(scene, description, self.grammar).values()))
        self.turn += 1
        for segment in segments:
            if segment.kind in ("head", "property", "superlative") and segment.meaning:
                self._primed_turns[segment.meaning.attribute] = self.turn
            if isinstance(segment.meaning, Property) and segment.word:
                self._word_choices[segment.meaning.value] = segment.word
            elif isinstance(segment.meaning, Property):
                self._word_choices.pop(segment.meaning.value, None)
        return resolver.resolve(scene, description, self.grammar)

    def get_activation(self, attribute: str) -> float:
        """Return the probability that `attribute` is retrieved in the current turn."""
        if attribute not in self._primed_turns:
            return BASE_ACTIVATION
        retention = RETENTION_PER_TURN ** max(self.turn - self._primed_turns[attribute], 0)
        return BASE_ACTIVATION + (PRIMED_ACTIVATION - BASE_ACTIVATION) * retention

    def select_content(self, scene: Scene, target: Data) -> Description:
        """Return the properties for `target` in `scene`, and advance the turn."""
        target, random = scene.get_entity_id(target), Random(f"{self.seed} {self.turn}")
        distractors, attributes = find_distractors(scene, target), scene.nonnumeric_preference
        active = [a for a in attributes if a != TYPE and random.random() < self.get_activation(a)]
        retrieved = [p for a in active for p in selection.get_basic_properties(scene, target, a)]
        # A weakly activated attribute is retrieved too late to displace the preferred ones.
        early = PropertySet(tuple(p for p in retrieved if self.get_activation(p.attribute) > 0.5))
        phrase, remaining = selection.select_incrementally(
            scene, target, find_matches(scene, early, distractors), attributes
        )
        self.turn += 1
        return methods.select(scene, target) if remaining else (phrase.with_properties(*retrieved),)

    def describe(self, scene: SceneInput, target: Data) -> PlanMapping:
        """Return a plan that identifies `target` in `scene`, with primed attributes and words.

        Raises:
            AmbiguityError: No distinguishing description exists.
        """
        scene = ensure_scene(scene)
        return lexicalization.get_lexicalizer(scene, self.grammar).build_plan(
            self.select_content(scene, target), self._word_choices
        )

    def to_json(self) -> dict[str, Data]:
        """Return the state as JSON data."""
        fields = {"heard": dict(self._primed_turns), "words": dict(self._word_choices)}
        return serialize_model(_FORMAT, {"seed": self.seed, "turn": self.turn, **fields})

    @classmethod
    def from_json(cls, data: Data, grammar: Grammar | None = None) -> Alignment:
        """Return the speaker saved in `data`, for `grammar`. Raises `FormatError` if invalid."""
        fields = deserialize_model(
            data, _FORMAT, {"seed": int, "turn": int, "heard": {str: int}, "words": {str: str}}
        )
        speaker = cls(grammar, fields["seed"])
        speaker.turn = fields["turn"]
        speaker._primed_turns, speaker._word_choices = dict(fields["heard"]), dict(fields["words"])
        return speaker
