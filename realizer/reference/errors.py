"""The exceptions of referring expression generation."""

from collections.abc import Iterable

from realizer.errors import RealizerError, format_truncated_repr

MAX_LISTED_ENTITIES = 10


class SceneError(RealizerError):
    """A scene is malformed, or lacks a requested entity or word."""


class AmbiguityError(RealizerError):
    """No description distinguishes a target from the distractors in `entities`."""

    entities: tuple[str, ...] = ()

    @classmethod
    def from_distractors(
        cls, target: str, distractors: Iterable[str], hint: str = ""
    ) -> AmbiguityError:
        """Return an error that names `target` and `distractors`, and ends with `hint`."""
        entities = tuple(sorted(distractors))
        names = ", ".join(map(format_truncated_repr, entities[:MAX_LISTED_ENTITIES]))
        if len(entities) > MAX_LISTED_ENTITIES:
            names += f" and {len(entities) - MAX_LISTED_ENTITIES:,} more"
        error = cls(f"{format_truncated_repr(target)} cannot be told apart from {names}.{hint}")
        error.entities = entities
        return error
