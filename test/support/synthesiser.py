"""Serves the four synthesisers' actions under their usual names, in its own namespace.

It publishes each goal on `goals` as JSON, and holds it until `fate` says what becomes of it:
succeed, abort, or fail (succeed with an error). After `reject`, it rejects the next goal.
"""

import json

import rclpy
from audio_common_msgs.action import TTS
from communication_skills.action import Say
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.task import Future
from sound_play_msgs.action import SoundRequest
from std_msgs.msg import String
from tts_msgs.action import TTS as EngineTTS

from thematic_ros.ros.qos import LATCHED_STREAM

ACTIONS = {"sound_play": SoundRequest, "say": TTS, "skill/say": Say, "tts_engine/tts": EngineTTS}


def fields(message):
    if not hasattr(message, "get_fields_and_field_types"):
        return message
    return {name: fields(getattr(message, name)) for name in message.get_fields_and_field_types()}


class Synthesiser:
    def __init__(self, node):
        self._held, self._rejects = Future(), False
        self._goals = node.create_publisher(String, "goals", LATCHED_STREAM)
        node.create_subscription(String, "fate", self._on_fate, 100)
        for name, kind in ACTIONS.items():
            ActionServer(
                node,
                kind,
                name,
                self._speaker(kind),
                goal_callback=self._on_goal,
                cancel_callback=self._on_cancel,
            )

    def _on_fate(self, message):
        if message.data == "reject":
            self._rejects = True
            self._goals.publish(String(data='{"rejects": true}'))
        else:
            self._held.set_result(message.data)

    def _on_goal(self, _):
        rejects, self._rejects = self._rejects, False
        return GoalResponse.REJECT if rejects else GoalResponse.ACCEPT

    def _on_cancel(self, _):
        self._held.set_result("canceled")
        return CancelResponse.ACCEPT

    def _speaker(self, kind):
        async def speak(goal):
            self._held = Future()
            self._goals.publish(String(data=json.dumps(fields(goal.request))))
            fate, result = await self._held, kind.Result()
            if fate == "fail":
                fate, result.result.error_code = "succeed", 134
            getattr(goal, fate)()
            return result

        return speak


if __name__ == "__main__":
    rclpy.init()
    node = rclpy.create_node("synthesiser")
    Synthesiser(node)
    node.create_timer(0.05, lambda: None)  # a future that a task awaits may wake nothing
    rclpy.spin(node)
