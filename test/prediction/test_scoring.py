import json

import pytest

from thematic_ros import (
    Candidate,
    Prediction,
    Predictor,
    Theme,
    Utterance,
    load_source,
    predict_dialogue,
)
from thematic_ros.cli.main import main
from thematic_ros.prediction import Scoreboard, Verdict

HATCH, PUMP, ROPE = (Theme("entity", name) for name in ("hatch", "pump", "rope"))


def prediction(turn, heard, guess=None, dialogue=""):
    """With no guess, a new theme is likeliest."""
    candidate = Candidate(guess or heard, "shift_old", 0.6 if guess else 0.1)
    utterance = Utterance(themes=(heard,), dialogue=dialogue)
    return Prediction(utterance, turn, candidates=(candidate,), new_theme=0.5)


def verdicts(*predictions):
    board = Scoreboard()
    return [board.observe(each) for each in predictions]


def test_each_turn_judges_the_prediction_before_it():
    assert verdicts(
        prediction(1, HATCH),
        prediction(2, PUMP),
        prediction(3, HATCH, guess=HATCH),
        prediction(4, HATCH, guess=PUMP),
        prediction(5, ROPE),
    ) == [
        None,
        Verdict(None, 0.5, hit=True),
        Verdict(None, 0.5, hit=False),
        Verdict(HATCH, 0.6, hit=True),
        Verdict(PUMP, 0.6, hit=False),
    ]


def test_the_last_revision_of_the_same_dialogue_is_the_one_judged():
    *unjudged, verdict = verdicts(
        prediction(1, HATCH),
        prediction(1, HATCH, guess=PUMP),
        prediction(1, ROPE, dialogue="other"),
        prediction(2, PUMP),
    )
    assert unjudged == [None] * 3
    assert verdict == Verdict(PUMP, 0.6, hit=True)


def test_a_missed_turn_or_a_reset_is_not_judged():
    reset = Prediction(Utterance())
    stream = prediction(1, HATCH), prediction(3, PUMP), reset, prediction(1, ROPE)
    assert verdicts(*stream, prediction(2, HATCH)) == [None] * 4 + [Verdict(None, 0.5, True)]


def test_a_named_new_theme_is_not_the_guess_even_when_it_is_as_likely_as_any():
    named = (Candidate(ROPE, "shift_new", 0.5),)
    standing = Prediction(Utterance(themes=(HATCH,)), 1, candidates=named, new_theme=0.5)
    assert verdicts(standing, prediction(2, PUMP))[1] == Verdict(None, 0.5, hit=True)


def test_the_turn_after_a_call_is_judged_unless_the_talk_before_it_was_missed():
    call = Utterance(themes=())
    assert verdicts(Prediction(call, 1), prediction(2, PUMP))[1] == Verdict(None, 1, hit=True)
    joined_late = Prediction(call, 7, candidates=(Candidate(PUMP, "continuation", 0.9),))
    assert verdicts(joined_late, prediction(8, PUMP))[1] is None


def test_the_live_hit_rates_are_those_that_evaluate_prints(capsys):
    board = Scoreboard()
    for each in predict_dialogue(Predictor(max_phrases=0), load_source("collapse")[0]):
        board.observe(each)
    assert main(["evaluate", "collapse", "--format", "json"]) == 0
    (figures,) = json.loads(capsys.readouterr().out).values()
    printed = tuple(figures[system]["top-1"]["value"] for system in ("default", "recency"))
    assert (board.model.hit_rate, board.baseline.hit_rate) == pytest.approx(printed)
    assert board.recent_rates() == pytest.approx(printed)
