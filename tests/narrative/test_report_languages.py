"""The wording of reports in each bundled language."""

from datetime import date, datetime, timedelta
from functools import cache

import pytest

from realizer import Realizer
from realizer.narrative import narrate_table

get_realizer = cache(Realizer)
LANGUAGES = ("en", "fr", "de", "es")
BRANCHES = {
    "sales_eur": [50, 80, 20, 120, 90, 10],
    "Filiale": list("ABC") * 2,
    "year": [2023] * 3 + [2024] * 3,
}


def narrate_columns(columns, language, *names, **options):
    text = narrate_table(columns, *names, grammar=get_realizer(language), **options)
    return " ".join(text.split())


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            "Sales rose by 47% to €220 in 2024. In 2024, Branch A overtook Branch B and led with"
            " 55% of the total.",
        ),
        (
            "fr",
            "Les ventes ont augmenté de 47 %, à 220 €, en 2024. En 2024, la succursale A a dépassé"
            " la succursale B et a occupé la première place avec 55 % du total.",
        ),
        (
            "de",
            "Der Umsatz stieg im Jahr 2024 um 47 % auf 220 €. Im Jahr 2024 zog Filiale A an"
            " Filiale B vorbei und führte mit 55 % des Gesamtwertes.",
        ),
        (
            "es",
            "Las ventas subieron un 47 %, hasta 220 €, en 2024. En 2024, la sucursal A superó a la"
            " sucursal B y encabezó la clasificación con el 55 % del total.",
        ),
    ],
)
def test_change_of_leader(language, expected):
    assert narrate_columns(BRANCHES, language, *BRANCHES).startswith(expected)


@pytest.mark.parametrize(
    ("periods", "german", "spanish"),
    [
        ((2002, 2007), "zwischen 2002 und 2007", "entre 2002 y 2007"),
        (("2023-Q4", "2024-Q1"), "im 1. Quartal 2024", "en el primer trimestre de 2024"),
        (("2024-02", "2024-03"), "im März 2024", "en marzo de 2024"),
        (
            ("2024-W09", "2024-W10"),
            "in der Woche vom 4. März 2024",
            "en la semana del 4 de marzo de 2024",
        ),
        ((date(2024, 3, 3), date(2024, 3, 4)), "am 4. März 2024", "el 4 de marzo de 2024"),
        (("2010/11", "2011/12"), "im Zeitraum „2011/12“", "en 2011/12"),
        ((9, 10), "in Runde 10", "en la ronda 10"),
    ],
)
def test_period_units(periods, german, spanish):
    columns = {"exports": [4, 5], "round": periods}
    assert narrate_columns(columns, "de", "exports", None, "round") == (
        f"Die Exporte stiegen {german} um 25 % auf 5."
    )
    assert narrate_columns(columns, "es", "exports", None, "round") == (
        f"Las exportaciones subieron un 25 %, hasta 5, {spanish}."
    )


@pytest.mark.parametrize(
    ("column", "german", "spanish"),
    [
        ("Materialkosten", "Die Materialkosten beliefen sich auf 30", "El total de «Materialk"),
        ("Retourenquote", "Die durchschnittliche Retourenquote lag bei 15", "El promedio de «Ret"),
        ("Umsatz (€)", "Der Umsatz belief sich auf 30 €", "Los ingresos ascendieron a 30 €"),
        ("Tasa de paro", "Die durchschnittliche Arbeitslosenquote", "La tasa de paro media se"),
        ("Población", "Die Einwohnerzahl lag bei 30", "La población total se situó en 30"),
        ("temp_c", "Die durchschnittliche Temperatur lag bei 15 °C", "La temperatura media se"),
        ("Pro seats", "Die Summe der Spalte „Pro seats“ belief", "El total de «Pro seats» ascen"),
        ("social media spend", "Die Summe der Spalte", "El total de «social media spend»"),
    ],
)
def test_column_name_decides_noun_and_function(column, german, spanish):
    assert narrate_columns({column: [10, 20]}, "de", column).startswith(german)
    assert narrate_columns({column: [10, 20]}, "es", column).startswith(spanish)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_known_measure_has_a_noun(language):
    resources = get_realizer("en").view.load_resource("table_columns")
    for names in resources[-1].data["measures"].values():
        text = narrate_columns({names[-1]: [4, 6]}, language, names[-1])
        assert not set(text) & set('"«„'), text


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "The daily average (29 days of data against 31) rose by 5% to 21."),
        ("fr", "La moyenne quotidienne (29 jours de données contre 31) a augmenté de 5 %, à 21."),
        ("de", "Der Tagesdurchschnitt (29 Tage mit Daten statt 31) stieg um 5 % auf 21."),
        ("es", "La media diaria (29 días con datos frente a 31) subió un 5 %, hasta 21."),
    ],
)
def test_months_of_unequal_length_are_compared_per_day(language, expected):
    days = [date(2024, 1, 1) + timedelta(offset) for offset in range(60)]
    columns = {"sales": [20] * 31 + [21] * 29, "day": days}
    assert narrate_columns(columns, language, "sales", None, "day").endswith(expected)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("de", "um 9:00 Uhr. Daher ist der Wert für den 3. März 2024 (10) unvollständig"),
        ("es", "a las 9:00, por lo que la cifra del 3 de marzo de 2024 (10) es parcial"),
    ],
)
def test_incomplete_day(language, expected):
    times = [datetime(2024, 3, 1) + timedelta(hours=hour) for hour in range(58)]
    columns = {"sales": [1] * 58, "time": times}
    assert expected in narrate_columns(columns, language, "sales", None, "time")


def test_quoted_measure_is_the_subject_of_aggregated_clauses():
    columns = {"zorbs": [4, 9, 3, 2, 5], "quarter": [f"2023-Q{n}" for n in "1234"] + ["2024-Q1"]}
    assert narrate_columns(columns, "en", "zorbs", None, "quarter").startswith(
        'The total of "zorbs" rose by 150% to 5 in the first quarter of 2024 and was 25% higher'
    )
