"""Sentence compression by word deletion."""
