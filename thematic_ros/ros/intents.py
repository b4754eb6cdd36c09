"""Publishes each command as a ROS4HRI `Intent` too, for planners that read those."""

import json

from thematic_ros.dialogue import STOP, Understood
from thematic_ros.ros import qos
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.parameters import Setting
from thematic_ros.ros.recogniser_inputs import message_class, resolved_topic

SETTING = Setting(
    "intents_topic", "", "Publish ROS4HRI Intents too, as on /intents. Empty: none.", live=False
)
_USUAL_PRIORITY, _HIGHEST_PRIORITY = 128, 255
_SPEECH, _UNKNOWN_AGENT = "__modality_speech__", "__unknown_agent__"


class Intents:
    def __init__(self, node: BaseNode, topic: str) -> None:
        self._type = message_class("hri_actions_msgs/msg/Intent", SETTING.name)
        topic = resolved_topic(node, SETTING.name, topic)
        self.publisher = node.create_publisher(self._type, topic, qos.STREAM)

    def publish(self, understood: Understood) -> None:
        """A stop after another command is a step, and must not overtake it."""
        for at, command in enumerate(understood.commands):
            is_urgent = command.name == STOP and not at
            intent = self._type(
                intent=command.name,
                data=json.dumps(dict(command.slots), ensure_ascii=False),
                source=understood.speaker or _UNKNOWN_AGENT,
                modality=_SPEECH,
                priority=_HIGHEST_PRIORITY if is_urgent else _USUAL_PRIORITY,
                confidence=float(understood.probability),
            )
            self.publisher.publish(intent)
