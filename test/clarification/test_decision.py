"""Context may raise a question, but never overrules words that make sense."""

import random
from dataclasses import replace

import pytest

from support.clarifying import MISSION, Talk, without_commands
from thematic_ros import Theme
from thematic_ros.dialogue import NO_MISSION, Entity, Mission, Station, Task

GERMAN = without_commands("tunnel_de")


@pytest.mark.parametrize(
    ("usual", "order", "mission"),
    [
        ("unload the trailer", "load the trailer", NO_MISSION),
        ("inflate the bag", "deflate the bag", NO_MISSION),
        ("go to the north ramp", "go to the north camp", Mission(entities=(Entity("north ramp"),))),
        ("check the led", "check the lead", NO_MISSION),  # each may be said in two ways
        ("check the root", "check the route", Mission(entities=(Entity("root"),))),
        ("repressurise the line", "depressurise the line", NO_MISSION),
        ("count four crates", "count for crates", Mission(tasks=(Task("count four crates"),))),
        ("prüf die Kiste", "prüf die Küste", replace(GERMAN, entities=(Entity("Kiste"),))),
        ("prüf die Masse", "prüf die Maße", GERMAN),
    ],
)
@pytest.mark.parametrize("confidence", [None, 0.95])
def test_neither_a_habit_nor_a_correction_changes_an_order(usual, order, mission, confidence):
    talk = Talk(confidence, mission=mission)
    for _ in range(2):
        talk.mumbles(order)
        talk.says(f"{'nein' if mission.language == 'de' else 'no'}, {usual}")
        talk.waits_it_out()
        talk.says(usual)
        talk.waits_it_out()
    talk.events.clear()
    for _ in range(3):  # what looks garbled is read back once more
        if not talk.orders:
            talk.says(order)
    assert talk.orders == [order]


def test_words_that_make_sense_are_offered_beside_the_usual_ones():
    talk = Talk(None)
    for _ in range(3):
        talk.says("unlock the hatch")
    assert talk.says("lock the hatch") == ["Did you say unlock or lock the hatch?"]
    assert talk.says("lock") == [("confirmed", "lock the hatch")]
    assert talk.says("lock the hatch") == [("accepted", "lock the hatch")]


@pytest.mark.parametrize(
    ("turn", "question"),
    [
        ("reed the gauge", "Did you say read the gauge?"),
        ("go two the door", "Did you say go"),
        ("take the sample to", "What came after take the sample to?"),
        ("search the red", "What came after search the red?"),
        ("go forward two point", "What came after go forward two point?"),
        ("turn left and", "What came after turn left and?"),
        ("open the hatch...", "What came after open the hatch?"),
        ("open [static] the hatch", "What came after open?"),
        ("turn left, uh, right", "Did you say turn right?"),
        ("go to bay one sorry two", "Did you say go to bay two?"),
        ("open no close the hatch", "Did you say close the hatch?"),
        ("open the valve, actually the hatch", "Did you say open the hatch?"),
        ("turn 90 degrees 45 degrees", "Did you say turn 45 degrees?"),
        ("open the hatch no wait", "Say again?"),
        (" ".join(f"go to bay {number}" for number in range(200)), "Say again?"),
    ],
    ids=lambda text: text[:30],
)
def test_what_is_no_whole_order_is_asked_about(turn, question):
    (asked,) = Talk(None).says(turn)
    assert asked.startswith(question)


@pytest.mark.parametrize(
    ("turn", "question"),
    [
        ("fahr zum", "Was kam nach fahr zum?"),
        ("öffne die", "Was kam nach öffne die?"),
        ("fahr nach links nein rechts", "Sagten Sie fahr nach rechts?"),
    ],
)
def test_the_same_in_german(turn, question):
    assert Talk(None, mission=GERMAN).says(turn) == [question]


@pytest.mark.parametrize(
    "turn",
    [
        *("turn left right now", "there is no smoke in bay two", "take no pictures", "stand by"),
        *(
            "go to the door and wait",
            "what are you looking at",
            "go to exit A",
            "go left not right",
        ),
        *("turn left, I repeat, turn left", "keep depth >2 and speed <5"),
    ],
)
def test_what_only_looks_unfinished_passes(turn):
    assert Talk().says(turn) == [("accepted", turn)]


def test_an_order_that_seems_cut_off_twice_is_read_back():
    talk = Talk(None)
    talk.says("paint it the blue")
    assert talk.says("paint it the blue") == ["Did you say paint it the blue?"]


@pytest.mark.parametrize("other", ["close the hatch", "never open the hatch"])
def test_a_tie_in_the_n_best_list_is_asked_about(other):
    def said(gap):
        listed = [("open the hatch", -1.0), (other, -1.0 - gap)]
        return Talk().says("open the hatch", alternatives=listed)

    assert said(0.1)[0].startswith("Did you say")
    assert said(6) == [("accepted", "open the hatch")]


def test_a_yes_that_ties_with_a_no_confirms_nothing():
    talk = Talk()
    talk.mumbles("turn left")
    assert talk.says("yes", alternatives=[("yes", -1), ("no", -1)]) == ["Did you say turn left?"]


@pytest.mark.parametrize("order", ["go back 240 feet", "go to bay four", "wait two seconds"])
def test_no_question_respells_a_number(order):
    talk = Talk()
    talk.mumbles(order)
    talk.says("no")
    talk.says("no")
    assert not {"for", "too"} & {*" ".join(talk.spoken).replace("?", "").split()}
    assert "to hundred" not in str(talk.spoken)


