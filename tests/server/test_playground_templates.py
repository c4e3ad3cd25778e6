"""Only the local playground can send a template, and the template runs in the sandbox."""

import json
import socket
from urllib.parse import urlsplit

import pytest

from realizer.cli import main

httpx = pytest.importorskip("httpx")
TestClient = pytest.importorskip("fastapi.testclient").TestClient
runner = pytest.importorskip("realizer.server.runner")

PATH = "/playground/template"
BODY = {"source": "{{ 6 * 7 }}"}
LOCAL_URL = "http://localhost:8000"


@pytest.fixture(scope="module")
def local_client(server_url):
    headers = {"Origin": server_url}
    with httpx.Client(base_url=server_url, headers=headers, trust_env=False, timeout=120) as client:
        yield client


def render_draft(client, source, **fields):
    return client.post(PATH, json={"source": source, **fields}).json()


def create_local_client(app, address="127.0.0.1"):
    return TestClient(app, LOCAL_URL, headers={"Origin": LOCAL_URL}, client=(address, 50_000))


@pytest.fixture
def build_served_app(monkeypatch):
    """Return a function from the options of `realizer serve` to the app that it would run."""
    apps = []
    monkeypatch.setattr(runner, "run_server", lambda app, *_: apps.append(app))

    def build_app(*options):
        assert main(["serve", "--port=0", "-g", "tutorial", *options]) == 0
        return apps.pop()

    return build_app


def test_local_page_can_send_a_template(local_client):
    assert local_client.post(PATH, json=BODY).json()["results"] == [{"text": "42"}]
    assert local_client.post("/playground/tabs", json={}).json() == ["plans", "templates"]
    assert "playground" not in local_client.get("/openapi.json").text


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("Origin", None),
        ("Origin", "null"),
        ("Origin", "http://other.example"),
        ("Origin", "http://127.0.0.1:1"),
        ("Sec-Fetch-Site", "same-site"),
        ("Content-Type", None),
        ("Content-Type", "text/plain; application/json"),
        ("Content-Type", "application/x-www-form-urlencoded"),
        ("Forwarded", "proto=https"),
        ("Via", "1.1 proxy"),
        ("X-Forwarded-For", "127.0.0.1"),
        ("X-Forwarded-Host", "text.example"),
        ("X-Real-IP", "127.0.0.1"),
    ],
)
def test_other_senders_are_refused(local_client, name, value):
    responses = []
    for path in (PATH, "/playground/tabs"):
        request = local_client.build_request("POST", path, json=BODY, headers={name: value or ""})
        if value is None:
            del request.headers[name]
        responses.append(local_client.send(request))
    assert responses[0].status_code == 403 and responses[1].json() == ["plans"]


def test_preflight_is_not_granted(local_client):
    headers = {"Origin": "http://other.example", "Access-Control-Request-Method": "POST"}
    assert "access-control-allow-origin" not in local_client.options(PATH, headers=headers).headers


def test_http_1_0_is_refused(server_url):
    url, body = urlsplit(server_url), json.dumps(BODY)
    request = (
        f"POST {PATH} HTTP/1.0\r\nHost: {url.netloc}\r\nOrigin: {server_url}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}"
    )
    with socket.create_connection((url.hostname, url.port), timeout=120) as connection:
        connection.sendall(request.encode())
        assert connection.makefile().readline().split()[1] == "403"


@pytest.mark.parametrize("host", ["rebound.example", "localhost.example", "127.0.0.1.example:80"])
def test_rebound_host_is_refused(local_client, build_served_app, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert local_client.post(PATH, json=BODY, headers=headers).status_code == 400
    unwrapped_client = create_local_client(build_served_app())
    assert unwrapped_client.post(PATH, json=BODY, headers=headers).status_code == 403


def test_remote_client_is_refused(build_served_app):
    app = build_served_app()
    assert create_local_client(app).post(PATH, json=BODY).status_code == 200
    assert create_local_client(app, "192.0.2.1").post(PATH, json=BODY).status_code == 403


def assert_no_templates(app):
    client = create_local_client(app)
    assert client.post(PATH, json=BODY).status_code == 404
    assert client.post("/playground/tabs", json={}).json() == ["plans"]
    assert "template" not in client.get("/").text.lower()


@pytest.mark.parametrize("option", ["--allow-host=text.example", "--no-templates"])
def test_option_removes_templates(build_served_app, option):
    assert_no_templates(build_served_app(option))


def test_public_server_has_no_templates(build_served_app, monkeypatch):
    monkeypatch.setattr(socket.socket, "getsockname", lambda _: ("0.0.0.0", 8000))
    app = build_served_app()
    monkeypatch.undo()
    assert_no_templates(app)


def test_mountable_app_has_no_templates(client):
    assert_no_templates(client.app)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{{ ''.__class__.__mro__ }}", "unsafe"),
        ("{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}", "steps"),
        ("{{ 'a' * 200000 }}", "too large"),
        ("{% include path %}", "there is no template"),
        ("{% extends 'pyproject.toml' %}", "there is no template"),
        ("{% import 'outlook.en.j2' as other %}", "there is no template"),
        ("{% set scene = path %}{{ describe('a') }}", ""),
        ("{% set realizer = path %}{{ np('a', adjective=0) }}", ""),
    ],
)
def test_sandbox_and_limits_apply(local_client, tmp_path, source, cause):
    (path := tmp_path / "private.yaml").write_text("entities: {a: {type: classified}}")
    [result] = render_draft(local_client, source, data=json.dumps({"path": str(path)}))["results"]
    assert cause in result["error"] and "classified" not in result["error"]


@pytest.mark.parametrize("name", ["scene", "entities", "realizer"])
def test_data_cannot_name_a_file(local_client, tmp_path, name):
    (path := tmp_path / "private.yaml").write_text("entities: {a: {type: classified}}")
    data = json.dumps({name: str(path)})
    [result] = render_draft(local_client, "{{ describe('a') }}", data=data)["results"]
    assert "classified" not in result["error"] and "private.yaml:" not in result["error"]


def test_errors_have_lines_and_omitted_records_a_note(local_client):
    [result] = render_draft(local_client, "a\n{% if %}")["results"]
    assert result["template_line"] == 2
    [result] = render_draft(local_client, "a", data="a: 1\nb: {c: 2\nd: 3")["results"]
    assert result["data_line"] == 2
    response = render_draft(local_client, "{{ n }}", data="- {n: 1}\n" * 25)
    assert len(response["results"]) == 20
    assert response["notes"] == ["Only the first 20 records are shown."]
