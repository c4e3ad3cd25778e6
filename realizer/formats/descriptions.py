"""FUF's functional descriptions: built from forms by unification, then read feature by feature."""

import sys
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from realizer.errors import FormatError, PlanError, Position, format_truncated_repr
from realizer.formats.lisp import Expression, Form, Symbol, get_position
from realizer.unification.hierarchy import Hierarchy
from realizer.unification.structures import ORIGIN, Node, Value, dereference, get_feature_names
from realizer.unification.unifier import Clash, Unifier

LEX, FIRST, REST, NONE = "lex", "car", "cdr", "none"
_READ_FEATURES = "#read"


class _Scope(NamedTuple):
    """A `node` and its `parent` in the source text. `^` follows it, even if `node` is shared."""

    node: Node
    parent: _Scope | None

    def get_ancestor(self, level_count: int) -> _Scope:
        """Return the scope `level_count` levels up. As in FUF, the root is its own parent."""
        scope = self
        while level_count and scope.parent:
            scope, level_count = scope.parent, level_count - 1
        return scope


class DescriptionBuilder:
    """Builds one description from a form.

    Args:
        file: The file name in positions.
        aliases: The canonical name of a feature, or None if it denotes the node that contains it.
        types: The hierarchy of symbols.
        pointer_features: Features whose paths create an empty description at an unbound target.
    """

    def __init__(
        self,
        file: str,
        aliases: Mapping[str, str | None] = frozendict(),
        types: Hierarchy | None = None,
        pointer_features: Collection[str] = (),
    ) -> None:
        self.file = file
        self.aliases = aliases
        self.unifier = Unifier(types or Hierarchy())
        self.pointer_features = pointer_features
        self.pointer_targets: list[Value] = []

    def build_description(self, form: Form) -> Description:
        """Return the description of `form`.

        Raises `FormatError` if `form` is malformed, and `PlanError` if its values do not unify.
        """
        root: Node = {}
        self._add_pairs(form, _Scope(root, None))
        for target in self.pointer_targets:
            if dereference(target) is None:
                self.unifier.unify_values(target, {})
        return Description(dereference(root), self._locate_form(form))

    def _locate_form(self, form: Form) -> Position:
        return get_position(self.file, form.start)

    def _add_pairs(self, form: Form, scope: _Scope) -> None:
        dereference(scope.node).setdefault(ORIGIN, self._locate_form(form))
        for pair in form.items:
            if not isinstance(pair, Form) or pair.kind != "form" or len(pair.items) < 2:
                cause = "expected (feature value) pairs, as in ((tense past))."
                raise FormatError(
                    cause, (), self._locate_form(pair if type(pair) is Form else form)
                )
            try:
                self._add_pair(pair, scope)
            except Clash as clash:
                values = " and ".join(
                    "a description" if isinstance(value, dict) else format_truncated_repr(value)
                    for value in (clash.actual, clash.expected)
                )
                cause = f"'{clash.feature or _format_key(pair.items[0])}' cannot be both {values}."
                raise PlanError(cause, position=self._locate_form(pair)) from None

    def _add_pair(self, pair: Form, scope: _Scope) -> None:
        key, *values = pair.items
        if len(values) == 2 and values[0] == "===":
            values = [pair._replace(items=[pair._replace(items=[Symbol(LEX), values[1]])])]
        if len(values) > 1 or type(key) is str or type(key) is Form and key.kind != "path":
            cause = "expected one feature and one value. Is a bracket missing?"
            raise FormatError(cause, position=self._locate_form(pair))
        scope, name = (
            self._follow_path(key, scope) if isinstance(key, Form) else (scope, str(key).lower())
        )
        if name in ("alt", "ralt", "opt"):
            raise PlanError(f"an input cannot have '{name}'.", position=self._locate_form(pair))
        self._add_value(scope, name, values[0])

    def _add_value(self, scope: _Scope, name: str, value: Expression) -> None:
        if not isinstance(value, Form):
            self._add_atom(scope, name, value)
        elif value.kind == "form":
            self._add_pairs(value, self._enter_feature(scope, name))
        elif value.kind == "path":
            target = self._share_feature(*self._follow_path(value, _Scope({}, scope)))
            self._unify_feature(scope, name, target)
            if name in self.pointer_features:
                self.pointer_targets.append(target)
        else:
            for member in value.items:
                scope, name = self._enter_feature(scope, name), REST
                self._add_value(scope, FIRST, member)
            self._unify_feature(scope, name, NONE)

    def _add_atom(self, scope: _Scope, name: str, value: Expression) -> None:
        if type(value) is Symbol:
            if (symbol := value.lower()) == "nil":
                return
            is_type = any(symbol in types for types in self.unifier.hierarchy.descendants.values())
            value = symbol if is_type and name != LEX else str(value)
        if self.aliases.get(name, name):
            self._unify_feature(scope, name, value)

    def _unify_feature(self, scope: _Scope, name: str, value: Value) -> None:
        if feature := self.aliases.get(name, name):
            self.unifier.unify_feature(dereference(scope.node), feature, value)
        else:
            self.unifier.unify_values(scope.node, value)

    def _share_feature(self, scope: _Scope, name: str) -> Value:
        feature, node = self.aliases.get(name, name), scope.node
        return self.unifier.share_feature(dereference(node), feature) if feature else node

    def _enter_feature(self, scope: _Scope, name: str) -> _Scope:
        feature = self.aliases.get(name, name)
        return _Scope(self.unifier.ensure_path(scope.node, (feature,) if feature else (), 0), scope)

    def _follow_path(self, path: Form, scope: _Scope) -> tuple[_Scope, str]:
        """Return the scope and the feature that `path` ends at. "" denotes the scope's own node."""
        steps = [str(step).lower() for step in path.items]
        if not steps or not steps[0].startswith("^"):
            scope = scope.get_ancestor(sys.maxsize)
        name = ""
        for step in steps:
            scope, name = self._enter_feature(scope, name), step
            if step.startswith("^"):
                if step != "^" and not (step[1:].isdecimal() and len(step) < 8):
                    cause = f"{format_truncated_repr(step)} is not ^ or ^n."
                    raise FormatError(cause, position=self._locate_form(path))
                scope, name = scope.get_ancestor(int(step[1:] or 1) + 1), ""
        return scope, name


