import asyncio
import html
import pickle
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal

import jinja2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import Realizer, RealizerError
from realizer.cli import main
from realizer.templating import RealizerExtension, Template, TemplateError

DATA = {
    "n": 3,
    "fruit": "apple",
    "names": ["Ana", "Ben", "cy"],
    "firm": "Acme Inc.",
    "praise": "Well done.",
    "letter": "a",
    "price": Decimal("2.50"),
    "day": date(2024, 3, 4),
    "nothing": None,
    "tag": "<i>",
}
RAIN_CLAUSE = '{{ clause("rain") }}'

ENGLISH_CASES = {
    # Agreement, lists, numbers, units and dates
    'There {{ "be"|verb(n) }} {{ np("file", count=n) }}.': "There are three files.",
    '{{ np("file", count=1) }} {{ "be"|verb(1, tense="past") }} lost.': "One file was lost.",
    '{{ n }} {{ "mouse"|noun(n) }}, 1 {{ "mouse"|noun(1) }}': "3 mice, 1 mouse",
    '{{ np("file", count=1.0) }} {{ "be"|verb(1.0) }} {{ 1.0|number }}': "One file is 1.0",
    'I {{ "be"|verb("I", polarity="negative") }} late.': "I am not late.",
    '{{ names|listing }} {{ "sing"|verb(names) }}.': "Ana, Ben and cy sing.",
    '{{ clause("sing", agent=names[:1]|listing) }}': "Ana sings.",
    'Ask {{ names[:2]|listing("or") }}.': "Ask Ana or Ben.",
    "the {{ n|ordinal }} or {{ 22|ordinal }}": "the third or 22nd",
    "= {{ 1234.565|number(2) }}": "= 1,234.57",
    '= {{ (price * 1.1)|money("EUR", 2) }}': "= €2.75",
    'a {{ 8|money("USD") }} fee': "an $8 fee",
    "{{ price / 25 >= 0.1 }} {{ 0.1 == price / 25 }} {{ n < 2.5 }}": "True True False",
    "{{ [price, day]|tojson }}": '[2.5, "2024-03-04"]',
    'Go {{ n|unit("kilometer") }} on {{ day|date }}.': "Go 3 kilometers on March 4, 2024.",
    '{{ clause("rain", time="today" if n > 5) }}{{ "!" if n > 5 }}': "It rains.",
    # Articles
    "It is a {{ fruit|noun }}.": "It is an apple.",
    'An {{ "pear"|noun }} fell. A {{ "hour"|noun }} passed.': "A pear fell. An hour passed.",
    "Eat a\n{{ fruit|noun }}.": "Eat an\napple.",
    'Vitamin A {{ "add"|verb(1) }} color.': "Vitamin A adds color.",
    "{{ letter }} {{ fruit|noun }}, a {{ fruit }}, a apple": "a apple, a apple, a apple",
    '{{ "a" if n else "the" }} {{ fruit|noun }}': "an apple",
    # Capitals and stops
    '{{ np("cat") }}': "the cat",
    'Hi. {{ np("cat") }} ran.\n\n{{ np("dog") }} sat.': "Hi. The cat ran.\n\nThe dog sat.",
    '- {{ np("cat") }} ran': "- The cat ran",
    'See e.g. {{ np("cat") }} there.': "See e.g. the cat there.",
    'It is 5 kg excl. {{ np("box") }} here.': "It is 5 kg excl. the box here.",
    '{{ firm }} {{ "be"|verb(1) }} here.': "Acme Inc. is here.",
    '{{ praise }} {{ np("cat") }} ran.': "Well done. The cat ran.",
    '{{ np("cat", sentence=false) }} ran': "the cat ran",
    '{{ "eBay"|name }} grew.': "eBay grew.",
    f"We know that {RAIN_CLAUSE}.": "We know that it rains.",
    f"Sadly, {RAIN_CLAUSE}": "Sadly, it rains.",
    f"{RAIN_CLAUSE}, but {RAIN_CLAUSE}!": "It rains, but it rains!",
    f"{RAIN_CLAUSE}... {RAIN_CLAUSE}": "It rains... It rains.",
    f"{RAIN_CLAUSE} all day.": "It rains all day.",
    f"Dear Ana,\n{RAIN_CLAUSE}\nNote: {RAIN_CLAUSE}": "Dear Ana,\nIt rains.\nNote: It rains.",
    f"{RAIN_CLAUSE} {{{{ fruit }}}}": "It rains. apple",
    f'She said, "{RAIN_CLAUSE}"': 'She said, "It rains."',
    '{{ clause("rain", mood="interrogative") }}?': "Does it rain?",
    'We met in {{ "Washington, D.C."|name }}.': "We met in Washington, D.C.",
    '{{ np(name="Ana", apposition="mayor") }} spoke.': "Ana, the mayor, spoke.",
    # Spaces
    f"Hi.{RAIN_CLAUSE}{RAIN_CLAUSE}Bye.": "Hi. It rains. It rains. Bye.",
    'Feed {% if not n %}x{% endif %} {{ np("cat") }} , now  or  so': "Feed the cat, now  or  so",
    'x:\n    {{ np("cat") }}': "x:\n    the cat",
    "{% if n %}\nA.{% endif %}\n  {# why #}\nB.\n": "A.\nB.",
    "a{% raw %}\n{% x %}\n{% endraw %}b": "a\n{% x %}\nb",
    # Parts of templates
    "{% macro m() %} {{ fruit|noun }} {% endmacro %}a {{ m()|trim }}": "an apple",
    '{% set s %}{{ clause("rain") }}{% endset %}{{ s }} So {{ s }}': "It rains. So it rains.",
    '{{ np("cat")|upper }}': "THE CAT",
}


