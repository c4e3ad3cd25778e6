"""List the bundled and the installed grammars, and report invalid language packs."""

import sys
from argparse import ArgumentParser, Namespace

from realizer.common import packs


def add_arguments(parser: ArgumentParser) -> None:
    """The command has no arguments."""


def run_command(options: Namespace) -> bool:
    results = packs.find_pack_directories()
    origins = dict.fromkeys(packs.list_bundled_grammars(), "bundled") | {
        name: f"{packs.PACKS.format_providers(name)}, in {result}"
        for name, result in results.items()
        if isinstance(result, str)
    }
    width = max(map(len, origins))
    for name, origin in origins.items():
        print(f"{name:{width}}  {origin}")
    errors = [result for result in results.values() if not isinstance(result, str)]
    for error in errors:
        print(error, file=sys.stderr)
    return not errors
