"""Follows the nodes' outputs as plain values."""

from collections.abc import Callable, Sequence
from typing import Any

from std_msgs.msg import String

import thematic_ros.msg as msg
from thematic_ros.dialogue import Command, Prediction, Theme, Understood, from_theme, outputs
from thematic_ros.ros import qos
from thematic_ros.ros.client_node import ClientNode
from thematic_ros.ros.conversions import prediction_from_message


def follow_predictions(node: ClientNode, show: Callable[[Prediction], None]) -> Any:
    return node.create_subscription(
        msg.ThemePrediction,
        "theme_prediction",
        lambda message: show(prediction_from_message(message)),
        qos.LATCHED_STREAM,
    )


def follow_clarifications(node: ClientNode, show: Callable[[str, str, list[Theme]], None]) -> Any:
    """Call back with each one's kind, text and themes."""
    return node.create_subscription(
        msg.Clarification,
        "clarification",
        lambda message: show(message.kind, message.text, list(map(from_theme, message.themes))),
        qos.STREAM,
    )


def follow_halts(node: ClientNode, show: Callable[[str], None]) -> Any:
    return node.create_subscription(String, "halt", lambda message: show(message.data), qos.STREAM)


def follow_orders(node: ClientNode, show: Callable[[Sequence[Command]], None]) -> Any:
    return node.create_subscription(
        msg.Order, "order", lambda message: show(outputs.from_order(message).commands), qos.STREAM
    )


def follow_understood(node: ClientNode, show: Callable[[Understood], None]) -> Any:
    return node.create_subscription(
        msg.Understood,
        "understood",
        lambda message: show(outputs.from_understood(message)),
        qos.STREAM,
    )
