"""Where turns begin and end, with a detector and a recogniser that each test scripts."""

import random

import numpy as np
import pytest

pytest.importorskip("faster_whisper", reason="the asr extra is not installed")

from support.commanding import mission
from support.scripted_sound import Scripted
from thematic_ros import Clarification, Interpreter, Understood, Utterance
from thematic_ros.repair import Repairer
from thematic_ros.speech import RATE
from thematic_ros.speech.listener import Listener
from thematic_ros.speech.segmenter import FRAME
from thematic_ros.speech.turns import Turns

WORD_FRAMES = 10


class Radio:
    """A script has texts, and the seconds of quiet between them. Each frame names its word.

    A "~" is a noise that the detector half takes for speech.
    """

    def __init__(self, *script, hears=str, chance=0.9, robot_said="", sound=None):
        self.words, self.frames, self.sounds, self.now = [], [], [], 0.0
        for part in (1.0, *script, 4.0):
            for word in part.split() if isinstance(part, str) else ():
                self.words.append(word)
                self.frames += [(len(self.words), 0.5 if word == "~" else chance)] * WORD_FRAMES
            self.frames += [] if isinstance(part, str) else [(0, 0)] * round(part * RATE / FRAME)
        self._hears, self._sound = hears, sound
        listener = Listener(Repairer(mission=mission("cellar")), lambda t: tuple(t.encode()[::4]))
        listener.asked(Clarification("", "0", "gave_up", text=robot_said))
        turns = Turns(self._encode, listener)
        self.spoken = [(self.now, each) for each in turns.of_frames(self._played())]
        self.finals = [each.heard for _, each in self.spoken if not each.is_partial]
        self.texts = [each.text for each in self.finals]

    def _played(self):
        for number, chance in self.frames:
            self.now += FRAME / RATE
            yield np.full(FRAME, number, np.float32), chance

    def _encode(self, samples):
        text = self._hears(" ".join(self.words[int(n) - 1] for n in np.unique(samples) if n))
        self.sounds.append(self._sound or Scripted({text: -0.3} if text else {}))
        return self.sounds[-1]

    def commands(self):
        interpreter, found = Interpreter(mission("cellar")), []
        for text, confidence, alternatives, _ in self.finals:
            turn = Utterance(text, "anna", confidence=confidence)
            events = interpreter.hear(turn, None, alternatives, calibrated=True)
            found += [str(c) for e in events if isinstance(e, Understood) for c in e.commands]
        return found


@pytest.mark.parametrize(
    ("before", "pause", "after"),
    [
        ("Do not", 0.6, "close the trapdoor."),
        ("Do not", 2.0, "close the trapdoor."),
        ("When I tell you,", 1.5, "close the trapdoor."),
        ("Close the trapdoor.", 0.7, "When I tell you."),
        ("Close the trapdoor.", 0.7, "No, wait."),
    ],
)
def test_words_beside_a_pause_hold_an_order_back(before, pause, after):
    radio = Radio(before, pause, after)
    assert (radio.texts, radio.commands()) == ([f"{before} {after}"], [])


@pytest.mark.parametrize(
    ("before", "pause", "joined"),
    [
        ("Do not.", 1.5, "Do not close it."),
        ("Okay. Please don't!", 1.5, "Okay. Please don't close it."),
        ("Never...", 1.5, "Never close it."),
        ("No.", 0.6, "No. Close it."),
        ("I do not.", 0.6, "I do not. Close it."),
    ],
)
def test_a_pause_puts_no_full_stop_between_a_negation_and_its_order(before, pause, joined):
    assert Radio(before, pause, "Close it.").texts == [joined]


@pytest.mark.parametrize(
    ("before", "after"), [("Drive forward", "two metres."), ("Close the", "steam valve.")]
)
def test_an_order_that_lacks_its_end_is_waited_for(before, after):
    radio = Radio(before, 1.8, after)
    assert radio.commands() == Radio(f"{before} {after}").commands() != []


