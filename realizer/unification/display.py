"""Formatting feature structures as text."""

from collections import Counter
from collections.abc import Iterator

from realizer.unification.structures import (
    FORWARD,
    ORDER,
    Value,
    Variable,
    dereference,
    get_feature_names,
)

_MAX_LINE_WIDTH = 80


class FeatureStructure:
    """A printable view of the structure `root`. `#1` tags a value that several features share."""

    def __init__(self, root: Value) -> None:
        self.root = root

    def __repr__(self) -> str:
        return "\n".join(_Formatter(self.root).format_lines(self.root))


def _get_shared_object(value: Value) -> Value:
    """Return the object whose identity shows sharing: a node, or the variable bound to an atom."""
    while type(value) is Variable and isinstance(value.get(FORWARD), dict):
        value = value[FORWARD]
    return dereference(value) if type(value) is dict else value


def _get_labelled_children(value: Value) -> list[tuple[str, Value]]:
    if type(value) is tuple:
        return [("", member) for member in value]
    if type(value) is dict:
        return [(f"{name}: ", value[name]) for name in sorted(get_feature_names(value))]
    return []


def _iterate_references(root: Value) -> Iterator[Value]:
    stack, visited_ids = [root], set()
    while stack:
        value = _get_shared_object(stack.pop())
        yield value
        if id(value) not in visited_ids:
            visited_ids.add(id(value))
            stack.extend(child for _, child in _get_labelled_children(dereference(value)))


class _Formatter:
    def __init__(self, root: Value) -> None:
        self.reference_counts = Counter(map(id, _iterate_references(root)))
        self.tags: dict[int, str] = {}

    def format_lines(self, value: Value, label: str = "") -> list[str]:
        value = _get_shared_object(value)
        if id(value) in self.tags:
            return [label + self.tags[id(value)]]
        if isinstance(value, dict) and self.reference_counts[id(value)] > 1:
            self.tags[id(value)] = f"#{len(self.tags) + 1}"
            label += self.tags[id(value)] + " "
        value = dereference(value)
        if type(value) not in (dict, tuple):
            return [label + ("?" if value is None else str(value))]
        blocks = [self.format_lines(child, name) for name, child in _get_labelled_children(value)]
        if type(value) is dict and ORDER in value:
            blocks.append([f"order: {' '.join(n for n in value[ORDER].names if n in value)}"])
        opening, closing = "[]" if type(value) is dict else "()"
        lines = [*block for block in blocks]
        if len(lines) == len(blocks) and sum(map(len, lines)) < _MAX_LINE_WIDTH:
            return [label + opening + ", ".join(lines) + closing]
        return [label + opening, *(f"  {line}" for line in lines), closing]
