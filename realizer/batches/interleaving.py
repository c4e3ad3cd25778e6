"""Runs a function of several stages on groups of records, one stage at a time.

A stage's code then stays in the processor's caches for the whole group, which saves about a fifth
of a pipeline's time. The results, and their order, are those of one call for each record.
"""

from collections.abc import Callable, Generator, Iterator
from itertools import islice
from time import monotonic

from realizer.common.documents import Data
from realizer.formats import Reading, Record

MAX_GROUP_LENGTH = 64
MAX_GROUP_SECONDS = 0.2  # so that slow or large records do not delay output or fill memory

# A generator that yields after each stage, and returns the text.
type StagedCall = Generator[None, None, str]


def precompute_results(start_call: Callable[[Data], StagedCall], file: Reading) -> Iterator[Record]:
    """Yield each record of `file`, with the result of `start_call` as its `plan`.

    A result is a text or an exception, and `unwrap_result` returns or raises it.
    """
    group_length = 1
    while group := list(islice(file, group_length)):
        start_time = monotonic()
        calls = {i: start_call(record.plan) for i, record in enumerate(group) if not record.error}
        results = _run_interleaved(calls)
        is_fast = monotonic() - start_time < MAX_GROUP_SECONDS
        # A pipe has no size, and its writer can be waiting for this output.
        group_length = min(group_length * 2, MAX_GROUP_LENGTH) if file.size and is_fast else 1
        for index, record in enumerate(group):
            yield Record(results.get(index), record.locate, record.error, record.notes)


def unwrap_result(result: str | Exception) -> str:
    """Return `result` if it is a text, and otherwise raise it."""
    if isinstance(result, Exception):
        raise result
    return result


def _run_interleaved(calls: dict[int, StagedCall]) -> dict[int, str | Exception]:
    results: dict[int, str | Exception] = {}
    pending = list(calls.items())
    while pending:
        for index, call in pending:
            try:
                next(call)
            except StopIteration as stop:
                results[index] = stop.value
            except Exception as error:
                results[index] = error
        pending = [item for item in pending if item[0] not in results] if results else pending
    return results
