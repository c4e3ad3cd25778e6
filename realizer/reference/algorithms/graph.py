"""The cheapest description, by branch and bound (Krahmer, van Erk and Verleg 2003).

A description is a subgraph of the scene that starts at the target: properties are loops and
relations are edges. Each branch excludes one distractor that still matches. No path visits an
entity twice, which prevents "the cup on the table under the cup on ...".
"""

from collections.abc import Hashable, Iterator
from functools import cache, cached_property, partial
from math import inf
from operator import attrgetter
from typing import NamedTuple

from realizer.errors import LimitError, format_truncated_repr
from realizer.reference.algorithms import selection
from realizer.reference.errors import AmbiguityError
from realizer.reference.scenes import (
    HEAD_ATTRIBUTES,
    NAME,
    Costs,
    EntitySet,
    Link,
    Property,
    PropertySet,
    Scene,
    filter_by_property,
    find_matches,
    values,
)

DEFAULT_STEP_BUDGET = 50_000
MAX_CHAIN_LENGTH = 3

# The target, followed by the landmarks of a chain of relations.
type EntityPath = tuple[str, ...]


class _SearchNode(NamedTuple):
    """`addition` is the part of `phrase` that has not yet been tested on `distractors`."""

    cost: float
    phrase: PropertySet
    addition: PropertySet
    distractors: EntitySet


