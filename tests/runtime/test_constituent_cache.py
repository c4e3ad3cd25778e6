"""Any sequence of plans gives the same texts and errors with the caches on and off."""

import random
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_grammars import draw_grammar, draw_plan

from realizer import Realizer, RealizerError
from realizer.common.packs import list_bundled_grammars
from realizer.runtime.constituents.recording import RecordingEngine
from realizer.runtime.engine import Engine
from realizer.runtime.phrases import PhraseContext
from realizer.surface.spelling import join_tokens
from realizer.testing.suites import load_cases

GRAMMARS = [name for name in list_bundled_grammars() if name != "common"]
SEEDS = st.integers(0, 2**32)


def get_outcome(realize, *arguments):
    try:
        return realize(*arguments)
    except RealizerError as error:
        return type(error), str(error)


@cache
def load_plans_and_fillers(grammar):
    """Return the suite's plans, and the values that they give to each phrase feature."""
    plans = [case.plan for case in load_cases(grammar) if isinstance(case.plan, dict)]
    roles = sorted(Realizer(grammar).view.get_feature_names("phrase"))
    return plans, {role: [plan[role] for plan in plans if role in plan] for role in roles}


@cache
def load_realizers(grammar, markup):
    return Realizer(grammar, markup=markup), Realizer(grammar, markup=markup, fast_path=False)


def recombine_plans(grammar, rng, plan_count):
    """Return variants of one suite plan, with phrases of other plans in its roles."""
    plans, fillers = load_plans_and_fillers(grammar)
    base = rng.choice(plans)
    options = {
        name: [value, *rng.choices(fillers[name], k=3)] if name in fillers else [value]
        for name, value in base.items()
    }
    return [{name: rng.choice(options[name]) for name in base} for _ in range(plan_count)]


@pytest.mark.parametrize("grammar", GRAMMARS)
@settings(max_examples=40)
@given(seed=SEEDS, markup=st.sampled_from(["text", "text", "html", "markdown"]))
def test_bundled_grammar_gives_the_same_outcomes(grammar, seed, markup):
    cached, uncached = load_realizers(grammar, markup)
    for plan in recombine_plans(grammar, random.Random(seed), 20):
        assert get_outcome(cached.realize, plan) == get_outcome(uncached.realize, plan)


@pytest.mark.parametrize(("grammar", "left"), [("en", "a"), ("fr", "de"), ("es", "de")])
@settings(max_examples=20)
@given(seed=SEEDS, right=st.sampled_from(["", ".", ","]), embedded=st.booleans())
def test_phrase_in_canned_text_gives_the_same_outcomes(grammar, left, seed, right, embedded):
    context = PhraseContext(left, right, embedded)
    cached, uncached = (r.view.realize_phrase for r in load_realizers(grammar, "text"))
    for plan in recombine_plans(grammar, random.Random(seed), 20):
        assert get_outcome(cached, plan, context) == get_outcome(uncached, plan, context)


@settings(max_examples=60)
@given(seed=SEEDS)
def test_random_grammar_gives_the_same_outcomes(tmp_path_factory, seed):
    rng = random.Random(seed)
    path = tmp_path_factory.mktemp("random") / "grammar.yml"
    path.write_text(draw_grammar(rng), encoding="utf-8")
    cached, uncached = Realizer(path), Realizer(path, fast_path=False)
    for plan in [draw_plan(rng) for _ in range(200)]:
        assert get_outcome(cached.realize, plan) == get_outcome(uncached.realize, plan)


def draw_varied_clauses(rng, count):
    def draw_phrase():
        return {
            "noun": rng.choice(["dog", "owl", "box"]),
            "number": rng.choice(["singular", "plural"]),
            "definite": rng.random() < 0.5,
            "describer": rng.sample(["old", "big"], rng.randint(0, 2)),
        }

    roles = ("agent", "patient", "location")
    return [{"verb": "chase"} | {role: draw_phrase() for role in roles} for _ in range(count)]


def test_search_count_is_a_sum_of_variants_and_not_a_product(monkeypatch):
    searches = []
    for cls, name in ((Engine, "solve_shape"), (RecordingEngine, "record_solution")):
        method = getattr(cls, name)
        monkeypatch.setattr(cls, name, lambda *a, method=method: searches.append(1) or method(*a))
    realizer = Realizer()
    texts = {realizer.realize(plan) for plan in draw_varied_clauses(random.Random(0), 1_500)}
    assert len(texts) > 1_400
    assert len(searches) < 100


def test_threads_give_the_same_texts_while_the_cache_is_cleared():
    plans = draw_varied_clauses(random.Random(0), 300)
    expected = list(map(Realizer(fast_path=False).realize, plans))
    shared = Realizer()
    shared._runtime.constituent_cache.capacity = 600
    with ThreadPoolExecutor(8) as pool:
        results = pool.map(lambda _: list(map(shared.realize, plans)), range(8))
        assert list(results) == [expected] * 8


def test_spelling_recorded_tokens_does_not_affect_a_later_recording():
    runtime = Realizer()._runtime
    recording_engine, splitter = RecordingEngine(runtime.engine), runtime.constituent_cache.splitter
    long_plan = {"verb": "see", "agent": "dog", "patient": {"noun": "owl", "definite": False}}
    tokens = recording_engine.record_solution(*splitter.split_plan(long_plan)).tokens
    recording_engine.record_solution(*splitter.split_plan({"verb": "run", "agent": "cat"}))
    assert join_tokens(runtime.engine.speller.spell_tokens(tokens)) == "The dog sees an owl."
