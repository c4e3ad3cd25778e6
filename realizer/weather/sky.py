"""Sentence planning for the start of a period, which combines sky cover and precipitation."""

from collections.abc import Collection
from math import fsum
from typing import NamedTuple

from realizer.weather.facts import Risk, Sky
from realizer.weather.forecast import Forecast, Period, Series
from realizer.weather.precipitation import PrecipitationInterval, describe_interval, find_risks
from realizer.weather.tables import classify_value
from realizer.weather.units import round_half_up

_MIN_COVER_CHANGE, _MAX_CLEAR_COVER, _MIN_CLOUDY_COVER = 3.5, 3.5, 6.5  # tenths
_MIN_COVER_HOURS = 2  # on each side of a change
_SHORT_DURATION_HOURS = 4
_MAX_SEQUENCE_LENGTH = 3

type _IntervalSequence = list[PrecipitationInterval]  # contiguous, and reported in one sentence


class _CoverChange(NamedTuple):
    kind: str
    hour: int
    previous_cover: float


def classify_cover(cover: float) -> str | None:
    """Return the class of the sky `cover`, which is in tenths."""
    return classify_value("sky", round_half_up(cover))


def _compute_mean(values: Collection[float]) -> float:
    return fsum(values) / len(values)


def _find_cover_change(sky_cover: Series[float]) -> _CoverChange | None:
    """Return the split of `sky_cover` with the largest variance between its two parts."""
    hours, covers = list(sky_cover), list(sky_cover.values())
    indexes = range(_MIN_COVER_HOURS, len(covers) - _MIN_COVER_HOURS + 1)
    if not indexes or max(covers) - min(covers) < _MIN_COVER_CHANGE:
        return None

    def score_split(index: int) -> float:
        difference = _compute_mean(covers[:index]) - _compute_mean(covers[index:])
        return difference**2 * index * (len(covers) - index)

    index = max(indexes, key=score_split)
    before, after = _compute_mean(covers[:index]), _compute_mean(covers[index:])
    if abs(after - before) < _MIN_COVER_CHANGE:
        return None
    if after > _MIN_CLOUDY_COVER:
        kind = "clouding" if before < _MAX_CLEAR_COVER else "cloudy"
    else:
        kind = "clearing" if after < min(_MAX_CLEAR_COVER, before) else "mixed"
    # A gradual change starts an hour before the split.
    is_gradual = abs(covers[index] - covers[index - 1]) < _MIN_COVER_CHANGE
    return _CoverChange(kind, hours[index] - is_gradual, before)


class SkyPlan:
    """The sentences on the sky and the precipitation `intervals` in `period` of `forecast`.

    Attributes:
        statements: One item for each sentence.
        risks: The risks that no statement includes.
    """

    def __init__(
        self, forecast: Forecast, period: Period, intervals: list[PrecipitationInterval]
    ) -> None:
        self._forecast, self._period = forecast, period
        self._risks = find_risks(forecast, period, intervals)
        sequences, sky_cover = _group_intervals(intervals), period.slice_series(forecast.sky_cover)
        if intervals and intervals[0].is_certain and intervals[0].start <= period.start:
            self.statements = self._plan_wet_start(sequences, sky_cover)
        else:
            self.statements = self._plan_dry_start(sequences, sky_cover, period.start)
        self.risks = [
            Risk(kind, period.classify_interval(hours.start, hours.stop))
            for kind, hours in self._risks.items()
        ]

    def _plan_wet_start(
        self, sequences: list[_IntervalSequence], sky_cover: Series[float]
    ) -> list[Sky]:
        first, end = self._describe_sequence(sequences[0]), sequences[0][-1].end
        has_end = first.intervals[-1].end_time
        later_cover = {hour: cover for hour, cover in sky_cover.items() if has_end and hour >= end}
        later_statements = self._plan_dry_start(sequences[1:], later_cover, end)
        if later_cover:
            first = first._replace(continuation=later_statements.pop(0))
        return [first, *later_statements]

    def _plan_dry_start(
        self, sequences: list[_IntervalSequence], sky_cover: Series[float], start: int
    ) -> list[Sky]:
        statements = list(map(self._describe_sequence, sequences))
        if not sky_cover:
            return statements
        if not (change := _find_cover_change(sky_cover)):
            cover = classify_cover(_compute_mean(sky_cover.values()))
            # A probability for the whole period is in the same sentence as the cover.
            is_single_chance = list(map(len, sequences)) == [1] and not sequences[0][0].is_certain
            if is_single_chance and not statements[0].intervals[0].during:
                return [statements[0]._replace(cover=cover)]
            return [Sky(cover), *statements]
        index = sum(sequence[0].start < change.hour for sequence in sequences)
        # Precipitation soon after an increase of cover is in the same sentence as the increase.
        if not (
            index < len(sequences)
            and change.kind in ("clouding", "cloudy")
            and sequences[index][0].start - change.hour <= _SHORT_DURATION_HOURS
        ):
            statements.insert(index, Sky())
        time = self._period.classify_hour(change.hour)
        statements[index] = statements[index]._replace(change=change.kind, time=time)
        if index or change.hour - max(start, self._period.middle_hour - 6) >= _SHORT_DURATION_HOURS:
            cover = classify_cover(change.previous_cover)
            statements.insert(0, Sky(cover))
        return statements

    def _describe_sequence(self, sequence: _IntervalSequence) -> Sky:
        period, start, end = self._period, sequence[0].start, sequence[-1].end
        intervals = [describe_interval(interval, self._forecast, period) for interval in sequence]
        for index, interval in enumerate(sequence[1:], 1):
            change_time = period.classify_hour(interval.start)
            intervals[index] = intervals[index]._replace(start_time=change_time)
        start_time = period.classify_hour(start) if start > period.start else None
        has_end = end < period.hours.stop - 1 and self._forecast.has_precipitation_data(end)
        end_time = period.classify_hour(end) if has_end else None
        is_short = start_time and end_time and end - start < _SHORT_DURATION_HOURS
        if len(sequence) == 1 and (is_short or not sequence[0].is_certain):
            intervals[0] = intervals[0]._replace(during=period.classify_interval(start, end))
        else:
            intervals[0] = intervals[0]._replace(start_time=start_time)
            intervals[-1] = intervals[-1]._replace(end_time=end_time)
        has_times = any(item.start_time or item.end_time for item in intervals)
        risks = (kind for kind, hours in self._risks.items() if hours == range(start, end))
        if risk := None if has_times else next(risks, None):
            del self._risks[risk]
        return Sky(intervals=intervals, risk=risk)


def _group_intervals(intervals: list[PrecipitationInterval]) -> list[_IntervalSequence]:
    sequences: list[_IntervalSequence] = []
    for interval in intervals:
        previous = sequences[-1] if sequences else []
        if (
            0 < len(previous) < _MAX_SEQUENCE_LENGTH
            and previous[-1].end == interval.start
            and previous[-1].is_certain == interval.is_certain
        ):
            previous.append(interval)
        else:
            sequences.append([interval])
    return sequences
