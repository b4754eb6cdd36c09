import random
from dataclasses import replace
from pathlib import Path

import pytest

from support.talk import about, after
from thematic_ros import Predictor, load_source, predict_dialogue
from thematic_ros.dialogue import outcomes_of
from thematic_ros.offline.scoring import scored_turns
from thematic_ros.prediction import judge
from thematic_ros.prediction.adaptation import SHARES
from thematic_ros.snapshot import restore, snapshot

STORED = Path(__file__).parents[1] / "release" / "first" / "model.yaml"
RESTLESS = [about(f"crate{number}") for number in range(40)]


def overclaim(adapt):
    """Return by how much the best guess was claimed more often than it came true."""
    [talk] = load_source("tunnel")
    predictor = Predictor(mission="tunnel", max_phrases=0, adapt=adapt)
    predictions = list(predict_dialogue(predictor, talk, text_only=True))
    cases = scored_turns(predictions, outcomes_of([each.heard for each in predictions]))
    answers = [judge(case.prediction, case.outcome) for case in cases]
    return sum(chance - right for _, chance, right in answers) / len(answers)


def test_it_takes_back_claims_that_a_team_does_not_bear_out():
    assert overclaim(adapt=False) > 0.10
    assert abs(overclaim(adapt=True)) < 0.07


def test_a_stored_model_adapts_only_when_asked():
    stored, asked = Predictor(STORED), Predictor(STORED, adapt=True)
    assert after(asked, *RESTLESS).new_theme > after(stored, *RESTLESS).new_theme + 0.2
    assert stored.team_share() == 0 < asked.team_share() <= max(SHARES)


def test_one_odd_turn_changes_nothing():
    talk = [about("hatch"), about("hatch"), about("pump")]
    assert after(Predictor(), *talk) == after(Predictor(adapt=False), *talk)


def test_each_dialogue_adapts_apart_and_resumes_where_it_was():
    first, second = Predictor(), Predictor()
    after(first, about("hatch", dialogue="calm"), *RESTLESS)
    restore(second, snapshot(first))
    assert first.team_share("calm") == 0 < first.team_share() == second.team_share()
    assert after(second, about("pump")) == after(first, about("pump"))


@pytest.mark.parametrize("model", ["default", "thesis"])
def test_the_chances_stay_coherent_and_the_state_small(model):
    chance, predictor = random.Random(1), Predictor(model, mission="tunnel", adapt=True)
    shares = []
    for number in range(300):
        names = {f"thing{chance.randint(0, number // 4)}" for _ in range(chance.randint(1, 3))}
        said = about(*sorted(names), acts=(chance.choice(["question", f"own{number}"]),))
        prediction = predictor.hear(replace(said, speaker=chance.choice(["robot", "anna"])))
        assert sum(prediction.changes.values()) == pytest.approx(1)
        assert prediction.shift_new - 1e-9 <= prediction.new_theme <= 1
        for _, change, probability in prediction.candidates:
            most = prediction.continuation if change == "continuation" else 1
            assert 0 <= probability <= most + 1e-9
        shares.append(predictor.team_share())
    assert 0 < max(shares) <= max(SHARES)
    assert len(predictor.states[""].adaptation.counts) < 50


def test_a_pause_that_the_stamps_disprove_teaches_nothing():
    patient, hasty = Predictor(), Predictor()
    for number, said in enumerate(RESTLESS):
        said = replace(said, start=10.0 * number, end=10.0 * number + 9)
        assert hasty.hear(said, said.end) == patient.hear(said, said.end)
        assert hasty.silence(said.end + 6).paused
    assert hasty.team_share() > 0
