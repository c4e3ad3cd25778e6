"""Reports from tables: stages that find, rank and word the facts of a measure."""

from realizer.narrative.facts.types import Fact
from realizer.narrative.report import Report, Sentence, build_report, narrate_table
from realizer.narrative.selection import TableBudget, TableFacts
from realizer.narrative.summary import Figure, TableSummary
from realizer.narrative.wording import TableWording

__all__ = [
    "Fact",
    "Figure",
    "Report",
    "Sentence",
    "TableBudget",
    "TableFacts",
    "TableSummary",
    "TableWording",
    "build_report",
    "narrate_table",
]
