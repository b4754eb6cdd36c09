from pathlib import Path

import pytest

from support.talk import about, after, chances
from thematic_ros import Predictor, Utterance, load_source, predict_dialogue
from thematic_ros.prediction import EVIDENCE

STORED = Path(__file__).parents[1] / "release" / "first" / "model.yaml"
TALK = [
    about("scan roof", speaker="leader", to="pilot", acts=("instruction",)),
    about("scan roof", speaker="pilot", to="leader"),
    about("caretaker", speaker="leader", to="medic", acts=("question",)),
    about("battery", speaker="driver", to="leader"),
    about("battery", speaker="leader", to="driver"),
]


def called_by(sign, speaker, model="default"):
    predictor = Predictor(model, mission="collapse")
    after(predictor, *TALK, Utterance(f"team leader from {sign}, over", speaker))
    return predictor


def facts(predictor, predicate):
    situation = predictor.situation()
    names = {constant: theme.name for theme, constant in situation.constants.items()}
    return {tuple(names.get(c, c) for c in row) for row in EVIDENCE[predicate].true_rows(situation)}


def test_the_evidence_is_that_of_the_pair_in_contact():
    pilot, medic = called_by("air one", "pilot"), called_by("medic", "medic")
    assert facts(pilot, "contact") == {("called",)}
    assert facts(pilot, "floor") == {("outstation",)}
    assert facts(pilot, "inContact") == {("pilot",), ("leader",)}
    assert facts(pilot, "thread") == {("scan roof", "1")}
    assert (facts(pilot, "orderOpen"), facts(pilot, "answerOwed")) == ({("scan roof",)}, set())
    assert (facts(medic, "orderOpen"), facts(medic, "answerOwed")) == (set(), {("caretaker",)})
    assert ("caretaker", "leader", "medic") in facts(pilot, "saidTo")


def test_a_call_brings_back_the_callers_thread():
    pilot = chances(called_by("air one", "pilot").standing())
    medic = chances(called_by("medic", "medic").standing())
    assert pilot["scan roof"] > 2 * medic["scan roof"]
    assert medic["caretaker"] > 2 * pilot["caretaker"]


def test_a_model_without_rules_for_a_net_keeps_its_probabilities():
    unaddressed = [about(u.themes[0].name, speaker=u.speaker, acts=u.acts) for u in TALK]
    assert chances(after(Predictor(STORED), *TALK)) == chances(
        after(Predictor(STORED), *unaddressed)
    )


def test_call_signs_are_primed_as_far_as_a_call_is_likely():
    predictor = Predictor(mission="collapse")

    def weights(text, speaker):
        return dict(predictor.hear(Utterance(text, speaker)).phrases)

    calling = weights("air one from team leader", "leader")
    asking = weights("is the chimney still there?", "leader")
    closing = weights("roger, out", "pilot")
    assert calling["air one"] > 0.5 > calling["medic"]
    assert closing["team leader"] > 3 * asking["team leader"]
    assert closing["mayday"] == 1
    assert len(closing) <= 50


def test_a_report_is_linked_to_its_own_order_though_others_spoke_between():
    predictor = Predictor(mission="collapse")
    lines = [
        ("robot from leader, close the stopcock", "leader"),
        ("wilco", "robot"),
        ("air one from leader, inspect the facade", "leader"),
        ("roger", "pilot"),
        ("leader from robot, done", "robot"),
    ]
    assert after(predictor, *(Utterance(*line) for line in lines)).heard.themes[0].name == (
        "close stopcock"
    )


@pytest.mark.parametrize("text_only", [False, True])
def test_the_example_is_followed(text_only):
    [talk] = load_source("collapse")
    played = predict_dialogue(Predictor(mission="collapse"), talk, text_only=text_only)
    heard = [(p.heard.to, bool(p.heard.themes)) for p in played]
    assert heard == [(u.to, bool(u.themes)) for u in talk.utterances]
