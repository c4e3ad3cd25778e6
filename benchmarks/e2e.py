"""The example restaurant pipeline on the E2E data: BLEU, and facts missed or added."""

import json
import random
import time
from itertools import zip_longest
from pathlib import Path
from typing import Any

import sacrebleu

from benchmarks import _restaurants as restaurants
from realizer import RealizerError
from realizer.planning import Pipeline

PIPELINE_PATH = Path(__file__).parent.parent / "examples" / "restaurants" / "pipeline.yaml"
RANDOM_RECORD_COUNT = 2_000


def run(data: Path) -> dict[str, Any]:
    with open(data / "e2e" / "eval.jsonl", encoding="utf-8") as file:
        cases = [json.loads(line) for line in file if line.strip()]
    pipeline = Pipeline.load(PIPELINE_PATH)
    records = [case["facts"] for case in cases]
    start_time = time.process_time()
    texts = [_render_record(pipeline, facts) for facts in records]
    seconds = time.process_time() - start_time
    rng = random.Random(1)
    random_records = [restaurants.generate_record(rng) for _ in range(RANDOM_RECORD_COUNT)]
    return {
        "bleu": compute_bleu(texts, [case["references"] for case in cases]),
        "fact_errors": sum(map(restaurants.count_fact_errors, records, texts, strict=True)),
        "texts": len(texts),
        "fact_errors_on_other_values": sum(
            restaurants.count_fact_errors(facts, _render_record(pipeline, facts))
            for facts in random_records
        ),
        "texts_per_second": round(len(texts) / seconds),
    }


def compute_bleu(texts: list[str], references: list[list[str]]) -> float:
    """Return the lower-cased corpus BLEU of `texts`, given the list of `references` of each."""
    streams = list(zip_longest(*references))
    return round(sacrebleu.corpus_bleu(texts, streams, lowercase=True).score, 2)


def _render_record(pipeline: Pipeline, facts: dict[str, str]) -> str:
    """Return the text for `facts`. A failure gives an empty text, which misses every fact."""
    try:
        return pipeline(facts)
    except RealizerError:
        return ""
