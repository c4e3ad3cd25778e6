"""Resolves the names that both a grammar and its base define outside `override`.

A base can gain a name after a grammar that extends it was written. The extending grammar keeps
the name. The base's definition gets an alias, to which references in the base's files resolve.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from realizer.common.config_nodes import ConfigNode
from realizer.common.documents import Data
from realizer.grammar.sources import Sources

# The namespaces. The entry features and forms of a word class share `build_entry_namespace`.
RULE = "rule"
CATEGORY_RULE = "rule of the category"  # Shadowed with a category that has no rule of its own.
FEATURE = "feature"
CATEGORY = "category"
FILLER = "filler"
WORD_CLASS = "word class"
FRAGMENT = "fragment"
SPELLING_RULE = "spelling rule"

_NAME = re.compile(r"\w[\w-]*")


class Shadowing(NamedTuple):
    """`node`, in layer `layer_index`, defines `name`. The `base_node` is renamed to `alias`."""

    namespace: str
    name: str
    alias: str
    layer_index: int
    node: ConfigNode
    base_node: ConfigNode


class NameResolver:
    """The shadowed names of `sources`. `shadowings` is ordered by layer, base first."""

    def __init__(self, sources: Sources = ()) -> None:
        self.layer_indexes = {file.path: i for i, layer in enumerate(sources) for file in layer}
        self.shadowings: list[Shadowing] = []
        self._library_indexes = {i for i, layer in enumerate(sources) if layer[0].is_library}

    def is_in_library(self, node: ConfigNode) -> bool:
        """Return whether `node` is in a file of a library."""
        return self.get_layer_index(node) in self._library_indexes

    def count_base_layers(self, node: ConfigNode) -> int:
        """Return the number of layers before the grammar of `node` and the libraries it adds."""
        index = self.get_layer_index(node)
        while index - 1 in self._library_indexes:
            index -= 1
        return index

    def get_layer_index(self, node: ConfigNode) -> int:
        """Return the index in `sources` of the layer that contains `node`."""
        return self.layer_indexes.get(node.position.file, len(self.layer_indexes))

    def add_shadowing(self, namespace: str, name: str, node: ConfigNode, base: ConfigNode) -> str:
        """Record that `node` shadows `base`, and return the alias of `base`."""
        layer_index = self.get_layer_index(node)
        alias = f"{name}__{layer_index}"
        self.shadowings.append(Shadowing(namespace, name, alias, layer_index, node, base))
        return alias

    def get_aliases(self, namespace: str, layer_index: int) -> dict[str, str]:
        """Return the alias of each name of `namespace` that a layer after `layer_index` shadows."""
        return {
            item.name: item.alias
            for item in reversed(self.shadowings)
            if item.namespace == namespace and item.layer_index > layer_index
        }

    def resolve_name(self, namespace: str, name: str, node: ConfigNode) -> str:
        """Return the key of the definition that `name` refers to in the file of `node`."""
        if not self.shadowings:
            return name
        return self.get_aliases(namespace, self.get_layer_index(node)).get(name, name)

    def resolve_node(self, namespace: str, node: ConfigNode) -> ConfigNode:
        """Return a copy of `node`, a name or a list of names, with each name resolved."""
        aliases = self.get_aliases(namespace, self.get_layer_index(node))
        if not aliases:
            return node
        names = [aliases.get(name, name) for name in node.read_strings()]
        value = names if isinstance(node.value, list) else names[0]
        return ConfigNode(value, node.position, node.document)


def build_entry_namespace(word_class: str) -> str:
    """Return the namespace of the entry features and forms of `word_class`."""
    return f"'{word_class}' entry feature"


def iterate_names(data: Data) -> Iterator[str]:
    """Yield each identifier in the keys and strings of `data`, except in its examples."""
    if isinstance(data, dict):
        for key, value in data.items():
            if key != "example":
                yield from iterate_names([key, value])
    elif isinstance(data, list):
        for item in data:
            yield from iterate_names(item)
    elif isinstance(data, str):
        yield from _NAME.findall(data)
