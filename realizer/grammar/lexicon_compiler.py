"""Merges the lexicon sections of a grammar's files, and a user's lexicon, into entry stores.

The entries of each large file are cached without source positions. A file is parsed again for
its positions only when an error refers to it.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from realizer.common.cache_files import load_cached_value
from realizer.common.config_nodes import ConfigNode, ErrorCollector
from realizer.common.documents import Document, load_document
from realizer.errors import GrammarError, Position
from realizer.grammar.arguments import load_source_document
from realizer.grammar.compiled import ClassLexicon, Entry, WordTable, format_entry_schema
from realizer.grammar.definitions import OVERRIDE_KEY, RESOURCE_KEY
from realizer.grammar.entry_store import update_entries
from realizer.grammar.lexicon import EntryGroup, index_irregular_forms, read_groups
from realizer.grammar.sources import SourceFile, Sources

MIN_CACHED_FILE_LENGTH = 30_000
_LEXICON_KEY = "lexicon"

type Tables = Mapping[str, WordTable]
type Lexicons = dict[str, ClassLexicon]  # by word class
# The entries of each word class, by word.
type ClassEntries = Mapping[str, Mapping[str, Entry]]
# A word class, its entries in one group, and whether the group is under `override`.
type _CachedGroup = tuple[str, dict[str, Entry], bool]


class Listing(NamedTuple):
    """The `entries` of `word_class` in the group at `group_index` of `file`."""

    file: SourceFile
    group_index: int
    word_class: str
    entries: dict[str, Entry]
    is_override: bool


class WordLocator:
    """Finds the source positions of the words of listings that were parsed for `tables`."""

    def __init__(self, tables: Tables) -> None:
        read_file = cache(lambda file: list(_read_file(tables, file, ErrorCollector())))
        self._locate_words = cache(lambda file, index: read_file(file)[index][0].locate_words())

    def locate_word(self, listing: Listing, word: str) -> Position:
        """Return the position of `word` in `listing`."""
        return self._locate_words(listing.file, listing.group_index)[word]


def compile_lexicon(tables: Tables, sources: Sources) -> Lexicons:
    """Return the entries that `sources` lists for `tables`. Raises `GrammarError`."""
    errors = ErrorCollector()
    merged = merge_sources(tables, sources, errors)
    errors.raise_errors()
    return _apply_changes(tables, dict.fromkeys(tables, ClassLexicon()), merged)


def merge_sources(tables: Tables, sources: Sources, errors: ErrorCollector) -> ClassEntries:
    """Return the merged entries of `sources`. A grammar's values replace those of its bases."""
    merged: dict[str, dict[str, Entry]] = {name: {} for name in tables}
    for layer in sources:
        for name, entries in _merge_layer(tables, (layer,), errors).items():
            merged[name] |= _combine_entries(merged[name], entries)
    return merged


def _merge_layer(tables: Tables, sources: Sources, errors: ErrorCollector) -> ClassEntries:
    """Within one grammar, changing a value outside `override` is an error."""
    merged: dict[str, dict[str, Entry]] = {name: {} for name in tables}
    listings, locator = list_entries(tables, sources, errors), WordLocator(tables)
    for index, listing in enumerate(listings):
        entries, combined = merged[listing.word_class], {}
        for word in filter(entries.__contains__, listing.entries):
            previous, entry = entries[word], listing.entries[word]
            changed = [name for name, value in entry.items() if previous.get(name, value) != value]
            if changed and not listing.is_override:
                origin = _find_origin(listings[: index + 1], word, changed[0], previous[changed[0]])
                cause = (
                    f"'{word}' already has {changed[0]}: {previous[changed[0]]} at "
                    f"{locator.locate_word(origin, word)}. To replace it, put it under 'override'."
                )
                errors.add_error(GrammarError(cause, position=locator.locate_word(listing, word)))
                entry = {}
            combined[word] = previous | entry
        entries |= listing.entries | combined
    return merged


def _find_origin(listings: Sequence[Listing], word: str, name: str, value: object) -> Listing:
    """Return the last of `listings` that gives `name: value` to `word`, in the last one's class."""
    return next(
        listing
        for listing in reversed(listings)
        if listing.word_class == listings[-1].word_class
        and listing.entries.get(word, {}).get(name) == value
    )


