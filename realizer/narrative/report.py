"""The bundled pipeline for tables, and the facts behind each sentence of its text."""

import os
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from realizer.api import Grammar
from realizer.common.documents import Data
from realizer.common.plans import Plan
from realizer.narrative.selection import TableBudget, TableFacts
from realizer.narrative.wording import TableWording
from realizer.planning import Aggregate, Context, Message, Pipeline, Schema, Stage
from realizer.planning.steps import Step
from realizer.reference.discourse.stage import Refer

SECTIONS = (
    ["total", "change", "daily_change", "matched_change", "record", "year_change"],
    ["trend"],
    ["peak"],
    ["period_outlier"],
    ["overall"],
    {
        "paragraph": True,
        "sections": [
            ["single_group", "equal_groups", "leader"],
            ["overtake"],
            ["concentration"],
            ["trailer"],
            ["group_outlier"],
            ["driver", "counter_move"],
            ["..."],
        ],
    },
    {
        "paragraph": True,
        "sections": [["incomplete_period"], ["unmatched_groups"], ["excluded_rows"], ["method"]],
    },
)
_MAX_SENTENCE_WORD_COUNT = 32
_INTERNAL_VALUES = frozenset(
    {"plan", "is_required", "depends_on", "measure", "grouping", "needs_quotes", "concept"}
)


class Sentence(NamedTuple):
    """One sentence's `text`, and the messages of the `facts` that it states."""

    text: str
    facts: list[Message]


class Report(NamedTuple):
    """A report's `text`, and its `sentences` in order."""

    text: str
    sentences: list[Sentence]

    def to_json(self) -> dict[str, Data]:
        """Return the report as JSON data, with the unrounded values and the row filters."""
        return {
            "text": self.text,
            "sentences": [
                {"text": sentence.text, "facts": list(map(_serialize_fact, sentence.facts))}
                for sentence in self.sentences
            ],
        }


def _serialize_fact(message: Message) -> dict[str, Data]:
    values = {name: value for name, value in message.values.items() if value is not None}
    measure, row_filter = values["measure"], values.pop("filter")
    return {
        "type": message.type,
        "importance": message.importance,
        "measure": measure["column"],
        "function": measure["function"],
        "filter": _serialize_value(row_filter, True),
        "values": _serialize_value(values),
    }


def _serialize_value(value: Data, is_filter: bool = False) -> Data:
    """The keys of a filter are column names, so none of them is internal."""
    if isinstance(value, Mapping):
        return {
            name: _serialize_value(item, is_filter or name == "filter")
            for name, item in value.items()
            if is_filter or name not in _INTERNAL_VALUES
        }
    if isinstance(value, list | tuple):
        return [_serialize_value(item, is_filter) for item in value]
    if isinstance(value, Decimal | float):
        if not Decimal(value).is_finite():
            return str(value)
        return int(value) if value == int(value) else float(value)
    if isinstance(value, date):
        return value.isoformat()
    return value if value is None or isinstance(value, str | int) else str(value)


def build_report(
    frame: Data,
    measure: str,
    by: str | None = None,
    period: str | None = None,
    per: str | None = None,
    *,
    grammar: Grammar | None = None,
    words: int | None = None,
    wording: Mapping[str, Data] | str | os.PathLike[str] | None = None,
    **options: Data,
) -> Report:
    """Return the report of `narrate_table`, with the facts of each sentence.

    `frame`, `measure`, `by`, `period`, `per`, `grammar`, `words`, `wording`, `options` and the
    exceptions are as for `narrate_table`.
    """
    lexicalizer = TableWording(wording)
    aggregator = Aggregate(_MAX_SENTENCE_WORD_COUNT, 2, ("verb", "subject", "modifiers"))
    stages: list[Stage | Step] = [
        TableFacts(measure, by, period, per, **options),
        Step.from_stage(TableBudget(words), "table_budget"),
        Schema(SECTIONS),
        Step.from_stage(lexicalizer, "table_wording"),
        aggregator,
        Refer("subject"),
    ]
    pipeline = Pipeline(stages, grammar)
    *_, (_, sections), (_, worded), _, (_, referred), (_, paragraphs) = pipeline.trace(frame)
    context = Context(pipeline.realizer, pipeline.realizer.languages, frame, lambda _: "")
    sentences = []
    for section, chosen, final in zip(sections, worded, referred, strict=True):
        messages = [each for each in section.parts for _ in lexicalizer.lexicalize(each, context)]
        clauses = list(zip(chosen.parts, messages, strict=True))
        for index, plan in enumerate(final.parts, 1):
            plans = [clause for clause, _ in clauses]
            count = _count_combined_plans(plans, len(final.parts) - index, aggregator, context)
            facts = {id(message): message for _, message in clauses[:count]}
            sentences.append(Sentence(context.say(plan), list(facts.values())))
            del clauses[:count]
    return Report("\n\n".join(paragraphs), sentences)


def _count_combined_plans(
    plans: Sequence[Plan], later_count: int, aggregator: Aggregate, context: Context
) -> int:
    """Return how many of `plans` form the first sentence, which `later_count` sentences follow."""
    counts = range(len(plans) - later_count, 1, -1)
    return next(
        (count for count in counts if len(aggregator.aggregate(plans[:count], context)) == 1), 1
    )


def narrate_table(
    frame: Data,
    measure: str,
    by: str | None = None,
    period: str | None = None,
    per: str | None = None,
    **options: Data,
) -> str:
    """Return one report about a table.

    Args:
        frame: A data frame that Narwhals supports, a file's path, a list of rows as mappings, or a
            mapping of columns.
        measure: The numeric column.
        by: The grouping column.
        period: The column of dates, years or other periods.
        per: The unit of the periods: day, week, month, quarter or year.
        options: `grammar` (a name, a path or a `Realizer`), `words` (the word budget), `wording`
            (as for `TableWording`), and the other options of `TableFacts`.

    Raises:
        RealizerError: An option, a column or a cell is invalid, or the grammar has no wording.
    """
    return build_report(frame, measure, by, period, per, **options).text
