"""The Python values of YAML's plain scalars and of its standard tags."""

import re
from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal
from typing import Any, NamedTuple
lazy from base64 import b64decode

import yaml

from realizer.errors import format_truncated_repr

TAG_PREFIX = "tag:yaml.org,2002:"
LIST_TAGS = (None, "!", TAG_PREFIX + "seq")
MAX_DIGIT_COUNT = 1_000

_CONSTANTS = frozendict(
    (spelling, value)
    for word, value in {"true": True, "false": False, "null": None, "~": None, "": None}.items()
    for spelling in (word, word.title(), word.upper())
)
_NON_FINITE = r"[+-]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)"
# The start of a mapping's entry that lacks the space after its colon. An address does not match.
UNSPACED_ENTRY = re.compile(r"(?!mailto:|tel:|urn:)[a-z_]+:(?=[^\s/:\\])")
TYPED_SCALAR = re.compile(
    r"(?P<int>0|-?[1-9][0-9]{0,999})"
    r"|(?P<decimal>-?(?:0|[1-9][0-9]*)\.[0-9]+)"
    r"|(?P<exponential>[+-]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)[eE][+-]?[0-9]+)"
    rf"|(?P<non_finite>{_NON_FINITE})"
    r"|(?P<date>\d{4}-\d\d-\d\d)|(?P<datetime>\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.+Z-]*)"
)


class _TagType(NamedTuple):
    """A standard tag. `convert` takes a `node_type`, and errors describe it as `expected`."""

    node_type: type
    convert: Callable[[Any], object]
    expected: str


def _parse_float(text: str) -> Decimal | float:
    if re.fullmatch(_NON_FINITE, text):
        return float(text.replace(".", ""))
    number = Decimal(text)
    return number if number.is_finite() else float(number)


def _parse_integer(text: str) -> int:
    """A leading zero does not mean octal, as in YAML 1.2."""
    return int(text, 0 if re.match("[+-]?0[box]", text) else 10)


def _parse_null(text: str) -> None:
    if _CONSTANTS[text] is not None:
        raise ValueError(text)


def _parse_timestamp(text: str) -> date | str:
    if not yaml.SafeLoader.timestamp_regexp.match(text):
        return _parse_iso_datetime(text)
    timestamp = yaml.SafeLoader("").construct_yaml_timestamp(yaml.ScalarNode("", text))
    return _preserve_fraction(timestamp, text)


def _parse_iso_datetime(text: str) -> date | str:
    return _preserve_fraction(datetime.fromisoformat(text), text)


def _preserve_fraction(timestamp: date, text: str) -> date | str:
    """Return `timestamp`, or its ISO 8601 text if its source `text` is finer than microseconds."""
    fraction = re.search(r"[.,]([0-9]{6,}[1-9])", text)
    if not fraction or not isinstance(timestamp, datetime):
        return timestamp
    return re.sub(r"(?<=\.)[0-9]+", fraction[1], timestamp.isoformat("T", "microseconds"), count=1)


def _convert_set(mapping: dict[str, object]) -> list[str]:
    if any(value is not None for value in mapping.values()):
        raise ValueError(mapping)
    return list(mapping)


def _convert_pairs(items: list[Any]) -> list[list[Any]]:
    if not all(isinstance(item, dict) and len(item) == 1 for item in items):
        raise ValueError(items)
    return [list(pair) for item in items for pair in item.items()]


def _convert_ordered_mapping(items: list[Any]) -> dict[str, object]:
    mapping = dict(_convert_pairs(items))
    if len(mapping) < len(items):
        raise ValueError(items)
    return mapping


def _keep_value[T](value: T) -> T:
    return value


_PLAIN_PARSERS: frozendict[str, Callable[[str], object]] = frozendict(
    int=int,
    decimal=Decimal,
    # YAML writers add ".0" to a mantissa, so its final zeros are not significant.
    exponential=lambda text: Decimal(re.sub(r"(\d)\.0(?=[eE])", r"\1", text)),
    non_finite=_parse_float,
    date=date.fromisoformat,
    datetime=_parse_iso_datetime,
)
_TAGS: frozendict[str, _TagType] = frozendict(
    str=_TagType(str, _keep_value, "a scalar"),
    int=_TagType(str, _parse_integer, "an integer"),
    float=_TagType(str, _parse_float, "a number"),
    bool=_TagType(str, lambda text: yaml.SafeLoader.bool_values[text.lower()], "true or false"),
    null=_TagType(str, _parse_null, "null"),
    timestamp=_TagType(str, _parse_timestamp, "an ISO date or time"),
    binary=_TagType(
        str,
        lambda text: b64decode("".join(text.split()), validate=True).decode(),
        "UTF-8 text in Base64",
    ),
    merge=_TagType(str, lambda text: {"<<": text}[text], "<<"),
    seq=_TagType(list, _keep_value, "a list"),
    omap=_TagType(list, _convert_ordered_mapping, "a list of mappings with one unique key each"),
    pairs=_TagType(list, _convert_pairs, "a list of mappings with one key each"),
    map=_TagType(dict, _keep_value, "a mapping"),
    set=_TagType(dict, _convert_set, "a mapping without values"),
)


def parse_plain_scalar(text: str) -> object:
    """Return the constant, number or date that the unquoted `text` spells, or else `text`.

    Raises:
        ValueError: `text` is an impossible date, or its exponent is out of range.
    """
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    match = TYPED_SCALAR.fullmatch(text)
    try:
        return _PLAIN_PARSERS[match.lastgroup](text) if match and match.lastgroup else text
    except ValueError as error:
        raise ValueError(f"{text} is not a date: {error}.") from None
    except ArithmeticError:
        raise ValueError(
            f"the exponent of {format_truncated_repr(text)} is out of range."
        ) from None


def convert_tagged_value(tag: str, value: object) -> object:
    """Return `value`, the text of a scalar or a collection, as the type that `tag` names.

    Raises:
        ValueError: `tag` is not a standard tag, or `value` is not valid for it.
    """
    if tag == "!":
        return value
    name = tag.removeprefix(TAG_PREFIX)
    if name == tag or name not in _TAGS:
        shorthand = tag.replace(TAG_PREFIX, "!!")
        raise ValueError(f"the tag {shorthand} is not supported. Quote the value if it is text.")
    node_type, convert, expected = _TAGS[name]
    try:
        if isinstance(value, node_type):
            return convert(value)
    except ValueError, KeyError, ArithmeticError:
        pass
    raise ValueError(f"the tag !!{name} takes {expected}, not {format_truncated_repr(value)}.")
