"""Whole pipelines: their files, the command, workers, plug-ins and the restaurant example."""

import json
import multiprocessing
import pickle
import random
import shutil
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

from realizer import RealizerError
from realizer.cli import main
from realizer.common import documents
from realizer.planning import Aggregate, Lexicalize, Message, Pipeline, Schema, Select
from realizer.reference.discourse.stage import Refer

EXAMPLE = Path(__file__).parents[2] / "examples" / "restaurants"
PIPELINE = str(EXAMPLE / "pipeline.yaml")


@pytest.fixture(scope="module")
def english_pipeline():
    return Pipeline.load(PIPELINE)


def draw_records(count):
    """Return `count` restaurant records, each with a name and one to four other fields."""
    rng = random.Random(7)
    values = {
        "eatType": ["pub", "restaurant", "coffee shop", "inn"],
        "food": ["Chinese", "Fast food", "Italian"],
        "priceRange": ["cheap", "high", "£20-25"],
        "customer rating": ["low", "5 out of 5"],
        "area": ["city centre", "riverside"],
        "familyFriendly": ["yes", "no"],
        "near": ["Mill Bridge", "Hotel Élan"],
    }
    return [
        {"name": rng.choice(["The Otter", "Café Lumière"])}
        | {name: rng.choice(values[name]) for name in rng.sample(list(values), rng.randint(1, 4))}
        for _ in range(count)
    ]


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        ({}, "Beans is a venue."),
        ({"eatType": "Irish pub"}, "Beans is an Irish pub."),
        ({"eatType": "Coffee Shop"}, "Beans is a coffee shop."),
        ({"food": "Seafood"}, "Beans serves seafood."),
    ],
)
def test_restaurant_values_keep_their_spelling(english_pipeline, facts, text):
    assert english_pipeline({"name": "Beans", **facts}) == text


@pytest.mark.parametrize("grammar", ["en", "fr", "de", "es"])
def test_match_rejects_a_list(grammar):
    with pytest.raises(RealizerError, match="expected one value"):
        Pipeline.load(PIPELINE, grammar)({"name": "Beans", "food": ["Thai", "Greek"]})


@pytest.mark.parametrize(
    ("grammar", "negation", "expected"),
    [
        (
            "de",
            "nicht familienfreundlich",
            "Zoé ist ein Gasthaus, das thailändische Küche zu Preisen unter 20\u00a0£ anbietet.",
        ),
        (
            "es",
            "no es apto",
            "Zoé es un mesón que sirve comida tailandesa a precios de menos de 20 libras.",
        ),
    ],
)
def test_restaurant_descriptions_in_german_and_spanish(grammar, negation, expected):
    pipeline = Pipeline.load(PIPELINE, grammar)
    for facts in draw_records(100):
        text = pipeline(facts)
        assert text.removeprefix("Das ").startswith(facts["name"])
        assert facts.get("near", "") in text
        assert (negation in text.lower()) == (facts.get("familyFriendly") == "no")
    facts = {"name": "Zoé", "eatType": "inn", "food": "Thai", "priceRange": "less than £20"}
    assert pipeline(facts) == expected
    with pytest.raises(RealizerError, match="the table 'cuisines' has no entry 'Basque'"):
        pipeline({"name": "Zoé", "food": "Basque"})


def test_restaurant_descriptions_in_french():
    french_pipeline = Pipeline.load(PIPELINE, "fr")
    for facts in draw_records(200):
        text = french_pipeline(facts)
        assert text.startswith(facts["name"]) and facts.get("near", "") in text
        assert ("ne convient pas" in text) == (facts.get("familyFriendly") == "no")
    facts = {"name": "Zoé", "eatType": "inn", "food": "Thai", "priceRange": "less than £20"}
    assert french_pipeline(facts) == (
        "Zoé est un relais qui propose de la cuisine thaïlandaise "
        "à des prix de moins de 20 livres sterling."
    )
    with pytest.raises(RealizerError, match="the table 'cuisines' has no entry 'Basque'"):
        french_pipeline({"name": "Zoé", "food": "Basque"})


