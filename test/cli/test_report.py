import json

import pytest

from support.report import data_of, said, write_report
from thematic_ros import load_mission
from thematic_ros.cli import report
from thematic_ros.cli.main import main
from thematic_ros.dialogue import ACTS


@pytest.fixture(scope="module")
def tunnel(tmp_path_factory):
    options = ["--mission", "tunnel", "--model", "thesis", "--no-repair"]
    return data_of(write_report(tmp_path_factory.mktemp("tunnel"), "tunnel", *options))


def measure(scores, name):
    return next(each for each in scores["measures"] if each["name"] == name)


def test_each_turn_shows_the_prediction_made_before_it(tunnel, capsys):
    main(["predict", "tunnel", "--mission", "tunnel", "--model", "thesis", "--format", "jsonl"])
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    turns = tunnel["dialogues"][0]["turns"]
    assert "options" not in turns[0]
    for record, turn in zip(records[:-1], turns[1:], strict=True):
        best = max([record["new_theme"], *(theme["probability"] for theme in record["themes"])])
        _, chance, came, _, reasons = turn["options"][0]
        assert chance == pytest.approx(best, abs=0.001)
        assert turn["hit"] == bool(came)
        assert reasons
        assert turn.get("paused", False) == record["paused"]


def test_the_scores_are_those_of_the_turns(tunnel):
    turns, scores = tunnel["dialogues"][0]["turns"], tunnel["dialogues"][0]["scores"]
    hits = sum(turn["hit"] for turn in turns[1:])
    again = sum(turn["change"] == "continuation" for turn in turns[1:])
    top = measure(scores, "top-1")
    assert top["interval"][0] < top["value"] == hits / (len(turns) - 1) < top["interval"][1]
    recency = scores["baselines"].index("recency")
    assert measure(scores, "change")["baselines"][recency] == again / (len(turns) - 1)
    assert sum(b["count"] * b["observed"] for b in scores["calibration"]) == pytest.approx(hits)


def test_the_checklist_follows_problems_and_repeated_orders(tunnel):
    checklist = {task["name"]: task["changes"] for task in tunnel["dialogues"][0]["checklist"]}
    assert list(checklist) == [task.name for task in load_mission("tunnel").checklist]
    assert checklist["close valve"] == [
        [13, "under way"],
        [15, "stuck"],
        [19, "under way"],
        [21, "done"],
    ]
    assert [state for _, state in checklist["measure gas"]] == ["under way", "done"] * 3
    assert {changes[-1][1] for changes in checklist.values()} == {"done"}


@pytest.mark.parametrize("is_asked", [False, True])
def test_themes_and_the_checklist_follow_what_was_meant(tmp_path, is_asked):
    (tmp_path / "m.yaml").write_text("tasks: [open the escape door, raise the ladder]")
    talk = [said("raze the ladder", confidence=0.95)]
    if is_asked:
        talk = [
            said("open the escape floor", confidence=0.3),
            said("no, raise the ladder", confidence=0.9),
        ]
    page = write_report(tmp_path, talk, "--mission", str(tmp_path / "m.yaml"), "--with-answers")
    data = data_of(page)
    (dialogue,) = data["dialogues"]
    assert data["themes"][dialogue["turns"][0]["themes"][0]][:2] == ["task", "raise the ladder"]
    assert [task["changes"] for task in dialogue["checklist"]] == [[], [[0, "under way"]]]


def test_the_tunnel_dialogue_has_every_act_and_draws_clarifications(tunnel):
    turns = tunnel["dialogues"][0]["turns"]
    assert len(turns) >= 150
    assert {act for turn in turns for act in turn.get("acts", [])} == set(ACTS)
    assert any("asked" in turn for turn in turns if "confidence" in turn)


def test_dialogues_are_scored_apart_and_together(tmp_path):
    talk = [said("", name, dialogue="a") for name in "xxxx"]
    talk += [said("", name, dialogue="b") for name in "xyz"]
    data = data_of(write_report(tmp_path, talk))
    scores = [each["scores"] for each in data["dialogues"]] + [data["scores"]]
    assert [measure(each, "top-1")["baselines"][0] for each in scores] == [1.0, 0.0, 0.6]


def test_unlabelled_turns_are_marked_and_noise_is_not_scored(tmp_path):
    talk = [said("Check the valve.", "valve"), said("[BLANK_AUDIO]"), said("The valve is open.")]
    (dialogue,) = data_of(write_report(tmp_path, talk))["dialogues"]
    given, noise, identified = dialogue["turns"]
    assert "identified" not in given
    assert (noise["fate"], noise["reason"]) == ("screened", "It holds no words.")
    assert "hit" not in noise
    assert identified["identified"]
    assert dialogue["scores"]["predictions"] == 1


