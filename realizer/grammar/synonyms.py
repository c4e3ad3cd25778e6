"""Parses `synonyms`: the names that plans use by mistake, and the suggestions for them."""

from realizer.common.config_nodes import ConfigNode, NodeMapping
from realizer.grammar.compiled import Suggestion, SynonymTable, build_synonym_key
from realizer.grammar.declarations import Declarations
from realizer.grammar.definitions import Definitions

_FEATURE_NAMES = ""


def parse_synonyms(definitions: Definitions, declarations: Declarations) -> SynonymTable:
    """Return the synonyms in `definitions`. Errors are added to `definitions.errors`."""
    section = definitions.sections["synonyms"]
    groups: dict[str, NodeMapping] = {
        _FEATURE_NAMES: section.get("features", {}),
        **section.get("values", {}),
    }
    table: SynonymTable = {}
    for feature, nodes in groups.items():
        if feature and feature not in declarations.features:
            node = definitions.first_seen["synonyms", "values", feature]
            definitions.errors.add_error(
                node.build_name_error("feature", feature, declarations.features)
            )
            continue
        for name, node in nodes.items():
            with definitions.errors.catch_errors():
                table[build_synonym_key(name, feature)] = tuple(
                    _parse_suggestion(item, feature, declarations) for item in node.read_list()
                )
    return table


def _parse_suggestion(node: ConfigNode, feature: str, declarations: Declarations) -> Suggestion:
    """A string in `node` is a value of `feature`, or a feature name if `feature` is empty."""
    if isinstance(node.value, dict) and (fields := node.read_mapping()):
        pairs = [(name, child.read_string()) for name, child in fields.items()]
    else:
        pairs = [(feature, node.read_string()) if feature else (node.read_string(), "")]
    for name, _ in pairs:
        if name not in declarations.features:
            raise node.build_name_error("feature", name, declarations.features)
    return tuple(pairs)
