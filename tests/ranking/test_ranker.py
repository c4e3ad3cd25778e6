import copy
import pickle
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import Realizer, RealizerError
from realizer.cli import main
from realizer.dependencies import Node, plan_of
from realizer.planning import Pipeline
from realizer.ranking import NgramModel, OrderModel, Ranker
from realizer.ranking.stage import Rank

EXAMPLES = Path(__file__).parents[2] / "examples"
CORPUS = [
    "We made a mistake. She arrived at the airport.",
    "He drinks strong tea.",
    "They bought a big old red house.",
    "She gives him the book.",
    "The bone is eaten by the dog.",
]
MODEL = NgramModel.fit(CORPUS)


def one_of(*options):
    return {"one_of": list(options)}


VERB_CHOICE_PLAN = {
    "verb": one_of("do", "make"),
    "agent": "we",
    "patient": {"noun": "mistake", "definite": False},
    "tense": "past",
}


@pytest.fixture(scope="module")
def ranker(en):
    return Ranker(en, MODEL)


@pytest.fixture(scope="module")
def ud():
    return Realizer("ud")


@pytest.mark.parametrize(
    ("plan", "text"),
    [
        (VERB_CHOICE_PLAN, "We made a mistake."),
        ({"noun": "tea", "describer": one_of("powerful", "strong")}, "the strong tea"),
        ({"noun": "airport", "preposition": one_of("on", "at")}, "at the airport"),
        (
            {"noun": "house", "describer": {"any_order": ["red", "old", one_of("large", "big")]}},
            "the big old red house",
        ),
        ({"noun": "bone", "describer": [one_of("dry", None)]}, "the bone"),
        ({"noun": "bone", "number": one_of("plural", None)}, "the bone"),
        (
            {"verb": "give", "agent": "she", "theme": "book", "recipient": "he"},
            "She gives him the book.",
        ),
        (
            {
                "verb": "eat",
                "agent": "dog",
                "patient": "bone",
                "voice": one_of("active", "passive"),
            },
            "The bone is eaten by the dog.",
        ),
        ({**one_of({"noun": "car"}, {"noun": "book"}), "definite": True}, "the book"),
    ],
)
def test_model_selects_best_option(ranker, plan, text):
    original_plan = copy.deepcopy(plan)
    assert ranker.realize(plan) == text
    assert plan == original_plan


def test_tie_selects_first_option(en):
    plan = {"and": [one_of("ant", "bee"), one_of("cat", "dog")]}
    assert Ranker(en, lambda texts: [0] * len(texts)).realize(plan) == "the ant and the cat"


def test_search_does_not_enumerate_combinations(en):
    scored_texts = []

    def score_texts(texts):
        scored_texts.extend(texts)
        return [text.count("bee") for text in texts]

    plan = {"and": [one_of("ant", "bee", "cat", "dog")] * 20}
    assert Ranker(en, score_texts).realize(plan).count("bee") == 20
    assert len(scored_texts) < 1_000


NOUNS = st.lists(st.sampled_from(["bone", "dog", "book", "tea"]), min_size=1, max_size=2)


@settings(max_examples=40)
@given(st.lists(NOUNS, min_size=1, max_size=4))
def test_search_is_exact_if_beam_holds_all_combinations(en, ranker, choices):
    texts = [en.realize({"and": list(nouns)}) for nouns in product(*choices)]
    ranked = ranker.rank({"and": [one_of(*nouns) for nouns in choices]})
    assert ranked[0].score == pytest.approx(max(MODEL(texts)))
    assert {text for text, _ in ranked} <= set(texts)


def test_ungrammatical_combinations_are_discarded(en):
    clause = {"verb": "arrive", "agent": "she", "voice": one_of("passive", "active")}
    text = Ranker(en, MODEL, beam=2).realize({"and": [clause] * 6})
    assert text.count("arrives") == 6


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (
            {"verb": "arrive", "agent": "she", "voice": one_of("passive")},
            r"voice.one_of\[0\]: .*no pass",
        ),
        (one_of("dog", {"noun": "cat", "nmber": "plural"}), r"^one_of\[1\].nmber: .*'number'"),
        ({"and": {"any_order": [{"noun": "a", "x": 1}, "b"]}}, r"^and.any_order\[0\].x: "),
        ({"and": [one_of(None), {"noun": "a", "x": 1}]}, r"^and\[1\].x: "),
        ({"noun": one_of()}, "^noun.one_of: .*not empty"),
        ({"noun": {"one_of": "dog"}}, "^noun.one_of: .*takes a list"),
        ({"and": {"any_order": ["a"], "x": 1}}, "must be the only key"),
        ({**one_of("dog"), "number": "plural"}, "must be a mapping"),
        ({**one_of({"noun": "a"}), "noun": "b"}, "^noun: .*contradicts"),
        ({"noun": one_of(*["dog"] * 501)}, "500 options"),
    ],
)
def test_invalid_plan_raises_error(ranker, plan, message):
    with pytest.raises(RealizerError, match=message):
        ranker.realize(plan)


def test_cyclic_plan_exceeds_depth_limit(ranker):
    plan = {"noun": "dog"}
    plan["possessor"] = plan
    with pytest.raises(RealizerError, match="levels deep"):
        ranker.realize(plan)


@pytest.mark.parametrize("result", [[], 1.0, None, ["x"], [float("nan")]])
def test_invalid_scorer_result_raises_error(en, result):
    with pytest.raises(RealizerError, match="a scorer takes a list"):
        Ranker(en, lambda texts: result).realize("dog")


