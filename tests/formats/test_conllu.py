import io
import re
from pathlib import Path

import conllu as library
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import Realizer, RealizerError, formats
from realizer.cli import main
from realizer.dependencies import Node, plan_of, projective
from realizer.formats import conllu
from realizer.ranking import Ranker

EXAMPLE = (Path(__file__).parents[2] / "examples" / "trees.conllu").read_text()
EXPECTED_TEXT = "The dog does not eat bones."


@pytest.fixture(scope="module")
def ud():
    return Realizer("ud")


def build_conllu(*lines):
    """Lines of `ID FORM LEMMA UPOS FEATS HEAD DEPREL [MISC]`."""
    full = [[*c[:4], "_", *c[4:7], "_", *(c[7:] or "_")] for c in map(str.split, lines)]
    return "".join("\t".join(columns) + "\n" for columns in full) + "\n"


def realize_trees(ud, text):
    outcomes = []
    for record in formats.read_text(text, "conllu", "t"):
        try:
            outcomes.append(record.apply(ud.realize))
        except RealizerError as error:
            outcomes.append(str(error))
    return outcomes


def test_say_takes_its_grammar_from_the_format(tmp_path, capsys):
    (tmp_path / "a.conllu").write_text(EXAMPLE * 2)
    assert main(["say", str(tmp_path / "a.conllu")]) == 0
    assert capsys.readouterr().out == f"{EXPECTED_TEXT}\n{EXPECTED_TEXT}\n"


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + EXAMPLE.replace("\n", "\r\n"),
        "\n\ufeff" + EXAMPLE,
        "\n \n# newdoc\n\n# text = other words\n" + EXAMPLE.rstrip(),
        EXAMPLE.replace("\t", "   "),
        EXAMPLE.replace("\t", " "),
        EXAMPLE.replace("\t", " \t "),
        EXAMPLE.replace("\t_\t_\n", "\n"),
        EXAMPLE.replace("Number=Plur", "number=plur|Typo=Yes").replace("NOUN", "noun"),
        EXAMPLE.replace("nsubj", "nsubj:own"),
        "1-2\tx\t_\t_\t_\t_\t_\t_\t_\t_\n1.1\tx\tx\tX\t_\t_\t_\t_\t4:conj\t_\n" + EXAMPLE,
        EXAMPLE.replace("_\tbone", "bone\t_"),
        EXAMPLE.replace("\n\n", "\n8\tg\t_\tX\t_\t_\t6\tgoeswith\t_\t_\n"),
    ],
)
def test_file_variants_give_the_same_text(ud, text):
    assert realize_trees(ud, text) == [EXPECTED_TEXT]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("4\tnsubj", "2\tnsubj", "t:2: the heads form a cycle: 2 -> 6 -> 2."),
        ("0\troot", "4\troot", "t:4: the heads form a cycle: 4 -> 4."),
        ("4\tnsubj", "9\tnsubj", "t:6: the HEAD 9 is the ID of no word."),
        ("4\tnsubj", "0\tnsubj", "t:6: this is a second word with the HEAD 0."),
        ("4\tnsubj", "_\tnsubj", "t:6: a word needs an ID from 1 up, and a HEAD."),
        ("4\tnsubj", "x\tnsubj", "t:6: this is not CoNLL-U."),
        ("6\t_\tdog", "5\t_\tdog", "t:6: the ID 5 is used twice."),
        ("\t4\tnsubj\t_\t_", "", "t:6: a word needs the columns"),
        ("Number=Sing", "Sing", "t:6: the feature 'Sing' has no value"),
        ("Number=Sing", "Numbr=Sing", "t:6: dependents[4].Numbr:"),
        ("\tobj", "\tdobj", "t:1: dependents[1].relation:"),
        ("nsubj\t_\t_", "nsubj\t_\tPosition=x", "t:6: a Position is a whole number"),
    ],
)
def test_invalid_tree_reports_its_line_and_keeps_other_trees(ud, old, new, message):
    error, text = realize_trees(ud, EXAMPLE.replace(old, new) + EXAMPLE)
    assert error.startswith(message)
    assert text == EXPECTED_TEXT


