"""Shorten each sentence of a text."""

from argparse import ArgumentParser, Namespace

from realizer.cli import _rewriting
from realizer.cli import _shared as shared
from realizer.rewriting import compress, inputs
from realizer.rewriting.compression.compressor import METHODS, resolve_model
from realizer.rewriting.compression.model import STYLES


def add_arguments(parser: ArgumentParser) -> None:
    _rewriting.add_sentence_options(parser, "each sentence")
    parser.add_argument("--method", choices=METHODS, default="program", help="default: program")
    parser.add_argument("--style", choices=STYLES, default="brief", help="default: brief")
    parser.add_argument("--model", metavar="FILE", help="a model fitted on your own examples")
    parser.add_argument(
        "--unguarded", action="store_true", help="allow deleting negations, conditions and hedges"
    )


def run_command(options: Namespace) -> bool:
    _rewriting.validate_options(options)
    model = resolve_model(options.style, options.model)
    return shared.print_texts(
        inputs.read_sentences(options.file, options.format, options.encoding),
        lambda record: (
            compress(
                inputs.get_record_field(record, "text"),
                words=options.words,
                timeout=options.timeout,
                method=options.method,
                model=model,
                guarded=not options.unguarded,
            ).text
        ),
        options,
    )
