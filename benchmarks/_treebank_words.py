"""Language-independent scoring of a grammar's words against a Universal Dependencies treebank."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import conllu

from realizer import RealizerError

WORD_CLASSES = {"NOUN": "noun", "VERB": "verb", "AUX": "verb", "ADJ": "adjective"}
EXCLUDED_FEATURES = ("Typo", "Abbr")

type Features = dict[str, str]
type Cell = tuple[str, ...]  # the grammar's names for the forms


class TreebankWord(NamedTuple):
    """A noun, verb or adjective. `token` is a member of `sentence`."""

    lemma: str
    word_class: str
    form: str
    features: Features
    token: conllu.Token
    sentence: conllu.TokenList


class InflectionCase(NamedTuple):
    lemma: str
    word_class: str
    cell: Cell
    form: str  # in lower case


type Inflector = Callable[[InflectionCase], str]


def read_words(path: Path) -> Iterator[TreebankWord]:
    """Yield the standalone words in the CoNLL-U file `path`: not "'s", or the "gon" of "gonna"."""
    with path.open(encoding="utf-8") as file:
        for sentence in conllu.parse_incr(file):
            spans = [token["id"] for token in sentence if isinstance(token["id"], tuple)]
            multiword_ids = {
                n for start, kind, end in spans if kind == "-" for n in range(start, end + 1)
            }
            for token in sentence:
                is_standalone = isinstance(token["id"], int) and token["id"] not in multiword_ids
                word_class, form = WORD_CLASSES.get(token["upos"]), token["form"]
                if word_class and is_standalone and not form.startswith(("'", "’")):
                    features = token["feats"] or {}
                    yield TreebankWord(token["lemma"], word_class, form, features, token, sentence)


def is_excluded(word: TreebankWord) -> bool:
    """Return whether the treebank marks `word` as a typo or an abbreviation."""
    return any(name in word.features for name in EXCLUDED_FEATURES)


def list_cases(
    words: Iterable[TreebankWord], get_cell: Callable[[TreebankWord], Cell]
) -> list[InflectionCase]:
    """Return the distinct cases of `words`, without those for which `get_cell` returns ()."""
    return sorted(
        {
            InflectionCase(word.lemma, word.word_class, cell, word.form.lower())
            for word in words
            if not is_excluded(word) and (cell := get_cell(word))
        }
    )


def compute_accuracy(cases: list[InflectionCase], inflect: Inflector) -> float:
    """Return the share of `cases` whose form `inflect` returns."""
    return round(1 - len(list_errors(cases, inflect)) / len(cases), 4)


def list_errors(cases: list[InflectionCase], inflect: Inflector) -> list[str]:
    """Return a description of each of `cases` for which `inflect` fails or returns another form."""
    return [
        f"{case.lemma} ({' '.join(case.cell)}): {form}, not {case.form}"
        for case in cases
        if (form := _try_inflect(inflect, case)) != case.form
    ]


def _try_inflect(inflect: Inflector, case: InflectionCase) -> str:
    try:
        return inflect(case).lower()
    except Exception as error:  # any system's failure on one word is an error
        return type(error).__name__


def score_cases(cases: list[InflectionCase], inflect: Inflector) -> dict[str, object]:
    """Return the count of `cases`, the accuracy of `inflect` on them, and its errors."""
    return {
        "items": len(cases),
        "accuracy": compute_accuracy(cases, inflect),
        "misses": list_errors(cases, inflect),
    }


def score_nouns(
    words: Iterable[TreebankWord],
    predict_gender: Callable[[str], str | None],
    predict_plural: Callable[[TreebankWord], str],
) -> dict[str, object]:
    """Return the share of the distinct noun lemmas in `words` with a correct gender and plural.

    Args:
        words: A lemma is an item if one of its tokens has a gender or is plural.
        predict_gender: Returns the UD `Gender` of a lemma, or None if the noun shows none. It is
            correct if a token of the lemma has it. A `RealizerError` is a refusal, and a miss.
        predict_plural: Returns the form for a plural token. The plural is correct if one of the
            lemma's plural tokens has the predicted form, or if there are none.
    """
    tokens_by_lemma = defaultdict[str, list[TreebankWord]](list)
    for word in words:
        has_gender_or_plural = "Gender" in word.features or _is_plural(word)
        if word.word_class == "noun" and has_gender_or_plural and not is_excluded(word):
            tokens_by_lemma[word.lemma].append(word)
    misses: dict[str, list[str]] = {"refused": [], "wrong_gender": [], "wrong_plural": []}
    for lemma, tokens in sorted(tokens_by_lemma.items()):
        genders = {item for word in tokens for item in word.features.get("Gender", "").split(",")}
        genders.discard("")
        try:
            gender = predict_gender(lemma)
            plurals = [(predict_plural(word), word.form) for word in tokens if _is_plural(word)]
        except RealizerError:
            misses["refused"].append(lemma)
            continue
        is_gender_correct = gender in genders if gender else all(map(_is_plural, tokens))
        if genders and not is_gender_correct:
            misses["wrong_gender"].append(f"{lemma}: {gender}, not {' or '.join(sorted(genders))}")
        elif plurals and all(actual.lower() != expected.lower() for actual, expected in plurals):
            misses["wrong_plural"].append(f"{lemma}: {plurals[0][0]}, not {plurals[0][1]}")
    item_count = len(tokens_by_lemma)
    return {
        "items": item_count,
        "accuracy": round(1 - sum(map(len, misses.values())) / item_count, 4),
        **{kind: round(len(lemmas) / item_count, 4) for kind, lemmas in misses.items()},
        "misses": misses,
    }


def _is_plural(word: TreebankWord) -> bool:
    return word.features.get("Number") == "Plur"
