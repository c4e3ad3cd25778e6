"""Builders of synthetic records in each input format."""

from datetime import datetime, timedelta


def build_meteocode(issued="05:00", **fields):
    fields = {name.replace("_", "-"): rows for name, rows in fields.items()}
    header = ["regular", f"2024-01-31T{issued}:00"]
    return {"header": header, "names-en": ["North Shore"], "names-fr": ["Rive nord"], **fields}


def build_precipitation(*rows, probability=100):
    return {"precipitation_type": list(rows), "precipitation_probability": [[0, 48, probability]]}


WINTER_RECORD = build_meteocode(
    sky_cover=[[0, 9, 2, 2], [9, 12, 2, 9], [12, 33, 9, 9], [33, 48, 1, 1]],
    precipitation_type=[[14, 27, "snow"]],
    precipitation_probability=[[0, 14, 0], [14, 27, 100], [27, 48, 0]],
    precipitation_accumulation=[[14, 18, "snow", 20, 40], [18, 27, "snow", 50]],
    temperatures=[[3, 6, -14], [6, 15, -6], [15, 18, -8], [18, 30, -20], [30, 42, -12]],
    wind=[[0, 12, "nil", "speed", 5], [12, 48, "e", "speed", 30, [12, 30, "gust", 50]]],
    uv_index=[[11, 13, 1.4], [35, 37, 2.2]],
)


UNITS = {
    "temperature_2m": "°C",
    "wind_speed_10m": "km/h",
    "wind_gusts_10m": "km/h",
    "precipitation": "mm",
    "rain": "mm",
    "snowfall": "cm",
    "apparent_temperature": "°C",
}


def build_reply(units=(), hours=25, **variables):
    """Start on a Wednesday at 6:00. A variable is one value for all hours, or a list."""
    start = datetime(2024, 1, 31, 6)
    times = [f"{start + timedelta(hours=hour):%Y-%m-%dT%H:%M}" for hour in range(hours)]
    columns = {name: v if isinstance(v, list) else [v] * hours for name, v in variables.items()}
    return {
        "utc_offset_seconds": 32400,
        "current": {"time": times[0]},
        "hourly_units": {**UNITS, **dict(units)},
        "hourly": {"time": times, **columns},
    }


def build_info(
    language="en-CA", event="rain", headline="rainfall warning in effect", extra_xml="", areas="AB"
):
    areas = "".join(f"<area><areaDesc>{area}</areaDesc></area>" for area in areas)
    return (
        f"<info><language>{language}</language><event>{event}</event>{extra_xml}"
        f"<headline>{headline}</headline>{areas}</info>"
    )


def build_alert(*infos, status="Actual", message_type="Alert"):
    return (
        '<alert xmlns="urn:oasis:names:tc:emergency:cap:1.2">'
        f"<status>{status}</status><msgType>{message_type}</msgType>"
        f"{''.join(infos or [build_info()])}</alert>"
    )
