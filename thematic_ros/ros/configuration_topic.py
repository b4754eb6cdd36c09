"""Tells a recorder how the node that takes the speech is set up."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import thematic_ros.msg as msg
from thematic_ros.dialogue import STARTED
from thematic_ros.errors import InputError
from thematic_ros.files import read_text
from thematic_ros.paths import built_in_or_file
from thematic_ros.ros import qos
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.conversions import header_at
from thematic_ros.yaml_file import MAX_BYTES


class ConfigurationTopic:
    def __init__(self, node: BaseNode, *, clarifies: bool) -> None:
        self._node, self._clarifies, self._mission = node, clarifies, ""
        self._publisher = node.create_publisher(msg.Configuration, "configuration", qos.LATCHED)
        self.publish(STARTED, node.settings.values)

    def publish(self, cause: str, changes: Mapping[str, Any] | None = None) -> None:
        """`changes` have just been taken up, so a mission among them is as its file now stands."""
        parameters = {**self._node.settings.values, **(changes or {})}
        if "mission" in (changes or {}):
            self._mission = ""
            with suppress(InputError):  # there is none, or it has gone since
                path = built_in_or_file(parameters["mission"], "missions")
                self._mission = read_text(path, MAX_BYTES)
        message = msg.Configuration(
            header=header_at(self._node.now()),
            cause=cause,
            clarifies=self._clarifies,
            parameters=json.dumps(parameters),
            mission=self._mission,
        )
        self._publisher.publish(message)
