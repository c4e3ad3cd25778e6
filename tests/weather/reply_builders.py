"""Builders of replies of the National Weather Service, MET Norway and OpenWeather."""

from datetime import UTC, datetime, timedelta

HOUR = timedelta(hours=1)
START = datetime(2024, 1, 31, 6, tzinfo=UTC)  # a Wednesday


def get_lines(text):
    """Return the text of each period by its heading."""
    return dict(line.split(" : ", 1) for line in text.splitlines() if " : " in line)


def build_layer(*rows, uom=None, start=START):
    """A row is the hours after `start`, an ISO 8601 duration, and a value."""
    values = [
        {"validTime": f"{(start + hour * HOUR).isoformat()}/{duration}", "value": value}
        for hour, duration, value in rows
    ]
    return {"values": values} | ({"uom": f"wmoUnit:{uom}"} if uom else {})


def build_grid(longitude=0, **layers):
    ring = [[longitude + x, 40 + y] for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))]
    return {"geometry": {"type": "Polygon", "coordinates": [ring]}, "properties": layers}


def build_weather(weather, coverage="definite", intensity=None, attributes=(), visibility=None):
    return {
        "coverage": coverage,
        "weather": weather,
        "intensity": intensity,
        "visibility": {"unitCode": "wmoUnit:km", "value": visibility},
        "attributes": list(attributes),
    }


def build_hourly(hours=12, start="2024-01-31T06:00:00-06:00", **fields):
    """A field is one value for all hours, or a list."""
    start = datetime.fromisoformat(start)
    periods = [
        {
            "startTime": (start + hour * HOUR).isoformat(),
            "endTime": (start + (hour + 1) * HOUR).isoformat(),
            **{key: v[hour] if isinstance(v, list) else v for key, v in fields.items()},
        }
        for hour in range(hours)
    ]
    return {"geometry": None, "properties": {"periods": periods}}


def build_block(symbol=None, **details):
    return {"details": details} | ({"summary": {"symbol_code": symbol}} if symbol else {})


def build_step(hour, instant=(), start=START, **blocks):
    time = f"{start + hour * HOUR:%Y-%m-%dT%H:%M:%SZ}"
    return {"time": time, "data": {"instant": {"details": dict(instant)}, **blocks}}


def build_locationforecast(steps, longitude=0, **meta):
    geometry = {"type": "Point", "coordinates": [longitude, 60, 12]}
    return {"geometry": geometry, "properties": {"meta": meta, "timeseries": steps}}


def build_one_call(hours=12, start=START, sections=(), **fields):
    """A field is one value for all hours, or a tuple."""
    hourly = [
        {
            "dt": int((start + hour * HOUR).timestamp()),
            **{key: v[hour] if isinstance(v, tuple) else v for key, v in fields.items()},
        }
        for hour in range(hours)
    ]
    return {"lat": 50, "lon": 0, "timezone_offset": 0, "hourly": hourly, **dict(sections)}
