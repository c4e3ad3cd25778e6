"""Show the plans for which two versions of a grammar give different texts."""

from argparse import ArgumentParser, Namespace

from realizer import formats
from realizer.cli import _authoring as authoring
from realizer.cli import _shared as shared
from realizer.testing.suites import load_cases
from realizer.workbench import compare


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("old", help=authoring.GRAMMAR_HELP)
    parser.add_argument("new", help="the grammar to compare with it")
    parser.add_argument(
        "suite",
        nargs="*",
        help="suites of plans (default: both grammars' suites, and random plans)",
    )
    parser.add_argument("--plans", metavar="FILE", help="use the plans of this file")
    shared.add_encoding_option(parser)
    parser.add_argument(
        "-n",
        "--random",
        type=authoring.parse_count,
        default=1000,
        help="the number of random plans (default: 1000)",
    )
    parser.add_argument("--seed", type=int, default=0, help="the seed for random plans")
    parser.add_argument(
        "--limit",
        type=authoring.parse_positive_count,
        default=20,
        help="the number of changes to show (default: 20)",
    )


def run_command(options: Namespace) -> bool:
    plans = (
        [case.plan for case in load_cases(options.new, options.suite)] if options.suite else None
    )
    if options.plans:
        records = formats.read(options.plans, encoding=options.encoding)
        plans = (plans or []) + [record.apply(lambda plan: plan) for record in records]
    result = compare(options.old, options.new, plans, random=options.random, seed=options.seed)
    print(result.format_report(options.limit))
    return not result.changes
