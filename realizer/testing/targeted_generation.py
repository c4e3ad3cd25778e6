"""Generating a plan that targets one alternative, by backward chaining from its guards.

Only public features can be set. A test on an internal feature is replaced by the guards of a rule
that assigns it. The search is heuristic, so a plan can miss its target.
"""

from collections import defaultdict
from dataclasses import replace
from random import Random
from typing import NamedTuple

from realizer.common.plans import Plan, PlanMapping
from realizer.errors import Position
from realizer.grammar.compiled import PLAN, Feature
from realizer.plans.vocabulary import RoleSchema
from realizer.testing.phrase_generation import (
    MAX_DEPTH,
    PhraseGenerator,
    expand_bare_value,
    list_role_features,
    parse_atom,
)
from realizer.unification import constraints as c
from realizer.unification.structures import CATEGORY, LIST_ENDS
from realizer.unification.traversal import (
    Guards,
    iterate_assignments,
    iterate_branches,
    iterate_constraints,
)

MAX_STEP_COUNT = 40
_CHILD_DEPTH = MAX_DEPTH - 1
_SELF = c.Path(())

type AtomicTest = c.Is | c.Given | c.Same


class Target(NamedTuple):
    """The branch that `guards` lead to in the rule of `category`."""

    category: str
    guards: Guards


class Assignment(NamedTuple):
    """Under `guards`, the rule of `category` assigns `value` to a feature of `owner`."""

    category: str
    owner: c.Path
    value: c.Value
    guards: Guards


class TargetedGenerator:
    """Indexes the alternatives and the assignments of the grammar that `phrases` generates for."""

    def __init__(self, phrases: PhraseGenerator) -> None:
        self.phrases, inspection = phrases, phrases.inspection
        self.assignments: dict[str, list[Assignment]] = defaultdict(list)
        targets: dict[Position, list[Target]] = defaultdict(list)
        for name, body in inspection.checked.bodies.items():
            category = inspection.vocabulary.categories.get(name)
            if not category or not category.heads:
                continue
            for guards in iterate_branches(body):
                location = inspection.compiled.locations[guards[-1].location_id]
                targets[location.position].append(Target(name, guards))
            for constraint, guards in iterate_constraints(body):
                if isinstance(constraint, c.Unify | c.Default):
                    for path, value in iterate_assignments(constraint.path, constraint.value):
                        if path.steps:
                            owner = replace(path, steps=path.steps[:-1])
                            assignment = Assignment(name, owner, value, guards)
                            self.assignments[path.steps[-1]].append(assignment)
        self.targets = list(targets.values())

    def generate_plan(self, random: Random) -> Plan:
        """Return a plan for an alternative that `random` chooses, or None if none is found."""
        return _TargetSearch(self, random).build_plan(*random.choice(random.choice(self.targets)))


