# ruff: noqa: E501
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import RealizerError
from realizer.dependencies.sentence import Word
from realizer.dependencies.text import count_words
from realizer.errors import FormatError, LimitError
from realizer.rewriting import Sentence, compress, fit_compression, trim
from realizer.rewriting.compression.compressor import resolve_model
from realizer.rewriting.compression.model import CompressionModel

METHODS = ["program", "channel"]
BRIDGE = "The council, which met on Friday, approved a new bridge after a long debate."


def find_shortest_compression(sentence, **options):
    for words in range(1, len(sentence) + 1):
        try:
            return compress(sentence, words=words, **options).text
        except LimitError:
            continue
    return None


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("long", "short"),
    [
        (BRIDGE, "The council approved a bridge."),
        ("Ana bought an expensive car.", "Ana bought a car."),
        ("On Monday, the bridge collapsed, officials said.", "The bridge collapsed."),
        ("Officials said that the old bridge collapsed.", "The bridge collapsed."),
        ("Officials said that the old ferry sank.", "Officials said that the ferry sank."),  # misparsed
        ("Did the minister really resign on Monday?", "Did the minister resign?"),
        ("The nurse may leave on Friday.", "The nurse may leave."),
        ("The former mayor allegedly stole the money in a hotel.", "The former mayor allegedly stole the money."),
        ("The new shop will close if sales fall sharply.", "The shop will close if sales fall sharply."),
        ("The old pilot didn't fly on Monday.", "The old pilot didn't fly on Monday."),
        ("The new roof, I think, leaks.", "The roof, I think, leaks."),
        ('Ben made an "unfair" offer on Friday.', "Ben made an offer."),
        ("The big tank holds 40 litres.", "The tank holds 40 litres."),
        ("Patients should take 20 mg of the new drug twice daily.", "Patients should take 20 mg of the drug twice daily."),
        ("The small room measures 4 by 5 metres.", "The room measures 4 by 5 metres."),
        ("Ana read Gone with the Wind on Friday.", "Ana read Gone with the Wind."),
        ("Ana laughed when the old dog barked.", "Ana laughed."),
        ('Ben made a very "unfair" offer.', 'Ben made a very "unfair" offer.'),  # misparsed
        ("Mix one and a half cups of white flour.", "Mix one and a half cups of flour."),
        ("The report was not, officials said, released.", "The report was not, officials said, released."),  # misparsed
        ("The man, said to be in his forties, was arrested on Monday.", "The man, said to be in his forties, was arrested."),  # misparsed
        ("Take two small tablets a day.", "Take two tablets a day."),
        ("Maria Silva visited New York City on Friday.", "Maria Silva visited New York City."),
        ('The angry coach called it "a very bad day" on Friday.', 'The coach called it "a very bad day".'),
        ("Ana bought a red car. On Monday, Ben sold his old house.", "Ana bought a car. Ben sold his house."),
    ],
)  # fmt: skip
def test_shortest_compression(tree, method, long, short):
    assert find_shortest_compression(tree(long), method=method) == short


@pytest.mark.parametrize(
    "text",
    [
        "Police denied that the man was armed.",
        "No one said that the bridge is safe.",
        "Police allege that the man stole the car.",
        "Silva said that she would resign.",
        "Every car in the street was damaged.",
        "People who smoke die.",
        "We sell red wine and white wine.",
        "He left without paying the bill.",
        "She was so tired that she slept.",
        "You get a refund when you return the item within 30 days.",
        "The firm will pay the bonus once the audit is complete.",
        "The tenant can keep a dog with the landlord's written permission.",
        "Absent a deal, the tariffs will rise.",
        "Left untreated, the infection is fatal.",
        "To my knowledge, the server was patched.",
        "Officially, the army has left the province.",
        "According to the lawsuit, the firm hid the defects.",
        "Prosecutors say that the banker hid the money.",
        "In some patients, the drug causes nausea.",
        "For now, the bridge is safe.",
        "Some say the king was poisoned.",
        "He is 6 feet 2 inches tall.",
        "The cable is 2.5 m long.",
        "The accused killer appeared in court.",
        "The self-proclaimed prophet was arrested in Texas.",
    ],
)
def test_guarded_words_are_kept(tree, text):
    assert find_shortest_compression(tree(text)) == text


def test_unguarded_compression_deletes_hedges(tree):
    sentence = tree("The former mayor allegedly stole the money in a hotel.")
    assert find_shortest_compression(sentence, guarded=False) == "The mayor stole the money."


