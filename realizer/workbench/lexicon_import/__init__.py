"""Builds a lexicon from UniMorph tables, CoNLL-U treebanks and CSV tables."""

import os
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from realizer.api import Grammar
from realizer.common.config_nodes import ErrorCollector
from realizer.common.model_storage import FilePath
from realizer.errors import FormatError, RealizerError, format_suggestion
from realizer.formats.corpus_files import read_corpus
from realizer.grammar.compiled import BOOLEAN, COMPOUND, GIVEN_FORM, Entry, WordTable
from realizer.grammar.sources import DEFAULT_GRAMMAR
from realizer.testing.inspection import inspect_grammar
from realizer.workbench.lexicon_import.merging import ClassMerger
from realizer.workbench.lexicon_import.prediction import Predictor
from realizer.workbench.lexicon_import.readers import FORMAT_NAMES, StatementReader
from realizer.workbench.lexicon_import.writer import Fields, LexiconData, format_lexicon

__all__ = ["FORMAT_NAMES", "ImportedLexicon", "import_lexicon"]


class ImportedLexicon(NamedTuple):
    """The result of `import_lexicon`.

    Attributes:
        text: The YAML file, for a grammar's directory or for `--lexicon`.
        lexicon: The same entries by word class and word, for `Realizer(lexicon=...)`.
        conflicts: Each value that disagrees with the input or with the grammar, in input order.
        notes: What was skipped.
    """

    text: str
    lexicon: LexiconData
    conflicts: list[RealizerError]
    notes: list[str]


def import_lexicon(
    paths: FilePath | Iterable[FilePath],
    grammar: Grammar = DEFAULT_GRAMMAR,
    *,
    format: str | None = None,
    word_class: str | None = None,
    min_count: int = 1,
    omit_predicted: bool = False,
    override: bool = False,
    encoding: str | None = None,
) -> ImportedLexicon:
    """Return the entries that `grammar` needs for the words in `paths`.

    Args:
        paths: One or more files, which may end in `.gz`.
        grammar: Its rules, guesses, defaults and entries determine what need not be stored.
        format: "csv", "unimorph" or "conllu". By default, that of each file's extension.
        word_class: The class of CSV rows without one, and the only class read from tagged files.
        min_count: A lemma or a value that occurs fewer times is ignored.
        omit_predicted: Whether to omit the words that need no field, instead of listing them.
        override: Whether the input wins a conflict with the grammar's entries.
        encoding: The encoding of the files. The default is UTF-8.

    Raises:
        RealizerError: An option, the grammar or a line is invalid, or the files have no words.
    """
    inspection, errors = inspect_grammar(grammar), ErrorCollector()
    tables = inspection.compiled.words
    for kind, name, known in ("format", format, FORMAT_NAMES), ("word class", word_class, tables):
        if name is not None and name not in known:
            raise RealizerError(f"there is no {kind} '{name}'.{format_suggestion(name, known)}")
    reader = StatementReader(inspection, format, word_class, errors)
    mergers: dict[str, ClassMerger] = {}
    conflicts: list[RealizerError] = []
    files = [paths] if isinstance(paths, str | os.PathLike) else paths
    for statement in read_corpus(files, reader.read_statements, encoding):
        if (name := statement.word_class) not in mergers:
            mergers[name] = ClassMerger(inspection, name, conflicts)
        with errors.catch_errors():
            mergers[name].add_statement(statement)
    errors.raise_errors()
    if not mergers:
        cause = "the input has no word of a class that the grammar maps."
        raise FormatError("\n".join([cause, *reader.notes]))
    for merger in mergers.values():
        _add_words(merger.predictor, merger.resolve_fields(min_count, override), omit_predicted)
    text, lexicon = _build_output([merger.predictor for merger in mergers.values()], tables)
    conflicts.sort(key=lambda conflict: conflict.position or ("", 0, 0))
    return ImportedLexicon(text, lexicon, conflicts, reader.notes)


def _add_words(predictor: Predictor, words: Mapping[str, Entry], omit_predicted: bool) -> None:
    """A compound follows its head, and a capitalized word its lower-case spelling."""
    ordered = sorted(words, key=lambda word: (len(word), not word.islower(), word))
    for word in ordered:
        can_inherit = not word.islower() and word not in predictor.entries
        inherited = predictor.analyze_word(word).entry if can_inherit else {}
        is_variant = bool(inherited) and GIVEN_FORM not in inherited
        # An entry would end the search for the word's head, and so the inheritance of its features.
        is_omissible = omit_predicted or is_variant or predictor.has_searched_head(word)
        if is_omissible and predictor.is_predicted(word, words[word]):
            continue
        # The word's own entry hides that of its lower-case spelling.
        fields = {name: predictor.predict_field(word, name) for name in inherited if is_variant}
        predictor.add_word(word, fields | words[word])
    # A later entry can change how an unlisted word, or the head of a compound, is analyzed.
    unstable = [word for word in ordered if word not in predictor.additions or not word.isalnum()]
    for word in unstable:
        if not predictor.is_predicted(word, words[word]):
            predictor.add_word(word, words[word])


def _build_output(
    predictors: Iterable[Predictor], tables: Mapping[str, WordTable]
) -> tuple[str, LexiconData]:
    lexicon: LexiconData = {}
    additions: LexiconData = {}
    overrides: LexiconData = {}
    for predictor in predictors:
        for word, entry in predictor.additions.items():
            if entry or word not in predictor.original:
                fields = _convert_booleans(entry, predictor.table)
                is_override = not entry.keys().isdisjoint(predictor.original.get(word, ()))
                for section in lexicon, overrides if is_override else additions:
                    section.setdefault(predictor.name, {})[word] = fields
    text = format_lexicon(additions, tables)
    if overrides:
        text += "\noverride:\n" + format_lexicon(overrides, tables, indent="  ")
    return text, lexicon


def _convert_booleans(entry: Entry, table: WordTable) -> Fields:
    return {
        name: value == "true" if name == COMPOUND or table.features.get(name) == BOOLEAN else value
        for name, value in entry.items()
    }
