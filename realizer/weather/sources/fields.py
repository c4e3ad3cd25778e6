"""Typed access to the values of a JSON reply, with errors that give their paths."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from statistics import fmean
from typing import NamedTuple

from realizer.errors import FormatError, PlanPath, format_suggestion, format_truncated_repr
from realizer.weather.facts import Location
from realizer.weather.units import UNSCALED, Bounds, Unit, parse_measurement

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_YEARS = range(2, 9999)  # leaves a margin for date arithmetic
_WKT_POINT = re.compile(r"(-?\d{1,3}(?:\.\d+)?) +(-?\d{1,3}(?:\.\d+)?)")


class Field(NamedTuple):
    """A `value` at `path` in a reply. A missing value is None. Methods raise `FormatError`."""

    value: object
    path: PlanPath = ()

    def build_error(self, expected: str) -> FormatError:
        """Return the error for a value that is not the `expected` one."""
        actual = "nothing" if self.value is None else format_truncated_repr(self.value)
        return FormatError(f"expected {expected}, got {actual}.", self.path)

    def get(self, key: str) -> Field:
        """Return the entry `key` of a mapping. Every entry of a missing mapping is missing."""
        if isinstance(self.value, dict | Mapping):
            return Field(self.value.get(key), (*self.path, key))
        if self.value is None:
            return Field(None, (*self.path, key))
        raise self.build_error("a mapping")

    def read_list(self) -> list[Field]:
        """Return the items of a list, or none if it is missing."""
        if not isinstance(items := [] if self.value is None else self.value, list | tuple):
            raise self.build_error("a list")
        return [Field(item, (*self.path, index)) for index, item in enumerate(items)]

    def read_text(self) -> str:
        """Return a string with its white space collapsed, or an empty one if it is missing."""
        if not isinstance(text := "" if self.value is None else self.value, str):
            raise self.build_error("a string")
        return " ".join(text.split())

    def read_choice[T](self, choices: Mapping[str, T], description: str, key: str = "") -> T:
        """Return the entry of `choices` for `key`, or else for the value, a `description`."""
        if self.value is None:
            raise FormatError(f"the {description} is missing.", self.path)
        if (key := key or str(self.value).strip()) not in choices:
            cause = f"{format_truncated_repr(self.value)} is not a known {description}."
            raise FormatError(cause + format_suggestion(key, choices), self.path)
        return choices[key]

    def read_number(self, bounds: Bounds, unit: Unit = UNSCALED) -> float | None:
        """Return a number in `unit` as a metric value within `bounds`, or None if it is missing."""
        return (
            None if self.value is None else parse_measurement(self.value, bounds, self.path, unit)
        )

    def read_time(self) -> datetime:
        """Return a Unix time or an ISO 8601 time. One without an offset is in UTC."""
        try:
            if isinstance(self.value, int | float | Decimal) and not isinstance(self.value, bool):
                time = _EPOCH + timedelta(seconds=int(self.value))
            else:
                time = datetime.fromisoformat(str(self.value))
            if time.year in _YEARS:
                return time if time.tzinfo else time.replace(tzinfo=UTC)
        except ValueError, ArithmeticError:
            pass
        raise self.build_error("an ISO 8601 or a Unix time")

    def read_optional_time(self) -> datetime | None:
        """Return the result of `read_time`, or None if the value is missing."""
        return None if self.value is None else self.read_time()


def get_properties(reply: Field) -> Field:
    """Return the content of `reply`, which is GeoJSON or JSON-LD."""
    return properties if (properties := reply.get("properties")).value is not None else reply


def read_location(latitude: Field, longitude: Field) -> Location | None:
    """Return the location at `latitude` and `longitude`, or None if either is missing."""
    north, east = latitude.read_number(Bounds(-90, 90)), longitude.read_number(Bounds(-360, 360))
    if north is None or east is None:
        return None
    return Location((), Decimal(f"{north:.2f}"), Decimal(f"{east:.2f}").remainder_near(360), None)


def read_geometry(geometry: Field) -> Location | None:
    """Return the center of `geometry`: a point or a polygon, in GeoJSON or as well-known text."""
    if isinstance(geometry.value, str):
        points = [(float(x), float(y)) for x, y in _WKT_POINT.findall(geometry.value)]
    else:
        if members := geometry.get("geometries").read_list():
            geometry = members[0]
        fields = [geometry.get("coordinates")]
        while (items := fields[0].read_list()) and isinstance(items[0].value, list):
            fields = items
        points = [_read_point(field) for field in fields if field.value]
    if not (corners := dict.fromkeys(points)):
        return None
    longitude, latitude = (Field(fmean(axis), geometry.path) for axis in zip(*corners, strict=True))
    return read_location(latitude, longitude)


def _read_point(field: Field) -> tuple[float, float]:
    match [item.read_number(Bounds(-360, 360)) for item in field.read_list()[:2]]:
        case [float(longitude), float(latitude)]:
            return longitude, latitude
    raise field.build_error("a longitude and a latitude")
