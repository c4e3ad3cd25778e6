"""Parses the compound rules of a word class."""

from realizer.common.config_nodes import ConfigNode
from realizer.grammar.compiled import Compound, HeadSearch, WordTable
from realizer.grammar.conditions import ConditionParser
from realizer.grammar.lexicon import parse_entry
from realizer.grammar.regex_store import compile_regex

DEFAULT_MIN_HEAD_LENGTH = 3


def parse_compound(node: ConfigNode, table: WordTable, conditions: ConditionParser) -> Compound:
    """Return the compound rule in `node`, for the class `table`. Raises `GrammarError`."""
    fields = node.read_mapping(("match", "search", "listed", "inherit", "entry"))
    if ("match" in fields) == ("search" in fields):
        raise node.build_error("a compound needs either 'match' or 'search'.")
    listed, inherit = (
        key in fields and fields[key].read_boolean() for key in ("listed", "inherit")
    )
    entry = parse_entry(fields["entry"].read_mapping(), table) if "entry" in fields else {}
    if "search" in fields:
        return Compound(
            "", True, inherit, entry, _parse_search(fields["search"], table, conditions)
        )
    return Compound(_parse_pattern(fields["match"], table, conditions), listed, inherit, entry)


def _parse_pattern(node: ConfigNode, table: WordTable, conditions: ConditionParser) -> str:
    regex = conditions.parse_regex(node.read_string(), node)
    for name, alias in table.aliases.get(node.position.file, {}).items():
        regex = regex.replace(f"(?P<{name}>", f"(?P<{alias}>")
    if "head" not in (groups := compile_regex(regex).groupindex):
        raise node.build_error("a compound needs the group (?P<head>...).")
    for group in groups.keys() - {"before", "head", "after", *table.features}:
        raise node.build_name_error("entry feature", group, table.features)
    return regex


def _parse_search(node: ConfigNode, table: WordTable, conditions: ConditionParser) -> HeadSearch:
    fields = node.read_mapping(("min_length", "before", "links", "head", "as", "include_listed"))
    min_length = DEFAULT_MIN_HEAD_LENGTH
    if length_node := fields.get("min_length"):
        text = length_node.read_string()
        if not text.isdecimal() or (min_length := int(text)) < 1:
            raise length_node.build_error(f"'min_length' must be a positive integer, not {text}.")
    before, head = (
        conditions.parse_condition(fields[key]) if key in fields else None
        for key in ("before", "head")
    )
    if "links" in fields and not before:
        raise fields["links"].build_error("'links' has no effect without 'before'.")
    feature = ""
    if feature_node := fields.get("as"):
        feature = table.resolve_name(feature_node.read_string(), feature_node.position.file)
        if feature not in table.features:
            raise feature_node.build_name_error("entry feature", feature, table.features)
    return HeadSearch(
        min_length,
        before,
        tuple(fields["links"].read_strings()) if "links" in fields else (),
        head,
        feature,
        "include_listed" in fields and fields["include_listed"].read_boolean(),
    )
