"""Episodic descriptions (Fang, Doering and Chai 2014): short phrases that lead to the target.

The cost of a step is the negative log probability that a listener with an imperfect perception of
the scene resolves it correctly. The cheapest path is the most likely to succeed.
"""

import heapq
import math
from collections import Counter
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from realizer.api import Grammar
from realizer.common.documents import Data
from realizer.common.plans import PlanMapping
from realizer.reference.algorithms import lexicalization, selection
from realizer.reference.errors import AmbiguityError
from realizer.reference.scenes import (
    TYPE,
    EntitySet,
    PropertySet,
    Scene,
    SceneInput,
    ensure_scene,
    filter_by_property,
    find_matches,
)

DEFAULT_CONFIDENCE = 0.8  # the probability that the listener perceives an attribute correctly
RELATION_CONFIDENCE = 0.95
CONFUSION_RATE = 0.25  # the share of misperceptions that give one particular value
WORD_COST = 0.01
MAX_ATTRIBUTES, MAX_MODIFIERS, MAX_LANDMARKS = 6, 2, 60


class Step(NamedTuple):
    """A `phrase` for `entity`, which the listener resolves correctly with `probability`.

    With a `landmark`, only the entities that have `relation` to it are distractors.
    """

    entity: str
    phrase: PropertySet
    probability: float
    relation: str = ""
    landmark: str = ""

    @property
    def storage_key(self) -> str:
        """The key of the step in saved dialogue state."""
        return "|".join(
            [self.entity, self.relation, self.landmark, *map(str, self.phrase.properties)]
        )

    def compute_cost(self) -> float:
        """Return the cost of the step's words plus its negative log probability."""
        return WORD_COST * (1 + len(self.phrase.properties)) - math.log(max(self.probability, 1e-9))


class Route:
    """The steps that lead to `target` in `scene`, and the cheapest path from each entity.

    `grammar` is a name, a path or a `Realizer`, by default that of `Realizer()`.

    Attributes:
        steps_by_landmark: The steps that follow each entity. Those under "" need no landmark.

    Raises:
        AmbiguityError: No path leads to `target`.
    """

    def __init__(self, scene: SceneInput, target: Data, grammar: Grammar | None = None) -> None:
        self.scene = scene = ensure_scene(scene)
        self.target = scene.get_entity_id(target)
        self._lexicalizer = lexicalization.get_lexicalizer(scene, grammar)
        self._distances: dict[str, float] = {}
        self.steps_by_landmark: dict[str, list[Step]] = {"": []}
        self._search_paths()
        if not self.steps_by_landmark[""]:
            phrase = PropertySet(tuple(selection.get_all_properties(scene, self.target)))
            distractors = find_matches(scene, phrase) - {self.target} or scene.ids - {self.target}
            hint = f" No path of phrases with up to {MAX_MODIFIERS} modifiers leads to it."
            raise AmbiguityError.from_distractors(self.target, distractors, hint)

    def _search_paths(self) -> None:
        """Run Dijkstra's algorithm backward from the target."""
        scene, queue = self.scene, [(0.0, self.target)]
        entries = self._lexicalizer.language.words["relations"]
        while queue and len(self._distances) < MAX_LANDMARKS:
            distance, entity = heapq.heappop(queue)
            if entity in self._distances:
                continue
            self._distances[entity] = distance
            self.steps_by_landmark[""] += self._build_steps(entity, scene.ids)
            for name, landmark in scene.get_links(entity):
                if isinstance(entries.get(name), str) and landmark != self.target:
                    candidates = (
                        scene.relations[name].sources[landmark] | scene.relations[name].unknown_ids
                    )
                    for step in self._build_steps(entity, candidates, name, landmark):
                        self.steps_by_landmark.setdefault(landmark, []).append(step)
                        heapq.heappush(queue, (distance + step.compute_cost(), landmark))

    def _build_steps(
        self, entity: str, candidates: EntitySet, relation: str = "", landmark: str = ""
    ) -> list[Step]:
        scene, factor = self.scene, RELATION_CONFIDENCE if relation else 1
        head = selection.get_basic_properties(scene, entity)
        modifiers = [p for p in selection.get_all_properties(scene, entity) if p.attribute != TYPE]
        return [
            Step(
                entity,
                phrase,
                _compute_success_probability(scene, phrase, entity, candidates) * factor,
                relation,
                landmark,
            )
            for size in range(MAX_MODIFIERS + 1)
            for subset in combinations(modifiers[:MAX_ATTRIBUTES], size)
            if len(find_matches(scene, phrase := PropertySet(head + subset), candidates)) == 1
        ]

    def compute_path_cost(self, step: Step) -> float:
        """Return the cost of the cheapest path to the target that starts with `step`."""
        return step.compute_cost() + self._distances[step.entity]

    def find_cheapest_path(self) -> list[Step]:
        """Return the steps of the cheapest path to the target."""
        path = [min(self.steps_by_landmark[""], key=self.compute_path_cost)]
        while path[-1].entity != self.target:
            path.append(min(self.steps_by_landmark[path[-1].entity], key=self.compute_path_cost))
        return path

    def build_plan(self, step: Step, previous: Step | None = None) -> PlanMapping:
        """Return the sentence for `step`. `previous` is the step that identified its landmark."""
        lexicalizer = self._lexicalizer
        key = (
            "last_step" if step.entity == self.target else "step" if step.landmark else "first_step"
        )
        if key == "last_step" and step.landmark and lexicalizer.language.has_phrase("located_step"):
            key = "located_step"
        plan = lexicalizer.language.build_phrase(
            key, entity=lexicalizer.build_noun_phrase(step.phrase, key != "step")
        )
        if step.landmark and previous:
            location = lexicalizer.build_relation(
                step.relation, lexicalizer.build_noun_phrase(previous.phrase)
            )
            plan |= {"location": location, "front": "location"}
        return plan


