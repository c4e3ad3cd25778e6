"""Loads a compiled grammar. Its rules and its lexicon are cached apart, by their sources."""

import marshal
import pickle
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from types import CodeType
from typing import Any, NamedTuple

from realizer.common.cache_files import build_file_name, load_cache_file, load_cached_value
from realizer.grammar.compiled import (
    ClassLexicon,
    CompiledGrammar,
    RuleLocation,
    WordTable,
    format_entry_schema,
)
from realizer.grammar.regex_store import register_regexes
from realizer.grammar.sources import RawFile, RawSources, Sources, decode_sources, split_sources
lazy from realizer.grammar.lexicon_compiler import (
    apply_lexicon_file,
    compile_lexicon,
)
lazy from realizer.grammar.loader import load_checked_grammar
lazy from realizer.unification.constraints import Body

# An entry of CPython's location table: 8 code units on the previous line, without columns.
_SAME_LINE_ENTRY, _BYTES_PER_ENTRY = b"\xef\x00", 16

# The fields of a `CompiledGrammar` before its code, and the code, which cannot be pickled.
type _SerializedGrammar = tuple[tuple[Any, ...], bytes]
type _Bodies = dict[str, Body]  # an alias, so that `TracedRules` does not trigger the lazy import


class TracedRules(NamedTuple):
    """A `grammar` whose code reports each step to a tracer. Its word tables have no entries.

    `bodies` has the constraints of each category, with the location ids of `grammar`.
    """

    grammar: CompiledGrammar
    bodies: _Bodies
    rule_names: frozenset[str]


class _PickledLocations(Sequence[RuleLocation]):
    """`locations`, unpickled on first use: only errors, trees and traces need them."""

    def __init__(self, locations: Sequence[RuleLocation]) -> None:
        self._data = pickle.dumps(locations)

    @cached_property
    def _locations(self) -> Any:
        return pickle.loads(self._data)

    def __getitem__(self, index: int | slice) -> Any:
        return self._locations[index]

    def __len__(self) -> int:
        return len(self._locations)


def load_compiled_grammar(sources: RawSources, lexicon: RawFile | None = None) -> CompiledGrammar:
    """Return the grammar of `sources` with the user's `lexicon`, from the cache or newly compiled.

    Raises:
        GrammarError: The grammar or `lexicon` is invalid.
        FormatError: `lexicon` is not valid YAML.
    """
    loader = _GrammarLoader(sources, lexicon)
    key = [part for layer in sources for file in layer for part in (str(len(layer)), *file)]
    # The index saves decoding and splitting the sources while none of them has changed.
    rule_name, lexicon_name = load_cached_value(
        ".index", [*key, *(lexicon or ())], loader.build_file_names
    )
    grammar = loader.load_rules(rule_name)
    lexicons = load_cache_file(lexicon_name, lambda: loader.compile_lexicons(grammar.words))
    return grammar._replace(words=attach_lexicons(grammar.words, lexicons))


class _GrammarLoader:
    """Loads `raw_sources` and `raw_lexicon`, and decodes them only after a cache miss."""

    def __init__(self, raw_sources: RawSources, raw_lexicon: RawFile | None) -> None:
        self.raw_sources = raw_sources
        self.raw_lexicon = raw_lexicon
        self._grammar: CompiledGrammar | None = None

    @cached_property
    def _sources(self) -> Sources:
        return decode_sources(self.raw_sources)

    @cached_property
    def _split_sources(self) -> tuple[Sources, Sources]:
        return split_sources(self._sources)

    def build_file_names(self) -> tuple[str, str]:
        """Return the names of the cache files of the rules and of the merged lexicon."""
        rule_name = build_file_name(".grammar", _build_rule_key(*self._split_sources))
        key = _build_lexicon_key(self.load_rules(rule_name).words, self._split_sources[1])
        user_key = ("user", self.raw_lexicon.content) if self.raw_lexicon else ()
        return rule_name, build_file_name(".lexicon", [*key, *user_key])

    def load_rules(self, file_name: str) -> CompiledGrammar:
        """Return the grammar without entries, through the cache file `file_name`."""
        self._grammar = self._grammar or _deserialize_grammar(
            load_cache_file(
                file_name,
                lambda: _serialize_grammar(load_checked_grammar(self._sources).compile_rules()),
            )
        )
        return self._grammar

    def compile_lexicons(self, tables: Mapping[str, WordTable]) -> dict[str, ClassLexicon]:
        """Return the entries for `tables` of the grammar, overridden by the user's."""
        sources = self._split_sources[1]
        if self.raw_lexicon is None:
            return compile_lexicon(tables, sources)
        key = _build_lexicon_key(tables, sources)
        lexicons = load_cached_value(".lexicon", key, lambda: compile_lexicon(tables, sources))
        return apply_lexicon_file(tables, lexicons, self.raw_lexicon.decode_source())


def load_traced_rules(sources: Sources) -> TracedRules:
    """Return the traced rules of `sources`, from the cache or newly compiled.

    Raises:
        GrammarError: The grammar is invalid.
    """

    def compile_rules() -> tuple[_SerializedGrammar, _Bodies, frozenset[str]]:
        checked = load_checked_grammar(sources)
        grammar = _serialize_grammar(checked.compile_rules(traced=True))
        return grammar, checked.bodies, frozenset(checked.rules.nodes)

    key = ["traced", *_build_rule_key(*split_sources(sources))]
    grammar, bodies, rule_names = load_cached_value(".grammar", key, compile_rules)
    return TracedRules(_deserialize_grammar(grammar), bodies, rule_names)


def attach_lexicons(
    tables: Mapping[str, WordTable], lexicons: Mapping[str, ClassLexicon]
) -> dict[str, WordTable]:
    """Return copies of `tables` with the item of `lexicons` for each word class."""
    return {name: table._replace(**lexicons[name]._asdict()) for name, table in tables.items()}


def _build_rule_key(rule_sources: Sources, lexicon_sources: Sources) -> Iterator[str]:
    for layer_index, layer in enumerate(rule_sources):
        for file in layer:
            yield from (str(layer_index), file.path, file.text, file.arguments)
    # `WordTable.aliases` is keyed by the paths of the bases' files.
    yield from (file.path for layer in lexicon_sources[:-1] for file in layer)


def _serialize_grammar(grammar: CompiledGrammar) -> _SerializedGrammar:
    grammar = grammar._replace(locations=_PickledLocations(grammar.locations))
    return grammar[:-1], marshal.dumps(_remove_positions(grammar.code))


def _remove_positions(code: CodeType) -> CodeType:
    """The generated source is not kept, and its positions would be a third of the cache file."""
    constants = tuple(
        _remove_positions(c) if isinstance(c, CodeType) else c for c in code.co_consts
    )
    line_table = _SAME_LINE_ENTRY * (len(code.co_code) // _BYTES_PER_ENTRY + 1)
    return code.replace(co_consts=constants, co_linetable=line_table)


def _deserialize_grammar(serialized: _SerializedGrammar) -> CompiledGrammar:
    fields, code = serialized
    grammar = CompiledGrammar._make((*fields, marshal.loads(code)))
    register_regexes(grammar.regexes)
    return grammar


def _build_lexicon_key(tables: Mapping[str, WordTable], sources: Sources) -> list[str]:
    key = [format_entry_schema(tables), repr([bool(table.lemmas) for table in tables.values()])]
    for layer in sources:
        key += [str(len(layer)), *(file.arguments + file.text.lstrip("\n") for file in layer)]
    return key
