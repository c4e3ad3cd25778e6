"""Describe entities of a scene so that no other entity matches."""

import json
import sys
from argparse import ArgumentParser, Namespace

from realizer import formats
from realizer.cli import _shared as shared
from realizer.common import documents
from realizer.errors import Position, RealizerError
from realizer.reference import METHODS, Scene, describe


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("scene", help="a YAML or JSON file, or - for standard input")
    parser.add_argument("target", nargs="+", help="an entity's id; several make a set")
    parser.add_argument("--method", choices=METHODS, default="auto", help="default: auto")
    parser.add_argument("--plan", action="store_true", help="print the plan and not its text")
    parser.add_argument("--json", action="store_true", help='{"text": ...} or {"error": ...}')
    shared.add_encoding_option(parser)
    shared.add_grammar_options(parser)


def run_command(options: Namespace) -> bool:
    realizer, name = shared.create_realizer(options), formats.get_display_name(options.scene)
    scene = Scene.read(options.scene, encoding=options.encoding)
    try:
        plan = describe(scene, options.target, realizer, method=options.method)
        result = {
            "text": documents.dump_yaml(plan).rstrip() if options.plan else realizer.realize(plan)
        }
    except RealizerError as error:
        error.position = error.position or Position(name)
        result = {"error": str(error)}
    if options.json:
        print(json.dumps(result, ensure_ascii=False))
    else:
        print(*result.values(), file=sys.stdout if "text" in result else sys.stderr)
    return "text" in result
