"""The text functions that a grammar can call.

Grammars use the registry keys, and the names of the parameters after `text`.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import Literal
lazy import unicodedata
lazy from decimal import Decimal

lazy from babel import Locale, numbers, units
lazy from num2words import num2words

from realizer.common.casing import CasePairs, get_casing
from realizer.common.plural_rules import parse_count
from realizer.common.registry import Registry
from realizer.errors import format_suggestion

type UnitStyle = Literal["short", "long", "narrow"]
type Flag = Literal["", "true", "false"]
type FractionStyle = Literal["digits", "number"]

# CLDR's short forms of these units differ from the SI symbols that ratios use.
SI_DURATION_NAMES = frozendict(s="second", h="hour", d="day")

FUNCTIONS = Registry(
    "function",
    "realizer.functions",
    {
        "capitalize": f"{__name__}:capitalize_text",
        "capitalize_word": f"{__name__}:capitalize_word",
        "currency": f"{__name__}:format_currency",
        "date": "realizer.common.dates:format_datetime",
        "digits": f"{__name__}:format_digits",
        "lower": "builtins:str.lower",
        "nfkc": f"{__name__}:normalize_compatibility_characters",
        "number_words": f"{__name__}:spell_number",
        "roman": f"{__name__}:format_roman_numeral",
        "scale": f"{__name__}:format_scale",
        "unit": f"{__name__}:format_unit",
        "upper": "builtins:str.upper",
    },
)


def get_function(name: str, case_pairs: CasePairs = ()) -> Callable[..., str]:
    """Return the registered function `name`. One that changes case follows `case_pairs`."""
    casing = get_casing(case_pairs)
    case_functions = {
        "capitalize": casing.capitalize_text,
        "capitalize_word": casing.capitalize_word,
        "lower": casing.to_lower,
        "upper": casing.to_upper,
    }
    return case_functions.get(name) or FUNCTIONS[name]


def capitalize_text(text: str) -> str:
    """Return `text` with its first character in title case."""
    return get_casing().capitalize_text(text)


def normalize_compatibility_characters(text: str) -> str:
    """Return `text` in Unicode's NFKC, which has plain letters for full-width ones."""
    return unicodedata.normalize("NFKC", text)


def capitalize_word(text: str) -> str:
    """Return `text` capitalized, unless its first word contains a capital, as "iPhone" does."""
    return get_casing().capitalize_word(text)


def format_digits(text: str, group: str = "", point: str = ".") -> str:
    """Return the number `text` with the thousands separator `group` and decimal mark `point`."""
    return f"{Decimal(text):,f}".translate({ord(","): group, ord("."): point})


def spell_number(
    text: str,
    language: str,
    to: str = "cardinal",
    minus: str = "",
    point: str = "",
    fraction: FractionStyle = "digits",
    gender: str = "",
    case: str = "",
    plural: Flag = "",
    animate: Flag = "",
) -> str:
    """Return the number `text` in words of `language`. `to` is a num2words converter's name.

    `minus` and `point` are the words for the sign and the decimal mark, which num2words loses in
    numbers such as -0.5 and 1.0. After `point`, the `fraction` is read as digits or as one number.
    `gender`, `case`, `plural` and `animate` go to num2words, which has them for some languages.
    """
    options: dict[str, str | bool] = {"gender": gender, "case": case}
    options = {name: value for name, value in options.items() if value}
    flags = {"plural": plural, "animate": animate}
    options |= {name: value == "true" for name, value in flags.items() if value}

    def spell_digits(digits: str) -> str:
        number = Decimal(digits)
        value = number if "." in digits else int(number)
        return str(num2words(value, lang=language, to=to, **options))

    words = []
    if minus and text.startswith("-") and to == "cardinal":
        words.append(minus)
        text = text[1:]
    if point and "." in text and to == "cardinal":
        integer, _, digits = text.partition(".")
        tail = digits.lstrip("0") if fraction == "number" else ""
        groups = filter(None, (*digits.removesuffix(tail), tail))
        return " ".join((*words, spell_digits(integer), point, *map(spell_digits, groups)))
    return " ".join((*words, spell_digits(text)))


