import pytest

from realizer.weather import Reporter


@pytest.fixture(scope="module")
def en_reporter():
    return Reporter("en")


@pytest.fixture(scope="module")
def fr_reporter():
    return Reporter("fr")
