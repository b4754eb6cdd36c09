import random
from dataclasses import replace

import pytest

from thematic_ros import Predictor, Utterance
from thematic_ros.dialogue import MAX_HEARD, Entity, Mission, Station
from thematic_ros.snapshot import restore, snapshot
from thematic_ros.understanding import Net

TEAM = Mission(
    team=(
        Station("lead", ("team leader", "leader")),
        Station("robot", ("robot", "UGV 1")),
        Station("ugv2", ("UGV 2",)),
        Station("pilot", ("drone pilot",)),
    )
)
GERMAN = Mission(
    language="de", team=(Station("lead", ("Einsatzleiter",)), Station("robot", ("Roboter",)))
)


def heard(*lines, mission=TEAM, predictor=None):
    """Each line is `speaker: text`."""
    predictor = predictor or Predictor(mission=mission, max_phrases=0)
    said = [line.split(": ", 1) for line in lines]
    return [predictor.hear(Utterance(text, speaker)).heard for speaker, text in said]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Robot from leader, yes, over", "yes"),
        ("robot from leader turn left over", "turn left"),
        ("Robot, this is team leader. Is the door open? Over.", "Is the door open?"),
        ("leader to UGV one, go to the pump, over and out", "go to the pump"),
        ("U.G.V. 1, no", "no"),
        ("can you see it, robot?", "can you see it"),
        ("robot from leader, yes it is, over", "yes it is"),
        ("roger out", "roger"),
        ("robot from leader, over", ""),
        ("robot, turn it over", "turn it over"),
        ("robot, get out", "get out"),
        ("robot from leader, go ahead", "go ahead"),
        ("robot from leader, right, over", "right"),
        ("UGV 2 has found a leak", "UGV 2 has found a leak"),
        ("keep UGV 1 from UGV 2", "keep UGV 1 from UGV 2"),
    ],
)
def test_the_message_is_what_is_left_without_procedure(text, message):
    assert Net(TEAM).message(text) == message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Roboter von Einsatzleiter, ja, kommen", "ja"),
        ("Roboter für Einsatzleiter Tür öffnen kommen", "Tür öffnen"),
        ("Roboter, zum Eingang kommen", "zum Eingang kommen"),
        ("verstanden Ende", "verstanden"),
    ],
)
def test_german_procedure(text, message):
    assert Net(GERMAN).message(text) == message


def test_a_call_is_known_without_a_mission():
    sent = Net(robot_speakers=["robot"]).read(Utterance("Robot from leader, yes, over"))
    assert sent[:4] == ("yes", "leader", "robot", "call")


def test_turns_that_name_nobody_go_to_the_station_in_contact():
    turns = heard(
        "lead: UGV 2 from team leader, over",
        "ugv2: go ahead",
        "lead: check the pump",
        "pilot: leader from drone pilot, smoke on the roof",
        "lead: roger",
        "ugv2: the pump is dry",
        "lead: all stations, stop",
        "lead: robot turn left",
    )
    assert [u.to for u in turns] == [
        "ugv2",
        "lead",
        "ugv2",
        "lead",
        "pilot",
        "lead",
        "all",
        "robot",
    ]
    assert [(u.acts, u.themes) for u in turns[:2]] == [(("call",), ()), (("go_ahead",), ())]
    assert turns[3].acts[0] == "call"
    assert "smoke" in turns[3].themes[0].name


def test_a_single_feed_gets_its_speakers_from_the_calls():
    lines = ["UGV 2 from leader, over", "go ahead", "check the pump", "and the valve", "roger"]
    for mission, lead, ugv in ((TEAM, "lead", "ugv2"), (None, "leader", "UGV 2")):
        turns = heard(*(f": {line}" for line in lines), mission=mission)
        assert [u.speaker for u in turns] == [lead, ugv, lead, lead, ugv]
        assert [u.to for u in turns] == [ugv, lead, ugv, ugv, lead]


def test_on_a_feed_an_unlisted_station_answers_to_its_sign_and_the_hub_calls_the_others():
    lines = ["Rover one from command, over", "Rover one, go ahead", "check the pump"]
    lines += ["Drone two from command, over", "go ahead", "Rover one, come back"]
    turns = heard(*(f": {line}" for line in lines), mission=None)
    rover, drone = "rover one", "drone two"
    assert [u.speaker for u in turns] == ["command", rover, "command", "command", drone, "command"]


def test_a_sign_that_is_only_a_number_calls_nobody_in_running_talk():
    mission = Mission(team=(*TEAM.team, Station("medic", ("1",))))
    lines = ["all stations, listen", "one injured person is missing", "one, search the car"]
    turns = heard(*(f"lead: {line}" for line in lines), mission=mission)
    assert [u.to for u in turns] == ["all", "all", "medic"]


def test_what_a_feed_carries_after_a_call_to_the_robot_is_for_the_robot():
    turns = heard("radio: robot from leader, over", "radio: turn left, over", "radio: yes, stop")
    assert [(u.speaker, u.to) for u in turns] == [("lead", "robot")] * 3


