"""Scalars and aliases in YAML plan files."""

from datetime import date
from decimal import Decimal

import pytest

from realizer import LimitError
from realizer.common import documents


def test_alias_expansion_is_limited():
    lines = ["a0: &a0 [x, x]", *(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]" for n in range(40))]
    with pytest.raises(LimitError):
        documents.load_document("\n".join(lines))


def test_ambiguous_scalars_stay_strings_and_round_trip():
    data = documents.load_document("[on, no, 12:30, 010, 1.50, 2024-03-05, true]").data
    assert data == ["on", "no", "12:30", "010", Decimal("1.50"), date(2024, 3, 5), True]
    assert documents.load_document(documents.dump_yaml(data)).data == data
