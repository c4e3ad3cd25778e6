"""The share of SURGE's own test inputs that give one of its texts.

`exact` ignores letter case and spaces, and `verbatim` does not.
"""

import json
import sys
import time
from pathlib import Path

from realizer import Realizer, RealizerError, formats

FAILURE_MARKER = "<fail>"


def matches_verbatim(text: str, expected_texts: list[str]) -> bool:
    """Return whether `text` equals one of `expected_texts`."""
    return text in expected_texts


def matches_normalized(text: str, expected_texts: list[str]) -> bool:
    """Return whether `text` equals one of `expected_texts`, ignoring letter case and spaces."""
    return _normalize_text(text) in map(_normalize_text, expected_texts)


def _normalize_text(text: str) -> str:
    return "".join(text.lower().split())


def _realize_input(realizer: Realizer, source: str) -> tuple[str, str]:
    try:
        [record] = formats.read_text(source, "surge")
        text = record.apply(realizer.realize)
    except RealizerError as error:
        return FAILURE_MARKER, str(error)
    return text, text


def run(data: Path) -> dict[str, object]:
    lines = (data / "surge" / "eval.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [json.loads(line) for line in lines if line.strip()]
    realizer, normalized_count, verbatim_count = Realizer(), 0, 0
    start = time.process_time()
    for case in cases:
        text, message = _realize_input(realizer, case["input"])
        normalized_count += matches_normalized(text, case["expected"])
        if matches_verbatim(text, case["expected"]):
            verbatim_count += 1
        else:
            print(f"{case['name']}: {message}\n  expected: {case['expected'][0]}", file=sys.stderr)
    rate = len(cases) / (time.process_time() - start)
    return {
        "exact": round(normalized_count / len(cases), 4),
        "verbatim": round(verbatim_count / len(cases), 4),
        "matches_ignoring_case_and_spaces": normalized_count,
        "matches_verbatim": verbatim_count,
        "cases": len(cases),
        "per_second": round(rate),
    }
