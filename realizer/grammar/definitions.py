"""Merges the definitions of all of a grammar's files into one tree, and applies overrides."""

from copy import copy

from realizer.common.config_nodes import ConfigNode, ErrorCollector, NodeMapping
from realizer.errors import GrammarError
from realizer.grammar.arguments import load_source_document
from realizer.grammar.collisions import CollisionResolver, DefinitionTree, KeyPath
from realizer.grammar.shadowing import NameResolver
from realizer.grammar.sources import SourceFile, Sources

# The entries of a dictionary can come from several files. None marks a single definition.
type _Layout = dict[str, _Layout] | None

_WILDCARD = "*"
_LAYOUT: dict[str, _Layout] = {
    "types": {_WILDCARD: None},
    "categories": {
        _WILDCARD: {
            **dict.fromkeys(("is", "label", "doc", "heads")),
            "features": {_WILDCARD: None},
            "internal": {_WILDCARD: None},
        }
    },
    "fillers": {_WILDCARD: dict.fromkeys(("categories", "string", "number", "date", "doc"))},
    "expansions": {_WILDCARD: dict.fromkeys(("category", "when", "call", "with", "sets"))},
    "rules": {_WILDCARD: None},
    "fragments": {_WILDCARD: None},
    "casing": {_WILDCARD: None},
    "words": {
        _WILDCARD: {
            **dict.fromkeys(("guesses", "compounds", "closed", "accepts", "verbatim")),
            **dict.fromkeys(("lemmas", "normalize", "retained", "acronyms", "plural_locale")),
            "repeats": None,
            "entry": {_WILDCARD: None},
            "defaults": {_WILDCARD: None},
        }
    },
    "inflection": {_WILDCARD: {"forms": None, "paradigms": {_WILDCARD: {_WILDCARD: None}}}},
    "spelling": {_WILDCARD: None},
    "synonyms": {"features": {_WILDCARD: None}, "values": {_WILDCARD: {_WILDCARD: None}}},
}
SECTIONS = (*_LAYOUT, "lexicon")
RESOURCE_KEY = "resource"
OVERRIDE_KEY = "override"
TOP_KEYS = (*SECTIONS, OVERRIDE_KEY, "name", "doc", "extends", "abstract", "libraries")
LIBRARY_KEYS = (*SECTIONS, OVERRIDE_KEY, "name", "doc", "parameters", "libraries")


class Definitions:
    """The unparsed definitions in `sources`. Errors are added to `errors`.

    Attributes:
        sections: The merged definitions of each section other than `lexicon`.
        first_seen: The node that introduced each key path of `sections`.
        overridden: The definition that each overriding definition replaced.
        names: Records the names that a layer shadows.
        combined: The base definition that each other redefinition is merged with or replaces.
        resource_paths: The files of each language resource, base grammar first.
        abstract_node: The `abstract` flag of the most derived grammar if it is true, or None.
        unread_file_count: The number of files with a syntax error or an invalid top-level key.
    """

    def __init__(self, sources: Sources, errors: ErrorCollector, names: NameResolver) -> None:
        self.errors = errors
        self.sections: DefinitionTree = {name: {} for name in _LAYOUT}
        self.first_seen: dict[KeyPath, ConfigNode] = {}
        self.overridden: dict[ConfigNode, ConfigNode] = {}
        self.names = names
        self.combined: dict[ConfigNode, ConfigNode] = {}
        self.resource_paths: dict[str, list[str]] = {}
        self.abstract_node: ConfigNode | None = None
        self.unread_file_count = sum(map(len, sources))
        for layer in sources:
            own, overrides = _LayerDefinitions(errors), []
            for file in layer:
                with errors.catch_errors():
                    sections = self._read_sections(file, is_manifest=file is layer[0])
                    self.unread_file_count -= 1
                    abstract = sections.get("abstract")
                    if layer is sources[-1] and abstract and abstract.read_boolean():
                        self.abstract_node = abstract
                    own.add_sections(sections)
                    overrides += [sections[OVERRIDE_KEY]] if OVERRIDE_KEY in sections else []
            self._add_layer(own, overrides)

    def _read_sections(self, file: SourceFile, is_manifest: bool) -> NodeMapping:
        """Return the sections of `file`. A language resource is recorded, and has none."""
        root = ConfigNode.from_document(load_source_document(file))
        if root.value is None:
            return {}
        if not is_manifest and (name := root.read_mapping().get(RESOURCE_KEY)):
            self.resource_paths.setdefault(name.read_string(), []).append(file.path)
            return {}
        if is_manifest:
            return root.read_mapping(LIBRARY_KEYS if file.is_library else TOP_KEYS)
        return root.read_mapping((*SECTIONS, OVERRIDE_KEY, RESOURCE_KEY))

    def list_combined_nodes(self, node: ConfigNode) -> list[ConfigNode]:
        """Return `node`, followed by the definitions in its bases that it is combined with."""
        base_node = self.combined.get(node)
        return [node, *(self.list_combined_nodes(base_node) if base_node else ())]

    def _add_layer(self, own: _LayerDefinitions, override_nodes: list[ConfigNode]) -> None:
        overrides = _LayerDefinitions(self.errors, is_override=True)
        for override in override_nodes:
            with self.errors.catch_errors():
                overrides.add_sections(override.read_mapping(SECTIONS))
        collisions = CollisionResolver(
            self.sections, own.tree, overrides.tree, self.first_seen, own.first_seen, self.names
        )
        collisions.rename_shadowed_definitions()
        for layer in (own, overrides):
            for path, node in layer.first_seen.items():
                self.first_seen.setdefault(path, node)
            for path, node, is_leaf in layer.items:
                tree = _get_parent(self.sections, path)
                with self.errors.catch_errors():
                    if not is_leaf:
                        tree.setdefault(path[-1], {})
                    elif layer is overrides:
                        self._override_definition(tree, path, node)
                    else:
                        self._add_definition(tree, path, node, collisions)

    def _add_definition(
        self, tree: DefinitionTree, path: KeyPath, node: ConfigNode, collisions: CollisionResolver
    ) -> None:
        if previous := tree.get(path[-1]):
            if not _can_combine(path, collisions):
                raise build_redefinition_error(path, node, previous)
            self.combined[node] = previous
        tree[path[-1]] = node

    def _override_definition(self, tree: DefinitionTree, path: KeyPath, node: ConfigNode) -> None:
        if not (previous := tree.get(path[-1])):
            kind = f"{'.'.join(path[:-1])} entry to override named"
            raise node.build_name_error(kind, path[-1], tree)
        self.overridden[node] = previous
        tree[path[-1]] = node


