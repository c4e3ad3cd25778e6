"""`import_lexicon` and `realizer import-lexicon`."""

import csv
import gzip

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from realizer import Realizer
from realizer.cli import main
from realizer.errors import RealizerError
from realizer.testing.inspection import inspect_grammar
from realizer.workbench import import_lexicon

GRAMMAR = r"""
categories:
  phrase: {heads: noun, features: {noun: {word: noun}, number: [singular, plural], case: [dative]}}
fillers:
  plan: {categories: phrase}
rules:
  phrase: [{order: noun}]
words:
  noun:
    entry: {gender: [masculine, feminine], human: boolean, unit: word}
    defaults: {human: false}
    guesses: [{match: .*a, entry: {gender: feminine}}, {match: .*um, entry: {paradigm: latin}}]
    compounds: [{match: '(?P<before>.+-)(?P<head>[^-]+)', inherit: true}]
inflection:
  noun:
    forms:
      - plural: {number: plural}
      - dative: {case: dative}
    paradigms:
      regular: {plural: {$: s}, dative: {$: e}}
      latin: {plural: {um$: a, us$: i}}
lexicon:
  noun:
    ox: {plural: oxen, gender: masculine}
    cat: {}
"""


@pytest.fixture(autouse=True)
def grammar(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "toy.yaml").write_text(GRAMMAR)


def import_text(text, name="words.csv", grammar="toy.yaml", **options):
    with open(name, "w", encoding="utf-8", newline="") as file:
        file.write(text)
    return import_lexicon(name, grammar, **options)


def load_nouns(result):
    with open("result.yaml", "w", encoding="utf-8") as file:
        file.write(result.text)
    return inspect_grammar(Realizer("toy.yaml", lexicon="result.yaml")).lexicon.classes["noun"]


def format_treebank(*words):
    rows = (word.split() for word in words)
    return "".join(
        f"1\t{form}\t{lemma}\t{upos}\t_\t{features}\t0\troot\t_\t_\n\n"
        for form, lemma, upos, features in rows
    )


def test_only_unpredicted_fields_are_stored():
    result = import_text(
        "lemma,gender,human,plural\n"
        "rosa,feminine,no,rosas\npoeta,masculine,yes,poetas\ncactus,,,cacti\n"
        "foot,masculine,,feet\nhind-foot,masculine,,hind-feet\ndatum,,,data\nox,masculine,,oxen\n",
        word_class="noun",
    )
    assert result.conflicts == []
    assert result.text == (
        "lexicon:\n  noun:\n"
        "    - words: [datum, hind-foot, rosa]\n"
        "    - all: {gender: masculine}\n      words:\n        foot: {plural: feet}\n"
        "    - all: {gender: masculine, human: true}\n      words: [poeta]\n"
        "    - all: {paradigm: latin}\n      words: [cactus]\n"
    )


def test_predicted_words_can_be_omitted():
    text = "lemma,class,plural\ndog,noun,dogs\nfoot,noun,feet\n"
    assert import_text(text, omit_predicted=True).lexicon == {"noun": {"foot": {"plural": "feet"}}}


WORDS = st.one_of(
    st.from_regex(r"[abAé]{1,2}(um|us|a)?(-[ab](um|us)?)?", fullmatch=True),
    st.sampled_from(["null", "true", "No", "1.0", "010", "a: b", "it's", "#x", "[x]", "ox", "Ox"]),
)
ROWS = st.fixed_dictionaries(
    {},
    optional={
        "gender": st.sampled_from(["masculine", "feminine"]),
        "human": st.sampled_from(["true", "false"]),
        "unit": WORDS,
        **dict.fromkeys(["plural", "dative", "plural dative"], st.sampled_from("sieaz")),
    },
)


@settings(deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.dictionaries(WORDS, ROWS, min_size=1, max_size=12), st.booleans())
def test_imported_lexicon_reproduces_its_input(rows, omit_predicted):
    expected = {}
    for lemma, row in rows.items():
        forms = {name: ending for name, ending in row.items() if name[0] in "pd"}
        stems = {name: lemma[:-2] if ending in "ia" else lemma for name, ending in forms.items()}
        expected[lemma] = row | {name: f"{stems[name] or 'x'}{forms[name]}" for name in forms}
    with open("words.csv", "w", encoding="utf-8", newline="") as file:
        names = ["lemma", "gender", "human", "unit", "plural", "dative", "plural dative"]
        writer = csv.DictWriter(file, names)
        writer.writeheader()
        writer.writerows({"lemma": lemma, **row} for lemma, row in expected.items())
    options = {"word_class": "noun", "override": True, "omit_predicted": omit_predicted}
    result = import_lexicon("words.csv", "toy.yaml", **options)
    nouns = load_nouns(result)
    for lemma, row in expected.items():
        assert omit_predicted or nouns.is_listed(lemma)
        for name, value in row.items():
            if name in nouns.table.features:
                assert nouns.get_feature(name, lemma) == value
            else:
                assert nouns.inflect_word(tuple(name.split()), lemma) == value
    from_data = inspect_grammar(Realizer("toy.yaml", lexicon=result.lexicon))
    assert from_data.compiled.words["noun"].entries == nouns.entries


