"""Attribute selection: the Incremental Algorithm, the greedy heuristic, and superlatives."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from realizer.reference.scenes import (
    TYPE,
    EntitySet,
    Property,
    PropertySet,
    Scene,
    Superlative,
    filter_by_property,
    find_matches,
    get_extreme_values,
)

MAX_RANK = 3
# "The large one" needs this ratio to the next value. A smaller ratio gives "the largest".
MIN_GAP_RATIO = 1.5


class Selection(NamedTuple):
    """A `phrase` for a target, and the `distractors` that still match it."""

    phrase: PropertySet
    distractors: EntitySet


def get_property_paths(scene: Scene, entity: str, attribute: str) -> list[list[Property]]:
    """Return, for each value of `attribute`, the properties from its basic level down to it."""
    return [
        [prop]
        if prop.negated
        else [Property(attribute, v) for v in scene.taxonomy.get_path_from_basic(prop.value)]
        for prop in scene.get_properties(entity, attribute)
    ]


def get_basic_properties(scene: Scene, entity: str, attribute: str = TYPE) -> tuple[Property, ...]:
    """Return the first value of `attribute` for `entity` at the basic level, or `()`."""
    return tuple(path[0] for path in get_property_paths(scene, entity, attribute)[:1])


def get_all_properties(scene: Scene, entity: str) -> list[Property]:
    """Return every usable property of `entity`, in order of preference."""
    return [
        p for a in scene.preference for path in get_property_paths(scene, entity, a) for p in path
    ]


def build_typed_phrase(
    scene: Scene, entity: str, properties: tuple[Property, ...] = ()
) -> PropertySet:
    """Return a phrase of `properties`, with the type of `entity` added if they have none."""
    has_type = any(prop.attribute == TYPE and not prop.negated for prop in properties)
    return PropertySet(properties if has_type else get_basic_properties(scene, entity) + properties)


def select_incrementally(
    scene: Scene, target: str, distractors: EntitySet, attributes: Sequence[str] | None = None
) -> Selection:
    """Select each of `attributes` that excludes one of `distractors` (Dale and Reiter 1995)."""
    subsets: dict[tuple[Property, ...], EntitySet] = {(): distractors}

    def count_distractors(properties: tuple[Property, ...]) -> int:
        if properties not in subsets:
            subsets[properties] = filter_by_property(
                scene, subsets[properties[:-1]], properties[-1]
            )
        return len(subsets[properties])

    attributes = scene.preference if attributes is None else attributes
    phrase = select_properties(scene, target, attributes, count_distractors)
    remaining = subsets.get(phrase.properties)
    return Selection(
        phrase, find_matches(scene, phrase, distractors) if remaining is None else remaining
    )


def select_properties(
    scene: Scene,
    target: str,
    attributes: Sequence[str],
    count_distractors: Callable[[tuple[Property, ...]], int],
) -> PropertySet:
    """Run the Incremental Algorithm over `attributes`, and return the phrase for `target`.

    `count_distractors` returns the number of distractors that may have the given properties.
    """
    selected: tuple[Property, ...] = ()
    for attribute in attributes:
        for path in (
            get_property_paths(scene, target, attribute) if count_distractors(selected) else ()
        ):
            # FindBestValue: a more specific value is selected only if it excludes more.
            best = min([(*selected, prop) for prop in path], key=count_distractors)
            if count_distractors(best) < count_distractors(selected):
                selected = best
    return build_typed_phrase(scene, target, selected)


def select_greedily(
    scene: Scene, target: str, distractors: EntitySet, initial: PropertySet | None = None
) -> Selection:
    """Repeatedly add to `initial` the property that excludes the most `distractors` (Dale 1989)."""
    phrase = initial or build_typed_phrase(scene, target)
    distractors, unused = (
        find_matches(scene, phrase, distractors),
        get_all_properties(scene, target),
    )
    while distractors and unused:
        subsets = {prop: filter_by_property(scene, distractors, prop) for prop in unused}
        best, remaining = min(subsets.items(), key=lambda item: len(item[1]))
        if len(remaining) == len(distractors):
            break
        phrase, distractors = phrase.with_properties(best), remaining
        unused.remove(best)
    return Selection(phrase, distractors)


def select_superlative(
    scene: Scene, targets: EntitySet, bases: Iterable[PropertySet]
) -> PropertySet | None:
    """Return one of `bases` with a superlative that matches exactly `targets`, or None."""
    options = [
        base._replace(superlative=superlative, entity_count=len(targets))
        for base in (dict.fromkeys(bases) if scene.numeric_scales else ())
        for compared in [find_matches(scene, base)]
        for attribute in scene.numeric_scales
        for is_highest in (True, False)
        if (superlative := _find_rank(scene, targets, compared, Superlative(attribute, is_highest)))
    ]
    options.sort(key=lambda phrase: phrase.superlative.rank if phrase.superlative else 0)
    return next((p for p in options if find_matches(scene, p, certain=True) == targets), None)


def _find_rank(
    scene: Scene, targets: EntitySet, compared: EntitySet, superlative: Superlative
) -> Superlative | None:
    numbers, count = scene.get_numeric_values(superlative.attribute), len(targets)
    target_values = get_extreme_values(numbers, targets, superlative.is_highest, count)
    extremes = get_extreme_values(
        numbers, compared, superlative.is_highest, max(count + 1, MAX_RANK)
    )
    if len(target_values) < count or len(extremes) <= count:
        return None
    if target_values == extremes[:count]:
        lower, upper = sorted(extremes[count - 1 : count + 1])
        return superlative._replace(has_clear_gap=lower > 0 and upper / lower >= MIN_GAP_RATIO)
    if count == 1 and target_values[0] in extremes[:MAX_RANK]:
        return superlative._replace(rank=extremes.index(target_values[0]) + 1)
    return None
