"""List every text that the grammar allows for each plan in a file."""

import sys
from argparse import ArgumentParser, Namespace
from itertools import islice

from realizer import RealizerError
from realizer.cli import _authoring as authoring
from realizer.cli import _shared as shared


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_plan_options(parser)
    shared.add_grammar_options(parser)
    parser.add_argument(
        "--limit",
        type=authoring.parse_positive_count,
        default=1000,
        help="the maximum for each plan (default: 1000)",
    )


def run_command(options: Namespace) -> bool:
    realizer = shared.create_realizer(options)
    succeeded = True
    for index, record in enumerate(shared.read_plans(options)):
        try:
            texts = record.apply(
                lambda plan: list(islice(realizer.paraphrases(plan), options.limit + 1))
            )
        except RealizerError as error:
            succeeded = False
            print(error, file=sys.stderr)
            continue
        print("\n" * bool(index) + "\n".join(texts[: options.limit]), flush=True)
        if len(texts) > options.limit:
            print("There are more. Raise --limit to see them.", file=sys.stderr)
    return succeeded
