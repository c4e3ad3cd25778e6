import gzip
import json
from pathlib import Path

import pytest

from realizer.common import model_storage
from realizer.common.documents import load_document
from realizer.common.model_storage import (
    deserialize_model,
    find_model_path,
    load_model,
    save_model,
    serialize_model,
)
from realizer.errors import FormatError, LimitError, RealizerError

SCHEMAS = {"weights": {str: [float]}, "count": int}
FIELDS = {"weights": {"café": [1, -0.5]}, "count": 2}
CONTENT = json.dumps(serialize_model("test", FIELDS), ensure_ascii=False).encode()


@pytest.mark.parametrize("name", ["model.json", "model.json.GZ"])
def test_file_round_trip(tmp_path, name):
    save_model(tmp_path / name, "test", FIELDS)
    assert load_model(tmp_path / name, "test", SCHEMAS) == FIELDS
    assert (tmp_path / name).read_bytes().startswith(b"{") == name.endswith("json")
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize("content", [CONTENT, b"\xef\xbb\xbf" + CONTENT, gzip.compress(CONTENT)])
@pytest.mark.parametrize("name", ["model.json", "model.gz"])
def test_loading_ignores_suffix_and_byte_order_mark(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert load_model(tmp_path / name, "test", SCHEMAS) == FIELDS


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": "other"}, "expected data in the format 'test'"),
        ({"version": 2}, "version: only version 1 can be read, got 2"),
        ({"count": True}, "count: expected an integer, got True"),
        ({"weights": []}, "weights: expected a mapping"),
        ({"weights": {"a": 1}}, "weights.a: expected a list, got 1"),
        ({"weights": {"a": [0, float("nan")]}}, r"weights.a\[1\]: expected a number .* got nan"),
    ],
)
def test_invalid_field_error_names_file_and_field(tmp_path, changes, message):
    save_model(tmp_path / "model.json", "test", FIELDS | changes)
    with pytest.raises(FormatError, match=f"model.json: {message}"):
        load_model(tmp_path / "model.json", "test", SCHEMAS)


def test_missing_field():
    with pytest.raises(FormatError, match="^weights: the field is missing"):
        deserialize_model(serialize_model("test", {}), "test", SCHEMAS)


def test_size_limit_applies_after_decompression(tmp_path, monkeypatch):
    monkeypatch.setattr(model_storage, "MAX_FILE_SIZE", 500)
    save_model(tmp_path / "model.gz", "test", {"padding": " " * 500})
    with pytest.raises(LimitError, match="model.gz: a model can have at most"):
        load_model(tmp_path / "model.gz", "test", {})


def test_failed_write_keeps_existing_file(tmp_path, monkeypatch):
    def write_partially(path, content):
        path.write_text("{")
        raise OSError(28, "No space left on device")

    (tmp_path / "model.json").write_bytes(CONTENT)
    monkeypatch.setattr(Path, "write_bytes", write_partially)
    with pytest.raises(RealizerError, match="model.json: the model cannot be saved: No space"):
        save_model(tmp_path / "model.json", "test", {})
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [CONTENT]


def test_last_resource_with_key_determines_model_path(tmp_path):
    texts = ["{a: base.json, b: base.json, c: base.json}", "{a: own.json, c: null, d: 1}"]
    resources = [load_document(text, str(tmp_path / "models.yaml")) for text in texts]
    paths = [find_model_path(resources, key) for key in "abcz"]
    assert paths == [str(tmp_path / "own.json"), str(tmp_path / "base.json"), None, None]
    with pytest.raises(FormatError, match="models.yaml:1:24: d: expected the path"):
        find_model_path(resources, "d")


def test_bundled_model_path_from_another_installation(tmp_path):
    resource = load_document("a: ngrams.json.gz", str(tmp_path / "grammars/en/resources/x.yaml"))
    assert Path(find_model_path([resource], "a")).is_file()
