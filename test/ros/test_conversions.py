import pytest
from hypothesis import given
from hypothesis import strategies as st

pytest.importorskip("rclpy", reason="ROS is not installed")

from rclpy.serialization import deserialize_message, serialize_message

from thematic_ros import Candidate, Phrase, Prediction, Theme, Utterance, msg
from thematic_ros.dialogue import CHANGES, KINDS
from thematic_ros.ros.conversions import PredictionWriter, prediction_from_message

texts = st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=8)
chances = st.floats(0, 1, width=32) | st.sampled_from([0, 1])  # an int must not abort the process
themes = st.builds(Theme, st.sampled_from(KINDS), texts, texts)
utterances = st.builds(
    Utterance,
    texts,
    texts,
    st.none() | st.lists(themes, min_size=1, max_size=3).map(tuple),
    st.none() | st.lists(texts, max_size=2).map(tuple),
    start=st.none() | st.integers(0, 2**31 - 1),
    id=texts,
    confidence=st.sampled_from([None, 0, 0.5]),
)
predictions = st.builds(
    Prediction,
    utterances,
    turn=st.integers(0, 2**32 - 1),
    paused=st.booleans(),
    time=st.none() | st.integers(0, 2**31 - 1),
    candidates=st.lists(st.builds(Candidate, themes, st.sampled_from(CHANGES), chances)).map(tuple),
    new_theme=chances,
    shift_old=chances,
    phrases=st.lists(st.builds(Phrase, texts, chances)).map(tuple),
    model=texts,
)


@given(predictions, predictions)
def test_a_prediction_survives_the_wire_whatever_was_written_before(earlier, prediction):
    writer = PredictionWriter()
    writer.message(earlier)
    sent = serialize_message(writer.message(prediction))
    assert prediction_from_message(deserialize_message(sent, msg.ThemePrediction)) == prediction
