"""The temperature, the apparent temperature and the wind chill of a period."""

from collections.abc import Iterator
from itertools import repeat

from realizer.weather.facts import (
    ApparentTemperature,
    Frostbite,
    Temperature,
    TemperatureFact,
    TemperatureRange,
    WindChill,
    WindChillValue,
)
from realizer.weather.forecast import PERIOD_HOURS, Forecast, Period
from realizer.weather.tables import classify_value
from realizer.weather.units import round_half_up

_MIN_TREND_DEGREES = 3  # of warming at night or cooling by day
_MIN_APPARENT_DIFFERENCE = 2  # °C from the high or the low
_MIN_WIND_CHILL_SPEED = 5  # km/h: the formula is not valid below this
_MAX_WIND_CHILL = -5  # a higher one is not reported
_MIN_WIND_CHILL_DIFFERENCE = 5  # for two values to be reported separately


def describe_temperatures(forecast: Forecast, period: Period) -> Iterator[TemperatureFact]:
    """Yield the high, low or trend of `period` in `forecast`, and its apparent temperature.

    If too many hours are missing, the known range replaces the high or the low.
    """
    unit, extreme = forecast.units["temperature"], None
    if values := list(period.slice_series(forecast.temperature).values()):
        yield (extreme := _describe_extreme(forecast, period, values))
    else:
        # A row's temperature is at its end, so the first hour belongs to the previous period.
        hours = period.hours[forecast.is_continuous :]
        if values := [forecast.temperature[hour] for hour in hours if hour in forecast.temperature]:
            low, high = map(unit.convert_for_display, (min(values), max(values)))
            yield TemperatureRange(low, high, unit.name)
    if apparent := period.slice_series(forecast.apparent_temperature).values():
        value = unit.convert_for_display(min(apparent) if period.is_night else max(apparent))
        min_difference = _MIN_APPARENT_DIFFERENCE * unit.scale
        if not extreme or abs(int(value - extreme.value)) >= min_difference:
            yield ApparentTemperature(value, unit.name)


def _describe_extreme(forecast: Forecast, period: Period, values: list[float]) -> Temperature:
    unit, is_night = forecast.units["temperature"], period.is_night
    end = period.end + (forecast.style.low_extension_hours if is_night else 0)
    readings = _get_readings(forecast, range(period.start, end + forecast.is_continuous)) or [
        forecast.readings[min(forecast.readings, key=lambda hour: abs(hour - end))]
    ]
    value = min(readings) if is_night else max(readings)
    if len(values) >= PERIOD_HOURS and forecast.style.reports_trends:
        changes = [(degrees - values[0]) * (1 if is_night else -1) for degrees in values]
        if changes[-1] >= _MIN_TREND_DEGREES and min(changes) >= -1:
            *_, last = value, *_get_readings(forecast, range(period.start + 1, period.end + 1))
            degrees = unit.convert_for_display(last)
            return Temperature("rising" if is_night else "falling", degrees, unit.name)
        if max(values) - min(values) <= 1:
            return Temperature("steady", unit.convert_for_display(value), unit.name)
    return Temperature("low" if is_night else "high", unit.convert_for_display(value), unit.name)


def _get_readings(forecast: Forecast, hours: range) -> list[float]:
    return [forecast.readings[hour] for hour in hours if hour in forecast.readings]


def compute_wind_chill(celsius: float, speed: float) -> float:
    """Return the North American index of 2001 for `celsius` and a wind `speed` in km/h."""
    if speed < _MIN_WIND_CHILL_SPEED:
        return celsius
    return 13.12 + 0.6215 * celsius + (0.3965 * celsius - 11.37) * float(speed**0.16)


def describe_wind_chill(
    forecast: Forecast, period: Period
) -> tuple[WindChill | None, Frostbite | None]:
    """Return the wind chills to report for `period` of `forecast`, and the risk of frostbite."""
    hours = range(period.start, period.hours.stop + forecast.is_continuous)
    if min(map(forecast.temperature.get, hours, repeat(0)), default=0) >= 0:
        return None, None
    halves: list[list[float]] = [[], []]
    middle_hour, last_hour = period.middle_hour, period.end - 1
    for hour in hours:
        celsius = forecast.temperature.get(hour)
        speed = forecast.speed.get(hour if hour < last_hour else last_hour)
        if celsius is not None and speed is not None:
            wind_chill = compute_wind_chill(celsius, speed) if celsius < 0 else 0
            halves[hour >= middle_hour].append(wind_chill)
    minimum = round_half_up(min(halves[0] + halves[1], default=0))
    frostbite = Frostbite(level) if (level := classify_value("frostbite", -minimum)) else None
    if (
        minimum > _MAX_WIND_CHILL
        or period.slice_series(forecast.apparent_temperature)  # already includes the wind
        or not (period.slice_series(forecast.temperature) and period.slice_series(forecast.speed))
    ):
        return None, frostbite
    # The colder half gives its minimum and the other its maximum, so that they span the range.
    cold_index = int(min(halves[1], default=0) < min(halves[0], default=0))
    values = {
        half["name"]: (min if index == cold_index else max)(halves[index], default=0)
        for index, half in enumerate(period.half_periods)
    }
    values = {time: v for time, v in values.items() if round_half_up(v) <= _MAX_WIND_CHILL}
    difference = round_half_up(max(values.values())) - minimum
    is_uniform = len(values) == 2 and difference < _MIN_WIND_CHILL_DIFFERENCE
    unit = forecast.units["temperature"]
    pairs = [(None, min(values.values()))] if is_uniform else values.items()
    readings = [WindChillValue(time, unit.convert_for_display(value)) for time, value in pairs]
    return WindChill(readings, unit.name), frostbite
