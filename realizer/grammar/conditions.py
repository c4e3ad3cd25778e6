"""Parses regular expressions, rewrites, and conditions on the text of a word."""

import re
from collections.abc import Mapping

from realizer.common.casing import CasePairs
from realizer.common.config_nodes import ConfigNode, NodeMapping
from realizer.common.functions import FUNCTIONS
from realizer.errors import RealizerError
from realizer.grammar.compiled import Condition, EntryFeatureType, Rewrite, RewriteRule, WordTable
from realizer.grammar.regex_store import compile_regex, precompile_regex
from realizer.grammar.shadowing import FRAGMENT, WORD_CLASS, NameResolver

MAX_REGEX_LENGTH = 100_000
_FRAGMENT_REFERENCE = re.compile(r"\{\{(\w+)\}\}")


class ConditionParser:
    """Expands `{{name}}` from `fragments`. Each `parse_` method raises `GrammarError`.

    `Morphology` sets `case_pairs`, and `words`: the word classes that conditions can refer to.
    `names` resolves shadowed names. `regexes` has each parsed expression, precompiled.
    """

    def __init__(
        self, fragments: Mapping[str, ConfigNode], names: NameResolver | None = None
    ) -> None:
        self.fragments = fragments
        self.names = names or NameResolver()
        self.regexes: dict[str, bytes] = {}
        self.unknown_word_classes: dict[str, ConfigNode] = {}  # with the first use of each
        self.words: dict[str, WordTable] = {}
        self.case_pairs: CasePairs = ()

    def parse_regex(self, text: str, node: ConfigNode) -> str:
        """Return the regular expression `text` with fragments expanded. Errors are at `node`."""
        regex = self._expand_fragments(text, node, ())
        try:
            self.regexes[regex] = precompile_regex(regex)
        except (re.error, OverflowError, RecursionError) as error:
            raise node.build_error(f"'{text}' is not a regular expression: {error}.") from None
        return regex

    def _expand_fragments(self, text: str, node: ConfigNode, ancestors: tuple[str, ...]) -> str:
        def expand_reference(match: re.Match[str]) -> str:
            name = self.names.resolve_name(FRAGMENT, match[1], node)
            if name not in self.fragments:
                raise node.build_name_error("fragment", name, self.fragments)
            if name in ancestors:
                raise node.build_error(f"the fragment '{name}' contains itself.")
            fragment = self.fragments[name]
            alternatives = "|".join(fragment.read_strings())
            return f"(?:{self._expand_fragments(alternatives, fragment, (*ancestors, name))})"

        if len(regex := _FRAGMENT_REFERENCE.sub(expand_reference, text)) > MAX_REGEX_LENGTH:
            raise node.build_error(f"this expression is over {MAX_REGEX_LENGTH:,} characters long.")
        return regex

    def parse_rewrite(self, node: ConfigNode) -> Rewrite:
        """Return the rewrite in `node`: a mapping of rules, or a word that replaces the text."""
        if isinstance(node.value, dict):
            return self.parse_rewrite_fields(node.read_mapping(), node)
        rule = RewriteRule("(?s).+", node.read_string().replace("\\", r"\\"))
        return Rewrite((rule,), position=node.position, rule_positions=(node.position,))

    def parse_rewrite_fields(self, fields: NodeMapping, node: ConfigNode) -> Rewrite:
        """Return the rewrite with `fields`, which are those of the mapping `node`."""
        fields = dict(fields)
        base, call, arguments = (fields.pop(key, None) for key in ("from", "call", "with"))
        # With any other value, "repeat" is a regular expression.
        has_repeat = "repeat" in fields and isinstance(fields["repeat"].value, bool)
        repeats = has_repeat and fields.pop("repeat").read_boolean()
        argument_nodes = arguments.read_mapping() if arguments else {}
        return Rewrite(
            tuple(self.parse_rewrite_rule(text, child) for text, child in fields.items()),
            _parse_function_name(call) if call else "",
            tuple((name, argument.read_string()) for name, argument in argument_nodes.items()),
            base.read_string() if base else "",
            repeats,
            case_pairs=self.case_pairs,
            position=node.position,
            rule_positions=tuple(child.position for child in fields.values()),
        )

    def parse_rewrite_rule(self, text: str, node: ConfigNode) -> RewriteRule:
        """Return the rule that replaces the regular expression `text` with `node`."""
        rule = RewriteRule(self.parse_regex(text, node), node.read_string())
        try:
            compile_regex(rule.pattern).sub(rule.replacement, "")
        except (re.error, IndexError) as error:
            raise node.build_error(f"'{node}' cannot replace '{text}': {error}.") from None
        return rule

    def parse_condition(self, node: ConfigNode) -> Condition:
        """Return the conjunction of a mapping `node`, or the disjunction of a list `node`."""
        if isinstance(node.value, list):
            return ("any", *map(self.parse_condition, node.read_list()))
        return self.parse_conjunction(node.read_mapping())

    def parse_conjunction(self, fields: Mapping[str, ConfigNode]) -> Condition:
        """Return a condition that holds if each of `fields` does."""
        return ("all", *(self._parse_operator(key, node) for key, node in fields.items()))

    def read_word_class(self, node: ConfigNode) -> str:
        """Return the key in `words` of the word class that `node` names."""
        node = self.names.resolve_node(WORD_CLASS, node)
        if (name := node.read_string()) not in self.words:
            self.unknown_word_classes.setdefault(name, node)
        return node.read_choice(WORD_CLASS, self.words)

    def _parse_operator(self, key: str, node: ConfigNode) -> Condition:
        match key.split(".", 1):
            case ["is"]:
                return ("is", *node.read_strings())
            case ["match"]:
                return ("match", self.parse_regex(node.read_string(), node))
            case ["lower"]:
                return ("lower",) if node.read_boolean() else ("not", ("lower",))
            case ["listed"]:
                return ("listed", self.read_word_class(node))
            case ["not"]:
                return ("not", self.parse_condition(node))
            case ["any"]:
                return self.parse_condition(node)
            case [word_class, feature] if word_class in self.words:
                word_class = self.names.resolve_name(WORD_CLASS, word_class, node)
                feature = resolve_entry_path(self.words[word_class], feature, node.position.file)
                allowed = get_entry_values(self.words[word_class], feature, node)
                if node.value == "given":
                    return ("entry", word_class, feature)
                kind = f"{feature} value"
                atoms = node.read_choices(kind, allowed) if allowed else node.read_strings()
                return ("entry", word_class, feature, *atoms)
        paths = [f"{name}.{key}" for name, table in self.words.items() for key in table.features]
        known = ["is", "match", "lower", "listed", "not", "any", *paths]
        raise node.build_name_error("condition", key, known)


def _parse_function_name(node: ConfigNode) -> str:
    try:
        FUNCTIONS[node.read_string()]
    except RealizerError as error:
        raise node.build_error(error.cause) from None
    return node.read_string()


def resolve_entry_path(table: WordTable, feature: str, file: str) -> str:
    """Return the dotted entry `feature` of `table`, with its first step resolved for `file`."""
    name, separator, rest = feature.partition(".")
    return table.resolve_name(name, file) + separator + rest


def get_entry_values(table: WordTable, feature: str, node: ConfigNode) -> tuple[str, ...] | None:
    """Return the allowed values of the dotted entry `feature` in `table`, or None for any value.

    Raises:
        GrammarError: `table` does not declare `feature`. The position is that of `node`.
    """
    feature_type: EntryFeatureType = table.features
    for step in feature.split("."):
        known = feature_type if isinstance(feature_type, dict) else {}
        if step not in known:
            raise node.build_name_error("entry feature", step, known)
        feature_type = known[step]
    return feature_type if isinstance(feature_type, tuple) else None
