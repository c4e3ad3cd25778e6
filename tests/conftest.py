import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

from realizer import Realizer

settings.register_profile(
    "ci", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("ci")
pytest.register_assert_rewrite("example_runner")

# Without this, the pytest plug-in would collect the stored grammars as test suites.
collect_ignore = ["released/data"]


@pytest.fixture(scope="session", autouse=True)
def isolate_grammar_cache():
    with tempfile.TemporaryDirectory() as cache_directory:
        os.environ["REALIZER_CACHE"] = cache_directory
        yield


@pytest.fixture(scope="session")
def en():
    return Realizer("en")


@pytest.fixture
def grammar(tmp_path):
    """Return a function that builds a `Realizer` from the source of a single-file grammar."""

    def load_grammar(source, **options):
        path = tmp_path / "grammar.yml"
        path.write_text(source, encoding="utf-8")
        return Realizer(path, **options)

    return load_grammar
