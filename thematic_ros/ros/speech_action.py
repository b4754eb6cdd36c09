"""A synthesiser's action, with one goal at a time and no call that waits."""

from collections.abc import Callable
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient  # type: ignore[attr-defined]
from rclpy.qos import QoSProfile, ReliabilityPolicy

from thematic_ros.errors import shown
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.synthesisers import Interface, Speech

# It is not read, and must not hold up a server that sends its sound as feedback.
_FEEDBACK = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)


class _Client(ActionClient):  # type: ignore[type-arg]
    def take_data(self) -> Any:
        """A reply that fails to decode would end the node. Its goal runs out of time instead."""
        try:
            return super().take_data()
        except Exception:
            return {}


class SpeechAction:
    """`speech` gives a text its language and voice. `on_news` is called when a goal has ended."""

    def __init__(
        self,
        node: BaseNode,
        interface: Interface,
        name: str,
        speech: Callable[[str], Speech],
        on_news: Callable[[], object],
    ) -> None:
        self._node, self._interface, self._speech, self._on_news = node, interface, speech, on_news
        self._type = interface.action_type()
        self._client = _Client(node, self._type, name, feedback_sub_qos_profile=_FEEDBACK)
        self._request: Any = None  # the future of the latest goal's acceptance,
        self._result: Any = None  # and of its result
        self._goal: Any = None
        self._outcome: str | None = None
        self._is_cancelled = False

    def is_ready(self) -> bool:
        return bool(self._client.server_is_ready())

    def say(self, text: str) -> None:
        goal, unanswered = self._type.Goal(), self._result
        self._request = self._result = self._goal = self._outcome = None
        self._is_cancelled = False
        if unanswered:
            unanswered.cancel()  # so that rclpy forgets it
        self._interface.fill(goal, self._speech(text))
        self._request = self._client.send_goal_async(goal)
        self._request.add_done_callback(self._node.guarded(self._on_reply))

    def cancel(self) -> None:
        if self._goal and not self._is_cancelled:
            self._goal.cancel_goal_async()
        self._is_cancelled = True

    def outcome(self) -> str | None:
        if self._outcome is None and not self.is_ready():
            return "the synthesiser has gone"
        return self._outcome

    def _on_reply(self, request: Any) -> None:
        goal, is_latest = request.result(), request is self._request
        if goal.accepted and (self._is_cancelled or not is_latest):
            goal.cancel_goal_async()
        if is_latest and goal.accepted:
            self._goal, self._result = goal, goal.get_result_async()
            self._result.add_done_callback(self._node.guarded(self._on_result))
        elif is_latest:
            self._end("the synthesiser rejected it")

    def _on_result(self, future: Any) -> None:
        if future is self._result:
            reply = future.result()
            if error := self._interface.error(reply.result):
                self._end(f"the synthesiser gave {shown(error, 200)}")
            elif reply.status != GoalStatus.STATUS_SUCCEEDED:
                self._end("the synthesiser broke off")
            else:
                self._end("")

    def _end(self, outcome: str) -> None:
        self._outcome = outcome
        self._on_news()
