"""Conversion of an hourly forecast of the US National Weather Service to a forecast."""

import re
from functools import lru_cache
from typing import NamedTuple, TypedDict

from realizer.errors import FormatError
from realizer.weather import units
from realizer.weather.forecast import Forecast
from realizer.weather.sources import nws_units
from realizer.weather.sources.builder import ForecastBuilder, Variable, find_issue_time
from realizer.weather.sources.clock import MAX_STEP, Clock
from realizer.weather.sources.fields import Field, get_properties, read_geometry
from realizer.weather.sources.options import SourceOptions
from realizer.weather.tables import Condition, load_table
from realizer.weather.units import Unit


class _Terms(TypedDict):
    """The content of `codes/nws-hourly.yaml`. See that file's comments."""

    conditions: dict[str, Condition]
    intensities: dict[str, str]
    uncertain: list[str]
    ignored: list[str]
    compass: list[str]
    variable_directions: list[str]
    calm: str
    speed: str


class _Summary(NamedTuple):
    """The meaning of a `shortForecast`. `is_complete` is false if it has an unknown word."""

    conditions: list[Condition]
    is_certain: bool
    is_complete: bool


_TERMS: _Terms = load_table("codes/nws-hourly.yaml")
_TERM_PATTERN = re.compile(
    rf"(?:{'|'.join(map(re.escape, sorted(_TERMS['conditions'], key=len, reverse=True)))})\b|\w+"
)
_SPEED_PATTERN = re.compile(_TERMS["speed"])
_DIRECTIONS: dict[str, float | None] = {
    **{name: index * 360 / len(_TERMS["compass"]) for index, name in enumerate(_TERMS["compass"])},
    **dict.fromkeys(_TERMS["variable_directions"]),
}
_PERCENTAGES: dict[str, Variable] = {
    "probabilityOfPrecipitation": "probability",
    "relativeHumidity": "humidity",
}
_SPEEDS: dict[str, Variable] = {"windGust": "gust", "windSpeed": "speed"}
_MAX_SUMMARY_LENGTH = 300


def parse_reply(reply: Field, options: SourceOptions) -> Forecast:
    """Return the forecast in `reply`, in the zone of `options` or else in its own local times.

    Raises:
        FormatError: `reply` is invalid, or has periods of half a day.
        LimitError: `reply` covers too many hours.
    """
    properties = get_properties(reply)
    if not (periods := properties.get("periods").read_list()):
        raise properties.get("periods").build_error("a list of periods")
    intervals = [(p.get("startTime").read_time(), p.get("endTime").read_time()) for p in periods]
    start, end = min(start for start, _ in intervals), max(end for _, end in intervals)
    issue_time = find_issue_time(properties.get("generatedAt").read_optional_time(), start, end)
    issue_time = issue_time and issue_time.astimezone(start.tzinfo)
    clock = Clock(issue_time or start, options.zone)
    builder = ForecastBuilder(clock, read_geometry(reply.get("geometry")), bool(issue_time))
    for period, (start, end) in zip(periods, intervals, strict=True):
        if end <= start:
            raise period.get("endTime").build_error("a time after 'startTime'")
        if end - start > MAX_STEP:
            cause = "the period is longer than six hours. Save the reply of /forecast/hourly."
            raise FormatError(cause, period.path)
        _read_period(builder, period, builder.register_interval(start, end))
    if builder.forecast.units["temperature"] == units.FAHRENHEIT:
        speed_unit = builder.forecast.units["speed"]
        builder.forecast.set_unit_system("imperial")
        builder.forecast.units["speed"] = speed_unit
    return builder.finish_forecast(issue_time)


def _read_period(builder: ForecastBuilder, period: Field, hours: range) -> None:
    display_units = builder.forecast.units
    if temperature := _read_temperature(period):
        builder.add_sample("temperature", hours, temperature[0])
        if temperature[1] != units.KELVIN:
            display_units["temperature"] = temperature[1]
    for key, variable in _SPEEDS.items():
        if period.get(key).value == _TERMS["calm"]:
            builder.add_sample(variable, hours, 0)
        elif speed := _read_speed(period.get(key)):
            builder.add_sample(variable, hours, speed[0])
            display_units["speed"] = speed[1]
    if (direction := period.get("windDirection")).read_text():
        builder.add_sample("direction", hours, direction.read_choice(_DIRECTIONS, "direction"))
    for key, variable in _PERCENTAGES.items():
        if percentage := nws_units.PERCENTAGE.read_quantity(period.get(key)):
            builder.add_sample(variable, hours, percentage[0])
    if len(text := period.get("shortForecast").read_text()) > _MAX_SUMMARY_LENGTH:
        raise period.get("shortForecast").build_error(f"{_MAX_SUMMARY_LENGTH} characters at most")
    summary = _parse_summary(text)
    if summary.is_complete:
        for condition in summary.conditions:
            builder.add_uncertain_condition(hours, condition, summary.is_certain)
    else:
        # An unknown word can change the meaning of the known ones, so none is interpreted.
        builder.forecast.remarks.update(dict.fromkeys(hours, text))


def _read_temperature(period: Field) -> tuple[float, Unit] | None:
    temperature = period.get("temperature")
    if temperature.value is None or isinstance(temperature.value, dict):
        return nws_units.TEMPERATURE.read_quantity(temperature)
    unit = nws_units.TEMPERATURE.read_unit(period.get("temperatureUnit"))
    return temperature.read_number(units.TEMPERATURE_BOUNDS, unit) or 0, unit


def _read_speed(speed: Field) -> tuple[float, Unit] | None:
    """A speed is a `QuantitativeValue`, or a text such as "5 to 10 mph", whose maximum counts."""
    if not isinstance(speed.value, str):
        return nws_units.SPEED.read_quantity(speed)
    if not (text := speed.read_text()):
        return None
    if not (match := _SPEED_PATTERN.fullmatch(text)):
        raise speed.build_error("a speed such as '10 mph' or '5 to 10 km/h'")
    unit = nws_units.SPEED.read_unit(Field(match["unit"], speed.path))
    return Field(float(match["value"]), speed.path).read_number(units.SPEED_BOUNDS, unit) or 0, unit


@lru_cache(maxsize=256)
def _parse_summary(text: str) -> _Summary:
    conditions: list[Condition] = []
    intensity, is_certain, is_complete = None, True, True
    for term in _TERM_PATTERN.findall(text.lower()):
        if term in _TERMS["conditions"]:
            conditions.append(condition := _TERMS["conditions"][term].copy())
            if intensity and "kind" in condition:
                condition["intensity"] = intensity
            intensity = None
        elif term in _TERMS["intensities"]:
            intensity = _TERMS["intensities"][term]
        elif term in _TERMS["uncertain"]:
            is_certain = False
        elif term not in _TERMS["ignored"]:
            is_complete = False
    return _Summary(conditions, is_certain, is_complete)
