"""Patterns: plain data that contains placeholders (`$name`, `$name|table`) and `cases`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from realizer.common.choices import ONE_OF, OptionList
from realizer.common.config_nodes import ConfigNode
from realizer.common.documents import Data
from realizer.common.functions import FUNCTIONS
from realizer.common.substitution import PATH_SYNTAX, Placeholder, split_placeholders
from realizer.errors import Position, RealizerError, format_suggestion, format_truncated_repr
from realizer.planning import fields
from realizer.planning.conditions import Condition

type Tables = Mapping[str, LookupTable]

_CASE_KEYS = frozenset({"if", "unless", "plan"})


class LookupTable(NamedTuple):
    """A wording's table. `entries` is keyed by the comparison keys of `source_keys`."""

    name: str
    entries: dict[fields.ComparisonKey, Data]
    source_keys: list[str]

    @classmethod
    def from_node(cls, name: str, node: ConfigNode) -> LookupTable:
        """Parse the table `name`. Raises `GrammarError` for a null or duplicate entry of `node`."""
        entries = {}
        for key, child in node.read_mapping().items():
            if child.value is None or fields.build_comparison_key(key) in entries:
                raise child.build_error(f"'{key}' must have exactly one entry.")
            entries[fields.build_comparison_key(key)] = child.value
        return cls(name, entries, list(node.read_mapping()))

    def get_entry(self, value: object) -> Data:
        """Return the entry for `value`. Raises `RealizerError` if there is none."""
        if (entry := self.entries.get(fields.build_comparison_key(value))) is None:
            raise RealizerError(
                f"the table '{self.name}' has no entry {format_truncated_repr(value)}."
                + format_suggestion(str(value), self.source_keys)
            )
        return entry


class Expression:
    """A part of a pattern that is not a constant scalar."""

    __slots__ = ()

    def evaluate_in(self, scope: fields.Scope) -> Data:
        """Return the value for `scope`, which the caller can change. Raises `RealizerError`."""
        raise NotImplementedError

    def iterate_paths(self) -> Iterator[fields.FieldPath]:
        """Yield the path of each field that the expression tests or substitutes."""
        raise NotImplementedError


class Container(Expression):
    """A mapping or a list of patterns, its `children`."""

    __slots__ = ("_expressions", "children")

    def __init__(self, children: Data) -> None:
        self.children = children
        items = children.items() if isinstance(children, dict) else enumerate(children)
        self._expressions = [(key, child) for key, child in items if isinstance(child, Expression)]

    def evaluate_in(self, scope: fields.Scope) -> Data:
        """Return a copy of `children` with each expression evaluated in `scope`."""
        result = self.children.copy()
        for key, expression in self._expressions:
            result[key] = expression.evaluate_in(scope)
        return result

    def omit_child(self, name: str) -> Container:
        """Return this mapping without the key `name`."""
        return Container({key: child for key, child in self.children.items() if key != name})

    def iterate_paths(self) -> Iterator[fields.FieldPath]:
        for _, expression in self._expressions:
            yield from expression.iterate_paths()


class Options(Container):
    """The options of a `one_of`, its `children`. `key` identifies the choice in every message."""

    __slots__ = ("key",)

    def __init__(self, children: list[Data], key: str) -> None:
        super().__init__(children)
        self.key = key

    def evaluate_in(self, scope: fields.Scope) -> OptionList:
        """Return each option for `scope`, in a list that has the `key`."""
        options = OptionList(super().evaluate_in(scope))
        options.key = self.key
        return options


@dataclass(slots=True)
class FieldReference(Expression):
    """A placeholder for the value at `path`. `convert` is the table or function after its `|`."""

    path: fields.FieldPath
    convert: Callable[[object], Data] | None

    def evaluate_in(self, scope: fields.Scope) -> Data:
        """Return the converted value in `scope`. Raises `RealizerError` if it is missing."""
        if (value := fields.get_value(scope, self.path)) is None:
            raise RealizerError(f"there is no value for '{'.'.join(self.path)}'.")
        if self.convert is None:
            return value
        return list(map(self.convert, value)) if isinstance(value, list) else self.convert(value)

    def iterate_paths(self) -> Iterator[fields.FieldPath]:
        yield self.path


class InterpolatedString(Container):
    """A string that consists of several strings and field references, its `children`."""

    __slots__ = ()

    def evaluate_in(self, scope: fields.Scope) -> str:
        """Return the string for `scope`. Raises `RealizerError` if a value is not printable."""
        values = super().evaluate_in(scope)
        for value in values:
            if isinstance(value, bool) or not isinstance(value, str | int | float | Decimal):
                raise RealizerError(
                    f"{format_truncated_repr(value)} cannot be interpolated into a string."
                )
        return "".join(map(str, values))


