"""The realizable fraction and the branch coverage of random English plans."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from time import process_time

from hypothesis import HealthCheck, given, settings

from realizer import Realizer
from realizer.common.plans import Plan
from realizer.testing import fuzz, plans, random_plans, run_suites

PLAN_COUNT = 2000


def _measure_plans(english: Realizer, samples: Iterable[Plan]) -> dict[str, float]:
    result = fuzz(english, islice(samples, PLAN_COUNT), properties=[])
    return {
        "realizable": round(result.realized / result.plans, 3),
        "alternatives": round(result.coverage.ratio, 3),
    }


def _draw_with_hypothesis(english: Realizer) -> list[Plan]:
    samples: list[Plan] = []

    @settings(
        max_examples=PLAN_COUNT,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(plans(english))
    def collect_plan(plan: Plan) -> None:
        samples.append(plan)

    collect_plan()
    return samples


def run(data: Path) -> dict[str, object]:
    english = Realizer("en")
    metrics = {
        "suite_alternatives": round(run_suites(english).coverage.ratio, 3),
        "random_plans": _measure_plans(english, random_plans(english)),
        "without_suites": _measure_plans(english, random_plans(english, suites=False)),
        "hypothesis": _measure_plans(english, _draw_with_hypothesis(english)),
    }
    start = process_time()
    fuzz(english, 1000)
    return {**metrics, "fuzzed_plans_per_second": round(1000 / (process_time() - start))}
