"""A recogniser's own topics, with real packages built from upstream's fields."""

import json
import subprocess
import sys
from importlib.util import find_spec

import pytest

from support.ros import Graph, Talk
from support.speech_packages import PUBLISHER, environment

# isort: split
from std_msgs.msg import String

from thematic_ros.ros.discovery import explain_silence
from thematic_ros.ros.recogniser_inputs import CONNECTION_ADVICE


@pytest.fixture(scope="module")
def graph():
    with Graph() as graph:
        yield graph


@pytest.fixture(scope="module")
def talk(graph):
    graph.start(
        "node",
        env=environment(),
        mission="tunnel",
        string_topics=["result", "say=robot"],
        whisper_topics="whisper/transcription=medic",
        live_speech_topics=["asr/speech=driver"],
        candidates_topics=["speech_to_text=pilot"],
        tracked_voices_topic="humans/voices/tracked",
    )
    return Talk(graph)


@pytest.fixture(scope="module")
def publish(graph):
    command = [sys.executable, "-c", PUBLISHER, *graph.ros_args()]
    recogniser = graph.spawn(command, env=environment(), stdin=subprocess.PIPE, text=True)

    def publish(kind, topic, **fields):
        print(json.dumps([kind, topic, fields]), file=recogniser.popen.stdin, flush=True)

    return publish


def turns_of(talk, speaker):
    return [p.heard for p in talk.predictions(revision=0) if p.heard.speaker == speaker]


def test_string_topics_name_their_speakers(graph, talk):
    graph.publisher(String, "result").publish(String(data="close the gas valve"))
    [order] = graph.until(lambda: turns_of(talk, "operator"))
    assert order.text == "close the gas valve"
    assert order.confidence is None
    graph.publisher(String, "say").publish(String(data="The smoke is getting thicker."))
    graph.until(lambda: turns_of(talk, "robot"))


def test_whisper_ros_gives_the_time_of_the_speech(graph, talk, publish):
    kind, topic = "whisper_msgs/Transcription", "whisper/transcription"
    publish(kind, topic, text="")
    publish(kind, topic, text=" Where is the victim?", audio_time=2.0, transcription_time=0.5)
    [heard] = graph.until(lambda: turns_of(talk, "medic"))
    assert heard.text == "Where is the victim?"
    assert heard.end - heard.start == pytest.approx(2)


def test_partials_and_a_repeated_final_are_one_turn(graph, talk, publish):
    words = ["look", "inside", "the", "red", "car"]
    for count in range(1, 6):
        publish("hri_msgs/LiveSpeech", "asr/speech", incremental=" ".join(words[:count]))
    for text in ("look inside the red car", "look inside the red car", "is the battery low"):
        publish("hri_msgs/LiveSpeech", "asr/speech", incremental=text, final=text, confidence=0.75)
    graph.until(lambda: any("battery" in heard.text for heard in turns_of(talk, "driver")))
    first, _ = turns_of(talk, "driver")
    assert (first.text, first.confidence) == ("look inside the red car", 0.75)


def test_the_first_candidate_is_the_turn(graph, talk, publish):
    kind = "speech_recognition_msgs/SpeechRecognitionCandidates"
    publish(kind, "speech_to_text")
    publish(kind, "speech_to_text", transcript=["find the fan", "mind a van"], confidence=[0.75])
    [heard] = graph.until(lambda: turns_of(talk, "pilot"))
    assert (heard.text, heard.confidence) == ("find the fan", 0.75)


def test_every_tracked_voice_is_a_speaker(graph, talk, publish):
    publish("hri_msgs/IdsList", "humans/voices/tracked", ids=["not valid!", "voice_a"])
    publish("hri_msgs/IdsList", "humans/voices/tracked", ids=[])
    publish("hri_msgs/LiveSpeech", "humans/voices/voice_a/speech", final="check the lorry cab")
    graph.until(lambda: turns_of(talk, "voice_a"))
    assert graph.diagnostics("theme_predictor")["dropped: invalid voice"] == "1"


def test_candidates_that_nobody_takes_are_pointed_out():
    with Graph() as graph:
        command = [sys.executable, "-c", PUBLISHER, *graph.ros_args()]
        recogniser = graph.spawn(command, env=environment(), stdin=subprocess.PIPE, text=True)
        line = json.dumps(["speech_recognition_msgs/SpeechRecognitionCandidates", "heard", {}])
        print(line, file=recogniser.popen.stdin, flush=True)
        graph.until(lambda: graph.node.get_publishers_info_by_topic(f"{graph.namespace}/heard"))
        found = explain_silence(graph.node, {}, CONNECTION_ADVICE)
        assert "SpeechRecognitionCandidates]: add it to candidates_topics" in found


def test_a_missing_package_is_named(graph, tmp_path):
    if find_spec("hri_msgs"):  # stand in the way of an installed one
        (tmp_path / "hri_msgs.py").touch()
    command = [sys.executable, "-m", "thematic_ros", "node"]
    node = graph.spawn([*command, *graph.ros_args(live_speech_topics="speech")], cwd=tmp_path)
    assert graph.finish(node) == 2
    assert "live_speech_topics needs the ROS package hri_msgs" in node.output
