"""Speed beside pyrealb, on the same sentences in one run. Times include building the input."""

import gc
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import pyrealb

from benchmarks import _french_sentences as french_sentences
from benchmarks import _sentences as sentences
from realizer import Realizer

RECURRING_SENTENCE_COUNT = 20_000
NEW_SHAPE_COUNT = 20_000
BATCH_SIZE = 500


def run(data: Path) -> dict[str, object]:
    pyrealb.loadEn()
    rng = random.Random(1)
    return {
        "recurring": _measure_recurring_shapes(rng),
        "new_shapes": _measure_new_shapes(rng),
        "french": _measure_french_shapes(rng),
        "coordination": _measure_coordination(),
    }


def compare_throughput(
    cases: Sequence[tuple[object, object]],
    run_realizer: Callable[..., str],
    run_pyrealb: Callable[..., str],
) -> dict[str, object]:
    """Time both systems on `cases` in alternating batches, so that load affects both equally."""
    gc.collect()  # Otherwise the first system would be charged for a full collection.
    seconds = [0.0, 0.0]
    texts: list[list[str]] = [[], []]
    for start in range(0, len(cases), BATCH_SIZE):
        batch = cases[start : start + BATCH_SIZE]
        for system_index, realize_case in enumerate((run_realizer, run_pyrealb)):
            start_time = time.process_time()
            texts[system_index] += [realize_case(shape, words) for shape, words in batch]
            seconds[system_index] += time.process_time() - start_time
    differences = [pair for pair in zip(*texts, strict=True) if pair[0] != pair[1].strip()]
    lengths = [len(text.split()) for text in texts[0]]
    return {
        "ratio": round(seconds[1] / seconds[0], 2),
        "realizer_per_second": round(len(cases) / seconds[0]),
        "pyrealb_per_second": round(len(cases) / seconds[1]),
        "words": [min(lengths), round(sum(lengths) / len(lengths), 1), max(lengths)],
        "agree": round(1 - len(differences) / len(cases), 4),
        "differences": differences[:3],
    }


def _measure_recurring_shapes(rng: random.Random) -> dict[str, object]:
    """The realizer is new, so the time to fill its caches is included."""
    shapes = sentences.RECURRING_SHAPES
    cases = [
        (rng.choice(shapes), sentences.draw_words(rng)) for _ in range(RECURRING_SENTENCE_COUNT)
    ]
    return _compare_shapes(Realizer(), cases)


def _measure_french_shapes(rng: random.Random) -> dict[str, object]:
    pyrealb.loadFr()
    nouns = french_sentences.select_nouns(rng)
    cases = [
        (rng.choice(french_sentences.SHAPES), french_sentences.draw_words(rng, nouns))
        for _ in range(RECURRING_SENTENCE_COUNT)
    ]
    return _compare_shapes(Realizer("fr"), cases)


def _compare_shapes(
    realizer: Realizer, cases: Sequence[tuple[sentences.SentenceShape, object]]
) -> dict[str, object]:
    realize = realizer.realize
    return compare_throughput(
        cases,
        lambda shape, words: realize(shape.build_plan(words)),
        lambda shape, words: shape.build_expression(words).realize(),
    )


def _measure_new_shapes(rng: random.Random) -> dict[str, object]:
    shapes = sentences.draw_distinct_shapes(rng, NEW_SHAPE_COUNT)
    realize = Realizer().realize
    return compare_throughput(
        list(shapes.items()),
        lambda shape, words: realize(sentences.build_plan(shape, words)),
        lambda shape, words: sentences.build_expression(shape, words).realize(),
    )


def _measure_coordination() -> dict[str, object]:
    realize = Realizer().realize

    def time_coordination(member_count: int) -> float:
        plan = {
            "verb": "sing",
            "agent": {"and": [f"bird{number}" for number in range(member_count)]},
        }
        start_time = time.process_time()
        realize(plan)
        return time.process_time() - start_time

    small, large = (
        min(time_coordination(member_count) for _ in range(5)) for member_count in (1_000, 10_000)
    )
    return {"ratio": round(large / small, 1), "seconds": [round(small, 4), round(large, 4)]}
