"""German nouns, verbs and adjectives against a treebank.

Nouns are realized from plans. A verb's or an adjective's cell is that of its tags, and an
adjective's ending is the one that the grammar gives it after the determiner of its noun. The
treebank predates the spelling reform, so "ß" and "ss" count as equal. A verb whose lemma is no
infinitive is left out of `verbs`. `unfiltered` has the accuracies without these two allowances.
"""

from functools import cache, partial

from benchmarks._treebank_words import (
    Cell,
    InflectionCase,
    TreebankWord,
    compute_accuracy,
    list_cases,
    score_cases,
    score_nouns,
)
from realizer import Realizer, RealizerError
from realizer.testing.inspection import inspect_grammar

CASES = {"Nom": "nominative", "Acc": "accusative", "Dat": "dative", "Gen": "genitive"}
ARTICLE_GENDERS = {"der": "Masc", "die": "Fem", "das": "Neut"}
SAMPLE_NOUNS = {"Masc": "Tisch", "Fem": "Tür", "Neut": "Haus"}
SAMPLE_ADJECTIVE = "klein"
TENSES = {
    ("Ind", "Pres"): "present",
    ("Ind", "Past"): "past",
    ("Sub", "Pres"): "subjunctive",
    ("Sub", "Past"): "past_subjunctive",
}

load_realizer = cache(partial(Realizer, "de"))


def score_words(words: list[TreebankWord]) -> dict[str, object]:
    """Return the scores of the grammar `de` for the nouns, verbs and adjectives in `words`."""
    load_realizer()  # An invalid grammar is an error here, not a refusal of each noun.
    verbs = list_cases((word for word in words if word.word_class == "verb"), get_verb_cell)
    adjectives = [word for word in words if word.word_class == "adjective"]
    adjective_cases = list_cases(adjectives, get_adjective_cell)
    infinitive_cases = [case for case in verbs if case.lemma.endswith("n")]
    return {
        "nouns": score_nouns(words, predict_gender, predict_plural),
        "verbs": score_folded_cases(infinitive_cases),
        "adjectives": score_folded_cases(adjective_cases),
        "unfiltered": {
            "verbs": compute_accuracy(verbs, inflect_case),
            "adjectives": compute_accuracy(adjective_cases, inflect_case),
        },
    }


def score_folded_cases(cases: list[InflectionCase]) -> dict[str, object]:
    """Return the score of `cases`, with "ss" for "ß" in the expected and the actual forms."""
    folded = sorted({case._replace(form=case.form.casefold()) for case in cases})
    return score_cases(folded, lambda case: inflect_case(case).casefold())


def predict_gender(lemma: str) -> str | None:
    """Return the UD gender that the article of `lemma` shows, or None if the noun is plural."""
    article = load_realizer().realize({"noun": lemma}).split()[0]
    is_plural = load_realizer().realize({"noun": lemma, "case": "dative"}).startswith("den ")
    return None if is_plural else ARTICLE_GENDERS[article]


def predict_plural(word: TreebankWord) -> str:
    """Return the plural of the lemma of `word`, in its case and after its determiner."""
    case = CASES.get(word.features.get("Case", ""), "nominative")
    plan = {"noun": word.lemma, "number": "plural", "case": case}
    return realize_with_determiner(plan, find_determiner(word, word.token["id"])).split()[-1]


def find_determiner(word: TreebankWord, noun_id: int) -> str:
    """Return the form of the first determiner of the token `noun_id` before `word`, or "none"."""
    for token in word.sentence:
        is_dependent = token["head"] == noun_id and token["upos"] == "DET"
        if is_dependent and token["id"] < word.token["id"]:
            return str(token["form"]).lower()
    return "none"


def realize_with_determiner(plan: dict[str, str], determiner: str) -> str:
    """Return the text of `plan` with `determiner`, or with none if the grammar refuses it."""
    try:
        return load_realizer().realize(plan | {"determiner": determiner})
    except RealizerError:
        return load_realizer().realize(plan | {"determiner": "none"})


def get_verb_cell(word: TreebankWord) -> Cell:
    """Return the form that the tags of `word` name, or () for a plain infinitive."""
    get = word.features.get
    if word.token["xpos"] == "VVIZU":
        return ("infixed_infinitive",)
    if get("VerbForm") == "Part":
        has_passive_auxiliary_role = word.token["deprel"] == "aux:pass"
        return ("passive_participle" if has_passive_auxiliary_role else "past_participle",)
    person, is_plural = get("Person"), get("Number") == "Plur"
    if get("Mood") == "Imp" and person == "2":
        return ("imperative_2p" if is_plural else "imperative_2s",)
    tense = TENSES.get((get("Mood", ""), get("Tense", "")))
    if not (tense and person and get("Number")):
        return ()
    if person == "2":
        return (f"{tense}_2{'sp'[is_plural]}",)
    if is_plural:
        return (f"{tense}_plural",)
    return (f"present_{person}s" if tense == "present" else tense,)


def get_adjective_cell(word: TreebankWord) -> Cell:
    """Return the degree and the ending of `word`, or () if it has neither or lacks their tags."""
    get = word.features.get
    degree = {"Cmp": "comparative", "Sup": "superlative"}.get(get("Degree", ""))
    if word.token["xpos"] != "ADJA":
        return (degree,) if degree == "comparative" else ()
    is_plural = get("Number") == "Plur"
    noun = SAMPLE_NOUNS.get("Masc" if is_plural else get("Gender", ""))
    if not (noun and get("Number") and get("Case") in CASES and word.lemma[-1].isalpha()):
        return ()
    head = word.sentence.filter(id=word.token["head"])
    is_conjunct = word.token["deprel"] == "conj" and head[0]["upos"] == "ADJ"
    determiner = find_determiner(word, head[0]["head"] if is_conjunct else word.token["head"])
    plan = {
        "noun": noun,
        "describer": SAMPLE_ADJECTIVE,
        "case": CASES[word.features["Case"]],
        "number": "plural" if is_plural else "singular",
    }
    ending = realize_with_determiner(plan, determiner).split()[-2].removeprefix(SAMPLE_ADJECTIVE)
    return degree or "stem", f"ending_{ending}"


def inflect_case(case: InflectionCase) -> str:
    """Return the form of `case`, with its separable prefix if the treebank's form has that."""
    word_class = inspect_grammar(load_realizer()).lexicon.classes[case.word_class]
    form = word_class.inflect_word(case.cell, case.lemma)
    if case.word_class != "verb":
        return form
    particle = word_class.get_feature("particle", case.lemma)
    is_joined = isinstance(particle, str) and case.form.casefold().startswith(particle.casefold())
    return f"{particle}{form}" if is_joined else form
