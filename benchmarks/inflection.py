"""Inflection against each language's treebank; for English and French, beside other libraries.

An item is a distinct lemma, part of speech, cell of the paradigm and written form. Each system gets
the first three, and letter case is ignored. The lemma's own cell is left out, as it tests nothing.
"""

import contextlib
import errno
import io
import re
from collections.abc import Callable
from pathlib import Path

import lemminflect
import pyrealb
from pyrealb.Constituent import Constituent

from benchmarks import _german_words, _spanish_words
from benchmarks._treebank_words import (
    Cell,
    Features,
    InflectionCase,
    TreebankWord,
    compute_accuracy,
    list_cases,
    list_errors,
    read_words,
)
from realizer import Realizer
from realizer.testing.inspection import inspect_grammar

# For each further language, the function from its treebank's words to its scores.
SCORERS: dict[str, Callable[[list[TreebankWord]], dict[str, object]]] = {
    "de": _german_words.score_words,
    "es": _spanish_words.score_words,
}
# A feminine singular noun is its own lemma, unless that lemma also occurs in the masculine.
ALSO_MASCULINE = "AlsoMasculine"


def run(data: Path) -> dict[str, object]:
    """Return the scores of the languages that have a treebank in `data`."""
    has_english_and_french = all((data / "ud" / name).is_dir() for name in ("en", "fr"))
    scores = score_english_and_french(data) if has_english_and_french else {}
    for language, score_words in SCORERS.items():
        if (path := data / "ud" / language / "eval.conllu").exists():
            scores[language] = score_words(list(read_words(path)))
    if not scores:
        raise FileNotFoundError(errno.ENOENT, "no treebank", str(data / "ud/*/eval.conllu"))
    return scores


def score_english_and_french(data: Path) -> dict[str, object]:
    english = load_items(data / "ud/en/eval.conllu", get_english_cell)
    french = load_items(data / "ud/fr/eval.conllu", get_french_cell)
    verbs = [item for item in french if item.word_class == "verb"]
    inflect_english, inflect_french = build_inflector("en"), build_inflector("fr")
    return {
        "en": compute_accuracy(english, inflect_english),
        "fr": compute_accuracy(french, inflect_french),
        "lemminflect": {"en": compute_accuracy(english, inflect_with_lemminflect)},
        "pyrealb": {
            "en": compute_accuracy(english, inflect_english_with_pyrealb),
            "fr": compute_accuracy(french, inflect_french_with_pyrealb),
        },
        "fr_verbs": {
            "realizer": compute_accuracy(verbs, inflect_french),
            "pyrealb": compute_accuracy(verbs, inflect_french_with_pyrealb),
        },
        "items": {"en": len(english), "fr": len(french)},
        "misses": {
            "en": list_errors(english, inflect_english),
            "fr": list_errors(french, inflect_french),
        },
    }


def load_items(path: Path, get_cell: Callable[[str, str, Features], Cell]) -> list[InflectionCase]:
    words = list(read_words(path))
    masculine = {
        (word.lemma, word.word_class) for word in words if word.features.get("Gender") == "Masc"
    }
    for word in words:
        if (word.lemma, word.word_class) in masculine:
            word.features[ALSO_MASCULINE] = "Yes"
    return list_cases(words, lambda word: get_cell(word.lemma, word.word_class, word.features))


def get_english_cell(lemma: str, word_class: str, features: Features) -> Cell:
    get = features.get
    if word_class == "noun":
        return ("plural",) if get("Number") == "Plur" else ()
    if word_class == "adjective":
        return {"Cmp": ("comparative",), "Sup": ("superlative",)}.get(get("Degree", ""), ())
    if get("VerbForm") in ("Ger", "Part"):
        return ("past_participle",) if get("Tense") == "Past" else ("present_participle",)
    if get("Mood") != "Ind":
        return ()
    person = get("Person") if get("Number") == "Sing" else None
    if get("Tense") == "Past":
        return ("past",) if lemma != "be" else ("was",) if person in ("1", "3") else ("were",)
    if person == "3":
        return ("third",)
    return () if lemma != "be" else ("am",) if person == "1" else ("are",)


# The grammar's name for each mood and tense, and pyrealb's.
FRENCH_TENSES = {
    ("Ind", "Pres"): ("present", "p"),
    ("Ind", "Imp"): ("imperfect", "i"),
    ("Ind", "Fut"): ("future", "f"),
    ("Ind", "Past"): ("simple_past", "ps"),
    ("Cnd", "Pres"): ("conditional", "c"),
    ("Sub", "Pres"): ("subjunctive", "s"),
    ("Sub", "Imp"): ("imperfect_subjunctive", "si"),
    ("Imp", "Pres"): ("imperative", "ip"),
}


