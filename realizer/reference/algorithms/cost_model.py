"""Property costs fitted on human descriptions."""

from collections.abc import Collection, Iterable
from itertools import accumulate
from typing import NamedTuple

from realizer.common import logistic_regression, model_storage
from realizer.common.documents import Data
from realizer.reference.algorithms.selection import build_typed_phrase, get_all_properties
from realizer.reference.scenes import (
    Costs,
    Property,
    PropertySet,
    Scene,
    filter_by_property,
    find_distractors,
    find_matches,
)

_FORMAT = "realizer.costs"
_TRAINING_OPTIONS = logistic_regression.TrainingOptions(epoch_count=15, weight_decay=0.003)


class Example(NamedTuple):
    """The `attributes` that a speaker used for `target`. `setting` names the condition."""

    scene: Scene
    target: str
    attributes: Collection[str]
    setting: str = ""


def _extract_features(scene: Scene, target: str, setting: str) -> dict[Property, list[str]]:
    """Return the features of each property. Saved models store weights under these names."""
    distractors, properties = find_distractors(scene, target), get_all_properties(scene, target)
    same_type = find_matches(scene, build_typed_phrase(scene, target), distractors)
    nonnumeric = [prop for prop in properties if prop.attribute in scene.nonnumeric_preference]
    features = {}
    for prop in properties:
        name = f"not {prop.attribute}" if prop.negated else prop.attribute
        share = round(3 * len(filter_by_property(scene, same_type, prop)) / max(len(same_type), 1))
        others = tuple(other for other in nonnumeric if other != prop)
        is_required = bool(find_matches(scene, PropertySet(others), distractors))
        features[prop] = [
            name,
            str(prop),
            f"{name} in {setting}",
            f"{name} leaves {share}",
            f"{name} needed {is_required}",
            f"needed {is_required}",
            f"leaves {share}",
            *(f"{name} with {other}" for other in others),
        ]
    return features


def _compute_threshold(probabilities: Collection[float]) -> float:
    """Return half the best expected Dice score: a more probable property raises the score."""
    prefix_sums = enumerate(accumulate(sorted(probabilities, reverse=True)), 1)
    return (
        max((total / (count + sum(probabilities)) for count, total in prefix_sums), default=0.0)
        or 0.5
    )


class CostModel:
    """Assigns a higher cost to a property that speakers are less likely to use.

    `weights` are those of its logistic regression. Use `fit` to learn them from examples.
    """

    def __init__(self, weights: logistic_regression.MulticlassWeights) -> None:
        self.weights = weights

    @classmethod
    def fit(cls, examples: Iterable[Example]) -> CostModel:
        """Return a model fitted on `examples`."""
        # In a short description, each attribute contributes more to the Dice score.
        rows = [
            logistic_regression.TrainingExample(
                features, prop.attribute in example.attributes, 6 / (3 + len(example.attributes))
            )
            for example in examples
            for prop, features in _extract_features(
                example.scene, example.target, example.setting
            ).items()
        ]
        return cls(logistic_regression.fit_multiclass(rows, 2, _TRAINING_OPTIONS))

    def costs(self, scene: Scene, target: str, setting: str = "") -> Costs:
        """Return the costs for describing `target` of `scene` under the condition `setting`."""
        probabilities = {
            str(prop): logistic_regression.predict_probabilities(self.weights, features, 2)[1]
            * (features[0] in self.weights)
            for prop, features in _extract_features(
                scene, scene.get_entity_id(target), setting
            ).items()
        }
        threshold = _compute_threshold(probabilities.values())
        table = {key: max(0.0, threshold - value) for key, value in probabilities.items()}
        # Attributes and relations with no training data get the highest cost.
        max_cost = max(table.values(), default=1.0) + 1
        return Costs(dict.fromkeys([*scene.columns, *scene.relations], max_cost) | table)

    def to_json(self) -> dict[str, Data]:
        """Return the model as JSON data."""
        return model_storage.serialize_model(_FORMAT, {"weights": self.weights})

    @classmethod
    def from_json(cls, data: Data) -> CostModel:
        """Return the model in `data`, a result of `to_json`. Raises `FormatError` if invalid."""
        fields = model_storage.deserialize_model(data, _FORMAT, {"weights": {str: [float]}})
        return cls(logistic_regression.validate_class_count(fields["weights"], 2))
