"""Write a text for each record of a data file, with a pipeline."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from functools import partial

from realizer.cli import _shared as shared
from realizer.common.documents import Data
from realizer.errors import Position
from realizer.formats import Record, get_display_name, read_input_text
from realizer.planning import Pipeline, display


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("pipeline", help="the pipeline's YAML file")
    shared.add_input_argument(parser, "the records, or one document in a .txt file", "data")
    parser.add_argument(
        "--show",
        action="append",
        metavar="STAGE",
        help=f"print this stage's output, not the text; may repeat, or be '{display.ALL_STAGES}'",
    )
    shared.add_data_options(parser)
    shared.add_grammar_options(parser)
    shared.add_batch_options(parser)


def run_command(options: Namespace) -> bool:
    settings = {name: getattr(options, name) for name in ("lexicon", "markup", "seed")}
    pipeline = Pipeline.load(options.pipeline, options.grammar, **settings)
    is_document = options.data_format is None and options.data.lower().endswith(".txt")
    records: Iterable[Data]
    if pipeline.reads_table:
        position = Position(get_display_name(options.data))
        records = [Record(shared.read_table(options.data, options), lambda _: position)]
        options.processes = 1  # The one record is an open file.
    elif is_document:
        records = [read_input_text(options.data, options.encoding)]
    else:
        records = shared.read_data(options.data, options)
    if not options.show:
        # Without an empty line, Markdown would join one document's last block to the next's first.
        separator = "\n\n" if pipeline.writes_documents and not options.json else "\n"
        return shared.print_texts(records, pipeline, options, pipeline.start_call, separator)
    names = display.resolve_stage_names(pipeline, options.show)
    return shared.print_texts(records, partial(display.show, pipeline, stages=names), options)
