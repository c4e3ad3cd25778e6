"""Conversion of MET Norway's Locationforecast 2.0, compact or complete, to a forecast."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from realizer.errors import FormatError
from realizer.weather import units
from realizer.weather.forecast import Forecast
from realizer.weather.sources.builder import (
    MIN_RISK_PROBABILITY,
    ForecastBuilder,
    Total,
    Variable,
    find_issue_time,
)
from realizer.weather.sources.clock import HOUR, MAX_STEP, Clock, choose_zone
from realizer.weather.sources.conditions import get_kinds
from realizer.weather.sources.fields import Field, get_properties, read_geometry
from realizer.weather.sources.options import SourceOptions
from realizer.weather.tables import HAZARDS, Condition, load_table
from realizer.weather.units import Bounds, Unit

_SYMBOLS: dict[str, Condition] = load_table("codes/met-norway.yaml")
_BLOCK_HOURS = {"next_1_hours": 1, "next_6_hours": 6, "next_12_hours": 12}
_MIN_FOG_FRACTION = 50  # percent of the area


class _Parameter(NamedTuple):
    """The first of `units` is the API's own."""

    units: Mapping[str, Unit]
    bounds: Bounds
    variable: Variable | None = None


_DEGREES = {"celsius": units.CELSIUS, "C": units.CELSIUS, "fahrenheit": units.FAHRENHEIT}
_SPEEDS = {"m/s": units.M_S, "km/h": units.KM_H, "mph": units.MPH, "knots": units.KNOT}
_PERCENTAGE = _Parameter({"%": units.UNSCALED}, units.PERCENT_BOUNDS)
_PARAMETERS = {
    "air_temperature": _Parameter(_DEGREES, units.TEMPERATURE_BOUNDS, "temperature"),
    "apparent_air_temperature": _Parameter(_DEGREES, units.APPARENT_BOUNDS, "apparent_temperature"),
    "cloud_area_fraction": _PERCENTAGE._replace(variable="cloud_cover"),
    "relative_humidity": _PERCENTAGE._replace(variable="humidity"),
    "wind_speed": _Parameter(_SPEEDS, units.SPEED_BOUNDS, "speed"),
    "wind_speed_of_gust": _Parameter(_SPEEDS, units.SPEED_BOUNDS, "gust"),
    "wind_from_direction": _Parameter(
        {"degrees": units.UNSCALED}, units.DIRECTION_BOUNDS, "direction"
    ),
    "ultraviolet_index_clear_sky": _Parameter(
        {"1": units.UNSCALED}, units.UV_BOUNDS, "clear_sky_uv"
    ),
    "fog_area_fraction": _PERCENTAGE,
    "air_temperature_max": _Parameter(_DEGREES, units.TEMPERATURE_BOUNDS),
    "air_temperature_min": _Parameter(_DEGREES, units.TEMPERATURE_BOUNDS),
    "precipitation_amount": _Parameter({"mm": units.MM, "inches": units.INCH}, units.AMOUNT_BOUNDS),
    "probability_of_precipitation": _PERCENTAGE,
    "probability_of_thunder": _PERCENTAGE,
}


def parse_reply(reply: Field, options: SourceOptions) -> Forecast:
    """Return the forecast in `reply`, in the zone of `options` or else that of its longitude.

    Raises:
        FormatError: `reply` is invalid.
        LimitError: `reply` covers too many hours.
    """
    return _ReplyReader(reply, options).build_forecast()


