"""Conversion of a grid point's raw forecast from the US National Weather Service to a forecast."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple, TypedDict

from realizer.errors import FormatError
from realizer.weather.forecast import CERTAIN_PROBABILITY, Forecast
from realizer.weather.sources import nws_units
from realizer.weather.sources.builder import (
    MIN_RISK_PROBABILITY,
    ForecastBuilder,
    Total,
    Variable,
    find_issue_time,
)
from realizer.weather.sources.clock import Clock, choose_zone
from realizer.weather.sources.fields import Field, get_properties, read_geometry
from realizer.weather.sources.nws_units import Dimension
from realizer.weather.sources.options import SourceOptions
from realizer.weather.tables import Condition, load_table


class _Codes(TypedDict):
    """The content of `codes/nws-grid.yaml`. See that file's comments."""

    weather: dict[str, Condition]
    coverage: dict[str, int]
    intensity: dict[str, str]
    attributes: dict[str, str]
    phenomena: dict[str, str]
    significance: dict[str, str]
    products: dict[str, str]


class _Entry(NamedTuple):
    start: datetime
    end: datetime
    value: Field


_CODES: _Codes = load_table("codes/nws-grid.yaml")
_SAMPLED_LAYERS: dict[str, tuple[Variable, Dimension]] = {
    "temperature": ("temperature", nws_units.TEMPERATURE),
    "apparentTemperature": ("apparent_temperature", nws_units.APPARENT_TEMPERATURE),
    "relativeHumidity": ("humidity", nws_units.PERCENTAGE),
    "skyCover": ("cloud_cover", nws_units.PERCENTAGE),
    "probabilityOfPrecipitation": ("probability", nws_units.PERCENTAGE),
    "windSpeed": ("speed", nws_units.SPEED),
    "windGust": ("gust", nws_units.SPEED),
    "windDirection": ("direction", nws_units.DIRECTION),
    "visibility": ("visibility", nws_units.VISIBILITY),
}
_APPARENT_LAYERS = ("heatIndex", "windChill")  # used without `apparentTemperature`
_EXTREME_LAYERS = {"maxTemperature": True, "minTemperature": False}
_AMOUNT_LAYERS = {
    "snowfallAmount": "snow",
    "iceAccumulation": "ice",
    "quantitativePrecipitation": "precipitation",
}
_RISK_LAYERS = {
    "probabilityOfThunder": "thunderstorm",
    "probabilityOfTropicalStormWinds": "tropical-storm",
    "probabilityOfHurricaneWinds": "hurricane",
}
_LAYERS = (
    *_SAMPLED_LAYERS,
    *_APPARENT_LAYERS,
    *_EXTREME_LAYERS,
    *_AMOUNT_LAYERS,
    *_RISK_LAYERS,
    "weather",
    "hazards",
)


def parse_reply(reply: Field, options: SourceOptions) -> Forecast:
    """Return the forecast in `reply`, in the zone of `options` or else that of its longitude.

    Raises:
        FormatError: `reply` is invalid, or has no known layer.
        LimitError: `reply` covers too many hours.
    """
    return _ReplyReader(reply, options).build_forecast()


