import random
from itertools import combinations
from math import log

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from realizer import RealizerError
from realizer.dependencies.text import count_words, split_sentences
from realizer.errors import LimitError
from realizer.rewriting import Background, summarize
from realizer.rewriting.summaries import coverage
from realizer.rewriting.summaries.background import compute_likelihood_ratio
from realizer.rewriting.summaries.candidates import Candidate
from realizer.rewriting.summaries.cohesion import has_dangling_reference

WITHOUT_PARSER = ["coverage", "tfidf", "signatures", "sumbasic"]
REPORTS = {
    "first": "The ferry sank near the harbour.\nIt sank fast.\n\nThe weather was mild that week.",
    "second": "A ferry sank near the harbour on Monday. However, the ferry crew survived.",
    "third": "Divers searched the ferry. Lunch was served at noon.",
}
TERMS = "ferry harbour storm crew diver cargo rescue island".split()
SENTENCES = st.lists(
    st.lists(st.sampled_from(TERMS), min_size=3, max_size=7).map(
        lambda words: " ".join(words) + "."
    ),
    min_size=1,
    max_size=7,
    unique=True,
)


@pytest.mark.parametrize("method", WITHOUT_PARSER)
def test_topic_sentence_is_selected_with_source(method):
    summary = summarize(REPORTS, method=method, sentences=1)
    assert summary.sentences == [("The ferry sank near the harbour.", "first", 1, 1)]


@pytest.mark.parametrize("method", WITHOUT_PARSER)
@pytest.mark.parametrize("count", range(1, 8))
def test_dangling_sentence_follows_its_context(method, count):
    positions = [item[1:3] for item in summarize(REPORTS, method=method, sentences=count).sentences]
    assert len(positions) == count
    for source in ("first", "second"):
        if (source, 2) in positions:
            assert positions.index((source, 2)) == positions.index((source, 1)) + 1


@pytest.mark.parametrize("method", WITHOUT_PARSER)
def test_duplicate_sentence_is_selected_once(method):
    assert summarize(["The ferry sank."] * 3, method=method).text == "The ferry sank."


@pytest.mark.parametrize("method", WITHOUT_PARSER)
def test_dangling_sentence_is_selected_as_fallback(method):
    assert summarize("It sank.", method=method).text == "It sank."


def test_conroy_trims_and_avoids_redundancy(tree):
    texts = [
        "The bridge collapsed, officials said.",
        "The bridge collapsed.",
        "The mayor, who chairs the board, resigned.",
    ]
    summary = summarize([tree(text) for text in texts], method="conroy", sentences=2)
    assert {item.text for item in summary.sentences} == {
        "The bridge collapsed.",
        "The mayor resigned.",
    }


def test_sumbasic_discounts_selected_terms():
    texts = ["Ferry crew cargo.", "Ferry crew storm.", "Ferry crew diver.", "Island rescue island."]
    assert "Island rescue island." in summarize(texts, method="sumbasic", sentences=2).text


@settings(max_examples=40)
@given(texts=SENTENCES, words=st.integers(7, 20))
def test_coverage_is_optimal(texts, words):
    candidates = {text: Candidate(text, "", 1) for text in texts}
    weights = coverage._compute_weights(list(candidates.values()))

    def compute_coverage(selected):
        concepts = {item for text in selected for item in coverage._list_concepts(candidates[text])}
        return sum(map(weights.get, concepts))

    choices = (item for size in range(len(texts) + 1) for item in combinations(texts, size))
    best = max(compute_coverage(item) for item in choices if count_words(" ".join(item)) <= words)
    summary = summarize(texts, words=words)
    assert compute_coverage(item.text for item in summary.sentences) == pytest.approx(best)


@settings(max_examples=60)
@given(
    texts=SENTENCES,
    method=st.sampled_from(WITHOUT_PARSER),
    words=st.integers(7, 20),
    count=st.integers(1, 3),
)
def test_both_budgets_hold(texts, method, words, count):
    summary = summarize([texts], method=method, words=words, sentences=count)
    numbers = [item.number for item in summary.sentences]
    assert count_words(summary.text) <= words
    assert 0 < len(numbers) <= count
    assert [item.text for item in summary.sentences] == [texts[n - 1] for n in sorted(numbers)]


