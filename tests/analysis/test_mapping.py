import pytest
from example_trees import build_tree

from realizer import GrammarError, Realizer
from realizer.analysis import infer_plan

TREE = build_tree(
    "We/we/PRON//2/nsubj go//VERB/pres/0/root sans//ADP//4/case Ben//PROPN//2/obl .//PUNCT//2/punct"
)


def load_extension(directory, resource):
    (directory / "grammar.yaml").write_text("name: mine\nextends: en\n")
    (directory / "analysis.yaml").write_text(f"resource: analysis\n{resource}\n")
    return Realizer(directory)


def test_extension_rule_takes_precedence(tmp_path, en):
    assert "exception" not in infer_plan(TREE, en).plan
    realizer = load_extension(tmp_path, "roles: [{if: {marker: sans}, try: substitution}]")
    assert infer_plan(TREE, realizer).plan["substitution"] == {"name": "Ben", "preposition": "sans"}


def test_inherited_sets_the_index_of_the_base_rules(tmp_path):
    rule = "{if: {form: ben}, try: {name: Bo}}"
    assert "Bo" in infer_plan(TREE, load_extension(tmp_path, f"heads: [{rule}, inherited]")).text
    assert infer_plan(TREE, load_extension(tmp_path, f"heads: [inherited, {rule}]")).exact


def test_role_is_derived_from_the_lexicon(en):
    tree = build_tree(
        "We/we/PRON//2/nsubj go//VERB/pres/0/root despite//ADP//4/case Ben//PROPN//2/obl "
        ".//PUNCT//2/punct"
    )
    assert infer_plan(tree, en).plan == {"verb": "go", "agent": "we", "concession": "Ben"}


@pytest.mark.parametrize(
    ("resource", "message"),
    [
        ("head: []", r"analysis.yaml:2:.*Did you mean 'heads'"),
        ("heads: {}", "expected a list"),
        ("heads: [{if: {lemm: a}, try: {}}]", r"analysis.yaml:2:.*Did you mean 'lemma'"),
        ("heads: [{if: pasive, try: {}}]", "Did you mean 'passive'"),
        ("heads: [{if: {match: '('}, try: {}}]", "unterminated"),
        ("heads: [{try: noun}]", "'try' must be"),
        ("heads: [{try: {noun: $lema}}]", "Did you mean 'lemma'"),
        ("rewrites: [{do: swap}]", "'do' must be one of"),
        ("rewrites: [{set: {lemma: 3}}]", r"analysis.yaml:2:.*'set' must map strings"),
        ("rewrites: [{replace: {'(': x}}]", r"analysis.yaml:2:.*unterminated"),
        ("rewrites: [{as: [obj]}]", "'as' must be"),
        ("rewrites: [{across: 3}]", "'across' must be"),
        ("heads: [{if: {match: 3}, try: {}}]", "'match' takes a str, not 3"),
        ("heads: [{if: {all: 3}, try: {}}]", "'all' takes a list"),
        ("conditions: {passive: passive}", "refers to itself"),
    ],
)
def test_invalid_resource_is_reported(tmp_path, resource, message):
    with pytest.raises(GrammarError, match=message):
        infer_plan(TREE, load_extension(tmp_path, resource))