@pytest.mark.parametrize(("source", "expected"), ENGLISH_CASES.items())
def test_english_output(en, source, expected):
    template = Template(source, en)
    # The third call uses the shape cache.
    assert [template(DATA) for _ in range(3)] == [expected] * 3


FRENCH_CASES = {
    'Le prix de {{ np("chat") }} et de {{ np("arbre") }}.': "Le prix du chat et de l'arbre.",
    'Parlez à {{ np("élève", number="plural") }}.': "Parlez aux élèves.",
    'Le {{ "hiver"|noun }}, le {{ "héros"|noun }}': "L'hiver, le héros",
    'ce {{ "été"|noun }}, ma {{ "amie"|noun }}': "cet été, mon amie",
    'au {{ "hôtel"|noun }}, du {{ "lit"|noun }}': "à l'hôtel, du lit",
    "près d'{{ 'Paris'|name }} et de {{ 'Oslo'|name }}": "près de Paris et d'Oslo",
    'un tas de {{ np("pomme", number="plural", definite=false) }}': "un tas de pommes",
    'Il dit que {{ clause("pleuvoir") }}!': "Il dit qu'il pleut\u00a0!",
    'Si {{ clause("pleuvoir") }}, je {{ "attendre"|verb("je") }}.': "S'il pleut, j'attends.",
    'Il a {{ np("arbre", definite=false) }}.': "Il a un arbre.",
    '0 {{ "cheval"|noun(0) }}, 2 {{ "cheval"|noun(2) }}': "0 cheval, 2 chevaux",
    'Elles sont {{ "vert"|adjective(np("pomme", count=n)) }}.': "Elles sont vertes.",
    'Elles {{ "partir"|verb("elles", tense="past") }}.': "Elles sont parties.",
    "Voici {{ names|listing }}, le {{ day|date }}.": "Voici Ana, Ben et cy, le 4 mars 2024.",
}


@pytest.fixture(scope="module")
def fr():
    return Realizer("fr")


@pytest.mark.parametrize(("source", "expected"), FRENCH_CASES.items())
def test_french_output(fr, source, expected):
    template = Template(source, fr)
    assert [template(DATA) for _ in range(3)] == [expected] * 3


