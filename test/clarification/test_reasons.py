"""Each question and each unsettled turn says why."""

from dataclasses import replace

import pytest

from support.clarifying import Talk
from thematic_ros import Understood, Utterance, load_mission

# Turns, of which `~` marks a faint one and `...` a long silence; and the last reason given.
CASES = """
~turn left => The confidence was 35%, and 60% is needed.
turn left [unk] degrees => could not make out
turn left, no, right => corrected their own words
drive forward => The order lacks its distance.
go to the bay => "bay" does not settle the order's place.
~evaluate => may have been "evacuate"
turn left 900 degrees => outside what the catalogue allows
turn left slowly => no command for "slowly"
~turn left | are you sure => The reply did not settle it.
~turn left | no, right => points to these words
~turn left | ... => No answer came within 10 s.
~turn left | medic: cancel that => withdrawn by medic
~turn left | are you sure | are you sure | are you sure => 3 question(s) did not settle it.
~turn left | ~medic: turn right => Another turn is asked about first.
[BLANK_AUDIO] => It holds no words.
~turn left | Did you say turn left? => echo of the robot's own voice
"""


@pytest.fixture
def talk():
    talk = Talk(mission=load_mission("tunnel"))
    talk.decisions = []
    talk.interpreter.on_decision = talk.decisions.append
    return talk


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_the_reason_is_the_one_that_applied(talk, case):
    turns, reason = case.split(" => ")
    for turn in turns.split(" | "):
        speaker, _, text = turn.lstrip("~").rpartition(": ")
        speak = talk.mumbles if turn.startswith("~") else talk.says
        talk.waits(11) if turn == "..." else speak(text, speaker or "operator")
    assert reason in talk.decisions[-1].reason


def test_an_order_that_a_stop_takes_out_on_its_way_says_so(talk):
    def withheld(events):
        return [replace(e, status="unsettled") for e in events if isinstance(e, Understood)]

    talk.interpreter.hear(Utterance("turn left", "anna"), 1.0, deliver=withheld)
    assert [each.reason for each in talk.decisions] == ["A stop came before it was passed on."]
