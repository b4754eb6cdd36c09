"""Times an utterance to its answer over DDS, turn and turn about with an echo node."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rclpy.serialization import serialize_message

import thematic_ros.msg as msg
from thematic_ros.dialogue import Utterance
from thematic_ros.errors import InputError
from thematic_ros.ros import qos
from thematic_ros.ros.client_node import ClientNode
from thematic_ros.ros.conversions import utterance_to_message

ANSWER_SECONDS = 1.0
REST_SECONDS = 0.01  # so that every node has finished, and is asleep when its next message comes
SECONDS_A_TURN = 4.0  # in the stamps: neither a pause nor a repeated final


class RoundTrips(NamedTuple):
    ours: list[float]  # in seconds, paired with `echo`
    echo: list[float]
    message_bytes: int


class Caller:
    """Asks the nodes in one namespace, and times their answer as a consumer would get it.

    That is the prediction or, with `to_understood`, the turn's outcome, which comes before it.
    """

    def __init__(self, node: ClientNode, namespace: str, *, to_understood: bool = False) -> None:
        self._node, self._to_understood = node, to_understood
        self.answer: Any = None
        self._awaited = ""
        self._answered_at = 0.0
        self._publisher = node.create_publisher(msg.Utterance, f"{namespace}/utterance", qos.STREAM)
        answers = node.create_subscription(
            msg.ThemePrediction, f"{namespace}/theme_prediction", self._take, qos.STREAM
        )
        node.discover(self._publisher.get_subscription_count, answers.get_publisher_count)
        if to_understood:
            outcomes = node.create_subscription(
                msg.Understood, f"{namespace}/understood", self._take_outcome, qos.STREAM
            )
            node.discover(outcomes.get_publisher_count)

    def ask(self, message: Any) -> float | None:
        """Return the round trip, or None if the utterance gets no such answer at once."""
        self._node.rest(REST_SECONDS)
        self.answer, self._awaited, self._answered_at = None, message.id, 0.0
        asked_at = time.perf_counter()
        self._publisher.publish(message)
        self._node.wait_until(lambda: self.answer, ANSWER_SECONDS)
        if not self._answered_at:
            self._node.rest(REST_SECONDS)  # DDS does not order two topics
        return self._answered_at - asked_at if self._answered_at else None

    def _take(self, prediction: Any) -> None:
        if prediction.heard.id == self._awaited and self.answer is None:
            self.answer = prediction
            if not self._to_understood:
                self._answered_at = time.perf_counter()

    def _take_outcome(self, understood: Any) -> None:
        if understood.utterance_id == self._awaited and not self._answered_at:
            self._answered_at = time.perf_counter()


class LatencyBench:
    def __init__(self, echo_namespace: str) -> None:
        self._node = ClientNode("thematic_bench")
        self._echo = Caller(self._node, echo_namespace)
        self._templates = self._node.create_publisher(
            msg.ThemePrediction, f"{echo_namespace}/template", qos.LATCHED
        )
        self._passes = self._turns = 0

    def caller(self, namespace: str, *, to_understood: bool = False) -> Caller:
        return Caller(self._node, namespace, to_understood=to_understood)

    def measure(
        self,
        caller: Caller,
        utterances: Sequence[Utterance],
        rounds: int,
        advance: Callable[[], None],
    ) -> RoundTrips:
        """A first pass warms the node up, and gives the echo the prediction of median size."""
        answers = [caller.answer for m in self._pass(utterances) if caller.ask(m) and caller.answer]
        if not answers:
            raise InputError("the node answered none of the utterances")
        template = sorted(answers, key=lambda m: len(serialize_message(m)))[len(answers) // 2]
        self._templates.publish(template)
        self._node.rest(0.5)
        trips = RoundTrips([], [], len(serialize_message(template)))
        for _ in range(rounds):
            for message in self._pass(utterances):
                ours, peer = caller.ask(message), self._echo.ask(message)
                if ours and peer:
                    trips.ours.append(ours)
                    trips.echo.append(peer)
            advance()
        return trips

    def _pass(self, utterances: Sequence[Utterance]) -> list[Any]:
        """The stamps go on rising, or a stop in one pass would overtake the next pass's orders."""
        first, self._turns = self._turns + 1, self._turns + len(utterances)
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
            for number, utterance in enumerate(utterances, first)
        ]
