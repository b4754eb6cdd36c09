import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.fuzzing import ANY_TEXT, utterances
from thematic_ros import Dialogue, InputError, Theme, Utterance, load_source
from thematic_ros.offline.sources import write_jsonl


@given(said=st.lists(utterances(ANY_TEXT), min_size=1, max_size=3))
def test_a_round_trip_loses_nothing(tmp_path, said):
    write_jsonl(tmp_path / "d.jsonl", [Dialogue("d", tuple(said))])
    assert list(load_source(tmp_path / "d.jsonl")[0].utterances) == said


def test_missing_acts_are_unknown_and_empty_acts_are_none(read):
    unknown, none = read("d.jsonl", '{"text": "a"}\n\n{"text": "b", "acts": [], "themes": []}')
    assert (unknown, none) == (Utterance("a"), Utterance("b", acts=()))


def test_a_theme_is_an_entity_unless_it_says(read):
    (said,) = read("d.jsonl", '{"id": 7, "themes": [{"name": " valve ", "id": 2}]}')
    assert said == Utterance(id="7", themes=(Theme("entity", "valve", "2"),))


def test_interleaved_dialogues_are_gathered_and_a_nameless_one_takes_the_files_name(tmp_path):
    lines = [{"dialogue": "b", "text": "1"}, {"text": "2"}, {"dialogue": "b", "text": "3"}]
    (tmp_path / "run.jsonl").write_text("\n".join(map(json.dumps, lines)))
    found = [(d.name, d.group, len(d.utterances)) for d in load_source(tmp_path / "run.jsonl")]
    assert found == [("b", "b", 2), ("run", "run", 1)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(read, encoding):
    text = '{"text": "café"}\r\n{"text": "a\u2028b"}\r\n'
    assert [said.text for said in read("d.jsonl", text.encode(encoding))] == ["café", "a\u2028b"]


def test_other_keys_are_reported_once(read, caplog):
    assert len(read("d.jsonl", '{"text": "a", "timestamp": 3}\n' * 3)) == 3
    assert caplog.text.count("timestamp") == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('[{"text": "a"}]', "one whole JSON object"),
        ('{"text": "a",}', "column 1[34]"),
        ('{"text": "a", "text": "b"}', "'text' is given twice"),
        ('{"text": "a", "theme": []}', "did you mean 'themes'"),
        ('{"Text": "a"}', "did you mean 'text'"),
        ('{"text": "a"\n{"text": "b"}', "line 3, column 1"),
        ('{"segments": [{"text": "a"}, {"words": "b"}]}', "each segment needs a 'text'"),
        ('{"speaker": "robot"}', "needs 'text' or 'themes'"),
        ('{"text": ["a"]}', "'text' must be a string"),
        ('{"text": "\\ud800"}', "not text"),
        ('{"text": "a", "start": NaN}', "'start' must be a number"),
        ('{"text": "a", "start": -1}', "'start' must be a number"),
        ('{"text": "a", "start": 2, "end": 1}', "before 'start'"),
        ('{"text": "a", "confidence": 80}', "from 0 to 1"),
        ('{"text": "a", "acts": "question"}', "must be a list"),
        ('{"text": "a", "partial": "false"}', "true or false"),
        ('{"text": "a", "format": 2}', "newer thematic_ros"),
        ('{"themes": ["valve"]}', "a theme must be like"),
        ('{"themes": [{"kind": "tsak"}]}', "did you mean 'task'"),
        ('{"themes": [{"nme": "a"}]}', "did you mean 'name'"),
        (json.dumps({"themes": [{}] * 33}), "limit of 32"),
        (json.dumps({"text": "", "id": "x" * 201}), "limit of 200"),
        pytest.param('{"text": ' + "[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(read, line, cause):
    with pytest.raises(InputError, match=rf"d\.jsonl:2: .*{cause}"):
        read("d.jsonl", '{"text": "fine"}\n' + line)
