"""The listener with a catalogue, on a recogniser whose scores each test sets."""

import math

import pytest

from support.commanding import mission
from support.scripted_sound import Scripted
from thematic_ros import Clarification, Interpreter, Utterance
from thematic_ros.repair import Repairer
from thematic_ros.speech.listener import Listener
from thematic_ros.speech.phrase_loop import PhraseLoop


def hear(sound):
    listener = Listener(Repairer(mission=mission("cellar")), lambda text: tuple(text.encode()[::4]))
    return listener.hear(sound)


def outcome(sound):
    """Return the commands that pass at once, or the robot's words."""
    text, confidence, alternatives, calibrated = hear(sound)
    turn = Utterance(text, "anna", confidence=confidence)
    event, *_ = Interpreter(mission("cellar")).hear(turn, None, alternatives, calibrated=calibrated)
    return event.text if isinstance(event, Clarification) else list(map(str, event.commands))


@pytest.mark.parametrize(
    ("heard", "rival"),
    [
        ("Go to cellar B.", "Go to cellar D."),
        ("Go to cellar B.", "Go to cellar E."),  # which the mission lacks
        ("Drive back 15 metres.", "Drive back 50 metres."),
        ("Drive back two metres.", "Drive back ten metres."),
        ("Close the steam valve.", "Close the oil valve."),
    ],
)
def test_a_rival_that_no_search_found_is_scored_against_the_sound(heard, rival):
    clear, close = (Scripted({heard: -1.0}, hidden={rival: score}) for score in (-14.0, -1.1))
    assert isinstance(outcome(clear), list)
    assert isinstance(outcome(close), str)
    assert rival in dict(hear(close).alternatives)


def test_the_confidence_is_about_the_command_and_not_its_wording():
    wordings = {
        "Close the trapdoor.": -1.0,
        "Shut the trapdoor.": -1.1,
        "Please close the trapdoor.": -1.2,
    }
    heard = hear(Scripted(wordings))
    assert [math.exp(score) > 0.9 for _, score in heard.alternatives] == [True]


def test_a_clear_order_is_decoded_once_and_any_other_turn_twice():
    order, doubtful = (
        Scripted({"Close the trapdoor.": -0.2}),
        Scripted({"Close the trapdoor.": -3.0}),
    )
    talk = Scripted({"It is dark here.": -0.2})
    for sound in (order, doubtful, talk):
        hear(sound)
    assert [any(sound.prompts) for sound in (order, doubtful, talk)] == [False, True, True]


@pytest.mark.parametrize(
    ("plain", "primed"),
    [
        ("Close the oil valve.", "Close the steam valve."),
        ("Go to cellar C.", "Go to cellar B."),
        ("Unclose the trapdoor.", "Close the trapdoor."),
        ("Close the trapdoor later.", "Close the trapdoor."),
        ("Slowly drive back 2 metres.", "Drive back 2 metres."),
        ("He closed the trapdoor.", "Close the trapdoor."),
        ("Go to the sump room.", "Go to the pump room."),
    ],
)
def test_a_prompt_does_not_make_an_order_of_other_words_that_were_clear(plain, primed):
    sound = Scripted({plain: -1.2}, {primed: -0.3, plain: -4.0}, hidden={primed: -9.0})
    assert outcome(sound) != outcome(Scripted({primed: -0.3}))


def test_a_garbled_order_is_mended_if_the_sound_bears_that_out():
    plain, order = "Clothes the steam vow.", "Close the steam valve."
    sound = Scripted({plain: -5.0}, {order: -0.4, plain: -12.0}, hidden={order: -5.5})
    assert outcome(sound) == ["close(steam valve)"]


def test_a_loop_allows_its_phrases_in_any_order_but_no_kind_twice_running():
    phrases = [("go", "go"), ("left", "way"), ("let", "let"), ("right", "way")]
    loop = PhraseLoop(phrases, lambda text: tuple(text.encode()))
    allowed = [" Go left.", " Left go right?", " Let left."]
    refused = [" Go left", " Go left right.", " Go le.", " Go go.", ".", " Go. left."]
    assert [t for t in (*allowed, *refused) if loop.may_end(tuple(t.encode()))] == allowed
    assert loop.followers(tuple(b" Go le")) == set(b"ft")
