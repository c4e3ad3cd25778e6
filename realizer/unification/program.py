"""Compiled rules, loaded and ready to run."""

from collections.abc import Callable
from types import CodeType
from typing import Any, NamedTuple

from realizer.unification import structures
from realizer.unification.hierarchy import Hierarchy
from realizer.unification.opaque import Query, Slot, evaluate_query
from realizer.unification.patterns import Order, Pattern
from realizer.unification.read_marks import has_ancestor_mark, has_mark, remove_mark
from realizer.unification.structures import (
    ConstituentContext,
    Node,
    Value,
    dereference,
    follow_path,
)
from realizer.unification.unifier import Failure

START = "start"

# The first argument is the solver.
type Rule = Callable[[Any, Node, ConstituentContext], None]
type Selector = Callable[[Node, ConstituentContext], tuple[str, ...]]


class Suspension(NamedTuple):
    """A delayed `rule`. It runs when `is_ready` or, if that is None, after the constituents."""

    is_ready: Callable[[Node, ConstituentContext], bool] | None
    rule: Rule


class RuleRejection(Failure):
    """A failure with the grammar's own message, about the value at `steps` from `node`."""

    def __init__(
        self, location_id: int, message_parts: list[Value], node: Value, steps: tuple[str, ...]
    ) -> None:
        self.location_id = location_id
        self.message = "".join(_format_part(dereference(part)) for part in message_parts)
        self.node = dereference(node)
        self.steps = steps
        self.value = follow_path(node, steps)


class LazyFunctions(dict[int, Callable[..., Value]]):
    """The lambda expressions `sources` of the rule compiler, by index, with globals `namespace`.

    Most are never called, so each is compiled on first use, and not when the program loads.
    """

    def __init__(self, sources: tuple[str, ...], namespace: dict[str, Value]) -> None:
        self.sources = sources
        self.namespace = namespace

    def __missing__(self, index: int) -> Callable[..., Value]:
        self[index] = eval(self.sources[index], self.namespace)
        return self[index]


def _format_part(part: Value) -> str:
    if type(part) is Slot:
        return part.text
    return part if type(part) is str else "?"


def build_feature_structure(result: Value) -> Value:
    """Return a query's `result`, with a new node for each tuple of (feature, value) pairs."""
    if type(result) is not tuple:
        return result
    return {name: build_feature_structure(value) for name, value in result}


class Program:
    """The functions that `code` defines.

    `get_entry_query` returns the query for a word class and a feature of its entries. Each of
    `overrides` replaces the function of `structures` that has its name.
    """

    def __init__(
        self,
        code: CodeType,
        hierarchy: Hierarchy,
        get_entry_query: Callable[[str, str], Query],
        overrides: tuple[Callable[..., Value], ...] = (),
    ) -> None:
        classes = (Order, Pattern, Failure, RuleRejection, Suspension, LazyFunctions)
        definitions: list[Callable[..., Value]] = [evaluate_query, build_feature_structure]
        definitions += [has_mark, has_ancestor_mark, remove_mark, *classes, *overrides]
        namespace = {
            **vars(structures),
            **{definition.__name__: definition for definition in definitions},
            "VALUE_TYPES": frozenset({str, dict, tuple, Slot}),
            "get_entry_query": get_entry_query,
        }
        exec(code, namespace)
        self.hierarchy = hierarchy
        self.rules: dict[str, Rule] = namespace["RULES"]
        self.selectors: dict[str, Selector] = namespace["SELECTORS"]
        self.start_rule: Rule | None = self.rules.pop(START, None)
