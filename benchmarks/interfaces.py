"""Each feature through the library, its command, a template and HTTP, on a small and a large input.

A figure is milliseconds of processor time for the whole input, in all the processes involved. A
command's includes starting. The others are warmed up on the small input, and run the large one
once. HTTP is on loopback, in batches of 200 where the API takes them.
$FEATURES selects features, as a comma-separated list.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil

from benchmarks._features import FEATURES, INPUT_PLACEHOLDER, Feature
from benchmarks._serving import Connection, run_server
from realizer import Realizer, stream
from realizer.common.documents import Data
from realizer.templating import Template

MIN_DURATION_SECONDS = 0.3  # a small input is repeated for this long
BATCH_SIZE = 200
BATCH_FIELDS = {"/realize": "plans", "/render": "records"}

type Runner = Callable[[list[Data]], int]  # Processes records, and returns the number of errors.


def run(data: Path) -> dict[str, object]:
    names = os.environ["FEATURES"].split(",") if "FEATURES" in os.environ else FEATURES
    rows = []
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command would compile its modules
    with run_server() as (url, server), tempfile.TemporaryDirectory() as directory:
        get_time = partial(_get_cpu_seconds, psutil.Process(server.pid))
        for name in names:
            for grammar in (feature := FEATURES[name]).grammars:
                realizer = Realizer(grammar)
                inputs = [feature.build_records(data, realizer, size) for size in feature.sizes]
                row = {"feature": name, "grammar": grammar, feature.unit: feature.sizes}
                for interface, runner in _build_runners(
                    feature, grammar, url, Path(directory)
                ).items():
                    row[interface], error_count = _time_runner(runner, *inputs, get_time)
                    row |= {f"{interface}_refused": error_count} if error_count else {}
                print(json.dumps(row), file=sys.stderr)
                rows.append(row)
    return {"rows": rows}


def _get_cpu_seconds(server: psutil.Process) -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + sum(children[:2]) + sum(server.cpu_times()[:2])


def _time_runner(
    runner: Runner, small: list[Data], large: list[Data], get_time: Callable[[], float]
) -> tuple[list[float], int]:
    runner(small)
    start_time, run_count = get_time(), 0
    while (warm_end_time := get_time()) - start_time < MIN_DURATION_SECONDS:
        repeat_count = (
            run_count + 1
        )  # doubling, because reading the clock is slower than a short plan
        for _ in range(repeat_count):
            runner(small)
        run_count += repeat_count
    error_count = runner(large)
    seconds = ((warm_end_time - start_time) / run_count, get_time() - warm_end_time)
    return [float(f"{item * 1000:.3g}") for item in seconds], error_count


def _build_runners(feature: Feature, grammar: str, url: str, directory: Path) -> dict[str, Runner]:
    runners: dict[str, Runner] = {
        "library": partial(_call_function, feature.build_function(Realizer(grammar))),
        "command": partial(_run_command, feature, grammar, directory / f"input.{feature.suffix}"),
    }
    if feature.template:
        template = Template(feature.template, grammar)
        runners["template"] = partial(_call_function, lambda record: template({"it": record}))
    if feature.http:
        runners["http"] = partial(_send_requests, feature, grammar, Connection(url))
    return runners


def _call_function(function: Callable[[Data], Data], records: list[Data]) -> int:
    return sum(error is not None for _, error in stream(function, records))


def _run_command(feature: Feature, grammar: str, path: Path, records: list[Data]) -> int:
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    arguments = [str(path) if item == INPUT_PLACEHOLDER else item for item in feature.command]
    arguments += [] if grammar == "en" else ["-g", grammar]
    process = subprocess.run([sys.executable, "-m", "realizer", *arguments], capture_output=True)
    if process.returncode > 1 or b"Traceback" in process.stderr:
        raise RuntimeError(process.stderr.decode())
    return len(process.stderr.splitlines()) if process.returncode else 0


def _send_requests(
    feature: Feature, grammar: str, connection: Connection, records: list[Data]
) -> int:
    path, field, extra_fields = feature.http
    if path in BATCH_FIELDS and len(records) > 1:
        path, field = f"{path}/many", BATCH_FIELDS[path]
        records = [
            records[start : start + BATCH_SIZE] for start in range(0, len(records), BATCH_SIZE)
        ]
    bodies = (json.dumps({field: item, "grammar": grammar, **extra_fields}) for item in records)
    replies = [connection.post_json(path, body.encode())[1] for body in bodies]
    return sum(
        bool(result.get("error")) for reply in replies for result in reply.get("results", [reply])
    )
