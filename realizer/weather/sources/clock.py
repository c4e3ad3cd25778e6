"""The mapping from a reply's times to the local hours that key a forecast's series."""

from datetime import UTC, datetime, time, timedelta, timezone, tzinfo

from realizer.errors import FormatError, LimitError
from realizer.weather.facts import Location
from realizer.weather.units import round_half_up

HOUR = timedelta(hours=1)
MAX_DURATION = timedelta(days=400)
MAX_STEP = 6 * HOUR  # a longer distance between two samples is a gap in the data


class Clock:
    """Counts wall-clock hours from the local midnight before `first_time`.

    An hour that daylight saving time repeats has one number, and one that it skips belongs to the
    interval around it.

    Args:
        first_time: The start of the forecast, or its time of issue.
        zone: The local zone. If it is None, each time is already local.
        source_zone: The zone of times that have no offset.

    Attributes:
        day: The local date of `first_time`.
    """

    def __init__(
        self, first_time: datetime, zone: tzinfo | None, source_zone: tzinfo = UTC
    ) -> None:
        self._zone, self._source_zone = zone, source_zone
        self.day = self.convert_time(first_time).date()
        self._origin = datetime.combine(self.day, time())

    def convert_time(self, timestamp: datetime) -> datetime:
        """Return `timestamp` as a local time without a zone."""
        if self._zone:
            aware = timestamp if timestamp.tzinfo else timestamp.replace(tzinfo=self._source_zone)
            timestamp = aware.astimezone(self._zone)
        return timestamp.replace(tzinfo=None) if timestamp.tzinfo else timestamp

    def get_hour(self, timestamp: datetime) -> int:
        """Return the number of the hour that contains `timestamp`."""
        elapsed = self.convert_time(timestamp) - self._origin
        return elapsed.days * 24 + elapsed.seconds // 3600  # much faster than `elapsed // HOUR`

    def get_hours(self, start: datetime, end: datetime) -> range:
        """Return the hours from `start` to `end`, which are at least one."""
        first_hour = self.get_hour(start)
        return range(first_hour, max(first_hour + 1, self.get_hour(end)))


def check_duration(duration: timedelta, path: tuple[str | int, ...] = ()) -> None:
    """Raise a `LimitError` at `path` if `duration` exceeds `MAX_DURATION`."""
    if duration > MAX_DURATION:
        raise LimitError(f"a reply can cover {MAX_DURATION.days} days at most.", path)


def compute_solar_offset(location: Location | None) -> int | None:
    """Return the hours by which solar time at `location` is ahead of UTC, or None if unknown."""
    if location is None or location.longitude is None:
        return None
    return round_half_up(float(location.longitude) / 15)


def choose_zone(zone: tzinfo | None, location: Location | None) -> tuple[tzinfo, Location | None]:
    """Return `zone` and `location`, or else the solar zone and a location that states its offset.

    Raises:
        FormatError: Both are None.
    """
    if zone:
        return zone, location
    if not location or (offset := compute_solar_offset(location)) is None:
        raise FormatError(
            "the reply has neither a time zone nor a longitude. Use --timezone, or the option"
            " 'timezone'."
        )
    return timezone(offset * HOUR), location._replace(solar_utc_offset=offset)
