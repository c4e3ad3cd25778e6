"""The server rejects each of the server benchmark's oversized requests."""

import json

import pytest

from benchmarks._large_requests import OVERSIZED_REQUESTS

testclient = pytest.importorskip("fastapi.testclient")
server = pytest.importorskip("realizer.server")


@pytest.fixture(scope="module")
def client():
    return testclient.TestClient(server.create_app())


@pytest.mark.parametrize(("path", "body"), OVERSIZED_REQUESTS)
def test_too_much_work_is_rejected_within_the_byte_limit(client, path, body):
    response = client.post(path, content=json.dumps(body, separators=(",", ":")))
    assert response.status_code == 413
    assert "bytes" not in response.json()["error"]
