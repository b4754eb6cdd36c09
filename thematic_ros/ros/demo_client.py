"""Real nodes in a namespace, and a speaker who waits for them to answer."""

from collections.abc import Callable, Sequence
from typing import Any

from thematic_ros.dialogue import Command, Prediction, Theme, Understood, Utterance
from thematic_ros.ros import following
from thematic_ros.ros.client_node import ClientNode
from thematic_ros.ros.processes import NodeProcess
from thematic_ros.ros.replayer import Replayer


class DemoClient:
    def __init__(self, namespace: str, processes: Sequence[NodeProcess]) -> None:
        self.node = ClientNode("thematic_demo", namespace)
        self.on_prediction: Callable[[Prediction], object] = lambda _: None
        self.orders: list[Sequence[Command]] = []
        self._processes = processes
        self._replayer = Replayer(self.node)
        self._following: list[Any] = []
        for process in processes:
            process.wait_until_ready()
        predictions = following.follow_predictions(self.node, self._on_prediction)
        self.node.discover(predictions.get_publisher_count, self._replayer.is_heard)

    def follow_clarifier(
        self,
        asked: Callable[[str, str, list[Theme]], None],
        meant: Callable[[Understood], None],
        halted: Callable[[str], None],
        ordered: Callable[[Sequence[Command]], None] | None = None,
    ) -> None:
        self._following = [
            following.follow_halts(self.node, halted),
            following.follow_clarifications(self.node, asked),
            following.follow_understood(self.node, meant),
            following.follow_orders(self.node, ordered or self.orders.append),
        ]
        self.node.discover(*(each.get_publisher_count for each in self._following))

    def leave_clarifier(self) -> None:
        while self._following:
            self.node.destroy_subscription(self._following.pop())

    def say(self, utterance: Utterance) -> bool:
        """Return whether the predictor answered, which it does not if it screens the words out."""
        self._replayer.send(utterance)
        answered = self._replayer.await_answers()
        for process in self._processes:
            process.require_running()
        return answered

    def _on_prediction(self, prediction: Prediction) -> None:
        self.on_prediction(prediction)
