import json
from dataclasses import replace

import numpy as np
import pytest

from support.clarifying import Talk
from support.drills import drills
from thematic_ros import Dialogue, InputError, Utterance
from thematic_ros.cli.main import main
from thematic_ros.dialogue import NO_MISSION
from thematic_ros.offline.learning import checked_turns, consecutive_folds, learn_team
from thematic_ros.offline.learning.evidence_fitting import fit_scale
from thematic_ros.offline.sources import write_jsonl
from thematic_ros.repair import AS_GIVEN, TEAM, load_language_model

ROBOTS = ("robot",)


@pytest.fixture(scope="module")
def team(tmp_path_factory):
    folder = tmp_path_factory.mktemp("team")
    write_jsonl(source := folder / "drills.jsonl", drills(10))
    assert main(["train", "language-model", str(source), "-o", str(folder / "team.json")]) == 0
    return folder / "team.json"


def asked(model, question, text, confidence, *others, **options):
    talk = Talk(**{"mission": NO_MISSION, "language_model": model, **options})
    talk.says(question, "robot")
    listed = [(each, -2.0 * rank) for rank, each in enumerate((text, *others))]
    return talk, talk.says(text, "anna", listed, confidence=confidence)


def test_a_mistake_that_passes_as_shipped_is_asked_about_once_trained(team):
    turn = ("Where shall I go?", "go to the shift", 0.92, "go to the shaft")
    assert asked(None, *turn)[1] == [("accepted", "go to the shift")]
    talk, (question,) = asked(team, *turn)
    assert "shaft" in question
    assert talk.waits(11) == [("unsettled", "go to the shift")]


def test_only_many_checked_turns_put_another_guess_in_an_unsettled_turn(team, tmp_path):
    data = json.loads(team.read_text())
    data["trades"][TEAM]["checked_turns"] *= 10
    (path := tmp_path / "more.json").write_text(json.dumps(data))
    talk, _ = asked(path, "Where shall I go?", "go to the shift", 0.92, "go to the shaft")
    assert talk.waits(11) == [("unsettled", "go to the shaft")]


@pytest.mark.parametrize("text", ["go to the shaft", "go to the ramp", "open the north hatch"])
def test_clear_turns_pass_as_heard_once_trained(team, text):
    assert asked(team, "Where shall I go?", text, 0.99)[1] == [("accepted", text)]


@pytest.mark.parametrize("confidence", [None, 0.3, 0.92, 0.995])
@pytest.mark.parametrize("text", ["bring the robe", "go to the lamp", "move the crate"])
def test_however_usual_a_mistake_is_it_is_never_mended_unasked(team, text, confidence):
    usual = ("bring the rope", "go to the ramp", "don't move the crate")
    talk, _ = asked(team, "Which tool do you need?", text, confidence, *usual)
    talk.waits_it_out()
    assert talk.orders in ([], [text])


def test_an_answer_follows_its_question(team):
    def chance(question):
        talk, _ = asked(team, question, "go to the ramp", 0.96, "go to the lamp", asks=False)
        return talk.understood[-1].probability

    assert chance("Where shall I go?") > chance("Which tool do you need?")


def test_a_stop_in_the_list_halts_though_the_team_never_said_one(team):
    assert asked(team, "Where shall I go?", "go to the shaft", 0.99, "stop")[0].halts == ["stop"]


def test_the_teams_spelling_goes_out_unless_the_repair_is_off(team):
    turn = ("Which tool do you need?", "Bring the hand lamp.", 0.99)
    talk, caused = asked(team, *turn)
    assert caused == [("accepted", "Bring the handlamp.")]
    assert talk.understood[-1].changes == ('"hand lamp" to "handlamp": the team writes it so',)
    assert asked(team, *turn, repair=False)[1] == [("accepted", "Bring the hand lamp.")]


def test_the_scale_follows_the_checked_turns(team):
    scale = load_language_model(team).domains[TEAM].calibration.scale
    assert scale.chance(0.91) < 0.6 < 0.9 < scale.chance(0.99)


def test_a_confidence_below_all_that_were_checked_is_not_raised():
    scale = fit_scale(np.linspace(0.7, 0.99, 300).tolist(), [1.0] * 300)
    assert scale.chance(0.8) > 0.95
    assert scale.chance(0.4) <= 0.4


def test_no_scale_keeps_a_faint_sound_alike_of_a_stop_from_halting(team, tmp_path):
    data = json.loads(team.read_text())
    data["trades"][TEAM]["scale"] = {"slope": 1, "shift": 5}
    (lifted := tmp_path / "lifted.json").write_text(json.dumps(data))
    talk, caused = asked(lifted, "Where shall I go?", "top", 0.3)
    assert (talk.halts, caused) == (["stop"], ["Did you say stop?"])


@pytest.mark.parametrize(
    "damage",
    [
        {"scale": {"slope": -1}},
        {"scale": {"slope": float("nan")}},
        {"scale": {"slop": 1}},
        {"spellings": {"left": "right"}},
        {"spellings": ["left"]},
        {"answers": {"where": {"ramp": 1}}},
        {"evidence": {"confidence": ["# format: 1", "feature\tscore"]}},
        {"evidence": {"loudness": ["# format: 1", "feature\tsuggested\tlisted\tunlisted"]}},
    ],
    ids=str,
)
def test_a_damaged_calibration_is_refused(team, tmp_path, damage):
    data = json.loads(team.read_text())
    data["trades"][TEAM] |= damage
    (path := tmp_path / "damaged.json").write_text(json.dumps(data))
    with pytest.raises(InputError, match="damaged"):
        load_language_model(path)


def calibration_from(dialogues):
    return learn_team(dialogues, "en", ROBOTS, load_language_model()).domains[TEAM].calibration


def with_each(dialogues, change):
    return [replace(d, utterances=tuple(map(change, d.utterances))) for d in dialogues]


def test_the_shipped_weights_stay_with_few_turns():
    found = calibration_from(drills(6))
    assert (found.scale, found.weights) == (AS_GIVEN, {})


def test_they_stay_if_only_the_mistakes_were_transcribed(caplog):
    lazy = with_each(drills(40), lambda u: replace(u, said=None) if u.said == u.text else u)
    assert len(checked_turns(lazy, ROBOTS)) > 100
    assert not calibration_from(lazy).weights
    assert "right turns too" in caplog.text


def test_only_what_a_speaker_confirmed_of_another_recogniser_is_checked():
    def corrected(id, confidence, **fields):
        turn = Utterance("go to the shift", "anna", id=id, **fields)
        return turn, Utterance(f"go to {id}", id=id, confidence=confidence, correction=True)

    turns = (*corrected("a", 1.0), *corrected("b", 0.9), *corrected("c", 1.0, calibrated=True))
    assert [each.said for each in checked_turns([Dialogue("bag", turns)], ROBOTS)] == ["go to a"]


@pytest.mark.parametrize(("count", "turns"), [(1, 1), (1, 40), (3, 7), (9, 4), (30, 1)])
def test_folds_hold_each_turn_out_once(count, turns):
    def utterances(dialogues):
        return sorted(id(each) for dialogue in dialogues for each in dialogue.utterances)

    talk = drills(count, turns)
    folds = consecutive_folds(talk, 4)
    assert len(folds) == min(4, 2 * count * turns)
    assert utterances(d for fold in folds for d in fold.test) == utterances(talk)
    assert all(utterances(fold.train + fold.test) == utterances(talk) for fold in folds)