def _format_key(key: Expression) -> str:
    return f"{{{' '.join(map(str, key.items))}}}" if isinstance(key, Form) else str(key)


class Description:
    """A view of `node` that records which features are read.

    It is empty and false if `node` is not a feature structure. `position` is used if `node` has no
    source position. Indexing reads a nested description, and raises `PlanError` for an atom.
    """

    def __init__(self, node: Value, position: Position) -> None:
        self.exists = type(node) is dict
        self.node: Node = node if self.exists else {}
        self.position: Position = self.node.get(ORIGIN, position)

    def __bool__(self) -> bool:
        return self.exists

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Description) and self.node is other.node

    def __hash__(self) -> int:
        return id(self.node)

    def __contains__(self, name: str) -> bool:
        return self.peek_value(name) not in (None, NONE)

    def __iter__(self) -> Iterator[str]:
        return iter(get_feature_names(self.node))

    def __getitem__(self, name: str) -> Description:
        value = self.read_value(name)
        if value is not None and type(value) is not dict and str(value).lower() != NONE:
            raise self.build_error(
                f"'{name}' takes a description, and not {format_truncated_repr(value)}."
            )
        return Description(value, self.position)

    def peek_value(self, name: str) -> Value:
        """Return the value of the feature `name`, or None, without recording the read."""
        return dereference(self.node.get(name))

    def peek_description(self, name: str) -> Description:
        """Return the description at `name`, which is empty for an atom, without recording it."""
        return Description(self.peek_value(name), self.position)

    def read_value(self, name: str) -> Value:
        """Return the value of the feature `name`, or None."""
        self.node.setdefault(_READ_FEATURES, set()).add(name)
        return self.peek_value(name)

    def read_symbol(self, name: str) -> str | None:
        """Return the atom at `name` in lower case, or None. A description is a `PlanError`."""
        value = self.read_value(name)
        if type(value) is dict and get_feature_names(value):
            raise self.build_error(f"'{name}' takes one word, and not a description.")
        return None if value is None or type(value) is dict else str(value).lower()

    def was_read(self, name: str) -> bool:
        """Return whether the feature `name` has been read."""
        return name in self.node.get(_READ_FEATURES, ())

    def iterate_cells(self) -> Iterator[Description]:
        """Yield the cons cells of this list. Raises `PlanError` if it is circular."""
        cell, visited = self, set()
        while FIRST in cell.node:
            if cell in visited:
                raise self.build_error("this list is circular.")
            visited.add(cell)
            yield cell
            cell = cell[REST]

    def build_error(self, cause: str) -> PlanError:
        """Return an error with `cause` at the position of this description."""
        return PlanError(cause, position=self.position)