def test_paragraph_starts_with_a_name(en):
    ana = {"name": "Ana", "id": "a", "gender": "feminine"}
    wording = {"messages": {"act": {"verb": "$verb", "agent": ana}}}
    schema = Schema([{"messages": "act", "by": "day", "paragraph": True}])
    acts = [("sing", 1), ("dance", 1), ("rest", 2)]
    messages = [Message("act", {"verb": verb, "day": day}) for verb, day in acts]
    text = Pipeline([schema, Lexicalize(en=wording), Refer()], en)(messages)
    assert text == "Ana sings. She dances.\n\nAna rests."


def test_open_choices_are_aggregated_and_then_ranked(tmp_path):
    (tmp_path / "p.yaml").write_text("stages: [aggregate, rank]")
    tea = {"noun": "tea", "describer": {"one_of": ["hot", "hot"]}}
    plans = [{"verb": "sit", "agent": "Ana"}, {"verb": "drink", "agent": "Ana", "patient": tea}]
    assert Pipeline.load(tmp_path / "p.yaml")(plans) == "Ana sits and drinks the hot tea."


def test_field_names_and_values_are_normalized(english_pipeline):
    clean = {"name": "Beans", "eatType": "pub", "priceRange": "high", "familyFriendly": "no"}
    variant = {"Name": "Beans ", "Eat type": "Pub", "PRICE_RANGE": "High", "family-friendly": False}
    assert english_pipeline(variant) == english_pipeline(clean)


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ({"eatType": "pub"}, "no value for 'name'"),
        ({"name": "Beans", "familyFriendly": "maybe"}, "no case matches answer 'maybe'"),
        ({"name": "Beans", "fod": "Thai"}, "Did you mean 'food'?"),
    ],
)
def test_unrealizable_record_raises_error(english_pipeline, record, expected):
    with pytest.raises(RealizerError) as caught:
        english_pipeline(record)
    assert expected in str(caught.value)


def test_pickled_pipeline_needs_no_files(tmp_path):
    shutil.copytree(EXAMPLE, tmp_path / "copy")
    pipeline = Pipeline.load(tmp_path / "copy" / "pipeline.yaml")
    shutil.rmtree(tmp_path / "copy")
    records = draw_records(20)
    expected = list(map(pipeline, records))
    assert list(map(pickle.loads(pickle.dumps(pipeline)), records)) == expected
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(pipeline, records)) == expected
        assert "no value for 'name'" in str(pool.submit(pipeline, {"food": "Thai"}).exception())


def test_pipeline_is_thread_safe(english_pipeline):
    records = draw_records(100)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(Pipeline.load(PIPELINE), records)) == list(
            map(english_pipeline, records)
        )


@pytest.mark.parametrize(
    ("stages", "expected"),
    [
        ("[agregate]", "p.yaml:1:10: there is no stage 'agregate'. Did you mean 'aggregate'?"),
        (
            "[aggregate: {max_word: 3}]",
            "p.yaml:1:22: 'max_word' is not a valid key here. Did you mean",
        ),
        ("[aggregate: {max_words: 0}]", "p.yaml:1:22: expected a positive integer"),
        ("[aggregate: {kinds: [verb, subjet]}]", "p.yaml:1:36: there is no kind of aggregation"),
        ("[select]", "p.yaml:1:10: this stage needs the option 'rules'."),
        ("[{aggregate: null, max_words: 3}]", "a stage is one name"),
        ("[aggregate, argument]", "p.yaml:1:21: 'argument' cannot come after 'aggregate'."),
        ("[argument, aggregate]", "p.yaml:1:20: messages need a stage such as 'lexicalize'"),
        ("[lexicalize: {en: gone.yaml}]", "gone.yaml: No such file or directory."),
        ("{aggregate: {kinds: [verb, subjet]}}", "p.yaml:1:36: there is no kind of aggregation"),
        ("[schema: {sections: [a, [b, a]]}]", "p.yaml:1:37: the message type 'a' is listed twice"),
        ("[budget]", "a budget needs one of"),
    ],
)
def test_pipeline_file_errors_have_positions(tmp_path, capsys, stages, expected):
    (tmp_path / "p.yaml").write_text(f"stages: {stages}")
    assert main(["run", str(tmp_path / "p.yaml"), str(EXAMPLE / "places.csv")]) == 2
    assert expected in capsys.readouterr().err


