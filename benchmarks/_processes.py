"""Measures the time and memory of a command."""

import os
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil


class ResourceUsage(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of the largest process


def measure_command(command: list[str], output_path: Path) -> ResourceUsage:
    """Run `command` with its standard output in `output_path`, and return its resource usage.

    Memory is sampled, because the kernel initializes the peak of a child to that of its parent.
    """
    start_times, start_time, peak_bytes = os.times(), time.perf_counter(), 0
    with output_path.open("wb") as file, psutil.Popen(command, stdout=file) as process:
        while True:
            with suppress(psutil.Error):
                processes = [process, *process.children(recursive=True)]
                peak_bytes = max(peak_bytes, *(member.memory_info().rss for member in processes))
            with suppress(psutil.TimeoutExpired):
                if status := process.wait(0.1):
                    raise subprocess.CalledProcessError(status, command)
                break
    seconds, end_times = time.perf_counter() - start_time, os.times()
    return ResourceUsage(seconds, sum(end_times[2:4]) - sum(start_times[2:4]), peak_bytes / 2**20)
