"""A planner that acts on what was meant. Run it beside the clarifier: python examples/planner.py"""

from contextlib import suppress

import rclpy
from rclpy.executors import ExternalShutdownException
from std_msgs.msg import String

from thematic_ros.msg import Understood


def on_halt(word):
    node.get_logger().error(f"halting at: {word.data}")  # stop your motors here


def on_understood(order):
    if order.status == Understood.UNSETTLED and order.calls:
        node.get_logger().error(f"{order.speaker} may have called: {', '.join(order.calls)}")
    elif order.status == Understood.UNSETTLED:
        node.get_logger().warning(f"not acting on: {order.recognised}")
    elif order.for_robot:
        node.get_logger().info(f"acting on: {order.text}")  # your own parser goes here


rclpy.init()
node = rclpy.create_node("planner")
node.create_subscription(String, "halt", on_halt, 100)
node.create_subscription(Understood, "understood", on_understood, 100)
with suppress(KeyboardInterrupt, ExternalShutdownException):
    rclpy.spin(node)