ENTITIES = {
    "ana": {"name": "Ana", "gender": "feminine"},
    "eva": {"name": "Eva", "gender": "feminine"},
    "ben": {"name": "Ben", "gender": "masculine"},
    "entities": {
        "pm": {"name": "Kim Lee", "short_name": "Lee", "title": "mayor", "gender": "feminine"},
        "c1": {"type": "chair", "colour": "red", "known": True},
        "c2": {"type": "chair", "colour": "blue", "known": True},
    },
}
MENTION_CASES = {
    "<ana> came. <ana> left.": "Ana came. She left.",
    "<ana> met <eva>. <ana> left.": "Ana met Eva. Ana left.",
    "<ana> came. It rained. It snowed. <ana> left.": "Ana came. It rained. It snowed. Ana left.",
    "<ana> came.\n\n<ana> left.": "Ana came.\n\nAna left.",
    "<ana> came. We saw <ana>.": "Ana came. We saw Ana.",
    "<ana> came. We saw <ana, 'object'>.": "Ana came. We saw her.",
    "<ana> came. So <ana, 'subject'> knows.": "Ana came. So she knows.",
    "<'pm'> spoke. <'pm', form='short_name'> left.": "Kim Lee, the mayor, spoke. Lee left.",
    "<'c1'> broke. <'c1'> was old.": "The red chair broke. It was old.",
    "<[ana, ben]> {{ 'sing'|verb(mention([ana, ben])) }}.": "Ana and Ben sing.",
    "<ben> lost {{ np('bag', possessor=mention(ben)) }}.": "Ben lost his bag.",
    "{{ clause('meet', patient=mention(ben), agent=mention(ana)) }}"
    "{{ clause('thank', agent=mention(ben), patient=mention(ana)) }}"
    "{{ clause('hurt', agent=mention(ana), patient=mention(ana)) }}": (
        "Ana meets Ben. He thanks her. She hurts herself."
    ),
}


def expand_mentions(source):
    return source.replace("<", "{{ mention(").replace(">", ") }}")


@pytest.mark.parametrize(("source", "expected"), MENTION_CASES.items())
def test_mention_forms(en, source, expected):
    template = Template(expand_mentions(source), en)
    assert [template(ENTITIES), template(ENTITIES)] == [expected, expected]


def test_french_mentions(fr):
    source = "<ana> est {{ 'parti'|adjective(mention(ana)) }}. <ana> est loin de <eva>."
    assert Template(expand_mentions(source), fr)(ENTITIES) == "Ana est partie. Elle est loin d'Eva."


@settings(max_examples=80)
@given(st.text(), st.text(" \n.,!'\"(*<>éxyZ¶"))
def test_data_and_canned_words_are_unchanged(en, value, canned):
    template = Template(
        f"x{canned} x {{{{ v }}}}|{RAIN_CLAUSE} {{{{ np('cat') }}}} {{{{ v }}}} x", en
    )
    text = template({"v": value})
    assert text.startswith(f"x{canned} x {value}|") and text.endswith(f"{value} x")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\n{{ frut }}", "t:2: 'frut' is undefined. Did you mean 'fruit'?"),
        ('{% if n %}\n{{ np("cat", count=m) }}\n{% endif %}', "t:2: 'm' is undefined"),
        ('{{ clause("rain", time=when) }}', "'when' is undefined"),
        ("{{ nothing }}", "t:1: 'nothing' has no value"),
        ('{{ np("cat", count=nothing) }}', "t:1: count:"),
        ('{{ "cat"|noun(nothing) }}', "t:1: count:"),
        ('{{ np("cat", cuont=2) }}', "Did you mean 'count'?"),
        ('{{ clause("run", agent="cat"|noun) }}', "can only be printed"),
        ("{{ fruit|number }}", "takes a number, not 'apple'"),
        ("{{ nothing|money('EUR') }}", "not null. 'nothing' is empty."),
        ("{{ mention('nobody') }}", "nobody"),
        ("{{ n|number(0.5) }}", "the places must be a whole number"),
        ("{{ []|listing }}", "the list is empty"),
        ("\n\n{% if %}", "t:3: Expected an expression"),
        ("{{ n / 0 }}", "t:1: division by zero"),
        ('{% include "other" %}', "there is no template 'other'"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "calls itself"),
        ("{{ fruit.__class__ }}", "unsafe"),
        ("{{ np.__globals__ }}", "unsafe"),
        ("{{ 9 ** (9 ** 9) }}", "too large"),
        ("{{ fruit * 10 ** 9 }}", "too large"),
    ],
)
def test_error_has_line_and_cause(en, source, message):
    with pytest.raises(TemplateError, match=re.escape(message)):
        Template(source, en, name="t")(DATA)


