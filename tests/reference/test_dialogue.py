"""Alignment, episodes, installments and expertise."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from realizer import Realizer, RealizerError, realize
from realizer.reference import Scene
from realizer.reference.dialogue import Alignment, Expertise, Installments, episode, simulation

EXAMPLES = Path(__file__).parents[2] / "examples/reference"
TABLE = Scene.read(EXAMPLES / "table.yaml")
BROADBAND = Scene.read(EXAMPLES / "broadband.yaml")
SCRIPT = [["socket"], ["router"], ["adaptor", "router"], ["filter", "socket"], ["adaptor"]]


def serialize_state(speaker):
    return json.loads(json.dumps(speaker.to_json()))


def test_primed_word_is_restored_from_saved_state():
    scene, speaker = Scene({"entities": {"a": {"type": "sofa"}}}), Alignment()
    assert speaker.hear(scene, "the couch") == ["a"]
    assert (
        realize(Alignment.from_json(serialize_state(speaker)).describe(scene, "a")) == "the couch"
    )


def test_french_episode_uses_a_group_as_landmark():
    french = Realizer("fr")
    assert [french.realize(plan) for plan in episode(TABLE, "cup1", french)] == [
        "Cherche le groupe de deux objets.",
        "Dans le groupe de deux objets, c'est la tasse jaune.",
    ]


def test_installments_resume_and_do_not_repeat_a_rejected_step():
    dialogue = Installments(TABLE, "cup1")
    first = dialogue.say()
    dialogue = Installments.from_json(serialize_state(dialogue), TABLE)
    assert dialogue.say() == first
    dialogue.feedback(False)
    assert dialogue.say() != first
    while dialogue.say():
        dialogue.feedback(True)
    assert dialogue.found
    with pytest.raises(RealizerError, match="no step"):
        dialogue.feedback(True)


def test_a_learned_policy_infers_one_term_from_another():
    policy = simulation.learn_expertise(BROADBAND, SCRIPT, episodes=1000)
    novice = Expertise(BROADBAND, policy)
    assert realize(novice.refer("socket")[0]) == "the phone socket"
    novice.clarify("socket")
    novice = Expertise.from_json(serialize_state(novice), BROADBAND, policy)
    assert realize(novice.refer("adaptor")[0]) == "the plug"


@pytest.mark.parametrize("change", [{"version": 2}, {"format": "x"}, {"turn": "1"}, {"heard": []}])
def test_invalid_state_raises_error(change):
    with pytest.raises(RealizerError):
        Alignment.from_json(Alignment().to_json() | change)


def test_step_probabilities_do_not_depend_on_the_hash_seed():
    program = """
from realizer.reference.dialogue import Route
entities = {f"e{i}": {"type": f"t{i}", "confidence": 0.5 + i / 41} for i in range(20)}
print(Route({"entities": entities}, "e0").steps_by_landmark)
"""
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "123"
    }
    assert len(outputs) == 1
