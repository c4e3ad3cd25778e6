"""A grammar supplies or extends the word lists and models of rewriting."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from realizer import Realizer
from realizer.common.resources import get_resource_directory
from realizer.dependencies import Node, plan_of
from realizer.errors import GrammarError, LimitError
from realizer.planning import Pipeline
from realizer.rewriting import Background, compress, fuse, summarize
from realizer.rewriting.stages import Summarize

CAR = "Ana bought an expensive car."
TEXTS = ["The ferry left port.", "The bakery sold bread."]


@pytest.fixture
def build_grammar(tmp_path):
    def write_grammar(resource, base="en"):
        (tmp_path / "grammar.yaml").write_text(f"extends: {base}\n")
        (tmp_path / "resource.yaml").write_text(resource, encoding="utf-8")
        return Realizer(tmp_path)

    return write_grammar


def test_word_list_extends_base_grammar(tree, build_grammar):
    grammar = build_grammar("resource: rewriting\nlimiting_words: expensive\n")
    with pytest.raises(LimitError, match="has 5"):
        compress(tree(CAR), words=4, grammar=grammar)
    mayor = tree("The former mayor allegedly stole the money in a hotel.")
    assert "former" in compress(mayor, words=7, grammar=grammar).text
    assert compress(tree(CAR), words=4).text == "Ana bought a car."


def test_setting_applies_only_to_its_own_call(tree, build_grammar):
    grammar = build_grammar("resource: rewriting\nconjunction: plus\n")
    sentences = [tree("Ana bought a car."), tree("Ana bought a house.")]
    with ThreadPoolExecutor(4) as executor:
        texts = list(executor.map(lambda g: fuse(sentences, grammar=g).text, [grammar, None] * 8))
    assert texts == ["Ana bought a car plus a house.", "Ana bought a car and a house."] * 8


@pytest.mark.parametrize("index", [0, 1])
def test_pipeline_uses_background_of_its_grammar(tmp_path, build_grammar, index):
    Background.fit([TEXTS[index]] * 5).write(tmp_path / "counts.json")
    grammar = build_grammar("resource: models\nbackground: counts.json\n")
    assert Pipeline([Summarize("tfidf", sentences=1)], grammar)(TEXTS) == TEXTS[1 - index]


def test_grammar_of_another_language_can_supply_resources(tmp_path, build_grammar):
    for name in ("parsing.yaml", "rewriting.yaml"):
        shutil.copy(Path(get_resource_directory("grammars"), "en", "resources", name), tmp_path)
    grammar = build_grammar("resource: rewriting\ncues: cependant\n", base="fr")
    text = "Le bateau a coulé hier. Cependant, le bateau a coulé vite, très vite."
    assert summarize(text, sentences=1, grammar=grammar).text == "Le bateau a coulé hier."
    with pytest.raises(GrammarError, match="has no 'background'"):
        summarize(text, method="tfidf", grammar=grammar)


@pytest.mark.parametrize(
    ("content", "base", "message"),
    [
        ("hedge: maybe", "en", r"resource.yaml:2:1: hedge: unknown key. Did you mean 'hedges'"),
        ("hedges: [maybe]", "en", r"resource.yaml:2:1: hedges: expected a string"),
        ("hedges: peut-être", "fr", r"they lack language, .*negations"),
    ],
)
def test_invalid_resource_raises(build_grammar, content, base, message):
    with pytest.raises(GrammarError, match=message):
        summarize(TEXTS, grammar=build_grammar(f"resource: rewriting\n{content}\n", base))


def test_sentence_is_a_view_of_a_node_tree(tree):
    sentence = tree(CAR)
    assert isinstance(sentence.tree, Node)
    assert set(sentence.tree.walk()) == set(sentence)
    assert Realizer("ud").realize(plan_of(sentence.tree)) == CAR
