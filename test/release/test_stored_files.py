"""What a release shipped or wrote opens, whole. Never edit the files that it left here.

`first` is the release 5423cb2, with the start of the tunnel dialogue. `second` is 780d728, with the
start of the collapse dialogue, on a radio net. Both shipped the same cue tree.
"""

import json
import shutil
from functools import partial
from pathlib import Path

import pytest
import yaml

from thematic_ros import Interpreter, Predictor, load_mission, load_source, predict_dialogue
from thematic_ros.clarification import load_cue_tree, load_settings, tree_lines
from thematic_ros.cli.main import main
from thematic_ros.ros.state_file import StateFile
from thematic_ros.snapshot import clarifier_snapshot, restore, restore_clarifier, snapshot

STORED = Path(__file__).parent
FIRST, SECOND = STORED / "first", STORED / "second"


def records(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def stored_predictor(release):
    return Predictor(release / "model.yaml", mission=release / "mission.yaml")


def resume(owner, save, load, stored, folder):
    """Open a copy as a node does, in a namespace that the file knows nothing of."""
    keeping = partial(save, owner), partial(load, owner)
    state = StateFile(shutil.copy(stored, folder), *keeping, mission=owner.mission, robot="/any")
    assert state.resume() == ""


def assert_as_released(prediction, released):
    assert prediction.heard.id == released["id"]
    assert prediction.new_theme == pytest.approx(released["new_theme"], abs=1e-5)
    chances = {candidate.theme: candidate.probability for candidate in prediction.candidates}
    for *theme, probability in released["candidates"]:
        assert chances[tuple(theme)] == pytest.approx(probability, abs=1e-5)


@pytest.mark.parametrize(
    "name",
    [
        *("first/dialogue.jsonl", "first/dialogue.csv", "first/bag_mcap", "first/bag_sqlite3"),
        *("second/dialogue.jsonl", "second/dialogue.csv", "second/bag_mcap"),
    ],
)
def test_a_dialogue_opens_whole(name):
    (dialogue,) = load_source(STORED / name)
    written = records((STORED / name).with_name("dialogue.jsonl"))
    assert len(written) >= 40
    for utterance, record in zip(dialogue.utterances, written, strict=True):
        for field in ("id", "speaker", "text", "start", "end", "confidence"):
            assert getattr(utterance, field) == record.get(field)
        assert utterance.place == record.get("place", "")
        assert utterance.to == ("" if "bag" in name else record.get("to", ""))  # a bag has no `to`
        assert list(utterance.acts) == record["acts"]
        themes = [theme.name for theme in utterance.themes or ()]
        assert themes == [theme["name"] for theme in record.get("themes", ())]


@pytest.mark.parametrize("release", [FIRST, SECOND], ids=["first", "second"])
def test_a_model_gives_the_same_probabilities(release):
    """The second has a rule for every predicate, so none can go or change its meaning unseen."""
    (dialogue,) = load_source(release / "dialogue.jsonl")
    predictions = predict_dialogue(stored_predictor(release), dialogue)
    for prediction, released in zip(
        predictions, records(release / "predictions.jsonl"), strict=True
    ):
        assert_as_released(prediction, released)


def test_a_snapshot_resumes_its_dialogue(tmp_path):
    predictor = stored_predictor(FIRST)
    resume(predictor, snapshot, restore, FIRST / "snapshot.json", tmp_path)
    assert_as_released(predictor.standing("tunnel"), records(FIRST / "predictions.jsonl")[-1])
    assert len(predictor.history_of("tunnel")) == 40


def test_a_snapshot_resumes_a_radio_net_with_its_place_added_themes_and_adaptation(tmp_path):
    def adaptation(text):
        return json.loads(text)["state"]["dialogues"]["collapse"]["adaptation"]

    predictor = stored_predictor(SECOND)
    resume(predictor, snapshot, restore, SECOND / "snapshot.json", tmp_path)
    assert [theme.name for theme in predictor.mission.added] == ["Mr Abernathy"]
    assert adaptation(snapshot(predictor)) == adaptation((SECOND / "snapshot.json").read_text())

    standing, *later = records(SECOND / "resumed.jsonl")
    assert_as_released(predictor.standing("collapse"), standing)
    (dialogue,) = load_source(SECOND / "dialogue.jsonl")
    for utterance, released in zip(dialogue.utterances[40:], later, strict=True):
        assert_as_released(predictor.hear(utterance), released)


def test_the_clarifiers_state_opens_whole(tmp_path):
    """The first release's clarifier kept none."""
    interpreter, stored = Interpreter(SECOND / "mission.yaml"), SECOND / "snapshot.json.clarifier"
    resume(interpreter, clarifier_snapshot, restore_clarifier, stored, tmp_path)
    assert list(interpreter.repairer.memory) == [
        ("leader", "check the gas mane", "check the gas main"),
        ("medic", "find the bacon", "find the baker"),
    ]
    assert [theme.name for theme in interpreter.mission.added] == ["Mr Abernathy"]


def assert_holds(items, written):
    """Each written key is read. A mission may add to a list, as it does the way back to a place."""
    for item, keys in zip(items, written, strict=False):
        for key, value in keys.items():
            if key == "steps":
                assert_holds(item.steps, value)
            elif isinstance(value, list):
                assert set(value) <= set(getattr(item, key))
            else:
                assert getattr(item, key) == value
    assert len(items) == len(written)


@pytest.mark.parametrize(
    "name", ["first/mission.yaml", "second/mission.yaml", "second/mission_de.yaml"]
)
def test_a_mission_opens_whole(name):
    mission, written = load_mission(STORED / name), yaml.safe_load((STORED / name).read_text())
    assert (mission.name, mission.language) == (written["name"], written.get("language", "en"))
    assert list(mission.always_listen_for) == written["always_listen_for"]
    for part in ("entities", "places", "tasks", "team"):
        assert_holds(getattr(mission, part), written.get(part, ()))


def test_the_first_settings_are_migrated():
    settings = load_settings(FIRST / "clarifier.yaml")
    assert (settings.max_questions, settings.thresholds.answer_confidence) == (3, 0.3)
    assert settings.costs.wrong_order == 8
    assert settings.say("offer", words="left", other="right") == "Do you mean left or right?"
    assert "wilco" in settings.words["acknowledge"]


def test_the_second_settings_open_whole(caplog):
    """The file names every key of that release, with each sentence and word list."""
    settings = load_settings(SECOND / "clarifier.yaml")
    written = yaml.safe_load((SECOND / "clarifier.yaml").read_text())
    holders = {"thresholds": settings.thresholds, "costs": settings.costs}
    for section in ("thresholds", "costs", "limits", "evidence"):
        read = {key: getattr(holders.get(section, settings), key) for key in written[section]}
        assert read == written[section]
    assert settings.wording == written["wording"]
    assert settings.words == {name: set(words) for name, words in written["words"].items()}
    assert caplog.messages == []


def test_a_cue_tree_opens_whole():
    written = yaml.safe_load((FIRST / "cue_tree.yaml").read_text())

    def assert_same(read, node):
        if "if" in node:
            assert read["if"] == node["if"]
            assert_same(read["then"], node["then"])
            assert_same(read["else"], node["else"])
        else:
            weighted = {cue: count * written["weights"][cue] for cue, count in node.items()}
            assert read == pytest.approx(weighted, rel=1e-5)

    read = yaml.safe_load("\n".join(tree_lines(load_cue_tree(FIRST / "cue_tree.yaml"))))
    assert_same(read["tree"], written["tree"])


@pytest.mark.parametrize("release", [FIRST, SECOND], ids=["first", "second"])
def test_check_accepts_the_released_files(release):
    names = ["model.yaml", "mission.yaml", "clarifier.yaml", "dialogue.jsonl"]
    assert main(["check", *(str(release / name) for name in names)]) == 0
