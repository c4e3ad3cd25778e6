"""The installed pack. realizer's pytest plug-in also runs the grammar's suite."""

from realizer import Realizer
from realizer.planning import Pipeline
from realizer.reference import Discourse


def test_entry_point_registers_the_grammar():
    assert Realizer("it").realize({"verb": "cantare", "agent": "noi"}) == "Cantiamo."


def test_second_mention_is_a_pronoun():
    realizer = Realizer("it")
    discourse = Discourse(grammar=realizer)
    anna = {"name": "Anna", "gender": "female"}
    plans = [{"verb": verb, "agent": discourse.mention(anna)} for verb in ("cantare", "partire")]
    assert [realizer.realize(plan) for plan in plans] == ["Anna canta.", "Parte."]


def test_aggregation_skips_reciprocal_verbs(tmp_path):
    (path := tmp_path / "pipeline.yaml").write_text("grammar: it\nstages: [aggregate]\n")
    pipeline = Pipeline.load(path)
    texts = [
        pipeline([{"verb": verb, "agent": name} for name in ("Anna", "Marco")])
        for verb in ("cantare", "sposarsi")
    ]
    assert texts[0] == "Anna e Marco cantano."
    assert "sposano" not in texts[1]
