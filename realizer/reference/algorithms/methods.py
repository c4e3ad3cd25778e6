"""Content selection for one target or a set of targets, by each of the methods."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from realizer.api import Grammar
from realizer.common.documents import Data
from realizer.common.plans import PlanMapping
from realizer.reference.algorithms import selection
from realizer.reference.algorithms.graph import DEFAULT_STEP_BUDGET, GraphSearch
from realizer.reference.algorithms.lexicalization import get_lexicalizer
from realizer.reference.errors import AmbiguityError, SceneError
from realizer.reference.scenes import (
    HEAD_ATTRIBUTES,
    NAME,
    RESERVED_ATTRIBUTES,
    TITLE,
    TYPE,
    Costs,
    Description,
    EntitySet,
    Link,
    Property,
    PropertySet,
    Salience,
    Scene,
    SceneInput,
    ensure_scene,
    filter_by_property,
    find_distractors,
    find_matches,
    values,
)

METHODS = ("auto", "incremental", "greedy", "brevity", "graph")
"""The names of the algorithms that `describe` and `select` accept as `method`."""
_AUTO_IMPROVEMENT_BUDGET = 100


def describe(
    scene: SceneInput,
    target: Data,
    grammar: Grammar | None = None,
    *,
    method: str = "auto",
    costs: Costs | None = None,
    budget: int = DEFAULT_STEP_BUDGET,
) -> PlanMapping:
    """Return the plan of a noun phrase that matches `target` and no other entity of `scene`.

    `grammar` is a name, a path or a `Realizer`, by default that of `Realizer()`. `method`, `costs`,
    `budget` and the exceptions are as for `select`. A missing word raises `SceneError`.
    """
    scene = ensure_scene(scene)
    return get_lexicalizer(scene, grammar).build_plan(
        select(scene, target, method, costs=costs, budget=budget)
    )


def select(
    scene: Scene,
    target: Data,
    method: str = "auto",
    *,
    costs: Costs | None = None,
    salience: Salience | None = None,
    budget: int = DEFAULT_STEP_BUDGET,
) -> Description:
    """Return the properties that distinguish `target` from the other entities of `scene`.

    Args:
        target: An id, or a list or set of ids.
        method: One of `METHODS`.
        costs: The costs for a graph search, by default those of `scene`.
        salience: The salience of each entity, by default that in `scene`.
        budget: The maximum number of steps of a graph search.

    Raises:
        AmbiguityError: No distinguishing description exists.
        LimitError: The search exceeds `budget`.
        SceneError: `target` or `method` is unknown.
    """
    selector = ContentSelector(
        scene, values.validate_choice(method, "method", METHODS), costs, budget
    )
    items = (
        sorted(target, key=str)
        if isinstance(target, set | frozenset)
        else values.ensure_list(target)
    )
    if not (targets := list(dict.fromkeys(map(scene.get_entity_id, items)))):
        raise SceneError("there is nothing to describe: the list of targets is empty.")
    try:
        if len(targets) > 1:
            return selector.select_for_set(targets)
        return (selector.select_phrase(targets[0], find_distractors(scene, targets[0], salience)),)
    except AmbiguityError as error:
        if unused := scene.columns.keys() - {
            *scene.preference,
            *RESERVED_ATTRIBUTES,
            *HEAD_ATTRIBUTES,
        }:
            error.cause += f" The scene's preference leaves out: {', '.join(sorted(unused)[:10])}."
        elif scene.relations and method not in ("auto", "graph"):
            error.cause += f" The method '{method}' uses no relations; 'auto' and 'graph' do."
        raise


def find_unique_label(
    scene: Scene, target: str, distractors: EntitySet, attributes: Iterable[str]
) -> PropertySet | None:
    """Return the first value of `attributes` for `target` that no distractor has, or None."""
    labels = (prop for name in attributes for prop in scene.get_properties(target, name)[:1])
    return next(
        (PropertySet((p,)) for p in labels if not filter_by_property(scene, distractors, p)), None
    )


class _UniformCosts(Costs):
    def get_cost(self, part: Property | Link) -> float:
        return 1.0


@dataclass
class ContentSelector:
    """Selects properties by `method`. The fields are the parameters of `select`."""

    scene: Scene
    method: str = "auto"
    costs: Costs | None = None
    budget: int = DEFAULT_STEP_BUDGET

    def select_phrase(
        self, target: str, distractors: EntitySet, allow_label: bool = True
    ) -> PropertySet:
        """Return a phrase for `target` that excludes `distractors`, or raise `AmbiguityError`.

        With `allow_label`, the method "auto" may use a name or a title.
        """
        scene, costs = self.scene, self.costs or self.scene.costs
        create_search = partial(GraphSearch, scene, target, budget=self.budget)
        if self.method == "auto":
            return (
                find_unique_label(scene, target, distractors, (NAME, TITLE) if allow_label else ())
                or self._select_without_search(target, distractors)
                or create_search(costs, improvement_budget=_AUTO_IMPROVEMENT_BUDGET).find_cheapest(
                    distractors
                )
            )
        if self.method == "graph":
            return create_search(costs).find_cheapest(distractors)
        if self.method == "brevity":
            return create_search(_UniformCosts(), use_relations=False).find_cheapest(distractors)
        algorithm = (
            selection.select_greedily if self.method == "greedy" else selection.select_incrementally
        )
        phrase, remaining = algorithm(scene, target, distractors)
        if remaining:
            raise AmbiguityError.from_distractors(target, remaining)
        return phrase

    def _select_without_search(self, target: str, distractors: EntitySet) -> PropertySet | None:
        """Return a phrase of nonnumeric properties, with a superlative if necessary, or None."""
        scene = self.scene
        phrase, remaining = selection.select_incrementally(
            scene, target, distractors, scene.nonnumeric_preference
        )
        if not remaining:
            return phrase
        return selection.select_superlative(
            scene, {target}, [selection.build_typed_phrase(scene, target), phrase]
        )

    def select_for_set(self, targets: Sequence[str]) -> Description:
        """Partition `targets` by type, and further until each subset has a common description."""
        scene, distractors = self.scene, self.scene.ids - set(targets)
        for prop in self._find_shared_properties(targets, [TYPE]):
            if not filter_by_property(scene, distractors, prop):
                return (PropertySet((prop,), entity_count=len(targets)),)
        groups: dict[tuple[Property, ...], list[str]] = {}
        for target in targets:
            groups.setdefault(selection.get_basic_properties(scene, target), []).append(target)
        phrases = [
            p for group in groups.values() for p in self._partition_group(group, distractors)
        ]
        # Phrases with landmarks go last, or the conjunction could attach to the landmark.
        return tuple(sorted(phrases, key=lambda phrase: bool(phrase.links)))

    def _partition_group(self, group: list[str], distractors: EntitySet) -> Iterator[PropertySet]:
        scene, uncovered = self.scene, set(group)
        if len(group) > 1 and (phrase := self._select_for_group(group, distractors)):
            yield phrase
            return
        for target in group:
            if target in uncovered:
                phrase = self.select_phrase(target, distractors)
                covered = find_matches(scene, phrase)
                if covered != find_matches(scene, phrase, covered, certain=True):
                    phrase, covered = self.select_phrase(target, scene.ids - {target}), {target}
                uncovered -= covered
                yield phrase._replace(entity_count=len(covered))

    def _select_for_group(self, group: list[str], distractors: EntitySet) -> PropertySet | None:
        """Run the Incremental Algorithm over the properties that all of `group` share."""
        scene, members = self.scene, set(group)
        if self.method == "auto" and all(scene.get_values(member, NAME) for member in group):
            return None
        base = phrase = selection.build_typed_phrase(scene, group[0])._replace(
            entity_count=len(group)
        )
        distractors = find_matches(scene, base, distractors)
        for prop in self._find_shared_properties(group, scene.nonnumeric_preference):
            if len(remaining := filter_by_property(scene, distractors, prop)) < len(distractors):
                phrase, distractors = phrase.with_properties(prop), remaining
        if distractors and self.method == "auto":
            if superlative := selection.select_superlative(scene, members, [base, phrase]):
                return superlative
            # One negation may exclude all remaining distractors: "the chairs that are not red".
            for prop in self._find_shared_properties(
                sorted(distractors), scene.nonnumeric_preference
            ):
                negation = prop._replace(negated=not prop.negated)
                if filter_by_property(scene, members, negation, certain=True) == members:
                    phrase, distractors = (
                        phrase.with_properties(negation),
                        filter_by_property(scene, distractors, negation),
                    )
                    break
        return phrase if not distractors and find_matches(scene, phrase) == members else None

    def _find_shared_properties(
        self, entities: Sequence[str], attributes: Iterable[str]
    ) -> list[Property]:
        """Return the properties of all `entities`: basic values, then subtypes, then supertypes."""
        scene, members, options = self.scene, set(entities), []
        for attribute in attributes:
            for path in selection.get_property_paths(scene, entities[0], attribute):
                supertypes = [] if path[0].negated else scene.taxonomy.get_ancestors(path[0].value)
                options += [*path, *(Property(attribute, value) for value in supertypes)]
        return [
            p
            for p in options
            if len(filter_by_property(scene, members, p, certain=True)) == len(members)
        ]
