import json

from thematic_ros.cli.main import main

TURNS = [
    ("operator", "turn write"),
    ("robot", "turn write"),
    ("operator", "[noise]"),
    ("operator", "go  to the <b>door</b> " * 100),
    ("operator", "open the escape drawer"),
]


def repaired(tmp_path, capsys, turns, *options):
    lines = (json.dumps({"dialogue": "d1", "speaker": s, "text": t}) for s, t in turns)
    (tmp_path / "talk.jsonl").write_text("\n".join(lines))
    assert main(["repair", str(tmp_path / "talk.jsonl"), "--mission", "tunnel", *options]) == 0
    return capsys.readouterr().out.splitlines()


def test_each_utterance_gets_a_record_that_later_ones_do_not_change(tmp_path, capsys):
    lines = repaired(tmp_path, capsys, TURNS, "--format", "jsonl")
    records = list(map(json.loads, lines))
    assert [record["recognised"] for record in records] == [text for _, text in TURNS]
    meant = ["turn right", *(text for _, text in TURNS[1:4]), "open the escape drawer"]
    assert records[-1]["readings"][0]["text"] == "open the escape door"
    assert records[-1]["readings"][0]["must_ask"]
    assert [record["text"] for record in records] == meant
    first = records[0]
    assert (first["dialogue"], first["id"]) == ("d1", "u1")
    assert first["readings"][0]["probability"] == first["probability"] > 0.5
    assert repaired(tmp_path, capsys, TURNS[:2], "--format", "jsonl") == lines[:2]


def test_the_text_says_what_was_changed_and_holds_no_escape(tmp_path, capsys):
    lines = repaired(tmp_path, capsys, [TURNS[0], ("operator", "wait \x1b[2J")])
    assert lines[1].startswith('    "write" to "right": ')
    assert "\x1b" not in "".join(lines)


def test_a_protocol_can_be_named_by_a_word(capsys):
    assert main(["evaluate", "repair", "everything"]) == 2
    assert "expected some of scout" in capsys.readouterr().err
    assert main(["evaluate", "replies", "everything"]) == 2
    assert "no such file" not in capsys.readouterr().err
