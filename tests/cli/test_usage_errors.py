"""Arguments in the wrong order, of the wrong kind, or missing."""

import pytest

from realizer.cli import main


@pytest.mark.parametrize(
    ("command", "expected_status", "expected_start"),
    [
        ("say hives.csv", 2, "hives.csv: expected a file of plans."),
        ("explain letter.j2", 2, "letter.j2: expected a file of plans."),
        ("render hives.csv letter.j2", 2, "letter.j2 is a template."),
        ("render letter.j2", 1, "<no data file>: letter.j2:1: 'keeper' is undefined."),
        ("render letter.j2 -p 2", 1, "<no data file>: letter.j2:1: 'keeper' is undefined."),
        ("narrate hives.xls --measure hives", 2, "hives.xls: .xls is not supported."),
    ],
)
def test_error_message(tmp_path, monkeypatch, capfd, command, expected_status, expected_start):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hives.csv").write_text("keeper,hives\nInes,12\n")
    (tmp_path / "letter.j2").write_text("Dear {{ keeper }}")
    assert main(command.split()) == expected_status
    output, error_output = capfd.readouterr()
    assert output == "" and error_output.startswith(expected_start)


def test_unknown_option_prints_the_usage_of_its_command(capfd):
    with pytest.raises(SystemExit, match="2"):
        main(["say", "plan.yaml", "--lang", "fr"])
    error_output = capfd.readouterr().err
    assert "[-g GRAMMAR]" in error_output and "unrecognized arguments: --lang fr" in error_output
