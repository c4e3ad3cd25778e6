"""Splits a batch into chunks for worker processes, and restores the order of the outcomes."""

import pickle
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from realizer.batches.outcomes import Outcome, RecordFunction, compute_outcomes, locate_error
from realizer.batches.pool import Task, WorkerPool
from realizer.common.documents import Data
from realizer.formats.records import Block, Record

MAX_CHUNK_BYTES = 2**16
MAX_CHUNK_LENGTH = 256
PENDING_CHUNKS_PER_PROCESS = 3

# The index of each part, the part, and its pickle or, if it cannot be pickled, its outcomes.
type _Chunk = list[tuple[int, Data, bytes | list[Outcome]]]


class _PendingChunk(NamedTuple):
    chunk: _Chunk
    task: Task


def process_in_parallel(
    function: RecordFunction, parts: Iterator[Data], process_count: int
) -> Iterator[list[Outcome]]:
    """Yield the outcomes of `function` for each chunk of `parts`, on `process_count` workers."""
    pending: deque[_PendingChunk] = deque()
    max_pending_count = PENDING_CHUNKS_PER_PROCESS * process_count
    with closing(WorkerPool(function, process_count)) as pool:
        for chunk in _split_chunks(function, parts):
            if isinstance(chunk, Exception):
                yield from (_collect_outcomes(pool, *item) for item in pending)
                raise chunk
            pickles = [payload for _, _, payload in chunk if isinstance(payload, bytes)]
            pending.append(_PendingChunk(chunk, pool.submit_task(pickles)))
            while pending and (len(pending) > max_pending_count or pending[0].task.response):
                yield _collect_outcomes(pool, *pending.popleft())
        yield from (_collect_outcomes(pool, *item) for item in pending)


def _split_chunks(function: RecordFunction, parts: Iterator[Data]) -> Iterator[_Chunk | Exception]:
    """The first chunks are short, so that even a few slow records are distributed.

    An exception from `parts` is yielded last, so that the preceding records are not lost.
    """
    chunk: _Chunk = []
    byte_count = 0
    try:
        for index, part in enumerate(parts):
            payload = _pickle_part(part) or compute_outcomes(function, part)
            chunk.append((index, part, payload))
            byte_count += len(payload)
            max_length = min(index // 16, MAX_CHUNK_LENGTH)
            if byte_count > MAX_CHUNK_BYTES or len(chunk) > max_length or isinstance(part, Block):
                yield chunk
                chunk, byte_count = [], 0
    except Exception as error:
        yield from (chunk, error)
    else:
        yield chunk


def _pickle_part(part: Data) -> bytes | None:
    """Each part is pickled immediately, because a source can mutate and yield one mapping again."""
    if isinstance(part, Record) and part.error:
        return None
    try:
        return pickle.dumps(part.plan if isinstance(part, Record) else part)
    except pickle.PicklingError, TypeError, AttributeError, RecursionError:
        return None


def _collect_outcomes(pool: WorkerPool, chunk: _Chunk, task: Task) -> list[Outcome]:
    results = iter(pool.wait_for_result(task))
    return [
        outcome
        for index, part, payload in chunk
        for outcome in locate_error(
            next(results) if isinstance(payload, bytes) else payload, part, index
        )
    ]
