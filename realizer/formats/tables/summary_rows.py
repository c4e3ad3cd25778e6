"""Detection of the rows below a table's data: totals and footers."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache

from realizer.formats.resources import load_bundled_resources
from realizer.formats.tables import cells
from realizer.formats.tables.headers import SourceRow

MAX_LABEL_LENGTH = 100

type Number = int | Decimal
type _Sums = dict[str, _ColumnSum]


@cache
def _build_word_pattern(kind: str) -> str:
    resources = load_bundled_resources("table_labels")
    return "|".join(re.escape(word) for labels in resources for word in labels[kind])


@dataclass(slots=True)
class _ColumnSum:
    total: Number
    minimum: Number
    maximum: Number
    count: int = 1

    def equals_total(self, value: Number) -> bool:
        """Compare `value` with the sum. Decimals may differ by their rounding, up to 0.2%."""
        tolerance = Decimal()
        if isinstance(value, Decimal):
            rounding = Decimal(self.count + 1).scaleb(int(value.as_tuple().exponent)) / 2
            tolerance = max(min(rounding, abs(value) / 500), abs(value) / 10**12)
        return abs(Decimal(self.total) - value) <= tolerance


class TotalsDetector:
    """Running sums of a table's columns, which confirm the rows that are labelled as totals.

    The columns in `serial_names` number the rows, so they neither confirm nor contradict a total.
    """

    def __init__(self, serial_names: Collection[str]) -> None:
        self._serial_names = serial_names
        words = _build_word_pattern("totals")
        self._label = re.compile(rf"\W*(?:{words})\b|.{{0,80}}\b(?:{words})\W*$", re.IGNORECASE)
        self._classify_text = lru_cache(1024)(self._parse_text)
        self.section: _Sums = {}  # since the last labelled row
        self.since_total: _Sums = {}  # since the last confirmed totals row, up to `section`
        self.data: _Sums = {}  # all data rows, up to `section`
        self.unlabelled: _Sums = {}  # the same, without labelled rows

    def consume_row(self, row: Mapping[str, object]) -> bool:
        """Return whether `row` is a totals row. Otherwise, add it to the sums."""
        numbers: dict[str, Number] = {}
        is_labelled = False
        for name, value in row.items():
            if isinstance(value, str):
                if len(value) > MAX_LABEL_LENGTH:
                    continue
                amount, is_label = self._classify_text(value)
                if amount is not None:
                    numbers[name] = amount
                elif is_label:
                    is_labelled = True
            elif value is None:
                continue
            elif (isinstance(value, Decimal) and value.is_finite()) or (
                isinstance(value, int) and not isinstance(value, bool)
            ):
                numbers[name] = value
        if not is_labelled:
            _add_numbers(self.section, numbers)
            return False
        for name in self._serial_names:
            numbers.pop(name, None)
        section, self.section = self.section, {}
        scopes = (self.since_total, self.data, self.unlabelled)
        for sums in scopes:
            _merge_sums(sums, section)
        if any(_confirms_totals(sums, numbers) for sums in (section, *scopes)):
            self.since_total = {}
            return True
        _add_numbers(self.since_total, numbers)
        _add_numbers(self.data, numbers)
        return False

    def _parse_text(self, text: str) -> tuple[Number | None, bool]:
        """Return the amount that `text` states or None, and whether `text` labels a total."""
        amount = cells.parse_amount(text)
        return amount, amount is None and bool(self._label.match(text))


def is_serial_column(column: Sequence[str], is_first: bool) -> bool:
    """Return whether the cells of `column` number the rows, as an id or a rank does.

    Three cells can also be two values and their sum, so they suffice only if `is_first`.
    """
    texts = cells.drop_missing(column)
    if len(texts) < (3 if is_first else 4) or not re.fullmatch("[0-9]{1,18}", texts[0]):
        return False
    return all(text == str(number) for number, text in enumerate(texts, int(texts[0])))


def _add_numbers(sums: _Sums, numbers: Mapping[str, Number]) -> None:
    for name, value in numbers.items():
        if column := sums.get(name):
            column.total += value
            column.count += 1
            if value < column.minimum:
                column.minimum = value
            elif value > column.maximum:
                column.maximum = value
        else:
            sums[name] = _ColumnSum(value, value, value)


def _merge_sums(target: _Sums, source: _Sums) -> None:
    for name, added in source.items():
        column = target.setdefault(name, _ColumnSum(0, added.minimum, added.maximum, 0))
        column.total += added.total
        column.count += added.count
        column.minimum = min(column.minimum, added.minimum)
        column.maximum = max(column.maximum, added.maximum)


def _confirms_totals(sums: _Sums, numbers: Mapping[str, Number]) -> bool:
    """Return whether more of `numbers` are non-zero sums of several rows than contradict `sums`.

    A number within its column's range may be a mean or a ratio, so it counts as neither.
    """
    balance = 0
    for name, value in numbers.items():
        if column := sums.get(name):
            if column.equals_total(value):
                balance += bool(value) and column.count > 1
            elif not column.minimum <= value <= column.maximum:
                balance -= 1
    return balance > 0


class FooterDetector:
    """Recognizes the rows that are footers if no data row follows them."""

    def __init__(self, body: Sequence[SourceRow], column_count: int, gaps_separate: bool) -> None:
        words = _build_word_pattern("footers")
        self.keyword = re.compile(rf"[*†©]|# |(?:{words})\b(?=(?P<colon> ?:)?)", re.IGNORECASE)
        self.column_count = column_count
        self.gaps_separate = gaps_separate
        first_column = cells.drop_missing(row.get_cell(0) for row in body)
        self.starts_with_values = cells.matches_majority(cells.is_value, first_column)

    def is_footer(self, row: SourceRow, follows_footer: bool) -> bool:
        """Return whether `row` is a footer. `follows_footer` says whether the previous row is."""
        if not row.cells or row.error:
            return False
        text = row.cells[0]
        is_detached = follows_footer or (row.follows_gap and self.gaps_separate)
        keyword = self.keyword.match(text)
        has_colon = bool(keyword and keyword["colon"])
        if len(row.cells) >= self.column_count:
            return has_colon and is_detached and not any(map(cells.is_value, row.cells[2:]))
        if has_colon:
            return True
        if len(row.cells) > 1 and not row.is_prose:
            return is_detached and text.endswith(":")
        if cells.is_value(text) or " " not in text:
            return bool(keyword) and is_detached
        return bool(keyword) or self.starts_with_values or (is_detached and text.count(" ") > 1)
