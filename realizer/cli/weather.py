"""Write a forecast or an alert from each record of a file."""

from argparse import ArgumentParser, Namespace

from realizer.cli import _shared as shared
lazy from realizer.weather import Reporter, read

_UNIT_SYSTEMS = ("metric", "imperial")


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_input_argument(
        parser,
        "MeteoCode records, replies of Open-Meteo, the US National Weather Service, MET Norway or"
        " OpenWeather, a CAP alert or an Atom feed of alerts",
    )
    parser.add_argument(
        "--units",
        choices=_UNIT_SYSTEMS,
        help="the units of the text, and of a reply that does not state its own",
    )
    parser.add_argument(
        "--output-units",
        choices=_UNIT_SYSTEMS,
        help="the units of the text, if they differ from --units",
    )
    parser.add_argument(
        "--timezone",
        metavar="ZONE",
        help="a name such as America/Chicago, or an offset such as UTC-6;"
        " by default the reply's zone, or an estimate from the longitude",
    )
    parser.add_argument(
        "--allow-non-public",
        action="store_true",
        help="accept alerts whose scope is Restricted or Private",
    )
    shared.add_encoding_option(parser)
    shared.add_grammar_options(parser)
    shared.add_batch_options(parser)


def run_command(options: Namespace) -> bool:
    reporter = Reporter(
        shared.create_realizer(options),
        units=options.units,
        output_units=options.output_units,
        timezone=options.timezone,
        allow_non_public=options.allow_non_public,
    )
    records = read(options.file, options.encoding)
    return shared.print_texts(records, reporter, options, reporter.start_call)
