from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import pytest

from realizer.errors import PlanError


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (timedelta(days=1, seconds=3660), "one day, one hour and one minute"),
        (timedelta(milliseconds=250), "0.25 seconds"),
        (timedelta(0), "zero seconds"),
        (pd.Timedelta(minutes=10), "10 minutes"),
        (pd.Timedelta(1, "ns"), "0.000000001 seconds"),
        (np.timedelta64(90, "s"), "one minute and 30 seconds"),
        (np.timedelta64(2 * 10**9, "ns"), "two seconds"),
        (np.timedelta64(3, "M"), "three months"),
        (pd.Period("2024"), "2024"),
        (pd.Period("2024Q3"), "the third quarter of 2024"),
        (pd.Period("2024-03"), "March 2024"),
        (pd.Period("2024-03-05"), "March 5, 2024"),
        (pd.Period("2024-03-05 09:00", "h"), "March 5, 2024, 9:00\u202fAM"),
        (pd.Timestamp("2024-03-05"), "March 5, 2024"),
        (pd.Timestamp("2024-03-05", tz="UTC"), "March 5, 2024, 12:00\u202fAM UTC"),
        (np.datetime64("2024-03"), "March 2024"),
        (np.datetime64("2024-03-05T00:00:00", "ns"), "March 5, 2024"),
        (np.datetime64("2024-03-05T09:30", "ns"), "March 5, 2024, 9:30\u202fAM"),
    ],
    ids=repr,
)
def test_time_value_is_a_phrase(en, value, expected):
    assert en.realize(value) == expected
    assert en.realize({"verb": "say", "agent": "it", "patient": value}) == f"It says {expected}."


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (pd.NaT, "missing"),
        (np.datetime64("NaT", "s"), "missing"),
        (np.timedelta64("NaT", "s"), "missing"),
        (pd.Period("2024-03-05", "W"), "W-SUN"),
        (pd.Period("2024Q1", "Q-MAR"), "Q-MAR"),
        (np.timedelta64(1, "ps"), "not supported"),
        (timedelta(hours=-1), "negative"),
    ],
    ids=repr,
)
def test_unsupported_time_value_is_an_error(en, value, expected):
    with pytest.raises(PlanError, match=f"^time: .*{expected}"):
        en.realize({"verb": "rain", "time": value})


def test_relative_date_takes_date_objects(en):
    plan = {"date": pd.Timestamp("2024-03-02"), "relative_to": date(2024, 3, 5)}
    assert en.realize(plan) == "three days ago"


def test_relative_time_counts_elapsed_hours_across_a_clock_change(en):
    start, end = (datetime(2024, 3, 31, hour, tzinfo=ZoneInfo("Europe/Paris")) for hour in (1, 4))
    assert en.realize({"date": start, "relative_to": end}) == "two hours ago"
    plan = {
        "date": "2024-03-31T01:00[Europe/Paris]",
        "relative_to": "2024-03-31T04:00[Europe/Paris]",
    }
    assert en.realize(plan) == "two hours ago"
