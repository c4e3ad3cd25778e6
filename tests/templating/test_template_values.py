"""Data in templates: name precedence, missing values, escaping, and Jinja's own extensions."""

import re
from dataclasses import make_dataclass
from datetime import UTC, datetime
from decimal import Decimal
from math import inf, nan
from pathlib import Path

import jinja2
import pandas as pd
import pytest
from markupsafe import Markup
from numpy import float32

from realizer.cli import main
from realizer.errors import PlanError
from realizer.templating import RealizerExtension, Template, TemplateError

MISSING_VALUES = [None, nan, Decimal("NaN"), pd.NA, pd.NaT]


@pytest.mark.parametrize(
    ("source", "table", "expected"),
    [
        ("{{ range }} km", "Model,Range\nA,300\n", "300 km"),
        ("{{ range }} {{ range(2)|join }}", "model,range\nA,300\n", "300 01"),
        ("{{ clause }}: {{ clause('rain') }}", "Model,Clause\nA,7\n", "7: It rains."),
        ("{{ record }} {{ model }}", "Model,Record\nA,7\n", "7 A"),
        ("{{ record }} {{ model }}", "Model,record\nA,7\n", "7 A"),
        ("{{ record.items }} {{ record.values }}", "Items,Values\n3,7\n", "3 7"),
    ],
)
def test_column_takes_precedence_over_function(tmp_path, capsys, source, table, expected):
    (tmp_path / "t.j2").write_text(source)
    (tmp_path / "d.csv").write_text(table)
    assert main(["render", str(tmp_path / "t.j2"), str(tmp_path / "d.csv")]) == 0
    assert capsys.readouterr().out == f"{expected}\n"


def test_key_takes_precedence_over_method(en):
    source = "{{ order.items }} {{ order.keys|default('-') }} {{ order.items()|length }}"
    assert Template(source, en)({"order": {"items": 3}}) == "3 - 1"


@pytest.mark.parametrize(
    "expression",
    ["range", "np", "text.upper", "'a'.upper", "'a' ~ range", "range|upper", "[range]|join"]
    + ["'%s' % range", "'{}'.format(range)", "[range]", "{'a': text.upper}"],
)
def test_printing_callable_is_an_error(en, expression):
    with pytest.raises(TemplateError, match="is a function or a method"):
        Template("{{ " + expression + " }}", en)({"text": "a"})


@pytest.mark.parametrize("value", MISSING_VALUES, ids=repr)
def test_missing_value_behaves_as_none(en, value):
    record = {"v": value, "row": {"v": value}, "rows": [{"v": value}], "values": (value,)}
    source = (
        "{{ v is none }} {{ row.v or 1 }} {{ rows|selectattr('v')|list|length }}"
        " {{ values|select|list|length }} {{ clause('rain', time=v) }}"
    )
    assert Template(source, en)(record) == Template(source, en)(
        {"v": None, "row": {"v": None}, "rows": [{"v": None}], "values": (None,)}
    )
    assert record["row"]["v"] is value
    for expression in ("v", "row.v", "values[0]", "v|upper", "'a' ~ v", "values|join", "v|name"):
        with pytest.raises(TemplateError, match="no value|null"):
            Template("{{ " + expression + " }}", en)(record)


@pytest.mark.parametrize("expression", ["v", "v|number", "v|unit('percent', 1)", "v|money('EUR')"])
def test_infinity_is_an_error(en, expression):
    with pytest.raises(TemplateError, match="infinit"):
        Template("{{ " + expression + " }}", en)({"v": -inf})


@pytest.mark.parametrize("value", MISSING_VALUES, ids=repr)
@pytest.mark.parametrize("field", ["v", "row.v", "rows[0].v"])
def test_arithmetic_error_names_missing_field(en, field, value):
    record = {"v": value, "row": {"v": value}, "rows": [{"v": value}]}
    expressions = "@ + 1, 2.5 * @, 1 / @, @ % 2, -@, @ > 0, 0.5 < @, @|round, @|abs, @|int, @|float"
    for expression in expressions.replace("@", field).split(", "):
        with pytest.raises(TemplateError, match=re.escape(f"'{field}' has no value")):
            Template("{{ " + expression + " }}", en)(record)


