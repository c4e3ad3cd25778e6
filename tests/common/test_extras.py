"""The install hints for the packages of an extra."""

from types import SimpleNamespace

import pytest

from realizer import RealizerError
from realizer.common import extras

REQUIREMENTS = ["lark>=1", "first>=2; extra == 'x'", "second<3; extra == 'x'", "z; extra == 'xy'"]


@pytest.mark.parametrize(
    ("installed", "expected"),
    [([SimpleNamespace(requires=REQUIREMENTS)], '"first>=2" "second<3"'), ([], '".[x]"')],
)
def test_hint_lists_the_requirements_of_the_extra(monkeypatch, installed, expected):
    monkeypatch.setattr(extras, "distributions", lambda name: installed)
    with pytest.raises(RealizerError) as raised:
        extras.import_optional_dependency("absent_package.module", "x")
    assert str(raised.value) == (
        f"this needs the package 'absent_package', from the extra 'x'. Run: pip install {expected}"
    )


def test_import_error_keeps_its_type_and_gets_the_hint():
    with pytest.raises(ModuleNotFoundError) as raised, extras.add_install_hint("server"):
        __import__("absent_package")
    assert 'Run: pip install "anyio>=' in raised.value.__notes__[0]
