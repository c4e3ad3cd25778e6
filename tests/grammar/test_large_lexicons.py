"""Lexicons are compiled and cached apart from the rules, and their entries load on demand."""

import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import Realizer
from realizer.common.documents import load_document
from realizer.errors import GrammarError, RealizerError
from realizer.grammar import arguments, cache, entry_store, lexicon_compiler
from realizer.grammar.entry_store import EntryStore, update_entries
from realizer.grammar.sources import SourceFile, split_sources

WORDS = [f"word{number}" for number in range(5_000)]
RULES = """\
categories:
  phrase: {heads: noun, features: {noun: {word: noun}}}
fillers:
  plan: {categories: phrase}
words:
  noun: {entry: {human: boolean}}
rules:
  phrase: [{order: noun}]
"""
LARGE_LEXICON = "lexicon:\n  noun:\n    - all: {human: true}\n      words:\n" + "".join(
    f"        - {word}\n" for word in WORDS
)


@pytest.fixture
def directory(tmp_path, monkeypatch):
    monkeypatch.setenv("REALIZER_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    (directory := tmp_path / "toy").mkdir()
    (directory / "grammar.yaml").write_text(RULES)
    (directory / "large.yaml").write_text(LARGE_LEXICON)
    return directory


@pytest.fixture
def parsed_paths(monkeypatch):
    paths = []

    def record_path(text, path):
        paths.append(path)
        return load_document(text, path)

    for module in (arguments, lexicon_compiler):
        monkeypatch.setattr(module, "load_document", record_path)
    return paths


def get_entries(realizer):
    return realizer._runtime.engine.grammar.words["noun"].entries


ENTRIES = st.dictionaries(st.text("abé\ud800", max_size=4), st.integers(0, 3))


@settings(deadline=None, derandomize=True)
@given(ENTRIES, ENTRIES, ENTRIES)
def test_store_behaves_as_a_dict(first, second, probes):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(entry_store, "BLOCK_SIZE", 2)
        patch.setattr(entry_store, "MAX_DICT_SIZE", 1)
        base = update_entries({}, first)
        store, expected = pickle.loads(pickle.dumps(update_entries(base, second))), first | second
    for word in (*probes, None, *expected):
        assert (word in store, store.get(word)) == (word in expected, expected.get(word))
    assert (store, len(store), base) == (expected, len(expected), first)


def test_threads_find_every_word_while_blocks_load():
    store = update_entries({}, dict.fromkeys(WORDS, 1))
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(lambda offset: all(w in store for w in WORDS[offset::8]), range(8)))


def test_first_sentence_loads_few_entries_and_unlisted_words_add_none():
    realizer = Realizer(lexicon={"noun": [{"words": WORDS}]})
    realizer.realize({"verb": "see", "agent": "word1", "patient": "cat"})
    store = get_entries(realizer)
    assert isinstance(store, EntryStore) and len(store._loaded) < len(store) / 4
    assert not any(f"unlisted{number}" in store for number in range(2 * len(store)))
    assert len(store._loaded) == len(store)


@pytest.mark.parametrize("is_one_file", [False, True])
def test_edit_to_a_rule_does_not_compile_the_lexicon(directory, monkeypatch, is_one_file):
    suffix = LARGE_LEXICON * is_one_file
    (directory / "grammar.yaml").write_text(RULES + suffix)
    Realizer("toy")
    monkeypatch.setattr(cache, "compile_lexicon", None)
    (directory / "grammar.yaml").write_text(RULES.replace("[{order", "\n    [{order") + suffix)
    assert Realizer("toy").view.get_entry("noun", "word7") == {"human": "true"}


def test_edit_to_a_small_file_parses_only_that_file(directory, parsed_paths, monkeypatch):
    Realizer("toy")
    parsed_paths.clear()
    monkeypatch.setattr(cache, "load_checked_grammar", None)
    (directory / "small.yaml").write_text("override:\n  lexicon:\n    noun: {word7: {human: no}}\n")
    assert Realizer("toy").view.get_entry("noun", "word7") == {"human": "false"}
    assert parsed_paths == ["toy/small.yaml"]


def test_errors_in_cached_files_have_positions(directory):
    Realizer("toy")
    (directory / "small.yaml").write_text("lexicon:\n  noun:\n    word7: {human: false}\n")
    with pytest.raises(GrammarError, match=r"small.yaml:3:5: .* true at toy/large.yaml:12:11"):
        Realizer("toy")
    (directory / "small.yaml").unlink()
    (directory / "grammar.yaml").write_text(RULES.replace("human", "animate"))
    with pytest.raises(GrammarError, match=r"large.yaml:3:13: there is no feature or form 'human'"):
        Realizer("toy")


def test_user_lexicon_is_parsed_once_and_survives_its_file_and_cache(directory, parsed_paths):
    path = directory.with_name("user.yaml")
    path.write_text(LARGE_LEXICON.replace("- word", "- term"))
    Realizer("toy", lexicon=path)
    realizer = Realizer("toy", lexicon=path)
    assert parsed_paths.count(str(path)) == 1
    pickled = pickle.dumps(realizer)
    path.unlink()
    shutil.rmtree(directory.with_name("cache"))
    for copy in realizer, pickle.loads(pickled):
        assert copy.view.is_listed("noun", "term4999") and copy.view.is_listed("noun", "word0")


BLOCKS = [
    "lexicon:\n  noun: [a]\n",
    "lexicon: {noun: [b]}\n",
    "lexicon:\n  noun: [c,\nd]\n",
    "lexicon:\n  noun: *words\n",
    '"lexicon":\n  noun: [e]\n',
    "override:\n  # comment\n  lexicon:\n    noun: [f]\n",
    "override:\n  lexicon:\n    noun: [g]\n  rules: {}\n",
    "override:\n  rules: {}\n  lexicon:\n    noun: [h]\n",
    "rules: &words [i]\n",
    "doc: |+\n  lexicon: text\n\n",
    "types: {}\n",
    "# lexicon:\n",
    "\n",
    "---\n",
]


@settings(deadline=None, derandomize=True, max_examples=500)
@given(st.lists(st.sampled_from(BLOCKS), max_size=4).map("".join))
def test_separation_keeps_values_and_positions(text):
    def read_sections(text, is_lexicon):
        document = load_document(text)
        data = document.data or {}
        paths = [(key,) for key in data if key != "override"]
        paths += [("override", key) for key in data.get("override", ())]
        return [
            (path, document.locate_path(path), (data["override"] if path[1:] else data)[path[-1]])
            for path in paths
            if (path[-1] == "lexicon") == is_lexicon
        ]

    def read_parts(rules, lexicon):
        try:
            return read_sections(rules, False), read_sections(lexicon, True)
        except RealizerError:
            return None

    parts = split_sources(((SourceFile("grammar.yaml", text),),))
    rules, lexicon = ("".join(file.text for file in part[0]) for part in parts)
    assert read_parts(rules, lexicon) == read_parts(text, text)


def test_derived_grammar_replaces_values_of_its_base_without_override(directory):
    path = directory.with_name("derived.yaml")
    path.write_text("extends: toy\nlexicon:\n  noun: {word7: {human: false}}\n")
    assert Realizer(path).view.get_entry("noun", "word7") == {"human": "false"}
