"""Conventions that the bundled grammars and libraries follow."""

from pathlib import Path

import pytest

from realizer.common.documents import load_document
from realizer.common.packs import list_bundled_grammars
from realizer.grammar.libraries import get_library_directory, list_bundled_libraries
from realizer.grammar.sources import read_sources, split_sources

MANUAL = Path(__file__).parents[2] / "docs" / "libraries.md"


def load_library_files(name):
    paths = sorted(Path(get_library_directory(), name).glob("*.yaml"))
    return [load_document(path.read_text(encoding="utf-8")).data for path in paths]


def list_undocumented_features(files):
    return [
        f"{category}.{name}"
        for data in files
        if isinstance(data, dict) and "resource" not in data
        for parent in (data, data.get("override", {}))
        for category, fields in parent.get("categories", {}).items()
        for name, feature in fields.get("internal", {}).items()
        if not (isinstance(feature, dict) and feature.get("doc"))
    ]


@pytest.mark.parametrize("name", list_bundled_grammars())
def test_internal_features_of_a_grammar_have_a_doc(name):
    (own_files,), _ = split_sources(read_sources(name)[-1:])
    assert list_undocumented_features(load_document(file.text).data for file in own_files) == []


@pytest.mark.parametrize("name", list_bundled_libraries())
def test_internal_features_of_a_library_have_a_doc(name):
    assert list_undocumented_features(load_library_files(name)) == []


@pytest.mark.parametrize("name", list_bundled_libraries())
def test_manual_names_the_parameters_rules_and_features_of_a_library(name):
    section = MANUAL.read_text(encoding="utf-8").split(f"\n## `{name}`\n")[1].split("\n## ")[0]
    names = []
    for data in load_library_files(name):
        names += [*data.get("parameters", ()), *data.get("rules", ())]
        for fields in data.get("categories", {}).values():
            names += fields.get("internal", ())
    assert [item for item in names if f"`{item}`" not in section] == []
