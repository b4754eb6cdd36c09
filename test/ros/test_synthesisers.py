"""The clarifier's speech over DDS, to actions that are built from upstream's fields."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.clarifying import saved_without_commands
from support.ros import Graph, rclpy
from support.speech_packages import environment

# isort: split
from diagnostic_msgs.msg import DiagnosticStatus
from rclpy.parameter import Parameter
from std_msgs.msg import String

from thematic_ros import InputError, msg
from thematic_ros.ros import qos, speech_output
from thematic_ros.ros.clarifier_node import ClarifierNode
from thematic_ros.ros.synthesisers import SYNTHESISERS, Speech, chosen

NODE = "theme_clarifier"
SERVER = Path(__file__).parents[1] / "support" / "synthesiser.py"


class Robot:
    """Beside its synthesiser, whose every sentence lasts until the test ends it."""

    def __init__(self, graph):
        self.graph = graph
        self._goals = graph.listen(String, "goals", qos.LATCHED_STREAM, publishers=0)
        self._fates = graph.publisher(String, "fate", subscribers=0)
        self.speech = graph.publisher(msg.Utterance, "utterance", subscribers=0)

    def start_synthesiser(self):
        command = [sys.executable, SERVER, *self.graph.ros_args()]
        self.synthesiser = self.graph.spawn(command, env=environment())

    def start_clarifier(self, **parameters):
        self.clarifier = self.graph.start("clarifier", env=environment(), **parameters)
        self.graph.until(self.speech.get_subscription_count)

    def hears(self, text, confidence=0.95):
        self.speech.publish(msg.Utterance(text=text, confidence=confidence, duration=0.01))

    def goal(self):
        self.graph.until(lambda: self._goals)
        return json.loads(self._goals.pop(0).data)

    def ends_it(self, fate="succeed"):
        self.graph.until(self._fates.get_subscription_count)
        self._fates.publish(String(data=fate))

    def reports(self, **values):
        wanted = {key.replace("_", " "): str(value) for key, value in values.items()}
        return self.graph.diagnostics(NODE, lambda found: wanted.items() <= found.items())


@pytest.fixture(scope="module")
def served():
    with Graph() as graph:
        robot = Robot(graph)
        robot.start_synthesiser()
        yield robot


@pytest.mark.parametrize(
    ("parameters", "goal"),
    [
        (
            {"synthesiser": "sound_play", "voice": "voice_de"},
            {
                "sound": -3,
                "command": 1,
                "volume": 1.0,
                "arg": "Wiederholen Sie?",
                "arg2": "voice_de",
            },
        ),
        (
            {"synthesiser": "audio_common"},
            {"text": "Wiederholen Sie?", "language": "de", "volume": 1.0, "rate": 1.0},
        ),
        (
            {"synthesiser": "tts_engine=tts_engine/tts"},
            {"input": "Wiederholen Sie?", "locale": "de_DE", "voice": ""},
        ),
    ],
    ids=["sound_play", "audio_common", "tts_engine"],
)
def test_each_synthesiser_gets_its_goal(served, parameters, goal):
    served.start_clarifier(mission="tunnel_de", **parameters)
    served.hears("[unk]")
    sent = served.goal()
    assert sent.get("sound_request", sent) == goal
    served.ends_it()
    assert served.reports(sentences_said=1)["level"] == DiagnosticStatus.OK
    assert served.clarifier.stop() == 0
    served.goal()  # its last words
    served.ends_it()
    served.graph.until(lambda: not served.speech.get_subscription_count())


def test_a_dialogue_with_a_synthesiser_that_comes_late_fails_and_goes(graph, tmp_path):
    robot, mission = Robot(graph), saved_without_commands("tunnel", tmp_path)
    robot.start_clarifier(synthesiser="say_skill=skill/say", mission=mission)
    orders, halts = graph.listen(String, "understood_text"), graph.listen(String, "halt")
    said = graph.listen(String, "say")
    robot.hears("turn left", 0.35)
    robot.hears("yes")
    report = robot.reports(answers=1)
    assert report["level"] == DiagnosticStatus.WARN
    assert f"the action {graph.namespace}/skill/say has no server" in report["message"]

    robot.start_synthesiser()
    goal = robot.goal()
    assert goal["input"] == "Did you say turn left?"
    assert goal["meta"] == {"caller": f"{graph.namespace}/{NODE}", "priority": 128}
    robot.ends_it("abort")
    assert robot.goal() == goal
    robot.ends_it()
    assert robot.reports(sentences_said=1)["level"] == DiagnosticStatus.OK
    assert orders == []

    robot.ends_it("reject")
    assert robot.goal() == {"rejects": True}
    robot.hears("yes")
    assert robot.goal()["input"] == "Okay, turn left."
    robot.ends_it("fail")
    assert "error 134" in robot.reports(sentences_not_said=1)["message"]

    robot.hears("open the hatch", 0.35)
    assert robot.goal()["input"] == "Did you say open the hatch?"
    robot.hears("stop")
    assert robot.goal()["input"] == "I am not acting on that earlier order."
    robot.synthesiser.stop()
    graph.diagnostics(NODE, lambda values: "has no server" in values["message"])
    assert [each.data for each in (*orders, *halts)] == ["turn left", "stop", "stop"]
    assert said[-1].data == "I am not acting on that earlier order."
    assert robot.clarifier.output.count("nobody hears the robot's questions") == 2
    assert "internal error" not in robot.clarifier.output


def test_only_a_subscriber_that_may_speak_counts_as_a_listener(served, monkeypatch):
    monkeypatch.setattr(speech_output, "DISCOVERY_SECONDS", 0)
    graph = served.graph
    place = {"context": graph.context, "namespace": graph.namespace}
    names = ("thematic_watch_7", "rosbag2_recorder", "theme_recorder")
    silent = [rclpy.create_node(name, **place) for name in names]
    for node in silent:
        node.create_subscription(String, "say", print, 1)
    graph.executor.add_node(clarifier := ClarifierNode(**place))
    found = f"sound_play={graph.namespace}/sound_play"
    report = graph.diagnostics(NODE, lambda values: found in values["message"])
    assert report["level"] == DiagnosticStatus.WARN
    assert f"no synthesiser subscribes to {graph.namespace}/say" in report["message"]
    graph.listen(String, "say")
    graph.diagnostics(NODE, lambda values: "nobody hears" not in values["message"])
    graph.executor.remove_node(clarifier)
    for node in (clarifier, *silent):
        node.destroy_node()


@pytest.mark.parametrize(
    ("synthesiser", "voice", "cause"),
    [
        ("soundplay", "", "did you mean 'sound_play'"),
        ("sound_play", "it's", "voice is"),
        ("say_skill", "anna", "takes none"),
    ],
)
def test_a_wrong_choice_is_refused(synthesiser, voice, cause):
    with pytest.raises(InputError, match=cause):
        chosen(synthesiser, voice)


def test_the_other_audio_common_msgs_is_named(graph, monkeypatch):
    monkeypatch.setitem(sys.modules, "audio_common_msgs.action", None)
    with pytest.raises(InputError, match="package audio_common_msgs, with its action TTS"):
        ClarifierNode(
            context=graph.context,
            namespace=graph.namespace,
            parameter_overrides=[Parameter("synthesiser", value="audio_common")],
        )


def test_what_was_heard_reaches_a_synthesiser_as_words_alone():
    def goal(kind, text, voice=""):
        SYNTHESISERS[kind].fill(filled := SimpleNamespace(), Speech(text, "en", voice, ""))
        return vars(filled)

    assert goal("audio_common", "Okay, don't go.")["text"] == "Okay, don\u2019t go."
    assert not goal("audio_common", "-5 degrees")["text"].startswith("-")
    assert goal("tts_engine", "<wave>", "en_GB") == {"input": " wave ", "locale": "en_GB"}
