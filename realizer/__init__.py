"""Turn structured meaning into correct text."""

# Lazy, so that the command handles Ctrl-C before any slow import starts.
lazy from realizer.api import Realizer, realize
lazy from realizer.batches import stream
lazy from realizer.errors import FormatError, GrammarError, LimitError, PlanError, RealizerError

__all__ = [
    "FormatError",
    "GrammarError",
    "LimitError",
    "PlanError",
    "Realizer",
    "RealizerError",
    "realize",
    "stream",
]
