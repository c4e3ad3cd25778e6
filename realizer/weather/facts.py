"""The language-independent facts of a bulletin. Each `Fact` is one message and one sentence.

Numbers are rounded, and in the fact's `unit`. A `time`, or an item of `during`, is a key of `times`
in `words.LANGUAGE.yaml`. An empty `during` means the whole period.
"""

import datetime
from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

type DisplayNumber = int | Decimal
type DayPart = Literal["day", "night", "evening", "after_midnight", "whole_day"]


class Heading(NamedTuple):
    """The period of a fact. `end_hour` is set if the data ends before the `part` of `date` does."""

    date: datetime.date
    part: DayPart
    is_night: bool
    is_today: bool
    needs_date: bool  # whether the weekday alone is ambiguous
    end_hour: int | None = None


class Location(NamedTuple):
    """The regions or the coordinates. `solar_utc_offset` is set if the time zone is estimated."""

    regions: Sequence[str]
    latitude: Decimal | None
    longitude: Decimal | None
    solar_utc_offset: int | None


class EmbeddedAlert(NamedTuple):
    """An alert in a forecast, with local times. `name` is in the source's language."""

    name: str
    start: datetime.datetime | None
    end: datetime.datetime | None
    sender: str | None = None


class Alert(NamedTuple):
    """The `areas` of a CAP alert that share an event, a status and a severity."""

    name: str
    kind: str | None  # the word in `name` that classifies the alert, such as "warning"
    status: str
    severity: str | None
    color: str | None
    scope: str
    is_test: bool
    is_foreign: bool  # whether `name` is in another language than the message
    areas: Sequence[str] = ()


class Precipitation(NamedTuple):
    """One interval of precipitation. It has either `during`, or a start and an end time."""

    kind: str
    secondary_kind: str | None
    probability: int | None
    intensity: str | None
    is_showery: bool
    is_intermittent: bool
    start_time: str | None = None
    end_time: str | None = None
    during: Sequence[str] = ()


class Sky(NamedTuple):
    """Sky cover and precipitation. `time` is the time of the `change` of cover."""

    cover: str | None = None
    change: str | None = None
    time: str | None = None
    intervals: Sequence[Precipitation] = ()
    risk: str | None = None
    continuation: Sky | None = None


class Dry(NamedTuple):
    """The `kind` of precipitation that the source rules out."""

    kind: str


class Risk(NamedTuple):
    """A hazard, or a secondary kind of precipitation."""

    kind: str
    during: Sequence[str] = ()
    is_heavy: bool = False


class Phenomenon(NamedTuple):
    """Weather that is not precipitation, such as fog, smoke or frost."""

    kind: str
    during: Sequence[str] = ()


class Remark(NamedTuple):
    """Free `text` of the source that has unknown words, and is therefore quoted."""

    text: str
    during: Sequence[str] = ()


class Visibility(NamedTuple):
    """The minimum visibility."""

    value: DisplayNumber
    unit: str


class Amount(NamedTuple):
    """A total of precipitation. `low` is set for a range."""

    kind: str
    low: DisplayNumber | None
    high: DisplayNumber
    unit: str
    is_partial: bool = False  # whether some hours are missing
    is_possible: bool = False
    is_local: bool = False
    needs_kind: bool = True  # whether the context does not imply `kind`
    is_overlapping: bool = False  # whether it includes the amounts of other periods


class WindInterval(NamedTuple):
    """One interval of wind. A light wind has no `speed`, and the initial wind no `time`."""

    time: str | None
    speed: DisplayNumber | None
    gust: DisplayNumber | None
    direction: str | None
    is_increasing: bool


class Wind(NamedTuple):
    """The initial wind, unless it is light, and each significant change."""

    intervals: Sequence[WindInterval]
    unit: str


class WindLimit(NamedTuple):
    """The maximum of a wind whose course is not reported. Zero means calm."""

    speed: DisplayNumber
    unit: str


class WindDirection(NamedTuple):
    """The prevailing direction of a wind whose speed is unknown."""

    direction: str


class PeakWind(NamedTuple):
    """The maximum speed, if too many hours are missing for a `Wind`."""

    speed: DisplayNumber
    unit: str


class Gust(NamedTuple):
    """The maximum gust, if no `Wind` reports it."""

    speed: DisplayNumber
    unit: str


class Temperature(NamedTuple):
    """An extreme, or the final temperature of a trend."""

    kind: Literal["high", "low", "steady", "rising", "falling"]
    value: DisplayNumber
    unit: str


class TemperatureRange(NamedTuple):
    """The known temperatures, if too many hours are missing for a `Temperature`."""

    low: DisplayNumber
    high: DisplayNumber
    unit: str


class ApparentTemperature(NamedTuple):
    """The highest apparent temperature of a day, or the lowest of a night."""

    value: DisplayNumber
    unit: str


class Humidity(NamedTuple):
    """The range of the relative humidity, in percent."""

    low: int
    high: int


class Uv(NamedTuple):
    """The maximum UV index, and its class."""

    value: int
    level: str


class WindChillValue(NamedTuple):
    """The wind chill in one half of a period, or in all of it if `time` is None."""

    time: str | None
    value: DisplayNumber


class WindChill(NamedTuple):
    """The wind chills of a period."""

    readings: Sequence[WindChillValue]
    unit: str


class Frostbite(NamedTuple):
    """The class of the risk of frostbite."""

    level: str


type WindFact = Wind | WindLimit | WindDirection | PeakWind | Gust
type TemperatureFact = Temperature | TemperatureRange | ApparentTemperature | WindChill | Frostbite
type SkyFact = Sky | Dry | Risk | Phenomenon | Remark | Visibility | Amount
type PeriodFact = SkyFact | WindFact | TemperatureFact | Humidity | Uv
type Fact = Location | EmbeddedAlert | Alert | PeriodFact