def list_entries(tables: Tables, sources: Sources, errors: ErrorCollector) -> list[Listing]:
    """Return the listings of `sources` in merge order: each layer's overrides follow the rest."""
    listings = []
    for layer in sources:
        own = [
            Listing(file, index, *group)
            for file in layer
            for index, group in enumerate(_load_groups(tables, file, errors))
        ]
        listings += sorted(own, key=lambda listing: listing.is_override)
    return listings


def _load_groups(tables: Tables, file: SourceFile, errors: ErrorCollector) -> list[_CachedGroup]:
    groups: list[_CachedGroup] = []
    file_errors = ErrorCollector()

    def parse_groups() -> list[_CachedGroup]:
        for group, is_override in _read_file(tables, file, file_errors):
            groups.append((group.word_class, group.entries, is_override))
        file_errors.raise_errors()  # An invalid file is not cached.
        return groups

    try:
        if len(file.text) < MIN_CACHED_FILE_LENGTH:
            return parse_groups()
        key = format_entry_schema(tables), file.arguments, file.text.lstrip("\n")
        return load_cached_value(".entries", key, parse_groups)
    except GrammarError as error:
        for problem in error.problems:
            errors.add_error(problem)
        return groups


def _read_file(
    tables: Tables, file: SourceFile, errors: ErrorCollector
) -> Iterator[tuple[EntryGroup, bool]]:
    """Yield each group of `file`, and whether it is under `override`."""
    with errors.catch_errors():
        root = ConfigNode.from_document(load_source_document(file))
        if not isinstance(root.value, dict) or RESOURCE_KEY in root.value:
            return
        override = root.read_mapping().get(OVERRIDE_KEY)
        for parent in (root, override) if override else (root,):
            if node := parent.read_mapping().get(_LEXICON_KEY):
                yield from ((g, parent is override) for g in read_groups(node, tables, errors))


def apply_lexicon_file(tables: Tables, lexicons: Lexicons, file: SourceFile) -> Lexicons:
    """Return `lexicons` overridden by the user's lexicon in `file`.

    Raises:
        FormatError: `file` is not valid YAML.
        GrammarError: An entry is not valid for `tables`.
    """
    key = format_entry_schema(tables), "user", file.text
    changes = load_cached_value(
        ".entries", key, lambda: _parse_user_lexicon(tables, load_document(file.text, file.path))
    )
    return _apply_changes(tables, lexicons, changes)


def apply_lexicon_data(tables: Tables, lexicon: object) -> Lexicons:
    """Return the entries of `tables` overridden by the mapping `lexicon`. Raises `GrammarError`."""
    document = Document(Position("lexicon"))
    document.data = lexicon
    lexicons = {name: ClassLexicon(t.entries, t.irregular_lemmas) for name, t in tables.items()}
    return _apply_changes(tables, lexicons, _parse_user_lexicon(tables, document))


def _parse_user_lexicon(tables: Tables, document: Document) -> ClassEntries:
    root, errors = ConfigNode.from_document(document), ErrorCollector()
    sections = [root]
    if isinstance(root.value, dict) and set(root.value) - {OVERRIDE_KEY} == {_LEXICON_KEY}:
        keys = root.read_mapping()
        sections = [keys[_LEXICON_KEY]]
        if override := keys.get(OVERRIDE_KEY):
            sections += override.read_mapping((_LEXICON_KEY,)).values()
    merged: dict[str, dict[str, Entry]] = {}
    for group in (item for node in sections for item in read_groups(node, tables, errors)):
        entries = merged.setdefault(group.word_class, {})
        entries |= _combine_entries(entries, group.entries)
    errors.raise_errors()
    return merged


def _apply_changes(tables: Tables, lexicons: Lexicons, changes: ClassEntries) -> Lexicons:
    result = dict(lexicons)
    for name, changed in changes.items():
        entries, index = lexicons[name]
        result[name] = ClassLexicon(
            update_entries(entries, _combine_entries(entries, changed)),
            update_entries(index, index_irregular_forms(tables[name], changed, index)),
        )
    return result


def _combine_entries(base: Mapping[str, Entry], changes: Mapping[str, Entry]) -> dict[str, Entry]:
    """Return `changes`, each with the other fields of its word in `base`."""
    return {
        word: previous | entry if (previous := base.get(word)) else entry
        for word, entry in changes.items()
    }
