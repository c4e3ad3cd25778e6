import gzip
from math import exp

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import RealizerError
from realizer.common.ngrams import NgramModel, tokenize_text

MODEL = NgramModel.fit(["We made a mistake. She arrived at the airport.", "Ana's 2 dogs bark!"])
SENTENCES = st.lists(st.lists(st.sampled_from("abcd"), min_size=1).map(" ".join), min_size=1)


@settings(max_examples=60)
@given(SENTENCES, st.integers(1, 4), st.integers(1, 3), st.lists(st.sampled_from("abz")))
def test_probabilities_sum_to_one(sentences, order, min_count, previous):
    model = NgramModel.fit(sentences, order, min_count)
    words = [word for word in model.probabilities if " " not in word]
    total = sum(exp(model.log_probability(word, ["<s>", *previous])) for word in words)
    assert total == pytest.approx(1, abs=0.005)


def test_text_score_is_sum_of_token_scores():
    tokens = ["<s>", *tokenize_text("Ana’s 12.5 Dogs!"), "</s>"]
    assert tokens[1:-1] == ["ana", "'s", "0", "dogs", "!"]
    total = sum(MODEL.log_probability(tokens[n], tokens[:n]) for n in range(1, len(tokens)))
    assert MODEL(["Ana’s 12.5 Dogs!"]) == [pytest.approx(total)]


@pytest.mark.parametrize("name", ["m.json", "m.json.gz"])
def test_file_round_trip(tmp_path, name):
    MODEL.save(tmp_path / name)
    assert NgramModel.load(tmp_path / name) == MODEL
    assert [path.name for path in tmp_path.iterdir()] == [name]


FILE_PREFIX = b'{"format": "realizer-ngrams", "version": '


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("m.json", b"words", "not a model"),
        ("m.gz", gzip.compress(b"{}")[:-6], "corrupt"),
        ("m.json", b'{"format": "realizer-word-order"}', "format 'realizer-ngrams'"),
        ("m.json", FILE_PREFIX + b"2}", "only version 1"),
        (
            "m.json",
            FILE_PREFIX + b'1, "probabilities": {"a": NaN}}',
            "probabilities.a: expected a number",
        ),
        (
            "m.json",
            FILE_PREFIX + b'1, "probabilities": {}, "backoffs": {}, "order": 3}',
            "needs an order",
        ),
    ],
)
def test_invalid_file_raises_error(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(RealizerError, match=f"{name}: .*{message}"):
        NgramModel.load(tmp_path / name)


def test_a_capital_of_any_alphabet_starts_a_sentence():
    assert MODEL(["We left. Émile stayed."]) == MODEL(["We left.\nÉmile stayed."])
    assert MODEL(["Ask Éva. Now."]) != MODEL(["Ask Éva.\nNow."])  # It can be an abbreviation.
