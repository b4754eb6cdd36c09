"""Sends the clarifier's sentences to a synthesiser, and says when nobody listens to them."""

import time
from collections.abc import Iterator, Mapping, Sequence

from rclpy.qos import DurabilityPolicy

from thematic_ros.clarification import Event, Line
from thematic_ros.dialogue import STRING, Clarification
from thematic_ros.interpreter import Interpreter
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.discovery import MAX_LISTED
from thematic_ros.ros.parameters import Setting
from thematic_ros.ros.recogniser_inputs import resolved_topic
from thematic_ros.ros.speech_action import SpeechAction
from thematic_ros.ros.speech_queue import SpeechQueue
from thematic_ros.ros.synthesisers import SYNTHESISERS, Speech, chosen

SETTINGS = (
    Setting(
        "synthesiser",
        "",
        f"Speak through one of {', '.join(SYNTHESISERS)}, or `kind=action`. Empty: only `say`.",
        live=False,
    ),
    Setting("voice", "", "The synthesiser's voice. Empty: its own, for the language.", live=False),
)
TICK_SECONDS = 0.1
DISCOVERY_SECONDS = 10.0  # before a silent robot's lack of a listener counts
# Nodes whose names begin so subscribe to `say`, and make no sound.
_SILENT_NODES = ("theme_", "thematic_", "rosbag2_recorder", "_ros2cli")
_FEEDBACK = "/_action/feedback"


class SpeechOutput:
    def __init__(self, node: BaseNode, interpreter: Interpreter) -> None:
        self._node, self._interpreter = node, interpreter
        self._expected_from = time.monotonic() + DISCOVERY_SECONDS
        self._logged = ""
        self._queue: SpeechQueue | None = None
        if not node.settings["synthesiser"]:
            return
        self._interface, name = chosen(node.settings["synthesiser"], node.settings["voice"])
        resolved_topic(node, "synthesiser", name)  # which refuses a bad name
        # A remapping of the topic `say` is not meant for the action of that name.
        self._name = node.resolve_topic_name(name, only_expand=True)
        self._action = SpeechAction(node, self._interface, self._name, self._speech, self._advance)
        self._queue = SpeechQueue(interpreter, self._action, time.monotonic, self._on_fault)
        language = interpreter.mission.language
        if language != "en" and not (self._interface.takes_language or node.settings["voice"]):
            node.get_logger().warning(
                f"{self._name} cannot be told the language; see that its voice speaks {language}"
            )
        self._timer = node.every(TICK_SECONDS, self._advance)
        self._news = node.create_guard_condition(node.guarded(self._advance))

    def add(self, events: Sequence[Event]) -> None:
        """It only queues them, since a halt may be waiting for the caller."""
        if any(isinstance(each, Clarification) and each.text for each in events):
            self._expected_from = 0.0
        if self._queue:
            self._queue.add(events)
            if self._queue.is_busy:
                self._news.trigger()

    def add_line(self, line: Line) -> None:
        self._expected_from = 0.0
        if self._queue:
            self._queue.add_line(line)
            self._news.trigger()

    def close(self) -> None:
        if self._queue:
            self._queue.close()

    def status_values(self) -> Mapping[str, object]:
        counts = self._queue.counts if self._queue else {}
        return {f"sentences {fate}": count for fate, count in counts.items()}

    def status_problems(self) -> Iterator[str]:
        lack = self._lack() if time.monotonic() >= self._expected_from else ""
        problem = lack and f"nobody hears the robot's questions: {lack}"
        if problem and problem != self._logged:
            self._node.get_logger().warning(problem)
        elif self._logged and not problem:
            self._node.get_logger().info("the robot's speech now has a listener")
        self._logged = problem
        if problem:
            yield problem

    def _lack(self) -> str:
        if self._queue:
            if self._action.is_ready():
                return ""
            lack, remedy = f"the action {self._name} has no server", "start the synthesiser"
        else:
            topic = self._node.resolve_topic_name("say")
            if self._has_listener(topic):
                return ""
            lack, remedy = (
                f"no synthesiser subscribes to {topic}",
                "connect one, or set synthesiser",
            )
        if found := self._servers():
            remedy = f"set synthesiser to {' or '.join(found[:MAX_LISTED])}"
        return f"{lack}; {remedy}"

    def _has_listener(self, topic: str) -> bool:
        return any(
            each.topic_type == STRING
            and each.qos_profile.durability != DurabilityPolicy.TRANSIENT_LOCAL
            and not each.node_name.startswith(_SILENT_NODES)
            and each.node_name != self._node.get_name()
            for each in self._node.get_subscriptions_info_by_topic(topic)
        )

    def _servers(self) -> list[str]:
        """Return the synthesisers that are running, each as a value of the parameter."""
        kinds = {
            f"{package}/action/{each.action}_FeedbackMessage": kind
            for kind, each in SYNTHESISERS.items()
            for package in each.packages
        }
        return [
            f"{kinds[served]}={topic.removesuffix(_FEEDBACK)}"
            for topic, types in sorted(self._node.get_topic_names_and_types())
            if not kinds.keys().isdisjoint(types)
            for served in {p.topic_type for p in self._node.get_publishers_info_by_topic(topic)}
            if served in kinds
        ]

    def _speech(self, text: str) -> Speech:
        language, voice = self._interpreter.mission.language, self._node.settings["voice"]
        return Speech(text, language, voice, self._node.get_fully_qualified_name())

    def _advance(self) -> None:
        assert self._queue
        if self._timer.is_canceled():  # first, so that a failure below is got over
            self._timer.reset()
        self._queue.advance(self._node.now())
        if not self._queue.is_busy:
            self._timer.cancel()

    def _on_fault(self, fault: str) -> None:
        self._node.warn_once(f"speech: {fault[:20]}", f"a sentence was not said, as {fault}")
