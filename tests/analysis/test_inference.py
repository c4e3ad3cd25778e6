import re
from importlib.util import find_spec
from pathlib import Path

import pytest
from example_trees import FRENCH_CONTRACTION, FRENCH_DEPARTURE, ORDER, build_tree
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import Realizer, RealizerError
from realizer.analysis import AnalysisError, infer_plan, search
from realizer.analysis.comparison import find_differences, is_same_text
from realizer.common.documents import load_document
from realizer.dependencies import Node

needs_model = pytest.mark.skipif(not find_spec("en_core_web_sm"), reason="no parser model")

ENGLISH_CASES = [
    (
        ORDER,
        "{verb: order, agent: Ana, patient: {noun: lamp, count: 3, digits: true}, tense: past}",
    ),
    (
        "The/the/DET/def/2/det road//NOUN//4/nsubj is/be/AUX/pres/4/cop icy//ADJ//0/root "
        ".//PUNCT//4/punct",
        "{carrier: road, attribute: icy}",
    ),
    (
        "In/in/ADP//2/case 2019//NUM//5/obl ,//PUNCT//5/punct we//PRON//5/nsubj "
        "worked/work/VERB/past/0/root in//ADP//7/case Oslo//PROPN//5/obl .//PUNCT//5/punct",
        "{verb: work, time: 2019, front: time, agent: we, location: Oslo, tense: past}",
    ),
    (
        "The/the/DET/def/2/det cat//NOUN//5/nsubj:pass was/be/AUX/past/5/aux:pass "
        "n't/not/PART//5/advmod fed/feed/VERB/part/0/root by//ADP//7/case him/he/PRON//5/obl "
        ".//PUNCT//5/punct",
        "{verb: feed, patient: cat, voice: passive, polarity: negative, agent: he, tense: past,"
        " contract: true}",
    ),
    (
        "I//PRON//2/nsubj like//VERB/pres/0/root the//DET/def/4/det song//NOUN//2/obj "
        "that//PRON/rel/7/obj Ben//PROPN//7/nsubj sings/sing/VERB/pres/4/acl:relcl "
        ".//PUNCT//2/punct",
        "{verb: like, agent: I, patient: {noun: song, qualifier: {verb: sing, agent: Ben,"
        " gap: patient}}}",
    ),
    (
        "Why/why/ADV//4/advmod do//AUX/pres/4/aux you//PRON//4/nsubj leave//VERB/inf/0/root "
        "?//PUNCT//4/punct",
        "{verb: leave, agent: you, ask: reason}",
    ),
    (
        "Ana//PROPN//2/nsubj sings/sing/VERB/pres/0/root and//CCONJ//4/cc "
        "dances/dance/VERB/pres/2/conj .//PUNCT//2/punct",
        "{and: [{verb: sing}, {verb: dance}], agent: Ana}",
    ),
    (
        "She/she/PRON//2/nsubj fought/fight/VERB/past/0/root and//CCONJ//5/cc "
        "was/be/AUX/past/5/aux:pass defeated/defeat/VERB/part/2/conj .//PUNCT//2/punct",
        "{and: [{verb: fight, agent: {pronoun: she, id: she}, tense: past},"
        " {verb: defeat, patient: {id: she}, tense: past}]}",
    ),
    (
        "It/it/PRON//2/nsubj opened/open/VERB/past/0/root on//ADP//4/case March//PROPN//2/obl "
        "5//NUM//4/nummod ,//PUNCT//4/punct 2024//NUM//4/nmod .//PUNCT//2/punct",
        "{verb: open, agent: it, time: {date: '2024-03-05'}, tense: past}",
    ),
    (
        "We/we/PRON//2/nsubj sold/sell/VERB/past/0/root 1.5//NUM//4/compound "
        "million//NUM//5/nummod cups/cup/NOUN/pl/2/obj .//PUNCT//2/punct",
        "{verb: sell, agent: we, patient: {noun: cup, count: {value: 1500000, notation: compact}},"
        " tense: past}",
    ),
]
FRENCH_CASES = [
    (FRENCH_DEPARTURE, "{verb: partir, agent: {name: Noor, gender: feminine}, tense: past}"),
    (
        "Je/je/PRON//3/nsubj la/le/PRON//3/obj voyais/voir/VERB/imp/0/root .//PUNCT//3/punct",
        "{verb: voir, agent: je, patient: elle, tense: imperfect}",
    ),
    (
        "Il/il/PRON//3/nsubj ne//ADV//3/advmod peut/pouvoir/VERB/pres/0/root pas//ADV//3/advmod "
        "se//PRON//6/obj lever//VERB/inf/3/xcomp .//PUNCT//3/punct",
        "{verb: se lever, agent: il, modal: pouvoir, polarity: negative}",
    ),
]


@pytest.fixture(scope="module")
def fr():
    return Realizer("fr")


