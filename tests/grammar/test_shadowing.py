"""Names that both a grammar and its base define, and overrides that omit parts of the base."""

import pytest

from realizer import GrammarError, PlanError, Realizer
from realizer.workbench.checks import check

BASE = """
types: {sizes: [small, large]}
categories:
  item:
    heads: [noun]
    features:
      noun: {word: noun}
      size: sizes
      urgent: boolean
    internal: {'label, prefix, suffix, mark': any}
words:
  noun:
    entry: {'rare, long': boolean}
    retained: [long, loud]
    guesses: [{match: '.{8,}', entry: {long: true}}]
lexicon: {noun: {okapi: {rare: true}}}
inflection:
  noun:
    forms: [{loud: {noun.long: true}, plain: {}}]
    paradigms: {regular: {loud: {call: upper}}}
rules:
  item:
    - add_label
    - {if: {urgent: true}, then: {prefix: urgent}}
    - {use: set_feature, with: {feature: mark, value: '!'}}
    - order: prefix label noun ... suffix mark
  add_label:
    - {if: {noun.rare: true}, then: {label: rare}}
  set_feature: {parameters: [feature, value], do: {$feature: $value}}
"""
SHADOWING = """
categories: {item: {internal: {label: any}}}
words: {noun: {entry: {rare: [very, somewhat]}}}
lexicon: {noun: {dodo: {rare: very}}}
rules:
  add_label:
    - if: {noun.rare: given}
      then: {use: set_feature, with: {feature: label, value: <noun.rare>}}
    - order: ... label mark
override: {rules: {item: [add_label, inherited]}}
"""


@pytest.fixture
def write_extension(tmp_path):
    """Return a function that writes a grammar which extends `base`, and returns its path."""
    (tmp_path / "base.yaml").write_text(BASE, encoding="utf-8")

    def write_grammar(source, name="extension.yaml", base="base.yaml"):
        (tmp_path / name).write_text(f"extends: {base}\n{source}", encoding="utf-8")
        return tmp_path / name

    return write_grammar


def test_each_grammar_uses_its_own_rule_feature_and_entry_feature(write_extension):
    realizer = Realizer(write_extension(SHADOWING))
    assert realizer.realize("okapi") == "rare okapi !"
    assert realizer.realize("dodo") == "dodo very !"


def test_third_grammar_and_user_lexicon_refer_to_the_nearest_definition(write_extension):
    write_extension(SHADOWING)
    override = "override: {rules: {add_label: [inherited, {default: {label: common}}]}}"
    path = write_extension(override, name="third.yaml", base="extension.yaml")
    realizer = Realizer(path, lexicon={"noun": {"kiwi": {"rare": "somewhat"}}})
    assert realizer.realize("okapi") == "rare okapi common !"
    assert realizer.realize("kiwi") == "kiwi somewhat !"


def test_check_reports_each_shadowing(write_extension):
    causes = [problem.cause for problem in check(write_extension(SHADOWING))]
    shadowed_names = [cause.split("'")[1] for cause in causes if " shadows " in cause]
    assert shadowed_names == ["label", "rare", "add_label"]


@pytest.mark.parametrize(
    "source",
    [
        "rules: {item: []}",
        "rules: {add_label: []}",
        "types: {sizes: [huge]}",
        "categories: {item: {features: {size: [tiny]}}}",
        "categories: {item: {heads: [noun]}}",
        "inflection: {noun: {paradigms: {regular: {loud: {call: lower}}}}}",
    ],
)
def test_unused_redefinition_is_a_missing_override(write_extension, source):
    with pytest.raises(GrammarError, match="already defined.*'override'"):
        Realizer(write_extension(source))


def test_type_that_both_define_has_all_subtypes(write_extension):
    source = """
types: {sizes: [huge]}
categories: {item: {features: {box_size: {values: sizes, preference: true}}}}
"""
    plan = {"noun": "cat", "size": "small", "box_size": "huge"}
    assert Realizer(write_extension(source)).realize(plan) == "cat !"


def test_feature_that_no_rule_reads_is_rejected(write_extension):
    plan = {"noun": "cat", "urgent": True}
    assert Realizer(write_extension("")).realize(plan) == "urgent cat !"
    realizer = Realizer(write_extension("override: {rules: {item: {order: noun}}}"))
    assert realizer.realize({"noun": "cat", "size": "small"}) == "cat"
    with pytest.raises(PlanError, match="urgent"):
        realizer.realize(plan)


@pytest.mark.parametrize(
    ("override", "expected"),
    [
        ("words: {noun: {guesses: []}}", "ELEPHANT !"),
        ("inflection: {noun: {forms: [{plain: {}}]}}", "ELEPHANT !"),
        ("words: {noun: {guesses: [{match: x, entry: {long: true}}]}}", "elephant !"),
        ("inflection: {noun: {forms: [{plain: {}, loud: {}}]}}", "elephant !"),
    ],
)
def test_override_keeps_retained_keys_that_it_omits(write_extension, override, expected):
    assert Realizer(write_extension(f"override: {{{override}}}")).realize("elephant") == expected
