"""Applies a function to any number of records: in order, in constant memory, and in parallel."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from typing import NamedTuple
lazy import logging

from realizer.batches.outcomes import Outcome, RecordFunction, compute_outcomes, locate_error
from realizer.common.documents import Data
from realizer.errors import RealizerError
from realizer.formats import Reading
from realizer.formats.records import report_notes
lazy from realizer.batches.chunks import process_in_parallel

MAX_PROCESS_COUNT = 512


class Result(NamedTuple):
    """The `text` that the function returned for a record, or else the `error` that it raised."""

    text: Data
    error: RealizerError | None


def stream(
    function: RecordFunction, records: Iterable[Data], processes: int = 1
) -> Generator[Result]:
    """Yield a `Result` for each record, lazily and in order.

    What a reader skipped, such as a totals row, is logged as a warning of the logger `realizer`.

    Args:
        function: Called with each record, such as `Realizer().realize`. A `RealizerError` that it
            raises is yielded, with the record's line in its file or its index in `records`.
        records: Plain data, or the result of `formats.read`.
        processes: The number of processes that call `function`.

    Raises:
        RealizerError: An argument is invalid, or a worker process exited.
    """
    parts = report_notes(iterate_parts(records), _log_note)
    with closing(process_parts(function, parts, processes)) as groups:
        for group in groups:
            for outcome in group:
                yield (
                    Result(None, outcome)
                    if isinstance(outcome, RealizerError)
                    else Result(outcome, None)
                )


def _log_note(note: str) -> None:
    logging.getLogger("realizer").warning(note)


def iterate_parts(records: Iterable[Data]) -> Iterator[Data]:
    """Iterate over `records`. Those of a file come in unparsed blocks, if its format allows.

    Raises `RealizerError` for a string, a mapping or a data frame.
    """
    if isinstance(records, str | bytes | dict):
        type_name = type(records).__name__
        raise RealizerError(f"the records must be a list or another iterable, not a {type_name}.")
    if hasattr(records, "columns") and hasattr(records, "to_dict"):
        raise RealizerError('a data frame yields its column names. Pass its to_dict("records").')
    return records.iterate_parts() if isinstance(records, Reading) else iter(records)


def process_parts(
    function: RecordFunction, parts: Iterator[Data], process_count: int
) -> Generator[list[Outcome]]:
    """Yield the outcomes of `function` for `parts` in order, in groups as they are completed.

    Raises `RealizerError` if `process_count` is out of range, or a worker process exited.
    """
    if not 1 <= process_count <= MAX_PROCESS_COUNT:
        raise RealizerError(f"the number of processes must be from 1 to {MAX_PROCESS_COUNT}.")
    if process_count > 1:
        yield from process_in_parallel(function, parts, process_count)
    else:
        for index, part in enumerate(parts):
            yield locate_error(compute_outcomes(function, part), part, index)
