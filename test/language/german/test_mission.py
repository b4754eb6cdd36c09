"""`language: de`, from a mission file to what a planner gets. The dialogue is invented."""

import json

import pytest

from support.clarifying import without_commands
from support.understanding import hear, names
from thematic_ros import Predictor, Utterance, load_mission
from thematic_ros.priming.vosk_grammar import vosk_grammar

TUNNEL = without_commands("tunnel_de")
DIALOGUE = [
    ("operator: Roboter von Einsatzleiter, kommen.", "call", None),
    ("robot: Roboter hört.", "go_ahead", None),
    ("operator: Fahr zum Ost-Portal.", "instruction", "Ostportal"),
    ("robot: Ich bin am Ostportal angekommen.", "completion", "zum Ostportal fahren"),
    ("operator: Siehst du das Absperrventil?", "question", "Gasventil"),
    ("robot: Ja, an der Wand.", "answer", "Gasventil"),
    ("operator: Dreh das Ventil zu.", "instruction", "Ventil schließen"),
    ("robot: Verstanden.", "acknowledgement", "Ventil schließen"),
    ("robot: Es klemmt.", "problem", "Ventil schließen"),
    ("robot: Das Ventil ist geschlossen.", "completion", "Ventil schließen"),
    ("operator: Mach bitte eine Gasmessung.", "instruction", "Gas messen"),
    ("robot: Einen Moment.", "hold", "Gas messen"),
    ("robot: Erledigt.", "completion", "Gas messen"),
    ("operator: Kannst du die Fässer zählen?", "instruction", "Fässer zählen"),
    ("operator: Ist in Bucht zwo Rauch?", "question", "Bucht 2"),
]


@pytest.mark.parametrize("stripped", [False, True])
def test_acts_and_themes(stripped):
    heard = hear(*(line for line, _, _ in DIALOGUE), mission=TUNNEL, stripped=stripped)
    for (line, act, name), utterance in zip(DIALOGUE, heard, strict=True):
        assert act in utterance.acts, line
        assert name in names(utterance) if name else not utterance.themes, line


def test_a_place_is_found_by_its_spoken_number():
    assert TUNNEL.place("Bucht zwei").name == "Bucht 2"


def test_phrases_hold_no_function_words_and_no_english():
    predictor = Predictor(mission=TUNNEL)
    prediction = predictor.hear(Utterance("was ist mit dem Ventil in Bucht 2", "operator"))
    phrases = {phrase.text for phrase in prediction.phrases}
    assert "Gasventil" in phrases
    assert not phrases & {"ist", "dem", "then", "two"}
    grammar = set(json.loads(vosk_grammar(prediction.phrases, language="de").json))
    assert {"hilfe", "bucht zwei", "bucht zwo", "dem"} <= grammar
    assert not grammar & {"help", "the"}


def test_a_mission_file_refers_to_a_place_by_its_spoken_number(tmp_path):
    path = tmp_path / "halle.yaml"
    lines = ["language: de", "places: [Halle 2]", "tasks: [{name: Gas messen, at: Halle zwo}]"]
    path.write_text("\n".join(["format: 1", *lines]))
    assert load_mission(path).tasks[0].at == "Halle 2"
