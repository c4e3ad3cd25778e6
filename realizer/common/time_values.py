"""Durations, and the time types of pandas and NumPy, as ISO 8601 text. Neither is imported."""

from datetime import timedelta

from realizer.common.documents import Data
from realizer.common.values import convert_midnight
from realizer.errors import PlanError

_SECOND = 10**9
# By NumPy's unit code.
_NANOSECONDS = frozendict(
    W=604_800 * _SECOND,
    D=86_400 * _SECOND,
    h=3_600 * _SECOND,
    m=60 * _SECOND,
    s=_SECOND,
    ms=10**6,
    us=10**3,
    ns=1,
)
# By pandas' frequency code. Other years and quarters are fiscal.
_PERIOD_PATTERNS = frozendict({"Y-DEC": "%Y", "Q-DEC": "%Y-Q%q", "M": "%Y-%m", "D": "%Y-%m-%d"})
_CLOCK_FREQUENCIES = ("h", "min", "s", "ms", "us", "ns")


def format_duration(nanoseconds: int) -> str:
    """Return the ISO 8601 duration of `nanoseconds`, in days, hours, minutes and seconds."""
    days, remainder = divmod(abs(nanoseconds), _NANOSECONDS["D"])
    hours, remainder = divmod(remainder, _NANOSECONDS["h"])
    minutes, remainder = divmod(remainder, _NANOSECONDS["m"])
    seconds = f"{remainder // _SECOND}.{remainder % _SECOND:09}".rstrip("0").rstrip(".")
    return f"{'-' * (nanoseconds < 0)}P{days}DT{hours}H{minutes}M{seconds}S"


def format_library_time(value: Data) -> tuple[str, str]:
    """Return the kind and the text of `value`, which has a time type of pandas or NumPy.

    Raises `PlanError` if it is NaT, or a period that no date describes.
    """
    if value != value:
        raise PlanError("the time is missing (NaT). Give it a value, or leave it out.")
    match type(value).__name__:
        case "Timestamp":
            text = convert_midnight(value).isoformat()
        case "Period":
            text = _format_period(value)
        case "datetime64":
            day = value.astype("datetime64[D]")
            text = str(day if "T" in str(value) and day == value else value)
        case "Timedelta":
            microseconds = value.to_pytimedelta() // timedelta(microseconds=1)
            is_finer = value.unit == "ns"
            return "duration", format_duration(value.value if is_finer else microseconds * 1000)
        case _:
            return "duration", _format_timedelta64(value)
    return "datetime" if "T" in text else "date", text


def _format_period(period: Data) -> str:
    if period.freqstr in _PERIOD_PATTERNS:
        return str(period.strftime(_PERIOD_PATTERNS[period.freqstr]))
    if period.freqstr in _CLOCK_FREQUENCIES:
        return str(period.start_time.isoformat())
    raise PlanError(
        f"a Period with the frequency '{period.freqstr}' is not a calendar year, quarter, month, "
        "day or time. Give its start_time, or its parts as in {quarter: 3, year: 2024}."
    )


def _format_timedelta64(value: Data) -> str:
    unit, count = value.dtype.name.partition("[")[2].removesuffix("]"), int(value.astype("int64"))
    if unit in ("Y", "M", "W"):
        return f"{'-' * (count < 0)}P{abs(count)}{unit}"
    if unit not in _NANOSECONDS:
        raise PlanError(f"a {value.dtype.name} is not supported. Convert it to a unit such as 's'.")
    return format_duration(count * _NANOSECONDS[unit])
