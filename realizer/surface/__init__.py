"""Inflection, linearization and spelling, all driven by the grammar's tables."""