@pytest.mark.parametrize("expression", ["rows|sum(attribute='v')", "[v, 1]|max", "v|length"])
def test_other_error_on_missing_value_quotes_expression(en, expression):
    with pytest.raises(TemplateError, match=re.escape(expression) + ".* is null"):
        Template("{{ " + expression + " }}", en)({"v": nan, "rows": [{"v": nan}]})


def test_missing_value_can_be_tested_and_defaulted(en):
    source = "{{ v == 1 }} {{ (v or 0) + 1 }} {{ v|int(7) }} {{ v is not none and v > 0 }}"
    source += " {{ '%(w)s' % record }} {{ '{w}'.format_map(record) }}"
    assert Template(source, en)({"v": nan, "w": 2}) == "False 1 7 False 2 2"


@pytest.mark.parametrize("value", [*MISSING_VALUES, inf, Decimal("-inf"), float32(inf)], ids=repr)
def test_format_string_rejects_missing_and_infinite_values(en, value):
    expressions = ['"%.2f"|format(v)', '"%(a)s"|format(a=v)', '"%.2f" % v', '"%s%s" % (1, v)']
    expressions += ['"%(v)s" % record', '"{:.2f}".format(v)', '"{0[v]}".format(record)']
    for expression in [*expressions, '"{v}".format_map(record)']:
        with pytest.raises(TemplateError, match="has no value|is infinite"):
            Template("{{ " + expression + " }}", en)({"v": value})
    environment = jinja2.Environment(extensions=[RealizerExtension])
    with pytest.raises(PlanError, match="'v' (has no value|is infinite)"):
        environment.from_string('{{ np("cat") }} {{ "%.2f"|format(v) }}').render(v=value)


def test_pandas_row_is_a_record(en):
    frame = pd.DataFrame(
        {"name": ["Ana", "Ben"], "size": [1, 3], "day": pd.to_datetime(["2024-03-05", None])}
    )
    template = Template("{{ name }} {{ record.size }}{% if day %} {{ day|date }}{% endif %}", en)
    expected = ["Ana 1 March 5, 2024", "Ben 3"]
    assert list(frame.apply(template, axis=1)) == expected
    assert list(map(template, frame.itertuples())) == expected
    assert list(map(template, frame.to_dict("records"))) == expected
    assert Template("{{ row.name }}", en)({"row": frame.iloc[0]}) == "Ana"


def test_timestamp_at_midnight_is_a_date(en):
    template = Template("{{ t }} {{ t.hour }}. {{ clause('rain', time=t) }}", en)
    assert template({"t": pd.Timestamp("2024-03-05")}) == "2024-03-05 0. It rains on March 5, 2024."
    assert "9:30" in Template("{{ t|date }}", en)({"t": pd.Timestamp("2024-03-05 09:30")})


@pytest.mark.parametrize(
    "moment", [datetime(2024, 3, 5, 23, 30, tzinfo=UTC), pd.Timestamp("2024-03-05", tz="UTC")]
)
def test_time_keeps_its_zone(en, moment):
    assert Template("{{ t|date }}", en)({"t": moment}).endswith("UTC")


@pytest.mark.parametrize(
    ("name", "value", "expected"), [("t.html", "A&<", "A&amp;&lt;"), ("t.md", "A*[", r"A\*\[")]
)
@pytest.mark.parametrize(
    "expression",
    ["who", "who|name", "[who]|listing", "say(name=who)", "who|e", "who|title", "who|trim"]
    + ["who ~ ''", "[who]|join", "who|replace('x', 'y')", "who|wordwrap", "v|e|name", "v|e|e"]
    + ["v|name|e", "who|truncate(50)", "'%s'|format(who)", "v|name ~ ''", "who|string"]
    + ["'%s' % who", "'{}'.format(who)", "'%s'|format(who)|safe"],
)
def test_text_is_escaped_once(en, name, value, expected, expression):
    source = "{% set who %}{{ v }}{% endset %}{{ " + expression + " }}"
    assert Template(source, en, name=name)({"v": value}) == expected