@pytest.mark.parametrize("first", ["Close the trapdoor.", "No.", "Is it dark?", "Stop!"])
def test_a_whole_turn_is_not_held_longer_than_the_silence(first):
    radio = Radio(first, 1.1, "Drive back two metres.")
    assert radio.texts == [first, "Drive back two metres."]
    assert all(now - spoken.end < 1 for now, spoken in radio.spoken)


def test_a_stop_goes_out_at_the_first_pause_and_before_any_prompt():
    radio = Radio("Close the trapdoor.", 0.5, "Stop!")
    (now, stop), (_, final) = radio.spoken
    assert (stop.is_partial, stop.heard.text, final.is_partial) == (True, "Stop!", False)
    assert now - stop.end < 0.3
    assert not any(radio.sounds[1].prompts)
    assert "close(trapdoor)" not in radio.commands()


@pytest.mark.parametrize("before", [(), ("Close the trapdoor.", 0.5)])
def test_a_stop_does_not_wait_for_its_speaker_to_pause(before):
    (now, stop), _ = Radio(*before, "Stop " + "the ceiling is coming down " * 4).spoken
    assert stop.is_partial
    assert now < (4 if before else 2.5)


@pytest.mark.parametrize(
    "script",
    [
        ("Do not", 0.6, "close the trapdoor."),
        ("Close the trapdoor.", 0.6, "Stop!"),
        ("Close the trapdoor.", 0.6, "On my word."),
    ],
)
def test_an_order_is_asked_about_if_whisper_passes_over_the_rest_of_its_turn(script):
    radio = Radio(*script, hears=lambda text: "Close the trapdoor." if "trapdoor" in text else text)
    assert (radio.texts, radio.commands()) == (["Close the trapdoor."], [])


def test_neither_side_of_a_cut_at_the_limit_is_trusted():
    radio = Radio("so " * 85 + "do not close the trapdoor.", 2.0, "Close the steam valve.")
    assert [each.confidence < 0.5 for each in radio.finals] == [True, True, False]


def test_an_answer_is_not_joined_to_the_echo_of_its_question():
    question = "Did you say close the trapdoor?"
    assert Radio(question, 0.6, "Yes.", robot_said=question).texts == [question, "Yes."]
    assert len(Radio("Close the trapdoor", 0.6, "later.", robot_said=question).texts) == 1


@pytest.mark.parametrize(
    ("words", "chance", "texts"), [(5, 0.9, [""]), (1, 0.3, [""]), (5, 0.3, [])]
)
def test_clear_speech_or_a_loud_call_that_gives_no_words_is_still_a_turn(words, chance, texts):
    assert Radio("mumble " * words, hears=lambda _: "", chance=chance).texts == texts


@pytest.mark.parametrize("chance", [0.4, 0.9])
def test_context_makes_no_order_of_a_faint_scrap(chance):
    scrap = Scripted({"Bright.": -2.5}, {"Turn right.": -0.2}, hidden={"Turn right.": -2.4})
    radio = Radio("clatter", chance=chance, sound=scrap)
    assert (radio.texts, radio.commands()) == (["Turn right."], [])


def test_clatter_after_an_order_does_not_hold_it_back():
    script = ("Close the trapdoor.", *(0.4, "~") * 6)
    radio = Radio(*script, hears=lambda text: text.replace("~", "").strip())
    assert radio.commands() == ["close(trapdoor)"]
    assert radio.spoken[0][0] < 3.3


def test_every_word_is_in_one_turn_whatever_the_pauses():
    draw = random.Random(0)
    pieces = ["do not", "close", "the trapdoor", "stop", "drive back", "two metres", "yes"]
    for _ in range(15):
        script = [part for _ in range(5) for part in (draw.choice(pieces), draw.uniform(0.4, 3))]
        radio = Radio(*script)
        assert " ".join(radio.texts).split() == radio.words, script
