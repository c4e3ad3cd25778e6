"""Installments (Fang, Doering and Chai 2014): one step at a time, with the listener's feedback."""

import math
from functools import cache
from pathlib import Path

from realizer.api import Grammar
from realizer.common.documents import Data
from realizer.common.model_storage import deserialize_model, serialize_model
from realizer.common.plans import PlanMapping
from realizer.errors import FormatError, RealizerError
from realizer.reference.dialogue.episodes import Route, Step
from realizer.reference.dialogue.sarsa import Policy
from realizer.reference.scenes import SceneInput

MAX_TURNS = 10
_FORMAT = "realizer.installments"


@cache
def _load_bundled_policy() -> Policy:
    return Policy.load_file(Path(__file__).with_name("installments.json"))


class Installments:
    """Leads a listener to `target` in `scene`. Call `say` and `feedback` alternately.

    `policy` selects each step, and defaults to the bundled one.

    `grammar` is a name, a path or a `Realizer`, by default that of `Realizer()`.

    Raises:
        AmbiguityError: No path leads to `target`.
    """

    def __init__(
        self,
        scene: SceneInput,
        target: Data,
        grammar: Grammar | None = None,
        policy: Policy | None = None,
    ) -> None:
        self.route, self.policy = Route(scene, target, grammar), policy or _load_bundled_policy()
        self.accepted: list[Step] = []
        self.rejected: list[Step] = []
        self.pending: Step | None = None

    @property
    def found(self) -> bool:
        """Whether the listener has accepted the target."""
        return bool(self.accepted) and self.accepted[-1].entity == self.route.target

    def select_step(self) -> Step | None:
        """Return the step that awaits feedback, or None if the target is found or none remains."""
        turn_count = len(self.accepted) + len(self.rejected)
        if self.pending is None and not self.found and turn_count < MAX_TURNS:
            by_landmark, visited = self.route.steps_by_landmark, {s.entity for s in self.accepted}
            steps = by_landmark[""] + (
                by_landmark.get(self.accepted[-1].entity, []) if visited else []
            )
            if steps := [s for s in steps if s.entity not in visited and s not in self.rejected]:
                steps.sort(key=self.route.compute_path_cost)
                self.pending = steps[
                    self.policy.choose_action(list(map(self.extract_features, steps)))
                ]
        return self.pending

    def say(self) -> PlanMapping | None:
        """Return the plan of the current step, or None. It changes only after `feedback`."""
        step = self.select_step()
        return step and self.route.build_plan(step, self.accepted[-1] if self.accepted else None)

    def feedback(self, accepted: bool) -> None:
        """Record whether the listener `accepted` the current step.

        Raises:
            RealizerError: No step awaits feedback, or `accepted` is not a boolean.
        """
        if self.pending is None:
            raise RealizerError("there is no step that awaits feedback. Call say() first.")
        if not isinstance(accepted, bool):
            raise RealizerError("feedback is True or False.")
        (self.accepted if accepted else self.rejected).append(self.pending)
        self.pending = None

    def extract_features(self, step: Step) -> list[str]:
        """Return the features of `step`. Saved policies store weights under these names."""
        kind = "target" if step.entity == self.route.target else "landmark"
        rejection_count = min(sum(other.entity == step.entity for other in self.rejected), 2)
        return [
            f"{kind} chance {int(10 * step.probability)}",
            f"{kind} path {int(10 * math.exp(-self.route.compute_path_cost(step)))}",
            f"{kind} rejected {rejection_count} related {bool(step.landmark)}",
            f"{kind} words {len(step.phrase.properties)} related {bool(step.landmark)}",
        ]

    def to_json(self) -> dict[str, Data]:
        """Return the state as JSON data."""
        lists = {
            "accepted": self.accepted,
            "rejected": self.rejected,
            "pending": [self.pending] if self.pending else [],
        }
        keys = {name: [step.storage_key for step in steps] for name, steps in lists.items()}
        return serialize_model(_FORMAT, {"target": self.route.target, **keys})

    @classmethod
    def from_json(
        cls,
        data: Data,
        scene: SceneInput,
        grammar: Grammar | None = None,
        policy: Policy | None = None,
    ) -> Installments:
        """Return the dialogue saved in `data`. Raises `FormatError` if invalid for `scene`.

        `policy` and `grammar` are not saved, and are as for the constructor.
        """
        target, *key_lists = deserialize_model(
            data, _FORMAT, {"target": str, "accepted": [str], "rejected": [str], "pending": [str]}
        ).values()
        dialogue = cls(scene, target, grammar, policy)
        steps = {
            s.storage_key: s for group in dialogue.route.steps_by_landmark.values() for s in group
        }
        if not all(key in steps for keys in key_lists for key in keys):
            raise FormatError("this dialogue was saved for another scene.")
        dialogue.accepted, dialogue.rejected, pending = (
            [steps[k] for k in keys] for keys in key_lists
        )
        dialogue.pending = next(iter(pending), None)
        return dialogue
