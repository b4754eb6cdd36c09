"""What the planner gets, and what the robot says, over several turns."""

import random

import pytest

from support.clarifying import Talk
from support.commanding import Commander
from thematic_ros import Theme, Understood, Utterance
from thematic_ros.dialogue import QUESTIONS

DROPPED = "I am not acting on that earlier order."


def table(text):
    """Each line has the turns, and then all that the last one causes."""
    rows = (line.split("=>") for line in text.strip().splitlines())
    return [[[p.strip() for p in side.split("|") if p.strip()] for side in row] for row in rows]


SLOTS = """
    drive forward => How far?
    drive forward | three feet => Okay, drive forward three feet. | drive(forward, 0.9144 m)
    drive forward | three => Is the order drive forward 3 metres?
    drive forward | not three metres => How far?
    drive forward | back two metres => Is the order drive back two metres?
    drive forward | ninety metres => I cannot do ninety metres. The most is 60 metres.
    drive two metres => Which direction: forward or back?
    drive | back | one metre => Okay, drive back one metre. | drive(back, 1 m)
    go to the cellar => Which cellar: A, B or D?
    go to the cellar | delta => Okay, go to cellar D. | go_to(cellar D)
    go to the cellar | the second one => Okay, go to cellar B. | go_to(cellar B)
    go to the cellar | not bravo => Which cellar: A, B or D?
    go to the cellar | camp => Okay, go to the camp. | go_to(camp)
    go to cellar C => I do not know cellar C. Which cellar: A, B or D?
    go to the sump room => I do not know sump room. Which place?
    go to the kitchen => I do not know kitchen. Which place?
    close the valve => Which valve: steam or oil?
    drive forward to the wall => I have no command for to the wall. How far?
    drive forward to the wall | two metres => Is the order drive forward two metres?
    turn left a bit => How many degrees?
    drive forward | never mind => That order is withdrawn.
    drive forward | stop | two metres => Which direction: forward or back?
"""
REFUSALS = """
    mule, climb the ladder => I cannot do that. I have no command for climb the ladder.
    unlock the trapdoor => I cannot do that. I have no command for unlock the trapdoor.
    uncheck the winch => I cannot do that. I have no command for uncheck the winch.
    pan left => I cannot do that. I have no command for pan.
    wait => I cannot do that. I have no command for wait.
    drive back 1 cm => I cannot do 1 cm. The least is 0.05 metres.
    don't go to camp => I have no command for not doing something.
    go to camp | don't go to camp | yes => Okay, cancel that. | cancel()
    stop and climb the ladder => stop() | I cannot do that. I have no command for climb the ladder.
    it's cold down here =>
    Ben, go to camp =>
    good picture =>
    radio check =>
    debris ahead =>
"""
READ_BACKS = """
    open the trapdoor => Is the order open the trapdoor?
    open the trapdoor | yes => Okay, open the trapdoor. | open(trapdoor)
    open the trapdoor | yes, but wait =>
    open the trapdoor | no, open the oil valve => Is the order open the oil valve?
    open the valve | oil => Is the order open the oil valve?
    open the trapdoor | yes | again => Is the order open the trapdoor?
    trapdoor close | trapdoor close => Is the order close the trapdoor?
    turn left, no, right | yes => Okay, turn right. | turn(right, 90 deg)
    Robert from anna, turn left => Is that order for me?
    Rabbit from anna, go to camp | yes => Okay, go to camp. | go_to(camp)
    Robert from anna, turn left | no =>
    Robert from anna, turn left | no | turn right => Is that order for me?
    open the trapdoor | Robert from anna, turn left | yes => Okay, turn left. | turn(left, 90 deg)
    UGV 1 from anna, turn left => I take that order to be for UGV 1.
    Ben from anna, turn left =>
    Medic from anna, turn left =>
    Ben, are you okay? | ben: fine | turn left => Is that order for me?
    Ben, are you okay? | ben: fine | turn left | yes => Okay, turn left. | turn(left, 90 deg)
    Ben, are you okay? | ben: fine | turn left | yes | go to camp => go_to(camp)
    Ben, are you okay? | ben: fine | turn left | no =>
    Ben, are you okay? | ben: fine | turn left | okay => Is that order for me?
    Ben, are you okay? | ben: fine | turn left | ben: will do | yes => Is that order for me?
"""
MISHEARD = """
    drive four word ate meters => drive(forward, 8 m)
    clothes the hoist => close(winch)
    turn last 45 degrees => turn(left, 45 deg)
    drive forward 3 beat => I have no command for beat. Did you say drive forward 3 feet?
    drive forward two seats => I have no command for seats. Did you say drive forward two feet?
    turn left 9 degrees => Did you say turn left 90 or 9 degrees?
    go back 15 metres | go back 15 metres | go back 50 metres => drive(back, 50 m)
    check the finch => I do not know finch. Did you say check the winch?
"""
REFERENCES = """
    check the oil valve | robot: It is leaking. | close it => close(oil valve)
    check the oil valve | close the valve => close(oil valve)
    check the oil valve | check the winch | close the valve => Which valve: steam or oil?
    check the winch | check the window | never mind | lock it => Is the order lock the winch?
    check the oil valve and close it => check(oil valve) | close(oil valve)
    close it => Which thing?
    robot: There is smoke in the pump room. | go there => Is the order go to the pump room?
    go to camp | go to cellar C | go there => Which place?
    turn left ten degrees | again => turn(left, 10 deg)
    turn left ten degrees | turn left again => turn(left, 10 deg)
    turn left ten degrees | turn right again => How many degrees?
    drive back one metre | another two metres => drive(back, 2 m)
    go back 1 m | a bit further | two feet => Okay, drive back two feet. | drive(back, 0.6096 m)
    drive back one metre | stop | again => Is the order drive back one metre?
    drive back one metre | climb the ladder | again => Is the order drive back one metre?
    drive back one metre | ben: mule, again => Is the order drive back one metre?
    again => I cannot do that. I have no command for again.
    turn left ten degrees | no, twenty => I cannot do that. I have no command for no, twenty.
    go to camp | cancel that => cancel()
"""


