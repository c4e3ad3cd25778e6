"""Aggregation: adjacent clauses are combined into one sentence with the same content."""

from realizer.planning.aggregation.sentences import Aggregate

__all__ = ["Aggregate"]
