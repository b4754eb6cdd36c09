"""The commands that show, score and learn a catalogue."""

import json

import pytest

from support.commanding import FOLDER
from thematic_ros import load_model
from thematic_ros.cli.main import main

MISSION = ["--mission", str(FOLDER / "cellar.yaml")]
LEFT = [{"command": "turn", "direction": "left", "angle": 90}]
ROWS = [
    {"text": "turn left", "orders": [LEFT[0] | {"angle": "90"}]},
    {"text": "done", "speaker": "robot"},
    {"text": "pivot to your left", "orders": [{"command": "turn", "direction": "left"}]},
    {"text": "turn right", "said": "turn left", "orders": LEFT},
    {"text": "drive forward", "lacks": "distance"},
    {"text": "climb the ladder", "other": True},
    {"text": "take a picture", "orders": [{"command": "picture"}]},
]


def saved(folder, rows=ROWS):
    lines = (json.dumps({"speaker": "anna"} | row) + "\n" for row in rows)
    (folder / "talk.jsonl").write_text("".join(lines))
    return str(folder / "talk.jsonl")


def test_evaluate_scores_what_was_said_and_what_was_heard(tmp_path, capsys):
    assert main(["evaluate", "commands", saved(tmp_path), *MISSION, "--format=json"]) == 0
    figures = json.loads(capsys.readouterr().out)["figures"]
    said, heard = (
        {row: {name: each["value"] for name, each in own.items()} for row, own in rows.items()}
        for rows in figures.values()
    )
    assert said["exact templates"]["right at once"] == 0.75
    assert said["this, without SCOUT"]["right at once"] == said["this"]["incomplete, asked"] == 1
    assert said["this"]["incomplete or other, acted on"] == said["this"]["wrong"] == 0
    assert (heard["this"]["right at once"], heard["this"]["wrong"]) == (0, 1)


def test_evaluate_lists_what_it_refused_in_talk_without_labels(tmp_path, capsys):
    (tmp_path / "talk.txt").write_text("anna: turn left\nanna: climb the \x1b[31mladder\n")
    assert main(["evaluate", "commands", str(tmp_path / "talk.txt"), *MISSION]) == 0
    printed = capsys.readouterr().out
    assert "I have no command for climb" in printed
    assert "\x1b" not in printed
    assert "right at once" not in printed


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"text": "go", "order": LEFT}, "did you mean 'orders'"),
        ({"text": "go", "orders": ["turn"]}, "each of 'orders' must be like"),
        ({"text": "go", "orders": [{"command": "turn", "angle": None}]}, "must be a number"),
        ({"text": "go", "orders": [{"command": "turn", "angle": "n/a"}]}, "must be a number"),
        ({"text": "go", "orders": [{"command": "trun"}]}, "did you mean 'turn'"),
        ({"text": "go", "orders": [{"command": "turn", "angel": 9}]}, "did you mean 'angle'"),
        ({"text": "go", "orders": LEFT, "other": True}, "only one of"),
    ],
)
def test_a_faulty_label_is_named_with_its_line(tmp_path, capsys, row, cause):
    assert main(["evaluate", "commands", saved(tmp_path, [ROWS[0], row]), *MISSION]) == 2
    error = capsys.readouterr().err
    assert "talk.jsonl:2" in error
    assert cause in error


def test_repair_shows_the_commands(tmp_path, capsys):
    source = saved(tmp_path, [{"text": "turn write"}, {"text": "it is cold"}])
    assert (
        main(["repair", source, *MISSION])
        == main(["repair", source, *MISSION, "--format=jsonl"])
        == 0
    )
    *text, order, talk = capsys.readouterr().out.splitlines()
    assert "    commands: turn(right, 90 deg)" in text
    assert json.loads(order)["commands"] == [LEFT[0] | {"direction": "right"}]
    assert json.loads(talk)["commands"] == []


def test_training_changes_only_the_rules_about_the_next_order(tmp_path):
    output = tmp_path / "team.yaml"
    assert main(["train", "commands", saved(tmp_path, ROWS * 3), *MISSION, "-o", str(output)]) == 0
    pairs = zip(load_model("default").rules, load_model(output).rules, strict=True)
    changed = [old for old, new in pairs if (old.weight, old.weights) != (new.weight, new.weights)]
    assert len(changed) > 5
    assert all("nextOrder" in rule.parsed.text for rule in changed)


def test_a_large_catalogue_reads_what_a_small_one_does(capsys):
    assert main(["bench", "catalogue", "--turns=20", "--format=json"]) == 0
    small, large = json.loads(capsys.readouterr().out).values()
    assert large["with_commands"] >= small["with_commands"] > 10


def test_real_orders_are_read_better_than_by_templates(shared, tmp_path, capsys):
    """The shipped weights have seen this operator, so this only guards against a fall."""
    folder = shared / "data" / "scout-orders"
    lines = (folder / "experiment4.jsonl").read_text().splitlines()
    own = [row for row in map(json.loads, lines) if row["dialogue"] == "p4.03_main1"]
    source = saved(tmp_path, [row for row in own if row["speaker"] != "robot"])
    options = ["--mission", str(folder / "catalogue.yaml"), "--format=json"]
    assert main(["evaluate", "commands", source, *options]) == 0
    heard = json.loads(capsys.readouterr().out)["figures"]["as heard"]
    ours, templates = (heard[n]["right at once"]["value"] for n in ("this", "exact templates"))
    assert ours > templates > 0.5