def test_html_escapes_data_and_phrases_once(en):
    source = (
        "{% macro m() %}{{ fruit|noun }} {{ tag }}{% endmacro %}"
        "<p>{{ np('cat', describer=tag, emphasis=true) }} ate a <b>{{ m() }}</b>.</p>"
        "<td>{{ np('cat') }}</td>{{ tag|name|upper }}"
    )
    assert Template(source, en, name="page.HTML.j2")(DATA) == (
        "<p><em>The &lt;i&gt; cat</em> ate an <b>apple &lt;i&gt;</b>.</p><td>the cat</td>&lt;I&gt;"
    )


@settings(max_examples=40)
@given(st.text("<>&\"'ab ", min_size=1).filter(str.strip))
def test_html_keeps_any_data_as_text(en, value):
    text = Template("{{ v }}|{{ [v]|listing }}|{{ vary(v) }}", en, name="t.html")({"v": value})
    assert "<" not in text and html.unescape(text) == "|".join([value] * 3)


def test_phrase_in_html_attribute_does_not_mask_next_word(en):
    template = Template('<a title="{{ np(fruit) }}">a {{ fruit|noun }}</a>', en, name="t.html")
    assert template(DATA) == '<a title="the apple">an apple</a>'


def test_markdown_escapes_data(en):
    template = Template("*{{ v }}* {{ v|name }} {{ v|safe }}", en, name="t.md")
    assert template({"v": "a*b"}) == r"*a\*b* a\*b a*b"


@pytest.mark.parametrize(
    "choice", ['{{ vary("x", "y", "z") }}', "{% vary %}x{% or %}y{% or %}z{% endvary %}"]
)
def test_variation_is_seeded_and_does_not_repeat(en, choice):
    source = "{% for i in range(12) %}" + choice + "{% endfor %}"
    template = Template(source, en)
    texts = [template({"id": number}) for number in range(20)]
    assert texts == [Template(source, en)({"id": number}) for number in range(20)]
    assert len(set(texts)) > 10 and texts[0] != Template(source, Realizer(seed=1))({"id": 0})
    for text in texts:
        assert sorted(text[:3]) == ["x", "y", "z"] and not re.search(r"(.)\1", text)


def test_pickle_contains_included_templates(en, tmp_path):
    (tmp_path / "main.j2").write_text('a {% include "part.j2" %}')
    (tmp_path / "part.j2").write_text("{{ fruit|noun }}")
    pickled = pickle.dumps(Template.load(tmp_path / "main.j2", en))
    (tmp_path / "part.j2").unlink()
    assert pickle.loads(pickled)(DATA) == "an apple"


def test_include_outside_directory_is_rejected(en, tmp_path):
    (tmp_path / "outside.txt").write_text("x")
    (tmp_path / "in").mkdir()
    with pytest.raises(RealizerError, match="there is no template"):
        Template('{% include "../outside.txt" %}', en, directory=str(tmp_path / "in"))({})


def test_repeated_shape_does_not_call_solver(en, monkeypatch):
    template = Template('{{ clause("open", agent=np("cat"), patient=v|name) }} a {{ v|noun }}', en)
    expected = [template({"v": "door"}) for _ in range(5)][-1]
    monkeypatch.delattr("realizer.runtime.engine.Engine.solve_shape")
    assert template({"v": "door"}) == expected


def test_template_is_thread_safe(en):
    template = Template('{{ vary("a", "b", "c") }}{{ vary("a", "b", "c") }} {{ n|number }}', en)
    records = [{"n": number} for number in range(200)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(template, records)) == list(map(template, records))


PAGES = {
    "base.html": "<p>It is a {% block b %}{% endblock %}.</p>{{ unset }}",
    "page.html": "{% extends 'base.html' %}{% block b %}{{ fruit|noun }} {{ tag }}{% endblock %}",
    "strict.html": "{{ fruit|noun }}\n{{ unset }}",
}
PAGE = "<p>It is an apple &lt;i&gt;.</p>"


