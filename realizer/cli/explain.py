"""Show how each plan in a file gets its text, or why it gets none."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from realizer import RealizerError
from realizer.cli import _shared as shared
from realizer.common.documents import build_read_error
from realizer.workbench import Explanation, explain


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_plan_options(parser)
    shared.add_grammar_options(parser)
    parser.add_argument(
        "--trace", action="store_true", help="show every step, including those that were undone"
    )
    parser.add_argument("--rule", help="only the steps of this rule")
    parser.add_argument(
        "--constituent", metavar="PATH", help="only the steps in this role or part of the plan"
    )
    parser.add_argument(
        "--svg", metavar="FILE", type=Path, help="draw the tree; later plans get numbered files"
    )
    parser.add_argument("--json", action="store_true", help="one line of JSON for each plan")


def run_command(options: Namespace) -> bool:
    realizer = shared.create_realizer(options)
    succeeded = True
    for plan_number, record in enumerate(shared.read_plans(options), 1):
        try:
            result = record.apply(lambda plan: explain(plan, realizer, record.locate))  # noqa: B023
        except RealizerError as error:
            result = Explanation(error=error)
        else:
            result = result.only(options.rule, options.constituent)
        succeeded &= not result.error
        for note in record.notes:
            print(note, file=sys.stderr)
        if options.json:
            print(json.dumps(result.as_dict(options.trace), ensure_ascii=False))
        else:
            print("\n" * (plan_number > 1) + result.format_report(options.trace))
        if options.svg and result.tree:
            _save_svg(result.tree.svg(), options.svg, plan_number)
    return succeeded


def _save_svg(svg: str, path: Path, plan_number: int) -> None:
    path = path.with_stem(f"{path.stem}-{plan_number}") if plan_number > 1 else path
    try:
        path.write_text(svg, encoding="utf-8")
    except OSError as error:
        raise build_read_error(str(path), error) from None
