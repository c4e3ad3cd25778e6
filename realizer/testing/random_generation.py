"""Random plans for any grammar: from its declarations, for a target, or as mutated test cases."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import lru_cache
from itertools import count
from random import Random

from realizer.api import Grammar
from realizer.common.plans import MISSING, Plan, PlanMapping, replace_by_path
from realizer.errors import PlanError, format_suggestion
from realizer.grammar.compiled import PLAN
from realizer.plans.vocabulary import CategorySchema, RoleSchema
from realizer.runtime.engine import Seed
from realizer.testing.inspection import Inspection, inspect_grammar, list_suite_files
from realizer.testing.phrase_generation import (
    MAX_DEPTH,
    PhraseGenerator,
    PhraseOccurrence,
    expand_bare_value,
)
from realizer.testing.suites import load_examples, read_suite
from realizer.testing.targeted_generation import TargetedGenerator
from realizer.testing.trial import Trial

# Features that every plan must have. None removes one, and a mapping pins the phrase in a role.
type Pins = Mapping[str, Plan]

# The probability of keeping a first attempt that a rule rejects, so that rejections are tested too.
_KEEP_REJECTED_PROBABILITY = 0.5
_MAX_ATTEMPT_COUNT = 12


class PlanGenerator:
    """Generates plans for `inspection`, seeded with its examples and, if `use_suites`, suites."""

    def __init__(self, inspection: Inspection, use_suites: bool = True) -> None:
        self.realizer = realizer = inspection.realizer
        cases = load_examples(realizer)
        for layer in realizer.sources if use_suites else ():
            cases += [case for file in list_suite_files(layer) for case in read_suite(file)]
        self.seed_plans = [
            case.plan
            for case in cases
            if isinstance(case.plan, dict) and not Trial(realizer, case.plan).validation_error
        ]
        self.phrases = PhraseGenerator(inspection, [case.plan for case in cases if case.texts])
        self.targeted = TargetedGenerator(self.phrases)
        self.root_role = self.phrases.roles[PLAN]

    def resolve_category(self, pins: Pins, name: str | None = None) -> CategorySchema | None:
        """Return the category `name`, or the one with most of `pins`, or None if both are empty.

        Raises `PlanError` if `name` or `pins` violates the declarations.
        """
        categories = {category.name: category for category in self.root_role.categories}
        if name and name not in categories:
            raise PlanError(f"a plan cannot be a '{name}'.{format_suggestion(name, categories)}")
        if not name and not pins:
            return None
        category = categories[name] if name else _find_best_category(self.root_role, pins)
        probe = self.phrases.generate_phrase(self.root_role, Random(0), MAX_DEPTH, category)
        if error := Trial(self.realizer, self.apply_pins(probe, pins)).validation_error:
            raise error
        return category

    def generate_plan(self, random: Random, pins: Pins, category: CategorySchema | None) -> Plan:
        """Return a plan of `category` with `pins`, chosen by `random`. Most are realizable."""
        for attempt in range(_MAX_ATTEMPT_COUNT * (4 if category else 1)):
            plan = self._generate_candidate(random)
            if category and self.root_role.select_category(plan) is not category:
                plan = self.phrases.generate_phrase(self.root_role, random, 0, category)
            trial = Trial(self.realizer, self.apply_pins(plan, pins))
            if trial.text is not None or trial.has_crashed:
                break
            is_kept = not attempt and random.random() < _KEEP_REJECTED_PROBABILITY
            if is_kept and not trial.validation_error:
                break
        return trial.plan

    def apply_pins(self, plan: Plan, pins: Pins, role: RoleSchema | None = None) -> PlanMapping:
        """Return a copy of `plan`, which fills `role`, with the features in `pins`."""
        mapping = dict(expand_bare_value(plan, role or self.root_role))
        for name, pin in pins.items():
            feature = self.phrases.public_features.get(name)
            if pin is None:
                mapping.pop(name, None)
            elif isinstance(pin, Mapping) and feature and feature.kind == "phrase":
                child_role = self.phrases.roles[feature.of]
                child = self._ensure_pinnable(mapping.get(name), pin, child_role)
                mapping[name] = self.apply_pins(child, pin, child_role)
            else:
                mapping[name] = deepcopy(pin)
        return mapping

    def _ensure_pinnable(self, value: Plan, pins: Pins, role: RoleSchema) -> PlanMapping:
        """Return `value` if its category has all of `pins`, or else a new phrase for `role`."""
        if not isinstance(value, list | None):
            mapping = expand_bare_value(value, role)
            if all(name in role.select_category(mapping).features for name in pins):
                return mapping
        category = _find_best_category(role, pins)
        return self.phrases.generate_phrase(role, Random(repr(value)), MAX_DEPTH, category)

    def _generate_candidate(self, random: Random) -> Plan:
        sample, plan = random.random(), None
        if self.seed_plans and sample < min(0.45, len(self.seed_plans) / 200 + 0.1):
            plan = deepcopy(random.choice(self.seed_plans))
            for _ in range(random.choice((1, 1, 1, 2, 3))):
                plan = self._mutate_plan(plan, random)
        elif self.targeted.targets and sample < 0.85:
            plan = self.targeted.generate_plan(random)
            plan = self._mutate_plan(plan, random) if plan and random.random() < 0.3 else plan
        return _copy_without_aliases(plan or self.phrases.generate_phrase(self.root_role, random))

    def _mutate_plan(self, plan: Plan, random: Random) -> Plan:
        path, mapping, role, category = phrase = random.choice(self.phrases.find_phrases(plan))
        sample = random.random()
        if sample < 0.12:
            return self._embed_plan(plan, random)
        if sample < 0.22:
            return replace_by_path(plan, path, self._coordinate_phrase(phrase, random))
        if sample < 0.28 and len(mapping) > 1:
            return replace_by_path(plan, (*path, random.choice(list(mapping))), MISSING)
        features = self.phrases.list_features(category)
        present = [f for f in features if f.name in mapping]
        if features := present if sample < 0.5 and present else features:
            self.phrases.assign_feature(mapping, random.choice(features), role, random, 1)
        return plan

    def _embed_plan(self, plan: Plan, random: Random) -> Plan:
        """Return a seed plan with `plan` in one of its roles, or `plan` if no role accepts it."""
        outer = deepcopy(random.choice(self.seed_plans)) if self.seed_plans else {}
        parent = random.choice(self.phrases.find_phrases(outer))
        names = [
            feature.name
            for feature in self.phrases.list_features(parent.category)
            if feature.kind == "phrase"
            if self.root_role.select_category(plan) in self.phrases.roles[feature.of].categories
        ]
        names += [name for name in names if name in parent.mapping] * 8
        return replace_by_path(outer, (*parent.path, random.choice(names)), plan) if names else plan

    def _coordinate_phrase(self, phrase: PhraseOccurrence, random: Random) -> Plan:
        """Return a list of `phrase` and a variant, because list rules test what members share."""
        heads = [
            head
            for head, other in phrase.role.category_by_head.items()
            if other.has_members and other.name not in self.phrases.uncovered.categories
        ]
        if not heads:
            return phrase.mapping
        variant = deepcopy(phrase.mapping)
        if variant and (feature := phrase.category.features.get(random.choice(list(variant)))):
            self.phrases.assign_feature(variant, feature, phrase.role, random, MAX_DEPTH - 1)
        return {random.choice(heads): [phrase.mapping, variant]}


def _find_best_category(role: RoleSchema, pins: Pins) -> CategorySchema:
    return max(role.categories, key=lambda c: (len(pins.keys() & c.features), bool(c.heads)))


def _copy_without_aliases(value: Plan) -> Plan:
    """Unlike `deepcopy`, this gives each occurrence of a shared part its own copy."""
    if isinstance(value, dict):
        return {name: _copy_without_aliases(part) for name, part in value.items()}
    return [_copy_without_aliases(part) for part in value] if isinstance(value, list) else value


get_plan_generator = lru_cache(maxsize=8)(PlanGenerator)


def random_plans(
    grammar: Grammar,
    pins: Pins | None = None,
    *,
    category: str | None = None,
    seed: Seed = 0,
    suites: bool = True,
) -> Iterator[Plan]:
    """Return an infinite iterator of random plans, most of them realizable.

    Args:
        grammar: The grammar whose declarations the plans follow.
        pins: Features that every plan has.
        category: The category of every plan. By default it follows from `pins`.
        seed: The same seed gives the same plans.
        suites: If false, the grammar's suites are not used as seed plans.

    Raises:
        RealizerError: The grammar, `pins` or `category` is invalid.
    """
    generator, pins = get_plan_generator(inspect_grammar(grammar), suites), pins or {}
    schema = generator.resolve_category(pins, category)
    return (generator.generate_plan(Random(f"{seed} {index}"), pins, schema) for index in count())
