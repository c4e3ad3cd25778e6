"""Start a grammar with a test suite, from scratch or as an extension of another."""

import os
import shlex
from argparse import ArgumentParser, Namespace

from realizer.common.packs import list_bundled_grammars
from realizer.workbench import new
from realizer.workbench.scaffold import get_pack_name


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("directory", help="a new or empty directory")
    parser.add_argument("--extends", metavar="GRAMMAR", help="a grammar's name, directory or file")
    parser.add_argument(
        "--package",
        action="store_true",
        help="write an installable language pack, which extends common by default",
    )


def run_command(options: Namespace) -> bool:
    print(*new(options.directory, options.extends, package=options.package), sep="\n")
    if options.package:
        # Without a separator, pip would read the directory as the name of a package to download.
        path = shlex.quote(os.path.join(".", options.directory))
        print(f"Try: pip install -e {path} && realizer test {get_pack_name(options.directory)}")
        return True
    # A bundled grammar's name takes precedence over a directory's.
    path = (
        os.path.join(".", options.directory)
        if options.directory in list_bundled_grammars()
        else options.directory
    )
    print(f"Try: realizer test {shlex.quote(path)}")
    return True
