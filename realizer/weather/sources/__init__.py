"""One reader for each source of forecasts, and their detection by content."""

from collections.abc import Mapping

from realizer.errors import FormatError, format_truncated_repr
from realizer.weather.forecast import Forecast
from realizer.weather.sources.options import SourceOptions
lazy from realizer.weather.sources import (
    met_norway,
    meteocode,
    nws_grid,
    nws_hourly,
    openmeteo,
    openweather,
)
lazy from realizer.weather.sources.fields import Field

# The keys that identify each API's error reply. The last has the message.
_ERROR_KEYS = {
    "Open-Meteo": ("error", "reason"),
    "OpenWeather": ("cod", "message"),
    "the National Weather Service": ("status", "title", "detail"),
}


def parse_forecast(record: object, options: SourceOptions) -> Forecast:
    """Return the forecast in `record`, read with `options`.

    Raises:
        FormatError: `record` is from no known source, is an API's error reply, or is invalid.
        LimitError: `record` covers too many hours.
    """
    if isinstance(record, Mapping):
        keys = record.keys()
        if not keys.isdisjoint(("header", "names-en", "names-fr")):
            return meteocode.parse_record(record, options)
        is_one_call = "current" in keys and "dt" in _get_mapping(record, "current")
        if is_one_call or keys >= {"lat", "lon"} or "timezone_offset" in keys:
            return openweather.parse_reply(Field(record), options)
        if not keys.isdisjoint(("hourly", "minutely_15", "latitude")):
            return openmeteo.parse_reply(record, options)
        # A GeoJSON reply has its content under `properties`, and a JSON-LD reply at the top.
        content = _get_mapping(record, "properties") or record
        if "timeseries" in content:
            return met_norway.parse_reply(Field(record), options)
        if "periods" in content:
            return nws_hourly.parse_reply(Field(record), options)
        if any("values" in _get_mapping(content, key) for key in content):
            return nws_grid.parse_reply(Field(record), options)
        if "forecastGridData" in content:
            raise FormatError(
                "the reply of /points has no forecast. Save the reply from its 'forecastGridData'"
                " or 'forecastHourly' address."
            )
        for source, error_keys in _ERROR_KEYS.items():
            if all(map(record.get, error_keys)):
                message = format_truncated_repr(record[error_keys[-1]])
                raise FormatError(f"{source} sent an error: {message}.")
    raise FormatError(
        "the record is neither a MeteoCode record, which has a 'header', nor a forecast of"
        " Open-Meteo, the National Weather Service, MET Norway or OpenWeather's One Call."
    )


def _get_mapping(record: Mapping[str, object], key: str) -> Mapping[str, object]:
    return value if isinstance(value := record.get(key), Mapping) else {}