class _LayerDefinitions:
    """The definitions of one layer, either those outside `override` or those under it.

    `items` has the key path and node of each key in source order, and whether it is a leaf.
    """

    def __init__(self, errors: ErrorCollector, is_override: bool = False) -> None:
        self.errors = errors
        self.is_override = is_override
        self.tree: DefinitionTree = {name: {} for name in _LAYOUT}
        self.first_seen: dict[KeyPath, ConfigNode] = {}
        self.items: list[tuple[KeyPath, ConfigNode, bool]] = []

    def add_sections(self, sections: NodeMapping) -> None:
        for name, node in sections.items():
            if name in _LAYOUT:
                self._merge_node((name,), node, _LAYOUT[name])

    def _merge_node(self, path: KeyPath, node: ConfigNode, layout: _Layout) -> None:
        self.first_seen.setdefault(path, node)
        tree = _get_parent(self.tree, path)
        with self.errors.catch_errors():
            if layout is None and path[-1] in tree and not self.is_override:
                raise build_redefinition_error(path, node, tree[path[-1]])
            self.items.append((path, node, layout is None))
            if layout is None:
                tree[path[-1]] = node
                return
            tree.setdefault(path[-1], {})
            for names, child in node.read_mapping(None if _WILDCARD in layout else layout).items():
                for name in map(str.strip, names.split(",")):
                    child_layout = layout[_WILDCARD if _WILDCARD in layout else name]
                    self._merge_node((*path, name), copy(child), child_layout)


def build_redefinition_error(path: KeyPath, node: ConfigNode, previous: ConfigNode) -> GrammarError:
    """Return the error for `node`, which defines `path` again after `previous`."""
    return node.build_error(
        f"{'.'.join(path)} is already defined at {previous.position}. "
        "To replace it, put it under 'override'."
    )


def _can_combine(path: KeyPath, collisions: CollisionResolver) -> bool:
    """Return whether a layer can define `path` again without `override` or shadowing."""
    match path:
        case ("types", name):
            return collisions.is_referenced(name, "categories", "rules", "types", "inflection")
        case ("inflection", _, "paradigms", _, form):
            return collisions.is_referenced(form, "inflection")
        case ("words", _, "entry", _):
            return False
        case ("words", *_) | ("fillers", _, "string" | "number" | "date" | "doc"):
            return True
    return False


def _get_parent(tree: DefinitionTree, path: KeyPath) -> DefinitionTree:
    for key in path[:-1]:
        tree = tree[key]
    return tree
