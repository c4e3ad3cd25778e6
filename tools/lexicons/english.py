"""Writes the CSV input from which `realizer import-lexicon` builds the English dictionary file.

grammars/en/lexicon/README.md has the commands, the sources and their terms. Words that the grammar
already lists are skipped, so a model-labelled entry takes precedence over the sources.
"""

import argparse
import csv
import gzip
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from importlib.metadata import distribution
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from wordfreq import zipf_frequency

from realizer import Realizer
from realizer.testing.inspection import inspect_grammar

type Row = dict[str, str]

FILE_SUFFIXES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
SENSE_KEY_CLASSES = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
CLOSED_CLASSES = ("pronoun", "determiner", "modal")
COLUMNS = (
    "lemma",
    "class",
    "countable",
    "also_mass",
    "human",
    "plural",
    "transitivity",
    "inflects",
)

# Numbers of WordNet's lexicographer files, from lexnames(5WN).
PERSON_FILE = 18
SUBSTANCE_FILE = 27
FOOD_FILE = 13
# Act, attribute, cognition, feeling, phenomenon, process and state.
ABSTRACT_FILES = {4, 7, 9, 12, 19, 22, 26}
# Numbers of WordNet's verb frames that have no object, from wninput(5WN).
INTRANSITIVE_FRAMES = {1, 2, 3, 4, 6, 7, 12, 13, 22, 23, 27}

# The usage domains whose words are left out.
OFFENSIVE_DOMAINS = {"ethnic_slur", "obscenity", "disparagement"}

ROMAN_NUMERAL = "[lxvi]*[xi][xvi]"

MIN_ZIPF = 1.0
MIN_ZIPF_WITHOUT_FORMS = 1.5  # for a word that only WordNet lists
MAX_ZIPF_WITHOUT_FORMS = 3.3  # a more frequent one owes its frequency to a name or an abbreviation
MIN_MASS_ZIPF_GAP = 1.3  # a mass noun's singular is 20 times as frequent as its plural, or more
MIN_COUNT_ZIPF_GAP = 0.8
MIN_CLASS_SHARE = 0.3
MIN_NOUN_SHARE = 0.1  # below it, an apparent plural is the third person of a verb
PSEUDO_TERRITORIES = {"001", "XA", "XB", "ZZ"}
# Names of territories that are given names too, and so keep the default of `human`.
GIVEN_NAMES = {"Chad", "Georgia", "Jordan"}


class Sense(NamedTuple):
    """A WordNet sense: the number of its lexicographer file, and those of its verb frames."""

    file_number: int
    frames: frozenset[int]


def read_senses(directory: Path, word_class: str) -> dict[str, list[Sense]]:
    """Return the senses of each lower-case word of `word_class`, the most frequent first."""
    suffix = FILE_SUFFIXES[word_class]
    offensive_offsets = {
        offset
        for word, _, sense_count, *fields in _read_records(directory / "index.noun")
        if word in OFFENSIVE_DOMAINS
        for offset in fields[-int(sense_count) :]
    }
    senses = {}
    for fields in _read_records(directory / f"data.{suffix}"):
        if any(a == ";u" and b in offensive_offsets for a, b in pairwise(fields)):
            continue
        pointer_index = 4 + 2 * int(fields[3], 16)
        frame_fields = fields[pointer_index + 2 + 4 * int(fields[pointer_index]) :]
        frames = list(zip(frame_fields[1::3], frame_fields[2::3], strict=True))
        for number, word in enumerate(fields[4:pointer_index:2], start=1):
            own_frames = (int(frame) for frame, owner in frames if int(owner, 16) in (0, number))
            senses[word.partition("(")[0], fields[0]] = Sense(int(fields[1]), frozenset(own_frames))
    words = {}
    for word, _, sense_count, *fields in _read_records(directory / f"index.{suffix}"):
        keys = [(word, offset) for offset in fields[-int(sense_count) :]]
        if re.fullmatch("[a-z]{3,}", word) and (found := [senses[k] for k in keys if k in senses]):
            words[word] = found
    return words


def _read_records(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):  # the licence header
            yield line.partition("|")[0].split()