@pytest.mark.parametrize("is_async", [False, True])
def test_extension_in_custom_environment(is_async):
    environment = jinja2.Environment(
        loader=jinja2.DictLoader(PAGES),
        extensions=[RealizerExtension],
        autoescape=True,
        enable_async=is_async,
    )
    page = environment.get_template("page.html")
    assert page.render(DATA) == "".join(page.generate(DATA)) == PAGE
    if is_async:
        assert asyncio.run(page.render_async(DATA)) == PAGE

        async def collect_chunks():
            return [chunk async for chunk in page.generate_async(DATA)]

        assert "".join(asyncio.run(collect_chunks())) == PAGE
    with pytest.raises(jinja2.UndefinedError, match="unset"):
        environment.get_template("strict.html").render(DATA)


def test_custom_environment_keeps_filters_and_streaming():
    environment = jinja2.Environment()
    environment.filters["date"] = lambda value: "mine"
    environment.add_extension(RealizerExtension)
    assert environment.from_string("{{ 1|date }}{{ unset }}{{ x }}").render(x=None) == "mineNone"
    rows = "{% for i in range(99) %}{{ i }}, {% endfor %}a {{ fruit|noun }}"
    chunks = list(environment.from_string(rows).generate(DATA))
    assert len(chunks) > 10 and "".join(chunks).endswith("97, 98, an apple")


def test_macro_is_callable_from_python_and_result_is_picklable():
    environment = jinja2.Environment(extensions=[RealizerExtension], autoescape=True)
    module = environment.from_string("{% macro m(x) %}a {{ x|noun }}{% endmacro %}").module
    assert pickle.loads(pickle.dumps(module.m("egg"))).__html__() == "an egg"


def test_flask_integration():
    import flask

    app = flask.Flask(__name__)
    app.jinja_env.add_extension("realizer.templating.RealizerExtension")
    app.jinja_loader = jinja2.DictLoader(PAGES)
    app.get("/", endpoint="a")(lambda: flask.render_template("page.html", **DATA))
    app.get("/stream", endpoint="b")(lambda: flask.stream_template("page.html", **DATA))
    assert app.test_client().get("/").text == app.test_client().get("/stream").text == PAGE


def test_django_integration(tmp_path):
    import django
    from django.conf import settings
    from django.shortcuts import render
    from django.test import RequestFactory

    for name, source in PAGES.items():
        (tmp_path / name).write_text(source)
    backend = {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [tmp_path],
        "OPTIONS": {"extensions": ["realizer.templating.RealizerExtension"]},
    }
    settings.configure(TEMPLATES=[backend])
    django.setup()
    assert render(RequestFactory().get("/"), "page.html", dict(DATA)).content.decode() == PAGE


def test_render_command_continues_after_invalid_record(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.j2").write_text('{{ first_name }} has {{ np("cat", count=cats) }}.\n')
    (tmp_path / "d.csv").write_text("First Name;CATS\nAna;1\nBen;\nCy;12\n")
    assert main(["render", "t.j2", "d.csv"]) == 1
    out, err = capsys.readouterr()
    assert out == "Ana has one cat.\nCy has 12 cats.\n"
    assert err.startswith("d.csv:3: t.j2:1: count:")
    assert main(["render", "missing.j2"]) == 2


def test_numeric_string_is_accepted_as_number():
    template = Template('{{ np("file", count=n) }} {{ "cost"|verb(n) }} {{ price|money("EUR") }}.')
    assert template({"n": "3", "price": "9.50"}) == "Three files cost €9.50."
    assert template({"n": "1", "price": "1200"}) == "One file costs €1,200."
    with pytest.raises(RealizerError, match="takes a number, not '1.200'"):
        template({"n": "1", "price": "1.200"})


@pytest.mark.parametrize(
    ("city", "expected"),
    [
        ("Le Havre", "Du Havre au Havre"),
        ("Les Sables", "Des Sables aux Sables"),
        ("Le Corbusier", "De Le Corbusier à Le Corbusier"),
        ("La Rochelle", "De La Rochelle à La Rochelle"),
    ],
)
def test_canned_preposition_contracts_with_article_of_place_name(city, expected):
    assert Template("De {{ city|name }} à {{ city|name }}", "fr")({"city": city}) == expected