@pytest.mark.parametrize(
    ("turns", "caused"),
    [row for each in (SLOTS, REFUSALS, READ_BACKS, MISHEARD, REFERENCES) for row in table(each)],
    ids=lambda side: " / ".join(side)[:50],
)
def test_the_last_turn_causes_this(turns, caused):
    assert Commander().orders_that(*turns) == caused


def test_it_is_not_taken_for_a_thing_that_the_robot_has_just_named():
    caused = Commander().orders_that("check the oil valve", "robot: I see a ladder.", "close it")
    assert caused == ["Is the order close the oil valve?"]


@pytest.mark.parametrize("text", ["go to the gate", "land at the gate", "land two the gate"])
def test_a_to_is_not_taken_for_the_number_of_a_name(text):
    talk = Commander("drone")
    talk.orders_that(text, "yes")
    assert talk.commands == []


def test_a_short_name_is_not_respelled_into_a_whole_one():
    talk = Talk(None, mission="tunnel")
    talk.says("go to the bay")
    assert (talk.commands, talk.spoken[0][:10]) == ([], "Which bay:")


def test_an_answer_frees_all_the_commands_of_its_order():
    caused = Commander().orders_that("drive forward and take a picture", "a metre")
    assert caused[1:] == ["drive(forward, 1 m)", "picture()"]


@pytest.mark.parametrize("faint", ["check the oil valve", "the oil valve is leaking"])
@pytest.mark.parametrize("order", ["close it", "close the valve"])
def test_a_name_that_may_have_been_misheard_is_not_referred_to_unasked(faint, order):
    talk = Commander()
    talk.mumbles(faint, "anna")
    talk.waits_it_out()
    talk.says(order, "anna")
    assert (talk.commands, talk.spoken[-1][-1]) == ([], "?")


@pytest.mark.parametrize("text", ["unarm the motors", "disarm the motors", "unlatch the hook"])
def test_the_opposite_of_an_order_is_not_offered(text):
    assert Commander("drone").orders_that(text)[0].startswith("I cannot do that.")


def test_a_misheard_order_does_not_become_talk_by_being_heard_often():
    talk = Commander()
    for _ in range(8):
        (question,) = talk.orders_that("turn left", "robot: done", "done right")
        assert question.startswith("Did you say turn right")


def test_more_is_never_taken_for_a_value_to_set():
    talk = Commander("drone")
    assert "I cannot" in talk.orders_that("set the altitude to 20 metres", "two more metres")[0]
    assert talk.commands == ["set_altitude(20 m)"]


def test_a_german_catalogue_asks_in_german():
    talk = Commander("lager")
    assert talk.orders_that("hebe die Gabel an") == ["Wie hoch?"]
    assert talk.orders_that("dreißig Zentimeter")[-1] == "heben(0.3 m)"
    assert talk.orders_that("noch zehn Zentimeter") == ["heben(0.1 m)"]
    assert talk.orders_that("verriegle das Tor") == ["Was davon: Rolltor oder Schiebetor?"]
    assert talk.orders_that("das Rolltor") == ["Lautet der Auftrag: verriegle Rolltor?"]
    assert talk.orders_that("ja")[-1] == "verriegeln(Rolltor)"


def test_readings_with_the_same_commands_are_no_tie():
    same = [("go forward two metres", -1.0), ("drive ahead 200 cm", -1.0)]
    assert Commander().orders_that(same[0][0], alternatives=same) == ["drive(forward, 2 m)"]
    others = [("go forward fifty feet", -1.0), ("go forward fifteen feet", -1.1)]
    (question,) = Commander().orders_that(others[0][0], alternatives=others)
    assert "fifty or fifteen" in question or "fifteen or fifty" in question


