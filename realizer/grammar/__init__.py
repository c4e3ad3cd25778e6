"""Loads YAML grammars, validates them, and compiles their rules with source positions."""