@pytest.mark.parametrize(
    ("language", "notation", "expected"),
    [("en", *case) for case in ENGLISH_CASES] + [("fr", *case) for case in FRENCH_CASES],
)
def test_plan_has_roles_and_lemmas_without_defaults(request, language, notation, expected):
    analysis = infer_plan(build_tree(notation), request.getfixturevalue(language))
    assert (analysis.plan, analysis.exact) == (load_document(expected).data, True)


def test_multiword_token_is_compared_as_written(fr):
    analysis = infer_plan(build_tree(FRENCH_CONTRACTION), fr)
    assert (analysis.text, analysis.exact) == ("Elle parle au voisin.", True)


def test_inexact_result_has_the_closest_plan_and_differences(en):
    tree = build_tree("He/he/PRON//2/nsubj sleep//VERB/pres/0/root .//PUNCT//2/punct")
    analysis = infer_plan(tree, en)
    assert (analysis.plan, analysis.exact) == ({"verb": "sleep", "agent": "he"}, False)
    assert analysis.differences == (("sleep", "sleeps", 3, 8),)


def test_difference_in_spacing_is_reported():
    assert find_differences("$5", "$ 5") == [("$5", "$ 5", 0, 2)]


def test_unmapped_word_is_named_with_its_construction(en):
    tree = build_tree("We/we/PRON//2/nsubj go//VERB/pres/0/root erm//INTJ//2/reparandum")
    with pytest.raises(AnalysisError, match=r"'erm' \(INTJ as reparandum of VERB\)"):
        infer_plan(tree, en)


def test_tree_without_positions_is_refused(en):
    with pytest.raises(RealizerError, match="position of each word"):
        infer_plan(Node("go", "VERB"), en)


def test_search_is_bounded(en, monkeypatch):
    obliques = " ".join(f"near//ADP//{i + 1}/case catz/cat/NOUN//2/obl" for i in range(3, 60, 2))
    evaluate = search.PlanSearch._evaluate_decisions
    calls = []
    monkeypatch.setattr(
        search.PlanSearch,
        "_evaluate_decisions",
        lambda *arguments: calls.append(None) or evaluate(*arguments),
    )
    assert not infer_plan(build_tree(f"He//PRON//2/nsubj go//VERB//0/root {obliques}"), en).exact
    assert 1 < len(calls) <= search.MAX_CANDIDATE_COUNT


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        ('Il dit "l\'eau"!', True),
        ('il dit "l\'eau"!', False),
        ('Ildit "l\'eau"!', False),
        ("Il dit l'eau!", False),
    ],
)
def test_exactness_ignores_only_typography(actual, expected):
    assert is_same_text("Il dit «\u00a0l’eau\u00a0» !", actual) is expected


WORDS = "cat/NOUN see/VERB be/AUX the/DET and/CCONJ in/ADP red/ADJ 3/NUM who/PRON -/PUNCT".split()
RELATIONS = "nsubj obj obl det case amod conj cc cop aux advmod acl:relcl flat fixed punct".split()
ATTACHMENTS = st.tuples(st.sampled_from(WORDS), st.sampled_from(RELATIONS), st.integers(0, 9))


@settings(max_examples=300)
@given(st.lists(ATTACHMENTS, min_size=1, max_size=7), st.permutations(range(7)))
def test_any_tree_gives_a_verified_plan_or_a_realizer_error(en, attachments, positions):
    nodes = []
    for (word, relation, head_index), position in zip(attachments, positions, strict=False):
        form, upos = word.split("/")
        node = Node(form, upos, relation if nodes else "root", form=form, position=position)
        if nodes:
            nodes[head_index % len(nodes)].dependents.append(node)
        nodes.append(node)
    try:
        analysis = infer_plan(nodes[0], en)
    except RealizerError:
        return
    sentence = " ".join(node.form for node in sorted(nodes, key=lambda node: node.position))
    assert en.realize(analysis.plan) == analysis.text
    assert analysis.exact == is_same_text(sentence, analysis.text)


@needs_model
def test_plan_reference_is_regenerated_from_raw_text(en):
    page = (Path(__file__).parents[2] / "docs" / "plans.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```yaml cases\n(.*?)```", page, re.DOTALL)
    texts = [case.get("text", "") for block in blocks for case in load_document(block).data]
    sentences = [text for text in texts if re.fullmatch(r"[A-Z].*[.?!:][\"']*", text)]
    misses = []
    for sentence in sentences:
        try:
            is_exact = infer_plan(sentence, en).exact
        except AnalysisError:
            is_exact = False
        misses += [] if is_exact else [sentence]
    assert len(misses) <= 0.1 * len(sentences), misses


def test_clause_that_starts_and_ends_with_a_quotation_is_not_quoted(en):
    tree = build_tree(
        '"//PUNCT//2/punct Ana//PROPN//5/nsubj "//PUNCT//2/punct will//AUX//5/aux '
        'meet//VERB/inf/0/root "//PUNCT//7/punct Cy//PROPN//5/obj "//PUNCT//7/punct '
        ".//PUNCT//5/punct"
    )
    analysis = infer_plan(tree, en)
    assert (analysis.exact, analysis.text) == (True, '"Ana" will meet "Cy".')
    assert "quote" not in analysis.plan
