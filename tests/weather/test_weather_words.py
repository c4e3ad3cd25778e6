"""The words of each language, and a grammar's own words and templates."""

import pickle
import re
import shutil
from pathlib import Path

import pytest
from weather_builders import WINTER_RECORD, build_alert, build_info, build_reply

from realizer import Realizer, RealizerError
from realizer.weather import Reporter
from realizer.weather.tables import KINDS, TABLE_DIRECTORY, load_table
from realizer.weather.words import validate_words

ENGLISH = load_table("words.en.yaml")
ENGLISH_TEXT = Path(TABLE_DIRECTORY, "words.en.yaml").read_text("utf-8")
# A phrase may use these values in place of the English one.
ALTERNATIVES = {"next_sentence": "next", "next_weekday": "weekday", "next_date": "date"}


def create_reporter(directory, base, files, name="own"):
    files = files | {"grammar.yaml": f"name: {name}\nextends: {base}\n"}
    for path, text in files.items():
        (directory / path).parent.mkdir(parents=True, exist_ok=True)
        (directory / path).write_text(text, encoding="utf-8")
    return Reporter(Realizer(directory))


def find_placeholders(phrase):
    text = phrase["default"] if isinstance(phrase, dict) else phrase
    return {ALTERNATIVES.get(name, name) for name in re.findall(r"\$\{?([a-z_]+)", text)}


@pytest.mark.parametrize("language", ["en", "fr", "de", "es"])
def test_bundled_words_are_complete_and_drop_no_value(language):
    words = load_table(f"words.{language}.yaml")
    validate_words(words, language)
    assert words["kinds"].keys() >= KINDS.keys()
    for name, phrase in ENGLISH["phrases"].items():
        optional = {"unit"} if name == "later_speed" else set()
        assert find_placeholders(words["phrases"][name]) - optional == find_placeholders(phrase)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "de",
            "Heute Abend und in der Nacht: Schneefall, in der zweiten Nachthälfte abklingend."
            " Danach bedeckt. 5 cm Neuschnee. Wind aus Ost mit 30 km/h (in Böen 50)."
            " Tiefstwert minus 20 Grad.",
        ),
        (
            "es",
            "Esta noche: Nevadas que cesarán de madrugada. Después, cubierto. Acumulación de 5 cm."
            " Viento del este de 30 km/h con rachas de 50. Mínima de -20 °C.",
        ),
    ],
)
def test_german_and_spanish_forecasts(language, expected):
    assert expected in Reporter(language)(WINTER_RECORD)


@pytest.mark.parametrize(
    ("language", "event", "headline", "expected"),
    [
        (
            "de",
            "STURMBÖEN",
            "Amtliche WARNUNG vor STURMBÖEN",
            "STURMBÖEN ausgegeben. Gebiet: A, B.",
        ),
        ("de", "Gewitter", "Aufhebung der Unwetterwarnung vor Gewitter", "Gewitter aufgehoben."),
        ("es", "Aviso de lluvias", "Aviso de lluvias. Litoral", "Aviso de lluvias emitido. Zona"),
        ("es", "Viento", "Alerta por viento cancelada", "Alerta por viento finalizada."),
    ],
)
def test_german_and_spanish_alerts(language, event, headline, expected):
    alert = build_alert(build_info(language, event, headline, areas=["A, B"]))
    assert expected in Reporter(language)(alert)


@pytest.mark.parametrize(
    ("language", "expected"),
    [("de", "Warnung „rainfall warning“ ausgegeben"), ("es", "Alerta «rainfall warning» emitida")],
)
def test_an_info_without_a_language_is_english(language, expected):
    assert Reporter(language)(build_alert(build_info(""))).startswith(expected)


def test_spanish_area_list_follows_the_grammars_spelling():
    alert = build_alert(build_info("es", "Viento", "Aviso de viento", areas=["Mallorca", "Ibiza"]))
    assert "Mallorca e Ibiza" in Reporter("es")(alert)


@pytest.mark.parametrize("path", ["templates/weather/words.en.yaml", "resources/weather.yaml"])
def test_a_grammar_overrides_single_entries(tmp_path, en_reporter, path):
    words = "resource: weather_words\nphrases: {high: maximum $degrees}"
    reporter = create_reporter(tmp_path, "en", {path: words})
    expected = en_reporter(WINTER_RECORD).replace("High", "Maximum")
    assert "Maximum" in expected and reporter(WINTER_RECORD) == expected


def test_a_grammar_adds_a_language(tmp_path):
    words = ENGLISH_TEXT.replace("language: en", "language: own").replace("[en, eng]", "[xx]")
    reporter = create_reporter(tmp_path, "en", {"templates/weather/words.own.yaml": words})
    assert reporter(build_alert()).startswith('Alert "rainfall warning" issued')
    assert reporter(build_alert(build_info("xx"))).startswith("Rainfall warning issued")


def test_a_grammars_templates_get_facts_and_sentences_and_are_pickled(tmp_path):
    files = {
        "templates/weather/bulletin.own.j2": "{{ location.regions|listing }}"
        "{% for p in periods[:1] %}/{{ p.name }}/{{ p.sentences[0] }}/{{ p.facts[0].cover }}"
        "{% endfor %}",
        "templates/weather/alert.own.j2": "{{ alert.status }}: {{ text }}",
    }
    data = pickle.dumps(create_reporter(tmp_path / "own", "en", files))
    shutil.rmtree(tmp_path / "own")
    assert pickle.loads(data)(WINTER_RECORD) == "North Shore/Today/Mainly sunny./few_clouds"
    assert pickle.loads(data)(build_alert()) == "issued: Rainfall warning issued for A and B."


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("language: own", "weather.yaml: these keys are missing: alerts, amounts"),
        ("phrases: {high: {snow: a}}", "phrases.high has no variant 'default'"),
        ("phrases: {hihg: a}", "phrases.hihg is not a known key. Did you mean 'high'"),
        ("weekdays: [a]", "weekdays must have 7 texts"),
        ("alerts: {status: '('}", "alerts.status: missing"),
        ("phrases: {high: $degres}", r"no value \$degres. Did you mean 'degrees'"),
    ],
)
def test_invalid_words_are_errors(tmp_path, words, expected):
    with pytest.raises(RealizerError, match=expected):
        files = {"weather.yaml": f"resource: weather_words\n{words}"}
        create_reporter(tmp_path, "tutorial", files, name="en")(build_reply(temperature_2m=9))


def test_a_grammar_without_words_is_an_error():
    with pytest.raises(RealizerError, match="Add templates/weather/words.LANGUAGE.yaml"):
        Reporter("tutorial")