class _ReplyReader:
    def __init__(self, reply: Field, options: SourceOptions) -> None:
        self.properties = get_properties(reply)
        self.layers = {
            name: [
                _Entry(*nws_units.read_interval(item.get("validTime")), item.get("value"))
                for item in self.properties.get(name).get("values").read_list()
            ]
            for name in _LAYERS
        }
        if not (entries := [entry for layer in self.layers.values() for entry in layer]):
            cause = "no known layer, such as 'temperature', has values."
            raise FormatError(cause, self.properties.path)
        start, end = min(entry.start for entry in entries), max(entry.end for entry in entries)
        update_time = self.properties.get("updateTime").read_optional_time()
        self.issue_time = find_issue_time(update_time, start, end)
        zone, location = choose_zone(options.zone, read_geometry(reply.get("geometry")))
        clock = Clock(self.issue_time or start, zone)
        self.builder = ForecastBuilder(clock, location, starts_today=bool(self.issue_time))

    def build_forecast(self) -> Forecast:
        builder = self.builder
        for name, (variable, dimension) in _SAMPLED_LAYERS.items():
            for _, hours, value in self._read_layer(name, dimension):
                builder.add_sample(variable, hours, value)
        for name in () if builder.get_sampled_hours("apparent_temperature") else _APPARENT_LAYERS:
            for _, hours, value in self._read_layer(name, nws_units.APPARENT_TEMPERATURE):
                builder.add_sample("apparent_temperature", hours, value)
        for name, is_high in _EXTREME_LAYERS.items():
            for _, hours, value in self._read_layer(name, nws_units.TEMPERATURE):
                builder.add_extreme(hours, value, is_high)
        for entry in self.layers["weather"]:
            self._read_weather(entry)
        for name, kind in _RISK_LAYERS.items():
            for _, hours, percent in self._read_layer(name, nws_units.PERCENTAGE):
                if percent >= MIN_RISK_PROBABILITY:
                    builder.add_risk(hours, kind)
        for name, kind in _AMOUNT_LAYERS.items():
            totals = []
            for entry, hours, amount in self._read_layer(name, nws_units.AMOUNT):
                totals.append(Total(entry.start, entry.end, amount))
                kinds = {k for hour in hours for k in builder.forecast.get_kinds(hour)}
                if kind == "ice" and amount and kinds and "freezing-drizzle" not in kinds:
                    builder.add_risk(hours, "freezing-rain")
            builder.add_totals(kind, totals)
        self._read_hazards()
        return builder.finish_forecast(self.issue_time)

    def _read_layer(self, name: str, dimension: Dimension) -> Iterator[tuple[_Entry, range, float]]:
        """Yield each entry that is not null, with its hours and its metric value."""
        if entries := [entry for entry in self.layers[name] if entry.value.value is not None]:
            unit = dimension.read_unit(self.properties.get(name).get("uom"))
            for entry in entries:
                value = entry.value.read_number(dimension.bounds, unit) or 0
                yield entry, self.builder.register_interval(entry.start, entry.end), value

    def _read_weather(self, entry: _Entry) -> None:
        """The most probable kind is the primary one."""
        items = [item for item in entry.value.read_list() if item.get("weather").value]
        for item in sorted(items, key=_read_coverage, reverse=True):
            hours = self.builder.register_interval(entry.start, entry.end)
            condition = item.get("weather").read_choice(_CODES["weather"], "kind of weather").copy()
            if (intensity := item.get("intensity")).value and "kind" in condition:
                condition["intensity"] = intensity.read_choice(_CODES["intensity"], "intensity")
            condition["risks"] = condition.get("risks", []) + [
                attribute.read_choice(_CODES["attributes"], "attribute")
                for attribute in item.get("attributes").read_list()
            ]
            is_certain = _read_coverage(item) >= CERTAIN_PROBABILITY
            self.builder.add_uncertain_condition(hours, condition, is_certain)
            if visibility := nws_units.VISIBILITY.read_quantity(item.get("visibility")):
                self.builder.add_sample("visibility", hours, visibility[0])

    def _read_hazards(self) -> None:
        """The layer splits an alert wherever another starts or ends, so the parts are merged."""
        intervals_by_name: dict[str, list[tuple[datetime, datetime]]] = {}
        for start, end, value in sorted(self.layers["hazards"], key=lambda entry: entry.start):
            for name in filter(None, map(_read_hazard_name, value.read_list())):
                intervals = intervals_by_name.setdefault(name, [])
                if intervals and start <= intervals[-1][1]:
                    intervals[-1] = intervals[-1][0], max(end, intervals[-1][1])
                else:
                    intervals.append((start, end))
        for name, intervals in intervals_by_name.items():
            for start, end in intervals:
                self.builder.add_alert(name, start, end)


def _read_coverage(item: Field) -> int:
    coverage = item.get("coverage")
    return coverage.read_choice(_CODES["coverage"], "coverage") if coverage.value else 100


def _read_hazard_name(hazard: Field) -> str:
    """Return the name for a Valid Time Event Code. An unknown code stands for itself."""
    phenomenon, significance = (hazard.get(k).read_text() for k in ("phenomenon", "significance"))
    name = _CODES["phenomena"].get(phenomenon, phenomenon)
    level = _CODES["significance"].get(significance, significance)
    return _CODES["products"].get(f"{phenomenon}.{significance}", f"{name} {level}".strip())
