"""Compound search, capitals, and rewrites that repeat or read features."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import GrammarError, PlanError, Realizer

NOUN_PHRASE = """
categories:
  np:
    heads: [noun]
    features: {noun: {word: noun}, number: [singular, plural]}
rules:
  np:
    - if: {number: none, noun.given_form: plural}
      then: {number: plural}
    - cases:
        - {if: {noun.gender: feminine}, then: {order: '"f" noun'}}
        - {if: {noun.listed: true}, then: {order: '"listed" noun'}}
        - else: {order: noun}
"""
NOUNS = (
    NOUN_PHRASE
    + r"""
words:
  noun:
    entry: {gender: [feminine, masculine], umlaut: boolean}
    guesses: [{match: 'acker', entry: {umlaut: true}}]
    lemmas: {candidates: {'e?n$': '', 'ä(.*?)e?$': 'a\1', '^Ä': A}}
    compounds:
      - search: {before: {listed: noun}, links: [s, en], head: {not: {is: Ion}}}
        inherit: true
lexicon:
  noun:
    Tür: {gender: feminine, paradigm: weak}
    Uhr: {gender: feminine, paradigm: weak}
    Ruhr: {gender: masculine}
    Haus: {plural: Häuser}
    Wort: {plural: Wörter}
    Antwort: {paradigm: weak}
    Hauswort: {compound: true}
    Apfel: {umlaut: true}
    baum: {plural: bäume}
    Ion: {gender: feminine}
    Ei: {gender: feminine}
    Ant: {}
    Eie: {}
    Eier: {}
    Arbeit: {}
inflection:
  noun:
    forms: [{plural: {number: plural}}]
    paradigms:
      regular:
        plural:
          - {if: {umlaut: true}, 'a([^aeiou]+e[lr])$': 'ä\1'}
          - {'$': s}
      weak: {plural: {'$': en}}
"""
)


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    """Return a function from a grammar to a `realize` that compares the caches on and off."""

    def load_grammar(source):
        path = tmp_path_factory.mktemp("grammar") / "grammar.yaml"
        path.write_text(source, encoding="utf-8")
        cached, uncached = Realizer(path), Realizer(path, fast_path=False)

        def realize_plan(**plan):
            texts = {uncached.realize(plan), *(cached.realize(plan) for _ in range(3))}
            assert len(texts) == 1
            return texts.pop()

        return realize_plan

    return load_grammar


@pytest.fixture(scope="module")
def nouns(load):
    return load(NOUNS)


@pytest.mark.parametrize(
    ("noun", "expected"),
    [
        ("Haustür", "f Haustüren"),
        ("Baumhaus", "listed Baumhäuser"),
        ("Apfelbaum", "listed Apfelbäume"),
        ("Baumapfel", "listed Baumäpfel"),
        ("Arbeitsuhr", "f Arbeitsuhren"),
        ("Apfelbaumhaustür", "f Apfelbaumhaustüren"),
        ("Eieruhr", "listed Eieruhrs"),  # "Ruhr" is longer than "Uhr"
        ("Xytür", "Xytürs"),  # the first part is not listed
        ("Hausion", "Hausions"),  # `head` excludes it
        ("Hausei", "Hauseis"),  # shorter than `min_length`
        ("Antwort", "listed Antworten"),
        ("Hauswort", "listed Hauswörter"),
        ("Apfel", "listed Äpfel"),
        ("acker", "äcker"),
        ("Acker", "Äcker"),
        ("APFEL", "ÄPFEL"),
        ("BAUM", "BÄUME"),
        ("HAUSTÜR", "HAUSTÜREN"),
        ("UHR", "UHRs"),
        ("OLED", "OLEDs"),
    ],
)
def test_plural(nouns, noun, expected):
    assert nouns(noun=noun, number="plural") == expected


@pytest.mark.parametrize(
    ("form", "lemma"),
    [
        ("Haustüren", "f Haustür"),
        ("Baumhäuser", "listed Baumhaus"),
        ("Baumäpfel", "listed Baumapfel"),
    ],
)
def test_inflected_compound_is_recognized(nouns, form, lemma):
    assert nouns(noun=form, number="singular") == lemma
    assert nouns(noun=form).endswith(f" {form}")


@settings(max_examples=60)
@given(st.lists(st.sampled_from("haus tür s en apfel äpfel ei r uhr x -".split()), min_size=1))
def test_any_word_keeps_its_spelling(nouns, members):
    word = "".join(members).capitalize()
    assert nouns(noun=word).endswith(word)


def test_ambiguous_long_compound_terminates(nouns):
    word = "X" + "eier" * 24
    assert nouns(noun=word, number="plural") == f"{word}s"


def test_lemmas_that_propose_each_other(load):
    source = NOUNS.replace("'^Ä': A", "'^Ä': A, '$': ['', n, tür]")
    realize = load(source.replace("    Ant: {}", "    Ant: {plural: Ant}\n    Türn: {plural: Tür}"))
    for word in ("Haustür", "Haustürn", "Hausant", "Hausx", "Xyant"):
        assert realize(noun=word, number="singular").endswith(word)


def test_declared_acronyms(load):
    realize = load(NOUNS.replace("    guesses:", "    acronyms: 'LKW|HAUS'\n    guesses:"))
    words = ["LKW", "HAUS", "UHR", "ACKER", "HAUSTÜR"]
    expected = ["LKWs", "HAUSs", "f UHREN", "ÄCKER", "f HAUSTÜREN"]
    assert [realize(noun=word, number="plural") for word in words] == expected
    assert realize(noun="HAUSTÜR") == "f HAUSTÜR"


def build_grammar(form, words="{}", extra=""):
    return f"""