def format_scale(text: str, locale: str) -> str:
    """Return the abbreviation in `locale` of ten to the power `text`, with any leading space."""
    patterns = Locale.parse(locale).compact_decimal_formats["short"]["other"]
    # CLDR quotes a literal full stop.
    return str(patterns[str(10 ** int(text))].suffix[0]).replace("'", "")


def format_unit(text: str, locale: str, style: UnitStyle = "long", count: str = "2") -> str:
    """Return the unit `text` as it follows the number `count` in `locale`, with any leading space.

    `text` is a CLDR unit name, an unambiguous symbol, or the ratio of two, as "g/dL" and
    "gram-per-deciliter" are. Raises `ValueError` if it is none of these.
    """
    matches = _find_unit_ids(text, locale)
    if len(matches) == 1:
        return _format_unit_suffix(matches[0], locale, style, count)
    parts = [SI_DURATION_NAMES.get(part, part) for part in re.split("/|-per-", text)]
    match [_find_unit_ids(part, locale) for part in parts]:
        case [[numerator_id], [denominator_id]] if not matches:
            ratio = units.format_compound_unit(
                parse_count(count, locale), numerator_id, 1, denominator_id, style, locale=locale
            )
            return _remove_count(str(ratio), count, locale)
    names = [unit_id.partition("-")[2] for unit_id in matches] or _index_units_by_name(locale)
    raise ValueError(f"there is no such unit.{format_suggestion(text, names)}")


def _find_unit_ids(text: str, locale: str) -> list[str]:
    ids_by_name = _index_units_by_name(locale)
    if text in ids_by_name:
        return [ids_by_name[text]]
    unit_ids = tuple(ids_by_name.values())
    # CLDR's root locale has the international symbols, which a locale can spell otherwise.
    local_matches = _group_units_by_symbol(unit_ids, locale).get(text)
    return local_matches or _group_units_by_symbol(unit_ids, "root").get(text, [])


@cache
def _index_units_by_name(locale: str) -> dict[str, str]:
    unit_ids = map(str, Locale.parse(locale).unit_display_names)
    return {unit_id.partition("-")[2]: unit_id for unit_id in unit_ids}


def _format_unit_suffix(unit_id: str, locale: str, style: UnitStyle, count: str) -> str:
    text = units.format_unit(parse_count(count, locale), unit_id, style, locale=locale)
    return _remove_count(text, count, locale)


def _remove_count(text: str, count: str, locale: str) -> str:
    return text.partition(numbers.format_decimal(parse_count(count, locale), locale=locale))[2]


@cache
def _group_units_by_symbol(unit_ids: tuple[str, ...], locale: str) -> dict[str, list[str]]:
    ids_by_symbol = defaultdict(list)
    for unit_id in unit_ids:
        ids_by_symbol[_format_unit_suffix(unit_id, locale, "short", "1").strip()].append(unit_id)
    return ids_by_symbol


def format_currency(text: str, locale: str, count: str = "") -> str:
    """Return the symbol in `locale` of the currency `text` or, given a `count`, its name.

    Raises `ValueError` if `text` is not an ISO 4217 code.
    """
    if not numbers.is_currency(code := text.upper()):
        raise ValueError("it is not an ISO 4217 code, such as EUR.")
    if count:
        return numbers.get_currency_name(code, parse_count(count, locale), locale)
    return numbers.get_currency_symbol(code, locale)


def format_roman_numeral(text: str) -> str:
    """Return the integer `text` as a Roman numeral. Raises `ValueError` outside 1 to 3999."""
    if not 0 < (number := int(text)) < 4000:
        raise ValueError("Roman numerals run from 1 to 3999.")
    numeral = "I" * number
    for run, letter in zip(("IIIII", "VV", "XXXXX", "LL", "CCCCC", "DD"), "VXLCDM", strict=True):
        numeral = numeral.replace(run, letter)
    for one, five, ten in ("CDM", "XLC", "IVX"):
        numeral = numeral.replace(five + one * 4, one + ten).replace(one * 4, one + five)
    return numeral
