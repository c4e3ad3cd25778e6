"""The limits on a request, and an upper bound on a plan's size that is cheap to compute."""

from collections import defaultdict
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from realizer.api import Realizer
from realizer.common.plans import Plan, PlanMapping
from realizer.errors import PlanPath, RealizerError

MAX_KEY_LENGTH = 1_000  # Caches retain keys.
_DIGITS_PER_VALUE = 10  # A long number can become many words.
_MAX_SHORT_INTEGER = 10 ** (_DIGITS_PER_VALUE - 2)  # below it, a signed integer is one value


class Limits(NamedTuple):
    """The bounds on one request, and on what the server retains between requests.

    Attributes:
        body_bytes: The size of any body, and of its strings after expansion.
        explained_bytes: The same, for `/explain` and the playground.
        seconds: Processor time, so that a busy server refuses no more than an idle one.
        values: The JSON values of one plan or template record, after expansion.
        explained_values: The same, for `/explain` and the playground.
        weather_values: The JSON values or XML tags of a weather record.
        records: The plans or records of one request.
        cache_bytes: The estimated total of the caches of all grammars and markups.
    """

    body_bytes: int = 1_000_000
    explained_bytes: int = 10_000
    seconds: float = 10.0
    values: int = 10_000
    explained_values: int = 1_000
    weather_values: int = 100_000
    records: int = 10_000
    cache_bytes: int = 50_000_000


class SizeLimitError(RealizerError):
    """A request exceeds one of its `Limits`."""


class SizeChecker:
    """Checks the plans of one request, counting each part as often as `realizer` can repeat it.

    A feature beside a list counts once for each member, and an entity's features once for
    each mention. `max_values` applies to each plan, and `max_characters` to their sum.
    """

    def __init__(self, realizer: Realizer, max_values: int, max_characters: int) -> None:
        self._list_keys, self._identity_keys = _get_repeating_keys(realizer)
        self._max_values, self._max_characters = max_values, max_characters
        self._value_count = self._character_count = 0
        self._descriptions: dict[str, dict[tuple[str, int], Plan]] = defaultdict(dict)
        self._path: PlanPath = ()

    def check_plan(self, plan: Plan, path: PlanPath = ()) -> None:
        """Raise `SizeLimitError`, with `path`, as soon as a count for `plan` exceeds its limit."""
        self._path, self._value_count = path, 0
        self._descriptions.clear()
        character_count = self._character_count
        self._count_values(plan, 1, None)
        if self._descriptions:
            self._value_count, self._character_count = 0, character_count
            self._count_values(plan, 1, frozenset())

    def _count_values(self, value: Plan, copy_count: int, open_ids: frozenset[str] | None) -> int:
        """Count `value` `copy_count` times. Return its number of list members, at least 1.

        `open_ids` has the entities that are being expanded. If it is None, mentions are collected.
        """
        self._value_count += copy_count
        if isinstance(value, str):
            self._character_count += copy_count * len(value)
        elif isinstance(value, (int, Decimal)):
            self._value_count += copy_count * (len(str(value)) // _DIGITS_PER_VALUE)
        if self._value_count > self._max_values or self._character_count > self._max_characters:
            raise self._build_limit_error()
        if isinstance(value, list):
            return self._count_members(value, copy_count, open_ids)
        return self._count_mapping(value, copy_count, open_ids) if isinstance(value, dict) else 1

    def _count_members(
        self, members: list[Plan], copy_count: int, open_ids: frozenset[str] | None
    ) -> int:
        member_count = 0
        for member in members:
            # Most values of a weather record are short integers, which need no call.
            if (
                type(member) is int
                and abs(member) < _MAX_SHORT_INTEGER
                and self._value_count + copy_count <= self._max_values
            ):
                self._value_count += copy_count
                member_count += 1
            else:
                member_count += self._count_values(member, copy_count, open_ids)
        return member_count or 1

    def _count_mapping(
        self, mapping: PlanMapping, copy_count: int, open_ids: frozenset[str] | None
    ) -> int:
        list_keys = mapping.keys() & self._list_keys
        member_count = (
            sum(self._count_values(mapping[key], copy_count, open_ids) for key in list_keys) or 1
        )
        for key, value in mapping.items():
            if len(str(key)) > MAX_KEY_LENGTH:
                raise SizeLimitError(
                    f"a key can have {MAX_KEY_LENGTH:,} characters at most.", self._path
                )
            if key not in list_keys:
                self._count_values(value, copy_count * member_count, open_ids)
            if key in self._identity_keys and not isinstance(value, dict | list):
                self._count_mention(str(value), mapping, copy_count * member_count, open_ids)
        return member_count

    def _count_mention(
        self, entity_id: str, mention: PlanMapping, copy_count: int, open_ids: frozenset[str] | None
    ) -> None:
        if open_ids is None:
            # Equal features unify, so mentions that repeat one contribute it once.
            for key, value in mention.items():
                if key not in self._identity_keys:
                    self._descriptions[entity_id][key, hash(repr(value))] = value
        elif entity_id not in open_ids:
            for value in self._descriptions[entity_id].values():
                if not any(value is own_value for own_value in mention.values()):
                    self._count_values(value, copy_count, open_ids | {entity_id})

    def _build_limit_error(self) -> SizeLimitError:
        limit = (
            f"{self._max_values:,} values"
            if self._value_count > self._max_values
            else f"{self._max_characters:,} characters"
        )
        cause = f"this has more than {limit}, counting repeated parts each time. Send less at once."
        return SizeLimitError(cause, self._path)


@lru_cache(maxsize=16)
def _get_repeating_keys(realizer: Realizer) -> tuple[frozenset[str], frozenset[str]]:
    """Return the names of the features that hold list members, and of those that hold an id."""
    return realizer.view.get_feature_names("members"), realizer.view.get_feature_names("identity")
