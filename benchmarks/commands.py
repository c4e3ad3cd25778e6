"""`realizer run` and `realizer explain`, beside those of the checkout at `$BASELINE_CHECKOUT`."""

import csv
import os
import random
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import _restaurants as restaurants

RECORD_COUNT = 6_000
RUN_COUNT = 3
PLANS = frozendict(
    en="{verb: give, agent: teacher, patient: {noun: book, count: 3}, recipient: child}",
    fr="{verb: donner, agent: professeur, patient: {noun: livre, count: 3}, recipient: enfant}",
)
_CHECKOUT = Path(__file__).parent.parent
_PIPELINE = "examples/restaurants/pipeline.yaml"  # relative, so each checkout runs its own
_SYLLABLES = "al ber ca dor el fin gar ho is lu mar no or pel ri sa tor um vi wen".split()


class _Measurement(NamedTuple):
    cpu_seconds: float
    output: bytes


def run(data: Path) -> dict[str, dict[str, float | bool]]:
    if not (baseline := os.environ.get("BASELINE_CHECKOUT")):
        raise SystemExit("Set BASELINE_CHECKOUT to the directory of the checkout to compare with.")
    metrics = {}
    with TemporaryDirectory() as directory:
        # An installed package has its bytecode, so both checkouts get a cache for it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = directory
        records_path = Path(directory, "records.csv")
        write_records(records_path)
        for grammar, plan in PLANS.items():
            plan_path = Path(directory, f"{grammar}.yaml")
            plan_path.write_text(plan, encoding="utf-8")
            # `explain` is first, and its first use fills the disk cache for both commands.
            for arguments in (["explain", str(plan_path)], ["run", _PIPELINE, str(records_path)]):
                metrics[f"{arguments[0]}_{grammar}"] = _compare_command(
                    [*arguments, "--grammar", grammar], Path(baseline)
                )
    return metrics


def write_records(path: Path) -> None:
    """Write `RECORD_COUNT` restaurants to the CSV file `path`, with invented names that vary."""
    rng = random.Random(1)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, restaurants.FIELD_VALUES)
        writer.writeheader()
        for _ in range(RECORD_COUNT):
            record = restaurants.generate_record(rng)
            for field in ("name", "near"):
                if field in record:
                    record[field] = rng.choice(("{}", "The {}", "{} House")).format(
                        "".join(rng.choices(_SYLLABLES, k=3)).title()
                    )
            writer.writerow(record)


def _compare_command(arguments: list[str], baseline: Path) -> dict[str, float | bool]:
    """Return the minimum times of `RUN_COUNT` alternating runs, and their ratio."""
    pairs = [
        (_measure_command(arguments, _CHECKOUT), _measure_command(arguments, baseline))
        for _ in range(RUN_COUNT)
    ]
    actual, expected = map(min, zip(*pairs, strict=True))
    return {
        "cpu_seconds": round(actual.cpu_seconds, 3),
        "baseline_cpu_seconds": round(expected.cpu_seconds, 3),
        "speedup": round(expected.cpu_seconds / actual.cpu_seconds, 2),
        # An explanation continues with positions in the grammar's files, which differ.
        "same_text": actual.output == expected.output
        if arguments[0] == "run"
        else actual.output.splitlines()[0] == expected.output.splitlines()[0],
    }


def _measure_command(arguments: list[str], checkout: Path) -> _Measurement:
    start = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output([sys.executable, "-m", "realizer", *arguments], cwd=checkout)
    end = resource.getrusage(resource.RUSAGE_CHILDREN)
    return _Measurement(end.ru_utime + end.ru_stime - start.ru_utime - start.ru_stime, output)
