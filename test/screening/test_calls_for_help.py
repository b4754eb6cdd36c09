import pytest

from thematic_ros.dialogue import Mission
from thematic_ros.screening import CallsForHelp

CALLS = {code: CallsForHelp(Mission(language=code)) for code in ("en", "de")}


@pytest.mark.parametrize(
    ("language", "text", "call"),
    [
        ("en", "no stop", "stop"),
        ("en", "no no help me", "help"),
        ("en", "can't move help", "help"),
        ("en", "don't do that stop", "stop"),
        ("en", "it's not safe evacuate", "evacuate"),
        ("en", "not good mayday", "mayday"),
        ("en", "I can't get out", "can't get out"),
        ("en", "S O S", "sos"),
        ("en", "Halt!", "halt"),
        ("en", "fire fighter down", "firefighter down"),
        ("de", "nein stopp", "stopp"),
        ("de", "kann mich nicht bewegen hilfe", "hilfe"),
    ],
)
def test_a_negation_of_something_else_hides_no_call(language, text, call):
    assert CALLS[language].made(text) == (call,)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *[("en", text) for text in ("don't stop", "no fire", "no sign of fire", "no one is hurt")],
        *[("en", text) for text in ("do not ever stop", "we don't really need to evacuate")],
        *[("en", text) for text in ("no immediate danger", "nobody's hurt", "it isn't on fire")],
        *[("de", text) for text in ("kein offenes Feuer", "niemand ist verletzt", "nicht räumen")],
    ],
)
def test_a_negated_call_is_none(language, text):
    assert CALLS[language].held(text)
    assert CALLS[language].made(text) == ()


def suspected(language, text):
    return CALLS[language].sound_alikes(text, short_bar=0.7, long_bar=0.7)


@pytest.mark.parametrize(
    ("language", "texts", "call"),
    [
        ("en", "top sop step stock shop swap stomp stopped", "stop"),
        ("en", "hall halter salt fault", "halt"),
        ("en", "kelp held yelp hell", "help"),
        ("en", "hut heard", "hurt"),
        ("de", "topp stoff schtopp stock schopp", "stopp"),
        ("de", "hallt halb kalt alt", "halt"),
        ("de", "hilde hülfe hilwe hilf", "hilfe"),
        ("de", "foier voyer teuer", "feuer"),
        ("de", "gewahr gefar", "gefahr"),
    ],
)
def test_a_word_that_sounds_like_a_call_in_its_language_is_suspected(language, texts, call):
    assert [text for text in texts.split() if call not in suspected(language, text)] == []


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", "start left take photo forward thanks"),
        ("de", "start links rechts foto weiter kommen"),
    ],
)
def test_everyday_orders_are_not_suspected(language, texts):
    assert [text for text in texts.split() if suspected(language, text)] == []