def get_french_cell(lemma: str, word_class: str, features: Features) -> Cell:
    get = features.get
    feminine, plural = get("Gender") == "Fem", get("Number") == "Plur"
    if word_class != "verb":
        if word_class == "noun" and not plural and not get(ALSO_MASCULINE):
            return ()
        return ("feminine",) * feminine + ("plural",) * plural
    if get("VerbForm") == "Part":
        if get("Tense") == "Pres":
            return ("present_participle",)
        suffix = "mf"[feminine] + "sp"[plural]
        return ("past_participle",) if suffix == "ms" else (f"participle_{suffix}",)
    tense = FRENCH_TENSES.get((get("Mood", ""), get("Tense", "")))
    return (f"{tense[0]}_{get('Person')}{'sp'[plural]}",) if tense and get("Person") else ()


def build_inflector(grammar: str) -> Callable[[InflectionCase], str]:
    realizer = Realizer(grammar)
    word_classes = inspect_grammar(realizer).lexicon.classes

    def inflect_case(item: InflectionCase) -> str:
        if item.word_class == "noun" and "feminine" in item.cell:
            # The syntax decides whether a noun has a feminine form, or is feminine as it is.
            number = "plural" if "plural" in item.cell else "singular"
            plan = {"gender": "feminine", "number": number, "determiner": "none"}
            return realizer.realize({"noun": item.lemma, **plan})
        return word_classes[item.word_class].inflect_word(item.cell, item.lemma)

    return inflect_case


# For each English cell: the Penn tag, and pyrealb's tense, person and number.
ENGLISH_VERBS = {
    "third": ("VBZ", "p", 3, "s"),
    "am": ("VBP", "p", 1, "s"),
    "are": ("VBP", "p", 3, "p"),
    "past": ("VBD", "ps", 3, "s"),
    "was": ("VBD", "ps", 3, "s"),
    "were": ("VBD", "ps", 3, "p"),
    "past_participle": ("VBN", "pp", 3, "s"),
    "present_participle": ("VBG", "pr", 3, "s"),
}
OTHER_TAGS = {"plural": "NNS", "comparative": "JJR", "superlative": "JJS"}


def inflect_with_lemminflect(item: InflectionCase) -> str:
    (name,) = item.cell
    forms = lemminflect.getInflection(item.lemma, OTHER_TAGS.get(name) or ENGLISH_VERBS[name][0])
    # Penn tags have no person, so "be" gives two forms for these.
    return str(forms[name in ("are", "were")]) if forms else ""


def inflect_english_with_pyrealb(item: InflectionCase) -> str:
    pyrealb.loadEn()
    item = _normalize_lemma(item)
    (name,) = item.cell
    if item.word_class == "noun":
        return _realize_silently(lambda: pyrealb.N(item.lemma).n("p"))
    if item.word_class == "adjective":
        return _realize_silently(lambda: pyrealb.A(item.lemma).f(name[:2]))
    _, tense, person, number = ENGLISH_VERBS[name]
    return _realize_silently(lambda: pyrealb.V(item.lemma).t(tense).pe(person).n(number))


def inflect_french_with_pyrealb(item: InflectionCase) -> str:
    pyrealb.loadFr()
    item = _normalize_lemma(item)
    if item.word_class != "verb":
        word = pyrealb.N if item.word_class == "noun" else pyrealb.A
        gender, number = "mf"["feminine" in item.cell], "sp"["plural" in item.cell]
        return _realize_silently(lambda: word(item.lemma).g(gender).n(number))
    name, _, suffix = item.cell[0].rpartition("_")
    if suffix == "participle":
        return _realize_silently(
            lambda: pyrealb.V(item.lemma).t("pr" if name == "present" else "pp")
        )
    if name == "participle":
        return _realize_silently(lambda: pyrealb.V(item.lemma).t("pp").g(suffix[0]).n(suffix[1]))
    tense = dict(FRENCH_TENSES.values())[name]
    return _realize_silently(lambda: pyrealb.V(item.lemma).t(tense).pe(int(suffix[0])).n(suffix[1]))


def _normalize_lemma(item: InflectionCase) -> InflectionCase:
    """pyrealb looks a word up by its exact spelling."""
    return item if item.lemma in pyrealb.getLexicon() else item._replace(lemma=item.lemma.lower())


def _realize_silently(build: Callable[[], Constituent]) -> str:
    """Return the bare form: pyrealb reports and brackets unknown words, and adds "se" to verbs."""
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        return re.sub(r"^(?:[mts]e |[mts]'|[nv]ous )|\[\[|\]\]", "", build().realize().strip())
