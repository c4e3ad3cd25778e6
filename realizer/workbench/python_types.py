"""Python source for the `TypedDict`s with which editors complete and type checkers check plans."""

import keyword
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from realizer.api import Grammar
from realizer.grammar.compiled import PLAN, Feature
from realizer.grammar.sources import DEFAULT_GRAMMAR
from realizer.plans.vocabulary import CategorySchema
from realizer.testing.inspection import Inspection, inspect_grammar
from realizer.testing.phrase_generation import list_role_features, parse_atom

LINE_LENGTH = 100
_INDENT = "    "
_TYPES_BY_KIND = frozendict(
    string=("str",),
    number=("int", "float", "decimal.Decimal"),
    date=("datetime.date",),
    time=("datetime.time",),
    datetime=("datetime.datetime",),
    duration=("datetime.timedelta",),
)
# Every role has this one type. With a type for each role, mypy enumerates all paths through the
# mutually recursive aliases, and does not finish.
_ANY_PHRASE = "Phrase"
_PLAN, _BASE = "Plan", "_SharedFeatures"
_ALIAS_DOCS = frozendict(
    {_ANY_PHRASE: "The value of a role: any phrase, or a bare value.", _PLAN: "A whole plan."}
)
_RESERVED_NAMES = frozenset({_ANY_PHRASE, _PLAN, "Literal", "Sequence", "TypedDict"})
_IMPORTS = {
    "datetime.": "import datetime",
    "decimal.": "import decimal",
    "Sequence[": "from collections.abc import Sequence",
}


@dataclass
class _Union:
    """The values of a feature or a role. The dicts are ordered sets of source code."""

    types: dict[str, None] = field(default_factory=dict)
    literals: dict[str, None] = field(default_factory=dict)
    allows_one: bool = False
    allows_many: bool = False
    doc: str = field(default="", compare=False)

    def merge_with(self, other: _Union) -> None:
        self.types |= other.types
        self.literals |= other.literals
        self.allows_one |= other.allows_one
        self.allows_many |= other.allows_many
        self.doc = self.doc or other.doc

    def format_type(self) -> str:
        literal = [f"Literal[{', '.join(self.literals)}]"] if self.literals else []
        item = " | ".join([*literal, *sorted(self.types, key="None".__eq__)])
        return " | ".join([item] * self.allows_one + [f"Sequence[{item}]"] * self.allows_many)


@dataclass
class _PhraseType:
    doc: str
    features: dict[str, _Union] = field(default_factory=dict)


def generate_plan_types(*grammars: Grammar) -> str:
    """Return a Python module with a closed `TypedDict` for each kind of phrase in `grammars`.

    The types accept the features and values of any of `grammars`. The default is English.

    Raises:
        RealizerError: A grammar is missing or invalid.
    """
    inspections = [inspect_grammar(grammar) for grammar in grammars or (DEFAULT_GRAMMAR,)]
    phrases: dict[str, _PhraseType] = {}
    roles = {name: _Union(allows_one=True) for name in (_ANY_PHRASE, _PLAN)}
    for inspection in inspections:
        _TypeCollector(inspection, phrases, roles).collect_role(PLAN)
    # Type checkers try the members of a union in order, and a plan's come in order of frequency.
    roles[_ANY_PHRASE].types = roles[_PLAN].types | roles[_ANY_PHRASE].types
    body = "\n".join(_format_definitions(phrases, roles))
    names = ", ".join("".join(each.realizer.languages[:1]) or "a grammar" for each in inspections)
    imports = [line for prefix, line in _IMPORTS.items() if prefix in body]
    imports.append(f"from typing import {'Literal, ' * ('Literal[' in body)}TypedDict")
    doc = f"The types of plans for {names}. `realizer schema --python` generates this file."
    return "\n".join([*_format_docstring(doc, ""), "", *imports, "", "# fmt: off", body, ""])


