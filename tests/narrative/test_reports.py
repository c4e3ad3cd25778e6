"""The content and wording of reports on small tables."""

import pickle
from datetime import UTC, date, datetime, timedelta, timezone
from decimal import Decimal
from functools import cache

import pytest

from realizer import Realizer, RealizerError
from realizer.narrative import TableFacts, TableWording, build_report, narrate_table
from realizer.planning import Pipeline

get_realizer = cache(Realizer)


def narrate_rows(header, rows, grammar="en", **options):
    """`header` names the measure, and then any grouping column and period column."""
    names = header.split("|")
    table = [dict(zip(filter(None, names), row, strict=True)) for row in rows]
    text = narrate_table(
        table, *(name or None for name in names), grammar=get_realizer(grammar), **options
    )
    return " ".join(text.split())


def list_days(first, last):
    return [first + timedelta(offset) for offset in range((last - first).days + 1)]


@pytest.mark.parametrize(
    ("column", "english", "french"),
    [
        ("total_sales_usd", "Sales came to $30", "Les ventes se sont élevées à 30 $US"),
        (
            "lifeExp",
            "Average life expectancy stood at 15",
            "L'espérance de vie moyenne s'est établie à 15",
        ),
        (
            "gdpPercap",
            "Average GDP per capita stood at 15",
            "Le PIB par habitant moyen s'est établi à 15",
        ),
        (
            "Unit price",
            "The average unit price stood at 15",
            "Le prix unitaire moyen s'est établi à 15",
        ),
        (
            "Rental income",
            "Total rental income came to 30",
            "Le total de « Rental income » s'est élevé à 30",
        ),
        ("units sold", "Units sold came to 30", "Le total d'« units sold » s'est élevé à 30"),
        (
            "Taux de marge",
            'The average of "Taux de marge" stood at 15',
            "La moyenne de « Taux de marge »",
        ),
        ("temp_c", "The average temperature stood at 15°C", "La température moyenne"),
        ("price_kg", 'The average of "price_kg" stood at 15 across', "La moyenne de « price_kg »"),
        (
            "Revenue (USD millions)",
            'The total of "Revenue (USD millions)" came to 30.',
            "Le total de «",
        ),
        ("medianHouseValue", "The average median house value stood", "La moyenne de «"),
        ("avg_price", "The average price stood at 15", "La moyenne d'« avg_price »"),
        ("Tax 5%", 'The total of "Tax 5%" came to 30.', "Le total de « Tax 5% »"),
    ],
)
def test_column_name_decides_noun_function_and_unit(column, english, french):
    assert narrate_rows(column, [[10], [20]]).startswith(english)
    assert narrate_rows(column, [[10], [20]], "fr").startswith(french)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (0, 5, "rose from 0 to 5"),
        (-4, 5, "rose from -4 to 5"),
        (-4, -8, "fell from -4 to -8"),
        (5, 5, "remained at 5"),
        (10**6, 1, "fell from 1 million to 1"),
        (1000, 2, "fell by 99.8% to 2"),
        (2_000_001, 2_000_004, "rose from 2,000,001 to 2,000,004"),
        (10**30, 10**30 + 1, f"rose from {10**30:,} to {10**30 + 1:,}"),
        (Decimal("0.00012"), Decimal("0.00018"), "rose by 50% to 0.00018"),
    ],
)
def test_change(old, new, expected):
    assert narrate_rows("sales||year", [(old, 2023), (new, 2024)]) == f"Sales {expected} in 2024."


@pytest.mark.parametrize(
    ("periods", "expected"),
    [
        ((2002, 2007), "between 2002 and 2007"),
        ((2023.0, 2024.0), "in 2024"),
        (("Q4 2023", "2024-Q1"), "in the first quarter of 2024"),
        (("Jan-24", "Feb-24"), "in February 2024"),
        ((202312, 202401), "in January 2024"),
        (("2024-W09", "2024-W10"), "in the week of March 4, 2024"),
        (("2010/11", "2011/12"), "in 2011/12"),
        (("2024-03-03", "2024-03-10"), "between March 3, 2024 and March 10, 2024"),
        (("FY2023", "FY2024"), "in FY2024"),
        ((9, 10), "in Round 10"),
        (("31/01/2024", "29/02/2024"), "in February 2024"),
        ((date(2022, 12, 31), date(2023, 12, 31)), "in 2023"),
    ],
)
def test_period_notations(periods, expected):
    rows = zip((4, 5), periods, strict=True)
    assert narrate_rows("sales||round", rows) == f"Sales rose by 25% to 5 {expected}."


