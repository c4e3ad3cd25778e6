"""Reads the statements about lemmas in CSV tables, UniMorph tables and CoNLL-U treebanks."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain, product
from typing import IO, NamedTuple, cast

from realizer.common.config_nodes import ConfigNode, ErrorCollector
from realizer.common.documents import Document
from realizer.errors import FormatError, Position, RealizerError, format_suggestion
from realizer.formats.conllu import parse_token
from realizer.formats.records import LocatedNote
from realizer.formats.tables.cells import is_missing
from realizer.formats.tables.delimited import split_rows
from realizer.formats.tables.table import Table, normalize_column_name
from realizer.grammar.compiled import BOOLEAN, COMPOUND, PARADIGM, Entry, WordTable
from realizer.grammar.lexicon import get_form_names, parse_entry
from realizer.surface.lemmas import copy_capitals
from realizer.testing.inspection import Inspection, format_count
from realizer.workbench.lexicon_import.tags import UD, UNIMORPH, TagMapping, load_tag_names

FORMAT_NAMES = ("csv", "unimorph", "conllu")
_LEMMA_COLUMN, _CLASS_COLUMN = "lemma", "class"
_TREEBANK_LEMMA = re.compile(r"[^\d\s_!-/:-@]+(?:[-' ][^\d\s_!-/:-@]+)*")
_UNIMORPH_TAG = re.compile(r"[^\s;(),|]+")
_NUMERIC_BOOLEANS = frozendict({"1": "true", "0": "false"})
_REPORTED_TAG_COUNT = 3
MAX_ERROR_COUNT = 50


class Statement(NamedTuple):
    """The line at `position` gives `fields`, features and forms by name, to a `lemma`."""

    word_class: str
    lemma: str
    fields: Entry
    position: Position


class StatementReader:
    """Reads files for the grammar of `inspection`, in `format` or in that of each file's name.

    `word_class` is the class of a CSV row without one, and the only class read from tagged files.
    Invalid lines are added to `errors`, and `notes` lists what was skipped.
    """

    def __init__(
        self,
        inspection: Inspection,
        format: str | None,
        word_class: str | None,
        errors: ErrorCollector,
    ) -> None:
        self._tables = inspection.compiled.words
        self._format, self._word_class, self._errors = format, word_class, errors
        self._get_mapping = cache(partial(TagMapping, inspection))
        self._get_field_names = cache(lambda name: _index_field_names(self._tables[name]))
        self._parse_cell = cache(self._parse_field)
        self.notes: list[str] = []

    def read_statements(self, stream: IO[str], name: str) -> Iterator[Statement]:
        """Yield the statements of `stream`, the file `name`. Raises `FormatError`."""
        first_line = stream.readline()
        lines = self._normalize_lines(chain([first_line], stream))
        format = self._format or _detect_format(name, first_line)
        if format == "csv":
            return self._read_table(lines, name)
        read_words = _read_treebank if format == "conllu" else _read_unimorph
        words = read_words(_number_lines(lines, name), self._errors)
        return self._map_words(words, UD if format == "conllu" else UNIMORPH, name)

    def _normalize_lines(self, lines: Iterable[str]) -> Iterator[str]:
        for line in lines:
            if len(self._errors.errors) >= MAX_ERROR_COUNT:
                self._errors.raise_errors()
            yield unicodedata.normalize("NFC", line)

    def _map_words(
        self, words: Iterable[_TaggedWord], tag_set: str, name: str
    ) -> Iterator[Statement]:
        mapping, unmapped = self._get_mapping(tag_set), Counter[frozenset[str]]()
        get_word_class = cache(mapping.get_word_class)
        for lemma, text, tags, position in words:
            word_class = get_word_class(tags)
            if word_class and self._word_class in (None, word_class):
                if (fields := mapping.map_word(word_class, lemma, text, tags)) is None:
                    unmapped[tags] += 1
                yield Statement(word_class, lemma, fields or {}, position)
            elif not word_class and tag_set == UNIMORPH:
                unmapped[tags] += 1
        if unmapped:
            common = (";".join(sorted(t)) for t, _ in unmapped.most_common(_REPORTED_TAG_COUNT))
            self.notes.append(
                f"{name}: skipped {format_count(unmapped.total(), 'form')} with tags that the "
                f"grammar does not map, such as {', '.join(common)}."
            )

    def _read_table(self, lines: Iterator[str], name: str) -> Iterator[Statement]:
        separator, rows = split_rows(cast(IO[str], lines))
        table = Table(rows, name, separator, None, None)
        if not table.names:
            return
        table.parsers = [str] * len(table.names)  # "null" and "true" can be lemmas.
        table.body, table.units = table.units + table.body, []  # A lexicon has no row of units.
        self._validate_columns(table.names, Position(name, table.header.number))
        for record in table.read_records():
            if isinstance(record, LocatedNote):
                self.notes.append(record)
                continue
            with self._errors.catch_errors():
                yield Statement(*record.apply(self._parse_row), record.locate(()))

    def _validate_columns(self, names: list[str], position: Position) -> None:
        columns = {normalize_column_name(name): name for name in names if name}
        if _LEMMA_COLUMN not in columns:
            raise FormatError(f"the table needs the column '{_LEMMA_COLUMN}'.", (), position)
        if _CLASS_COLUMN not in columns and not self._word_class:
            cause = f"the table needs the column '{_CLASS_COLUMN}', or the option --class."
            raise FormatError(cause, (), position)
        classes = self._tables if _CLASS_COLUMN in columns else [self._word_class]
        known = {key: field for c in classes for key, field in self._get_field_names(c).items()}
        for key, name in columns.items():
            if key not in (*known, _LEMMA_COLUMN, _CLASS_COLUMN):
                hint = format_suggestion(name, known.values())
                raise FormatError(f"there is no feature or form '{name}'.{hint}", (), position)

    def _parse_row(self, row: dict[str, str]) -> tuple[str, str, Entry]:
        cells = {normalize_column_name(name): cell for name, cell in row.items() if cell}
        if not (lemma := cells.pop(_LEMMA_COLUMN, None)):
            raise FormatError(f"the column '{_LEMMA_COLUMN}' is empty.")
        word_class = cells.pop(_CLASS_COLUMN, self._word_class or "")
        if (
            word_class not in self._tables
            and (word_class := word_class.lower()) not in self._tables
        ):
            hint = format_suggestion(word_class, self._tables)
            raise FormatError(f"there is no word class '{word_class}'.{hint}")
        fields: Entry = {}
        for column, cell in cells.items():
            # A marker such as NA or - is an empty cell, but "none" and "nan" are words.
            if (cell.isalpha() and cell.islower()) or not is_missing(cell):
                fields |= self._parse_cell(word_class, column, cell)
        return word_class, lemma, fields

    def _parse_field(self, word_class: str, column: str, cell: str) -> Entry:
        table, name = self._tables[word_class], self._get_field_names(word_class).get(column)
        if name is None:
            raise FormatError(f"the class '{word_class}' has no feature or form '{column}'.")
        values = {**table.features, PARADIGM: tuple(table.paradigms), COMPOUND: BOOLEAN}.get(name)
        if isinstance(values, tuple) and cell not in values:
            cell = (_NUMERIC_BOOLEANS if values == BOOLEAN else {}).get(cell, cell.lower())
        try:
            return parse_entry(
                {name: ConfigNode(cell, Position(""), Document(Position("")))}, table
            )
        except RealizerError as error:
            raise FormatError(error.cause, (name,)) from None


class _TaggedWord(NamedTuple):
    lemma: str
    text: str
    tags: frozenset[str]
    position: Position


type _Lines = Iterable[tuple[str, Position]]


def _detect_format(name: str, first_line: str) -> str:
    """UniMorph tables have no extension or header, so they are the default."""
    extension = name.lower().removesuffix(".gz").rpartition(".")[2]
    if extension in FORMAT_NAMES:
        return extension
    cells = re.split(r"[,;\t|]", first_line.replace('"', ""))
    return "csv" if _LEMMA_COLUMN in map(normalize_column_name, cells) else "unimorph"


def _index_field_names(table: WordTable) -> dict[str, str]:
    """Return each feature, form and sequence of forms of `table`, by normalized column name."""
    sequences = product(*(["", *stage] for stage in table.stages))
    names = [" ".join(filter(None, sequence)) for sequence in sequences]
    names += [*get_form_names(table), *table.features, PARADIGM, COMPOUND]
    return {normalize_column_name(name): name for name in names if name}


def _number_lines(lines: Iterable[str], name: str) -> _Lines:
    for number, line in enumerate(lines, 1):
        yield line.lstrip("\ufeff").strip(), Position(name, number)


def _read_unimorph(lines: _Lines, errors: ErrorCollector) -> Iterator[_TaggedWord]:
    split_tags = cache(lambda text: frozenset(_UNIMORPH_TAG.findall(text.upper())))
    for line, position in lines:
        cells = [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()
        if not line or (line.startswith("#") and "\t" not in line):
            continue
        if len(cells) < 3 or not all(cells[:3]) or ("\t" not in line and len(cells) > 3):
            cause = (
                "a UniMorph row needs a lemma, a form and tags, with tabs between them. "
                "For another format, use --from."
            )
            errors.add_error(FormatError(cause, (), position))
        else:
            yield _TaggedWord(cells[0], cells[1], split_tags(cells[2]), position)


def _read_treebank(lines: _Lines, errors: ErrorCollector) -> Iterator[_TaggedWord]:
    """The parts of a multiword token, such as the "ca" of "can't", are not forms of their own."""
    skipped_features, range_end = frozenset(load_tag_names()["skipped_features"]), 0
    for line, position in lines:
        if not line or line.startswith("#"):
            range_end = 0
            continue
        with errors.catch_errors():
            columns = parse_token(line, position).columns
            lemma, features = columns["lemma"], columns["feats"] or {}
            if isinstance(word_id := columns["id"], tuple):
                range_end = word_id[2] if word_id[1] == "-" else range_end
            elif (
                word_id > range_end
                and skipped_features.isdisjoint(features)
                and _TREEBANK_LEMMA.fullmatch(lemma)
                and _TREEBANK_LEMMA.fullmatch(columns["form"])
            ):
                tags = frozenset([columns["upos"], *(f"{k}={v}" for k, v in features.items())])
                text = columns["form"].lower()  # Capitals in running text are not lexical.
                text = text if lemma.islower() else copy_capitals(text, lemma)
                yield _TaggedWord(lemma, text, tags, position)
