"""Options and output that the commands for grammar authors share."""

from argparse import ArgumentParser, ArgumentTypeError

lazy from realizer.testing.coverage import Coverage

GRAMMAR_HELP = "a grammar's name, directory or file"


def add_coverage_option(parser: ArgumentParser) -> None:
    """Add `--coverage` to `parser`."""
    parser.add_argument(
        "--coverage", action="store_true", help="list the alternatives that were never taken"
    )


def print_missed_alternatives(coverage: Coverage) -> None:
    """Print the alternatives that `coverage` has not recorded, if there are any."""
    if lines := coverage.format_missed():
        print("Never taken:", *lines, sep="\n  ", end="\n\n")


def parse_count(text: str) -> int:
    """Return `text` as a non-negative integer, or raise `ArgumentTypeError`."""
    if not text.isdecimal():
        raise ArgumentTypeError(f"expected a non-negative integer, not '{text}'")
    return int(text)


def parse_positive_count(text: str) -> int:
    """Return `text` as a positive integer, or raise `ArgumentTypeError`."""
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"expected an integer of at least 1, not '{text}'")
    return int(text)
