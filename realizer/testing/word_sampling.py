"""Stratified sampling of words: each kind of lexicon entry is equally likely, however rare."""

from collections.abc import Hashable
from datetime import date, datetime
from decimal import Decimal
from functools import cache, lru_cache
from random import Random

from realizer.errors import RealizerError
from realizer.testing.inspection import Inspection
from realizer.unification.structures import NONE

type Word = str | int | float | Decimal | date

# Values of each kind that a word class can accept. The strings are pseudowords.
_SYNTHETIC_WORDS: dict[str, list[Word]] = {
    "string": ["dax", "blick", "omba", "tulo", "Zorn", "Ika"],
    "number": [2, 1, 3, 0, 8, 11, 21, 112, 1999, 25_000, -1, -4, Decimal("1.5"), Decimal("12.50")],
    "date": [date(2031, 3, 1), date(1999, 12, 22)],
    "datetime": [datetime(2031, 3, 1, 14, 30)],
}


class WordSampler:
    """Samples the lexicon of `inspection`, and the `seed_words` that test cases give a feature."""

    def __init__(
        self, inspection: Inspection, seed_words: dict[str, list[Word]] | None = None
    ) -> None:
        self._inspection, self._seed_words = inspection, seed_words or {}
        self._get_strata = cache(self._build_strata)
        self.find_matching_words = cache(self._filter_words)

    def sample_word(self, feature: str, random: Random) -> Word | None:
        """Return a word for `feature`, chosen by `random`, or None if its class has none."""
        if (seed_words := self._seed_words.get(feature)) and random.random() < 0.5:
            return random.choice(seed_words)
        if strata := self._get_strata(feature):
            return random.choice(random.choice(strata))
        return random.choice(seed_words) if seed_words else None

    def _build_strata(self, feature: str) -> list[list[Word]]:
        """Group the listed words by their entries' features, and synthetic words by kind."""
        table = self._inspection.vocabulary.get_word_class(feature).table
        strata: dict[Hashable, list[Word]] = {}
        for word, entry in table.entries.items() if "string" in table.accepts else ():
            signature = frozenset((k, v if k in table.features else "") for k, v in entry.items())
            strata.setdefault(signature, []).append(word)
        # A class with neither entries nor forms may contain punctuation or URLs instead of words.
        is_lexical = table.entries or table.stages or feature not in self._seed_words
        for kind in () if table.closed else table.accepts:
            if is_lexical or kind != "string":
                words = _SYNTHETIC_WORDS.get(kind, [])
                strata[kind] = [word for word in words if self._has_all_forms(feature, word)]
        return [words for words in strata.values() if words]

    def _filter_words(
        self, feature: str, entry_query: tuple[str, str], atoms: tuple[str, ...]
    ) -> list[Word]:
        """Return words for `feature` whose `entry_query` gives one of `atoms`, or any if empty."""
        query = self._inspection.lexicon.get_entry_query(*entry_query)
        words = [word for stratum in self._get_strata(feature) for word in stratum[:12]]
        results = ((word, query(str(word))) for word in words + self._seed_words.get(feature, []))
        return [word for word, value in results if (value in atoms if atoms else value is not NONE)]

    def _has_all_forms(self, feature: str, word: Word) -> bool:
        """An inflection function can reject a word, for example if it takes only integers."""
        word_class = self._inspection.vocabulary.get_word_class(feature)
        text = word.isoformat() if isinstance(word, date) else str(word)
        forms = (form for stage in word_class.table.stages for form in stage)
        try:
            return all(word_class.inflect_word((form,), text) for form in forms)
        except RealizerError:
            return False


get_word_sampler = lru_cache(maxsize=8)(WordSampler)
