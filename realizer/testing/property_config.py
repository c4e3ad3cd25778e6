"""A grammar's configuration of the bundled properties, from its `tests/properties.yaml`."""

import re
from collections.abc import Callable
from functools import lru_cache

from realizer.common.config_nodes import NodeMapping
from realizer.grammar.conditions import ConditionParser
from realizer.grammar.terms import Scope
from realizer.testing.inspection import (
    PROPERTIES_FILE,
    Inspection,
    get_tests_directory,
    read_test_file,
)
from realizer.unification import constraints as c
from realizer.unification.compiler import generate_source
from realizer.unification.program import Program
from realizer.unification.structures import ConstituentContext, Node

_DEFAULT_VISIBLE_FEATURES = ("number", "tense", "polarity")
_ALWAYS_FALSE = c.AnyOf(())

type ExemptionPredicate = Callable[[Node], bool]


class PropertyConfig:
    """The entries of a grammar and of its bases. A later entry replaces one of the same name.

    Attributes:
        visible_features: The features that must affect the text, with their exemptions (`shows`).
        omissible_words: The word features that may be omitted, with their conditions (`unsaid`).
        forbidden_patterns: The regular expressions that no text may match (`never`).
    """

    def __init__(self, inspection: Inspection) -> None:
        self._inspection = inspection
        sections: dict[str, NodeMapping] = {"shows": {}, "unsaid": {}, "never": {}}
        for directory in filter(None, map(get_tests_directory, inspection.realizer.sources)):
            path = directory / PROPERTIES_FILE
            if path.exists() and (root := read_test_file(path)).value:
                for name, node in root.read_mapping(sections).items():
                    sections[name] |= node.read_mapping()
        defaults = dict.fromkeys(_DEFAULT_VISIBLE_FEATURES, self._compile_test(_ALWAYS_FALSE))
        self.visible_features = defaults | self._read_exemptions(sections["shows"], "unless")
        self.omissible_words = self._read_exemptions(sections["unsaid"], "if")
        parser = ConditionParser(inspection.checked.definitions.sections["fragments"])
        self.forbidden_patterns = {
            name: re.compile(parser.parse_regex(node.read_string(), node))
            for name, node in sections["never"].items()
        }

    def _read_exemptions(self, entries: NodeMapping, key: str) -> dict[str, ExemptionPredicate]:
        terms, exemptions = self._inspection.checked.terms, {}
        for names, node in entries.items():
            condition = node.read_mapping((key,)).get(key)
            test = terms.parse_test(condition, Scope()) if condition else _ALWAYS_FALSE
            for name in map(str.strip, names.split(",")):
                terms.check_feature(name, node, Scope())
                exemptions[name] = self._compile_test(test)
        return exemptions

    def _compile_test(self, test: c.Test) -> ExemptionPredicate:
        hierarchy = self._inspection.checked.declarations.hierarchy
        code = compile(generate_source({}, {"": [[("", test)]]}, hierarchy), "<tests>", "exec")
        selector = Program(code, hierarchy, self._inspection.lexicon.get_entry_query).selectors[""]
        return lambda node: bool(selector(node, ConstituentContext(node)))


load_property_config = lru_cache(maxsize=8)(PropertyConfig)
