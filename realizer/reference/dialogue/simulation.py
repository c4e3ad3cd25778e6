"""Seeded simulations of listeners and users, and policy training with them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from realizer.common.documents import Data
from realizer.errors import RealizerError
from realizer.reference.dialogue.episodes import DEFAULT_CONFIDENCE, RELATION_CONFIDENCE, Step
from realizer.reference.dialogue.expertise import Expertise
from realizer.reference.dialogue.installments import Installments
from realizer.reference.dialogue.sarsa import Policy, Transition
from realizer.reference.scenes import MEMBERS, PropertySet, Scene, find_matches

TARGET_REWARD, STEP_REWARD, FAILURE_REWARD = 100, 10, -1
QUESTION_RATE = 0.9  # the share of unknown terms that a simulated user asks about

# The entities of each turn.
type Script = Sequence[Sequence[str]]


class Guess(NamedTuple):
    """A listener's choice. It `is_confident` if nothing ties and at most one word differs."""

    entity: str
    is_confident: bool


def add_perception_noise(scene: Scene, random: Random) -> Scene:
    """Return a copy of `scene` with some values replaced and some relations removed by `random`."""
    entities: dict[str, dict[str, Data]] = {}
    for entity in scene.entities:
        record = entities[entity] = {}
        confidence = scene.get_value(entity, "confidence", DEFAULT_CONFIDENCE)
        for name in scene.preference:
            column, perceived = scene.columns[name], scene.get_values(entity, name)
            others = [
                v
                for v in [*column.spellings.values(), *[False] * column.is_flag]
                if v not in perceived
            ]
            if perceived and others and name != MEMBERS and random.random() > confidence:
                perceived = [random.choice(others)]
            if perceived or not column.is_closed:
                record[name] = perceived[0] if len(perceived) == 1 else perceived or None
        for name, landmark in scene.get_links(entity):
            if random.random() < RELATION_CONFIDENCE:
                record.setdefault(name, []).append(landmark)
    noisy_scene = Scene({**scene.settings, "entities": {}, "preference": None})
    # A converse would restore a removed relation.
    noisy_scene.converses = dict.fromkeys(scene.relations)
    noisy_scene.add_entities(entities)
    return noisy_scene


class Listener:
    """Resolves a phrase to its best match in a noisy copy of `scene`, determined by `seed`."""

    def __init__(self, scene: Scene, seed: int | str = 0) -> None:
        self._random, self._landmark = Random(seed), ""
        self._scene = add_perception_noise(scene, self._random)

    def guess_referent(self, phrase: PropertySet, candidates: set[str] | None = None) -> Guess:
        """Return the best match for `phrase` among `candidates`, or all entities if none."""
        candidates = candidates or self._scene.ids
        parts = [PropertySet((prop,)) for prop in phrase.properties] + [phrase]
        scores = Counter(e for part in parts for e in find_matches(self._scene, part, candidates))
        max_score = max(scores.values(), default=0)
        best = sorted(entity for entity in candidates if scores[entity] == max_score)
        return Guess(
            self._random.choice(best), len(best) == 1 and max_score >= max(len(parts) - 2, 1)
        )

    def _resolve_step(self, step: Step) -> Guess:
        relation = self._scene.relations.get(step.relation)
        candidates = relation.sources.get(self._landmark) if relation else None
        guess = self.guess_referent(step.phrase, candidates)
        return guess._replace(is_confident=False) if step.landmark and not candidates else guess

    def follow_path(self, path: Iterable[Step]) -> str:
        """Return the entity that the listener reaches by `path`, without giving feedback."""
        for step in path:
            self._landmark = self._resolve_step(step).entity
        return self._landmark

    def run_dialogue(self, dialogue: Installments) -> list[Transition]:
        """Give feedback on each step of `dialogue`, and return the speaker's trajectory."""
        trajectory = []
        while step := dialogue.select_step():
            entity, is_confident = self._resolve_step(step)
            reward = TARGET_REWARD if step.entity == dialogue.route.target else STEP_REWARD
            reward = reward if is_confident and entity == step.entity else FAILURE_REWARD
            trajectory.append(Transition(dialogue.extract_features(step), reward))
            dialogue.feedback(is_confident)
            self._landmark = entity if is_confident else self._landmark
        return trajectory