def test_failed_record_is_located_and_others_are_output(tmp_path, capsys):
    data = tmp_path / "d.csv"
    data.write_text("name,eatType,familyFriendly\nA,pub,\nB,pub,maybe\nC,inn,\n")
    assert main(["run", PIPELINE, str(data), "--json"]) == 1
    first, second, third = map(json.loads, capsys.readouterr().out.splitlines())
    assert (first, third) == ({"text": "A is a pub."}, {"text": "C is an inn."})
    assert "d.csv:3" in second["error"] and "en.yaml:" in second["error"]


def test_show_all_prints_realizable_plans(tmp_path, capsys, en):
    data = tmp_path / "d.yaml"
    data.write_text("{name: Beans, eatType: pub, priceRange: cheap}")
    assert main(["run", PIPELINE, str(data), "--show", "all"]) == 0
    outputs = documents.load_document(capsys.readouterr().out).data
    assert outputs["select"][0] == {"message": "kind", "place": "Beans", "kind": "pub"}
    assert [en.realize(outputs["aggregate"][0]["section"][0])] == outputs["realize"]
    assert outputs["realize"] == ["Beans is a cheap pub."]


def test_show_does_not_run_later_stages(tmp_path, capsys):
    data = tmp_path / "d.yaml"
    data.write_text("{name: Beans, familyFriendly: maybe}")
    assert main(["run", PIPELINE, str(data), "--show", "schema"]) == 0
    assert "answer: maybe" in capsys.readouterr().out


ENTRY_POINTS = """
[realizer.stages]
sign = signing:Sign
seal = signing:Seal
[realizer.formats]
lines = signing
"""
PLUGIN = """
from realizer.formats import Record

def read(stream, name):
    return (Record(line.upper(), None) for line in stream)

class Sign:
    FILES = ("signature",)

    def __init__(self, signature):
        self.signature = open(signature).read()

    def rewrite(self, texts, context):
        return [*texts, self.signature]
"""


def test_entry_points_add_a_stage_and_a_format(tmp_path, monkeypatch, capsys):
    files = {
        "signing.py": PLUGIN,
        "signing-1.dist-info/METADATA": "Name: signing\nVersion: 1\n",
        "signing-1.dist-info/entry_points.txt": ENTRY_POINTS,
        "p.yaml": "stages: [sign: {signature: name}]",
        "name": "Ana",
        "letter.txt": "Thanks: see you.",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    assert main(["run", str(tmp_path / "p.yaml"), str(tmp_path / "letter.txt")]) == 0
    assert capsys.readouterr().out == "Thanks: see you.\n\nAna\n"
    assert main(["run", str(tmp_path / "p.yaml"), str(tmp_path / "name"), "--from", "lines"]) == 0
    assert capsys.readouterr().out == "ANA\n\nAna\n"
    (tmp_path / "p.yaml").write_text("stages: [seal]")
    assert main(["run", str(tmp_path / "p.yaml"), str(tmp_path / "letter.txt")]) == 2
    assert "the stage 'seal' cannot be loaded from signing:Seal" in capsys.readouterr().err


class DroppingReferrer:
    def refer(self, plans, context):
        return plans[1:]


class StringRewriter:
    def rewrite(self, texts, context):
        return " ".join(texts)


@pytest.mark.parametrize(
    ("stages", "expected"),
    [
        ([DroppingReferrer()], "droppingreferrer: the stage got 2 plans and returned 1."),
        ([Aggregate(), StringRewriter()], "stringrewriter: the stage must return a list of str"),
        ([Aggregate], "is not a stage"),
        ([Select([])], "messages need a stage"),
    ],
)
def test_protocol_violation_names_the_stage(en, stages, expected):
    with pytest.raises(RealizerError) as caught:
        Pipeline(stages, en)([{"verb": "rain"}, {"verb": "snow"}])
    assert expected in str(caught.value)


def test_extends_leaves_the_record_unchanged(en):
    pipeline = Pipeline([Lexicalize(en={"messages": {"result": "$plan"}})], en)
    plan = {"extends": {"verb": "win", "agent": "Ana"}, "tense": "past"}
    record = {"message": "result", "plan": plan}
    assert [pipeline(record), pipeline(record)] == ["Ana won.", "Ana won."]


@pytest.mark.parametrize("path", ["flats.yaml", Path("flats.yaml")])
def test_path_as_stages_is_an_error(path):
    with pytest.raises(RealizerError, match="'flats.yaml' is not a list of stages. Use Pipeline"):
        Pipeline(path)
