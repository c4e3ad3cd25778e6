"""The source-independent hourly forecast, and the periods of a bulletin."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from realizer.weather.facts import EmbeddedAlert, Location
from realizer.weather.style import DETAILED_STYLE, BulletinStyle
from realizer.weather.tables import CONVENTIONS, HAZARDS, HalfPeriod, classify_value
from realizer.weather.units import UNIT_SYSTEMS, Bounds, Quantity, Unit

DAY_START_HOUR, NIGHT_START_HOUR, PERIOD_HOURS = 6, 18, 12
MIN_PROBABILITY, CERTAIN_PROBABILITY = 30, 80  # percent
STRONG_WIND = 40  # km/h: a speed or a gust from this value is always reported
SIGNIFICANT_AMOUNT = 20  # mm of water, or of snow depth
LOW_VISIBILITY = 1000  # m
_MARGIN_HOURS = 2  # a long interval within this distance of both ends spans the whole period
_MIN_COVERAGE = 0.75  # the fraction of a period's hours that a variable must cover

type Series[T] = dict[int, T]  # keyed by the hour, counted from the start of `Forecast.day`


class Period(NamedTuple):
    """A day or a night, or its remainder. `data_end` is set if the data ends before `end`."""

    start: int
    end: int
    data_end: int | None = None

    @property
    def is_night(self) -> bool:
        return self.end % 24 == DAY_START_HOUR

    @property
    def midnight_hour(self) -> int:
        """The start of the calendar day on which the full period starts."""
        return (self.end - PERIOD_HOURS) // 24 * 24

    @property
    def middle_hour(self) -> int:
        return self.end - PERIOD_HOURS // 2

    @property
    def hours(self) -> range:
        return range(self.start, self.end if self.data_end is None else self.data_end)

    @property
    def half_periods(self) -> list[HalfPeriod]:
        return CONVENTIONS["half_periods"]["night" if self.is_night else "day"]

    def slice_series[T](self, series: Mapping[int, T]) -> Series[T]:
        """Return this period's part of `series`, which is empty if it lacks too many hours."""
        if not series:
            return {}
        hours = self.hours
        values = {hour: series[hour] for hour in hours if hour in series}
        return values if len(values) >= _MIN_COVERAGE * len(hours) else {}

    def get_values[T](self, series: Mapping[int, T]) -> list[T]:
        """Return the values that `series` has in this period, however few."""
        return [series[hour] for hour in self.hours if hour in series] if series else []

    def classify_hour(self, hour: int) -> str | None:
        """Return the time of day of `hour`, such as "late_morning"."""
        first_hour = NIGHT_START_HOUR if self.is_night else DAY_START_HOUR
        return classify_value("times_of_day", max(hour - self.midnight_hour, first_hour))

    def classify_interval(self, start: int, end: int) -> list[str]:
        """Return the times of day from `start` to `end`, or none if that spans the period."""
        margin = _MARGIN_HOURS if end - start > PERIOD_HOURS // 2 else 0
        if start <= self.start + margin and end >= self.end - margin:
            return []
        times = []
        for half, half_start in zip(self.half_periods, (self.start, self.middle_hour), strict=True):
            split_hour = half["split_hour"] + self.midnight_hour
            if start < split_hour + 3 and end > half_start:
                name = half["late"] if start >= split_hour else half["name"]
                times.append(half["early"] if end <= split_hour else name)
        return times


@dataclass(slots=True)
class DailySummary:
    """What the source gives for the whole of `day`, without hours. Values are metric."""

    day: date
    sky_cover: float | None = None
    kind: str | None = None
    intensity: str | None = None
    probability: float | None = None
    risks: list[str] = field(default_factory=list)
    heavy_kind: str | None = None  # the member of `risks` that is heavy
    phenomena: list[str] = field(default_factory=list)
    amounts: dict[str, float] = field(default_factory=dict)
    is_overlapping: bool = False  # whether `amounts` include those of hourly periods
    speed: float | None = None
    gust: float | None = None
    high: float | None = None
    low: float | None = None
    uv: float | None = None


