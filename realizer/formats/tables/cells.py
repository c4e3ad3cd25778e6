"""Parses the cells of a table as numbers and dates, in the notation of the file's locale."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple, Self

from realizer.errors import FormatError, format_truncated_repr
from realizer.formats.tables.cell_dates import parse_date_candidates

_DIGITS = r"-?(?:0|[1-9]\d{{0,99}}|[1-9]\d{{0,2}}(?:[{group}'’ ]\d{{3}})+)(?:[{mark}]\d{{1,99}})?"
_NUMBERS = {
    name: re.compile(_DIGITS.format(mark=mark, group=group) + r"(?:[eE][-+]\d\d?)?", re.ASCII)
    for name, mark, group in (("point", ".", ","), ("comma", ",", "."))
}
_UNGROUPED = re.compile(r"-?(?:0|[1-9]\d{0,99})(?:\.\d{1,99})?", re.ASCII)
_NUMBER_TRANSLATIONS = {
    "point": str.maketrans("", "", ",'’ "),
    "comma": str.maketrans(",", ".", ".'’ "),
}
_BOOLEANS = {"true": True, "false": False}
_ZERO_PADDED = re.compile(r"0\d+")
# `NA` is a country code, and `Null` and `Nan` are names, so letter case matters in text.
_MISSING_TEXTS = frozenset(
    "N/A n/a N/a NULL null NaN \\N #N/A #DIV/0! #NAME? #NULL! #NUM! #REF! #VALUE! #SPILL! #CALC!"
    " #FIELD! #BLOCKED! #CONNECT! #BUSY! #UNKNOWN! #ERROR!".split()
) | {""}
_MISSING_VALUE = re.compile(r"n/?a|n\.a\.|na[nt]|null|none|[-–—?]|#[A-Z/0]+[!?]", re.IGNORECASE)
_INFINITY = re.compile(r"-?inf(?:inity)?", re.IGNORECASE | re.ASCII)
_AMOUNT = re.compile(r"(-?)[$€£¥]\s?(-?[\d.,]+)|(-?[\d.,\xa0\u202f]+?)\s?[$€£¥%]")
_ACCOUNTING_NEGATIVE = re.compile(r"\((\d[^()]*)\)|(\d[^-]*)-")

type Parser = Callable[[str], object]


class TypedCell(str):
    """The text of a workbook cell whose `value` has a type, and so needs no parsing."""

    value: object

    @classmethod
    def from_value(cls, text: str, value: object) -> Self:
        """Return a cell that displays `text` and has `value`."""
        cell = cls(text)
        cell.value = value
        return cell


class _Notation(NamedTuple):
    """A column's date order or decimal mark. `value` is None if the file does not determine it."""

    option: str
    choices: tuple[str, str]
    value: str | None
    is_explicit: bool


class IntegralFloat(int):
    """An integer from a column that was saved as floats. It prints with its `.0`."""

    def __str__(self) -> str:
        return f"{int(self)}.0"


class LabelledNumber(Decimal):
    """A number that prints as `text`, with its currency or unit. Arithmetic gives a `Decimal`."""

    text: str

    def __new__(cls, digits: str, text: str) -> Self:
        number = super().__new__(cls, digits)
        number.text = text
        return number

    def __str__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[type[Self], tuple[str, str]]:  # type: ignore[override]
        return type(self), (super().__str__(), self.text)


def is_value(cell: str) -> bool:
    """Return whether `cell` is a number or a date in any notation."""
    return bool(_find_decimal_marks(cell) or parse_date_candidates(cell))


def is_missing(cell: str) -> bool:
    """Return whether `cell` has no value in a column of numbers or dates."""
    return cell in _MISSING_TEXTS or bool(_MISSING_VALUE.fullmatch(cell))


def drop_missing(column: Iterable[str]) -> list[str]:
    """Return the cells of `column` that have a value."""
    return [cell for cell in column if not is_missing(cell)]


def matches_majority(predicate: Callable[[str], object], column: Sequence[str]) -> bool:
    """Return whether `predicate` holds for at least half of a non-empty `column`."""
    return bool(column) and sum(bool(predicate(cell)) for cell in column) * 2 >= len(column)


@lru_cache(1024)
def parse_amount(cell: str) -> int | Decimal | None:
    """Return the number in a cell with a currency or percent sign, for comparison with a sum."""
    if not (match := _AMOUNT.fullmatch(cell)):
        return None
    digits = "".join(match.groups(""))
    marks = _find_decimal_marks(digits)
    return (
        _convert_number(_normalize_digits(digits).translate(_NUMBER_TRANSLATIONS[marks[0]]))
        if marks
        else None
    )


