import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer.common.logistic_regression import (
    TrainingExample,
    TrainingOptions,
    fit_binary,
    fit_multiclass,
    predict_probabilities,
    predict_probability,
    validate_class_count,
)
from realizer.errors import FormatError

OPTIONS = TrainingOptions(epoch_count=30)


def test_binary_fit_converges_to_label_frequency():
    examples = [TrainingExample(["bias"], label) for label in (1, 1, 1, 0)] * 50
    weights = fit_binary(examples, OPTIONS)
    assert predict_probability(weights, ["bias", "unseen"]) == pytest.approx(0.75, abs=0.02)


def test_multiclass_fit_converges_to_weighted_label_frequency():
    examples = [TrainingExample(["bias"], label, weight) for label, weight in enumerate((1, 1, 2))]
    weights = fit_multiclass(examples * 50, 3, OPTIONS)
    expected = pytest.approx([0.25, 0.25, 0.5], abs=0.02)
    assert predict_probabilities(weights, ["bias"], 3) == expected


def test_feature_values_scale_weights():
    examples = [TrainingExample({"x": value}, value > 0) for value in (-2.0, -1.0, 1.0, 2.0)] * 20
    weights = fit_binary(examples, OPTIONS)
    assert predict_probability(weights, {"x": -1}) < 0.1 < 0.9 < predict_probability(weights, ["x"])
    assert predict_probabilities(fit_multiclass(examples, 2, OPTIONS), {"x": -1}, 2)[0] > 0.9


def test_rare_features_keep_initial_weights():
    examples = [TrainingExample(["common"], 1)] * 3 + [TrainingExample(["rare", "prior"], 0)]
    weights = fit_binary(examples, OPTIONS._replace(min_feature_count=2), {"prior": 1.5})
    assert weights.keys() == {"common", "prior"}
    assert weights["prior"] == 1.5


def test_weight_decay_shrinks_weights():
    examples = [TrainingExample(["x"], 1)] * 50
    regularized = fit_binary(examples, OPTIONS._replace(weight_decay=0.1))
    assert 0 < regularized["x"] < fit_binary(examples, OPTIONS)["x"]


@settings(max_examples=50)
@given(st.lists(st.floats(-1e9, 1e9), min_size=2, max_size=2))
def test_two_class_prediction_matches_binary_prediction(row):
    probabilities = predict_probabilities({"x": row}, ["x"], 2)
    assert sum(probabilities) == pytest.approx(1)
    assert probabilities[1] == pytest.approx(predict_probability({"x": row[1] - row[0]}, ["x"]))


def test_wrong_row_length_names_the_feature():
    with pytest.raises(FormatError, match="weights.bias: expected a list of 4 numbers, got 3"):
        validate_class_count({"bias": [0, 0, 0]}, 4)
