"""What a column's name says about its values, by the grammars' `table_columns` resources."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from realizer.api import Realizer
from realizer.common.documents import Data
from realizer.errors import RealizerError, format_suggestion
from realizer.formats.resources import load_bundled_resources
from realizer.formats.tables.table import normalize_column_name

RESOURCE = "table_columns"
# A flow adds up over groups and periods, and a stock over groups only. A price and a level do not
# add up, and only a price has a natural zero, from which a percentage change makes sense.
KINDS = ("flow", "stock", "price", "level")

_WORD_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_WORD = re.compile(r"\d+\s?%|[^\W_]+|[%$€£¥₹/#°]")

type Words = tuple[str, ...]


class ColumnMeaning(NamedTuple):
    """The meaning of a measure column's name.

    Attributes:
        kind: One of `KINDS`.
        concept: The key of the measure's noun in the wordings, if the whole name is known.
        words: The words of the name without its unit. It is empty if they are not safe to use.
        currency: The ISO 4217 code in the name.
        unit: The CLDR unit in the name.
        up_is_good: Whether an increase is good, or None if the name does not say.
        is_known: Whether a word of the name decided `kind`.
    """

    kind: str
    concept: str | None
    words: Words
    currency: str | None
    unit: str | None
    up_is_good: bool | None
    is_known: bool


@cache
def load_bundled_vocabularies() -> list[Data]:
    """Return the resource of each bundled grammar. It is shared, so callers must not change it."""
    return load_bundled_resources(RESOURCE)


def resolve_column(name: str, columns: Sequence[str], option: str) -> str:
    """Return the one of `columns` that `name` matches. The error names the option `option`."""
    if name in columns:
        return name
    normalized = {normalize_column_name(column): column for column in columns}
    if len(normalized) == len(columns) and normalize_column_name(name) in normalized:
        return normalized[normalize_column_name(name)]
    lowered = {str(column).lower(): str(column) for column in columns}
    suggestion = format_suggestion(name, lowered)
    match = re.fullmatch(r" Did you mean '(.*)'\?", suggestion, re.DOTALL)
    hint = (
        f" Did you mean '{lowered[match[1]]}'?"
        if match
        else format_suggestion("", lowered.values())
    )
    raise RealizerError(f"{option}: the table has no column '{name}'.{hint}")


def split_words(name: str) -> Words:
    """Return the words of `name`, which can be in camel case or snake case."""
    return tuple(_WORD.findall(_WORD_BOUNDARY.sub(" ", unicodedata.normalize("NFC", name))))


def _normalize_words(words: Iterable[str]) -> str:
    """Return `words` in lower case and without accents, separated by spaces."""
    text = unicodedata.normalize("NFKD", " ".join(words).casefold())
    return "".join(character for character in text if not unicodedata.combining(character))


class ColumnVocabulary:
    """The column names of the grammar of `realizer`, and then those of all bundled grammars.

    A table need not be in the language of its report.
    """

    def __init__(self, realizer: Realizer) -> None:
        self._own = [document.data for document in realizer.view.load_resource(RESOURCE)][::-1]
        self._resources = [*self._own, *load_bundled_vocabularies()]

    def find_concept(self, name: str, section: str) -> str | None:
        """Return the key under `section` that lists `name`, ignoring case, accents and spaces."""
        key = _normalize_words(split_words(name)).replace(" ", "")
        for resource in self._resources:
            for concept, names in resource.get(section, {}).items():
                if any(
                    _normalize_words(split_words(each)).replace(" ", "") == key for each in names
                ):
                    return str(concept)
        return None

    def find_currency(self, symbol: str) -> str | None:
        """Return the currency that the report's grammar writes as `symbol`."""
        symbols = (resource.get("symbols", {}) for resource in self._own)
        return next((each[symbol] for each in symbols if symbol in each), None)

    def is_identifier(self, name: str) -> bool:
        """Return whether the column `name` holds identifiers or calendar values, not quantities."""
        text = _normalize_words(split_words(name))
        patterns = (pattern for each in self._resources for pattern in each.get("identifiers", ()))
        return any(re.fullmatch(pattern, text) for pattern in patterns)

    def interpret_measure(self, name: str) -> ColumnMeaning:
        """Return the meaning of the measure column `name`. An unknown measure is a flow."""
        words = split_words(name)
        text = _normalize_words(words)
        kind = next(filter(None, (_classify_name(text, each) for each in self._resources)), None)
        up_is_good = (
            False if self._has_keyword(text, "bad") else self._has_keyword(text, "good") or None
        )
        quoted = ColumnMeaning(kind or "flow", None, (), None, None, up_is_good, kind is not None)
        if self._has_keyword(text, "scales"):
            # "Revenue (USD millions)" is quoted in full, since its values are not in dollars.
            return quoted
        currency = unit = None
        if len(words) > 1 and not self._has_keyword(_normalize_words(words[-2:-1]), "ratios"):
            suffix = words[-1].casefold()
            currency = self._get_entry("currencies", suffix) or self.find_currency(suffix)
            unit = self._get_entry("units", suffix) or self._get_entry(
                "units", _normalize_words(words[-2:])
            )
            if unit not in (None, "percent") and self._has_keyword(text, "unit_prices"):
                return quoted  # as in "price_kg"
            if currency or unit:
                words = words[: -2 if words[-2] == "°" else -1]
                if len(words) > 1 and self._has_keyword(
                    _normalize_words(words[-1:]), "unit_prepositions"
                ):
                    words = words[:-1]
        if len(words) > 1 and self._has_keyword(_normalize_words(words[:1]), "total_prefixes"):
            words = words[1:]
        concept = self.find_concept(" ".join(words), "measures")
        return quoted._replace(concept=concept, words=words, currency=currency, unit=unit)

    def _get_entry(self, section: str, key: str) -> str | None:
        entries = (resource.get(section, {}).get(key) for resource in self._resources)
        return next(filter(None, entries), None)

    def _has_keyword(self, text: str, section: str) -> bool:
        return any(
            _find_keywords(_split_compounds(text, resource), resource.get(section, ()))
            for resource in self._resources
        )


