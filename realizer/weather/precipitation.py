"""The precipitation of a period: its intervals, risks and amounts."""

from collections.abc import Iterator
from dataclasses import dataclass

from realizer.weather.facts import Amount, Precipitation
from realizer.weather.forecast import (
    CERTAIN_PROBABILITY,
    SIGNIFICANT_AMOUNT,
    Forecast,
    Period,
)
from realizer.weather.tables import HAZARDS, KINDS
from realizer.weather.units import Bounds, round_half_up

_MAX_GAP_HOURS = 2  # a longer dry gap ends an interval
_MIN_UNCERTAIN_HOURS = 4  # a shorter uncertain interval is merged with an adjacent certain one
_SLIGHT_RAIN_AMOUNT = 5  # mm


@dataclass(slots=True)
class PrecipitationInterval:
    """The hours from `start` to `end` with one primary `kind` of precipitation."""

    kind: str
    start: int
    end: int
    probability: int | None  # None if the forecast gives none
    secondary_kind: str | None = None

    @property
    def is_certain(self) -> bool:
        return self.probability is None or self.probability >= CERTAIN_PROBABILITY


def find_intervals(forecast: Forecast, period: Period) -> list[PrecipitationInterval]:
    """Return the intervals of precipitation that `forecast` has in `period`, in order."""
    if forecast.kind.keys().isdisjoint(period.hours):
        return []
    hourly_intervals, min_probability = [], forecast.style.min_probability
    for hour in period.hours:
        kind, probability = forecast.kind.get(hour), forecast.probability.get(hour)
        if kind and (probability is None or probability >= min_probability):
            percent = None if probability is None else round_half_up(probability)
            hourly_intervals.append(PrecipitationInterval(kind, hour, hour + 1, percent))
    intervals = _merge_intervals(_merge_intervals(hourly_intervals, 0), _MIN_UNCERTAIN_HOURS)
    for interval in intervals:
        hours = range(interval.start, interval.end)
        kinds = {kind for hour in hours for kind in forecast.secondary_kinds.get(hour, ())}
        interval.secondary_kind = min(kinds - HAZARDS - {interval.kind}, default=None)
    return intervals


def _merge_intervals(
    intervals: list[PrecipitationInterval], min_uncertain_hours: int
) -> list[PrecipitationInterval]:
    merged = intervals[:1]
    for interval in intervals[1:]:
        previous = merged[-1]
        uncertain = interval if previous.is_certain else previous
        is_brief = uncertain.end - uncertain.start < min_uncertain_hours
        if (
            previous.kind == interval.kind
            and interval.start - previous.end <= _MAX_GAP_HOURS
            and (previous.is_certain == interval.is_certain or is_brief)
        ):
            first, second = previous.probability, interval.probability
            previous.probability = None if first is None or second is None else max(first, second)
            previous.end = interval.end
        else:
            merged.append(interval)
    return merged


def describe_interval(
    interval: PrecipitationInterval, forecast: Forecast, period: Period
) -> Precipitation:
    """Return the facts of `interval` in `period` of `forecast`. The caller sets the times."""
    intensities = {forecast.intensity.get(hour) for hour in range(interval.start, interval.end)}
    intensity = "heavy" if "heavy" in intensities else "light" if intensities == {"light"} else None
    is_showery = "showery" in KINDS[interval.kind]
    max_probability = forecast.style.continuous_probability
    is_intermittent = CERTAIN_PROBABILITY <= (interval.probability or 100) < max_probability
    if is_intermittent:
        is_snow = "snow" in KINDS[interval.kind]
        low, high = _sum_amounts(forecast, period, "snow" if is_snow else "rain")
        threshold = SIGNIFICANT_AMOUNT if is_snow else _SLIGHT_RAIN_AMOUNT
        is_slight = (low if is_showery else high) < threshold
        is_intermittent = is_slight or not is_showery
        intensity = "light" if is_slight and interval.kind == "snow" else None
    probability = None if interval.is_certain else interval.probability
    return Precipitation(
        interval.kind, interval.secondary_kind, probability, intensity, is_showery, is_intermittent
    )


def find_risks(
    forecast: Forecast, period: Period, intervals: list[PrecipitationInterval]
) -> dict[str, range]:
    """Return the hours of each hazard or secondary kind in `period` that `intervals` omit."""
    risks: dict[str, range] = {}
    intervals_by_hour = {h: item for item in intervals for h in range(item.start, item.end)}
    for hour in period.hours:
        if hour not in forecast.secondary_kinds and forecast.kind.get(hour) not in HAZARDS:
            continue
        interval = intervals_by_hour.get(hour)
        reports_secondary = interval or forecast.style.reports_minor_risks
        for kind in forecast.get_kinds(hour):
            is_risk = kind in HAZARDS or (reports_secondary and kind != forecast.kind.get(hour))
            if is_risk and not (interval and kind in (interval.kind, interval.secondary_kind)):
                risks[kind] = range(risks[kind].start if kind in risks else hour, hour + 1)
    return risks


def _sum_amounts(forecast: Forecast, period: Period, kind: str) -> Bounds:
    amounts = period.get_values(forecast.amounts.get(kind, {}))
    return Bounds(round(sum(a.low for a in amounts), 6), round(sum(a.high for a in amounts), 6))


def describe_amounts(
    forecast: Forecast, period: Period, intervals: list[PrecipitationInterval]
) -> Iterator[Amount]:
    """Yield each total of `forecast` to report for `period`, whose precipitation is `intervals`."""
    style = forecast.style
    for kind, series in forecast.amounts.items():
        total = _sum_amounts(forecast, period, kind)
        unit, is_snow = forecast.get_amount_unit(kind), kind == "snow"
        low, high = map(unit.convert_for_display, style.narrow_amount(total))
        if total.high < style.min_amount or not high:
            continue
        yield Amount(
            kind,
            low if low != high else None,
            high,
            unit.name,
            is_partial=not (forecast.is_continuous or all(h in series for h in period.hours[:-1])),
            is_possible=style.qualifies_amounts and {i.is_certain for i in intervals} == {False},
            is_local=is_snow and {"showery" in KINDS[i.kind] for i in intervals} == {True},
            needs_kind=kind == "ice" or {"snow" in KINDS[i.kind] for i in intervals} != {is_snow},
        )
