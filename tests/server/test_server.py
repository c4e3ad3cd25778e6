"""The HTTP API, in this process and as the command."""

import json
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

pytest.importorskip("fastapi")
pytest.importorskip("httpx")

import httpx
from fastapi import FastAPI
from fastapi.testclient import TestClient

from realizer import Realizer, RealizerError
from realizer.server import Limits, catalog, create_app
from realizer.templating import Template

PROJECT_ROOT = str(Path(__file__).parents[2])
PLAN = {"verb": "hand", "agent": "she", "theme": "draft", "recipient": "editor"}
EXPECTED_TEXT = "She hands the draft to the editor."
OUTLOOK = {"condition": "SNOW", "high": 2, "low": -5, "wind": 30, "place": "Banff"}
ALERT = """<alert xmlns="urn:oasis:names:tc:emergency:cap:1.2">
<sent>2024-03-14T05:00:00-06:00</sent><status>Actual</status><msgType>Alert</msgType>
<scope>%s</scope><info><event>Rainfall warning</event>
<area><areaDesc>North Valley</areaDesc></area></info></alert>"""
ECHO_GRAMMAR = """
categories: {word: {heads: [noun], features: {noun: {word: noun}}}}
words: {noun: {}}
rules: {word: [order: '"%s" noun']}
"""


def test_realize_plan(client):
    assert client.post("/realize", json={"plan": PLAN}).json() == {"text": EXPECTED_TEXT}
    french_body = {"plan": {"verb": "dormir", "agent": "chat"}, "grammar": "fr"}
    assert client.post("/realize", json=french_body).json() == {"text": "Le chat dort."}


def test_form_encoded_body_keeps_decimal_places(client):
    body = '\ufeff{"plan": {"value": 12.50}}'.encode()
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    assert client.post("/realize", content=body, headers=headers).json() == {"text": "12.50"}


def test_markup(client):
    request = {"plan": {"name": "<b>", "emphasis": True}, "markup": "html"}
    assert client.post("/realize", json=request).json() == {"text": "<em>&lt;b&gt;</em>"}


def test_realize_batch(client):
    response = client.post("/realize/many", json={"plans": [PLAN, {**PLAN, "tnese": "past"}, PLAN]})
    first, invalid, last = response.json()["results"]
    assert first == last == {"text": EXPECTED_TEXT}
    assert invalid["path"] == [1, "tnese"] and "Did you mean 'tense'?" in invalid["error"]


def test_explain(client):
    response = client.post("/explain", json={"plan": PLAN})
    assert response.json()["paraphrases"] == [EXPECTED_TEXT, "She hands the editor the draft."]
    assert response.json()["choices"][0]["file"] == "en/grammar.yaml"
    clash = {"verb": "go", "mood": "imperative", "tense": "past"}
    failure_response = client.post("/explain", json={"plan": clash})
    assert (
        "imperative" in failure_response.json()["error"]
        and failure_response.json()["clash"]["line"]
    )
    assert PROJECT_ROOT not in response.text + failure_response.text


def test_render(client):
    assert "outlook" in client.get("/templates").json()["templates"]
    response = client.post("/render", json={"template": "outlook", "data": OUTLOOK})
    assert response.json() == {"text": Template.bundled("outlook")(OUTLOOK)}
    batch = client.post("/render/many", json={"template": "outlook", "records": [{}, OUTLOOK]})
    invalid, valid = batch.json()["results"]
    assert invalid["error"].startswith("[0]: outlook.en.j2:") and valid == response.json()


@pytest.mark.parametrize("scope", ["Private", "Restricted"])
def test_non_public_alert_requires_opt_in(client, scope):
    body = {"record": ALERT % scope}
    rejected = client.post("/weather", json=body)
    assert rejected.status_code == 422 and "allow_non_public" in rejected.json()["error"]
    assert "North Valley" not in rejected.text
    accepted = client.post("/weather", json=body | {"allow_non_public": True})
    assert accepted.json() == {"text": f"{scope}: Rainfall warning issued for North Valley."}
    assert client.post("/weather", json=body | {"allow_non_public": "false"}).status_code == 422
    assert client.post("/weather", json=body).status_code == 422