CONFLICTING = "lemma,gender,plural\nox,feminine,\ncat,,catz\nfee,feminine,\nfee,masculine,\n"


def test_conflicts_name_both_lines():
    result = import_text(CONFLICTING, word_class="noun")
    assert result.lexicon == {"noun": {"fee": {"gender": "feminine"}}}
    assert list(map(str, result.conflicts)) == [
        "words.csv:2: the noun 'ox' has gender: feminine here, but masculine at toy.yaml:24, "
        "which is kept.",
        "words.csv:3: the noun 'cat' has plural: catz here, but cats at toy.yaml:25, "
        "which is kept.",
        "words.csv:5: the noun 'fee' has gender: masculine here, but feminine at words.csv:4, "
        "which is kept.",
    ]


def test_overrides_load_in_a_derived_grammar(tmp_path):
    (tmp_path / "derived").mkdir()
    (tmp_path / "derived/grammar.yaml").write_text("extends: ../toy.yaml")
    result = import_text(CONFLICTING, word_class="noun", override=True)
    (tmp_path / "derived/words.yaml").write_text(result.text)
    derived = Realizer("derived")
    assert derived.view.get_entry("noun", "ox") == {"plural": "oxen", "gender": "feminine"}
    assert derived.realize({"noun": "cat", "number": "plural"}) == "catz"


def test_spreadsheet_variant_gives_the_same_lexicon():
    clean = import_text("lemma,class,human,plural dative\nnull,noun,true,\ndog,noun,,dogen\n")
    variant = (
        "\ufeffMy words\r\n\r\nLemma;Class;Human;Plural_Dative\r\nnull;Noun;TRUE;NA\r\n;;;\r\n"
    )
    result = import_text(variant + "dog; noun;-;dogen\r\n")
    assert (result.text, len(result.notes)) == (clean.text, 1)
    assert clean.lexicon == {"noun": {"null": {"human": True}, "dog": {"plural dative": "dogen"}}}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "word,class\ndog,noun\n", "a.csv:1: the table needs the column 'lemma'"),
        ("a.csv", "lemma,human\ndog,no\n", "a.csv:1: .* the option --class"),
        ("a.csv", "lemma,class,gendre\ndog,noun,\n", "a.csv:1: .* Did you mean 'gender'"),
        ("a.csv", "lemma,class\ndog,nuon\n", "a.csv:2: .* Did you mean 'noun'"),
        ("a.csv", "lemma,class,gender\ndog,noun,male\n", "a.csv:2: gender: there is no gender"),
        ("a.csv", "lemma,class\ndog,noun\n,noun\n", "a.csv:3: the column 'lemma' is empty"),
        ("a.csv", "lemma,class\nd\x01g,noun\n", "a.csv:2: a word cannot hold"),
        ("a.csv", "", "the input has no word"),
        ("a.txt", "dog\tdogs\n", "a.txt:1: a UniMorph row needs"),
        ("a.conllu", "dog dogs\n", "a.conllu:1: "),
    ],
)
def test_invalid_input_is_located(name, text, message):
    with pytest.raises(RealizerError, match=message):
        import_text(text, name)


def test_tags_map_by_name_without_a_resource():
    table = "tor\ttoren\tN;DAT;PL;FEM\ntor\ttores\tN;GEN;SG\ntor\ttori\tN;NOM;PL\n"
    treebank = format_treebank(
        "Toren tor NOUN Case=Dat|Gender=Fem|Number=Plur",
        "tores tor NOUN Case=Gen|Number=Sing",
        "tori tor NOUN Case=Nom|Number=Plur",
        "troi tor NOUN Number=Plur|Typo=Yes",
    )
    for result in import_text(table, "xyz"), import_text(treebank, "a.conllu"):
        entry = {"gender": "feminine", "plural": "tori", "plural dative": "toren"}
        assert (result.lexicon, result.conflicts) == ({"noun": {"tor": entry}}, [])
        assert "skipped 1 form" in result.notes[0]


def test_frequent_and_then_regular_values_win(tmp_path):
    forms = ["dogz dog", "dogs dog", "mans man", "men man", "men man"]
    text = format_treebank(*(f"{form} NOUN Number=Plur" for form in forms))
    (tmp_path / "a.conllu.gz").write_bytes(gzip.compress(text.encode()))
    result = import_lexicon("a.conllu.gz", "toy.yaml")
    assert result.lexicon == {"noun": {"dog": {}, "man": {"plural": "men"}}}
    assert [conflict.position.line for conflict in result.conflicts] == [1, 5]
    assert import_lexicon("a.conllu.gz", "toy.yaml", min_count=2).conflicts == []


