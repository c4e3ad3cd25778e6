"""Loads a grammar in a sequence of passes that share one error collector."""

from functools import lru_cache

from realizer.common.config_nodes import ConfigNode, ErrorCollector
from realizer.errors import GrammarError, Position
from realizer.grammar.compiled import CompiledGrammar
from realizer.grammar.conditions import ConditionParser
from realizer.grammar.declarations import Declarations
from realizer.grammar.definitions import Definitions, build_redefinition_error
from realizer.grammar.expansions import parse_expansions
from realizer.grammar.lexicon_compiler import merge_sources
from realizer.grammar.morphology import Morphology
from realizer.grammar.rules import RuleParser, read_parameters
from realizer.grammar.shadowing import CATEGORY, RULE, NameResolver
from realizer.grammar.sources import Sources, split_sources
from realizer.grammar.synonyms import parse_synonyms
from realizer.grammar.terms import Scope, TermParser
from realizer.grammar.value_coverage import ValueCoverage
from realizer.unification import compiler
from realizer.unification import constraints as c
from realizer.unification.program import START


class CheckedGrammar:
    """The rules of `sources`, parsed and validated but not compiled. Word tables have no entries.

    Attributes:
        bodies: The constraints of each category, and of the start rule.
        selectors: For each word class and inflection stage, the test that selects each form.
            One more stage for each path that is a function's argument selects its value.
        unused_rules: The names of the rules that no category reaches.

    Raises:
        GrammarError: The grammar is invalid or abstract.
    """

    def __init__(self, sources: Sources) -> None:
        self.errors = ErrorCollector()
        rule_sources, lexicon_sources = split_sources(sources)
        self.definitions = Definitions(rule_sources, self.errors, NameResolver(sources))
        # Stop early, or every name that an unreadable file defines would be reported as undefined.
        if self.definitions.unread_file_count:
            self.errors.raise_errors()
        if self.definitions.abstract_node:
            raise self.definitions.abstract_node.build_error(
                "this grammar is only a base for others. Extend it with: realizer new --extends."
            )
        self.conditions = conditions = ConditionParser(
            self.definitions.sections["fragments"], self.definitions.names
        )
        self.morphology = Morphology(self.definitions, conditions)
        self.declarations = Declarations(self.definitions, conditions)
        self._require_base_word_classes(sources)
        self.synonyms = parse_synonyms(self.definitions, self.declarations)
        self.expansions = parse_expansions(self.declarations)
        self.terms = TermParser(self.declarations, self.morphology.words)
        self.rules = RuleParser(self.definitions, self.terms)
        self.bodies = self._parse_category_rules()
        self.selectors = self._parse_form_selectors()
        self.coverage = ValueCoverage(
            self.declarations, self.bodies, self.selectors, self.expansions
        )
        self.unused_rules = [name for name in self.rules.nodes if name not in self.rules.used_names]
        self._validate_unused_rules()
        if not self.declarations.categories:
            position = Position(sources[-1][0].path)
            self.errors.add_error(GrammarError("the grammar has no categories.", position=position))
        if self.errors.errors:  # Report the errors of the lexicon with those of the rules.
            merge_sources(self.morphology.words, lexicon_sources, self.errors)
        self.errors.raise_errors()

    def _require_base_word_classes(self, sources: Sources) -> None:
        """Raise one error for the word classes that a base needs, instead of one for each use."""
        own_paths = {file.path for file in sources[-1]}
        names = sorted(
            name
            for name, node in self.conditions.unknown_word_classes.items()
            if node.position.file not in own_paths
        )
        if names:
            cause = (
                "its base or a library uses word classes that this grammar must declare under"
                f" 'words': {', '.join(names)}. With 'extends: common', adding"
                " 'libraries: [syntax]' declares them all."
            )
            self.errors.errors = {
                message: error
                for message, error in self.errors.errors.items()
                if error.position and error.position.file in own_paths
            }
            self.errors.add_error(GrammarError(cause, position=Position(sources[-1][0].path)))
            self.errors.raise_errors()

    def _parse_category_rules(self) -> dict[str, c.Body]:
        """A category uses the rule with its name, or else that of its nearest ancestor."""
        nodes, categories = self.rules.nodes, self.declarations.categories
        parsed = {
            name: self.rules.parse_rule(rule_name, name)
            for name in categories
            if (rule_name := self._get_category_rule_name(name)) in nodes
        }
        # A redefinition of the start rule shadows it and is unused, which is reported.
        start_name = self.definitions.names.get_aliases(RULE, -1).get(START, START)
        bodies = {START: self.rules.parse_rule(start_name)} if START in nodes else {}
        for category in categories:
            ancestors = self.declarations.get_ancestors(category)
            if owner := next((name for name in ancestors if name in parsed), None):
                bodies[category] = parsed[owner]
        return bodies

    def _get_category_rule_name(self, category: str) -> str:
        """Return the key of the rule that has the name of `category` in the layer declaring it."""
        names = self.definitions.names
        source_names = {s.alias: s.name for s in names.shadowings if s.namespace == CATEGORY}
        name = source_names.get(category, category)
        rule_name = names.resolve_name(
            RULE, name, self.definitions.first_seen["categories", category]
        )
        return category if rule_name == name else rule_name

    def _parse_form_selectors(self) -> dict[str, list[compiler.Stage]]:
        selectors: dict[str, list[compiler.Stage]] = {}
        for word_class, stages in self.morphology.stages.items():
            for stage in stages:
                tests = []
                for form, node in stage.items():
                    with self.errors.catch_errors():
                        tests.append((form, self.terms.parse_test(node, Scope())))
                selectors.setdefault(word_class, []).append(tests)
            for node in self.morphology.argument_paths[word_class].values():
                with self.errors.catch_errors():
                    selectors.setdefault(word_class, []).append(self._parse_argument_stage(node))
        return selectors

    def _parse_argument_stage(self, node: ConfigNode) -> compiler.Stage:
        """Return a stage that selects the value of the path `node`, a function's argument."""
        path = self.terms.parse_path(source := node.read_string(), node, Scope())
        if not (values := self.terms.get_allowed_values(path, node)):
            raise node.build_error(f"the argument {source} must have a declared list of values.")
        # A test for a type also passes for its subtypes, so those come first.
        get_subtypes = self.declarations.hierarchy.get_subtypes
        ordered = sorted(values, key=lambda value: (len(get_subtypes(value)), value))
        return [(f"{source}={value}", c.Is(path, (value,))) for value in ordered]

    def _validate_unused_rules(self) -> None:
        """Parse each unused rule that has no required parameter, to report its errors."""
        for item in self.definitions.names.shadowings:
            rule_name = self.definitions.names.resolve_name(RULE, item.name, item.node)
            if item.namespace == RULE and rule_name in self.unused_rules:
                path = ("rules", item.name)
                self.errors.add_error(build_redefinition_error(path, item.node, item.base_node))
        for name in self.unused_rules:
            # A library's rule can depend on definitions that only its callers must supply.
            if self.definitions.names.is_in_library(self.rules.nodes[name]):
                continue
            with self.errors.catch_errors():
                if all(read_parameters(self.rules.nodes[name]).values()):
                    self.rules.parse_rule(name, in_list=True)

    def compile_rules(self, traced: bool = False) -> CompiledGrammar:
        """Return the compiled grammar. If `traced`, its code reports each step to a tracer."""
        hierarchy = self.declarations.hierarchy
        source = compiler.generate_source(
            self.bodies, self.selectors, hierarchy, traced, self.coverage.tracked_features
        )
        return CompiledGrammar(
            {name: list(subtypes) for name, subtypes in hierarchy.subtypes.items()},
            self.declarations.categories,
            self.declarations.fillers,
            self.expansions,
            self.morphology.words,
            self.morphology.spelling,
            list(self.rules.locations),
            self.definitions.resource_paths,
            self.synonyms,
            self.conditions.regexes,
            compile(source, "<grammar>", "exec"),
        )


# The testing and workbench tools inspect the grammar that was compiled last.
load_checked_grammar = lru_cache(maxsize=1)(CheckedGrammar)
