"""Infer the plan of each example sentence, or a template with some of its words as variables."""

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from functools import partial

from realizer import Realizer, RealizerError
from realizer.analysis import build_template, build_wording, infer_plan
from realizer.analysis.inference import prepare_parser
from realizer.analysis.mapping import load_mapping
from realizer.analysis.slots import validate_slot_name
from realizer.cli import _shared as shared
from realizer.common.documents import Data, dump_yaml
from realizer.dependencies.sentence import Sentence
from realizer.errors import format_truncated_repr
from realizer.rewriting import inputs

_MESSAGE_TYPE = "example"
# The columns from ID to DEPREL of a word line, after the text reader has replaced their tabs.
_CONLLU_COLUMNS = re.compile(r"(?<!\S)[0-9]+ \S+ \S+ [A-Z]+ \S+ \S+ [0-9]+ [a-z:]+ ")


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_input_argument(parser, "the sentences")
    shared.add_grammar_options(parser)
    parser.add_argument(
        "--from",
        dest="input_format",
        choices=("text", "lines", "conllu"),
        help="default: conllu for a .conllu file, or text",
    )
    shared.add_encoding_option(parser)
    parser.add_argument(
        "--slot",
        action="append",
        default=[],
        metavar="NAME=WORDS",
        help="replace WORDS of the example with the variable NAME (repeatable)",
    )
    parser.add_argument(
        "--to",
        choices=("plan", "template", "wording"),
        help="what to print (default: template with --slot, or plan)",
    )
    parser.add_argument(
        "--json",
        action="store_true",
        help='one line for each sentence: {"plan", "text", "exact"} or {"error"}',
    )


def run_command(options: Namespace) -> bool:
    slots = _parse_slots(options.slot)
    target = options.to or ("template" if slots else "plan")
    if slots and target == "plan":
        raise RealizerError("--slot needs --to template or --to wording.")
    realizer = shared.create_realizer(options)
    load_mapping(realizer)
    input_format = inputs.resolve_format(options.file, options.input_format)
    if input_format != "conllu":
        prepare_parser(realizer)
    analyze_sentence = partial(_build_result, realizer=realizer, slots=slots, target=target)
    succeeded = True
    for record in inputs.read_sentences(options.file, input_format, options.encoding):
        is_text = not options.input_format and isinstance(record.plan, str)
        if is_text and _CONLLU_COLUMNS.search(record.plan):
            raise RealizerError(
                "this is CoNLL-U, not text. Use --from conllu.", position=record.locate(())
            )
        try:
            result = record.apply(analyze_sentence)
        except RealizerError as error:
            succeeded, result = False, {"error": str(error)}
        if options.json:
            print(json.dumps(result, ensure_ascii=False))
        elif "error" in result:
            print(result["error"], file=sys.stderr)
        else:
            print(_format_result(result, target))
    return succeeded


def _parse_slots(arguments: list[str]) -> dict[str, str]:
    slots = {}
    for argument in arguments:
        name, _, words = map(str.strip, argument.partition("="))
        if not words:
            raise RealizerError(f"--slot takes NAME=WORDS, not {format_truncated_repr(argument)}.")
        validate_slot_name(name)
        if name in slots:
            raise RealizerError(f"the slot '{name}' is given twice.")
        slots[name] = words
    return slots


def _build_result(
    sentence: Data, realizer: Realizer, slots: dict[str, str], target: str
) -> dict[str, Data]:
    text_or_tree: str | Sentence = inputs.get_record_field(sentence, "text")
    analysis = infer_plan(text_or_tree, realizer)
    result = {"plan": analysis.plan, "text": analysis.text, "exact": analysis.exact}
    if not analysis.exact:
        result["differences"] = [
            {"expected": difference.expected, "actual": difference.actual}
            for difference in analysis.differences
        ]
    if target == "template":
        result[target] = build_template(analysis, slots, realizer)
    elif target == "wording":
        result[target] = {"messages": {_MESSAGE_TYPE: build_wording(analysis, slots, realizer)}}
    return result


def _format_result(result: dict[str, Data], target: str) -> str:
    comments = [result["text"]] if result["exact"] else [f"Not exact: {result['text']}"]
    for difference in result.get("differences", ()):
        comments.append("expected {expected!r}, got {actual!r}".format_map(difference))
    if target == "template":
        # A template has no comment for an exact result, so that it renders as one line.
        lines = [] if result["exact"] else comments
        header = "".join(f"{{# {line.replace('#}', '# }')} -#}}\n" for line in lines)
        return f"{header}{result[target]}"
    header = "".join(f"# {line}\n" for line in comments)
    return f"---\n{header}{dump_yaml(result[target]).rstrip()}"
