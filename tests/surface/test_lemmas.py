"""A word class recognizes inflected forms of listed words, and normalizes its input."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from realizer import GrammarError, Realizer, RealizerError

GRAMMAR = r"""
categories:
  np:
    heads: [noun]
    features: {noun: {word: noun}, number: [singular, plural]}
  clause:
    heads: [verb]
    features: {verb: {word: verb}, tense: [past]}
fillers:
  plan:
    categories: [np, clause]
    string: [{head: verb, if: {listed: verb}}, noun]
rules:
  np:
    - default: {number: <noun.number>}
    - if: {noun.listed: false}
      then: {order: '"unlisted" noun'}
      else: {if: {noun.human: true}, then: {order: '"human" noun'}, else: {order: noun}}
  clause:
    - if: {verb.given_form: past}
      then: {refuse: "Did you mean '<verb.lemma>'?"}
    - order: '"they" verb'
words:
  noun:
    entry: {human: boolean, number: [singular, plural]}
    defaults: {number: singular}
    normalize: {"’": "'"}
    compounds:
      - {match: '(?P<head>.+)(?P<after>-in-.+)', inherit: true}
      - {match: '(?P<before>.+ )(?P<head>.+)', inherit: true}
      - {match: '(?P<before>.{3,})(?P<head>man)', inherit: true}
    lemmas:
      forms: {plural: {number: plural}}
      candidates: {'s$': '', 'ies$': y, 'men$': man}
  verb:
    lemmas:
      uppercase: true
      candidates: {'ed$': ['', e]}
lexicon:
  noun:
    - words: [city, glass, new, news, sheep, "rock'n'roll"]
    - all: {human: true}
      words: {son: {}, man: {plural: men}, child: {plural: children}}
  verb: {chase: {}, sell: {past: sold}, find: {past: found}, found: {}}
inflection:
  noun:
    forms: [plural: {number: plural}]
    paradigms: {regular: {plural: {'y$': ies, 's$': ses, '$': s}}}
  verb:
    forms: [{past: {tense: past}, base: {}}]
    paradigms: {regular: {past: {'e?$': ed}}}
"""


@pytest.fixture(scope="module")
def grammar_path(tmp_path_factory):
    path = tmp_path_factory.mktemp("lemmas") / "grammar.yaml"
    path.write_text(GRAMMAR, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def realizer(grammar_path):
    return Realizer(grammar_path)


@pytest.mark.parametrize(
    ("word", "expected_singular"),
    [
        ("cities", "city"),
        ("Children", "human Child"),
        ("sons-in-law", "human son-in-law"),
        ("capital cities", "capital city"),
        ("news", "news"),
        ("citys", "unlisted citys"),
        ("bitumen", "unlisted bitumen"),
        ("rock’n’roll", "rock'n'roll"),
    ],
)
def test_form_has_features_and_inflection_of_lemma(realizer, word, expected_singular):
    assert realizer.realize({"noun": word, "number": "singular"}) == expected_singular


def test_form_overrides_features_of_lemma(realizer):
    words = ["cities", "city", "glass", "cities"]
    assert [realizer.realize({"noun": word}) for word in words] == words


@pytest.mark.parametrize(
    ("word", "lemma"), [("chased", "chase"), ("SOLD", "sell"), ("Chased", "chase")]
)
def test_rule_reads_lemma(realizer, word, lemma):
    with pytest.raises(RealizerError, match=f"Did you mean '{lemma}'"):
        realizer.realize(word)


@pytest.mark.parametrize(
    ("word", "expected"),
    [("found", "founded"), ("embed", "embeded"), ("SELL", "sold"), ("Sell", "Sold")],
)
def test_lemma_is_not_refused(realizer, word, expected):
    assert realizer.realize({"verb": word, "tense": "past"}) == f"they {expected}"


def test_irregular_form_in_user_lexicon_is_recognized(grammar_path):
    realizer = Realizer(grammar_path, lexicon={"noun": {"ox": {"plural": "oxen"}}})
    singulars = [realizer.realize({"noun": w, "number": "singular"}) for w in ("oxen", "children")]
    assert singulars == ["ox", "human child"]


@given(st.lists(st.sampled_from("city citie s son men child ren ’ -in-law".split()), min_size=1))
def test_fast_path_equals_full_analysis(realizer, fragments):
    word, words = "".join(fragments), realizer._runtime.engine.lexicon.classes["noun"]
    for feature in words.table.features:
        assert words.build_feature_getter(feature)(word) == words.get_feature(feature, word)
    for forms in [(), ("plural",)]:
        assert words.build_inflector(forms)(word) == words.inflect_word(forms, word)


@pytest.mark.parametrize(
    ("valid", "invalid", "expected"),
    [
        ("forms: {plural: {number", "forms: {plurel: {number", "Did you mean 'plural'"),
        ("{human: boolean,", "{lemma: word, human: boolean,", "defines the entry feature 'lemma'"),
    ],
)
def test_invalid_declaration_is_a_grammar_error(tmp_path, valid, invalid, expected):
    path = tmp_path / "grammar.yaml"
    path.write_text(GRAMMAR.replace(valid, invalid), encoding="utf-8")
    with pytest.raises(GrammarError, match=expected):
        Realizer(path)
