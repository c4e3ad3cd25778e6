"""Seeded choices that avoid repeats, for templates and pipelines."""

from collections.abc import Hashable
from datetime import date, time
from numbers import Number
from random import Random

from realizer.common.documents import Data

SEED_FIELD = "realizer_seed"  # the field of a record that replaces its fingerprint


class OptionChooser:
    """Chooses all the options of a choice, in random order, before it repeats one."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._remaining_indexes: dict[Hashable, list[int]] = {}
        self._previous_index: dict[Hashable, int] = {}

    def choose_option_index(self, choice: Hashable, option_count: int) -> int:
        """Return the next index below `option_count` for `choice`, never the previous one."""
        if not (indexes := self._remaining_indexes.get(choice)):
            indexes = self._random.sample(range(option_count), option_count)
            if indexes[-1] == self._previous_index.get(choice):
                indexes.reverse()
        self._remaining_indexes[choice], self._previous_index[choice] = indexes, indexes.pop()
        return self._previous_index[choice]


def build_fingerprint(value: Data, depth: int) -> str:
    """Return the plain data in `value`, to `depth`, as text. Other objects print an address."""
    kind = type(value)
    if issubclass(kind, str | Number | date | time):
        return str(value)
    if depth and issubclass(kind, dict):
        return " ".join(sorted(build_fingerprint(member, depth - 1) for member in value.values()))
    if depth and issubclass(kind, list | tuple):
        return " ".join(build_fingerprint(member, depth - 1) for member in value)
    return ""
