"""The `date` function of grammars: ISO 8601 text in a locale's notation, with nothing omitted."""

import re
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
lazy from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

lazy from babel import Locale, dates, numbers

# `fromisoformat` alone is too lenient: it reads the offset of 2024-03-05+01:00 as a time and a
# week as its Monday, and it truncates nanoseconds. YAML and RFC 9557 add the other spellings.
_DATETIME_PATTERN = re.compile(
    r"""(?P<day> \d{4}-\d\d-\d\d | \d{8} | \d{4}-?W\d\d-?\d )?
    (?: (?(day) (?:T|\s+) | (?=\d\d:) )
        (?P<hour> \d\d | \d(?=:) )
        (?: :?(?P<minute>\d\d) (?: :?(?P<second>\d\d) (?: [.,](?P<fraction>\d+) )? )? )?
        \s* (?P<offset> Z | UTC | [+-] (?: \d\d(?::?\d\d){0,2} | \d(?::\d\d)? ) )?
        (?: \[ (?P<zone>[\w/+-]+) \] )?
    )?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_PERIOD_PATTERN = re.compile(
    r"(?P<year>\d{4})(?:-(?P<month>\d\d)|-?Q(?P<quarter>[1-4]))?", re.IGNORECASE | re.ASCII
)
# CLDR skeletons by unit and style.
_PERIOD_SKELETONS = frozendict(
    year=frozendict(short="y", medium="y", long="y", full="y"),
    quarter=frozendict(short="yQQQ", medium="yQQQ", long="yQQQQ", full="yQQQQ"),
    month=frozendict(short="yM", medium="yMMM", long="yMMMM", full="yMMMM"),
)
_EXPECTED_FORMS = "2024, 2024-Q3, 2024-03, 2024-03-14, 2024-03-14T09:30 or 2024-03-14T09:30Z"


class CalendarPeriod(NamedTuple):
    """The year, quarter or month, as `unit` says, that begins on `start`."""

    unit: str
    start: date


def parse_moment(text: str) -> date | CalendarPeriod:
    """Return the period, the date or the datetime that `text` gives in ISO 8601.

    Raises `ValueError` if `text` has another form or no date, or if a field is out of range.
    """
    if period := _parse_period(text):
        return period
    if not (match := _DATETIME_PATTERN.fullmatch(text)) or not match["day"]:
        raise ValueError(f"write it as {_EXPECTED_FORMS}.")
    day = date.fromisoformat(match["day"])
    if not match["hour"]:
        return day
    offset = _normalize_offset(match["offset"] or "")
    moment = datetime.fromisoformat(f"{day}T{_join_clock(match)}.{match['fraction'] or 0}{offset}")
    is_zone_only = match["zone"] and not offset
    return moment.replace(tzinfo=_load_zone(match["zone"])) if is_zone_only else moment


def _parse_period(text: str) -> CalendarPeriod | None:
    if not (match := _PERIOD_PATTERN.fullmatch(text)):
        return None
    month = 3 * int(match["quarter"]) - 2 if match["quarter"] else int(match["month"] or 1)
    return CalendarPeriod(str(match.lastgroup), date(int(match["year"]), month, 1))


def _join_clock(match: re.Match[str]) -> str:
    return f"{match['hour']:0>2}:{match['minute'] or '00'}:{match['second'] or '00'}"


def _normalize_offset(offset: str) -> str:
    return re.sub(r"^([+-])(\d)\b", r"\g<1>0\2", offset.upper().replace("UTC", "Z"))


def _load_zone(key: str) -> ZoneInfo:
    try:
        return ZoneInfo(key)
    except ZoneInfoNotFoundError, OSError:
        raise ValueError(f"there is no time zone '{key}'.") from None


def format_datetime(text: str, locale: str, style: str = "long") -> str:
    """Format the year, quarter or month, or the date, time or both, that `text` gives in ISO 8601.

    `locale` is a CLDR identifier, and `style` is the date's: short, medium, long or full. A time
    shows its zone, and its seconds and their fraction unless they are zero. Raises `ValueError`
    if `text` has another form or a field is out of range.
    """
    if period := _parse_period(text):
        skeleton = _PERIOD_SKELETONS[period.unit][style]
        return dates.format_skeleton(
            skeleton, datetime.combine(period.start, time()), locale=locale
        )
    if not text or not (match := _DATETIME_PATTERN.fullmatch(text)):
        raise ValueError(f"write it as 09:30, {_EXPECTED_FORMS}.")
    day = date.fromisoformat(match["day"]) if match["day"] else None
    if day and not match["hour"]:
        return dates.format_date(day, style, locale)
    clock = _join_clock(match)
    time_text = _format_clock(time.fromisoformat(clock), match["fraction"] or "", locale)
    offset_text = match["offset"] and _format_offset(match["offset"], locale)
    if offset_text:
        time_text += f" {offset_text}"
    if match["zone"] and (zone_name := _get_zone_name(match["zone"], locale)) != offset_text:
        time_text += f" ({zone_name})"
    if not day:
        return time_text
    # 24:00 is the start of the next day.
    day_text = dates.format_date(datetime.fromisoformat(f"{day}T{clock}"), style, locale)
    pattern = str(dates.get_datetime_format(style, locale))  # type: ignore[arg-type]
    return pattern.replace("'", "").format(time_text, day_text)


def _format_clock(clock: time, fraction: str, locale: str) -> str:
    if fraction := fraction.rstrip("0"):
        # Babel caches every pattern that it parses, so the digits replace a placeholder.
        pattern = dates.get_time_format("medium", locale).pattern.replace("ss", "ss#")
        decimals = numbers.get_decimal_symbol(locale) + fraction
        return dates.format_time(clock, pattern, locale=locale).replace("#", decimals)
    return dates.format_time(clock, "medium" if clock.second else "short", locale=locale)


def _format_offset(offset: str, locale: str) -> str:
    """Babel's `get_timezone_gmt` is not used, because it omits the seconds of an offset."""
    clock = time.fromisoformat(f"00:00{_normalize_offset(offset)}")
    if clock.utcoffset() == timedelta(0):
        names = Locale.parse(locale).time_zones["Etc/UTC"]
        return str(names["short"]["standard"])
    return str(Locale.parse(locale).zone_formats["gmt"] % clock.strftime("%:z"))


def _get_zone_name(key: str, locale: str) -> str:
    zone = _load_zone(key)
    # Babel calls a zone with a fixed offset, such as Etc/UTC, an unknown region.
    if zone.utcoffset(None) is not None:
        return _format_offset(time(tzinfo=zone).strftime("%:z"), locale)
    return dates.get_timezone_name(zone, locale=locale)
