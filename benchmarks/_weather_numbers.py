"""A check that each number of a bulletin is the one that its MeteoCode record requires.

The expected values are computed from the record's rows, with no code of the generator. Nested
rows other than gusts are not read, because the benchmark's records have none that affect a number.
"""

import math
import re
from collections.abc import Iterator, Mapping
from datetime import datetime
from itertools import groupby, pairwise
from typing import Any, NamedTuple

type Record = Mapping[str, Any]

_NUMBER_PATTERN = re.compile(r"(?P<sign>minus |moins )?(?P<digits>\d+|z[eé]ro)\b")
_GUST_PATTERN = re.compile(r"(gusting to|Gusts to|[Rr]afales à) $")
_SUBJECT_PATTERNS = {
    "wind_chill": "Wind chill|Refroidissement",
    "light_wind": "Wind up to|Vents jusqu'à",
    "speed": "Wind|Vents|Gusts|Rafales",
    "high": "High|Maximum",
    "low": "Low|Minimum",
    "steady_temperature": "Temp.* (steady|stables)",
    "final_temperature": "Temp",
    "uv_index": "UV|Indice",
    "snow": r".*\scm\b",
    "rain": r".*\smm\b",
    "probability": ".* (percent|pour cent)",
}


class NumberCheck(NamedTuple):
    """The result for one number of `sentence`."""

    sentence: str
    is_correct: bool


class _Number(NamedTuple):
    sentence: str
    value: int


def check_numbers(record: Record, bulletin: str) -> Iterator[NumberCheck]:
    """Yield a result for each number in the periods of `bulletin`, which is made from `record`."""
    issue_time = datetime.fromisoformat(record["header"][1])
    first_hour = max(issue_time.hour + (issue_time.minute >= 30), 6)
    bounds = (first_hour, *((18, 30, 42) if issue_time.hour < 14 else (30, 42, 54)))
    texts = [line.partition(" : ")[2] for line in bulletin.splitlines() if " : " in line]
    periods = pairwise(bounds)
    for text in texts:
        start, end = next(periods, (0, 0))
        for subject, numbers in _extract_numbers(text).items():
            values = [number.value for number in numbers]
            is_correct = start < end and _PeriodData(record, start, end).accepts_values(
                subject, values
            )
            yield from (NumberCheck(number.sentence, is_correct) for number in numbers)


def _extract_numbers(text: str) -> dict[str, list[_Number]]:
    numbers: dict[str, list[_Number]] = {}
    for sentence in text.split(". "):
        subjects = (name for name, regex in _SUBJECT_PATTERNS.items() if re.match(regex, sentence))
        subject = next(subjects, "unknown")
        for match in _NUMBER_PATTERN.finditer(sentence):
            magnitude = int(match["digits"]) if match["digits"].isdigit() else 0
            key = "gust" if _GUST_PATTERN.search(sentence[: match.start()]) else subject
            value = -magnitude if match["sign"] else magnitude
            numbers.setdefault(key, []).append(_Number(sentence, value))
    return numbers


