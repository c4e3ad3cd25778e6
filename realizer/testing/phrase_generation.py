"""Generating random phrases from a grammar's declarations."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from realizer.common.plans import Plan, PlanMapping
from realizer.errors import PlanPath
from realizer.grammar.compiled import PLAN, Feature
from realizer.plans.vocabulary import CategorySchema, RoleSchema
from realizer.testing.inspection import Inspection
from realizer.testing.uncovered import find_uncovered_vocabulary
from realizer.testing.word_sampling import Word, WordSampler
from realizer.unification import constraints as c

MAX_DEPTH = 3  # at this depth, a phrase has only its required roles
_ENTITY_IDS = ("a", "a", "b")


class PhraseOccurrence(NamedTuple):
    """The `mapping` at `path` in a plan, with the role that it fills and its category."""

    path: PlanPath
    mapping: PlanMapping
    role: RoleSchema
    category: CategorySchema


class PhraseGenerator:
    """Generates phrases for `inspection`, with the smoothed feature frequencies of `seed_plans`.

    It does not draw the vocabulary that is `uncovered`.
    """

    def __init__(self, inspection: Inspection, seed_plans: Iterable[Plan]) -> None:
        self.inspection, self.roles = inspection, inspection.vocabulary.roles
        self.public_features = {f.name: f for f in inspection.compiled.get_features() if f.public}
        self.uncovered = find_uncovered_vocabulary(inspection.realizer)
        self._get_probabilities = cache(self._estimate_probabilities)
        # By category and feature. The feature "" counts the phrases of the category.
        self._counts: Counter[tuple[str, str]] = Counter()
        words: dict[str, dict[Word, None]] = {}
        for plan in seed_plans:
            for phrase in self.find_phrases(plan):
                self._counts.update((phrase.category.name, name) for name in ("", *phrase.mapping))
                for name, word in self._iterate_words(phrase.mapping):
                    words.setdefault(name, {})[word] = None
        self.words = WordSampler(inspection, {name: list(words[name]) for name in words})

    def find_phrases(
        self, plan: Plan, role: RoleSchema | None = None, path: PlanPath = ()
    ) -> list[PhraseOccurrence]:
        """Return the mappings in `plan`, which fills `role` at `path`, in pre-order."""
        role = role or self.roles[PLAN]
        if isinstance(plan, list):
            nested = (self.find_phrases(part, role, (*path, i)) for i, part in enumerate(plan))
            return [phrase for phrases in nested for phrase in phrases]
        if not isinstance(plan, dict):
            return []
        phrases = [PhraseOccurrence(path, plan, role, category := role.select_category(plan))]
        for name, part in plan.items():
            feature = category.features.get(name) or self.public_features.get(name)
            if feature and feature.kind in ("phrase", "members"):
                part_role = self.roles[feature.of] if feature.kind == "phrase" else role
                phrases += self.find_phrases(part, part_role, (*path, name))
        return phrases

    def generate_phrase(
        self,
        role: RoleSchema,
        random: Random,
        depth: int = 0,
        category: CategorySchema | None = None,
    ) -> PlanMapping:
        """Return a phrase for `role` at `depth`, of `category` or of one that `random` chooses."""
        category = category or self._choose_category(role, random, depth)
        mapping: PlanMapping = {}
        if heads := [h for h in category.heads if self.uncovered.is_covered(category.name, h)]:
            head = heads[0] if random.random() < 0.6 else random.choice(heads)
            self.assign_feature(mapping, category.features[head], role, random, depth)
        for name, probability in self._get_probabilities(category).items():
            feature = category.features[name]
            is_too_deep = feature.kind == "phrase" and depth >= MAX_DEPTH + 2 * (probability == 1)
            if not is_too_deep and name not in mapping and random.random() < probability:
                self.assign_feature(mapping, feature, role, random, depth)
        return mapping

    def assign_feature(
        self, mapping: PlanMapping, feature: Feature, role: RoleSchema, random: Random, depth: int
    ) -> None:
        """Set `feature` of `mapping`, a phrase in `role` at `depth`, to a random value, if any."""
        value: Plan
        if feature.kind == "word":
            value = self.words.sample_word(feature.name, random)
        elif feature.kind == "phrase":
            count = random.choice((1, 1, 1, 2)) if feature.many else 1
            filler_role = self.roles[feature.of]
            fillers = [self._generate_filler(filler_role, random, depth + 1) for _ in range(count)]
            value = fillers[0] if count == 1 else fillers
        elif feature.kind == "members":
            value = self._generate_members(role, random, depth + 1)
        elif feature.kind == "path":
            value = self._generate_path(mapping, feature, role, random)
        elif feature.kind == "identity":
            value = random.choice(_ENTITY_IDS)
        else:
            uncovered = self.uncovered.features.get(role.select_category(mapping).name, {})
            atoms = [atom for atom in feature.of if atom not in uncovered.get(feature.name, ())]
            value = parse_atom(random.choice(atoms)) if atoms else None
        if value is not None:
            mapping[feature.name] = value

    def list_features(self, category: CategorySchema) -> list[Feature]:
        """Return the covered features of `category`, other than its lists of members."""
        return [
            feature
            for name, feature in category.features.items()
            if feature.kind != "members" and self.uncovered.is_covered(category.name, name)
        ]

    def _iterate_words(self, mapping: PlanMapping) -> Iterator[tuple[str, Word]]:
        for name, value in mapping.items():
            feature = self.public_features.get(name)
            for part in value if isinstance(value, list) else [value]:
                if not feature or isinstance(part, dict | list | bool | None):
                    continue
                if feature.kind == "word":
                    yield name, part
                elif feature.kind == "phrase":
                    yield from expand_bare_value(part, self.roles[feature.of]).items()

    def _choose_category(self, role: RoleSchema, random: Random, depth: int) -> CategorySchema:
        """Prefer the first category of `role` at the root, and that of a bare word below it."""
        candidates = [
            category
            for category in role.categories
            if category.heads and not (category.has_members and depth >= MAX_DEPTH)
            if category.name not in self.uncovered.categories
        ]
        if not candidates:
            return role.categories[0]
        if depth >= MAX_DEPTH or random.random() < 0.45:
            queries = role.shorthand_queries.items()
            heads = (query("2" if kind == "number" else "x") for kind, query in queries)
            category = role.category_by_head.get(next(heads, "") if depth else "")
            return category if category and category in candidates else candidates[0]
        weights = [(self._counts[category.name, ""] + 1) ** 0.4 for category in candidates]
        return random.choices(candidates, weights)[0]

    def _estimate_probabilities(self, category: CategorySchema) -> dict[str, float]:
        """A feature that the rule of `category` requires unconditionally has probability 1."""
        body = self.inspection.checked.bodies.get(category.name, ())
        tests = [constraint.test for constraint in body if isinstance(constraint, c.Require)]
        required = {t.path.steps[0] for t in tests if isinstance(t, c.Given) and t.path.steps}
        total = self._counts[category.name, ""] + 2
        names = [feature.name for feature in self.list_features(category)]
        prior = min(0.4, 1 / max(1, len(names))) / 2
        return {
            name: 1 if name in required else self._counts[category.name, name] / total * 0.8 + prior
            for name in names
        }

    def _generate_filler(self, role: RoleSchema, random: Random, depth: int) -> Plan:
        """Return a phrase, or the bare word that is equivalent to it."""
        mapping = self.generate_phrase(role, random, depth)
        if len(mapping) == 1 and not isinstance(word := [*mapping.values()][0], dict | list | bool):
            return word if expand_bare_value(word, role) == mapping else mapping
        return mapping

    def _generate_members(self, role: RoleSchema, random: Random, depth: int) -> list[Plan]:
        category_depth = MAX_DEPTH if random.random() < 0.5 else depth
        category = self._choose_category(role, random, category_depth)
        count = random.choice((2, 2, 2, 2, 3, 3, 1)) if depth <= MAX_DEPTH + 1 else 0
        return [self.generate_phrase(role, random, depth, category) for _ in range(count)]

    def _generate_path(
        self, mapping: PlanMapping, feature: Feature, role: RoleSchema, random: Random
    ) -> str | None:
        """Prefer a role that `mapping` has. A route can continue into that role's phrase."""
        if not (role_features := list_role_features(role.select_category(mapping))):
            return None
        present = [f for f in role_features if f.name in mapping]
        step = random.choice(present if present and random.random() < 0.7 else role_features)
        child = mapping.get(step.name)
        if feature.of == "route" and isinstance(child, dict) and random.random() < 0.4:
            suffix = self._generate_path(child, feature, self.roles[step.of], random)
            return f"{step.name}.{suffix}" if suffix else step.name
        return step.name


def list_role_features(category: CategorySchema) -> list[Feature]:
    """Return the features of `category` whose values are phrases."""
    return [feature for feature in category.features.values() if feature.kind == "phrase"]


def expand_bare_value(value: Plan, role: RoleSchema) -> PlanMapping:
    """Return `value`, a filler of `role`, as a mapping. It is empty if `role` rejects the value."""
    if isinstance(value, dict):
        return value
    kind = "string" if isinstance(value, str) else "date" if hasattr(value, "year") else "number"
    query = role.shorthand_queries.get(kind)
    return {head: value} if query and (head := query(str(value))) else {}


def parse_atom(atom: str) -> str | int | bool:
    """Return the plan value for `atom`: an integer, a boolean or the string itself."""
    is_integer = atom.isascii() and atom.isdigit() and atom == str(int(atom))
    return int(atom) if is_integer else {"true": True, "false": False}.get(atom, atom)
