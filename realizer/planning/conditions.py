"""The conditions under `if` and `unless`, in selection rules and in wordings."""

import operator
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from itertools import chain

from realizer.common.config_nodes import ConfigNode, NodeMapping
from realizer.common.documents import Data
from realizer.errors import RealizerError, format_truncated_repr
from realizer.planning import fields

type Conjunction = list[Predicate]
type Captures = dict[str, str | int | Decimal | None]  # the named groups of regular expressions

MAX_MATCH_LENGTH = 10_000
_COMPARISONS = frozendict(
    above=operator.gt, below=operator.lt, at_least=operator.ge, at_most=operator.le
)


@dataclass(slots=True)
class Predicate:
    """A test of the value at `path`, by the operator `operator_name` and its `operand`."""

    path: fields.FieldPath
    operator_name: str
    operand: Data = None

    def is_satisfied(self, scope: fields.Scope, captures: Captures) -> bool:
        """Return whether the predicate holds in `scope`. A match adds its groups to `captures`.

        Raises:
            RealizerError: The value has the wrong type, or exceeds `MAX_MATCH_LENGTH`.
        """
        value, name = fields.get_value(scope, self.path), self.operator_name
        if value is None or name in ("given", "none"):
            return (value is None) == (name == "none")
        if name in ("is", "not"):
            return (fields.build_comparison_key(value) in self.operand) == (name == "is")
        if name == "match":
            return self._match_value(value, captures)
        return bool(_COMPARISONS[name](self._convert_to_operand_type(value), self.operand))

    def _match_value(self, value: object, captures: Captures) -> bool:
        if type(value) is not str and isinstance(value, list | tuple | Mapping):
            raise self._build_type_error("one value", value)
        if len(text := str(value)) > MAX_MATCH_LENGTH:
            cause = f"the value is longer than {MAX_MATCH_LENGTH:,} characters."
            raise RealizerError(cause, self.path)
        if match := self.operand.fullmatch(" ".join(text.split())):
            for name, group in match.groupdict().items():
                captures[name] = group if (number := fields.parse_number(group)) is None else number
        return bool(match)

    def _convert_to_operand_type(self, value: Data) -> date | int | Decimal:
        if not isinstance(self.operand, date):
            if (number := fields.parse_number(value)) is None:
                raise self._build_type_error("a number", value)
            return number
        try:
            timestamp = value if isinstance(value, date) else datetime.fromisoformat(value)
        except TypeError, ValueError:
            raise self._build_type_error("a date such as 2030-01-31", value) from None
        return timestamp.date() if isinstance(timestamp, datetime) else timestamp

    def _build_type_error(self, expected: str, value: object) -> RealizerError:
        return RealizerError(f"expected {expected}, not {format_truncated_repr(value)}.", self.path)


@dataclass(slots=True)
class Condition:
    """It holds if one of the `required` conjunctions holds, and none of the `excluded` ones."""

    required: list[Conjunction]
    excluded: list[Conjunction]

    @classmethod
    def from_entries(cls, entries: NodeMapping) -> Condition:
        """Parse the optional `if` and `unless` of `entries`. Raises `GrammarError` if invalid."""
        return cls(
            _parse_disjunction(entries["if"]) if "if" in entries else [[]],
            _parse_disjunction(entries["unless"]) if "unless" in entries else [],
        )

    def match_scope(self, scope: fields.Scope) -> fields.Scope | None:
        """Return `scope` with the captured groups added, or None if the condition fails."""
        captures = _find_first_match(self.required, scope)
        if captures is None:
            return None
        if self.excluded and _find_first_match(self.excluded, scope) is not None:
            return None
        return {**scope, **captures} if captures else scope

    def list_paths(self) -> list[fields.FieldPath]:
        """Return the path of each predicate."""
        return [predicate.path for predicate in chain(*self.required, *self.excluded)]


def _find_first_match(conjunctions: list[Conjunction], scope: fields.Scope) -> Captures | None:
    for conjunction in conjunctions:
        captures: Captures = {}
        for predicate in conjunction:
            if not predicate.is_satisfied(scope, captures):
                break
        else:
            return captures
    return None


def _parse_disjunction(node: ConfigNode) -> list[Conjunction]:
    return [_parse_conjunction(item) for item in node.read_list()]


def _parse_conjunction(node: ConfigNode) -> Conjunction:
    if isinstance(node.value, str):
        return [Predicate(fields.parse_path(node.value), "given")]
    return [
        predicate
        for name, child in node.read_mapping().items()
        for predicate in _parse_predicates(fields.parse_path(name), child)
    ]


def _parse_predicates(path: fields.FieldPath, node: ConfigNode) -> Conjunction:
    if node.value in ("given", "none", None):
        return [Predicate(path, node.value or "none")]
    operators = ("is", "not", "match", *_COMPARISONS)
    entries = node.read_mapping(operators) if isinstance(node.value, dict) else {"is": node}
    return [Predicate(path, name, _parse_operand(name, child)) for name, child in entries.items()]


def _parse_operand(operator_name: str, node: ConfigNode) -> object:
    if operator_name in ("is", "not"):
        if any(isinstance(item.value, dict | list) for item in node.read_list()):
            raise node.build_error(f"expected a value or a list of values, not {node}.")
        return frozenset(fields.build_comparison_key(item.value) for item in node.read_list())
    if operator_name == "match":
        try:
            return re.compile(node.read_string(), re.IGNORECASE)
        except (re.error, OverflowError, RecursionError) as error:
            raise node.build_error(f"this is not a regular expression: {error}.") from None
    bound = node.value if type(node.value) is date else fields.parse_number(node.value)
    if bound is None:
        raise node.build_error(
            f"expected a number or a date, not {format_truncated_repr(node.value)}."
        )
    return bound
