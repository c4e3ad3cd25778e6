"""Finds the definitions of a base that an extending grammar shadows, and renames them."""

from collections.abc import Iterator
from typing import Any

from realizer.common.config_nodes import ConfigNode
from realizer.grammar import shadowing as s

type KeyPath = tuple[str, ...]
# Nested dictionaries of definitions by section and name, with a `ConfigNode` at each leaf.
type DefinitionTree = dict[str, Any]

_FEATURE_GROUPS = ("features", "internal")
_WORD_CLASS_FLAGS = frozenset(("accepts", "closed", "verbatim"))


class CollisionResolver:
    """Renames the definitions in `base` that those in `own`, the next layer's, shadow.

    A collision that can only be a missing `override` is left for the merge to report.

    Args:
        base: The merged definitions of the earlier layers.
        own: The definitions of the layer, outside `override`.
        overrides: The definitions of the layer under `override`.
        first_seen: The node that introduced each key path of `base`.
        own_nodes: The node that introduced each key path of `own`.
        names: Records each shadowing.
    """

    def __init__(
        self,
        base: DefinitionTree,
        own: DefinitionTree,
        overrides: DefinitionTree,
        first_seen: dict[KeyPath, ConfigNode],
        own_nodes: dict[KeyPath, ConfigNode],
        names: s.NameResolver,
    ) -> None:
        self.base, self.own, self.overrides = base, own, overrides
        self.first_seen, self.own_nodes, self.names = first_seen, own_nodes, names

    def rename_shadowed_definitions(self) -> None:
        """Rename each shadowed definition in `base` and `first_seen`."""
        self._shadow_word_classes()
        self._shadow_categories()
        self._shadow_features()
        self._shadow_entry_keys()
        for name, fields in self.own["fillers"].items():
            is_base_filler = "categories" in self.base["fillers"].get(name, ())
            if is_base_filler and "categories" in fields and self._declares_type("phrase", name):
                self._shadow_name(s.FILLER, ("fillers", name))
        for name in self._list_collisions("fragments"):
            if any(f"{{{{{name}}}}}" in str(node.value) for node in self._list_nodes(*self.own)):
                self._shadow_name(s.FRAGMENT, ("fragments", name))
        for name in self._list_collisions("rules"):
            self._shadow_name(s.RULE, ("rules", name))  # The loader verifies that it is used.
        for name in self._list_collisions("spelling"):
            self._shadow_name(s.SPELLING_RULE, ("spelling", name))

    def is_referenced(self, name: str, *sections: str) -> bool:
        """Return whether a definition of the layer in one of `sections` mentions `name`."""
        return any(name in s.iterate_names(node.value) for node in self._list_nodes(*sections))

    def _list_nodes(self, *sections: str) -> list[ConfigNode]:
        trees = [tree[section] for tree in (self.own, self.overrides) for section in sections]
        return [node for tree in trees for _, node in iterate_leaves(tree)]

    def _list_collisions(self, section: str) -> list[str]:
        return [name for name in self.own[section] if name in self.base[section]]

    def _declares_type(self, kind: str, name: str) -> bool:
        """Return whether the layer declares a feature as `{kind: name}`."""
        return any(_get_field(node, kind) == name for node in self._list_nodes("categories"))

    def _shadow_name(self, namespace: str, own_path: KeyPath, *base_paths: KeyPath) -> None:
        """Rename the last key of `base_paths`, which defaults to `own_path`."""
        paths = [path for path in base_paths or [own_path] if path in self.first_seen]
        node, base_node = self.own_nodes[own_path], self.first_seen[paths[0]]
        alias = self.names.add_shadowing(namespace, own_path[-1], node, base_node)
        for path in paths:
            tree = self.base
            for key in path[:-1]:
                tree = tree[key]
            items = [(alias if key == path[-1] else key, value) for key, value in tree.items()]
            tree.clear()
            tree.update(items)
            for key_path in [key for key in self.first_seen if key[: len(path)] == path]:
                renamed = (*path[:-1], alias, *key_path[len(path) :])
                self.first_seen[renamed] = self.first_seen.pop(key_path)

    def _shadow_word_classes(self) -> None:
        """A layer that only adds to a class, or completes a partial one, does not shadow it."""
        public_classes = {
            _get_field(node, "word")
            for path, node in _list_features(self.base)
            if path[2] == "features"
        }
        for name in self._list_collisions("words"):
            fields, base_flags = self.own["words"][name], self.base["words"][name].keys()
            is_complete = base_flags & _WORD_CLASS_FLAGS or name in self.base["inflection"]
            is_declaration = not fields or fields.keys() & base_flags & _WORD_CLASS_FLAGS
            is_distinct = is_declaration or name not in public_classes
            if is_complete and is_distinct and self._declares_type("word", name):
                path = ("words", name)
                self._shadow_name(s.WORD_CLASS, path, path, ("inflection", name))

    def _shadow_categories(self) -> None:
        """A layer defines a category, and does not add to one, if it also defines its rule."""
        for name, fields in self.own["categories"].items():
            path, base_fields = ("categories", name), self.base["categories"].get(name)
            if base_fields is not None:
                has_rule = name in self.own["rules"]
                is_declaration = "is" in fields or (has_rule and "heads" in fields)
                repeats_key = fields.keys() & base_fields.keys() & {"is", "heads"}
                if not (is_declaration and (has_rule or repeats_key)):
                    continue
                self._shadow_name(s.CATEGORY, path)
                if name in self.base["rules"] and not has_rule:
                    self._shadow_name(s.CATEGORY_RULE, path, ("rules", name))
            if name in self.base["fillers"] and name not in self.own["fillers"]:
                self._shadow_name(s.FILLER, path, ("fillers", name))

    def _shadow_features(self) -> None:
        """Paths are untyped, so every declaration of a shadowed name in the base is renamed."""
        declarations: dict[str, dict[KeyPath, ConfigNode]] = {}
        for path, node in _list_features(self.base):
            declarations.setdefault(path[-1], {})[path] = node
        for path, node in _list_features(self.own):
            others = declarations.get(path[-1], {})
            if not any(self._do_collide(path, node, *other) for other in others.items()):
                continue
            is_used = self.is_referenced(path[-1], "rules", "inflection")
            if (is_used or path not in others) and not _extends_values(node, others.get(path)):
                self._shadow_name(s.FEATURE, path, *declarations.pop(path[-1]))

    def _do_collide(
        self, path: KeyPath, node: ConfigNode, base_path: KeyPath, base_node: ConfigNode
    ) -> bool:
        """Compatible declarations in different categories declare one shared feature."""
        base_class = _get_field(base_node, "word")
        if base_class:
            base_class = self.names.resolve_name(s.WORD_CLASS, base_class, base_node)
        is_compatible = _get_field(node, "word") == base_class and (
            _is_closed(node) == _is_closed(base_node)
        )
        return path == base_path or not is_compatible

    def _shadow_entry_keys(self) -> None:
        for word_class in dict.fromkeys([*self.own["words"], *self.own["inflection"]]):
            namespace = s.build_entry_namespace(word_class)
            features = self.base["words"].get(word_class, {}).get("entry", {})
            base_forms = _list_form_paths(self.base, word_class)
            own_features = self.own["words"].get(word_class, {}).get("entry", {})
            own_paths = [("words", word_class, "entry", name) for name in own_features]
            for path in [*own_paths, *_list_form_paths(self.own, word_class)]:
                name = path[-1]
                if name in features and not _extends_values(own_features.get(name), features[name]):
                    paths: list[KeyPath] = [
                        ("words", word_class, key, name) for key in ("entry", "defaults")
                    ]
                    self._shadow_name(namespace, path, *paths)
                elif path in own_paths and (paths := [p for p in base_forms if p[-1] == name]):
                    if not self.is_referenced(name, "rules", "inflection", "spelling", "fillers"):
                        continue
                    self._shadow_name(namespace, path, *paths)


