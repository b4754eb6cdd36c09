"""A turn goes through each stage once, on one state, and is recorded as it was meant."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.clarifying import CLEAR, Talk
from support.understanding import questioning_understanding
from thematic_ros import Interpreter, Predictor, Theme, Utterance
from thematic_ros.snapshot import restore, snapshot
from thematic_ros.state import MAX_DIALOGUES, MAX_TALK_WORDS
from thematic_ros.understanding import Net, Understanding


def turns_of(predictor, dialogue=""):
    heard = (turn.utterance for turn in predictor.history_of(dialogue).heard)
    return [(each.text, each.acts, each.themes) for each in heard]


def predictions_of(talk):
    made = []
    talk.interpreter.predictor.on_prediction = made.append
    return made


def test_a_repaired_turn_is_read_understood_and_predicted_after_once(monkeypatch):
    talk, calls = Talk(None), Counter()
    made = predictions_of(talk)
    for owner, name in ((Net, "read"), (Understanding, "acts"), (Understanding, "themes")):

        def counted(*arguments, name=name, method=getattr(owner, name)):  # noqa: B008
            calls[name] += 1
            return method(*arguments)

        monkeypatch.setattr(owner, name, counted)
    assert talk.says("turn write ninety degrees") == [("accepted", "turn right ninety degrees")]
    assert calls == {"read": 1, "acts": 1, "themes": 1}
    assert [(p.heard.text, p.revision) for p in made] == [("turn right ninety degrees", 0)]


def test_an_answer_puts_its_turn_right_before_the_one_prediction_after_it():
    talk = Talk()
    talk.mumbles("search the red car")
    made = predictions_of(talk)
    talk.says("no, search the van")
    assert [(p.turn, p.revision) for p in made] == [(2, 0)]
    assert Theme("entity", "white van") in talk.interpreter.predictor.history_of().turns[0].themes


def test_an_order_is_delivered_before_the_next_prediction_is_made():
    interpreter, order = Interpreter(), []
    interpreter.predictor.on_prediction = lambda _: order.append("prediction")
    interpreter.hear(Utterance("open the hatch"), deliver=lambda _: order.append("understood"))
    assert order == ["understood", "prediction"]


def test_a_teams_understanding_holds_for_a_repaired_or_corrected_turn(tmp_path):
    team = questioning_understanding(tmp_path)
    talk, apart = Talk(understanding=team), Predictor(understanding=team)
    talk.says("turn write")
    talk.mumbles("open the hutch")
    talk.says("no, open the hatch")
    assert talk.orders == ["turn right", "open the hatch"]
    for understood in talk.understood:
        apart.hear(Utterance(understood.recognised, "operator", id=understood.utterance_id))
        heard = apart.hear(*understood.corrections).heard
        assert "question" in set(understood.acts) & set(heard.acts)
        assert heard.themes == understood.themes
    assert "question" not in Interpreter().hear(Utterance("turn write"))[0].acts


@pytest.mark.parametrize("confidence", [None, 0.35])
def test_a_copy_of_a_turn_is_known_after_its_words_were_put_right(confidence):
    interpreter = Interpreter()
    final = Utterance("turn write", "operator", start=10.0, id="a", confidence=confidence)
    interpreter.hear(final, 10.5)
    if confidence:
        interpreter.hear(Utterance("no, turn left", "operator", confidence=CLEAR), 13.0)
    assert turns_of(interpreter.predictor)[0][0] != final.text
    assert interpreter.hear(final, 13.5) == []
    resumed = Predictor()
    restore(resumed, snapshot(interpreter.predictor))
    assert (resumed.hear(final, 14.0), resumed.dropped) == (None, {"repeated": 1})


def test_a_correction_finds_its_turn_in_a_predictor_that_counts_otherwise():
    predictor, interpreter = Predictor(), Interpreter()
    predictor.hear(Utterance("open the hatch", "operator"), now=1.0)  # before the clarifier began
    final = Utterance("turn write", "operator")
    predictor.hear(final, now=4.001)
    (understood,) = interpreter.hear(final, now=4.003)
    assert understood.utterance_id == "u1"
    predictor.hear(*understood.corrections, now=4.01)
    assert [text for text, _, _ in turns_of(predictor)] == ["open the hatch", "turn right"]


def test_many_dialogues_each_keep_their_talk():
    talk = Talk(None)
    for number in range(30):
        talk.says(f"take a picture of crate {number}", "robot", dialogue=str(number))
    states = talk.interpreter.predictor.states.values()
    assert all(talk.interpreter.repairer.is_known("crate", state.talk) for state in states)


def test_the_longest_silent_dialogues_give_up_their_talk_first():
    talk = Talk(None, max_phrases=0)
    states, repairer = talk.interpreter.predictor.states, talk.interpreter.repairer
    for number in range(MAX_TALK_WORDS // 900 + 3):
        talk.says("ready", "robot", dialogue=str(number))
        for turn in range(20):
            report = Utterance(" ".join(["go", "on", f"to{'o' * turn}"] * 16))
            repairer.add_turn(states[str(number)].talk, report, is_sure=True, by_robot=True)
    sizes = [state.talk.size for state in states.values()]
    assert sizes[0] == 0 < sizes[-2]
    assert sum(sizes[:-1]) <= MAX_TALK_WORDS


def test_an_open_question_outlasts_a_flood_of_other_dialogues():
    talk = Talk(max_phrases=0)
    talk.mumbles("turn left", dialogue="asked")
    for number in range(MAX_DIALOGUES + 1):
        talk.interpreter.hear(Utterance("ready", "robot", dialogue=str(number)), talk.now)
    assert len(talk.interpreter.predictor.states) == MAX_DIALOGUES
    assert talk.says("yes", dialogue="asked") == [("confirmed", "turn left")]


TEXTS = (
    *("turn write", "move forward to feet", "check the gas vowel", "yes", "no", "stop"),
    *("no, open the escape door", "is the valve open", "[unk]", "thank you", "cancel that"),
)
TURNS = st.tuples(
    st.sampled_from(TEXTS),
    st.sampled_from(["operator", "medic", "Robot"]),
    st.sampled_from([None, 0.35, 0.95]),
)


@settings(max_examples=25)
@given(st.lists(TURNS, max_size=10))
def test_a_predictor_apart_comes_to_the_same_history_by_the_corrections(turns):
    interpreter = Talk().interpreter
    apart = interpreter.predictor.like()
    for number, (text, speaker, confidence) in enumerate(turns):
        now = 4.0 * number
        final = Utterance(text, speaker, id=str(number), confidence=confidence)
        apart.hear(final, now)
        for event in interpreter.hear(final, now):
            for correction in getattr(event, "corrections", ()):
                apart.hear(correction, now)
    ours, theirs = interpreter.predictor.history_of().heard, apart.history_of().heard
    assert [t.as_recognised.text for t in ours] == [t.as_recognised.text for t in theirs]
    for own, other in zip(ours, theirs, strict=True):
        # No correction is sent for a spelling in a turn that was not passed on.
        if other.utterance.text != other.as_recognised.text:
            assert replace(own.as_given, confidence=None) == replace(
                other.as_given, confidence=None
            )
