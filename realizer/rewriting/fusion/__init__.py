"""Sentence fusion by dependency graph merging."""
