"""Run a grammar's suites and the examples beside its rules."""

from argparse import ArgumentParser, Namespace

from realizer.cli import _authoring as authoring
from realizer.testing.runs import run_suites


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("grammar", help=authoring.GRAMMAR_HELP)
    parser.add_argument(
        "suite", nargs="*", help="files or directories (default: the grammar's own)"
    )
    parser.add_argument("-k", metavar="TEXT", default="", help="only sections with this name")
    authoring.add_coverage_option(parser)
    parser.add_argument(
        "--min-coverage", type=float, default=0, metavar="PERCENT", help="fail if coverage is lower"
    )


def run_command(options: Namespace) -> bool:
    result = run_suites(options.grammar, options.suite, options.k)
    is_below_minimum = result.coverage.ratio * 100 < options.min_coverage
    if options.coverage or is_below_minimum:
        authoring.print_missed_alternatives(result.coverage)
    print(result)
    if is_below_minimum:
        print(f"That is below the {options.min_coverage:g}% asked for.")
    return not (result.failed or is_below_minimum)
