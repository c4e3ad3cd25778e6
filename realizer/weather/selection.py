"""Content selection for a bulletin: the messages for each period of a forecast."""

from collections.abc import Iterator
from datetime import date, timedelta

from realizer.errors import FormatError
from realizer.planning import Message
from realizer.weather import facts, precipitation, sky, temperature, wind
from realizer.weather.facts import DayPart, Heading, PeriodFact
from realizer.weather.forecast import (
    CERTAIN_PROBABILITY,
    LOW_VISIBILITY,
    NIGHT_START_HOUR,
    DailySummary,
    Forecast,
    Period,
)
from realizer.weather.messages import build_message
from realizer.weather.tables import CONVENTIONS, KINDS, classify_value
from realizer.weather.units import round_half_up

DAYS_PER_WEEK = 7


def select_messages(forecast: Forecast) -> list[Message]:
    """Return the messages for `forecast`, in the order of a bulletin.

    Raises:
        FormatError: `forecast` has nothing to report.
    """
    messages = [build_message(alert) for alert in forecast.alerts]
    for period in forecast.periods:
        heading = _build_heading(forecast, period)
        messages += [build_message(fact, heading) for fact in _describe_period(forecast, period)]
    for summary in forecast.daily_summaries:
        heading = Heading(summary.day, "whole_day", is_night=False, is_today=False, needs_date=True)
        messages += [build_message(fact, heading) for fact in _describe_day(forecast, summary)]
    if not messages:
        raise FormatError("the record has no weather data for the forecast periods.")
    if forecast.location:
        messages.insert(0, build_message(forecast.location))
    return messages


def _build_heading(forecast: Forecast, period: Period) -> Heading:
    is_night = period.is_night
    end_hour = None if period.data_end is None else period.data_end % 24
    part: DayPart = "night" if is_night else "day"
    if is_night and period.start >= period.middle_hour:
        part = "after_midnight"
    elif is_night and end_hour is not None and not 0 < end_hour < NIGHT_START_HOUR:
        part = "evening"
    day_offset = period.midnight_hour // 24 + (part == "after_midnight")
    if day_offset >= (date.max - forecast.day).days:
        raise FormatError(f"the forecast extends beyond the year {date.max.year}.")
    day, is_today = forecast.day + timedelta(day_offset), day_offset <= 0 and forecast.starts_today
    return Heading(day, part, is_night, is_today, day_offset >= DAYS_PER_WEEK, end_hour or None)


def _describe_period(forecast: Forecast, period: Period) -> Iterator[PeriodFact]:
    intervals = precipitation.find_intervals(forecast, period)
    plan = sky.SkyPlan(forecast, period, intervals)
    yield from plan.statements
    yield from plan.risks
    if not (plan.statements or plan.risks) and (kind := _find_absent_kind(forecast, period)):
        yield facts.Dry(kind)
    for kind in sorted(forecast.phenomena):
        if hours := [hour for hour in period.hours if hour in forecast.phenomena[kind]]:
            yield facts.Phenomenon(kind, period.classify_interval(hours[0], hours[-1] + 1))
    for text in dict.fromkeys(period.get_values(forecast.remarks)):
        hours = [hour for hour in period.hours if forecast.remarks.get(hour) == text]
        yield facts.Remark(text, period.classify_interval(hours[0], hours[-1] + 1))
    visibility = min(period.get_values(forecast.visibility), default=LOW_VISIBILITY)
    if visibility < LOW_VISIBILITY:
        unit = forecast.units["visibility"]
        yield facts.Visibility(unit.convert_for_display(visibility), unit.name)
    yield from precipitation.describe_amounts(forecast, period, intervals)
    wind_chill, frostbite = temperature.describe_wind_chill(forecast, period)
    yield from wind.describe_wind(forecast, period, has_wind_chill=wind_chill is not None)
    yield from temperature.describe_temperatures(forecast, period)
    if humidity := period.slice_series(forecast.humidity).values():
        yield facts.Humidity(round_half_up(min(humidity)), round_half_up(max(humidity)))
    uv = None if period.is_night else _describe_uv(_find_max_uv_index(forecast, period))
    yield from filter(None, (uv, wind_chill, frostbite))


def _describe_day(forecast: Forecast, summary: DailySummary) -> Iterator[PeriodFact]:
    units = forecast.units
    if summary.sky_cover is not None:
        yield facts.Sky(sky.classify_cover(summary.sky_cover))
    if kind := summary.kind:
        is_certain = not summary.probability or summary.probability >= CERTAIN_PROBABILITY
        probability = None if is_certain else round_half_up(summary.probability or 0)
        is_showery = "showery" in KINDS[kind]
        interval = facts.Precipitation(
            kind, None, probability, summary.intensity, is_showery, False
        )
        yield facts.Sky(intervals=[interval])
    for kind in summary.risks:
        yield facts.Risk(kind, is_heavy=kind == summary.heavy_kind)
    yield from map(facts.Phenomenon, summary.phenomena)
    for kind, total in summary.amounts.items():
        unit = forecast.get_amount_unit(kind)
        if value := unit.convert_for_display(total):
            yield facts.Amount(kind, None, value, unit.name, is_overlapping=summary.is_overlapping)
    if summary.speed is not None:
        yield facts.WindLimit(
            units["speed"].convert_for_display(summary.speed), units["speed"].name
        )
    if summary.gust:
        yield facts.Gust(units["speed"].convert_for_display(summary.gust), units["speed"].name)
    unit = units["temperature"]
    if summary.high is not None:
        yield facts.Temperature("high", unit.convert_for_display(summary.high), unit.name)
    if summary.low is not None:
        yield facts.Temperature("low", unit.convert_for_display(summary.low), unit.name)
    if uv := _describe_uv(summary.uv or 0):
        yield uv


def _find_absent_kind(forecast: Forecast, period: Period) -> str | None:
    """Return the precipitation that the data of a dry `period` covers, and therefore rules out."""
    if not forecast.style.reports_dry_periods:
        return None
    kinds = [kind for kind, series in forecast.amounts.items() if period.slice_series(series)]
    has_all_kinds = "precipitation" in kinds or ("snow" in kinds and {"rain", "showers"} & {*kinds})
    if has_all_kinds or period.slice_series(forecast.probability):
        return "precipitation"
    return next((kind for kind in kinds if kind in KINDS), None)


def _describe_uv(uv_index: float) -> facts.Uv | None:
    value = round_half_up(uv_index)
    return facts.Uv(value, level) if value and (level := classify_value("uv", value)) else None


def _find_max_uv_index(forecast: Forecast, period: Period) -> float:
    uv_indexes = period.get_values(forecast.uv) or [
        forecast.clear_sky_uv[hour] * _get_uv_transmission(forecast, hour)
        for hour in period.hours
        if hour in forecast.clear_sky_uv
    ]
    return max(uv_indexes, default=0)


def _get_uv_transmission(forecast: Forecast, hour: int) -> float:
    is_wet = hour in forecast.kind and forecast.probability.get(hour, 100) >= CERTAIN_PROBABILITY
    condition = "wet" if is_wet else sky.classify_cover(forecast.sky_cover.get(hour, 0))
    return float(CONVENTIONS["uv_transmission"][condition or "clear"])
