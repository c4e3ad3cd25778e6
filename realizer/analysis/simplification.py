"""Shortens a plan without changing its text."""

from collections.abc import Collection, Iterator
from copy import deepcopy

from realizer.analysis.builder import Features
from realizer.api import Realizer
from realizer.common.documents import Data
from realizer.errors import RealizerError

type Location = tuple[Data, str | int]  # a mapping or a list, and a key of it

_SHORTHAND_HEADS = ("noun", "name", "pronoun", "adjective", "adverb", "value")


def iterate_locations(value: Data) -> Iterator[Location]:
    """Yield the container and the key of each value inside `value`, innermost first."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield from iterate_locations(value[key])
            yield value, key


def remove_defaults(
    plan: Features, text: str, optional_features: Collection[str], realizer: Realizer
) -> None:
    """Remove from `plan` the `optional_features` and empty phrases that `text` does not need."""
    for phrase, name in list(iterate_locations(plan)):
        if name in optional_features or (isinstance(phrase, dict) and phrase[name] == {}):
            features = dict(phrase)
            del phrase[name]
            if not has_text(plan, text, realizer):
                phrase.clear()
                phrase.update(features)


def abbreviate_phrases(plan: Features, text: str, realizer: Realizer) -> Features:
    """Return a copy of `plan` with bare values for one-word phrases, where `text` is unchanged."""
    plan = deepcopy(plan)

    def abbreviate_group(locations: list[Location]) -> None:
        phrases = [container[key] for container, key in locations]
        for container, key in locations:
            (container[key],) = container[key].values()
        if not has_text(plan, text, realizer):
            for (container, key), phrase in zip(locations, phrases, strict=True):
                container[key] = phrase
            if middle := len(locations) // 2:
                abbreviate_group(locations[:middle])
                abbreviate_group(locations[middle:])

    abbreviate_group([(c, key) for c, key in iterate_locations(plan) if _is_one_word(c[key])])
    return plan


def _is_one_word(value: Data) -> bool:
    return isinstance(value, dict) and len(value) == 1 and next(iter(value)) in _SHORTHAND_HEADS


def has_text(plan: Features, text: str, realizer: Realizer) -> bool:
    """Return whether `realizer` accepts `plan` and gives `text` for it."""
    try:
        return realizer.realize(plan) == text
    except RealizerError:
        return False