def test_the_likelihood_ratio_is_the_g_statistic():
    cells = [(10, 2), (90, 98), (10, 18), (890, 882)]
    statistic = 2 * sum(observed * log(observed / expected) for observed, expected in cells)
    assert compute_likelihood_ratio(10, 100, 10, 900) == pytest.approx(statistic)
    assert compute_likelihood_ratio(1, 10, 10, 100) == pytest.approx(0)


@pytest.mark.parametrize("method", ["tfidf", "signatures"])
def test_background_determines_topic_terms(tmp_path, method):
    texts = ["The ferry left port.", "The bakery sold bread."]
    for background_text, topic_text in (texts, texts[::-1]):
        Background.fit([background_text] * 5).write(path := tmp_path / "background.json")
        assert summarize(texts, method=method, sentences=1, background=path).text == topic_text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He resigned.", True),
        ("On Monday, she resigned.", True),
        ("Police arrested him.", True),
        ("I love it.", True),
        ("These changes helped.", True),
        ("As a result, prices rose.", True),
        ("Prices, however, rose.", True),
        ("Silva said she would resign.", False),
        ("The battery is small but it lasts.", False),
        ("I love the screen.", False),
    ],
)
def test_dangling_reference_detection(text, expected):
    assert has_dangling_reference(text) is expected


def test_a_unit_can_end_a_sentence():
    sentences = ["It went 80 km/h.", "Ben fell 5 m.", "J. Silva came at 5 p.m. on Monday."]
    assert [text for _, text in split_sentences(" ".join(sentences))] == sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["1. FC Köln won.", "Mainz lost to 1. FC Köln in the 2. Bundesliga."],
        ["It was 2-1.", "FC Porto led.", "They scored 3.", "Then they left."],
        ["It fell 5 m.", "Émile left."],
    ],
)
def test_a_stop_after_a_number_ends_a_sentence_except_in_a_name(sentences):
    assert [text for _, text in split_sentences(" ".join(sentences))] == sentences


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["Dr.", "J.", "É", "The", "1.", "FC", *". \xa0\u3000\n(”"])))
@example(["Ask", "\xa0", "J.", " ", "Silva"])
def test_splitting_keeps_every_letter(parts):
    text = "".join(parts)
    actual = "".join(sentence for _, sentence in split_sentences(text))
    assert list(filter(str.isalpha, actual)) == list(filter(str.isalpha, text))


def test_splitting_follows_titles_lists_and_wrapped_lines():
    text = (
        "\ufeffFerry sinks\r\nDr. Silva said that the ferry, which had sailed from the port of\r\n"
        "Lisbon, sank. Nobody died.\r\n\r\n# Causes\r\n- a storm\r\n- old pumps\r\n"
    )
    assert list(split_sentences(text)) == [
        (1, "Ferry sinks"),
        (2, "Dr. Silva said that the ferry, which had sailed from the port of Lisbon, sank."),
        (3, "Nobody died."),
        (5, "Causes"),
        (6, "a storm"),
        (7, "old pumps"),
    ]


@pytest.mark.parametrize(
    ("documents", "options", "message"),
    [
        ("", {}, "no sentences"),
        ([None], {}, "document 1: expected text"),
        ("A \ud800 b.", {}, "broken Unicode"),
        (REPORTS, {"words": 2}, "no sentence fits in 2 words. The shortest has 3"),
        (REPORTS, {"sentences": True}, "sentences: expected a positive integer"),
        (REPORTS, {"method": "sumbasik"}, "Did you mean 'sumbasic'"),
    ],
)
def test_invalid_input_raises(documents, options, message):
    with pytest.raises(RealizerError, match=message):
        summarize(documents, **options)


def test_solver_timeout_raises():
    choices = random.Random(0).choices
    texts = [" ".join(choices(TERMS, k=3 + number % 5)) + "." for number in range(100)]
    with pytest.raises(LimitError, match="no best answer in 1e-09 seconds"):
        summarize(texts, words=40, timeout=1e-9)
