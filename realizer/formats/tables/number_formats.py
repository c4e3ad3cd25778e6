"""What a workbook's number formats add to a value: places, padding, a currency or a unit."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import NamedTuple

from realizer.formats.tables.cells import LabelledNumber, TypedCell

# Quoted text, a currency with its locale, an escaped character, a color or padding, or one symbol.
_TOKEN = re.compile(r'"([^"]*)"|\[\$([^]-]*)[^]]*\]|\\(.)|\[[^]]*\]|[_*].|(General|.)')
_DECIMAL_CONTEXT = Context(prec=700, rounding=ROUND_HALF_UP)  # holds any double


class _NumberFormat(NamedTuple):
    """A format's first section. `pattern` is without the literal text before and after it."""

    prefix: str
    pattern: str
    suffix: str
    is_percentage: bool


@lru_cache(256)
def _parse_format(number_format: str) -> _NumberFormat:
    prefix = pattern = suffix = ""
    is_percentage = False
    for quoted, currency, escaped, symbol in _TOKEN.findall(number_format):
        if symbol == ";":
            break
        is_percentage |= symbol == "%"
        if symbol in ("General", "0", "#", "?", ".", ","):
            pattern, suffix = pattern + suffix + symbol, ""
        elif pattern:
            suffix += quoted + currency + escaped + symbol
        else:
            prefix += quoted + currency + escaped + symbol
    # A final comma scales the displayed number, so its label does not apply to the stored one.
    is_plain = re.fullmatch(r"General|[0#?.,\s]*[0#?.]", pattern)
    if not is_plain or not any(map(_is_label_character, prefix + suffix)):
        prefix = suffix = ""
    return _NumberFormat(prefix.lstrip(), pattern, suffix.rstrip(), is_percentage)


def _is_label_character(character: str) -> bool:
    return character in "%°" or character.isalpha() or unicodedata.category(character) == "Sc"


def convert_number(value: float, number_format: str) -> str:
    """Return the cell for `value` in `number_format`: a `TypedCell`, or text as CSV has it."""
    prefix, pattern, suffix, is_percentage = _parse_format(number_format)
    # Spreadsheets show 15 significant digits, which hides binary rounding errors.
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    decimals = re.search(r"\.(0*)(#*)", pattern)
    place_count, optional_count = map(len, decimals.groups()) if decimals else (0, 0)
    if is_percentage:
        unit = Decimal(1).scaleb(-place_count - optional_count)
        return f"{(number * 100).quantize(unit, context=_DECIMAL_CONTEXT):f}%"
    if re.fullmatch("0[0 -]*0", pattern) and number == int(number) >= 0:
        text = _format_code(int(number), pattern)
        if text.startswith("0") or "-" in text:
            return prefix + text + suffix
    text = f"{number:.{max(place_count, -int(number.as_tuple().exponent))}f}"
    if prefix or suffix:
        label = f"{'-' * (number < 0)}{prefix}{text.removeprefix('-')}{suffix}"
        return TypedCell.from_value(text, LabelledNumber(text, label))
    return TypedCell.from_value(text, Decimal(text) if "." in text else int(text))


def _format_code(number: int, pattern: str) -> str:
    """Fill the zeros of a `pattern` such as 00000-0000 with the digits of `number`."""
    digits = list(str(number).zfill(pattern.count("0")))
    characters = [digits.pop() if symbol == "0" else symbol for symbol in reversed(pattern)]
    return "".join([*digits, *reversed(characters)])
