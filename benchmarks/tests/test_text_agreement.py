"""The checks with which the speed benchmarks confirm the texts that they time."""

import pytest

from realizer import Realizer

pytest.importorskip("pyrealb")
pytest.importorskip("psutil")

from benchmarks import batch, server, speed  # noqa: E402

PLAN_LINES = ['{"verb": "bark", "agent": "dog"}\n', '{"verb": "sleep", "agent": "cat"}\n']
TEXT_LINES = ["The dog barks.\n", "The cat sleeps.\n"]


@pytest.mark.parametrize(
    ("baseline_text", "expected"),
    [("The dog barks. ", 1), ("The dog bark.", 0), ("the dog barks.", 0), ("The dog barks", 0)],
)
def test_agreement_requires_identical_text(baseline_text, expected):
    realize = Realizer().realize
    metrics = speed.compare_throughput(
        [({"verb": "bark", "agent": "dog"}, None)] * 100,
        lambda plan, words: realize(plan),
        lambda plan, words: baseline_text,
    )
    assert metrics["agree"] == expected
    assert bool(metrics["differences"]) is not bool(expected)


def test_the_batch_check_counts_wrong_and_reordered_lines():
    assert batch.count_mismatches(PLAN_LINES, TEXT_LINES, 1) == 0
    assert batch.count_mismatches(PLAN_LINES, [TEXT_LINES[0], "The cat slept.\n"], 1) == 1
    assert batch.count_mismatches(PLAN_LINES, TEXT_LINES[::-1], 1) == 2


def test_the_batch_check_rejects_a_missing_line():
    with pytest.raises(ValueError, match="shorter"):
        batch.count_mismatches(PLAN_LINES, TEXT_LINES[:1], 2)


@pytest.mark.parametrize(
    ("status", "reply", "expected"),
    [
        (200, {"text": "The dog barks."}, True),
        (200, {"text": "The cat sleeps."}, False),
        (200, {}, False),
        (422, {"text": "The dog barks."}, False),
        (500, b"Internal Server Error", False),
    ],
)
def test_the_server_check_accepts_only_the_expected_reply(status, reply, expected):
    case = server.RequestCase("/realize", b"{}", 200, {"text": "The dog barks."})
    assert case.matches_response(status, reply) is expected