@pytest.mark.parametrize("method", METHODS)
def test_model_selects_length_without_limit(tree, method):
    result = compress(tree(BRIDGE), method=method)
    assert result.text.startswith("The council approved a ")
    assert result.omitted[0] == "which met on Friday"
    assert result.tree.lemma == "approve"


def test_light_style_keeps_more_words(tree):
    assert count_words(compress(tree(BRIDGE), style="light").text) > count_words(
        compress(tree(BRIDGE)).text
    )


def test_large_limit_preserves_sentence(stored_trees):
    for text, sentence in stored_trees.items():
        assert compress(sentence, words=100).text.removesuffix(".") == text.removesuffix(".")


@settings(max_examples=100)
@given(data=st.data(), method=st.sampled_from(METHODS), words=st.integers(1, 14))
def test_words_keep_their_order_and_fit_the_limit(stored_trees, data, method, words):
    text = data.draw(st.sampled_from(sorted(stored_trees)))
    try:
        short = compress(stored_trees[text], method=method, words=words).text
    except LimitError as error:
        min_length = int(re.search(r"has (\d+)", str(error))[1])
        assert (
            count_words(compress(stored_trees[text], method=method, words=min_length).text)
            == min_length
            > words
        )
        return
    remaining = iter(re.findall(r"\w+", re.sub(r"\ban\b", "a", text.lower())))
    assert all(
        word in remaining for word in re.findall(r"\w+", re.sub(r"\ban\b", "a", short.lower()))
    )
    assert count_words(short) <= words
    assert not re.search(r"^[,;]|, ?[,.;]|  ", short)


@pytest.mark.parametrize(
    ("long", "short"),
    [
        ("Ben walked home, whistling a tune.", "Ben walked home."),
        ("Ana, who chairs the board, resigned.", "Ana resigned."),
        ("They will never sell it, he said, without asking us.", "They will never sell it without asking us."),
        ("The plan failed, according to the audit.", "The plan failed."),
        ("Luckily, the ferry stayed afloat.", "The ferry stayed afloat."),
        ("Allegedly, the mayor took the money.", None),
        ("The deal will close, assuming regulators agree.", None),
        ("The woman who chairs the board resigned.", None),
    ],
)  # fmt: skip
def test_trimming(tree, long, short):
    assert trim(tree(long)) == (short or long)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"words": 2}, "cannot be said in 2 words. The shortest .* has 5"),
        ({"words": 2, "method": "channel"}, "cannot be said in 2 words. The shortest .* has 5"),
        ({"words": 0}, "words: expected a positive integer"),
        ({"method": "chanel"}, "Did you mean 'channel'"),
        ({"style": "lite"}, "there is no style 'lite'"),
        ({"model": "nowhere.json"}, "nowhere.json: No such file"),
        ({"timeout": -1}, "timeout: expected a positive number"),
    ],
)
def test_invalid_options_raise(tree, options, message):
    with pytest.raises(RealizerError, match=message):
        compress(tree(BRIDGE), **options)


@pytest.mark.parametrize(
    ("heads", "message"),
    [([1, 0, -1], "has a cycle"), ([-1, -1, 0], "one root"), ([-1, 7, 0], "not in the sentence")],
)
def test_invalid_trees_raise(heads, message):
    with pytest.raises(FormatError, match=message):
        Sentence(Word("go", "VERB", "dep", form="go", head=head) for head in heads)


def test_fitted_model_reproduces_training_pairs(tree, tmp_path):
    expected = "The council, which met on Friday, approved a bridge."
    fit_compression([(tree(BRIDGE), expected)] * 30).write(tmp_path / "model.json")
    assert compress(tree(BRIDGE), model=tmp_path / "model.json").text == expected


@pytest.mark.parametrize(
    ("change", "message"),
    [({"version": 2}, "only version 1"), ({"weights": {"a": "b"}}, "weights.a: expected a number"), ({"format": ""}, "expected data in the format")],
)  # fmt: skip
def test_invalid_model_files_raise(tmp_path, change, message):
    path = Path(tmp_path, "model.json")
    resolve_model("brief", None).write(path)
    path.write_text(json.dumps(json.loads(path.read_text(encoding="utf-8")) | change))
    with pytest.raises(FormatError, match=message):
        CompressionModel.read(path)
