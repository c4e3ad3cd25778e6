"""Deep English plans with relative clauses, questions, coordination and shared ids."""

import random

from benchmarks._sentences import ADJECTIVES, NAMES, NOUNS, TRANSITIVE_VERBS
from realizer.common.plans import PlanMapping


def draw_deep_plan(rng: random.Random) -> PlanMapping:
    """Return a question or a statement about one entity, which a subordinate clause repeats."""
    plan = _draw_clause(rng, 2)
    plan["agent"] = {"noun": rng.choice(NOUNS), "id": "topic", "describer": _draw_adjectives(rng)}
    plan[rng.choice(["reason", "condition"])] = _draw_clause(rng, 1) | {"agent": {"id": "topic"}}
    return plan | rng.choice([{}, {"mood": "interrogative"}, {"ask": "location"}])


def _draw_clause(rng: random.Random, depth: int) -> PlanMapping:
    return {
        "verb": rng.choice(TRANSITIVE_VERBS),
        "tense": rng.choice(["present", "past", "future"]),
        "perfect": rng.random() < 0.3,
        "polarity": rng.choice(["positive", "negative"]),
        "patient": _draw_phrase(rng, depth),
    }


def _draw_phrase(rng: random.Random, depth: int) -> PlanMapping:
    if depth and rng.random() < 0.3:
        members = [_draw_phrase(rng, depth - 1) for _ in range(rng.randint(1, 2))]
        return {rng.choice(["and", "or"]): [rng.choice(NAMES), *members]}
    phrase = {
        "noun": rng.choice(NOUNS),
        "number": rng.choice(["singular", "plural"]),
        "definite": rng.random() < 0.5,
        "describer": _draw_adjectives(rng),
    }
    if depth:
        phrase["qualifier"] = _draw_clause(rng, depth - 1) | {"gap": "agent"}
    return phrase


def _draw_adjectives(rng: random.Random) -> list[str]:
    return rng.sample(ADJECTIVES, rng.randint(0, 2))
