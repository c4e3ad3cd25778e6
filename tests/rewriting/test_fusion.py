# ruff: noqa: E501
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import RealizerError
from realizer.dependencies.text import count_words
from realizer.errors import LimitError
from realizer.rewriting import fuse
from realizer.rewriting.syntax.graph import Edge, Graph, WordId, select_best_tree

BOHR = [
    "Bohr studied at the University of Copenhagen and got his PhD there.",
    "After graduating, he studied physics and mathematics at the University of Copenhagen.",
]


@pytest.mark.parametrize("sentences", [BOHR, BOHR[::-1]])
def test_fusion_is_independent_of_input_order(tree, sentences):
    assert fuse([tree(text) for text in sentences]).text == (
        "After graduating, Bohr studied physics and mathematics at the University of Copenhagen "
        "and got his PhD there."
    )


@pytest.mark.parametrize(
    "case",
    [
        "The ferry sank. | The ferry sank. | The ferry sank.",
        "Ana met Ben. | She met him in Rome. | Ana met Ben in Rome.",
        "Ana bought a car. | Ana bought a house. | Ana bought a car and a house.",
        "Ana bought a car. | Ben bought a car. | Ana bought a car, and Ben bought a car.",
        "Ana bought a car. | Ana purchased a car. | Ana purchased a car.",
        "Ana bought a car. | Ana painted the garage. | Ana bought a car and painted the garage.",
        "Some workers got a bonus. | Workers got a bonus in May. | Some workers got a bonus in May.",
        "The fire killed over 100 people. | The fire killed 100 people on Monday. | The fire killed over 100 people on Monday.",
        "Ana lives in Paris. | Ben works in Paris. | Ana lives in Paris, and Ben works in Paris.",
        "Prices rose in May. | Prices rose in June. | Prices rose in May and rose in June.",
        "We will leave on Monday. | We will leave if it rains. | We will leave on Monday if it rains.",
        "The mayor took the money on Monday. | The mayor allegedly took the money. | The mayor allegedly took the money on Monday.",
        "Police arrested the driver. | The driver had no licence. | Police arrested the driver, who had no licence.",
        "The ferry sank. | Did the minister really resign on Monday? | The ferry sank; did the minister really resign on Monday?",
        "The storm hit Texas. | The storm hit Texas on Monday. | A powerful storm hit Texas, killing four people. | A powerful storm hit Texas on Monday, killing four people.",
    ],
)  # fmt: skip
def test_fusion_produces_union(tree, case):
    *sentences, union = case.split(" | ")
    result = fuse([tree(text) for text in sentences])
    assert (result.text, result.omitted) == (union, [])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("The drug is safe.", "The drug is not safe."),
        ("Ana hit Ben.", "Ben hit Ana."),
        ("The fire killed 3 people.", "The fire killed 5 people."),
        ("All students passed.", "Some students passed."),
        ("Ana left before the vote.", "Ana left after the vote."),
        ("She won the prize.", "He won the prize."),
        ("Ana will visit Rome.", "Ana visited Rome."),
        ("Ana can swim.", "Ana must swim."),
        ("Ana denied that Ben left.", "Ben left."),
        ("Few voters support the plan.", "Voters support the plan in Ohio."),
        ("Only Ana passed the exam.", "Ana passed the exam in June."),
        ("Most of the houses were destroyed.", "The houses were destroyed by the flood."),
        (
            "The fire killed more than 100 people.",
            "The fire killed fewer than 100 people on Monday.",
        ),
        ("Ana tried to sell the house.", "Ana sold the house on Monday."),
        ("Ana bought a car for Ben.", "Ana bought a car from Ben."),
        ("Ana sold her car.", "Ana sold his car on Monday."),
        ("Ana is taller than Ben.", "Ben is taller than Ana."),
        ("The firm paid $5 million.", "The firm paid €5 million to the victims."),
        ("The police shot the man.", "The police shot at the man on Monday."),
        ("Ana was a teacher.", "Ana is a teacher in Leeds."),
        ("The mayor resigned because of the scandal.", "The mayor resigned despite the scandal."),
    ],
)
def test_contradictory_sentences_are_not_merged(tree, first, second):
    assert fuse([tree(first), tree(second)]).text.lower() == f"{first[:-1]}; {second}".lower()


def test_antonym_is_not_a_paraphrase(tree):
    sentences = [
        "The company opened a new factory in Ohio last year.",
        "The company closed a factory in Ohio.",
    ]
    assert re.search("opened.*closed", fuse([tree(text) for text in sentences]).text)


def test_paraphrase_is_kept_or_reported(tree):
    texts = [
        "The company opened a new factory in Ohio last year.",
        "The company opened a plant in Ohio.",
    ]
    sentences = [tree(text) for text in texts]
    assert fuse(sentences, complete=False)[::2] == (texts[0], ["plant"])
    assert "plant" in fuse(sentences).text
    assert fuse(sentences).omitted == []
    assert "plant" in fuse(sentences, complete=True).text


def test_word_limit_reports_omissions(tree):
    result = fuse([tree(text) for text in BOHR], words=10)
    assert count_words(result.text) <= 10
    assert result.text.startswith("Bohr studied")
    assert any("Copenhagen" in phrase or "PhD" in phrase for phrase in result.omitted)
    with pytest.raises(LimitError, match="cannot be said in 1 word"):
        fuse([tree(text) for text in BOHR], words=1)


@settings(max_examples=120)
@given(data=st.data())
def test_fusion_preserves_negations_and_numbers(stored_trees, data):
    texts = data.draw(st.lists(st.sampled_from(sorted(stored_trees)), min_size=1, max_size=3))
    result = fuse([stored_trees[text] for text in texts])
    input_words = set(re.findall(r"\w+", " ".join(texts).lower()))
    fused = set(re.findall(r"\w+", result.text.lower()))
    assert fused <= input_words | {"and", "who", "which", "a", "an"}
    assert {
        word for word in input_words if word.isdigit() or word in ("not", "never", "no")
    } <= fused
    assert [node.relation for node in result.tree.walk()].count("root") == 1


def test_cycle_does_not_count_as_connected(tree):
    graph = Graph([tree("Ben left."), tree("Ben left.")])
    noun, verb = WordId(1, 0), WordId(1, 1)
    graph.original_edges[verb].weight = -100
    graph.edges.append(Edge(noun, verb, "acl", weight=10, position=1))
    assert {edge.dependent.sentence_index for edge in select_best_tree(graph, None, 10)} == {0}


@pytest.mark.parametrize(
    ("sentences", "message"),
    [([], "no sentences"), ([" "], "no sentences"), ([3], "expected text"), (["Go."] * 9, "limit is 8")],
)  # fmt: skip
def test_invalid_input_raises(sentences, message):
    with pytest.raises(RealizerError, match=message):
        fuse(sentences)