class _ReplyReader:
    def __init__(self, reply: Field, options: SourceOptions) -> None:
        meta, timeseries = map(get_properties(reply).get, ("meta", "timeseries"))
        if not (entries := timeseries.read_list()):
            raise timeseries.build_error("a list of time steps")
        self.times = [entry.get("time").read_time() for entry in entries]
        for entry, (earlier, later) in zip(entries[1:], pairwise(self.times), strict=True):
            if later < earlier:
                raise FormatError("the times must be in order.", entry.get("time").path)
        self.steps = [entry.get("data") for entry in entries]
        self.units = {
            name: field.read_choice(parameter.units, "unit")
            if (field := meta.get("units").get(name)).value is not None
            else next(iter(parameter.units.values()))
            for name, parameter in _PARAMETERS.items()
        }
        update_time = meta.get("updated_at").read_optional_time()
        self.issue_time = find_issue_time(update_time, self.times[0], self.times[-1] + HOUR)
        zone, location = choose_zone(options.zone, read_geometry(reply.get("geometry")))
        clock = Clock(self.issue_time or self.times[0], zone)
        self.builder = ForecastBuilder(clock, location, starts_today=bool(self.issue_time))

    def build_forecast(self) -> Forecast:
        builder = self.builder
        for step, (start, end) in zip(self.steps, self._compute_instant_intervals(), strict=True):
            self._read_instant(step.get("instant").get("details"), start, end)
        closing_hour = builder.clock.get_hour(self.times[-1])
        self._read_blocks()
        builder.forecast.units |= {
            "temperature": self.units["air_temperature"],
            "speed": self.units["wind_speed"],
            "rain": self.units["precipitation_amount"],
        }
        ends_with_instant = builder.covered_hours.stop <= closing_hour + 1 and not any(
            self.steps[-1].get(name).value for name in _BLOCK_HOURS
        )
        return builder.finish_forecast(self.issue_time, closing_hour if ends_with_instant else None)

    def _read_value(self, details: Field, name: str) -> float | None:
        return details.get(name).read_number(_PARAMETERS[name].bounds, self.units[name])

    def _compute_instant_intervals(self) -> Iterator[tuple[datetime, datetime]]:
        """An instantaneous value stands for the hours that are nearest to it."""
        start = self.times[0]
        for time, next_time in pairwise(self.times):
            if next_time - time > MAX_STEP:
                yield start, time + HOUR
                start = next_time
            else:
                yield start, (start := next_time - (next_time - time) // HOUR // 2 * HOUR)
        yield start, self.times[-1] + HOUR

    def _read_instant(self, details: Field, start: datetime, end: datetime) -> None:
        hours = self.builder.register_interval(start, end)
        for name, parameter in _PARAMETERS.items():
            if parameter.variable:
                self.builder.add_sample(parameter.variable, hours, self._read_value(details, name))
        if (self._read_value(details, "fog_area_fraction") or 0) >= _MIN_FOG_FRACTION:
            self.builder.add_sky(hours, {"phenomenon": "fog"})

    def _read_blocks(self) -> None:
        """The blocks overlap, so each hour takes its values from the shortest that has them."""
        builder, totals = self.builder, []
        symbol_hours: set[int] = set()
        probability_hours: set[int] = set()
        hourly_hours: set[int] = set()
        for name, hour_count in _BLOCK_HOURS.items():
            for start, step in zip(self.times, self.steps, strict=True):
                if not (block := step.get(name)).value:
                    continue
                end, details = start + hour_count * HOUR, block.get("details")
                hours, is_hourly = builder.register_interval(start, end), hour_count == 1
                if is_hourly:
                    hourly_hours.update(hours)
                if condition := _read_symbol(block):
                    # An hour that daylight saving time repeats has two blocks of its own.
                    new_hours = [hour for hour in hours if is_hourly or hour not in symbol_hours]
                    builder.add_condition(new_hours, condition)
                    symbol_hours.update(hours)
                    for kind in filter(HAZARDS.__contains__, get_kinds(condition)):
                        builder.add_risk(hours, kind)
                if (
                    percent := self._read_value(details, "probability_of_precipitation")
                ) is not None:
                    new_hours = [h for h in hours if is_hourly or h not in probability_hours]
                    builder.add_sample("probability", new_hours, percent)
                    probability_hours.update(hours)
                if (
                    self._read_value(details, "probability_of_thunder") or 0
                ) >= MIN_RISK_PROBABILITY:
                    builder.add_risk(hours, "thunderstorm")
                if (amount := self._read_value(details, "precipitation_amount")) is not None:
                    totals.append(Total(start, end, amount))
                for key, is_high in (("air_temperature_max", True), ("air_temperature_min", False)):
                    if hourly_hours.isdisjoint(hours):
                        builder.add_extreme(hours, self._read_value(details, key), is_high)
        builder.add_totals("precipitation", totals)


def _read_symbol(block: Field) -> Condition | None:
    """A suffix such as `_day` or `_polartwilight` only selects the icon."""
    symbol = block.get("summary").get("symbol_code")
    if not (code := symbol.read_text()):
        return None
    return symbol.read_choice(_SYMBOLS, "weather symbol", code.partition("_")[0])
