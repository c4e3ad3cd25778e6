"""The selector that finds the facts of a table, and the filter that fits them into a budget."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Context as DecimalContext
from decimal import localcontext

from realizer.common.documents import Data
from realizer.errors import RealizerError
from realizer.formats.data import DATE_ORDERS, DECIMAL_MARKS
from realizer.narrative.columns import KINDS, ColumnVocabulary
from realizer.narrative.facts import BUNDLED_FINDERS, FINDERS, Finder
from realizer.narrative.facts.types import Fact
from realizer.narrative.measures import TableOptions
from realizer.narrative.periods import UNITS
from realizer.narrative.sources.cells import DECIMAL_PRECISION, FUNCTIONS
from realizer.narrative.summary import TableSummary
from realizer.planning import Budget, Context, Message
from realizer.planning.blocks import count_words
from realizer.planning.messages import parse_finite_float
from realizer.planning.options import OptionNode

DEFAULT_WORD_COUNT = 100
_MIN_OPTIONAL_WORD_COUNT = 40  # what the default budget leaves beside the required facts


class TableFacts:
    """The stage that selects the facts of a whole table.

    Args:
        measure: The numeric column.
        by: The grouping column.
        period: The column of dates, years or other periods.
        per: The unit of the periods: day, week, month, quarter or year.
        function: The aggregate function: sum, mean, median, min, max or count.
        kind: How the measure adds up: flow, stock, price or level.
        noun: The measure's noun, its plan, or a mapping from grammar names to either.
        unit: The measure's CLDR unit.
        currency: The measure's ISO 4217 currency code.
        up_is_good: Whether an increase is good.
        dates: The order of dates in text cells: dmy or mdy.
        decimal: The decimal mark in text cells: point or comma.
        finders: More finders of facts, as functions or as entry points in `realizer.facts`.
        importance: The importance of each message type that has another. 0 omits the type.
        gender: The gender of `noun`, if the lexicon lacks it.
        plural: Whether `noun`, which is given in the singular, is written in the plural.

    The defaults of `per` to `up_is_good` are inferred from the columns.

    Raises:
        GrammarError: An option is invalid.
    """

    READS_TABLE = True

    def __init__(
        self,
        measure: str,
        by: str | None = None,
        period: str | None = None,
        per: str | None = None,
        function: str | None = None,
        kind: str | None = None,
        noun: Data = None,
        unit: str | None = None,
        currency: str | None = None,
        up_is_good: bool | None = None,
        dates: str | None = None,
        decimal: str | None = None,
        finders: Sequence[str | Finder] = (),
        importance: Mapping[str, float] | None = None,
        gender: str | None = None,
        plural: bool = False,
    ) -> None:
        self._noun_features = {"gender": _read_option(gender, "gender")} if gender else {}
        if OptionNode(plural, "plural").read_boolean():
            self._noun_features["number"] = "plural"
        if self._noun_features and noun is None:
            raise OptionNode(noun, "noun").build_error("'gender' and 'plural' need this option.")
        if currency is not None and unit is not None:
            raise OptionNode(currency, "currency").build_error("it excludes the option 'unit'.")
        if currency is not None and not re.fullmatch("[A-Za-z]{3}", str(currency)):
            cause = f"expected an ISO 4217 code such as USD, not {currency!r}."
            raise OptionNode(currency, "currency").build_error(cause)
        self.options = TableOptions(
            measure=OptionNode(measure, "measure").read_string(),
            by=_read_option(by, "by"),
            period=_read_option(period, "period"),
            per=_read_option(per, "per", UNITS),
            function=_read_option(function, "function", FUNCTIONS),
            kind=_read_option(kind, "kind", KINDS),
            noun=noun if isinstance(noun, Mapping) else _read_option(noun, "noun"),
            unit=_read_option(unit, "unit"),
            currency=currency and currency.upper(),
            up_is_good=None
            if up_is_good is None
            else OptionNode(up_is_good, "up_is_good").read_boolean(),
            dates=_read_option(dates, "dates", DATE_ORDERS),
            decimal=_read_option(decimal, "decimal", DECIMAL_MARKS),
        )
        nodes = OptionNode(finders, "finders").read_list()
        added = [
            node.value if callable(node.value) else FINDERS[node.read_string()] for node in nodes
        ]
        self.finders: list[Finder] = [*BUNDLED_FINDERS, *added]
        entries = OptionNode(
            dict(importance or {}) if not isinstance(importance, list | str) else importance,
            "importance",
        ).read_mapping(_list_fact_types(Fact))
        self.importances = {
            name: parse_finite_float(node.value, "importance") for name, node in entries.items()
        }

    def select(self, data: Data, context: Context) -> list[Message]:
        """Return a message for each fact of the table `data`.

        `data` is a data frame, a file's path, an iterator or list of rows, or a mapping of columns.
        The grammar of `context` supplies the known column names.

        Raises:
            RealizerError: The table is unreadable, a column is missing, or a cell is invalid.
        """
        with localcontext(DecimalContext(prec=DECIMAL_PRECISION * 3)):
            summary = TableSummary(data, self.options, ColumnVocabulary(context.realizer))
            facts = [fact for finder in self.finders for fact in finder(summary)]
        measure = {
            **summary.measure,
            "has_single_rows": summary.has_single_rows,
            "noun_features": self._noun_features,
        }
        grouping = {"column": summary.query.by, "concept": summary.group_concept}
        messages = []
        for fact in facts:
            values = {
                **vars(fact),
                "depends_on": fact.DEPENDS_ON,
                "measure": measure,
                "grouping": grouping,
            }
            importance = self.importances.get(fact.get_type(), values.pop("importance"))
            if importance > 0:
                messages.append(Message(fact.get_type(), values, importance))
        return _drop_dependents(messages)


def _read_option(value: Data, name: str, choices: Sequence[str] = ()) -> str | None:
    if value is None:
        return None
    node = OptionNode(value, name)
    return node.read_choice(f"value of '{name}' called", choices) if choices else node.read_string()


def _list_fact_types(base: type[Fact]) -> list[str]:
    return [
        name
        for child in base.__subclasses__()
        for name in (child.get_type(), *_list_fact_types(child))
    ]


def _drop_dependents(messages: Sequence[Message]) -> list[Message]:
    """Return `messages` without those that depend on an absent type, directly or indirectly."""
    types = {None, *(message.type for message in messages)}
    result = [message for message in messages if message.values.get("depends_on") in types]
    return result if len(result) == len(messages) else _drop_dependents(result)


class TableBudget:
    """The stage that keeps the required facts, and the most important others that fit.

    Args:
        words: The maximum number of words in the text. The default is 100, or more if the required
            facts would leave no room for others.

    Raises:
        GrammarError: `words` is not a positive integer.
    """

    def __init__(self, words: int | None = None) -> None:
        self.words = None if words is None else OptionNode(words, "words").read_positive_integer()

    def filter(self, messages: Sequence[Message], context: Context) -> list[Message]:
        """Return the `messages` that fit. Raises `RealizerError` if the required ones do not.

        Words are counted in the text that `context.preview` returns.
        """
        required = [message for message in messages if message.values.get("is_required")]
        required_count = count_words(context.preview(required))
        if self.words is not None and required_count > self.words:
            raise RealizerError(
                f"the main figure and the notes on its data need {required_count} words, but the"
                f" limit is {self.words}."
            )
        words = self.words or max(DEFAULT_WORD_COUNT, required_count + _MIN_OPTIONAL_WORD_COUNT)
        # `Budget` keeps whole types, so it ranks copies whose type says whether they are required.
        copies = [
            Message(
                "required" if message.values.get("is_required") else "optional",
                {"message": message},
                message.importance,
            )
            for message in messages
        ]

        def restore_messages(selected: Sequence[Message]) -> list[Message]:
            return _drop_dependents([copy.values["message"] for copy in selected])

        inner_context = replace(
            context, preview=lambda selected: context.preview(restore_messages(selected))
        )
        return restore_messages(
            Budget(words=words, keep=["required"]).filter(copies, inner_context)
        )