def test_weekly_table_names_its_own_weeks():
    rows = [(value, date(2024, 3, day)) for value, day in ((5, 3), (4, 10), (5, 17))]
    assert narrate_rows("points||date", rows).startswith(
        "Points rose by 25% to 5 in the week of March 17, 2024."
    )


def test_ambiguous_dates_need_their_order():
    rows = [(4, "01/02/2024"), (5, "01/03/2024")]
    with pytest.raises(RealizerError, match="'when'.*--dates dmy"):
        narrate_rows("sales||when", rows)
    assert narrate_rows("sales||when", rows, dates="dmy").endswith("in March 2024.")
    assert narrate_rows("sales||when", rows, dates="mdy").endswith("on January 3, 2024.")


def test_timestamp_counts_on_its_local_date():
    late = datetime(2024, 3, 1, 23, 30, tzinfo=timezone(timedelta(hours=-8)))
    assert narrate_rows("sales||when", [(4, late)]).endswith("March 1, 2024.")
    assert narrate_rows("sales||when", [(4, late.astimezone(UTC))]).endswith("March 2, 2024.")


def test_incomplete_periods_are_not_compared():
    rows = [(1, day) for day in list_days(date(2024, 1, 20), date(2024, 3, 10))]
    text = narrate_rows("sales||day", rows, per="month")
    assert text.startswith("Sales came to 29 in February 2024.")
    assert "starts on January 20, 2024, so the figure for January 2024 (12) is incomplete" in text
    assert "ends on March 10, 2024, so the figure for March 2024 (10) is incomplete" in text


def test_nearly_complete_period_is_compared_with_a_note():
    assert narrate_rows(
        "sales||day", [(1, day) for day in list_days(date(2024, 2, 1), date(2024, 3, 30))]
    ) == (
        "Sales rose by 3.4% to 30 in March 2024. The daily average (30 days of data against 29)"
        " remained at 1. The data ends on March 30, 2024, so the figure for March 2024 may be"
        " incomplete."
    )


def test_working_days_complete_a_month():
    days = [day for day in list_days(date(2024, 2, 1), date(2024, 3, 31)) if day.weekday() < 5]
    assert (
        narrate_rows("sales||day", [(1, day) for day in days])
        == "Sales remained at 21 in March 2024."
    )


def test_incomplete_day_is_not_compared():
    rows = [(1, datetime(2024, 3, 1) + timedelta(hours=hour)) for hour in range(58)]
    text = narrate_rows("sales||time", rows)
    assert text.startswith("Sales remained at 24 on March 2, 2024.")
    assert "March 3, 2024 (10) is incomplete" in text


