import re

import pytest
from example_trees import FRENCH_DEPARTURE, ORDER, build_tree

from realizer import Realizer, RealizerError
from realizer.analysis import build_template, build_wording, infer_plan
from realizer.common.substitution import PATH_SYNTAX, split_placeholders
from realizer.templating import Template

SLOTS = {"customer": "Ana", "count": "3", "item": "lamps"}


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ({"customer": "Ana", "count": 3, "item": "lamp"}, "Ana ordered 3 lamps."),
        ({"customer": "Ben", "count": 1, "item": "lamp"}, "Ben ordered 1 lamp."),
        ({"customer": "It", "count": 2, "item": "shelf"}, "It ordered 2 shelves."),
    ],
)
def test_template_agrees_for_other_values(en, record, expected):
    source = build_template(infer_plan(build_tree(ORDER), en), SLOTS, en)
    assert Template(source, en)(record) == expected


def test_template_of_a_coordination_with_a_date(en):
    tree = build_tree(
        "Ana//PROPN//4/nsubj and//CCONJ//3/cc Cy//PROPN//1/conj left/leave/VERB/past/0/root "
        "on//ADP//6/case May//PROPN//4/obl 5//NUM//6/nummod ,//PUNCT//6/punct 2024//NUM//6/nmod "
        ".//PUNCT//4/punct"
    )
    source = build_template(infer_plan(tree, en), {"guest": "Cy", "day": "May 5, 2024"}, en)
    record = {"guest": "Di", "day": "2025-01-02"}
    assert Template(source, en)(record) == "Ana and Di left on January 2, 2025."


def test_gender_of_a_replaced_word_comes_from_the_data():
    french = Realizer("fr")
    source = build_template(
        infer_plan(build_tree(FRENCH_DEPARTURE), french), {"who": "Noor"}, french
    )
    assert Template(source, french)({"who": "Luc", "who_gender": "masculine"}) == "Luc est parti."
    assert Template(source, french)({"who": "Sam", "who_gender": "feminine"}) == "Sam est partie."


def test_wording_has_variables_and_leaves_the_analysis_unchanged(en):
    analysis = infer_plan(build_tree(ORDER), en)
    assert build_wording(analysis, SLOTS, en) == {
        "verb": "order",
        "agent": {"name": "$customer"},
        "patient": {"noun": "$item", "count": "$count", "digits": True},
        "tense": "past",
    }
    assert en.realize(analysis.explicit_plan) == "Ana ordered 3 lamps."


@pytest.mark.parametrize(
    ("slots", "message"),
    [
        ({"customer": "Zoe"}, "'Zoe' is not one word"),
        ({"first": "Ana", "second": "Ana"}, "slot 'second'"),
        ({"a b": "Ana"}, "not a variable name"),
    ],
)
def test_invalid_slot_is_refused(en, slots, message):
    with pytest.raises(RealizerError, match=message):
        build_template(infer_plan(build_tree(ORDER), en), slots, en)


def test_slot_of_an_amount_keeps_its_currency(en):
    tree = build_tree(
        "We/we/PRON//2/nsubj paid/pay/VERB/past/0/root $//SYM//4/nmod 12.50//NUM//2/obj "
        ".//PUNCT//2/punct"
    )
    source = build_template(infer_plan(tree, en), {"price": "$12.50"}, en)
    assert Template(source, en)({"price": 1200.5}) == "We paid $1,200.50."


def render_example(notation, slots, record, realizer):
    source = build_template(infer_plan(build_tree(notation), realizer), slots, realizer)
    return Template(source, realizer)(record)


PURCHASE = "Ana//PROPN//2/nsubj bought/buy/VERB/past/0/root {} .//PUNCT//2/punct"
DESK_LAMPS = PURCHASE.format("3//NUM//5/nummod desk//NOUN//5/compound lamps/lamp/NOUN/pl/2/obj")
TWO_COUNTS = PURCHASE.format(
    "3//NUM//4/nummod lamps/lamp/NOUN/pl/2/obj and//CCONJ//7/cc 3//NUM//7/nummod "
    "chairs/chair/NOUN/pl/4/conj"
)
OWN_LAMP = PURCHASE.format("her//PRON//4/nmod:poss lamp//NOUN//2/obj")
TWO_NAMES = (
    "Ana//PROPN//4/nsubj and//CCONJ//3/cc Cy//PROPN//1/conj sleep//VERB/pres/0/root "
    ".//PUNCT//4/punct"
)
NUMBERED_NAME = PURCHASE.format("Model//PROPN//2/obj 1234//NUM//3/nummod")


