"""Merges the statements of an input, and finds their conflicts with each other and a grammar."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from realizer.common.config_nodes import ErrorCollector
from realizer.errors import Position, RealizerError, WordError
from realizer.grammar.compiled import COMPOUND, PARADIGM, Entry
from realizer.grammar.lexicon_compiler import Listing, WordLocator, list_entries
from realizer.grammar.sources import split_sources
from realizer.surface.words import WordClass
from realizer.testing.inspection import Inspection, format_position
from realizer.unification.opaque import QueryCache
from realizer.workbench.lexicon_import.prediction import Predictor
from realizer.workbench.lexicon_import.readers import Statement


@dataclass(slots=True)
class _Attestation:
    position: Position  # of the first occurrence
    count: int = 0


class ClassMerger:
    """The statements about the class `name` of `inspection`. Conflicts go to `conflicts`."""

    def __init__(self, inspection: Inspection, name: str, conflicts: list[RealizerError]) -> None:
        self._inspection, self._name, self._conflicts = inspection, name, conflicts
        table = inspection.compiled.words[name]
        self.predictor = Predictor(name, inspection.compiled.words)
        # It only normalizes and validates texts.
        plain = table._replace(entries={}, compounds=[], lemmas=None, closed=False)
        self._normalizer = WordClass(
            name, plain, QueryCache(), inspection.lexicon.compile_condition
        )
        self._locator = WordLocator(inspection.compiled.words)
        self._lemma_counts: dict[str, int] = {}
        self._values: dict[str, dict[str, dict[object, _Attestation]]] = {}

    def add_statement(self, statement: Statement) -> None:
        """Count the fields of `statement`. Raises `WordError` if a text is not a valid word."""
        _, given_lemma, fields, position = statement
        try:
            lemma = self._normalizer.inflect_word((), given_lemma)
            lemma = given_lemma if given_lemma in self.predictor.original else lemma
            self._lemma_counts[lemma] = self._lemma_counts.get(lemma, 0) + 1
            attested = self._values.setdefault(lemma, {})
            for name, value in fields.items():
                if name not in self.predictor.feature_names:
                    normalized = self._normalizer.inflect_word((), value)
                    value = value if lemma == given_lemma else normalized
                    if fields.get(COMPOUND) != "false":
                        value = self.predictor.remove_separable_words(lemma, str(value))
                attested.setdefault(name, {}).setdefault(value, _Attestation(position)).count += 1
        except WordError as error:
            error.position = position
            raise

    def resolve_fields(self, min_count: int, override: bool) -> dict[str, Entry]:
        """Return the fields of each lemma, without those that occur fewer than `min_count` times.

        The grammar's value wins unless `override`. Otherwise the most frequent one does, then a
        regular form, and then the first.
        """
        return {
            lemma: dict(self._resolve_lemma(lemma, min_count, override))
            for lemma, count in self._lemma_counts.items()
            if count >= min_count
        }

    def _resolve_lemma(
        self, lemma: str, min_count: int, override: bool
    ) -> Iterator[tuple[str, object]]:
        for name, attested in self._values[lemma].items():
            values = [value for value, item in attested.items() if item.count >= min_count]
            if not values:
                continue
            if len(values) > 1:
                is_form = name not in self.predictor.feature_names
                regular = self.predictor.predict_field(lemma, name) if is_form else None
                values.sort(key=lambda value: (-attested[value].count, value != regular))
            value, *others = values
            listed = self._get_listed_value(lemma, name)
            if listed is not None and not override:
                for rejected in (item for item in values if item != listed):
                    kept = f"{listed} {self._locate_entry(lemma, name)}, which is kept"
                    self._add_conflict(lemma, name, rejected, kept)
                yield name, listed
                continue
            for rejected in others:
                kept = f"{value} at {format_position(attested[value].position)}, which is kept"
                self._add_conflict(lemma, name, rejected, kept)
            if listed not in (None, value):
                replaced = f"{listed} {self._locate_entry(lemma, name)}, which is overridden"
                self._add_conflict(lemma, name, value, replaced)
            yield name, value

    def _get_listed_value(self, lemma: str, name: str) -> object:
        """An entry states all of its word's inflection, even if regular, but not every feature."""
        if (entry := self.predictor.original.get(lemma)) is None:
            return None
        if name in self.predictor.feature_names and name != PARADIGM:
            return entry.get(name)
        return self.predictor.predict_field(lemma, name)

    def _add_conflict(self, lemma: str, name: str, value: object, other: str) -> None:
        cause = f"the {self._name} '{lemma}' has {name}: {value} here, but {other}."
        self._conflicts.append(RealizerError(cause, (), self._values[lemma][name][value].position))

    @cached_property
    def _listings(self) -> list[Listing]:
        sources = split_sources(self._inspection.realizer.sources)[1]
        listings = list_entries(self._inspection.compiled.words, sources, ErrorCollector())
        return [listing for listing in reversed(listings) if listing.word_class == self._name]

    def _locate_entry(self, lemma: str, name: str) -> str:
        """An entry from `lexicon=` has no position."""
        value = self.predictor.original[lemma].get(name)
        for listing in self._listings:
            if lemma in listing.entries and listing.entries[lemma].get(name) == value:
                return f"at {format_position(self._locator.locate_word(listing, lemma))}"
        return "in the lexicon"
