"""The units and the time intervals of the US National Weather Service's API."""

import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from realizer.weather import units
from realizer.weather.sources.clock import check_duration
from realizer.weather.sources.fields import Field
from realizer.weather.units import Bounds, Unit

# The API's durations have no years or months, whose lengths vary.
_DURATION = re.compile(
    r"P(?=.)(?:(?P<weeks>\d{1,6})W)?(?:(?P<days>\d{1,6})D)?"
    r"(?:T(?=.)(?:(?P<hours>\d{1,6})H)?(?:(?P<minutes>\d{1,6})M)?(?:(?P<seconds>\d{1,9})S)?)?"
)


class Dimension(NamedTuple):
    """The `units` of a quantity by their codes, and its possible metric values."""

    units: Mapping[str, Unit]
    bounds: Bounds

    def read_unit(self, code: Field) -> Unit:
        """Return the unit for `code`, such as `wmoUnit:degC`. Raises `FormatError` if unknown."""
        if code.value is None and len(self.units) == 1:
            return next(iter(self.units.values()))
        return code.read_choice(self.units, "unit", code.read_text().rpartition(":")[2])

    def read_quantity(self, quantity: Field) -> tuple[float, Unit] | None:
        """Return the metric value of a `QuantitativeValue` and its unit, or None if it is null.

        A range gives its maximum. Raises `FormatError` if `quantity` is invalid.
        """
        for field in map(quantity.get, ("value", "maxValue", "minValue")):
            if field.value is not None:
                unit = self.read_unit(quantity.get("unitCode"))
                return units.parse_measurement(field.value, self.bounds, field.path, unit), unit
        return None


_DEGREES = {"degC": units.CELSIUS, "degF": units.FAHRENHEIT, "K": units.KELVIN}
_LENGTHS = {
    "mm": units.MM,
    "cm": units.CM,
    "m": Unit("m", 0.001),
    "in": units.INCH,
    "[in_i]": units.INCH,
}
TEMPERATURE = Dimension(
    _DEGREES | {"C": units.CELSIUS, "F": units.FAHRENHEIT}, units.TEMPERATURE_BOUNDS
)
APPARENT_TEMPERATURE = Dimension(_DEGREES, units.APPARENT_BOUNDS)
SPEED = Dimension(
    dict.fromkeys(("km_h-1", "km/h"), units.KM_H)
    | dict.fromkeys(("m_s-1", "m/s"), units.M_S)
    | dict.fromkeys(("mph", "mi_h-1", "[mi_i]/h"), units.MPH)
    | dict.fromkeys(("kt", "kn", "knot", "knots"), units.KNOT),
    units.SPEED_BOUNDS,
)
PERCENTAGE = Dimension({"percent": units.UNSCALED}, units.PERCENT_BOUNDS)
DIRECTION = Dimension({"degree_(angle)": units.UNSCALED}, units.DIRECTION_BOUNDS)
AMOUNT = Dimension(_LENGTHS, units.AMOUNT_BOUNDS)
VISIBILITY = Dimension(
    {"m": units.METER, "km": Unit("km", 0.001), "ft": units.FOOT, "mi": Unit("mi", 1 / 1609.344)},
    units.VISIBILITY_BOUNDS,
)


def read_interval(field: Field) -> tuple[datetime, datetime]:
    """Return the start and the end of the ISO 8601 interval in `field`.

    Raises:
        FormatError: The interval is invalid or empty.
        LimitError: It is longer than a reply can be.
    """
    first, _, second = field.read_text().partition("/")
    if not second:
        raise field.build_error("an interval such as 2024-01-31T18:00:00+00:00/PT6H")
    if match := _DURATION.fullmatch(first) or _DURATION.fullmatch(second):
        duration = timedelta(**{key: int(value) for key, value in match.groupdict("0").items()})
        check_duration(duration, field.path)
        is_forward = match.string == second
        time = Field(first if is_forward else second, field.path).read_time()
        try:
            start, end = (time, time + duration) if is_forward else (time - duration, time)
        except OverflowError:
            raise field.build_error("an interval within the years 2 to 9998") from None
    elif second.startswith("P"):
        raise field.build_error("a duration in days, hours and minutes, such as P1DT6H")
    else:
        start, end = (Field(text, field.path).read_time() for text in (first, second))
    if end <= start:
        raise field.build_error("an interval that ends after it starts")
    return start, end
