"""Static analysis of closed plan features: their defaults and the values that rules cover."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from realizer.grammar.compiled import ATOMIC_KINDS, CLOSED_KINDS, NO_DEFAULT, Expansion, Feature
from realizer.grammar.declarations import Declarations
from realizer.unification import constraints as c
from realizer.unification import traversal
from realizer.unification.compiler import Stage
from realizer.unification.program import START
from realizer.unification.read_tracking import TrackedFeature


class ValueCoverage:
    """How the rules `bodies`, the form `selectors` and `expansions` use each feature name.

    It completes the features of `declarations`: each gets a `default`, and one that an expansion
    reads becomes a `preference`, since no rule has to read it.

    Attributes:
        tracked_features: The features that a plan can set and that a rule must then read.
    """

    def __init__(
        self,
        declarations: Declarations,
        bodies: Mapping[str, c.Body],
        selectors: Mapping[str, Sequence[Stage]],
        expansions: Iterable[Expansion],
    ) -> None:
        self._declarations = declarations
        self._tested_sets: defaultdict[str, set[frozenset[str]]] = defaultdict(set)
        self._copy_targets: defaultdict[str, set[str]] = defaultdict(set)
        # Each atom in a `default` constraint, with whether one such constraint is unconditional.
        self._rule_defaults: defaultdict[str, dict[str, bool]] = defaultdict(dict)
        self._presence_names: set[str] = set()
        # The features whose value, whatever it is, is used as a word.
        self._consumed_names = {n for n, f in declarations.features.items() if f[0].kind == "word"}
        self._bodies = bodies
        self._form_tests = [test for _, test in (*s for own in selectors.values() for s in own)]
        self._triggers = {
            (category, name, condition)
            for expansion in expansions
            for category in expansion.categories
            for name, condition in (*trigger for trigger in expansion.triggers)
        }
        for body in {id(body): body for body in bodies.values()}.values():
            for constraint, guards in traversal.iterate_constraints(body):
                self._record_constraint(constraint, guards)
        for test in self._form_tests:
            self._record_test(test)
        self.tracked_features = self._complete_features()

    def is_mentioned(self, category: str, feature: Feature) -> bool:
        """Return whether a rule, a form or an expansion can name `feature` of `category`."""
        names = {feature.name, feature.of} if feature.kind == "members" else {feature.name}
        return (category, feature.name, "given") in self._triggers or any(
            not names.isdisjoint(self._mentioned_names[key]) for key in (category, START)
        )

    @cached_property
    def _mentioned_names(self) -> defaultdict[str, set[str]]:
        """The features that rules name in each category, and under `START` in any category."""
        names: defaultdict[str, set[str]] = defaultdict(set)
        for test in self._form_tests:
            names[START].update([*path.steps for path in traversal.iterate_test_paths(test)])
        for category, body in self._bodies.items():
            for constraint, _ in traversal.iterate_constraints(body):
                for path in traversal.iterate_constraint_paths(constraint):
                    is_local = path.root == c.SELF and not path.ups
                    names[category if is_local else START].update(path.steps[:1])
                    names[START].update(path.steps[1:])
        return names

    def list_uncovered_values(self, feature: Feature) -> list[str]:
        """Return the values of `feature` that no rule or form tells apart from its default."""
        names = self._list_copies(feature.name)
        is_flag = feature.kind == "boolean" and not self._presence_names.isdisjoint(names)
        if is_flag or not self._consumed_names.isdisjoint(names):
            return []
        tested_sets = {*self._tested_sets[name] for name in names}
        if default := feature.default:
            return [
                value
                for value in feature.of
                if value != default and all((value in s) == (default in s) for s in tested_sets)
            ]
        untested = [value for value in feature.of if not any(value in s for s in tested_sets)]
        # If tests name all values but one, that one is their `else`.
        return [] if len(untested) == 1 and tested_sets else untested

    def _complete_features(self) -> dict[str, TrackedFeature]:
        tracked: defaultdict[str, set[Feature]] = defaultdict(set)
        for category in self._declarations.categories.values():
            for name, feature in category.features.items():
                if not feature.public or feature.kind not in CLOSED_KINDS:
                    continue
                default = self._infer_default(feature)
                preference = feature.preference or (category.name, name, "given") in self._triggers
                category.features[name] = feature._replace(default=default, preference=preference)
                if not preference:
                    tracked[name].add(category.features[name])
        return {name: self._build_tracked_feature(features) for name, features in tracked.items()}

    def _build_tracked_feature(self, features: set[Feature]) -> TrackedFeature:
        atomic = [feature for feature in features if feature.kind in ATOMIC_KINDS]
        uncovered = {feature: self.list_uncovered_values(feature) for feature in atomic}
        covered = {v for f in atomic for v in f.of if v != f.default and v not in uncovered[f]}
        is_partial = any(uncovered.values()) and len(atomic) == len(features)
        return TrackedFeature(
            min((feature.kind for feature in features), key=("path", *ATOMIC_KINDS).index),
            frozenset(feature.default or NO_DEFAULT for feature in features),
            tuple(sorted(covered)) if is_partial else None,
        )

    def _infer_default(self, feature: Feature) -> str:
        """An undeclared default is the value that rules assume, or else the first untested one."""
        if feature.default is not None or feature.kind not in ATOMIC_KINDS:
            return feature.default or NO_DEFAULT
        assumed = self._rule_defaults[feature.name]
        unconditional = [value for value in feature.of if assumed.get(value)]
        if len(unconditional) == 1:
            return str(unconditional[0])
        tested_sets = [*self._tested_sets[name] for name in self._list_copies(feature.name)]
        values = feature.of[::-1] if feature.kind == "boolean" else feature.of
        untested = [value for value in values if not any(value in s for s in tested_sets)]
        return str(max(untested, key=assumed.__contains__, default=NO_DEFAULT))

    def _list_copies(self, name: str) -> list[str]:
        """Return `name` and the features that its value can be copied to."""
        names = [name]
        for source in names:
            names += self._copy_targets[source].difference(names)
        return names

    def _record_constraint(self, constraint: c.Constraint, guards: traversal.Guards) -> None:
        match constraint:
            case c.Default(c.Path(steps=(*_, name)) as path, str(atom)):
                assumed, is_local = self._rule_defaults[name], path == c.Path((name,))
                assumed[atom] = assumed.get(atom, False) or (is_local and not guards)
            case c.Unify(path, str(atom)) if any(branch.test is None for branch in guards):
                self._record_test(c.Is(path, (atom,)))  # It can select an alternative.
            case c.Unify(path, value) | c.Default(path, value) | c.Append(path, value):
                self._record_copies(path, value, isinstance(constraint, c.Unify))
            case c.Require(test):
                self._record_test(test)
            case c.Cases(branches):
                for branch in branches:
                    self._record_test(branch.test)
            case c.Arrange(pattern):
                self._consumed_names.update(pattern.items)

    def _record_copies(self, path: c.Path, value: c.Value, is_unified: bool) -> None:
        for target, part in traversal.iterate_assignments(path, value):
            if isinstance(part, tuple):
                for member in part:
                    self._record_copies(target, member, is_unified)
            elif isinstance(part, c.Path) and part.steps and target.steps and not part.query:
                self._copy_targets[part.steps[-1]].add(target.steps[-1])
                if is_unified:
                    self._copy_targets[target.steps[-1]].add(part.steps[-1])

    def _record_test(self, test: c.Test | None) -> None:
        get_subtypes = self._declarations.hierarchy.get_subtypes
        for leaf in traversal.iterate_atomic_tests(test):
            if leaf.path.query or not leaf.path.steps:
                continue
            if isinstance(leaf, c.Is):
                atoms = frozenset({*get_subtypes(atom) for atom in leaf.atoms})
                self._tested_sets[leaf.path.steps[-1]].add(atoms)
            elif isinstance(leaf, c.Given):
                self._presence_names.add(leaf.path.steps[-1])