@pytest.mark.parametrize(
    ("notation", "slots", "record", "expected"),
    [
        (DESK_LAMPS, {"x": "desk lamps"}, {"x": "shelf"}, "Ana bought 3 shelves."),
        (
            DESK_LAMPS,
            {"x": "Desk  lamp", "n": "3"},
            {"x": "office chair", "n": 1},
            "Ana bought 1 office chair.",
        ),
        (
            PURCHASE.format(
                "red//ADJ//4/amod bills/bill/NOUN/pl/2/obj of//ADP//6/case sale//NOUN//4/nmod"
            ),
            {"x": "bill of sale"},
            {"x": "box"},
            "Ana bought red boxes.",
        ),
        (
            PURCHASE.format("Bank//PROPN//2/obj of//ADP//5/case Zorn//PROPN//3/nmod"),
            {"x": "Bank of Zorn"},
            {"x": "Acme"},
            "Ana bought Acme.",
        ),
        (PURCHASE.format("water//NOUN//2/obj"), {"x": "water"}, {"x": "egg"}, "Ana bought an egg."),
        (TWO_COUNTS, {"a": "3", "b": "3"}, {"a": 1, "b": 2}, "Ana bought 1 lamp and 2 chairs."),
        (TWO_COUNTS, {"a": "3"}, {"a": 1}, "Ana bought 1 lamp and 1 chair."),
        (
            PURCHASE.format("1,200//NUM//4/nummod lamps/lamp/NOUN/pl/2/obj"),
            {"n": "1200"},
            {"n": 3400},
            "Ana bought 3,400 lamps.",
        ),
        (NUMBERED_NAME, {"n": "1234"}, {"n": 7}, "Ana bought Model 7."),
        (NUMBERED_NAME, {"n": "1234", "x": "Model"}, {"n": 7, "x": "Lot"}, "Ana bought Lot 7."),
        (TWO_NAMES, {"x": "Ana and Cy"}, {"x": ["Bo"]}, "Bo sleeps."),
        (TWO_NAMES, {"x": "Ana and Cy"}, {"x": ["Bo", "Di", "Ed"]}, "Bo, Di and Ed sleep."),
        (OWN_LAMP, {"x": "Ana"}, {"x": "Ben", "x_gender": "masculine"}, "Ben bought his lamp."),
        (OWN_LAMP, {"x": "Ana", "y": "her"}, {"x": "Ben", "y": "they"}, "Ben bought their lamp."),
        (
            "Ana//PROPN//2/nsubj met/meet/VERB/past/0/root her/she/PRON//2/obj .//PUNCT//2/punct",
            {"x": "Ana"},
            {"x": "Ben"},
            "Ben met her.",
        ),
        (
            "We/we/PRON//2/nsubj left/leave/VERB/past/0/root on//ADP//4/case May//PROPN//2/obl "
            "5//NUM//4/nummod .//PUNCT//2/punct",
            {"day": "May 5"},
            {"day": "2025-01-02"},
            "We left on January 2, 2025.",
        ),
    ],
)
def test_slot_takes_other_values(en, notation, slots, record, expected):
    assert render_example(notation, slots, record, en) == expected


def test_slot_of_a_french_multiword_noun():
    notation = (
        "Les/le/DET/def/2/det pommes/pomme/NOUN/pl/5/nsubj de//ADP//4/case terre//NOUN//2/nmod "
        "tombent/tomber/VERB/pres/0/root .//PUNCT//5/punct"
    )
    text = render_example(notation, {"x": "pommes de terre"}, {"x": "cheval"}, Realizer("fr"))
    assert text == "Les chevaux tombent."


@pytest.mark.parametrize(
    ("notation", "slots", "message"),
    [
        (DESK_LAMPS, {"x": "3 desk lamps"}, "'3 desk lamps' is not one word"),
        (DESK_LAMPS, {"self": "Ana"}, "not a variable name"),
        (NUMBERED_NAME, {"x": "Model 1234", "n": "1234"}, "another slot has"),
        (TWO_NAMES, {"x": "Ana and Cy", "y": "Cy"}, "another slot has"),
        (TWO_COUNTS, dict.fromkeys("abc", "3"), "3 slots have the words '3'"),
    ],
)
def test_slot_that_would_lose_words_is_refused(en, notation, slots, message):
    with pytest.raises(RealizerError, match=message):
        build_template(infer_plan(build_tree(notation), en), slots, en)


def test_wording_refuses_a_list_slot(en):
    with pytest.raises(RealizerError, match="a wording cannot take a list"):
        build_wording(infer_plan(build_tree(TWO_NAMES), en), {"x": "Ana and Cy"}, en)


def test_list_slot_refuses_a_string(en):
    with pytest.raises(RealizerError, match="takes a list"):
        render_example(TWO_NAMES, {"x": "Ana and Cy"}, {"x": "IBM"}, en)


@pytest.mark.parametrize("name", ["X{{7*7}}", 'X"}}{%raw%}y', "X\\n#}y", "X$buyer", "X$$y"])
def test_example_text_stays_text(en, name):
    analysis = infer_plan(build_tree(PURCHASE.format(f"{name}//PROPN//2/obj")), en)
    source = build_template(analysis, {"buyer": "Ana"}, en)
    assert Template(source, en)({"buyer": "Ben"}) == f"Ben bought {name}."
    wording = build_wording(analysis, {"buyer": "Ana"}, en)
    assert split_placeholders(wording["patient"], PATH_SYNTAX) == list(
        filter(None, re.split(r"(\$)", name))
    )
