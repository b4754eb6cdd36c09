import json
from dataclasses import replace

import pytest

from thematic_ros import Dialogue, InputError, Utterance, load_source
from thematic_ros.offline.sources import write_bag, write_jsonl, write_table

TURNS = (
    Utterance(
        "turn lift", "anna", alternatives=(("turn lift", -0.5), ("", -2.0)), said="turn left"
    ),
    Utterance("turn lift", "anna"),
    Utterance("wait", "ben", id="u3", alternatives=("wait; then, go", "weight"), calibrated=True),
)


def recognisers_part(source):
    return [
        (u.text, u.alternatives, u.calibrated, u.said) for u in load_source(source)[0].utterances
    ]


@pytest.mark.parametrize(
    ("name", "write"), [("a.jsonl", write_jsonl), ("a.csv", write_table), ("a", write_bag)]
)
def test_lists_and_transcripts_are_written_and_read_back(tmp_path, caplog, name, write):
    write(tmp_path / name, [Dialogue("drill", TURNS)])
    kept = [replace(each, said=None) for each in TURNS] if write is write_bag else TURNS
    assert recognisers_part(tmp_path / name) == [
        (u.text, u.alternatives, u.calibrated, u.said) for u in kept
    ]
    assert ("transcripts are left out" in caplog.text) == (write is write_bag)


@pytest.mark.parametrize(
    ("table", "found"),
    [
        ("who,Said\nanna,turn left", ("turn left", (), False, None)),
        ("Said,utterance\nturn left,turn lift", ("turn lift", (), False, "turn left")),
        ("text,said\nturn lift,n/a", ("turn lift", (), False, None)),
        ("text,alternatives,sid\nwait,wait; weight,7", ("wait", ("wait", "weight"), False, None)),
    ],
)
def test_said_is_the_text_only_where_no_other_column_is(tmp_path, table, found):
    (path := tmp_path / "drill.csv").write_text(table)
    assert recognisers_part(path) == [found]


@pytest.mark.parametrize(
    "fault",
    [
        {"said": ["wait"]},
        {"alternatives": "wait"},
        {"alternatives": ["wait", ["weight", -1]]},
        {"alternatives": [["wait", "-1"]]},
        {"alternatives": [["wait", float("nan")]]},
        {"alternatives": [[-1, "wait"]]},
        {"alternatives": [{"text": "wait"}]},
    ],
    ids=str,
)
def test_a_fault_is_named_with_its_line(tmp_path, fault):
    (path := tmp_path / "drill.jsonl").write_text(json.dumps({"text": "wait", **fault}))
    with pytest.raises(InputError, match=f"jsonl:1: .*'{next(iter(fault))}'"):
        load_source(path)
