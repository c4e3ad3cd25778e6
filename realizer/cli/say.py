"""Realize each plan in a file."""

from argparse import ArgumentParser, Namespace

from realizer.cli import _shared as shared


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_plan_options(parser)
    shared.add_grammar_options(parser)
    shared.add_batch_options(parser)


def run_command(options: Namespace) -> bool:
    realizer = shared.create_realizer(options)
    return shared.print_texts(shared.read_plans(options), realizer.realize, options)
