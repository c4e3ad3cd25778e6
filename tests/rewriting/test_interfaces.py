"""The commands and the stages. Those on raw text need the parser's model."""
# ruff: noqa: E501

import json
import pickle
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from realizer import RealizerError
from realizer.dependencies import parser
from realizer.planning import Pipeline
from realizer.rewriting import compress, fuse, parse, summarize
from realizer.rewriting.stages import Compress, Fuse, Summarize

needs_model = pytest.mark.skipif(not find_spec("en_core_web_sm"), reason="no parser model")


def test_summarize_names_its_sources(run_command):
    Path("a.txt").write_text("Ferry news\n\nThe ferry sank near the harbour.", encoding="utf-8-sig")
    Path("b.jsonl").write_text('{"text": "Divers searched the ferry."}\n')
    assert run_command("summarize", "a.txt", "-n", "1", "--sources") == (
        0,
        "a.txt:3: The ferry sank near the harbour.\n",
        "",
    )
    sentences = json.loads(run_command("summarize", "a.txt", "b.jsonl", "--json")[1])["sentences"]
    assert [item["source"] for item in sentences] == ["b.jsonl:1", "a.txt"]


def test_unreadable_files(run_command):
    Path("a.txt").write_bytes("Caf\xe9s closed.".encode("latin-1"))
    status, output, error = run_command("summarize", "a.txt")
    assert (status, output) == (2, "")
    assert error.startswith("a.txt: this is not UTF-8 text")
    assert run_command("summarize", "a.txt", "--encoding", "cp1252") == (
        0,
        "Caf\xe9s closed.\n",
        "",
    )
    assert run_command("summarize", "b.txt") == (2, "", "b.txt: No such file or directory.\n")


def test_conllu_input_continues_after_invalid_tree(run_command, tree):
    good = tree("Ana bought an expensive car.").to_conllu()
    Path("a.conllu").write_text(good.replace("\t0\troot", "\t1\troot") + good)
    status, output, errors = run_command("compress", "a.conllu", "-w", "4")
    assert (status, output) == (1, "Ana bought a car.\n")
    assert errors.startswith("a.conllu:2: the heads form a cycle")
    Path("b.conllu").write_text(good + tree("Ana bought a car.").to_conllu())
    assert run_command("fuse", "b.conllu") == (0, "Ana bought an expensive car.\n", "")


def test_fuse_command_reports_omissions(run_command, tree):
    full = "The company opened a new factory in Ohio last year."
    trees = (tree(full), tree("The company opened a plant in Ohio."))
    Path("a.conllu").write_text("".join(item.to_conllu() for item in trees), encoding="utf-8")
    result = run_command("fuse", "a.conllu", "--no-complete")
    assert result == (0, f"{full}\n", 'a.conllu: left out "plant".\n')


@pytest.mark.parametrize(
    ("module", "call", "extra"),
    [("spacy", compress, "parser"), ("highspy", summarize, "rewriting")],
)
def test_missing_package_error_has_install_command(monkeypatch, module, call, extra):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setattr(parser, "load_parser", parser.load_parser.__wrapped__)
    with pytest.raises(RealizerError, match=f"from the extra '{extra}'. Run: pip install "):
        call("The ferry sank.")


def test_missing_model_error_has_install_command(monkeypatch):
    pytest.importorskip("spacy")
    monkeypatch.setattr(parser, "get_setting", lambda name: "en_absent")
    with pytest.raises(RealizerError, match="python -m spacy download en_absent"):
        parser.load_parser.__wrapped__()


def test_the_summarize_stage_pickles_and_refuses_french():
    pipeline = pickle.loads(pickle.dumps(Pipeline([Summarize(sentences=1)], "en")))
    assert pipeline(["The ferry sank.", "It sank fast."]) == "The ferry sank."
    with pytest.raises(RealizerError, match="needs the resources parsing and rewriting"):
        Pipeline([Summarize()], "fr")(["Le bateau a coulé."])


@needs_model
def test_stages_on_raw_text():
    pipeline = Pipeline([Compress(words=4), Fuse()], "en")
    assert (
        pipeline(["Ana bought an expensive car.", "Ana bought a big house."])
        == "Ana bought a car and a house."
    )


@needs_model
def test_commands_on_raw_text(run_command):
    Path("a.txt").write_bytes(b"Ana met Ben.\r\nShe met him in Rome.\r\n\r\nThe ferry sank.\r\n")
    assert run_command("fuse", "a.txt") == (0, "Ana met Ben in Rome.\nThe ferry sank.\n", "")
    Path("a.jsonl").write_text('{"text": "Ana bought an expensive car."}\n{"txt": ""}\n"..."\n')
    status, output, _ = run_command("compress", "a.jsonl", "--json", "-w", "4")
    assert status == 1
    assert list(map(json.loads, output.splitlines())) == [
        {"text": "Ana bought a car."},
        {"error": "a.jsonl:2:1: this record has no 'text', only ['txt']."},
        {"error": "a.jsonl:3:1: there are no words in this sentence."},
    ]


@needs_model
@pytest.mark.parametrize(
    ("text", "arcs"),
    [
        ("Ana is a doctor in Rome.", "doctor:nsubj doctor:cop doctor:det :root Rome:case doctor:nmod"),
        ("Ben left after paying.", "left:nsubj :root paying:mark left:advcl"),
        ("We sell tea, milk and rice.", "sell:nsubj :root sell:obj tea:conj rice:cc tea:conj"),
        ("It was not built by Ana.", "built:nsubj:pass built:aux:pass built:advmod :root Ana:case built:obl:agent"),
    ],
)  # fmt: skip
def test_parses_are_universal_dependencies(text, arcs):
    tree = parse(text)
    heads = [word.form for word in tree] + [""]
    assert " ".join(f"{heads[tree[i].head]}:{tree[i].relation}" for i in tree.word_indices) == arcs


@needs_model
def test_stored_parses_match_parser_output(stored_trees):
    for old, new in zip(stored_trees.values(), parser.parse_sentences(stored_trees), strict=True):
        assert new.to_conllu() == old.to_conllu()


@needs_model
def test_token_limit_is_enforced():
    with pytest.raises(RealizerError, match="The limit is 300"):
        compress("word " * 1000)


@needs_model
def test_fusion_keeps_a_name_that_starts_with_a_number():
    texts = ["1. FC Köln beat Mainz on Friday.", "1. FC Köln beat Mainz in Cologne."]
    assert fuse(texts).text == "1. FC Köln beat Mainz on Friday in Cologne."
