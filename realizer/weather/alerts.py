"""Content selection for alerts: one fact for each distinct event, status and severity."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from realizer.errors import FormatError, RealizerError
from realizer.weather import cap
from realizer.weather.cap import Info
from realizer.weather.facts import Alert
from realizer.weather.headlines import MAX_NAME_LENGTH, choose_name, find_kind, parse_headline
from realizer.weather.tables import CONVENTIONS, load_table
from realizer.weather.words import AlertWords, WordsByLanguage

_STATUS_BY_MESSAGE_TYPE = {"alert": "issued", "update": "updated", "cancel": "ended"}
_HAZARD_PATTERNS: dict[str, str] = load_table("hazards.yaml")
_MAX_SEVERITY_LENGTH = 20
# The US National Weather Service's Valid Time Event Code. A parameter can hold several.
_VTEC_PATTERN = re.compile(
    r"/(?P<product_class>[A-Z])\.(?P<action>[A-Z]{3})\.\w+\.\w\w\.(?P<significance>[A-Z])\."
)
_VTEC_FINAL_ACTIONS = {"CAN", "EXP", "UPG"}


class _HazardKey(NamedTuple):
    """The language-independent identity of an `info` element."""

    hazards: frozenset[str]
    severity: str
    color: str | None


class _SelectedInfo(NamedTuple):
    info_index: int
    language: str
    area_names: list[str]


def select_alerts(
    xml: str | bytes, wordings: WordsByLanguage, allow_non_public: bool
) -> Iterator[Alert]:
    """Yield the facts of `xml`, a CAP alert or an Atom feed, in the first language of `wordings`.

    Raises:
        RealizerError: An alert is invalid, exceeds a limit, or is a refused non-public alert.
    """
    for entry in cap.parse_entries(xml):
        try:
            yield from _group_areas(cap.parse_alert(entry.element, allow_non_public), wordings)
        except RealizerError as error:
            if entry.feed_index is not None:
                error.path = ("entry", entry.feed_index, *error.path)
            raise


def _group_areas(alert: cap.Alert, wordings: WordsByLanguage) -> list[Alert]:
    wording = next(iter(wordings.values()))
    has_several_severities = len({info.severity for info in alert.infos}) > 1
    area_names: dict[Alert, dict[str, None]] = {}
    for index, language, names in _select_infos(alert, wordings):
        info = alert.infos[index]
        source_wording = wordings.get(language, wording)["alerts"]
        headline = parse_headline(info.headline, source_wording)
        alert_names = info.parameters.get("alert_name", [])
        if not (name := choose_name(alert_names, info.event, headline.name, source_wording)):
            cause = f"expected an event name of at most {MAX_NAME_LENGTH} characters."
            raise FormatError(cause, ("info", index, "event"))
        kind = find_kind(name, source_wording)
        codes = list(_VTEC_PATTERN.finditer(" ".join(info.parameters.get("vtec", ()))))
        status = _get_vtec_status(codes, kind, source_wording, alert.message_type)
        if (headline.has_ended or _has_ended(info)) and status not in ("upgraded", "replaced"):
            status = "ended"
        # Agencies reset the severity of an alert that has ended.
        has_level = status != "ended" or has_several_severities
        has_severity = has_level and info.severity not in ("", "unknown")
        is_foreign = language != wording["language"]
        notice = Alert(
            name=name,
            kind=None if is_foreign else kind,
            status=status,
            severity=info.severity[:_MAX_SEVERITY_LENGTH] if has_severity else None,
            color=_get_color(info) if has_level else None,
            scope=alert.scope,
            is_test=alert.status != "actual" or any(c["product_class"] == "T" for c in codes),
            is_foreign=is_foreign,
        )
        area_names.setdefault(notice, {}).update(dict.fromkeys(names))
    unnamed_area = wording["alerts"]["unnamed_area"]
    return [
        notice._replace(areas=[name or unnamed_area for name in names] if any(names) else [])
        for notice, names in area_names.items()
    ]


def _select_infos(alert: cap.Alert, wordings: WordsByLanguage) -> Iterator[_SelectedInfo]:
    """Yield each `info` that is not a translation.

    An area is a translation if a preferred language has it with the same hazard and severity.
    An area without a name is the empty string.
    """
    indexes_by_language: dict[str, list[int]] = {language: [] for language in wordings}
    for index, info in enumerate(alert.infos):
        indexes_by_language.setdefault(_get_language(info, wordings), []).append(index)
    covered_areas: dict[_HazardKey, set[str]] = {}
    for language, indexes in indexes_by_language.items():
        keys = {index: _get_hazard_key(alert.infos[index]) for index in indexes}
        for index, key in keys.items():
            areas, covered = alert.infos[index].areas, covered_areas.get(key, set())
            names = [
                name
                for area in areas
                if not (area.identifiers and area.identifiers <= covered)
                for name in area.names or [""]
                if name not in covered
            ]
            if names or not (areas or key in covered_areas):
                yield _SelectedInfo(index, language, names or [""])
        for index, key in keys.items():
            covered = covered_areas.setdefault(key, set())
            for area in alert.infos[index].areas:
                covered.update(area.names, area.identifiers)


def _get_language(info: Info, wordings: WordsByLanguage) -> str:
    code = re.split("[-_]", info.language.lower())[0] or "en"  # CAP's default is en-US
    return next((name for name, wording in wordings.items() if code in wording["codes"]), code)


def _get_hazard_key(info: Info) -> _HazardKey:
    event = info.event.lower()
    hazards = (
        info.event_codes
        or [value.partition(";")[0] for value in info.parameters.get("awareness_type", ())]
        or [name for name, pattern in _HAZARD_PATTERNS.items() if re.search(pattern, event)]
        or [event or info.headline]
    )
    return _HazardKey(frozenset(hazards), info.severity, _get_color(info))


def _get_color(info: Info) -> str | None:
    """MeteoAlarm gives the color in a parameter such as `4; red; Extreme`."""
    level = " ".join(info.parameters.get("awareness_level", ())).lower()
    return next((color for color in CONVENTIONS["alert_colors"] if color in level), None)


def _has_ended(info: Info) -> bool:
    location_statuses = map(str.lower, info.parameters.get("alert_location_status", ()))
    return info.is_all_clear or info.is_expired or "ended" in location_statuses


def _get_vtec_status(
    codes: list[re.Match[str]], kind: str | None, wording: AlertWords, message_type: str
) -> str:
    """Return the status from the `codes` of this `kind` of alert, or else from `message_type`."""
    significance = wording["kinds"][kind].get("significance") if kind else None
    all_actions = {code["action"] for code in codes}
    actions = {c["action"] for c in codes if c["significance"] == significance} or all_actions
    if actions and actions <= _VTEC_FINAL_ACTIONS:
        return "upgraded" if "UPG" in actions else "replaced" if "NEW" in all_actions else "ended"
    return "issued" if "NEW" in actions else _STATUS_BY_MESSAGE_TYPE[message_type]
