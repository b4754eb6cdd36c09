import pytest

from support.clarifying import Talk
from support.commanding import Commander


def answered(talk, replies, **options):
    for number, reply in enumerate(replies):
        (question,) = talk.says(
            f"drive forward {number + 2} metres", **{"confidence": 0.55, **options}
        )
        assert "drive forward" in question
        talk.says(reply, confidence=0.97)
        talk.waits_it_out()


@pytest.mark.parametrize("make", [Talk, Commander])
@pytest.mark.parametrize("reply", ["no", "no, turn right"])
def test_corrected_read_backs_make_it_careful_until_they_come_right(make, reply):
    def passes():
        caused = talk.says("turn left", confidence=0.72)
        talk.interpreter.abandon()
        return caused == [("accepted", "turn left")]

    talk = make()
    answered(talk, [reply] * 2)
    assert passes()
    answered(talk, [reply] * 12)
    assert talk.interpreter.read_backs.corrected_share == 1
    assert not passes()
    assert talk.says("stop", confidence=0.72) == [("accepted", "stop")]
    answered(talk, ["yes"] * 8)
    assert passes()


def test_silence_and_our_own_listener_teach_it_nothing():
    talk = Talk()
    answered(talk, ["hang on"] * 2)
    answered(talk, ["no"] * 2, calibrated=True)
    assert talk.interpreter.read_backs.answered == 0


def test_a_robot_that_seldom_asks_probes_after_corrections_and_a_new_mission_forgets():
    talk = Talk()
    answered(talk, ["no"] * 2)
    read_backs = talk.interpreter.read_backs
    assert not read_backs.caution
    for _ in range(100):
        talk.says("roger", confidence=None)
    assert read_backs.caution
    assert talk.says("turn left", confidence=None) == [("accepted", "turn left")]
    talk.interpreter.new_mission()
    assert not talk.interpreter.read_backs.caution