class _TargetSearch:
    def __init__(self, generator: TargetedGenerator, random: Random) -> None:
        self.phrases, self.assignments = generator.phrases, generator.assignments
        self.categories = generator.phrases.inspection.vocabulary.categories
        self.random, self.remaining_steps = random, MAX_STEP_COUNT
        self.root: PlanMapping = {}
        # Assignments that `root` needs and that only the rule of a parent can make.
        self.parent_assignments: list[Assignment] = []

    def build_plan(self, category_name: str, guards: Guards) -> Plan:
        category = self.categories[category_name]
        can_be_root = category in self.phrases.roles[PLAN].categories
        role = self.phrases.roles[PLAN if can_be_root else category_name]
        self.root = self.phrases.generate_phrase(role, self.random, _CHILD_DEPTH, category)
        self._satisfy_guards(guards, self.root, role)
        if self.parent_assignments and self.remaining_steps > 0:
            return self._embed_root(self.random.choice(self.parent_assignments))
        return self.root if can_be_root else None

    def _embed_root(self, assignment: Assignment) -> Plan:
        """Return a plan in which the parent of `root` makes `assignment`."""
        child, self.parent_assignments = self.root, []
        self.remaining_steps -= 10
        plan = self.build_plan(assignment.category, assignment.guards)
        phrases = self.phrases.find_phrases(plan)
        if not (parents := [p for p in phrases if p.category.name == assignment.category]):
            return child
        _, mapping, role, category = parents[-1]
        steps = assignment.owner.steps
        feature = self._find_public_feature(steps[0], category.name) if steps else None
        list_names = [name for name in mapping if isinstance(mapping[name], list)]
        if feature and feature.kind == "phrase":
            mapping[feature.name] = child
        elif category.has_members and list_names:
            sibling = self.phrases.generate_phrase(role, self.random, MAX_DEPTH) | child
            mapping[list_names[0]] = [sibling, child]
        elif role_features := list_role_features(category):
            present = [f for f in role_features if f.name in mapping and f.many]
            mapping[self.random.choice(present or role_features).name] = child
        return plan

    def _satisfy_guards(self, guards: Guards, mapping: PlanMapping, role: RoleSchema) -> None:
        for test in filter(None, (branch.test for branch in guards)):
            self._satisfy_test(test, True, mapping, role)

    def _satisfy_test(
        self, test: c.Test, expected: bool, mapping: PlanMapping, role: RoleSchema
    ) -> None:
        if isinstance(test, c.Not):
            self._satisfy_test(test.test, not expected, mapping, role)
        elif isinstance(test, c.AllOf | c.AnyOf):
            needs_all = isinstance(test, c.AllOf) == expected or not test.tests
            for operand in test.tests if needs_all else [self.random.choice(test.tests)]:
                self._satisfy_test(operand, expected, mapping, role)
        elif test.path.root != c.SELF or test.path.ups or not test.path.steps:
            return
        elif expected:
            self._satisfy_path(test, test.path.steps, mapping, role)
            if isinstance(test, c.Same):
                self._satisfy_test(c.Given(test.other), True, mapping, role)
        elif not isinstance(test, c.Same) and len(test.path.steps) == 1 and not test.path.query:
            mapping.pop(test.path.steps[0], None)

    def _find_public_feature(self, name: str, category_name: str) -> Feature | None:
        """Return the public feature `name`, or one that the rules unify it with."""
        features = self.categories[category_name].features
        for _ in range(4):
            if name in features:
                return features[name]
            linked_names = [
                assignment.value.steps[0]
                for assignment in self.assignments[name]
                if isinstance(assignment.value, c.Path) and assignment.value.steps
                if assignment.category == category_name and not assignment.owner.steps
            ]
            name = self.random.choice(linked_names) if linked_names else name
        return None

    def _satisfy_path(
        self, test: AtomicTest, steps: tuple[str, ...], mapping: PlanMapping, role: RoleSchema
    ) -> None:
        """Change `mapping` so that `test` passes at `steps`, the remainder of its path."""
        category = role.select_category(mapping)
        name, suffix = steps[0], tuple(step for step in steps[1:] if step not in LIST_ENDS)
        atoms = test.atoms if isinstance(test, c.Is) else ()
        if name == CATEGORY or name not in category.features and name in role.category_by_head:
            hierarchy = self.phrases.inspection.checked.declarations.hierarchy
            names = {subtype for atom in atoms for subtype in hierarchy.get_subtypes(atom)}
            candidates = (
                [other for other in role.categories if other.heads and other.name in names]
                if name == CATEGORY
                else [role.category_by_head[name]]
            )
            if not candidates or category in candidates:
                return
            category = self.random.choice(candidates)
            mapping.clear()
            mapping |= self.phrases.generate_phrase(role, self.random, _CHILD_DEPTH, category)
        feature = (
            self._find_public_feature(name, category.name)
            if suffix
            else category.features.get(name)
        )
        if feature and suffix and feature.kind == "phrase":
            if feature.name not in mapping:
                self.phrases.assign_feature(mapping, feature, role, self.random, _CHILD_DEPTH)
            value, child_role = mapping[feature.name], self.phrases.roles[feature.of]
            child = expand_bare_value(value[0] if isinstance(value, list) else value, child_role)
            mapping[feature.name] = child
            self._satisfy_path(test, suffix, child, child_role)
        elif feature and not suffix:
            self._set_public_feature(test, mapping, feature, role)
        elif name != CATEGORY:
            self._derive_feature(name, () if suffix or test.path.query else atoms, mapping, role)

    def _set_public_feature(
        self, test: AtomicTest, mapping: PlanMapping, feature: Feature, role: RoleSchema
    ) -> None:
        atoms = test.atoms if isinstance(test, c.Is) else ()
        values: list[Plan] = []
        if test.path.query:
            values = self.phrases.words.find_matching_words(feature.name, test.path.query, atoms)
        elif feature.kind == "path" and isinstance(test, c.Same) and test.other.steps:
            category = role.select_category(mapping)
            target = self._find_public_feature(test.other.steps[0], category.name)
            values = [target.name] if target and target.kind == "phrase" else []
        elif feature.kind != "phrase":
            values = [parse_atom(atom) for atom in atoms]
        if values:
            mapping[feature.name] = self.random.choice(values)
        elif feature.name not in mapping:
            if feature.kind == "members":
                mapping.clear()
            self.phrases.assign_feature(mapping, feature, role, self.random, _CHILD_DEPTH)

    def _derive_feature(
        self, name: str, atoms: tuple[str, ...], mapping: PlanMapping, role: RoleSchema
    ) -> None:
        """Satisfy the guards of a rule that assigns one of `atoms` to the internal `name`."""
        category_name = role.select_category(mapping).name
        candidates = [
            assignment
            for assignment in self.assignments[name]
            if not atoms or assignment.value in atoms or isinstance(assignment.value, c.Path)
            if assignment.category == category_name or assignment.owner != _SELF
        ]
        self.remaining_steps -= 1
        if not candidates or self.remaining_steps < 0:
            return
        assignment = self.random.choice([a for a in candidates if a.value in atoms] or candidates)
        if assignment.owner == _SELF:
            self._satisfy_guards(assignment.guards, mapping, role)
        elif mapping is self.root:
            self.parent_assignments.append(assignment)