class _TypeCollector:
    """Adds the types of `inspection` to `phrases` and `roles`, by their Python names."""

    def __init__(
        self, inspection: Inspection, phrases: dict[str, _PhraseType], roles: dict[str, _Union]
    ) -> None:
        self.grammar, self.vocabulary = inspection.compiled, inspection.vocabulary
        self.phrases, self.roles = phrases, roles
        self.parents = {
            child: parent
            for parent, children in self.grammar.subtypes.items()
            for child in children
        }
        self.class_names: dict[str, str] = {}
        self.visited: set[tuple[str, str]] = set()

    def collect_role(self, role: str) -> None:
        """Add the categories and the bare values that `role` accepts."""
        if ("role", role) not in self.visited:
            self.visited.add(("role", role))
            schema = self.vocabulary.roles[role]
            # A mapping without a head has the first category.
            categories = [c for c in schema.categories if c.heads or c is schema.categories[0]]
            classes = dict.fromkeys(map(self._collect_category, categories))
            self.roles[_ANY_PHRASE].types |= classes | _list_scalar_types(schema.shorthand_queries)
            if role == PLAN:  # A bare number is valid, but is more often passed by mistake.
                kinds = schema.shorthand_queries.keys() & {"string"}
                self.roles[_PLAN].types |= classes | _list_scalar_types(kinds)

    def _collect_category(self, category: CategorySchema) -> str:
        """A category shares the class of its highest ancestor that has a head."""
        top = category
        while parent := self.vocabulary.categories.get(self.parents.get(top.name, "")):
            if not parent.heads:
                break
            top = parent
        name = self.class_names.get(top.name) or self._assign_class_name(top)
        if ("category", category.name) not in self.visited:
            self.visited.add(("category", category.name))
            summary = f"{top.label[:1].upper()}{top.label[1:]}."
            doc = f"{summary} {self.grammar.categories[top.name].doc}".strip()
            features = self.phrases.setdefault(name, _PhraseType(doc)).features
            for key, feature in category.features.items():
                features.setdefault(key, _Union()).merge_with(self._build_union(feature, category))
        return name

    def _assign_class_name(self, category: CategorySchema) -> str:
        """A label such as "a noun phrase" is used, because it spells out a name such as `np`."""
        label = re.fullmatch(r"\w+ (.+ phrase)", category.label)
        name = _format_class_name(label[1] if label else category.name)
        if not name or name in _RESERVED_NAMES or keyword.iskeyword(name):
            name += "Phrase"
        while name in self.class_names.values():
            name += "_"
        return self.class_names.setdefault(category.name, name)

    def _build_union(self, feature: Feature, category: CategorySchema) -> _Union:
        is_list = feature.kind == "members"
        union = _Union(allows_one=not is_list, allows_many=is_list or feature.many, doc=feature.doc)
        if feature.kind == "phrase":
            self.collect_role(feature.of)
        if feature.kind == "phrase" or is_list:
            union.types[_ANY_PHRASE] = None
        elif feature.kind == "word":
            union.types = _list_scalar_types(self.vocabulary.accepted_kinds[feature.of])
        elif feature.kind == "identity":
            union.types = dict.fromkeys(("str", "int"))
        elif feature.kind == "path" and feature.of != "role":
            union.types["str"] = None
        elif feature.kind == "path":
            union.literals = {
                _format_literal(role.name): None for role in list_role_features(category)
            }
        elif feature.kind == "boolean":
            union.types["bool"] = None
        else:
            atoms = map(parse_atom, feature.of)
            union.literals = {
                _format_literal(a) if isinstance(a, str) else repr(a): None for a in atoms
            }
        if feature.nullable:
            union.types["None"] = None
        return union


def _list_scalar_types(kinds: Iterable[str]) -> dict[str, None]:
    return {name: None for kind in kinds for name in _TYPES_BY_KIND[kind]}


def _format_class_name(name: str) -> str:
    words = re.findall(r"[^\W_]+", name)
    return re.sub(r"^(?=\d)", "_", "".join(word[0].upper() + word[1:] for word in words))


def _format_literal(text: str) -> str:
    return repr(text) if '"' in text or "'" in text else f'"{repr(text)[1:-1]}"'


