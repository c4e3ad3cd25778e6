"""The wind of a period: its initial speed and direction, and each significant change."""

from collections.abc import Iterator
from dataclasses import dataclass
lazy from statistics import mode

from realizer.weather import facts
from realizer.weather.forecast import STRONG_WIND, Forecast, Period
from realizer.weather.tables import CONVENTIONS

# Speeds are in km/h.
_MIN_MODERATE_SPEED = 19.5  # a wind that rounds to less than 20 is light
_MIN_SPEED_CHANGE = 20
_DAMAGING_GUST = 60  # reported however close it is to the speed
_MIN_DIRECTION_CHANGE = 2  # octants
_MIN_INTERVAL_HOURS = 2


@dataclass(slots=True)
class _WindInterval:
    start: int
    end: int
    initial_speed: float
    speed: float  # the maximum
    gust: float
    direction: int | None

    @property
    def is_light(self) -> bool:
        return self.speed < _MIN_MODERATE_SPEED

    def is_similar(self, other: _WindInterval) -> bool:
        if (is_light := self.is_light) | (is_other_light := other.is_light):
            return is_light and is_other_light
        first, second = self.direction, other.direction
        octants = 0 if first is None or second is None else (first - second) % 8
        return (
            min(octants, 8 - octants) < _MIN_DIRECTION_CHANGE
            and abs(other.initial_speed - self.initial_speed) < _MIN_SPEED_CHANGE
        )


def _find_intervals(forecast: Forecast, period: Period) -> list[_WindInterval]:
    speeds = period.slice_series(forecast.speed)
    if speeds and (max_speed := max(speeds.values())) < _MIN_MODERATE_SPEED:
        return [_WindInterval(period.start, period.end, max_speed, max_speed, 0, None)]
    hourly_intervals = [
        _WindInterval(h, h + 1, speed, speed, forecast.gust.get(h, 0), forecast.direction.get(h))
        for h, speed in speeds.items()
    ]
    intervals = _merge_intervals(hourly_intervals)
    strongest = max(intervals, key=lambda interval: interval.speed, default=None)
    return _merge_intervals(
        [
            item
            for item in intervals
            if item.end - item.start >= _MIN_INTERVAL_HOURS or item is strongest
        ]
    )


def _merge_intervals(intervals: list[_WindInterval]) -> list[_WindInterval]:
    merged = intervals[:1]
    for interval in intervals[1:]:
        if (previous := merged[-1]).is_similar(interval):
            if (interval.speed, interval.gust) > (previous.speed, previous.gust):
                previous.speed, previous.direction = interval.speed, interval.direction
            previous.end, previous.gust = interval.end, max(previous.gust, interval.gust)
        else:
            merged.append(interval)
    return merged


def describe_wind(
    forecast: Forecast, period: Period, has_wind_chill: bool
) -> Iterator[facts.WindFact]:
    """Yield the wind to report for `period` of `forecast`.

    A style with a `light_wind_speed` reports a light wind only if `has_wind_chill` is true.
    """
    convert_speed, unit = forecast.units["speed"].convert_for_display, forecast.units["speed"].name
    intervals = _find_intervals(forecast, period)
    reported_intervals = [
        facts.WindInterval(
            time=period.classify_hour(interval.start) if index else None,
            speed=None if interval.is_light else convert_speed(interval.speed),
            gust=convert_speed(interval.gust) if _is_gusty(interval, forecast) else None,
            direction=_get_compass_point(interval.direction),
            is_increasing=interval.speed > intervals[index - 1].speed,
        )
        for index, interval in enumerate(intervals)
        if index or not interval.is_light
    ]
    if reported_intervals:
        yield facts.Wind(reported_intervals, unit)
    elif intervals:
        light_speed = forecast.style.light_wind_speed
        if light_speed is None or has_wind_chill:
            yield facts.WindLimit(convert_speed(max(light_speed or 0, intervals[0].speed)), unit)
    else:
        if directions := period.slice_series(forecast.direction).values():
            yield facts.WindDirection(CONVENTIONS["compass"][mode(directions)])
        if (peak_speed := max(period.get_values(forecast.speed), default=0)) >= _MIN_MODERATE_SPEED:
            yield facts.PeakWind(convert_speed(peak_speed), unit)
    peak_gust = max(period.get_values(forecast.gust), default=0)
    reported_gust = max((item.gust for item in intervals if not item.is_light), default=0)
    has_peak_gust = peak_gust > reported_gust and (peak_gust >= STRONG_WIND or not intervals)
    if has_peak_gust and (gust := convert_speed(peak_gust)):
        yield facts.Gust(gust, unit)


def _is_gusty(interval: _WindInterval, forecast: Forecast) -> bool:
    min_excess = 0 if interval.gust >= _DAMAGING_GUST else forecast.style.min_gust_excess
    return interval.gust > interval.speed + min_excess


def _get_compass_point(direction: int | None) -> str | None:
    return None if direction is None else CONVENTIONS["compass"][direction]
