"""Read the table of `german-nouns`, and select its senses, spellings and compound heads."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files
from typing import NamedTuple

from wordfreq import get_frequency_dict

GENDERS = {"m": "masculine", "f": "feminine", "n": "neuter"}
ADJECTIVAL_TAG = "adjektivische Deklination"
NOUN_TAGS = {"Substantiv", "Abkürzung", "Eigenname", "Zahlklassifikator", ADJECTIVAL_TAG}
WORD = re.compile(r"[A-ZÄÖÜ][^\W\d]*(?:-[^\W\d]+)*(?<=\w\w)")
# Frequencies are shares of all words. A rare short noun would be the head of unrelated words.
MIN_FREQUENCY, MIN_SHORT_NOUN_FREQUENCY, SHORT_NOUN_LENGTH = 1e-8, 3e-7, 5
MIN_LABEL_FREQUENCY = 1e-6  # above it, a missing plural or feminine form is evidence
MIN_SINGULAR_RATIO = 0.2  # a noun this common beside a homograph of its plural hides the homograph
MIN_HIDING_FREQUENCY = 1e-5  # a rarer noun hides only an infinitive
MIN_DERIVED_FREQUENCY = 3e-7  # of a noun that the table lacks, and of a head that is always stored
MIN_HEAD_COMPOUND_COUNT, MIN_HEAD_PRECISION = 20, 0.97
MAX_FALSE_HEAD_PRECISION, MAX_FALSE_HEAD_COMPOUND_COUNT = 0.2, 3
MAX_PREFIX_LENGTH = 5
FREQUENCIES = get_frequency_dict("de", "large")

type Entries = Mapping[str, Mapping[str, object]]


class Record(NamedTuple):
    """One row of the table. Of several genders it has the first, and that gender's forms."""

    lemma: str
    tags: frozenset[str]
    gender: str
    singulars: list[str]
    plurals: list[str]
    genitives: list[str]
    datives: list[str]


def get_frequency(word: str) -> float:
    """Return the frequency of `word` in any letter case, without its hyphens."""
    return FREQUENCIES.get(word.casefold().replace("-", ""), 0.0)


