"""The structure of a bulletin's sentences, which all languages share. The phrases are theirs."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import assert_never

from realizer.weather import facts
from realizer.weather.facts import DisplayNumber, Heading
from realizer.weather.phrasebook import Phrasebook, capitalize_text
from realizer.weather.units import FAHRENHEIT

_MAX_SIGNED_CELSIUS = 5  # a temperature above zero has a plus sign up to this


def format_location(book: Phrasebook, location: facts.Location) -> str:
    """Return the first lines of a bulletin for `location`, with the phrases of `book`."""
    if location.latitude is None or location.longitude is None:
        return book.end_sentence("\n".join(map(book.escape_text, location.regions)))
    latitude, longitude = (
        book.fill_phrase(
            negative if degrees < 0 else positive, degrees=book.format_number(abs(degrees))
        )
        for degrees, positive, negative in (
            (location.latitude, "north", "south"),
            (location.longitude, "east", "west"),
        )
    )
    text = book.end_sentence(
        book.fill_phrase("coordinates", latitude=latitude, longitude=longitude)
    )
    if location.solar_utc_offset is None:
        return text
    note = book.fill_phrase("solar_time", offset=f"{location.solar_utc_offset:+d}")
    return f"{text} {book.end_sentence(capitalize_text(note))}"


def format_embedded_alert(book: Phrasebook, alert: facts.EmbeddedAlert) -> str:
    """Return the sentence for `alert`, with the phrases of `book`."""

    def format_time(time: datetime) -> str:
        weekday, date = book.words["weekdays"][time.weekday()], book.format_date(time.date())
        minute = f"{time.minute:02}"
        return book.fill_phrase(
            "alert_time", weekday=weekday, date=date, hour=time.hour, minute=minute
        )

    text = book.fill_phrase("foreign_alert", name=book.escape_text(alert.name))
    if alert.sender:
        text = book.fill_phrase("alert_sender", text=text, sender=book.escape_text(alert.sender))
    times = {key: format_time(t) for key, t in (("start", alert.start), ("end", alert.end)) if t}
    if times:
        text = book.fill_phrase(f"alert_{'_'.join(times)}", text=text, **times)
    return book.end_sentence(capitalize_text(text))


class PeriodWriter:
    """Words the `heading` of a period and its facts, with the phrases of `book`."""

    def __init__(self, book: Phrasebook, heading: Heading) -> None:
        self._book, self._heading = book, heading
        self._words, self._fill_phrase = book.words, book.fill_phrase

    def format_heading(self) -> str:
        """Return the name of the period."""
        heading = self._heading
        name = f"this_{heading.part}" if heading.is_today else heading.part
        weekdays, index = self._words["weekdays"], heading.date.weekday()
        text = self._fill_phrase(name, weekday=weekdays[index], next_weekday=weekdays[index - 6])
        if heading.needs_date:
            date, next_date = (self._book.format_date(heading.date + timedelta(n)) for n in (0, 1))
            text = self._fill_phrase("dated", (name,), text=text, date=date, next_date=next_date)
        if heading.end_hour:
            text = self._fill_phrase(
                "until", (str(heading.end_hour),), text=text, hour=heading.end_hour
            )
        return capitalize_text(text)

    def format_sentence(self, fact: facts.PeriodFact) -> str:
        """Return the sentence for `fact`. Raises `RealizerError` if a phrase is invalid."""
        return self._book.end_sentence(capitalize_text(self._format_fact(fact)))

    def _format_fact(self, fact: facts.PeriodFact) -> str:
        fill_phrase, words = self._fill_phrase, self._words
        match fact:
            case facts.Sky():
                return self._format_sky(fact)
            case facts.Temperature():
                degrees = self._format_degrees(fact.value, fact.unit)
                return fill_phrase(fact.kind, degrees=degrees, time=self._get_time("afternoon"))
            case facts.Wind():
                return self._format_wind(fact)
            case facts.WindLimit():
                return self._format_speed("wind_limit", fact) if fact.speed else fill_phrase("calm")
            case facts.WindChill():
                return self._format_wind_chill(fact)
            case facts.Uv():
                return fill_phrase("uv", value=fact.value, level=words["uv"][fact.level])
            case facts.Amount():
                return self._format_amount(fact)
            case facts.Humidity():
                name = "humidity" if fact.low == fact.high else "humidity_range"
                return fill_phrase(name, low=fact.low, high=fact.high, value=fact.high)
            case facts.ApparentTemperature():
                return fill_phrase("apparent", degrees=self._format_degrees(fact.value, fact.unit))
            case facts.Frostbite():
                return fill_phrase(f"frostbite_{fact.level}")
            case facts.Risk():
                return self._add_times(self._format_risk(fact.kind, fact.is_heavy), fact.during)
            case facts.Phenomenon():
                return self._add_times(words["phenomena"][fact.kind], fact.during)
            case facts.Remark():
                remark = fill_phrase("remark", remark=self._book.escape_text(fact.text))
                return self._add_times(remark, fact.during)
            case facts.Dry():
                kind = self._book.get_noun_phrase(fact.kind)
                return fill_phrase("dry", kind.variants, kind=kind.text)
            case facts.Visibility():
                return fill_phrase("visibility", value=fact.value, unit=words["units"][fact.unit])
            case facts.Gust():
                return self._format_speed("gust", fact)
            case facts.PeakWind():
                return self._format_speed("peak_wind", fact)
            case facts.WindDirection():
                return fill_phrase("wind_direction", direction=words["directions"][fact.direction])
            case facts.TemperatureRange():
                low, high = (self._format_degrees(v, fact.unit) for v in (fact.low, fact.high))
                name = "known_temperature" if low == high else "known_temperature_range"
                return fill_phrase(name, low=low, high=high, degrees=high)
            case _:
                assert_never(fact)

    def _get_time(self, time: str) -> str:
        return self._words["times"][time][not self._heading.is_today]

    def _add_times(self, text: str, times: Sequence[str]) -> str:
        if not times:
            return text
        joined = self._get_time(times[0])
        for time in times[1:]:
            joined = self._fill_phrase("and", text=joined, next=self._get_time(time))
        return self._fill_phrase("during", text=text, time=joined)

    def _format_sky(self, sky: facts.Sky, is_continuation: bool = False) -> str:
        fill_phrase, is_night = self._fill_phrase, self._heading.is_night
        text = self._format_sequence(sky.intervals) if sky.intervals else ""
        if sky.cover:
            cover = self._words["sky"][sky.cover][is_night]
            if is_continuation:
                cover = fill_phrase("later_cover", cover=cover)
            text = fill_phrase("cover_with", cover=cover, precipitation=text) if text else cover
        elif sky.change and sky.time:
            change = self._add_times(self._words["changes"][sky.change][is_night], [sky.time])
            text = fill_phrase("change_then", change=change, precipitation=text) if text else change
        if sky.risk:
            risk = self._format_risk(sky.risk)
            text = fill_phrase("and_risk" if sky.cover else "with_risk", text=text, risk=risk)
        if sky.continuation:
            later = self._format_sky(sky.continuation, is_continuation=True)
            text = fill_phrase(
                "continuation", text=text, next=later, next_sentence=capitalize_text(later)
            )
        return text

    def _format_sequence(self, intervals: Sequence[facts.Precipitation]) -> str:
        fill_phrase, text, has_start = self._fill_phrase, "", False
        for interval in intervals:
            phrase = self._format_precipitation(interval)
            variants = self._book.get_noun_phrase(interval.kind).variants
            start = interval.start_time and self._get_time(interval.start_time)
            if text:
                name = "then_changing" if has_start else "changing"
                text = fill_phrase(name, text=text, precipitation=phrase, time=start)
            elif start:
                text = fill_phrase("beginning", variants, text=phrase, time=start)
            else:
                text = self._add_times(phrase, interval.during)
            has_start = bool(start)
            if interval.end_time:
                name = "and_ending" if has_start else "ending"
                text = fill_phrase(
                    name, variants, text=text, time=self._get_time(interval.end_time)
                )
        return text

    def _format_precipitation(self, interval: facts.Precipitation) -> str:
        fill_phrase, secondary_kind = self._fill_phrase, interval.secondary_kind
        pair = f"{interval.kind}+{secondary_kind}"
        is_listed_pair = pair in self._words["kinds"]
        text, variants = self._book.get_noun_phrase(pair if is_listed_pair else interval.kind)
        if interval.intensity == "light":
            text = fill_phrase("light", variants, kind=text)
        if secondary_kind and not is_listed_pair:
            other = self._book.get_noun_phrase(secondary_kind).text
            text = fill_phrase(
                "chance_or" if interval.probability else "or", kind=text, other=other
            )
        if interval.is_intermittent:
            text = fill_phrase(
                "few" if interval.is_showery else "intermittent", variants, kind=text
            )
        if interval.intensity == "heavy":
            text = fill_phrase("heavy", variants, kind=text)
        if interval.probability:
            text = fill_phrase("chance", percent=interval.probability, kind=text)
        return text

    def _format_risk(self, kind: str, is_heavy: bool = False) -> str:
        text, variants = self._book.get_noun_phrase(kind)
        text = self._fill_phrase("risk", variants, kind=text)
        return self._fill_phrase("heavy_risk", variants, text=text) if is_heavy else text

    def _format_amount(self, amount: facts.Amount) -> str:
        fill_phrase, format_number = self._fill_phrase, self._book.format_number
        value, unit = format_number(amount.high), self._words["units"][amount.unit]
        if amount.low is not None:
            quantity = fill_phrase(
                "quantity_range", low=format_number(amount.low), high=value, unit=unit
            )
        else:
            quantity = fill_phrase(
                "at_least" if amount.is_partial else "quantity", value=value, unit=unit
            )
        if amount.needs_kind:
            text = fill_phrase(
                "named_amount", name=self._words["amounts"][amount.kind], quantity=quantity
            )
        else:
            name = "local_amount" if amount.is_local else "amount"
            text = fill_phrase(name, (amount.kind,), quantity=quantity)
        if amount.is_possible:
            text = fill_phrase("possible_amount", text=text)
        return fill_phrase("overlapping_amount", text=text) if amount.is_overlapping else text

    def _format_speed(self, name: str, wind: facts.WindLimit | facts.PeakWind | facts.Gust) -> str:
        return self._fill_phrase(name, speed=wind.speed, unit=self._words["units"][wind.unit])

    def _format_wind(self, wind: facts.Wind) -> str:
        fill_phrase, text, has_time = self._fill_phrase, "", False
        unit = self._words["units"][wind.unit]
        for interval in wind.intervals:
            speed = fill_phrase("later_speed" if text else "speed", speed=interval.speed, unit=unit)
            if interval.gust:
                speed = fill_phrase("gusting", speed=speed, gust=interval.gust)
            direction = interval.direction and self._words["directions"][interval.direction]
            if not interval.time:
                name = "initial_wind" if direction else "initial_speed"
            elif not interval.speed:
                name = "becoming_light"
            elif direction:
                name = "becoming"
            else:
                name = "increasing" if interval.is_increasing else "diminishing"
            time = interval.time and self._get_time(interval.time)
            phrase = fill_phrase(name, direction=direction, speed=speed, time=time)
            joiner = "then_wind" if has_time else "next_wind"
            text, has_time = (
                fill_phrase(joiner, text=text, next=phrase) if text else phrase,
                bool(time),
            )
        return fill_phrase("wind", text=text)

    def _format_wind_chill(self, wind_chill: facts.WindChill) -> str:
        fill_phrase, text = self._fill_phrase, ""
        for time, value in wind_chill.readings:
            degrees = self._format_degrees(value, wind_chill.unit)
            if time:
                variants = (time if self._heading.is_today else f"later_{time}",)
                phrase = fill_phrase(
                    "chill_at", variants, degrees=degrees, time=self._get_time(time)
                )
            else:
                phrase = fill_phrase("chill_near", degrees=degrees)
            text = fill_phrase("and", text=text, next=phrase) if text else phrase
        return fill_phrase("wind_chill", text=text)

    def _format_degrees(self, value: DisplayNumber, unit: str) -> str:
        is_fahrenheit = unit == FAHRENHEIT.name
        text = str(abs(value))
        if value < 0:
            text = self._fill_phrase("minus", value=text)
        elif value <= _MAX_SIGNED_CELSIUS and not is_fahrenheit:
            text = self._fill_phrase("plus" if value else "zero", value=text)
        return self._fill_phrase("fahrenheit" if is_fahrenheit else "celsius", value=text)
