"""Every number, name and direction in a report's text is recomputed from the table's rows."""

import re
from calendar import month_name
from collections import defaultdict
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import pairwise
from statistics import mean, median

import polars as pl
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from report_claims import extract_claims

from realizer import Realizer
from realizer.narrative import build_report

get_realizer = cache(Realizer)
NAMES = ["Alder", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Maple", "Oak", "Pine"]
FUNCTIONS = {"sum": sum, "mean": mean, "median": median, "min": min, "max": max}
COUNTS = "zero one two three four five six seven eight nine".split()
ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth".split()
SCALES = {"million": 10**6, "billion": 10**9, "trillion": 10**12}
FRAGMENTS = {
    "NUMBER": r"-?[\d,]+(?:\.\d+)?(?: [mbtr]+illion)?",
    "PERIOD": r"(?:[A-Z][a-z]+ )?\d{4}",
    "GROUPS": rf"(?:{'|'.join(NAMES)})(?:(?:, | and )(?:{'|'.join(NAMES)}|\w+ others?))*",
    "MEASURE": r"(?:(?:Average |Median |Minimum |Maximum )?[Ss]ales|They)",
    "COUNT": r"\w+",
}
CHECKS = []


def register_check(template):
    """`<name:KIND>` in `template` is a named group with the pattern `FRAGMENTS[KIND]`."""
    source = re.sub(r"<(\w+):([A-Z]+)>", lambda m: f"(?P<{m[1]}>{FRAGMENTS[m[2]]})", template)
    pattern = re.compile(source.replace("MEASURE", FRAGMENTS["MEASURE"]))
    return lambda function: CHECKS.append((pattern, function))


def parse_number(text):
    """Return the value of `text`, and half of its last digit."""
    digits, _, scale = text.partition(" ")
    factor = SCALES.get(scale, 1)
    return Fraction(digits.replace(",", "")) * factor, Fraction(
        factor, 2 * 10 ** len(digits.partition(".")[2])
    )


def assert_rounded(text, expected):
    value, tolerance = parse_number(text)
    assert abs(value - expected) <= min(tolerance, abs(expected) / 15), (text, float(expected))


def assert_ordered(first_text, second_text, first, second):
    """Both numbers are right, and they differ in the text as they do in the data."""
    assert_rounded(first_text, first)
    assert_rounded(second_text, second)
    assert get_sign(parse_number(first_text)[0] - parse_number(second_text)[0]) == get_sign(
        first - second
    )


def get_sign(value):
    return (value > 0) - (value < 0)


def parse_direction(word):
    return 1 if word in ("rose", "increased", "climbed", "higher", "highest", "increase") else -1


def parse_count(text):
    words = COUNTS if text.lower() in COUNTS else ORDINALS
    return words.index(text.lower()) if text.lower() in words else int(re.match(r"\d+", text)[0])


class Oracle:
    """The figures of `rows`, computed with fractions. A period is its text in the report."""

    def __init__(self, rows, function, unit):
        self.rows, self.function, self.unit = rows, function, unit
        self.values = defaultdict(lambda: defaultdict(list))
        self.ordinals = {None: 0}
        for row in (
            sorted((row for row in rows if row["when"]), key=lambda row: row["when"])
            if unit
            else rows
        ):
            if row["sales"] is not None:
                self.values[self.name_period(row["when"])][row["tree"]].append(
                    Fraction(row["sales"])
                )
        self.periods = list(self.values)
        self.current = self.periods[-1] if self.periods else None
        self.previous = self.periods[-2] if len(self.periods) > 1 else None
        self.has_missing_note = False

    def name_period(self, when):
        if self.unit is None:
            return None
        name = str(when) if self.unit == "year" else f"{month_name[when.month]} {when.year}"
        self.ordinals[name] = when if self.unit == "year" else when.year * 12 + when.month
        return name

    def compute_total(self, period):
        return FUNCTIONS[self.function](
            [item for each in self.values[period].values() for item in each]
        )

    def compute_groups(self, period):
        return {
            name: FUNCTIONS[self.function](each)
            for name, each in self.values[period].items()
            if name
        }

    def compute_share(self, value):
        parts = [sum(each) for each in self.values[self.current].values()]
        assert self.function == "sum" and min(parts) >= 0
        return value / sum(parts) * 100

    def compute_changes(self):
        before, after = self.compute_groups(self.previous), self.compute_groups(self.current)
        return {name: after[name] - before[name] for name in after.keys() & before.keys()}

    def assert_percentage(self, text, base, period):
        old, new = self.compute_total(base), self.compute_total(period)
        assert old > 0 and new > 0
        assert_rounded(text, abs(new / old - 1) * 100)
        assert parse_number(text)[0] != 0

    def assert_direction(self, word, base, period):
        assert get_sign(self.compute_total(period) - self.compute_total(base)) == parse_direction(
            word
        )


def assert_extreme_groups(text, values, sign):
    """`text` names exactly the keys of `values` that have the extreme. Returns that extreme."""
    extreme = max(value * sign for value in values.values()) * sign
    expected = {name for name, value in values.items() if value == extreme}
    names, others = set(re.findall("|".join(NAMES), text)), re.search(r"(\w+) other", text)
    assert names <= expected
    assert len(names) + (parse_count(others[1]) if others else 0) == len(expected)
    return extreme


@register_check(
    r"MEASURE (?:came to|stood at) <value:NUMBER>"
    r"(?: in <period:PERIOD>| across <count:COUNT> rows)?"
)
def check_total(oracle, value, period, count):
    assert period == oracle.current
    assert_rounded(value, oracle.compute_total(period))
    assert not count or parse_count(count) == sum(map(len, oracle.values[None].values()))


@register_check(
    r"From <first:PERIOD> to <last:PERIOD>, (?:sales added up|the cumulative total came) to"
    r" <value:NUMBER>"
)
def check_overall(oracle, first, last, value):
    assert (first, last, oracle.function) == (oracle.periods[0], oracle.current, "sum")
    assert_rounded(value, sum(map(oracle.compute_total, oracle.periods)))


@register_check(
    r"MEASURE (?:remained at|(?P<verb>rose|fell)"
    r" (?:by <size:NUMBER>%|from <old:NUMBER>) to) <new:NUMBER>"
    r" (?:in|between <base:PERIOD> and) <period:PERIOD>"
    r"(?:, the <streak:COUNT> consecutive (?P<noun>\w+),?)?"
)
def check_change(oracle, verb, size, old, new, base, period, streak, noun):
    previous = oracle.previous
    assert period == oracle.current
    assert base == previous if base else oracle.ordinals[period] - oracle.ordinals[previous] == 1
    assert_rounded(new, oracle.compute_total(period))
    if not verb:
        assert oracle.compute_total(previous) == oracle.compute_total(period)
        return
    oracle.assert_direction(verb, previous, period)
    if size:
        oracle.assert_percentage(size, previous, period)
    else:
        assert_ordered(old, new, oracle.compute_total(previous), oracle.compute_total(period))
    if streak:
        signs = [get_sign(b - a) for a, b in pairwise(map(oracle.compute_total, oracle.periods))]
        length = parse_count(streak)
        assert signs[-length:] == [parse_direction(noun)] * length
        assert length == len(signs) or signs[-length - 1] != signs[-1]


@register_check(
    r"The figure for the group(?P<plural>s)? with data in both periods (?:remained at|"
    r"(?P<verb>rose|fell) (?:by <size:NUMBER>%|from <old:NUMBER>) to) <new:NUMBER>"
)
def check_matched_change(oracle, plural, verb, size, old, new):
    periods = oracle.values[oracle.previous], oracle.values[oracle.current]
    names = oracle.compute_changes().keys()
    before, after = (
        FUNCTIONS[oracle.function]([value for name in names for value in groups[name]])
        for groups in periods
    )
    assert bool(plural) == (len(names) > 1)
    assert get_sign(after - before) == (parse_direction(verb) if verb else 0)
    assert_rounded(new, after)
    if size or old:
        assert_rounded(size or old, abs(after / before - 1) * 100 if size else before)


@register_check(
    r"(?P<contrast>However, )?(?i:MEASURE) were (?:<size:NUMBER>% )?(?P<word>higher|lower|equal)"
    r" (?:than|to) (?:in|the figure for)"
    r" <base:PERIOD>(?: \(<old:NUMBER>\))?"
)
def check_year_change(oracle, contrast, size, word, base, old):
    if contrast:
        oracle.assert_direction(word, oracle.current, oracle.previous)
    assert oracle.ordinals[oracle.current] - oracle.ordinals[base] == 12
    if word == "equal":
        assert oracle.compute_total(base) == oracle.compute_total(oracle.current)
        return
    oracle.assert_direction(word, base, oracle.current)
    if size:
        oracle.assert_percentage(size, base, oracle.current)
    else:
        assert_rounded(old, oracle.compute_total(base))


@register_check(
    r"Between <base:PERIOD> and <period:PERIOD>, (?:they|[a-z ]*sales)"
    r" (?P<verb>rose|fell|increased|climbed|decreased|declined)"
    r" (?:by <size:NUMBER>%|from <old:NUMBER> to <new:NUMBER>)"
)
def check_trend(oracle, base, period, verb, size, old, new):
    oracle.assert_direction(verb, base, period)
    if size:
        oracle.assert_percentage(size, base, period)
    else:
        assert_ordered(old, new, oracle.compute_total(base), oracle.compute_total(period))


@register_check(r"MEASURE reached the (?P<word>highest|lowest) level in the series")
def check_record(oracle, word):
    *earlier, last = (
        oracle.compute_total(period) * parse_direction(word) for period in oracle.periods
    )
    assert last > max(earlier)


@register_check(r"MEASURE peaked at <value:NUMBER> in <period:PERIOD>")
def check_peak(oracle, value, period):
    others = [oracle.compute_total(each) for each in oracle.periods if each != period]
    assert oracle.compute_total(period) > max(others)
    assert_rounded(value, oracle.compute_total(period))


@register_check(
    r"The figure for (?:<period:PERIOD> \(<value:NUMBER>\)|<name:GROUPS>)"
    r" was much (?P<word>higher|lower)"
    r" than the median \(<center:NUMBER>\)"
)
def check_outlier(oracle, period, value, name, word, center):
    values = (
        oracle.compute_groups(oracle.current)
        if name
        else {each: oracle.compute_total(each) for each in oracle.periods}
    )
    expected = median(values.values())
    assert_rounded(center, expected)
    assert values[name or period] == max(values.values(), key=lambda each: abs(each - expected))
    assert get_sign(values[name or period] - expected) == parse_direction(word)
    if value:
        assert_rounded(value, values[period])


@register_check(
    r"(?:In <period:PERIOD>, )?<names:GROUPS> (?:led with|had the largest share of the total"
    r"|(?:had|tied for) the highest \w+) \(?<value:NUMBER>(?P<percent>%)?\)?(?: of the total)?"
    r"(?:, ahead of <runner:GROUPS> \(<second:NUMBER>%?\))?"
)
def check_leader(oracle, period, names, value, percent, runner, second):
    assert period == oracle.current
    groups = oracle.compute_groups(period)
    convert = oracle.compute_share if percent else Fraction
    highest = convert(assert_extreme_groups(names, groups, 1))
    assert_rounded(value, highest)
    if percent:
        assert (parse_number(value)[0] == 100) == (highest == 100)
    if runner:
        del groups[names]
        assert_ordered(value, second, highest, convert(assert_extreme_groups(runner, groups, 1)))


@register_check(
    r"<names:GROUPS> (?:had|tied for) the (?:lowest \w+|smallest share)"
    r" \(<value:NUMBER>(?P<percent>%)?\)"
)
def check_trailer(oracle, names, value, percent):
    lowest = assert_extreme_groups(names, oracle.compute_groups(oracle.current), -1)
    assert_rounded(value, oracle.compute_share(lowest) if percent else lowest)


@register_check(r"(?:In <period:PERIOD>, )?<name:GROUPS> overtook <passed:GROUPS>")
def check_overtake(oracle, period, name, passed):
    before, after = oracle.compute_groups(oracle.previous), oracle.compute_groups(oracle.current)
    assert period in (None, oracle.current)
    assert set(re.findall("|".join(NAMES), passed)) == {
        other
        for other in before.keys() & after.keys()
        if before[other] > before[name] and after[other] < after[name]
    }


@register_check(
    r"<top:COUNT> of the <count:COUNT> groups accounted for <share:NUMBER>% of the total"
)
def check_concentration(oracle, top, count, share):
    values = sorted(oracle.compute_groups(oracle.current).values(), reverse=True)
    assert parse_count(count) == len(values)
    assert_rounded(share, oracle.compute_share(sum(values[: parse_count(top)])))


@register_check(
    r"(?:In <period:PERIOD>, t|T)he <count:COUNT> groups had the same \w+ \(<value:NUMBER>\)"
)
def check_equal_groups(oracle, period, count, value):
    values = list(oracle.compute_groups(period).values())
    assert values == values[:1] * parse_count(count)
    assert_rounded(value, values[0])


@register_check(r"(?:In <period:PERIOD>, t|T)he data covered only one group \(<name:GROUPS>\)")
def check_single_group(oracle, period, name):
    assert list(oracle.compute_groups(period)) == [name]


@register_check(
    r"(?:Compared with <base:PERIOD>|By contrast), <names:GROUPS>"
    r" (?:had|tied for) the (?P<rank>largest|only)"
    r" (?P<noun>\w+)(?: \(from <old:NUMBER> to <new:NUMBER>\))?"
)
def check_mover(oracle, base, names, rank, noun, old, new):
    changes, sign = oracle.compute_changes(), parse_direction(noun)
    assert base in (None, oracle.previous)
    assert get_sign(assert_extreme_groups(names, changes, sign)) == sign
    assert rank == "largest" or list(map(get_sign, changes.values())).count(sign) == 1
    if old:
        before, after = (
            oracle.compute_groups(each)[names] for each in (oracle.previous, oracle.current)
        )
        assert_ordered(old, new, before, after)


@register_check(
    r"Compared with <base:PERIOD>, <name:GROUPS>"
    r" accounted for <share:NUMBER>% of the (?P<noun>\w+)"
)
def check_contribution(oracle, base, name, share, noun):
    oracle.assert_direction(noun, base, oracle.current)
    change = assert_extreme_groups(name, oracle.compute_changes(), parse_direction(noun))
    assert_rounded(
        share, change / (oracle.compute_total(oracle.current) - oracle.compute_total(base)) * 100
    )


@register_check(
    r"The figure for <period:PERIOD> includes (?:<names:GROUPS>|<count:COUNT> groups),"
    r" unlike the figure for <other:PERIOD>"
)
def check_unmatched_groups(oracle, period, names, count, other):
    expected = oracle.compute_groups(period).keys() - oracle.compute_groups(other).keys()
    assert (
        set(re.findall("|".join(NAMES), names)) == expected
        if names
        else parse_count(count) == len(expected)
    )


@register_check(
    r'The (?:figures|ranking) excludes? <count:COUNT> rows? with no value for "(?P<column>\w+)"'
)
def check_excluded_rows(oracle, count, column):
    rows = [
        row
        for row in oracle.rows
        if row[column] is None and (column == "sales" or row["sales"] is not None)
    ]
    expected = len(oracle.values[oracle.current][None]) if column == "tree" else len(rows)
    assert parse_count(count) == expected
    oracle.has_missing_note |= column == "sales"


@register_check(r"The averages give the same weight to each (?P<noun>row|group)")
def check_method(oracle, noun):
    assert oracle.function == "mean"
    if noun == "group":
        assert all(name and len(each) == 1 for name, each in oracle.values[oracle.current].items())


@register_check(r"<name:GROUPS> took <rank:COUNT> place")
def check_rank(oracle, name, rank):
    groups = oracle.compute_groups(oracle.current)
    assert list(groups.values()).count(groups[name]) == 1
    assert sum(value >= groups[name] for value in groups.values()) == parse_count(rank)


def split_clauses(sentence):
    """Return the clauses of `sentence`, each with the subject that aggregation omitted."""
    first, *rest = re.split(
        r" and (?=reached|were|led|had|took|exclude)", sentence.removesuffix(".")
    )
    subject = re.match(
        rf"(?:In [^,]+, )?(?:{FRAGMENTS['GROUPS']}|{FRAGMENTS['MEASURE']}|The figures)", first
    )
    return [first, *(f"{subject[0]} {clause}" for clause in rest)]


def check_report(report, oracle):
    assert " ".join(sentence.text for sentence in report.sentences) == report.text.replace(
        "\n\n", " "
    )
    for sentence in report.sentences:
        clauses = split_clauses(sentence.text)
        # An overtaking and the rank that it leads to are one fact.
        assert len(clauses) - (" overtook " in sentence.text) == len(sentence.facts)
        for clause in clauses:
            matches = [
                (check, match) for pattern, check in CHECKS if (match := pattern.fullmatch(clause))
            ]
            assert len(matches) == 1, clause
            matches[0][0](oracle, **matches[0][1].groupdict())
    assert oracle.has_missing_note == any(row["sales"] is None for row in oracle.rows)


@st.composite
def build_tables(draw):
    """Return rows, a function and a unit. Narrow ranges make ties, near ties and zeros common."""
    random = draw(st.randoms(use_true_random=True))
    unit, function = (
        random.choice([None, "year", "year", "month"]),
        random.choice(["sum"] * 4 + ["mean", *FUNCTIONS]),
    )
    offset, lowest, highest, exponent = random.choice(
        [
            (0, 0, 3, 0),
            (0, -5, 9, 0),
            (0, 1, 9999, -2),
            (10**9, 0, 3, 0),
            (0, 1, 10**9, 0),
            (10**6, 0, 9, -4),
            (0, 1, 99, -5),
        ]
    )
    null_rate, gap_rate, slope = (
        random.choice(each) for each in ([0, 0, 0.1], [0, 0, 0.2], [0, 0, 1, -1])
    )
    names, step, rows = NAMES[: random.choice([1, 2, 3, 5, 10])], random.choice([1, 1, 5]), []
    for index in range(random.choice([1, 2, 2, 5, 15]) if unit else 1):
        when = (
            date(2020 + index // 12, index % 12 + 1, 1) if unit == "month" else 1950 + index * step
        )
        for name in names * random.choice([1, 1, 2]) if random.random() >= gap_rate else ():
            number = (
                offset
                + random.randint(lowest, highest) * (30 if random.random() < 0.02 else 1)
                + slope * index * highest
            )
            row = {"when": when, "tree": name, "sales": Decimal(number).scaleb(exponent)}
            if random.random() >= gap_rate:
                rows.append(
                    {
                        key: None if random.random() < null_rate else value
                        for key, value in row.items()
                    }
                )
    random.shuffle(rows)
    dates = {row["when"] for row in rows if row["when"] and row["sales"] is not None}
    # A single date does not show that the table is monthly.
    assume(len(dates) > (unit == "month"))
    return rows, function, unit


def build_table_report(table, function, unit, grammar="en", **options):
    period = "when" if unit else None
    return build_report(
        table,
        "sales",
        "tree",
        period,
        unit,
        function=function,
        grammar=get_realizer(grammar),
        **options,
    )


@settings(max_examples=90)
@given(build_tables(), st.sampled_from([None, 400]), st.booleans())
def test_text_is_true(table, words, is_frame):
    rows, function, unit = table
    floats = [
        {**row, "sales": None if row["sales"] is None else float(row["sales"])} for row in rows
    ]
    source = pl.DataFrame(floats, infer_schema_length=None) if is_frame else rows
    check_report(
        build_table_report(source, function, unit, words=words), Oracle(rows, function, unit)
    )


@settings(max_examples=25)
@given(build_tables())
def test_all_languages_state_the_same_claims(table):
    oracle, english = Oracle(*table), build_table_report(*table, words=900)
    check_report(english, oracle)
    # `extract_claims` would take such an amount for a year.
    assume(not re.search(r"\b(1,9[5-9]\d|2,0[0-2]\d)\b", english.text))
    expected = extract_claims(english.text, "en", NAMES, oracle.current)
    for grammar in ("fr", "de", "es"):
        text = build_table_report(*table, grammar, words=900).text
        assert extract_claims(text, grammar, NAMES, oracle.current) == expected, text


def select_values(rows, row_filter):
    """Return the measure's values in the rows that `row_filter`, as JSON, selects."""

    def is_match(value, condition):
        value = value.isoformat() if isinstance(value, date) else value
        if isinstance(condition, list):
            return value in condition
        return value is not None and condition["at_least"] <= value < condition["below"]

    selected = [
        row for row in rows if all(is_match(row[name], each) for name, each in row_filter.items())
    ]
    return [Fraction(row["sales"]) for row in selected if row["sales"] is not None]


@settings(max_examples=40)
@given(build_tables())
def test_filters_select_the_rows_of_each_figure(table):
    rows, function, _ = table
    sentences = build_table_report(*table, words=900).to_json()["sentences"]
    values = [fact["values"] for sentence in sentences for fact in sentence["facts"]]
    figures = [
        each[name]
        for each in values
        for name in ("value", "base_value", "next_value")
        if name in each
    ]
    assert figures
    for figure in figures:
        assert figure["value"] == float(FUNCTIONS[function](select_values(rows, figure["filter"])))
