"""The theme_recorder node: writes all that a review of the mission needs to a bag.

It learns the recogniser's topics from `configuration`, and stores their speech as `utterance`.
"""

import time
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from rclpy.serialization import deserialize_message, serialize_message
from std_msgs.msg import String

import thematic_ros.msg as msg
from thematic_ros.dialogue import Utterance, outputs
from thematic_ros.errors import InputError
from thematic_ros.offline.sources.bags.growing import GrowingBag, Message
from thematic_ros.ros import conversions, qos, recogniser_inputs
from thematic_ros.ros.base_node import RELIABILITY, BaseNode, type_name

NAME = "theme_recorder"
WRITE_SECONDS = 0.5  # a power cut loses no more than this
CLOSING_SECONDS = 3.0  # for the outcomes that the clarifier gives as it ends
MAX_UNWRITTEN_BYTES = 64_000_000

INPUTS = {
    "utterance": msg.Utterance,
    "alternatives": msg.Alternatives,
    "speech_act": msg.SpeechAct,
    "place": String,
    "guide": String,
}
LATCHED = {
    "configuration": msg.Configuration,
    "add_theme": msg.Theme,
    "theme_prediction": msg.ThemePrediction,
}
OUTPUTS = {
    "halt": String,
    "order": msg.Order,
    "understood": msg.Understood,
    "understood_text": String,
    "clarification": msg.Clarification,
    "say": String,
    "decision": msg.Decision,
}
TOPICS: dict[str, Any] = INPUTS | LATCHED | OUTPUTS
_HOW = (*recogniser_inputs.SETTINGS, RELIABILITY)  # the speech is taken


class RecorderNode(BaseNode):
    explains_silence = False  # the node that takes the speech does

    def __init__(self, folder: Path) -> None:
        super().__init__(NAME, recogniser_inputs.SETTINGS)
        self._names = {each: self.resolve_topic_name(each, only_expand=True) for each in TOPICS}
        self._bag = GrowingBag(folder, {self._names[t]: type_name(TOPICS[t]) for t in TOPICS})
        self._unwritten: list[Message] = []
        self._bytes, self._fault = 0, ""
        self._followed: dict[str, Any] = {}  # the parameters that say how speech is taken
        self._follows_a_clarifier = False
        self._speech_in: list[Any] = []
        self._recognisers: recogniser_inputs.RecogniserInputs | None = None
        self._outputs = [self._record(topic, qos.STREAM) for topic in OUTPUTS]
        for topic in LATCHED:
            self._record(topic, qos.LATCHED_STREAM)
        self._follow(self.settings.values)  # until a node tells its own
        self.every(WRITE_SECONDS, self._write)

    def status_values(self) -> Mapping[str, object]:
        return {"bag": self._bag.folder, "messages written": self._bag.count}

    def status_problems(self) -> Iterator[str]:
        if self._fault:
            yield self._fault

    def close(self) -> None:
        self._write()
        until, left = time.monotonic() + CLOSING_SECONDS, True
        while left and time.monotonic() < until:
            left = any(each.get_publisher_count() for each in self._outputs)
            time.sleep(0.05)
            self.inbox.drain()
        self._write()
        self._bag.close()

    def _record(self, topic: str, profile: Any) -> Any:
        keep = partial(self._keep, topic)
        return self.subscribe(TOPICS[topic], topic, keep, profile, raw=True)

    def _on_configuration(self, message: Any) -> None:
        """Of two nodes that run apart, the clarifier's speech is what a review is about."""
        if message.clarifies or not self._follows_a_clarifier:
            self._follows_a_clarifier = message.clarifies
            self._follow(outputs.from_configuration(message).parameters)

    def _follow(self, parameters: Mapping[str, Any]) -> None:
        """Take the speech as the node with these parameters does."""
        wanted = {each.name: each.checked(parameters.get(each.name, each.default)) for each in _HOW}
        if wanted == self._followed:
            return
        profile = qos.for_inputs(wanted[RELIABILITY.name])
        if wanted[RELIABILITY.name] != self._followed.get(RELIABILITY.name):
            for subscription in self._speech_in:
                self.unsubscribe(subscription)
            self._speech_in = [self._record(topic, profile) for topic in INPUTS]
        if self._recognisers:
            self._recognisers.close()
        self._followed, self._recognisers = wanted, None
        self._recognisers = recogniser_inputs.RecogniserInputs(self, self._hear, wanted)

    def _hear(self, utterance: Utterance) -> None:
        if utterance.alternatives:
            n_best = conversions.alternatives_to_message(utterance)
            self._keep("alternatives", serialize_message(n_best))
        self._keep("utterance", serialize_message(conversions.utterance_to_message(utterance)))

    def _keep(self, topic: str, data: bytes) -> None:
        message = deserialize_message(data, TOPICS[topic])  # one that fails would spoil the bag
        if topic == "configuration":
            self.guarded(self._on_configuration)(message)
        if self._bytes + len(data) > MAX_UNWRITTEN_BYTES:
            self.drop("not written", "messages are being lost, as the bag cannot be written")
            return
        assert self.inbox.in_hand
        received = round(self.inbox.in_hand.received * 1e9)
        self._unwritten.append(Message(received, self._names[topic], data))
        self._bytes += len(data)

    def _write(self) -> None:
        """What a full disk refuses is kept, and tried again."""
        try:
            if self._unwritten or self._fault:
                self._bag.add(sorted(self._unwritten, key=lambda each: each.time))
                self._unwritten, self._bytes = [], 0
                self._bag.describe()
            self._fault = ""
        except InputError as error:
            if not self._fault:
                self.get_logger().warning(f"the mission is not being recorded: {error}")
            self._fault = str(error)
