"""Report the problems of a grammar and the vocabulary that it lacks, without running it."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress

from realizer.cli import _authoring as authoring
from realizer.errors import RealizerError
from realizer.testing.inspection import format_count
from realizer.testing.uncovered import find_uncovered_vocabulary
from realizer.workbench import check


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("grammar", help=authoring.GRAMMAR_HELP)


def run_command(options: Namespace) -> bool:
    problems = check(options.grammar)
    with suppress(RealizerError):  # `problems` has the errors of a grammar that does not load.
        if uncovered := find_uncovered_vocabulary(options.grammar):
            print(uncovered, end="\n\n")
    print(
        *problems,
        f"{format_count(len(problems), 'problem')}." if problems else "No problems.",
        sep="\n",
    )
    return not problems
