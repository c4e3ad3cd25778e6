"""Conversion of a reply of OpenWeather's One Call API to a forecast."""

from collections.abc import Iterator, Sequence
from datetime import timedelta, timezone, tzinfo

from realizer.errors import FormatError
from realizer.weather import units
from realizer.weather.forecast import (
    MIN_PROBABILITY,
    NIGHT_START_HOUR,
    STRONG_WIND,
    DailySummary,
    Forecast,
)
from realizer.weather.sources.builder import ForecastBuilder, Total
from realizer.weather.sources.clock import HOUR, Clock, check_duration, choose_zone
from realizer.weather.sources.conditions import is_hazardous
from realizer.weather.sources.daily import add_daily_hazards, add_daily_summary
from realizer.weather.sources.fields import Field, read_location
from realizer.weather.sources.options import SourceOptions, find_named_zone
from realizer.weather.tables import Condition, load_table
from realizer.weather.units import Bounds, Unit

_CODES: dict[str, Condition] = load_table("codes/openweather.yaml")
_FRACTION = Unit("", 0.01)
_MINUTE = timedelta(minutes=1)
_UNITS_BY_SYSTEM = {"metric": (units.CELSIUS, units.M_S), "imperial": (units.FAHRENHEIT, units.MPH)}
_ANY_TEMPERATURE = Bounds(-1000, 1000)
_MIN_KELVIN = 170  # above any temperature in °F, and below any in kelvin


def parse_reply(reply: Field, options: SourceOptions) -> Forecast:
    """Return the forecast in `reply`, whose units `options` gives if they are ambiguous.

    Raises:
        FormatError: `reply` is invalid or has no forecast, or its units are ambiguous.
        LimitError: `reply` covers too many hours.
    """
    return _ReplyReader(reply, options).build_forecast()


class _ReplyReader:
    def __init__(self, reply: Field, options: SourceOptions) -> None:
        self.current = reply.get("current")
        self.hourly, self.daily, self.minutely, self.alerts = (
            reply.get(name).read_list() for name in ("hourly", "daily", "minutely", "alerts")
        )
        for entry in reply.get("data").read_list():  # the reply for one given time
            is_daily = isinstance(entry.get("temp").value, dict)
            (self.daily if is_daily else self.hourly).append(entry)
        observations = [self.current] if self.current.value else []
        times = [e.get("dt") for e in (*observations, *self.hourly, *self.minutely, *self.daily)]
        times += [alert.get("start") for alert in self.alerts if alert.get("start").value]
        if not times:
            raise FormatError("the reply has no 'hourly', 'daily', 'minutely' or 'alerts'.")
        self.temperature_unit, self.speed_unit = _find_request_units(
            [*observations, *self.hourly, *self.daily], options.units
        )
        location = read_location(reply.get("lat"), reply.get("lon"))
        zone, location = choose_zone(options.zone or _read_zone(reply), location)
        clock = Clock(times[0].read_time(), zone)
        self.builder = ForecastBuilder(clock, location, starts_today=bool(observations))
        if self.temperature_unit == units.FAHRENHEIT:
            self.builder.forecast.set_unit_system("imperial")
        self.builder.forecast.units["speed"] = self.speed_unit

    def build_forecast(self) -> Forecast:
        builder = self.builder
        for entry in self.hourly:
            self._read_hour(entry)
        self._read_amounts()
        builder.resample_variables()
        start, end = builder.covered_hours.start, builder.covered_hours.stop
        if self.current.value:
            hour = builder.clock.get_hour(self.current.get("dt").read_time())
            if builder.covered_hours and hour >= end:
                cause = "all hourly times precede this time, so there is nothing to forecast."
                raise FormatError(cause, self.current.get("dt").path)
            speed, gust = (
                self._read_speed(self.current, k) or 0 for k in ("wind_speed", "wind_gust")
            )
            if builder.add_observation(hour, _read_conditions(self.current), speed, gust):
                start, end = hour, max(end, hour + 1)
                check_duration((end - start) * HOUR)
            start = max(start, hour)
        builder.assign_periods(start, end)
        for entry in self.daily:
            self._read_day(entry)
        for alert in self.alerts:
            self._read_alert(alert)
        return builder.forecast

    def _read_speed(self, entry: Field, key: str) -> float | None:
        return entry.get(key).read_number(units.SPEED_BOUNDS, self.speed_unit)

    def _read_temperature(self, field: Field) -> float | None:
        return field.read_number(units.TEMPERATURE_BOUNDS, self.temperature_unit)

    def _read_hour(self, entry: Field) -> None:
        builder, start = self.builder, entry.get("dt").read_time()
        hours, add_sample = builder.register_interval(start, start + HOUR), builder.add_sample
        add_sample("temperature", hours, self._read_temperature(entry.get("temp")))
        apparent = entry.get("feels_like").read_number(units.APPARENT_BOUNDS, self.temperature_unit)
        add_sample("apparent_temperature", hours, apparent)
        add_sample("humidity", hours, entry.get("humidity").read_number(units.PERCENT_BOUNDS))
        add_sample("cloud_cover", hours, entry.get("clouds").read_number(units.PERCENT_BOUNDS))
        add_sample("probability", hours, _read_probability(entry))
        add_sample("speed", hours, self._read_speed(entry, "wind_speed"))
        add_sample("gust", hours, self._read_speed(entry, "wind_gust"))
        add_sample("direction", hours, entry.get("wind_deg").read_number(units.DIRECTION_BOUNDS))
        add_sample("uv", hours, entry.get("uvi").read_number(units.UV_BOUNDS))
        visibility = entry.get("visibility").read_number(units.VISIBILITY_BOUNDS)
        add_sample("visibility", hours, visibility)
        for condition in _read_conditions(entry):
            builder.add_condition(hours, condition)

    def _read_amounts(self) -> None:
        """`minutely` repeats the first hour, so it is used only if there is no `hourly`."""
        totals = []
        for entry in self.hourly:
            start, amount = entry.get("dt").read_time(), sum(_read_water(entry))
            totals.append(Total(start, start + HOUR, amount))
        for entry in () if self.hourly else self.minutely:
            start = entry.get("dt").read_time()
            self.builder.register_interval(start, start + _MINUTE)
            if (rate := entry.get("precipitation").read_number(units.AMOUNT_BOUNDS)) is not None:
                totals.append(Total(start, start + _MINUTE, rate / 60))
        self.builder.add_totals("precipitation", totals)

    def _read_day(self, entry: Field) -> None:
        """A day that the hourly data covers until the evening only adds its hazards."""
        builder, forecast = self.builder, self.builder.forecast
        day = builder.clock.convert_time(entry.get("dt").read_time()).date()
        midnight_hour = (day - forecast.day).days * 24
        hours, conditions = range(midnight_hour, midnight_hour + 24), _read_conditions(entry)
        rain, snow = _read_water(entry)
        cloud_cover = entry.get("clouds").read_number(units.PERCENT_BOUNDS)
        gust = self._read_speed(entry, "wind_gust") or 0
        values = DailySummary(
            day,
            sky_cover=None if cloud_cover is None else cloud_cover / 10,
            probability=_read_probability(entry),
            amounts={"precipitation" if snow else "rain": rain + snow},
            speed=self._read_speed(entry, "wind_speed"),
            gust=gust if gust >= STRONG_WIND else None,
            high=self._read_temperature(entry.get("temp").get("max")),
            low=self._read_temperature(entry.get("temp").get("min")),
            uv=entry.get("uvi").read_number(units.UV_BOUNDS),
        )
        if midnight_hour < 0 and forecast.starts_today:
            return
        if self.hourly and builder.covered_hours.stop >= midnight_hour + NIGHT_START_HOUR:
            add_daily_hazards(forecast, hours, values, conditions)
            return
        add_daily_summary(forecast, hours, values, conditions)
        if not values.kind and (rain or snow or (values.probability or 0) >= MIN_PROBABILITY):
            values.kind = (
                "precipitation" if bool(rain) == bool(snow) else "rain" if rain else "snow"
            )

    def _read_alert(self, alert: Field) -> None:
        tags = ", ".join(tag.read_text() for tag in alert.get("tags").read_list())
        name = alert.get("event").read_text() or tags or alert.get("description").read_text()
        if not name:
            raise alert.get("event").build_error("the name of the alert")
        start, end = (alert.get(key).read_optional_time() for key in ("start", "end"))
        self.builder.add_alert(name, start, end, alert.get("sender_name").read_text() or None)


