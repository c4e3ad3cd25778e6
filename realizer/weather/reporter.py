"""The public entry point, which converts one record of weather data to text."""

from realizer.api import Realizer
from realizer.grammar.sources import DEFAULT_GRAMMAR
from realizer.planning import Pipeline
from realizer.weather.stages import Bulletin, Weather


class Reporter(Pipeline):
    """The pipeline of the stages `weather` and `bulletin`. It is thread-safe and can be pickled.

    Call it with a forecast as a mapping, or with the XML of an alert, to get the text.

    Args:
        realizer: A `Realizer`, or the name or the path of a grammar, which determines the language.
        units: "metric" or "imperial": the units of the text, and of a reply that does not state
            its own. By default the text has the units of the record.
        output_units: The units of the text, if they differ from `units`.
        timezone: An IANA name such as "America/Chicago", or an offset such as "UTC-6". By default
            the zone is that of the reply, or an estimate from its longitude.
        allow_non_public: Whether to accept alerts whose scope is Restricted or Private.

    Raises:
        RealizerError: An argument is invalid, or the grammar has no weather words.
    """

    def __init__(
        self,
        realizer: Realizer | str = DEFAULT_GRAMMAR,
        *,
        units: str | None = None,
        output_units: str | None = None,
        timezone: str | None = None,
        allow_non_public: bool = False,
    ) -> None:
        selector = Weather(units, output_units, timezone, allow_non_public)
        self._bulletin = Bulletin()
        super().__init__([selector, self._bulletin], realizer)
        self._bulletin.load_writer(self.realizer)  # reports missing words before the first record

    def build_messages(self, alert: str | bytes) -> list[str]:
        """Return messages of at most 280 characters for `alert`, a CAP alert or an Atom feed.

        Raises:
            RealizerError: An alert is invalid, exceeds a limit, or is a refused non-public alert.
        """
        _, messages = next(self.trace(alert))
        return self._bulletin.write_lines(messages, self.realizer)
