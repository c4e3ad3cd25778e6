"""What `explain`, `forms` and `check` say about inflection."""

import pytest

from realizer import PlanError
from realizer.workbench import check, explain, forms

SOURCE = r"""categories:
  np:
    heads: [noun]
    features: {noun: {word: noun}, number: [singular, plural], case: [nominative, genitive, dative]}
    internal: {short: boolean}
rules:
  np: [{order: noun}]
words:
  noun: {entry: {mass: boolean, vowel: word}, defaults: {mass: false}}
inflection:
  noun:
    forms:
      - {short: {short: true}, plural: {number: plural, noun.mass: false}}
      - genitive: {case: genitive, not: {number: plural}}
        dative: {case: dative, number: plural}
    paradigms:
      regular:
        stem: {'a': '{{vowel}}'}
        plural: {from: stem, $: e}
        genitive: {$: es}
        dative: {$: n}
lexicon:
  noun:
    Gast: {vowel: ä}
    Sand: {mass: true}
    Haus: {plural: Häuser}
"""


def list_problems(realizer):
    return [(error.position.line, error.cause) for error in check(realizer)]


def test_explain_gives_tests_and_rewrites(grammar):
    result = explain({"noun": "Gast", "number": "plural", "case": "dative"}, grammar(SOURCE))
    (trace,) = result.forms
    assert (trace.word, trace.text, trace.forms) == ("Gast", "Gästen", ("plural", "dative"))
    by_paradigm = "by the paradigm 'regular'"
    assert [(reason.position.line, reason.text) for reason in trace.reasons] == [
        (13, "plural: selected by {number: plural, noun.mass: false}"),
        (15, "dative: selected by {case: dative, number: plural}"),
        (18, f"""stem: "Gast" -> "Gäst", {by_paradigm}, vowel: ä, 'a': '{{{{vowel}}}}'"""),
        (19, f"""plural: "Gäst" -> "Gäste", {by_paradigm}, '$': 'e'"""),
        (21, f"""dative: "Gäste" -> "Gästen", {by_paradigm}, '$': 'n'"""),
    ]
    assert 'Forms:\nnoun: "Gast" -> "Gästen" (plural dative)' in result.format_report()
    assert result.as_dict()["forms"][0]["reasons"][0]["line"] == 13


def test_explain_gives_heads_and_entries(en):
    plan = {"verb": "see", "agent": {"noun": "grandchild", "number": "plural"}, "patient": "cat"}
    traces = explain(plan, en).only(constituent="agent").forms
    (trace,) = (trace for trace in traces if trace.feature == "noun")
    assert [reason.text for reason in trace.reasons[1:]] == [
        'the head of "grandchild" is "child"',
        'plural: "children", from the entry of "child"',
    ]
    assert "cat" not in [trace.word for trace in traces]


def test_forms_are_reachable(grammar):
    realizer = grammar(SOURCE)
    assert forms("Haus", realizer)["noun"] == {
        "(plain)": "Haus",
        "genitive": "Hauses",
        "plural": "Häuser",
        "plural dative": "Häusern",
    }
    assert "plural" not in forms("Sand", realizer)["noun"]


@pytest.mark.parametrize(
    ("entry", "unused_form"),
    [
        ("{plural dative: x, stem: y, genitive: z}", None),
        ("{plural genitive: x}", "plural genitive"),
        ("{dative plural: x}", "dative plural"),
        ("{short: x}", "short"),
        ("{mass: true, plural: x}", "plural"),
    ],
)
def test_unused_entry_form(grammar, entry, unused_form):
    problems = list_problems(grammar(f"{SOURCE}    Kind: {entry}\n"))
    expected = [(27, f"the form '{unused_form}' of the noun 'Kind' is never used")]
    assert [(line, cause.partition(":")[0]) for line, cause in problems] == (
        expected if unused_form else []
    )


@pytest.mark.parametrize(
    ("rewrite", "message"),
    [
        ("{call: digits, with: {grop: x}}", "no argument 'grop'. Did you mean 'group'?"),
        ("{call: upper, with: {locale: tr}}", "no argument 'locale'"),
        ("{call: unit}", "needs the argument 'locale'"),
        ("{call: unit, with: {locale: en, style: tiny}}", "one of short, long, narrow, not 'tiny'"),
        ("{call: unit, with: {locale: xx}}", "unknown locale 'xx'"),
        ("{call: unit, with: {locale: en, count: few}}", "no plural category 'few'"),
        ("{call: date, with: {locale: en, style: tiny}}", "tiny"),
        ("{call: number_words, with: {language: xx}}", "fails with {language: xx}"),
        ("{call: number_words, with: {language: en, case: <case>}}", "argument 'case'"),
        ("{call: number_words, with: {language: ru, case: <number>}}", "case: plural"),
        ("{with: {locale: en}}", "no effect without 'call'"),
    ],
)
def test_invalid_arguments(grammar, rewrite, message):
    ((line, cause),) = list_problems(grammar(SOURCE.replace("{$: es}", rewrite)))
    assert line == 20
    assert message in cause


def test_valid_arguments(grammar):
    rewrite = "{call: number_words, with: {language: ru, case: <case>}}"
    assert list_problems(grammar(SOURCE.replace("{$: es}", rewrite))) == []


def test_unknown_locale_is_a_plan_error(grammar):
    realizer = grammar(SOURCE.replace("{$: es}", "{call: unit, with: {locale: xx}}"))
    with pytest.raises(PlanError, match="unknown locale 'xx'"):
        realizer.realize({"noun": "meter", "case": "genitive"})
