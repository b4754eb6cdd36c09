"""The listener node: sound in, and what the `Listener` makes of it out.

In: theme_prediction, utterance (corrections, and other speakers), clarification, add_theme,
new_mission, and sound if it is asked to.
Out: utterance (a partial one for a stop), alternatives.
"""

import time
import uuid
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np
from rclpy.duration import Duration
from rclpy.executors import SingleThreadedExecutor

import thematic_ros.msg as msg
from thematic_ros.dialogue import Utterance, from_theme, from_utterance, outputs, within_limits
from thematic_ros.errors import InputError
from thematic_ros.ros import conversions, qos
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.new_mission import follow_new_missions
from thematic_ros.ros.running import uninterrupted
from thematic_ros.ros.sound_topic import SoundTopic
from thematic_ros.speech import RATE
from thematic_ros.speech.audio import BLOCK, Samples
from thematic_ros.speech.listener import Listener
from thematic_ros.speech.turns import Spoken, Turns
from thematic_ros.speech.whisper import Whisper

DISCOVERY_SECONDS = 5.0  # how long a file waits for a subscriber
START_SECONDS = 60.0  # and for nodes that are named, which may still be loading
ANSWER_SECONDS = 1.0  # and an utterance for the last one's prediction; a screened one has none
_SPIN_SECONDS = 0.05
_GAP_SECONDS = 0.3  # with no sound on its topic, after which that counts as silence