def learn_installments(
    tasks: Sequence[tuple[Scene, str]], episodes: int = 3000, seed: int = 0
) -> Policy:
    """Return a policy trained on `episodes` dialogues about `tasks`, pairs of scene and target.

    Each dialogue has a new listener, determined by `seed`. Raises `RealizerError` for no `tasks`.
    """
    if not tasks:
        raise RealizerError("learning needs at least one scene and target.")
    policy = Policy()
    policy.random.seed(seed)
    dialogues = [Installments(scene, target, scene.language, policy) for scene, target in tasks]
    for episode in range(episodes):
        policy.exploration_rate = 0.3 * (1 - episode / episodes)
        dialogue = dialogues[episode % len(dialogues)]
        dialogue.accepted, dialogue.rejected = [], []
        trajectory = Listener(dialogue.route.scene, f"{seed} {episode}").run_dialogue(dialogue)
        # A discount closer to 1 would reward detours through further landmarks.
        policy.update_weights(trajectory, rate=0.01 + policy.exploration_rate / 3, discount=0.88)
    return Policy(policy.weights)


class User:
    """Knows the terms of `scene` whose `familiarity` is above a threshold determined by `seed`."""

    def __init__(self, scene: Scene, seed: int | str = 0) -> None:
        self._random = random = Random(seed)
        threshold = random.random()
        self.knowledge = {
            entity: float(scene.get_value(entity, "familiarity", 0.5)) + random.gauss(0, 0.1)
            > threshold
            for entity in scene.entities
        }

    def requests_clarification(self, entity: str) -> bool:
        """Return whether the user asks about the term for `entity` this time."""
        return not self.knowledge[entity] and self._random.random() < QUESTION_RATE

    def measure_accuracy(
        self,
        script: Script,
        choose_jargon: Callable[[Sequence[str]], list[bool]],
        clarify: Callable[[str], object],
    ) -> float:
        """Return the share of an entity's mentions in `script` that suit the user, averaged.

        `choose_jargon` is called for each turn, and `clarify` for each question.
        """
        outcomes: dict[str, list[bool]] = {}
        for turn in script:
            for entity, use_jargon in zip(turn, choose_jargon(turn), strict=True):
                outcomes.setdefault(entity, []).append(use_jargon == self.knowledge[entity])
                if use_jargon and self.requests_clarification(entity):
                    clarify(entity)
        return mean(map(mean, outcomes.values()))


def learn_expertise(scene: Scene, script: Script, episodes: int = 3000, seed: int = 0) -> Policy:
    """Return a policy trained on `episodes` dialogues about `scene`, with users from `seed`.

    `script` is a list of turns, each a list of entity ids.
    """
    script = [list(map(scene.get_entity_id, turn)) for turn in script]
    mention_counts = Counter(entity for turn in script for entity in turn)
    policy = Policy()
    policy.random.seed(seed)
    for episode in range(episodes):
        policy.exploration_rate = 0.3 * (1 - episode / episodes)
        user, speaker = User(scene, f"{seed} {episode}"), Expertise(scene, policy)
        turn_trajectory = []
        entity_trajectories: dict[str, list[Transition]] = {}
        for turn in script:
            rewards = []
            for entity, use_jargon in zip(turn, speaker.choose_jargon(turn), strict=True):
                rewards.append(
                    (1 if use_jargon == user.knowledge[entity] else -1) / mention_counts[entity]
                )
                if action := speaker.entity_actions.get(entity):
                    entity_trajectories.setdefault(entity, []).append(
                        Transition(action, rewards[-1])
                    )
                if use_jargon and user.requests_clarification(entity):
                    speaker.user_knowledge[entity] = False
            turn_trajectory.append(Transition(speaker.turn_action, sum(rewards)))
        rate = 0.01 + policy.exploration_rate / 2
        policy.update_weights(turn_trajectory, rate / 5, discount=0.5)
        for trajectory in entity_trajectories.values():
            policy.update_weights(trajectory, rate, discount=0.9)
    return Policy(policy.weights)
