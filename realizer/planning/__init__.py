"""Pipelines from data to text: selection, structuring, lexicalization and aggregation."""

from realizer.planning.aggregation import Aggregate
from realizer.planning.blocks import Block
from realizer.planning.display import show
from realizer.planning.lexicalization import Lexicalize
from realizer.planning.messages import Heading, ListItem, Message, Section
from realizer.planning.pipeline import Pipeline
from realizer.planning.schema import Schema
from realizer.planning.selection import Select
from realizer.planning.stages import STAGES, Context, Stage
lazy from realizer.planning.argument import Argument
lazy from realizer.planning.budget import Budget

__all__ = [
    "STAGES",
    "Aggregate",
    "Argument",
    "Block",
    "Budget",
    "Context",
    "Heading",
    "Lexicalize",
    "ListItem",
    "Message",
    "Pipeline",
    "Schema",
    "Section",
    "Select",
    "Stage",
    "show",
]
