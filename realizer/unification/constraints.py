"""The abstract syntax of rules.

Each `location_id` is the index of a constraint's location in the grammar's source.
"""

from dataclasses import dataclass

from realizer.unification.patterns import Pattern
from realizer.unification.structures import NONE

SELF, ROOT = "self", "root"
LIST_ROOTS = ("member", "previous", "next")


@dataclass(frozen=True)
class Path:
    """From `root`, or from the constituent `ups` levels above, through `steps`.

    With a `query` (a word class and a feature), the path goes on into the entry of the word there.
    """

    steps: tuple[str, ...]
    root: str = SELF
    ups: int = 0
    query: tuple[str, str] | None = None


@dataclass(frozen=True)
class Structure:
    features: tuple[tuple[str, Value], ...]


type Value = str | NONE | Path | Structure | tuple[Value, ...]


@dataclass(frozen=True)
class Is:
    """The value is already one of these types, or below one."""

    path: Path
    atoms: tuple[str, ...]


@dataclass(frozen=True)
class Given:
    path: Path


@dataclass(frozen=True)
class Same:
    path: Path
    other: Path


@dataclass(frozen=True)
class Not:
    test: Test


@dataclass(frozen=True)
class AllOf:
    tests: tuple[Test, ...]


@dataclass(frozen=True)
class AnyOf:
    tests: tuple[Test, ...]


type Test = Is | Given | Same | Not | AllOf | AnyOf


@dataclass(frozen=True)
class Unify:
    path: Path
    value: Value
    location_id: int


@dataclass(frozen=True)
class Default:
    path: Path
    value: Value
    location_id: int


@dataclass(frozen=True)
class Append:
    """Append `value` to the list at `path`."""

    path: Path
    value: Value
    location_id: int


@dataclass(frozen=True)
class Require:
    test: Test
    location_id: int


@dataclass(frozen=True)
class Eventually:
    """The path must have a value by the end."""

    path: Path
    location_id: int


@dataclass(frozen=True)
class Branch:
    body: Body
    location_id: int
    test: Test | None = None


@dataclass(frozen=True)
class Cases:
    """The first branch whose test passes, without backtracking."""

    branches: tuple[Branch, ...]


@dataclass(frozen=True)
class Choice:
    """Each branch in turn, until the whole search succeeds."""

    branches: tuple[Branch, ...]
    location_id: int
    random: bool = False


@dataclass(frozen=True)
class Arrange:
    pattern: Pattern


@dataclass(frozen=True)
class Each:
    path: Path
    body: Body


@dataclass(frozen=True)
class Wait:
    """Run the body once the path has a value. With no path, once the constituents are done."""

    path: Path | None
    body: Body


@dataclass(frozen=True)
class Refuse:
    message: tuple[str | Path, ...]
    at: Path
    location_id: int


@dataclass(frozen=True)
class Omit:
    path: Path
    location_id: int


@dataclass(frozen=True)
class Constituents:
    added: tuple[str, ...]
    excluded: tuple[str, ...]


type Constraint = (
    Unify
    | Default
    | Append
    | Require
    | Eventually
    | Cases
    | Choice
    | Arrange
    | Each
    | Wait
    | Refuse
    | Omit
    | Constituents
)
type Body = tuple[Constraint, ...]