@dataclass(slots=True)
class Case:
    """A `pattern` and the `condition` under which it applies. `position` is None outside a file."""

    condition: Condition
    pattern: Data
    position: Position | None

    @classmethod
    def from_node(cls, node: ConfigNode, tables: Tables) -> Case:
        """Parse `node`, a pattern or `{if, unless, plan}`. Raises `GrammarError` if invalid."""
        entries = {"plan": node}
        if isinstance(node.value, dict) and node.value.keys() & _CASE_KEYS:
            entries = node.read_mapping(_CASE_KEYS, required=("plan",))
        position = node.position if node.position.file else None
        condition = Condition.from_entries(entries)
        return cls(condition, parse_pattern(entries["plan"], tables), position)


@dataclass(slots=True)
class Conditional(Expression):
    """A list of `cases`, of which the first that matches applies."""

    cases: list[Case]

    @classmethod
    def from_node(cls, node: ConfigNode, tables: Tables) -> Conditional:
        """Parse `node`, a case or a list of cases. Raises `GrammarError` if invalid."""
        if node.value == []:
            raise node.build_error("there must be at least one case.")
        return cls([Case.from_node(item, tables) for item in node.read_list()])

    def evaluate_in(self, scope: fields.Scope) -> Data:
        """Return the value of `match_case(scope)`."""
        return self.match_case(scope)[0]

    def match_case(self, scope: fields.Scope) -> tuple[Data, Position | None]:
        """Return the value and the position of the first case that matches `scope`.

        Raises:
            RealizerError: No case matches, or a value is missing or invalid.
        """
        for case in self.cases:
            try:
                if (case_scope := case.condition.match_scope(scope)) is not None:
                    return evaluate_pattern(case.pattern, case_scope), case.position
            except RealizerError as error:
                error.position = error.position or case.position
                raise
        paths = dict.fromkeys(path for case in self.cases for path in case.condition.list_paths())
        tested_values = " and ".join(
            f"{'.'.join(path)} {format_truncated_repr(fields.get_value(scope, path))}"
            for path in paths
        )
        raise RealizerError(f"no case matches {tested_values}.", position=self.cases[0].position)

    def iterate_paths(self) -> Iterator[fields.FieldPath]:
        for case in self.cases:
            yield from (*case.condition.list_paths(), *iterate_paths(case.pattern))


def parse_pattern(node: ConfigNode, tables: Tables) -> Data:
    """Return the pattern of `node`, which can use `tables`. Raises `GrammarError` if invalid."""
    if isinstance(node.value, dict) and "cases" in node.value:
        return Conditional.from_node(node.read_mapping(("cases",))["cases"], tables)
    if isinstance(node.value, dict):
        entries = node.read_mapping()
        children = {key: parse_pattern(child, tables) for key, child in entries.items()}
        if isinstance(options := node.value.get(ONE_OF), list):
            if not options:
                raise entries[ONE_OF].build_error(f"'{ONE_OF}' takes a list that is not empty.")
            children[ONE_OF] = Options(children[ONE_OF].children, repr(options))
        return Container(children)
    if isinstance(node.value, list):
        return Container([parse_pattern(item, tables) for item in node.read_list()])
    if not isinstance(node.value, str) or "$" not in node.value:
        return node.value
    segments = [
        segment if isinstance(segment, str) else _build_reference(segment, node, tables)
        for segment in split_placeholders(node.value, PATH_SYNTAX)
    ]
    return segments[0] if len(segments) == 1 else InterpolatedString(segments)


def _build_reference(placeholder: Placeholder, node: ConfigNode, tables: Tables) -> FieldReference:
    path, name = fields.parse_path(placeholder.name), placeholder.filter_name
    if name is None or name in tables:
        return FieldReference(path, tables[name].get_entry if name else None)
    if name not in FUNCTIONS.bundled and name not in FUNCTIONS.list_names():
        raise node.build_name_error("table or function", name, [*tables, *FUNCTIONS.list_names()])
    return FieldReference(path, partial(_call_function, name, FUNCTIONS[name]))


def _call_function(name: str, function: Callable[[str], str], value: object) -> str:
    try:
        return function(str(value))
    except (TypeError, ValueError, ArithmeticError) as error:
        raise RealizerError(
            f"'{name}' cannot take {format_truncated_repr(value)}: {error}"
        ) from None


def evaluate_pattern(pattern: Data, scope: fields.Scope) -> Data:
    """Return a copy of `pattern` with the values of `scope`. Raises `RealizerError` on failure."""
    return pattern.evaluate_in(scope) if isinstance(pattern, Expression) else pattern


def iterate_paths(pattern: Data) -> Iterator[fields.FieldPath]:
    """Yield the path of each field that `pattern` tests or substitutes."""
    if isinstance(pattern, Expression):
        yield from pattern.iterate_paths()
