"""Requests of many shapes just within the server's default limits, and some above them."""

from typing import Any

_OUTLOOK = {"condition": "SNOW", "high": 2, "low": -5, "wind": 30, "place": "Banff"}
_FORECAST = {"header": ["regular", "2024-03-14T05:00:00"], "names-en": ["Banff"]}
_ALERT = '<alert xmlns="urn:oasis:names:tc:emergency:cap:1.2">'


def _build_list(member: Any, count: int) -> dict[str, Any]:
    return {"verb": "sing", "agent": {"and": [member] * count}}


def _build_mentions(describer_count: int, mention_count: int) -> dict[str, Any]:
    description = {"noun": "cat", "id": "a", "describer": ["red"] * describer_count}
    return {"verb": "sing", "agent": {"and": [description, *[{"id": "a"}] * mention_count]}}


_FRENCH_CLAUSES = {"and": [{"verb": "neiger"}] * 4_990}

# Each request is a path and a body.
MAXIMAL_REQUESTS: list[tuple[str, dict[str, Any]]] = [
    ("/realize", {"plan": _build_list("cat", 9_990)}),
    ("/realize", {"plan": _FRENCH_CLAUSES, "grammar": "fr"}),
    ("/realize", {"plan": _build_mentions(90, 90)}),
    ("/realize", {"plan": {"text": "*a" * 490_000}, "markup": "markdown"}),
    ("/realize/many", {"plans": [{}] * 10_000}),
    ("/render/many", {"template": "outlook", "records": [_OUTLOOK] * 2_000}),
    ("/explain", {"plan": _build_list(1, 990)}),
    ("/explain", {"plan": _build_list(1, 990), "grammar": "en-GB"}),
    ("/explain", {"plan": {"and": [{"verb": "neiger"}] * 490}, "grammar": "fr"}),
    ("/weather", {"record": _FORECAST | {"sky-cover": [[0, 48, 9, 9]] * 19_000}}),
    ("/weather", {"record": _ALERT + "<a>" * 99_000}),
]
OVERSIZED_REQUESTS: list[tuple[str, dict[str, Any]]] = [
    ("/realize", {"plan": _build_list(1, 490_000)}),
    ("/realize", {"plan": {"and": [{"verb": "sing"}] * 2_000, "agent": {"text": "a" * 400_000}}}),
    ("/realize", {"plan": {"and": [{"verb": "sing"}] * 200, "agent": {"and": [1] * 200}}}),
    ("/realize", {"plan": _build_mentions(1_000, 1_000)}),
    ("/realize", {"plan": _build_list(10**399, 2_000)}),
    ("/realize/many", {"plans": [{}] * 330_000}),
    ("/realize/many", {"plans": [_build_list(1, 490_000)]}),
    ("/render", {"template": "outlook", "data": _OUTLOOK | {"place": [1.5] * 240_000}}),
    ("/render/many", {"template": "outlook", "records": [{}] * 330_000}),
    ("/explain", {"plan": _build_list(1, 4_000)}),
    ("/playground/draft", {"source": f"[&a {'b' * 5_000}, &b [{'*a,' * 300}], {'*b,' * 300}]"}),
    ("/weather", {"record": _FORECAST | {"sky-cover": [[0, 9, 9, 9]] * 90_000}}),
    ("/weather", {"record": _FORECAST | {"a" * 900_000: 1}}),
    ("/weather", {"record": _ALERT + "<a>" * 330_000}),
]
