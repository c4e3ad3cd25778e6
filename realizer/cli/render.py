"""Render a Jinja template with each record of a data file."""

from argparse import ArgumentParser, Namespace
from os.path import exists

from realizer.cli import _shared as shared
from realizer.errors import Position, RealizerError
from realizer.formats import Record
lazy from realizer.templating import Template, list_templates
lazy from realizer.templating.template import JINJA_EXTENSIONS

_EMPTY_RECORD = Record({}, lambda path: Position("<no data file>"))


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "template", help="a file, or the name of a bundled template or of one of the grammar's"
    )
    parser.add_argument(
        "data", nargs="?", help="YAML, JSON, JSON Lines or CSV; - for standard input"
    )
    parser.add_argument("--max-steps", type=int, metavar="N", help="the step limit for one text")
    parser.add_argument(
        "--max-output-size", type=int, metavar="N", help="the limit for one text, in characters"
    )
    shared.add_data_options(parser)
    shared.add_grammar_options(parser)
    shared.add_batch_options(parser)


def run_command(options: Namespace) -> bool:
    if not options.data_format and (options.data or "").lower().endswith(JINJA_EXTENSIONS):
        raise RealizerError(f"{options.data} is a template. The order is TEMPLATE, then DATA.")
    realizer = shared.create_realizer(options)
    is_bundled = not exists(options.template) and options.template in list_templates(realizer)
    load_template = Template.bundled if is_bundled else Template.load
    limit_options = {"max_steps": options.max_steps, "max_output_size": options.max_output_size}
    limits = {name: limit for name, limit in limit_options.items() if limit is not None}
    template = load_template(options.template, realizer, **limits)
    records = shared.read_data(options.data, options) if options.data else [_EMPTY_RECORD]
    return shared.print_texts(records, template, options)