def test_a_doubtful_answer_is_read_back():
    talk = Commander()
    talk.orders_that("drive forward")
    assert talk.orders_that("fifty feet", confidence=0.4) == [
        "Is the order drive forward fifty feet?"
    ]
    talk.orders_that("never mind", "drive back")
    tie = [("fifty feet", -1.0), ("fifteen feet", -1.0)]
    (question,) = talk.orders_that("fifty feet", alternatives=tie)
    assert question == "Is the order drive back fifty feet, or drive back fifteen feet?"
    assert talk.commands == []


def test_an_answer_from_someone_else_fills_nothing():
    talk = Commander()
    talk.orders_that("drive forward", "ben: three metres")
    assert talk.commands == []


def test_a_correction_cannot_pass_an_order_that_needs_a_read_back():
    talk = Commander()
    talk.mumbles("close the trapdoor", "anna")
    talk.says("open the trapdoor", "anna", id="u1", correction=True)
    assert (talk.commands, talk.spoken[-1]) == ([], DROPPED)


def test_only_commands_and_calls_are_actionable():
    talk = Commander()
    talk.orders_that("it is cold", "turn left", "climb the ladder", "I am trapped in the cellar")
    assert talk.orders == ["turn left", "I am trapped in the cellar"]


def test_a_name_that_is_added_can_be_ordered_at_once():
    talk = Commander()
    talk.interpreter.add_theme(Theme("place", "boiler house"))
    assert talk.orders_that("go to the boiler house") == ["go_to(boiler house)"]


def test_a_stop_of_the_catalogues_own_halts():
    talk = Commander("drone")
    assert (talk.orders_that("cut the throttle", confidence=0.3), len(talk.halts)) == (
        ["stop()"],
        1,
    )


def test_an_order_that_a_stop_overtakes_loses_its_commands():
    interpreter = Commander().interpreter
    events = interpreter.hear(Utterance("turn left", "anna"), 1.0)
    left = list(interpreter.writer.withheld(events, interpreter.setup.settings, 1.0))
    assert [each.commands for each in left if isinstance(each, Understood)] == [()]


def test_an_orders_themes_are_its_command_and_names_and_habits_are_predicted():
    talk = Commander()
    talk.orders_that("go to camp")
    assert talk.understood[0].themes == (Theme("task", "go_to"), Theme("entity", "camp"))
    talk.orders_that(*["check the winch", "lamp on", "turn left"] * 6, "check the winch")
    prediction = talk.interpreter.predictor.standing()
    assert next(c.theme.name for c in prediction.candidates if c.theme.kind == "task") == "lamp"
    assert "go_to" not in [phrase.text for phrase in prediction.phrases]


WHOLE = {
    "drive forward two metres": "drive(forward, 2 m)",
    "turn left": "turn(left, 90 deg)",
    "go to cellar B": "go_to(cellar B)",
    "lock the trapdoor": "lock(trapdoor)",
}
OTHERS = (
    *("yes", "no", "okay", "never mind", "stop", "again", "close it", "drive back", "three metres"),
    *(
        "go to the cellar",
        "bravo",
        "open the trapdoor",
        "unlock the trapdoor",
        "it is cold",
        "help",
    ),
    *("don't turn left", "[unk] metres", "no, right", "Ben, turn left", "a bit more", "wait", ""),
)
SPEAKERS = ["anna"] * 4 + ["ben"]


@pytest.mark.parametrize("seed", range(3))
def test_in_a_long_dialogue_nothing_passes_that_was_not_said_or_said_back(seed):
    chance, talk = random.Random(seed), Commander()
    for _ in range(300):
        text, known = chance.choice([*WHOLE, *WHOLE, *OTHERS]), len(talk.events)
        confidence = chance.choice([None, None, 0.9, 0.4])
        talk.says(text, "anna" if "Ben" in text else chance.choice(SPEAKERS), confidence=confidence)
        events = talk.events[known:]
        for each in (e for e in events if isinstance(e, Understood) and e.commands):
            commands = " ".join(map(str, each.commands))
            assert each.is_actionable
            if each.status == "accepted" and commands not in ("stop()", "cancel()"):
                assert commands == WHOLE.get(each.recognised) or each.changes
                assert "open" not in commands
            elif each.status == "confirmed":
                assert any(each.text in getattr(e, "text", "") for e in events if e is not each)
    talk.waits_it_out()
    asked = {e.utterance_id for e in talk.events if getattr(e, "kind", "") in QUESTIONS}
    assert min(len(asked), len(talk.commands)) > 10  # or the dialogue tried nothing
    assert asked <= {each.utterance_id for each in talk.understood}
