"""Build a lexicon from CSV tables, UniMorph tables or CoNLL-U treebanks."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from realizer.api import Realizer
from realizer.cli import _shared as shared
from realizer.errors import Position, RealizerError
from realizer.grammar.sources import DEFAULT_GRAMMAR
from realizer.testing.inspection import write_file
from realizer.workbench.lexicon_import import FORMAT_NAMES, import_lexicon


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="may end in .gz")
    parser.add_argument("-g", "--grammar", default=DEFAULT_GRAMMAR, help="default: en")
    parser.add_argument("-o", "--output", metavar="FILE", help="default: standard output")
    parser.add_argument(
        "--from", dest="format", choices=FORMAT_NAMES, help="default: by the file's extension"
    )
    parser.add_argument(
        "--class",
        dest="word_class",
        metavar="CLASS",
        help="the class of CSV rows without one, and the only class read from tagged files",
    )
    parser.add_argument(
        "--min-count", type=int, default=1, metavar="N", help="ignore rarer values (default: 1)"
    )
    parser.add_argument(
        "--omit-predicted", action="store_true", help="do not list words that need no field"
    )
    parser.add_argument(
        "--override", action="store_true", help="prefer the input to the grammar's entries"
    )
    shared.add_encoding_option(parser)


def run_command(options: Namespace) -> bool:
    realizer = Realizer(options.grammar)
    if options.output:
        _validate_output_path(options.output, options.files, realizer)
    names = ("format", "word_class", "min_count", "omit_predicted", "override", "encoding")
    result = import_lexicon(options.files, realizer, **{n: getattr(options, n) for n in names})
    if options.output:
        write_file(Path(options.output), result.text)
    else:
        print(result.text, end="", flush=True)
    for message in (*result.notes, *result.conflicts):
        print(message, file=sys.stderr)
    return not result.conflicts


def _validate_output_path(output_path: str, input_paths: list[str], realizer: Realizer) -> None:
    """The output omits what the grammar already lists, so replacing its file would lose that."""
    grammar_paths = [file.path for layer in realizer.sources for file in layer]
    for paths, description in (input_paths, "its input"), (grammar_paths, "a file of the grammar"):
        if os.path.realpath(output_path) in map(os.path.realpath, paths):
            cause = f"the lexicon would replace {description}. Choose another name for --output."
            raise RealizerError(cause, (), Position(output_path))