def test_a_sign_is_read_back():
    assert Talk().mumbles("keep speed <5") == ["Did you say keep speed less than 5?"]


@pytest.mark.parametrize(
    ("before", "garbled", "offered"),
    [
        ("check the fuse box", "the um few spots", "Did you say the fuse box?"),
        ("find the winch cable", "pull the witch table", "Did you say pull the winch cable?"),
        ("find the pallets", "go on with the palace", "Did you say go on with the pallets?"),
    ],
)
def test_garbled_words_give_way_to_the_theme_that_they_sound_like(before, garbled, offered):
    talk = Talk(mission=NO_MISSION)
    talk.says(before)
    talk.says("Which one?", "robot")
    assert talk.says(garbled, confidence=0.25) == [offered]
    talk.says("no")
    assert garbled.split()[-1] not in str(talk.spoken)


@pytest.mark.parametrize("is_answered", [True, False])
def test_the_share_of_correct_orders_that_is_asked_about_does_not_climb(is_answered):
    chance, talk, asked = random.Random(1), Talk(None), []
    verbs = ("open", "check", "lift", "mark", "lock", "clear", "cover")
    things = ("hatch", "pump", "ladder", "fence", "crate", "pipe", "cable", "drain")
    for _ in range(200):
        order = f"{chance.choice(verbs)} the {chance.choice(things)}"
        talk.says(order)
        asked.append(talk.interpreter.waiting)
        talk.says(order) if is_answered and asked[-1] else talk.waits(11)
    assert sum(asked[100:]) <= min(sum(asked[:100]) + 2, 8)


@pytest.mark.parametrize(("constant", "turns"), [(1.0, 0), (0.9, 5)])
def test_a_confidence_that_never_varies_is_none(constant, turns):
    talk = Talk(constant)
    for number in range(turns):
        talk.says(f"go to bay {number + 1}")
    assert "stop" in talk.says("robot stock")[0]


def test_a_confidence_that_has_varied_is_believed():
    talk = Talk(1.0)
    talk.says("go to bay one", confidence=0.8)
    talk.says("robot stock")
    assert talk.halts == []


@pytest.mark.parametrize("confidence", [float("nan"), -0.3, 35])
def test_an_impossible_confidence_is_doubted_and_counted(confidence):
    talk = Talk(confidence)
    assert talk.says("turn left") == ["Did you say turn left?"]
    assert talk.interpreter.predictor.repaired["confidence out of range"] == 1


def test_the_planner_gets_plain_words():
    talk = Talk()
    talk.says("turn \x1b[2Jleft\x07\x1b]0;title\x07")
    assert (talk.orders, talk.understood[0].recognised.strip()) == (["turn left"], "turn left")


def test_a_person_who_says_what_the_robot_just_did_is_asked():
    talk = Talk()
    talk.mumbles("turn left")
    talk.says("yes")
    assert talk.says("okay turn left") == []
    talk.waits(2)
    assert talk.says("okay turn left") == ["Did you say okay turn left?"]


@pytest.mark.parametrize("late", [8, 20, 50])
def test_the_echo_from_a_synthesiser_with_a_backlog_is_no_second_order(late):
    talk = Talk()
    talk.mumbles("turn left")
    talk.says("yes")
    talk.waits(late)
    talk.says("Okay, turn left.")
    assert talk.orders == ["turn left"]


TEAM = replace(MISSION, team=tuple(Station(n, (n.title(),)) for n in ("robot", "ada", "max")))


@pytest.mark.parametrize(
    ("order", "is_ours"),
    [
        *[
            (order, False)
            for order in ("turn left Max", "close the gas valve Max", "come here Max")
        ],
        *[(order, True) for order in ("follow Max", "go to Max", "pick up Max", "where is Max")],
    ],
)
def test_a_name_at_the_end_needs_no_comma(order, is_ours):
    talk = Talk(mission=TEAM)
    talk.says(order, "ada")
    assert talk.orders == [order] * is_ours


def test_an_order_that_is_only_guessed_to_be_anothers_is_not_withheld_in_silence():
    talk = Talk(mission=TEAM)
    for speaker, text in [("ada", "Max, lift the cover"), ("max", "the cover is off")]:
        talk.says(text, speaker)
    assert talk.spoken == []
    talk.says("drive forward two metres", "ada")
    talk.says("turn left", "ada")
    assert (talk.orders, talk.spoken) == ([], ["I take that order to be for max."])


@pytest.mark.parametrize(
    "then",
    [
        lambda talk: talk.waits(11),
        lambda talk: talk.says("search the red car"),
        lambda talk: talk.says("mayday", "medic"),
        lambda talk: talk.events.extend(talk.interpreter.reset()),
    ],
)
def test_the_robot_says_so_when_it_drops_an_order(then):
    talk = Talk()
    talk.mumbles("turn left")
    then(talk)
    assert talk.spoken[1:] == ["I am not acting on that earlier order."]


def test_a_faint_go_ahead_may_be_an_order():
    assert Talk().mumbles("go ahead") == ["Did you say go ahead?"]


def test_a_new_mission_starts_afresh():
    talk = Talk()
    talk.interpreter.add_theme(Theme("entity", "Mr Abernathy"))
    talk.mumbles("find the hutch")
    talk.says("no, find the hatch")
    talk.mumbles("turn left")
    assert talk.interpreter.new_mission()[-1].status == "unsettled"
    assert (len(talk.interpreter.repairer.memory), talk.interpreter.mission.added) == (0, ())
