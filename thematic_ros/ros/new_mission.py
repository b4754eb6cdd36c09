"""One call of `~/reset_all`, on either node, starts a new mission on all of them."""

from collections.abc import Callable

from std_msgs.msg import String

from thematic_ros.errors import InputError
from thematic_ros.ros import qos
from thematic_ros.ros.base_node import BaseNode

TOPIC = "new_mission"  # it carries the name of the node that has begun already


def follow_new_missions(node: BaseNode, begin: Callable[[], str]) -> None:
    """`begin` says what it did, or refuses by InputError."""

    def on_message(message: String) -> None:
        try:
            if message.data != node.get_fully_qualified_name():
                node.get_logger().info(begin())
        except InputError as error:
            node.drop("new mission refused", f"no new mission was begun: {error}")

    node.subscribe(String, TOPIC, on_message, qos.STREAM, is_aside=True)
