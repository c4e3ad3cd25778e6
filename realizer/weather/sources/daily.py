"""Values for a whole calendar day, which supplement or extend the hourly data."""

from collections.abc import Sequence

from realizer.weather.forecast import (
    SIGNIFICANT_AMOUNT,
    DailySummary,
    Forecast,
    is_distinct_peak,
)
from realizer.weather.sources.conditions import get_kinds, is_hazardous
from realizer.weather.tables import Condition


def add_daily_hazards(
    forecast: Forecast, hours: range, values: DailySummary, conditions: Sequence[Condition]
) -> None:
    """Add to `forecast` each hazard of `values` and `conditions` that `hours` lack."""
    hazards = DailySummary(values.day)
    hourly_kinds = {kind for hour in hours for kind in forecast.get_kinds(hour)}
    has_heavy_hour = "heavy" in map(forecast.intensity.get, hours)
    for condition in conditions:
        if condition.get("intensity") == "heavy" and not has_heavy_hour:
            hazards.heavy_kind = condition["kind"]
        for kind in get_kinds(condition) if is_hazardous(condition) else ():
            if kind not in hazards.risks and (
                kind not in hourly_kinds or kind == hazards.heavy_kind
            ):
                hazards.risks.append(kind)
        phenomenon = condition.get("phenomenon")
        if phenomenon and forecast.phenomena.get(phenomenon, set()).isdisjoint(hours):
            hazards.phenomena.append(phenomenon)
    if is_distinct_peak(values.speed or 0, forecast.speed, hours):
        hazards.speed = values.speed
    if is_distinct_peak(values.gust or 0, forecast.gust, hours):
        hazards.gust = values.gust
    all_series = forecast.amounts
    hazards.amounts = {
        kind: total
        for kind, total in values.amounts.items()
        if total >= SIGNIFICANT_AMOUNT
        and not all(
            hour
            in all_series.get(kind, all_series.get("precipitation", ()) if kind == "rain" else ())
            for hour in hours[1:-1]
        )
    }
    if hazards != DailySummary(values.day):
        _append_summary(forecast, hours, hazards)


def add_daily_summary(
    forecast: Forecast, hours: range, values: DailySummary, conditions: Sequence[Condition]
) -> None:
    """Add all of `values` and `conditions` to `forecast`, for the day with `hours`."""
    for condition in conditions:
        if values.sky_cover is None:
            values.sky_cover = condition.get("sky")
        if values.kind is None and "kind" in condition:
            values.kind, values.intensity = condition["kind"], condition.get("intensity")
        elif condition.get("intensity") == "heavy":
            values.heavy_kind = condition["kind"]
        kinds = get_kinds(condition)
        values.risks += [kind for kind in kinds if kind not in (values.kind, *values.risks)]
        if "phenomenon" in condition:
            values.phenomena.append(condition["phenomenon"])
    _append_summary(forecast, hours, values)


def _append_summary(forecast: Forecast, hours: range, summary: DailySummary) -> None:
    summary.is_overlapping = any(
        series[hour].high
        for series in forecast.amounts.values()
        for hour in hours
        if hour in series
    )
    forecast.daily_summaries.append(summary)
