"""Fuse the sentences of each paragraph into one."""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from realizer.cli import _rewriting
from realizer.cli import _shared as shared
from realizer.common.documents import Data
from realizer.errors import Position
from realizer.rewriting import fuse, inputs


def add_arguments(parser: ArgumentParser) -> None:
    _rewriting.add_sentence_options(parser, "each fused sentence")
    parser.add_argument(
        "--complete", action=BooleanOptionalAction, help="keep every content word (the default)"
    )


def run_command(options: Namespace) -> bool:
    _rewriting.validate_options(options)

    def fuse_group(located_group: tuple[Position, Data]) -> str:
        position, group = located_group
        sentences = inputs.get_record_field(group, "sentences")
        result = fuse(
            sentences, words=options.words, timeout=options.timeout, complete=options.complete
        )
        if result.omitted:
            phrases = ", ".join(f'"{phrase}"' for phrase in result.omitted)
            sys.stderr.write(f"{position}: left out {phrases}.\n")
        return result.text

    groups = inputs.read_sentence_groups(options.file, options.format, options.encoding)
    return shared.print_texts(groups, fuse_group, options)