@pytest.mark.parametrize(("count", "head"), [(2_001, lambda n: 1), (101, lambda n: n - 1)])
def test_oversized_tree_is_rejected(ud, count, head):
    words = [f"{n} _ cat NOUN _ {head(n)} conj" for n in range(2, count + 1)]
    assert (
        "a tree can have 2,000 words"
        in realize_trees(ud, build_conllu("1 _ cat NOUN _ 0 root", *words))[0]
    )
    assert (
        realize_trees(ud, build_conllu("1 _ cat NOUN _ 0 root", *words[:-1]))[0].count("at")
        == count - 1
    )


def test_only_misc_gives_forms_and_order(ud):
    text = build_conllu(
        "1 HOME home ADV _ 3 advmod Position=1|SpaceAfter=No",
        "2 SHE she PRON _ 3 nsubj Position=2",
        "3 GOES go VERB Tense=Pres 0 root Position=3|Form=goeth",
    )
    assert realize_trees(ud, text) == ["Home she goeth"]


def test_sentence_as_written_round_trips(ud):
    text = build_conllu(
        "1 What what PRON PronType=Int 7 obj",
        "2-3 dont _ _ _ _ _",
        "2 do do AUX _ 5 aux",
        "3 nt not PART _ 5 advmod",
        "4 u you PRON _ 5 nsubj",
        "5 want want VERB _ 0 root",
        "6 to to PART _ 7 mark",
        "7 say say VERB _ 5 xcomp SpaceAfter=No",
        "8 ? ? PUNCT _ 5 punct",
    )
    [record] = conllu.read_sentences(io.StringIO(text), "t")
    for tree in (record.plan, conllu.tree_of(library.parse(text)[0], as_written=True)):
        assert ud.realize(plan_of(projective(tree))) == "What dont u want to say?"


def test_node_cycle_is_an_error():
    node = Node("cat", "NOUN")
    node.dependents.append(Node("dog", "NOUN", "conj", dependents=[node]))
    with pytest.raises(RealizerError, match="'cat' is in a cycle"):
        plan_of(node)


RELATIONS = "nsubj obj obl advmod amod det case aux cop conj cc xcomp ccomp acl:relcl mark nmod"
WORDS = st.tuples(
    st.sampled_from(["NOUN", "VERB", "ADJ", "PRON", "ADV"]),
    st.sampled_from(RELATIONS.split()),
    st.sampled_from([{}, {}, {"PronType": "Int"}, {"PronType": "Rel"}, {"VerbForm": "Fin"}]),
    st.integers(0, 20),
)


@st.composite
def generate_trees(draw):
    nodes = []
    for number, (upos, relation, features, head) in enumerate(draw(st.lists(WORDS, min_size=1))):
        node = Node(f"{number}x", upos, relation if nodes else "root", features)
        if nodes:
            nodes[head % len(nodes)].dependents.append(node)
        nodes.append(node)
    return nodes


@settings(max_examples=150)
@given(generate_trees(), st.randoms())
def test_each_word_is_realized_once_for_any_dependent_order(ud, nodes, random):
    plan = plan_of(nodes[0])
    for text in (ud.realize(plan), Ranker(ud).realize(plan)):
        assert sorted(text.split()) == sorted(node.lemma for node in nodes)
    for node in nodes:
        random.shuffle(node.dependents)
    assert plan_of(nodes[0]) == plan


@settings(max_examples=150)
@given(generate_trees(), st.randoms())
def test_any_known_order_is_kept(ud, nodes, random):
    shuffled_nodes = random.sample(nodes, len(nodes))
    for position, node in enumerate(shuffled_nodes):
        node.position = position
    plan = plan_of(projective(nodes[0]))
    assert (
        ud.realize(plan)
        == Ranker(ud).realize(plan)
        == " ".join(node.lemma for node in shuffled_nodes)
    )


