"""Bound possessors, shared names, genders, text context and the candidate index."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from realizer import Realizer
from realizer.planning import Pipeline
from realizer.reference import AmbiguityError, Discourse, FormModel, Scene
from realizer.reference.algorithms.candidates import CandidateIndex
from realizer.reference.discourse.stage import Refer
from realizer.reference.scenes import Property, PropertySet, find_matches
from realizer.templating import Template

RECORDS = {
    "acme": {"name": "Acme", "human": False},
    "zenith": {"name": "Zenith", "human": False},
    "orbit": {"name": "Orbit"},
    "ana": {"name": "Ana", "gender": "feminine"},
    "eva": {"name": "Eva", "gender": "feminine"},
    "kim": {"name": "Kim", "gender": "Non-binary"},
}


@pytest.fixture(scope="module")
def fr():
    return Realizer("fr")


def render_template(source, realizer, **variables):
    """`<x>` is `mention(x)`, and `[price x]!` is "price" with `x` as its possessor."""
    source = source.replace("<", "{{ mention(").replace(">", ") }}")
    source = source.replace("[price ", "{{ np('price', possessor=mention(").replace("]!", ")) }}")
    return Template(source, realizer)(RECORDS | variables)


def build_raise_clause(agent, owner, verb="raise", noun="price"):
    return {"verb": verb, "agent": agent, "patient": {"noun": noun, "possessor": owner}}


def realize_sentences(plans, realizer, interface):
    """Realize `plans`, whose mentions are `{entity: KEY}`, through one of the three interfaces."""
    if interface == "pipeline":
        return Pipeline([Refer()], realizer)(
            replace_mentions(plans, lambda k: RECORDS[k] | {"id": k})
        )
    plans = replace_mentions(plans, lambda key: {"entity": RECORDS[key]})
    if interface == "template":
        source = "{% set _ = mention(ana) %}{% for p in plans %}{{ say(p) }} {% endfor %}"
        return Template(source, realizer)(RECORDS | {"plans": plans}).strip()
    discourse = Discourse(grammar=realizer)
    return " ".join(realizer.realize(discourse.refer(plan)) for plan in plans)


def replace_mentions(plan, build_mention):
    if isinstance(plan, list):
        return [replace_mentions(part, build_mention) for part in plan]
    if not isinstance(plan, dict):
        return plan
    rest = {k: replace_mentions(v, build_mention) for k, v in plan.items() if k != "entity"}
    return rest | build_mention(plan["entity"]) if "entity" in plan else rest


ACME, ZENITH, ORBIT, ANA, EVA, KIM = ({"entity": key} for key in RECORDS)
REPORT = {"noun": "report", "possessor": ZENITH, "preposition": "in"}
INTERFACES = pytest.mark.parametrize("interface", ["template", "pipeline", "discourse"])


@INTERFACES
@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        (build_raise_clause(ZENITH, ZENITH), "Zenith raises its price."),
        (build_raise_clause(ZENITH, ACME), "Zenith raises Acme's price."),
        (build_raise_clause(ORBIT, ORBIT), "Orbit raises their price."),
        (build_raise_clause(KIM, KIM), "Kim raises their price."),
        (
            build_raise_clause(ZENITH, {"noun": "product", "possessor": ZENITH}),
            "Zenith raises its product's price.",
        ),
        (
            {"verb": "lie", "agent": ZENITH, "location": REPORT, "front": "location"},
            "In its report, Zenith lies.",
        ),
        (
            {"verb": "say", "agent": ANA, "patient": build_raise_clause(ZENITH, ZENITH)},
            "Ana says that Zenith raises its price.",
        ),
        (
            {"verb": "say", "agent": ACME, "patient": build_raise_clause(ZENITH, ACME)},
            "Acme says that Zenith raises Acme's price.",
        ),
        (
            {"and": [{"verb": "win", "agent": ZENITH}, build_raise_clause(ZENITH, ZENITH)]},
            "Zenith wins and raises its price.",
        ),
        (
            build_raise_clause({"and": [ANA, EVA]}, {"and": [ANA, EVA]}),
            "Ana and Eva raise their price.",
        ),
        (build_raise_clause({"and": [ANA, EVA]}, EVA), "Ana and Eva raise Eva's price."),
        (
            {
                "verb": "sue",
                "agent": ANA,
                "patient": {
                    "noun": "firm",
                    "qualifier": {
                        "verb": "sell",
                        "gap": "patient",
                        "agent": ZENITH,
                        "location": REPORT,
                    },
                },
            },
            "Ana sues the firm that Zenith sells in its report.",
        ),
    ],
)
def test_possessor_after_a_similar_entity(en, interface, plan, expected):
    text = realize_sentences([build_raise_clause(ACME, ACME), plan], en, interface)
    assert text == f"Acme raises its price. {expected}"


@INTERFACES
def test_french_bound_possessor(fr, interface):
    subjects = (ACME, ZENITH, KIM, {"and": [ANA, EVA]})
    plans = [build_raise_clause(one, one, "augmenter", "prix") for one in subjects]
    assert realize_sentences(plans, fr, interface) == (
        "Acme augmente son prix. Zenith augmente son prix. Kim augmente son prix. "
        "Ana et Eva augmentent leur prix."
    )


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<zenith> cut [price zenith]!.", "Zenith cut its price."),
        ("Today, <zenith> cut [price zenith]!.", "Today, Zenith cut its price."),
        ("<ana> left, but <zenith> cut [price zenith]!.", "Ana left, but Zenith cut its price."),
        ("<ana> sued <zenith> over [price zenith]!.", "Ana sued Zenith over Zenith's price."),
        ("<zenith> saw <orbit> cut [price zenith]!.", "Zenith saw Orbit cut Zenith's price."),
        ("<[ana, eva]> cut [price [ana, eva]]!.", "Ana and Eva cut their price."),
        ("<kim> sings. <kim> likes [price kim]!.", "Kim sings. Kim likes their price."),
    ],
)
def test_possessor_in_canned_text(en, source, expected):
    assert render_template(f"<acme> won. {source}", en) == f"Acme won. {expected}"


def test_subject_possessive_is_a_pronoun_in_every_loop_iteration(en):
    source = (
        '{% for firm in firms %}{{ clause("raise", tense="past", agent=mention(firm),'
        ' patient=np("price", possessor=mention(firm))) }} {% endfor %}'
    )
    text = Template(source, en)({"firms": [RECORDS["acme"], RECORDS["zenith"]]})
    assert text.strip() == "Acme raised its price. Zenith raised its price."


def test_policy_never_repeats_the_possessor(en):
    plan = replace_mentions(build_raise_clause(ACME, ACME), lambda k: {"entity": RECORDS[k]})
    assert en.realize(Discourse(pronouns="never").refer(plan)) == "Acme raises Acme's price."


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"id": 1}, {"id": 2}),
        ({"id": 1, "gender": "f"}, {"id": 2, "gender": "f"}),
        ({"age": 30}, {"age": 50}),
        ({"city": "Oslo"}, {"city": "Rome"}),
    ],
)
def test_two_people_with_one_name(en, first, second):
    source = "{{ clause('meet', agent=mention(a), patient=mention(b)) }} <b> left. <a> stayed."
    assert render_template(source, en, a={"name": "Ana"} | first, b={"name": "Ana"} | second) == (
        "Ana meets another Ana. The second Ana left. The first Ana stayed."
    )


def test_namesakes_use_titles_and_types(en):
    a, b = ({"name": "Ana", "title": title} for title in ("mayor", "judge"))
    assert render_template("<a> won. <b> lost. <a> left.", en, a=a, b=b) == (
        "Ana, the mayor, won. Ana, the judge, lost. The mayor left."
    )


def test_namesakes_in_a_scene_list(en):
    people = [{"name": "Alex", "gender": "f"}, {"name": "Alex", "gender": "m"}]
    text = render_template("<entities[0]> met <entities[1]>.", en, entities=people)
    assert text == "Alex met another Alex."


def test_namesakes_in_a_french_pipeline(fr):
    first, second = ({"name": "Ana", "gender": "feminine", "id": key} for key in "ab")
    pairs = [(first, second), (second, first)]
    plans = [{"verb": "voir", "agent": a, "patient": b} for a, b in pairs]
    assert Pipeline([Refer()], fr)(plans) == (
        "Ana voit une autre Ana. La deuxième Ana voit la première Ana."
    )


def test_rows_about_one_entity_stay_one_entity(en):
    a, b = (RECORDS["acme"] | {"price": price} for price in (1, 2))
    assert render_template("<a> won. <b> lost.", en, a=a, b=b) == "Acme won. It lost."


def test_records_from_two_tables_may_share_an_id(en):
    a, b = RECORDS["ana"] | {"id": 1}, RECORDS["acme"] | {"id": 1}
    assert render_template("<a> joined <b>.", en, a=a, b=b) == "Ana joined Acme."


def test_identical_entities_get_ordinals(en):
    discourse = Discourse({"entities": {key: {"type": "dog"} for key in "ab"}}, pronouns="never")
    phrases = [en.realize(discourse.mention(key)) for key in "aba"]
    assert phrases == ["a dog", "another dog", "the first dog"]


def test_many_distractors_are_excluded_by_an_exact_number(en):
    scene = {"entities": {f"e{i}": {"type": "box", "price": i, "known": True} for i in range(40)}}
    assert en.realize(Discourse(scene).mention("e39")) == "the box whose price is 39"


def test_identical_known_entities_are_an_error():
    with pytest.raises(AmbiguityError, match="'a' cannot be told apart from 'b'"):
        Discourse({"entities": {key: {"type": "dog", "known": True} for key in "ab"}}).mention("a")


@INTERFACES
def test_another_gender(en, fr, interface):
    english, french = ([{"verb": verb, "agent": KIM}] * 2 for verb in ("sing", "chanter"))
    assert realize_sentences(english, en, interface) == "Kim sings. They sing."
    assert realize_sentences(french, fr, interface) == "Kim chante. Kim chante."


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ({"name": "Marie"}, "elle"),
        ({"name": "Marie", "gender": "autre"}, "Marie"),
        ({"name": "Xiu"}, "Xiu"),
    ],
)
def test_french_pronoun_needs_a_known_gender(fr, record, expected):
    discourse = Discourse(grammar=fr)
    discourse.mention(record)
    assert fr.realize(discourse.mention(record)) == expected


def test_model_uses_text_context(en):
    def build_text(forms):
        a, b, c, d = (
            {"entity": "oslo", "role": "subject", "kind": "city", "form": f} for f in forms
        )
        return [[a, " is old and ", b, " is big. ", c, " has a port. ", d, " lies north."]]

    expected = ["name", "empty", "pronoun", "description"]
    model = FormModel.fit([build_text(expected)] * 20)
    discourse = Discourse({"entities": {"oslo": {"name": "Oslo", "type": "city"}}}, model=model)
    choices = discourse.refer_text(build_text([None] * 4))
    assert [choice.form for choice in choices] == expected
    assert [en.realize(c.plan) for c in choices if c.plan] == ["Oslo", "it", "the city"]


def test_model_cannot_omit_a_different_subject():
    model = FormModel({"left and": [0.0, 0.0, 0.0, 9.0]})
    ana, eva = ({"entity": RECORDS[key]} for key in ("ana", "eva"))
    choices = Discourse(model=model).refer_text(
        [[ana, " came. ", eva, " sang and ", ana, " left."]]
    )
    assert choices[-1].plan["name"] == "Ana"


def test_released_form_model_ranks_forms(en):
    saved = json.loads((Path(__file__).parents[1] / "data/form_model_701b19f.json").read_text())
    discourse = Discourse(model=FormModel.from_json(saved))
    plans = [discourse.refer({"verb": "win", "agent": {"entity": RECORDS["ana"]}}) for _ in "ab"]
    assert [en.realize(plan) for plan in plans] == ["Ana wins.", "Ana wins."]


COLOURS = st.sampled_from([{}, *({"colour": c} for c in ("red", "blue", None, ["red", "blue"]))])


@given(st.lists(st.tuples(st.sampled_from(["cup", "box"]), COLOURS, st.booleans()), max_size=12))
def test_candidate_index_equals_a_fresh_scene(additions):
    entities = {"first": {"type": "cup", "colour": ["red"]}}
    scene, index = Scene({"entities": entities}), CandidateIndex()
    properties = (Property("type", "cup"), Property("colour", "red"))
    for number, (kind, colour, is_member) in enumerate(additions):
        entities[f"e{number}"] = {"type": kind} | colour
        scene.add_entities({f"e{number}": entities[f"e{number}"]})
        if is_member:
            index.add_entity(f"e{number}")
        expected = find_matches(
            Scene({"entities": entities}), PropertySet(properties), index.members
        )
        assert index.find_matches(scene, properties) == expected
