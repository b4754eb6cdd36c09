from thematic_ros.dialogue.prediction import Candidate, Prediction
from thematic_ros.dialogue.theme import Theme
from thematic_ros.dialogue.utterance import Utterance
from thematic_ros.ros.scoreboard import Scoreboard, Verdict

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
        Verdict(None, hit=True, baseline_hit=False),
        Verdict(None, hit=False, baseline_hit=False),
        Verdict(HATCH, hit=True, baseline_hit=True),
        Verdict(PUMP, hit=False, baseline_hit=False),
    ]


def test_the_last_revision_of_the_same_dialogue_is_the_one_judged():
    *unjudged, verdict = verdicts(
        prediction(1, HATCH),
        prediction(1, HATCH, guess=PUMP),
        prediction(1, ROPE, dialogue="other"),
        prediction(2, PUMP),
    )
    assert unjudged == [None] * 3
    assert verdict == Verdict(PUMP, hit=True, baseline_hit=False)


def test_a_missed_turn_or_a_reset_is_not_judged():
    reset = Prediction(Utterance())
    stream = prediction(1, HATCH), prediction(3, PUMP), reset, prediction(1, ROPE)
    assert verdicts(*stream, prediction(2, HATCH)) == [None] * 4 + [Verdict(None, True, False)]
