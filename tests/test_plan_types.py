"""The plan types are current, and type checkers accept valid plans and reject misspelled ones."""

import json
import keyword
import re
import subprocess
import sys
from pathlib import Path

import pytest
from example_runner import parse_blocks

from realizer import Realizer, plan_types, realize
from realizer.common import documents
from realizer.plan_types import Clause, Coordination, NounPhrase
from realizer.workbench import generate_plan_types

ROOT = Path(__file__).parent.parent
LANGUAGES = ("en", "fr", "de", "es")
HEADER = """import datetime
from decimal import Decimal
from realizer import Realizer, realize
from realizer.plan_types import *
"""
INVALID_LINES = [
    'realize({"verb": "bark", "tnese": "past"})',
    'realize({"verb": "bark", "tense": "passed"})',
    "realize(42)",
    'Clause(verb="bark", tnese="past")',
    'Clause(verb="bark", tense="passed")',
    'Clause(verb="bark", perfect="yes please")',
    'Clause(verb="bark", front="tense")',
    'Clause(verb="bark", agent=NounPhrase(nuon="dog"))',
    'Clause(verb="bark", agent={"noun": "dog", "number": "many"})',
    'NounPhrase(noun="dog", verb="bark")',
    'Coordination({"and": 2})',
    'Realizer[Plan]("fr").realize({"verb": "aboyer", "tnese": "past"})',
]
USER_GRAMMAR = (
    r"""
name: odd
categories:
  plan:
    heads: [from]
    doc: 'Ends in a quote and a backslash: """
    + '"""'
    + r""" \ "'
    features:
      from: {word: word, doc: "two\nlines"}
      str: {values: ['say "hi"', "it's", 3], doc: '"quoted"'}
      datetime: {word: word, many: true, nullable: true}
      part: {phrase: plan}
rules:
  plan: [{omit: str}, {order: from datetime part}]
words: {word: {accepts: [string, date]}}
"""
)


def load_reference_plans():
    pages = [(ROOT / "docs" / name).read_text("utf-8") for name in ("plans.md", "numbers.md")]
    blocks = [block for page in pages for block in parse_blocks(page) if block.options == "cases"]
    cases = [case for block in blocks for case in documents.load_document(block.source).data]
    return [case["plan"] for case in cases if "error" not in case]


def format_typed_plan(plan, uses_classes):
    if isinstance(plan, list):
        return f"[{', '.join(format_typed_plan(item, uses_classes) for item in plan)}]"
    if not isinstance(plan, dict):
        return repr(plan)
    values = {key: format_typed_plan(value, uses_classes) for key, value in plan.items()}
    literal = f"{{{', '.join(f'{key!r}: {value}' for key, value in values.items())}}}"
    if not uses_classes:
        return literal
    classes = sorted(plan_types.Plan.__value__.__args__[:-1], key=lambda c: c is Coordination)
    name = next(c.__name__ for c in classes if plan.keys() <= c.__optional_keys__)
    if any(map(keyword.iskeyword, plan)):
        return f"{name}({literal})"
    return f"{name}({', '.join(f'{key}={value}' for key, value in values.items())})"


def find_error_lines(checker, path):
    """Return the text of each line of `path` for which `checker` reports an error."""
    options = {
        "mypy": ["--follow-imports=silent", f"--cache-dir={ROOT / '.mypy_cache' / 'plans'}"],
        "pyright": ["--outputjson", f"--pythonpath={sys.executable}"],
    }[checker]
    command = [sys.executable, "-m", checker, *options, str(path)]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300).stdout
    if checker == "mypy":
        numbers = map(int, re.findall(r"\.py:(\d+): error", output))
    else:
        diagnostics = json.loads(output[output.index("{") :])["generalDiagnostics"]
        numbers = [d["range"]["start"]["line"] + 1 for d in diagnostics if d["severity"] == "error"]
    lines = path.read_text("utf-8").splitlines()
    return [lines[number - 1] for number in sorted(set(numbers))]


def test_bundled_types_are_current():
    options = " ".join(f"-g {language}" for language in LANGUAGES)
    is_current = generate_plan_types(*LANGUAGES) == Path(plan_types.__file__).read_text("utf-8")
    assert is_current, f"run: realizer schema --python {options} > realizer/plan_types.py"


def test_typed_plan_is_a_plain_dict():
    plan = Clause(verb="bark", agent=NounPhrase(noun="dog", count=2), tense="past")
    assert type(plan) is type(plan["agent"]) is dict
    assert realize(plan) == Realizer[plan_types.Plan]("en").realize(plan) == "Two dogs barked."
    assert Clause.__closed__


@pytest.mark.parametrize("checker", ["mypy", "pyright"])
def test_checker_rejects_exactly_the_invalid_plans(checker, tmp_path):
    pytest.importorskip(checker)
    plans = [plan for plan in load_reference_plans() if isinstance(plan, dict | str)]
    assert len(plans) > 150
    valid_lines = [
        f"realize({format_typed_plan(plan, uses_classes)})"
        for plan in plans
        for uses_classes in ((True, False) if checker == "mypy" else (True,))
    ]
    path = tmp_path / "plans.py"
    path.write_text(HEADER + "\n".join(valid_lines + INVALID_LINES), "utf-8")
    assert find_error_lines(checker, path) == INVALID_LINES


def test_types_of_a_grammar_with_reserved_names_and_quotes(tmp_path):
    (path := tmp_path / "odd.yaml").write_text(USER_GRAMMAR, "utf-8")
    namespace = {}
    exec(generate_plan_types(path), namespace)
    phrase_type = namespace["PlanPhrase"]
    assert phrase_type.__optional_keys__ == {"from", "str", "datetime", "part"}
    assert phrase_type.__annotations__["str"].__value__.__args__ == ('say "hi"', "it's", 3)
    assert phrase_type.__doc__.endswith('""" \\ "')
