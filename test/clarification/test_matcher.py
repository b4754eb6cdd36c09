from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from thematic_ros.clarification.matcher import MAX_HELD, Heard, PredictionMatcher
from thematic_ros.clarification.n_best import NBest, NBestMatcher
from thematic_ros.dialogue.prediction import Prediction
from thematic_ros.dialogue.utterance import Utterance


def predicted(utterance, turn, **fields):
    return Prediction(replace(utterance, id=utterance.id or f"u{turn}"), turn, **fields)


@given(st.permutations([True] * 4 + [False] * 4), st.booleans(), st.sets(st.integers(0, 3)))
def test_any_interleaving_gives_each_turn_once_and_in_order(order, with_ids, urgent):
    sent = [Utterance(text, id=f"x{n}" * with_ids) for n, text in enumerate("aabc")]
    utterances, predictions = enumerate(sent), (predicted(u, n + 1) for n, u in enumerate(sent))
    matcher, passed = PredictionMatcher(), []
    for is_prediction in order:
        if is_prediction:
            prediction = next(predictions)
            passed += matcher.prediction(prediction, 0)
            passed += matcher.prediction(replace(prediction, revision=1), 0)
        else:
            number, utterance = next(utterances)
            passed += matcher.utterance(utterance, 0, waits=number not in urgent)
    passed += matcher.overdue(5)
    assert [heard.utterance.text for heard in passed] == list("aabc")
    assert urgent or [heard.prediction.turn for heard in passed] == [1, 2, 3, 4]


def test_a_prediction_alone_is_no_turn():
    matcher = PredictionMatcher()
    assert matcher.prediction(predicted(Utterance("turn left"), 7), 0) + matcher.overdue(99) == []


def test_a_screened_utterance_goes_before_the_next_turn_of_its_dialogue():
    matcher = PredictionMatcher()
    sent = [Utterance("[unk]"), Utterance("x", dialogue="b"), Utterance("y")]
    for utterance in sent:
        assert matcher.utterance(utterance, 0) == []
    passed = matcher.prediction(predicted(sent[2], 1), 0)
    assert [(h.utterance.text, bool(h.prediction)) for h in passed] == [("[unk]", 0), ("y", 1)]
    assert matcher.waiting == 1


def test_a_correction_never_carries_an_id_that_the_predictor_did_not_give():
    matcher, faint = PredictionMatcher(), Utterance("turn the uh", start=7.0)
    matcher.utterance(faint, 0, waits=False)
    correction = replace(faint, id="u1", text="turn left", correction=True)
    assert matcher.for_the_predictor(correction).id == ""
    assert matcher.prediction(predicted(faint, 9), 2) == []
    assert matcher.for_the_predictor(correction).id == "u9"


def test_waiting_is_bounded_and_loses_nothing():
    matcher = PredictionMatcher()
    passed = [h for n in range(MAX_HELD + 3) for h in matcher.utterance(Utterance(str(n)), 0)]
    assert [heard.utterance.text for heard in passed] == ["0", "1", "2"]
    assert matcher.waiting == MAX_HELD


def test_an_n_best_list_may_come_before_just_after_or_never():
    matcher = NBestMatcher()
    turns = [Heard(Utterance(text, id=text)) for text in "abc"]
    early, late = NBest("", "a", ("a", "x"), (-1.0, -2.0)), NBest("", "", ("b", "y"))
    matcher.add_list(early, 0)
    for turn in turns:
        matcher.add_turn(turn, 0, waits=True)
    assert matcher.ready(0) == [(turns[0], early)]
    matcher.add_list(late, 0.1)
    assert matcher.ready(0.1) == [(turns[1], late)]
    assert matcher.ready(0.3) == [(turns[2], None)]
    assert (early.alternatives[1], late.alternatives[1]) == (("x", -2.0), "y")
