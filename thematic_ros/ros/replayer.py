"""Publishes stored dialogues on the predictor's topics."""

import time
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any

from rclpy.duration import Duration
from rosgraph_msgs.msg import Clock
from std_msgs.msg import String

import thematic_ros.msg as msg
from thematic_ros.dialogue import Dialogue, Utterance
from thematic_ros.offline.sources.schedule import schedule
from thematic_ros.ros import qos
from thematic_ros.ros.client_node import ClientNode
from thematic_ros.ros.conversions import (
    acts_to_message,
    alternatives_to_message,
    header_at,
    utterance_to_message,
)

CLOCK_STEP_SECONDS = 0.02
MAX_UNANSWERED = 8
ANSWER_SECONDS = 1.0  # a screened utterance is never answered
DELIVERY_SECONDS = 10.0


class Replayer:
    """DDS drops what a slow subscriber has not read, so this never gets far ahead of it."""

    def __init__(
        self,
        node: ClientNode,
        *,
        clock: bool = False,
        separate_acts: bool = False,
        lists: bool = False,
    ) -> None:
        """Without `lists`, `alternatives` has no publisher, so that no clarifier waits for one."""
        self._node, self._separate_acts = node, separate_acts
        self._unanswered = 0
        self._utterances = node.create_publisher(msg.Utterance, "utterance", qos.STREAM)
        self._acts = node.create_publisher(msg.SpeechAct, "speech_act", qos.STREAM)
        self._places = node.create_publisher(String, "place", qos.STREAM)
        self._lists = (
            node.create_publisher(msg.Alternatives, "alternatives", qos.STREAM) if lists else None
        )
        self._clock = node.create_publisher(Clock, "/clock", 10) if clock else None
        self._answers = node.create_subscription(
            msg.ThemePrediction, "theme_prediction", self._on_prediction, qos.STREAM
        )

    @property
    def topic(self) -> str:
        return str(self._utterances.topic_name)

    def is_heard(self, nodes: Collection[str] = ()) -> bool:
        """Whether utterances have a subscriber, and these nodes listen to any of our topics.

        Beside the clarifier, the predictor takes the acts alone.
        """
        listening = {
            subscriber.node_name
            for topic in (self.topic, self._acts.topic_name, self._answers.topic_name)
            for subscriber in self._node.get_subscriptions_info_by_topic(topic)
        }
        return self._utterances.get_subscription_count() > 0 and listening.issuperset(nodes)

    def play(
        self, dialogues: Iterable[Dialogue], rate: float, max_silence: float
    ) -> Iterator[Utterance]:
        """Send and yield each utterance when it ends, at `rate` times its pace; 0 is full speed."""
        due, previous = time.monotonic(), None
        for moment, utterance in schedule(dialogues):
            if rate and previous is not None:
                due += min(moment - previous, max_silence) / rate
            while (left := due - time.monotonic()) > 0:
                self._tick(moment - left * rate)
                self._node.rest(min(left, CLOCK_STEP_SECONDS) if self._clock else left)
            self._tick(moment)
            self.send(utterance, moment)
            previous = moment
            yield utterance

    def send(self, utterance: Utterance, moment: float | None = None) -> None:
        if utterance.place:
            self._places.publish(String(data=utterance.place))
            self._delivered(self._places)
        if self._lists and utterance.alternatives:
            self._lists.publish(alternatives_to_message(utterance))
        apart = self._separate_acts and utterance.acts is not None and bool(utterance.id)
        whole = replace(utterance, acts=None) if apart else utterance
        self._utterances.publish(utterance_to_message(whole))
        if apart:
            self._acts.publish(acts_to_message(utterance, moment))
        self._unanswered += not (utterance.partial or utterance.correction)
        # With a clock, running ahead would let time pass for utterances that are still queued.
        if self._unanswered >= (1 if self._clock else MAX_UNANSWERED):
            self.await_answers()

    def await_answers(self) -> bool:
        """Wait a moment for a prediction after each final sent, and return whether all came."""
        if self._answers.get_publisher_count():
            self._node.wait_until(lambda: self._unanswered == 0, ANSWER_SECONDS)
        else:
            self._delivered(self._utterances)
        missing, self._unanswered = self._unanswered, 0
        return not missing

    def finish(self) -> bool:
        """Wait until every subscriber has everything, and return whether they do."""
        return self._delivered(self._utterances) and self._delivered(self._acts)

    def _delivered(self, publisher: Any) -> bool:
        step = Duration(nanoseconds=50_000_000)  # short, so that Ctrl-C is not kept waiting
        deadline = time.monotonic() + DELIVERY_SECONDS
        while not publisher.wait_for_all_acked(step):
            if time.monotonic() > deadline:
                return False
        return True

    def _on_prediction(self, prediction: Any) -> None:
        if prediction.revision == 0:
            self._unanswered = max(0, self._unanswered - 1)

    def _tick(self, moment: float) -> None:
        if self._clock:
            self._clock.publish(Clock(clock=header_at(moment).stamp))
