"""Assembly of an hourly forecast from samples, weather codes and totals over any intervals."""

from collections.abc import Callable, Iterable, Sequence, Set
from datetime import datetime, timedelta
from math import gcd
from statistics import fmean
from typing import Literal, NamedTuple

from realizer.errors import LimitError
from realizer.weather.facts import EmbeddedAlert, Location
from realizer.weather.forecast import (
    DAY_START_HOUR,
    MIN_PROBABILITY,
    NIGHT_START_HOUR,
    PERIOD_HOURS,
    STRONG_WIND,
    Forecast,
    Period,
    Series,
    build_periods,
)
from realizer.weather.sources.clock import HOUR, MAX_DURATION, Clock, check_duration
from realizer.weather.sources.conditions import get_heavy_kind, get_kinds, is_hazardous
from realizer.weather.tables import HAZARDS, KINDS, Condition
from realizer.weather.units import Bounds, round_half_up

# Cloud cover and probability are in percent, and direction in degrees.
type Variable = Literal[
    "temperature",
    "apparent_temperature",
    "humidity",
    "cloud_cover",
    "probability",
    "speed",
    "gust",
    "direction",
    "uv",
    "clear_sky_uv",
    "visibility",
]

MAX_VALUE_COUNT = 2_000_000  # the sum of the hours of all intervals in a reply
MIN_RISK_PROBABILITY = 10  # percent, for a hazard that a source gives only as a probability
_KIND_SEARCH_HOURS = 6  # an hour with only a probability takes the nearest kind within this range
_MINUTE = timedelta(minutes=1)


class Total(NamedTuple):
    """An `amount` in mm, for the interval from `start` to `end`."""

    start: datetime
    end: datetime
    amount: float


