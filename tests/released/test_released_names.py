"""Every Python name, parameter, command and option that the released manual shows still exists.

Instance attributes need objects, so `data/results/attributes.md` covers them.
"""

import inspect
import pkgutil
import re
from pathlib import Path

import pytest

from realizer.cli import main

DATA_DIRECTORY = Path(__file__).parent / "data"


def read_lines(file_name):
    return (DATA_DIRECTORY / file_name).read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("signature", read_lines("python-names.txt"))
def test_python_name_exists_with_its_parameters(signature):
    qualified_name, _, parameter_list = signature.partition("(")
    if qualified_name.startswith("realizer.server"):
        pytest.importorskip("fastapi")
    resolved = pkgutil.resolve_name(qualified_name)
    if expected := re.findall(r"\w+", parameter_list):
        assert [
            name for name in inspect.signature(resolved).parameters if name in expected
        ] == expected


def test_fitted_compression_model_has_write_method():
    fit_compression = pkgutil.resolve_name("realizer.rewriting:fit_compression")
    assert callable(inspect.signature(fit_compression).return_annotation.write)


@pytest.mark.parametrize("usage", read_lines("commands.txt"), ids=lambda usage: usage.split()[0])
def test_command_exists_with_its_options(usage, capsys):
    command, *options = usage.split()
    with pytest.raises(SystemExit) as exit_info:
        main([command, "--help"])
    assert exit_info.value.code == 0
    listed_options = re.findall(r"(?:^  |, )(-[\w-]+)", capsys.readouterr().out, re.MULTILINE)
    assert set(options) <= set(listed_options)
