"""Descriptions, their resolution, scene validation, and the words of a grammar."""

import json
import pickle
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import LimitError, Realizer, RealizerError
from realizer.cli import main
from realizer.planning import Pipeline
from realizer.reference import (
    METHODS,
    AmbiguityError,
    CostModel,
    Costs,
    Discourse,
    Example,
    FormModel,
    Scene,
    describe,
    resolve,
    select,
)
from realizer.reference.discourse.stage import Refer
from realizer.templating import Template

EXAMPLES = Path(__file__).parents[2] / "examples/reference"
ROOM, NEWS = Scene.read(EXAMPLES / "room.yaml"), Scene.read(EXAMPLES / "news.yaml")
GRAMMARS = {name: Realizer(name) for name in ("en", "fr")}
TAXONOMY = {
    "taxonomy": {"animal": ["dog", "cat"], "dog": ["poodle", "pug"]},
    "basic": ["dog", "cat"],
}


def realize_description(scene, target, grammar="en", **options):
    return GRAMMARS[grammar].realize(describe(scene, target, GRAMMARS[grammar], **options))


def build_scene(*entities, **settings):
    return Scene({"entities": dict(zip("abcdefg", entities, strict=False)), **settings})


@st.composite
def generate_tasks(draw):
    ids = list("abcdef"[: draw(st.integers(2, 6))])
    optional = {
        "colour": st.sampled_from(["red", "blue", None]),
        "size": st.sampled_from(["small", "large"]),
        "height": st.sampled_from([10, 11, 20, 40, None]),
        "row": st.integers(1, 2),
        "hat": st.sampled_from([True, False, None]),
        "salience": st.integers(0, 1),
        "on": st.sampled_from([*ids, None]),
        "left_of": st.sampled_from(ids),
    }
    types = st.sampled_from(["box", "box", "woman", "dog", "poodle", "cat"])
    entities = {
        name: draw(st.fixed_dictionaries({"type": types}, optional=optional)) for name in ids
    }
    words = {"fr": {"values": {"poodle": "caniche"}}}
    targets = draw(st.lists(st.sampled_from(ids), min_size=1, max_size=3, unique=True))
    return Scene({"entities": entities, "words": words, **TAXONOMY}), targets


@settings(max_examples=120)
@given(generate_tasks(), st.sampled_from(METHODS), st.sampled_from(["en", "fr"]))
def test_a_description_resolves_to_exactly_its_target(task, method, grammar):
    scene, targets = task
    try:
        description = select(scene, targets, method)
    except AmbiguityError as error:
        assert error.entities
        return
    assert resolve(scene, description) == sorted(targets)
    text = realize_description(scene, targets, grammar, method=method)
    assert resolve(scene, text, GRAMMARS[grammar]) == sorted(targets), text


@given(st.lists(st.tuples(*[st.sampled_from("xy")] * 4), min_size=2, max_size=7, unique=True))
def test_full_brevity_is_shortest(rows):
    scene = build_scene(*(dict(zip("pqrs", row, strict=True)) for row in rows))
    subsets = (s for size in range(5) for s in combinations(range(4), size))
    shortest = next(s for s in subsets if all(any(r[i] != rows[0][i] for i in s) for r in rows[1:]))
    assert len(select(scene, "a", "brevity")[0].properties) == len(shortest)


@pytest.mark.parametrize(
    ("target", "english", "french"),
    [
        ("chair2", "the large chair", "la grande chaise"),
        ("man1", "the tallest man", "le plus grand homme"),
        ("fan2", "the fan that is not on a desk", "le ventilateur qui n'est pas sur un bureau"),
        (["fan1", "fan2"], "both fans", "les deux ventilateurs"),
        (
            ["chair1", "chair2", "desk"],
            "the red chairs and the desk",
            "les chaises rouges et le bureau",
        ),
        (
            "girl1",
            "the girl to the left of the woman in the dress",
            "la fille à gauche de la femme avec la robe",
        ),
    ],
)
def test_description_in_each_language(target, english, french):
    assert (realize_description(ROOM, target), realize_description(ROOM, target, "fr")) == (
        english,
        french,
    )


def test_incremental_algorithm_keeps_redundant_properties():
    cups = [("red", "large"), ("red", "small"), ("blue", "small")]
    scene = build_scene(*({"type": "cup", "colour": c, "size": s} for c, s in cups))
    assert realize_description(scene, "a", method="incremental") == "the large red cup"
    assert realize_description(scene, "a", method="greedy") == "the large cup"
    assert (
        realize_description(scene, "a", method="graph", costs=Costs({"colour": 0}))
        == "the large red cup"
    )