@dataclass
class Forecast:
    """All values are metric. An hour that a series lacks is unknown, or has nothing to report."""

    day: date
    periods: list[Period]
    starts_today: bool = True  # whether `day` is known to be today
    # Whether the source is rows that cover all hours and include their end, and not samples.
    is_continuous: bool = False
    style: BulletinStyle = DETAILED_STYLE
    location: Location | None = None
    units: dict[Quantity, Unit] = field(default_factory=lambda: dict(UNIT_SYSTEMS["metric"]))
    daily_summaries: list[DailySummary] = field(default_factory=list)
    alerts: list[EmbeddedAlert] = field(default_factory=list)

    sky_cover: Series[float] = field(default_factory=dict)  # tenths
    kind: Series[str] = field(default_factory=dict)
    secondary_kinds: Series[tuple[str, ...]] = field(default_factory=dict)
    intensity: Series[str] = field(default_factory=dict)
    probability: Series[float] = field(default_factory=dict)
    phenomena: dict[str, set[int]] = field(default_factory=dict)  # the hours of each kind
    remarks: Series[str] = field(default_factory=dict)  # free text with unknown words
    # Keyed by "rain", "showers", "snow" (as depth), "ice" or "precipitation" (as water).
    amounts: dict[str, Series[Bounds]] = field(default_factory=dict)
    temperature: Series[float] = field(default_factory=dict)
    readings: Series[float] = field(default_factory=dict)  # temperatures that are not interpolated
    apparent_temperature: Series[float] = field(default_factory=dict)
    humidity: Series[float] = field(default_factory=dict)
    speed: Series[float] = field(default_factory=dict)
    gust: Series[float] = field(default_factory=dict)
    direction: Series[int] = field(default_factory=dict)  # octants, clockwise from north
    uv: Series[float] = field(default_factory=dict)
    clear_sky_uv: Series[float] = field(default_factory=dict)
    visibility: Series[float] = field(default_factory=dict)  # m

    def set_unit_system(self, name: str) -> None:
        """Display values in the system `name`. A unit already in use keeps its precision."""
        for quantity, unit in UNIT_SYSTEMS[name].items():
            if unit.name != self.units[quantity].name:
                self.units[quantity] = unit

    def get_amount_unit(self, kind: str) -> Unit:
        """Return the display unit for the key `kind` of `amounts`."""
        return self.units["snow" if kind == "snow" else "rain"]

    def get_kinds(self, hour: int) -> tuple[str, ...]:
        """Return the primary and the secondary kinds of precipitation at `hour`."""
        secondary_kinds = self.secondary_kinds.get(hour, ())
        return (self.kind[hour], *secondary_kinds) if hour in self.kind else secondary_kinds

    def add_secondary_kinds(self, hour: int, kinds: Iterable[str]) -> None:
        """Record that `kinds` of precipitation may occur at `hour` besides the primary kind."""
        for kind in kinds:
            if kind not in self.get_kinds(hour):
                self.secondary_kinds[hour] = (*self.secondary_kinds.get(hour, ()), kind)

    def has_precipitation_data(self, hour: int) -> bool:
        """Return whether the source states if there is precipitation at `hour`."""
        all_series: list[Container[int]] = [self.sky_cover, self.kind, self.probability]
        all_series += (*self.amounts.values(), *self.phenomena.values())
        return self.is_continuous or any(hour in series for series in all_series)

    def has_distinct_hazard(self, hour: int, other_hours: range) -> bool:
        """Return whether `hour` has a hazard that is absent or weaker in `other_hours`."""

        def get_hazards(hour: int) -> set[str | None]:
            is_heavy = self.intensity.get(hour) == "heavy"
            is_obscured = self.visibility.get(hour, LOW_VISIBILITY) < LOW_VISIBILITY
            kinds = {kind for kind in self.get_kinds(hour) if is_heavy or kind in HAZARDS}
            kinds.update(kind for kind, hours in self.phenomena.items() if hour in hours)
            return {*kinds, "low_visibility" if is_obscured else None}

        hazards = get_hazards(hour) - {None}
        return bool(hazards and hazards.difference(*map(get_hazards, other_hours))) or any(
            is_distinct_peak(series.get(hour, 0), series, other_hours)
            for series in (self.speed, self.gust)
        )


def is_distinct_peak(speed: float, series: Series[float], hours: range) -> bool:
    """Return whether `speed` is a strong wind that exceeds `series` in all `hours`."""
    return speed >= STRONG_WIND and all(speed >= series.get(hour, 0) + 1 for hour in hours)


def build_periods(start: int, count: int) -> list[Period]:
    """Return `count` consecutive periods, the first of which begins at the hour `start`."""
    first_end = start + PERIOD_HOURS - (start - DAY_START_HOUR) % PERIOD_HOURS
    ends = range(first_end, first_end + count * PERIOD_HOURS, PERIOD_HOURS)
    return [Period(max(start, end - PERIOD_HOURS), end) for end in ends]
