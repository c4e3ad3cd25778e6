"""Parses the text of a cell as a date or a timestamp, in each order of day and month."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache

lazy from babel import Locale, localedata

lazy from realizer.common.packs import list_bundled_grammars

_TIME = re.compile(
    r"""(?P<hour>\d\d?):(?P<minute>\d\d) (?: :(?P<second>\d\d) (?P<fraction>[.,]\d{1,6})?0* )?
    (?: \s?(?P<period>[AP])M )?
    \s? (?P<utc>Z|UTC|GMT)? (?P<offset>[-+]\d\d(?::?\d\d)?)?""",
    re.IGNORECASE | re.VERBOSE,
)
_DATE = re.compile(r"(\w{1,9})(?:[-/.]|\.? )(\w{1,9})(?:[-/.]|[.,]? )(\d{1,4})(?:,? (\d\d?:.*))?")
_ISO_TIMESTAMP = re.compile(r"(\d{4})-(\d\d)-(\d\d)[Tt ](\d\d:.*)")
_VERSION = re.compile(r"(?:\d\.\d+|\d+\.\d)\.\d+")
_CENTURY_PIVOT = 30  # Spreadsheets read 00 to 29 as 2000 to 2029, and 30 to 99 as 1930 to 1999.


def parse_date_candidates(cell: str) -> dict[str, date]:
    """Return the value of `cell` for each date order in which it is valid."""
    if not (match := _ISO_TIMESTAMP.fullmatch(cell) or _DATE.fullmatch(cell)):
        return {}
    first, second, last, time_text = match.groups()
    if len(first) == 4 and first.isdigit():
        orders = [(first, second, last)] * 2
    elif len(last) != 4 and (len(last) != 2 or _VERSION.fullmatch(cell)):
        return {}  # a version, such as 1.2.10
    elif first.isdigit() and second.isdigit():
        orders = [(last, second, first), (last, first, second)]
    else:
        orders = [(last, second, first) if first.isdigit() else (last, first, second)] * 2
    candidates = zip(
        ("dmy", "mdy"), (_build_date(*parts, time_text) for parts in orders), strict=True
    )
    return {order: value for order, value in candidates if value}


def _build_date(year: str, month: str, day: str, time_text: str | None) -> date | None:
    try:
        number = int(year)
        if len(year) == 2:
            number += 2000 if number < _CENTURY_PIVOT else 1900
        value = date(
            number,
            int(month) if month.isdigit() else _load_month_numbers()[month.lower()],
            int(day),
        )
        if not time_text:
            return value
        # 24:00 is the start of the next day.
        return datetime.combine(
            value + timedelta(time_text.startswith("24:")), _parse_time(time_text)
        )
    except ValueError, KeyError, OverflowError:
        return None


def _parse_time(time_text: str) -> time:
    """Raises `ValueError` for what `time` cannot represent, such as nanoseconds."""
    if not (match := _TIME.fullmatch(time_text)):
        raise ValueError(time_text)
    hour = int(match["hour"])
    if match["period"] and hour <= 12:
        hour = hour % 12 + 12 * (match["period"] in "Pp")
    seconds = (match["second"] or "00") + (match["fraction"] or "")
    zone = match["offset"] or ("Z" if match["utc"] else "")
    return time.fromisoformat(f"{hour:02}:{match['minute']}:{seconds}{zone}")


@cache
def _load_month_numbers() -> dict[str, int]:
    """Return the number of each month name in the languages of the bundled grammars."""
    return {
        name.lower().rstrip("."): number
        for locale in filter(localedata.exists, list_bundled_grammars())
        for width in ("wide", "abbreviated")
        for number, name in Locale.parse(locale).months["format"][width].items()
    }
