"""BLEU, number check and throughput of bulletins from MeteoCode, against those that
Environment Canada published.
"""

import json
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import sacrebleu

from benchmarks._weather_numbers import Record, check_numbers
from realizer import RealizerError, formats
from realizer.weather import Reporter

LANGUAGES = ("en", "fr")
REFERENCE_FIELDS = ("en", "fr", "id")
TIMED_RECORD_COUNT = 1_000


class Corpus(NamedTuple):
    """The MeteoCode `records`, and the same as `inputs` without their reference texts."""

    records: list[Record]
    inputs: list[Record]


def load_corpus(data: Path) -> Corpus:
    """Return the corpus in the directory `data`."""
    lines = (data / "weather" / "meteocode.jsonl").read_text(encoding="utf-8").splitlines()
    records = [json.loads(line) for line in lines if line.strip()]
    inputs = [{k: v for k, v in r.items() if k not in REFERENCE_FIELDS} for r in records]
    return Corpus(records, inputs)


def run(data: Path) -> dict[str, object]:
    records, inputs = load_corpus(data)
    scores: dict[str, object] = {}
    checks, errors = [], 0
    for language in LANGUAGES:
        reporter = Reporter(language)
        texts = [_generate_text(reporter, record) for record in inputs]
        references = [" ".join(record[language].split()) for record in records]
        score = sacrebleu.corpus_bleu(
            [" ".join(text.split()) for text in texts], [references]
        ).score
        scores[language] = round(score, 1)
        errors += texts.count("")
        checks += [n for pair in zip(inputs, texts, strict=True) for n in check_numbers(*pair)]
    incorrect = [check.sentence for check in checks if not check.is_correct]
    return {
        **scores,
        "bulletins": len(records),
        "errors": errors,
        "numbers": len(checks),
        "incorrect_numbers": len(incorrect),
        "incorrect_examples": incorrect[:3],
        "per_second": {
            language: _measure_throughput(Reporter(language), inputs) for language in LANGUAGES
        },
    }


def _generate_text(reporter: Reporter, record: object) -> str:
    with suppress(RealizerError):
        return reporter(record)
    return ""


def _measure_throughput(reporter: Reporter, inputs: list[Record]) -> int:
    """Return the bulletins per second of processor time, including JSON parsing."""
    lines = "\n".join(islice(cycle(map(json.dumps, inputs)), TIMED_RECORD_COUNT))
    start_time = time.process_time()
    for record in formats.read_text(lines, "jsonl"):
        _generate_text(reporter, record.plan)
    return round(TIMED_RECORD_COUNT / (time.process_time() - start_time))
