"""Groups of records give the results of one call for each record."""

import pytest

from realizer import RealizerError
from realizer.batches import interleaving
from realizer.formats import data


def read_numbers(tmp_path, lines):
    path = tmp_path / "numbers.jsonl"
    path.write_text("\n".join(lines))
    return data.read(path)


def test_results_keep_their_order_when_calls_differ_in_length(tmp_path):
    def start_call(record):
        yield from [None] * (record["number"] % 4)
        if record["number"] % 7 == 0:
            raise RealizerError("a multiple of 7.")
        return str(record["number"])

    file = read_numbers(tmp_path, [f'{{"number": {number}}}' for number in range(200)])
    records = list(interleaving.precompute_results(start_call, file))
    assert [getattr(record.plan, "cause", record.plan) for record in records] == [
        str(number) if number % 7 else "a multiple of 7." for number in range(200)
    ]
    assert [record.locate(()).line for record in records] == list(range(1, 201))


def test_unexpected_exception_is_raised_at_its_own_record(tmp_path):
    def start_call(record):
        yield
        return str(6 // record["number"])

    lines = ['{"number": 1}', "{", '{"number": 2}', '{"number": 3}', '{"number": 0}']
    records = list(interleaving.precompute_results(start_call, read_numbers(tmp_path, lines)))
    assert "not valid JSON" in str(records.pop(1).error)
    assert [interleaving.unwrap_result(record.plan) for record in records[:3]] == ["6", "3", "2"]
    with pytest.raises(ZeroDivisionError):
        interleaving.unwrap_result(records[3].plan)
