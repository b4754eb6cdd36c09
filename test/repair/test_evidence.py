import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.clarifying import Talk
from support.commanding import Commander
from thematic_ros import Utterance
from thematic_ros.language import language_of
from thematic_ros.repair import TEXT_ALONE, Repairer, shipped_evidence, spelled
from thematic_ros.repair import Talk as DialogueTalk
from thematic_ros.repair.recogniser_evidence import EVIDENCE_KINDS

ORDER, OTHER = "turn left", "turn right"
REPAIRER = Repairer()


def chance(text, confidence, alternatives=(), prompt=""):
    talk = DialogueTalk()
    talk.prompt = prompt
    heard = Utterance(ORDER, confidence=confidence)
    found = REPAIRER.readings(heard, talk, alternatives=alternatives).readings
    return sum(each.probability for each in found if each.text == text)


def test_each_kind_of_evidence_has_shipped_weights():
    assert {TEXT_ALONE, *shipped_evidence()} == set(EVIDENCE_KINDS)


@pytest.mark.parametrize("listed", [(), (ORDER, OTHER), ((ORDER, -1), (OTHER, -3))])
def test_the_chance_rises_with_the_confidence(listed):
    chances = [chance(ORDER, each, listed) for each in (0, 0.3, 0.6, 0.9, 1)]
    assert chances == sorted(chances)
    assert chances[1] < 0.5 < 0.85 < chances[-1]


@pytest.mark.parametrize("confidence", [None, 0.8])
def test_a_rival_falls_with_its_gap(confidence):
    near, far = (chance(OTHER, confidence, [(ORDER, 0), (OTHER, -gap)]) for gap in (0.2, 4))
    assert near > 3 * far


def test_what_the_robot_just_said_raises_a_rival_and_lowers_none():
    def after(prompt):
        return chance(OTHER, 0.7, [(ORDER, -1), (OTHER, -2)], prompt)

    assert after("Is it on the right?") > after("") == after("Is it on the left?")


@pytest.mark.parametrize("make", [Talk, Commander])
@pytest.mark.parametrize("confidence", [None, 0.8, 0.95])
@pytest.mark.parametrize("is_scored", [False, True])
def test_a_list_is_no_reason_to_ask_about_a_clear_order(make, confidence, is_scored):
    scores = {"turn left": -0.1, "turn lift": -3.0, "term left": -4.0}
    listed = [*(scores.items() if is_scored else scores)]
    assert make().says(ORDER, alternatives=listed, confidence=confidence) == [("accepted", ORDER)]


@pytest.mark.parametrize(("confidence", "halts"), [(0.62, ["stop"]), (0.8, ["stop"]), (0.98, [])])
def test_what_a_confidence_doubts_may_have_been_a_stop(confidence, halts):
    talk = Talk()
    talk.says("robot top", confidence=confidence)
    assert talk.halts == halts


def test_a_stored_turn_brings_its_list_and_keeps_its_transcript_to_itself():
    def events(**fields):
        talk = Talk()
        return talk.interpreter.hear(Utterance(ORDER, confidence=0.9, **fields), 1.0)

    assert "left or right" in events(alternatives=((ORDER, -1.0), (OTHER, -1.0)))[0].text
    assert events(said=OTHER) == events()


TEXTS = st.sampled_from([ORDER, OTHER, "don't turn left", "", "the", "左", "turn " * 70, "\x1b[2J"])
SCORES = st.sampled_from([0.0, -0.3, -5.0, 40.0, -1e30, 1e30, math.nan, -math.inf])


@pytest.mark.parametrize("make", [Talk, Commander])
@settings(max_examples=30)
@given(
    st.lists(TEXTS, max_size=12) | st.lists(st.tuples(TEXTS, SCORES), max_size=12),
    st.sampled_from([None, 0.0, 0.7, 0.99]),
)
def test_no_list_changes_an_order_or_gives_an_impossible_chance(make, listed, confidence):
    talk = make()
    talk.says(ORDER, alternatives=listed, confidence=confidence)
    talk.waits_it_out()
    assert talk.orders in ([], [ORDER])
    chances = [each.probability for each in talk.understood[-1].readings.readings]
    assert 0 <= min(chances) <= sum(chances) <= 1 + 1e-9


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("What's by the Hand lamp?", "Whats by the Handlamp?"),
        ("we'll wait now here", "we'll wait now here"),
        ("don't go, I cannot see", "don't go, I cannot see"),
        ("the second-hand lamps", "the second-hand lamps"),
    ],
)
def test_a_spelling_is_changed_only_where_the_meaning_stays(text, written):
    spellings = {"what's": "whats", "hand lamp": "handlamp", "we'll": "well", "now here": "nowhere"}
    spellings |= {"don't": "dont", "cannot": "can not"}
    assert spelled(text, spellings, language_of("en"))[0] == written
