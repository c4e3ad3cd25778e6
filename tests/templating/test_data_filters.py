from datetime import timedelta

import numpy as np
import pandas as pd
import pytest

from realizer.errors import RealizerError
from realizer.templating import Template


@pytest.mark.parametrize(
    ("expression", "value", "expected"),
    [
        ("x|number(notation='compact')", 1234567, "1.2 million"),
        ("x|number(2, notation='compact')", "1234567", "1.23 million"),
        ("x|number(decimals=1)", np.float32(2.25), "2.3"),
        ("x|number(1)", 0.35 - 0.2, "0.2"),
        ("x|money('USD')", 20.992, "$20.99"),
        ("x|money('USD', 3)", 20.992, "$20.992"),
        ("x|money('USD', 0)", 20.992, "$21"),
        ("x|money('EUR', digits=false)", 2.5, "two euros and fifty cents"),
        ("x|unit('percent', 1, signed=true)", 3, "+3.0%"),
        ("x|unit('percent', 0, to='12.4')", 9.6, "10–12%"),
        ("x|ordinal", 3.0, "third"),
        ("x|date", pd.Period("2024-03"), "March 2024"),
        ("x|date('short')", pd.Period("2024Q1"), "Q1 2024"),
        ("x|date(relative_to='2024-03-05')", np.datetime64("2024-03-04"), "yesterday"),
        ("x|duration", timedelta(minutes=65), "one hour and five minutes"),
        ("x|duration(style='short')", "PT5M", "5 min"),
        ("clause('rain', duration=x)", pd.Timedelta(hours=2), "It rains for two hours."),
        ("x|listing(max_members=1)", ["a", "b", "c"], "a and two others"),
        ("np('file', count=x, negate_zero=true)", 0.0, "no files"),
        ("'user'|noun(x|number(notation='compact'))", 10**6, "users"),
        ("'be'|verb(x|number(0))", 1.2, "is"),
        ("x is none", np.timedelta64("NaT", "s"), "True"),
    ],
)
def test_filter_takes_data_features(en, expression, value, expected):
    assert Template("{{ " + expression + " }}", en)({"x": value}) == expected


def test_article_in_canned_text_follows_the_rounded_amount(en):
    template = Template("It is a {{ x|money('USD', notation='compact') }} deal.", en)
    assert template({"x": 7_990_000}) == "It is an $8 million deal."


def test_places_cannot_be_given_twice(en):
    with pytest.raises(RealizerError, match="places once"):
        Template("{{ 1|money('USD', 1, decimals=2) }}", en)({})
