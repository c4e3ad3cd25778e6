"""`realizer weather` on a small file and on 100,000 records. It takes a few minutes."""

import json
import sys
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from benchmarks._processes import measure_command
from benchmarks._weather_numbers import Record
from benchmarks.weather import load_corpus

RECORD_COUNTS = (1_000, 100_000)


def _build_variant(inputs: list[Record], index: int) -> Record:
    """Return a record whose region, date and temperatures depend on `index`."""
    record = inputs[index % len(inputs)]
    issue_time = datetime.fromisoformat(record["header"][1]) + timedelta(days=index % 1000)
    temperature_offset = index % 17 - 8
    return {
        **record,
        "header": ["regular", issue_time.isoformat()],
        "names-en": [f"Region {index}"],
        "temperatures": [[*row[:2], row[2] + temperature_offset] for row in record["temperatures"]],
    }


def run(data: Path) -> dict[str, object]:
    inputs = load_corpus(data).inputs
    usages = []
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "records.jsonl")
        for record_count in RECORD_COUNTS:
            with path.open("w", encoding="utf-8") as file:
                file.writelines(
                    json.dumps(_build_variant(inputs, n)) + "\n" for n in range(record_count)
                )
            command = [sys.executable, "-m", "realizer", "weather", str(path), "--no-progress"]
            usages.append(measure_command(command, Path(directory, "bulletins.txt")))
    return {
        "records": RECORD_COUNTS,
        "megabytes": [round(usage.megabytes, 1) for usage in usages],
        "per_second": round(RECORD_COUNTS[-1] / usages[-1].cpu_seconds),
    }
