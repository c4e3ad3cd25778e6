"""Weather facts as the messages of a pipeline."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from realizer.planning import Message
from realizer.weather import facts
from realizer.weather.facts import Fact, Heading


class MessageType(NamedTuple):
    """The `name` of a type of message, and its `importance` in a budget."""

    name: str
    importance: int


MESSAGE_TYPES: frozendict[type[Fact], MessageType] = frozendict(
    {
        facts.Location: MessageType("location", 10),
        facts.Alert: MessageType("alert", 10),
        facts.EmbeddedAlert: MessageType("embedded_alert", 10),
        facts.Risk: MessageType("risk", 5),
        facts.Frostbite: MessageType("frostbite", 5),
        facts.Phenomenon: MessageType("phenomenon", 5),
        facts.Remark: MessageType("remark", 5),
        facts.Visibility: MessageType("visibility", 5),
        facts.Sky: MessageType("sky", 4),
        facts.Wind: MessageType("wind", 4),
        facts.PeakWind: MessageType("peak_wind", 4),
        facts.Gust: MessageType("gust", 4),
        facts.Temperature: MessageType("temperature", 3),
        facts.Amount: MessageType("amount", 3),
        facts.TemperatureRange: MessageType("temperature_range", 2),
        facts.Dry: MessageType("dry", 2),
        facts.WindChill: MessageType("wind_chill", 2),
        facts.ApparentTemperature: MessageType("apparent_temperature", 1),
        facts.WindLimit: MessageType("wind_limit", 1),
        facts.WindDirection: MessageType("wind_direction", 1),
        facts.Humidity: MessageType("humidity", 1),
        facts.Uv: MessageType("uv", 1),
    }
)


class WeatherValues(Mapping[str, object]):
    """The values of a weather message: a typed `fact`, and the `heading` of its period if any.

    As a mapping, it has the fields of both, for stages that read values by name.
    """

    __slots__ = ("_fields", "fact", "heading")

    def __init__(self, fact: Fact, heading: Heading | None) -> None:
        self.fact, self.heading = fact, heading
        self._fields: dict[str, object] | None = None

    def __getitem__(self, name: str) -> object:
        return self._get_fields()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._get_fields())

    def __len__(self) -> int:
        return len(self._get_fields())

    def __repr__(self) -> str:
        return f"WeatherValues({self.fact!r}, {self.heading!r})"

    def _get_fields(self) -> dict[str, object]:
        if self._fields is None:
            fields: dict[str, object] = {}
            if heading := self.heading:
                period = f"{heading.date} {heading.part}"
                fields = {"period": period, "date": heading.date, "part": heading.part}
            self._fields = fields | _convert_fields(self.fact._asdict())
        return self._fields


def _convert_fields(fields: Mapping[str, object]) -> dict[str, object]:
    """Return `fields` as plain data, without those that are None."""
    return {name: _convert_value(value) for name, value in fields.items() if value is not None}


def _convert_value(value: object) -> object:
    if hasattr(value, "_asdict"):
        return _convert_fields(value._asdict())
    return list(map(_convert_value, value)) if isinstance(value, list | tuple) else value


def build_message(fact: Fact, heading: Heading | None = None) -> Message:
    """Return the message for `fact`, which is about the period `heading`."""
    name, importance = MESSAGE_TYPES[type(fact)]
    return Message(name, WeatherValues(fact, heading), importance)