def iterate_leaves(
    tree: DefinitionTree, path: KeyPath = ()
) -> Iterator[tuple[KeyPath, ConfigNode]]:
    """Yield the key path, after `path`, and the node of each definition in `tree`."""
    for key, child in tree.items():
        if isinstance(child, dict):
            yield from iterate_leaves(child, (*path, key))
        else:
            yield (*path, key), child


def _list_features(tree: DefinitionTree) -> list[tuple[KeyPath, ConfigNode]]:
    leaves = iterate_leaves(tree["categories"], ("categories",))
    return [(path, node) for path, node in leaves if path[2] in _FEATURE_GROUPS]


def _list_form_paths(tree: DefinitionTree, word_class: str) -> list[KeyPath]:
    paradigms = tree["inflection"].get(word_class, {}).get("paradigms", {})
    return [path for path, _ in iterate_leaves(paradigms, ("inflection", word_class, "paradigms"))]


def _get_field(node: ConfigNode, key: str) -> str | None:
    value = node.value.get(key) if isinstance(node.value, dict) else None
    return value if isinstance(value, str) else None


def _get_values(node: ConfigNode) -> object:
    return node.value.get("values") if isinstance(node.value, dict) else node.value


def _is_closed(node: ConfigNode) -> bool:
    return _get_values(node) not in (None, "any") or _get_field(node, "path") is not None


def _extends_values(node: ConfigNode | None, base_node: ConfigNode | None) -> bool:
    """Return whether `node` lists every value of `base_node` and more, as an override would."""
    values, base_values = (item and _get_values(item) for item in (node, base_node))
    if not (isinstance(values, list) and isinstance(base_values, list)):
        return False
    return set(map(str, values)) > set(map(str, base_values))
