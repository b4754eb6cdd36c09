"""The clarifier's publishers."""

import time
from collections import Counter, deque

from rclpy.duration import Duration
from std_msgs.msg import String

import thematic_ros.msg as msg
from thematic_ros.clarification import Line
from thematic_ros.dialogue import (
    INSTRUCTION,
    TASK,
    Clarification,
    Decision,
    Theme,
    Understood,
    Utterance,
)
from thematic_ros.ros import conversions, qos
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.intents import Intents


class ClarifierOutputs:
    """All are volatile: a planner that starts late must not act on an old order."""

    def __init__(self, node: BaseNode, intents_topic: str = "") -> None:
        self.counts: Counter[str] = Counter()  # by kind or status
        self.corrections = self.halts = 0
        self._node = node
        self._sent: deque[tuple[str, str, str]] = deque(maxlen=qos.QUEUE_DEPTH)
        self._halts = node.create_publisher(String, "halt", qos.STREAM)
        self._understood = node.create_publisher(msg.Understood, "understood", qos.STREAM)
        self._orders = node.create_publisher(msg.Order, "order", qos.STREAM)
        self._intents = Intents(node, intents_topic) if intents_topic else None
        self._texts = node.create_publisher(String, "understood_text", qos.STREAM)
        self._clarifications = node.create_publisher(msg.Clarification, "clarification", qos.STREAM)
        self._say = node.create_publisher(String, "say", qos.STREAM)
        self._decisions = node.create_publisher(msg.Decision, "decision", qos.STREAM)
        self._utterances = node.create_publisher(msg.Utterance, "utterance", qos.STREAM)

    def halt(self, word: str) -> None:
        self._halts.publish(String(data=word))
        self.halts += 1

    def await_delivery(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        orders = (self._orders, *([self._intents.publisher] if self._intents else []), self._texts)
        speech = (self._clarifications, self._say)
        for each in (self._halts, self._understood, *orders, *speech, self._decisions):
            each.wait_for_all_acked(Duration(seconds=max(deadline - time.monotonic(), 0.001)))

    def understood(self, understood: Understood) -> None:
        self.counts[understood.status] += 1
        self._understood.publish(conversions.understood_to_message(understood))
        if understood.commands:
            self.counts["order"] += 1
            self._orders.publish(conversions.order_to_message(understood))
            if self._intents:
                self._intents.publish(understood)
        if understood.is_actionable and understood.text:
            self._texts.publish(String(data=understood.text))

    def clarification(self, clarification: Clarification) -> None:
        self.counts[clarification.kind] += 1
        message = conversions.clarification_to_message(clarification, self._node.now())
        self._clarifications.publish(message)
        self._speak(clarification.text)

    def decision(self, decision: Decision) -> None:
        if self._decisions.get_subscription_count():
            self._decisions.publish(conversions.decision_to_message(decision))

    def correction(self, correction: Utterance) -> None:
        self.corrections += 1
        self._sent.append((correction.dialogue, correction.id, correction.text))
        self._utterances.publish(conversions.utterance_to_message(correction))

    def is_own(self, utterance: Utterance) -> bool:
        """Whether it is one of our corrections, come back to us."""
        key = utterance.dialogue, utterance.id, utterance.text
        is_own = utterance.correction and key in self._sent
        if is_own:
            self._sent.remove(key)
        return is_own

    def line(self, line: Line, robot: str, dialogue: str) -> None:
        """A step is the robot's turn, so that the predictor follows the checklist."""
        if line.step and robot:
            themes = (Theme(TASK, line.step.name),)
            turn = Utterance(line.text, robot, themes, (INSTRUCTION,), dialogue=dialogue)
            self._utterances.publish(conversions.utterance_to_message(turn))
        self._speak(line.text)

    def _speak(self, text: str) -> None:
        if text:
            self._say.publish(String(data=text))
