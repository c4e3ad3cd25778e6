"""The pipeline stages `weather`, which selects the messages, and `bulletin`, which words them."""

from collections.abc import Collection, Sequence

from realizer.api import Realizer
from realizer.common.config_nodes import ConfigNode
from realizer.common.documents import Data
from realizer.errors import RealizerError, format_suggestion, format_truncated_repr
from realizer.planning import Context, Message
from realizer.planning.options import OptionNode
from realizer.weather.messages import MESSAGE_TYPES, WeatherValues, build_message
from realizer.weather.selection import select_messages
from realizer.weather.sources import parse_forecast
from realizer.weather.sources.options import SourceOptions, parse_zone
from realizer.weather.units import UNIT_SYSTEMS
from realizer.weather.words import load_all_words
from realizer.weather.writer import BulletinWriter
lazy from realizer.weather.alerts import select_alerts

_PERIOD_LAYOUTS = ("lines", "headings", "list")


class Weather:
    """A stage that selects the messages of a forecast or of an alert.

    Args:
        units: "metric" or "imperial": the units of the text, and of a reply that does not state
            its own. By default the text has the units of the record.
        output_units: The units of the text, if they differ from `units`.
        timezone: An IANA name such as "America/Chicago", or an offset such as "UTC-6". By default
            the zone is that of the reply, or an estimate from its longitude.
        allow_non_public: Whether to accept alerts whose scope is Restricted or Private.
        messages: The types of message to select. By default, all.

    Raises:
        RealizerError: An argument is invalid.
    """

    def __init__(
        self,
        units: str | None = None,
        output_units: str | None = None,
        timezone: str | None = None,
        allow_non_public: bool = False,
        messages: Sequence[str] | None = None,
    ) -> None:
        for name, system in (("units", units), ("output_units", output_units)):
            if system is not None:
                _validate_choice(OptionNode(system, name), UNIT_SYSTEMS)
        if not isinstance(allow_non_public, bool):
            raise RealizerError("expected true or false.", ("allow_non_public",))
        self._units, self._output_units = units, output_units or units
        self._zone = None if timezone is None else parse_zone(timezone)
        self._allow_non_public = allow_non_public
        self._message_types = None
        if messages is not None:
            names = [message_type.name for message_type in MESSAGE_TYPES.values()]
            nodes = OptionNode(messages, "messages").read_list()
            self._message_types = {_validate_choice(node, names) for node in nodes}

    def select(self, data: Data, context: Context) -> list[Message]:
        """Return the messages for `data`: a forecast as a mapping, or the XML of an alert.

        The grammar of `context` selects the language and the weather words.

        Raises:
            RealizerError: `data` is invalid, exceeds a limit, or is a refused non-public alert.
        """
        if isinstance(data, str | bytes):
            words = load_all_words(context.realizer)
            messages = list(map(build_message, select_alerts(data, words, self._allow_non_public)))
        else:
            options = SourceOptions(context.languages, self._units, self._zone)
            forecast = parse_forecast(data, options)
            if self._output_units:
                forecast.set_unit_system(self._output_units)
            messages = select_messages(forecast)
        if self._message_types is None:
            return messages
        return [message for message in messages if message.type in self._message_types]


class Bulletin:
    """A stage that words the messages of `Weather` in the language of the pipeline's grammar.

    Args:
        periods: "lines" for one paragraph. "headings" or "list" for a document, with a heading or
            a list item for each period.

    Raises:
        RealizerError: `periods` is invalid.
    """

    def __init__(self, periods: str = "lines") -> None:
        self._periods = _validate_choice(OptionNode(periods, "periods"), _PERIOD_LAYOUTS)
        self.writes_documents = periods != "lines"
        self._writer: BulletinWriter | None = None

    def load_writer(self, realizer: Realizer) -> BulletinWriter:
        """Return the writer for `realizer`. The last one is kept, so that a pickle has its files.

        Raises:
            RealizerError: The grammar has no weather words, or its words or templates are invalid.
        """
        if not (writer := self._writer) or writer.book.realizer is not realizer:
            writer = self._writer = BulletinWriter(realizer)
        return writer

    def verbalize(self, messages: Sequence[Message], context: Context) -> list[str]:
        """Return a document for `messages`, or one paragraph with a line for each period or alert.

        The grammar of `context` supplies the words.

        Raises:
            RealizerError: A message is from another stage, or the grammar has no weather words.
        """
        if self.writes_documents:
            writer = self.load_writer(context.realizer)
            return list(writer.write_blocks(_get_values(messages), self._periods == "list"))
        lines = self.write_lines(messages, context.realizer)
        return ["\n".join(lines)] if lines else []

    def write_lines(self, messages: Sequence[Message], realizer: Realizer) -> list[str]:
        """Return the lines of `verbalize` for `messages`, in the language of `realizer`."""
        return list(self.load_writer(realizer).write_lines(_get_values(messages)))


def _get_values(messages: Sequence[Message]) -> list[WeatherValues]:
    all_values = []
    for message in messages:
        if not isinstance(message.values, WeatherValues):
            raise RealizerError(f"the message '{message.type}' is not from the stage 'weather'.")
        all_values.append(message.values)
    return all_values


def _validate_choice(node: ConfigNode, choices: Collection[str]) -> str:
    if not isinstance(value := node.value, str) or value not in choices:
        cause = f"{format_truncated_repr(value)} is not valid."
        raise node.build_error(cause + format_suggestion(str(value), choices))
    return value
