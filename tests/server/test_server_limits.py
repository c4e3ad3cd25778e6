"""The size of a request is bounded on every endpoint, and large requests run sequentially."""

import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import product

import pytest

pytest.importorskip("fastapi")
pytest.importorskip("httpx")

from fastapi.testclient import TestClient

from realizer import Realizer
from realizer.server import Limits, create_app, endpoints
from realizer.server.cache_budget import CacheBudget


def test_short_body_that_exceeds_the_small_limits_succeeds(client):
    response = client.post("/realize", json={"plan": {"verb": "sing", "agent": {"and": [1] * 600}}})
    assert response.json()["text"].lower().count("one") == 600


def test_many_mentions_of_one_entity_are_accepted(client):
    clause = {"verb": "sleep", "agent": {"noun": "cat", "id": "a", "describer": ["big", "red"]}}
    assert client.post("/realize", json={"plan": {"and": [clause] * 300}}).status_code == 200


def test_size_error_has_the_record_index():
    client = TestClient(create_app(limits=Limits(values=5)))
    plans = [{"noun": "cat"}, {"noun": "cat", "describer": ["red"] * 5}]
    response = client.post("/realize/many", json={"plans": plans})
    assert (response.status_code, response.json()["path"]) == (413, [1])


def test_large_requests_run_sequentially_in_a_bounded_queue(monkeypatch):
    released, thread_ids = threading.Event(), set()

    def realize_when_released(realizer, plan):
        thread_ids.add(threading.get_ident())
        assert released.wait(60)
        return "done"

    monkeypatch.setattr(Realizer, "realize", realize_when_released)
    monkeypatch.setattr(endpoints, "MAX_BUFFERED_BODIES", 3)
    body = {"plan": {"text": "a" * 900_000}}
    with TestClient(create_app()) as client, ThreadPoolExecutor(4) as pool:
        futures = [pool.submit(client.post, "/realize", json=body) for _ in range(4)]
        first_status = next(as_completed(futures, timeout=60)).result().status_code
        released.set()
        assert first_status == 503
        assert sorted(future.result().status_code for future in futures) == [200, 200, 200, 503]
        assert client.post("/realize", json=body).status_code == 200
    assert len(thread_ids) == 1


def test_grammars_and_markups_share_one_cache_budget(monkeypatch):
    realizers, track_realizer = set(), CacheBudget.track_realizer
    monkeypatch.setattr(
        CacheBudget,
        "track_realizer",
        lambda budget, realizer: realizers.add(realizer) or track_realizer(budget, realizer),
    )
    client = TestClient(create_app(limits=Limits(cache_bytes=200_000)))
    totals = []
    for index, (grammar, markup) in enumerate(product(("en", "fr"), ("text", "html", "markdown"))):
        names = [f"Name{index}x{number}" for number in range(100)]
        body = {"plans": [{"name": name} for name in names], "grammar": grammar, "markup": markup}
        results = client.post("/realize/many", json=body).json()["results"]
        assert [result["text"] for result in results] == names
        totals.append(sum(realizer.view.estimate_cache_bytes() for realizer in realizers))
    assert len(realizers) == 6
    assert 0 < max(totals) <= 200_000
    assert totals[0] * len(totals) > 200_000