def read_tag_counts(directory: Path) -> Counter[tuple[str, str]]:
    """Return how often WordNet's tagged texts use each word in each class."""
    counts = Counter[tuple[str, str]]()
    for sense_key, _, count in _read_records(directory / "cntlist.rev"):
        word, _, sense = sense_key.partition("%")
        counts[word, SENSE_KEY_CLASSES[sense[0]]] += int(count)
    return counts


def read_forms() -> dict[tuple[str, str], list[list[str]]]:
    """Return the spellings of each form in lemminflect's table, by word and WordNet file suffix."""
    path = distribution("lemminflect").locate_file("lemminflect/resources/infl_lu.csv.gz")
    with gzip.open(str(path), "rt", encoding="utf-8") as file:
        return {
            (word, suffix): [
                [form for form in cell.split("/") if form.isalpha() and form.islower()]
                for cell in cells
            ]
            for word, suffix, *cells in csv.reader(file)
        }


def get_zipf(word: str) -> float:
    """Return the base-10 logarithm of the occurrences of `word` per billion words, or 0."""
    return zipf_frequency(word, "en")


class RowBuilder:
    """Builds the rows for the words in `wordnet_directory` that the grammar `en` does not list."""

    def __init__(self, wordnet_directory: Path) -> None:
        self.realizer = Realizer("en")
        self.word_classes = inspect_grammar(self.realizer).lexicon.classes
        self.senses = {name: read_senses(wordnet_directory, name) for name in FILE_SUFFIXES}
        self.tag_counts = read_tag_counts(wordnet_directory)
        self.forms = read_forms()
        # A listed word is never recognized as a form, so "things" and "felt" must stay unlisted.
        self.inflected_words = defaultdict[str, set[str]](set)
        for (word, suffix), cells in self.forms.items():
            self.inflected_words[suffix].update(f for cell in cells for f in cell if f != word)

    def iterate_rows(self) -> Iterator[Row]:
        """Yield a row for each word that the dictionary file should list."""
        # A bare attribute is a noun only if it is listed as a noun alone, so listing a word
        # must not select its rarer class.
        nouns = [word for word in self._list_candidates("noun") if self._is_common_noun(word)]
        participles = [word for word in nouns if self._is_participle(word)]
        adjectives = filter(self._is_common_adjective, self._list_candidates("adjective"))
        for word in nouns:
            yield {"lemma": word, "class": "noun", **self._describe_noun(word)}
        for word in self._list_candidates("verb"):
            yield {"lemma": word, "class": "verb", "transitivity": self._get_transitivity(word)}
        for word in sorted({*adjectives, *participles}):
            yield {"lemma": word, "class": "adjective", "inflects": self._get_inflects(word)}
        for word in self._list_candidates("adverb"):
            yield {"lemma": word, "class": "adverb"}

    def _list_candidates(self, word_class: str) -> list[str]:
        return [word for word in self.senses[word_class] if self._is_candidate(word, word_class)]

    def _is_candidate(self, word: str, word_class: str) -> bool:
        view, suffix = self.realizer.view, FILE_SUFFIXES[word_class]
        if view.get_entry(word_class, word) is not None:
            return False
        if any(view.is_listed(name, word) for name in CLOSED_CLASSES):
            return False
        if word in self.inflected_words[suffix] or re.fullmatch(ROMAN_NUMERAL, word):
            return False
        if view.get_word_feature(word_class, word, "given_form"):
            return False
        if (word, suffix) in self.forms:
            return get_zipf(word) >= MIN_ZIPF
        is_ambiguous = word_class in ("noun", "verb") and get_zipf(word) > MAX_ZIPF_WITHOUT_FORMS
        return get_zipf(word) >= MIN_ZIPF_WITHOUT_FORMS and not is_ambiguous

    def _is_participle(self, word: str) -> bool:
        return word.endswith("ing") and word in self.inflected_words["verb"]

    def _is_common_noun(self, word: str) -> bool:
        if re.search("[^isu]s$", word):  # the sources do not tell its number
            return False
        if self._compute_share(word, "noun", "verb") < MIN_NOUN_SHARE:
            return False
        if self._compute_plural_gap(word) < MIN_COUNT_ZIPF_GAP:
            return self._compute_share(word, "noun", "adverb") > 1 - MIN_CLASS_SHARE
        # Without a frequent plural, the word may owe its frequency to another class.
        return (
            not self._is_participle(word)
            and not self.realizer.view.is_listed("adjective", word)
            and self._compute_share(word, "noun", "verb") > MIN_CLASS_SHARE
            and self._compute_share(word, "noun", "adjective") > 1 - MIN_CLASS_SHARE
            and self._compute_share(word, "noun", "adverb") > 1 - MIN_CLASS_SHARE
        )

    def _is_common_adjective(self, word: str) -> bool:
        if self.realizer.view.get_word_feature("adverb", word, "kind") in ("place", "time"):
            return False
        is_labelled_noun = self.realizer.view.get_entry("noun", word) is not None
        min_share = 1 - MIN_CLASS_SHARE if is_labelled_noun else MIN_CLASS_SHARE
        return self._compute_share(word, "adjective", "noun") >= min_share

    def _compute_share(self, word: str, word_class: str, other_class: str) -> float:
        """Return the share of `word_class` in the uses of `word` in it and in `other_class`."""
        own, other = (
            self.tag_counts[word, name] + len(self.senses[name].get(word, ()))
            for name in (word_class, other_class)
        )
        return own / (own + other)

    def _select_plural(self, word: str) -> str:
        """Return the plural that the rules predict for `word`, unless the table has only others."""
        predicted = self.word_classes["noun"].inflect_word(("plural",), word)
        plurals = [form for form in self.forms.get((word, "noun"), [[]])[0] if form != word]
        return predicted if predicted in plurals else max(plurals, key=get_zipf, default=predicted)

    def _compute_plural_gap(self, word: str) -> float:
        return get_zipf(word) - get_zipf(self._select_plural(word))

    def _describe_noun(self, word: str) -> Row:
        file_numbers = [sense.file_number for sense in self.senses["noun"][word]]
        plural = self._select_plural(word)
        if set(file_numbers) == {PERSON_FILE}:
            return {"human": "true", "countable": "true", "plural": plural}
        # The table lists a noun that has a mass use as one of its own plurals.
        plurals = self.forms.get((word, "noun"), [None])[0]
        gap = self._compute_plural_gap(word)
        if plurals is None or word in plurals:
            is_material = file_numbers[0] in (SUBSTANCE_FILE, FOOD_FILE)
            is_mass_kind = is_material or file_numbers[0] in ABSTRACT_FILES
            if gap >= MIN_MASS_ZIPF_GAP and (is_mass_kind or plurals == [word]):
                has_plural = plurals != [word] and get_zipf(plural) >= MIN_ZIPF_WITHOUT_FORMS
                return {"countable": "false"} | (
                    {"also_mass": "true", "plural": plural} if has_plural else {}
                )
            if is_material and gap >= MIN_COUNT_ZIPF_GAP:
                return {"countable": "true", "also_mass": "true", "plural": plural}
        # Without evidence for either use, the grammar's guesses decide.
        is_countable = plural != word and gap < MIN_COUNT_ZIPF_GAP
        return {"countable": "true" if is_countable else "", "plural": plural}

    def _get_inflects(self, word: str) -> str:
        """Return "false" if only "more" is safe with `word`, or "" to let the guesses decide."""
        has_comparative = self.forms.get((word, "adj"), [[]])[0]
        return "" if has_comparative or re.search("[^aeioul]y$", word) else "false"

    def _get_transitivity(self, word: str) -> str:
        frames = frozenset().union(*(sense.frames for sense in self.senses["verb"][word]))
        # WordNet misses the transitive uses of many verbs that are derived from other classes.
        is_derived = word in self.senses["noun"] or word in self.senses["adjective"]
        return "intransitive" if frames <= INTRANSITIVE_FRAMES and not is_derived else ""


def iterate_territory_rows() -> Iterator[Row]:
    """Yield a row for each CLDR territory, also with "and" and "Saint" written out."""
    for code, name in Locale("en").territories.items():
        if code not in PSEUDO_TERRITORIES and name not in GIVEN_NAMES:
            with_and = name.replace("&", "and")
            for spelling in sorted({name, with_and, with_and.replace("St.", "Saint")}):
                yield {"lemma": spelling, "class": "name", "human": "false"}


def main() -> None:
    """Write the rows to standard output."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    writer = csv.DictWriter(sys.stdout, COLUMNS)
    writer.writeheader()
    writer.writerows(RowBuilder(parser.parse_args().wordnet).iterate_rows())
    writer.writerows(iterate_territory_rows())


if __name__ == "__main__":
    main()