def build_clause(comma_count, *lines, stop="."):
    """Return "Ana sings" (IDs 1 and 2) with `lines`, and commas and `stop` on the root."""
    marks = [*"," * comma_count, stop]
    punctuation = [f"{50 + index} _ {mark} PUNCT _ 2 punct" for index, mark in enumerate(marks)]
    return build_conllu(
        "1 _ Ana PROPN _ 2 nsubj", "2 _ sing VERB Tense=Pres 0 root", *lines, *punctuation
    )


BUT_BEN_SLEEPS = (
    "3 _ but CCONJ _ 5 cc",
    "4 _ Ben PROPN _ 5 nsubj",
    "5 _ sleep VERB Tense=Pres 2 conj",
)
IF_BEN_ASKS = (
    "6 _ if SCONJ _ 8 mark",
    "7 _ Ben PROPN _ 8 nsubj",
    "8 _ ask VERB Tense=Pres 2 advcl",
)
DANCES_AND_SLEEPS = (
    "3 _ dance VERB Tense=Pres 2 conj",
    "4 _ and CCONJ _ 5 cc",
    "5 _ sleep VERB Tense=Pres 2 conj",
)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            build_clause(2, *BUT_BEN_SLEEPS, "6 _ today NOUN _ 2 obl:unmarked"),
            "Ana sings today, but Ben sleeps.",
        ),
        (build_clause(1, *BUT_BEN_SLEEPS), "Ana sings, but Ben sleeps."),
        (build_clause(1, *BUT_BEN_SLEEPS, "6 _ , PUNCT _ 5 punct"), "Ana sings, but Ben sleeps."),
        (build_clause(2, *BUT_BEN_SLEEPS, *IF_BEN_ASKS), "If Ben asks, Ana sings, but Ben sleeps."),
        (build_clause(1, *DANCES_AND_SLEEPS), "Ana sings, dances and sleeps."),
        (build_clause(2, *DANCES_AND_SLEEPS), "Ana sings, dances, and sleeps."),
        (build_clause(3), "Ana sings."),
        (build_clause(2, stop="!!"), "Ana sings!!"),
        (build_clause(2, stop="?!"), "Ana sings?!"),
        (
            build_clause(0, *IF_BEN_ASKS, "9 _ , PUNCT _ 8 punct", "10 _ , PUNCT _ 8 punct"),
            "If Ben asks, Ana sings.",
        ),
        (
            build_clause(
                0,
                "3 _ pilot NOUN _ 1 appos",
                *(f"{4 + index} _ {mark} PUNCT _ 3 punct" for index, mark in enumerate("(),,")),
            ),
            "Ana, (pilot), sings.",
        ),
    ],
)
def test_a_tree_gives_no_stray_comma(ud, source, expected):
    assert realize_trees(ud, source) == [expected]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 8), max_size=6), st.sampled_from([".", "?", "!", "?!"]))
def test_commas_on_any_heads_only_separate_words(ud, heads, stop):
    commas = [f"{20 + index} _ , PUNCT _ {head} punct" for index, head in enumerate(heads)]
    [text] = realize_trees(ud, build_clause(0, *BUT_BEN_SLEEPS, *IF_BEN_ASKS, *commas, stop=stop))
    assert re.fullmatch(rf"[A-Z]\w*(,? \w+){{7}}{re.escape(stop)}", text)


def test_words_after_thousands_of_empty_nodes_are_not_dropped(ud):
    empty_nodes = [f"1.{index} _ _ _ _ _ _" for index in range(1, 4_001)]
    source = build_conllu("1 _ sing VERB _ 0 root", *empty_nodes, "2 _ never ADV _ 1 advmod")
    assert "4,000 lines" in realize_trees(ud, source)[0]
