"""The `realizer` command, a thin layer over the library.

Each subcommand is a module of this package. Its docstring is the help text, `add_arguments(parser)`
declares its options, and `run_command(options)` returns whether it succeeded.
"""

# The interpreter has already imported or built in these. The other imports are lazy, so that they
# run inside `main`, which handles Ctrl-C.
import gc
import os
import sys
lazy import argparse
lazy from collections.abc import Sequence
lazy from functools import partial
lazy from importlib import import_module
lazy from importlib.metadata import version

lazy from realizer.cli._streams import flush_or_discard_output, prepare_streams, print_error
lazy from realizer.common.documents import build_read_error
lazy from realizer.errors import RealizerError

EXIT_FAILURE, EXIT_USAGE, EXIT_INTERRUPTED, EXIT_BROKEN_PIPE = 1, 2, 130, 141
_COLLECTION_THRESHOLD = 100_000  # above the number of objects that start-up creates
_USAGE_WIDTH = 78
_DESCRIPTION = (
    "Turn meaning into text. Start with 'say' for a plan, 'render' for a template and its data,"
    " or 'narrate' for a report on a table."
)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command that `arguments` name (default: `sys.argv`), and return its exit status."""
    previous_hook = sys.unraisablehook
    if owns_process := arguments is None:
        gc.set_threshold(_COLLECTION_THRESHOLD)

    def handle_unraisable(event: sys.UnraisableHookArgs) -> None:
        # Every import runs a weakref callback, where Python prints an interrupt and continues.
        if event.exc_type is KeyboardInterrupt:
            flush_or_discard_output()
            os._exit(EXIT_INTERRUPTED)
        previous_hook(event)

    sys.unraisablehook = handle_unraisable
    try:
        prepare_streams()
        status = _dispatch_command(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:
        return EXIT_BROKEN_PIPE
    except OSError as error:
        print_error(build_read_error(error.filename or "", error))
        return EXIT_USAGE
    finally:
        sys.unraisablehook = previous_hook
        flush_or_discard_output()
        if owns_process:
            gc.freeze()  # Otherwise the interpreter scans the grammar as it exits.


def _dispatch_command(arguments: list[str]) -> int:
    # Without a width, argparse imports `shutil` and its compression modules to find one.
    width = None if {"-h", "--help"} & set(arguments) else _USAGE_WIDTH
    formatter = partial(argparse.HelpFormatter, width=width)
    parser = argparse.ArgumentParser(
        prog="realizer", description=_DESCRIPTION, formatter_class=formatter
    )
    files = sorted(os.listdir(os.path.dirname(__file__)))
    names = [
        file[:-3].replace("_", "-") for file in files if file.endswith(".py") and file[0] != "_"
    ]
    # For a fast start-up, only the requested command is imported, and no package metadata.
    if arguments and arguments[0] in names:
        names = arguments[:1]
    else:
        parser.add_argument(
            "--version", action="version", version=f"%(prog)s {version('realizer')}"
        )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in names:
        module = import_module(f"{__name__}.{name.replace('-', '_')}")
        subparser = subparsers.add_parser(
            name, help=module.__doc__, description=module.__doc__, formatter_class=formatter
        )
        module.add_arguments(subparser)
        subparser.set_defaults(run_command=module.run_command, report_usage_error=subparser.error)
    options, unknown_arguments = parser.parse_known_args(arguments)
    if unknown_arguments:  # `parse_args` would print the usage without the command's options.
        options.report_usage_error(f"unrecognized arguments: {' '.join(unknown_arguments)}")
    try:
        return 0 if options.run_command(options) else EXIT_FAILURE
    except RealizerError as error:
        print_error(error)
        return EXIT_USAGE
