"""Running a grammar's suites."""

from textwrap import indent
from typing import NamedTuple

from realizer.api import Grammar
from realizer.common.documents import dump_yaml
from realizer.errors import RealizerError
from realizer.testing.coverage import Coverage
from realizer.testing.inspection import format_position, inspect_grammar
from realizer.testing.suites import Case, SuitePaths, load_cases


class CaseFailure(NamedTuple):
    case: Case
    message: str

    def __str__(self) -> str:
        heading = ": ".join(filter(None, (format_position(self.case.position), self.case.section)))
        plan = dump_yaml(self.case.plan, one_line=True)
        return heading + indent(f"\n    plan: {plan}\n{self.message}", "  ")


class SuiteResult(NamedTuple):
    """`passed` is the number of passing cases, and `failed` lists the others."""

    passed: int
    failed: list[CaseFailure]
    coverage: Coverage

    def __str__(self) -> str:
        summary = f"{self.passed:,} passed, {len(self.failed):,} failed. {self.coverage}."
        return "\n\n".join([*map(str, self.failed), summary])


def run_suites(grammar: Grammar, suites: SuitePaths = (), matching: str = "") -> SuiteResult:
    """Run test cases with `grammar`, and return the results and the coverage.

    Args:
        grammar: The grammar to test.
        suites: Files and directories. The default is the grammar's examples and suites.
        matching: Selects the sections whose names contain it, ignoring case.

    Raises:
        RealizerError: The grammar or a suite is invalid, or no case is selected.
    """
    realizer = inspect_grammar(grammar).realizer
    cases = [c for c in load_cases(realizer, suites) if matching.lower() in c.section.lower()]
    if not cases:
        raise RealizerError(
            f"no section name contains '{matching}'."
            if matching
            else "there are no cases to run. Put a suite in the grammar's directory 'tests'."
        )
    coverage, failures = Coverage(realizer), []
    for case in cases:
        coverage.add_plan(case.plan, case.texts)
        if message := case.find_failure(realizer):
            failures.append(CaseFailure(case, message))
    return SuiteResult(len(cases) - len(failures), failures, coverage)