class GraphSearch:
    """One search for the cheapest description of `target` under `costs`.

    Args:
        use_relations: Whether relations and negation are allowed.
        budget: The number of steps after which the search raises `LimitError`.
        improvement_budget: The number of steps after the first solution at which the search
            returns its best one.
    """

    def __init__(
        self,
        scene: Scene,
        target: str,
        costs: Costs,
        *,
        use_relations: bool = True,
        budget: int = DEFAULT_STEP_BUDGET,
        improvement_budget: float = inf,
    ) -> None:
        self._scene, self._target, self._costs = scene, target, costs
        self._use_relations, self._step_count = use_relations, 0
        self._budget, self._improvement_budget = budget, improvement_budget
        self._get_cost = cache(costs.get_cost)
        self._get_properties = cache(partial(selection.get_all_properties, scene))
        self._differences: dict[tuple[str, str, bool], list[Property | Link]] = {}
        self._separability: dict[tuple[EntityPath, str], bool] = {}

    def find_cheapest(self, distractors: EntitySet) -> PropertySet:
        """Return the cheapest phrase that excludes `distractors`, or raise `AmbiguityError`."""
        scene, target = self._scene, self._target
        free = tuple(prop for prop in self._get_properties(target) if self._get_cost(prop) == 0)
        initial = selection.build_typed_phrase(scene, target, free)
        fewest = distractors = find_matches(scene, initial, distractors)
        best, bound, deadline = None, inf, inf
        greedy = selection.select_greedily(scene, target, distractors, initial)
        if distractors and not greedy.distractors:
            best, bound = greedy.phrase, self._costs.compute_total(greedy.phrase)
            deadline = self._improvement_budget
        stack = [
            _SearchNode(self._costs.compute_total(initial), initial, PropertySet(), distractors)
        ]
        visited = set()
        while stack and self._step_count < deadline:
            cost, phrase, addition, remaining = stack.pop()
            if cost >= bound:
                continue
            self._consume_steps(1 + len(remaining) // 100)
            if not (remaining := find_matches(scene, addition, remaining)):
                best, bound = phrase, cost
                if self._improvement_budget < inf:
                    deadline = min(
                        deadline, self._step_count + self._improvement_budget, self._budget * 0.9
                    )
            elif cost + self._min_step_cost < bound:
                fewest, distractor = min(fewest, remaining, key=len), min(remaining)
                if not self._is_separable((target,), distractor):
                    raise self._build_ambiguity_error(distractors)
                branches = []
                for child in self._generate_refinements(phrase, (target,), distractor):
                    self._consume_steps(1)
                    cost = sum(map(self._get_cost, child.iterate_parts()))
                    if (
                        cost < bound
                        and (key := _build_key(child)) not in visited
                        and _is_readable(child)
                    ):
                        visited.add(key)
                        branches.append(
                            _SearchNode(cost, child, _get_addition(phrase, child), remaining)
                        )
                stack += sorted(branches, key=attrgetter("cost"))[::-1]
        if best is None:
            raise AmbiguityError.from_distractors(target, fewest)
        return best

    @cached_property
    def _min_step_cost(self) -> float:
        """A lower bound on a refinement's cost. Heads count only if one can replace another."""
        scene, costs = self._scene, self._costs
        has_finer_heads = scene.taxonomy.has_levels or NAME in scene.columns
        parts: list[Property | Link] = [
            *(
                Property(a, "")
                for a in scene.preference
                if has_finer_heads or a not in HEAD_ATTRIBUTES
            ),
            *(Link(name, PropertySet()) for name in scene.relations),
        ]
        return min([*map(costs.get_cost, parts), *costs.table.values()], default=0.0)

    def _consume_steps(self, count: int) -> None:
        self._step_count += count
        if self._step_count > self._budget:
            raise LimitError(
                f"the search for a description of {format_truncated_repr(self._target)} took more "
                f"than {self._budget:,} steps. Allow fewer attributes or relations."
            )

    def _build_ambiguity_error(self, distractors: EntitySet) -> AmbiguityError:
        full_phrase = PropertySet(tuple(self._get_properties(self._target)))
        distractors = find_matches(self._scene, full_phrase, distractors)
        self._budget += 100 * len(distractors)
        inseparable = [e for e in distractors if not self._is_separable((self._target,), e)]
        return AmbiguityError.from_distractors(self._target, inseparable)

    def _generate_refinements(
        self, phrase: PropertySet, path: EntityPath, distractor: str
    ) -> Iterator[PropertySet]:
        """Yield each minimal extension of `phrase`, for `path[-1]`, against `distractor`."""
        scene = self._scene
        if (key := (path[-1], distractor, len(path) > 1)) not in self._differences:
            self._differences[key] = list(self._find_differences(*key))
        for part in self._differences[key]:
            yield (
                phrase.with_properties(part)
                if isinstance(part, Property)
                else phrase._replace(links=(part, *phrase.links))
            )
        for relation, landmark, alternatives in self._find_separating_links(path, distractor):
            link = next(
                (k for k in phrase.links if (k.relation, k.entity) == (relation, landmark)), None
            )
            others = tuple(other for other in phrase.links if other is not link)
            if link is None:
                head = tuple(
                    scene.get_properties(landmark, NAME)[:1]
                ) or selection.get_basic_properties(scene, landmark)
                landmarks = iter([PropertySet(head)])
            elif matches := find_matches(scene, link.landmark, set(alternatives)):
                landmarks = self._generate_refinements(
                    link.landmark, (*path, landmark), min(matches)
                )
            else:
                continue
            for refined in landmarks:
                links = (*others, Link(relation, refined, entity=landmark))
                yield phrase._replace(links=tuple(sorted(links, key=_get_link_order)))

    def _find_separating_links(
        self, path: EntityPath, distractor: str
    ) -> Iterator[tuple[str, str, list[str]]]:
        """Yield each relation and landmark of `path[-1]` that can exclude `distractor`.

        The third item lists the landmarks of `distractor` in that relation.
        """
        if not self._use_relations or len(path) > MAX_CHAIN_LENGTH:
            return
        for name, landmark in self._scene.get_links(path[-1]):
            self._consume_steps(1)
            relation = self._scene.relations[name]
            alternatives = relation.landmarks.get(distractor, [])
            if not (
                landmark in path or landmark in alternatives or distractor in relation.unknown_ids
            ) and all(self._is_separable((*path, landmark), other) for other in alternatives):
                yield name, landmark, alternatives

    def _is_separable(self, path: EntityPath, distractor: str) -> bool:
        if (key := (path, distractor)) not in self._separability:
            self._consume_steps(1)
            differences = self._find_differences(path[-1], distractor, len(path) > 1)
            self._separability[key] = any(differences) or any(
                self._find_separating_links(path, distractor)
            )
        return self._separability[key]

    def _find_differences(
        self, entity: str, distractor: str, allow_name: bool
    ) -> Iterator[Property | Link]:
        """Yield the properties and negated links true of `entity` and false of `distractor`."""
        scene, used_attributes = self._scene, set()
        names = scene.get_properties(entity, NAME)[:1] if allow_name else []
        for prop in self._get_properties(entity) + names:
            if not filter_by_property(scene, {distractor}, prop):
                used_attributes.add(prop.attribute)
                yield prop
        if not self._use_relations:
            return
        for prop in self._get_properties(distractor):
            negation = prop._replace(negated=True)
            if (
                not prop.negated
                and prop.attribute not in used_attributes
                and filter_by_property(scene, {entity}, negation, certain=True)
            ):
                yield negation
        for relation, landmark in scene.get_links(distractor):
            head = selection.get_basic_properties(scene, landmark)
            link = Link(relation, PropertySet(head), negated=True)
            if head and find_matches(scene, PropertySet(links=(link,)), {entity}, certain=True):
                yield link


def _get_addition(parent: PropertySet, child: PropertySet) -> PropertySet:
    links = tuple(link for link in child.links if link not in parent.links)
    return PropertySet(child.properties[len(parent.properties) :], links)


def _build_key(phrase: PropertySet) -> Hashable:
    """Return a key for `phrase` that ignores the order of its parts."""
    links = frozenset((k.relation, k.entity, _build_key(k.landmark)) for k in phrase.links)
    return frozenset(phrase.properties), links


def _has_postmodifier(link: Link) -> bool:
    """Return whether the landmark has more than adjectives, which makes attachment ambiguous."""
    simple_attributes = (*HEAD_ATTRIBUTES, *values.load_scene_defaults()["adjectives"])
    return any(
        not isinstance(part, Property)
        or part.negated
        or part.attribute not in simple_attributes
        or not isinstance(part.value, str)
        for part in link.landmark.iterate_parts()
    )


def _get_link_order(link: Link) -> tuple[bool, bool]:
    return _has_postmodifier(link), not link.negated


def _is_readable(phrase: PropertySet) -> bool:
    """Return whether at most one landmark at each level of `phrase` has a postmodifier."""
    return sum(map(_has_postmodifier, phrase.links)) <= 1 and all(
        _is_readable(link.landmark) for link in phrase.links
    )
