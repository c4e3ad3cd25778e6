"""The dialogue methods against their baselines, with simulated partners, over several seeds."""

from functools import partial
from pathlib import Path
from random import Random
from statistics import mean

from realizer.reference import AmbiguityError, Scene, select
from realizer.reference.algorithms.selection import get_all_properties
from realizer.reference.dialogue import Alignment, Expertise, Installments, Route, simulation
from realizer.reference.scenes import PropertySet

SEEDS = range(5)
BROADBAND_PATH = Path(__file__).parent.parent / "examples/reference/broadband.yaml"
SCRIPT = [
    turn.split()
    for turn in "socket, router, adaptor router, filter socket, lead filter, lead port, "
    "ethernet router, modem ethernet, adaptor modem, port router, filter lead, socket".split(", ")
]
VALUES = {
    "type": "apple bottle box cup bulb book".split(),
    "colour": "red green blue yellow".split(),
    "size": ["small", "large"],
}


def build_three_entity_scene(kind: str, colours: str) -> Scene:
    """Return a scene whose entities differ in both colour and orientation."""
    pairs = zip(colours.split(), ("front", "left", "right"), strict=True)
    return Scene({"entities": {c: {"type": kind, "colour": c, "orientation": o} for c, o in pairs}})


def measure_priming(seed: int, trials: int = 200) -> dict:
    """Run a prime, two filler turns and then the target, as in the experiments."""
    prime, target = (
        build_three_entity_scene("chair", "red blue green"),
        build_three_entity_scene("fan", "blue red grey"),
    )
    filler = Scene({"entities": {"a": {"type": "man", "beard": True}, "b": {"type": "man"}}})

    def collect_attributes(prime_text: str) -> list[set[str]]:
        samples = []
        for trial in range(trials):
            speaker = Alignment(seed=seed * trials + trial)
            speaker.hear(prime, prime_text)
            speaker.describe(filler, "a")
            speaker.hear(filler, "the man with a beard")
            samples.append(
                {p.attribute for p in speaker.select_content(target, "blue")[0].properties}
            )
        return samples

    preferred, other = (
        collect_attributes("the red chair"),
        collect_attributes("the chair facing the front"),
    )
    return {
        "overspecified_before": mean(len(attributes) > 2 for attributes in preferred + other),
        "overspecified_after": mean(
            len(s) > 2 for s in collect_attributes("the red chair facing the front")
        ),
        "orientation_unprimed": mean("orientation" in attributes for attributes in preferred),
        "orientation_primed": mean("orientation" in attributes for attributes in other),
    }


def build_grid_task(random: Random) -> tuple[Scene, str]:
    """Return a grid of twelve entities with varying confidence, and a describable target."""
    entities = {}
    for index in range(12):
        record = {name: random.choice(options) for name, options in VALUES.items()}
        record["confidence"] = random.choice([0.5, 0.65, 0.8, 0.95])
        record |= {"right_of": f"e{index - 1}"} if index % 4 else {}
        entities[f"e{index}"] = record | ({"below": f"e{index - 4}"} if index > 3 else {})
    entities["group"] = {"members": ["e0", "e1", "e4"], "confidence": 0.9}
    scene, target = Scene({"entities": entities}), f"e{random.randrange(12)}"
    try:
        select(scene, target, "brevity")
    except AmbiguityError:
        return build_grid_task(random)
    return scene, target


def installment_policy(seed: int = 0, episodes: int = 6000):
    random = Random(f"training {seed}")
    return simulation.learn_installments(
        [build_grid_task(random) for _ in range(episodes // 20)], episodes, seed
    )


def measure_collaboration(seed: int, trials: int = 200, episodes: int = 4000) -> dict:
    policy, random, rows = installment_policy(seed, episodes), Random(f"test {seed}"), []
    for trial in range(trials):
        scene, target = build_grid_task(random)
        listener = partial(simulation.Listener, scene, f"test {seed} {trial}")
        trajectory = listener().run_dialogue(Installments(scene, target, policy=policy))
        rows.append(
            {
                "minimal": listener().guess_referent(select(scene, target, "brevity")[0])[0]
                == target,
                "full": listener().guess_referent(
                    PropertySet(tuple(get_all_properties(scene, target)))
                )[0]
                == target,
                "episodic": listener().follow_path(Route(scene, target).find_cheapest_path())
                == target,
                "installments": trajectory[-1].reward == simulation.TARGET_REWARD,
                "installment_turns": len(trajectory),
            }
        )
    return {name: mean(row[name] for row in rows) for name in rows[0]}


def measure_expertise(seed: int, users: int = 300) -> dict:
    scene = Scene.read(BROADBAND_PATH)
    policy = simulation.learn_expertise(scene, SCRIPT, seed=seed)

    def create_adaptive_speaker(policy):
        speaker = Expertise(scene, policy)
        return speaker.choose_jargon, speaker.clarify

    def create_switching_speaker():
        questions = []
        return lambda turn: [not questions] * len(turn), questions.append

    speakers = {
        "learned": partial(create_adaptive_speaker, policy),
        "always_jargon": lambda: (lambda turn: [True] * len(turn), str),
        "always_descriptive": lambda: (lambda turn: [False] * len(turn), str),
        "switch_after_question": create_switching_speaker,
        "jargon_until_asked": partial(create_adaptive_speaker, None),
    }
    return {
        name: mean(
            simulation.User(scene, f"test {seed} {user}").measure_accuracy(SCRIPT, *speaker())
            for user in range(users)
        )
        for name, speaker in speakers.items()
    }


def run(data: Path) -> dict:
    means, ranges = {}, {}
    for experiment in (measure_priming, measure_collaboration, measure_expertise):
        results = [experiment(seed) for seed in SEEDS]
        for name in results[0]:
            samples = [result[name] for result in results]
            means[name] = round(mean(samples), 3)
            ranges[name] = [round(min(samples), 3), round(max(samples), 3)]
    return {**means, "seeds": len(SEEDS), "ranges": ranges}
