"""Times utterance to prediction over DDS, turn and turn about with an echo node."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rclpy.serialization import serialize_message

import thematic_ros.msg as msg
from thematic_ros.dialogue.utterance import Utterance
from thematic_ros.errors import InputError
from thematic_ros.ros import qos
from thematic_ros.ros.client_node import ClientNode
from thematic_ros.ros.conversions import utterance_to_message

ANSWER_SECONDS = 1.0
REST_SECONDS = 0.003  # so that each node is asleep when its next message comes
SECONDS_A_TURN = 4.0  # in the stamps: neither a pause nor a repeated final


class RoundTrips(NamedTuple):
    predictor: list[float]  # in seconds, paired with `echo`
    echo: list[float]
    message_bytes: int


class Caller:
    """Asks the node in one namespace, and times its answer as a consumer would get it."""

    def __init__(self, node: ClientNode, namespace: str) -> None:
        self._node = node
        self.answer: Any = None
        self._awaited = ""
        self._answered_at = 0.0
        self._publisher = node.create_publisher(msg.Utterance, f"{namespace}/utterance", qos.STREAM)
        answers = node.create_subscription(
            msg.ThemePrediction, f"{namespace}/theme_prediction", self._take, qos.STREAM
        )
        node.discover(self._publisher.get_subscription_count, answers.get_publisher_count)

    def ask(self, message: Any) -> float | None:
        """Return the round trip, or None if the utterance is screened out."""
        self._node.rest(REST_SECONDS)
        self.answer, self._awaited = None, message.id
        asked_at = time.perf_counter()
        self._publisher.publish(message)
        answered = self._node.wait_until(lambda: self.answer, ANSWER_SECONDS)
        return self._answered_at - asked_at if answered else None

    def _take(self, prediction: Any) -> None:
        if prediction.heard.id == self._awaited and self.answer is None:
            self._answered_at, self.answer = time.perf_counter(), prediction


class LatencyBench:
    def __init__(self, predictor_namespace: str, echo_namespace: str) -> None:
        self._node = ClientNode("thematic_bench")
        self._predictor = Caller(self._node, predictor_namespace)
        self._echo = Caller(self._node, echo_namespace)
        self._templates = self._node.create_publisher(
            msg.ThemePrediction, f"{echo_namespace}/template", qos.LATCHED
        )
        self._passes = 0

    def measure(
        self, utterances: Sequence[Utterance], rounds: int, advance: Callable[[], None]
    ) -> RoundTrips:
        """A first pass warms the node up, and gives the echo the prediction of median size."""
        answers = [self._predictor.answer for m in self._pass(utterances) if self._predictor.ask(m)]
        if not answers:
            raise InputError("the predictor answered none of the utterances")
        template = sorted(answers, key=lambda m: len(serialize_message(m)))[len(answers) // 2]
        self._templates.publish(template)
        self._node.rest(0.5)
        trips = RoundTrips([], [], len(serialize_message(template)))
        for _ in range(rounds):
            for message in self._pass(utterances):
                ours, peer = self._predictor.ask(message), self._echo.ask(message)
                if ours and peer:
                    trips.predictor.append(ours)
                    trips.echo.append(peer)
            advance()
        return trips

    def _pass(self, utterances: Sequence[Utterance]) -> list[Any]:
        self._passes += 1
        name = f"pass{self._passes}"
        return [
            utterance_to_message(
                replace(
                    utterance,
                    dialogue=name,
                    id=f"{name}.{number}",
                    start=number * SECONDS_A_TURN,
                    end=(number + 0.75) * SECONDS_A_TURN,
                )
            )
            for number, utterance in enumerate(utterances, 1)
        ]