class ListenerNode(BaseNode):
    """It spins while it listens."""

    def __init__(
        self,
        whisper: Whisper,
        listener: Listener,
        speaker: str,
        *,
        silence: float,
        threshold: float,
    ) -> None:
        super().__init__("theme_listener")
        self._whisper, self._listener, self._speaker = whisper, listener, speaker
        self._run = uuid.uuid4().hex[:6]  # ids must differ between listeners, and after a restart
        self._sent = 0
        self._turns = Turns(
            whisper.encode,
            listener,
            speaker=speaker,
            silence=silence,
            threshold=threshold,
            catch_up=self._catch_up,
        )
        self._unanswered, self._sent_at = "", 0.0
        self._has_prediction = False
        self._microphone_fault = ""
        self._began = 0.0  # the ROS time of the stream's first sample
        self._lists = self.create_publisher(msg.Alternatives, "alternatives", qos.STREAM)
        self._utterances = self.create_publisher(msg.Utterance, "utterance", qos.STREAM)
        self._predictions = self.subscribe(
            msg.ThemePrediction, "theme_prediction", self._on_prediction, qos.LATCHED_STREAM
        )
        self.subscribe(msg.Utterance, "utterance", self._on_utterance)
        self.subscribe(msg.Clarification, "clarification", self._on_clarification, is_aside=True)
        self.subscribe(msg.Theme, "add_theme", self._on_theme, qos.LATCHED_STREAM, is_aside=True)
        follow_new_missions(self, self._begin_a_mission)
        self._spinner = SingleThreadedExecutor()
        self._spinner.add_node(self)

    def status_values(self) -> dict[str, object]:
        noises = self._turns.noises
        return {"utterances": self._sent, "noises": noises, "device": self._whisper.device}

    def status_problems(self) -> Iterator[str]:
        if self._microphone_fault:
            yield self._microphone_fault

    def note_microphone(self, fault: str) -> None:
        """No fault means that it is back."""
        self._microphone_fault = fault
        if fault:
            self.get_logger().error(fault)
        else:
            self.get_logger().info("the microphone is back")

    def await_subscriber(self) -> bool:
        """Wait a few seconds for a subscriber besides this node, and say whether there is one."""
        count = self._utterances.get_subscription_count
        found = self._spin_until(lambda: count() > 1, DISCOVERY_SECONDS)
        self._spin_until(lambda: self._has_prediction, ANSWER_SECONDS * found)
        return found

    def await_nodes(self, names: Iterable[str]) -> set[str]:
        """Wait until these nodes subscribe to the utterances, and return those that never did."""

        def missing() -> set[str]:
            # Beside the clarifier, the predictor takes the acts alone.
            topics = map(self.resolve_topic_name, ("utterance", "speech_act"))
            found = [each for t in topics for each in self.get_subscriptions_info_by_topic(t)]
            return set(names) - {each.node_name for each in found}

        self._spin_until(lambda: not missing(), START_SECONDS)
        return missing()

    def following(self, blocks: Iterable[Samples], paced: bool) -> Iterator[Samples]:
        """Pass the sound on, keeping up with ROS meanwhile; if `paced`, no faster than it plays."""
        played, began = 0.0, time.monotonic()
        for block in blocks:
            if not played:
                self._began = self.now() - (0 if paced else len(block) / RATE)
            played += len(block) / RATE
            self._spin_until(lambda: False, began + played - time.monotonic() if paced else 0)
            yield block

    def sound_on(self, topic: str, channel: int | None) -> Iterator[Samples]:
        """Subscribe at once. A radio may publish only while it receives, so gaps are filled."""
        return self._with_gaps_filled(SoundTopic(self, topic, channel))

    def _with_gaps_filled(self, source: SoundTopic) -> Iterator[Samples]:
        played, patience = 0.0, _GAP_SECONDS
        while True:
            if self._spin_until(lambda: source.waiting, patience):
                (arrival, block), patience = source.take(), _GAP_SECONDS
            else:
                arrival, block = self.now(), np.zeros(round(patience * RATE), np.float32)
                patience = BLOCK / RATE
            played += len(block) / RATE
            self._began = arrival - played
            yield block

    def recognise(self, blocks: Iterable[Samples]) -> Iterator[Utterance]:
        """Publish what is said, and yield each final."""
        for spoken in self._turns.of(blocks):
            with uninterrupted():
                utterance = self._publish(spoken)
            if not utterance.partial:
                yield utterance

    def _publish(self, spoken: Spoken) -> Utterance:
        start, end, heard, is_partial = spoken
        utterance = Utterance(
            heard.text,
            self._speaker,
            start=round(self._began + start, 3),
            end=round(self._began + end, 3),
            id=f"{self._run}-{self._sent + 1}",
            dialogue=self._listener.dialogue,
            confidence=round(heard.confidence, 3),
            partial=is_partial,
        )
        if is_partial:
            self._utterances.publish(conversions.utterance_to_message(utterance))
            return utterance
        self._sent += 1
        self._unanswered, self._sent_at = utterance.id, time.monotonic()
        self._listener.sent(utterance, heard)
        message = conversions.utterance_to_message(utterance)
        n_best = msg.Alternatives(
            header=message.header,
            dialogue_id=utterance.dialogue,
            utterance_id=utterance.id,
            texts=[text for text, _ in heard.alternatives],
            scores=[score for _, score in heard.alternatives],
            calibrated=heard.calibrated,
        )
        self._lists.publish(n_best)  # first, so that the clarifier need not wait for it
        self._utterances.publish(message)
        return utterance

    def finish(self) -> None:
        """Wait until the subscribers have the last utterance."""
        for publisher in (self._lists, self._utterances):
            publisher.wait_for_all_acked(Duration(seconds=DISCOVERY_SECONDS))

    def _on_prediction(self, message: Any) -> None:
        if message.heard.dialogue_id == self._listener.dialogue:
            self._listener.follow(conversions.prediction_from_message(message))
            self._has_prediction = True
            if message.heard.id == self._unanswered and not message.heard.partial:
                self._unanswered = ""

    def _on_utterance(self, message: Any) -> None:
        self._listener.hear_other(within_limits(from_utterance(message, None), Counter()))

    def _on_clarification(self, message: Any) -> None:
        self._listener.asked(outputs.from_clarification(message))

    def _on_theme(self, message: Any) -> None:
        try:
            self._listener.add_theme(from_theme(message))
        except InputError as error:
            self.drop("unusable theme", f"add_theme: {error}")

    def _begin_a_mission(self) -> str:
        self._listener.new_mission()
        return "forgot the talk and the added themes"

    def _catch_up(self) -> None:
        if self._predictions.get_publisher_count():
            self._spin_until(
                lambda: not self._unanswered, self._sent_at + ANSWER_SECONDS - time.monotonic()
            )
        for _ in range(qos.QUEUE_DEPTH):
            before = self.traffic.received.total()
            self._spin(0)
            self._spin(0)  # the first may have gone to a timer
            if self.traffic.received.total() == before:
                break

    def _spin_until(self, condition: Callable[[], object], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not condition():
            left = deadline - time.monotonic()
            self._spin(min(max(left, 0), _SPIN_SECONDS))
            if left <= 0:
                return bool(condition())
        return True

    def _spin(self, seconds: float) -> None:
        with uninterrupted():
            self._spinner.spin_once(timeout_sec=seconds)
