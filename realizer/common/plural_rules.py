"""CLDR's plural categories, from Babel."""

import re
from functools import cache
lazy from decimal import Decimal, localcontext

lazy from babel import Locale, UnknownLocaleError

PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_MODULUS_DIGIT_COUNT = 7  # The largest modulus in a CLDR rule is 1000000.
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")


@cache
def load_locale(identifier: str) -> Locale:
    """Return the CLDR locale `identifier`. Raises `ValueError` if there is none."""
    try:
        return Locale.parse(identifier)
    except UnknownLocaleError, ValueError:
        raise ValueError(f"'{identifier}' is not a CLDR locale, such as pl or pt_BR.") from None


def get_plural_category(text: str, locale: str, is_ordinal: bool = False) -> str | None:
    """Return the category of `text` in `locale`, or None if `text` is not a decimal number."""
    if not _NUMBER.fullmatch(text):
        return None
    rules = load_locale(locale)
    number = Decimal(text) if "." in text else int(text)
    # A rule's remainder raises an error if the quotient has more digits than the precision.
    with localcontext(prec=len(text) + _MODULUS_DIGIT_COUNT):
        return str((rules.ordinal_form if is_ordinal else rules.plural_form)(number))


@cache
def parse_count(count: str, locale: str) -> int | Decimal:
    """Return the integer `count` or, if it is a plural category, a number of it in `locale`.

    Raises `ValueError` if `count` is neither, or if `locale` does not have the category.
    """
    if count not in PLURAL_CATEGORIES:
        return int(count)
    for sample in (*map(str, range(1, 102)), "0", "1.5", "1000000"):
        if get_plural_category(sample, locale) == count:
            return Decimal(sample)
    raise ValueError(f"the locale '{locale}' has no plural category '{count}'.")
