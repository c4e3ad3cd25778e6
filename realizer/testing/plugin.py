"""The pytest plug-in: each suite case and each rule example of a grammar is a test.

pytest loads this module in every run and reads all its globals, which resolves lazy imports. The
collectors are therefore in a submodule, which is imported only when a grammar is found.
"""

from pathlib import Path

import pytest

from realizer.common.packs import MANIFEST
lazy import realizer.testing.collectors


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """Return a child of `parent` for `file_path`, if it is a grammar's manifest or suite."""
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    roots = [directory for directory in file_path.parents if (directory / MANIFEST).is_file()]
    return realizer.testing.collectors.build_collector(file_path, roots, parent) if roots else None
