"""Units of measurement, and validation of the numbers in a record."""

import math
from collections.abc import Mapping
from decimal import Decimal
from typing import Literal, NamedTuple

from realizer.common.documents import Data
from realizer.errors import FormatError, PlanPath, format_truncated_repr

type Quantity = Literal["temperature", "speed", "rain", "snow", "visibility"]


class Bounds(NamedTuple):
    """An inclusive range of metric values."""

    low: float
    high: float


class Unit(NamedTuple):
    """A value in this unit is `metric * scale + offset`. Metric units are °C, km/h, mm and m."""

    name: str
    scale: float = 1
    offset: float = 0
    decimal_places: int = 0

    def convert_to_metric(self, value: float) -> float:
        """Return `value`, which is in this unit, in the metric unit."""
        return (value - self.offset) / self.scale

    def convert_for_display(self, metric: float) -> int | Decimal:
        """Return `metric` in this unit, rounded to `decimal_places`, without trailing zeros."""
        if not self.decimal_places:
            return round_half_up(metric * self.scale + self.offset)
        factor: int = 10**self.decimal_places
        scaled = round_half_up((metric * self.scale + self.offset) * factor)
        return (Decimal(scaled) / factor).normalize() if scaled % factor else scaled // factor


CELSIUS, FAHRENHEIT, KELVIN = Unit("°C"), Unit("°F", 1.8, 32), Unit("K", 1, 273.15)
KM_H, M_S = Unit("km/h"), Unit("m/s", 1 / 3.6)
MPH, KNOT = Unit("mph", 1 / 1.609344), Unit("kn", 1 / 1.852)
MM, CM, INCH = Unit("mm", 1, 0, 1), Unit("cm", 0.1, 0, 1), Unit("inch", 1 / 25.4, 0, 2)
UNSCALED = Unit("")  # for percentages, angles and indexes
METER, FOOT = Unit("m"), Unit("ft", 1 / 0.3048)
UNIT_SYSTEMS: Mapping[str, Mapping[Quantity, Unit]] = {
    "metric": {"temperature": CELSIUS, "speed": KM_H, "rain": MM, "snow": CM, "visibility": METER},
    "imperial": {
        "temperature": FAHRENHEIT,
        "speed": MPH,
        "rain": INCH,
        "snow": INCH._replace(decimal_places=1),
        "visibility": FOOT,
    },
}
APPARENT_BOUNDS, VISIBILITY_BOUNDS = Bounds(-120, 80), Bounds(0, 10_000_000)
DIRECTION_BOUNDS = Bounds(0, 360)
TEMPERATURE_BOUNDS, SPEED_BOUNDS, AMOUNT_BOUNDS = Bounds(-95, 65), Bounds(0, 500), Bounds(0, 5000)
PERCENT_BOUNDS, UV_BOUNDS = Bounds(0, 100), Bounds(0, 45)
_NUMBER_TYPES = (Decimal, float, int)


def round_half_up(value: float) -> int:
    """Return `value` rounded with ties away from zero, allowing for floating-point error."""
    return int(value + 0.500000001) if value >= 0 else int(value - 0.500000001)


def convert_measurements(values: list[Data], bounds: Bounds, unit: Unit) -> list[float] | None:
    """Return `values`, which are in `unit`, in the metric unit, or None unless all are valid.

    This is faster than `parse_measurement` on each value, but does not locate an error.
    """
    if not set(map(type, values)).issubset(_NUMBER_TYPES):
        return None
    try:
        metrics = list(map(float, values))
    except OverflowError, ValueError:
        return None
    if (unit.scale, unit.offset) != (1, 0):
        metrics = list(map(unit.convert_to_metric, metrics))
    is_valid = bounds.low <= min(metrics) and max(metrics) <= bounds.high
    return metrics if is_valid and not math.isnan(sum(metrics)) else None


def parse_measurement(
    value: object, bounds: Bounds, path: PlanPath, unit: Unit = UNSCALED
) -> float:
    """Return `value`, which is in `unit`, in the metric unit.

    Raises:
        FormatError: `value`, at `path` in its record, is not a number within `bounds`.
    """
    if isinstance(value, bool) or not isinstance(value, _NUMBER_TYPES):
        raise FormatError(
            f"{'null' if value is None else format_truncated_repr(value)} is not a number.", path
        )
    is_finite = value == value and -(10**9) < value < 10**9
    if is_finite and bounds.low <= (metric := unit.convert_to_metric(float(value))) <= bounds.high:
        return metric
    low, high = map(unit.convert_for_display, bounds)
    raise FormatError(f"{str(value)[:30]} is impossible: the range is {low} to {high}.", path)
