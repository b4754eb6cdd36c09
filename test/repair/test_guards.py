"""What a repair may never do silently, however sure it is."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_ros import Utterance, load_mission
from thematic_ros.repair import Repairer, Talk

NUMBERS = ["three", "thirteen", "thirty", "fifteen", "fifty", "ninety", "nineteen", "45", "180"]
DIRECTIONS = ["left", "right", "north", "south", "east", "west", "up", "down", "forward", "back"]


def two_of(words):
    return st.lists(st.sampled_from(words), min_size=2, max_size=2, unique=True)


def swapped(frames, words):
    return st.builds(
        lambda frame, pair: tuple(map(frame.format, pair)), st.sampled_from(frames), two_of(words)
    )


GUARDED = st.one_of(
    swapped(["turn left {} degrees", "go forward {} metres", "search bay {}", "{}"], NUMBERS),
    swapped(["move {}", "go {} ten feet", "Look {}, please."], DIRECTIONS),
    swapped(["{}open the escape door", "{}go in"], ["", "don't ", "never "]),
    swapped(["there is {} smoke", "we have {} victim"], ["no", "some", "no more"]).filter(
        lambda pair: "some" in pair[0] + pair[1]
    ),
    swapped(["{}", "{} now", "robot {} the tunnel"], ["evacuate", "stop", "mayday", "top"]),
    swapped(["back up five {}"], ["feet", "metres", "inches"]),
)


@cache
def tunnel():
    return load_mission("tunnel")


@given(GUARDED, st.sampled_from([None, 0.1, 0.95]))
def test_no_evidence_makes_a_guarded_change_silent(pair, confidence):
    heard, rival = pair
    repairer, talk = Repairer(mission=tunnel()), Talk()
    for _ in range(4):
        repairer.confirm("operator", heard, rival)
        repairer.add_turn(talk, Utterance(rival, "operator"), is_sure=True)
    utterance = Utterance(heard, "operator", confidence=confidence)
    found = repairer.readings(utterance, talk, alternatives=[(rival, 0.0), (heard, -9.0)])
    assert repairer.must_ask(heard, rival)
    assert (
        repairer.language.analyse(found.best.text).spoken != repairer.language.analyse(rival).spoken
    )
    assert not repairer.must_ask(heard, found.best.text)


def test_a_guarded_reading_is_still_offered():
    heard = Utterance("go forward fifty feet")
    found = Repairer().readings(
        heard, alternatives=[("go forward fifteen feet", 0), (heard.text, -3)]
    )
    assert found.readings[0][::2] == ("go forward fifteen feet", True)
    assert found.best.text == heard.text


@pytest.mark.parametrize(
    ("heard", "reading"),
    [
        ("turn write", "turn right"),
        ("move forward to feet", "move forward two feet"),
        ("don't search the read car", "don't search the red car"),
        ("stop at bay won", "stop at bay one"),
    ],
)
def test_the_same_sounds_may_be_respelled(heard, reading):
    assert not Repairer(mission=tunnel()).must_ask(heard, reading)


@given(
    st.lists(
        st.sampled_from([*NUMBERS, *DIRECTIONS, "go", "not", "stop", "write", "to"]), max_size=6
    )
    | st.lists(st.text(max_size=8), max_size=4),
    st.none() | st.floats(allow_nan=True),
)
def test_readings_are_chances_and_hold_the_recognised_text(words, confidence):
    text = " ".join(words)
    found = Repairer(mission=tunnel()).readings(Utterance(text, confidence=confidence))
    texts, chances, _ = zip(*found.readings, strict=True)
    assert text in texts
    assert len(set(texts)) == len(texts)
    assert list(chances) == sorted(chances, reverse=True)
    assert min(chances) >= 0
    assert sum(chances) <= 1 + 1e-6
    for word in ("not", "stop"):
        assert found.best.text.split().count(word) == words.count(word)