def test_subtype_is_used_only_if_it_excludes_more_distractors():
    assert (
        realize_description(build_scene({"type": "pug"}, {"type": "cat"}, **TAXONOMY), "a")
        == "the dog"
    )
    assert (
        realize_description(build_scene({"type": "pug"}, {"type": "poodle"}, **TAXONOMY), "a")
        == "the pug"
    )


def test_unknown_value_excludes_no_distractor():
    with pytest.raises(AmbiguityError, match="'a' cannot be told apart from 'b'"):
        describe(build_scene({"type": "cup", "colour": "red"}, {"type": "cup"}), "a")


def test_symmetric_relation_does_not_recurse():
    with pytest.raises(AmbiguityError):
        describe(build_scene({"type": "cup", "near": "b"}, {"type": "cup"}), "a")


@pytest.mark.parametrize("target", [["desk", "dress", "girl1"], "fan2"])
def test_resolve_accepts_a_plan(target):
    expected = [target] if isinstance(target, str) else target
    assert resolve(ROOM, describe(ROOM, target)) == expected


def test_pronoun_resolves_to_agreeing_entities():
    scene = build_scene({"type": "woman"}, {"name": "Ben", "gender": "male"}, {"type": "cup"})
    assert [resolve(scene, word) for word in ("she", "Him", "it")] == [["a"], ["b"], ["c"]]


def test_one_list_does_not_make_a_missing_value_known():
    cups = ({"type": "cup"}, {"type": "cup", "colour": ["red", "white"]})
    assert resolve(build_scene(*cups), "the red cup") == ["b"]
    scene = build_scene(*cups, {"type": "desk", "colour": "blue"})
    with pytest.raises(AmbiguityError):
        describe(scene, "a")


def test_less_salient_entity_is_not_a_distractor():
    assert (
        realize_description(build_scene({"type": "cup", "salience": 1}, {"type": "cup"}), "a")
        == "the cup"
    )


def test_exceeded_step_budget_raises_limit_error():
    with pytest.raises(LimitError, match="more than 2 steps"):
        describe(ROOM, "girl1", method="graph", budget=2)


def test_values_are_normalized():
    scene = build_scene({"Type": "ｃhair.", "Colour": " RED"}, {"type": "chair", "colour": "Blue"})
    assert realize_description(scene, "a") == "the red chair"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "expected a mapping"),
        ({"entites": {}}, "entities"),
        ({"entities": {"a": 3}}, "entities.a: expected a mapping"),
        ({"entities": {"a": {"on": "b"}}}, "entities.a.on: there is no entity 'b'"),
        ({"entities": {"a": {"size": 1}, "b": {"size": "2 m"}}}, "'2 m' is not a number"),
        ({"entities": {"a": {"colour": {}}}}, "entities.a.colour: expected a word"),
        ({"entities": {}, "taxonomy": {"x": ["y"], "y": ["x"]}}, "a kind of itself"),
        ({"entities": {}, "preference": ["colur"]}, "Did you mean 'colour'"),
        ({"entities": {}, "costs": {"colour": -1}}, "costs.colour"),
    ],
)
def test_invalid_scene_raises_error(data, message):
    with pytest.raises(RealizerError, match=message):
        Scene(data)


def test_missing_translation_raises_error():
    with pytest.raises(RealizerError, match="'coin' has no translation"):
        realize_description(build_scene({"type": "coin"}), "a", "fr")
    assert realize_description(build_scene({"type": "coin"}, language="fr"), "a", "fr") == "le coin"


def build_grammar(directory, base, resource):
    (directory / "resources").mkdir()
    (directory / "grammar.yaml").write_text(f"name: custom\nextends: {base}", encoding="utf-8")
    (directory / "resources/reference.yaml").write_text(
        f"resource: reference\n{resource}", encoding="utf-8"
    )
    return Realizer(directory)


@pytest.mark.parametrize(
    ("base", "resource", "expected"),
    [
        ("en", "values: {coin: token}\nrelations: {on: atop}", "the token atop the desk"),
        ("fr", "translations: {coin: pièce}", "la pièce sur le bureau"),
    ],
)
def test_user_grammar_extends_the_words_of_its_base(tmp_path, base, resource, expected):
    realizer = build_grammar(tmp_path, base, resource)
    scene = build_scene({"type": "coin", "on": "c"}, {"type": "coin"}, {"type": "desk"})
    assert realizer.realize(describe(scene, "a", realizer)) == expected
    assert resolve(scene, expected, realizer) == ["a"]


def test_scene_words_override_those_of_the_grammar(tmp_path):
    realizer = build_grammar(tmp_path, "en", "values: {coin: token}")
    scene = build_scene({"type": "coin"}, words={"en": {"values": {"coin": "penny"}}})
    assert realizer.realize(describe(scene, "a", realizer)) == "the penny"


