"""Several speakers talk at random, with partials, echoes, silences and reused ids."""

import random
from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from support.clarifying import FAINT, Talk
from thematic_ros import Understood, Utterance
from thematic_ros.dialogue import QUESTIONS
from thematic_ros.language import language_of

ORDERS = ("turn left", "close the valve", "don't close the valve", "go forward fifty metres")
CALLS = ("stop", "mayday", "evacuate bay one", "yes, stop", "turn left and stop")
YESES = ("yes", "affirmative", "okay")
OTHERS = ("no", "not sure", "no idea", "no, right", "say again", "hang on", "never mind", "why?")
GARBLED = ("evaluate", "top", "[unk]", "close the [unk]", "日本 {x}")
SPEAKERS = st.sampled_from(["operator", "operator", "operator", "medic", "chief", ""])
DIALOGUES = st.sampled_from(["", "", "", "other"])


class Radio(RuleBasedStateMachine):
    @initialize(repair=st.booleans())
    def start(self, repair):
        self.interpreter, self.now = Talk(repair=repair).interpreter, 0.0
        self.owed = Counter()  # turns that await their Understood
        self.asked = {}  # the open question of each dialogue
        self.sentence = ""
        self.before_a_stop = set()  # turns that were waiting when one came

    @rule(
        text=st.sampled_from(ORDERS + CALLS + YESES + YESES + OTHERS + GARBLED),
        speaker=SPEAKERS,
        dialogue=DIALOGUES,
        confidence=st.sampled_from([None, 0.1, FAINT, FAINT, 0.95]),
        id=st.sampled_from("123"),
    )
    def final(self, text, speaker, dialogue, confidence, id):
        self.wait(2)
        self.before_a_stop.discard((dialogue, id, speaker, text))  # it cannot be told from this
        turn = Utterance(text, speaker, None, None, self.now, None, id, dialogue, confidence)
        question, answers = self.asked.get(dialogue), self.interpreter.answers
        dropped, calls_alone = (
            self.interpreter.predictor.dropped.total(),
            self.interpreter.writer.calls_alone,
        )
        events = self.interpreter.hear(turn, self.now)
        is_answer = self.interpreter.answers > answers
        is_dropped = self.interpreter.predictor.dropped.total() > dropped
        assert question or not is_answer
        assert not is_dropped or text == "say again"  # which the robot says too
        self.owed[dialogue, id, speaker, text] += not (is_answer or is_dropped)
        self.owed[dialogue, id, speaker, text] += self.interpreter.writer.calls_alone - calls_alone
        understood, is_clear = self.take(events), confidence in (None, 0.95)
        for each in (each for each in understood if each.status == "confirmed"):
            assert (each.speaker, each.dialogue_id, is_clear) == (speaker, dialogue, True)
            assert each.utterance_id == question.utterance_id
            if text in YESES:
                assert set(each.text.split()) <= set(question.text.rstrip("?").split())
            else:
                assert each.text in (text, text.partition(", ")[2])
        if (text in CALLS and is_clear) or "stop" in text:
            assert any(each.is_actionable and each.calls for each in understood)
        if "stop" in text:
            self.before_a_stop |= {key for key, n in self.owed.items() if n and key[3] != text}

    @rule(speaker=SPEAKERS, dialogue=DIALOGUES)
    def partial(self, speaker, dialogue):
        self.wait(1)
        partial = Utterance("yes", speaker, dialogue=dialogue, partial=True)
        assert self.interpreter.hear(partial, self.now) == []

    @precondition(lambda self: len(self.sentence.split()) > 3)
    @rule(speaker=SPEAKERS, dialogue=DIALOGUES, clipped=st.integers(0, 1))
    def echo(self, speaker, dialogue, clipped):
        words = self.sentence.split()
        text = " ".join(words[clipped:] if words[0] == "Did" else words)
        assert self.interpreter.hear(Utterance(text, speaker, dialogue=dialogue), self.now) == []

    @rule(seconds=st.sampled_from([1, 6, 11, 200]))
    def wait(self, seconds):
        self.now, self.sentence = self.now + seconds, ""
        assert {each.status for each in self.take(self.interpreter.silence(self.now))} <= {
            "unsettled"
        }

    def take(self, events):
        for event in events:
            if isinstance(event, Understood):
                key = event.dialogue_id, event.utterance_id, event.speaker, event.recognised
                assert self.owed[key] > 0
                assert 0 <= event.probability <= 1
                is_an_order = event.is_actionable and not event.calls
                assert not (is_an_order and key in self.before_a_stop)
                self.owed[key] -= 1
                self.before_a_stop -= set() if self.owed[key] else {key}
            else:
                self.sentence = event.text or self.sentence
                if event.kind in QUESTIONS:
                    self.asked[event.dialogue_id] = event
        assert self.interpreter.waiting == self.owed.total()
        return [event for event in events if isinstance(event, Understood)]

    def teardown(self):
        if hasattr(self, "interpreter"):
            self.wait(121)
            assert self.owed.total() == 0


TestRadio = Radio.TestCase
TestRadio.settings = settings(max_examples=60, stateful_step_count=30)


@pytest.mark.parametrize(("code", "mission"), [("en", "tunnel"), ("de", "tunnel_de")])
def test_no_jumble_of_set_phrases_raises_or_leaves_a_question_without_an_end(code, mission):
    chance, talk, stock = random.Random(1), Talk(mission=mission), language_of(code).stock
    lists = [*stock.replies.values(), stock.stops, *[(*ORDERS, *GARBLED, "-15", "...")] * 20]
    for _ in range(400):
        pieces = (chance.choice(chance.choice(lists)) for _ in range(chance.randrange(5)))
        text, confidence = chance.choice([" ", ", "]).join(pieces), chance.choice([None, 0.4, 0.9])
        talk.says(text, chance.choice(["operator", "operator", "ben"]), confidence=confidence)
    talk.waits_it_out()
    asked = {e.utterance_id for e in talk.events if getattr(e, "kind", "") in QUESTIONS}
    closed = {e.utterance_id for e in talk.events if getattr(e, "kind", "confirm") not in QUESTIONS}
    assert len(asked) > 20
    assert asked <= closed & {each.utterance_id for each in talk.understood}
