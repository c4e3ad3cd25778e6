"""Select the sentences that summarize a set of documents."""

import json
from argparse import ArgumentParser, Namespace

from realizer.cli import _rewriting
from realizer.formats import STANDARD_INPUT
from realizer.rewriting import inputs, summarize
from realizer.rewriting.summaries.summary import DEFAULT_SENTENCE_COUNT, METHODS


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", default=[STANDARD_INPUT], help="the documents (default: standard input)"
    )
    _rewriting.add_rewriting_options(parser, "the summary")
    parser.add_argument(
        "-n",
        "--sentences",
        type=int,
        metavar="N",
        help=f"the sentence limit (default: {DEFAULT_SENTENCE_COUNT})",
    )
    parser.add_argument("--method", choices=METHODS, default="coverage", help="default: coverage")
    parser.add_argument("--background", metavar="FILE", help="counts from your own unrelated text")
    parser.add_argument("--sources", action="store_true", help="show the source of each sentence")
    parser.add_argument("--json", action="store_true", help="print the text and its sources")


def run_command(options: Namespace) -> bool:
    documents = dict(
        named_document
        for path in options.files
        for named_document in inputs.read_documents(path, options.format, options.encoding)
    )
    summary = summarize(
        documents,
        method=options.method,
        sentences=options.sentences,
        words=options.words,
        background=options.background,
        timeout=options.timeout,
    )
    if options.json:
        excerpts = [excerpt._asdict() for excerpt in summary.sentences]
        print(json.dumps({"text": summary.text, "sentences": excerpts}, ensure_ascii=False))
    else:
        for text, source, number, line in summary.sentences:
            location = f"{source}:{line}" if line else f"{source}, sentence {number}"
            print(f"{location}: {text}" if options.sources else text)
    return True
