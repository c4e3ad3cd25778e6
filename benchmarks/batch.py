"""A million JSON Lines plans through `realizer say`, beside pyrealb's rate on the same shapes.

The command's time includes starting, parsing and writing. pyrealb's is only that of building and
realizing sentences with known words, just before and after. $RECORDS gives another size.
"""

import filecmp
import itertools
import json
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import pyrealb

from benchmarks import _sentences as sentences
from benchmarks._processes import measure_command
from realizer import Realizer

RECORD_COUNT = int(os.environ.get("RECORDS", 1_000_000))
BASELINE_SENTENCE_COUNT = 3_000
VERIFIED_TEXT_COUNT = 500

_SYLLABLES = [c + v for c in ["", *"bdfghklmnprstvz", "ch", "st"] for v in "aeiou"]
# With "s" or "d", some verbs would look inflected, and be refused.
_ENDINGS = ["", "", *"klmnprtxy", "ch", "er", "sh"]


def run(data: Path) -> dict[str, object]:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command would compile its modules
    pyrealb.loadEn()
    rng = random.Random(1)
    pseudowords = _generate_pseudowords(rng)
    with tempfile.TemporaryDirectory() as directory:
        return {
            "records": RECORD_COUNT,
            "known_words": _measure_batch(Path(directory), rng, lambda: sentences.draw_words(rng)),
            "new_words": _measure_batch(
                Path(directory), rng, lambda: _draw_pseudowords(pseudowords)
            ),
        }


def _generate_pseudowords(rng: random.Random) -> Iterator[str]:
    """Yield distinct words. Their four syllables are the digits of a counter with a large step."""
    base = len(_SYLLABLES)
    for count in itertools.count():
        number = count * 7_654_321 % base**4
        syllables = (_SYLLABLES[number // base**position % base] for position in range(4))
        yield "".join(syllables) + rng.choice(_ENDINGS)


def _draw_pseudowords(pseudowords: Iterator[str]) -> sentences.Words:
    *words, name, other = itertools.islice(pseudowords, 11)
    return sentences.Words(*words, name.title(), other.title(), 10 + hash(name) % 10**7)


def _measure_batch(
    directory: Path, rng: random.Random, draw_sample: Callable[[], sentences.Words]
) -> dict[str, object]:
    plans, single_output, parallel_output = (
        directory / name for name in ("plans.jsonl", "single", "parallel")
    )
    with plans.open("w") as file:
        for _ in range(RECORD_COUNT):
            print(
                json.dumps(rng.choice(sentences.RECURRING_SHAPES).build_plan(draw_sample())),
                file=file,
            )
    command = [sys.executable, "-m", "realizer", "say", str(plans), "--no-progress"]
    pyrealb_seconds = _time_pyrealb(rng)
    single = measure_command(command, single_output)
    pyrealb_seconds += _time_pyrealb(rng)
    parallel = measure_command([*command, "--processes", "2"], parallel_output)
    pyrealb_rate = 2 * BASELINE_SENTENCE_COUNT / pyrealb_seconds
    with plans.open() as lines, single_output.open(encoding="utf-8") as texts:
        mismatch_count = count_mismatches(lines, texts, RECORD_COUNT // VERIFIED_TEXT_COUNT or 1)
    return {
        "ratio": round(RECORD_COUNT / single.cpu_seconds / pyrealb_rate, 1),
        "realizer_per_second": round(RECORD_COUNT / single.cpu_seconds),
        "pyrealb_per_second": round(pyrealb_rate),
        "megabytes": round(single.megabytes),
        "two_processes_gain": round(single.seconds / parallel.seconds, 2),
        "two_processes_extra_cpu": round(parallel.cpu_seconds / single.cpu_seconds - 1, 2),
        "two_processes_megabytes_each": round(parallel.megabytes),
        "two_processes_same_output": filecmp.cmp(single_output, parallel_output, shallow=False),
        "sampled_texts_unlike_the_plain_solver": mismatch_count,
    }


def count_mismatches(plan_lines: Iterable[str], text_lines: Iterable[str], step: int) -> int:
    """Return how many of every `step`th of `text_lines` differ from the uncached solver's text.

    Raises:
        ValueError: `plan_lines` and `text_lines` differ in length.
    """
    realize = Realizer(fast_path=False).realize
    pairs = itertools.islice(zip(plan_lines, text_lines, strict=True), 0, None, step)
    return sum(realize(json.loads(line)) + "\n" != text for line, text in pairs)


def _time_pyrealb(rng: random.Random) -> float:
    cases = [
        (rng.choice(sentences.RECURRING_SHAPES).build_expression, sentences.draw_words(rng))
        for _ in range(BASELINE_SENTENCE_COUNT)
    ]
    start_time = time.process_time()
    for build, words in cases:
        build(words).realize()
    return time.process_time() - start_time
