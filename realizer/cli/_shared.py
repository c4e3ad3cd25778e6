"""Options and output that several commands share."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import groupby
from json.encoder import encode_basestring

from realizer import batches, formats
from realizer.api import MARKUP_NAMES, Realizer
from realizer.cli._progress import ProgressBar
from realizer.common.documents import Data
from realizer.errors import RealizerError
from realizer.formats import FORMATS, STANDARD_INPUT, Record, get_default_grammar
from realizer.formats.records import report_notes
from realizer.grammar.sources import DEFAULT_GRAMMAR
lazy from realizer.batches import interleaving
lazy from realizer.formats import data

_NON_PLAN_EXTENSIONS = (".csv", ".tsv", ".xlsx", ".parquet", ".j2")


def add_grammar_options(parser: ArgumentParser) -> None:
    """Add the options that `create_realizer` reads."""
    parser.add_argument("-g", "--grammar", help="a grammar's name, directory or file (default: en)")
    parser.add_argument("--lexicon", metavar="FILE", help="a YAML file of additional words")
    parser.add_argument("--markup", choices=MARKUP_NAMES, default="text", help="default: text")
    parser.add_argument("--seed", type=int, default=0, help="the seed for random choices")


def create_realizer(options: Namespace) -> Realizer:
    """Return the realizer for `options`. The input format can determine the default grammar."""
    grammar = options.grammar
    if grammar is None:
        grammar = (
            get_default_grammar(options.file, options.format)
            if "format" in options
            else DEFAULT_GRAMMAR
        )
    return Realizer(grammar, lexicon=options.lexicon, markup=options.markup, seed=options.seed)


def add_input_argument(parser: ArgumentParser, description: str, name: str = "file") -> None:
    """Add the optional input file `name`, with `description` as its help text."""
    parser.add_argument(
        name, nargs="?", default=STANDARD_INPUT, help=f"{description} (default: standard input)"
    )


def add_encoding_option(parser: ArgumentParser) -> None:
    """Add `--encoding` to `parser`."""
    parser.add_argument(
        "--encoding", metavar="NAME", help="the input's encoding, such as cp1252 (default: utf-8)"
    )


def add_plan_options(parser: ArgumentParser) -> None:
    """Add the options that `read_plans` reads."""
    add_input_argument(parser, "the plans")
    parser.add_argument(
        "--from",
        dest="format",
        metavar="FORMAT",
        help=f"{', '.join(FORMATS.bundled)} (default: by the file's extension, or yaml)",
    )
    add_encoding_option(parser)


def read_plans(options: Namespace) -> Iterator[Record]:
    """Return the records of the plan file `options.file`.

    Raises `RealizerError` for a table or a template, which YAML would parse as one long string.
    """
    if not options.format and options.file.lower().endswith(_NON_PLAN_EXTENSIONS):
        raise RealizerError(
            f"{options.file}: expected a file of plans. For a table, use 'realizer narrate TABLE'"
            " or 'realizer render TEMPLATE TABLE'."
        )
    return formats.read(options.file, options.format, encoding=options.encoding)


def add_data_options(parser: ArgumentParser) -> None:
    """Add the options that `read_data` reads, except the file."""
    parser.add_argument(
        "--from",
        dest="data_format",
        metavar="FORMAT",
        help=f"{', '.join(data.FORMAT_NAMES)} (default: by the file's extension, or yaml)",
    )
    parser.add_argument("--dates", choices=data.DATE_ORDERS, help="a table's date order")
    parser.add_argument("--decimal", choices=data.DECIMAL_MARKS, help="a table's decimal mark")
    parser.add_argument("--sheet", metavar="NAME", help="a workbook's sheet (default: all visible)")
    add_encoding_option(parser)


def read_data(path: str, options: Namespace) -> Iterator[Record]:
    """Return the records of the data file `path`, read with `options`."""
    return data.read(path, options.data_format, **_get_data_settings(options))


def read_table(path: str, options: Namespace) -> Data:
    """Return the data file `path` as one table. Its skipped rows are reported as it is read."""
    table = data.read_table(path, options.data_format, **_get_data_settings(options))
    is_rows = isinstance(table, formats.Reading)
    return report_notes(table, partial(print, file=sys.stderr)) if is_rows else table


def _get_data_settings(options: Namespace) -> dict[str, Data]:
    return {name: getattr(options, name) for name in ("dates", "decimal", "encoding", "sheet")}


def add_batch_options(parser: ArgumentParser) -> None:
    """Add the options that `print_texts` reads."""
    parser.add_argument(
        "--json",
        action="store_true",
        help='one line for each record: {"text": ...} or {"error": ...}',
    )
    parser.add_argument(
        "-p", "--processes", type=int, default=1, metavar="N", help="the process count (default: 1)"
    )
    parser.add_argument("--no-progress", action="store_true", help="never show a progress bar")


def print_texts(
    records: Iterable[Data],
    generate_text: Callable[[Data], str],
    options: Namespace,
    start_call: Callable[[Data], interleaving.StagedCall] | None = None,
    separator: str = "\n",
) -> bool:
    """Print `generate_text` of each of `records`, or its error. Return whether none failed.

    `start_call` is `generate_text` as a generator, with which records are processed in groups.
    `separator` stands between two texts, and starts with the line break that ends the first.
    """
    succeeded, prefix = True, ""
    if start_call and options.processes == 1 and isinstance(records, formats.Reading):
        parts: Iterator[Data] = interleaving.precompute_results(start_call, records)
        generate_text = interleaving.unwrap_result
    else:
        parts = batches.iterate_parts(records)
    function = partial(_generate_json_line, generate_text) if options.json else generate_text
    parts = report_notes(parts, partial(print, file=sys.stderr))
    groups = batches.process_parts(function, parts, options.processes)
    with closing(groups), closing(ProgressBar(records, not options.no_progress)) as progress:
        for group in groups:
            for outcome_type, outcomes in groupby(group, type):
                lines, stream = map(str, outcomes), sys.stdout
                if issubclass(outcome_type, RealizerError):
                    succeeded = False
                    if options.json:
                        lines = map('{{"error": {}}}'.format, map(encode_basestring, lines))
                    else:
                        stream = sys.stderr
                if stream is sys.stdout:
                    text, prefix = prefix + separator.join(lines), separator[1:]
                else:
                    text = "\n".join(lines)
                progress.write_text(text + "\n", stream)
            progress.add_records(len(group))
    return succeeded


def _generate_json_line(generate_text: Callable[[Data], str], record: Data) -> str:
    return f'{{"text": {encode_basestring(generate_text(record))}}}'
