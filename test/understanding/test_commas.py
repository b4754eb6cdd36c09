"""A recogniser writes a comma at any pause. Only those that mean something may change a theme."""

import random

import pytest

from support.clarifying import without_commands
from thematic_ros import Predictor, Utterance
from thematic_ros.dialogue import Entity, Mission, Station
from thematic_ros.research.protocols.understanding import identified
from thematic_ros.understanding import Understanding

THINGS = {
    "en": (
        *("the gas valve", "the escape door", "the pump room", "a red box"),
        *("bay two", "exit B", "the second floor"),
    ),
    "de": ("das Gas Ventil", "die Fluchttür", "den Pumpen Raum", "die hintere Luke", "Bucht zwei"),
}
FRAMES = {
    "en": (
        *("close {}", "go to {}", "Can you check {}?", "where is {}", "take a picture of {}"),
        *("please inspect {} and look behind {}", "turn left ninety degrees at {}"),
    ),
    "de": (
        *("schließ {}", "fahr in {}", "Kannst du {} öffnen?", "wo ist {}", "{} prüfen"),
        *("mach {} auf", "bitte prüf {} und fahr zwei Meter vor"),
    ),
}
GREETINGS = {"en": ("Are you there?", "Yes."), "de": ("Bist du da?", "Ja.")}
MISSIONS = [
    without_commands("tunnel"),
    without_commands("tunnel_de"),
    Mission(),
    Mission(language="de"),
]


def themes_under(mission):
    """Return the function that gives the themes of an operator's turn, after a greeting."""
    understanding = Understanding(mission)

    def themes(text):
        turns = zip(
            (*GREETINGS[mission.language], text), ("operator", "robot", "operator"), strict=True
        )
        heard = identified([Utterance(*turn) for turn in turns], understanding)
        return [theme.name for theme in heard[-1].themes]

    return themes


@pytest.mark.parametrize("mission", MISSIONS, ids=["tunnel", "tunnel_de", "en", "de"])
def test_a_stray_comma_changes_no_theme(mission):
    chance, code, themes = random.Random(0), mission.language, themes_under(mission)
    for _ in range(30):
        text = chance.choice(FRAMES[code]).format(*chance.sample(THINGS[code], 2))
        words, meant = text.split(), themes(text)
        for at in range(1, len(words)):
            heard = f"{' '.join(words[:at])}, {' '.join(words[at:])}"
            assert (heard, themes(heard)) == (heard, meant)


def test_a_missions_name_is_whole_though_its_end_could_be_an_order():
    mission = Mission(entities=(Entity("fire escape"),))
    assert "fire escape" in themes_under(mission)("go to the fire, escape")


def test_a_call_sign_is_whole_unless_its_first_word_is_one_too():
    team = (Station("ugv1", ("UGV 1",)), Station("a", ("rover",)), Station("b", ("rover 2",)))
    predictor = Predictor(mission=Mission(team=team))
    said = ("UGV, 1 from leader, open the door", "rover, two steps back")
    assert [predictor.hear(Utterance(text, "leader")).heard.to for text in said] == ["ugv1", "a"]


@pytest.mark.parametrize(
    ("code", "text", "theme", "merged"),
    [
        ("en", "Close the valve, Ben.", "close valve", "ben"),
        ("en", "close the valve, robot", "close valve", "robot"),
        ("en", "Ben, close the valve", "close valve", "ben"),
        ("en", "no, stop", "stop", "no"),
        ("en", "check the hatch, valve and door", "check hatch", "hatch valve"),
        ("en", "open the door, sorry, the hatch", "open door", "door hatch"),
        ("en", "open the door, turn left", "open door", "door turn"),
        ("en", "go to the door, two doors down", "go to door", "door 2"),
        ("de", "Schließ das Ventil, Benno.", "Ventil schließen", "Benno"),
        ("de", "prüf Ventil, Pumpe und Tür", "Ventil prüfen", "Ventil Pumpe"),
        ("de", "mach die Tür zu, fahr zur Pumpe", "Tür zumachen", "Tür fahren"),
    ],
)
def test_a_comma_that_means_something_still_divides(code, text, theme, merged):
    found = themes_under(Mission(language=code))(text)
    assert theme in found
    assert not any(merged in name and name != merged for name in found)
