"""Parsing of MeteoCode records: rows of `[start, end, values...]`, in hours from the issue day."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple
lazy from difflib import get_close_matches

from realizer.errors import FormatError, PlanPath, format_suggestion, format_truncated_repr
from realizer.weather import units
from realizer.weather.facts import Location
from realizer.weather.forecast import (
    DAY_START_HOUR,
    NIGHT_START_HOUR,
    Forecast,
    Period,
    build_periods,
)
from realizer.weather.sources.options import SourceOptions
from realizer.weather.style import ENVIRONMENT_CANADA_STYLE
from realizer.weather.tables import CONVENTIONS, HAZARDS, KINDS
from realizer.weather.units import Bounds, parse_measurement

_EVENING_ISSUE_HOUR = 14  # a bulletin issued from this hour starts with the night
_PERIOD_COUNT = 3
_LOOKAHEAD_HOURS = 6  # after the last period, for a low that occurs after 6:00
_HOUR_BOUNDS = Bounds(-1000, 1000)
_MAX_PATH_LENGTH = 8  # limits the nesting of rows
_MIN_NAME_SIMILARITY = 0.87
_DISPLAY_UNITS: dict[units.Quantity, units.Unit] = {
    "rain": units.MM._replace(decimal_places=0),
    "snow": units.CM._replace(decimal_places=0),
}
_DIRECTIONS: dict[str, int | None] = {"nil": None, "vrbl": None, "variable": None, "calm": None} | {
    name + suffix: octant
    for octant, name in enumerate(CONVENTIONS["compass"])
    for suffix in ("", "ly")
}


@dataclass(slots=True)
class _Row:
    start: int
    end: int
    keywords: list[str]
    numbers: list[float]
    children: list[_Row]
    path: PlanPath

    def get_keyword(self, choices: Collection[str], description: str, index: int = 0) -> str:
        if index >= len(self.keywords):
            raise FormatError(f"the row has no {description}.", self.path)
        if (keyword := self.keywords[index]) not in choices:
            cause = f"{format_truncated_repr(keyword)} is not a {description}."
            raise FormatError(cause + format_suggestion(keyword, choices), self.path)
        return keyword

    def get_kind(self) -> str:
        return self.get_keyword(KINDS, "kind of precipitation")

    def clip_hours(self, limits: range) -> range:
        return range(max(self.start, limits.start), min(self.end, limits.stop))

    def list_descendants(self) -> list[_Row]:
        if not self.children:
            return []
        return [row for child in self.children for row in (child, *child.list_descendants())]


class _FieldSchema(NamedTuple):
    apply_row: Callable[[Forecast, _Row, range], None]
    max_number_count: int
    bounds: Bounds
    has_keywords: bool = False
    children_override: bool = False  # whether a nested row is applied like a top-level row


def parse_record(record: Mapping[str, object], options: SourceOptions) -> Forecast:
    """Return the forecast in the MeteoCode `record`, with its region names in `options.languages`.

    Raises:
        FormatError: The header, the region names or a row is invalid, or a field is misspelled.
    """
    issue_time = _parse_issue_time(record.get("header"))
    issue_hour = issue_time.hour + (issue_time.minute >= 30)
    start = max(issue_hour, DAY_START_HOUR)
    is_evening = issue_time.hour >= _EVENING_ISSUE_HOUR
    periods = build_periods(NIGHT_START_HOUR if is_evening else start, _PERIOD_COUNT)
    periods[0] = periods[0]._replace(start=start)
    forecast = Forecast(
        issue_time.date(),
        periods,
        is_continuous=True,
        style=ENVIRONMENT_CANADA_STYLE,
        location=Location(_parse_regions(record, options.languages), None, None, None),
    )
    forecast.units |= _DISPLAY_UNITS
    window = range(min(issue_time.hour, start - 1), periods[-1].end + _LOOKAHEAD_HOURS)
    for name in record:
        if name not in _SCHEMAS and (matches := _find_similar_fields(str(name))):
            raise FormatError(f"there is no such field. Did you mean '{matches[0]}'?", (name,))
    for name, schema in _SCHEMAS.items():
        for row in sorted(_parse_rows(record.get(name), name, window), key=attrgetter("start")):
            schema.apply_row(forecast, row, hours := row.clip_hours(window))
            for child in row.list_descendants() if schema.children_override else ():
                schema.apply_row(forecast, child, child.clip_hours(hours))
    # The hours between an issue at night and 6:00 get a period only if they have a hazard.
    early_hours = range(issue_hour, DAY_START_HOUR)
    if any(forecast.has_distinct_hazard(hour, periods[0].hours) for hour in early_hours):
        periods.insert(0, Period(issue_hour, DAY_START_HOUR))
    for period in periods:
        if forecast.kind.keys().isdisjoint(period.hours):
            forecast.kind |= {h: "precipitation" for h in period.hours if h in forecast.probability}
    return forecast


@lru_cache(256)
def _find_similar_fields(name: str) -> list[str]:
    """Unknown fields are ignored, so a misspelled field must be detected to avoid data loss."""
    normalized_name = name[:100].lower().replace("_", "-")
    return get_close_matches(normalized_name, _SCHEMAS, 1, _MIN_NAME_SIMILARITY)


def _parse_issue_time(header: object) -> datetime:
    timestamp = header[1] if isinstance(header, list | tuple) and len(header) > 1 else None
    try:
        return datetime.fromisoformat(str(timestamp))
    except ValueError:
        cause = 'expected the time of issue, as in ["regular", "2024-01-31T05:00:00"].'
        raise FormatError(cause, ("header",)) from None


def _parse_regions(record: Mapping[str, object], languages: Sequence[str]) -> list[str]:
    fields = [f"names-{language}" for language in (*languages, "en", "fr")]
    field = next(filter(record.get, fields), None) or next(
        filter(record.__contains__, fields), "names-en"
    )
    names = [value] if isinstance(value := record.get(field) or None, str) else value
    if not isinstance(names, list) or not all(isinstance(n, str) and n.strip() for n in names):
        raise FormatError("expected a list of region names.", (field,))
    return [" ".join(name.split()) for name in names]


def _parse_rows(rows: object, field: str, window: range) -> Iterator[_Row]:
    """Validate `rows` and yield those in `window`, with the temperature reading before it."""
    if rows is None:
        return
    if not isinstance(rows, list):
        raise FormatError("expected a list of rows.", (field,))
    schema = _SCHEMAS[field]
    low, high = schema.bounds
    past_indexes: dict[int, int] = {}  # keyed by the row's end
    for index, values in enumerate(rows):
        row = None
        # Most rows hold one integer and are outside the window, so they are validated inline.
        start, end, value = values if type(values) is list and len(values) == 3 else (0, 0, None)
        is_simple = type(start) is type(end) is type(value) is int and low <= value <= high
        if not (is_simple and start <= end and schema.max_number_count):
            row = _parse_row(values, schema, (field, index))
            start, end = row.start, row.end
        if end < window.start:
            past_indexes[end] = index
        elif start < window.stop:
            yield row or _parse_row(values, schema, (field, index))
    if field == "temperatures" and past_indexes:
        index = past_indexes[max(past_indexes)]
        yield _parse_row(rows[index], schema, (field, index))


def _parse_row(values: object, schema: _FieldSchema, path: PlanPath) -> _Row:
    if not isinstance(values, list) or len(values) < 3 or len(path) > _MAX_PATH_LENGTH:
        raise FormatError("expected a row of the form [start, end, values...].", path)
    start, end = values[0], values[1]
    if not type(start) is type(end) is int:
        start, end = (round(parse_measurement(values[i], _HOUR_BOUNDS, (*path, i))) for i in (0, 1))
    if end < start:
        raise FormatError("the row ends before it starts.", path)
    numbers: list[float] = []
    keywords, children = [], []
    low, high = schema.bounds
    index = 1
    for value in values[2:]:
        index += 1
        if type(value) is int and low <= value <= high:
            numbers.append(value)
        elif type(value) is str and schema.has_keywords:
            keywords.append(value.strip().lower())
        elif type(value) is list:
            children.append(child := _parse_row(value, schema, (*path, index)))
            if child.end < start or child.start > end:
                raise FormatError("the nested row is outside its parent's hours.", child.path)
        else:
            numbers.append(parse_measurement(value, schema.bounds, (*path, index)))
    if len(numbers) > schema.max_number_count or schema.max_number_count and not numbers:
        expected = ("no number", "one number", "one or two numbers")[schema.max_number_count]
        raise FormatError(f"expected {expected} after the hours, got {len(numbers)}.", path)
    return _Row(start, end, keywords, numbers, children, path)


def _apply_sky_cover(forecast: Forecast, row: _Row, hours: range) -> None:
    first, last = row.numbers[0], row.numbers[-1]
    for hour in hours:
        fraction = (hour + 0.5 - row.start) / (row.end - row.start)
        forecast.sky_cover[hour] = first + (last - first) * fraction


def _apply_temperature(forecast: Forecast, row: _Row, hours: range) -> None:
    """A row gives the temperature at its end."""
    last = row.numbers[0]
    first = forecast.temperature.get(row.start, last)
    for hour in hours:
        fraction = (hour - row.start) / (row.end - row.start)
        forecast.temperature[hour] = first + (last - first) * fraction
    forecast.temperature[row.end] = forecast.readings[row.end] = last
    for child in row.list_descendants():
        for hour in child.clip_hours(hours):
            forecast.temperature[hour] = forecast.readings[hour] = child.numbers[0]


def _apply_kind(forecast: Forecast, row: _Row, hours: range) -> None:
    overlapped = {hour: forecast.kind[hour] for hour in hours if hour in forecast.kind}
    forecast.kind.update(dict.fromkeys(hours, row.get_kind()))
    for hour, kind in overlapped.items():
        forecast.add_secondary_kinds(hour, [kind])
    for child in row.list_descendants():
        kind = child.get_kind()
        for hour in child.clip_hours(hours):
            forecast.add_secondary_kinds(hour, [kind])


def _apply_probability(forecast: Forecast, row: _Row, hours: range) -> None:
    forecast.probability.update(dict.fromkeys(hours, row.numbers[0]))


def _apply_amount(forecast: Forecast, row: _Row, hours: range) -> None:
    """Rows are summed. A nested row raises the upper bound within its hours."""
    for part in (row, *row.list_descendants()):
        kind = (part if part.keywords else row).get_kind()
        series = forecast.amounts.setdefault("snow" if "snow" in KINDS[kind] else "rain", {})
        duration = (part.end - part.start) or 1
        low_rate, high_rate = min(part.numbers) / duration, max(part.numbers) / duration
        for hour in part.clip_hours(hours):
            low, high = series.get(hour, (0, 0))
            series[hour] = (
                Bounds(low + low_rate, high + high_rate)
                if part is row
                else Bounds(low, max(high, high_rate))
            )
            if kind in HAZARDS and high_rate:
                forecast.add_secondary_kinds(hour, [kind])


def _apply_wind(forecast: Forecast, row: _Row, hours: range) -> None:
    direction = _DIRECTIONS[row.get_keyword(_DIRECTIONS, "direction")]
    is_speed = row.get_keyword(("speed", "gust"), "wind measurement", 1) == "speed"
    series = forecast.speed if is_speed else forecast.gust
    # Overlapping rows give their maximum, but a nested speed replaces that of its parent.
    is_override = len(row.path) > 2 and is_speed
    speed = max(row.numbers)
    for hour in hours:
        if is_override or speed >= series.get(hour, 0):
            series[hour] = speed
    if direction is not None:
        forecast.direction.update(dict.fromkeys(hours, direction))
    for child in row.list_descendants():
        keywords = child.keywords if len(child.keywords) > 1 else row.keywords[:1] + child.keywords
        _apply_wind(
            forecast, replace(child, keywords=keywords, children=[]), child.clip_hours(hours)
        )


def _apply_uv_index(forecast: Forecast, row: _Row, hours: range) -> None:
    forecast.clear_sky_uv.update(dict.fromkeys(hours, row.numbers[0]))


_SCHEMAS = {
    "sky-cover": _FieldSchema(_apply_sky_cover, 2, Bounds(0, 10), children_override=True),
    "temperatures": _FieldSchema(_apply_temperature, 1, units.TEMPERATURE_BOUNDS),
    "precipitation-type": _FieldSchema(_apply_kind, 0, units.PERCENT_BOUNDS, has_keywords=True),
    "precipitation-probability": _FieldSchema(
        _apply_probability, 1, units.PERCENT_BOUNDS, children_override=True
    ),
    "precipitation-accumulation": _FieldSchema(
        _apply_amount, 2, units.AMOUNT_BOUNDS, has_keywords=True
    ),
    "wind": _FieldSchema(_apply_wind, 2, units.SPEED_BOUNDS, has_keywords=True),
    "uv-index": _FieldSchema(_apply_uv_index, 1, units.UV_BOUNDS, children_override=True),
}
