"""The statistics that several finders of facts share."""

from collections.abc import Sequence
from decimal import Decimal
from statistics import median

from realizer.narrative.facts.types import Direction
from realizer.narrative.measures import Measure

MIN_OUTLIER_SAMPLE_SIZE = 8
# In median absolute deviations. For normal data, it is about four standard deviations.
_OUTLIER_DISTANCE = 6
_MIN_RELATIVE_DISTANCE = Decimal("0.1")
_ADVERSE_WEIGHT = 1.25


def get_direction(difference: Decimal) -> Direction:
    """Return the direction of a change by `difference`."""
    return "up" if difference > 0 else "down" if difference < 0 else "flat"


def is_improvement(measure: Measure, direction: Direction) -> bool | None:
    """Return whether a change of `measure` in `direction` is good, or None if that is unknown."""
    if measure["up_is_good"] is None or direction == "flat":
        return None
    return measure["up_is_good"] == (direction == "up")


def weight_importance(importance: float, measure: Measure, direction: Direction) -> float:
    """Return `importance`, increased if `direction` is bad for `measure`."""
    return (
        importance * _ADVERSE_WEIGHT if is_improvement(measure, direction) is False else importance
    )


def find_outlier(values: Sequence[Decimal]) -> tuple[int, Decimal] | None:
    """Return the index of the value that is uniquely farthest from the median, and the median.

    The result is None if there are few `values`, or if that value is not an outlier.
    """
    if len(values) < MIN_OUTLIER_SAMPLE_SIZE:
        return None
    center = median(values)
    distances = [abs(value - center) for value in values]
    farthest = max(distances)
    threshold = max(median(distances) * _OUTLIER_DISTANCE, abs(center) * _MIN_RELATIVE_DISTANCE)
    if not median(distances) or farthest <= threshold or distances.count(farthest) > 1:
        return None
    return distances.index(farthest), center
