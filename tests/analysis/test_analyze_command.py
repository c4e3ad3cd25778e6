import json

import pytest
from example_trees import FRENCH_CONTRACTION, ORDER, format_conllu

from realizer.cli import main

UNMAPPED = "We/we/PRON//2/nsubj go//VERB/pres/0/root erm//INTJ//2/reparandum"
UNGRAMMATICAL = "He/he/PRON//2/nsubj sleep//VERB/pres/0/root .//PUNCT//2/punct"


@pytest.fixture
def analyze_text(tmp_path, capsys):
    def run_analyze(text, *arguments, name="input.conllu", encoding="utf-8"):
        path = tmp_path / name
        path.write_text(text, encoding=encoding, newline="")
        return main(["analyze", str(path), *arguments]), *capsys.readouterr()

    return run_analyze


def test_each_sentence_has_a_record_after_errors(analyze_text):
    text = "1 x\n\n" + "".join(map(format_conllu, (UNMAPPED, UNGRAMMATICAL, ORDER)))
    status, output, _ = analyze_text(text, "--json")
    malformed, unmapped, inexact, exact = map(json.loads, output.splitlines())
    assert status == 1
    assert "input.conllu:1: a word needs the columns" in malformed["error"]
    assert "'erm' (INTJ as reparandum of VERB)" in unmapped["error"]
    assert inexact["differences"] == [{"expected": "sleep", "actual": "sleeps"}]
    assert (inexact["exact"], exact["exact"]) == (False, True)
    assert exact.keys() == {"plan", "text", "exact"}


def test_yaml_output_is_input_for_say(analyze_text, tmp_path, capsys):
    text = format_conllu(FRENCH_CONTRACTION).replace("\n", "\r\n") * 2
    status, output, _ = analyze_text(text, "-g", "fr", encoding="utf-8-sig")
    assert (status, output.count("# Elle parle au voisin.")) == (0, 2)
    (tmp_path / "plans.yaml").write_text(output, encoding="utf-8")
    assert main(["say", str(tmp_path / "plans.yaml"), "-g", "fr"]) == 0
    assert capsys.readouterr().out == "Elle parle au voisin.\n" * 2


def test_inexact_template_says_so(analyze_text):
    _, output, _ = analyze_text(format_conllu(UNGRAMMATICAL), "--slot", "action=sleep")
    assert output.startswith("{# Not exact: He sleeps. -#}\n")
    assert output.endswith('{{ clause(action, agent="he") }}\n')


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--slot", "Ana"], "NAME=WORDS"),
        (["--slot", "a=Ana", "--slot", "a=3"], "given twice"),
        (["--slot", "a=Ana", "--to", "plan"], "--to template"),
    ],
)
def test_invalid_option_is_a_usage_error(analyze_text, arguments, message):
    status, output, errors = analyze_text(format_conllu(ORDER), *arguments)
    assert (status, output) == (2, "")
    assert message in errors


def test_missing_model_gives_the_install_command(analyze_text, tmp_path):
    pytest.importorskip("spacy")
    directory = tmp_path / "mine"
    directory.mkdir()
    (directory / "grammar.yaml").write_text("name: mine\nextends: fr\n")
    (directory / "analysis.yaml").write_text("resource: analysis\nparser_model: xx_absent_sm\n")
    status, _, errors = analyze_text("Il dort.", "-g", str(directory), name="input.txt")
    assert status == 2
    assert "python -m spacy download xx_absent_sm" in errors


def test_conllu_read_as_text_names_the_option(analyze_text, monkeypatch):
    monkeypatch.setattr("realizer.cli.analyze.prepare_parser", lambda realizer: None)
    status, output, errors = analyze_text(format_conllu(ORDER), name="input.txt")
    assert (status, output) == (2, "")
    assert "input.txt:1: this is CoNLL-U, not text. Use --from conllu." in errors
