"""What a release wrote opens, whole. The dialogue is the start of the invented tunnel one."""

import json
import shutil
from functools import partial
from pathlib import Path

import pytest
import yaml

from thematic_ros import Interpreter, Predictor, load_mission, load_source, predict_dialogue
from thematic_ros.clarification import snapshot as clarifier
from thematic_ros.clarification.guide.cue_tree import load_cue_tree, tree_lines
from thematic_ros.clarification.planner import Planner
from thematic_ros.clarification.settings import load_settings
from thematic_ros.cli.main import main
from thematic_ros.dialogue.utterance import Utterance
from thematic_ros.ros.state_file import StateFile
from thematic_ros.snapshot import restore

STORED = Path(__file__).parent / "format1"


def records(name):
    return [json.loads(line) for line in (STORED / name).read_text().splitlines()]


def stored_predictor():
    return Predictor(STORED / "model.yaml", mission=STORED / "mission.yaml")


def assert_as_released(prediction, released):
    assert prediction.heard.id == released["id"]
    assert prediction.new_theme == pytest.approx(released["new_theme"], abs=1e-5)
    chances = {candidate.theme: candidate.probability for candidate in prediction.candidates}
    for *theme, probability in released["candidates"]:
        assert chances[tuple(theme)] == pytest.approx(probability, abs=1e-5)


@pytest.mark.parametrize("name", ["dialogue.jsonl", "dialogue.csv", "bag_mcap", "bag_sqlite3"])
def test_a_dialogue_opens_whole(name):
    (dialogue,) = load_source(STORED / name)
    written = records("dialogue.jsonl")
    assert len(dialogue.utterances) == len(written) == 40
    for utterance, record in zip(dialogue.utterances, written, strict=True):
        for field in ("id", "speaker", "text", "start", "end", "confidence"):
            assert getattr(utterance, field) == record.get(field)
        assert list(utterance.acts) == record["acts"]
        assert [theme.name for theme in utterance.themes] == [t["name"] for t in record["themes"]]


def test_a_model_gives_the_same_probabilities():
    predictions = predict_dialogue(stored_predictor(), load_source(STORED / "dialogue.jsonl")[0])
    for prediction, released in zip(predictions, records("predictions.jsonl"), strict=True):
        assert_as_released(prediction, released)


def test_a_snapshot_resumes_its_dialogue():
    predictor = stored_predictor()
    restore(predictor, (STORED / "snapshot.json").read_text())
    assert_as_released(predictor.standing("tunnel"), records("predictions.jsonl")[-1])
    assert len(predictor.history_of("tunnel")) == 40


def test_the_clarifiers_state_opens_whole_under_whoever_resumes_it(tmp_path):
    interpreter = Interpreter("tunnel")
    path = shutil.copy(STORED / "snapshot.json.clarifier", tmp_path)
    keeping = (partial(each, interpreter) for each in (clarifier.snapshot, clarifier.restore))
    assert StateFile(path, *keeping, mission=interpreter.mission, robot="/any").resume() == ""
    assert list(interpreter.repairer.memory) == [("ada", "find the hutch", "find the hatch")]
    assert [theme.name for theme in interpreter.mission.added] == ["Mr Abernathy"]


def test_a_mission_opens_whole():
    mission = load_mission(STORED / "mission.yaml")
    written = yaml.safe_load((STORED / "mission.yaml").read_text())
    assert list(mission.always_listen_for) == written["always_listen_for"]
    for part in ("entities", "places", "tasks"):
        read = [(each.name, list(each.aliases)) for each in getattr(mission, part)]
        assert read == [(each["name"], each.get("aliases", [])) for each in written[part]]


def test_settings_and_a_cue_tree_open(tmp_path):
    settings = load_settings(STORED / "clarifier.yaml")
    assert (settings.max_questions, settings.costs.repeat) == (3, 1.8)
    assert settings.say("repeat") == "Say again?"
    written = yaml.safe_load((STORED / "cue_tree.yaml").read_text())
    read = yaml.safe_load("\n".join(tree_lines(load_cue_tree(STORED / "cue_tree.yaml"))))
    assert read["tree"]["if"] == written["tree"]["if"]


@pytest.mark.parametrize("name", ["model.yaml", "mission.yaml", "clarifier.yaml"])
def test_check_accepts_a_released_file(name):
    assert main(["check", str(STORED / name)]) == 0


def test_the_released_planner_example_asks_and_repairs():
    predictor = Predictor(mission="tunnel")
    planner = Planner(mission=predictor.mission)
    before = predictor.hear(Utterance("where is the gas valve"))
    after = predictor.hear(Utterance("close the gas vowel", confidence=0.35))
    (question,) = planner.hear(after.heard, before.candidates, now=0.0)
    assert "valve" in question.text
    (ending,) = planner.hear(predictor.hear(Utterance("yes")).heard, after.candidates, now=1.0)
    assert ending.kind == "resolved"
    assert predictor.hear(ending.corrections[0]).turn == 3
    assert planner.silence(60.0) == []
