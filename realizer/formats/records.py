"""The unit of input: a plan or a data row, with a mapping from its paths to source positions."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import starmap
from typing import NamedTuple

from realizer.common.plans import Plan
from realizer.errors import PlanPath, Position, RealizerError

type SourceLine = tuple[int, str]  # A line's number and text. Named tuples slow down JSON Lines.


class LocatedNote(str):
    """A note that starts with its own position, such as that of a skipped row."""


class Record(NamedTuple):
    """One `plan` of a file. `locate` returns the source position of a path in it.

    `error` is set if the record could not be read. `notes` lists what the reader omitted.
    """

    plan: Plan
    locate: Callable[[PlanPath], Position]
    error: RealizerError | None = None
    notes: tuple[str, ...] = ()

    @classmethod
    def failed(cls, error: RealizerError, position: Position) -> Record:
        """Return a record for input at `position` that could not be read because of `error`."""
        return cls(None, lambda _: position, error)

    def apply[Result](self, function: Callable[[Plan], Result]) -> Result:
        """Return `function(plan)`.

        Raises:
            RealizerError: The record's `error`, or that of `function`, with its source position.
        """
        try:
            if self.error:
                raise self.error
            return function(self.plan)
        except RealizerError as error:
            self.set_error_position(error)
            raise

    def set_error_position(self, error: RealizerError) -> None:
        """Set the position of `error` from its path, unless it has one."""
        error.position = error.position or self.locate(error.path)


class Block(NamedTuple):
    """Unparsed lines of a file. It can be pickled, so a worker process can parse it.

    `parse_entries` yields each plan, or its error, with the source line that `locate` takes.
    """

    parse_entries: Callable[[], Iterator[tuple[Plan | RealizerError, SourceLine]]]
    locate: Callable[[SourceLine, PlanPath], Position]

    def build_record(self, entry: Plan | RealizerError, line: SourceLine) -> Record:
        """Return the record for an `entry` and `line` that `parse_entries` yielded."""
        error = entry if isinstance(entry, RealizerError) else None
        return Record(None if error else entry, partial(self.locate, line), error)


class BlockStream(Iterator[Record]):
    """The records of `blocks`, from a reader that can split a file without parsing it."""

    def __init__(self, blocks: Iterable[Block]) -> None:
        self.blocks = blocks
        self._records = flatten_blocks(blocks)

    def __next__(self) -> Record:
        return next(self._records)


def report_notes[Part](parts: Iterable[Part], report: Callable[[str], object]) -> Iterator[Part]:
    """Yield `parts`, and call `report` with each note of a `Record`, after the note's position."""
    for part in parts:
        if isinstance(part, Record):
            for note in part.notes:
                report(note if isinstance(note, LocatedNote) else f"{part.locate(())}: {note}")
        yield part


def flatten_blocks(parts: Iterable[Record | Block]) -> Iterator[Record]:
    """Yield each record of `parts`, and the parsed records of each block."""
    for part in parts:
        yield from (
            starmap(part.build_record, part.parse_entries()) if isinstance(part, Block) else (part,)
        )
