"""Algorithms that select the content of a description, lexicalize it, and resolve it."""
