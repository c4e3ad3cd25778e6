"""The simulated partners that score the dialogue benchmark."""

from benchmarks import dialogue
from realizer.reference import Scene, select
from realizer.reference.dialogue import simulation


def test_a_listener_does_not_find_the_target_from_a_description_of_a_distractor():
    scene = dialogue.build_three_entity_scene("chair", "red blue green")
    for described_entity in ("red", "blue"):
        description = select(scene, described_entity, "brevity")[0]
        guesses = [
            simulation.Listener(scene, seed).guess_referent(description).entity
            for seed in range(50)
        ]
        assert (
            (guesses.count("red") > 35) if described_entity == "red" else guesses.count("red") < 10
        )


def test_adaptation_accuracy_is_zero_for_the_wrong_choice_of_every_term():
    user = simulation.User(Scene.read(dialogue.BROADBAND_PATH))

    def choose_correctly(turn):
        return [user.knowledge[entity] for entity in turn]

    def choose_wrongly(turn):
        return [not user.knowledge[entity] for entity in turn]

    assert user.measure_accuracy(dialogue.SCRIPT, choose_correctly, str) == 1
    assert user.measure_accuracy(dialogue.SCRIPT, choose_wrongly, str) == 0


def test_priming_increases_overspecification_and_use_of_the_primed_attribute():
    results = dialogue.measure_priming(0, trials=80)
    assert results["overspecified_before"] < 0.2 < 0.5 < results["overspecified_after"]
    assert results["orientation_unprimed"] < 0.2 < 0.5 < results["orientation_primed"]


def test_stepwise_methods_outperform_a_single_description():
    results = dialogue.measure_collaboration(1, trials=60, episodes=300)
    assert min(results["episodic"], results["installments"]) > results["minimal"]
