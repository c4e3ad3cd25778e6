import copy
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from weather_builders import WINTER_RECORD, build_alert, build_info, build_meteocode, build_reply

from realizer import RealizerError
from realizer.cli import main

INVALID_VALUES = st.sampled_from(
    [None, True, "x", "", -1, 10**30, 1.5, [], {}, [[]], [1, 2], float("inf")]
)


@settings(max_examples=200)
@given(
    st.sampled_from([WINTER_RECORD, build_reply(weather_code=61, temperature_2m=1)]),
    INVALID_VALUES,
    st.data(),
)
def test_a_corrupted_record_gives_text_or_a_realizer_error(
    en_reporter, record, invalid_value, data
):
    record = container = copy.deepcopy(record)
    while True:
        key = data.draw(
            st.sampled_from(list(container if type(container) is dict else range(len(container))))
        )
        if not isinstance(container[key], dict | list) or data.draw(st.integers(0, 4)) == 4:
            break
        container = container[key]
    container[key] = invalid_value
    try:
        assert "None" not in en_reporter(record)
    except RealizerError as error:
        assert ".j2" not in str(error)


def test_the_command_detects_the_format_from_the_content(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    valid_line = json.dumps(build_meteocode(sky_cover=[[0, 18, 0, 0]]))
    (tmp_path / "records").write_text(
        "\n".join([valid_line, valid_line.replace("18, 0", "18, 50"), "{", valid_line])
    )
    assert main(["weather", "records", "--json"]) == 1
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert lines[0] == lines[3] == {"text": "North Shore.\nToday : Sunny."}
    assert re.match(r"records:2:\d+: sky-cover\[0\]\[2\]: 50 is impossible", lines[1]["error"])
    latin1_xml = '<?xml version="1.0" encoding="ISO-8859-1"?>' + build_alert(
        build_info(areas=["Gaspé"])
    )
    (tmp_path / "alert").write_bytes(latin1_xml.encode("latin-1"))
    assert main(["weather", "alert"]) == 0
    assert capsys.readouterr().out == "Rainfall warning issued for Gaspé.\n"


@pytest.mark.parametrize(
    ("text", "count"),
    [("{0}", 1), ("[{0}, {0}]", 2), ("{0}\n{0}\n", 2), ('{{"elevation": 3,\n {1}', 1)],
)
def test_a_file_can_contain_one_reply_or_several(tmp_path, capsys, text, count):
    record = json.dumps(build_reply(hours=12, cloud_cover=0))
    (tmp_path / "saved").write_text(text.format(record, record[1:]))
    assert main(["weather", str(tmp_path / "saved"), "--json"]) == 0
    assert capsys.readouterr().out.splitlines() == ['{"text": "Today : Sunny."}'] * count
