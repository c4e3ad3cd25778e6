"""Each bundled grammar's examples and suites, without and with caches."""

from functools import cache
from pathlib import Path

import pytest

from realizer import Realizer
from realizer.common import packs
from realizer.testing import load_cases
from realizer.testing.inspection import find_suite_files, format_position

NAMES = [
    name
    for name in packs.list_bundled_grammars()
    if find_suite_files(Path(packs.find_grammar(name), "tests"))
]
load_realizer = cache(Realizer)
CASES = [
    pytest.param(name, case, id=format_position(case.position))
    for name in NAMES
    for case in load_cases(load_realizer(name))
]


@pytest.mark.parametrize(("name", "case"), CASES)
def test_bundled_case(name, case):
    assert case.find_failure(load_realizer(name, fast_path=False)) is None
    # A shape is cached at its second occurrence, so the third is a cache hit.
    assert [case.find_failure(load_realizer(name)) for _ in range(3)] == [None] * 3