class ForecastBuilder:
    """Collects the values of one reply. Weather codes must be added before amounts.

    Args:
        clock: Numbers the hours.
        location: The location of the forecast.
        starts_today: Whether the day of `clock` is known to be today.
    """

    def __init__(self, clock: Clock, location: Location | None, starts_today: bool) -> None:
        self.clock = clock
        self.forecast = Forecast(clock.day, [], starts_today=starts_today, location=location)
        self.covered_hours = range(0)  # spans the results of `register_interval`
        self._samples: dict[Variable, Series[list[float]]] = {}
        self._value_count = 0

    def register_interval(self, start: datetime, end: datetime) -> range:
        """Return the hours from `start` to `end`, and extend `covered_hours` to them.

        Raises:
            LimitError: The reply covers too many days, or has too many overlapping intervals.
        """
        hours = self.clock.get_hours(start, end)
        covered = self.covered_hours or hours
        self.covered_hours = range(min(covered.start, hours.start), max(covered.stop, hours.stop))
        check_duration(len(self.covered_hours) * HOUR)
        self._count_values(len(hours))
        return hours

    def add_sample(self, variable: Variable, hours: Iterable[int], value: float | None) -> None:
        """Record that `variable` has the metric `value` in `hours`, unless it is None."""
        if value is not None:
            samples = self._samples.setdefault(variable, {})
            for hour in hours:
                samples.setdefault(hour, []).append(value)

    def get_sampled_hours(self, variable: Variable) -> Set[int]:
        """Return the hours in which `variable` has a sample."""
        return self._samples.get(variable, {}).keys()

    def add_extreme(self, hours: range, value: float | None, is_high: bool) -> None:
        """Add the highest or lowest temperature of `hours`, if they are mostly day or night."""
        candidates = [hour for hour in hours if _is_daytime(hour) == is_high]
        if len(candidates) * 2 >= len(hours):
            samples = self._samples.get("temperature", {})
            known_hours = [hour for hour in candidates if hour in samples]
            if known_hours:
                candidates = [(max if is_high else min)(known_hours, key=samples.__getitem__)]
            self.add_sample("temperature", candidates, value)

    def add_condition(self, hours: Sequence[int], condition: Condition) -> None:
        """Add `condition` to `hours`. The first kind of an hour is its primary kind."""
        self.add_sky(hours, condition)
        self.add_precipitation(hours, condition)

    def add_uncertain_condition(self, hours: range, condition: Condition, is_certain: bool) -> None:
        """Add `condition`. Unless it `is_certain`, it is a risk in `hours` with no probability."""
        probabilities = self._samples.get("probability", {})
        as_risks: Condition = {"risks": get_kinds(condition)}
        if condition.get("intensity") == "heavy":
            as_risks["risks"].append(get_heavy_kind(condition["kind"]))
        self.add_sky(hours, condition)
        for hour in hours:
            is_quantified = is_certain or max(probabilities.get(hour, [0])) >= 1
            self.add_precipitation([hour], condition if is_quantified else as_risks)

    def add_sky(self, hours: Sequence[int], condition: Condition) -> None:
        """Add the sky cover and the phenomenon of `condition` to `hours`."""
        if "sky" in condition:
            self.forecast.sky_cover.update(dict.fromkeys(hours, condition["sky"]))
        if "phenomenon" in condition:
            self.forecast.phenomena.setdefault(condition["phenomenon"], set()).update(hours)

    def add_precipitation(self, hours: Iterable[int], condition: Condition) -> None:
        """Add the kind, the intensity and the risks of `condition` to `hours`."""
        forecast, kind = self.forecast, condition.get("kind")
        intensity, kinds = condition.get("intensity", "moderate"), get_kinds(condition)
        for hour in hours if kinds else ():
            if kind and forecast.kind.setdefault(hour, kind) == kind:
                if intensity == "heavy" or forecast.intensity.get(hour, "light") == "light":
                    forecast.intensity[hour] = intensity
            elif kind and intensity == "heavy" and kind not in HAZARDS:
                forecast.add_secondary_kinds(hour, [get_heavy_kind(kind)])
            forecast.add_secondary_kinds(hour, kinds)

    def add_risk(self, hours: Sequence[int], kind: str) -> None:
        """Add a risk of `kind` to `hours`, unless one of them already has that kind."""
        if not any(kind in self.forecast.get_kinds(hour) for hour in hours):
            self.add_precipitation(hours, {"risks": [kind]})

    def add_amount(self, kind: str, hours: Sequence[int], amount: float) -> None:
        """Divide `amount` between the `hours` that have precipitation, or else between all."""
        forecast, series = self.forecast, self.forecast.amounts.setdefault(kind, {})
        wet_hours = {hour for hour in hours if hour in forecast.kind} if amount else set()
        if amount and not wet_hours:
            wet_hours.update(hours)
            forecast.kind.update(dict.fromkeys(hours, kind if kind in KINDS else "freezing-rain"))
        for hour in hours:
            total = series[hour].high if hour in series else 0
            total += amount / len(wet_hours) if hour in wet_hours else 0
            series[hour] = Bounds(total, total)

    def add_totals(self, kind: str, totals: Sequence[Total]) -> None:
        """Add `totals` of `kind`, which may overlap, so that no interval is counted twice.

        Shorter intervals take precedence. Of a longer one, only the remainder is added.
        """
        if not totals:
            return
        origin = totals[0].start
        spans = [
            ((start - origin) // _MINUTE, (end - origin) // _MINUTE, amount)
            for start, end, amount in totals
        ]
        tick_minutes = gcd(60, *(minute for span in spans for minute in span[:2]))
        tick_length = tick_minutes * _MINUTE
        amounts_by_tick: dict[int, float] = {}
        for first, last, amount in sorted(spans, key=lambda span: (span[1] - span[0], span[0])):
            ticks = range(first // tick_minutes, last // tick_minutes)
            self._count_values(len(ticks))
            if not (new_ticks := [tick for tick in ticks if tick not in amounts_by_tick]):
                continue
            remainder = max(amount - sum(amounts_by_tick.get(tick, 0) for tick in ticks), 0)
            amounts_by_tick.update(dict.fromkeys(new_ticks, remainder / len(new_ticks)))
            starts = (origin + tick * tick_length for tick in new_ticks)
            hours = {
                h for start in starts for h in self.clock.get_hours(start, start + tick_length)
            }
            self.add_amount(kind, sorted(hours), remainder)

    def add_alert(
        self, name: str, start: datetime | None, end: datetime | None, sender: str | None = None
    ) -> None:
        """Add the alert `name` of `sender`, which is in effect from `start` to `end`."""
        start, end = (time and self.clock.convert_time(time) for time in (start, end))
        self.forecast.alerts.append(EmbeddedAlert(name, start, end, sender))

    def resample_variables(self) -> None:
        """Set the series of the forecast from the samples. Call it after adding the amounts."""
        forecast, resample = self.forecast, self._resample_variable
        forecast.temperature = forecast.readings = self._resample_temperature("temperature")
        forecast.apparent_temperature = self._resample_temperature("apparent_temperature")
        forecast.humidity = resample("humidity", fmean)
        forecast.speed, forecast.gust = resample("speed", max), resample("gust", max)
        forecast.direction = {
            hour: round_half_up(angles[0] / 45) % 8
            for hour, angles in self._samples.get("direction", {}).items()
        }
        forecast.uv, forecast.clear_sky_uv = resample("uv", max), resample("clear_sky_uv", max)
        forecast.visibility = resample("visibility", min)
        forecast.sky_cover |= {h: cover / 10 for h, cover in resample("cloud_cover", fmean).items()}
        self._assign_probabilities(resample("probability", max))

    def add_observation(
        self, hour: int, conditions: Iterable[Condition], speed: float, gust: float
    ) -> bool:
        """Add the hazards observed at `hour` to the resampled series. Return if there are any."""
        forecast, has_hazard = self.forecast, False
        for condition in conditions:
            if "phenomenon" in condition:
                self.add_sky([hour], {"phenomenon": condition["phenomenon"]})
                has_hazard = True
            if is_hazardous(condition):
                kinds = [*forecast.get_kinds(hour), *get_kinds(condition)]
                is_heavy = condition.get("intensity") == "heavy"
                if is_heavy and forecast.intensity.get(hour) != "heavy":
                    forecast.kind[hour], forecast.intensity[hour] = condition["kind"], "heavy"
                    forecast.probability.pop(hour, None)
                forecast.add_secondary_kinds(hour, kinds)
                has_hazard = True
        for value, series in ((speed, forecast.speed), (gust, forecast.gust)):
            if value >= STRONG_WIND:
                series[hour], has_hazard = max(value, series.get(hour, 0)), True
        return has_hazard

    def assign_periods(self, start: int, end: int, closing_hour: int | None = None) -> None:
        """Set the periods that cover the hours from `start` to `end`.

        `closing_hour` is the time of a last instantaneous sample. At 6:00 or 18:00 it only closes
        the preceding period, unless it has a hazard that this period does not.
        """
        forecast = self.forecast
        periods = build_periods(start, (end - start) // PERIOD_HOURS + 2)
        periods = [period for period in periods if period.start < end]
        is_closing = len(periods) > 1 and periods[-1].start == closing_hour
        if is_closing and not forecast.has_distinct_hazard(periods[-1].start, periods[-2].hours):
            periods.pop()
        forecast.periods = [p if p.end <= end else Period(p.start, p.end, end) for p in periods]

    def finish_forecast(
        self, issue_time: datetime | None, closing_hour: int | None = None
    ) -> Forecast:
        """Return the forecast for the registered intervals, from `issue_time` if there is one."""
        self.resample_variables()
        start, end = self.covered_hours.start, self.covered_hours.stop
        if issue_time:
            start = max(start, self.clock.get_hour(issue_time))
        self.assign_periods(start, end, closing_hour)
        return self.forecast

    def _count_values(self, count: int) -> None:
        self._value_count += count
        if self._value_count > MAX_VALUE_COUNT:
            raise LimitError(
                f"the intervals of a reply can total {MAX_VALUE_COUNT:,} hours at most."
            )

    def _resample_variable(
        self, variable: Variable, aggregate: Callable[[list[float]], float]
    ) -> Series[float]:
        samples = self._samples.get(variable, {})
        return {hour: aggregate(v) if len(v) > 1 else v[0] for hour, v in samples.items()}

    def _resample_temperature(self, variable: Variable) -> Series[float]:
        """Keep an hour's maximum by day and its minimum by night."""
        samples = self._samples.get(variable, {})
        return {hour: max(v) if _is_daytime(hour) else min(v) for hour, v in samples.items()}

    def _assign_probabilities(self, probabilities: Series[float]) -> None:
        forecast = self.forecast
        kinds = dict(forecast.kind)
        # A low probability is reported only if there is no sky cover and no amount.
        min_probability = (
            MIN_PROBABILITY if forecast.sky_cover or any(forecast.amounts.values()) else 1
        )
        for hour, probability in probabilities.items():
            if hour not in kinds and probability >= min_probability:
                distances = range(1, _KIND_SEARCH_HOURS + 1)
                nearby = (hour + sign * distance for distance in distances for sign in (-1, 1))
                forecast.kind[hour] = next(
                    (kinds[h] for h in nearby if h in kinds), "precipitation"
                )
            # The probability comes from an ensemble, so zero does not cancel this run's kind.
            if probability >= 0.5 or hour not in kinds:
                forecast.probability[hour] = probability


def find_issue_time(issue_time: datetime | None, start: datetime, end: datetime) -> datetime | None:
    """Return `issue_time`, or None if it does not fit a forecast from `start` to `end`."""
    return (
        issue_time
        if issue_time and start - issue_time < MAX_DURATION and issue_time < end
        else None
    )


def _is_daytime(hour: int) -> bool:
    return DAY_START_HOUR <= hour % 24 < NIGHT_START_HOUR
