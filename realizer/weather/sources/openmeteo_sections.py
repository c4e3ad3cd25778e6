"""Validation of Open-Meteo's time series, and their resampling to hours."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from realizer.errors import FormatError, PlanPath, format_truncated_repr
from realizer.weather import units
from realizer.weather.sources.clock import HOUR, MAX_STEP, Clock, check_duration
from realizer.weather.tables import Condition, load_table
from realizer.weather.units import Bounds, Unit, parse_measurement

CODES: dict[str, Condition] = load_table("codes/open-meteo.yaml")

type Reply = Mapping[str, object]


type Sample = tuple[range, float]  # the hours that a value covers, and the value


class _Variable(NamedTuple):
    units: dict[str, Unit]
    bounds: Bounds


_TEMPERATURE_UNITS = {"°C": units.CELSIUS, "°F": units.FAHRENHEIT}
_SPEED = _Variable(
    {"km/h": units.KM_H, "m/s": units.M_S, "mp/h": units.MPH, "mph": units.MPH, "kn": units.KNOT},
    units.SPEED_BOUNDS,
)
_AMOUNT = _Variable({"mm": units.MM, "cm": units.CM, "inch": units.INCH}, units.AMOUNT_BOUNDS)
_PERCENTAGE = _Variable({"%": Unit("%")}, units.PERCENT_BOUNDS)
_UV_INDEX = _Variable({"": Unit("")}, units.UV_BOUNDS)
VARIABLES = {
    "temperature_2m": _Variable(_TEMPERATURE_UNITS, units.TEMPERATURE_BOUNDS),
    "apparent_temperature": _Variable(_TEMPERATURE_UNITS, units.APPARENT_BOUNDS),
    "relative_humidity_2m": _PERCENTAGE,
    "cloud_cover": _PERCENTAGE,
    "weather_code": _Variable({"wmo code": Unit("")}, Bounds(0, 99)),
    "precipitation_probability": _PERCENTAGE,
    **dict.fromkeys(("precipitation", "rain", "showers", "snowfall"), _AMOUNT),
    "wind_speed_10m": _SPEED,
    "wind_gusts_10m": _SPEED,
    "wind_direction_10m": _Variable({"°": Unit("°")}, units.DIRECTION_BOUNDS),
    "uv_index": _UV_INDEX,
    "uv_index_clear_sky": _UV_INDEX,
    "visibility": _Variable({"m": units.METER, "ft": units.FOOT}, units.VISIBILITY_BOUNDS),
}
# Former names, such as `windspeed_10m`, differ only in their underscores.
_NAMES_BY_KEY = {name.replace("_", ""): name for name in VARIABLES}
# What the sections `current` and `daily` can add to the hourly data.
_HAZARD_KEYS = {
    "current": {"weathercode": "weather_code", "windgusts10m": "wind_gusts_10m"}
    | {"windspeed10m": "wind_speed_10m", "windspeed": "wind_speed_10m"},
    "daily": {"weathercode": "weather_code", "windgusts10mmax": "wind_gusts_10m"}
    | {"windspeed10mmax": "wind_speed_10m"}
    | {f"{name}sum": name for name in ("precipitation", "rain", "showers", "snowfall")},
}


class Section:
    """One section of a reply, such as `hourly`, validated and converted to metric units.

    Args:
        reply: The Open-Meteo reply.
        name: The key of the section in `reply`.

    Raises:
        FormatError: A time, a unit or a value is invalid.
        LimitError: The times span more than 400 days.
    """

    def __init__(self, reply: Reply, name: str) -> None:
        self.name, self._reply = name, reply
        self._is_scalar = name.startswith("current")
        columns = reply.get(name)
        if isinstance(columns, Mapping) and self._is_scalar:
            columns = {key: [value] for key, value in columns.items()}
        if not isinstance(columns, Mapping) or not isinstance(columns.get("time"), list):
            raise FormatError("expected a mapping of variables with a 'time' list.", (name,))
        self._parse_times(columns["time"])
        self.values: dict[str, list[float | None]] = {}
        self.units: dict[str, Unit] = {}
        self._hour_ranges: dict[bool, list[range]] = {}  # shared by the variables
        names_by_key = _HAZARD_KEYS.get(name.removesuffix("_weather"), _NAMES_BY_KEY)
        for key, column in columns.items():
            if variable_name := names_by_key.get(_normalize_key(key)):
                self._parse_column(variable_name, key, column)
        if not self.values and names_by_key is _NAMES_BY_KEY:
            self._reject_model_suffixes(columns)

    def iterate_samples(self, name: str, clock: Clock, *, preceding: bool) -> Iterator[Sample]:
        """Yield each value of the variable `name`, with the hours of `clock` that it covers.

        A value covers the step before its time if `preceding` is true, and else the step after.
        """
        if (values := self.values.get(name)) is None:
            return
        if (hours := self._hour_ranges.get(preceding)) is None:
            hours = self._hour_ranges[preceding] = self._compute_hours(clock, preceding)
        for hour_range, value in zip(hours, values, strict=True):
            if value is not None:
                yield hour_range, value

    def _compute_hours(self, clock: Clock, preceding: bool) -> list[range]:
        return [
            clock.get_hours(time - step, time) if preceding else clock.get_hours(time, time + step)
            for time, step in zip(self.times, self.steps[not preceding :], strict=False)
        ]

    def _build_path(self, key: str, index: int) -> PlanPath:
        return (self.name, key) if self._is_scalar else (self.name, key, index)

    def _parse_times(self, timestamps: list[object]) -> None:
        self.times = [self._parse_time(value, index) for index, value in enumerate(timestamps)]
        if not self.times:
            raise FormatError("the list is empty.", (self.name, "time"))
        distances = [later - earlier for earlier, later in pairwise(self.times)]
        for index, distance in enumerate(distances, 1):
            # Local times repeat an hour at the end of daylight saving time.
            if distance <= -HOUR:
                raise FormatError("the times must be in order.", (self.name, "time", index))
        check_duration(self.times[-1] - self.times[0], (self.name, "time"))
        self.is_evenly_spaced = len(set(distances)) <= 1
        default = min(min((d for d in distances if d > timedelta()), default=HOUR), MAX_STEP)
        steps = [d if timedelta() < d <= MAX_STEP else default for d in distances] or [default]
        # `steps[i]` precedes `times[i]`, and `steps[i + 1]` follows it.
        self.steps = [steps[0], *steps[: len(distances)], steps[-1]]

    def _parse_time(self, timestamp: object, index: int) -> datetime:
        """Return a naive time in the reply's zone. A Unix time is in UTC."""
        try:
            if isinstance(timestamp, int | float):
                time = datetime(1970, 1, 1) + timedelta(seconds=int(timestamp))
                time += timedelta(seconds=parse_utc_offset(self._reply))
            else:
                time = datetime.fromisoformat(str(timestamp))
            if (offset := time.utcoffset()) is not None and "utc_offset_seconds" in self._reply:
                time += timedelta(seconds=parse_utc_offset(self._reply)) - offset
            if 1 < time.year < 9999:  # leaves a margin for date arithmetic
                return time.replace(tzinfo=None) if time.tzinfo else time
        except ValueError, ArithmeticError:
            pass
        cause = f"{format_truncated_repr(timestamp)} is not an ISO 8601 or a Unix time."
        raise FormatError(cause, self._build_path("time", index))

    def _parse_column(self, name: str, key: str, column: object) -> None:
        if not isinstance(column, list) or len(column) != len(self.times):
            cause = f"expected one value for each of the {len(self.times)} times."
            raise FormatError(cause, (self.name, key))
        if all(value is None for value in column):
            return
        unit = self.units[name] = self._parse_unit(name, key)
        metrics = units.convert_measurements(column, VARIABLES[name].bounds, unit)
        if metrics and (name != "weather_code" or all(map(_is_weather_code, set(metrics)))):
            self.values[name] = [*metrics]
            return
        values = self.values[name] = []
        for index, value in enumerate(column):
            if value is not None:
                path = self._build_path(key, index)
                value = parse_measurement(value, VARIABLES[name].bounds, path, unit)
                if name == "weather_code" and not _is_weather_code(value):
                    raise FormatError(f"{value:g} is not one of Open-Meteo's weather codes.", path)
            values.append(value)

    def _parse_unit(self, name: str, key: str) -> Unit:
        """A variable has the same unit in all sections, so `hourly_units` is the default."""
        known_units = VARIABLES[name].units
        symbols: dict[str, object] = {}
        for section_units in map(self._reply.get, ("hourly_units", f"{self.name}_units")):
            if isinstance(section_units, Mapping):
                symbols |= {_normalize_key(k): symbol for k, symbol in section_units.items()}
        default = next(iter(known_units)) if len(known_units) == 1 else None
        symbol = symbols.get(_normalize_key(key), symbols.get(_normalize_key(name), default))
        if symbol is None and self.name == "current_weather":
            symbol = "km/h"  # the API's default, which old replies do not state
        for spelling, unit in known_units.items():
            if isinstance(symbol, str) and symbol.strip().lower() == spelling.lower():
                return unit
        cause = (
            "the unit is missing"
            if symbol is None
            else f"{format_truncated_repr(symbol)} is not a known unit"
        )
        path = (f"{self.name}_units", key)
        raise FormatError(f"{cause}. Choose from: {', '.join(known_units)}.", path)

    def _reject_model_suffixes(self, columns: Mapping[str, object]) -> None:
        """A reply for several models has keys such as `temperature_2m_icon_seamless`."""
        prefixes = tuple(key for key in _NAMES_BY_KEY if key.endswith("m"))
        for key in columns:
            normalized_key = _normalize_key(key)
            if normalized_key.startswith(prefixes) and normalized_key not in _NAMES_BY_KEY:
                cause = "the variable is from one of several models. Request a single model."
                raise FormatError(cause, (self.name, key))


def parse_utc_offset(reply: Reply) -> float:
    """Return `utc_offset_seconds` of `reply`. Raises `FormatError` if it is missing or invalid."""
    key = "utc_offset_seconds"
    return parse_measurement(reply.get(key), Bounds(-86399, 86399), (key,))


def _is_weather_code(value: float) -> bool:
    return f"{value:g}" in CODES


def _normalize_key(key: object) -> str:
    return str(key).strip().lower().replace("_", "")
