"""The German items and scores of the inflection benchmark."""

import pytest

pytest.importorskip("conllu")

from benchmarks import _german_words, _treebank_words  # noqa: E402

# Columns: id, form, lemma, UPOS, XPOS, features, head, relation.
TOKENS = """\
1 Ein ein DET ART _ 3 det
2 {adjective} alt ADJ ADJA Case=Nom|Degree=Pos|Gender=Masc|Number=Sing 3 amod
3 Hund Hund NOUN NN Case=Nom|Gender={gender}|Number=Sing 8 nsubj
4 ist sein AUX VAFIN Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 8 aux
5 den der DET ART _ 6 det
6 {plural} Kind NOUN NN Case=Dat|Gender=Neut|Number=Plur 8 obl
7 {noun} {noun} NOUN NN Case=Nom|Gender=Fem|Number=Sing 8 obl
8 {participle} nachlaufen VERB VVPP VerbForm=Part 0 root"""
CORRECT = {
    "adjective": "alter",
    "gender": "Masc",
    "plural": "Kindern",
    "noun": "Tür",
    "participle": "nachgelaufen",
}


def score_sentence(tmp_path, **replacements):
    lines = TOKENS.format_map(CORRECT | replacements).splitlines()
    path = tmp_path / "eval.conllu"
    path.write_text("".join("\t".join([*line.split(), "_", "_"]) + "\n" for line in lines) + "\n")
    return _german_words.score_words(list(_treebank_words.read_words(path)))


def test_correct_forms_score_one(tmp_path):
    scores = score_sentence(tmp_path)
    assert scores.pop("unfiltered") == {"verbs": 1, "adjectives": 1}
    actual = {name: (score["items"], score["accuracy"]) for name, score in scores.items()}
    assert actual == {"nouns": (3, 1), "verbs": (2, 1), "adjectives": (1, 1)}


@pytest.mark.parametrize(
    ("replacements", "kind"),
    [
        ({"gender": "Fem"}, "wrong_gender"),
        ({"plural": "Kinder"}, "wrong_plural"),
        ({"noun": "Zorb"}, "refused"),
    ],
)
def test_each_kind_of_noun_miss_lowers_accuracy(tmp_path, replacements, kind):
    score = score_sentence(tmp_path, **replacements)["nouns"]
    assert (score["accuracy"], score[kind]) == (0.6667, 0.3333)


def test_different_verb_and_adjective_forms_are_misses(tmp_path):
    scores = score_sentence(tmp_path, adjective="alte", participle="genachlaufen")
    assert (scores["adjectives"]["accuracy"], scores["verbs"]["accuracy"]) == (0, 0.5)
