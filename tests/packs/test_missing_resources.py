"""Aggregation and reference for a complete grammar whose resources are missing or partial."""

import pytest

from realizer import Realizer
from realizer.common.documents import load_document
from realizer.planning import Aggregate, Pipeline
from realizer.reference import Discourse, Scene, SceneError, describe
from realizer.reference.discourse.form_model import TextContext

PRONOUN = "phrases: {pronoun: {pronoun: personal}}\n"
ALL_ROLES = "[subject, object, possessor]"


def replace_resources(grammar, text=None):
    """Return a realizer for `grammar` whose only resource has the YAML `text`."""
    realizer = Realizer(grammar)
    realizer.view.load_resource = lambda name: [load_document(text)] if text else []
    return realizer


def build_clause(verb, agent="Ana", **features):
    return {"verb": verb, "agent": agent, **features}


MARRY = [build_clause("marry"), build_clause("marry", "Ben")]
SING = [build_clause("sing"), build_clause("sing", "Ben")]
DANCER = [
    {"carrier": "Ana", "attribute": {"noun": "dancer", "definite": False}},
    {"carrier": "Ana", "attribute": {"adjective": "good"}},
]
NEGATION = [build_clause("sing"), build_clause("dance", polarity="negative")]
ADJUNCT = [build_clause("sing", location="Rome"), build_clause("dance")]
MODIFIER = [
    build_clause("see", patient="dog"),
    build_clause("see", patient={"noun": "cat", "describer": "black"}),
]


@pytest.mark.parametrize(
    ("resource", "plans", "expected"),
    [
        (None, MARRY, "Ana marries. Ben marries."),
        ("predicative: []", MARRY, "Ana marries. Ben marries."),
        ("reciprocal:", MARRY, "Ana marries. Ben marries."),
        ("reciprocal: [marry]", MARRY, "Ana marries. Ben marries."),
        ("reciprocal: [marry]", SING, "Ana and Ben sing."),
        (None, DANCER, "Ana, a dancer, is good."),
        ("reciprocal: []", DANCER, "Ana, a dancer, is good."),
        ("predicative: []", DANCER, "Ana is a good dancer."),
        (None, [build_clause("sing"), build_clause("dance")], "Ana sings and dances."),
        (None, NEGATION, "Ana sings. Ana does not dance."),
        ("asymmetric_conjuncts: true", NEGATION, "Ana sings and does not dance."),
        (None, ADJUNCT, "Ana sings in Rome. Ana dances."),
        (None, MODIFIER, "Ana sees the dog and sees the black cat."),
        ("asymmetric_conjuncts: true", MODIFIER, "Ana sees the dog and the black cat."),
    ],
)
def test_aggregation_needs_the_resource_for_each_risk(resource, plans, expected):
    assert Pipeline([Aggregate()], replace_resources("en", resource))(plans) == expected


def refer_plans(realizer, entities, *plans, language="fr"):
    discourse = Discourse(Scene({"entities": entities, "language": language}), realizer)
    return " ".join(realizer.realize(discourse.refer(plan)) for plan in plans)


ANNE, PAUL = {"entity": "anne"}, {"entity": "paul"}
PEOPLE = {"anne": {"name": "Anne", "gender": "f"}, "paul": {"name": "Paul", "gender": "m"}}
MEETING = [build_clause("voir", ANNE, patient=PAUL), build_clause("chanter", ANNE)]


@pytest.mark.parametrize(
    ("resource", "expected"),
    [
        (None, "Anne chante."),
        (PRONOUN, "Anne chante."),
        (PRONOUN + "usage: {pronouns_show_gender: [subject]}", "Elle chante."),
    ],
)
def test_pronoun_relies_only_on_a_declared_gender_distinction(resource, expected):
    text = refer_plans(replace_resources("fr", resource), PEOPLE, *MEETING)
    assert text == f"Anne voit Paul. {expected}"