def test_english_unimorph_tags():
    rows = ["glarn\tglorn\tV;PST", "glarn\tglarnen\tV;V.PTCP;PST", "glarn\tglarns\tV;PRS;3;SG"]
    result = import_text("\n".join([*rows, "be\twere\tV;PST"]), "eng", "en")
    assert result.lexicon == {"verb": {"glarn": {"past": "glorn", "past_participle": "glarnen"}}}
    assert result.conflicts == []


def test_french_feminine_word_is_a_lemma_or_a_form():
    treebank = format_treebank(
        "zorbs zorb NOUN Gender=Fem|Number=Plur",
        "zulk zulk NOUN Gender=Masc|Number=Sing",
        "zulkesse zulk NOUN Gender=Fem|Number=Sing",
    )
    french = Realizer("fr", lexicon=import_text(treebank, "a.conllu", "fr").lexicon)
    assert french.realize({"noun": "zorb"}) == "la zorb"
    assert french.view.get_entry("noun", "zulk")["feminine"] == "zulkesse"


def test_command_does_not_replace_its_input_or_the_grammar(tmp_path):
    import_text("lemma,class\ndog,noun\n")
    for name in "words.csv", "toy.yaml":
        original = (tmp_path / name).read_text()
        assert main(["import-lexicon", "words.csv", "-g", "toy.yaml", "-o", name]) == 2
        assert (tmp_path / name).read_text() == original


@pytest.mark.parametrize(
    ("language", "rows", "features", "expected"),
    [
        ("en", "zorp up\tzarp up\tV;PST", {"tense": "past"}, "Ana zarp up."),
        ("en", "zorp up\tzarp\tV;PST", {"tense": "past"}, "Ana zarp up."),
        ("en", "give up\tgave up\tV;PST", {"tense": "past"}, "Ana gave up."),
        ("fr", "se zorber\tse zorbeut\tV;IND;PRS;3;SG", {}, "Ana se zorbeut."),
        ("fr", "s'azorber\ts'azorbeut\tV;IND;PRS;3;SG", {}, "Ana s'azorbeut."),
        ("fr", "se souvenir\tnous souvenons\tV;IND;PRS;1;PL", {}, "Ana se souvient."),
    ],
)
def test_particle_or_clitic_of_a_form_is_realized_once(
    tmp_path, language, rows, features, expected
):
    (path := tmp_path / "verbs.tsv").write_text(rows, encoding="utf-8")
    result = import_lexicon(path, language)
    assert result.conflicts == []
    plan = {"verb": rows.split("\t")[0], "agent": "Ana", **features}
    assert Realizer(language, lexicon=result.lexicon).realize(plan) == expected


def test_first_row_above_a_numeric_lemma_is_imported(tmp_path):
    (path := tmp_path / "words.csv").write_text("lemma,gender\nzorb,\n747,masculine\n")
    result = import_lexicon(path, "toy.yaml", word_class="noun")
    assert (result.lexicon["noun"].keys(), result.notes) == ({"zorb", "747"}, [])


def test_compound_predicted_by_search_is_not_listed(tmp_path):
    path = tmp_path / "nouns.csv"
    path.write_text(
        "lemma,gender,plural\n"
        "Zorb,masculine,Zörbe\nHauszorb,masculine,Hauszörbe\nBaumzorb,neuter,Baumzorbs\n"
    )
    result = import_lexicon(path, "de", word_class="noun")
    assert result.lexicon["noun"] == {
        "Zorb": {"gender": "masculine", "paradigm": "umlaut_e"},
        "Baumzorb": {"gender": "neuter", "paradigm": "s"},
    }
    realizer = Realizer("de", lexicon=result.lexicon)
    assert realizer.realize({"noun": "Hauszorb", "number": "plural"}) == "die Hauszörbe"


def test_separable_prefix_is_removed_from_forms(tmp_path):
    path = tmp_path / "deu"
    path.write_text(
        "anzorben\tzarb an\tV;IND;PST;3;SG\nanzorben\tangezurben\tV.PTCP;PST\n"
        "anzorben\tanzorbt\tV;IND;PRS;3;SG\n"
    )
    realizer = Realizer("de", lexicon=import_lexicon(path, "de").lexicon)
    plan = {"verb": "anzorben", "agent": "er"}
    assert realizer.realize(plan) == "Er zorbt an."
    assert realizer.realize(plan | {"tense": "past"}) == "Er zarb an."
    assert realizer.realize(plan | {"perfect": True}) == "Er hat angezurben."
