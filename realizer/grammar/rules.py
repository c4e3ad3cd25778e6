"""Parses rules into constraints. A rule that another one uses is inlined."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from realizer.common.config_nodes import ConfigNode, NodeMapping
from realizer.errors import Position
from realizer.grammar import notation
from realizer.grammar.base_patterns import INHERITED, BasePatterns
from realizer.grammar.compiled import RuleLocation
from realizer.grammar.declarations import KEYWORDS
from realizer.grammar.definitions import Definitions
from realizer.grammar.shadowing import RULE, iterate_names
from realizer.grammar.terms import Scope, TermParser, flatten_fields
from realizer.unification import constraints as c
from realizer.unification.expressions import ends_in_feature
from realizer.unification.patterns import GAP, Pattern

MAX_CONSTRAINT_COUNT = 50_000
MAX_BODY_DEPTH = 60

type Constraints = Iterable[c.Constraint]


class RuleExample(NamedTuple):
    """The `node` of an `example` constraint in the rule `rule_name`."""

    rule_name: str
    node: ConfigNode


def read_parameters(rule: ConfigNode) -> dict[str, ConfigNode | None]:
    """Return the default of each parameter of `rule`, or None for a required one."""
    node = _read_rule_fields(rule).get("parameters")
    if node and isinstance(node.value, dict):
        return {
            name: None if default.value is None else default
            for name, default in node.read_mapping().items()
        }
    return dict.fromkeys(node.read_strings() if node else ())


def _read_rule_fields(rule: ConfigNode) -> NodeMapping:
    if isinstance(rule.value, dict) and {"parameters", "do"} & rule.value.keys():
        return rule.read_mapping(("parameters", "do"), required=("do",))
    return {"do": rule}


def _read_question(fields: NodeMapping) -> str:
    return fields["question"].read_string() if "question" in fields else ""


class RuleParser:
    """Parses the rules in `definitions` on demand. Errors are added to `definitions.errors`.

    Attributes:
        nodes: The unparsed definition of each rule.
        locations: The id of each source location that a parsed constraint refers to.
        examples: The examples of the parsed rules, by position.
        used_names: The names of the rules that have been parsed or inlined.
    """

    def __init__(self, definitions: Definitions, terms: TermParser) -> None:
        self.definitions = definitions
        self.nodes: NodeMapping = definitions.sections["rules"]
        self.errors = definitions.errors
        self.terms = terms
        self.locations: dict[RuleLocation, int] = {}
        self.examples: dict[Position, RuleExample] = {}
        self.used_names: set[str] = set()
        self._constraint_count = self._depth = 0
        self._base_patterns: dict[int, BasePatterns] = {}

    def parse_rule(self, name: str, category: str = "", in_list: bool = False) -> c.Body:
        """Return the body of the rule `name` with default arguments. See `Scope` for the rest."""
        with self.errors.catch_errors():
            scope = Scope(category=category, in_list=in_list)
            return self._inline_rule(name, self.nodes[name], {}, self.nodes[name], scope)
        return ()

    def _inline_rule(
        self, name: str, rule: ConfigNode, arguments: NodeMapping, call: ConfigNode, scope: Scope
    ) -> c.Body:
        if rule in scope.call_stack:
            raise call.build_error(
                f"the rule '{name}' uses itself. Recurse through a constituent instead."
            )
        self.used_names.add(name)
        bindings = {}
        for parameter, default in read_parameters(rule).items():
            if not (argument := arguments.get(parameter, default)):
                raise call.build_error(f"the rule '{name}' needs a value for '{parameter}'.")
            bindings[parameter] = argument
        argument_nodes = {
            key: scope.get_source_node(key, argument)
            for argument in (arguments.values() if self.definitions.names.shadowings else ())
            for key in iterate_names(str(argument))
        }
        call_stack = (*scope.call_stack, rule)
        scope = replace(scope, rule=name, call_stack=call_stack, argument_nodes=argument_nodes)
        return self._parse_body(_read_rule_fields(rule)["do"].bind_arguments(bindings), scope)

    def _parse_body(self, body: ConfigNode, scope: Scope) -> c.Body:
        constraints: list[c.Constraint] = []
        self._depth += 1
        for node in body.read_list():
            self._constraint_count += 1
            if self._constraint_count > MAX_CONSTRAINT_COUNT or self._depth > MAX_BODY_DEPTH:
                limits = f"{MAX_CONSTRAINT_COUNT:,} constraints or {MAX_BODY_DEPTH} levels"
                cause = f"the rules expand to more than {limits}."
                self.errors.add_error(scope.call_stack[0].build_error(cause))
                break
            with self.errors.catch_errors():
                constraints += self._parse_constraint(node, scope)
        self._depth -= 1
        return tuple(constraints)

    def _parse_constraint(self, node: ConfigNode, scope: Scope) -> Constraints:
        if isinstance(node.value, str):
            return self._parse_use({"use": node}, scope)
        fields = node.read_mapping()
        if not (keyword := next((key for key in KEYWORDS if key in fields), None)):
            return self._parse_unifications(fields, scope)
        parse, required, optional = _KEYWORD_SYNTAX[keyword]
        return parse(self, node.read_mapping((keyword, *required, *optional), required), scope)

    def _add_location(
        self, node: ConfigNode, scope: Scope, kind: str, label: str, question: str = ""
    ) -> int:
        location = RuleLocation(node.position, scope.rule, kind, label, question)
        return self.locations.setdefault(location, len(self.locations))

    def _parse_path(self, node: ConfigNode, scope: Scope) -> c.Path:
        return self.terms.parse_path(node.read_string(), node, scope)

    def _parse_branch(self, node: ConfigNode, scope: Scope, label: str, question: str) -> c.Branch:
        body = self._parse_body(node, scope)
        return c.Branch(body, self._add_location(node, scope, "branch", label, question))

    def _parse_unifications(self, fields: NodeMapping, scope: Scope) -> Constraints:
        for key, node in flatten_fields(fields):
            with self.errors.catch_errors():
                path = self.terms.parse_target_path(key, node, scope)
                location_id = self._add_location(node, scope, "constraint", f"{key}: {node}")
                if node.value == "given":
                    yield c.Require(c.Given(path), location_id)
                elif node.value == "any":
                    yield c.Eventually(path, location_id)
                else:
                    yield c.Unify(path, self.terms.parse_value(node, path, scope), location_id)

    def _parse_default(self, fields: NodeMapping, scope: Scope) -> Constraints:
        for constraint in self._parse_unifications(fields["default"].read_mapping(), scope):
            if not isinstance(constraint, c.Unify):
                raise fields["default"].build_error("a default must be a value.")
            yield c.Default(constraint.path, constraint.value, constraint.location_id)

    def _parse_append(self, fields: NodeMapping, scope: Scope) -> Constraints:
        node = fields["append"]
        for constraint in self._parse_unifications(node.read_mapping(), scope):
            if not (isinstance(constraint, c.Unify) and ends_in_feature(constraint.path)):
                raise node.build_error("'append' takes a feature and the value to add to it.")
            yield c.Append(constraint.path, constraint.value, constraint.location_id)

    def _parse_require(self, fields: NodeMapping, scope: Scope) -> Constraints:
        node = fields["require"]
        location_id = self._add_location(node, scope, "constraint", f"require: {node}")
        yield c.Require(self.terms.parse_test(node, scope), location_id)

    def _parse_case(self, fields: NodeMapping, scope: Scope, question: str) -> Iterator[c.Branch]:
        for key in ("if", "unless"):
            if node := fields.get(key):
                test: c.Test = c.AllOf(())
                with self.errors.catch_errors():
                    test = self.terms.parse_test(node, scope)
                location_id = self._add_location(node, scope, "branch", f"{key} {node}", question)
                body = self._parse_body(fields["then"], scope)
                yield c.Branch(body, location_id, test if key == "if" else c.Not(test))
        if node := fields.get("else"):
            yield self._parse_branch(node, scope, "else", question)

    def _parse_if(self, fields: NodeMapping, scope: Scope) -> Constraints:
        yield c.Cases(tuple(self._parse_case(fields, scope, _read_question(fields))))

    def _parse_cases(self, fields: NodeMapping, scope: Scope) -> Constraints:
        branches: list[c.Branch] = []
        for node in fields["cases"].read_list():
            with self.errors.catch_errors():
                key = next((key for key in ("else", "unless") if key in node.read_mapping()), "if")
                keys = (key,) if key == "else" else (key, "then")
                case_fields = node.read_mapping(keys, required=keys)
                branches += self._parse_case(case_fields, scope, _read_question(fields))
        yield c.Cases(tuple(branches))

    def _parse_choose(self, fields: NodeMapping, scope: Scope) -> Constraints:
        name, question = fields["choose"].read_string(), _read_question(fields)
        branches = tuple(
            self._parse_branch(body, scope, f"{name}: {key}", question)
            for key, body in fields["from"].read_mapping().items()
        )
        if not branches:
            raise fields["from"].build_error("a choice needs at least one alternative.")
        location_id = self._add_location(fields["choose"], scope, "choice", name, question)
        is_random = "random" in fields and fields["random"].read_boolean()
        choice, wait = c.Choice(branches, location_id, is_random), fields.get("wait")
        yield c.Wait(self._parse_path(wait, scope), (choice,)) if wait else choice

    def _parse_optional(self, fields: NodeMapping, scope: Scope) -> Constraints:
        node, question = fields["optional"], _read_question(fields)
        branches = (
            self._parse_branch(node, scope, "optional", question),
            c.Branch((), self._add_location(node, scope, "branch", "left out", question)),
        )
        yield c.Choice(branches, self._add_location(node, scope, "choice", "optional", question))

    def _parse_use(self, fields: NodeMapping, scope: Scope) -> Constraints:
        call = fields["use"]
        if call.value != INHERITED:
            name = self.terms.resolve_name(RULE, call.read_choice("rule", self.nodes), call, scope)
            rule = self.nodes[name]
        elif scope.call_stack[-1] in self.definitions.overridden:
            name, rule = scope.rule, self.definitions.overridden[scope.call_stack[-1]]
        else:
            raise call.build_error(f"'{INHERITED}' is only valid in a rule that overrides another.")
        for node in fields["with"].read_list() if "with" in fields else [None]:
            arguments = node.read_mapping(read_parameters(rule)) if node else {}
            yield from self._inline_rule(name, rule, arguments, node or call, scope)

    def _parse_order(self, fields: NodeMapping, scope: Scope) -> Constraints:
        node = fields["order"]
        location_id = self._add_location(node, scope, "pattern", node.read_string())
        names: list[str] = []
        for token in notation.parse_tokens("pattern", node.read_string(), node):
            name = str(token)
            if token.type == "LITERAL":
                # A quoted word becomes a feature whose name is unique to this pattern.
                name = f"{token}@{location_id}.{len(names)}"
                yield c.Unify(c.Path((name,)), token[1:-1], location_id)
            elif name != GAP:
                name = self.terms.resolve_feature(name, node, scope)
                self.terms.check_feature(name, node, scope)
                if name in names:
                    raise node.build_error(f"'{name}' occurs twice in this pattern.")
            names.append(name)
        names = self._get_base_patterns(node).complete_pattern(names)
        yield c.Arrange(Pattern(tuple(names), location_id))

    def _get_base_patterns(self, node: ConfigNode) -> BasePatterns:
        index = self.definitions.names.count_base_layers(node)
        if index not in self._base_patterns:
            features = self.terms.declarations.features.items()
            internal_names = {name for name, items in features if not any(f.public for f in items)}
            self._base_patterns[index] = BasePatterns(self.definitions, index, internal_names)
        return self._base_patterns[index]

    def _parse_each(self, fields: NodeMapping, scope: Scope) -> Constraints:
        body = self._parse_body(fields["do"], replace(scope, in_list=True))
        yield c.Each(self._parse_path(fields["each"], scope), body)

    def _parse_wait(self, fields: NodeMapping, scope: Scope) -> Constraints:
        path = self._parse_path(fields["wait"], scope)
        yield c.Wait(path, self._parse_body(fields["then"], scope))

    def _parse_afterwards(self, fields: NodeMapping, scope: Scope) -> Constraints:
        yield c.Wait(None, self._parse_body(fields["afterwards"], scope))

    def _parse_refuse(self, fields: NodeMapping, scope: Scope) -> Constraints:
        node = fields["refuse"]
        message = tuple(
            self.terms.parse_path(segment, node, scope) if index % 2 else segment
            for index, segment in enumerate(re.split(r"<([^<>]+)>", node.read_string()))
        )
        path = self._parse_path(fields["at"], scope) if "at" in fields else c.Path(())
        yield c.Refuse(
            message, path, self._add_location(node, scope, "refusal", node.read_string())
        )

    def _parse_omit(self, fields: NodeMapping, scope: Scope) -> Constraints:
        for node in fields["omit"].read_list():
            path = self._parse_path(node, scope)
            yield c.Omit(path, self._add_location(node, scope, "constraint", f"omit: {node}"))

    def _parse_constituents(self, fields: NodeMapping, scope: Scope) -> Constraints:
        lists = fields["constituents"].read_mapping(("add", "exclude"))
        names: dict[str, list[str]] = {"add": [], "exclude": []}
        for key, node in lists.items():
            for item in node.read_list():
                names[key].append(self.terms.resolve_feature(item.read_string(), item, scope))
                self.terms.check_feature(names[key][-1], item, scope)
        yield c.Constituents(tuple(names["add"]), tuple(names["exclude"]))

    def _parse_example(self, fields: NodeMapping, scope: Scope) -> Constraints:
        node = fields["example"]
        node.read_mapping(("plan", "text", "paraphrases", "error", "markup"), required=("plan",))
        self.examples[node.position] = RuleExample(scope.rule, node)
        return ()


class _KeywordSyntax(NamedTuple):
    """The parser of a constraint keyword, and the other keys of the same mapping."""

    parse: Callable[[RuleParser, NodeMapping, Scope], Constraints]
    required_keys: tuple[str, ...] = ()
    optional_keys: tuple[str, ...] = ()


_KEYWORD_SYNTAX = {
    "if": _KeywordSyntax(RuleParser._parse_if, ("then",), ("else", "question")),
    "unless": _KeywordSyntax(RuleParser._parse_if, ("then",), ("else", "question")),
    "cases": _KeywordSyntax(RuleParser._parse_cases, (), ("question",)),
    "choose": _KeywordSyntax(RuleParser._parse_choose, ("from",), ("question", "random", "wait")),
    "optional": _KeywordSyntax(RuleParser._parse_optional, (), ("question",)),
    "default": _KeywordSyntax(RuleParser._parse_default),
    "require": _KeywordSyntax(RuleParser._parse_require),
    "use": _KeywordSyntax(RuleParser._parse_use, (), ("with",)),
    "order": _KeywordSyntax(RuleParser._parse_order),
    "each": _KeywordSyntax(RuleParser._parse_each, ("do",)),
    "wait": _KeywordSyntax(RuleParser._parse_wait, ("then",)),
    "afterwards": _KeywordSyntax(RuleParser._parse_afterwards),
    "refuse": _KeywordSyntax(RuleParser._parse_refuse, (), ("at",)),
    "omit": _KeywordSyntax(RuleParser._parse_omit),
    "append": _KeywordSyntax(RuleParser._parse_append),
    "constituents": _KeywordSyntax(RuleParser._parse_constituents),
    "example": _KeywordSyntax(RuleParser._parse_example),
}
