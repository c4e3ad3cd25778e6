"""Streams of records, through the library and the command, on threads and processes."""

import itertools
import json
import os
import pickle
import signal
import subprocess
import sys
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from realizer import Realizer, RealizerError, formats, realize, stream
from realizer.cli import main
from realizer.testing import random_plans

SAY_COMMAND = [sys.executable, "-m", "realizer", "say"]
FORECAST = {"header": ["", "2024-03-14T05:00"], "names-en": ["Ayr"], "sky-cover": [[0, 48, 9, 9]]}
requires_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")
parametrize_processes = pytest.mark.parametrize("processes", [1, 2])


def build_plan(number):
    return {"verb": "see", "agent": "we", "patient": {"noun": "owl", "count": number + 10}}


def format_expected_text(number):
    return f"We see {number + 10:,} owls."


def build_json_lines(count):
    return "".join(json.dumps(build_plan(number)) + "\n" for number in range(count))


@parametrize_processes
def test_order_and_errors(processes):
    plans = [build_plan(number) for number in range(600)]
    plans[300] = {"verb": "see", "agnt": "we"}
    plans[301] = {"verb": "see", "agent": (word for word in "ab")}  # cannot be pickled
    results = list(stream(realize, plans, processes))
    assert [str(error)[:12] for _, error in results if error] == ["[300].agnt: ", "[301].agent:"]
    assert [r.text for r in results] == [
        None if n in (300, 301) else format_expected_text(n) for n in range(600)
    ]


@parametrize_processes
@pytest.mark.parametrize("format", ["jsonl", "yaml"])
def test_file_errors_have_line_numbers(tmp_path, format, processes):
    content = (
        build_json_lines(2500) + '{"verb": "see", "agnt": "we"}\n' + build_json_lines(2)
    ).splitlines(keepends=True)
    path = tmp_path / f"plans.{format}"
    path.write_text("".join(("- " if format == "yaml" else "") + line for line in content))
    results = list(stream(realize, formats.read(path), processes))
    assert results.pop(2500).error.position.line == 2501
    assert [result.text for result in results] == [
        *map(format_expected_text, range(2500)),
        format_expected_text(0),
        format_expected_text(1),
    ]


def test_partly_read_file_resumes(tmp_path):
    (tmp_path / "plans.jsonl").write_text(build_json_lines(3))
    records = formats.read(tmp_path / "plans.jsonl")
    next(records)
    assert [result.text for result in stream(realize, records)] == [
        format_expected_text(1),
        format_expected_text(2),
    ]


@parametrize_processes
def test_infinite_source_that_reuses_its_mapping(processes):
    def generate_plans():
        shared_plan = {}
        for number in itertools.count():
            shared_plan.update(build_plan(number))
            yield shared_plan

    results = itertools.islice(stream(lambda p: realize(p), generate_plans(), processes), 200)
    assert [result.text for result in results] == [
        format_expected_text(number) for number in range(200)
    ]


@parametrize_processes
def test_records_before_a_source_exception_are_yielded(processes):
    def generate_plans():
        yield from map(build_plan, range(50))
        raise ConnectionError

    results = stream(realize, generate_plans(), processes)
    assert [next(results).text for _ in range(50)] == [
        format_expected_text(number) for number in range(50)
    ]
    with pytest.raises(ConnectionError):
        next(results)


@pytest.mark.parametrize(
    ("function", "records", "processes", "cause"),
    [
        (realize, build_plan(0), 1, "not a dict"),
        (realize, "plans.yaml", 1, "not a str"),
        (realize, [], 0, "from 1 to"),
        (lambda _: os._exit(1), [1], 2, "worker process"),
        ((n for n in ()).send, [1], 2, "cannot be pickled"),
    ],
)
def test_invalid_arguments(function, records, processes, cause):
    with pytest.raises(RealizerError, match=cause):
        list(stream(function, records, processes))


@pytest.mark.parametrize("format", ["jsonl", "json", "yaml"])
def test_memory_is_constant(tmp_path, format):
    def measure_peak_memory(count):
        record = json.dumps({"text": "word " * 200})
        layout = {"jsonl": "{}\n", "json": "{},\n", "yaml": "- {}\n"}[format]
        content = layout.format(record) * count
        path = tmp_path / f"plans.{format}"
        path.write_text(f"[{content}{record}]" if format == "json" else content)
        tracemalloc.start()
        try:
            assert sum(not error for _, error in stream(len, formats.read(path))) >= count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert measure_peak_memory(3000) < 1.5 * measure_peak_memory(300)


