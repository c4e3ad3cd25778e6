"""The on-disk cache of compiled grammars."""

from pathlib import Path

import pytest
from platformdirs import user_cache_dir

from realizer import Realizer
from realizer.common.cache_files import get_cache_directory
from realizer.testing.suites import read_suite

SUITE_PATH = Path(__file__).parents[2] / "grammars/tutorial/tests/suite.yaml"


def test_truncated_or_unwritable_cache_is_ignored(tmp_path, monkeypatch):
    monkeypatch.setenv("REALIZER_CACHE", str(tmp_path))
    plan = next(read_suite(SUITE_PATH)).plan
    expected = Realizer("tutorial").realize(plan)
    for cache_file in tmp_path.iterdir():
        cache_file.write_bytes(cache_file.read_bytes()[:-9])
    assert Realizer("tutorial").realize(plan) == expected
    monkeypatch.setenv("REALIZER_CACHE", str(cache_file / "subdirectory"))
    assert Realizer("tutorial").realize(plan) == expected


@pytest.mark.parametrize("parent", ["", "/var/cache/example"])
def test_default_directory_is_that_of_platformdirs(parent, monkeypatch):
    monkeypatch.delenv("REALIZER_CACHE", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", parent)
    assert get_cache_directory() == user_cache_dir("realizer", appauthor=False)


def test_evicted_files_are_compiled_again_behind_the_index(tmp_path, monkeypatch):
    monkeypatch.setenv("REALIZER_CACHE", str(tmp_path))
    plan = next(read_suite(SUITE_PATH)).plan
    expected = Realizer("tutorial").realize(plan)
    for suffix in (".grammar", ".lexicon"):
        next(tmp_path.glob(f"*{suffix}")).unlink()
    assert Realizer("tutorial").realize(plan) == expected
