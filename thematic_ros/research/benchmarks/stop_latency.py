"""Times a stop to `halt` over DDS, on an idle clarifier and behind a backlog."""

import time
from itertools import count, cycle
from typing import Any

from std_msgs.msg import String

import thematic_ros.msg as msg
from thematic_ros.errors import InputError
from thematic_ros.ros import qos
from thematic_ros.ros.client_node import ClientNode

PATIENCE_SECONDS = 120.0
REST_SECONDS = 0.5  # so that the nodes are asleep when the next trial begins
ORDERS = ("move forward {} metres", "search bay {} for victims", "turn left {} degrees")


class StopBench:
    """No two turns are the same, so that no cache helps."""

    def __init__(self, namespace: str) -> None:
        self._node = node = ClientNode("thematic_bench", namespace)
        self._halted_at = 0.0
        self._outcomes = 0
        self._texts = (order.format(n) for n, order in zip(count(1), cycle(ORDERS)))
        self._speech = node.create_publisher(msg.Utterance, "utterance", qos.STREAM)
        self._themes = node.create_publisher(msg.Theme, "add_theme", qos.LATCHED_STREAM)
        halts = node.create_subscription(String, "halt", self._on_halt, qos.STREAM)
        outcomes = node.create_subscription(
            msg.Understood, "understood", self._on_outcome, qos.STREAM, raw=True
        )
        node.discover(
            lambda: self._speech.get_subscription_count() >= 2,
            halts.get_publisher_count,
            outcomes.get_publisher_count,
        )

    def trial(self, backlog: int = 0, *, new_theme: bool = False) -> float:
        """Return the seconds from publishing the stop until its halt has come."""
        self._node.rest(REST_SECONDS)
        self._halted_at, self._outcomes = 0.0, 0
        turns = [msg.Utterance(speaker="operator", text=next(self._texts)) for _ in range(backlog)]
        stop = msg.Utterance(speaker="operator", text="stop")
        if new_theme:
            self._themes.publish(msg.Theme(name=f"crate for {next(self._texts)}"))
            self._node.rest(0.01)
        for turn in turns:
            self._speech.publish(turn)
        sent_at = time.perf_counter()
        self._speech.publish(stop)
        if not self._node.wait_until(
            lambda: self._halted_at and self._outcomes > backlog, PATIENCE_SECONDS
        ):
            raise InputError(f"{self._outcomes} of {backlog + 1} turns got an outcome, or no halt")
        self._node.rest(backlog * 0.01)  # for the predictor
        return self._halted_at - sent_at

    def _on_halt(self, _: Any) -> None:
        self._halted_at = self._halted_at or time.perf_counter()

    def _on_outcome(self, _: Any) -> None:
        self._outcomes += 1
