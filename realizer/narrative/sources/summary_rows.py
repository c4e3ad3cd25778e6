"""Detection of the rows and groups of a table that repeat the total of the others."""

import re
from decimal import Decimal
from functools import cache

from realizer.common.documents import Data
from realizer.formats.resources import load_bundled_resources
from realizer.narrative.columns import load_bundled_vocabularies
from realizer.narrative.sources.cells import (
    ADDITIVE_FUNCTIONS,
    Cell,
    GroupedTable,
    Key,
    merge_cells,
)

_TOLERANCE = Decimal("0.002")  # relative, for totals that were computed before rounding


@cache
def _compile_label_pattern() -> re.Pattern[str]:
    words = [word for data in load_bundled_resources("table_labels") for word in data["totals"]]
    alternatives = "|".join(map(re.escape, words))
    return re.compile(rf"\W*(?:{alternatives})\b|.{{0,80}}\b(?:{alternatives})\W*$", re.IGNORECASE)


@cache
def _load_aggregate_names() -> frozenset[str]:
    resources = load_bundled_vocabularies()
    return frozenset(name for data in resources for name in data.get("aggregate_groups", ()))


def is_total_label(value: Data) -> bool:
    """Return whether `value` is a text that starts or ends with a word such as Total."""
    return isinstance(value, str) and bool(_compile_label_pattern().match(value))


def find_totals_range(total: int | Decimal) -> tuple[Decimal, Decimal]:
    """Return the bounds of a sum that is half of `total`, and so equals the sum of the rest."""
    half = Decimal(total) / 2
    margin = abs(half) * _TOLERANCE / 2
    return half - margin, half + margin


def repeats_total(part: Cell, whole: Cell) -> bool:
    """Return whether the rows of `part` are totals, each of several other rows of `whole`."""
    low, high = find_totals_range(whole.total)
    is_few = whole.value_count >= 3 * part.value_count
    return bool(part.total) and is_few and low <= part.total <= high


def find_summary_groups(table: GroupedTable, function: str) -> list[Key]:
    """Return the group keys of `table` that have a label such as Total and aggregate the others."""
    names = _load_aggregate_names()
    labels = [key for key in table.list_group_keys() if isinstance(key, str)]
    exact_labels = {label for label in labels if label.strip().casefold() in names}
    if not (candidates := {*exact_labels, *filter(is_total_label, labels)}):
        return []
    cells = {key: cell for key, cell in table.aggregate_groups(None).items() if cell.value_count}
    result = []
    for key in sorted(candidates & cells.keys()):
        # A grand total and a subtotal are each compared with the data alone.
        others = [cell for other, cell in cells.items() if other not in exact_labels | {key}]
        if len(others) < 2:
            continue
        value = cells[key].compute_value(function)
        if function in ADDITIVE_FUNCTIONS:
            # "World" can exceed the sum, if the table lists only some countries.
            excess = value - merge_cells(others).compute_value(function)
            is_summary = (
                abs(excess) <= abs(value) * _TOLERANCE
                or key in exact_labels
                and (excess > 0 or function == "count")
            )
        else:
            values = [cell.compute_value(function) for cell in others]
            is_summary = key in exact_labels and value >= min(values)
        if is_summary:
            result.append(key)
    return result
