"""Conversion of a reply of Open-Meteo's forecast API, with any set of variables, to a forecast."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache

from realizer.errors import FormatError, format_suggestion
from realizer.weather.facts import Location
from realizer.weather.forecast import DailySummary, Forecast, Series, build_periods
from realizer.weather.sources.builder import ForecastBuilder, Variable
from realizer.weather.sources.clock import (
    HOUR,
    MAX_DURATION,
    Clock,
    choose_zone,
    compute_solar_offset,
)
from realizer.weather.sources.conditions import get_kinds, is_hazardous
from realizer.weather.sources.daily import add_daily_hazards
from realizer.weather.sources.fields import Field, read_location
from realizer.weather.sources.openmeteo_sections import (
    CODES,
    VARIABLES,
    Reply,
    Section,
    parse_utc_offset,
)
from realizer.weather.sources.options import SourceOptions, find_named_zone
from realizer.weather.tables import Condition
from realizer.weather.units import Bounds, Quantity

_GMT_NAMES = ("gmt", "utc", "etc/gmt", "etc/utc", "gmt+0")
# Hours between a reply's zone and solar time from which solar time is used. Civil time is up to
# three hours from solar time, so a zone that the request named has the larger threshold.
_MIN_GMT_SHIFT, _MIN_NAMED_ZONE_SHIFT = 2, 4
_SAMPLED_VARIABLES: dict[str, Variable] = {
    "temperature_2m": "temperature",
    "apparent_temperature": "apparent_temperature",
    "relative_humidity_2m": "humidity",
    "cloud_cover": "cloud_cover",
    "precipitation_probability": "probability",
    "wind_speed_10m": "speed",
    "wind_gusts_10m": "gust",
    "wind_direction_10m": "direction",
    "uv_index": "uv",
    "uv_index_clear_sky": "clear_sky_uv",
    "visibility": "visibility",
}
_PRECEDING_VARIABLES = ("probability", "gust")  # these describe the step before their time
_VARIABLES_BY_QUANTITY: dict[Quantity, tuple[str, ...]] = {
    "temperature": ("temperature_2m", "apparent_temperature"),
    "speed": ("wind_speed_10m", "wind_gusts_10m"),
    "rain": ("rain", "showers", "precipitation"),
    "snow": ("snowfall",),
    "visibility": ("visibility",),
}


def parse_reply(reply: Reply, options: SourceOptions) -> Forecast:
    """Return the forecast in `reply`, from the time of its `current` section if it has one.

    Raises:
        FormatError: `reply` is invalid, has no known variable, or ends before `current`, or
            `options` has a zone and `reply` does not state its own.
        LimitError: `reply` covers more than 400 days.
    """
    return _ReplyReader(reply, options).build_forecast()


class _ReplyReader:
    """Merges the sections of one reply."""

    def __init__(self, reply: Reply, options: SourceOptions) -> None:
        names = [name for name in ("hourly", "minutely_15") if name in reply] or ["hourly"]
        sections = (Section(reply, name) for name in names)
        self.sections = [section for section in sections if section.values]
        if not self.sections:
            cause = f"no known variable has values.{format_suggestion('', VARIABLES)}"
            raise FormatError(cause, (names[0],))
        self.current = _find_section(reply, "current") or _find_section(reply, "current_weather")
        self.daily = _find_section(reply, "daily")
        first_time = (self.current or self.sections[0]).times[0]
        location = read_location(*map(Field(reply).get, ("latitude", "longitude")))
        self.clock, location = self._build_clock(reply, first_time, options.zone, location)
        self.builder = ForecastBuilder(self.clock, location, starts_today=self.current is not None)
        self.forecast = self.builder.forecast

    def build_forecast(self) -> Forecast:
        forecast = self.forecast
        for section in self.sections:
            for name, variable in _SAMPLED_VARIABLES.items():
                preceding = variable in _PRECEDING_VARIABLES
                for hours, value in section.iterate_samples(name, self.clock, preceding=preceding):
                    self.builder.add_sample(variable, hours, value)
        self._read_codes()
        self._read_amounts()
        self.builder.resample_variables()
        self._assign_periods()
        if self.daily:
            self._read_daily_hazards(self.daily)
        sections = [*self.sections, *filter(None, (self.current, self.daily))]
        for quantity, names in _VARIABLES_BY_QUANTITY.items():
            units = (s.units[name] for s in sections for name in names if name in s.units)
            forecast.units[quantity] = next(units, forecast.units[quantity])
        return forecast

    def _build_clock(
        self, reply: Reply, first_time: datetime, zone: tzinfo | None, location: Location | None
    ) -> tuple[Clock, Location | None]:
        """The API gives all times at one offset, even across a change of daylight saving time."""
        name = str(reply.get("timezone") or "")
        named_zone = find_named_zone(name)
        if reply.get("utc_offset_seconds") is not None:
            offset = timedelta(seconds=parse_utc_offset(reply))
        elif name.lower() in _GMT_NAMES:
            offset = timedelta()
        elif zone and not named_zone:
            cause = "the value is missing, so the times cannot be converted to another zone."
            raise FormatError(cause, ("utc_offset_seconds",))
        else:
            return Clock(first_time, zone, named_zone or UTC), location
        source_zone: tzinfo = timezone(offset)
        if named_zone and abs((named_zone.utcoffset(first_time) or timedelta()) - offset) > HOUR:
            named_zone = None
        if named_zone and not self.sections[0].is_evenly_spaced:
            source_zone = named_zone  # the times already follow daylight saving time
        is_gmt = not offset and name.lower() in ("", *_GMT_NAMES)
        solar_offset = compute_solar_offset(location)
        if not zone and solar_offset is not None:
            distance = abs((solar_offset - offset / HOUR + 12) % 24 - 12)
            if distance >= (_MIN_GMT_SHIFT if is_gmt else _MIN_NAMED_ZONE_SHIFT):
                zone, location = choose_zone(None, location)
        return Clock(first_time, zone or named_zone, source_zone), location

    def _group_codes(self, preceding: bool = False) -> Series[list[float]]:
        groups: Series[list[float]] = {}
        for section in self.sections:
            samples = section.iterate_samples("weather_code", self.clock, preceding=preceding)
            for hours, code in samples:
                for hour in hours:
                    groups.setdefault(hour, []).append(code)
        return groups

    def _sum_by_hour(self, name: str) -> Series[float]:
        """The sections describe the same precipitation, so the first with an hour supplies it."""
        totals: Series[float] = {}
        for section in self.sections:
            sums: Series[float] = {}
            for hours, amount in section.iterate_samples(name, self.clock, preceding=True):
                for hour in hours:
                    sums[hour] = sums.get(hour, 0) + amount / len(hours)
            totals = sums | totals
        return totals

    def _read_codes(self) -> None:
        for hour, codes in self._group_codes().items():
            for code in sorted(codes):
                self.builder.add_sky((hour,), _get_condition(code))
        # A precipitation code describes the same step as the amount, which precedes the time.
        for hour, codes in self._group_codes(preceding=True).items():
            for condition in _rank_precipitation_codes(frozenset(codes)):
                self.builder.add_precipitation((hour,), condition)

    def _read_amounts(self) -> None:
        names = ("snowfall", "rain", "showers", "precipitation")
        snow, rain, showers, total = map(self._sum_by_hour, names)
        amounts_by_kind = {"snow": snow, "rain": rain, "showers": showers, "precipitation": total}
        for kind, amounts in amounts_by_kind.items():
            for hour in filter(amounts.get, amounts):
                self.forecast.kind.setdefault(hour, kind)
        liquid = {hour: rain.get(hour, 0) + showers.get(hour, 0) for hour in rain | showers}
        # `precipitation` includes all rain, which `rain` or `showers` alone does not.
        water = {"precipitation": total} if total else {"rain" if rain else "showers": liquid}
        for kind, amounts in {"snow": snow, **water}.items():
            self.forecast.amounts[kind] = {h: Bounds(mm, mm) for h, mm in amounts.items()}

    def _assign_periods(self) -> None:
        get_hour, sections = self.clock.get_hour, self.sections
        start = min(get_hour(section.times[0]) for section in sections)
        last_time = max(section.times[-1] for section in sections)
        last_hour = get_hour(last_time)
        end = max(last_hour + 1, *(get_hour(s.times[-1] + s.steps[-1]) for s in sections))
        if self.current:
            current_hour = get_hour(self.current.times[0])
            if current_hour >= end:
                cause = "all hourly times precede this time, so there is nothing to forecast."
                raise FormatError(cause, (self.current.name, "time"))
            has_hazard = self._read_current_hazards(self.current, current_hour)
            is_recent = start - current_hour <= MAX_DURATION // HOUR
            start = current_hour if has_hazard and is_recent else max(start, current_hour)
        elif self.forecast.has_distinct_hazard(start - 1, build_periods(start, 1)[0].hours):
            start -= 1  # the first gust and the first code describe the preceding step
        # A last sample within an hour belongs to that hour's period.
        is_on_the_hour = not self.clock.convert_time(last_time).minute
        end = min(end, build_periods(max(start, last_hour), 1)[0].end)
        self.builder.assign_periods(start, end, last_hour if is_on_the_hour else None)

    def _read_current_hazards(self, current: Section, hour: int) -> bool:
        """Add the hazards observed at `hour` to the forecast. Return whether there are any."""
        observed = {name: values[0] or 0 for name, values in current.values.items()}
        codes = (observed.get("weather_code", 0), *self._group_codes().get(hour, []))
        speed, gust = (observed.get(name, 0) for name in _VARIABLES_BY_QUANTITY["speed"])
        return self.builder.add_observation(hour, map(_get_condition, codes), speed, gust)

    def _read_daily_hazards(self, daily: Section) -> None:
        for index, midnight in enumerate(daily.times):
            if self.current and midnight.date() < self.current.times[0].date():
                continue
            values = {name: column[index] or 0 for name, column in daily.values.items()}
            liquid = values.get("rain", 0) + values.get("showers", 0)
            water = "precipitation" if "precipitation" in values else "rain"
            totals = {"snow": values.get("snowfall", 0), water: values.get("precipitation", liquid)}
            speed, gust = map(values.get, _VARIABLES_BY_QUANTITY["speed"])
            summary = DailySummary(midnight.date(), amounts=totals, speed=speed, gust=gust)
            first_hour = self.clock.get_hour(midnight)
            hours = range(first_hour - 1, first_hour + 24)
            condition = _get_condition(values.get("weather_code", 0))
            add_daily_hazards(self.forecast, hours, summary, [condition])


def _find_section(reply: Reply, name: str) -> Section | None:
    section = reply.get(name)
    return Section(reply, name) if isinstance(section, Mapping) and "time" in section else None


@lru_cache(maxsize=128)
def _get_condition(code: float) -> Condition:
    return CODES[f"{code:g}"]


@lru_cache(maxsize=256)
def _rank_precipitation_codes(codes: frozenset[float]) -> list[Condition]:
    """Return the codes with precipitation: the hazardous ones first, and then the highest."""
    conditions = filter(get_kinds, map(_get_condition, sorted(codes, reverse=True)))
    return sorted(conditions, key=is_hazardous, reverse=True)
