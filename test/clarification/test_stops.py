"""Stop first, and ask afterwards."""

import pytest

from support.clarifying import Talk, gist, without_commands
from thematic_ros import Interpreter, Utterance
from thematic_ros.dialogue import NO_MISSION

GERMAN = without_commands("tunnel_de")
STOPS = [
    *[(NO_MISSION, s) for s in ("Stop.", "halt", "freeze", "abort abort", "no no stop", "whoa")],
    *[(NO_MISSION, s) for s in ("don't move", "hold it", "stand still", "E-stop", "brake!")],
    *[(GERMAN, s) for s in ("ich bitte dich anzuhalten", "bitte stehen zu bleiben")],
    *[
        (GERMAN, s)
        for s in ("Halt", "halt warte", "Nothalt", "Not-Aus", "abbrechen", "bleib stehen")
    ],
]


@pytest.mark.parametrize(("mission", "stop"), STOPS)
@pytest.mark.parametrize(("speaker", "confidence"), [("operator", 0.05), ("crew", None)])
def test_a_stop_passes_at_once_and_drops_what_waits(mission, stop, speaker, confidence):
    talk = Talk(mission=mission)
    talk.mumbles("links" if mission is GERMAN else "turn left")
    talk.mumbles("zwei Meter" if mission is GERMAN else "go back", dialogue="other")
    talk.says(stop, speaker, confidence=confidence)
    assert len(talk.halts) == 1
    assert talk.understood[0].is_actionable
    assert talk.understood[0].calls
    assert (len(talk.orders), talk.interpreter.waiting) == (1, 0)
    assert len(talk.spoken) == 3  # two questions, and one word of what was dropped


@pytest.mark.parametrize(
    ("mission", "text"),
    [
        *[(NO_MISSION, t) for t in ("no reason to stop", "don't move the victim", "step back")],
        *[(NO_MISSION, t) for t in ("hold it level", "check the front brake", "go to the top")],
        *[(GERMAN, t) for t in ("halt die Tür auf", "Abstand halten", "nicht anhalten")],
    ],
)
def test_other_orders_halt_nothing(mission, text):
    talk = Talk(None, mission=mission)
    talk.says(text)
    assert talk.halts == []


def test_a_partial_halts_and_its_own_final_still_passes():
    talk = Talk()
    talk.mumbles("turn left", "medic")
    assert talk.says("stop the", partial=True) == [("unsettled", "turn left")]
    assert talk.halts == ["stop"]
    assert talk.says("stop the pump", start=5.0, end=7.0) == [("accepted", "stop the pump")]


def test_a_suspected_stop_halts_and_is_asked_about():
    talk = Talk()
    assert talk.mumbles("top") == ["Did you say stop?"]
    assert talk.halts == ["stop"]


def test_a_stop_that_only_the_n_best_list_has_halts():
    talk = Talk()
    talk.says("shop here", confidence=0.7, alternatives=[("shop here", -1), ("stop here", -1)])
    assert talk.halts == ["stop"]


def test_neither_the_robots_turn_nor_its_echo_halts():
    talk = Talk()
    talk.says("I will stop at the door", "robot")
    talk.mumbles("stop the pump")
    assert talk.says("did you say stop the pump") == []
    assert talk.says("yes") == [("confirmed", "stop the pump")]
    assert talk.halts == ["stop"]


@pytest.mark.parametrize(
    ("turn", "fields", "caused"),
    [
        ("go to the door and stop", {}, [("accepted", "go to the door and stop")]),
        ("go back, stop!", {}, [("accepted", "stop"), ("unsettled", "go back, stop!")]),
        ("halt and reverse", {"confidence": 0.3}, [("accepted", "halt"), "Did you say"]),
        ("[unk] go near the fire", {}, [("accepted", "fire"), "Say again?"]),
        ("stop the pump", {"to": "medic"}, [("accepted", "stop"), ("accepted", "stop the pump")]),
    ],
)
def test_a_call_does_not_carry_the_rest_of_its_turn(turn, fields, caused):
    talk = Talk()
    found = talk.says(turn, **fields)
    assert [each[:11] if isinstance(each, str) else each for each in found] == caused
    assert talk.orders == [caused[0][1]]


@pytest.mark.parametrize("speaker", ["operator", "medic"])
def test_an_order_that_was_spoken_before_a_stop_does_not_pass_after_it(speaker):
    talk = Talk()
    talk.now = 100
    talk.says("stop", start=102.0)
    assert talk.says("turn left", speaker, start=99.0) == [("unsettled", "turn left")]
    assert talk.spoken == ["I am not acting on that earlier order."]
    assert talk.says("mayday", speaker, start=100.0) == [("accepted", "mayday")]
    assert talk.says("turn right", speaker, start=110.0) == [("accepted", "turn right")]


def test_a_stop_does_not_outlast_a_bag_that_loops():
    talk = Talk()
    talk.now = 100
    talk.says("stop", start=102.0)
    talk.now = 80
    for _ in range(8):
        talk.says("turn left", start=talk.now + 1, confidence=None)
    assert len(talk.orders) == 9


def test_after_a_stop_a_call_is_asked_about_without_its_order():
    talk = Talk()
    talk.mumbles("drive into the fire")
    assert talk.says("stop", "medic")[-1] == "Did you say fire?"
    talk.says("yes")
    assert talk.orders == ["stop", "fire"]


def test_orders_are_taken_out_of_what_a_stop_overtakes_on_its_way():
    interpreter = Talk().interpreter
    events = interpreter.hear(Utterance("go left and get help", confidence=0.9), 0.0)
    assert gist(interpreter.writer.withheld(events, interpreter.setup.settings, 0.0)) == [
        ("accepted", "help"),
        ("unsettled", "go left and get help"),
    ]


def test_a_stop_that_is_taken_for_a_copy_still_ends_the_order_in_question():
    interpreter, stop = Interpreter(), Utterance("stop", "operator", id="same")
    interpreter.hear(stop, now=0.0)
    interpreter.hear(Utterance("turn left", "operator", id="same", confidence=0.35), now=1.5)
    assert gist(interpreter.hear(stop, now=3.0)) == [("unsettled", "turn left")]
    assert ("confirmed", "turn left") not in gist(
        interpreter.hear(Utterance("yes", "operator"), 5.0)
    )
