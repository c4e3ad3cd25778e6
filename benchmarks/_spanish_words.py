"""The Spanish grammar's genders and forms, scored on the words of a treebank."""

from benchmarks._treebank_words import (
    Cell,
    InflectionCase,
    TreebankWord,
    list_cases,
    score_cases,
    score_nouns,
)
from realizer import Realizer
from realizer.testing.inspection import inspect_grammar

TENSES = {
    ("Ind", "Pres"): "present",
    ("Ind", "Imp"): "imperfect",
    ("Ind", "Fut"): "future",
    ("Ind", "Past"): "simple_past",
    ("Cnd", ""): "conditional",
    ("Sub", "Pres"): "subjunctive",
    ("Sub", "Imp"): "imperfect_subjunctive",
    ("Imp", ""): "imperative",
}
SE_ENDINGS = ("se", "ses", "semos", "seis", "sen")


def score_words(words: list[TreebankWord]) -> dict[str, object]:
    """Return the scores of the nouns, the verbs and the adjectives among `words`."""
    realizer = Realizer("es")
    word_classes = inspect_grammar(realizer).lexicon.classes

    def predict_gender(lemma: str) -> str:
        # The demonstrative shows the gender before a stressed a too: "esta agua".
        text = realizer.realize({"noun": lemma, "determiner": "este"})
        return "Fem" if text.startswith("esta") else "Masc"

    def predict_plural(word: TreebankWord) -> str:
        plan = {"noun": word.lemma, "number": "plural", "determiner": "none"}
        is_feminine = word.features.get("Gender") == "Fem"
        return realizer.realize(
            plan | {"gender": "feminine", "human": True} if is_feminine else plan
        )

    def inflect_case(case: InflectionCase) -> str:
        return word_classes[case.word_class].inflect_word(case.cell, case.lemma)

    return {
        "nouns": score_nouns(words, predict_gender, predict_plural),
        "verbs": score_cases(list_cases(words, get_verb_cell), inflect_case),
        "adjectives": score_cases(list_cases(words, get_adjective_cell), inflect_case),
    }


def get_adjective_cell(word: TreebankWord) -> Cell:
    """Return the forms of an adjective, or () for its lemma and for any other word."""
    if word.word_class != "adjective":
        return ()
    get = word.features.get
    return ("feminine",) * (get("Gender") == "Fem") + ("plural",) * (get("Number") == "Plur")


def get_verb_cell(word: TreebankWord) -> Cell:
    """Return the forms of a verb, or () for its infinitive and for any other word.

    The tags do not tell "hay" from "ha" or "hablase" from "hablara", so the token selects these.
    """
    if word.word_class != "verb":
        return ()
    get = word.features.get
    number = "p" if get("Number") == "Plur" else "s"
    if get("VerbForm") == "Ger":
        return ("present_participle",)
    if get("VerbForm") == "Part":
        suffix = ("f" if get("Gender") == "Fem" else "m") + number
        return ("past_participle",) if suffix == "ms" else (f"participle_{suffix}",)
    tense = TENSES.get((get("Mood", ""), get("Tense", "")))
    if not tense or not get("Person"):
        return ()
    if word.form.lower() == "hay":
        return ("existential",)
    is_in_se = tense == "imperfect_subjunctive" and word.form.lower().endswith(SE_ENDINGS)
    return (f"{tense}_{get('Person')}{number}",) + ("in_se",) * is_in_se
