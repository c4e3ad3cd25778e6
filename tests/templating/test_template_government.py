"""Canned words that govern a phrase, in German and Spanish. The texts are model-labelled."""

import pytest

from realizer import Realizer, RealizerError
from realizer.templating import Template

DATA = {
    "anna": {"name": "Anna", "gender": "feminine"},
    "ben": {"name": "Ben", "gender": "masculine"},
    "dog": {"id": "d", "type": "Hund"},
    "car": {"id": "c", "type": "coche"},
    "n": 3,
    "who": "Anna",
    "day": "2025-03-01",
    "nouns": ["Hund", "Katze", "Pferd"],
}
GERMAN_CASES = {
    'mit {{ np("Kunde") }}, für {{ np("Hund") }}': "mit dem Kunden, für den Hund",
    'Zu {{ np("Bahnhof") }} oder zu {{ np("Schule") }}': "Zum Bahnhof oder zur Schule",
    'in {{ np("Haus", case="dative") }} oder {{ np("Garten") }}': "im Haus oder dem Garten",
    'in {{ np("Haus", case="accusative") }} in {{ "Berlin"|name }}': "ins Haus in Berlin",
    'Im {{ np("Haus") }}, im {{ np("Stadt") }}, zum {{ np("Schule") }}': (
        "Im Haus, in der Stadt, zur Schule"
    ),
    'beim {{ "FC Bayern"|name }} aus {{ "Schweiz"|name }}': "beim FC Bayern aus der Schweiz",
    "am {{ day|date }}, seit {{ day|date }}": "am 1. März 2025, seit dem 1. März 2025",
    "von {{ day|date }} bis {{ day|date }}": "vom 1. März 2025 bis zum 1. März 2025",
    'in {{ np("Tag", count=n) }}, vor {{ n|unit("day") }}': "in drei Tagen, vor 3 Tagen",
    'innerhalb {{ "P3D"|duration }}': "innerhalb von drei Tagen",
    'mit etwa {{ np("Kind", count=n) }}': "mit etwa drei Kindern",
    'mit {{ n }} {{ "Kind"|noun(n) }}': "mit 3 Kindern",
    'mit {{ 1|number }} {{ "Bär"|noun }} und {{ n|number }} {{ "Hund"|noun(n) }}': (
        "mit 1 Bären und drei Hunden"
    ),
    'Er kauft mit {{ who }} {{ "Apfel"|noun(n) }}.': "Er kauft mit Anna Äpfel.",
    'Er kauft mit {{ who|name }} {{ np("Buch") }}.': "Er kauft mit Anna das Buch.",
    'Er kommt mit, {{ np("Hund") }} auch.': "Er kommt mit, der Hund auch.",
    'Er spielt mit {{ np("Hund") }}, und {{ np("Katze") }} schläft.': (
        "Er spielt mit dem Hund, und die Katze schläft."
    ),
    'mit {% for x in nouns %}{{ np(x) }}{{ ", " if not loop.last }}{% endfor %}': (
        "mit dem Hund, der Katze, dem Pferd"
    ),
    '{% macro pet() %}{{ np("Hund") }}{% endmacro %}mit {{ pet() }}': "mit dem Hund",
    'trotz {{ [np("Sturm"), np("Kälte")]|listing }}': "trotz des Sturms und der Kälte",
    'Während {{ np("Spiel") }} regnete es.': "Während des Spiels regnete es.",
    'Während {{ np("Hund", case="nominative") }} schläft, …': "Während der Hund schläft, …",
    'Mit {{ say(pronoun="es") }} geht es.': "Damit geht es.",
    "am {{ 3|ordinal }} Tag, in der {{ 2|ordinal }} Runde": "am dritten Tag, in der zweiten Runde",
    'des {{ "Hund"|noun }}, mit den {{ "Kind"|noun(2) }}': "des Hundes, mit den Kindern",
    'mit dem {{ "rot"|adjective("Auto", attributive=true) }} Auto': "mit dem roten Auto",
    '{{ n|unit("day", case="dative") }} {{ who|name(case="genitive") }}': "3 Tagen Annas",
    'Sie {{ "sein"|verb(n) }} da. Es {{ "ankommen"|verb(1) }}.': "Sie sind da. Es kommt an.",
    'Er weiß, dass {{ clause("ankommen", agent="Zug") }}.': "Er weiß, dass der Zug ankommt.",
    'Deshalb {{ clause("warten", agent="wir") }}.': "Deshalb warten wir.",
    'Wenn {{ np("Hund") }} bellt, {{ clause("gehen", agent="wir") }}.': (
        "Wenn der Hund bellt, gehen wir."
    ),
    'Weil {{ clause("regnen") }}, {{ clause("gehen", agent="wir") }}': "Weil es regnet, gehen wir.",
    'Am {{ day|date }} {{ clause("gehen", agent="wir") }}': "Am 1. März 2025 gehen wir.",
    'Er sagt, {{ clause("regnen") }} und {{ clause("schneien") }}.': (
        "Er sagt, es regnet und es schneit."
    ),
    'Warum {{ clause("regnen") }}? Sag, warum {{ clause("regnen") }}.': (
        "Warum regnet es? Sag, warum es regnet."
    ),
    'Heute {{ say({"and": [clause("regnen"), clause("gehen", agent="wir")]}) }}': (
        "Heute regnet es und wir gehen."
    ),
    'Es sind 5. {{ np("Hund") }} frisst {{ 5|number }} %.': "Es sind 5. Der Hund frisst 5 %.",
    'Er sagt z. B. {{ np("Hund") }}.': "Er sagt z. B. der Hund.",
    '{{ mention(anna) }} kennt {{ mention(ben, "object") }} und lebt mit {{ mention(ben) }}.': (
        "Anna kennt Ben und lebt mit ihm."
    ),
    'Wir sehen {{ mention(dog, "object") }} und spielen mit {{ mention(dog, "object") }}.': (
        "Wir sehen einen Hund und spielen mit dem Hund."
    ),
}
SPANISH_CASES = {
    'a {{ np("mercado") }} de {{ np("pueblo") }}': "al mercado del pueblo",
    'al {{ np("casa") }} de {{ "El Salvador"|name }}': "a la casa de El Salvador",
    'Ana y {{ "Inés"|name }} e {{ "Pedro"|name }}': "Ana e Inés y Pedro",
    'siete o {{ 8|number }}, la {{ "agua"|noun }}': "siete u ocho, el agua",
    '¿{{ np("perro") }} ladra? Di, ¿{{ np("gato") }}?': "¿El perro ladra? Di, ¿el gato?",
    "el {{ 1|ordinal }} día, el {{ n|ordinal }} de mayo": "el primer día, el tercero de mayo",
    'Quiero que {{ clause("ir", agent="Ana", form="subjunctive") }}': "Quiero que Ana vaya.",
    'Sé que {{ clause("llover") }}': "Sé que llueve.",
    "entre {{ day|date }} y {{ day|date }}": "entre el 1 de marzo de 2025 y el 1 de marzo de 2025",
    '¿A {{ np("perro") }}?': "¿Al perro?",
    'Dime, {{ clause("llover", mood="interrogative") }}': "Dime, ¿llueve?",
    'con {{ say(pronoun="yo") }} desde {{ day|date }}': "conmigo desde el 1 de marzo de 2025",
    '{{ np("caja", count=n) }} {{ "estar"|verb(n) }} aquí.': "Tres cajas están aquí.",
    "{{ mention(anna) }} canta. Vamos con {{ mention(anna) }}.": "Anna canta. Vamos con ella.",
    '{{ mention(anna) }} va. Veo a {{ mention(anna, "object") }}.': "Anna va. Veo a Anna.",
    '{{ mention(car) }} arranca. {{ mention(car) }} frena. Vemos {{ mention(car, "object") }}.': (
        "Un coche arranca. El coche frena. Vemos el coche."
    ),
}


