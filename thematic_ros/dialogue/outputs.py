"""The clarifier's outputs from their ROS messages, whether rclpy or a bag reader made them."""

import json
import math
from typing import Any

from thematic_ros.dialogue.catalogue import Command
from thematic_ros.dialogue.clarification import Clarification
from thematic_ros.dialogue.configuration import Configuration
from thematic_ros.dialogue.decision import Decision
from thematic_ros.dialogue.messages import from_theme, stamp_seconds
from thematic_ros.dialogue.readings import Reading
from thematic_ros.dialogue.understood import ACCEPTED, Understood

CLARIFICATION = "thematic_ros/msg/Clarification"
CONFIGURATION = "thematic_ros/msg/Configuration"
DECISION = "thematic_ros/msg/Decision"
ORDER = "thematic_ros/msg/Order"
UNDERSTOOD = "thematic_ros/msg/Understood"

# The fields that a message and its plain value have alike.
UNDERSTOOD_FIELDS = (
    *("dialogue_id", "utterance_id", "speaker", "addressee", "text", "recognised", "status"),
    "for_robot",
)
DECISION_FIELDS = (
    *("dialogue_id", "utterance_id", "speaker", "recognised", "step", "reason", "replies_to"),
    "halted",
)


def from_clarification(message: Any) -> Clarification:
    about = message.dialogue_id, message.utterance_id
    return Clarification(*about, message.kind, message.text, tuple(map(from_theme, message.themes)))


def from_understood(message: Any) -> Understood:
    return Understood(
        time=stamp_seconds(message.header.stamp),
        probability=message.probability,
        themes=tuple(map(from_theme, message.themes)),
        acts=tuple(message.acts),
        changes=tuple(message.changes),
        calls=tuple(message.calls),
        **{name: getattr(message, name) for name in UNDERSTOOD_FIELDS},
    )


def from_order(message: Any) -> Understood:
    """Return as much of its turn's outcome as an order shows."""
    commands = tuple(
        Command(
            each.name,
            {s.name: s.value if math.isnan(s.number) else s.number for s in each.slots},
            {s.name: s.unit for s in each.slots if not math.isnan(s.number)},
        )
        for each in message.commands
    )
    return Understood(
        message.dialogue_id,
        message.utterance_id,
        message.speaker,
        addressee="",
        text=message.text,
        recognised="",
        probability=message.probability,
        status=ACCEPTED,
        time=stamp_seconds(message.header.stamp),
        commands=commands,
    )


def from_decision(message: Any) -> Decision:
    return Decision(
        time=stamp_seconds(message.header.stamp),
        readings=tuple(map(Reading, message.readings, map(float, message.chances))),
        **{name: getattr(message, name) for name in DECISION_FIELDS},
    )


def from_configuration(message: Any) -> Configuration:
    parameters, time = dict(json.loads(message.parameters)), stamp_seconds(message.header.stamp)
    return Configuration(message.cause, parameters, message.mission, message.clarifies, time)
