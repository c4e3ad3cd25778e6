"""The layout of weather messages as lines of text, by default or by a grammar's own templates."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from realizer.api import Realizer
from realizer.planning import Block, Heading, ListItem
from realizer.weather import facts, sentences
from realizer.weather.messages import WeatherValues
from realizer.weather.phrasebook import Phrasebook
from realizer.weather.words import Words, find_language_files
lazy from realizer.templating import Template
lazy from realizer.weather.alert_messages import format_alert, split_messages


class PeriodText(NamedTuple):
    """The `name` and the `sentences` of a period, with the `heading` and `facts` they express."""

    name: str
    sentences: list[str]
    heading: facts.Heading
    facts: list[facts.PeriodFact]


class BulletinVariables(NamedTuple):
    """The variables of `bulletin.LANGUAGE.j2`. `header` has the lines before the periods."""

    header: list[str]
    periods: list[PeriodText]
    location: facts.Location | None
    alerts: list[facts.EmbeddedAlert]
    words: Words


class AlertVariables(NamedTuple):
    """The variables of `alert.LANGUAGE.j2`. `text` is the default wording of `alert`."""

    alert: facts.Alert
    text: str
    message_number: int
    message_count: int
    words: Words


class BulletinWriter:
    """Writes weather messages in the language of `realizer`.

    Raises:
        RealizerError: The grammar has no weather words, or its words or templates are invalid.
    """

    def __init__(self, realizer: Realizer) -> None:
        self.book = Phrasebook(realizer)
        self._bulletin_template, self._alert_template = (
            Template.load(paths[0], realizer) if paths else None
            for paths in (find_language_files(realizer, n, "j2") for n in ("bulletin", "alert"))
        )

    def write_lines(self, messages: Iterable[WeatherValues]) -> Iterator[str]:
        """Yield the lines for `messages`. Adjacent messages of one period share a line.

        Raises:
            RealizerError: A phrase or a template is invalid, or an alert's name is too long.
        """
        alert_lines, variables = self._word_messages(messages)
        yield from alert_lines
        if self._bulletin_template and (variables.header or variables.periods):
            yield self._bulletin_template(variables)
        else:
            yield from variables.header
            yield from map(self._format_period, variables.periods)

    def write_blocks(self, messages: Iterable[WeatherValues], as_list: bool) -> Iterator[str]:
        """Yield a document for `messages`, with a heading (an item if `as_list`) per period.

        The location's regions are its title. Raises `RealizerError` as `write_lines` does.
        """
        alert_lines, (header, periods, location, _, _) = self._word_messages(messages)
        level = 1
        if location and location.latitude is None and (alert_lines or periods or len(header) > 1):
            header.remove(sentences.format_location(self.book, location))
            yield Block(", ".join(map(self.book.escape_text, location.regions)), Heading(level))
            level += 1
        yield from (*alert_lines, *header)
        for period in periods:
            if as_list:
                yield Block(self._format_period(period), ListItem())
            else:
                yield from (Block(period.name, Heading(level)), " ".join(period.sentences))

    def _format_period(self, period: PeriodText) -> str:
        return self.book.fill_phrase("period", name=period.name, text=" ".join(period.sentences))

    def _word_messages(
        self, messages: Iterable[WeatherValues]
    ) -> tuple[list[str], BulletinVariables]:
        """Return the lines of the alerts among `messages`, and the parts of the bulletin."""
        book, location = self.book, None
        alert_lines: list[str] = []
        header: list[str] = []
        periods: list[PeriodText] = []
        alerts: list[facts.EmbeddedAlert] = []
        for message in messages:
            fact, heading = message.fact, message.heading
            if isinstance(fact, facts.Location):
                header.append(sentences.format_location(book, location := fact))
            elif isinstance(fact, facts.EmbeddedAlert):
                header.append(sentences.format_embedded_alert(book, fact))
                alerts.append(fact)
            elif isinstance(fact, facts.Alert):
                alert_lines += split_messages(list(fact.areas), partial(self._write_alert, fact))
            elif heading:
                if not periods or heading != periods[-1].heading:
                    writer = sentences.PeriodWriter(book, heading)
                    periods.append(PeriodText(writer.format_heading(), [], heading, []))
                periods[-1].sentences.append(writer.format_sentence(fact))
                periods[-1].facts.append(fact)
        return alert_lines, BulletinVariables(header, periods, location, alerts, book.words)

    def _write_alert(self, alert: facts.Alert, areas: list[str], number: int, count: int) -> str:
        alert = alert._replace(areas=areas)
        text = format_alert(self.book, alert, number, count)
        if not self._alert_template:
            return text
        return self._alert_template(AlertVariables(alert, text, number, count, self.book.words))
