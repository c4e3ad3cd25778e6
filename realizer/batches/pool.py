"""Worker processes that communicate through pipes alone.

`ProcessPoolExecutor` and `multiprocessing.Pool` use named semaphores, which leak when the parent
is killed, and they report no exit code for a worker that fails to start.
"""

import atexit
import multiprocessing
import os
import pickle
import signal
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, partial
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from threading import Thread

import cloudpickle

from realizer.batches.outcomes import Outcome, RecordFunction, compute_outcomes
from realizer.errors import RealizerError

_WORKER_NAME = "realizer-worker"
_MISSING_GUARD_EXIT_CODE = 78
_STOP_MESSAGE = b""


@dataclass
class Task:
    """One chunk. `response` is its pickled outcomes or exception, or None while it is pending."""

    response: bytes | None = None


@dataclass
class _Worker:
    process: BaseProcess
    connection: Connection
    pending_tasks: deque[Task] = field(default_factory=deque)

    @contextmanager
    def report_exit(self) -> Iterator[None]:
        """Convert a failure of the pipe to a `RealizerError` that says why the process exited."""
        try:
            yield
        except EOFError, ConnectionError:
            self.process.join()
            if (exit_code := self.process.exitcode) == _MISSING_GUARD_EXIT_CODE:
                raise RealizerError(
                    "each worker process imports the main module, which calls stream() again. "
                    'Put the call under `if __name__ == "__main__":`, or pass processes=1.'
                ) from None
            cause = f"a worker process was killed, or could not start (exit code {exit_code})."
            raise RealizerError(cause) from None


class WorkerPool:
    """Calls `function` on up to `max_processes` processes, which start on demand.

    Raises a `RealizerError` if `function` cannot be pickled or a worker exits.
    """

    def __init__(self, function: RecordFunction, max_processes: int) -> None:
        # A worker has its name but no parent while it imports the main module.
        is_worker = multiprocessing.current_process().name == _WORKER_NAME
        if is_worker and multiprocessing.parent_process() is None:
            os._exit(_MISSING_GUARD_EXIT_CODE)
        try:
            self._pickled_function = cloudpickle.dumps(function)
        except (pickle.PicklingError, TypeError) as error:
            raise RealizerError(
                f"the function cannot be pickled for a worker process: {error}."
            ) from None
        self._max_processes = max_processes
        self._workers: list[_Worker] = []
        # At exit, multiprocessing would otherwise wait for the workers of an unfinished stream.
        atexit.register(self.close)

    def submit_task(self, pickled_parts: list[bytes]) -> Task:
        """Send `pickled_parts` to the worker with the fewest pending tasks."""
        self._receive_responses(timeout=0)
        all_busy = all(worker.pending_tasks for worker in self._workers)
        if is_new := all_busy and len(self._workers) < self._max_processes:
            self._start_worker()
        worker = min(self._workers, key=lambda worker: len(worker.pending_tasks))
        worker.pending_tasks.append(task := Task())
        with worker.report_exit():
            if is_new:
                worker.connection.send_bytes(self._pickled_function)
            worker.connection.send_bytes(pickle.dumps(pickled_parts))
        return task

    def wait_for_result(self, task: Task) -> list[list[Outcome]]:
        """Return the outcomes of each part of `task`, or raise the function's exception."""
        while task.response is None:
            self._receive_responses(timeout=None)
        result: list[list[Outcome]] | BaseException = pickle.loads(task.response)
        if isinstance(result, BaseException):
            raise result
        return result

    def close(self) -> None:
        """Stop the idle workers and kill the busy ones, whose results are no longer needed."""
        atexit.unregister(self.close)
        workers, self._workers = self._workers, []
        for worker in workers:
            if worker.pending_tasks:
                worker.process.kill()
            else:
                with suppress(ConnectionError):
                    worker.connection.send_bytes(_STOP_MESSAGE)
        for worker in workers:
            worker.process.join()
            worker.connection.close()

    def _receive_responses(self, timeout: float | None) -> None:
        busy_workers = [worker for worker in self._workers if worker.pending_tasks]
        readable = wait([worker.connection for worker in busy_workers], timeout)
        for worker in busy_workers:
            if worker.connection in readable:
                with worker.report_exit():
                    response = worker.connection.recv_bytes()
                worker.pending_tasks.popleft().response = response

    def _start_worker(self) -> None:
        # An explicit context leaves the host's start method unset. A fork server is avoided,
        # because it would pass the blocked SIGINT on to the host's own processes.
        context = (
            multiprocessing.get_context("fork")
            if multiprocessing.get_start_method(allow_none=True) == "fork"
            else multiprocessing.get_context("spawn")
        )
        parent_end, child_end = context.Pipe()
        process = context.Process(target=_run_worker, args=(child_end,), name=_WORKER_NAME)
        with child_end, _block_interrupts():
            process.start()
            self._workers.append(_Worker(process, parent_end))


@contextmanager
def _block_interrupts() -> Iterator[None]:
    """A child inherits the signal mask, so Ctrl-C cannot interrupt its imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous_mask)


def _run_worker(connection: Connection) -> None:
    # Ctrl-C reaches every process of the group, and the parent alone handles it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    messages: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_exit_with_parent, daemon=True).start()
    Thread(target=_receive_messages, args=(connection, messages), daemon=True).start()
    if (pickled_function := messages.get()) == _STOP_MESSAGE:
        return
    load_function = cache(partial(pickle.loads, pickled_function))
    for message in iter(messages.get, _STOP_MESSAGE):
        response = _run_task(load_function, message)
        with suppress(ConnectionError):
            connection.send_bytes(response)


def _run_task(load_function: Callable[[], RecordFunction], message: bytes) -> bytes:
    try:
        function, parts = load_function(), map(pickle.loads, pickle.loads(message))
        return pickle.dumps([compute_outcomes(function, part) for part in parts])
    except BaseException as error:
        error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return bytes(cloudpickle.dumps(error))


def _receive_messages(connection: Connection, messages: SimpleQueue[bytes]) -> None:
    """Read on a thread, or the parent and the worker could both block on a full pipe."""
    with suppress(EOFError, OSError):
        while message := connection.recv_bytes():
            messages.put(message)
    messages.put(_STOP_MESSAGE)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
