"""The grammar 'it' for realizer."""

from pathlib import Path

GRAMMAR_DIRECTORY = Path(__file__).with_name("it")
