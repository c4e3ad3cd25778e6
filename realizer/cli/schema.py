"""Print the JSON Schema for grammar files, plans or suites, or Python types for plans."""

import json
from argparse import ArgumentParser, Namespace

from realizer.errors import RealizerError
from realizer.grammar.sources import DEFAULT_GRAMMAR
from realizer.workbench import generate_plan_types, grammar_schema, plan_schema, suite_schema


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", nargs="?", default="plan", choices=("grammar", "plan", "suite"))
    parser.add_argument(
        "-g",
        "--grammar",
        action="append",
        help="the grammar of the plans (default: en); with --python, it may repeat",
    )
    parser.add_argument("--python", action="store_true", help="print a module of TypedDicts")


def run_command(options: Namespace) -> bool:
    grammars = options.grammar or [DEFAULT_GRAMMAR]
    if options.python:
        if options.kind != "plan":
            raise RealizerError(f"--python gives the types of plans, not of a {options.kind}.")
        print(generate_plan_types(*grammars), end="")
        return True
    build_schema = {"plan": plan_schema, "suite": suite_schema}.get(options.kind)
    schema = build_schema(grammars[-1]) if build_schema else grammar_schema()
    print(json.dumps(schema, indent=1, ensure_ascii=False))
    return True
