"""The time for one description, from a loaded scene to its text, as scenes grow."""

import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median

from realizer import Realizer
from realizer.reference import AmbiguityError, Scene, describe

VALUES = {
    "type": "chair desk sofa fan lamp box table shelf".split(),
    "colour": "red blue green grey black white".split(),
    "shape": ["round", "square"],
    "material": ["wood", "metal", "plastic"],
}


def build_entities(count: int) -> dict:
    """Return `count` entities. Most need a scale, a relation or a number to be identified."""
    random = Random(count)
    return {
        f"e{index}": {name: random.choice(options) for name, options in VALUES.items()}
        | {"height": random.randrange(30, 3000), "near": f"e{random.randrange(count)}"}
        for index in range(count)
    }


def time_description(scene: Scene, target: str, realizer: Realizer, method: str) -> float:
    start = time.process_time()
    with suppress(AmbiguityError):  # a failed search is timed too
        realizer.realize(describe(scene, target, realizer, method=method))
    return round(1000 * (time.process_time() - start), 2)


def run(data: Path) -> dict:
    realizer, results = Realizer(), {}
    for count in (1_000, 10_000, 100_000):
        scene_data = {"entities": build_entities(count)}
        start = time.process_time()
        scene = Scene(scene_data)
        results[count] = {"load_ms": round(1000 * (time.process_time() - start))}
        for method in ("auto", "incremental", "greedy", "brevity", "graph"):
            times = [time_description(scene, f"e{i}", realizer, method) for i in range(30)]
            results[count][method] = {"median_ms": round(median(times), 2), "worst_ms": max(times)}
    return {"milliseconds": results[10_000]["auto"]["median_ms"], "entities": results}