@pytest.fixture(scope="module")
def realizers():
    return {name: Realizer(name) for name in ("de", "es")}


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [("de", *case) for case in GERMAN_CASES.items()]
    + [("es", *case) for case in SPANISH_CASES.items()],
)
def test_output(realizers, language, source, expected):
    template = Template(source, realizers[language])
    assert [template(DATA) for _ in range(4)] == [expected] * 4


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('in {{ np("Haus") }}', 'after \'in\' .* case="dative" or case="accusative"'),
        ('Während {{ np("Hund") }} schläft, gehe ich.', 'case="nominative" for a subject'),
    ],
)
def test_ambiguous_case_is_an_error(realizers, source, message):
    with pytest.raises(RealizerError, match=message):
        Template(source, realizers["de"])({})


def test_government_crosses_html_tags():
    template = Template('zu <b>{{ np("Arzt") }}</b>', Realizer("de", markup="html"))
    assert template({}) == "zum <b>Arzt</b>"


def test_each_preposition_agrees_with_the_grammar(realizers):
    """The cache is shared, so this also checks that it distinguishes the governors."""
    german = realizers["de"]
    words = (
        "ab aus bei dank durch für gegen gemäß laut mit nach ohne seit statt trotz um von wegen zu"
    )
    for word in words.split():
        for noun in ("Hund", "Katze", "Kind"):
            expected = german.realize({"noun": noun, "preposition": word})
            assert Template(f"x {word} {{{{ np(noun) }}}}", german)({"noun": noun})[2:] == expected


@pytest.mark.parametrize(
    ("language", "start"),
    [("de", "Heute wird Schnee in Oslo erwartet. Wir rechnen mit einem"), ("es", "Se prevé nieve")],
)
def test_bundled_outlook(realizers, language, start):
    template = Template.bundled("outlook", realizers[language])
    facts = {"high": 1, "low": -3, "wind": 20, "place": "OSLO"}
    assert template({"condition": "snow", **facts}).startswith(start)
    conditions = ("BLZRD", "SNOW", "RAIN", "FOG", "TSTM", "SUN")
    assert len({template({"condition": name, **facts}) for name in conditions}) == len(conditions)


@pytest.mark.parametrize(
    ("source", "line_number"),
    [
        (
            'Hallo,\n{{ np("Kind") }} spielt.\nEr steht in {{ np("Keller") }}.\n{{ 1|number }}',
            3,
        ),
        ('{% macro m(x) %}\nin {{ np(x) }}\n{{ 1|number }}\n{% endmacro %}\n{{ m("Keller") }}', 2),
        ('{% for x in ["Keller"] %}\n{% if x %}\nin {{ np(x) }}\n{% endif %}\n{% endfor %}', 3),
    ],
)
def test_ambiguous_case_error_has_line_number(realizers, source, line_number):
    with pytest.raises(RealizerError, match=f"^letter.j2:{line_number}: the case of"):
        Template(source, realizers["de"], name="letter.j2")()