def test_operation_ids_are_stable(client):
    paths = client.get("/openapi.json").json()["paths"].values()
    assert [operation["operationId"] for methods in paths for operation in methods.values()] == [
        *"realize realize_many explain render render_many weather".split(),
        *"health_health_get grammars_grammars_get templates_templates_get".split(),
    ]


def test_openapi_examples_succeed(client):
    texts = {}
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        if "post" in methods:
            schema = methods["post"]["requestBody"]["content"]["application/json"]["schema"]
            body = {name: schema["properties"][name]["examples"][0] for name in schema["required"]}
            texts[path] = client.post(path, json=body).raise_for_status().json().get("text")
    assert "Banff" in texts["/weather"] and "Cloudy" in texts["/weather"]


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/realize", b"", 400, "not valid JSON"),
        ("/realize", b'{"plan": 1,\n "plan": 2}', 400, "twice"),
        ("/realize", b"\xff", 400, "UTF-8"),
        ("/realize", b"[" * 900_000, 400, "nested too deeply"),
        ("/realize", b" " * 1_000_001, 413, "1,000,000 bytes"),
        ("/explain", {"plan": "a" * 10_000}, 413, "10,000 bytes"),
        (
            "/playground/draft",
            {"source": f"[&a [{'b, ' * 99}], {'*a, ' * 99}]"},
            413,
            "1,000 values",
        ),
        ("/realize?grammar=fr", {"plan": PLAN}, 422, "grammar: put this field in the body"),
        ("/realize", [], 422, "JSON object"),
        ("/realize", {}, 422, "plan: Field required"),
        ("/realize", {"plann": PLAN}, 422, "Did you mean 'plan'?"),
        ("/realize", {"plan": PLAN, "markup": "rtf"}, 422, "'markdown'"),
        ("/realize", {"plan": {"\ud800": 1}}, 422, "no feature"),
        ("/realize", {"plan": json.loads('{"and": [' * 120 + "1" + "]}" * 120)}, 422, "levels"),
        ("/realize", {"plan": PLAN, "grammar": f"{PROJECT_ROOT}/grammars/en"}, 422, "no grammar"),
        ("/realize", {"plan": PLAN, "grammar": "grammars/tutorial"}, 422, "no grammar"),
        ("/realize", {"plan": PLAN, "lexicon": "words.yaml"}, 422, "no such field"),
        ("/weather", {"record": "README.md"}, 422, "XML"),
        ("/weather", {"record": "<a>\ud800</a>"}, 422, ""),
        ("/weather", {"record": {}, "grammar": "tutorial"}, 422, "language"),
        ("/render", {"template": "{{ 1 }}", "data": {}}, 422, "no bundled template"),
        ("/render", {"template": "../README.md", "data": {}}, 422, "no bundled template"),
        ("/render", {"template": "outlook", "data": {}}, 422, "outlook.en.j2:"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_error_responses(client, path, body, status, cause):
    response = client.post(path, content=body if isinstance(body, bytes) else json.dumps(body))
    assert response.status_code == status
    assert cause in response.json()["error"] and PROJECT_ROOT + "/" not in response.text


def test_time_limit():
    client = TestClient(create_app(limits=Limits(seconds=0.001)))
    response = client.post("/realize/many", json={"plans": [PLAN] * 5000})
    assert response.status_code == 422 and "0.001 seconds" in response.json()["error"]


def test_search_limit(tmp_path):
    grammar_text = """
    categories: {word: {heads: [noun], features: {noun: {word: noun}}, internal: {more: any}}}
    words: {noun: {}}
    rules: {word: [more: {cat: word}, order: noun more]}
    """
    (tmp_path / "endless.yaml").write_text(grammar_text)
    client = TestClient(create_app(tmp_path / "endless.yaml"))
    response = client.post("/realize", json={"plan": {"noun": "cat"}})
    assert response.status_code == 422 and "search" in response.json()["error"]


def test_large_requests_do_not_block_a_small_request(monkeypatch):
    started, released, realize = threading.Semaphore(0), threading.Event(), Realizer.realize

    def realize_when_released(realizer, plan):
        if "text" in plan:
            started.release()
            assert released.wait(60)
        return realize(realizer, plan)

    monkeypatch.setattr(Realizer, "realize", realize_when_released)
    large_body = {"plan": {"text": "word " * 5000}}
    with TestClient(create_app()) as client, ThreadPoolExecutor(45) as pool:
        slow_futures = [pool.submit(client.post, "/realize", json=large_body) for _ in range(45)]
        assert started.acquire(timeout=60)
        assert client.post("/realize", json={"plan": PLAN}).json() == {"text": EXPECTED_TEXT}
        assert client.get("/health").json() == {"status": "ok"}
        assert not any(future.done() for future in slow_futures)
        released.set()
        assert {future.result().status_code for future in slow_futures} == {200}


def test_mounted_app_with_lexicon():
    app = FastAPI()
    app.mount("/text", create_app("en-GB", lexicon={"noun": {"ox": {"plural": "oxes"}}}))
    client, plan = TestClient(app), {"noun": "ox", "count": 2}
    assert client.post("/text/realize", json={"plan": plan}).json() == {"text": "two oxes"}
    en_response = client.post("/text/realize", json={"plan": plan, "grammar": "en"})
    assert en_response.json() == {"text": "two oxen"}
    assert client.get("/text").url.path == "/text/"
    assert client.get("/text/static/playground.js").status_code == 200
    assert client.get("/text/openapi.json").json()["servers"] == [{"url": "/text"}]


@pytest.mark.parametrize("reload", [True, False])
def test_custom_grammar_reloads_when_its_file_changes(tmp_path, monkeypatch, reload):
    monkeypatch.setattr(catalog, "POLL_INTERVAL_SECONDS", 0)
    path = tmp_path / "echo.yaml"
    path.write_text(ECHO_GRAMMAR % "one")
    client = TestClient(create_app(path, reload=reload))

    def save_and_realize(text):
        path.write_text(text) if text else path.unlink()
        response = client.post("/realize", json={"plan": {"noun": "cat"}})
        return response.status_code, next(iter(response.json().values()))[:12]

    responses = [
        save_and_realize(text)
        for text in (ECHO_GRAMMAR % "two", "rules: [", None, ECHO_GRAMMAR % "six")
    ]
    expected = [(200, "two cat"), (409, "echo.yaml:1:"), (409, "'echo.yaml' "), (200, "six cat")]
    assert responses == (expected if reload else [(200, "one cat")] * 4)


def test_invalid_grammar_fails_at_startup(tmp_path):
    (tmp_path / "bad.yaml").write_text("rulez: {}")
    with pytest.raises(RealizerError, match="bad.yaml:1"):
        create_app(tmp_path / "bad.yaml")


def test_serve_command(start_server):
    with start_server("--allow-host", "text.example", "--no-playground") as url:
        assert url.startswith("http://127.0.0.1:")
        with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
            assert client.post("/realize", json={"plan": PLAN}).json() == {"text": EXPECTED_TEXT}
            assert client.get("/").status_code == 404
            names = ("localhost", "text.example", "other.example")
            responses = [client.get("/health", headers={"Host": name}) for name in names]
            assert [response.status_code for response in responses] == [200, 200, 400]


def test_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = str(listener.getsockname()[1])
        command = [sys.executable, "-m", "realizer", "serve", "--port", port]
        result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2
    assert result.stderr.startswith(f"cannot listen on 127.0.0.1:{port}: ")


def test_routing_errors_have_the_error_format(client):
    response = client.get("/realize")
    assert (response.status_code, response.headers["allow"]) == (405, "POST")
    assert response.json() == {"error": "this endpoint takes POST, not GET.", "path": []}
    response = client.post("/realise", json={})
    assert response.status_code == 404 and "no such POST endpoint" in response.json()["error"]
