"""Write one report about a table: its total, changes, leaders and records."""

import json
from argparse import ArgumentParser, Namespace

from realizer.cli import _shared as shared
from realizer.errors import Position, RealizerError
from realizer.formats import get_display_name
lazy from realizer.narrative import build_report

_TABLE_OPTIONS = ("function", "kind", "unit", "currency", "up_is_good", "dates", "decimal")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", help="a CSV, .xlsx, Parquet or JSON table; - for CSV on standard input"
    )
    parser.add_argument("--measure", required=True, metavar="COLUMN", help="the numeric column")
    parser.add_argument("--by", metavar="COLUMN", help="the grouping column")
    parser.add_argument("--period", metavar="COLUMN", help="the column of dates or years")
    parser.add_argument(
        "--per", metavar="UNIT", help="day, week, month, quarter or year (default: by the dates)"
    )
    parser.add_argument(
        "--function",
        metavar="NAME",
        help="sum, mean, median, min, max or count (default: by the kind)",
    )
    parser.add_argument(
        "--kind",
        metavar="NAME",
        help="flow, stock, price or level (default: by the measure's name)",
    )
    parser.add_argument("--noun", help="the measure's noun, in the report's language")
    parser.add_argument("--gender", help="the gender of --noun, if the lexicon lacks it")
    parser.add_argument("--plural", action="store_true", help="write --noun in the plural")
    parser.add_argument("--unit", help="the measure's unit, such as kg or percent")
    parser.add_argument("--currency", metavar="CODE", help="the measure's currency, such as USD")
    polarity = parser.add_mutually_exclusive_group()
    polarity.add_argument(
        "--up-is-good", action="store_const", const=True, help="an increase is good news"
    )
    polarity.add_argument(
        "--up-is-bad",
        dest="up_is_good",
        action="store_const",
        const=False,
        help="an increase is bad news",
    )
    parser.add_argument("--words", type=int, metavar="N", help="the word limit (default: 100)")
    parser.add_argument("--wording", metavar="FILE", help="a YAML file that replaces wordings")
    parser.add_argument(
        "--json", action="store_true", help="print each sentence with its facts and their rows"
    )
    shared.add_data_options(parser)
    shared.add_grammar_options(parser)


def run_command(options: Namespace) -> bool:
    realizer = shared.create_realizer(options)
    try:
        report = build_report(
            shared.read_table(options.file, options),
            options.measure,
            options.by,
            options.period,
            options.per,
            grammar=realizer,
            words=options.words,
            wording=options.wording,
            noun=options.noun,
            gender=options.gender,
            plural=options.plural,
            **{name: getattr(options, name) for name in _TABLE_OPTIONS},
        )
    except RealizerError as error:
        if type(error) is RealizerError:
            error.position = error.position or Position(get_display_name(options.file))
        raise
    print(json.dumps(report.to_json(), ensure_ascii=False) if options.json else report.text)
    return True