def _format_definitions(phrases: dict[str, _PhraseType], roles: dict[str, _Union]) -> Iterator[str]:
    lists = [phrase for phrase in phrases.values() if _is_list(phrase)]
    for phrase in lists:  # A list can have any feature of its members.
        own_names = set(phrase.features)
        for member in phrases.values():
            for name in member.features.keys() - own_names if member is not phrase else ():
                phrase.features.setdefault(name, _Union()).merge_with(member.features[name])
        phrase.features = {name: phrase.features[name] for name in sorted(phrase.features)}
    first, *others = phrases.values()
    shared = {
        name: union
        for name, union in first.features.items()
        if others and all(other.features.get(name) == union for other in others)
    }
    if shared:
        yield from _format_class(_BASE, "The features of every phrase.", shared, [], False)
    for name, phrase in phrases.items():
        features = {key: union for key, union in phrase.features.items() if key not in shared}
        yield from _format_class(name, phrase.doc, features, [_BASE] if shared else [], True)
    yield from ("", "")
    for name, union in roles.items():
        yield from _wrap_code(f"type {name} = ", union.format_type())
        yield from _format_docstring(_ALIAS_DOCS[name], "")


def _is_list(phrase: _PhraseType) -> bool:
    return any(not union.allows_one for union in phrase.features.values())


def _format_class(
    name: str, doc: str, features: dict[str, _Union], bases: Sequence[str], is_closed: bool
) -> Iterator[str]:
    """A key that cannot be an attribute, such as `and`, is declared by a base in call syntax."""
    if keys := [key for key in features if not _is_attribute_name(key)]:
        base = f"_{name.lstrip('_')}Keys"
        bases = [*bases, base]
        yield from ("", "")
        for index, key in enumerate(keys):  # An alias is evaluated lazily, unlike an argument.
            yield from _wrap_code(f"type {base}{index} = ", features[key].format_type())
        yield f'{base} = TypedDict("{base}", {{'
        for index, key in enumerate(keys):
            comment = features[key].doc.encode("unicode_escape").decode()
            yield from _wrap_text(comment, f"{_INDENT}# ", f"{_INDENT}# ")
            yield f"{_INDENT}{_format_literal(key)}: {base}{index},"
        yield "}, total=False)"
    arguments = [*(bases or ["TypedDict"]), "total=False", *["closed=True"] * is_closed]
    yield from ("", "", f"class {name}({', '.join(arguments)}):")
    yield from (*_format_docstring(doc, _INDENT), "")
    for key, union in features.items():
        if key not in keys:
            yield from _wrap_code(f"{_INDENT}{key}: ", union.format_type())
            yield from _format_docstring(union.doc, _INDENT) if union.doc else ()


def _is_attribute_name(key: str) -> bool:
    """In a class, an attribute would shadow a name that the annotations use."""
    used_names = ("str", "int", "float", "bool", "datetime", "decimal")
    return (
        key.isidentifier()
        and key.islower()
        and not keyword.iskeyword(key)
        and (key not in used_names and not key.startswith("_"))
    )


def _format_docstring(text: str, indent: str) -> list[str]:
    escaped = "".join(c if c.isprintable() else " " for c in text).strip().replace("\\", "\\\\")
    escaped = re.sub(r'"(?="|$)|^"', r'\\"', escaped)
    return _wrap_text(f'"""{escaped}"""', indent, indent)


def _wrap_code(prefix: str, expression: str) -> list[str]:
    if len(prefix + expression) <= LINE_LENGTH:
        return [prefix + expression]
    indent = " " * (len(prefix) - len(prefix.lstrip()))
    lines = [indent + _INDENT[1:]]
    for token in re.findall(r"""(?:\| )?(?:"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|\S)+""", expression):
        if len(lines[-1]) + len(token) >= LINE_LENGTH:
            lines.append(indent + _INDENT[1:])
        lines[-1] += f" {token}"
    return [f"{prefix}(", *lines, f"{indent})"]


def _wrap_text(text: str, initial_indent: str, subsequent_indent: str) -> list[str]:
    return textwrap.wrap(
        text,
        LINE_LENGTH,
        initial_indent=initial_indent,
        subsequent_indent=subsequent_indent,
        break_long_words=False,
        break_on_hyphens=False,
    )