def test_stock_is_not_summed_over_periods():
    table = {
        "year": [2000, 2000, 2010, 2010],
        "city": ["Oslo", "Bodø"] * 2,
        "pop": [50, 10, 60, 15],
    }
    assert "rose by 25% to 75 between 2000 and 2010" in narrate_table(table, "pop", by="city")
    months = [(10 + index, date(2023 + index // 12, index % 12 + 1, 1)) for index in range(24)]
    assert narrate_rows("headcount||date", months, per="year") == (
        "Headcount rose by 57% to 33 in 2024. Each figure uses the last date in its period."
    )


def test_ties_and_near_ties():
    assert "Oslo and Rome tied for the highest" in narrate_rows(
        "sales|city", [(5, "Rome"), (5, "Oslo"), (1, "Bern")]
    )
    text = narrate_rows("sales|city", [(10001, "Rome"), (10000, "Oslo")])
    assert "Rome led with 50.002% of the total, ahead of Oslo (49.998%)" in text


def test_mixed_signs_have_no_share():
    assert "Rome led with 9, ahead of Oslo (-2)" in narrate_rows(
        "profit|city", [(9, "Rome"), (-2, "Oslo")]
    )


def test_codes_follow_their_column_and_lowercase_names_are_quoted():
    text = narrate_rows("sales|store_id", [(6, 12), (3, "A"), (1, "web")])
    assert 'Store 12 led with 60% of the total, ahead of Store A (30%). "web" had' in text


def test_spellings_of_a_group_are_one_group():
    rows = [(1, "NORTH"), (2, "North "), (3, "\x1b[1mnorth."), (3, "aB1"), (1, "Ab1")]
    assert "North led with 60% of the total, ahead of aB1 (30%)" in narrate_rows("sales|g", rows)


def test_months_of_several_years_are_not_merged():
    with pytest.raises(RealizerError, match="'month' has no year"):
        narrate_table({"year": [2023, 2024], "month": [12, 1], "n": [1, 2]}, "n", period="month")


def test_pipeline_pickles_after_use():
    pipeline = Pipeline([TableFacts("sales"), TableWording()], get_realizer("en"))
    assert pipeline([{"sales": 2}]) == "Sales came to 2."
    assert pickle.loads(pickle.dumps(pipeline))([{"sales": 3}]) == "Sales came to 3."


def test_summary_groups_are_excluded_but_a_company_is_not():
    rows = [(9, "Total"), (4, "Shell"), (5, "Esso")]
    assert narrate_rows("sales|brand", rows).startswith("Sales came to 9.")
    assert narrate_rows("sales|brand", rows).endswith("exclude one row of totals.")
    assert narrate_rows("sales|brand", [(3, "Total"), *rows[1:]]).startswith("Sales came to 12.")


def test_missing_and_infinite_values_are_counted():
    text = narrate_rows("price", [[4], [None], ["n/a"], [float("nan")], [float("inf")], [6]])
    assert "stood at 5 across two rows" in text
    assert 'three rows with no value for "price"' in text
    assert "one row with an infinite value" in text


def test_polarity_changes_the_wording():
    rows = [(4, "Oslo", 2023), (3, "Rome", 2023), (6, "Oslo", 2024), (4, "Rome", 2024)]
    good, bad = (narrate_rows("tickets|city|year", rows, up_is_good=each) for each in (True, False))
    assert "2024, an improvement. In 2024, Oslo led with" in good
    assert "2024, a deterioration. In 2024, Oslo had the largest share" in bad


def test_user_noun_and_currency():
    options = {"noun": {"en": "turnover", "fr": "recette"}, "currency": "eur"}
    assert narrate_rows("x", [[1.5e6]], "en-GB", **options) == "Turnover came to €1.5 million."
    assert narrate_rows("x", [[15]], "fr", **options) == "La recette s'est élevée à 15 €."
    with pytest.raises(RealizerError, match="zorglub.*gender"):
        narrate_rows("x", [[15]], "fr", noun="zorglub")


@pytest.mark.parametrize(
    ("language", "options", "expected_start"),
    [
        ("fr", {"noun": "vélib", "gender": "masculine"}, "Le vélib s'est élevé"),
        ("fr", {"noun": "vélib", "gender": "masculine", "plural": True}, "Les vélibs se sont"),
        ("de", {"noun": "Ausleihe", "plural": True}, "Die Ausleihen beliefen"),
        ("en", {"noun": "loan", "plural": True}, "Loans came to"),
        ("en", {"noun": "loans", "gender": "neuter"}, "Loans came to"),
    ],
)
def test_gender_and_number_of_user_noun(language, options, expected_start):
    assert narrate_rows("x", [[15]], language, **options).startswith(expected_start)


def test_symbols_in_cells():
    assert narrate_rows("sales", [["$1,200"], ["-$200.00"], ["($100)"]]) == "Sales came to $900."
    assert narrate_rows("x", [["10%"], ["20%"]]).startswith('The average of "x" stood at 15%')


@pytest.mark.parametrize("words", [12, 25, 40])
def test_word_budget_is_exact(words):
    rows = [(index * index % 11 + 1, f"City {index % 7}", 2020 + index // 7) for index in range(35)]
    assert words - 12 < len(narrate_rows("sales|city|year", rows, words=words).split()) <= words


def test_thousands_of_groups():
    text = narrate_rows("sales|customer", [(10**6 // rank, f"C{rank}") for rank in range(1, 3001)])
    assert "C1 led with 12% of the total, ahead of C2 (5.8%)" in text
    assert "of the 3,000 customers accounted for 73% of the total" in text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"measure": "Sails"}, "measure: the table has no column 'Sails'. Did you mean 'Sales'"),
        ({"by": "zzz"}, "by: .*Choose from: .*Sales"),
        ({"measure": "mixed"}, "'mixed' is not numeric, in row 2: expected a number, not 'two'"),
        ({"measure": "money"}, "'€2' is in €, but earlier cells are in \\$"),
        ({"measure": "empty"}, "'empty' has no values"),
        ({"period": "mixed"}, "'mixed' has '1', which is not a date"),
        ({"period": "year", "per": "month"}, "has years, and no months"),
        ({"per": "month"}, "needs a period column"),
        ({"per": "monht"}, "Did you mean 'month'"),
        ({"function": "avg"}, "function"),
        ({"currency": "dollars"}, "ISO 4217 code such as USD, not 'dollars'"),
        ({"plural": True}, "noun: 'gender' and 'plural' need this option"),
        ({"currency": "USD", "unit": "meter"}, "excludes the option 'unit'"),
        ({"importance": {"leeder": 1}}, "Did you mean 'leader'"),
        ({"words": 2}, "need 4 words, but the limit is 2"),
        ({"grammar": "tutorial"}, "'tutorial' has no words for reports"),
    ],
)
def test_errors(options, message):
    table = {
        "Sales": [1, 2],
        "mixed": ["1", "two"],
        "money": ["$1", "€2"],
        "empty": [None, None],
        "year": [2023, 2024],
    }
    with pytest.raises(RealizerError, match=message):
        narrate_table(table, **{"measure": "sales", "grammar": get_realizer("en"), **options})


def test_wording_options_keep_the_facts_of_each_sentence():
    table = {"sales": [10, 30, 20, 15], "shop": list("ABAB"), "year": [2023, 2023, 2024, 2024]}
    options = [{"verb": verb, "agent": "$fact|groups"} for verb in ("win", "excel")]
    wording = {"messages": {"leader": {"one_of": options}}}
    report = build_report(table, "sales", "shop", "year", wording=wording)
    [sentence] = [each for each in report.sentences if "wins" in each.text or "excels" in each.text]
    assert sentence.facts[0].type == "leader"
    wording = {"messages": {"leader": {"one_of": [*options, None]}}}
    with pytest.raises(RealizerError, match="must be one plan"):
        build_report(table, "sales", "shop", "year", wording=wording)


@pytest.mark.parametrize("column", ["patient_id", "CustomerID", "Year", "Kundennummer", "Año"])
def test_identifiers_and_years_are_not_summed(column):
    with pytest.raises(RealizerError, match="identifiers or calendar values.*--function count"):
        narrate_rows(column, [[2001], [2002]])
    assert narrate_rows(column, [[2001], [2002]], function="count").endswith("came to 2.")


def test_unknown_fractions_are_averaged_but_indicators_are_summed():
    assert narrate_rows("conv", [[0.1], [0.3]]).startswith('The average of "conv" stood at 0.2')
    assert narrate_rows("conv", [[1], [0], [1]]) == 'The total of "conv" came to 2.'


def test_missing_value_does_not_hide_the_change_of_the_other_groups():
    rows = [(5, "Oslo", 2023), (6, "Rome", 2023), (None, "Oslo", 2024), (9, "Rome", 2024)]
    assert narrate_rows("sales|city|year", rows).startswith(
        "Sales fell by 18% to 9 in 2024."
        " The figure for the city with data in both periods rose by 50% to 9."
    )


def test_overtaking_names_its_rank():
    values = zip(
        (9, 2, 3, 9, 5, 4), ("Oslo", "Rome", "Bern") * 2, [2023] * 3 + [2024] * 3, strict=True
    )
    assert "Rome overtook Bern and took second place." in narrate_rows("sales|city|year", values)


def test_mean_of_rates_names_its_weights():
    text = narrate_rows("unemployment_rate|country", [(4, "Peru"), (9, "Chad")])
    assert text.endswith("The averages give the same weight to each country.")


def test_descriptions_are_quoted():
    text = narrate_rows("sales|category", [(3, "Food and drink"), (1, "Toys")])
    assert '"Food and drink" led with 75% of the total, ahead of "Toys" (25%).' in text


def test_missing_value_is_not_told_as_a_movement():
    old = [(5, "Oslo", 2023), (None, "Oslo", 2023), (8, "Rome", 2023)]
    new = [(5, "Oslo", 2024), (5, "Oslo", 2024), (9, "Rome", 2024)]
    text = narrate_rows("sales|city|year", old + new)
    assert "Oslo led with 53% of the total, ahead of Rome (47%). The figures exclude one" in text


def test_leap_day_is_not_told_as_growth():
    rows = [(10, day) for day in list_days(date(2023, 2, 1), date(2024, 2, 29))]
    assert "February 2023" not in narrate_rows("sales||day", rows)


def test_floating_point_error_does_not_break_a_tie():
    actual = narrate_rows("sales|city", [[0.1 + 0.2, "Oslo"], [0.3, "Rome"]])
    assert actual == narrate_rows("sales|city", [[0.3, "Oslo"], [0.3, "Rome"]])