def test_call_signs_are_learned_from_calls_and_survive_a_restart():
    first, second = Predictor(), Predictor()
    heard("anna: Falcon 2 from control, over", "ben: go ahead", predictor=first)
    heard(*["carl: the wall is cracked"] * 110, predictor=first)
    restore(second, snapshot(first))
    assert [u.to for u in heard("carl: Falcon two, wait", "carl: control?", predictor=second)] == [
        "ben",
        "anna",
    ]


def test_a_misheard_sign_is_put_right_but_another_number_is_another_station():
    texts = ["drown pilot from leader, over", "UGV to from leader", "UGV 3 from leader, over"]
    turns = heard(*(f"lead: {text}" for text in texts), "lead: turn left")
    assert [u.to for u in turns] == ["pilot", "ugv2", "UGV 3", "UGV 3"]


@pytest.mark.parametrize("mission", [None, TEAM])
@pytest.mark.parametrize(
    "text",
    [
        "two feet from the door",
        "move away from wall",
        "Picture from robot",
        "back up from door 2, over",
        "go ahead",
        "look for team members",
        "room 2 from the stairs",
        "this is good",
        "go to sector 4",
    ],
)
def test_talk_without_calls_gets_no_addressee_and_keeps_its_theme(text, mission):
    turn = heard("medic: I am at the door", f"operator: {text}", mission=mission)[-1]
    assert turn.to == ""
    assert turn.themes
    assert not {"call", "go_ahead"} & set(turn.acts)


def test_a_call_for_help_is_never_a_call_sign():
    assert "Mayday" in Net(TEAM).message("Mayday from UGV 2, over")


def test_a_contact_lapses_in_a_long_silence():
    predictor = Predictor(mission=TEAM)
    predictor.hear(Utterance("UGV 2 from leader, wait there", "lead", start=0.0))
    assert predictor.hear(Utterance("turn left", "lead", start=30.0)).heard.to == "ugv2"
    assert predictor.hear(Utterance("turn right", "lead", start=300.0)).heard.to == ""


def test_call_signs_and_procedure_words_are_never_themes():
    turns = heard(
        "lead: the drone pilot has found a leak, over",
        "ugv2: UGV 2, copy that, out",
        "lead: question: team leader for the drone pilot is who?",
    )
    names = " ".join(theme.name for turn in turns for theme in turn.themes)
    assert "leak" in names
    assert not {"pilot", "ugv", "copy", "over", "leader", "question"} & set(names.split())


def test_a_station_that_the_mission_lists_as_a_thing_may_be_a_theme():
    mission = replace(TEAM, entities=(Entity("UGV 2"),))
    assert heard("lead: UGV 2 is stuck", mission=mission)[0].themes[0].name == "UGV 2"


def test_a_vehicle_that_the_mission_lists_can_still_be_called():
    mission = replace(TEAM, entities=(Entity("engine 4"),))
    lines = [
        "robot, go to engine 4",
        "engine 4, behind it",
        "engine 4 from leader, over",
        "back up",
    ]
    turns = heard(*(f"lead: {line}" for line in lines), mission=mission)
    assert [u.to for u in turns] == ["robot", "robot", "engine 4", "engine 4"]


def test_a_reply_takes_up_its_own_thread_even_from_the_first_turn():
    turns = heard(
        "lead: drone pilot, is the chimney stable?",
        "lead: robot, close the valve",
        "robot: closing the valve",
        "pilot: leader from drone pilot, yes it is",
    )
    assert turns[-1].themes[0] == turns[0].themes[0]


def test_a_call_leaves_the_talk_where_it_was():
    predictor = Predictor(mission=TEAM)
    first = predictor.hear(Utterance("robot from leader, over", "lead"))
    assert (first.turn, first.new_theme, first.candidates) == (1, 1.0, ())
    heard("lead: the pump is leaking", "pilot: leader from drone pilot", predictor=predictor)
    standing = predictor.standing()
    assert (standing.turn, standing.heard.id, len(predictor.history_of())) == (3, "u3", 1)
    assert standing.candidates[0].change == "continuation"


def test_a_corrected_call_readdresses_what_followed():
    predictor = Predictor(mission=TEAM)
    heard("lead: UGV 2 from leader", "lead: open the hatch", predictor=predictor)
    revised = predictor.hear(Utterance("UGV 1 from leader", id="u1", correction=True))
    assert (revised.turn, revised.heard.to) == (2, "robot")


def test_any_jumble_of_procedure_is_read_within_bounds_and_resumes_alike():
    words = "UGV 1 2 from leader over out go ahead this is all to and , ? yes the pump Fox"
    chance, predictor = random.Random(0), Predictor(mission=TEAM, max_phrases=5)
    for _ in range(500):
        text = " ".join(chance.choices(words.split(), k=chance.randint(1, 6)))
        utterance = Utterance(text, chance.choice(["", "lead", "ugv2", "robot", "stranger"]))
        assert (
            predictor.settings.net.read(utterance, predictor.history_of()).message.rstrip("?")
            in text
        )
        predictor.hear(utterance)
    for _ in range(MAX_HEARD):
        predictor.hear(Utterance("UGV 2 from leader", "lead"))
    assert len(predictor.history_of().heard) == MAX_HEARD
    twin = predictor.like()
    restore(twin, snapshot(predictor))
    assert twin.standing().candidates == predictor.standing().candidates
    assert twin.standing().turn == predictor.standing().turn
