"""The exceptions that users see, and the formatting of their messages."""

from collections.abc import Collection, Iterable
from typing import NamedTuple
lazy from difflib import get_close_matches

type PlanPath = tuple[str | int, ...]


class Position(NamedTuple):
    """A position in `file`. `line` and `column` are 1-based, and 0 means unknown."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part)


class RealizerError(Exception):
    """The base class of every error that invalid input can cause.

    Attributes:
        cause: The message, without a location.
        path: The keys and indexes of the invalid value in the plan.
        position: The position of the invalid value in its file, or None.
    """

    def __init__(self, cause: str, path: PlanPath = (), position: Position | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.path = path
        self.position = position

    def __str__(self) -> str:
        parts = (str(self.position or ""), format_path(self.path), self.cause)
        return ": ".join(part for part in parts if part)


class FormatError(RealizerError):
    """A file cannot be read in its format."""


class PlanError(RealizerError):
    """A plan is not valid for the grammar."""


class Ungrammatical(PlanError):
    """A plan is well formed, but the grammar's rules have no solution for it."""


class WordError(PlanError):
    """`text` cannot be used as a word. The caller uses it to find the plan path."""

    text = ""

    @classmethod
    def from_text(cls, text: str, cause: str) -> WordError:
        error = cls(cause)
        error.text = text
        return error


class LimitError(RealizerError):
    """The input or the search exceeds a documented limit."""


class GrammarError(RealizerError):
    """A grammar cannot be loaded. `problems` lists all of its errors.

    `cause`, `path` and `position` are as for `RealizerError`.
    """

    def __init__(self, cause: str, path: PlanPath = (), position: Position | None = None) -> None:
        super().__init__(cause, path, position)
        self.problems: list[RealizerError] = [self]

    @classmethod
    def from_errors(cls, problems: list[RealizerError]) -> GrammarError:
        """Return one error whose message lists all of `problems`."""
        error = cls("\n".join(map(str, problems)))
        error.problems = problems
        return error

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.cause, self.path, self.position), self.__dict__


def format_path(path: PlanPath) -> str:
    """Return `path` as `agent.and[1].noun`. The middle of a path of over 24 steps is elided."""
    steps = [f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in path]
    if len(steps) > 24:
        steps[12:-12] = [".."]
    return "".join(steps).removeprefix(".")


def format_truncated_repr(value: object) -> str:
    """Return `repr(value)`, truncated to 60 characters."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def format_separator_hint(key: str, known: Collection[str]) -> str:
    """Return a message suffix if `key` is a name in `known` and its value, or else "".

    YAML reads `{count 2}` and `{count:2}` as a key without a value.
    """
    if (name := key.partition(":")[0]) != key and name in known:
        return f" A space is missing after '{name}:'."
    if (name := key.partition(" ")[0]) != key and name in known:
        return "" if key.replace(" ", "_") in known else f" A colon is missing after '{name}'."
    return ""


def format_suggestion(name: str, known: Iterable[str]) -> str:
    """Return a message suffix with the closest match for `name` in `known`, or else a list."""
    names = sorted(set(known))
    if ":" in name and (hint := format_separator_hint(name, names)):
        return hint
    if matches := get_close_matches(name[:100].lower(), names, n=1):
        return f" Did you mean '{matches[0]}'?"
    if not names:
        return ""
    return f" Choose from: {', '.join(names[:40])}{', ...' if len(names) > 40 else '.'}"
