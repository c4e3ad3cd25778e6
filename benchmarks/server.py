"""Server load: 50 loopback clients with invalid requests mixed in, then fast requests concurrent
with slow ones, then large requests. Each text is compared with the uncached solver's. $DURATION
sets the seconds of the first phase (default: 60)."""

import json
import os
import random
import resource
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from statistics import quantiles
from typing import Any, NamedTuple

import psutil

from benchmarks import _sentences as sentences
from benchmarks._large_requests import MAXIMAL_REQUESTS, OVERSIZED_REQUESTS
from benchmarks._serving import Connection, run_server
from realizer import Realizer
from realizer.templating import Template
from realizer.testing import load_cases

CLIENT_COUNT = 50
DURATION = float(os.environ.get("DURATION", 60))


class Sample(NamedTuple):
    """The measurement of one request."""

    seconds: float
    status: int
    is_correct: bool


class RequestCase(NamedTuple):
    path: str
    body: bytes
    status: int
    expected: dict[str, Any]  # the fields that the response must have

    def matches_response(self, status: int, response: Any) -> bool:
        """Return whether `status` and the expected fields of the JSON `response` match."""
        return status == self.status and all(
            response.get(name) == value for name, value in self.expected.items()
        )


def _build_case(path: str, body: Any, status: int = 200, **expected: Any) -> RequestCase:
    data = body if isinstance(body, bytes) else json.dumps(body, default=str).encode()
    return RequestCase(path, data, status, expected)


def _build_valid_cases(rng: random.Random) -> list[RequestCase]:
    en, fr = (Realizer(name, fast_path=False) for name in ("en", "fr"))
    plans = [sentences.draw_recurring_plan(rng) for _ in range(1000)]
    texts = [en.realize(plan) for plan in plans]
    cases = [
        _build_case("/realize", {"plan": p}, text=t) for p, t in zip(plans, texts, strict=True)
    ]
    for plan in (case.plan for case in load_cases(fr) if case.texts):
        if repr(json.loads(json.dumps(plan, default=str))) == repr(plan):
            cases.append(
                _build_case("/realize", {"plan": plan, "grammar": "fr"}, text=fr.realize(plan))
            )
    for start in range(0, 1000, 50):
        results = [{"text": text} for text in texts[start : start + 50]]
        record = {"condition": "SNOW", "high": start // 50, "low": -5, "wind": 30, "place": "Banff"}
        outlook = Template.bundled("outlook", en)(record)
        cases += [
            _build_case("/realize/many", {"plans": plans[start : start + 50]}, results=results),
            _build_case("/explain", {"plan": plans[start]}, text=texts[start]),
            _build_case("/render", {"template": "outlook", "data": record}, text=outlook),
        ]
    return cases


_INVALID_CASES = [
    _build_case("/realize", b'{"plan": {', 400),
    _build_case("/realize", b"\xff\xfe", 400),
    _build_case("/realize", b"[" * 5000, 400),
    _build_case("/realize", {"plan": {"verb": "run", "tnese": "past"}}, 422),
    _build_case("/realize", {"plan": {"verb": "go", "mood": "imperative", "tense": "past"}}, 422),
    _build_case("/realize", {"plan": "cat", "grammar": "grammars/en"}, 422),
    _build_case("/realize/many", {"plans": "cat"}, 422),
    _build_case("/render", {"template": "{{ 1 }}", "data": {}}, 422),
    _build_case("/weather", {"record": "<alert"}, 422),
    _build_case("/explain", {"plan": "a" * 20_000}, 413),
]


def run(data: Path) -> dict[str, Any]:
    valid_cases = _build_valid_cases(random.Random(1))
    members = [f"bird{number}" for number in range(9_000)]
    slow_case = _build_case("/realize", {"plan": {"verb": "sing", "agent": {"and": members}}})

    def choose_mixed_case(rng: random.Random) -> RequestCase:
        return rng.choice(_INVALID_CASES if rng.random() < 0.2 else valid_cases)

    def choose_fast_case(rng: random.Random) -> RequestCase:
        return rng.choice(valid_cases[:1000])

    with run_server() as (url, process):
        mixed_summary = _summarize_samples(
            sum(_run_clients(url, [choose_mixed_case] * CLIENT_COUNT, DURATION), []), DURATION
        )
        mixed_summary["megabytes"] = round(psutil.Process(process.pid).memory_info().rss / 2**20)
        seconds = DURATION / 10
        [isolated_samples] = _run_clients(url, [choose_fast_case], seconds)
        concurrent_samples, *slow_samples = _run_clients(
            url, [choose_fast_case, lambda _: slow_case, lambda _: slow_case], seconds
        )
    return {
        "clients": CLIENT_COUNT,
        "seconds": DURATION,
        "mixed": mixed_summary,
        "quick_alone": _summarize_samples(isolated_samples, seconds),
        "quick_beside_two_slow": _summarize_samples(concurrent_samples, seconds),
        "slow_seconds": round(max(sample.seconds for sample in chain(*slow_samples)), 1),
        "large_requests": _measure_large_requests(),
    }


def _measure_large_requests() -> dict[str, Any]:
    """Send each large request to a new server in turn, then all of them twice at once."""

    def send_request(request: tuple[str, dict[str, Any]]) -> int:
        path, body = request
        return Connection(url).post_json(path, json.dumps(body, separators=(",", ":")).encode())[0]

    requests = OVERSIZED_REQUESTS + MAXIMAL_REQUESTS
    with run_server() as (url, _), ThreadPoolExecutor(2 * len(requests)) as pool:
        statuses = Counter(map(send_request, requests))
        statuses.update(pool.map(send_request, requests * 2))
    # The largest of the finished servers, in bytes on macOS and in kilobytes on Linux.
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    megabytes = peak // (2**20 if sys.platform == "darwin" else 2**10)
    return {"statuses": dict(statuses), "peak_megabytes": megabytes}


def _run_clients(
    url: str, choosers: list[Callable[[random.Random], RequestCase]], seconds: float
) -> list[list[Sample]]:
    deadline = time.perf_counter() + seconds

    def run_client(client_index: int) -> list[Sample]:
        connection, rng, samples = Connection(url), random.Random(client_index), []
        while (start_time := time.perf_counter()) < deadline:
            case = choosers[client_index](rng)
            status, response = connection.post_json(case.path, case.body)
            samples.append(
                Sample(
                    time.perf_counter() - start_time,
                    status,
                    case.matches_response(status, response),
                )
            )
        return samples

    with ThreadPoolExecutor(len(choosers)) as pool:
        return list(pool.map(run_client, range(len(choosers))))


def _summarize_samples(samples: list[Sample], seconds: float) -> dict[str, Any]:
    times, statuses, correct_flags = zip(*samples, strict=True)
    percentiles = quantiles(times, n=100, method="inclusive")
    return {
        "requests": len(samples),
        "per_second": round(len(samples) / seconds),
        "statuses": dict(sorted(Counter(statuses).items())),
        "wrong": correct_flags.count(False),
        "median_ms": round(percentiles[49] * 1000, 1),
        "p99_ms": round(percentiles[98] * 1000, 1),
    }
