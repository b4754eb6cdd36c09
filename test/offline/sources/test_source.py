import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.fuzzing import damaged, survives
from thematic_ros import InputError, load_source

SAMPLES = {
    "d.jsonl": '{"id": "u1", "start": 1.5, "end": 2, "text": "go", "acts": ["hold"], '
    '"themes": [{"kind": "task", "name": "dig"}]}\n{"after": "u2", "heard": {"text": "ok"}}\n',
    "d.csv": 'start;end;text;acts;themes;confidence\n0:01,5;2;"go; now";hold;task: dig #2;80%\n'
    '2024-03-14 10:00:01+01:00;;ok;["a"];[{"name": "b"}];0,5\n',
    "d.txt": "Drill\n[0:01 - 0:02] Ann: go\n  on\nBo (1:00:00): ok\n[2.5] Ann: stop\n",
    "d.cha": "@Begin\n*ANN:\t<go on> [//] &-um go . \x150_900\x15\n\tnow\n%com:\tloud\n@End\n",
    "d.json": '[{"segments": [{"text": "a", "start": 1}, {"text": "b", "timestamp": [1, null]},\n'
    '{"text": "c", "offsets": {"from": 0, "to": 9}}]}]',
    "d.vtt": "WEBVTT\n\nNOTE a\n\n1\n00:01.000 --> 00:02.000\n<v Ann>go\n- ok\nBo: &amp;\n",
}


@pytest.mark.parametrize("name", SAMPLES)
def test_any_damaged_file_is_read_or_refused_by_name(tmp_path, name):
    survives(load_source, tmp_path / name, damaged(SAMPLES[name].encode(), 400))


def test_a_built_in_name_wins_over_a_file_unless_it_is_written_as_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tunnel").write_text("Ann: go")
    assert len(load_source("tunnel")[0].utterances) >= 150
    assert len(load_source("./tunnel")[0].utterances) == 1


@pytest.mark.parametrize(("language", "count"), [("json", 2), ("csv", 3), ("text", 2)])
def test_the_manuals_examples(read, language, count):
    page = (Path(__file__).parents[3] / "docs/sources.md").read_text()
    said = read("example", re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1])
    assert [u.speaker.lower() for u in said] == ["operator", "robot", "robot"][:count]


def test_a_colon_may_be_part_of_a_files_name(read):
    assert read("10:30.txt", "Ann: go")[0].text == "go"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("apolo17:station1", "did you mean 'apollo17'"),
        ("apollo17:station9", "has no dialogue 'station9'; did you mean"),
        ("scout", "thematic data fetch scout"),
        ("multicat", "thematic data fetch multicat"),
        ("missing/run.csv", "no such file or bag"),
        ("~nobody-here/run.csv", "no such file or bag"),
        pytest.param("x" * 5000, "no such file or bag", id="long"),
        ("", "no such file or bag"),
    ],
)
def test_an_unknown_source_says_what_to_do(name, cause):
    with pytest.raises(InputError, match=cause):
        load_source(name)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("d.xlsx", b"PK", "save it as CSV"),
        ("d.docx", b"PK", "save it as plain text"),
        ("d.bag", b"#ROSBAG V2.0", "ROS 1 bag"),
        ("d.wav", b"RIFF\0\0\0\0WAVE", "not a text file"),
        pytest.param("d.txt", b"A: a\n" * 1_000_001, "more lines than the limit", id="long"),
        ("d.jsonl", b" \n", "the file is empty"),
    ],
)
def test_other_files_are_named_for_what_they_are(read, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(name, content)


def test_files_and_message_conversions_need_neither_rosbags_nor_ros():
    code = (
        "import sys, thematic_ros.dialogue.messages; from thematic_ros import load_source;"
        "load_source('tunnel'); print({'rosbags', 'rclpy', 'chardet'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", ["Ann", "Jörg"])
@pytest.mark.parametrize("form", ["\x1b[32m{}\x1b[0m: go\n", "@Begin\n*{}:\tgo \x150_900\x15\n"])
def test_colours_and_time_marks_are_text_in_any_encoding(read, form, name, encoding):
    (said,) = read("d.txt", form.format(name).encode(encoding))
    assert (said.speaker, said.text) == (name, "go")