@pytest.mark.parametrize(
    ("grammar", "source", "expected"),
    [
        ("en", "${{ 5|number }} million", "$5 million"),
        ("en", "It is {{ 5|number }} billion.", "It is 5 billion."),
        ("en", "a €{{ 8|number }} fee, {{ 5|number }}%", "a €8 fee, 5%"),
        ("en", "a {{ 8|number }}-million deal, #{{ 1|number }}", "an 8-million deal, #1"),
        ("en", "the {{ 5|number }} millionaires", "the five millionaires"),
        ("en", "the {{ 5|number(digits=false) }} million", "the five million"),
        ("fr", "soit {{ 5|number }} millions, {{ 2|number }} €", "soit 5 millions, 2 €"),
    ],
)
def test_number_beside_scale_word_or_symbol_has_digits(grammar, source, expected):
    assert Template(source, grammar)() == expected


@pytest.mark.parametrize("newstyle", [False, True])
@pytest.mark.parametrize("autoescape", [False, True])
def test_trans_block_has_seams(newstyle, autoescape):
    environment = jinja2.Environment(
        extensions=["jinja2.ext.i18n", RealizerExtension], autoescape=autoescape
    )
    environment.install_null_translations(newstyle)
    template = environment.from_string(
        "{% trans count=n, x=thing|noun %}It is a {{ x }}, 100% {{ tag }}"
        "{% pluralize %}{{ count }}: a <b>{{ x }}</b>{% endtrans %}"
    )
    tag = "&lt;" if autoescape else "<"
    assert template.render(n=1, thing="elk", tag="<") == f"It is an elk, 100% {tag}"
    assert template.render(n=2, thing="elk", tag="<").startswith("2: a")


@pytest.mark.parametrize("autoescape", [False, True])
@pytest.mark.parametrize(
    ("finalize", "expected"),
    [
        (lambda value: "" if value is None else value, "It is an elk."),
        (lambda value: str(value or "").strip(), "It is an elk."),
        (jinja2.pass_context(lambda _, value: Markup.escape(value or "")), "It is an elk."),
        (lambda value: str(value or "").replace("elk", "owl"), "It is an owl."),
    ],
)
def test_finalize_keeps_seams(autoescape, finalize, expected):
    environment = jinja2.Environment(
        extensions=[RealizerExtension], finalize=finalize, autoescape=autoescape
    )
    template = environment.from_string("It is {{ 'a' if x else 'no' }} {{ x|noun }}{{ y }}.")
    assert template.render(x="elk", y=None) == expected


def test_custom_environment_reads_data_like_the_sandbox():
    environment = jinja2.Environment(extensions=[RealizerExtension])
    template = environment.from_string("{{ order.items|number }} {{ city or 'nowhere' }}")
    assert template.render(order={"items": 12}, city=nan) == "12 nowhere"


@pytest.mark.parametrize(
    "expression", ["names|map('upper')", "names|reverse", "names|select ~ ''", "cycler(1)", "item"]
)
def test_memory_address_is_never_printed(expression):
    with pytest.raises(TemplateError, match="an object that has no text"):
        Template("{{ " + expression + " }}")({"names": ["Ana"], "item": object()})


def test_dataclass_fields_are_variables(en):
    record = make_dataclass("Hive", ["swarms", "weight"], slots=True)(1, nan)
    template = Template('{{ np("swarm", count=swarms) }} {{ weight is none }}', en)
    assert template(record) == "One swarm True"


@pytest.mark.parametrize("source", ["mail/letter.html.j2", "letter.jinja", Path("letter.txt")])
def test_path_as_source_is_an_error(en, source):
    with pytest.raises(TemplateError, match=r"is a path, not Jinja source. Use Template.load\(\)"):
        Template(source, en)
