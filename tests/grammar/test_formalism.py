"""Each construct of the grammar notation, and the loader's errors for invalid grammars."""

import textwrap

import pytest

from realizer import GrammarError, LimitError, PlanError, Realizer

DECLARATIONS = """\
types: {big: [huge, vast]}
words: {w: {}}
categories:
  x:
    heads: [w]
    features:
      w: {word: w}
      size: [big, small]
      flag: boolean
      part: {phrase: x}
      parts: {phrase: x, many: true}
    internal:
      mark, other: any
rules:
"""


@pytest.fixture
def load_rules(grammar):
    return lambda text, **options: grammar(DECLARATIONS + textwrap.indent(text, "  "), **options)


def test_alternatives_are_defaults_and_paraphrases(load_rules):
    realizer = load_rules("""x:
  - choose: size
    from: {small: {size: small, mark: S}, big: {size: big, mark: B}}
  - optional: {other: O}
  - order: mark w other""")
    assert realizer.realize({"w": "a"}) == "S a O"
    assert realizer.realize({"w": "a", "size": "huge"}) == "B a O"
    assert list(realizer.paraphrases({"w": "a"})) == ["S a O", "S a", "B a O", "B a"]


def test_child_failure_backtracks_to_parent_choice(load_rules):
    realizer = load_rules("""x:
  - if: {part: given}
    then:
      choose: size
      from: {small: {part.size: small, mark: S}, big: {part.size: big, other: B}}
    else: {size: vast}
  - order: mark other w part""")
    assert realizer.realize({"w": "a", "part": "b"}) == "B a b"


def test_paraphrases_are_lazy(load_rules):
    realizer = load_rules("x: [{optional: {mark: M}}, {order: mark w parts}]")
    paraphrases = realizer.paraphrases({"w": "a", "parts": ["b"] * 60})
    assert next(paraphrases).count("M") == 61
    assert next(paraphrases).count("M") == 60


def test_random_choice_follows_the_seed(load_rules):
    text = "x: [{choose: m, random: true, from: {a: {mark: A}, b: {mark: B}}}, {order: mark w}]"
    by_seed = [
        {load_rules(text, seed=seed).realize({"w": "a"}) for _ in range(3)} for seed in range(12)
    ]
    assert {len(texts) for texts in by_seed} == {1}
    assert set.union(*by_seed) == {"A a", "B a"}


def test_special_values_constrain_presence(load_rules):
    realizer = load_rules("""x:
  - cases:
      - {if: {w: p}, then: {size: none}}
      - {if: {w: q}, then: {size: given}}
      - {if: {w: r}, then: [{size: any}, {if: {flag: true}, then: {size: big}}]}
  - order: w""")
    for plan in ({"w": "p"}, {"w": "q", "size": "big"}, {"w": "r", "flag": True}):
        assert realizer.realize(plan) == plan["w"]
    for plan in ({"w": "p", "size": "big"}, {"w": "q"}, {"w": "r"}):
        with pytest.raises(PlanError, match="size"):
            realizer.realize(plan)


def test_condition_matches_type_and_subtypes(load_rules):
    realizer = load_rules(
        """x:
  - {if: {size: huge}, then: {mark: H}}
  - {if: {size: big}, then: {other: B}}
  - order: mark other w"""
    )
    assert [realizer.realize({"w": "a", "size": size}) for size in ("big", "huge", "small")] == [
        "B a",
        "H B a",
        "a",
    ]


def test_parent_waits_for_child_feature(load_rules):
    realizer = load_rules("""x:
  - if: {part: given}
    then: {wait: part.size, then: {if: {part.size: big}, then: {mark: B}}}
    else: {default: {size: big}}
  - order: mark w part""")
    assert realizer.realize({"w": "a", "part": "b"}) == "B a b"
    assert realizer.realize({"w": "a", "part": {"w": "b", "size": "small"}}) == "a b"


def test_relative_paths_resolve_in_lists(load_rules):
    realizer = load_rules("""x:
  - {if: {^2.flag: true}, then: {other: deep}}
  - {each: parts, do: {if: {previous: given, next: none}, then: {member.mark: last}}}
  - order: mark other w parts""")
    plan = {"w": "a", "flag": True, "parts": ["b", "c", {"w": "d", "parts": "e"}]}
    assert realizer.realize(plan) == "a b c last d deep e"


def test_parameters_are_substituted_and_patterns_merged(load_rules):
    realizer = load_rules("""put:
  parameters: [slot, word]
  do: [{$slot: $word}, {order: ... w ... $slot ...}]
x:
  - {use: put, with: [{slot: mark, word: M}, {slot: other, word: O}]}
  - order: ... other mark""")
    assert realizer.realize({"w": "a"}) == "a O M"


def test_content_must_be_realized_or_explicitly_omitted(load_rules):
    realizer = load_rules("x: [{if: {flag: true}, then: {omit: part}}, {order: w}]")
    assert realizer.realize({"w": "a", "part": "b", "flag": True}) == "a"
    with pytest.raises(PlanError, match="part: .*lost"):
        realizer.realize({"w": "a", "part": "b"})


@pytest.mark.parametrize(
    "rule",
    [
        "x: [{part: {cat: x}}, {order: w part}]",
        "x: [{part: {cat: x}, other: {cat: x}}, {optional: {mark: M}}, {order: w part other}]",
    ],
)
def test_infinite_recursion_raises_limit_error(load_rules, rule):
    with pytest.raises(LimitError):
        load_rules(rule).realize({"w": "a"})


def test_every_error_is_reported_with_its_line(load_rules):
    with pytest.raises(GrammarError) as error_info:
        load_rules("x:\n  - sise: big\n  - size: hug\n  - ordre\n  - order: w prat")
    assert [problem.position.line for problem in error_info.value.problems] == [16, 17, 18, 19]
    for suggestion in ("'size'", "'huge'", "'part'"):
        assert f"Did you mean {suggestion}" in str(error_info.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DECLARATIONS + "  x: [y]\n  y: [x]", "itself"),
        (DECLARATIONS + "  x: [{size: <a..b>}]", "not a path"),
        (DECLARATIONS + "  x: !!python/object/apply:os.getcwd []", "tag"),
        (DECLARATIONS + "  x: []\n  x: []", "already on line"),
        ("types: {a: [c, d], b: [c, d]}", "greatest common"),
        ("extends: en\nrules: {clause: []}", "override"),
        ("extends: en\noverride: {rules: {claus: []}}", "'clause'"),
        ("extends: en\nwords: {noun: {entry: {plural: boolean}}}", "name of a form"),
        ("extends: em", "not a bundled grammar"),
        ("extends: grammar.yml", "itself"),
        ("extends: en\nspelling: {x: {left: {match: '('}}}", "regular expression"),
    ],
)
def test_invalid_grammar_raises_grammar_error(grammar, text, cause):
    with pytest.raises(GrammarError, match=cause):
        grammar(text)


def test_grammar_with_bom_and_crlf_loads(tmp_path):
    text = (DECLARATIONS + "  x: [{order: w}]\n").replace("\n", "\r\n")
    (tmp_path / "grammar.yaml").write_bytes(text.encode("utf-8-sig"))
    assert Realizer(tmp_path).realize({"w": "é"}) == "é"
