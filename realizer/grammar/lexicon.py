"""Parses lexicon entries, from a grammar or from a user's lexicon."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from realizer.common.config_nodes import ConfigNode, ErrorCollector, NodeMapping
from realizer.errors import Position
from realizer.grammar.compiled import (
    BOOLEAN,
    CLASS_ALIAS_KEY,
    COMPOUND,
    PARADIGM,
    Entry,
    EntryFeatureType,
    WordTable,
)

_GROUP_KEYS = ("all", "columns", "words")


class EntryGroup(NamedTuple):
    """The `entries` of `word_class` that `node`, a list or a mapping of words, defines."""

    word_class: str
    entries: dict[str, Entry]
    node: ConfigNode

    def locate_words(self) -> dict[str, Position]:
        """Return the source position of each word."""
        if isinstance(self.node.value, dict):
            return {word: node.position for word, node in self.node.read_mapping().items()}
        return {node.read_string(): node.position for node in self.node.read_list()}


def get_form_names(table: WordTable) -> set[str]:
    """Return the name of every form in the paradigms and inflection stages of `table`."""
    return set().union(*table.paradigms.values(), *table.stages)


def parse_entry(fields: Mapping[str, ConfigNode], table: WordTable) -> Entry:
    """Return the entry in `fields`. Raises `GrammarError` if it is not valid for `table`."""
    feature_types = {**table.features, PARADIGM: tuple(table.paradigms), COMPOUND: BOOLEAN}
    entry = {}
    for name, node in fields.items():
        if table.aliases:
            name = " ".join(table.resolve_name(key, node.position.file) for key in name.split())
        if name in feature_types:
            entry[name] = _parse_feature_value(name, node, feature_types[name])
        elif name.split() and get_form_names(table).issuperset(name.split()):
            entry[name] = node.read_string()
        else:
            known = {*feature_types, *get_form_names(table)}
            raise node.build_name_error("feature or form", name, known)
    return entry


def index_irregular_forms(
    table: WordTable, entries: Mapping[str, Entry], base: Mapping[str, tuple[str, ...]]
) -> dict[str, tuple[str, ...]]:
    """Return the items that the forms in `entries` add to `base`, a map from form to lemmas."""
    index: dict[str, tuple[str, ...]] = {}
    non_form_keys = {*table.features, PARADIGM, COMPOUND}
    for word, entry in entries.items() if table.lemmas else ():
        for name, text in entry.items():
            if name not in non_form_keys:
                lemmas = index.get(text) or base.get(text, ())
                if word not in lemmas:
                    index[text] = (*lemmas, word)
    return index


def _parse_feature_value(name: str, node: ConfigNode, feature_type: EntryFeatureType) -> object:
    if feature_type == BOOLEAN:
        return "true" if node.read_boolean() else "false"
    if isinstance(feature_type, dict):
        fields = node.read_mapping(feature_type)
        return tuple(
            (key, _parse_feature_value(key, fields[key], feature_type[key]))
            for key in sorted(fields)
        )
    return node.read_choice(name, feature_type) if feature_type else node.read_string()


def read_groups(
    lexicon: ConfigNode, tables: Mapping[str, WordTable], errors: ErrorCollector
) -> Iterator[EntryGroup]:
    """Yield the valid entries of `lexicon` for `tables`, and add the other ones to `errors`."""
    with errors.catch_errors():
        for word_class, node in lexicon.read_mapping(tables).items():
            word_class = (
                tables[word_class].resolve_name(CLASS_ALIAS_KEY, node.position.file) or word_class
            )
            for group in node.read_list():
                with errors.catch_errors():
                    fields = {"words": group}
                    if group is not node:
                        fields = group.read_mapping(_GROUP_KEYS, required=("words",))
                    entries = _parse_group(fields, tables[word_class], errors)
                    yield EntryGroup(word_class, entries, fields["words"])


def _parse_group(fields: NodeMapping, table: WordTable, errors: ErrorCollector) -> dict[str, Entry]:
    """Entries are never mutated, so words with the same fields share one."""
    shared = parse_entry(fields["all"].read_mapping(), table) if "all" in fields else {}
    columns = fields["columns"].read_strings() if "columns" in fields else []
    words = fields["words"]
    if not isinstance(words.value, dict):
        is_plain = isinstance(words.value, list) and set(map(type, words.value)) == {str}
        return dict.fromkeys(words.value if is_plain else words.read_strings(), shared)
    entries: dict[str, Entry] = {}
    parsed: dict[str, Entry] = {}
    for word, node in words.read_mapping().items():
        if (key := repr(node.value)) not in parsed:
            with errors.catch_errors():
                parsed[key] = shared | parse_entry(_read_row(node, columns), table)
        if key in parsed:
            entries[word] = parsed[key]
    return entries


def _read_row(node: ConfigNode, columns: list[str]) -> NodeMapping:
    if not columns or isinstance(node.value, dict):
        return node.read_mapping()
    if len(cells := node.read_list()) != len(columns):
        raise node.build_error(f"expected a value for each of: {', '.join(columns)}.")
    return {name: cell for name, cell in zip(columns, cells, strict=True) if cell.value is not None}
