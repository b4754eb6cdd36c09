"""Dialogues through a slow synthesiser: what counts as an answer, as an echo, and as said."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.speaking import SpokenTalk
from thematic_ros import load_mission
from thematic_ros.clarification import Line
from thematic_ros.dialogue import Task
from thematic_ros.ros import speech_queue

ASKED, DROPPED = "Did you say turn left?", "I am not acting on that earlier order."


@pytest.fixture
def talk():
    return SpokenTalk(repair=False)


def test_the_wait_for_the_answer_begins_when_the_question_ends(talk):
    talk.speaker.word_seconds = 1.6
    talk.mumbles("turn left")
    talk.listens(then=9.5)
    assert talk.says("yes") == [("confirmed", "turn left")]
    talk.mumbles("turn right")
    talk.listens(then=9.5)
    assert talk.waits(1) == [("unsettled", "turn right")]


def test_a_yes_over_the_question_brings_it_again(talk):
    talk.mumbles("turn left")
    talk.waits(2)
    assert talk.says("yes") == [ASKED]
    talk.listens()
    assert (talk.heard, talk.orders) == ([ASKED, ASKED], [])
    assert talk.says("yes") == [("confirmed", "turn left")]


@pytest.mark.parametrize("clock", [0, 5_000])
def test_a_yes_counts_from_when_it_began(talk, clock):
    talk.mumbles("turn left", start=clock + talk.now, end=clock + talk.now)
    talk.listens()
    talk.says("yes", start=clock + talk.now - 2, end=clock + talk.now)
    assert talk.orders == []


def test_a_no_may_interrupt_a_read_back_but_rules_out_no_call_for_help(talk):
    talk.mumbles("turn left")
    talk.waits(1.5)
    assert talk.says("no") == ["Say again?"]
    talk.listens()
    assert talk.heard == ["Say again?"]
    assert "Did you say evacuate?" in talk.mumbles("evacuate")
    talk.speaker.word_seconds = 1.5
    talk.waits(1)
    talk.says("no")
    assert talk.interpreter.open_question().call == "evacuate"


def test_a_value_that_is_given_over_its_question_is_not_taken():
    talk = SpokenTalk(mission=load_mission("tunnel"))
    talk.speaker.word_seconds = 1.5
    assert talk.says("drive forward") == ["How far?"]
    talk.waits(2)
    talk.says("five metres")
    assert talk.commands == []
    talk.listens(then=2)
    talk.says("two metres")
    assert talk.commands == ["drive(forward, 2 m)"]


@pytest.mark.parametrize("fates", ["absent", ["it broke off"] * 9, [None] * 9], ids=str)
def test_no_yes_confirms_a_question_that_was_never_said(talk, fates):
    talk.speaker.is_there, talk.speaker.fates = fates != "absent", list(fates)
    talk.mumbles("turn left")
    for _ in range(40):
        talk.waits(2)
        talk.says("yes")
    talk.waits(60)
    assert [each.status for each in talk.understood if each.utterance_id == "u1"] == ["unsettled"]
    assert talk.faults


def test_the_order_itself_passes_with_no_synthesiser(talk):
    talk.speaker.is_there = False
    talk.mumbles("turn left")
    talk.waits(3)
    assert talk.says("turn left") == [("confirmed", "turn left")]


def test_a_synthesiser_that_comes_late_is_given_only_what_still_holds(talk):
    talk.speaker.is_there = False
    for order in ("open the hatch", "go back", "turn left"):
        talk.mumbles(order)
        talk.waits(4)
    talk.speaker.is_there = True
    talk.listens()
    assert talk.speaker.begun == [DROPPED, ASKED]
    assert talk.says("yes") == [("confirmed", "turn left")]


def test_a_sentence_that_fails_is_tried_once_more(talk):
    talk.speaker.fates = ["it was busy"]
    talk.mumbles("turn left")
    talk.listens()
    assert (talk.heard, talk.faults) == ([ASKED], [])
    talk.speaker.fates = ["it was busy"] * 2
    talk.says("yes")
    talk.listens()
    assert (talk.queue.counts, talk.faults) == ({"said": 1, "not said": 1}, ["it was busy"])


@pytest.mark.parametrize("takes_cancels", [True, False])
def test_a_stop_over_a_question_halts_and_ends_it(talk, takes_cancels):
    talk.speaker.takes_cancels = takes_cancels
    talk.mumbles("turn left")
    talk.waits(1)
    talk.says("stop")
    assert talk.halts == ["stop"]
    talk.listens()
    talk.says("yes")
    assert talk.heard == [ASKED] * (not takes_cancels) + [DROPPED]
    assert "turn left" not in talk.orders


def test_no_acknowledgement_or_step_follows_a_stop(talk):
    talk.mumbles("turn left")
    talk.listens()
    talk.says("yes")
    talk.queue.add_line(Line("Next, pull lever.", Task("pull lever")))
    talk.waits(0.5)
    talk.says("stop")
    talk.listens()
    assert talk.heard == [ASKED]


def test_the_echo_window_begins_when_the_sentence_ends(talk):
    talk.speaker.is_there = False
    assert talk.mumbles("evacuate") == ["Did you say evacuate?"]
    talk.waits(20)
    talk.speaker.is_there = True
    talk.listens(then=5)
    assert talk.says("did you say evacuate") == []
    assert talk.interpreter.predictor.dropped == {"own voice": 1}


def test_the_echo_of_a_late_question_about_a_stop_is_no_stop_but_the_word_alone_is(talk):
    talk.speaker.is_there = False
    talk.mumbles("top")
    talk.waits(20)
    talk.speaker.is_there = True
    talk.waits(2)
    talk.halts.clear()
    talk.says(talk.speaker.begun[0])
    assert talk.halts == []
    talk.says("stop")
    assert talk.halts == ["stop"]


@pytest.mark.parametrize(
    ("delay", "questions"), [(0.3, []), (1.5, ["Did you say open the hatch?"])]
)
def test_the_quoted_words_alone_neither_confirm_nor_repeat_an_order(talk, delay, questions):
    talk.mumbles("open the hatch")
    talk.listens(then=delay)
    assert talk.says("open the hatch") == questions
    talk.listens()
    talk.says("yes")
    talk.listens(then=delay)
    assert talk.says("open the hatch") == []
    assert talk.orders == ["open the hatch"]
    talk.waits(3)
    assert talk.says("open the hatch") == [("accepted", "open the hatch")]


def test_the_echo_of_a_question_that_is_over_opens_no_other(talk):
    talk.speaker.takes_cancels = False
    talk.mumbles("turn left")
    talk.waits(2)
    talk.says("no, turn right")
    talk.waits(2.2)
    assert talk.says("turn left") == []
    assert talk.orders == ["turn right"]


def test_a_timed_turn_may_repeat_the_order_as_soon_as_the_question_has_ended(talk):
    talk.mumbles("open the hatch")
    talk.listens(then=1)
    talk.says("open the hatch", start=talk.now - 0.9)
    assert talk.orders == ["open the hatch"]


def test_a_choice_may_be_answered_at_once_in_its_own_words(talk):
    rated = [("go forward fifteen metres", -1.0), ("go forward fifty metres", -1.0)]
    assert " or " in talk.says("go forward fifteen metres", alternatives=rated)[0]
    talk.listens(then=1.2)
    assert talk.says("fifty metres") == [("confirmed", "go forward fifty metres")]


def test_the_echo_of_a_late_step_is_no_order(talk):
    step = "Next, close the gas valve."
    talk.speaker.is_there = False
    talk.queue.add_line(Line(step, Task("close valve")))
    talk.says(step, "robot")
    talk.waits(15)
    talk.speaker.is_there = True
    talk.listens()
    talk.says("next close the gas valves")
    assert talk.understood == []


def test_a_backlog_is_bounded_and_keeps_the_question_about_a_call(talk):
    talk.speaker.is_there = False
    talk.mumbles("evacuate")
    for number in range(20):
        talk.mumbles(f"go forward {number + 2} metres", dialogue=str(number))
    talk.speaker.is_there = True
    talk.waits(speech_queue.STALE_SECONDS)
    assert talk.heard[0] == "Did you say evacuate?"
    assert sum("metres" in text for text in talk.heard) < speech_queue.MAX_WAITING
    assert "more than 8 were waiting" in talk.faults


def test_at_a_shutdown_the_last_words_replace_the_question(talk):
    talk.mumbles("turn left")
    talk.queue.add(talk.interpreter.abandon())
    talk.queue.close()
    assert talk.speaker.begun == [ASKED, DROPPED]


DOUBTFUL_ORDERS = ("turn left", "open the hatch", "go forward fifteen metres")
STEPS = st.one_of(
    st.tuples(st.just("mumbles"), st.sampled_from(DOUBTFUL_ORDERS)),
    st.tuples(st.just("says"), st.sampled_from(["yes", "yes", "okay", "no", "stop", "say again"])),
    st.tuples(st.just("waits"), st.sampled_from([0.3, 1, 2, 4, 8])),
    st.tuples(st.just("fails"), st.sampled_from(["it broke off", None])),
    st.tuples(st.just("is there"), st.booleans()),
)


@settings(max_examples=30)
@given(st.lists(STEPS, min_size=10, max_size=30))
def test_an_order_is_confirmed_only_after_its_words_were_said_to_the_end(steps):
    talk, since = SpokenTalk(repair=False), 0.0
    for action, value in steps:
        if action == "fails":
            talk.speaker.fates.append(value)
        elif action == "is there":
            talk.speaker.is_there = value
        else:
            was_open = talk.interpreter.open_question()
            results = getattr(talk, action)(value)
            since = since if was_open else talk.now
            for _, text in (each for each in results if each[0] == "confirmed"):
                assert any(text in said and end > since for said, end in talk.speaker.finished)
    talk.speaker.is_there = False
    talk.waits(speech_queue.STALE_SECONDS + 1)
    assert talk.interpreter.waiting <= 1
    assert len(talk.halts) == steps.count(("says", "stop"))
