"""Attribute selection against the choices of human speakers, on the TUNA corpus."""

import json
from pathlib import Path
from statistics import mean

from realizer.reference import CostModel, Example, Scene, resolve, select
from realizer.reference.scenes.values import normalize_attribute


def read_records(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line]


def build_example(trial: dict) -> Example:
    """Return `trial` as an `Example`. The corpus writes flags as 0 and 1."""
    entities = {
        name: {k: v == "1" if k.startswith("has") and v in ("0", "1") else v for k, v in e.items()}
        for name, e in trial["entities"].items()
    }
    attributes = {normalize_attribute(name) for name in trial["properties"]}
    setting = f"location {trial['location_allowed']}"
    return Example(Scene({"entities": entities}), trial["target"], attributes, setting)


def follows_instructions(trial: dict) -> bool:
    """Return False if the speaker gave a location where that was not allowed."""
    return trial["location_allowed"] or not any("dimension" in k for k in trial["properties"])


def compute_dice(trial: dict, description) -> float:
    """Return the Dice coefficient of the properties in `description` and the speaker's."""
    scene, target = build_example(trial).scene, trial["target"]
    selected = description[0].properties
    correct = {p.attribute for p in selected if p in scene.get_properties(target, p.attribute)}
    record = trial["entities"][target]
    actual = {(k, v.strip()) for k, v in record.items() if normalize_attribute(k) in correct}
    expected = {(k, v.strip()) for k, v in trial["properties"].items()}
    false_count = sum(p.attribute not in correct for p in selected)
    return 2 * len(actual & expected) / (len(actual) + false_count + len(expected))


def score_methods(training: list[dict], trials: list[dict]) -> tuple[dict[str, float], list[bool]]:
    """Return the mean Dice of each method, and whether each description is distinguishing."""
    model = CostModel.fit(map(build_example, filter(follows_instructions, training)))
    scores, distinguishing = {}, []
    for trial in trials:
        scene, target, _, setting = build_example(trial)
        for method in ("graph", "incremental", "greedy", "brevity"):
            costs = model.costs(scene, target, setting) if method == "graph" else None
            description = select(scene, target, method, costs=costs)
            scores.setdefault(method, []).append(compute_dice(trial, description))
            distinguishing.append(resolve(scene, description) == [target])
    return {method: round(mean(values), 4) for method, values in scores.items()}, distinguishing


def run(data: Path) -> dict:
    training, trials = (read_records(data / f"tuna/{split}.jsonl") for split in ("train", "eval"))
    fitted, unfitted, distinguishing = {}, {}, []
    for domain in sorted({trial["domain"] for trial in trials}):
        splits = [[t for t in split if t["domain"] == domain] for split in (training, trials)]
        unfitted[domain], checks = score_methods(*splits)
        fitted[domain] = unfitted[domain].pop("graph")
        distinguishing += checks
    return {**fitted, "distinguishing": mean(distinguishing), "unfitted": unfitted}
