"""Parsing of Common Alerting Protocol (CAP) alerts, alone or as the entries of an Atom feed."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from realizer.errors import FormatError, LimitError, format_truncated_repr

MAX_DOCUMENT_BYTES = 20_000_000
_STATUSES = ("actual", "exercise", "system", "test", "draft")
_MESSAGE_TYPES = ("alert", "update", "cancel")
_SCOPES = ("public", "restricted", "private")


class Area(NamedTuple):
    """An `area` element. `identifiers` holds its geocodes, polygons and circles."""

    names: list[str]
    identifiers: set[str]


class Info(NamedTuple):
    """An `info` element. `parameters` is keyed by lower-case name, without a layer prefix."""

    language: str
    event: str
    event_codes: frozenset[str]
    headline: str
    severity: str
    is_all_clear: bool
    is_expired: bool  # whether `expires` is no later than the alert's `sent`
    parameters: dict[str, list[str]]
    areas: list[Area]


class Alert(NamedTuple):
    """An `alert` element, with its enumerated values in lower case."""

    status: str
    message_type: str
    scope: str
    infos: list[Info]


class Entry(NamedTuple):
    """The element that holds one alert. `feed_index` is None outside a feed."""

    element: Element
    feed_index: int | None
    line: int

    def serialize_xml(self) -> bytes:
        """Return the element as an XML document. Raises `LimitError` if it is nested too deeply."""
        try:
            return tostring(self.element)
        except RecursionError:
            raise LimitError("the entry's elements are nested too deeply.") from None


def parse_entries(xml: str | bytes) -> list[Entry]:
    """Return one entry for each alert in `xml`, which is a CAP alert, an Atom feed or an entry.

    Raises:
        FormatError: `xml` is malformed, has a DOCTYPE, or has another root element.
        LimitError: `xml` is longer than `MAX_DOCUMENT_BYTES`.
    """
    if len(xml) > MAX_DOCUMENT_BYTES:
        raise LimitError(f"an alert or a feed can have {MAX_DOCUMENT_BYTES:,} bytes at most.")
    document = xml.lstrip()
    skipped_line_count = len(xml[: len(xml) - len(document) + 1].splitlines()) - 1
    entry_lines: dict[Element, int] = {}

    def create_element(tag: str, attributes: dict[str, str]) -> Element:
        element = Element(tag, attributes)
        if tag.endswith("entry"):
            entry_lines[element] = parser.parser.CurrentLineNumber + skipped_line_count
        return element

    parser = DefusedXMLParser(target=TreeBuilder(create_element), forbid_dtd=True)
    try:
        parser.feed(document)
        root: Element = parser.close()
    except DefusedXmlException:
        raise FormatError("an alert cannot have a DOCTYPE: entities are not expanded.") from None
    except (ParseError, ValueError, LookupError) as error:
        if "<" not in str(document[:4]):  # after a byte-order mark, if any
            raise FormatError(
                f"{format_truncated_repr(document)} is neither the XML of an alert nor a forecast,"
                " which is a mapping parsed from JSON or YAML."
            ) from None
        raise FormatError(f"the document is not valid XML: {error}.") from None
    tag = root.tag.rpartition("}")[2]
    if tag in ("alert", "entry"):
        return [Entry(root, None, 0)]
    if tag != "feed":
        raise FormatError(
            f"the root element {format_truncated_repr(tag)} is not a CAP alert or an Atom feed."
        )
    return [
        Entry(element, index, entry_lines[entry])
        for index, entry in enumerate(root.findall("{*}entry"))
        for element in entry.findall(".//{*}alert") or [entry]
    ]


def parse_alert(element: Element, allow_non_public: bool) -> Alert:
    """Return the alert in `element`: an `alert`, or an Atom `entry` with an alert or CAP fields.

    Raises:
        FormatError: A required element is missing or invalid, or the scope is not Public and
            `allow_non_public` is false.
    """
    if (embedded := element.find(".//{*}alert")) is not None:
        element = embedded
    is_entry = element.tag.endswith("entry")
    if is_entry and not _get_text(element, "event"):
        raise FormatError("the entry contains no CAP alert. Links are not followed.")
    # Checked first, so that no other error message discloses the content.
    has_recipients = _get_text(element, "restriction") or _get_text(element, "addresses")
    scope = _get_choice(element, "scope", _SCOPES, "restricted" if has_recipients else "public")
    if len({text.lower() for text in _get_texts(element, "scope")}) > 1:
        raise FormatError("the element is repeated with different values.", ("scope",))
    if scope != "public" and not allow_non_public:
        cause = f"the alert is {scope}. Use --allow-non-public or allow_non_public=True to read it."
        raise FormatError(cause, ("scope",))
    status = _get_choice(element, "status", _STATUSES)
    # MeteoAlarm's feeds spell the element `message_type`.
    type_tag = "message_type" if _get_text(element, "message_type") else "msgType"
    message_type = _get_choice(element, type_tag, _MESSAGE_TYPES)
    info_elements = [element] if is_entry else element.findall("{*}info")
    if not info_elements:
        cause = "the element is missing, so the alert names no event and no area."
        if references := _get_text(element, "references"):
            cause += f" It only refers to {format_truncated_repr(references)}."
        raise FormatError(cause, ("info",))
    sent = _get_text(element, "sent")
    return Alert(status, message_type, scope, [_parse_info(i, sent) for i in info_elements])


def _parse_info(element: Element, sent: str) -> Info:
    parameters: dict[str, list[str]] = {}
    for parameter in element.findall("{*}parameter"):
        # A feed entry lists all its names and values in one element.
        names, values = parameter.findall("{*}valueName"), parameter.findall("{*}value")
        for name, value in zip(names, values, strict=False):
            key = _join_text(name).rpartition(":")[2].lower()
            parameters.setdefault(key, []).append(_join_text(value))
    is_entry_area = element.find("{*}areaDesc") is not None
    return Info(
        language=_get_text(element, "language"),
        event=_get_text(element, "event"),
        event_codes=frozenset(_get_texts(element, "eventCode/value")),
        headline=_get_text(element, "headline"),
        severity=_get_text(element, "severity").lower(),
        is_all_clear="allclear" in map(str.lower, _get_texts(element, "responseType")),
        is_expired=_is_expired(_get_text(element, "expires"), sent),
        parameters=parameters,
        areas=list(map(_parse_area, [element] if is_entry_area else element.findall("{*}area"))),
    )


def _parse_area(element: Element) -> Area:
    geocodes = _get_texts(element, "geocode/value")
    names = [name.strip() for text in _get_texts(element, "areaDesc") for name in text.split(";")]
    shapes = _get_texts(element, "polygon") + _get_texts(element, "circle")
    return Area(list(filter(None, names)) or geocodes, {*geocodes, *shapes})


def _is_expired(expires: str, sent: str) -> bool:
    """An alert whose times are missing or not comparable counts as still in effect."""
    try:
        return datetime.fromisoformat(expires) <= datetime.fromisoformat(sent)
    except ValueError, TypeError:
        return False


def _join_text(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())


def _get_texts(element: Element, path: str) -> list[str]:
    matches = element.findall("/".join("{*}" + tag for tag in path.split("/")))
    return list(filter(None, map(_join_text, matches)))


def _get_text(element: Element, tag: str) -> str:
    return next(iter(_get_texts(element, tag)), "")


def _get_choice(element: Element, tag: str, choices: Collection[str], default: str = "") -> str:
    if (value := _get_text(element, tag) or default).lower() not in choices:
        expected = ", ".join(map(str.title, choices))
        raise FormatError(
            f"expected one of {expected}, got {format_truncated_repr(value)}.", (tag,)
        )
    return value.lower()
