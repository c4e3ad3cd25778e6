"""Options that `summarize`, `compress` and `fuse` share."""

from argparse import ArgumentParser, Namespace

from realizer.cli import _shared as shared
from realizer.common.extras import import_optional_dependency
from realizer.dependencies.parser import load_parser
from realizer.rewriting import inputs
from realizer.rewriting.integer_program import DEFAULT_TIMEOUT
from realizer.rewriting.options import validate_limits


def add_rewriting_options(parser: ArgumentParser, output_description: str) -> None:
    """Add the input and solver options. `output_description` is what `--words` limits."""
    parser.add_argument(
        "--from",
        dest="format",
        choices=inputs.FORMATS,
        help="default: by the file's extension, or text",
    )
    shared.add_encoding_option(parser)
    parser.add_argument(
        "-w", "--words", type=int, metavar="N", help=f"the word limit for {output_description}"
    )
    parser.add_argument(
        "--timeout",
        type=float,
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help=f"the solver's time limit (default: {DEFAULT_TIMEOUT:g})",
    )


def add_sentence_options(parser: ArgumentParser, output_description: str) -> None:
    """Add a file of sentences, the options of `add_rewriting_options` and the batch options."""
    shared.add_input_argument(parser, "the sentences")
    add_rewriting_options(parser, output_description)
    shared.add_batch_options(parser)


def validate_options(options: Namespace) -> None:
    """Raise `RealizerError` for an invalid option or a missing dependency, before any record."""
    validate_limits(options.timeout, words=options.words)
    import_optional_dependency("highspy")
    if inputs.resolve_format(options.file, options.format) != "conllu":
        load_parser()