class _PeriodData:
    """The rows of `record` for the hours from `start` to `end`."""

    def __init__(self, record: Record, start: int, end: int) -> None:
        self.record, self.start, self.end = record, start, end
        self.hours = range(start, end)
        self.readings = {row[1]: row[2] for row in sorted(record.get("temperatures") or ())}

    def accepts_values(self, subject: str, values: list[int]) -> bool:
        """Return whether `values`, in the order of the text, are right for `subject`."""
        is_night = self.end % 24 == 6
        readings = [t for hour, t in self.readings.items() if self.start <= hour <= self.end]
        # The low can occur until 8:00.
        late_readings = [t for hour, t in self.readings.items() if 0 < hour - self.end <= 2]
        extreme = (
            min(readings + late_readings, default=None) if is_night else max(readings or [None])
        )
        wind_rows = [row for hour in self.hours for row in self._find_rows("wind", hour)]
        speeds = {row[4] for row in wind_rows}
        match subject:
            case "high" | "low":
                return values == [extreme] and is_night == (subject == "low")
            case "steady_temperature":
                return values == [extreme]
            case "final_temperature":
                return values == readings[-1:]
            case "light_wind":
                return values == [max(15, *speeds, 0)]
            case "speed":
                return max(speeds, default=None) in values and speeds >= set(values)
            case "gust":
                rows = (gust for row in wind_rows for gust in row[5:])
                gusts = {row[3] for row in rows if row[0] < self.end and row[1] > self.start}
                return max(gusts, default=None) in values and gusts >= set(values)
            case "probability":
                return self._compute_peak_probabilities() >= set(values)
            case "uv_index":
                return values == [_round_half_up(max(map(self._compute_uv_index, self.hours)))]
            case "wind_chill":
                return values in self._compute_wind_chills()
            case "snow" | "rain":
                return values == self._compute_amounts(subject == "snow")
        return False

    def _find_rows(self, field: str, hour: int) -> list[Any]:
        return [row for row in self.record.get(field) or () if row[0] <= hour < row[1]]

    def _get_value(self, field: str, hour: int, default: Any = None, column: int = 2) -> Any:
        return rows[-1][column] if (rows := self._find_rows(field, hour)) else default

    def _compute_peak_probabilities(self) -> set[int]:
        """Return the maximum of each run of hours with one kind and from 30 to 79 percent."""
        probabilities = {h: self._get_value("precipitation-probability", h, 0) for h in self.hours}
        runs = groupby(
            self.hours,
            lambda h: (self._get_value("precipitation-type", h), 30 <= probabilities[h] < 80),
        )
        return {max(probabilities[h] for h in hours) for (_, is_chance), hours in runs if is_chance}

    def _compute_uv_index(self, hour: int) -> float:
        cover = 0
        for start, end, *covers in self._find_rows("sky-cover", hour):
            fraction = (hour + 0.5 - start) / (end - start)
            cover = _round_half_up(covers[0] + (covers[-1] - covers[0]) * fraction)
        transmission = 0.65 if cover >= 9 else 0.85 if cover >= 7 else 1
        is_certain = self._get_value("precipitation-probability", hour, 100) >= 80
        if is_certain and self._get_value("precipitation-type", hour):
            transmission = 0.4
        return self._get_value("uv-index", hour, 0) * transmission

    def _compute_wind_chills(self) -> list[list[int]]:
        """Return the valid reports: the minimum, alone or with the other half's maximum."""
        halves: tuple[list[float], list[float]] = [], []
        for hour in range(self.start, self.end + 1):
            celsius = self.readings.get(hour)
            for start, end, last in self._find_rows("temperatures", hour):
                first = self.readings.get(start, last)
                celsius = first + (last - first) * (hour - start) / (end - start)
            speed = self._get_value("wind", min(hour, self.end - 1), column=4)
            if celsius is not None and speed is not None:
                chill = 13.12 + 0.6215 * celsius + (0.3965 * celsius - 11.37) * speed**0.16
                chill = 0 if celsius >= 0 else celsius if speed < 5 else chill
                halves[hour >= self.end - 6].append(chill)
        early, late = (half or [0] for half in halves)
        pair = [max(early), min(late)] if min(late) < min(early) else [min(early), max(late)]
        return [[_round_half_up(min(pair))], list(map(_round_half_up, pair))]

    def _compute_amounts(self, is_snow: bool) -> list[int]:
        """Return the bounds of the total, in cm for snow and in mm for rain."""
        rows = [row for h in self.hours for row in self._find_rows("precipitation-accumulation", h)]
        rows = [row for row in rows if ("snow" in row[2] or "flurries" in row[2]) == is_snow]
        low, high = (
            round(sum(bound(row[3:]) / (row[1] - row[0]) for row in rows), 6)
            for bound in (min, max)
        )
        if low < 20 <= high <= 30:
            low = high = max((low + high) / 2, 20)
        return sorted({_round_half_up(total / (10 if is_snow else 1)) for total in (low, high)})


def _round_half_up(value: float) -> int:
    return int(math.copysign(int(abs(value) + 0.5 + 1e-9), value))
