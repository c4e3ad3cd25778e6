"""List all the forms of a word."""

from argparse import ArgumentParser, Namespace

from realizer.cli import _shared as shared
from realizer.workbench import forms


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("word")
    parser.add_argument(
        "--class", dest="word_class", help="default: the classes that list the word"
    )
    shared.add_grammar_options(parser)


def run_command(options: Namespace) -> bool:
    paradigms = forms(options.word, shared.create_realizer(options), options.word_class)
    for word_class, texts in paradigms.items():
        width = max(map(len, texts))
        print(word_class, *(f"  {name:{width}}  {text}" for name, text in texts.items()), sep="\n")
    return True
