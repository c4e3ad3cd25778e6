"""Print each plan in a file as YAML, with what the conversion dropped as comments."""

import sys
from argparse import ArgumentParser, Namespace

from realizer import RealizerError
from realizer.cli import _shared as shared
from realizer.common.documents import dump_yaml


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_plan_options(parser)


def run_command(options: Namespace) -> bool:
    succeeded = True
    for record in shared.read_plans(options):
        try:
            text = record.apply(dump_yaml)
        except RealizerError as error:
            succeeded = False
            print(error, file=sys.stderr)
        else:
            print("---", *(f"# {' '.join(note.split())}" for note in record.notes), sep="\n")
            print(text, end="")
    return succeeded
