"""A yes is a reply that holds nothing else, and only a whole order replaces the one in question."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.clarifying import Talk, without_commands
from thematic_ros.clarification import read_reply
from thematic_ros.language import Phrasing, language_of

ORDERS = {"en": "open the escape door", "de": "Fluchttür öffnen"}
MISSIONS = {"en": without_commands("tunnel"), "de": without_commands("tunnel_de")}


def each(**replies):
    """Each reply as written, and as a recogniser with no punctuation gives it."""
    written = [
        (code, text.strip()) for code, listed in replies.items() for text in listed.split("|")
    ]
    bare = [(code, re.sub("[,.?!]", "", text.lower())) for code, text in written]
    return pytest.mark.parametrize(("code", "reply"), dict.fromkeys(written + bare))


def asked(code):
    talk = Talk(mission=MISSIONS[code])
    talk.mumbles(ORDERS[code])
    assert talk.interpreter.waiting
    return talk


@each(
    en="""Uh, yes please. | That is correct. | Ten four. | Yes, that's the one. |
        Yes, the escape door. | Affirmative, over. | You heard right. |
        Yes, I said open the escape door.""",
    de="Ja, bitte. | Das ist richtig. | Genau das. | Ja, die Fluchttür. | Ich bestätige.",
)
def test_a_plain_yes_confirms(code, reply):
    talk = asked(code)
    talk.says(reply)
    assert [order.lower().rstrip(".") for order in talk.orders] == [ORDERS[code].lower()]


@pytest.mark.parametrize("chance", [0.5, 0.7, 0.85])
@each(en="Yeah. | Okay. | Yes, sir. | Roger.", de="Ja. | Genau.")
def test_a_yes_that_our_listener_doubts_is_asked_for_again(code, reply, chance):
    talk = asked(code)
    talk.says(reply, confidence=chance, calibrated=True)
    assert (talk.orders, bool(talk.interpreter.waiting)) == ([], True)
    talk.says(reply, confidence=0.95, calibrated=True)
    assert [order.lower().rstrip(".") for order in talk.orders] == [ORDERS[code].lower()]


@each(
    en="""Is that right? | You sure? | Please confirm. | Correct me if I'm wrong. | I will do it. |
        Yes, when I tell you. | Yes, in a minute. | Okay, so | Sure about that? | I can't confirm. |
        Who said open the escape door? | I never said open the escape door. | Good question. |
        The escape door is too hot. | Max will open the escape door. | Yes, but not yet. |
        No, open | Roger, wait one. | Do it yourself. | Yes, leave it. |
        It is all right as it is.""",
    de="""Bist du sicher? | Stimmt das? | Bitte bestätige. | Kannst du das bestätigen? |
        Ja, gleich. | Ja, wenn ich es sage. | Passt schon. | Ist das richtig? |
        Mache ich. | Nein, öffne die""",
)
def test_anything_more_passes_no_such_order(code, reply):
    talk = asked(code)
    talk.says(reply)
    talk.waits_it_out()
    assert "confirmed" not in [understood.status for understood in talk.understood]
    assert not re.search("open|öffne", str(talk.orders))


@given(
    st.lists(st.sampled_from(["yes", "okay", "correct", "sure", "uh", "please"]), max_size=3),
    st.sampled_from(sorted(language_of().vocabulary.function_words - {"a", "an", "the"})),
    st.sampled_from(["you", "me", "we", "banana", "wait"]),
    st.sampled_from([" ", ", "]),
)
def test_no_yes_has_words_left_over(assents, word, other, joint):
    phrasing, reply = Phrasing(language_of()), joint.join([*assents, word, other])
    if read_reply(phrasing, reply, [ORDERS["en"]]).kind == "yes":
        assert reply.endswith("thank you")


@each(
    en="Cancel that. | No, don't. | Don't do that. | Belay that. | Do not touch it. | No go.",
    de="Nein, nicht. | Lass das. | Bloß nicht! | Kommando zurück.",
)
@pytest.mark.parametrize("speaker", ["operator", "crew"])
def test_anyone_withdraws_the_order(code, reply, speaker):
    talk = asked(code)
    assert talk.mumbles(reply, speaker)[0] == ("unsettled", ORDERS[code])
    assert re.search("withdrawn|zurückgenommen", talk.spoken[1])


def test_after_someone_elses_objection_a_yes_must_be_given_again():
    talk = asked("en")
    talk.says("wait", "medic")
    assert talk.says("yes") == ["Did you say open the escape door?"]
    assert talk.says("yes") == [("confirmed", ORDERS["en"])]


@pytest.mark.parametrize(
    ("noise", "confidence"),
    [
        ("Thank you.", 0.9),
        ("[unk]", None),
        ("", 0.1),
        ("hmm", 0.1),
        ("pickle", 0.3),
        ("smoke", 0.9),
    ],
)
def test_noise_does_not_end_a_question(noise, confidence):
    talk = asked("en")
    for _ in range(4):
        talk.now -= 1.5
        talk.says(noise, confidence=confidence)
    assert talk.says("yes") == [("confirmed", ORDERS["en"])]


def test_a_yes_that_was_spoken_before_the_question_confirms_nothing():
    talk = Talk()
    talk.mumbles("turn left", start=1.0)
    assert talk.says("yes", start=2.0) == []
    assert talk.says("yes", start=8.0) == [("confirmed", "turn left")]


@pytest.mark.parametrize(
    ("order", "reply", "read_back"),
    [
        ("lights on", "no, off", "lights off"),
        ("lights off", "no lights on", "lights on"),
        ("open the hatch", "no close", "close the hatch"),
        ("go down ten feet", "no, up", "go up ten feet"),
        ("tilt to -20 degrees", "yes, 20", "tilt to 20 degrees"),
        ("tilt to 20 degrees", "minus 20", "tilt to minus 20 degrees"),
        ("turn left", "yes, and take a picture", "turn left and take a picture"),
        ("turn left", "no, go back no forward", "go forward"),
        ("go back [unk] feet", "two metres", "go back two metres"),
        ("search the [unk] car", "the silver car", "search the silver car"),
    ],
)
def test_less_than_a_whole_order_is_read_back(order, reply, read_back):
    talk = Talk()
    talk.says(order) if "[" in order else talk.mumbles(order)
    assert talk.says(reply) == [f"Did you say {read_back}?"]
    assert talk.says("yes") == [("confirmed", read_back)]


@each(en="Move. | go | More. | north | know", de="rein | Fahr.")
def test_one_syllable_may_be_a_misheard_yes_or_no_and_is_no_order(code, reply):
    talk = Talk(mission=MISSIONS[code])
    talk.mumbles(ORDERS[code])
    (question,) = talk.says(reply)
    assert question.endswith("?")
    assert talk.orders == []


def test_a_no_before_one_of_two_offers_may_refuse_both():
    talk = Talk(None)
    assert talk.says("check the train") == ["Did you say check the drain or train?"]
    assert talk.says("no, check the train") == ["Did you say check the train?"]


def test_a_repeat_leaves_no_gap_in_the_order():
    talk = Talk()
    talk.says("open [static] the hatch")
    assert talk.says("open the hatch") == [("confirmed", "open the hatch")]


@pytest.mark.parametrize(
    "reply", ["it is too early to evacuate", "I see no point in trying to evacuate"]
)
def test_talk_about_a_call_does_not_make_it(reply):
    talk = Talk()
    talk.mumbles("evaluate")
    talk.says(reply)
    assert talk.orders == []
