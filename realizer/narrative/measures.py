"""The user's options, and what is inferred from them and from the names of the columns."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from realizer.common.documents import Data
from realizer.errors import RealizerError
from realizer.narrative.columns import ColumnMeaning, ColumnVocabulary, resolve_column
from realizer.narrative.periods import UNITS
from realizer.narrative.sources.cells import Query

_UNITS_WITHOUT_RATIOS = ("percent", "%", "celsius", "°C", "fahrenheit", "°F")


class TableOptions(NamedTuple):
    """The options of `TableFacts`, which documents them."""

    measure: str
    by: str | None
    period: str | None
    per: str | None
    function: str | None
    kind: str | None
    noun: Data
    unit: str | None
    currency: str | None
    up_is_good: bool | None
    dates: str | None
    decimal: str | None


class Measure(TypedDict):
    """The measure, as wordings see it.

    Attributes:
        column: The name of its column.
        function: The aggregate function.
        kind: How it adds up.
        concept: The key of its noun in the wordings, if its name is known.
        words: The words of its name, without a unit.
        noun: The noun that the user gave.
        currency: Its ISO 4217 code.
        unit: Its CLDR unit.
        up_is_good: Whether an increase is good, as given or as its name suggests.
        is_assessed: Whether the user gave `up_is_good`.
        has_ratios: Whether a percentage change of it is meaningful.
    """

    column: str
    function: str
    kind: str
    concept: str | None
    words: list[str]
    noun: Data
    currency: str | None
    unit: str | None
    up_is_good: bool | None
    is_assessed: bool
    has_ratios: bool


def build_query(
    options: TableOptions, columns: Sequence[str], vocabulary: ColumnVocabulary
) -> tuple[Query, ColumnMeaning]:
    """Return the query for `options` on a table with `columns`, and the measure's meaning.

    Raises:
        RealizerError: An option names no column, or the measure is an identifier or a year.
    """
    measure = resolve_column(options.measure, columns, "measure")
    by = None if options.by is None else resolve_column(options.by, columns, "by")
    period = None if options.period is None else resolve_column(options.period, columns, "period")
    if by is not None and by == period:
        raise RealizerError(f"by: the column '{by}' is already the period.")
    if not (options.function or options.kind) and vocabulary.is_identifier(measure):
        raise RealizerError(
            f"measure: by its name, the column '{measure}' holds identifiers or calendar values,"
            " whose sum has no meaning. Give --function count to count its rows, or --kind if it"
            " is a quantity."
        )
    meaning = vocabulary.interpret_measure(measure)
    meaning = meaning._replace(kind=options.kind or meaning.kind)
    function = options.function or ("sum" if meaning.kind in ("flow", "stock") else "mean")
    if meaning.kind == "stock" and function == "sum":
        units = {name: vocabulary.find_concept(str(name), "periods") for name in columns}
        # The index of each period column's unit, from the finest. A stock must not span its values.
        indexes = {name: UNITS.index(unit) for name, unit in units.items() if unit in UNITS}
        finest = min(indexes, key=indexes.__getitem__, default=None)
        is_usable = finest is not None and (len(indexes) == 1 or indexes[finest] == 0)
        if period is None and is_usable and finest != by:
            period = finest
        spans_periods = finest is not None and (
            period is None or indexes[finest] < indexes.get(period, 0)
        )
        if spans_periods and options.function is None:
            function = "mean"
    return Query(measure, by, period, function), meaning


def reject_partial_dates(
    query: Query, columns: Sequence[str], vocabulary: ColumnVocabulary
) -> None:
    """Raise `RealizerError` if the numbered periods of `query` repeat in each year of the table."""
    if vocabulary.find_concept(str(query.period), "periods") not in ("week", "month", "quarter"):
        return
    for name in columns:
        if name != query.by and vocabulary.find_concept(str(name), "periods") == "year":
            raise RealizerError(
                f"period: the column '{query.period}' has no year, so it would merge the years of"
                f" '{name}'. Combine the two columns, as in 2024-03 or 2024-Q1."
            )


def build_measure(
    options: TableOptions,
    query: Query,
    meaning: ColumnMeaning,
    currency: str | None,
    unit: str | None,
) -> Measure:
    """Return the measure of `query`. `currency` and `unit` are those that its cells show."""
    if options.currency or options.unit:
        currency, unit = options.currency, options.unit
    elif query.function == "count":
        currency = unit = None
    elif not (currency or unit):
        currency, unit = meaning.currency, meaning.unit
    is_count = query.function == "count"
    return Measure(
        column=query.measure,
        function=query.function,
        kind=meaning.kind,
        concept=None if is_count else meaning.concept,
        words=[] if is_count else list(meaning.words),
        noun=options.noun,
        currency=currency,
        unit=unit,
        up_is_good=meaning.up_is_good if options.up_is_good is None else options.up_is_good,
        is_assessed=options.up_is_good is not None,
        has_ratios=unit not in _UNITS_WITHOUT_RATIOS
        and (meaning.kind != "level" or query.function in ("sum", "count")),
    )