def episode(scene: SceneInput, target: Data, grammar: Grammar | None = None) -> list[PlanMapping]:
    """Return the sentences, for `grammar`, of the cheapest path to `target` in `scene`.

    Raises:
        AmbiguityError: No path leads to `target`.
    """
    route = Route(scene, target, grammar)
    path = route.find_cheapest_path()
    return list(map(route.build_plan, path, [None, *path], strict=False))


def _compute_success_probability(
    scene: Scene, phrase: PropertySet, entity: str, candidates: EntitySet
) -> float:
    """Return the probability that `entity` is perceived to match `phrase` best. Ties are split."""
    confidence, size = scene.get_numeric_values("confidence"), len(phrase.properties)
    match_counts = Counter(
        e for p in phrase.properties for e in filter_by_property(scene, candidates, p)
    )
    groups = Counter(
        (match_counts[e], confidence.get(e, DEFAULT_CONFIDENCE)) for e in candidates if e != entity
    )
    total = 0.0
    for score, probability in enumerate(
        _compute_match_distribution(size, size, confidence.get(entity, DEFAULT_CONFIDENCE))
    ):
        # Sorted, because the order of a set would change the rounding, and so the order of ties.
        for group, group_size in sorted(groups.items()):
            distribution = _compute_match_distribution(size, *group)
            probability *= (sum(distribution[:score]) + distribution[score] / 2) ** group_size
        total += probability
    return total


@lru_cache(maxsize=4096)
def _compute_match_distribution(
    property_count: int, true_count: int, confidence: float
) -> list[float]:
    """Return the probability of each number of perceived matches, if `true_count` really match."""
    distribution = [1.0]
    for index in range(property_count):
        match = confidence if index < true_count else (1 - confidence) * CONFUSION_RATE
        distribution = [
            a * (1 - match) + b * match
            for a, b in zip([*distribution, 0], [0, *distribution], strict=True)
        ]
    return distribution