def build_parsers(
    columns: Sequence[Sequence[str]], separator: str, dates: str | None, decimal: str | None
) -> list[Parser]:
    """Return a parser for each of `columns`, which hold the first cells of a table.

    `dates` and `decimal` fix the notation. Otherwise it is inferred from the column, then from the
    other columns, then from `separator`.
    """
    samples = [drop_missing(column) for column in columns]
    numeric_samples = [
        item
        for item in samples
        if matches_majority(_find_decimal_marks, item)
        and not any(map(_ZERO_PADDED.fullmatch, item))
    ]
    date_samples = [item for item in samples if matches_majority(parse_date_candidates, item)]
    # Spreadsheets separate with semicolons where the comma is the decimal mark, but not only there.
    file_marks = _find_notations(_find_decimal_marks, numeric_samples) or (
        {"point"} if separator == "," else set()
    )
    file_orders = _find_notations(parse_date_candidates, date_samples)

    def build_parser(column: Sequence[str], sample: list[str]) -> Parser:
        is_numeric, is_date = sample in numeric_samples, sample in date_samples
        marks = (is_numeric and _find_notations(_find_decimal_marks, [sample])) or file_marks
        orders = (is_date and _find_notations(parse_date_candidates, [sample])) or file_orders
        mark = _Notation(
            "--decimal", ("point", "comma"), decimal or _get_only_item(marks), bool(decimal)
        )
        order = _Notation("--dates", ("dmy", "mdy"), dates or _get_only_item(orders), bool(dates))
        if is_numeric:
            is_integral = all(re.fullmatch(r"-?\d+[.,]0", cell) for cell in sample)
            return _wrap_parser(lambda cell: _parse_number(cell, mark, is_integral))
        if is_date:
            # Dates are slow to parse, and many rows usually share one.
            return _wrap_parser(
                lru_cache(1024)(
                    lambda cell: _choose_value(parse_date_candidates(cell), order, cell)
                )
            )
        if not sample and _MISSING_TEXTS.issuperset(column):
            return _wrap_parser(
                lambda cell: (
                    _parse_number(cell, mark)
                    if _find_decimal_marks(cell)
                    else _choose_value(parse_date_candidates(cell), order, cell)
                ),
                _MISSING_TEXTS.__contains__,
            )
        if sample and all(cell.lower() in _BOOLEANS for cell in sample):
            return _wrap_parser(lambda cell: _BOOLEANS.get(cell.lower()))
        return _parse_text

    return list(map(build_parser, columns, samples, strict=True))


def _find_notations(
    get_notations: Callable[[str], Iterable[str]], columns: Iterable[Sequence[str]]
) -> set[str]:
    """Return each notation that is the only valid one for some cell of `columns`."""
    texts = {cell for column in columns for cell in column if not isinstance(cell, TypedCell)}
    return {valid[0] for cell in texts if len(valid := tuple(get_notations(cell))) == 1}


def _get_only_item(notations: set[str]) -> str | None:
    return next(iter(notations)) if len(notations) == 1 else None


def _parse_text(cell: str) -> object:
    if isinstance(cell, TypedCell):
        return cell.value if isinstance(cell.value, date | LabelledNumber) else str(cell)
    return None if cell in _MISSING_TEXTS else cell


def _wrap_parser(parse_value: Parser, is_null: Callable[[str], bool] = is_missing) -> Parser:
    """Extend `parse_value`, which returns None for other types, to typed, null and text cells."""

    def parse_cell(cell: str) -> object:
        if isinstance(cell, TypedCell):
            return cell.value
        value = parse_value(cell) if cell else None
        return cell if value is None and not is_null(cell) else value

    return parse_cell


def _normalize_digits(cell: str) -> str:
    """Replace full-width digits, no-break spaces and the minus sign in `cell` with ASCII."""
    if cell.isascii() or not all(item.isdecimal() or not item.isalnum() for item in cell):
        return cell
    return unicodedata.normalize("NFKC", cell).replace("−", "-")


def _find_decimal_marks(cell: str) -> list[str]:
    """Return the decimal marks with which `cell` is a valid number."""
    # Digits in groups with plain spaces are a telephone number. Spreadsheets use no-break ones.
    if " " in cell:
        return []
    return [name for name, number in _NUMBERS.items() if number.fullmatch(_normalize_digits(cell))]


def _parse_number(cell: str, mark: _Notation, is_integral: bool = False) -> int | Decimal | None:
    if mark.value == "point" and not is_integral and _UNGROUPED.fullmatch(cell):  # the common case
        return Decimal(cell) if "." in cell else int(cell)
    values = {
        name: _normalize_digits(cell).translate(_NUMBER_TRANSLATIONS[name])
        for name in _find_decimal_marks(cell)
    }
    if (text := _choose_value(values, mark, cell)) is None:
        if negative := _ACCOUNTING_NEGATIVE.fullmatch(cell):
            return _parse_number(f"-{negative[1] or negative[2]}", mark, is_integral)
        return Decimal(cell) if _INFINITY.fullmatch(cell) else None
    return (
        IntegralFloat(text[:-2]) if is_integral and text.endswith(".0") else _convert_number(text)
    )


def _convert_number(text: str) -> int | Decimal:
    if "e" in text.lower():
        text = f"{Decimal(text):f}"
    return Decimal(text) if "." in text else int(text)


def _choose_value[Value](values: dict[str, Value], notation: _Notation, cell: str) -> Value | None:
    """Return the value of `cell` in `notation`. `values` has its value in each valid notation."""
    if notation.value in values:
        return values[notation.value]
    if values and notation.value:
        origin = "" if notation.is_explicit else ", which was inferred from the rest of the file"
        raise FormatError(
            f"{format_truncated_repr(cell)} contradicts {notation.option} {notation.value}{origin}."
        )
    if len(distinct := set(values.values())) > 1:
        alternatives = " or ".join(map(str, values.values()))
        options = " or ".join(f"{notation.option} {choice}" for choice in notation.choices)
        raise FormatError(
            f"{format_truncated_repr(cell)} could be {alternatives}. Choose one with {options}."
        )
    return distinct.pop() if distinct else None
