"""Precompiled regular expressions are those of `re`."""

import re

import pytest

from realizer.grammar.cache import load_compiled_grammar
from realizer.grammar.regex_store import compile_regex
from realizer.grammar.sources import read_raw_sources


@pytest.mark.parametrize("name", ["en", "fr", "de", "es"])
def test_stored_regexes_equal_those_of_re(name):
    sources = load_compiled_grammar(read_raw_sources(name)).regexes
    assert sources
    for source in sources:
        regex, expected = compile_regex(source), re.compile(source)
        assert regex == expected  # This compares the flags and the code.
        assert (regex.groups, regex.groupindex) == (expected.groups, expected.groupindex)