@pytest.mark.parametrize(("roles", "expected"), [("[]", "Anne"), ("[subject]", "Elle")])
def test_pronoun_relies_only_on_a_declared_number_distinction(roles, expected):
    usage = f"usage: {{pronouns_show_gender: [subject], pronouns_show_number: {roles}}}"
    plans = [build_clause("voir", ANNE, patient={"noun": "fleur", "number": "plural"}), MEETING[1]]
    text = refer_plans(replace_resources("fr", PRONOUN + usage), PEOPLE, *plans)
    assert text.endswith(f". {expected} chante.")


@pytest.mark.parametrize(
    ("resource", "expected"),
    [
        (None, "le chien de Xylo"),
        (PRONOUN, "le chien de Xylo"),
        (PRONOUN + f"usage: {{pronouns_show_gender: {ALL_ROLES}}}", "le chien de Xylo"),
        (PRONOUN + "usage: {pronouns_show_gender: [subject]}", "son chien"),
    ],
)
def test_possessive_does_not_guess_a_gender(resource, expected):
    owner = {"entity": "x"}
    plan = build_clause("voir", owner, patient={"noun": "chien", "possessor": owner})
    text = refer_plans(replace_resources("fr", resource), {"x": {"name": "Xylo"}}, plan)
    assert text == f"Xylo voit {expected}."


@pytest.mark.parametrize(
    ("entity_type", "expected"),
    [("personne", "Xylo"), ("directeur", "Xylo"), ("femme", "Elle"), ("ville", "Elle")],
)
def test_named_person_does_not_take_the_grammatical_gender_of_the_type(entity_type, expected):
    plan = build_clause("chanter", {"entity": "x"})
    text = refer_plans(Realizer("fr"), {"x": {"name": "Xylo", "type": entity_type}}, plan, plan)
    assert text == f"Xylo chante. {expected} chante."


def test_noun_keeps_its_lexical_gender():
    entities = {"v": {"type": "victime", "gender": "male"}}
    plan = build_clause("chanter", {"entity": "v"})
    text = refer_plans(replace_resources("fr"), entities, plan, plan)
    assert text == "Une victime chante. La victime chante."


@pytest.mark.parametrize("resource", [None, "phrases: {honorific: {name: $honorific $name}}"])
def test_untranslated_honorific_gives_the_full_name(resource):
    entities = {"p": {"name": "Paul Roy", "short_name": "Roy", "honorific": "Mr."}}
    plan = build_clause("chanter", {"entity": "p"})
    text = refer_plans(replace_resources("fr", resource), entities, plan, plan, language="en")
    assert text == "Paul Roy chante. Paul Roy chante."


def test_set_needs_no_quantifier_phrase():
    scene = Scene({"language": "fr", "entities": {k: {"type": "chien"} for k in "ab"}})
    realizer = replace_resources("fr")
    assert realizer.realize(describe(scene, ["a", "b"], realizer)) == "les chiens"


@pytest.mark.parametrize(
    ("language", "entities", "cause"),
    [
        ("en", {"a": {"type": "dog"}, "b": {"type": "cat"}}, "'dog' has no translation"),
        ("fr", {"a": {"members": ["b"]}, "b": {"type": "chat"}}, "'group' has no words"),
        (
            "fr",
            {"a": {"type": "chat", "gender": "f"}, "b": {"type": "chat", "gender": "m"}},
            "'feminine' has no words",
        ),
        (
            "fr",
            {"a": {"type": "chat", "weight": 9}, "b": {"type": "chat", "weight": 1}},
            "'ends' has no words.*resource 'reference'",
        ),
    ],
)
def test_missing_word_is_an_error_and_never_english(language, entities, cause):
    with pytest.raises(SceneError, match=cause):
        describe(Scene({"language": language, "entities": entities}), "a", replace_resources("fr"))


@pytest.mark.parametrize(
    ("text", "count"),
    [(" kam. Über ", 1), (" llegó. ¿Vino ", 1), (" et É. Zola ", 0), (" etc. über ", 0), (".", 1)],
)
def test_sentence_ends_are_found_in_any_cased_alphabet(text, count):
    assert TextContext(text, "").count_sentence_ends() == count
