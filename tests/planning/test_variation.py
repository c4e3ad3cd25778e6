"""`one_of` in wordings."""

import pickle
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import Realizer, RealizerError
from realizer.planning import Aggregate, Argument, Budget, Lexicalize, Message, Pipeline, Select
from realizer.ranking import NgramModel
from realizer.ranking.stage import Rank

VERBS = {"one_of": ["beat", "defeat", "outplay"]}
WIN = {"verb": VERBS, "agent": {"name": "$winner"}, "patient": {"name": "$loser"}, "tense": "past"}
SELECT = Select([{"message": "win", "each": "games", "winner": "$item.0", "loser": "$item.1"}])


def build_pipeline(realizer, plan, *later_stages):
    return Pipeline([SELECT, Lexicalize(en={"messages": {"win": plan}}), *later_stages], realizer)


def build_record(game_count, **fields):
    return {"games": [[f"W{index}", f"L{index}"] for index in range(game_count)], **fields}


def assert_options_cycle(words, option_count):
    assert all(first != second for first, second in pairwise(words))
    for start in range(0, len(words), option_count):
        cycle = words[start : start + option_count]
        assert len(set(cycle)) == len(cycle)


@pytest.mark.parametrize("later_stages", [[], [Aggregate()], [Aggregate(), Rank()]])
@settings(max_examples=8, derandomize=True, deadline=None)
@given(record_id=st.integers())
def test_options_cycle(en, later_stages, record_id):
    text = build_pipeline(en, WIN, *later_stages)(build_record(12, id=record_id))
    assert_options_cycle(text.split()[1::3], 3)


def test_whole_plans_phrases_and_words_cycle(en):
    adjective = {"one_of": ["big", "vast"]}
    crowd = {"verb": "cheer", "agent": {"noun": "crowd", "describer": adjective}}
    plan = {"one_of": [[{"verb": "win", "agent": {"name": "$winner"}}, crowd], None]}
    words = build_pipeline(en, plan)(build_record(8)).split()
    assert len(words) == 24
    assert_options_cycle(words[3::6], 2)


def test_text_depends_only_on_the_seed_and_the_record(en):
    pipeline = build_pipeline(en, WIN)
    records = [build_record(6, id=index) for index in range(8)]
    texts = list(map(pipeline, records))
    assert len(set(texts)) > 3
    assert list(map(pickle.loads(pickle.dumps(pipeline)), records[::-1])) == texts[::-1]
    assert list(map(build_pipeline(Realizer(seed=1), WIN), records)) != texts
    assert len({pipeline(record | {"realizer_seed": 1}) for record in records}) == 1
    limited = Pipeline([SELECT, Budget(words=13), *pipeline.steps[1:]], en)
    assert [limited(each).split() for each in records] == [text.split()[:12] for text in texts]


@pytest.mark.parametrize("plan", [WIN, {"one_of": [WIN | {"verb": v} for v in VERBS["one_of"]]}])
@pytest.mark.parametrize("rankers", [[], [Rank()]])
def test_aggregated_clauses_share_an_option(en, plan, rankers):
    games = [["A", "X"], ["A", "Y"], ["B", "Z"], ["C", "Z"], ["D", "V"]]
    for index in range(4):
        words = build_pipeline(en, plan, Aggregate(), *rankers)(
            {"games": games, "id": index}
        ).split()
        verbs = [words.pop(index) for index in (-2, 8, 1)]
        assert " ".join(words) == "A X and Y. B and C Z. D V."
        assert len(set(verbs)) == 3


def test_option_that_aggregation_does_not_elide_still_varies(en):
    plan = WIN | {"patient": {"noun": "$loser", "describer": {"one_of": ["big", "vast"]}}}
    text = build_pipeline(en, plan, Aggregate())({"games": [["A", "club"], ["A", "team"]]})
    assert len(text.split()) == 9 and "big" in text and "vast" in text


def test_ungrammatical_option_is_skipped(en):
    plan = {"verb": "arrive", "agent": "Ana", "voice": {"one_of": ["passive", "active"]}}
    assert build_pipeline(en, plan)(build_record(3)) == " ".join(["Ana arrives."] * 3)


def test_malformed_option_has_the_position_of_its_wording(en, tmp_path):
    path = tmp_path / "en.yaml"
    path.write_text("messages:\n  win: {one_of: [{verb: rain}, {verb: snow, tnese: past}]}")
    with pytest.raises(RealizerError, match=r"en.yaml:2:.*one_of\[1\].*'tense'"):
        Pipeline([SELECT, Lexicalize(en=path)], en)(build_record(2))


def test_choices_in_a_concession(en):
    claim = {"carrier": "Ana", "attribute": "good"}
    options = [claim | {"time": "today", "front": "time"}, [claim]]
    flaw = {"verb": {"one_of": ["eat", "devour"]}, "agent": "Ben", "patient": {"name": "$food"}}
    lexicalize = Lexicalize(en={"messages": {"claim": {"one_of": options}, "flaw": flaw}})
    flaws = [Message("flaw", {"food": food, "merit": -1}) for food in ("Brie", "Feta")]
    for index in range(4):
        record = {"messages": [Message("claim"), *flaws], "id": index}
        text = Pipeline([Argument(), lexicalize, Aggregate()], en)(record)
        assert "s Brie and Feta, " in text and text.lower().count("today") == 1


def test_rank_repeats_an_option_if_the_others_do_not_fit(en):
    mistake = {"noun": "mistake", "definite": False}
    plan = {"verb": {"one_of": ["do", "make"]}, "agent": "we", "patient": mistake, "tense": "past"}
    model = NgramModel.fit(["We made a mistake.", "He drinks strong tea.", "They did it."])
    assert build_pipeline(en, plan, Rank(model))(build_record(2)).count("made") == 2
    assert "did" in build_pipeline(en, plan, Rank(model, tolerance=100))(build_record(2))
    text = build_pipeline(en, WIN, Rank(tolerance=None))(build_record(3))
    assert len(set(text.split()[1::3])) == 1


def test_custom_sentence_realizer_receives_the_choices(en):
    class LastVerb:
        def realize(self, plan, context):
            return plan["verb"]["one_of"][-1]

    assert build_pipeline(en, WIN, LastVerb())(build_record(2)) == "outplay outplay"
