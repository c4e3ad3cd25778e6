"""Fit a model for ranking on your own text or treebank, and save it."""

from argparse import ArgumentParser, Namespace

from realizer import Realizer
from realizer.cli import _shared as shared
from realizer.dependencies import GRAMMAR
from realizer.ranking import corpora


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="text or CoNLL-U; may end in .gz")
    parser.add_argument("-o", "--output", required=True, metavar="MODEL", help=".json or .json.gz")
    parser.add_argument("-n", type=int, default=3, help="the n-gram order (default: 3)")
    parser.add_argument(
        "--min-count", type=int, default=1, metavar="N", help="omit rarer n-grams (default: 1)"
    )
    parser.add_argument(
        "--word-order", action="store_true", help="fit the order of dependents, not n-grams"
    )
    shared.add_encoding_option(parser)
    parser.add_argument("-g", "--grammar", default=GRAMMAR, help="for --word-order (default: ud)")


def run_command(options: Namespace) -> bool:
    corpora.validate_output_path(options.output, options.files)
    if options.word_order:
        corpora.fit_word_order(options.files, Realizer(options.grammar), options.encoding).save(
            options.output
        )
    else:
        corpora.fit_ngrams(options.files, options.n, options.min_count, options.encoding).save(
            options.output
        )
    return True