def _find_request_units(entries: Sequence[Field], system: str | None) -> tuple[Unit, Unit]:
    """Return the units of temperature and speed in `entries`. `system` decides if ambiguous.

    Only the range of the temperatures is evidence. The dew points are not: in real replies they
    can fit the temperature and the humidity better in the wrong unit.
    """
    temperatures = sorted(value for entry in entries for value in _read_temperatures(entry))
    if not entries:
        return _UNITS_BY_SYSTEM[system or "metric"]
    if temperatures and temperatures[len(temperatures) // 2] >= _MIN_KELVIN:
        return units.KELVIN, units.M_S
    # It takes two values, so that one bad value does not change the unit of all.
    if len(temperatures) > 1 and temperatures[-2] > units.TEMPERATURE_BOUNDS.high:
        return _UNITS_BY_SYSTEM["imperial"]
    if system is None:
        raise FormatError(
            "the reply does not state its units, and its temperatures can be °C or °F. Give those"
            " of the request with --units metric or --units imperial, or the option 'units'."
        )
    return _UNITS_BY_SYSTEM[system]


def _read_temperatures(entry: Field) -> Iterator[float]:
    temperature = entry.get("temp")
    is_daily = isinstance(temperature.value, dict)
    for field in map(temperature.get, ("min", "max")) if is_daily else [temperature]:
        if (value := field.read_number(_ANY_TEMPERATURE)) is not None:
            yield value


def _read_zone(reply: Field) -> tzinfo | None:
    """The name has the changes of daylight saving time, which the offset does not."""
    if zone := find_named_zone(reply.get("timezone").value):
        return zone
    seconds = reply.get("timezone_offset").read_number(Bounds(-86399, 86399))
    return None if seconds is None else timezone(timedelta(seconds=seconds))


def _read_probability(entry: Field) -> float | None:
    return entry.get("pop").read_number(units.PERCENT_BOUNDS, _FRACTION)


def _read_water(entry: Field) -> tuple[float, float]:
    """Return the rain and the snow of `entry`, both in mm of water. A dry entry has neither key."""
    rain, snow = (
        (field.get("1h") if isinstance(field.value, dict) else field).read_number(
            units.AMOUNT_BOUNDS
        )
        for field in (entry.get("rain"), entry.get("snow"))
    )
    return rain or 0, snow or 0


def _read_conditions(entry: Field) -> Sequence[Condition]:
    """Return the conditions of `entry`, the hazardous ones first."""
    codes = (item.get("id") for item in entry.get("weather").read_list())
    conditions = [code.read_choice(_CODES, "weather code") for code in codes]
    return sorted(conditions, key=is_hazardous, reverse=True)
