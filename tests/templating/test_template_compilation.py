"""The short paths of compiled templates, and the disk cache of the bundled ones."""

from math import nan

import pytest

from realizer.templating import Template, TemplateError, find_template_file

MACRO = "{% macro pair(a, b='-') %}{{ a }}{{ b }}{% endmacro %}"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (MACRO + "{{ pair(1, 2) }} {{ pair(1) }} {{ pair(b=1, a=2) }}", "12 1- 21"),
        (MACRO + "{% for n in [1, 2] %}{{ pair(n) }}{% endfor %}", "1-2-"),
        ("{% macro count(a) %}{{ varargs|length }}{% endmacro %}{{ count(1) }}", "0"),
        ("{% for n in numbers %}{{ n is none }} {% endfor %}", "False True "),
        ("{% for n in numbers if n is not none %}{{ n }}{% endfor %}", "1"),
        ("{% for i, n in pairs %}{{ i }} {{ n is none }}{% endfor %}", "0 True"),
        ("{{ item.field }} {{ item.keys }} {{ item.absent is defined }}", "1 2 False"),
    ],
)
def test_macro_calls_loop_variables_and_fields(en, source, expected):
    record = {"numbers": iter([1, nan]), "pairs": enumerate([nan]), "item": {"field": 1, "keys": 2}}
    assert Template(source, en)(record) == expected


@pytest.mark.parametrize(
    ("call", "message"), [("pair()", "'a' was not provided"), ("pair(1, 2, 3)", "not more than 2")]
)
def test_macro_with_wrong_argument_count_is_an_error(en, call, message):
    with pytest.raises(TemplateError, match=message):
        Template(MACRO + "{{ " + call + " }}", en)()


def test_only_bundled_templates_are_cached_and_keep_their_line_numbers(en, tmp_path, monkeypatch):
    monkeypatch.setenv("REALIZER_CACHE", str(tmp_path))
    Template("{{ 1 }}", en)
    assert not list(tmp_path.glob("*.template"))
    messages = set()
    for _ in range(2):
        with pytest.raises(TemplateError, match=r"outlook\.en\.j2:\d+: 'condition'") as error:
            Template.load(find_template_file("outlook", "j2", en), en)({})
        messages.add(str(error.value))
    assert len(messages) == len(list(tmp_path.glob("*.template"))) == 1
