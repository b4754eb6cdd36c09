"""Which orders on a shared channel reach the robot's planner."""

import re
from functools import cache

import pytest

from thematic_ros import Interpreter, Understood, Utterance
from thematic_ros.dialogue import Mission, Station

ROSTERS = {
    "en": {"leader": ("team leader", "leader"), "robot": ("robot", "crawler")},
    "de": {"leader": ("Einsatzleiter",), "robot": ("Roboter",)},
}
# `+` marks a turn that is for the robot, and `-` one that is not.
TALK = {
    "en": """
-leader: Medic from leader, search the red car, over.|-leader: And the blue one.|-medic: Roger.|\
+leader: Robot from leader, turn left, over.|+leader: Move away from the wall.
-leader: Falcon 2 from control, search the van, over.|-ben: Roger, searching.|+leader: Stop!
-leader: Medic, this is leader, search the red car.
-leader: Leader to medic, search the red car, over.
+leader: Robot, turn left.|-leader: Medic, search the red car, over.
+leader: Robot, turn left.|-leader: UGV 2, go to the pump, over.
-leader: Sarah from leader, search the red car, over.
-leader: Search team from leader, move back, over.
-leader: Medic from leader, over.|-leader: Search the car.|+leader: All stations, move back.
+leader: Medic from leader, mayday, mayday.
+leader: Robert from leader, turn left, over.
+leader: Robot and medic from leader, turn left, over.
+leader: Move away from medic, over.
+leader: Rescue driver from engine, over.
+leader: Photo for command, over.
+leader: Update from leader, turn left, over.
+leader: Door 2 from sector 3, open it.
+leader: Sector 2, search it, over.
+leader: Ladder to sector 2, over.
+leader: Medic needs light, turn on the lamp.
""",
    "de": """
-leader: Sanitäter von Einsatzleiter, das Auto durchsuchen, kommen.|-medic: Verstanden.|\
+leader: Roboter von Einsatzleiter, links drehen, kommen.|+leader: Weg von der Wand.
-leader: Einsatzleiter an Angriffstrupp, Tür öffnen, kommen.
-leader: Notarzt von Einsatzleiter, kommen.|-medic: Hört.|+leader: Roboter, nach links.
-leader: Tom von Einsatzleiter, fahr zur Pumpe, kommen.
+leader: Fahr weg vom Einsatzleiter, kommen.
+leader: Foto für Einsatzleiter, kommen.
+leader: Auftrag von Einsatzleiter, nach links fahren, kommen.
+leader: Leiter, mach ein Foto davon.
""",
}


@cache
def interpreter_for(language, has_roster):
    team = tuple(Station(*each) for each in ROSTERS[language].items() if has_roster)
    return Interpreter(Mission(language=language, team=team), repair=False)


def understood(interpreter, said):
    interpreter.reset()
    turns = (Utterance(text, speaker, confidence=0.95) for speaker, text in said)
    events = [event for now, turn in enumerate(turns) for event in interpreter.hear(turn, now)]
    return [event for event in events if isinstance(event, Understood)]


@pytest.mark.parametrize("language", TALK)
@pytest.mark.parametrize("has_roster", [True, False])
@pytest.mark.parametrize("is_feed", [True, False])
@pytest.mark.parametrize("is_bare", [True, False])
def test_only_the_robots_orders_are_for_it(language, has_roster, is_feed, is_bare):
    for line in TALK[language].strip().splitlines():
        turns = [turn[1:].split(": ") for turn in line.split("|")]
        said = [
            ("" if is_feed else who, re.sub("[,.!]", "", text.lower()) if is_bare else text)
            for who, text in turns
        ]
        found = understood(interpreter_for(language, has_roster), said)
        assert [each.for_robot for each in found] == [t[0] == "+" for t in line.split("|")], line


def test_a_station_goes_by_its_sign_until_somebody_answers_to_it():
    said = [
        ("anna", "Medic from leader, search the red car, over."),
        ("ben", "Roger, searching."),
        ("carl", "Medic, I need you here."),
    ]
    found = understood(interpreter_for("en", False), said)
    assert [each.addressee for each in found] == ["medic", "anna", "ben"]


@pytest.mark.parametrize("text", ["Rover from leader, turn left, over.", "Robot to base, over."])
def test_a_robot_with_no_roster_keeps_what_may_be_meant_for_it(text):
    [found] = understood(interpreter_for("en", False), [("leader", text)])
    assert found.is_actionable
