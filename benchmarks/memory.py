"""Memory over a million varied plans and a million template calls, and texts under threads."""

import random
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from benchmarks import _sentences as sentences
from benchmarks._deep_plans import draw_deep_plan
from realizer import Realizer
from realizer.common.plans import PlanMapping
from realizer.templating import Template

CALL_COUNT = 1_000_000
SAMPLE_COUNT = 10
THREAD_COUNT = 8
THREAD_PLAN_COUNT = 5_000


def run(data: Path) -> dict[str, object]:
    rng, realizer = random.Random(1), Realizer()
    template = Template("We hear that {{ say(plan) }}, in a {{ noun|noun }}.", realizer)
    plans = [_draw_plan(rng) for _ in range(THREAD_PLAN_COUNT)]
    expected = list(map(Realizer().realize, plans))
    with ThreadPoolExecutor(THREAD_COUNT) as pool:
        results = list(pool.map(lambda _: list(map(realizer.realize, plans)), range(THREAD_COUNT)))
    return {
        "threads_agree": results == [expected] * THREAD_COUNT,
        "plan_megabytes": _sample_memory(lambda: realizer.realize(_draw_plan(rng))),
        "template_megabytes": _sample_memory(
            lambda: template({"plan": _draw_plan(rng), "noun": _draw_noun(rng)})
        ),
    }


def _draw_noun(rng: random.Random) -> str:
    return f"{rng.choice(sentences.NOUNS)}{rng.randrange(10**6)}"


def _draw_plan(rng: random.Random) -> PlanMapping:
    """One plan in fifty is deep. The others have a random shape and a noun that is mostly new."""
    if rng.random() < 0.02:
        return draw_deep_plan(rng)
    plan = sentences.build_plan(sentences.draw_shape(rng), sentences.draw_words(rng))
    plan["agent"]["noun"] = _draw_noun(rng)
    return plan


def _sample_memory(call: Callable[[], str]) -> list[int]:
    """Return the resident megabytes after each tenth of the calls."""
    samples = []
    for _ in range(SAMPLE_COUNT):
        for _ in range(CALL_COUNT // SAMPLE_COUNT):
            call()
        samples.append(psutil.Process().memory_info().rss // 2**20)
    return samples
