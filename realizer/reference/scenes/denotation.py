"""The entities that match a description. An unknown value may match, but not certainly."""

import heapq
from collections.abc import Mapping
from math import inf

from realizer.reference.scenes.properties import (
    Description,
    Link,
    Property,
    PropertySet,
    Superlative,
)
from realizer.reference.scenes.scene import NO_ENTITIES, EntitySet, Scene

type Salience = Mapping[str, float]


def filter_by_property(
    scene: Scene, candidates: EntitySet, prop: Property, certain: bool = False
) -> EntitySet:
    """Return the `candidates` that may have `prop` or, with `certain`, are known to have it."""
    attribute, value, negated = prop
    known = scene.find_entities(attribute, value)
    uncertain = (
        scene.find_uncertain_entities(attribute, value) if certain == negated else NO_ENTITIES
    )
    if candidates is scene.ids and not negated and not uncertain:
        return known
    if negated:
        return candidates - known - uncertain if uncertain else candidates - known
    return candidates & known | candidates & uncertain if uncertain else candidates & known


def find_matches(
    scene: Scene, phrase: PropertySet, candidates: EntitySet | None = None, certain: bool = False
) -> EntitySet:
    """Return the `candidates`, by default all, that may match `phrase` or, with `certain`, do."""
    if phrase.superlative:
        matches = _match_superlative(scene, phrase, phrase.superlative, certain)
        return matches if candidates is None else matches & candidates
    matches = scene.ids if candidates is None else candidates
    for prop in phrase.properties:
        matches = filter_by_property(scene, matches, prop, certain)
    for link in phrase.links:
        related = _filter_by_link(scene, matches, link, certain != link.negated)
        matches = matches - related if link.negated else related
    return matches


def _filter_by_link(scene: Scene, candidates: EntitySet, link: Link, certain: bool) -> EntitySet:
    if not candidates or (relation := scene.relations.get(link.relation)) is None:
        return NO_ENTITIES
    sources = relation.landmarks.keys() & candidates
    reachable = NO_ENTITIES.union(*map(relation.landmarks.__getitem__, sources))
    landmarks = find_matches(scene, link.landmark, reachable, certain)
    matches = sources & NO_ENTITIES.union(*map(relation.sources.__getitem__, landmarks))
    return matches if certain else matches | (candidates & relation.unknown_ids)


def _match_superlative(
    scene: Scene, phrase: PropertySet, superlative: Superlative, certain: bool
) -> EntitySet:
    attribute, is_highest, rank, _ = superlative
    possible = find_matches(scene, base := phrase._replace(superlative=None))
    known = find_matches(scene, base, possible, certain=True)
    numbers = scene.get_numeric_values(attribute)
    last_rank = max(phrase.entity_count, 1) + rank - 1
    extremes = get_extreme_values(numbers, known, is_highest, last_rank)
    if len(extremes) < last_rank:
        return NO_ENTITIES if certain or len(possible) < last_rank else possible
    sign, measured = 1 if is_highest else -1, numbers.keys() & possible
    matches = set(possible - measured)
    has_unknowns = bool(matches) or len(known) < len(possible)
    lower_bound = sign * extremes[-1]
    # The second tallest is not the tallest, unless an entity of unknown height may be taller.
    upper_bound = sign * extremes[rank - 1] if rank > 1 and not has_unknowns else inf
    matches.update([e for e in measured if lower_bound <= sign * numbers[e] <= upper_bound])
    if certain and (len(matches) != max(phrase.entity_count, 1) or not matches <= known):
        return NO_ENTITIES
    return matches


def get_extreme_values(
    numbers: Mapping[str, float], entities: EntitySet, is_highest: bool, count: int
) -> list[float]:
    """Return the `count` highest or lowest `numbers` of `entities`, the most extreme first."""
    known = map(numbers.__getitem__, numbers.keys() & entities)
    return heapq.nlargest(count, known) if is_highest else heapq.nsmallest(count, known)


def _filter_by_salience(entities: EntitySet, minimum: float, salience: Salience) -> EntitySet:
    if not salience:
        return entities
    candidates = salience.keys() & entities if minimum > 0 else entities
    return {entity for entity in candidates if salience.get(entity, 0) >= minimum}


def find_distractors(scene: Scene, target: str, salience: Salience | None = None) -> EntitySet:
    """Return the other entities whose `salience` is at least that of `target`."""
    salience = scene.get_numeric_values("salience") if salience is None else salience
    return _filter_by_salience(scene.ids, salience.get(target, 0), salience) - {target}


def find_referents(
    scene: Scene, description: Description, salience: Salience | None = None
) -> set[str]:
    """Return the entities that `description` may denote. A singular denotes the most salient."""
    salience = scene.get_numeric_values("salience") if salience is None else salience
    referents: set[str] = set()
    for phrase in description:
        matches = find_matches(scene, phrase)
        if salience and phrase.entity_count == 1 and not phrase.superlative:
            known = find_matches(scene, phrase, matches, certain=True)
            minimum = max((salience.get(entity, 0) for entity in known), default=-inf)
            matches = _filter_by_salience(matches, minimum, salience)
        referents |= matches
    return referents