def test_the_page_opens_with_what_became_of_the_orders(tmp_path):
    talk = [
        said("move forward to feet"),
        said("Moving.", speaker="robot"),
        said("turn left", confidence=1),
    ]
    talk += [
        said("go forward fifty metres", confidence=0.3),
        said("I can see smoke.", confidence=1),
    ]
    page = write_report(tmp_path, talk).read_text("utf-8")
    assert (
        "People gave 3 orders: 1 was repaired, 1 was asked about, and 1 was left unsettled" in page
    )
    assert "1 other turn: none was repaired, none was asked about" in page
    assert "3 orders: none was repaired" in write_report(tmp_path, talk, "--no-repair").read_text()


def test_answers_count_only_if_the_speakers_heard_the_questions(tmp_path):
    talk = [said("go forward fifty metres", confidence=0.3, acts=["instruction"])]
    talk += [said("go forward fifteen metres", confidence=0.95)]
    statuses = []
    for options in ([], ["--with-answers"]):
        (dialogue,) = data_of(write_report(tmp_path, talk, "--no-repair", *options))["dialogues"]
        statuses.append(
            [turn.get("outcomes", [{}])[-1].get("status") for turn in dialogue["turns"]]
        )
        assert ("never heard these questions" in dialogue["summary"][0]) == (not options)
    assert statuses == [["unsettled", "accepted"], ["confirmed", None]]


@pytest.mark.parametrize(
    ("themes", "again", "verdict"),
    [
        ("a" * 61, "60 times (100%)", "The model did no better."),
        (range(61), "0 times (0%)", "The best simple guess"),
    ],
)
def test_the_guesses_are_set_beside_the_same_again(tmp_path, themes, again, verdict):
    talk = [said("", f"bay {theme}") | {"acts": ["answer"]} for theme in themes]
    (dialogue,) = data_of(write_report(tmp_path, talk, "--no-reasons"))["dialogues"]
    hits = sum(turn["hit"] for turn in dialogue["turns"][1:])
    assert f"It was right {hits} of 60 times" in dialogue["summary"][1]
    assert f"“the same again” was right {again}" in dialogue["summary"][1]
    assert (verdict in dialogue["summary"][1]) == (hits == 60 or "best" in verdict)


def test_a_turn_that_only_calls_is_no_miss(tmp_path):
    (tmp_path / "net.yaml").write_text(
        "team: [{speaker: base, call_signs: [base]}, {speaker: rover, call_signs: [rover]}]"
    )
    talk = [
        said("Check the valve.", "valve", speaker="base"),
        said("Base, this is rover, over.", speaker="rover"),
    ]
    page = write_report(tmp_path, talk, "--mission", str(tmp_path / "net.yaml"))
    _, call = data_of(page)["dialogues"][0]["turns"]
    assert (call["to"], call["themes"], "hit" in call) == ("base", [], False)


def test_the_reasons_can_be_left_out(tmp_path):
    page = write_report(tmp_path, [said("", "valve")] * 2, "--no-reasons")
    options = data_of(page)["dialogues"][0]["turns"][1]["options"]
    assert {reasons for *_, reasons in options} == {None}


def test_a_correction_changes_what_came(tmp_path):
    talk = [said("the valve", "valve"), said("the van", "van", id="second")]
    talk += [said("the valve", "valve", id="second", correction=True)]
    _, turn = data_of(write_report(tmp_path, talk))["dialogues"][0]["turns"]
    assert (turn["text"], turn["corrected"]) == ("the van", "the valve")
    assert turn["change"] == "continuation"


@pytest.mark.parametrize(
    ("output", "message"),
    [("talk.jsonl", "is not an .html file"), ("no/report.html", "there is no folder")],
)
def test_a_slip_in_the_output_name_loses_nothing(tmp_path, capsys, output, message):
    source = tmp_path / "talk.jsonl"
    source.write_text('{"text": "Check the valve."}')
    assert main(["report", str(source), "-o", str(tmp_path / output)]) == 2
    assert message in capsys.readouterr().err
    assert source.read_text() == '{"text": "Check the valve."}'


def test_too_long_a_source_is_refused(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(report, "MAX_TURNS", 100)
    assert main(["report", "tunnel", "-o", str(tmp_path / "report.html")]) == 2
    assert "a report takes from 1 to 100" in capsys.readouterr().err