def test_concurrent_results_equal_sequential_results():
    """The caches are so small that they are cleared repeatedly while other threads read them."""
    plans = list(itertools.islice(random_plans("en", seed=3), 40))
    plans += [{**build_plan(n), "verb": f"glorp{n % 7}", "location": f"zib{n}"} for n in range(200)]

    def realize_rotated_plans(realizer, start=0):
        order = plans[start:] + plans[:start]
        results = [text or error.cause for text, error in stream(realizer.realize, order * 3)]
        return results[len(plans) - start :][: len(plans)], sorted(results)

    expected, shared = realize_rotated_plans(Realizer(fast_path=False)), Realizer()
    for cache in (shared._runtime.engine.lexicon.query_cache, shared._runtime.shape_cache):
        cache.capacity = cache.remaining_capacity = 900
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert (
                list(pool.map(realize_rotated_plans, [shared] * 8, range(0, 40, 5)))
                == [expected] * 8
            )
    finally:
        sys.setswitchinterval(interval)


def test_pickled_realizer_loads_once_and_keeps_its_lexicon(en):
    custom_pickle = pickle.dumps(Realizer(lexicon={"noun": {"owl": {"plural": "owlen"}}}))
    first, second, plain = (
        pickle.loads(custom_pickle),
        pickle.loads(custom_pickle),
        pickle.loads(pickle.dumps(en)),
    )
    assert first._runtime is second._runtime
    assert [realizer.realize(build_plan(0)) for realizer in (first, plain)] == [
        "We see 10 owlen.",
        format_expected_text(0),
    ]


@contextmanager
def start_say_command(processes, **streams):
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    command = [*SAY_COMMAND, "--from", "jsonl", "-p", str(processes)]
    with subprocess.Popen(command, start_new_session=True, text=True, **streams) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.fixture
def long_file(tmp_path):
    (tmp_path / "long").write_text(build_json_lines(100) * 600)
    with (tmp_path / "long").open() as file:
        yield file


@requires_posix
@parametrize_processes
def test_say_command(processes):
    with start_say_command(processes) as process:
        output, errors = process.communicate(build_json_lines(2) + "{\n" + build_json_lines(1))
    assert (process.returncode, output.splitlines()) == (
        1,
        [format_expected_text(0), format_expected_text(1), format_expected_text(0)],
    )
    assert errors.startswith("<stdin>:3:2: this is not valid JSON")


@pytest.mark.parametrize(
    ("command", "record"),
    [
        ("render outlook", {"condition": "FOG", "high": 2, "low": 0, "wind": 9, "place": "Ayr"}),
        ("weather", FORECAST),
        ("run examples/restaurants/pipeline.yaml", {"name": "Beans", "eatType": "pub"}),
    ],
    ids=lambda value: value.split()[0] if isinstance(value, str) else "",
)
def test_other_commands_accept_processes(tmp_path, monkeypatch, capsys, command, record):
    monkeypatch.chdir(Path(__file__).parents[2])
    path = tmp_path / "records.jsonl"
    path.write_text(f"{json.dumps(record)}\n{{\n{json.dumps(record)}\n")
    outputs = []
    for processes in "12":
        assert main([*command.split(), str(path), "--json", "-p", processes]) == 1
        outputs.append([json.loads(line) for line in capsys.readouterr().out.splitlines()])
    assert outputs[0] == outputs[1]
    assert [list(line) for line in outputs[0]] == [["text"], ["error"], ["text"]]


@requires_posix
def test_output_is_flushed_after_each_piped_line():
    with start_say_command(1) as process:
        for number in range(2):
            print(json.dumps(build_plan(number)), file=process.stdin, flush=True)
            assert process.stdout.readline() == format_expected_text(number) + "\n"


@requires_posix
@parametrize_processes
def test_broken_pipe(long_file, processes):
    with start_say_command(processes, stdin=long_file) as process:
        assert process.stdout.readline() == format_expected_text(0) + "\n"
        process.stdout.close()
        # Standard error reaches EOF only after the workers have exited too.
        assert (process.stderr.read(), process.wait()) == ("", 141)


@requires_posix
@parametrize_processes
def test_keyboard_interrupt(long_file, processes):
    with start_say_command(processes, stdin=long_file) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        process.stdout.read()
        assert (process.stderr.read(), process.wait()) == ("", 130)


@requires_posix
def test_workers_exit_when_the_command_is_killed(long_file):
    with start_say_command(2, stdin=long_file) as process:
        process.stdout.readline()
        process.kill()
        assert process.stderr.read() == ""


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_full_disk(long_file):
    with (
        open("/dev/full", "w") as full_device,
        start_say_command(1, stdin=long_file, stdout=full_device) as process,
    ):
        assert (process.stderr.read(), process.wait()) == ("No space left on device.\n", 2)


@requires_posix
def test_progress_bar_on_a_terminal(long_file):
    import pty
    import termios

    master_fd, terminal_fd = pty.openpty()
    termios.tcsetwinsize(terminal_fd, (24, 80))
    with start_say_command(1, stdin=long_file, stderr=terminal_fd) as process:
        process.stdout.readline()
        time.sleep(0.6)  # The full pipe blocks the command until the bar is due.
        assert len(process.stdout.readlines()) == 60_000 - 1
    terminal_output = os.read(master_fd, 2**16).decode()
    os.close(master_fd), os.close(terminal_fd)
    assert "%|" in terminal_output and " records, " in terminal_output
