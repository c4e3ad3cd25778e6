"""Processes one part of a batch, which is a `Block` of a file, a `Record` or plain data."""

from collections.abc import Callable

from realizer.common.documents import Data
from realizer.errors import RealizerError
from realizer.formats.records import Block, Record

type RecordFunction = Callable[[Data], object]
type Outcome = object  # The function's return value, or the `RealizerError` that it raised.


def compute_outcomes(function: RecordFunction, part: Data) -> list[Outcome]:
    """Return the outcome of `function` for each record in `part`."""
    if isinstance(part, Block):
        outcomes = []
        # Only an error needs a `Record`, which costs a tenth of the time of a short plan.
        for entry, key in part.parse_entries():
            try:
                if isinstance(entry, RealizerError):
                    raise entry
                outcomes.append(function(entry))
            except RealizerError as error:
                part.build_record(entry, key).set_error_position(error)
                outcomes.append(_clear_traceback(error))
        return outcomes
    try:
        return [(part.error or function(part.plan)) if isinstance(part, Record) else function(part)]
    except RealizerError as error:
        return [_clear_traceback(error)]


def _clear_traceback(error: RealizerError) -> RealizerError:
    """A caller can keep many errors, and their frames would retain the state of each search."""
    error.__context__ = None
    return error.with_traceback(None)


def locate_error(outcomes: list[Outcome], part: Data, index: int) -> list[Outcome]:
    """Add the position of `part`, or else its `index`, to an error in `outcomes`, and return them.

    The errors of a `Block` already have positions.
    """
    if not isinstance(part, Block) and isinstance(error := outcomes[0], RealizerError):
        if isinstance(part, Record):
            part.set_error_position(error)
        else:
            error.path = (index, *error.path)
    return outcomes
