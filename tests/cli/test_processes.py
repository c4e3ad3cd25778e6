"""Start-up, interrupts, closed standard streams and the effects of workers on their host."""

import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals and a POSIX shell")

STREAM_CALL = "print([text for text, _ in stream(Realizer().realize, ['cat'] * 2, processes=2)])"
INTERRUPT_IMPORT = """
import runpy, signal, sys

def interrupt_import(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        signal.raise_signal(signal.SIGINT)

sys.addaudithook(interrupt_import)
sys.argv = ["realizer", "say", "missing.yaml"]
{entry_point}
"""


def run_python(*arguments, redirection="", input_text=""):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", sys.executable, *map(str, arguments)]
    result = subprocess.run(command, input=input_text, capture_output=True, text=True, timeout=120)
    return result.returncode, result.stdout, result.stderr


def test_version():
    assert run_python("-m", "realizer", "--version") == (0, f"realizer {version('realizer')}\n", "")


def test_a_missing_main_guard_has_its_own_message(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(f"from realizer import Realizer, stream\n{STREAM_CALL}")
    status, _, errors = run_python(script)
    assert status == 1
    assert 'if __name__ == "__main__":' in errors.splitlines()[-1]
    assert errors.count("Traceback") == 1


def test_the_host_can_still_set_its_start_method(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import multiprocessing\nfrom realizer import Realizer, stream\n"
        f"if __name__ == '__main__':\n {STREAM_CALL}\n multiprocessing.set_start_method('fork')\n"
        f" {STREAM_CALL}"
    )
    assert run_python(script) == (0, "['the cat', 'the cat']\n" * 2, "")


@pytest.mark.parametrize("module", ["argparse", "realizer.errors", "realizer.runtime.engine"])
@pytest.mark.parametrize(
    "entry_point",
    [
        "runpy.run_module('realizer', run_name='__main__')",
        "from realizer.cli import main; sys.exit(main())",
    ],
    ids=["module", "script"],
)
def test_an_interrupt_during_imports_is_silent(module, entry_point):
    code = INTERRUPT_IMPORT.format(module=module, entry_point=entry_point)
    assert run_python("-c", code) == (130, "", "")


@pytest.mark.parametrize("process_count", [1, 2])
@pytest.mark.parametrize(
    ("redirection", "expected_status", "expected_output", "expected_error"),
    [
        ("<&-", 2, "", "standard input is closed"),
        (">&-", 2, "", "standard output is closed"),
        ("2>&-", 1, "the cat\n", ""),
        ("<&- >&- 2>&-", 2, "", ""),
    ],
)
def test_a_closed_stream(
    process_count, redirection, expected_status, expected_output, expected_error
):
    arguments = ["-m", "realizer", "say", "--from", "jsonl", "-p", process_count]
    status, output, errors = run_python(
        *arguments, redirection=redirection, input_text='{"noun": "cat"}\n{\n'
    )
    assert (status, output) == (expected_status, expected_output)
    assert expected_error in errors and len(errors.splitlines()) <= 1


def test_undecodable_document_has_an_error_message(tmp_path):
    path = tmp_path / "document.txt"
    path.write_bytes(b"abc")
    pipeline = Path(__file__).parents[2] / "examples" / "restaurants" / "pipeline.yaml"
    status, _, errors = run_python("-m", "realizer", "run", pipeline, path, "--encoding", "utf-16")
    assert status == 2 and errors.startswith(str(path)) and "Traceback" not in errors
