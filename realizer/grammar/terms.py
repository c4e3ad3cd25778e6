"""Parses the paths, values and tests of a rule, and validates them against the declarations."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from realizer.common.config_nodes import ConfigNode
from realizer.errors import format_suggestion
from realizer.grammar import notation, shadowing
from realizer.grammar.compiled import BOOLEAN, LISTED, WordTable
from realizer.grammar.conditions import get_entry_values, resolve_entry_path
from realizer.grammar.declarations import Declarations
from realizer.unification import constraints as c
from realizer.unification.structures import CATEGORY, LIST_ENDS, NONE

_SPECIAL_VALUES = ("none", "given", "any")


@dataclass(frozen=True)
class Scope:
    """The `rule` and `category` that contain a term. `in_list` is true inside `each`.

    `argument_nodes` maps each name in the arguments of `rule` to the node that supplied it.
    """

    rule: str = ""
    category: str = ""
    in_list: bool = False
    call_stack: tuple[ConfigNode, ...] = ()
    argument_nodes: Mapping[str, ConfigNode] = frozendict()

    def get_source_node(self, name: str, node: ConfigNode) -> ConfigNode:
        """Return a node in the file that wrote `name`, which occurs in the term `node`."""
        return self.argument_nodes.get(name, self.call_stack[-1] if self.call_stack else node)


def flatten_fields(
    fields: Mapping[str, ConfigNode], prefix: str = ""
) -> Iterator[tuple[str, ConfigNode]]:
    """Yield the dotted path, after `prefix`, and the node of each leaf of `fields`.

    A mapping with a category counts as a leaf, because it is faster to build in one step.
    """
    for key, node in fields.items():
        children = node.read_mapping() if isinstance(node.value, dict) else {}
        if children and not _is_structure_literal(children):
            yield from flatten_fields(children, f"{prefix}{key}.")
        else:
            yield prefix + key, node


def _is_structure_literal(fields: Mapping[str, ConfigNode]) -> bool:
    return CATEGORY in fields and all(
        "." not in key and node.value not in ("given", "any") for key, node in fields.items()
    )


def _is_path_reference(node: ConfigNode) -> bool:
    return isinstance(node.value, str) and node.value[:1] + node.value[-1:] == "<>"


class TermParser:
    """Parses terms in a `scope`. An invalid term raises a `GrammarError` at its `node`."""

    def __init__(self, declarations: Declarations, words: Mapping[str, WordTable]) -> None:
        self.declarations = declarations
        self.words = words
        self.feature_names = {*declarations.features, CATEGORY, *LIST_ENDS}

    def resolve_name(self, namespace: str, name: str, node: ConfigNode, scope: Scope) -> str:
        """Return the key of the definition that `name`, in `namespace`, refers to."""
        source_node = scope.get_source_node(name, node)
        return self.declarations.names.resolve_name(namespace, name, source_node)

    def resolve_feature(self, name: str, node: ConfigNode, scope: Scope) -> str:
        """Return the key of the feature that `name` refers to."""
        return self.resolve_name(shadowing.FEATURE, name, node, scope)

    def parse_path(self, text: str, node: ConfigNode, scope: Scope) -> c.Path:
        """Return the path that `text` spells, with or without angle brackets."""
        tokens = notation.parse_tokens("path", text.removeprefix("<").removesuffix(">"), node)
        parent_levels = [int(token[1:] or 1) for token in tokens if token.type == "UP"]
        steps = [str(token) for token in tokens[len(parent_levels) :]]
        root = c.SELF
        if not parent_levels and steps[0] in (c.SELF, c.ROOT, *c.LIST_ROOTS):
            root = steps.pop(0)
            if root in c.LIST_ROOTS and not scope.in_list:
                raise node.build_error(f"'{root}' is only valid inside 'each'.")
        return self._split_entry_query(c.Path(tuple(steps), root, sum(parent_levels)), node, scope)

    def parse_target_path(self, text: str, node: ConfigNode, scope: Scope) -> c.Path:
        """Return the path `text` for assignment, which needs a feature of `scope.category`."""
        path = self.parse_path(text, node, scope)
        if path.steps and path.root == c.SELF and not path.ups:
            self.check_feature(path.steps[0], node, scope)
        return path

    def check_feature(self, name: str, node: ConfigNode, scope: Scope) -> None:
        """Raise unless `scope.category`, or the grammar if that is empty, declares `name`."""
        known, owner = self.feature_names, "the grammar"
        if scope.category:
            categories = self.declarations.categories
            subtypes = self.declarations.hierarchy.get_subtypes(scope.category)
            known = {CATEGORY}.union(
                *(categories[subtype].features for subtype in subtypes if subtype in categories)
            )
            owner = f"the category '{scope.category}'"
        if name not in known:
            hint = format_suggestion(name, known)
            raise node.build_error(f"{owner} declares no feature '{name}'.{hint}")

    def _split_entry_query(self, path: c.Path, node: ConfigNode, scope: Scope) -> c.Path:
        """Move the steps of `path` that follow a word feature into its lexicon `query`."""
        steps = tuple(self.resolve_feature(step, node, scope) for step in path.steps)
        for length, step in enumerate(steps, 1):
            self.check_feature(step, node, Scope())
            features = self.declarations.features.get(step)
            if features and features[0].kind == "word" and length < len(path.steps):
                word_class, entry_feature = features[0].of, ".".join(path.steps[length:])
                file = scope.get_source_node(path.steps[length], node).position.file
                entry_feature = resolve_entry_path(self.words[word_class], entry_feature, file)
                self._get_entry_values(word_class, entry_feature, node)
                return replace(path, steps=steps[:length], query=(word_class, entry_feature))
        return replace(path, steps=steps)

    def _get_entry_values(
        self, word_class: str, feature: str, node: ConfigNode
    ) -> tuple[str, ...] | None:
        table = self.words[word_class]
        if feature == LISTED and LISTED not in table.features:
            return BOOLEAN
        return get_entry_values(table, feature, node)

    def _parse_atom(self, node: ConfigNode, path: c.Path, scope: Scope) -> str:
        """Return an atom that is valid at `path`. A leading `=` escapes a special value."""
        if (text := node.read_string()) in _SPECIAL_VALUES:
            raise node.build_error(
                f"'{text}' is not valid here. For the word itself, write ={text}."
            )
        text = text[1:] if text[:1] == "=" and text[1:] else text
        if path.steps[-1:] == (CATEGORY,):
            text = self.resolve_name(shadowing.CATEGORY, text, node, scope)
        allowed = self.get_allowed_values(path, node)
        subtypes = self.declarations.hierarchy.get_subtypes(text)
        if allowed and not any(atom in allowed for atom in subtypes):
            name = path.query[1] if path.query else path.steps[-1]
            hint = format_suggestion(text, allowed)
            raise node.build_error(f"'{name}' has no value '{text}'.{hint}")
        return text

    def get_allowed_values(self, path: c.Path, node: ConfigNode) -> Collection[str] | None:
        """Return the declared values of `path`, or None if they are not a closed list."""
        if path.query:
            return self._get_entry_values(*path.query, node)
        if (name := path.steps[-1] if path.steps else "") == CATEGORY:
            return self.declarations.categories
        features = self.declarations.features.get(name, [])
        if all(feature.kind in ("boolean", "values") for feature in features):
            return {value for feature in features for value in feature.of}
        return None

    def parse_value(self, node: ConfigNode, path: c.Path, scope: Scope) -> c.Value:
        """Return the structure, list, path or atom in `node`, to be unified at `path`."""
        if isinstance(node.value, dict):
            fields = {self.resolve_feature(k, v, scope): v for k, v in node.read_mapping().items()}
            for name, child in fields.items():
                self.check_feature(name, child, Scope())
            values = (self.parse_value(fields[name], c.Path((name,)), scope) for name in fields)
            return c.Structure(tuple(zip(fields, values, strict=True)))
        if isinstance(node.value, list):
            return tuple(self.parse_value(item, path, scope) for item in node.read_list())
        if _is_path_reference(node):
            return self.parse_path(node.read_string(), node, scope)
        return NONE if node.value == "none" else self._parse_atom(node, path, scope)

    def parse_test(self, node: ConfigNode, scope: Scope, prefix: str = "") -> c.Test:
        """Return a mapping's conjunction or a list's disjunction. `prefix` starts each path."""
        if isinstance(node.value, list):
            return c.AnyOf(tuple(self.parse_test(item, scope, prefix) for item in node.read_list()))
        fields = node.read_mapping()
        return c.AllOf(
            tuple(self._parse_test_entry(key, fields[key], scope, prefix) for key in fields)
        )

    def _parse_test_entry(self, key: str, node: ConfigNode, scope: Scope, prefix: str) -> c.Test:
        if key in ("not", "either"):
            test = self.parse_test(node, scope, prefix)
            return c.Not(test) if key == "not" else test
        if isinstance(node.value, dict):
            return self.parse_test(node, scope, f"{prefix}{key}.")
        path = self.parse_path(prefix + key, node, scope)
        tests: list[c.Test] = []
        atoms = []
        for item in node.read_list():
            if item.value in ("given", "none"):
                tests.append(c.Given(path) if item.value == "given" else c.Not(c.Given(path)))
            elif _is_path_reference(item):
                tests.append(c.Same(path, self.parse_path(item.read_string(), item, scope)))
            else:
                atoms.append(self._parse_atom(item, path, scope))
        tests += [c.Is(path, tuple(atoms))] if atoms else []
        return tests[0] if len(tests) == 1 else c.AnyOf(tuple(tests))