categories:
  np:
    heads: [noun]
    features: {{noun: {{word: noun}}, gender: [feminine, masculine], case: [nominative, dative]}}
rules:
  np: [{{order: noun}}]
words:
  noun: {words}
inflection:
  noun:
    forms: [{{form: {{}}}}]
    paradigms: {{regular: {{form: {form}}}}}
{extra}
"""


@pytest.mark.parametrize(
    ("form", "word", "expected"),
    [
        (r"{'^(.*)en$': 'ge\1t'}", "Machen", "Gemacht"),
        ("{'^': ge}", "Gehen", "Gegehen"),
        (r"{'.+': 'the \g<0>s'}", "Alp", "the Alps"),
        ("{'a(?=pfel)': ä}", "Gala-Apfel", "Gala-Äpfel"),
        ("{'^(?=[AE])': h}", "Eireann", "hEireann"),
        ("{'.+ ': ''}", "Grâce à", "à"),
        ("{'^ox$': oxen}", "Ox", "Oxen"),
        ("{'s$': ses, '$': s}", "mini-SOS", "mini-SOSs"),
    ],
)
def test_capital_is_kept(load, form, word, expected):
    assert load(build_grammar(form))(noun=word) == expected


@pytest.mark.parametrize(
    ("form", "casing", "word", "expected"),
    [
        ("{call: capitalize}", "{i: İ, ı: I}", "izmir", "İzmir"),
        ("{call: lower}", "{i: İ, ı: I}", "DİYARBAKIR", "diyarbakır"),
        ("{call: upper}", "{i: İ, ı: I}", "diyarbakır", "DİYARBAKIR"),
        ("{'^ı': i}", "{i: İ, ı: I}", "Irmak", "İrmak"),
        ("{call: capitalize_word}", "{ij: IJ}", "ijs", "IJs"),
        ("{call: upper}", "{}", "straße", "STRASSE"),
        ("{call: upper}", "{ß: ẞ}", "straße", "STRAẞE"),
    ],
)
def test_casing(load, form, casing, word, expected):
    assert load(build_grammar(form, extra=f"casing: {casing}"))(noun=word) == expected


def test_casing_finds_the_entry(load):
    extra = "casing: {i: İ, ı: I}\nlexicon: {noun: {ırmak: {form: ırmağı}, isim: {form: ismi}}}"
    realize = load(build_grammar("{}", extra=extra))
    assert [realize(noun=word) for word in ("Irmak", "İsim", "İSİM")] == ["Irmağı", "İsmi", "İSMİ"]


def test_separable_prefix(load):
    realize = load(r"""
categories:
  vp: {heads: [verb], features: {verb: {word: verb}}, internal: {particle: {word: literal}}}
rules:
  vp: [{particle: <verb.particle>}, {order: verb particle}]
words:
  verb:
    entry: {particle: word, vowel: word}
    lemmas: {}
    compounds:
      - search: {before: {is: [auf, her, herauf]}, as: particle, include_listed: true}
        inherit: true
      - {search: {before: {is: be}}, inherit: true}
lexicon:
  verb: {kommen: {vowel: a}, aufkommen: {}, gehen: {past: ging}, laufen: {vowel: ie},
    auflaufen: {vowel: u}}
inflection:
  verb:
    forms: [{past: {}}]
    paradigms: {regular: {past: {'[aeiou]+([^aeiou])\1?en$': '{{vowel}}\1', 'en$': te}}}
""")
    verbs = "heraufkommen aufkommen bekommen sagen auflaufen aufging".split()
    expected = ["kam herauf", "kam auf", "bekam", "sagte", "luf auf", "ging auf"]
    assert [realize(verb=verb) for verb in verbs] == expected


def test_repeated_rewrite(load):
    form = r"{repeat: true, '([aıou][^aeıioöuü*]*)\*': '\1a', '([eiöü][^aeıioöuü*]*)\*': '\1e'}"
    realize = load(build_grammar(form))
    words = ["evl*rd*n", "kitapl*rd*n", "Evl*rd*"]
    assert [realize(noun=word) for word in words] == ["evlerden", "kitaplardan", "Evlerde"]


@pytest.mark.parametrize("rules", [r"'.+': '\g<0>\g<0>'", "a: b, b: a"])
def test_repetition_is_bounded(load, rules):
    with pytest.raises(PlanError, match="grammar.yaml:13.* does not terminate on 'a'"):
        load(build_grammar(f"{{repeat: true, {rules}}}"))(noun="a")


def test_arguments_from_features(load):
    gender = "{value: <gender>, map: {feminine: f}}"
    form = f"{{call: number_words, with: {{language: ru, case: <case>, gender: {gender}}}}}"
    realize = load(build_grammar(form, "{accepts: [number]}"))
    assert realize(noun=2) == "два"
    assert realize(noun=2, gender="feminine") == "две"
    assert realize(noun=21, gender="feminine", case="dative") == "двадцати одной"
    assert realize(noun=21, gender="masculine", case="dative") == "двадцати одному"


def test_plural_categories(load):
    realize = load("""
