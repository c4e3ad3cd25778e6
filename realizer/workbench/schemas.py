"""JSON Schemas with which editors complete and validate grammars, plans and suites."""

from pathlib import Path

from realizer.api import Grammar
from realizer.common.documents import Data, load_document, read_text
from realizer.grammar.compiled import PLAN, Feature
from realizer.grammar.sources import DEFAULT_GRAMMAR
from realizer.plans.vocabulary import CategorySchema, Vocabulary
from realizer.testing.inspection import inspect_grammar
from realizer.testing.phrase_generation import list_role_features, parse_atom

type Schema = dict[str, Data]

_DRAFT = "http://json-schema.org/draft-07/schema#"


def grammar_schema() -> Schema:
    """Return the schema for a file of any grammar. It checks the notation, but not names."""
    source = read_text(Path(__file__).with_name("grammar.schema.yaml"))
    return {"$schema": _DRAFT, **load_document(source).data}


def plan_schema(grammar: Grammar = DEFAULT_GRAMMAR) -> Schema:
    """Return the schema for a plan of `grammar`, or a list of them. Raises `RealizerError`."""
    return _build_root_schema(grammar, "A plan", _allow_list(_build_reference(f"role.{PLAN}")))


def suite_schema(grammar: Grammar = DEFAULT_GRAMMAR) -> Schema:
    """Return the schema for a suite of `grammar`. Raises `RealizerError` if that is invalid.

    The plan of a case that expects an error is not validated.
    """
    shared = grammar_schema()["definitions"]
    shared["case"] |= {
        "if": {"required": ["error"]},
        "else": {"properties": {"plan": _build_reference(f"role.{PLAN}")}},
    }
    cases = {"type": ["array", "null"], "items": _build_reference("case")}
    sections = {"type": "object", "additionalProperties": cases}
    schema = _build_root_schema(grammar, "A suite", {"anyOf": [cases, sections]})
    schema["definitions"] |= {name: shared[name] for name in ("case", "words", "word")}
    return schema


def _build_root_schema(grammar: Grammar, title: str, schema: Schema) -> Schema:
    definitions = _PlanSchemaBuilder(inspect_grammar(grammar).vocabulary).definitions
    return {"$schema": _DRAFT, "title": title, **schema, "definitions": definitions}


def _build_reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _allow_list(schema: Schema) -> Schema:
    return {"if": {"type": "array"}, "then": {"items": schema}, "else": schema}


def _get_json_type(kind: str) -> str:
    """JSON has no dates, so an editor validates them as strings."""
    return "number" if kind == "number" else "string"


class _PlanSchemaBuilder:
    """Builds a definition for each category, each role, and the list members of each role."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.definitions: dict[str, Schema] = {}
        self._define_role(PLAN)

    def _define_role(self, role: str, kind: str = "role") -> Schema:
        key = f"{kind}.{role}"
        if key not in self.definitions:
            self.definitions[key] = {}  # ends the recursion
            types = {"object", *map(_get_json_type, self.vocabulary.roles[role].shorthand_queries)}
            dispatch = self._build_head_dispatch(role, is_member=kind == "member")
            self.definitions[key] = {
                "type": sorted(types),
                "if": {"type": "object"},
                "then": dispatch,
            }
        return _build_reference(key)

    def _build_head_dispatch(self, role: str, is_member: bool) -> Schema:
        """The head selects the category. A member can inherit its head from its list's mapping."""
        categories = self.vocabulary.roles[role].categories
        by_head = self.vocabulary.roles[role].category_by_head

        def get_precedence(category: CategorySchema) -> tuple[bool, int]:
            return category.has_members, sum(head in category.features for head in by_head)

        simple = [self._define_category(c, role) for c in categories if not c.has_members]
        is_union = is_member and simple
        schema = {"anyOf": simple} if is_union else self._define_category(categories[0], role)
        for category in sorted((c for c in categories if c.heads), key=get_precedence):
            test = {"anyOf": [{"required": [head]} for head in category.heads]}
            schema = {"if": test, "then": self._define_category(category, role), "else": schema}
        # With these properties, an editor suggests every head in an empty mapping.
        heads = {head: {"description": c.features[head].doc} for head, c in by_head.items()}
        return {"properties": heads, "allOf": [schema]}

    def _define_category(self, category: CategorySchema, role: str) -> Schema:
        name, features = category.name, category.features
        key = f"list.{name}.{role}" if category.has_members else f"category.{name}"
        if key not in self.definitions:
            self.definitions[key] = {}  # ends the recursion
            properties = self._build_member_properties(role) if category.has_members else {}
            properties |= {n: self._build_property(features[n], category, role) for n in features}
            self.definitions[key] = {
                "title": category.label,
                "properties": properties,
                "additionalProperties": False,
            }
        return _build_reference(key)

    def _build_member_properties(self, role: str) -> dict[str, Schema]:
        """The mapping that contains a list can have any feature of a member."""
        variants: dict[str, list[Schema]] = {}
        for category in self.vocabulary.roles[role].categories:
            for name, feature in category.features.items():
                schema = self._build_property(feature, category, role)
                if schema not in variants.setdefault(name, []):
                    variants[name].append(schema)
        return {name: {"anyOf": s} if len(s) > 1 else s[0] for name, s in variants.items()}

    def _build_property(self, feature: Feature, category: CategorySchema, role: str) -> Schema:
        schema = self._build_value_schema(feature, category, role)
        schema = {"if": {"type": "null"}, "else": schema} if feature.nullable else schema
        schema = _allow_list(schema) if feature.many else schema
        if not feature.doc:
            return schema
        # Draft 7 ignores the siblings of a `$ref`.
        return {"description": feature.doc, **({"allOf": [schema]} if "$ref" in schema else schema)}

    def _build_value_schema(self, feature: Feature, category: CategorySchema, role: str) -> Schema:
        if feature.kind == "phrase":
            return self._define_role(feature.of)
        if feature.kind == "members":
            return {"type": "array", "minItems": 1, "items": self._define_role(role, "member")}
        if feature.kind == "identity":
            return {"type": ["string", "number"]}
        if feature.kind == "word":
            table = self.vocabulary.lexicon.classes[feature.of].table
            examples = {"examples": sorted(table.entries)} if table.closed else {}
            return {"type": sorted(set(map(_get_json_type, table.accepts))), **examples}
        if feature.kind == "path":
            roles = [role_feature.name for role_feature in list_role_features(category)]
            is_route = feature.of != "role"
            return {"type": "string", "examples": roles} if is_route else {"enum": roles}
        spellings = list(category.atoms.get(feature.name, ()))
        values = [parse_atom(spelling) for spelling in spellings if isinstance(spelling, str)]
        return {"enum": [*(value for value in values if type(value) is int), *spellings]}
