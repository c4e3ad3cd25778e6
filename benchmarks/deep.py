"""Deep plans, each seen once, beside the checkout in `$BASELINE_CHECKOUT`. No cache serves them."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

from benchmarks._deep_plans import draw_deep_plan

PLAN_COUNT = 2_000
ROUND_COUNT = 5
_SCRIPT = """
import json, sys, time
from realizer import Realizer
realize, plans, start = Realizer().realize, json.load(sys.stdin), time.process_time()
texts = list(map(realize, plans))
print(json.dumps([time.process_time() - start, texts]))
"""


def run(data: Path) -> dict[str, object]:
    if "BASELINE_CHECKOUT" not in os.environ:
        raise SystemExit("Set BASELINE_CHECKOUT to the directory of another checkout.")
    rng = random.Random(1)
    plans = json.dumps([draw_deep_plan(rng) for _ in range(PLAN_COUNT)])
    checkouts = (Path(__file__).parents[1], Path(os.environ["BASELINE_CHECKOUT"]))
    rounds = [[_time_checkout(path, plans) for path in checkouts] for _ in range(ROUND_COUNT)]
    (seconds, texts), (baseline_seconds, baseline_texts) = map(min, zip(*rounds, strict=True))
    return {
        "ratio": round(baseline_seconds / seconds, 2),
        "plans_per_second": round(PLAN_COUNT / seconds),
        "mean_words": round(sum(len(text.split()) for text in texts) / PLAN_COUNT, 1),
        "agree": sum(map(str.__eq__, texts, baseline_texts, strict=True)) / PLAN_COUNT,
    }


def _time_checkout(path: Path, plans: str) -> tuple[float, list[str]]:
    output = subprocess.check_output(
        [sys.executable, "-c", _SCRIPT], input=plans.encode(), cwd=path
    )
    seconds, texts = json.loads(output)
    return seconds, texts
