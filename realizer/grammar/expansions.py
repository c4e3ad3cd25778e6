"""Parses the section `expansions`."""

lazy from inspect import signature

from realizer.common.config_nodes import ConfigNode, NodeMapping
from realizer.common.expansions import EXPANSION_FUNCTIONS
from realizer.errors import RealizerError
from realizer.grammar.compiled import Expansion, ExpansionTrigger
from realizer.grammar.declarations import Declarations
from realizer.grammar.shadowing import FEATURE

_REQUIRED_KEYS = ("category", "when", "call")
_CONDITIONS = ("given", "decimal")


def parse_expansions(declarations: Declarations) -> list[Expansion]:
    """Return the expansions of a grammar in order. Errors are added to `declarations.errors`."""
    definitions, expansions = declarations.definitions, []
    for name, fields in definitions.sections["expansions"].items():
        with declarations.errors.catch_errors():
            if missing := [key for key in _REQUIRED_KEYS if key not in fields]:
                node = definitions.first_seen["expansions", name]
                raise node.build_error(f"the expansion '{name}' needs the key '{missing[0]}'.")
            expansions.append(_parse_expansion(fields, declarations))
    return expansions


def _parse_expansion(fields: NodeMapping, declarations: Declarations) -> Expansion:
    category = declarations.read_category(fields["category"])
    features = declarations.categories[category].features
    names = [name for name, feature in features.items() if feature.public]
    resolver = declarations.names
    aliases = resolver.get_aliases(FEATURE, resolver.get_layer_index(fields["call"]))
    parsed = [_parse_trigger(node, [*names, *aliases]) for node in fields["when"].read_list()]
    triggers = tuple(trigger for trigger in parsed if aliases.keys().isdisjoint(dict(trigger)))
    argument_nodes = fields["with"].read_mapping() if "with" in fields else {}
    arguments = {name: node.read_string() for name, node in argument_nodes.items()}
    call = fields["call"].read_string()
    try:
        signature(EXPANSION_FUNCTIONS[call]).bind({}, **arguments)
    except RealizerError as error:
        raise fields["call"].build_error(error.cause) from None
    except TypeError as error:
        raise fields.get("with", fields["call"]).build_error(f"'{call}': {error}.") from None
    categories = tuple(declarations.hierarchy.get_subtypes(category))
    internal_names = features.keys() - names
    outputs = []
    if node := fields.get("sets"):
        outputs = resolver.resolve_node(FEATURE, node).read_choices("feature", internal_names)
    return Expansion(
        categories, triggers, call, tuple(arguments.items()), tuple(outputs), tuple(aliases.items())
    )


def _parse_trigger(node: ConfigNode, feature_names: list[str]) -> ExpansionTrigger:
    if not isinstance(node.value, dict):
        return ((node.read_choice("feature", feature_names), "given"),)
    if not (fields := node.read_mapping(feature_names)):
        raise node.build_error("a trigger needs at least one feature.")
    return tuple((name, n.read_choice("condition", _CONDITIONS)) for name, n in fields.items())
