"""Check a grammar's properties on random plans, and save the failures as suite cases."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from realizer import Realizer
from realizer.cli import _authoring as authoring
from realizer.common.config_nodes import ConfigNode
from realizer.common.documents import load_document
from realizer.common.packs import is_grammar_name
from realizer.testing.fuzzing import fuzz
from realizer.testing.inspection import format_count, get_tests_directory


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("grammar", help=authoring.GRAMMAR_HELP)
    parser.add_argument(
        "-n",
        "--plans",
        type=authoring.parse_positive_count,
        default=1000,
        help="the number of plans (default: 1000)",
    )
    parser.add_argument("--seed", type=int, default=0, help="the random seed (default: 0)")
    parser.add_argument(
        "--pin", metavar="YAML", help="features of every plan, such as '{tense: past}'"
    )
    parser.add_argument("--category", help="the category of every plan")
    parser.add_argument(
        "--property",
        action="append",
        metavar="NAME",
        help="check only this property; may be repeated",
    )
    parser.add_argument(
        "--save", metavar="FILE", help="the suite for failures (default: tests/fuzz.yaml)"
    )
    parser.add_argument("--no-save", action="store_true", help="only print failures")
    authoring.add_coverage_option(parser)


def run_command(options: Namespace) -> bool:
    realizer = Realizer(options.grammar)
    pins = ConfigNode.from_document(load_document(options.pin or "{}", "--pin")).read_mapping()
    findings = fuzz(
        realizer,
        options.plans,
        seed=options.seed,
        pins={name: item.value for name, item in pins.items()},
        category=options.category,
        properties=options.property,
    )
    if options.coverage:
        authoring.print_missed_alternatives(findings.coverage)
    print(findings)
    if findings.violations and not options.no_save:
        path = options.save or _get_default_suite_path(options.grammar, realizer)
        print(f"Saved {format_count(findings.save_violations(path), 'new case')} in {path}.")
    if not findings.realized:
        print("No plan could be realized, so nothing was tested.")
    return bool(findings.realized) and not findings.failed


def _get_default_suite_path(grammar: str, realizer: Realizer) -> Path:
    """Failures of a named grammar are saved in the working directory, not in its package."""
    directory = None if is_grammar_name(grammar) else get_tests_directory(realizer.sources[-1])
    return directory / "fuzz.yaml" if directory else Path(f"fuzz-{Path(grammar).stem}.yaml")