categories:
  np: {heads: [count], features: {count: {word: numeral}, noun: {word: noun}, unit: {word: unit}}}
rules:
  np: [{order: count noun unit}]
words:
  numeral: {accepts: [number], plural_locale: pl}
  noun: {}
  unit: {}
inflection:
  noun:
    forms: [{few: {count.plural_category: few}, many: {count.plural_category: many}}]
    paradigms: {regular: {few: {$: i}, many: {$: ów}}}
  unit:
    forms: [{name: {}}]
    paradigms:
      regular: {name: {call: unit, with: {locale: pl, count: <count.plural_category>}, '^ ': ''}}
""")
    counts = [1, 2, 5, 12, 22]
    expected = ["1 plik", "2 pliki", "5 plików", "12 plików", "22 pliki"]
    assert [realize(count=count, noun="plik") for count in counts] == expected
    expected = ["1 metr", "3 metry", "5 metrów", "2.5 metra"]
    assert [realize(count=count, unit="meter") for count in (1, 3, 5, 2.5)] == expected


@pytest.mark.parametrize(
    ("form", "words", "extra", "message"),
    [
        ("{a: '{{vowl}}'}", "{entry: {vowel: word}}", "", "no entry feature 'vowl'. Did you mean"),
        ("{if: {weak: maybe}}", "{entry: {weak: boolean}}", "", "no weak value 'maybe'"),
        ("[{a: b}, {b: c}]", "{}", "", "only the last alternative"),
        ("[{if: {weak: true}}, {from: form}]", "{entry: {weak: boolean}}", "", "from itself"),
        ("{call: digits, with: {point: <noun>}}", "{}", "", "declared list of values"),
        ("{call: digits, with: {point: <gendr>}}", "{}", "", "no feature 'gendr'"),
        ("{}", "{plural_locale: polish}", "", "'polish' is not a CLDR locale"),
        ("{}", "{compounds: [{inherit: true}]}", "", "either 'match' or 'search'"),
        ("{}", "{compounds: [{search: {min_length: 0}}]}", "", "positive integer"),
        ("{}", "{compounds: [{search: {as: particle}}]}", "", "no entry feature 'particle'"),
        ("{}", "{}", "casing: {I: ı}", "expected lower-case letters"),
    ],
)
def test_invalid_grammar(load, form, words, extra, message):
    with pytest.raises(GrammarError, match=message):
        load(build_grammar(form, words, extra))


@pytest.mark.parametrize(
    ("front", "verb_class", "expected"),
    [
        ("{word: verb}", "{}", "gos ! ! Ana"),
        ("any", "{}", "gos ! ! Ana"),
        ("{word: name}", "{}", "go ! ! Ana gos"),
        ("{word: verb}", "{repeats: true}", "gos ! ! Ana gos"),
    ],
)
def test_word_at_two_positions(load, front, verb_class, expected):
    realize = load(f"""
categories:
  clause:
    heads: [verb]
    features: {{verb: {{word: verb}}, agent: {{word: name}}}}
    internal: {{front: {front}}}
words: {{verb: {verb_class}, name: {{}}}}
inflection: {{verb: {{forms: [{{third: {{}}}}], paradigms: {{regular: {{third: {{$: s}}}}}}}}}}
rules:
  clause: [{{front: <verb>}}, {{order: 'front "!" "!" agent verb'}}]
""")
    assert realize(verb="go", agent="Ana") == expected
    assert realize(verb="go", agent="go") == expected.replace("Ana", "go")


def test_compound_is_no_form_of_itself(load):
    realize = load("""
categories: {vp: {heads: [verb], features: {verb: {word: verb}}}}
rules:
  vp: [{if: {verb.given_form: given}, then: {order: '"form" verb'}, else: {order: verb}}]
words:
  verb:
    lemmas: {uppercase: true, candidates: {a$: ar}}
    compounds: [{search: {before: {is: sobre}}, inherit: true}]
lexicon: {verb: {calentar: {}, entar: {}}}
inflection:
  verb: {forms: [{third: {verb: none}, base: {}}], paradigms: {regular: {third: {r$: ''}}}}
""")
    assert realize(verb="sobrecalentar") == "sobrecalentar"
    assert realize(verb="sobrecalenta") == "form sobrecalentar"