def _split_compounds(text: str, resource: Mapping[str, Data]) -> str:
    """Return `text` with a space before each word's longest suffix under `compound_heads`."""
    if not (heads := "|".join(resource.get("compound_heads", ()))):
        return text
    return re.sub(rf"\b(?!(?:{heads})\b)(\w{{3,}}?)({heads})\b", r"\1 \2", text)


def _find_keywords(text: str, keywords: Iterable[Data]) -> list[tuple[int, int]]:
    """Return the start and end in `text` of each of `keywords` that it has as whole words."""
    padded_text = f" {text} "
    matches = ((padded_text.find(f" {keyword} "), str(keyword)) for keyword in keywords)
    return [(start, start + len(keyword)) for start, keyword in matches if start >= 0]


def _classify_name(text: str, resource: Mapping[str, Data]) -> str | None:
    """Return the kind of the normalized column name `text`, if `resource` has one of its words."""
    text = _split_compounds(text, resource)
    for name, names in resource.get("whole_names", {}).items():
        if text in names:
            return str(name)
    complements = _find_keywords(text, resource.get("complement_prepositions", ()))
    kind = None
    for phrase in (text[: min(complements)[0]].strip(), text) if complements else (text,):
        # The keyword nearest to the head of the phrase decides, and the longest of several there.
        matches = [
            ((-start if resource.get("head") == "first" else end), end - start, name)
            for name, keywords in resource.get("kinds", {}).items()
            for start, end in _find_keywords(phrase, keywords)
        ]
        if matches:
            kind = str(max(matches)[2])
            break
    if _find_keywords(text, resource.get("rates", ())):
        return "level"
    # A first word has no numerator before it: "Pro subscriptions" is not a German ratio.
    is_ratio = _find_keywords(text.partition(" ")[2], resource.get("ratios", ()))
    if is_ratio or _find_keywords(text, resource.get("mean_prefixes", ())):
        return "level" if kind == "level" else "price"
    if _find_keywords(text, resource.get("stock_markers", ())):
        return "stock"
    outer_words = {*text.split()[:1], *text.split()[-1:]}
    if kind in ("price", "level") and not outer_words.isdisjoint(
        resource.get("total_prefixes", ())
    ):
        return "flow"
    if kind == "stock" and _find_keywords(text, resource.get("flow_markers", ())):
        return "flow"
    return kind
