"""Queries on the conditions that weather codes stand for."""

from realizer.weather.tables import HAZARDS, KINDS, Condition


def get_kinds(condition: Condition) -> list[str]:
    """Return the kind of precipitation of `condition`, if it has one, and then its risks."""
    risks = condition.get("risks", [])
    return [condition["kind"], *risks] if "kind" in condition else risks


def get_heavy_kind(kind: str) -> str:
    """Return the hazard that stands for heavy precipitation of `kind` as a risk."""
    return "heavy-snow" if "snow" in KINDS[kind] else "heavy-rain"


def is_hazardous(condition: Condition) -> bool:
    """Return whether `condition` has a hazardous kind or heavy precipitation."""
    return condition.get("intensity") == "heavy" or not HAZARDS.isdisjoint(get_kinds(condition))
