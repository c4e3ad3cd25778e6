"""Validation of the options that summarization, compression and fusion share."""

from collections.abc import Mapping
from decimal import Decimal
from os import PathLike
from typing import Protocol, Self

from realizer.errors import RealizerError, format_suggestion, format_truncated_repr


class _StoredModel(Protocol):
    @classmethod
    def read(cls, path: str | PathLike[str]) -> Self: ...


def validate_limits(timeout: object, **counts: object) -> None:
    """Raise `RealizerError` unless `timeout` and each of `counts` (or None) is positive."""
    if not isinstance(timeout, int | float | Decimal) or not timeout > 0:
        raise RealizerError(
            f"expected a positive number of seconds, got {format_truncated_repr(timeout)}.",
            ("timeout",),
        )
    for name, count in counts.items():
        if count is not None and (type(count) is not int or not 0 < count < 10**9):
            raise RealizerError(
                f"expected a positive integer, got {format_truncated_repr(count)}.", (name,)
            )


def validate_boolean(name: str, value: object) -> bool:
    """Return `value` of the option `name`. Raises `RealizerError` unless it is a bool."""
    if not isinstance(value, bool):
        raise RealizerError(f"expected true or false, got {format_truncated_repr(value)}.", (name,))
    return value


def get_choice[Value](option: str, name: object, choices: Mapping[str, Value]) -> Value:
    """Return `choices[name]`. Raises `RealizerError`, which names `option`, if there is none."""
    if not isinstance(name, str) or name not in choices:
        suggestion = format_suggestion(str(name), choices)
        raise RealizerError(f"there is no {option} {format_truncated_repr(name)}.{suggestion}")
    return choices[name]


def resolve_stored_model[Model: _StoredModel](
    option: str, value: object, model_type: type[Model]
) -> Model | None:
    """Return `value`: None, a `model_type`, or the path of one to read.

    Raises `RealizerError`, which names `option`, for any other value or an invalid file.
    """
    if isinstance(value, str | PathLike):
        return model_type.read(value)
    if value is None or isinstance(value, model_type):
        return value
    cause = f"expected a {model_type.__name__} or its path, got {format_truncated_repr(value)}."
    raise RealizerError(cause, (option,))