def test_grammar_without_default_model_requires_scorer():
    with pytest.raises(RealizerError, match="realizer fit"):
        Ranker("fr")
    ranker = Ranker("fr", NgramModel.fit("Voici la voiture."))
    assert ranker.realize({"noun": one_of("camion", "voiture")}) == "la voiture"


def test_order_model_round_trip(tmp_path):
    model = OrderModel({"bias": 0.5})
    model.save(tmp_path / "order.json")
    assert OrderModel.load(tmp_path / "order.json") == model


def build_clause(*dependents, **options):
    subject = Node("dog", "NOUN", "nsubj", position=options.get("subject"))
    words = [subject, *dependents]
    return Node("bite", "VERB", "root", {"Tense": "Past"}, words, position=options.get("verb"))


def test_subject_and_object_are_never_swapped(ud):
    plan = plan_of(build_clause(Node("man", "NOUN", "obj"), Node("then", "ADV", "advmod")))
    model = NgramModel.fit(["Man bit dog then"] * 50)
    ranked = Ranker(ud, model, word_order=OrderModel({"bias": 0})).rank(plan)
    assert len(ranked) == 4
    assert {text.lower().replace("then", "").replace(" ", "") for text, _ in ranked} == {
        "dogbitman"
    }


def test_comma_moves_with_its_phrase(ud):
    comma = Node(",", "PUNCT", "punct")
    plan = plan_of(build_clause(Node("sadly", "ADV", "advmod", dependents=[comma])))
    assert ud.realize(plan) == "Sadly, dog bit"
    ranker = Ranker(
        ud, lambda texts: [99 * t.endswith("sadly") for t in texts], word_order=OrderModel()
    )
    assert ranker.realize(plan) == "Dog bit, sadly"


def test_fitted_model_changes_word_order(ud):
    tree = build_clause(Node("here", "ADV", "advmod", position=1), subject=2, verb=3)
    plan = plan_of(tree.copy(position=None))
    assert ud.realize(plan) == "Dog bit here"
    model = OrderModel.fit([tree] * 40, ud)
    assert Ranker(ud, MODEL, word_order=model).realize(plan) == "Here dog bit"


def test_default_models_order_names_and_select_lemmas(ud):
    words = [Node("White", "ADJ", "amod"), Node("old", "ADJ", "amod"), Node("a", "DET", "det")]
    plan = plan_of(Node("House", "PROPN", dependents=words))
    assert ud.realize(plan) == "A White old House"
    assert Ranker(ud).realize({**plan, "lemma": one_of("Hxq", "House")}) == "An old White House"


def test_grammar_resource_overrides_default_models(tmp_path):
    NgramModel.fit("The automobile.").save(tmp_path / "own.json")
    OrderModel({"bias": -9}).save(tmp_path / "order.json")
    (tmp_path / "grammar.yaml").write_text("extends: ud")
    plan = {"noun": one_of("car", "automobile")}
    tree = plan_of(build_clause(Node("here", "ADV", "advmod")))
    assert Ranker(tmp_path).realize(plan) == "the car"
    assert Ranker(tmp_path).realize(tree) == "Dog bit here"
    (tmp_path / "models.yaml").write_text(
        "resource: models\nngrams: own.json\nword_order: order.json"
    )
    ranker = pickle.loads(pickle.dumps(Ranker(tmp_path)))
    assert ranker.realize(plan) == "the automobile"
    assert ranker.realize(tree) == "Here dog bit"


def test_stage_survives_pickling(en):
    pipeline = pickle.loads(pickle.dumps(Pipeline([Rank(MODEL)], en)))
    assert pipeline([VERB_CHOICE_PLAN, VERB_CHOICE_PLAN]) == "We made a mistake. We made a mistake."


@pytest.fixture
def corpus_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("corpus.txt").write_text("\ufeff" + "\r\n\r\n".join(CORPUS), encoding="utf-8")
    Path("empty.txt").write_text("\n")
    Path("latin.txt").write_bytes("café".encode("latin-1"))
    return tmp_path


def test_fit_then_rank(corpus_directory, capsys):
    assert main(["fit", "corpus.txt", "-o", "m.json"]) == 0
    assert NgramModel.load("m.json") == MODEL
    assert main(["rank", str(EXAMPLES / "choices.yaml"), "--model", "m.json", "-p", "2"]) == 0
    assert " ".join(capsys.readouterr().out.splitlines()) == " ".join(CORPUS[:3])


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("fit empty.txt -o m.json", "no text"),
        ("fit latin.txt -o m.json", "latin.txt: this is not UTF-8"),
        ("fit missing.txt -o m.json", "missing.txt: No such file"),
        ("fit corpus.txt -o corpus.txt", "would replace its corpus"),
        ("fit corpus.txt -o missing/m.json", "cannot be saved"),
        ("fit corpus.txt -o m.json -n 9", "1 to 6 words"),
        ("fit corpus.txt -o m.json --word-order", "corpus.txt:1: "),
        ("rank empty.txt --model missing.json", "missing.json: No such file"),
        ("rank empty.txt --scorer empty.txt", "no function 'score'"),
        ("rank empty.txt --beam 0", "beam: "),
    ],
)
def test_invalid_command_exits_with_error(corpus_directory, capsys, command, message):
    assert main(command.split()) == 2
    assert message in capsys.readouterr().err
    assert not Path("m.json").exists()


def test_hugging_face_example(capsys):
    pytest.importorskip("transformers")
    scorer = str(EXAMPLES / "huggingface_scorer.py")
    assert main(["rank", str(EXAMPLES / "choices.yaml"), "--scorer", scorer]) == 0
    assert " ".join(capsys.readouterr().out.splitlines()) == " ".join(CORPUS[:3])
