"""The fast paths for unlisted words give the results of the full analysis."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import Realizer, RealizerError
from realizer.grammar.compiled import Rewrite
from realizer.surface.regexes import AlphanumericPrefilter, LazyRegex
from realizer.surface.rewriting import Rewriter

FRAGMENTS = "re un grand man child go dog Go I it he y s ch ie e er ir é 8 ness up in - ' .".split()
WORDS = st.lists(st.sampled_from([*FRAGMENTS, " ", "\n"]), min_size=1, max_size=3).map("".join)


def get_outcome(function, *arguments):
    try:
        return function(*arguments)
    except RealizerError as error:
        return error.cause


@pytest.fixture(scope="module", params=["en", "fr", "de", "es", "tutorial"])
def engine(request):
    return Realizer(request.param)._runtime.engine


@settings(max_examples=120)
@given(word=WORDS)
def test_features_and_forms(engine, word):
    for name in {"noun", "verb", "adjective", "name"} & set(engine.lexicon.classes):
        words = engine.lexicon.classes[name]
        for feature in words.table.features:
            assert words.build_feature_getter(feature)(word) == words.get_feature(feature, word)
        for forms in [(), *((form,) for stage in words.table.stages for form in stage)]:
            assert get_outcome(words.build_inflector(forms), word) == get_outcome(
                words.inflect_word, forms, word
            )


@settings(max_examples=120)
@given(word=WORDS)
def test_bare_strings(engine, word):
    lexicon = engine.lexicon
    for filler in engine.grammar.fillers.values():
        cases = filler.shorthand.get("string", ())
        matches = (
            head for head, case in cases if not case or lexicon.compile_condition(case)(word)
        )
        assert lexicon.build_classifier(cases)(word) == next(matches, "")


def test_only_recurring_words_are_added_to_a_full_query(monkeypatch):
    monkeypatch.setattr("realizer.runtime.decision_trees.MAX_UNSAMPLED_RESULT_COUNT", 10)
    realizer = Realizer()
    for number in range(3000):
        realizer.realize(
            {"verb": "see", "agent": f"once{number}", "patient": f"again{number % 20}"}
        )
    stored = realizer._runtime.engine.speller.get_form("noun").text.results
    assert "again19" in stored and sum(word.startswith("once") for word in stored) < 10


RULES = [
    ("$", "s"),
    ("([sx]|[cs]h)$", r"\1es"),
    ("(?<=[ie])e?$", "{0}"),
    ("^(.)(y)?$", r"{\2\1}"),
    ("a|e$", r"\g<0>\\1"),
    ("(?m)e$", "E"),
    (r"\b(\w+)$", r"<\1>"),
]


@given(word=WORDS)
def test_a_rule_is_a_substitution(word):
    for source, replacement in RULES:
        rewriter = Rewriter(Rewrite(((source, replacement),)))
        assert rewriter.rewrite_text(word) == re.sub(source, replacement, word, count=1)


@pytest.mark.parametrize(
    ("sources", "word"),
    [
        (["(?P<head>a)-b", "(?P<head>.+)man"], "postman"),
        (["(x)y", r"(.)\1"], "oo"),
        (["(?P<head>.+)(?P=head)"], "dodo"),
        (["x", "(?i)mc.+"], "McCoy"),
        (["a[ b]c"], "abc"),
        (["a[^ ]c"], "abc"),
        (["a(?:-|b)c"], "abc"),
        (["a-?(?! )c"], "ac"),
    ],
)
def test_prefilter_accepts_every_compound(sources, word):
    assert AlphanumericPrefilter(map(LazyRegex, sources)).matcher(word)
