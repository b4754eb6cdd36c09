"""jsk's SpeechRecognitionCandidates, as its publishers fill it."""

import math
from collections import Counter
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_ros.dialogue import MAX_ALTERNATIVES, messages, within_limits


def read(transcript, confidence):
    message = SimpleNamespace(transcript=transcript, confidence=confidence)
    return messages.from_candidates(message, "anna", 5.0)


@pytest.mark.parametrize(
    ("texts", "rated", "confidence", "alternatives"),
    [
        ([" go "], [], None, ()),
        (["go"], [0.0], None, ()),
        (["go"], [0.5, 0.25], 0.5, ()),
        (["go", "no"], [], None, ("go", "no")),
        (["go", "no"], [0.9], 0.9, ("go", "no")),
        (["go", "no"], [0.9, 0.0], 0.9, ("go", "no")),
        (["go", "no"], [1.0, math.exp(-2)], 1.0, (("go", 0.0), ("no", pytest.approx(-2, 1e-4)))),
        (["go", "no"], [-310.0, -320.0], 0.0, ("go", "no")),
        (["go"], [math.nan], 0.0, ()),
    ],
)
def test_the_confidences_that_are_given_are_used(texts, rated, confidence, alternatives):
    heard = read(texts, rated)
    assert (heard.text, heard.speaker, heard.end) == ("go", "anna", 5.0)
    assert (heard.confidence, heard.alternatives) == (confidence, alternatives)


@given(st.lists(st.text(max_size=5), max_size=12), st.lists(st.floats(width=32), max_size=12))
def test_any_message_gives_a_turn_within_the_limits(texts, rated):
    heard, faults = read(texts, rated), Counter()
    within_limits(heard, faults)
    assert not faults
    assert len(heard.alternatives) <= MAX_ALTERNATIVES
    assert all(isinstance(each, str) or math.isfinite(each[1]) for each in heard.alternatives)