def test_invalid_resource_error_names_its_file(tmp_path):
    realizer = build_grammar(tmp_path, "en", "scales: {size: [small]}")
    with pytest.raises(RealizerError, match=r"reference.yaml:2:\d+: scales.size: expected two"):
        describe(ROOM, "desk", realizer)


def test_translations_do_not_apply_to_a_scene_in_the_same_language():
    scene = build_scene(*({"type": "table", "size": s} for s in ("large", "petit")), language="fr")
    assert describe(scene, "a", "fr")["describer"] == [{"adjective": "large"}]


def test_fitted_costs_follow_the_examples():
    scene = build_scene(
        *({"type": "cup", "colour": c, "size": s} for c, s in [("red", "large"), ("blue", "small")])
    )
    model = CostModel.fit([Example(scene, "a", {"type", "size"})] * 20)
    model = CostModel.from_json(json.loads(json.dumps(model.to_json())))
    assert (
        realize_description(scene, "b", method="graph", costs=model.costs(scene, "b"))
        == "the small cup"
    )


def test_describe_command_reports_ambiguity(capsys):
    assert main(["describe", str(EXAMPLES / "room.yaml"), "cup1", "--json"]) == 1
    assert "'cup2'" in json.loads(capsys.readouterr().out)["error"]


def realize_story(pairs, **options):
    discourse = Discourse(pickle.loads(pickle.dumps(NEWS)), **options)
    plans = ({"verb": "see", "agent": {"entity": a}, "patient": {"entity": b}} for a, b in pairs)
    return [GRAMMARS["en"].realize(discourse.refer(plan)) for plan in plans]


def test_pronoun_requires_no_competing_antecedent():
    pairs = [("trudeau", "dog1"), ("trudeau", "macron"), ("trudeau", "dog1"), ("macron", "macron")]
    assert realize_story(pairs) == [
        "Justin Trudeau, the Prime Minister, sees a black dog.",
        "He sees Emmanuel Macron, the President.",
        "Mr. Trudeau sees the dog.",
        "Mr. Macron sees himself.",
    ]
    assert realize_story(pairs, pronouns="subject")[2] == "He sees the dog."


def test_french_pronouns_agree_with_the_noun():
    french = GRAMMARS["fr"]
    discourse = Discourse(
        build_scene({"type": "chair"}, {"type": "desk"}, {"type": "lamp"}), french
    )
    phrases = [french.realize(discourse.mention(entity)) for entity in "abaca"]
    assert phrases == ["une chaise", "un bureau", "elle", "une lampe", "la chaise"]
    assert discourse.resolve("elle") == ["a", "c"]


def test_a_fitted_model_ranks_the_forms():
    mention = {"role": "subject", "kind": "person", "form": "name"}
    model = FormModel.fit([[[mention, "ran.", mention, "won."]]] * 20)
    assert realize_story([("trudeau", "dog1")] * 2, model=model)[1].startswith("Mr. Trudeau")


def test_templates_describe_and_mention():
    source = "{{ describe('fan1') }} is on. {{ mention('fan1') }} cools {{ describe(pair) }}."
    assert (
        Template(source)({"scene": ROOM, "pair": ["man1", "man2"]})
        == "The fan on the desk is on. It cools the men with a beard."
    )


def test_refer_stage_chooses_pronouns():
    ana = {"name": "Ana", "gender": "feminine", "id": "ana"}
    cat = {"noun": "cat", "definite": False, "id": "cat"}
    pairs = [(ana, cat), (cat, ana), (ana, {"noun": "queen"}), (ana, ana), (cat, ana)]
    text = Pipeline([Refer()], "en")([{"verb": "see", "agent": a, "patient": b} for a, b in pairs])
    assert (
        text
        == "Ana sees a cat. It sees her. She sees the queen. Ana sees herself. The cat sees her."
    )


def test_refer_stage_distinguishes_identical_phrases():
    one, two = ({"noun": "dog", "definite": False, "id": name} for name in "ab")
    pairs = [(one, two), (two | {"describer": "black"}, one)]
    text = Pipeline([Refer()], "en")([{"verb": "see", "agent": a, "patient": b} for a, b in pairs])
    assert text == "A dog sees another dog. The black dog sees the first dog."


def test_scene_file_in_another_encoding(tmp_path):
    path = tmp_path / "scene.yaml"
    path.write_text("entities: {café: {type: shop}}", "cp1252")
    assert list(Scene.read(path, encoding="cp1252").entities) == ["café"]
    with pytest.raises(RealizerError, match=r"scene\.yaml.*not UTF-8"):
        Scene.read(path)