def read_records() -> Iterator[Record]:
    """Yield the rows of the table of `german-nouns`."""
    with (files("german_nouns") / "nouns.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            # A number in a column name indexes genders if there are several, else variants.
            numbers = [" 1"] if row["genus 2"] not in ("", row["genus 1"]) else [" 1", " 2"]
            suffixes = ["", "*", *numbers, " stark"]
            cells = "nominativ singular", "nominativ plural", "genitiv singular", "dativ singular"
            forms = [[row[cell + end] for end in suffixes if row[cell + end]] for cell in cells]
            gender = GENDERS.get(row["genus"] or row["genus 1"], "")
            yield Record(row["lemma"], frozenset(row["pos"].split(",")), gender, *forms)


def select_nouns(
    records: Iterable[Record], listed: Entries, excluded: set[str]
) -> dict[str, Record]:
    """Return one record for each noun. The nouns in `listed` are kept, even if `excluded`."""
    homographs = defaultdict[str, list[Record]](list)
    for record in records:
        is_complete = record.gender if record.singulars else record.plurals
        is_name = "Eigenname" in record.tags and record.lemma not in listed
        if (
            record.tags <= NOUN_TAGS
            and is_complete
            and not is_name
            and WORD.fullmatch(record.lemma)
        ):
            homographs[record.lemma].append(record)
    for lemma, senses in list(homographs.items()):
        # "Betroffener" is also "der Betroffene", and "der Deutsche" precedes "das Deutsche".
        if lemma.endswith("er") and all(ADJECTIVAL_TAG in sense.tags for sense in senses):
            weak_senses = homographs[lemma[:-1]]
            if all(ADJECTIVAL_TAG in item.tags or item.gender == "neuter" for item in weak_senses):
                weak_senses.insert(0, senses[0]._replace(lemma=lemma[:-1]))
    nouns = {lemma: min(senses, key=rank_sense) for lemma, senses in homographs.items()}
    hidden = {
        plural
        for lemma, record in nouns.items()
        for plural in record.plurals[:1]
        if plural != lemma
        and ADJECTIVAL_TAG not in record.tags
        and get_frequency(lemma) >= MIN_SINGULAR_RATIO * get_frequency(plural) > 0
        and plural in nouns
        and (get_frequency(lemma) >= MIN_HIDING_FREQUENCY or is_infinitive(nouns[plural]))
    }
    return {
        lemma: record
        for lemma, record in nouns.items()
        if lemma in listed or (is_common(record) and lemma not in hidden and lemma not in excluded)
    }


def rank_sense(record: Record) -> tuple[bool, bool]:
    """Return a key that puts plural-only senses and neuter adjectival ones after the others."""
    return not record.singulars, ADJECTIVAL_TAG in record.tags and record.gender == "neuter"


def is_infinitive(record: Record) -> bool:
    """Return whether `record` has the form of an infinitive that is used as a noun."""
    return record.gender == "neuter" and record.lemma.endswith("n") and not record.plurals


def is_common(record: Record) -> bool:
    """Return whether the lemma or the plural of `record` reaches its frequency threshold."""
    is_short = len(record.lemma) <= SHORT_NOUN_LENGTH
    frequency = max(map(get_frequency, [record.lemma, *record.plurals[:1]]))
    return "-" in record.lemma or frequency >= (
        MIN_SHORT_NOUN_FREQUENCY if is_short else MIN_FREQUENCY
    )


def list_swiss_records(nouns: Mapping[str, Record]) -> Iterator[Record]:
    """Yield the spelling with "ss" of each frequent noun with "ß", unless it is another word."""
    plurals = {plural for record in nouns.values() for plural in record.plurals}
    for record in nouns.values():
        lemma = record.lemma.replace("ß", "ss")
        is_new = lemma not in nouns and (lemma not in plurals or lemma.endswith("trasse"))
        if is_new and get_frequency(lemma) >= MIN_DERIVED_FREQUENCY:
            forms = ([form.replace("ß", "ss") for form in cell] for cell in record[3:])
            yield Record(lemma, record.tags, record.gender, *forms)


def classify_heads(nouns: Mapping[str, Record], names: Iterable[str]) -> dict[str, str]:
    """Return `compound_head` for those of `nouns` that predict compounds always or never.

    A noun predicts a word if it is the longest last member and has the same gender. The `names`
    that end in a noun count only against the label "true".
    """
    match_counts, totals, name_counts = Counter[str](), Counter[str](), Counter[str]()
    heads, labels = dict[str, str](), dict[str, str]()
    for word in (*nouns, *names):
        members = (word[index:].capitalize() for index in range(2, len(word) - 1))
        if "-" not in word and (head := next((item for item in members if item in nouns), None)):
            heads[word] = head
            (totals if word in nouns else name_counts)[head] += 1
            match_counts[head] += word in nouns and nouns[word].gender == nouns[head].gender
    for lemma in (lemma for lemma in nouns if len(lemma) <= SHORT_NOUN_LENGTH):
        count, total = match_counts[lemma], totals[lemma]
        required = max(MIN_HEAD_COMPOUND_COUNT, MIN_HEAD_PRECISION * (total + name_counts[lemma]))
        is_unused = not count and get_frequency(lemma) < MIN_LABEL_FREQUENCY
        if count >= required and len(lemma) < SHORT_NOUN_LENGTH:
            labels[lemma] = "true"
        elif is_unused or count < min(
            MAX_FALSE_HEAD_PRECISION * total, MAX_FALSE_HEAD_COMPOUND_COUNT
        ):
            labels[lemma] = "false"
    datives = list_frequent_plurals(nouns, "n")
    labels |= {word: "false" for word in datives & nouns.keys() if is_infinitive(nouns[word])}
    # The rules predict "Anlage" from "Lage", but only a stored noun is the head of "Zorbanlage".
    for lemma, head in heads.items():
        is_short = len(head) < SHORT_NOUN_LENGTH < len(lemma) <= len(head) + MAX_PREFIX_LENGTH
        is_frequent = lemma in nouns and get_frequency(lemma) >= MIN_DERIVED_FREQUENCY
        if is_short and is_frequent and match_counts[lemma] and labels.get(head) != "true":
            labels[lemma] = "true"
    return labels


def list_frequent_plurals(nouns: Mapping[str, Record], ending: str = "") -> set[str]:
    """Return the plurals of the frequent `nouns`, each followed by `ending`."""
    frequent = (item for item in nouns.values() if get_frequency(item.lemma) >= MIN_LABEL_FREQUENCY)
    return {plural + ending for record in frequent for plural in record.plurals}
