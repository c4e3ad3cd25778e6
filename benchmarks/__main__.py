"""`python -m benchmarks NAME [--data DIR] [--json]`"""

import argparse
import json
import pkgutil
from importlib import import_module
from pathlib import Path

import benchmarks


def main() -> None:
    modules = pkgutil.iter_modules(benchmarks.__path__)
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument(
        "name", choices=[module.name for module in modules if not module.name.startswith("_")]
    )
    parser.add_argument("--data", type=Path, default=Path("data"), help="the corpus directory")
    parser.add_argument("--json", action="store_true", help="print the metrics on one line")
    options = parser.parse_args()
    try:
        metrics = import_module(f"benchmarks.{options.name}").run(options.data)
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing. Give the corpus directory with --data.")
    print(json.dumps(metrics, indent=None if options.json else 2, ensure_ascii=False))


main()
