import conllu
import pytest

from benchmarks.regeneration import is_copied_text, score_sentences
from realizer import Realizer


def build_sentence(text, *tokens):
    lines = [f"# text = {text}"]
    for word_id, token in enumerate(tokens, 1):
        form, lemma, upos, head, relation = token.split()
        lines.append(
            "\t".join([str(word_id), form, lemma, upos, "_", "_", head, relation, "_", "_"])
        )
    return conllu.parse("\n".join(lines))[0]


def test_scores_and_misses_by_construction():
    subject, stop = "He he PRON 2 nsubj", ". . PUNCT 2 punct"
    sentences = [
        build_sentence("He sleeps.", subject, "sleeps sleep VERB 0 root", stop),
        build_sentence("He sleep.", subject, "sleep sleep VERB 0 root", stop),
        build_sentence("He go erm", subject, "go go VERB 0 root", "erm erm INTJ 2 reparandum"),
        build_sentence("long " * 21, subject, "sleeps sleep VERB 0 root", stop),
    ]
    scores, misses = score_sentences(sentences, Realizer())
    assert (scores["exact_short"], scores["exact_all"]) == (0.333, 0.5)
    assert misses["wrong text: VERB as root"] == ["He sleep. -> He sleeps."]
    assert scores["misses"] == {
        "wrong text: VERB as root": 1,
        "no plan: INTJ as reparandum of VERB": 1,
    }


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        ({"noun": "cat", "qualifier": "dogs"}, False),
        ({"noun": "cats", "qualifier": "dogs"}, True),
        ({"noun": "cat", "qualifier": [{"text": "x"}]}, True),
        ({"noun": "a b c d e"}, True),
        ({"name": "A B C D E"}, False),
        ({"sequence": [1, 2, 3, 4]}, True),
    ],
)
def test_copied_text(plan, expected):
    sentence = build_sentence("cats dogs", "cats cat NOUN 0 root", "dogs dog NOUN 1 conj")
    assert is_copied_text(plan, sentence) is expected
