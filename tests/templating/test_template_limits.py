"""The sandbox's limits on steps and on output size."""

import pickle

import pytest

from realizer.cli import main
from realizer.templating import Template, TemplateError

LOOP = "{% for a in range(100000) %}@{% endfor %}"
DOUBLE = "{% set n = namespace(v=START) %}{% for a in range(99) %}{% set n.v = @ %}{% endfor %}"


@pytest.mark.parametrize(
    "source",
    [
        LOOP.replace("@", LOOP.replace("@", "")),
        LOOP.replace("@", "{% for b in range(100000) if b < 0 %}{% endfor %}"),
        LOOP.replace("@", "{% set b = range(100000)|sum %}"),
        LOOP.replace("@", "{% set b = 'x' * 1000000 %}"),
        "{% set b = range(100000)|list %}" + LOOP.replace("@", "{{ -1 in b }}"),
        "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}"
        "{{ m(50) }}",
        "{% for a in [1, 2] recursive %}{{ loop([1, 2]) if loop.depth < 50 }}{% endfor %}",
        "{% set b = [1] %}{% for a in b %}{{ b.append(1) or '' }}{% endfor %}",
        DOUBLE.replace("START", "[1]").replace("@", "[n.v, n.v]") + "{{ n.v }}",
        "{{ range(100000)|listing }}",
    ],
)
def test_step_limit(en, source):
    with pytest.raises(TemplateError, match="more than 50,000 steps.*max_steps"):
        Template(source, en, max_steps=50_000)()


@pytest.mark.parametrize(
    "source",
    [
        LOOP.replace("@", '{{ "x" * 1000000 }}{{ a }}'),
        LOOP.replace("@", "x" * 200),
        "{% set b %}" + LOOP.replace("@", "x" * 200) + "{% endset %}",
        *(DOUBLE.replace("START", "'x'").replace("@", f"n.v {op} n.v") for op in "+~"),
        DOUBLE.replace("START", "3").replace("@", "n.v * n.v"),
        *(
            "{% set n = 10 ** 12 %}{{ " + expression + " }}"
            for expression in (
                *("'x' * n", "n * [1]", "2 ** n", "'x'|center(n)", "'x'|center(1000000000000)"),
                *("'x\ny'|indent(n)", "'x'.ljust(n)", "'x'.zfill(n)", "'\t'.expandtabs(n)"),
                *("'%999999999999s' % 1", "'%*s' % (n, 1)", "'%.999999999999f'|format(1)"),
                *("'{:999999999999}'.format(1)", "'{:{}}'.format(1, n)", "[1]|batch(n, 0)|list"),
                *("('x' * 99999)|replace('x', 'y' * 99999)", "range(99999)|join('x' * 99999)"),
                *("('x' * 99999).join('y' * 99999)", "['x' * 99999] * 99999", "n.to_bytes(n)"),
                *("[1]|tojson(n)", "['x']|map('center', n)|list", "1|round(-n)"),
            )
        ),
    ],
    ids=lambda source: source[:90],
)
def test_size_limit(en, source):
    with pytest.raises(TemplateError, match="too large"):
        Template(source, en)()


def test_default_step_limit_ends_nested_loops(en):
    with pytest.raises(TemplateError, match="5,000,000 steps"):
        Template(LOOP.replace("@", LOOP.replace("@", "")), en)()


def test_long_report_is_within_default_limits(en):
    source = "{% for row in rows %}{{ row.name }} has {{ np('cat', count=row.n) }}.\n{% endfor %}"
    text = Template(source, en)({"rows": [{"name": "Ana", "n": 2}] * 20_000})
    assert text == "\n".join(["Ana has two cats."] * 20_000)


def test_limits_apply_to_each_call_and_survive_pickling(en):
    template = pickle.loads(pickle.dumps(Template("{{ v }}", en, max_output_size=100)))
    assert [template({"v": "x" * 100}) for _ in range(2)] == ["x" * 100] * 2
    with pytest.raises(TemplateError, match="max_output_size"):
        template({"v": "x" * 101})


@pytest.mark.parametrize("option", ["--max-steps", "--max-output-size"])
def test_command_line_sets_limits(tmp_path, capsys, option):
    (tmp_path / "t.j2").write_text("{% for a in range(50) %}x{% endfor %}")
    assert main(["render", str(tmp_path / "t.j2"), option, "1000"]) == 0
    assert main(["render", str(tmp_path / "t.j2"), option, "10"]) == 1
    assert option in capsys.readouterr().err
