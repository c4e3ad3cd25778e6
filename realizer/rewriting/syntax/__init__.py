"""Syntactic constraints, tree selection and linearization, shared by compression and fusion."""
